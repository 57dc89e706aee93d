"""What a record of games says: whether it can be replayed, and which of its rolls the student made."""

import json
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from rolling_huckepack import huckepack, rolling_dice
from rolling_huckepack.core.game import Seated
from rolling_huckepack.core.match import Series
from rolling_huckepack.core.saves import Saved
from rolling_huckepack.huckepack.events import SCHEMAS
from rolling_huckepack.work.records import Games, RealRolls, Record, Seat

ROLL_COLUMNS, DECISION_COLUMNS = (("game", *SCHEMAS[name]) for name in ("rolls", "decisions"))
_PLAYER, _A = ROLL_COLUMNS.index("player"), ROLL_COLUMNS.index("a")
Row = tuple[Any, ...]


class Play(NamedTuple):
    """What people, and not computers, did. The rows have the columns of a Huckepack match's tables.

    Real dice have only `a` and `b`. `throws` are those of Rolling Dice.
    """

    rolls: list[Row]
    decisions: list[Row]
    throws: int = 0

    @property
    def dice(self) -> list[tuple[int, int]]:
        return [row[_A : _A + 2] for row in self.rolls]


def replayed(saved: Saved) -> Seated | Series[Any]:
    """The game or the match in a save. Raises a BadSave if the rules do not allow it."""
    if saved["format"].startswith("huckepack"):
        return huckepack.match.from_saved(saved)
    return rolling_dice.match.from_saved(saved)


def fitted(record: Games) -> Games:
    """The record, once all its games have been replayed."""
    replayed(record.saved())
    for game in record.earlier:
        replayed(game)
    return record


def play_in(record: Record | None) -> Play:
    """The rolls and decisions in games, at a table's seat or of real dice. Any other record has none."""
    match record:
        case Games():
            own = [_own(json.dumps(game)) for game in record.every]
            numbered = list(enumerate(own, start=1))
            rolls = [(number, *row) for number, each in numbered for row in each.rolls]
            decisions = [(number, *row) for number, each in numbered for row in each.decisions]
            return Play(rolls, decisions, sum(each.throws for each in own))
        case Seat(tables=tables):
            throws = {str([row.get("game"), row.get("turn")]) for row in tables.get("landings", ())}
            rolls = list(_rows(tables.get("rolls", ()), ROLL_COLUMNS))
            return Play(rolls, list(_rows(tables.get("decisions", ()), DECISION_COLUMNS)), len(throws))
        case RealRolls():
            return Play(real_rows([roll for _name, rolls in record.by_group for roll in rolls]), [])
    return Play([], [])


def real_rows(dice: list[tuple[int, int]]) -> list[Row]:
    """The rolls of real dice as rows of a match's rolls."""
    before, after = (None,) * _A, (None,) * (len(ROLL_COLUMNS) - _A - 2)
    return [(*before, *roll, *after) for roll in dice]


def _rows(rows: tuple[Mapping[str, Any], ...], columns: tuple[str, ...]) -> Iterator[Row]:
    return (tuple([row[name] for name in columns]) for row in rows)


@lru_cache(maxsize=4096)  # a click changes only the last game of a match
def _own(text: str) -> Play:
    """The play of the people in one game's save, without the column `game`."""
    game = replayed(json.loads(text))
    assert isinstance(game, Seated)
    computers = game.computers
    if isinstance(game, huckepack.Game):
        rolls, decisions = (
            [row for row in table.rows() if row[_PLAYER - 1] not in computers]
            for table in (game.rolls, game.decisions)
        )
        return Play(rolls, decisions)
    return Play([], [], sum(bool(each.landings) and each.player not in computers for each in game.history))
