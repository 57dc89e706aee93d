"""Everyone plays the same dice: each races alone on one board, and decides only when to stop.

The n-th roll of a turn is the same for all, and the steps are those of best play. So two players differ only
by their decisions.
"""

from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass, field, replace
from functools import cache, lru_cache
from itertools import count
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from rolling_huckepack import huckepack, odds
from rolling_huckepack.core import checks, saves, seeds
from rolling_huckepack.core.rows import plain
from rolling_huckepack.huckepack import Board, Game

if TYPE_CHECKING:
    from rolling_huckepack.core.arrays import Floats

FORMAT = "same dice"
# Best play rolls on low down and stops below the goal, so neither "always" nor "never" is right.
BOARD = Board.from_text("2 / 8 2 / 4 6 2 / 2 1 / 4 1 6")
FIELDS = tuple(name for name, row in plain(BOARD, "fields").pick("field", "row") if row < BOARD.rows)
PLACES = ("start", *FIELDS)
MOST_TURNS, MOST_ROLLS = 12, 200
_ENOUGH_TURNS = 500  # for any rule to reach the goal

Rule = frozenset[str]  # the fields on which it rolls on


class Race(NamedTuple):
    """One player so far. `status` is "ready", "deciding", "stop", "miss", "fall" or "goal"."""

    game: Game
    status: str
    decisions: Mapping[str, bool]  # the latest on each field

    @property
    def place(self) -> str:
        return self.game.state.field_of(1)

    @property
    def row(self) -> int:
        return _row(self.place)

    @property
    def rule(self) -> Rule:
        """The rule that its decisions amount to. Where it made none, that of the nearest row stands in."""

        def nearest(name: str) -> str:
            by_distance = sorted(self.decisions, key=lambda other: (abs(_row(other) - _row(name)), other))
            return name if name in self.decisions else next(iter(by_distance), "")

        return frozenset(name for name in FIELDS if self.decisions.get(nearest(name)))


@dataclass(frozen=True)
class SameDice:
    """One game. `rolls` counts the rolls of each turn. A player who does not choose, stops."""

    seed: int = field(default_factory=lambda: seeds.checked_seed(None))
    rolls: tuple[int, ...] = ()
    choices: Mapping[str, Mapping[str, bool]] = field(default_factory=dict)  # by player and "turn.roll"
    over: bool = False
    missed: Mapping[str, int] = field(default_factory=dict)  # the turns before each player came
    time: float = 0  # when the teacher last rolled, or began it

    @property
    def at(self) -> int:
        return sum(self.rolls)

    @property
    def dice(self) -> tuple[int, int] | None:
        return _dice(self.seed, len(self.rolls) - 1, self.rolls[-1] - 1) if self.rolls else None

    @property
    def _next(self) -> str:
        return f"{len(self.rolls) - 1}.{self.rolls[-1]}" if self.rolls else ""

    def turns(self, player: str) -> range:
        """A player's turns, counted from 0. Whoever joins after a turn's first roll waits for the next."""
        first = (
            self.missed.get(player, 0)
            if player in self.choices
            else len(self.rolls) - (self.rolls[-1:] == (1,))
        )
        return range(first, len(self.rolls))

    def race(self, player: str) -> Race:
        """A player's race so far. The end of the game carries out the choice that they had last made."""
        rolled_on = frozenset(name for name, rolls in self.choices.get(player, {}).items() if rolls)
        last = self.choice(player) if self.over else None
        return _race(self.seed, self.turns(player), sum(self.rolls[-1:]), rolled_on, last)

    def rival(self, rule: Rule, turns: range) -> Race:
        """A rule's race in these turns, cut off where the players were. If none was, it runs to the goal."""
        if self._all_in_goal:
            return race_by_rule(self.seed, rule, range(turns.start, _ENOUGH_TURNS))
        cut = None  # for those who have stopped or fallen, the last turn was a whole one
        if any(map(self.choice, self.choices)):
            cut = self.rolls[-1] + 1
        elif any(self.race(player).status == "deciding" for player in self.choices):
            cut = self.rolls[-1]
        return race_by_rule(self.seed, rule, turns, cut)

    @property
    def _all_in_goal(self) -> bool:
        return bool(self.choices) and all(self.race(player).status == "goal" for player in self.choices)

    def choice(self, player: str) -> bool | None:
        """Whether the player takes the next roll, if they have said so."""
        return self.choices.get(player, {}).get(self._next)

    def joined(self, player: str) -> Self:
        """The game with this player in it."""
        if self.over or player in self.choices:
            return self
        missed = {**self.missed, player: self.turns(player).start}
        return replace(self, choices={**self.choices, player: {}}, missed=missed)

    def without(self, player: str, *, heir: str | None = None) -> Self:
        """Takes a player out. The `heir` gets their race, if that has more choices or else more turns."""

        def played(who: str) -> tuple[int, int]:
            return len(self.choices[who]) if who in self.choices else -1, len(self.turns(who))

        choices, missed = dict(self.choices), dict(self.missed)
        if heir and player in choices and played(player) > played(heir):
            choices[heir], missed[heir] = choices[player], self.turns(player).start
        choices.pop(player, None)
        missed.pop(player, None)
        return replace(self, choices=choices, missed=missed)

    def chosen(self, at: int, player: str, rolls_on: bool) -> Self:
        """The game after a player's choice to roll on or stop. A stale one changes nothing."""
        if at != self.at or self.over or self.race(player).status != "deciding":
            return self
        made = {**self.choices.get(player, {}), self._next: checks.flag("rolls_on", rolls_on)}
        return replace(self, choices={**self.choices, player: made})

    def rolled(self, at: int) -> Self:
        """The game after the next roll. The turn goes on if anyone rolls on, and else the next begins."""
        if at != self.at or self.over:
            return self
        if any(map(self.choice, self.choices)) and self.rolls[-1] < MOST_ROLLS:
            after = replace(self, rolls=(*self.rolls[:-1], self.rolls[-1] + 1))
        elif len(self.rolls) < MOST_TURNS:
            after = replace(self, rolls=(*self.rolls, 1))
        else:
            return self.ended()
        return after.ended() if after._all_in_goal else after

    def ended(self) -> Self:
        return replace(self, over=True)

    def saved(self) -> saves.Saved:
        return saves.envelope(FORMAT, 2, asdict(self) | {"rolls": list(self.rolls)})

    @classmethod
    def from_saved(cls, saved: Mapping[str, Any]) -> Self:
        saves.kind_of(saved, {FORMAT: 2})
        with saves.reading(FORMAT):
            choices = {
                player: {name: checks.flag("choices", rolls_on) for name, rolls_on in made.items()}
                for player, made in saved["choices"].items()
            }
            return cls(
                checks.whole("seed", saved["seed"], 0, seeds.MASK),
                tuple(checks.whole("rolls", each, 1, MOST_ROLLS) for each in saved["rolls"][:MOST_TURNS]),
                choices,
                checks.flag("over", saved["over"]),
                {who: checks.whole("missed", n, 0, MOST_TURNS) for who, n in saved.get("missed", {}).items()},
                checks.number("time", saved.get("time", 0)),
            )


