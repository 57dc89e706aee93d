"""Every legal action, and what it would do to the acting piece.

Like the rules, these functions run as they are in a clicked game and compiled in a simulation.
"""

from typing import Any

from rolling_huckepack.huckepack import codes, rules
from rolling_huckepack.huckepack.rules import NOBODY, START, Course, Position

# Beside the kinds of `codes`: any order of a tower. Its detail is the field plus FIELDS × the order's number.
ANY_ORDER = 7
FIELDS = 4096
MOST_OPTIONS = codes.MOST_ACTIONS + 720

KIND, ROW, GAIN, LEAD, RIDES, RIDERS, WINS, LOSES = range(8)
SAFE, CHANCE, FORWARD, AT_RISK, STEPS, TURN, HIT, HIT_FORWARD, FACTS = range(8, 17)


def list_options(course: Course, now: Position, actions: Any) -> int:
    """Write the legal actions, in their public order, into MOST_OPTIONS places. Returns their count."""
    if rules.may_roll(now):
        actions[0] = codes.ROLL
        if not now.may_stop:
            return 1
        actions[1] = codes.STOP
        return 2
    count, here, reached = 0, now.place[now.piece], rules.reached_numbers(course, now.a, now.b)
    for index in range(course.first_neighbour[here], course.first_neighbour[here + 1]):
        if reached & rules.shown_bit(course, now, course.neighbour[index]) != 0:
            actions[count] = codes.code(codes.MOVE, course.neighbour[index])
            count += 1
    has_step = count > 0
    for kind, ability in ((codes.REROLL, rules.REROLL), (codes.PLUS_ONE, rules.PLUS_ONE)):
        if rules.may_use(course, now, ability):
            actions[count], actions[count + 1] = codes.code(kind, 0), codes.code(kind, 1)
            count += 2
    field = next_occupied(course, now, START) if rules.may_reorder(course, now) else FIELDS
    while field < FIELDS:
        for number in range(1, factorial(rules.height(now, field))):
            actions[count] = codes.code(ANY_ORDER, field + FIELDS * number)
            count += 1
        field = next_occupied(course, now, field)
    if not has_step and rules.may_give_up(course, now):
        actions[count] = codes.GIVE_UP
        count += 1
    return count


def next_occupied(course: Course, now: Position, after: int) -> int:
    field = FIELDS
    for piece in range(1, course.pieces + 1):
        if after < now.place[piece] < field:
            field = now.place[piece]
    return field


def factorial(count: int) -> int:
    product = 1
    for factor in range(2, count + 1):
        product *= factor
    return product


def take_in_order(now: Position, action: int) -> int:
    """Put the order that a reorder asks for into the hand, numbered as `permutations` has them.

    Returns its field.
    """
    field, number = codes.detail_of(action) % FIELDS, codes.detail_of(action) // FIELDS
    pieces, piece = rules.height(now, field), now.top[field]
    for level in range(pieces):
        now.hand[pieces - 1 - level] = piece
        piece = now.under[piece]
    for level in range(pieces):
        orders = factorial(pieces - 1 - level)
        for place in range(level + number // orders, level, -1):
            now.hand[place], now.hand[place - 1] = now.hand[place - 1], now.hand[place]
        number %= orders
    return field


def carry_out(course: Course, now: Position, action: int, a: int, b: int) -> int:
    if codes.kind_of(action) == ANY_ORDER:
        return rules.reorder(now, take_in_order(now, action), now.hand)
    return codes.carry_out(course, now, action, a, b)


def foresee(
    course: Course, now: Position, after: Position, hits: list[int], action: int, facts: Any, option: int
) -> None:
    """Fill in one option's facts. `after` is a spare position, and chances are counted in 36ths."""
    kind, piece, player = codes.kind_of(action), now.piece, course.owner[now.piece]
    codes.copy_position(course, now, after)
    if kind != codes.ROLL and kind != codes.REROLL:
        carry_out(course, after, action, 0, 0)
        after.piece = piece  # also if its turn is over
    here, is_won = after.place[piece], after.winner != NOBODY
    facts[KIND, option] = min(kind, codes.TO_THE_TOP)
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
    facts[STEPS, option], facts[TURN, option] = now.steps + (kind == codes.MOVE), now.turn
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
    kind, count = codes.kind_of(action), 0
    kept, changed = (now.b, now.a) if codes.detail_of(action) == 0 else (now.a, now.b)
    if kind == codes.ROLL:
        count = hits[numbers]
    elif kind == codes.PLUS_ONE:
        count = 36 * (rules.reached_numbers(course, kept, rules.raised(changed)) & numbers != 0)
    elif kind == codes.REROLL:
        for face in range(1, 7):
            count += 6 * (rules.reached_numbers(course, kept, face) & numbers != 0)
    return count
