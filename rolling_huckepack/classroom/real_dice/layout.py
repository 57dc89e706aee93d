"""Where in a sheet the rolls stand: below which row, and in which columns."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise, product

import polars as pl

from rolling_huckepack.classroom.real_dice import columns as guess
from rolling_huckepack.classroom.real_dice.sheets import BadRolls
from rolling_huckepack.core import checks
from rolling_huckepack.core.errors import quoted
from rolling_huckepack.core.language import _

SAMPLE = 200  # rows, by which the columns are chosen
_WHOLE = r"""^[='"+]*([0-9]{1,15})(?:[.,]0*)?['"]?$"""
_PAIR = r"^[(\[]?\s*([0-9])\s*(?:[-–/+,;:|& ]|and|und)?\s*([0-9])\s*[)\]]?$"


class NoRolls(BadRolls):
    def __init__(self) -> None:
        super().__init__(_("There are no rolls here. Write one roll per row, with a column for each die."))


@dataclass(frozen=True)
class Layout:
    heading_row: int  # 0 if there is none
    a: str
    b: str
    count: str | None = None


def number_in(column: str) -> pl.Expr:
    return pl.col(column).str.extract(_WHOLE).cast(pl.Int64)


def by_headings(sheet: pl.DataFrame, chosen: Sequence[str] | None) -> Layout | None:
    wanted = None if chosen is None else [str(name).casefold() for name in checks.listed("columns", chosen)]
    for row, *cells in sheet.head(SAMPLE).iter_rows():
        if wanted is None:
            places = guess.named_dice(cells)
        else:
            places = [place for name in wanted for place, cell in enumerate(cells) if cell.casefold() == name]
        if len(places) >= 2 and sum(map(str.isdigit, cells)) < 2:  # or these are two students, Rot and Weiß
            if len(places) > 2:
                raise _unclear(row, [cells[place] for place in sorted(places)])
            return Layout(row, str(places[0]), str(places[1]), _count_column(sheet, row, cells))
    if wanted is not None:
        raise BadRolls(_("No row has the two headings {names}.", names=quoted(chosen)))
    return None


def _count_column(sheet: pl.DataFrame, row: int, headings: list[str]) -> str | None:
    """In a tally, a row stands for many rolls."""
    for place, heading in enumerate(headings):
        if guess.COUNT_HEADING.fullmatch(guess.plain(heading)):
            below = sheet.filter(pl.col("row") > row).head(SAMPLE).select(number_in(str(place))).to_series()
            if not guess.is_counter(below.to_list()):
                return str(place)
    return None


def pairs_apart(sheet: pl.DataFrame) -> pl.DataFrame:
    """Where both dice stand in one cell, such as 3-4, that column alone, as two."""
    sample, names = sheet.head(SAMPLE), sheet.columns[1:]
    pairs = sample.select(pl.col(names).str.contains(_PAIR).sum()).row(0)
    numbers = sample.select(number_in(name) for name in names).to_dict(as_series=False)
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


def by_numbers(sheet: pl.DataFrame) -> Layout:
    sample, names = sheet.head(SAMPLE), sheet.columns[1:]
    rows = list(zip(sample.rows(), sample.select(number_in(name) for name in names).rows(), strict=True))
    counts = [len(numbers) - numbers.count(None) for _cells, numbers in rows]
    full = [place for place, count in enumerate(counts) if count >= 2]
    if not full:
        if lonely := next((cells for (cells, _n), count in zip(rows, counts, strict=True) if count), None):
            raise BadRolls(_("Row {row}: a roll needs two dice, each in a column of its own.", row=lonely[0]))
        raise NoRolls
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
    return Layout(heading[0], str(pairs[0][0]), str(pairs[0][1]), count)


def _unclear(row: int, cells: list[str]) -> BadRolls:
    return BadRolls(
        _(
            "Row {row}: it is not clear which of {cells} are the two dice. "
            "Give just these the headings a and b.",
            row=row,
            cells=", ".join(map(quoted, cells[:8])),
        )
    )
