"""From a file or a text to its rolls, each of them checked."""

import re
from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING, Any

from rolling_huckepack.classroom.real_dice.arranging import alone, upright
from rolling_huckepack.classroom.real_dice.columns import LABEL
from rolling_huckepack.classroom.real_dice.holder import table_of
from rolling_huckepack.classroom.real_dice.layout import (
    FACES,
    DiceTable,
    Line,
    Unclear,
    has_two_faces,
    number_in,
)
from rolling_huckepack.classroom.real_dice.sheets import MOST_ROWS, BadRolls, NoRolls, Sheet, sheets_of
from rolling_huckepack.core import checks, files
from rolling_huckepack.core.language import _, decimal, quoted
from rolling_huckepack.work.games import Dice

if TYPE_CHECKING:
    import polars as pl

Columns = Sequence[str | int] | None

_NUMBER_WORD = re.compile(r"(?i)one|two|three|four|five|six|seven|eins|zwei|drei|vier|fünf|sechs|sieben")
_REMARK = re.compile(r"[^\W\d_]{3}|^[-–=_:*`]+$")


def read_rolls(path: files.FilePath, *, sheet: str | None = None, columns: Columns = None) -> "pl.DataFrame":
    """The rolls in a CSV, text or xlsx file, in their order: a table with `a` and `b`.

    `columns` chooses the two dice, and in a tally also the counts, by their headings or their numbers from 1.
    """
    return table_of(rolls_in(files.read_bytes(path), sheet=sheet, columns=columns)).frame()


def parse_rolls(text: str, *, columns: Columns = None) -> "pl.DataFrame":
    """The rolls in a typed or pasted text, as `read_rolls` reads them.

    >>> parse_rolls("Nr.;Würfel 1;Würfel 2\\n1;3;4\\n2;6;6").rows()
    [(3, 4), (6, 6)]
    """
    return table_of(rolls_in(checks.instance("text", text, str), columns=columns)).frame()


def rolls_in(source: str | bytes, *, sheet: str | None = None, columns: Columns = None) -> Dice:
    sheets, wanted = sheets_of(source), None if columns is None else checks.listed("columns", columns)
    name = plain_sheet(sheets) if sheet is None else checks.one_of("sheet", sheet, sheets)
    try:
        reading = Reading(sheets[name], wanted)
        places = reading.places()
        counts = [n for n in reading.table.counts()[:1] if len(places) < 3 and n not in places]
        return reading.rolls(places + counts)
    except BadRolls as error:
        if not name:
            raise
        raise BadRolls(_("Sheet {name}: {cause}", name=quoted(name), cause=error)) from None


def plain_sheet(sheets: dict[str, Sheet]) -> str:
    """The name of the only sheet that is more than notes."""
    tables = {name: DiceTable(sheet) for name, sheet in sheets.items() if len(sheets) > 1}
    found = [name for name, table in tables.items() if any(has_two_faces(line[1]) for line in table.body())]
    if len(found) > 1:
        names = ", ".join(map(quoted, found[:6]))
        raise Unclear(_("The sheets {names} all hold rolls. Choose one.", names=names))
    return next(iter(found or sheets))


class Reading:
    """One way to read a sheet. `whole` has all its columns, and `table` only those of the rolls' table."""

    def __init__(self, sheet: Sheet, columns: Sequence[int | str] | None) -> None:
        self._sheet, self._columns = upright(sheet), columns
        self._is_turned = self._sheet is not sheet
        self._names = [column for column in columns or () if isinstance(column, str)]
        self.whole = self.table = DiceTable(self._sheet, self._names)

    def places(self) -> list[int]:
        """Finds the rolls' table, and in it the places of the two dice and perhaps of their counts."""
        places = [] if self._columns is None else _chosen(self.whole, self._columns)
        if (cells := alone(self._sheet, places)) is not self._sheet:
            self.table = DiceTable(cells, self._names)
        return places or self.table.plain_choice()

    def rolls(self, places: list[int]) -> Dice:
        try:
            return _rolls_of(self.table, places)
        except BadRolls as error:
            if not self._is_turned:
                raise
            raise BadRolls(_("Each column was read as a row. {cause}", cause=error)) from None