def _row(place: str) -> int:
    return 0 if place == "start" else int(place[1:])


def _dice(seed: int, turn: int, roll: int) -> tuple[int, int]:
    return seeds.two_dice(seeds.derive(seed, turn), roll)


@cache
def _best() -> "huckepack.Solution":
    return huckepack.solve(BOARD)


@cache
def best_rule() -> Rule:
    return frozenset(_best().plain_table.where(best="roll").column("field"))


def _run(seed: int, turns: range, rolls_on: Callable[[int, int, str], bool | None]) -> Race:
    """Plays these turns. `rolls_on` gets the turn, its rolls so far and the field. Its None ends the race."""
    game, status, decisions = Game(BOARD, players=1, seed=0), "ready", dict[str, bool]()
    for turn in turns:
        for roll in count():
            if roll:
                if (goes_on := rolls_on(turn, roll, place := game.state.field_of(1))) is None:
                    return Race(game, status, decisions)
                decisions[place] = goes_on
                if not goes_on:
                    status = str(game.stop().ending)
                    break
            status = game.roll(*_dice(seed, turn, roll)).ending or "deciding"
            if status != "deciding":
                break
            game.apply(_best().strategy(game))
            if game.winner:
                return Race(game, "goal", decisions)
    return Race(game, status, decisions)


@lru_cache(maxsize=1024)
def _race(seed: int, turns: range, now: int, rolled_on: frozenset[str], last: bool | None) -> Race:
    """A player's race. `now` counts the rolls of the last turn, and `last` is the choice after them."""

    def rolls_on(turn: int, roll: int, _place: str) -> bool | None:
        if turn < turns[-1] or roll < now:
            return f"{turn}.{roll}" in rolled_on
        return last if roll == now else None

    return _run(seed, turns, rolls_on)


@lru_cache(maxsize=256)
def race_by_rule(seed: int, rule: Rule, turns: range = range(_ENOUGH_TURNS), cut: int | None = None) -> Race:
    """The race of a rule, also with dice that nobody asked for. Its last turn has at most `cut` rolls."""
    return _run(
        seed, turns, lambda turn, roll, place: None if (turn, roll) == (turns[-1], cut) else place in rule
    )


@cache
def _steps() -> "Floats":
    """The chance that one roll leads from each of PLACES to each. Two more columns: the goal, and a miss."""
    import numpy as np

    chances = np.zeros((len(PLACES), len(PLACES) + 2))
    standing = {"start": Game(BOARD, players=1, seed=0)}
    for source, place in enumerate(PLACES):  # row by row, so each has been reached
        for dice in odds.ROLLS:
            game, target = standing[place].copy(), -1
            if not game.roll(*dice).ending:
                game.apply(_best().strategy(game))
                target = -2 if game.winner else PLACES.index(game.state.field_of(1))
            if target >= 0:
                game.stop()
                standing[PLACES[target]] = game
            chances[source, target] += 1 / len(odds.ROLLS)
    return chances


def long_run(rule: Rule) -> float:
    """A rule's exact mean number of turns. `huckepack.evaluate` would keep a class waiting."""
    import numpy as np

    steps, misses, same = _steps()[:, :-2], _steps()[:, -1], np.eye(len(PLACES))
    rolls_on = np.diag([place in rule for place in PLACES])
    # Where the turn ends: after a step, and from its beginning. Only the first miss is no fall.
    after_step = np.linalg.solve(
        same - rolls_on @ steps, same - rolls_on + rolls_on @ np.outer(misses, same[0])
    )
    whole_turn = steps @ after_step + np.diag(misses)
    return float(np.linalg.solve(same - whole_turn, np.ones(len(PLACES)))[0])
