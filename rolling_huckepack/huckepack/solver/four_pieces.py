"""Exact values for two players with two pieces each.

There are too many positions for `graph.py`. But how the pieces can stand and move does not depend on the
abilities, so the rules are asked once for each *arrangement*, and NumPy does the rest. A *layer* holds the
positions with one restart point and one set of abilities for each player. Play never returns to a layer.
"""

from collections.abc import Iterator, Sequence
from itertools import count, product
from typing import NamedTuple

import numpy as np

from rolling_huckepack.core.arrays import Floats, Indices
from rolling_huckepack.core.language import _
from rolling_huckepack.core.progress import Progress
from rolling_huckepack.core.queueing import give_way
from rolling_huckepack.huckepack import engines, rules as rulebook
from rolling_huckepack.huckepack.solver import search
from rolling_huckepack.huckepack.solver.counting import TooSlow
from rolling_huckepack.huckepack.solver.iteration import Anderson
from rolling_huckepack.huckepack.solver.search import Queries
from rolling_huckepack.huckepack.solver.setting import SECONDS_A_SPOT, Setting
from rolling_huckepack.huckepack.solver.spots import (
    DOUBLE,
    HELD,
    MISS,
    PIECE,
    PLACE,
    RESTART,
    SAFE,
    UNDER,
    USED,
    WIDTH,
    WINNER,
    Spots,
)
from rolling_huckepack.huckepack.solver.throws import abilities_in
from rolling_huckepack.huckepack.track import restart_points

PIECES = 4
SETTLED = 1e-11  # the largest change in a last sweep
NUDGE = 1e-6
MOST_HURRIED_SWEEPS, MOST_NUDGED_SWEEPS, MOST_SWEEPS = 300, 30, 3_000
AT_A_TIME = 1500  # arrangements, so that their rolls fit into the processor's cache
STEPS_AT_A_TIME = 4  # the best of every subset of them is worked out
NO_STEP, MISSED = 0, 1 << STEPS_AT_A_TIME


class Layer(NamedTuple):
    restart: int
    held: tuple[int, ...]  # by player


class _Step(NamedTuple):
    """A step to one field. `going` and `stopped` are by arrangement."""

    wins: Floats | None  # in the goal row: whether the first player does, by arrangement
    restart: int
    gained: int
    safe: int
    going: Indices
    stopped: Indices


class _Group(NamedTuple):
    """Arrangements in which the same piece is to move from the same field."""

    piece: int  # from 0
    span: slice
    may_be_safe: bool  # after an ability was used, which takes a checkpoint
    steps: list[_Step]
    reached: list[np.ndarray]  # for each few steps, by roll and arrangement: a place among their subsets
    reordering: Indices  # the arrangements with a tower,
    firsts: Indices  # where the orders of each begin,
    orders: Indices  # and their arrangements, for rolling on and for stopping
    missed: Indices  # likewise, for a safe miss and for a fall


