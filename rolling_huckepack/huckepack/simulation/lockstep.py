"""Many games of one or two pieces without numba, all a throw at a time.

Such games pass through the same few positions again and again. So the rules are asked only once where each
throw leads from each, and NumPy looks the answers up for all games together.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from rolling_huckepack.core import seeds
from rolling_huckepack.core.arrays import Ints
from rolling_huckepack.core.queueing import give_way
from rolling_huckepack.huckepack import packed
from rolling_huckepack.huckepack.board import Board
from rolling_huckepack.huckepack.rules import Rules
from rolling_huckepack.huckepack.simulation import playouts
from rolling_huckepack.huckepack.solver import graph
from rolling_huckepack.huckepack.solver.counting import count_positions
from rolling_huckepack.huckepack.strategies.cases import MOST_STEPS
from rolling_huckepack.huckepack.track import lay_track, opening_position

MOST_POSITIONS = 5_000
FEWEST_GAMES, BATCH = 500, 20_000  # a batch takes as many steps as its longest game
SECONDS_A_ROLL = 1.5e-7
UNKNOWN = -1


class BeforeThrow(NamedTuple):
    """A game just before dice are thrown."""

    first: int  # the seat that began
    key: int
    steps: int
    a: int
    b: int
    action: int  # a roll or a reroll


class Lockstep:
    """Plays such games on one thread. It numbers each `BeforeThrow`, after a number for each seat's win."""

    def __init__(self, board: Board, rules: Rules, strategies: Sequence[Any]) -> None:
        self._board, self._rules, self._strategies = board, rules, strategies
        self._track = lay_track(board, rules, len(strategies))
        self._now = opening_position(self._track)
        counts_steps = any("steps" in getattr(strategy, "_facts", ()) for strategy in strategies)
        self._most_steps = MOST_STEPS if counts_steps else 0
        self._positions = count_positions(self._track, self._now)
        self._known: dict[int, BeforeThrow] = {}
        self._numbers: dict[BeforeThrow, int] = {}
        # By 36 * number + throw: the next number, and the turns and rolls that it adds.
        self._leads = np.zeros((3, 0), np.int32)

    def lookups(self) -> float:
        """About how many throws the rules must be asked about, however many games there are."""
        if self._track.pieces > 2 or self._positions > MOST_POSITIONS:
            return np.inf
        return 36 * self._positions * len(self._strategies) * (3 if self._most_steps else 1)

    def play(self, seed: int, games: range, max_turns: int) -> playouts.Endings:
        endings, players = playouts.blank_endings(len(games)), len(self._strategies)
        opening = graph.key_of(self._track, opening_position(self._track))
        openings = np.array(
            [self._number(BeforeThrow(first, opening, 0, 0, 0, packed.ROLL)) for first in range(players)]
        )
        numbers, going = np.arange(games.start, games.stop), np.arange(len(games))
        own_seeds: Any = seeds.derive(seed, _words(numbers))
        at, turn, rolls, draws = openings[numbers % players], np.ones_like(going), np.zeros_like(going), 0
        while len(going):
            give_way()
            a, b = seeds.two_dice(own_seeds, _words([draws]))
            at, more_turns, more_rolls = self._after(36 * at + np.array(6 * a + b - 7, np.int64))
            turn, rolls, draws = turn + more_turns, rolls + more_rolls, draws + 1
            won = at < players
            over = won | (turn > max_turns)
            endings.winners[going[over]] = np.where(won[over], at[over], playouts.UNFINISHED)
            endings.turns[going[over]] = np.minimum(turn[over], max_turns)
            endings.rolls[going[over]] = rolls[over]
            going, own_seeds, at, turn, rolls = (part[~over] for part in (going, own_seeds, at, turn, rolls))
        return endings

    def _after(self, throws: Ints) -> Ints:
        if (lacking := 36 * (len(self._strategies) + len(self._known)) - self._leads.shape[1]) > 0:
            self._leads = np.pad(self._leads, ((0, 0), (0, lacking)), constant_values=UNKNOWN)
        for throw in set(throws[self._leads[0, throws] == UNKNOWN].tolist()):
            give_way()
            self._leads[:, throw] = self._follow(self._known[throw // 36], throw // 6 % 6 + 1, throw % 6 + 1)
        return self._leads[:, throws]

    def _follow(self, before: BeforeThrow, a: int, b: int) -> tuple[int, int, bool]:
        track, now, players = self._track, self._now, len(self._strategies)
        graph.set_to(track, now, before.key)
        now.steps, now.a, now.b, now.turn = before.steps, before.a, before.b, 0
        action, rolled = before.action, before.action == packed.ROLL
        while True:
            packed.carry_out(track, now, action, a, b)
            seat = (track.owner[now.winner or now.piece] + before.first) % players
            if now.winner:
                return seat, now.turn, rolled
            action = self._strategies[seat]._choose(self._board, self._rules, track, now)
            if packed.kind_of(action) in (packed.ROLL, packed.REROLL):
                key, steps = graph.key_of(track, now), min(now.steps, self._most_steps)
                following = BeforeThrow(before.first, key, steps, now.a, now.b, action)
                return self._number(following), now.turn, rolled

    def _number(self, before: BeforeThrow) -> int:
        if before not in self._numbers:
            number = self._numbers[before] = len(self._strategies) + len(self._known)
            self._known[number] = before
        return self._numbers[before]


def _words(numbers: Ints | list[int]) -> Any:
    """The numbers as 64-bit words, with which the functions of `seeds` work on whole arrays."""
    return np.array(numbers, np.uint64)
