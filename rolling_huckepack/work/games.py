"""Replays stored games, and finds the rolls and decisions that the student made in them."""

from collections.abc import Callable, Iterator, Mapping
from operator import itemgetter
from typing import Any, TypeVar

from rolling_huckepack import odds
from rolling_huckepack.core.game import BaseGame
from rolling_huckepack.core.match import BaseMatch
from rolling_huckepack.core.rows import Row
from rolling_huckepack.core.saves import Saved
from rolling_huckepack.huckepack.events import SCHEMAS, picked
from rolling_huckepack.huckepack.match import from_saved
from rolling_huckepack.huckepack.skimming import peoples_rows
from rolling_huckepack.work.records import Games, RealRolls, Record, Seat

T = TypeVar("T")
Dice = list[tuple[int, int]]

ROLL_COLUMNS = ("game", *SCHEMAS["rolls"])
CHOICE_COLUMNS = "field", "chance", "forward", "at_risk", "rolled"
_PAIRS = {roll: roll for roll in odds.ROLLS}  # so that a class's rolls share 36 objects


def replayed(saved: Saved) -> BaseGame | BaseMatch[Any]:
    """The game or the match in a save. Raises a BadSave if the rules do not allow it."""
    if _is_huckepack(saved):
        return from_saved(saved)
    from rolling_huckepack.rolling_dice import match  # most work does without that game

    return match.from_saved(saved)


def fitted(record: Games) -> Games:
    """Returns the record once all its games have been replayed, and raises a BadSave if one cannot be."""
    replayed(record.saved())
    for game in record.earlier:
        replayed(game)
    return record


# What people, and not computers, did: in games, at a table's seat or with real dice. Any other record has
# nothing. Each function raises a BadSave for a game that the rules do not allow.


def rolls_in(record: Record | None) -> list[Row]:
    """The rows of a Huckepack match's rolls. Real dice have only `a` and `b`."""
    match record:
        case Games() if any(map(_is_huckepack, record.every)):
            numbered = enumerate(record.every, start=1)
            return [(number, *row) for number, game in numbered for row in _rows(game, "rolls")]
        case Seat():
            return _seats_rows(record, "rolls", ROLL_COLUMNS)
    return real_rows(dice_in(record)) if isinstance(record, RealRolls) else []


def dice_in(record: Record | None) -> Dice:
    """The two faces of each roll."""
    match record:
        case Games():
            return [roll for dice in _of_each(record, _dice) for roll in dice]
        case Seat():
            return _seats_rows(record, "rolls", ("a", "b"))
        case RealRolls():
            return [roll for _name, rolls in record.by_group for roll in rolls]
    return []


def choices_in(record: Record | None) -> list[Row]:
    """The `CHOICE_COLUMNS` of the decisions to roll on or stop."""
    if isinstance(record, Games):
        return [row for rows in _of_each(record, _choices) for row in rows]
    return _seats_rows(record, "decisions", CHOICE_COLUMNS) if isinstance(record, Seat) else []


def throws_in(record: Record | None) -> int:
    """How many throws of Rolling Dice there are."""
    if isinstance(record, Seat):
        return len({str([row.get("game"), row.get("turn")]) for row in record.tables.get("landings", ())})
    return sum(_of_each(record, _throws)) if isinstance(record, Games) else 0


def real_rows(dice: Dice) -> list[Row]:
    """The rolls of real dice as rows of a match's rolls."""
    before, after = (None,) * ROLL_COLUMNS.index("a"), (None,) * ROLL_COLUMNS[::-1].index("b")
    return [(*before, *roll, *after) for roll in dice]


def _seats_rows(seat: Seat, name: str, columns: tuple[str, ...]) -> list[Row]:
    tables: Mapping[str, Any] = seat.tables
    return list(map(itemgetter(*columns), tables.get(name, ())))


def _of_each(record: Games, read: Callable[[Saved], T]) -> Iterator[T]:
    """Reads each game, and remembers the result: a click changes only the last game of a match."""
    for game in record.every:
        if (known := record.known.get((read, game["tag"]))) is None or known[0] is not game:
            known = record.known[read, game["tag"]] = game, read(game)
        yield known[1]


def _is_huckepack(saved: Saved) -> bool:
    return bool(saved["format"].startswith("huckepack"))


def _rows(game: Saved, name: str) -> list[Row]:
    if _is_huckepack(game):
        return peoples_rows(game, name)
    replayed(game)
    return []


def _dice(game: Saved) -> Dice:
    return [_PAIRS[roll] for roll in picked(_rows(game, "rolls"), "rolls", ("a", "b"))]


def _choices(game: Saved) -> list[Row]:
    return picked(_rows(game, "decisions"), "decisions", CHOICE_COLUMNS)


def _throws(saved: Saved) -> int:
    if _is_huckepack(saved):
        return 0
    game = replayed(saved)
    assert isinstance(game, BaseGame)
    return sum(bool(each.landings) and each.player not in game.computers for each in game.history)
