"""One game of Huckepack: its set-up, and the list of actions with their luck."""

from __future__ import annotations

import copy
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, NoReturn, Self

from rolling_huckepack.core import checks, saves, seeds
from rolling_huckepack.core.computers import Computers
from rolling_huckepack.core.errors import IllegalAction
from rolling_huckepack.core.game import BaseGame
from rolling_huckepack.core.language import _
from rolling_huckepack.core.players import Known, player_names
from rolling_huckepack.core.rows import PlainTable, public_table
from rolling_huckepack.huckepack import legality, packed, positions, rules as rulebook, saving
from rolling_huckepack.huckepack.actions import GIVE_UP, ROLL, STOP, Action, read_action
from rolling_huckepack.huckepack.board import Board
from rolling_huckepack.huckepack.dice import Dice, Weights, checked_dice, cuts_of, loaded_throw
from rolling_huckepack.huckepack.events import Event, Tables
from rolling_huckepack.huckepack.levels import LEVELS
from rolling_huckepack.huckepack.rules import Rules
from rolling_huckepack.huckepack.snapshots import Snapshot
from rolling_huckepack.huckepack.stakes import Stakes
from rolling_huckepack.huckepack.state import State, describe, set_up
from rolling_huckepack.huckepack.track import ENDINGS, lay_track, opening_position, opening_roll

if TYPE_CHECKING:
    import polars as pl


