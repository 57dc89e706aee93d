"""Everyone plays the same dice: each races alone on one board, and decides only when to stop.

The n-th roll of a turn is the same for all, and the steps are those of best play. So two players differ only
by their decisions.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from functools import cache, lru_cache
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from rolling_huckepack import huckepack, odds
from rolling_huckepack.core import checks, saves, seeds
from rolling_huckepack.huckepack import Board, Game

FORMAT = "same dice"
# Best play rolls on low down and stops below the goal, so neither "always" nor "never" is right.
BOARD = Board.from_text("2 / 8 2 / 4 6 2 / 2 1 / 4 1 6")
FIELDS = tuple(name for name, row in BOARD.fields.select("field", "row").rows() if row < BOARD.rows)
PLACES = ("start", *FIELDS)
MOST_TURNS, MOST_ROLLS = 12, 200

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
        """Where it never had to decide, its decision in the nearest row stands in."""

        def nearest(name: str) -> str:
            by_distance = sorted(self.decisions, key=lambda other: (abs(_row(other) - _row(name)), other))
            return name if name in self.decisions else next(iter(by_distance), "")

        return frozenset(name for name in FIELDS if self.decisions.get(nearest(name)))


@dataclass(frozen=True)
class SameDice:
    """`rolls` counts the rolls of each turn. A player who does not choose, stops."""

    seed: int = field(default_factory=lambda: seeds.checked_seed(None))
    rolls: Sequence[int] = ()
    choices: Mapping[str, Mapping[str, bool]] = field(default_factory=dict)  # by player and "turn.roll"
    over: bool = False

    @property
    def at(self) -> int:
        return sum(self.rolls)

    @property
    def dice(self) -> tuple[int, int] | None:
        return _dice(self.seed, len(self.rolls) - 1, self.rolls[-1] - 1) if self.rolls else None

    @property
    def _next(self) -> str:
        return f"{len(self.rolls) - 1}.{self.rolls[-1]}" if self.rolls else ""

    def race(self, player: str) -> Race:
        rolled_on = frozenset(name for name, rolls in self.choices.get(player, {}).items() if rolls)
        return _race(self.seed, tuple(self.rolls), rolled_on)

    def choice(self, player: str) -> bool | None:
        """Whether the player takes the next roll, if they have said so."""
        return self.choices.get(player, {}).get(self._next)

    def joined(self, player: str) -> Self:
        return self if self.over else replace(self, choices={player: {}, **self.choices})

    def without(self, player: str) -> Self:
        return replace(self, choices={name: made for name, made in self.choices.items() if name != player})

    def chosen(self, at: int, player: str, rolls_on: bool) -> Self:
        if at != self.at or self.over or self.race(player).status != "deciding":
            return self
        made = {**self.choices.get(player, {}), self._next: checks.flag("rolls_on", rolls_on)}
        return replace(self, choices={**self.choices, player: made})

    def rolled(self, at: int) -> Self:
        """The turn goes on if anyone rolls on, and else the next begins."""
        if at != self.at or self.over:
            return self
        if any(map(self.choice, self.choices)) and self.rolls[-1] < MOST_ROLLS:
            after = replace(self, rolls=[*self.rolls[:-1], self.rolls[-1] + 1])
        elif len(self.rolls) < MOST_TURNS:
            after = replace(self, rolls=[*self.rolls, 1])
        else:
            return self.ended()
        return after.ended() if {after.race(player).status for player in after.choices} == {"goal"} else after

    def ended(self) -> Self:
        return replace(self, over=True)

    def saved(self) -> saves.Saved:
        return saves.envelope(FORMAT, 1, asdict(self) | {"rolls": list(self.rolls)})

    @classmethod
    def from_saved(cls, saved: Any) -> Self:
        saves.kind_of(saved, {FORMAT: 1})
        with saves.reading(FORMAT):
            rolls = [checks.whole("rolls", count, 1, MOST_ROLLS) for count in saved["rolls"][:MOST_TURNS]]
            choices = {
                player: {name: checks.flag("choices", rolls_on) for name, rolls_on in made.items()}
                for player, made in saved["choices"].items()
            }
            seed = checks.whole("seed", saved["seed"], 0, seeds.MASK)
            return cls(seed, rolls, choices, checks.flag("over", saved["over"]))


def _row(place: str) -> int:
    return 0 if place == "start" else int(place[1:])


def _dice(seed: int, turn: int, roll: int) -> tuple[int, int]:
    return seeds.two_dice(seeds.derive(seed, turn), roll)


@cache
def _best() -> Any:
    return huckepack.solve(BOARD)


@cache
def best_rule() -> Rule:
    return frozenset(_best().table.filter(best="roll")["field"])


def _run(seed: int, rolls: Sequence[int], rolls_on: Callable[[str, str], bool]) -> Race:
    game, status, decisions = Game(BOARD, players=1, seed=0), "ready", {}
    for turn, count in enumerate(rolls):
        for roll in range(count + (turn + 1 < len(rolls))):  # a turn that is over had one more decision
            if roll:
                place = game.state.field_of(1)
                decisions[place] = roll < count and rolls_on(f"{turn}.{roll}", place)
                if not decisions[place]:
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
def _race(seed: int, rolls: tuple[int, ...], rolled_on: frozenset[str]) -> Race:
    return _run(seed, rolls, lambda name, _place: name in rolled_on)


@lru_cache(maxsize=64)
def race_by_rule(seed: int, rule: Rule) -> Race:
    """To the goal, with the dice that nobody asked for too."""
    return _run(seed, [MOST_ROLLS] * 500, lambda _name, place: place in rule)


@cache
def _steps() -> NDArray[np.float64]:
    """The chance that one roll leads from each of PLACES to each. Two more columns: the goal, and a miss."""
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
    """The exact mean number of turns. `evaluate` probes each rule, which would keep a class waiting."""
    steps, misses, same = _steps()[:, :-2], _steps()[:, -1], np.eye(len(PLACES))
    rolls_on = np.diag([place in rule for place in PLACES])
    # Where the turn ends: after a step, and from its beginning. Only the first miss is no fall.
    after_step = np.linalg.solve(
        same - rolls_on @ steps, same - rolls_on + rolls_on @ np.outer(misses, same[0])
    )
    whole_turn = steps @ after_step + np.diag(misses)
    return float(np.linalg.solve(same - whole_turn, np.ones(len(PLACES)))[0])
