"""What a legal action would do to the acting piece.

Like the rules, these functions run as they are in a clicked game and compiled in a simulation.
"""

from typing import Any

from rolling_huckepack.huckepack import packed, rules
from rolling_huckepack.huckepack.rules import NOBODY, Course, Position

KIND, ROW, GAIN, LEAD, RIDES, RIDERS, WINS, LOSES = range(8)
SAFE, CHANCE, FORWARD, AT_RISK, STEPS, TURN, HIT, HIT_FORWARD, FACTS = range(8, 17)


def foresee(
    course: Course, now: Position, after: Position, hits: list[int], action: int, facts: Any, option: int
) -> None:
    """Fill in one option's facts. `after` is a spare position, and chances are counted in 36ths."""
    kind, piece, player = packed.kind_of(action), now.piece, course.owner[now.piece]
    packed.copy_position(course, now, after)
    if kind != packed.ROLL and kind != packed.REROLL:
        packed.carry_out(course, after, action, 0, 0)
        after.piece = piece  # also if its turn is over
    here, is_won = after.place[piece], after.winner != NOBODY
    facts[KIND, option] = kind
    facts[ROW, option] = course.row[here]
    facts[GAIN, option] = course.row[here] - course.row[now.place[piece]]
    facts[LEAD, option] = course.row[here] - best_rivals_row(course, after)
    facts[RIDES, option], facts[RIDERS, option] = rides_on_a_rival(course, after), riders(after)
    facts[WINS, option] = is_won and course.owner[after.winner] == player
    facts[LOSES, option] = is_won and course.owner[after.winner] != player
    facts[SAFE, option] = after.safe
    facts[CHANCE, option] = hits[rules.numbers_around(course, after, here)]
    facts[FORWARD, option] = hits[rules.numbers_ahead(course, after, here)]
    facts[AT_RISK, option] = 0 if is_won else rules.rows_at_risk(course, after)
    facts[STEPS, option], facts[TURN, option] = now.steps + (kind == packed.MOVE), now.turn
    start = now.place[piece]
    facts[HIT, option] = new_dice_reach(course, now, hits, action, rules.numbers_around(course, now, start))
    ahead = rules.numbers_ahead(course, now, start)
    facts[HIT_FORWARD, option] = new_dice_reach(course, now, hits, action, ahead)


def best_rivals_row(course: Course, now: Position) -> int:
    best = 0
    for piece in range(1, course.pieces + 1):
        if course.owner[piece] != course.owner[now.piece]:
            best = max(best, course.row[now.place[piece]])
    return best


def rides_on_a_rival(course: Course, now: Position) -> bool:
    below = now.under[now.piece]
    while below != NOBODY and course.owner[below] == course.owner[now.piece]:
        below = now.under[below]
    return below != NOBODY


def riders(now: Position) -> int:
    count, above = 0, now.top[now.place[now.piece]]
    while above != NOBODY and above != now.piece:
        count, above = count + 1, now.under[above]
    return count


def new_dice_reach(course: Course, now: Position, hits: list[int], action: int, numbers: int) -> int:
    """In 36ths, the chance that the dice which an action brings reach one of the numbers."""
    kind, count = packed.kind_of(action), 0
    kept, changed = (now.b, now.a) if packed.detail_of(action) == 0 else (now.a, now.b)
    if kind == packed.ROLL:
        count = hits[numbers]
    elif kind == packed.PLUS_ONE:
        count = 36 * (rules.reached_numbers(course, kept, rules.raised(changed)) & numbers != 0)
    elif kind == packed.REROLL:
        for face in range(1, 7):
            count += 6 * (rules.reached_numbers(course, kept, face) & numbers != 0)
    return count
