"""Rolls of real dice, from whatever people keep them in. Where that is not certain, nothing is guessed."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise, product

import polars as pl

from rolling_huckepack.classroom import columns as guess
from rolling_huckepack.classroom.sheets import MOST_ROWS, BadRolls, sheet_of_text, sheets_of_file
from rolling_huckepack.core import checks, files, limits, seeds
from rolling_huckepack.core.displayed import Displayed
from rolling_huckepack.core.errors import quoted
from rolling_huckepack.core.language import _, decimal
from rolling_huckepack.core.watched import Watched

SAMPLE = 200  # rows, by which the columns are chosen

_WHOLE = r"""^[='"+]*([0-9]{1,15})(?:[.,]0*)?['"]?$"""
_PAIR = r"^[(\[]?\s*([0-9])\s*(?:[-–/+,;:|& ]|and|und)?\s*([0-9])\s*[)\]]?$"
_TOTALS = (
    r"(?i)^((grand |sub)?totals?\b|sum\b|(gesamt|zwischen)?summen?\b|(ins)?gesamt\b|average\b|mean\b"
    r"|mittel(wert)?\b|durchschnitt\b)"
)
_LABEL = r"(?i)(group|gruppe|class|klasse|table|tisch|team|day|tag|game|spiel|round|runde|versuch)$"
_NUMBER_WORD = r"(?i)^(one|two|three|four|five|six|seven|eins|zwei|drei|vier|fünf|sechs|sieben)$"
_REMARK = r"^(.*\pL{3}.*|[-–=_:*`]+)$"


class _NoRolls(BadRolls):
    def __init__(self) -> None:
        super().__init__(_("There are no rolls here. Write one roll per row, with a column for each die."))


@dataclass(frozen=True)
class _Layout:
    heading_row: int  # 0 if there is none
    a: str
    b: str
    count: str | None = None


def read_rolls(
    path: files.FilePath, *, sheet: str | None = None, columns: Sequence[str] | None = None
) -> pl.DataFrame:
    """The rolls in a CSV, text or xlsx file, in their order: a table with `a` and `b`.

    `sheet` and `columns` (two headings) settle it where a file has rolls in several places.
    """
    return rolls_in_file(files.read_bytes(path), sheet=sheet, columns=columns)


def parse_rolls(text: str, *, columns: Sequence[str] | None = None) -> pl.DataFrame:
    """The rolls in a typed or pasted text, as `read_rolls` reads them.

    >>> parse_rolls("Nr.;Würfel 1;Würfel 2\\n1;3;4\\n2;6;6").rows()
    [(3, 4), (6, 6)]
    """
    if len(checks.instance("text", text, str)) > limits.PASTED_CHARACTERS:
        raise BadRolls(_("The text is longer than {n} characters.", n=decimal(limits.PASTED_CHARACTERS, 0)))
    return _rolls(sheet_of_text(text), columns)


def rolls_in_file(
    data: bytes, *, sheet: str | None = None, columns: Sequence[str] | None = None
) -> pl.DataFrame:
    sheets, found = sheets_of_file(data), {}
    refusal: BadRolls = _NoRolls()
    for name in sheets if sheet is None else [checks.one_of("sheet", sheet, sheets)]:
        try:
            found[name] = _rolls(sheets[name], columns)
        except BadRolls as error:
            if len(sheets) == 1 or sheet is not None:
                raise
            if not isinstance(error, _NoRolls):
                refusal = BadRolls(_("Sheet {name}: {cause}", name=quoted(name), cause=error))
                if len(sheets[name].filter(_has_two_faces(sheets[name]))):  # and not just notes
                    raise refusal from None
    if len(found) > 1:
        text = _(
            "The sheets {names} all hold rolls. Paste the cells of one, or name it with sheet=.",
            names=", ".join(map(quoted, list(found)[:6])),
        )
        raise BadRolls(text)
    if not found:
        raise refusal
    return found.popitem()[1]


class RealDice(Watched, Displayed):
    """Holds the `rolls` that a student pastes or uploads. As a cell's last line it is the place to do so.

    Charts and class codes take it wherever they take a game's rolls.
    """

    _widget = "class_views.real_dice"

    def __init__(self) -> None:
        self._rolls, self._tag = pl.DataFrame(schema={"a": pl.Int64, "b": pl.Int64}), seeds.new_tag()

    @property
    def rolls(self) -> pl.DataFrame:
        return self._rolls.clone()

    def _hold(self, rolls: pl.DataFrame) -> None:
        self._rolls = rolls
        self._changed()

    def __repr__(self) -> str:
        return f"<Real dice: {len(self._rolls)} rolls>"


def _number(column: str) -> pl.Expr:
    return pl.col(column).str.extract(_WHOLE).cast(pl.Int64)


def _has_two_faces(sheet: pl.DataFrame) -> pl.Expr:
    faces = (_number(name).is_between(1, 6) for name in sheet.columns if name.isdigit())
    return pl.sum_horizontal(pl.lit(0), *faces) >= 2


def _rolls(sheet: pl.DataFrame, chosen: Sequence[str] | None) -> pl.DataFrame:
    if sheet.is_empty():
        raise _NoRolls
    cells = pl.exclude("row")
    sheet = sheet.with_row_index("row", offset=1).filter(pl.any_horizontal(cells != ""))
    layout = _by_headings(sheet, chosen)
    if layout is None:
        sheet = _pairs_apart(sheet)
        layout = _by_numbers(sheet)
    return _checked(sheet, layout)


def _by_headings(sheet: pl.DataFrame, chosen: Sequence[str] | None) -> _Layout | None:
    wanted = None if chosen is None else [str(name).casefold() for name in checks.listed("columns", chosen)]
    for row, *cells in sheet.head(SAMPLE).iter_rows():
        if wanted is None:
            places = guess.named_dice(cells)
        else:
            places = [place for name in wanted for place, cell in enumerate(cells) if cell.casefold() == name]
        if len(places) >= 2 and sum(map(str.isdigit, cells)) < 2:  # or these are two students, Rot and Weiß
            if len(places) > 2:
                raise _unclear(row, [cells[place] for place in sorted(places)])
            return _Layout(row, str(places[0]), str(places[1]), _count_column(sheet, row, cells))
    if wanted is not None:
        raise BadRolls(_("No row has the two headings {names}.", names=quoted(chosen)))
    return None


def _count_column(sheet: pl.DataFrame, row: int, headings: list[str]) -> str | None:
    """In a tally, a row stands for many rolls."""
    for place, heading in enumerate(headings):
        if guess.COUNT_HEADING.fullmatch(guess.plain(heading)):
            below = sheet.filter(pl.col("row") > row).head(SAMPLE).select(_number(str(place))).to_series()
            if not guess.is_counter(below.to_list()):
                return str(place)
    return None


def _pairs_apart(sheet: pl.DataFrame) -> pl.DataFrame:
    """Where both dice stand in one cell, such as 3-4, that column alone, as two."""
    sample, names = sheet.head(SAMPLE), sheet.columns[1:]
    pairs = sample.select(pl.col(names).str.contains(_PAIR).sum()).row(0)
    numbers = sample.select(_number(name) for name in names).to_dict(as_series=False)
    holding = [name for name, n in zip(names, pairs, strict=True) if 2 * n >= len(sample) > 0]
    holding = [name for name in holding if not guess.is_counter(numbers[name])]
    others = [
        column for name, column in numbers.items() if name not in holding and not guess.is_counter(column)
    ]
    faces = [column for column in others if 3 * sum(n is not None and n <= 6 for n in column) > len(column)]
    bare = len(holding) == 1 and any(numbers[holding[0]])
    if len(holding) != 1 or len(faces) > (0 if bare else 1):
        return sheet
    if bare and max(n or 0 for n in numbers[holding[0]]) <= 12:  # sums, not pairs
        return sheet
    cell = pl.col(holding[0])
    first, second = cell.str.extract(_PAIR, 1).fill_null(cell), cell.str.extract(_PAIR, 2).fill_null("")
    return sheet.select("row", first.alias("0"), second.alias("1"))


def _by_numbers(sheet: pl.DataFrame) -> _Layout:
    sample, names = sheet.head(SAMPLE), sheet.columns[1:]
    rows = list(zip(sample.rows(), sample.select(_number(name) for name in names).rows(), strict=True))
    counts = [len(numbers) - numbers.count(None) for _cells, numbers in rows]
    full = [place for place, count in enumerate(counts) if count >= 2]
    if not full:
        if lonely := next((cells for (cells, _n), count in zip(rows, counts, strict=True) if count), None):
            raise BadRolls(_("Row {row}: a roll needs two dice, each in a column of its own.", row=lonely[0]))
        raise _NoRolls
    # A heading has no number, and stands above the rolls, though perhaps below a title that has some.
    last = full[1] if len(full) > 2 else full[0]
    above = [cells for (cells, _n), count in zip(rows[:last], counts, strict=False) if not count]
    heading = next((cells for cells in reversed(above) if sum(map(bool, cells[1:])) >= 2), (0,))
    data = [row for row, count in zip(rows, counts, strict=True) if count >= 2 and row[0][0] > heading[0]]
    if heading[0] > rows[full[0]][0][0] and sum(n in range(1, 7) for n in rows[full[0]][1]) >= 2:
        heading, data = (0,), [rows[place] for place in full]  # that was no title but the first roll
    columns: dict[int, guess.Numbers] = {
        place: column
        for place, column in enumerate(zip(*(numbers for _cells, numbers in data), strict=True))
        if 2 * column.count(None) <= len(column)
    }
    first = data[0][0]
    for place, title in enumerate(heading[1:]):
        if title and guess.OTHER_HEADING.fullmatch(guess.plain(title)) and (title.isascii() or title == "№"):
            columns.pop(place, None)
    count = _count_column(sheet, heading[0], list(heading[1:]))
    columns.pop(int(count or -1), None)
    if len(columns) < 2:
        raise BadRolls(_("Row {row}: a roll needs two dice, each in a column of its own.", row=first[0]))
    pairs = guess.likely_pairs(columns)
    # Each of the 36 outcomes just once, and a number beside it: a tally, or a list of the sums?
    tally = len(columns) > 2 and any(
        len(data) == 36
        and set(zip(columns[a], columns[b], strict=True)) == set(product(range(1, 7), repeat=2))
        for a, b in pairwise(columns)
    )
    if len(pairs) != 1 or tally:
        raise _unclear(first[0], [first[place + 1] for place in columns])
    return _Layout(heading[0], str(pairs[0][0]), str(pairs[0][1]), count)


def _unclear(row: int, cells: list[str]) -> BadRolls:
    return BadRolls(
        _(
            "Row {row}: it is not clear which of {cells} are the two dice. "
            "Give just these the headings a and b.",
            row=row,
            cells=", ".join(map(quoted, cells[:8])),
        )
    )


def _checked(sheet: pl.DataFrame, layout: _Layout) -> pl.DataFrame:
    """The rolls below the heading. Totals, remarks and repeated headings are passed over; a slip is not."""
    a, b = pl.col(layout.a), pl.col(layout.b)
    headings = sheet.filter(pl.col("row") == layout.heading_row).select(a, b).rows() or [("", "")]
    first_cell = pl.coalesce(pl.exclude("row").replace("", None))
    table = sheet.filter(
        pl.col("row") > layout.heading_row,
        ((a != "") | (b != "")) & ((a != headings[0][0]) | (b != headings[0][1])),
        ~first_cell.str.contains(_TOTALS),
    ).with_columns(a=_number(layout.a), b=_number(layout.b))
    fine = (pl.col("a").is_between(1, 6) & pl.col("b").is_between(1, 6)).fill_null(False)
    is_remark = [cell.str.contains(_REMARK) & ~cell.str.contains(_NUMBER_WORD) for cell in (a, b)]
    slips, table = table.filter(~fine), table.filter(fine)
    first_roll = table["row"].min() or MOST_ROWS
    is_title = (pl.col("row") < first_roll) & (layout.heading_row == 0) & ~_has_two_faces(sheet)
    is_title &= a.str.contains(_LABEL) | ~pl.col("b").is_between(1, 6).fill_null(False)
    remark = (is_remark[0] & (is_remark[1] | (b == "") | is_title)) | (is_remark[1] & (a == ""))
    remark |= pl.col("0").str.contains(r"^#(\s|$)")
    for slip in slips.filter(~remark).head(1).iter_rows(named=True):
        cell = slip[layout.b if slip["a"] in range(1, 7) else layout.a]
        if not cell:
            raise BadRolls(_("Row {row}: one of the two dice is missing.", row=slip["row"]))
        raise BadRolls(_("Row {row}: a die shows 1 to 6, not {value}.", row=slip["row"], value=quoted(cell)))
    _check_beside(sheet, table, layout)
    rolls = (_tallied(table, layout.count) if layout.count else table).select("a", "b")
    if rolls.is_empty():
        raise _NoRolls
    return rolls


def _check_beside(sheet: pl.DataFrame, rolls: pl.DataFrame, layout: _Layout) -> None:
    """Of three faces in one row, any might be the slip."""
    beside = str(max(int(layout.a), int(layout.b)) + 1)
    if beside not in sheet.columns or any(sheet.filter(pl.col("row") == layout.heading_row)[beside]):
        return
    strays = rolls.filter(_number(beside).is_between(1, 6) & (_number(beside) != pl.col("a") + pl.col("b")))
    if len(strays) and 2 * (rolls[beside] != "").sum() <= len(rolls):
        row, value = strays.select("row", beside).row(0)
        raise BadRolls(
            _(
                "Row {row}: {value} stands beside the two dice. Write one roll per row.",
                row=row,
                value=quoted(value),
            )
        )


def _tallied(table: pl.DataFrame, column: str) -> pl.DataFrame:
    table = table.with_columns(count=_number(column))
    for slip in table.filter(pl.col("count").is_null()).head(1).iter_rows(named=True):
        text = _(
            "Row {row}: a count is a whole number, not {value}.", row=slip["row"], value=quoted(slip[column])
        )
        raise BadRolls(text)
    if table["count"].cast(pl.Float64).sum() > MOST_ROWS:
        raise BadRolls(_("These are more than {n} rolls.", n=decimal(MOST_ROWS, 0)))
    rows = table.filter(pl.col("count") > 0)
    return rows.select(pl.col("a", "b").repeat_by("count").explode())
