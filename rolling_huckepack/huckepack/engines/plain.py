"""The loops as they are written, on the dataclasses. No call keeps the turn for long."""

import pickle
from typing import Any

import numpy as np

from rolling_huckepack.core.queueing import give_way
from rolling_huckepack.huckepack import rules
from rolling_huckepack.huckepack.course import opening_position
from rolling_huckepack.huckepack.simulation import pausing, playouts
from rolling_huckepack.huckepack.solver import graph, spots
from rolling_huckepack.huckepack.strategies import lookahead

EDGES_AT_A_TIME = graph.MOST_EDGES + 1000
BLOCKS_AT_A_TIME = 100


def record(instance: Any) -> Any:
    return [instance]


def records(instance: Any, count: int) -> Any:
    packed = pickle.dumps(instance)  # much quicker than deepcopy
    return [pickle.loads(packed) for _copy in range(count)]


def desk(opening: rules.Position, tally: playouts.Tally | None = None) -> playouts.Desk:
    return playouts.Desk(
        [opening], records(opening, 1), records(opening, 1), [lookahead.Notes()], [tally or playouts.Tally()]
    )


def blank_positions(course: rules.Course) -> tuple[Any, Any]:
    return opening_position(course), opening_position(course)


def logged(desk: playouts.Desk) -> int:
    return int(desk.tally[0].logged)


def explore(
    course: Any, now: Any, after: Any, actions: Any, blocks: graph.Blocks, edges: graph.Edges, block: int
) -> int:
    some = edges._replace(target=edges.target[: int(edges.first[graph.NODES * block]) + EDGES_AT_A_TIME])
    return graph.explore(course, now, after, actions.data, _viewed(blocks), _viewed(some), block)


def sweep(blocks: graph.Blocks, edges: graph.Edges, order: Any, *others: Any) -> float:
    change, before, after = 0.0, (_viewed(blocks), _viewed(edges)), _viewed(others)
    for start in range(0, len(order), BLOCKS_AT_A_TIME):
        give_way()
        some = order[start : start + BLOCKS_AT_A_TIME].tolist()
        change = max(change, graph.sweep(*before, some, *after))
    return change


def find_ways(*arguments: Any) -> int:
    return spots.find_ways(*_viewed(arguments))


def follow_actions(*arguments: Any) -> None:
    spots.follow_actions(*_viewed(arguments))


def best_actions(*arguments: Any) -> None:
    spots.best_actions(*_viewed(arguments))


def write_all(*arguments: Any) -> None:
    spots.write_all(*_viewed(arguments))


def answer_all(*arguments: Any) -> None:
    pausing.answer_all(*_viewed(arguments))


def play_games(
    course: Any,
    guide: Any,
    seats: playouts.Seats,
    desk: playouts.Desk,
    seed: Any,
    first_game: int,
    max_turns: Any,
    *results: Any,
) -> None:
    limit = _GivingWay(max_turns)
    playouts.play_games(course, guide, _viewed(seats), desk, int(seed), first_game, limit, *_viewed(results))


def play_on(
    course: Any,
    guide: Any,
    seats: playouts.Seats,
    desk: playouts.Desk,
    seed: Any,
    first_game: int,
    max_turns: Any,
    *others: Any,
) -> int:
    limit = _GivingWay(max_turns)
    return pausing.play_on(
        course, guide, _viewed(seats), desk, int(seed), first_game, limit, *_viewed(others)
    )


class _GivingWay:
    """The limit on turns is read before each turn, so even an endless game gives way."""

    def __init__(self, max_turns: Any) -> None:
        self._max_turns = max_turns.data

    def __getitem__(self, index: int) -> Any:
        give_way()
        return self._max_turns[index]


def _viewed(value: Any) -> Any:
    """Arrays as views of their memory. Those give Python's numbers, which are quicker and never overflow."""
    if isinstance(value, tuple):
        return getattr(value, "_make", tuple)(map(_viewed, value))
    return value.data if isinstance(value, np.ndarray) else value
