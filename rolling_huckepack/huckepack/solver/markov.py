"""What follows from a Markov chain: how it ends, how long that takes, and its course turn by turn."""

import math
from collections import defaultdict
from typing import Any, NamedTuple

import numpy as np

from rolling_huckepack.core.language import _
from rolling_huckepack.core.queueing import give_way, long_job
from rolling_huckepack.huckepack import rules as rulebook
from rolling_huckepack.huckepack.course import opening_position
from rolling_huckepack.huckepack.solver import graph
from rolling_huckepack.huckepack.solver.counting import TooSlow
from rolling_huckepack.huckepack.solver.crowded_chains import SpotChain
from rolling_huckepack.huckepack.solver.spots import BEGINS

MAX_TURNS = 10_000  # rows of a distribution
TAIL = 1e-12
FEW_SPOTS = 2000
MOST_FACTORED, MOST_ROUNDS = 30_000, 1000  # links of a chain, and rounds of iteration for a larger one
MOST_ROLLS = 10_000  # in a turn; with loaded dice, no roll may ever miss


Spot = tuple[int, int]  # a position before a roll: its key, and the turn's steps or BEGINNING
Leads = dict[Spot, float]
Chain = dict[Spot, Leads]  # where each spot leads, and how likely. The opening comes first

BEGINNING = -1
GOALS: tuple[Spot, Spot] = (-1, BEGINNING), (-2, BEGINNING)  # the first player has won, or the second


class Ending(NamedTuple):
    turns: float  # expected; infinite if the game may go on for ever
    wins: tuple[float, float]  # the chance of each player


@long_job()
def ending(chain: Chain | SpotChain, course: rulebook.Course) -> Ending:
    """Alone, or with few spots, this needs no SciPy, for which a lesson has no memory to spare."""
    if isinstance(chain, SpotChain) or (course.pieces > 1 and len(chain) > FEW_SPOTS):
        return _solved(*matrix_of(chain))
    return _eliminated(chain, course)


def _eliminated(chain: Chain, course: rulebook.Course) -> Ending:
    """By taking out one spot after another. Nothing is subtracted, so even a billion turns come out right."""
    leads = {spot: dict(targets) for spot, targets in chain.items()}
    turns = {spot: float(spot[1] == BEGINNING) for spot in chain}
    sources: defaultdict[Spot, set[Spot]] = defaultdict(set)
    for spot, targets in chain.items():
        for target in targets:
            sources[target].add(spot)
    opening, *others = chain
    now, stalls = opening_position(course), False

    def lateness(spot: Spot) -> tuple[int, ...]:
        graph.set_to(course, now, spot[0])
        rows = sum(course.row[field] for field in now.place)
        return course.row[now.restart], *now.abilities, rows, now.used, spot[1]

    for spot in [*sorted(others, key=lateness, reverse=True), opening]:
        give_way()
        targets = leads.pop(spot)
        targets.pop(spot, None)
        if not (leaving := sum(targets.values())):
            stalls = True  # the spot stays, as an end that is no goal
            continue
        turns[spot] /= leaving
        for source in sorted(source for source in sources.pop(spot, ()) if source in leads):
            chance = leads[source].pop(spot)
            turns[source] += chance * turns[spot]
            for target, onward in targets.items():
                leads[source][target] = leads[source].get(target, 0.0) + chance * onward / leaving
                sources[target].add(source)
    first, second = (targets.get(goal, 0.0) / (leaving or 1) for goal in GOALS)
    return Ending(math.inf if stalls else turns[opening], (first, second))


def _solved(leads: Any, begins: Any) -> Ending:
    """As a sparse system of equations."""
    found = visits(leads)
    first, second = (np.nan_to_num(found) @ leads[:-2])[-2:].tolist()
    return Ending(math.inf if np.isnan(found).any() else float(found @ begins[:-2]), (first, second))


def visits(leads: Any) -> Any:
    """By spot, how often a game meets it on average. That is NaN where the game can no longer end."""
    from scipy.sparse import csgraph, eye_array
    from scipy.sparse.linalg import gcrotmk, splu

    size = leads.shape[0] - 2
    alive = np.isfinite(csgraph.dijkstra(leads.T, indices=(size, size + 1), unweighted=True, min_only=True))
    found, live = np.full(size, np.nan), np.flatnonzero(alive[:-2])
    if alive[0]:
        system, opening = (eye_array(len(live)) - leads[live][:, live]).T, np.eye(1, len(live))[0]
        if leads.nnz <= MOST_FACTORED:
            found[live] = splu(system.tocsc()).solve(opening)
        else:  # the factors would not fit into memory
            found[live] = gcrotmk(system, opening, rtol=1e-13, maxiter=MOST_ROUNDS, m=10, k=3)[0]
        ends = found[live] @ leads[live]
        if not abs(ends[-2:].sum() + ends[~alive].sum() - 1) < 1e-9 or found[live].sum() > 1e7:
            raise ValueError(
                _("These strategies hardly ever finish a game, so rounding would spoil the answer.")
            )
    return found


def matrix_of(chain: Chain | SpotChain) -> tuple[Any, Any]:
    """The chances by source and target, with the goals last, and which spots begin a turn or are a goal."""
    from scipy.sparse import csr_array

    if isinstance(chain, SpotChain):
        size = len(chain.spots) + 2
        matrix = csr_array((chain.chance, (chain.source, chain.target % size)), shape=(size, size))
        return matrix, np.append(chain.spots[:, BEGINS] == 1, (True, True))
    index = {spot: number for number, spot in enumerate([*chain, *GOALS])}
    counts = [0, *map(len, chain.values()), 0, 0]
    chances = np.fromiter((chance for leads in chain.values() for chance in leads.values()), float)
    targets = np.fromiter((index[spot] for leads in chain.values() for spot in leads), np.int32)
    matrix = csr_array((chances, targets, np.cumsum(counts, dtype=np.int32)), shape=(len(index),) * 2)
    return matrix, np.array([steps == BEGINNING for _key, steps in index])


@long_job()
def turn_by_turn(chain: Chain | SpotChain) -> Any:
    """The chances of a whole turn by source and target: the spots that begin a turn, and then the goals."""
    leads, begins = matrix_of(chain)
    within, ending = leads[~begins][:, ~begins], leads[~begins][:, begins]
    going, turns = leads[begins][:, ~begins], leads[begins][:, begins]
    for _roll in range(MOST_ROLLS):
        if not going.nnz or going.sum(axis=1).max() <= 1e-17:
            return turns
        give_way()
        going, turns = going @ within, turns + going @ ending
    raise TooSlow


@long_job()
def wins_by_turn(turns: Any, ending: Ending) -> Any:
    """By turn and player, the chance to win in exactly that turn. `turns` is from `turn_by_turn`."""
    standing, wins, left = np.eye(1, turns.shape[0])[0], list[Any](), sum(ending.wins)
    onward, stalls = turns.T.tocsr(), math.isinf(ending.turns)
    while len(wins) < MAX_TURNS and (left if stalls else standing.sum()) > TAIL:
        give_way()
        standing = onward @ standing
        wins.append(standing[-2:].copy())
        left -= standing[-2:].sum()
        standing[-2:] = 0
    return np.array(wins).reshape(-1, 2)
