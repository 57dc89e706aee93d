"""Driving the functions of `graph.py`: find every position, then settle what each is worth."""

import math
from itertools import count

import numpy as np

from rolling_huckepack.core.arrays import Floats, Indices, Ints
from rolling_huckepack.core.language import _
from rolling_huckepack.core.progress import Progress
from rolling_huckepack.core.queueing import give_way
from rolling_huckepack.huckepack import engines, packed, rules as rulebook
from rolling_huckepack.huckepack.dice import Weights, face_chances
from rolling_huckepack.huckepack.solver import graph
from rolling_huckepack.huckepack.solver.counting import TooSlow

SETTLED = 1e-12  # the largest change in a last sweep
WORTH_HURRYING = 100  # blocks in a layer
MOST_HURRIED_SWEEPS = 200
USUAL_SWEEPS = 80
MOST_LOADED_SWEEPS, MOST_LOADED_WORK = 50_000, 100_000_000  # the second counts blocks
VERY_LATE = -1e9
SECONDS_TO_EXPLORE, SECONDS_TO_SWEEP = 3e-4, 1.7e-5  # a block, on the plain rules


def explore(
    track: rulebook.Track, root: rulebook.Position, dice: Weights | None, positions: int, progress: Progress
) -> tuple[graph.Blocks, graph.Edges]:
    """Find every position that follows from the root, which becomes block 1.

    `positions` must be an upper bound: compiled code checks no index.
    """
    engines.prepare("solve", positions * (SECONDS_TO_EXPLORE + USUAL_SWEEPS * SECONDS_TO_SWEEP))
    faces = np.ravel(list(dict.fromkeys(face_chances(dice)))) if dice else np.zeros(0)
    room = positions * (2 if len(faces) == graph.UNLIKE else 1) + 2
    prime = next(n for n in count(2 * room + 1, 2) if all(n % d for d in range(3, math.isqrt(n) + 1, 2)))
    blocks = graph.Blocks(np.zeros(room, np.int64), np.zeros(prime, np.uint32), np.ones(1, np.int64), faces)
    graph.enter(track, root, blocks)
    first, target = np.zeros(graph.NODES * room + 1, np.uint32), np.zeros(0, np.uint32)
    block = 1
    while block < blocks.found[0]:
        if int(first[graph.NODES * block]) + graph.MOST_EDGES > len(target):
            target.resize(len(target) + min(100 * room + graph.MOST_EDGES, 2_000_000), refcheck=False)
        give_way()
        engine = engines.current("solve")
        scratch = engine.scratch(root)
        spare = scratch.now[0], scratch.spare[0], np.zeros(packed.MOST_CHOICES, np.int64)
        block = engine.explore(engine.record(track)[0], *spare, blocks, graph.Edges(first, target), block)
        progress.show(_("Finding every position"), block / room / 4)
    edges = graph.Edges(first[: graph.NODES * block + 1], target[: first[graph.NODES * block]])
    return blocks._replace(keys=blocks.keys[:block].copy()), edges


