"""Positions as rows of whole numbers, so that NumPy can work on thousands at once.

A *spot* is a position in which dice are about to be thrown or used. These functions ask the rules what
follows from it. Either of the `engines` runs them.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from rolling_huckepack.huckepack import packed, rules
from rolling_huckepack.huckepack.rules import NOBODY, Course, Position
from rolling_huckepack.huckepack.solver import graph

Spots = NDArray[np.int16]

# The first three have six columns each, by piece or by player. A die that is about to be thrown is 0.
PLACE, UNDER, HELD = 0, 6, 12
PIECE, RESTART, USED, SAFE, WINNER, A, B = range(18, 25)
BEGINS = 25  # whether a turn has just ended
GROUP = 26  # the question that the spot belongs to. What follows from it has the same. Read as steps
WIDTH = 28  # a whole number of machine words

DOUBLE, MISS = 1 << 12, 1 << 13  # beside the bits of the numbers


class Ways(NamedTuple):
    """The ways to use up a roll, spot after spot: its steps, its reorders, and last its miss."""

    counts: Any  # by spot
    numbers: Any  # by way: the number that it needs, or DOUBLE; or MISS and the numbers that forbid it
    # By way, flat: the spot for rolling on, and then for stopping. For a miss: as it stands, and unsafe.
    rows: Any


def write(course: Course, now: Position, group: int, rows: Any, row: int) -> None:
    """Into flat rows of zeros."""
    at = WIDTH * row
    for index in range(course.pieces):
        rows[at + PLACE + index], rows[at + UNDER + index] = now.place[index + 1], now.under[index + 1]
        player = course.owner[index + 1]
        rows[at + HELD + player] = now.abilities[player]
    rows[at + PIECE], rows[at + RESTART], rows[at + USED] = now.piece, now.restart, now.used
    rows[at + SAFE], rows[at + WINNER], rows[at + A], rows[at + B] = now.safe, now.winner, now.a, now.b
    rows[at + BEGINS], rows[at + GROUP] = now.turn > 1, group


def read(course: Course, now: Position, rows: Any, row: int) -> None:
    at = WIDTH * row
    for piece in range(1, course.pieces + 1):
        now.top[now.place[piece]] = NOBODY
    for index in range(course.pieces):
        now.place[index + 1], now.under[index + 1] = rows[at + PLACE + index], rows[at + UNDER + index]
        player = course.owner[index + 1]
        now.abilities[player] = rows[at + HELD + player]
    packed.find_tops(course, now)
    now.piece, now.restart, now.used = rows[at + PIECE], rows[at + RESTART], rows[at + USED]
    now.safe, now.winner, now.a, now.b = rows[at + SAFE] == 1, rows[at + WINNER], rows[at + A], rows[at + B]
    now.turn, now.steps = 1, rows[at + GROUP]
    now.may_stop = now.a == 0 and rows[at + BEGINS] == 0


def write_all(course: Course, positions: Any, some: Any, rows: Any) -> None:
    """Write `some` of a simulation's positions, as questions."""
    for row in range(len(some)):
        write(course, positions[some[row]], 0, rows, row)
        rows[WIDTH * row + BEGINS] = 0


def best_actions(
    course: Course, now: Position, room: Any, spots: Any, blocks: Any, choices: Any, best: Any
) -> None:
    """What a solved graph does in each spot."""
    for index in range(len(best)):
        read(course, now, spots, index)
        best[index] = graph.best_action(course, now, room, blocks, choices)


def write_after(
    course: Course, now: Position, after: Position, action: int, group: int, rows: Any, pair: int
) -> None:
    """Write two rows: the spot after an action, and the one after stopping there, if that is allowed."""
    packed.copy_position(course, now, after)
    after.may_stop = False
    if packed.kind_of(action) == packed.REROLL:
        rules.use_ability(after, rules.REROLL_MARK)
        after.a, after.b = (0, now.b) if packed.detail_of(action) == 0 else (now.a + 0, 0)
    elif action != packed.ROLL:
        packed.carry_out(course, after, action, 0, 0)
    write(course, after, group, rows, 2 * pair)
    if after.may_stop:
        rules.stop(course, after)
    write(course, after, group, rows, 2 * pair + 1)


def follow_actions(
    course: Course, now: Position, after: Position, spots: Any, actions: Any, rows: Any
) -> None:
    """`write_after` for each spot and its action."""
    for index in range(len(actions)):
        read(course, now, spots, index)
        write_after(course, now, after, actions[index], spots[WIDTH * index + GROUP], rows, index)


def find_ways(
    course: Course, now: Position, after: Position, actions: Any, spots: Any, every_order: bool, ways: Ways
) -> int:
    """Fill in the ways of one spot after another, while there is room. Returns how many spots that was."""
    way = 0
    for spot in range(len(ways.counts)):
        read(course, now, spots, spot)
        here, group, count = now.place[now.piece], spots[WIDTH * spot + GROUP], 0
        for index in range(course.first_neighbour[here], course.first_neighbour[here + 1]):
            actions[count] = packed.pack(packed.MOVE, course.neighbour[index])
            count += 1
        steps, now.a, now.b = count, 1, 1
        if rules.may_reorder(course, now):
            count = packed.add_reorders(course, now, actions, count, every_order)
        if way + count >= len(ways.numbers):
            return spot
        for index in range(count):
            is_step = index < steps
            ways.numbers[way] = (
                rules.shown_bit(course, now, packed.detail_of(actions[index])) if is_step else DOUBLE
            )
            write_after(course, now, after, actions[index], group, ways.rows, way)
            way += 1
        ways.numbers[way] = MISS | rules.numbers_around(course, now, here)
        for unsafe in range(2):
            packed.copy_position(course, now, after)
            after.safe = now.safe and unsafe == 0
            rules.miss(course, after)
            write(course, after, group, ways.rows, 2 * way + unsafe)
        way += 1
        ways.counts[spot] = count + 1
    return len(ways.counts)
