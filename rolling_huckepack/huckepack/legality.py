"""The legal actions of a position, and why another is not among them. `rules.py` decides; this words it."""

from collections.abc import Iterable
from functools import lru_cache

from rolling_huckepack import odds
from rolling_huckepack.core.language import _
from rolling_huckepack.huckepack import codes, options
from rolling_huckepack.huckepack import rules as rulebook
from rolling_huckepack.huckepack.actions import STOP, Action
from rolling_huckepack.huckepack.board import Board
from rolling_huckepack.huckepack.course import ABILITY_BITS
from rolling_huckepack.huckepack.state import tower_on


def legal_actions(board: Board, course: rulebook.Course, now: rulebook.Position) -> list[Action]:
    found: dict[int, int] = {}
    options.list_options(course, now, found)
    return worded(board, now, found.values(), {})


def worded(
    board: Board, now: rulebook.Position, found: Iterable[int], known: dict[int, Action]
) -> list[Action]:
    """The actions with these codes. `known` remembers those that are the same in every position."""
    actions = []
    for code in found:
        if code in known:
            action = known[code]
        elif codes.kind_of(code) == options.ANY_ORDER:
            field = options.take_in_order(now, code)
            action = Action(
                "reorder", board._names[field], order=tuple(now.hand[: rulebook.height(now, field)])
            )
        else:
            action = known[code] = codes.as_action(board, now, code)
        actions.append(action)
    return actions


@lru_cache(maxsize=32)
def known_actions(board: Board) -> dict[int, Action]:
    """For `worded`, shared between the games on a board."""
    return {}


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
