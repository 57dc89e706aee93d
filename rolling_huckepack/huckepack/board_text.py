"""Reading a board's text. docs/huckepack.md describes it."""

import re
from collections.abc import Iterator
from string import ascii_lowercase

from rolling_huckepack.core import checks
from rolling_huckepack.core.language import _, quoted

MAX_ROWS = 100
MAX_LANES = len(ascii_lowercase)
MAX_TEXT = 100_000

Rows = tuple[tuple[str, ...], ...]
_CELL = re.compile(r"0?(1[0-2]|[1-9])([crp]?)")


class BadBoard(ValueError):
    """A text that is no board, or a board that cannot be finished."""


def read_rows(text: str) -> Rows:
    """The clean cells of each row, row 1 first."""
    if len(checks.instance("text", text, str)) > MAX_TEXT:
        raise BadBoard(_("A board's text has at most {n} characters.", n=MAX_TEXT))
    rows: list[tuple[str, ...]] = []
    for line, cells in _lines(text):
        if len(rows) == MAX_ROWS:
            raise BadBoard(_("Line {line}: a board has at most {n} rows.", line=line, n=MAX_ROWS))
        if len(cells) > MAX_LANES:
            raise BadBoard(_("Line {line}: a row has at most {n} cells.", line=line, n=MAX_LANES))
        rows.append(tuple(_clean(cell, line, lane + 1, goal=not rows) for lane, cell in enumerate(cells)))
    if not rows:
        raise BadBoard(_("The board is empty. It needs at least one row, such as '3 5'."))
    return tuple(reversed(rows))


def _lines(text: str) -> Iterator[tuple[int, list[str]]]:
    bare = (line.partition("#")[0] for line in text.lstrip("\ufeff").splitlines())
    for number, row in enumerate((row for line in bare for row in line.split("/")), start=1):
        if cells := row.replace(",", " ").replace(";", " ").split():
            yield number, cells


def _clean(cell: str, line: int, lane: int, *, goal: bool) -> str:
    if cell == ".":
        return cell
    where = {"line": line, "lane": lane, "cell": quoted(cell)}
    read = _CELL.fullmatch(cell.lower())
    if not read:
        raise BadBoard(
            _(
                "Line {line}, cell {lane}: {cell} is no field. "
                "Write a number from 1 to 12 with at most one mark (c, r or p), or a dot for a gap.",
                **where,
            )
        )
    if goal and read[2]:
        raise BadBoard(
            _("Line {line}, cell {lane}: {cell} lies in the goal row, which takes no marks.", **where)
        )
    return read[1] + read[2]