class Iteration:
    """Value iteration. It fills `choices`, by node, and returns the worth by player and node."""

    def __init__(
        self, track: rulebook.Track, blocks: graph.Blocks, edges: graph.Edges, progress: Progress
    ) -> None:
        self._blocks, self._edges, self._progress = blocks, edges, progress
        self._layers, self._players, self._settled = _layers(track, blocks.keys), track.pieces, 0
        self.choices = np.zeros(graph.NODES * len(blocks.keys), np.uint8)

    def chances(self, players: int) -> Floats:
        """The chance to win that each can make sure of: the least solution, which iteration from 0 finds.

        Hurried iteration is right if there is only one solution. So the second player starts just below what
        the first leaves: unless play can stall, that gap closes.
        """
        if players == 2:
            worth = np.eye(2, len(self.choices))
            self._settle(worth[0], 0, hurried=True)
            worth[1, graph.NODES :] = (1 - worth[0, graph.NODES :]) * (1 - 1e-7)
            self._settle(worth[1], 1, hurried=True)
            if np.abs(worth[:, graph.NODES + graph.BEGINNING :: graph.NODES].sum(axis=0) - 1).max() < 1e-9:
                return worth
        worth = np.eye(players, len(self.choices))
        self.choices[:] = 0
        for player in range(players):
            self._settle(worth[player], player)
        return worth

    def turns(self, *, sure_to_arrive: bool) -> Floats:
        """The worth of a game alone: minus the turns that are left."""
        worth = np.zeros((1, len(self.choices)))
        if not self._blocks.faces.all():  # a turn can then go on for ever, which must not look free
            worth[0, graph.NODES :] = VERY_LATE
        if not sure_to_arrive:  # or the turns would add up for ever
            worth[self.chances(1) < 1 - 1e-7] = -np.inf
        self._settle(worth[0], 0, turn=-1.0)
        return worth

    def _settle(self, worth: Floats, player: int, *, turn: float = 0.0, hurried: bool = False) -> None:
        for layer in self._layers:
            # All other nodes follow from these within one sweep.
            nodes = (graph.NODES * layer[:, None] + np.arange(graph.ROLLING, graph.NODES)).ravel()
            anderson = Anderson(worth[nodes]) if hurried and len(layer) >= WORTH_HURRYING else None
            for sweep in count(1):
                give_way()
                if sweep > USUAL_SWEEPS:  # a few hard fields can take thousands
                    engines.prepare("solve", len(layer) * SECONDS_TO_SWEEP)
                if len(self._blocks.faces) and sweep > min(MOST_LOADED_SWEEPS, MOST_LOADED_WORK / len(layer)):
                    raise TooSlow
                engine = engines.current("solve")
                if (
                    engine.sweep(self._blocks, self._edges, layer, player, turn, worth, self.choices)
                    < SETTLED
                ):
                    break
                if anderson and sweep % 2 == 0 and sweep < MOST_HURRIED_SWEEPS:
                    worth[nodes] = anderson.beyond(worth[nodes])
                share = min(1, self._settled / (self._players * len(self._blocks.keys)))
                self._progress.show(_("Working out best play"), 0.25 + 0.75 * share)
            self._settled += len(layer)


class Anderson:
    """Anderson acceleration: the mix of the last few results whose changes cancel out best."""

    DEPTH = 8

    def __init__(self, start: Floats) -> None:
        self._start: Floats = start
        self._count = 0
        self._result = self._change = start
        # How each result, and each change, differed from the one before.
        self._results, self._changes = np.zeros((2, self.DEPTH, len(start)))
        self._overlaps = np.zeros((self.DEPTH, self.DEPTH))

    def beyond(self, result: Floats) -> Floats:
        """The next point to iterate from, after this result."""
        change, slot = result - self._start, self._count % self.DEPTH
        if self._count:
            self._results[slot], self._changes[slot] = result - self._result, change - self._change
        self._result, self._change, self._count = result, change, self._count + 1
        # einsum, since a matrix product would start a team of threads for so little.
        self._overlaps[slot] = self._overlaps[:, slot] = np.einsum("in,n", self._changes, self._changes[slot])
        weights = np.linalg.lstsq(self._overlaps, np.einsum("in,n", self._changes, change), rcond=1e-13)[0]
        self._start = np.asarray(np.clip(result - np.einsum("i,in", weights, self._results), 0, 1))
        return self._start


def _layers(track: rulebook.Track, keys: Ints) -> list[Indices]:
    """The blocks, in groups that play never returns to: abilities are kept, and the restart never sinks.

    The last group comes first, and in each group the blocks nearest to the goal.
    """
    keys, row = keys[1:], np.array(track.row)
    layer, rows = row[graph.restart_of(keys)], np.zeros_like(keys)
    for piece in range(track.pieces, 0, -1):
        field, _under, abilities = graph.piece_of(track, keys, piece)
        layer, rows = 4 * layer + abilities, rows + row[field]
    order = np.lexsort((graph.used_of(keys), rows, layer))[::-1]
    return np.split(order + 1, np.flatnonzero(np.diff(layer[order])) + 1)