class Game(BaseGame):
    """A game of Huckepack. As the last line of a cell it is the playable board.

    `players` is a count or a list of names, and `first` the index of the one who begins; without it the
    opening roll decides. `computers` maps names to "easy", "medium", "hard", "expert" or a strategy: the
    displayed board plays those seats by itself. `dice` loads the two dice, by a weight for each face.

    >>> game = Game(Board.from_text("8 / 3 5"), players=["Ada"])
    >>> game.roll(2, 3)
    <turn 1, Ada, roll, (2, 3)>
    >>> game.legal_actions()
    [<move a1>, <move b1>]
    """

    _widget = "board.widget:BoardWidget"
    levels = LEVELS

    def __init__(
        self,
        board: Board | None = None,
        *,
        players: int | Iterable[str] = 2,
        seed: int | None = None,
        rules: Rules | None = None,
        first: int | None = None,
        computers: Computers | None = None,
        dice: Dice | None = None,
    ) -> None:
        super().__init__(players, fewest=1, seed=seed, first=first, computers=computers)
        self._rules = checks.instance_or_default("rules", rules, Rules)
        self._dice = checked_dice(dice)
        self._cuts = cuts_of(self._dice)
        self._board = (
            Board.generate(seed=self._seed) if board is None else checks.instance("board", board, Board)
        )
        self._first, self._opening_rolls = (
            opening_roll(len(self._players), self._seed)
            if self._chosen_first is None
            else (self._chosen_first, ())
        )
        self._order = self._players[self._first :] + self._players[: self._first]
        self._track = lay_track(self._board, self._rules, len(self._players))
        self._scene = self._board, self._order, self._track, self._rules.ways
        self._actions = legality.legal_on(self._board)
        self._open_at(describe(self._board, self._order, opening_position(self._track)))

    @classmethod
    def from_position(
        cls,
        board: Board,
        state: State | None = None,
        *,
        players: int | Iterable[str] | None = None,
        seed: int | None = None,
        rules: Rules | None = None,
        first: int | None = None,
        computers: Computers | None = None,
        **parts: object,
    ) -> Self:
        """A game that begins at another game's `state`, or at the parts of one that are named.

        Unless `first` is given, the first player has piece 1.

        >>> Game.from_position(Board.from_text("7 / 3"), players=1, towers={"a1": [1]}, steps=1).chance()
        Fraction(1, 6)
        """
        names = player_names(2 if players is None else players)
        if state is not None:
            order = Known(checks.instance("state", state, State).abilities)
            names = order if players is None else names
            described = {part: getattr(state, part) for part in positions.PARTS if part != "player"}
            if set(names) != set(order) and len(names) == len(order):  # new names take over the pieces
                shift = 0 if first is None else checks.whole("first", first, 0, len(names) - 1)
                described["abilities"] = dict(
                    zip(names[shift:] + names[:shift], state.abilities.values(), strict=True)
                )
            elif first is None and order[0] in names:
                first = names.index(order[0])
            parts = described | parts
        game = cls(board, players=names, seed=seed, rules=rules, first=first or 0, computers=computers)
        game._open_at(positions.checked_state(game.board, game._order, game._track.pieces, parts))
        return game

    def _open_at(self, state: State) -> None:
        self._opening = state
        self._go_to(Snapshot(self._scene, set_up(self._board, self._track, state, turn=1)))
        self._events: list[Event] = []
        self._draws = 0  # of the seed's dice; real dice take none
        self._inherited = 0  # so many of the first events had the luck of another seed
        self._tables = Tables(self._scene, self.owners, state)

    def _go_to(self, snapshot: Snapshot) -> None:
        self._snapshot, self._now = snapshot, snapshot.position()
        self._legal: legality.Legal | None = None  # worked out when asked for

    # The set-up

    @property
    def board(self) -> Board:
        return self._board

    @property
    def owners(self) -> tuple[str, ...]:
        """The owner of piece 1, of piece 2, and so on."""
        return tuple(self._order[player] for player in self._track.owner[1:])

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def dice(self) -> Weights | None:
        """The weights of loaded dice, by die and face. The roll in hand is `state.dice`."""
        return self._dice

    @property
    def opening_state(self) -> State:
        """The position before the first action."""
        return self._opening

    @property
    def opening_rolls(self) -> Sequence[Mapping[int, int]]:
        """For each round of the roll for who begins, the faces by seat."""
        return self._opening_rolls

    # The position

    @property
    def winning_piece(self) -> int:
        """The piece that has won, or 0 while the game is going on."""
        return self._now.winner

    def shown_number(self, field: str) -> int:
        """The number that a field shows now, which a piece on it may cover."""
        return rulebook.shown_number(self._track, self._now, self._board._index[field])

    def numbers_around(self) -> int:
        """The numbers next to the active piece, as bits."""
        return rulebook.numbers_around(self._track, self._now, self._now.place[self._now.piece])

    @property
    def state(self) -> State:
        return self._snapshot.state(self._now)

    @property
    def turn(self) -> int:
        """The number of the running turn, or of the last one once the game is over."""
        return self._now.turn

    @property
    def winner(self) -> str | None:
        return self._order[self._track.owner[self._now.winner]] if self._now.winner else None

    def chance(self) -> Fraction:
        """The exact chance that the next two dice allow a step, before any ability."""
        return self.stakes().chance

    def stakes(self) -> Stakes:
        """What the next roll can win and lose."""
        return self._snapshot.stakes(self._now)

    def legal_actions(self) -> list[Action]:
        if self._legal is None:
            self._legal = self._actions.at(self._track, self._now)
        return [*self._legal[0]]

    @property
    def options(self) -> pl.DataFrame:
        """A row for each of `legal_actions()`: the acting piece as the action leaves it.

        Where luck is still to come, the row describes the piece as it stands.
        """
        from rolling_huckepack.huckepack import option_tables  # which loads NumPy

        return option_tables.table_of(option_tables.facts_at(self._track, self._now, self._rules.ways))

    # The actions

    def roll(self, a: int | None = None, b: int | None = None) -> Event:
        """Roll the game's dice, or enter real ones."""
        if a is None and b is None:
            return self._play(ROLL)
        return self._play(ROLL, (self._whole("a", a, 1, 6), self._whole("b", b, 1, 6)))

    def move(self, field: str) -> Event:
        """Step to a neighbour that the roll reaches."""
        return self.apply(f"move {field}")

    def stop(self) -> Event:
        """End the turn, and keep what it has gained."""
        return self._play(STOP)

    def give_up(self) -> Event:
        """Accept a miss although an ability or a reorder is on offer."""
        return self._play(GIVE_UP)

    def reroll(self, die: int, *, face: int | None = None) -> Event:
        """Throw die 0 or die 1 again. `face` is what a real die showed."""
        action = Action("reroll", die=self._whole("die", die, 0, 1))
        return self._play(action, () if face is None else (self._whole("face", face, 1, 6),))

    def plus_one(self, die: int) -> Event:
        """Raise die 0 or die 1 by one."""
        return self._play(Action("plus_one", die=self._whole("die", die, 0, 1)))

    def reorder(self, field: str, order: Iterable[int]) -> Event:
        """On a double, put a tower into another order, bottom first."""
        pieces = order if isinstance(order, Iterable) else [order]
        return self.apply(f"reorder {field} {','.join(map(str, pieces))}")

    def apply(self, action: Action | str) -> Event:
        """Play one of `legal_actions()`, or its text."""
        if self._legal is not None:  # the very objects need no reading
            for place, legal in enumerate(self._legal[0]):
                if legal is action:
                    return self._carry_out(legal, self._legal[1][place], ())
        try:
            action = read_action(action)
        except ValueError as error:
            self._refuse(str(error))
        return self._play(action)

    def undo(self) -> None:
        """Take the last action back. The same roll comes again."""
        if not self._events:
            self._refuse(_("There is nothing to take back."))
        event = self._events.pop()
        if len(self._events) < self._inherited:
            self._inherited -= 1
        else:
            self._draws -= event.action.kind in ("roll", "reroll") and not event.real
        self._go_to(event._before)
        self._tables.forget_after(len(self._events))
        self._changed()

    def _play(self, action: Action, real: tuple[int, ...] = ()) -> Event:
        actions, numbers = self._legal or self._actions.at(self._track, self._now)
        if action not in actions:
            self._refuse(legality.why_not(self._board, self._track, self._now, action))
        place = actions.index(action)
        return self._carry_out(actions[place], numbers[place], real)

    def _carry_out(self, action: Action, number: int, real: tuple[int, ...]) -> Event:
        self._check_room()
        now, before = self._now, self._snapshot
        turn, dice, a, b = now.turn, None, 0, 0
        if number == packed.ROLL:
            a, b = real or self._draw(0)
            dice = a, b
        elif (die := action.die) is not None:
            is_thrown = action.kind == "reroll"
            a = (real or self._draw(die))[0] if is_thrown else rulebook.raised(now.b if die else now.a)
            dice = (now.a, a) if die else (a, now.b)
        ending = ENDINGS[packed.carry_out(self._track, now, number, a, b)]
        self._snapshot, self._legal = Snapshot(self._scene, now), None
        event = Event(turn, action, dice, real != (), ending, before, self._snapshot)
        self._events.append(event)
        self._changed()
        return event

    def _draw(self, first_die: int) -> tuple[int, int]:
        self._draws += 1
        if self._cuts:
            return loaded_throw(self._cuts, self._seed, self._draws - 1, first_die)
        return seeds.two_dice(self._seed, self._draws - 1)

    def _whole(self, name: str, value: object, low: int, high: int) -> int:
        try:
            return checks.whole(name, value, low, high)
        except ValueError as error:
            self._refuse(str(error))

    def _refuse(self, reason: str) -> NoReturn:
        raise IllegalAction.because(reason, self.legal_actions()) from None

    # The tables

    @public_table
    def rolls(self) -> PlainTable:
        """A row per roll of both dice, as thrown."""
        return self._tables.table("rolls", self._events)

    @public_table
    def decisions(self) -> PlainTable:
        """A row per choice between stopping and a risky roll."""
        return self._tables.table("decisions", self._events)

    @public_table
    def turns(self) -> PlainTable:
        """A row per finished turn."""
        return self._tables.table("turns", self._events)

    @public_table
    def events(self) -> PlainTable:
        """A row per action."""
        return self._tables.table("events", self._events)

    @public_table
    def race(self) -> PlainTable:
        """The row of every piece after each finished turn, and before the first as turn 0."""
        return self._tables.table("race", self._events)

    # Copies and saves

    def _twin(self) -> Self:
        twin = object.__new__(type(self))
        vars(twin).update(self.__getstate__())
        twin._events, twin._tables = list(self._events), copy.copy(self._tables)
        twin._tables.forget_after(len(self._events))  # which gives it a cache of its own
        twin._now = self._snapshot.position()
        return twin

    def _reseed(self, seed: int) -> None:
        super()._reseed(seed)
        self._draws, self._inherited = 0, len(self._events)

    def saved(self) -> saves.Saved:
        return saving.saved(self, self._saved_seats())

    @classmethod
    def _from_saved(cls, saved: saves.Saved) -> Self:
        saves.kind_of(saved, {saving.FORMAT: saving.VERSION})
        with saves.reading(_("set-up")):
            game = cls._from_saved_seats(saved, **saving.own_setup(saved))
            if (parts := saved["position"]) is not None:
                game._open_at(positions.checked_state(game.board, game._order, game._track.pieces, parts))
        return game._replay(saved, saving.play_again)

    def _as_replay(self) -> Self:
        """Mark the game as a replay, which is displayed with a slider."""
        self._replayed_at = self.state
        return self

    def _setup(self) -> dict[str, object]:
        return super()._setup() | {"board": self.board, "rules": self.rules, "dice": self._dice}

    def __repr__(self) -> str:
        standing = f"won by {self.winner}" if self.winner else f"{self.state.player} to play"
        return f"<Huckepack: turn {self.turn}, {standing}>"
