"""From a file or a text to its rolls, each of them checked."""

from collections.abc import Sequence

import polars as pl

from rolling_huckepack.classroom.real_dice.layout import (
    Layout,
    NoRolls,
    by_headings,
    by_numbers,
    number_in,
    pairs_apart,
)
from rolling_huckepack.classroom.real_dice.sheets import MOST_ROWS, BadRolls, sheet_of_text, sheets_of_file
from rolling_huckepack.core import checks, files, limits
from rolling_huckepack.core.errors import quoted
from rolling_huckepack.core.language import _, decimal

_TOTALS = (
    r"(?i)^((grand |sub)?totals?\b|sum\b|(gesamt|zwischen)?summen?\b|(ins)?gesamt\b|average\b|mean\b"
    r"|mittel(wert)?\b|durchschnitt\b)"
)
_LABEL = r"(?i)(group|gruppe|class|klasse|table|tisch|team|day|tag|game|spiel|round|runde|versuch)$"
_NUMBER_WORD = r"(?i)^(one|two|three|four|five|six|seven|eins|zwei|drei|vier|fünf|sechs|sieben)$"
_REMARK = r"^(.*\pL{3}.*|[-–=_:*`]+)$"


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
    refusal: BadRolls = NoRolls()
    for name in sheets if sheet is None else [checks.one_of("sheet", sheet, sheets)]:
        try:
            found[name] = _rolls(sheets[name], columns)
        except BadRolls as error:
            if len(sheets) == 1 or sheet is not None:
                raise
            if not isinstance(error, NoRolls):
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


def _has_two_faces(sheet: pl.DataFrame) -> pl.Expr:
    faces = (number_in(name).is_between(1, 6) for name in sheet.columns if name.isdigit())
    return pl.sum_horizontal(pl.lit(0), *faces) >= 2


def _rolls(sheet: pl.DataFrame, chosen: Sequence[str] | None) -> pl.DataFrame:
    if sheet.is_empty():
        raise NoRolls
    cells = pl.exclude("row")
    sheet = sheet.with_row_index("row", offset=1).filter(pl.any_horizontal(cells != ""))
    layout = by_headings(sheet, chosen)
    if layout is None:
        sheet = pairs_apart(sheet)
        layout = by_numbers(sheet)
    return _checked(sheet, layout)


def _checked(sheet: pl.DataFrame, layout: Layout) -> pl.DataFrame:
    """The rolls below the heading. Totals, remarks and repeated headings are passed over; a slip is not."""
    a, b = pl.col(layout.a), pl.col(layout.b)
    headings = sheet.filter(pl.col("row") == layout.heading_row).select(a, b).rows() or [("", "")]
    first_cell = pl.coalesce(pl.exclude("row").replace("", None))
    table = sheet.filter(
        pl.col("row") > layout.heading_row,
        ((a != "") | (b != "")) & ((a != headings[0][0]) | (b != headings[0][1])),
        ~first_cell.str.contains(_TOTALS),
    ).with_columns(a=number_in(layout.a), b=number_in(layout.b))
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
        raise NoRolls
    return rolls


def _check_beside(sheet: pl.DataFrame, rolls: pl.DataFrame, layout: Layout) -> None:
    """Of three faces in one row, any might be the slip."""
    beside = str(max(int(layout.a), int(layout.b)) + 1)
    if beside not in sheet.columns or any(sheet.filter(pl.col("row") == layout.heading_row)[beside]):
        return
    strays = rolls.filter(
        number_in(beside).is_between(1, 6) & (number_in(beside) != pl.col("a") + pl.col("b"))
    )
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
    table = table.with_columns(count=number_in(column))
    for slip in table.filter(pl.col("count").is_null()).head(1).iter_rows(named=True):
        text = _(
            "Row {row}: a count is a whole number, not {value}.", row=slip["row"], value=quoted(slip[column])
        )
        raise BadRolls(text)
    if table["count"].cast(pl.Float64).sum() > MOST_ROWS:
        raise BadRolls(_("These are more than {n} rolls.", n=decimal(MOST_ROWS, 0)))
    rows = table.filter(pl.col("count") > 0)
    return rows.select(pl.col("a", "b").repeat_by("count").explode())
