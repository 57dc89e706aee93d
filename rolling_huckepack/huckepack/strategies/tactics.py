"""What to do with the dice, by rules of thumb. Every stop rule plays this way.

Like the rules, these functions run as they are in a clicked game and compiled in a simulation.
"""

from rolling_huckepack.huckepack import packed, rules
from rolling_huckepack.huckepack.rules import NOBODY, START, Course, Position
from rolling_huckepack.huckepack.strategies.guide import FIELD_BITS, Guide

NO_DIE = -1
UNWELCOME, UNREACHED = 1 << 60, 1 << 61  # added to a field's rank
DARING = 2.5  # rolls that a fall may cost on average. Found by trying on generated boards


def use_dice(course: Course, now: Position, guide: Guide) -> int:
    """Go forward if the dice allow it or plus one makes them. Otherwise avoid a fall."""
    here, field = now.place[now.piece], best_step(course, now, guide)
    if rules.reached_numbers(course, now.a, now.b) & welcome_numbers(course, now) != 0:
        return packed.pack(packed.MOVE, field)
    falls_back = field == START and rules.rows_at_risk(course, now) > 0
    if rules.may_use(course, now, rules.PLUS_ONE_MARK):
        die = die_to_raise(course, now, welcome_numbers(course, now))
        if die == NO_DIE and falls_back:
            die = die_to_raise(course, now, rules.numbers_around(course, now, here))
        if die != NO_DIE:
            return packed.pack(packed.PLUS_ONE, die)
    if rules.may_reorder(course, now) and (falls_back or carries_a_rival(course, now)):
        return packed.pack(packed.TO_THE_TOP, piece_for_the_top(course, now))
    if field != START:
        return packed.pack(packed.MOVE, field)
    if rules.may_use(course, now, rules.REROLL_MARK):
        die = die_to_reroll(course, now)
        if die != NO_DIE:
            return packed.pack(packed.REROLL, die)
    return packed.GIVE_UP


def dares(course: Course, now: Position, guide: Guide) -> bool:
    """The medium computer's choice before a risky roll. Unlike a stop rule, it sees abilities and riders."""
    here, held = now.place[now.piece], now.abilities[course.owner[now.piece]]
    if carries_a_rival(course, now) and course.row[here] + 3 >= course.goal_row:
        return False
    miss = 1 - guide.hits[rules.numbers_around(course, now, here)] / 36
    if held != now.used:
        miss *= miss
    return miss * (guide.distance[4 * now.restart + held] - guide.distance[4 * here + held]) < DARING


def best_step(course: Course, now: Position, guide: Guide) -> int:
    """The reached neighbour that is nearest to the goal, or START if there is none."""
    here, best = now.place[now.piece], UNREACHED
    if here == START:
        for index in range(course.first_neighbour[START + 1]):
            best = min(best, rank(course, now, guide, course.neighbour[index]))
    else:
        shunned = UNWELCOME * hands_over_the_win(course, now)
        for side in range(2):
            best = min(best, rank(course, now, guide, course.ahead[2 * here + side]) + shunned)
            best = min(best, rank(course, now, guide, course.beside[2 * here + side]))
    return field_of(best)


def field_of(rank: int) -> int:
    return rank & (1 << FIELD_BITS) - 1


def rank(course: Course, now: Position, guide: Guide, field: int) -> int:
    held = now.abilities[course.owner[now.piece]]
    return guide.rank[4 * field + held] + UNREACHED * (not rules.reaches(course, now, field))


def carries_a_rival(course: Course, now: Position) -> bool:
    top = now.top[now.place[now.piece]]
    return top != NOBODY and course.owner[top] != course.owner[now.piece]


def hands_over_the_win(course: Course, now: Position) -> bool:
    """Whether a step forward would carry a rival into the goal."""
    return course.row[now.place[now.piece]] + 1 == course.goal_row and carries_a_rival(course, now)


def welcome_numbers(course: Course, now: Position) -> int:
    return 0 if hands_over_the_win(course, now) else rules.numbers_ahead(course, now, now.place[now.piece])


def die_to_raise(course: Course, now: Position, numbers: int) -> int:
    if rules.reached_numbers(course, rules.raised(now.a), now.b) & numbers != 0:
        return 0
    if rules.reached_numbers(course, now.a, rules.raised(now.b)) & numbers != 0:
        return 1
    return NO_DIE


def die_to_reroll(course: Course, now: Position) -> int:
    """After a miss: the die whose new face gains the most rows on average, if that beats giving up."""
    here = now.place[now.piece]
    welcome, around = welcome_numbers(course, now), rules.numbers_around(course, now, here)
    drop = course.row[here] - course.row[now.restart]
    best, most = NO_DIE, -6 * rules.rows_at_risk(course, now)
    for die in range(2):
        kept, gain = now.b if die == 0 else now.a, 0
        for face in range(1, 7):
            reached = rules.reached_numbers(course, kept, face)
            gain += (reached & welcome != 0) - drop * (reached & around == 0)
        if gain > most:
            best, most = die, gain
    return best


def piece_for_the_top(course: Course, now: Position) -> int:
    """One's own piece if it is covered; otherwise one that covers none of one's own."""
    player = course.owner[now.piece]
    best, most = NOBODY, -2
    for piece in range(1, course.pieces + 1):
        if packed.is_covered(now, piece):
            gain = (course.owner[piece] == player) - (course.owner[now.top[now.place[piece]]] == player)
            if gain > most:
                best, most = piece, gain
    return best
