"""A kind of game, with the rules at work on whole arrays of its spots."""

from functools import cache, lru_cache
from types import ModuleType
from typing import Protocol

import numpy as np

from rolling_huckepack.core import seeds
from rolling_huckepack.core.arrays import Floats, Indices, Ints
from rolling_huckepack.core.queueing import give_way
from rolling_huckepack.huckepack import engines, packed
from rolling_huckepack.huckepack.board import Board
from rolling_huckepack.huckepack.dice import Weights
from rolling_huckepack.huckepack.rules import Position, Rules, Track
from rolling_huckepack.huckepack.solver import graph, spots as columns
from rolling_huckepack.huckepack.solver.spots import WIDTH, Branches, Spots
from rolling_huckepack.huckepack.solver.throws import throws_of
from rolling_huckepack.huckepack.track import lay_track, opening_position

SECONDS_A_SPOT = 6e-5  # to find its branches, on the plain rules
PLAIN_SPOTS, COMPILED_SPOTS = 200, 20_000  # at a time


class Setting:
    """A board with its rules, players and dice."""

    def __init__(self, board: Board, rules: Rules, players: int, dice: Weights | None) -> None:
        self.board, self.rules, self.players, self.dice = board, rules, players, dice
        self.track = lay_track(board, rules, players)
        self.throws = throws_of(rules.ways, dice)
        self.owner: Indices = np.array(self.track.owner)
        self._record = cache(lambda engine: engine.record(self.track)[0])

    def spot(self, now: Position) -> Spots:
        """A position as one row."""
        row = np.zeros(WIDTH, np.int16)
        columns.write(self.track, now, 0, row, 0)
        row[columns.BEGINS] = 0
        return row

    def opening(self) -> Spots:
        return self.spot(opening_position(self.track))

    def movers(self, spots: Spots) -> Indices:
        """The player to act in each spot."""
        return self.owner[spots[:, columns.PIECE]]

    def unused(self, spots: Spots) -> Spots:
        """The abilities that the player to act may still use."""
        unused: Spots = (
            spots[np.arange(len(spots)), columns.HELD + self.movers(spots)] & ~spots[:, columns.USED]
        )
        return unused

    def branches(self, spots: Spots, *, every_order: bool) -> Branches:
        """The branches of some spots, with `rows` by branch and then by rolling on or stopping."""
        parts, done = [], 0
        while done < len(spots):
            give_way()
            some = spots[done : done + (COMPILED_SPOTS if engines.is_compiled("judge") else PLAIN_SPOTS)]
            room = 6 * len(some) + packed.MOST_LEGAL
            counts, numbers = np.zeros(len(some), np.int32), np.zeros(room, np.int16)
            rows, actions = np.zeros((room, 2, WIDTH), np.int16), np.zeros(packed.MOST_LEGAL, np.int64)
            engine, *scratch = self._scratch()
            served = engine.find_branches(
                *scratch, actions, some.ravel(), every_order, Branches(counts, numbers, rows.ravel())
            )
            parts.append((counts[:served], numbers[: counts.sum()], rows[: counts.sum()]))
            done += served
        return Branches(*(parts[0] if len(parts) == 1 else map(np.concatenate, zip(*parts, strict=True))))

    def after(self, spots: Spots, actions: Ints) -> Spots:
        """For each spot and its action, the two spots that the player can then choose between."""
        rows, (engine, *scratch) = np.zeros((len(spots), 2, WIDTH), np.int16), self._scratch()
        engine.follow_actions(*scratch, spots.ravel(), np.array(actions, np.int64), rows.ravel())
        return rows

    def best_actions(self, spots: Spots, blocks: graph.Blocks, choices: Ints) -> Ints:
        """What a solved graph does in each spot."""
        best, room = np.zeros(len(spots), np.int64), np.zeros(packed.MOST_CHOICES, np.int64)
        engine, track, now, _after = self._scratch()
        engine.best_actions(track, now, room, spots.ravel(), blocks, choices, best)
        return best

    def _scratch(self) -> tuple[ModuleType, Track, Position, Position]:
        """The engine, and in its form the track and two positions to work on."""
        engine = engines.current("judge")
        now, after = engine.blank_positions(self.track)
        return engine, self._record(engine), now, after

    def __reduce__(self) -> tuple[object, ...]:
        return setting_of, (self.board, self.rules, self.players, self.dice)


@lru_cache(maxsize=32)
def setting_of(board: Board, rules: Rules, players: int, dice: Weights | None) -> Setting:
    return Setting(board, rules, players, dice)


class Valuer(Protocol):
    """Something that knows what spots are worth: a solved game, or the fitted evaluation."""

    setting: Setting

    def worth(self, spots: Spots) -> Floats:
        """By spot and player, before a roll: the chance to win or, alone, minus the turns left."""


_MIX = np.array([seeds.draw(0, word) | 1 for word in range(WIDTH // 4)], np.uint64)


def fingerprints(spots: Spots) -> Ints:
    """A number of 64 bits for each spot, which is the same for equal spots and else as good as never."""
    mixed = np.ascontiguousarray(spots).view(np.uint64) * _MIX
    return np.asarray(np.einsum("sw,w", mixed ^ mixed >> np.uint64(32), _MIX[::-1]))


def distinct(spots: Spots) -> tuple[Spots, Indices]:
    """Each spot once, and where each of the given ones is among those."""
    _prints, firsts, places = np.unique(fingerprints(spots), return_index=True, return_inverse=True)
    return spots[firsts], places
