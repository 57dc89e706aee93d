"""Tables as an xlsx file, in which a text is never taken for a date or a formula."""

import datetime
import io
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, count, islice
from typing import NamedTuple

MOST_ROWS = 1_048_576  # of a sheet, in Excel
_MEASURED = 500  # so many rows decide the columns' widths
_OPTIONS = {"constant_memory": True, "strings_to_formulas": False, "strings_to_urls": False}
# Excel's own formats, which it shows as the reader's language writes them.
_FORMATS = {str: 49, datetime.date: 14, datetime.datetime: 22}


class NamedTable(NamedTuple):
    """A table with its name. A cell is a text, a number, a bool, a date, a datetime or None."""

    name: str
    columns: Sequence[str]
    rows: Iterable[Sequence[object]]


def to_xlsx(sheets: Iterable[NamedTable]) -> bytes:
    """The file with these sheets. Rows that a sheet has no room for go on in "Name 2", and so on."""
    from xlsxwriter import Workbook

    with Workbook(data := io.BytesIO(), _OPTIONS) as book:
        formats = {kind: book.add_format({"num_format": number}) for kind, number in _FORMATS.items()}
        heading = book.add_format({"num_format": _FORMATS[str], "bold": True, "text_wrap": True})
        for table in chain.from_iterable(map(_within_the_limit, sheets)):
            sheet, first = book.add_worksheet(table.name), list(islice(table.rows, _MEASURED))
            sheet.freeze_panes(1, 1)
            for column, (head, *cells) in enumerate(zip(table.columns, *first, strict=True)):
                sheet.set_column(column, column, _width(head, cells))
            sheet.write_row(0, 0, map(_writable, table.columns), heading)
            for row, values in enumerate(chain(first, table.rows), start=1):
                for column, value in enumerate(values):
                    sheet.write(row, column, _writable(value), formats.get(type(value)))
    return data.getvalue()


def _within_the_limit(sheet: NamedTable) -> Iterator[NamedTable]:
    rows = iter(sheet.rows)
    yield sheet._replace(rows=islice(rows, MOST_ROWS - 1))
    for number, first in zip(count(2), rows):
        yield NamedTable(f"{sheet.name} {number}", sheet.columns, chain([first], islice(rows, MOST_ROWS - 2)))


def _writable(value: object) -> object:
    """The value, with a question mark for half an emoji, which a browser can send and no file can hold."""
    return value.encode(errors="replace").decode() if isinstance(value, str) else value


def _width(head: object, cells: Iterable[object]) -> int:
    """A column's width in letters. A long heading wraps."""
    longest = max((len(str(each or "")) for each in cells), default=0)
    return min(max(longest, min(len(str(head)), 18)), 45) + 3