class FourPieces:
    """The chance to win that each player can make sure of, in every position before a roll."""

    def __init__(self, setting: Setting, root: int | None, progress: Progress) -> None:
        """Solve the game. `root` has the abilities that players hold from elsewhere than the board."""
        self.setting, track = setting, setting.track
        self.abilities = sum({rulebook.REROLL_MARK, rulebook.PLUS_ONE_MARK} & {*track.mark}) | (root or 0)
        self._arrange()
        restarts = restart_points(track)
        self._page = np.zeros(len(track.row), np.intp)
        self._page[restarts] = range(len(restarts))
        # By page, both players' abilities, piece, used abilities and safety: where its arrangements begin.
        self._offsets = np.zeros((len(restarts), 4, 4, PIECES, 4, 2), np.intp)
        self._rows = [
            [restart for restart in restarts if track.row[restart] == row]
            for row in sorted({track.row[restart] for restart in restarts}, reverse=True)
        ]
        spans = dict(self._lay_out())
        self.positions = size = max(span.stop for span in spans.values())
        # The first player's chance: what they can make sure of, and what the second can hold them to.
        self._low = self._high = np.full(size, 0.5)
        engines.prepare("judge", SECONDS_A_SPOT * PIECES * len(self._keys[0]) * len(restarts))
        for restarts in self._rows:
            groups = {restart: list(self._groups(restart)) for restart in restarts}
            for (first, held), span in spans.items():
                if first == restarts[0]:
                    progress.show(_("Working out best play"), span.start / size)
                    self._settle(
                        [(Layer(one, held), group) for one in restarts for group in groups[one]], span
                    )
        self.weight: int = size // 70  # in positions of a graph
        self.opening: list[float] = self.worth(setting.opening()[None])[0].tolist()

    def root_for(self, now: rulebook.Position) -> int | None:
        """What to solve with, if this position is not among the solved ones."""
        held = self.abilities | now.abilities[0] | now.abilities[1]
        return None if held == self.abilities else held

    def rate(self, now: rulebook.Position, actions: Sequence[int]) -> Floats:
        """What each action is worth to each player."""
        query = Queries(self.setting.spot(now)[None], np.array([len(actions)]), np.array(actions))
        # A safe roll after an ability is solved only on a checkpoint, but it can be set up anywhere.
        effort = search.Effort(1, 0.0) if now.safe and now.used else search.GLANCE
        return search.rate(self, query, effort, every_order=True)

    def best_action(self, now: rulebook.Position) -> int:
        query = Queries.about(self.setting, [now])
        if len(query.actions) == 1:
            return int(query.actions[0])
        return int(
            query.actions[search.choose(self.setting, query, self.rate(now, query.actions.tolist()))[0]]
        )

    def pick_all(self, queries: Queries) -> Indices:
        """For each query, the place of its best action."""
        return search.choose(
            self.setting, queries, search.rate(self, queries, search.GLANCE, every_order=True)
        )

    def worth(self, spots: Spots) -> Floats:
        found = np.eye(2)[self.setting.owner[spots[:, WINNER]]]
        going = np.flatnonzero(spots[:, WINNER] == rulebook.NOBODY)
        places = self.places(spots[going])
        found[going, 0], found[going, 1] = self._low[places], 1 - self._high[places]
        return found.clip(0, 1)

    def places(self, spots: Spots) -> Indices:
        """A number below `positions` for each spot of a game that is not over."""
        layers = self._page[spots[:, RESTART]], spots[:, HELD], spots[:, HELD + 1]
        offsets: Indices = self._offsets[*layers, spots[:, PIECE] - 1, spots[:, USED], spots[:, SAFE]]
        return offsets + self._numbers(spots)

    # The arrangements

    def _arrange(self) -> None:
        """List all arrangements, by putting one piece after another onto, over or under the others."""
        track = self.setting.track
        fields = sum(row < track.goal_row for row in track.row)
        rows = np.zeros((1, WIDTH), np.int16)
        for piece in range(PIECES):
            parts = []
            for field in range(fields):
                is_there = (rows[:, PLACE : PLACE + piece] == field) & (field != rulebook.START)
                parts.append(rows[~is_there.any(axis=1)])
                is_covered = (rows[:, UNDER : UNDER + piece, None] == np.arange(1, piece + 1)).any(axis=1)
                for other in range(piece):
                    above, below = rows[is_there[:, other] & ~is_covered[:, other]], rows[is_there[:, other]]
                    above[:, UNDER + piece] = other + 1
                    below[:, UNDER + piece], below[:, UNDER + other] = below[:, UNDER + other], piece + 1
                    parts += [above, below]
                for part in parts[-1 - 2 * piece :]:
                    part[:, PLACE + piece] = field
            rows = np.concatenate(parts)
        self._arrangements, self._keys = [], []  # by the piece to move, in the order of its field
        for piece in range(1, PIECES + 1):
            rows[:, PIECE] = piece
            order = (keys := _keys(rows)).argsort()
            self._arrangements.append(rows[order])
            self._keys.append(keys[order])
        self._all_keys = np.concatenate(self._keys)

    def _numbers(self, spots: Spots) -> Indices:
        return self._all_keys.searchsorted(_keys(spots)) % len(self._keys[0])

    def _lay_out(self) -> Iterator[tuple[Layer, slice]]:
        """Yield each layer's span. Checkpoints in one row can replace each other, so they share one."""
        size, end = len(self._keys[0]), 0
        for restarts, *held in product(self._rows, _subsets(self.abilities), _subsets(self.abilities)):
            start = end
            for restart, piece in product(restarts, range(PIECES)):
                for used, safe in product(_subsets(held[piece % 2]), range(2)):
                    self._offsets[self._page[restart], *held, piece, used, safe], end = end, end + size
            yield Layer(restarts[0], tuple(held)), slice(start, end)

    def _groups(self, restart: int) -> Iterator[_Group]:
        """Yield the groups in the order of a sweep: against the order of play, and from the goal back."""
        for piece in reversed(range(PIECES)):
            fields = self._arrangements[piece][:, PLACE + piece]
            ends = np.flatnonzero(np.diff(fields, append=-1)) + 1
            for start, end in reversed(list(zip([0, *ends[:-1].tolist()], ends.tolist(), strict=True))):
                size = -((start - end) // -((start - end) // AT_A_TIME))
                for first in range(start, end, size):
                    yield self._group(restart, piece, slice(first, min(first + size, end)))

    def _group(self, restart: int, piece: int, span: slice) -> _Group:
        spots, setting = self._arrangements[piece][span].copy(), self.setting
        spots[:, RESTART], spots[:, SAFE] = restart, 1
        counts, numbers, rows = setting.branches(spots, every_order=True)
        targets = self._numbers(rows.reshape(-1, WIDTH)).reshape(-1, 2).T
        stepping = np.flatnonzero(numbers & (DOUBLE | MISS) == 0).reshape(len(spots), -1).T
        steps = []
        for branches in stepping:
            after, winners = rows[branches[0], 0].tolist(), rows[branches, 0, WINNER]
            wins = 1.0 - setting.owner[winners] if winners[0] else None
            steps.append(
                _Step(wins, after[RESTART], after[HELD + piece % 2], after[SAFE], *targets[:, branches])
            )
        is_reached = numbers[stepping][:, None] & setting.throws.reach[:, None] != 0
        reached = []
        for first in range(0, len(steps), STEPS_AT_A_TIME):
            subset = sum(one << bit for bit, one in enumerate(is_reached[first : first + STEPS_AT_A_TIME]))
            places = np.where(is_reached.any(axis=0), subset, MISSED) * len(spots) + np.arange(len(spots))
            reached.append(places.astype(np.int16))  # a quarter of the memory
        orders = counts - len(steps) - 1
        reordering = np.flatnonzero(orders)
        may_be_safe = setting.track.mark[spots[0, PLACE + piece]] == rulebook.CHECKPOINT_MARK
        return _Group(
            piece,
            span,
            may_be_safe,
            steps,
            reached,
            reordering,
            (orders.cumsum() - orders)[reordering],
            targets[:, numbers == DOUBLE],
            targets[:, numbers & MISS != 0],
        )

    # Value iteration

    def _settle(self, work: list[tuple[Layer, _Group]], span: slice) -> None:
        """Find the values of one span.

        Hurried iteration is right if there is only one solution. Else play can stall, and each player's
        chance is the least solution, which iteration from 0 finds.
        """
        if self._low is self._high:
            if self._hurry(work, span) and self._is_the_only_solution(work, span):
                return
            self._high = self._low.copy()
        for worth, start in ((self._low, 0.0), (self._high, 1.0)):
            worth[span] = start
            for sweeps in count():
                if self._sweep(worth, work) < SETTLED / 10:
                    break
                if sweeps > MOST_SWEEPS:
                    raise TooSlow
        if np.abs(self._low[: span.stop] - self._high[: span.stop]).max() < 100 * SETTLED:
            self._high = self._low

    def _hurry(self, work: list[tuple[Layer, _Group]], span: slice) -> bool:
        worth = self._low
        anderson = Anderson(worth[span].copy())
        for sweeps in range(MOST_HURRIED_SWEEPS):
            if self._sweep(worth, work) < SETTLED:
                return True
            if sweeps % 2:
                worth[span] = anderson.beyond(worth[span].copy())
        return False

    def _is_the_only_solution(self, work: list[tuple[Layer, _Group]], span: slice) -> bool:
        """Whether every value begins to come back when it is nudged up or down."""
        worth, found = self._low, self._low[span].copy()
        solved = np.zeros(len(worth), bool)
        for layer, group in work:
            for used in _subsets(layer.held[group.piece % 2]):
                for safe in range(1 + (group.may_be_safe or not used)):
                    self._part(solved, layer, group.piece, used, safe)[group.span] = True
        for nudge in (NUDGE, -NUDGE):
            worth[span] = found + nudge * solved[span]
            for _sweep in range(MOST_NUDGED_SWEEPS):
                self._sweep(worth, work)
                if np.abs(worth[span] - found).max() < 0.9999 * NUDGE:
                    break
            else:
                return False
        worth[span] = found
        return True

    def _sweep(self, worth: Floats, work: list[tuple[Layer, _Group]]) -> float:
        """Do one round of value iteration. Returns the largest change."""
        change = 0.0
        for layer, group in work:
            give_way()
            for used, safe, new in self._rolls(worth, layer, group):
                old = self._part(worth, layer, group.piece, used, safe)[group.span]
                change, old[:] = max(change, np.abs(new - old).max()), new
        return change

    def _part(self, worth: np.ndarray, layer: Layer, piece: int, used: int, safe: int) -> np.ndarray:
        start = self._offsets[self._page[layer.restart], *layer.held, piece % PIECES, used, safe]
        return worth[start : start + len(self._keys[0])]

    def _rolls(self, worth: Floats, layer: Layer, group: _Group) -> Iterator[tuple[int, int, Floats]]:
        """What a roll is worth to the first player, with the used abilities and whether it is safe."""
        piece, player, throws = group.piece, group.piece % 2, self.setting.throws
        sign, held = 1 - 2 * player, layer.held[player]  # with the sign, the player to act wants the most
        next_turn = self._part(worth, layer, piece + 1, 0, 1)
        stay, fall = sign * next_turn[group.missed]
        layers = [
            Layer(
                step.restart, tuple(own | step.gained * (one == player) for one, own in enumerate(layer.held))
            )
            for step in group.steps
        ]
        stops = [
            sign
            * (self._part(worth, later, piece + 1, 0, 1)[step.stopped] if step.wins is None else step.wins)
            for step, later in zip(group.steps, layers, strict=True)
        ]
        stop_reordered = sign * next_turn[group.orders[1]]
        in_hand: dict[int, Floats] = {}
        subsets = np.full((len(group.reached), MISSED + 1, len(stay)), -2.0)
        for used in _subsets(held):
            for number, (step, later, best) in enumerate(zip(group.steps, layers, stops, strict=True)):
                if step.wins is None:
                    best = np.maximum(
                        best, sign * self._part(worth, later, piece, used, step.safe)[step.going]
                    )
                few, bit = subsets[number // STEPS_AT_A_TIME], 1 << number % STEPS_AT_A_TIME
                np.maximum(few[:bit], best, out=few[bit : 2 * bit])
            others = [throws.after_using(one, in_hand[used | one]) for one in abilities_in(held & ~used)]
            reordered = np.full(len(stay), -2.0)
            if len(group.reordering):
                going = sign * self._part(worth, layer, piece, used, 0)[group.orders[0]]
                reordered[group.reordering] = np.maximum.reduceat(
                    np.maximum(going, stop_reordered), group.firsts
                )
            for safe in (1, 0) if group.may_be_safe or not used else (0,):
                subsets[:, MISSED] = stay if safe else fall
                rolls, *more = (few.take(places) for few, places in zip(subsets, group.reached, strict=True))
                for other in more + others:
                    np.maximum(rolls, other, out=rolls)
                rolls[throws.doubles] = np.maximum(rolls[throws.doubles], reordered)
                yield used, safe, sign * throws.average(rolls)
            in_hand[used] = rolls


def _subsets(abilities: int) -> list[int]:
    """The subsets of some abilities, the largest first."""
    return [some for some in (3, 2, 1, 0) if some & ~abilities == 0]


def _keys(spots: Spots) -> np.ndarray:
    """Keys that order the arrangements by the piece to move, and then by its field."""
    keys = spots[:, PIECE].astype(np.int64) << 8 | spots[np.arange(len(spots)), PLACE + spots[:, PIECE] - 1]
    for piece in range(PIECES):
        keys = (keys << 8 | spots[:, PLACE + piece]) << 3 | spots[:, UNDER + piece]
    return keys
