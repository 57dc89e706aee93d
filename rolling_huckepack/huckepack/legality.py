"""The legal actions of a position, and why another is not among them. `rules.py` decides; this words it."""

from itertools import permutations

from rolling_huckepack import odds
from rolling_huckepack.core.language import _
from rolling_huckepack.huckepack import rules as rulebook
from rolling_huckepack.huckepack.actions import GIVE_UP, ROLL, STOP, Action
from rolling_huckepack.huckepack.board import Board
from rolling_huckepack.huckepack.course import ABILITY_BITS
from rolling_huckepack.huckepack.state import tower_on


def legal_actions(board: Board, course: rulebook.Course, now: rulebook.Position) -> list[Action]:
    if rulebook.may_roll(now):
        return [ROLL, STOP] if now.may_stop else [ROLL]
    actions = [
        Action("move", field)
        for field in board._neighbours[board._names[now.place[now.piece]]]
        if rulebook.reaches(course, now, board._index[field])
    ]
    for ability, bit in ABILITY_BITS.items():
        if rulebook.may_use(course, now, bit):
            actions += [Action(ability, die=0), Action(ability, die=1)]
    if rulebook.may_reorder(course, now):
        for field in sorted(set(now.place)):
            tower = tower_on(now, field)
            orders = (order for order in permutations(tower) if order != tower)
            actions += [Action("reorder", board._names[field], order=order) for order in orders]
    if rulebook.may_give_up(course, now):
        actions.append(GIVE_UP)
    return actions


def why_not(board: Board, course: rulebook.Course, now: rulebook.Position, action: Action) -> str:
    """Why an action that is not legal is not."""
    if now.winner != rulebook.NOBODY:
        return _("The game is over.")
    if rulebook.may_roll(now):
        return _("The first roll of a turn is compulsory.") if action == STOP else _("Roll the dice first.")
    if action.kind == "move":
        return _why_no_step(board, course, now, str(action.field))
    if action.kind == "reorder":
        return _why_no_reorder(board, course, now, action)
    if action.kind in ABILITY_BITS:
        if now.used & ABILITY_BITS[action.kind]:
            return _("This ability has already been used in this turn.")
        return _("You do not have this ability yet. Step on its field to get it.")
    if rulebook.may_step(course, now):
        return _("The roll reaches a field, so the piece must step.")
    return _("The dice have been rolled. Decide what to do with them first.")


def _why_no_step(board: Board, course: rulebook.Course, now: rulebook.Position, field: str) -> str:
    here = board._names[now.place[now.piece]]
    if field not in board._index:
        return _("This board has no field {field}.", field=field)
    if field == here:
        return _("The piece already stands there.")
    if board._row(field) < board._row(here):
        return _("A piece never steps back, only forward or sideways.")
    if field not in board._neighbours[here]:
        return _("{field} is no neighbour. A piece takes one step per roll.", field=field)
    number = rulebook.shown_number(course, now, board._index[field])
    reached = [n for n in odds.NUMBERS if rulebook.reached_numbers(course, now.a, now.b) >> n - 1 & 1]
    reason = _(
        "{a} and {b} reach {numbers}, but not {number}.",
        a=now.a,
        b=now.b,
        numbers=", ".join(map(str, reached)) or _("nothing"),
        number=number,
    )
    if now.top[board._index[field]] != rulebook.NOBODY:
        reason += " " + _("On an occupied field, the number of the top piece counts.")
    return reason


def _why_no_reorder(board: Board, course: rulebook.Course, now: rulebook.Position, action: Action) -> str:
    if not course.doubles:
        return _("In this game, doubles do not reorder towers.")
    if now.a != now.b:
        return _("Only a double lets you reorder a tower.")
    tower = tower_on(now, board._index.get(str(action.field), rulebook.START))
    if len(tower) < 2:
        return _("There is no tower on {field}.", field=action.field)
    if action.order == tower:
        return _("The tower is in this order already.")
    return _("Name each piece of the tower once, bottom first: {pieces}.", pieces=", ".join(map(str, tower)))
