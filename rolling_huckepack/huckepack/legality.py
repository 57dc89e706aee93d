"""The legal actions of a position, and why another is not among them. `rules.py` decides; this words it."""

from functools import cache, lru_cache, partial
from itertools import permutations

from rolling_huckepack import odds
from rolling_huckepack.core.language import _
from rolling_huckepack.huckepack import packed, rules as rulebook
from rolling_huckepack.huckepack.actions import STOP, Action
from rolling_huckepack.huckepack.board import Board
from rolling_huckepack.huckepack.state import tower_on
from rolling_huckepack.huckepack.track import ABILITY_BITS

Legal = tuple[tuple[Action, ...], tuple[int, ...]]  # in words, and packed
MOST_KNOWN = 2000


class LegalActions:
    """Lists the legal actions on one board. The same few lists come up again and again, so they are kept."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._action = cache(partial(packed.to_simple_action, board))
        self._worded = lru_cache(MOST_KNOWN)(lambda numbers: (tuple(map(self._action, numbers)), numbers))
        self._before_a_roll: dict[bool, Legal] = {}  # by whether one may stop, which is all that counts then

    def at(self, track: rulebook.Track, now: rulebook.Position) -> Legal:
        may_roll = rulebook.may_roll(now)
        if may_roll and now.may_stop in self._before_a_roll:
            return self._before_a_roll[now.may_stop]
        found: dict[int, int] = {}
        packed.list_legal(track, now, found, True)
        numbers = tuple(found.values())
        legal = self._with_reorders(now, numbers) if now.a and now.a == now.b else self._worded(numbers)
        if may_roll:
            self._before_a_roll[now.may_stop] = legal
        return legal

    def _with_reorders(self, now: rulebook.Position, numbers: tuple[int, ...]) -> Legal:
        """The actions after a double. They are not kept, since a reorder's words depend on the position."""
        actions: list[Action] = []
        while len(actions) < len(numbers):
            if packed.kind_of(number := numbers[len(actions)]) == packed.ANY_ORDER:
                field = packed.tower_of(number)
                actions += _other_orders(self._board._names[field], tower_on(now, field))
            else:
                actions.append(self._action(number))
        return tuple(actions), numbers

    def __reduce__(self) -> tuple[object, ...]:
        return legal_on, (self._board,)


@lru_cache(maxsize=32)
def legal_on(board: Board) -> LegalActions:
    return LegalActions(board)


@lru_cache(maxsize=256)
def _other_orders(field: str, tower: tuple[int, ...]) -> list[Action]:
    return [Action("reorder", field, None, order) for order in permutations(tower)][1:]


def why_not(board: Board, track: rulebook.Track, now: rulebook.Position, action: Action) -> str:
    """The reason why an action is illegal, for the player."""
    if now.winner != rulebook.NOBODY:
        return _("The game is over.")
    if rulebook.may_roll(now):
        return _("The first roll of a turn is compulsory.") if action == STOP else _("Roll the dice first.")
    if action.kind == "move":
        return _why_no_step(board, track, now, str(action.field))
    if action.kind == "reorder":
        return _why_no_reorder(board, track, now, action)
    if action.kind in ABILITY_BITS:
        if now.used & ABILITY_BITS[action.kind]:
            return _("This ability has already been used in this turn.")
        return _("You do not have this ability yet. Step on its field to get it.")
    if rulebook.may_step(track, now):
        return _("The roll reaches a field, so the piece must step.")
    return _("The dice have been rolled. Decide what to do with them first.")


def _why_no_step(board: Board, track: rulebook.Track, now: rulebook.Position, field: str) -> str:
    here = board._names[now.place[now.piece]]
    if field not in board._index:
        return _("This board has no field {field}.", field=field)
    if field == here:
        return _("The piece already stands there.")
    if board.row_of(field) < board.row_of(here):
        return _("A piece never steps back, only forward or sideways.")
    if field not in board._neighbours[here]:
        return _("{field} is no neighbour. A piece takes one step per roll.", field=field)
    number = rulebook.shown_number(track, now, board._index[field])
    reached = [n for n in odds.NUMBERS if rulebook.reached_numbers(track, now.a, now.b) >> n - 1 & 1]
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


def _why_no_reorder(board: Board, track: rulebook.Track, now: rulebook.Position, action: Action) -> str:
    if not track.doubles:
        return _("In this game, doubles do not reorder towers.")
    if now.a != now.b:
        return _("Only a double lets you reorder a tower.")
    tower = tower_on(now, board._index.get(str(action.field), rulebook.START))
    if len(tower) < 2:
        return _("There is no tower on {field}.", field=action.field)
    if action.order == tower:
        return _("The tower is in this order already.")
    return _("Name each piece of the tower once, bottom first: {pieces}.", pieces=", ".join(map(str, tower)))
