"""One game of Rolling Dice: its set-up, and the list of actions with their landings."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, Self

from rolling_huckepack.core import checks, saves, seeds
from rolling_huckepack.core.computers import Computers
from rolling_huckepack.core.errors import IllegalAction
from rolling_huckepack.core.game import BaseGame
from rolling_huckepack.core.language import _
from rolling_huckepack.core.rows import PlainTable, Row, public_table
from rolling_huckepack.rolling_dice import events, legality, rules as rulebook, saving
from rolling_huckepack.rolling_dice.actions import THROW, Action, Hand, read_action
from rolling_huckepack.rolling_dice.box import WIDTH, Landing, checked_point
from rolling_huckepack.rolling_dice.events import Event
from rolling_huckepack.rolling_dice.floe import Floe
from rolling_huckepack.rolling_dice.state import Rules, Setting, State, opening, set_up

if TYPE_CHECKING:
    from rolling_huckepack.rolling_dice.physics import Tumble


class Game(BaseGame):
    """A game of Rolling Dice. As the last line of a cell it is the playable arena.

    `players` is a count or a list of names, and `first` the index of the one who begins; without it the seed
    decides. `computers` maps names to "easy", "medium", "hard" or a strategy: the displayed arena plays those
    seats by itself.

    >>> game = Game(players=["Ada", "Ben", "Cem"], first=0)
    >>> game.record_throw([Landing(5, at=(150, 300)), Landing(2, at=(90, 200)), Landing(6), Landing(1)])
    <round 1, Ada, throw, (5, 2, 6, 1), choice>
    >>> game.legal_actions()
    [<keep 0>, <keep 1>]
    """

    _widget = "arena.widget:ArenaWidget"
    _fast = False  # a fast simulation's games, and their copies, throw without the physics where they can

    def __init__(
        self,
        floe: Floe | None = None,
        *,
        players: int | Iterable[str] = 3,
        seed: int | None = None,
        rules: Rules | None = None,
        first: int | None = None,
        computers: Computers | None = None,
    ) -> None:
        super().__init__(players, fewest=2, seed=seed, first=first, computers=computers)
        self._setting = set_up(
            Floe.standard() if floe is None else checks.instance("floe", floe, Floe),
            checks.instance_or_default("rules", rules, Rules),
            self._players,
        )
        drawn = seeds.draw(self._seed, 0) % len(self._players)
        self._first = drawn if self._chosen_first is None else self._chosen_first
        self._state = opening(self._setting, self._first)
        self._events: list[Event] = []
        self._draws = 0  # throws so far that took their luck from the seed
        self._tumble: Tumble | None = None  # only the last action's, for the arena to replay
        self._settled: dict[str, tuple[int, Sequence[Row]]] = {}

    # The set-up

    @property
    def floe(self) -> Floe:
        return self._setting.floe

    @property
    def colours(self) -> tuple[str, ...]:
        """The colours in seating order. Each bears its player's name, and a number if they have two."""
        return tuple(self._setting.owners)

    @property
    def rules(self) -> Rules:
        return self._setting.rules

    @property
    def target(self) -> int:
        """The field that ends the game."""
        return self._setting.target

    @property
    def setting(self) -> Setting:
        """The floe, the rules and the colours' owners, as the rules take them."""
        return self._setting

    # The position

    @property
    def last_tumble(self) -> "Tumble | None":
        """How the dice moved, if the last action was a throw by the physics."""
        return self._tumble

    @property
    def state(self) -> State:
        return self._state

    @property
    def colour(self) -> str | None:
        """Who is to act: the thrower, the owner of a die to put back, or None after the end."""
        return self._state.colour

    @property
    def player(self) -> str | None:
        """The owner of `colour`."""
        return None if self.colour is None else self._setting.owners[self.colour]

    @property
    def scores(self) -> dict[str, int]:
        """The field that each colour's seal stands on."""
        return dict(self._state.scores)

    @property
    def winner(self) -> str | None:
        return self._state.winner

    @property
    def turn(self) -> int:
        """The number of the running throw, or of the last one once the game is over."""
        return (self._events[-1].turn if self._events else 0) + (self._state.phase == "throw")

    def legal_actions(self) -> list[Action]:
        return legality.legal_actions(self._state)

    # The actions

    def throw(
        self, aim: float = 0.0, strength: float = 0.6, *, x: float = WIDTH / 2, spin: float = 0.0
    ) -> Event:
        """Throw the dice in hand into the simulated box.

        `aim` is in degrees to the right, `strength` runs from 0 to 1, `x` is the hand's place along the
        entrance in millimetres, and `spin` runs from -1 (backspin) to 1 (topspin).
        """
        with self._checking("throw"):
            hand = Hand(aim, strength, x, spin)
        return self._throw(hand)

    def _throw(self, hand: Hand) -> Event:
        from rolling_huckepack.rolling_dice.fast import throwing  # which loads NumPy

        state, luck = self._state, seeds.draw(self._seed, self._draws + 1)
        throw = hand, state.in_hand, luck, state.lying, rulebook.movable(self._setting, state)
        if self._fast and throwing.covers(hand, state.in_hand, state.lying.values()):
            return self._land(Action("throw", hand=hand), *throwing.throw(*throw))
        from rolling_huckepack.rolling_dice.physics import tumble  # which loads MuJoCo

        thrown = tumble(*throw)
        return self._land(Action("throw", hand=hand), thrown.landings, thrown.moved, thrown)

    def record_throw(
        self, landings: Iterable[Landing], *, moved: Mapping[str, Landing] | None = None
    ) -> Event:
        """Enter a throw that was made elsewhere. `moved` names the lying dice that moved, by colour."""
        return self._land(THROW, landings, moved)

    def keep(self, index: int) -> Event:
        """Choose among the dice that qualify, by the index in the throw's landings."""
        with self._checking("keep"):
            index = checks.whole("index", index, 0, self._state.in_hand - 1)
            legality.check_keep(self._state, index)
        return self._commit(Action("keep", index=index), rulebook.keep(self._state, index))

    def place(self, x: float, y: float) -> Event:
        """Put a die that was knocked off back on a free spot."""
        with self._checking("place"):
            at = checked_point("at", (x, y))
            legality.check_place(self._setting, self._state, at)
        return self._commit(Action("place", at=at), rulebook.put_back(self._state, at))

    def apply(self, action: Action | str) -> Event:
        """Play one of `legal_actions()` or its text, "throw AIM STRENGTH [X [SPIN]]" or "place X Y"."""
        with self._checking():
            action = read_action(action)
            legality.check_phase(self._state, action.kind)
        if action.index is not None:
            return self.keep(action.index)
        from rolling_huckepack.rolling_dice import aiming  # which loads NumPy

        if action.kind == "place":
            return self.place(*(action.at or aiming.best_spot(self._setting, self._state)))
        return self._throw(action.hand or aiming.plain_throw(self.floe))

    def undo(self) -> None:
        """Take the last action back. The same throw lands the same way again."""
        with self._checking():
            if not self._events:
                raise ValueError(_("There is nothing to take back."))
        event = self._events.pop()
        self._draws -= event.action.hand is not None
        self._state, self._tumble, self._settled = event.before, None, {}
        self._changed()

    def _land(self, action: Action, landings: object, moved: object, tumble: "Tumble | None" = None) -> Event:
        with self._checking("throw"):
            dice = legality.checked_landings(self._state, landings)
            pushed = legality.checked_moved(self._setting, self._state, moved)
        state, outcome, verdicts = rulebook.throw(self._setting, self._state, dice, pushed)
        return self._commit(
            action, state, tumble, outcome=outcome, landings=dice, verdicts=verdicts, moved=pushed
        )

    def _commit(self, action: Action, state: State, tumble: "Tumble | None" = None, **thrown: Any) -> Event:
        self._check_room()
        after, scoring = rulebook.go_on(self._setting, state)
        event = Event(
            self.turn, str(self.player), str(self.colour), action, self._state, after, scoring, **thrown
        )
        self._events.append(event)
        self._draws += action.hand is not None
        self._state, self._tumble = after, tumble
        self._changed()
        return event

    @contextmanager
    def _checking(self, phase: str | None = None) -> Iterator[None]:
        """Turn a failed check into an IllegalAction that also says what is legal."""
        try:
            if phase:
                legality.check_phase(self._state, phase)
            yield
        except ValueError as error:
            raise IllegalAction.because(str(error), self.legal_actions()) from None

    # The tables

    @public_table
    def landings(self) -> PlainTable:
        """A row per thrown die, as it came to rest."""
        return self._table("landings")

    @public_table
    def rounds(self) -> PlainTable:
        """A row per colour and scored round."""
        return self._table("rounds")

    @public_table
    def events(self) -> PlainTable:
        """A row per action."""
        return self._table("events")

    def _table(self, name: str) -> PlainTable:
        """The table of this name. Only new events are turned into rows, so that long games stay quick."""
        done, earlier = self._settled.get(name, (0, ()))
        new = events.table(name, self._setting, self._events, done)
        table = PlainTable(new.columns, (*earlier, *new.rows))
        if self._state.phase != "keep":  # or the last throw's rows are still to change
            self._settled[name] = len(self._events), table.rows
        return table

    # Copies and saves

    def _twin(self) -> Self:
        twin = object.__new__(type(self))
        vars(twin).update(self.__getstate__(), _events=list(self._events), _settled=dict(self._settled))
        return twin

    def saved(self) -> saves.Saved:
        return saving.saved(self)

    def _setup(self) -> dict[str, object]:
        return super()._setup() | {"floe": self.floe, "rules": self.rules}

    def __repr__(self) -> str:
        standing = f"won by {self.winner}" if self.winner else f"{self.colour} to {self._state.phase}"
        return f"<Rolling Dice: round {self._state.round}, {standing}>"