def _chosen(table: DiceTable, columns: Sequence[int | str]) -> list[int]:
    names = [heading.casefold() for heading in table.headings]
    if unknown := [name for name in columns if isinstance(name, str) and names.count(name.casefold()) != 1]:
        raise BadRolls(_("No column, or more than one, is headed {name}.", name=quoted(unknown[0])))
    numbers = [names.index(name.casefold()) + 1 if isinstance(name, str) else name for name in columns]
    places = [checks.whole("columns", number, 1, len(names)) - 1 for number in numbers]
    if len(places) not in (2, 3) or len(set(places)) < len(places):
        raise BadRolls(_("Choose a column for each of the two dice, and in a tally a third for the counts."))
    return places


def _rolls_of(table: DiceTable, places: list[int]) -> Dice:
    """The checked rolls in these columns. Remarks and repeated headings are passed over."""
    number, (a, b), headings = cache(number_in), places[:2], [table.headings[n] for n in places[:2]]
    rolls: list[Any] = []
    lines: list[Line] = []
    for line in table.body():
        row, cells = line
        roll = number(cells[a]), number(cells[b])
        if roll[0] in FACES and roll[1] in FACES:
            rolls.append(roll)
            lines.append(line)
        elif [cells[a], cells[b]] not in (headings, ["", ""]) and not _is_remark(
            cells, a, b, may_be_title=not (rolls or table.heading_row)
        ):
            if not (cell := cells[b if roll[0] in FACES else a]):
                raise BadRolls(_("Row {row}: one of the two dice is missing.", row=row))
            raise BadRolls(_("Row {row}: a die shows 1 to 6, not {value}.", row=row, value=quoted(cell)))
    if table.headings[(beside := max(places) + 1) : beside + 1] == [""]:
        # Where a few rows have a third face, any of the three might be the slip.
        third = [
            (row, cells[beside], roll)
            for (row, cells), roll in zip(lines, rolls, strict=True)
            if cells[beside]
        ]
        for row, cell, roll in third if 2 * len(third) <= len(rolls) else ():
            if number(cell) in FACES and number(cell) != sum(roll):
                raise BadRolls(
                    _("Row {row}: {value} stands beside the two dice.", row=row, value=quoted(cell))
                )
    if not (rolls := _tallied(rolls, lines, places[2]) if places[2:] else rolls):
        raise NoRolls
    return rolls


def _is_remark(cells: list[str], a: int, b: int, *, may_be_title: bool) -> bool:
    word_a, word_b = (_REMARK.search(cells[n]) and not _NUMBER_WORD.fullmatch(cells[n]) for n in (a, b))
    if re.match(r"#(\s|$)", cells[0]) or (word_b and (word_a or not cells[a])):
        return True
    is_title = may_be_title and not has_two_faces(cells)
    is_label = re.search(f"(?i)({LABEL})$", cells[a][-20:]) or number_in(cells[b]) not in FACES
    return bool(word_a and (not cells[b] or (is_title and is_label)))


def _tallied(rolls: Dice, lines: list[Line], place: int) -> Dice:
    counts = []
    for row, cells in lines:
        count = number_in(cell := cells[place])
        if count is None or cell.endswith((".000", ",000")):  # one, or a thousand?
            raise BadRolls(
                _("Row {row}: a count is a whole number, not {value}.", row=row, value=quoted(cell))
            )
        counts.append(count)
    if sum(counts) > MOST_ROWS:
        raise BadRolls(_("These are more than {n} rolls.", n=decimal(MOST_ROWS, 0)))
    return [roll for roll, count in zip(rolls, counts, strict=True) for _again in range(count)]
