"""Actions packed into whole numbers: which are legal, and carrying one out.

Like the rules, these functions run as they are in a clicked game and compiled in a simulation. An action is
a kind, and above it a detail: a field, a die, a piece, or a tower with its new order.
"""

from typing import Any

from rolling_huckepack.huckepack import rules
from rolling_huckepack.huckepack.actions import Action
from rolling_huckepack.huckepack.board import Board
from rolling_huckepack.huckepack.board_text import MAX_LANES
from rolling_huckepack.huckepack.rules import Course, Position

KINDS = ("roll", "stop", "give_up", "move", "reroll", "plus_one", "reorder", "reorder")
ROLL, STOP, GIVE_UP, MOVE, REROLL, PLUS_ONE, TO_THE_TOP, ANY_ORDER = range(8)
FIELDS = 4096  # more than a board has
MOST_CHOICES = MAX_LANES + 10  # steps from the start, abilities, pieces for the top and giving up
MOST_LEGAL = MOST_CHOICES + 720  # with every order of six pieces


def pack(kind: int, detail: int) -> int:
    return kind | detail << 3


def pack_order(field: int, number: int) -> int:
    """The orders of a tower are numbered as `permutations` has them."""
    return pack(ANY_ORDER, field + FIELDS * number)


def kind_of(action: int) -> int:
    return action & 7


def detail_of(action: int) -> int:
    return action >> 3


def tower_of(action: int) -> int:
    return detail_of(action) % FIELDS


def order_of(action: int) -> int:
    return detail_of(action) // FIELDS


def list_legal(course: Course, now: Position, actions: Any, every_order: bool) -> int:
    """Write the legal actions into MOST_LEGAL places, in their public order. Returns how many there are.

    Without `every_order`, a reorder only takes one piece to the top. With two pieces there is no other.
    """
    if rules.may_roll(now):
        actions[0] = ROLL
        if not now.may_stop:
            return 1
        actions[1] = STOP
        return 2
    count, here, reached = 0, now.place[now.piece], rules.reached_numbers(course, now.a, now.b)
    for index in range(course.first_neighbour[here], course.first_neighbour[here + 1]):
        if reached & rules.shown_bit(course, now, course.neighbour[index]) != 0:
            actions[count] = pack(MOVE, course.neighbour[index])
            count += 1
    has_step = count > 0
    if rules.may_use(course, now, rules.REROLL_MARK | rules.PLUS_ONE_MARK):
        for kind, ability in ((REROLL, rules.REROLL_MARK), (PLUS_ONE, rules.PLUS_ONE_MARK)):
            if rules.may_use(course, now, ability):
                actions[count], actions[count + 1] = pack(kind, 0), pack(kind, 1)
                count += 2
    if rules.may_reorder(course, now):
        count = add_reorders(course, now, actions, count, every_order)
    if not has_step and rules.may_give_up(course, now):
        actions[count] = GIVE_UP
        count += 1
    return count


def list_choices(course: Course, now: Position, actions: Any) -> int:
    """What computers choose from, in MOST_CHOICES places. Giving up comes first, so that it wins a tie."""
    count = list_legal(course, now, actions, False)
    if actions[count - 1] == GIVE_UP:
        for place in range(count - 1, 0, -1):
            actions[place] = actions[place - 1]
        actions[0] = GIVE_UP
    return count


def add_reorders(course: Course, now: Position, actions: Any, count: int, every_order: bool) -> int:
    if not every_order:
        for piece in range(1, course.pieces + 1):
            if is_covered(now, piece):
                actions[count] = pack(TO_THE_TOP, piece)
                count += 1
        return count
    field = next_occupied(course, now, rules.START)
    while field < FIELDS:
        for number in range(1, factorial(rules.height(now, field))):
            actions[count] = pack_order(field, number)
            count += 1
        field = next_occupied(course, now, field)
    return count


def carry_out(course: Course, now: Position, action: int, a: int, b: int) -> int:
    """Play a legal action. A roll takes the faces `a` and `b`, and a reroll takes `a`."""
    if action == ROLL:
        return rules.roll(course, now, a, b)
    kind = kind_of(action)
    if kind == MOVE:
        return rules.step(course, now, detail_of(action))
    if kind == STOP:
        return rules.stop(course, now)
    if kind == REROLL:
        return rules.reroll(course, now, detail_of(action), a)
    if kind == PLUS_ONE:
        return rules.plus_one(course, now, detail_of(action))
    if kind == GIVE_UP:
        return rules.miss(course, now)
    return rules.reorder(now, take_in_order(now, action), now.hand)


def take_in_order(now: Position, action: int) -> int:
    """Put the order that a reorder asks for into the hand, bottom first. Returns its field."""
    field = int(now.place[detail_of(action)]) if kind_of(action) == TO_THE_TOP else tower_of(action)
    pieces, piece = rules.height(now, field), now.top[field]
    for level in range(pieces):
        now.hand[pieces - 1 - level] = piece
        piece = now.under[piece]
    if kind_of(action) == TO_THE_TOP:
        for level in range(pieces - 1):
            if now.hand[level] == detail_of(action):
                now.hand[level], now.hand[level + 1] = now.hand[level + 1], now.hand[level]
        return field
    number = order_of(action)
    for level in range(pieces):
        orders = factorial(pieces - 1 - level)
        for place in range(level + number // orders, level, -1):
            now.hand[place], now.hand[place - 1] = now.hand[place - 1], now.hand[place]
        number %= orders
    return field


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


def is_covered(now: Position, piece: int) -> bool:
    return now.place[piece] != rules.START and now.top[now.place[piece]] != piece


def find_tops(course: Course, now: Position) -> None:
    """Set `top` on the occupied fields from `place` and `under`."""
    carrying = 0
    for piece in range(1, course.pieces + 1):
        carrying |= 1 << now.under[piece]
    for piece in range(1, course.pieces + 1):
        if now.place[piece] != rules.START and carrying >> piece & 1 == 0:
            now.top[now.place[piece]] = piece


def copy_position(course: Course, source: Position, target: Position) -> None:
    """Touches only the occupied fields, so it costs the same on any board."""
    for piece in range(1, course.pieces + 1):
        target.top[target.place[piece]] = rules.NOBODY
    for piece in range(1, course.pieces + 1):
        field, player = source.place[piece], course.owner[piece]
        target.place[piece], target.under[piece] = field, source.under[piece]
        target.top[field] = source.top[field]
        target.abilities[player] = source.abilities[player]
    target.piece, target.turn, target.restart = source.piece, source.turn, source.restart
    target.a, target.b, target.safe, target.may_stop = source.a, source.b, source.safe, source.may_stop
    target.used, target.steps, target.winner = source.used, source.steps, source.winner


def to_action(board: Board, now: Position, action: int) -> Action:
    kind, detail = kind_of(action), detail_of(action)
    if kind >= TO_THE_TOP:
        field = take_in_order(now, action)
        return Action("reorder", board._names[field], order=tuple(now.hand[: rules.height(now, field)]))
    if kind == MOVE:
        return Action("move", board._names[detail])
    return Action(KINDS[kind], die=detail if kind in (REROLL, PLUS_ONE) else None)


def from_action(board: Board, action: Action) -> int:
    """Of a reorder, only who ends up on top is kept."""
    if action.order:
        return pack(TO_THE_TOP, action.order[-1])
    return pack(KINDS.index(action.kind), board._index[action.field] if action.field else action.die or 0)
