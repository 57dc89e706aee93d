"""Actions as whole numbers, for the code that numba compiles: a kind, and above it a field, die or piece."""

from rolling_huckepack.huckepack import rules
from rolling_huckepack.huckepack.actions import Action
from rolling_huckepack.huckepack.board import MAX_LANES, Board
from rolling_huckepack.huckepack.rules import Course, Position
from rolling_huckepack.huckepack.state import tower_on

KINDS = ("roll", "stop", "give_up", "move", "reroll", "plus_one", "reorder")
ROLL, STOP, GIVE_UP, MOVE, REROLL, PLUS_ONE, TO_THE_TOP = range(7)
MOST_ACTIONS = MAX_LANES + 10  # steps from the start, abilities, reorders and giving up


def code(kind: int, detail: int) -> int:
    return kind | detail << 3


def kind_of(action: int) -> int:
    return action & 7


def detail_of(action: int) -> int:
    return action >> 3


def list_legal(course: Course, now: Position, actions: list[int]) -> int:
    """Write the legal actions into a list of MOST_ACTIONS places. Returns how many there are."""
    if rules.may_roll(now):
        actions[0], actions[1] = ROLL, STOP
        return 2 if now.may_stop else 1
    count, here = 0, now.place[now.piece]
    for index in range(course.first_neighbour[here], course.first_neighbour[here + 1]):
        if rules.reaches(course, now, course.neighbour[index]):
            count = _add(actions, count, code(MOVE, course.neighbour[index]))
    if rules.may_give_up(course, now):
        count = _add(actions, count, GIVE_UP)
    for die in range(2):
        if rules.may_use(course, now, rules.REROLL):
            count = _add(actions, count, code(REROLL, die))
        if rules.may_use(course, now, rules.PLUS_ONE):
            count = _add(actions, count, code(PLUS_ONE, die))
    if rules.may_reorder(course, now):
        for piece in range(1, course.pieces + 1):
            if is_covered(now, piece):
                count = _add(actions, count, code(TO_THE_TOP, piece))
    return count


def _add(actions: list[int], count: int, action: int) -> int:
    actions[count] = action
    return count + 1


def carry_out(course: Course, now: Position, action: int, a: int, b: int) -> int:
    """Play a legal action. A roll takes the faces `a` and `b`, and a reroll takes `a`."""
    kind, detail = kind_of(action), detail_of(action)
    if kind == ROLL:
        return rules.roll(course, now, a, b)
    if kind == MOVE:
        return rules.step(course, now, detail)
    if kind == STOP:
        return rules.stop(course, now)
    if kind == REROLL:
        return rules.reroll(course, now, detail, a)
    if kind == PLUS_ONE:
        return rules.plus_one(course, now, detail)
    if kind == TO_THE_TOP:
        return put_uppermost(now, detail)
    return rules.miss(course, now)


def put_uppermost(now: Position, chosen: int) -> int:
    """The one kind of reorder that computer players use. With two pieces there is no other."""
    field = now.place[chosen]
    level = rules.height(now, field) - 1
    now.hand[level] = chosen
    piece = now.top[field]
    while piece != rules.NOBODY:
        if piece != chosen:
            level -= 1
            now.hand[level] = piece
        piece = now.under[piece]
    return rules.reorder(now, field, now.hand)


def is_covered(now: Position, piece: int) -> bool:
    return now.place[piece] != rules.START and now.top[now.place[piece]] != piece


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


def as_action(board: Board, now: Position, action: int) -> Action:
    kind, detail = kind_of(action), detail_of(action)
    if kind == TO_THE_TOP:
        others = (piece for piece in tower_on(now, now.place[detail]) if piece != detail)
        return Action("reorder", board._names[now.place[detail]], order=(*others, detail))
    if kind == MOVE:
        return Action("move", board._names[detail])
    return Action(KINDS[kind], die=detail if kind in (REROLL, PLUS_ONE) else None)


def as_code(board: Board, action: Action) -> int:
    """Of a reorder, only who ends up on top is kept."""
    if action.order:
        return code(TO_THE_TOP, action.order[-1])
    return code(KINDS.index(action.kind), board._index[action.field] if action.field else action.die or 0)
