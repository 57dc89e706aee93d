"""Exact values for one player, and for two with one piece each, from the graph of all positions."""

import math
from collections.abc import Sequence
from functools import partial
from operator import itemgetter

import numpy as np

from rolling_huckepack.core.arrays import Flags, Floats, Indices
from rolling_huckepack.core.progress import Progress
from rolling_huckepack.core.queueing import give_way
from rolling_huckepack.core.rows import PlainTable
from rolling_huckepack.huckepack import packed, rules as rulebook
from rolling_huckepack.huckepack.solver import graph, visiting
from rolling_huckepack.huckepack.solver.counting import count_positions
from rolling_huckepack.huckepack.solver.iteration import Iteration, explore
from rolling_huckepack.huckepack.solver.search import Queries
from rolling_huckepack.huckepack.solver.setting import Setting
from rolling_huckepack.huckepack.stakes import in_a_table, stakes_at
from rolling_huckepack.huckepack.track import hits_by_numbers, opening_position

ABILITY_NAMES = ("", "reroll", "plus_one", "reroll, plus_one")
_FOR_TWO = {"piece": int, "other": str, "other_abilities": str, "riding": bool}
_COLUMNS = {
    **{"field": str, "row": int, "restart": str, "abilities": str, "used": str},
    **_FOR_TWO,
    **{"chance": float, "forward": float, "at_risk": int, "expected_gain": float},
    **{"stop": float, "roll": float, "best": str, "visits": float},
}


def stopping_is_best(stop: float | Floats, roll: float | Floats) -> bool | Flags:
    """Whether stopping is worth more than rolling, for numbers or columns. A tie goes to rolling."""
    return stop > roll + 1e-10


class FewPieces:
    """The values of all positions that follow from the opening or, if there is one, from the key `root`."""

    def __init__(self, setting: Setting, root: int | None, progress: Progress) -> None:
        self.setting, self._root, self._track = setting, root, setting.track
        self.blocks, edges = self._explore(progress)
        iteration = Iteration(self._track, self.blocks, edges, progress)
        hits = hits_by_numbers(setting.rules.ways)
        reachable = (
            all(hits[1 << number - 1] for number in self._track.number[1:]) and self.blocks.faces.all()
        )
        self._worth = (
            iteration.chances(2) if setting.players == 2 else iteration.turns(sure_to_arrive=bool(reachable))
        )
        self.choices = iteration.choices
        reached = np.zeros((len(self.blocks.keys), graph.NODES), bool)
        reached.reshape(-1)[edges.target] = True
        self._risky = np.flatnonzero(reached[:, graph.DECIDING] & (graph.safe_of(self.blocks.keys) == 0))
        self.with_dice = int(reached[1:, graph.IN_HAND : graph.ROLLING].sum())
        self.positions = int(np.count_nonzero(self.blocks.keys & graph.MIRRORED == 0)) - 1
        self.weight: int = len(self.blocks.keys)
        self.opening: list[float] = self._worth[:, graph.NODES + graph.BEGINNING].tolist()

    def _explore(self, progress: Progress) -> tuple[graph.Blocks, graph.Edges]:
        now = opening_position(self._track)
        if self._root is not None:
            graph.set_to(self._track, now, self._root)
        return explore(self._track, now, self.setting.dice, count_positions(self._track, now), progress)

    def root_for(self, now: rulebook.Position) -> int | None:
        """What to solve from, if this position is not among the solved ones."""
        is_missing = graph.node_of(self._track, now, self.blocks) == graph.MISSING
        return graph.key_of(self._track, now) if is_missing else None

    def rate(self, now: rulebook.Position, actions: Sequence[int]) -> Floats:
        """What each action is worth to each player."""
        track, after, nodes = self._track, opening_position(self._track), []
        key = graph.key_of(track, now)
        for action in actions:
            if action == packed.ROLL:
                nodes.append(self._first_node(key) + graph.ROLLING)
            elif packed.kind_of(action) == packed.REROLL:
                die = packed.detail_of(action)
                mirrored = graph.MIRRORED * (die and len(self.blocks.faces) == graph.UNLIKE)
                nodes.append(
                    self._first_node(key | mirrored) + graph.REROLLING + (now.a if die else now.b) - 1
                )
            else:
                packed.copy_position(track, now, after)
                packed.carry_out(track, after, action, 0, 0)
                nodes.append(graph.node_of(track, after, self.blocks))
        worth: Floats = self._worth[:, nodes].T
        return worth

    def _first_node(self, key: int) -> int:
        return graph.NODES * int(self.blocks.slots[graph.slot_of(self.blocks, key)])

    def best_action(self, now: rulebook.Position) -> int:
        return graph.best_action(self._track, now, [0] * packed.MOST_CHOICES, self.blocks, self.choices)

    def pick_all(self, queries: Queries) -> Indices:
        """For each query, the place of its best action."""
        best = self.setting.best_actions(queries.spots, self.blocks, self.choices)[queries.asker]
        # The one other order of two pieces is the one that takes the lower piece to the top.
        is_best = np.where(
            best & 7 == packed.TO_THE_TOP, queries.actions & 7 == packed.ANY_ORDER, queries.actions == best
        )
        return np.flatnonzero(is_best) - queries.firsts

    def table(self) -> PlainTable:
        """The rows of `Solution.table`."""
        players, now = self.setting.players, opening_position(self._track)
        columns = {name: kind for name, kind in _COLUMNS.items() if players == 2 or name not in _FOR_TWO}
        with Progress() as progress:  # the edges are too large to keep
            visits = visiting.visits_in_graph(*self._explore(progress), self.choices)
        met = visits[graph.NODES * self._risky + graph.DECIDING].tolist()
        rows = map(itemgetter(*columns), map(partial(self._row, now), self._risky.tolist(), met))
        return PlainTable(columns, sorted(rows, key=lambda row: (row[1], row[0])))

    def _row(self, now: rulebook.Position, block: int, visits: float) -> dict[str, object]:
        give_way()
        track, names = self._track, self.setting.board._names
        graph.set_to(track, now, int(self.blocks.keys[block]))
        piece, other = now.piece, track.pieces + 1 - now.piece
        stop, roll = self.rate(now, [packed.STOP, packed.ROLL])[:, piece - 1].tolist()
        return {
            "field": names[now.place[piece]],
            "row": track.row[now.place[piece]],
            "restart": names[now.restart],
            "abilities": ABILITY_NAMES[now.abilities[piece - 1]],
            "used": ABILITY_NAMES[now.used],
            "piece": piece,
            "other": names[now.place[other]],
            "other_abilities": ABILITY_NAMES[now.abilities[other - 1]],
            "riding": now.under[piece] == other,
            **in_a_table(stakes_at(track, now, self.setting.rules.ways)),
            "stop": abs(stop),
            "roll": abs(roll),
            "best": "stop" if stopping_is_best(stop, roll) else "roll",
            "visits": None if math.isnan(visits) else visits,
        }
