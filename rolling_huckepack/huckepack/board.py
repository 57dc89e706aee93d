"""A board: its fields, who neighbours whom, and its text form."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from string import ascii_lowercase
from typing import TYPE_CHECKING

import polars as pl

from rolling_huckepack.core import checks
from rolling_huckepack.core.displayed import Drawn
from rolling_huckepack.core.errors import quoted
from rolling_huckepack.core.language import _

if TYPE_CHECKING:
    from rolling_huckepack.huckepack.course import Rules
    from rolling_huckepack.huckepack.design.analysis import Analysis

MAX_ROWS = 100
MAX_LANES = len(ascii_lowercase)
MAX_TEXT = 100_000
START = "start"
MARKS = {"c": "checkpoint", "r": "reroll", "p": "plus_one"}

_CELL = re.compile(r"0?(1[0-2]|[1-9])([crp]?)")


class BadBoard(ValueError):
    """A text that is no board, or a board that cannot be finished."""


@dataclass(frozen=True, slots=True)
class Field:
    name: str
    row: int
    x: float  # the centre, in cells right of the board's middle
    number: int
    mark: str | None


class Board(Drawn):
    """Rows of numbered fields between the start and the goal row. A board never changes.

    >>> board = Board.from_text("8 / 3 10 / 5r 7 2")
    >>> board.neighbours("b1")
    ('a1', 'c1', 'a2', 'b2')
    """

    def __init__(self, text: str) -> None:
        self._rows = _read(text)
        self._fields = {field.name: field for field in _lay_out(self._rows)}
        self._neighbours = self._connect()
        self._check_finishable()

    @classmethod
    def from_text(cls, text: str) -> "Board":
        """Read one row per line (or per `/`), the goal row first. docs/huckepack.md gives the format."""
        return cls(text)

    @classmethod
    def generate(
        cls,
        *,
        rows: int = 8,
        lanes: int = 4,
        checkpoints: int | None = None,
        abilities: int | None = None,
        difficulty: str | None = None,
        seed: int | None = None,
    ) -> "Board":
        """A new board that can be finished, at most `lanes` wide.

        `checkpoints` and `abilities` count the marked fields; left out, they suit the board's length.
        `difficulty` is "easy", "medium" or "hard", by the turns per row that the solver finds for best play.
        """
        from rolling_huckepack.huckepack.design.generator import generate  # which imports this module

        return generate(rows, lanes, checkpoints, abilities, difficulty, seed)

    def analyse(self, *, rules: "Rules | None" = None) -> "Analysis":
        """The expected length, how often stopping is right, the first player's edge and each field's risk."""
        from rolling_huckepack.huckepack.design.analysis import analyse  # which imports this module

        return analyse(self, rules)

    def to_text(self) -> str:
        """The bare rows, which `from_text` reads back."""
        return "\n".join(" ".join(cells) for cells in reversed(self._rows))

    def to_code(self) -> str:
        """A short, checksummed code that holds the whole board, for a class to share."""
        from rolling_huckepack.huckepack.board_codes import to_code  # which imports this module

        return to_code(self)

    @classmethod
    def from_code(cls, code: str) -> "Board":
        """The board of a code from `to_code`. Case, blanks and hyphens do not matter."""
        from rolling_huckepack.huckepack.board_codes import from_code

        return from_code(code)

    @property
    def rows(self) -> int:
        """How many rows there are, the goal row included."""
        return len(self._rows)

    @property
    def fields(self) -> pl.DataFrame:
        """A row per field: its name, row, number, mark (or null), and `x`, its centre in cells."""
        return pl.DataFrame(
            [(field.name, field.row, field.number, field.mark, field.x) for field in self._fields.values()],
            schema={
                "field": pl.String,
                "row": pl.Int64,
                "number": pl.Int64,
                "mark": pl.String,
                "x": pl.Float64,
            },
            orient="row",
        )

    def neighbours(self, field: str) -> tuple[str, ...]:
        """Where a piece may step from a field or from "start": sideways, then forward. The goal has none."""
        return self._neighbours[self._named(field)]

    def _named(self, field: object) -> str:
        """The field's proper name, however it was typed."""
        name = field.strip().lower() if isinstance(field, str) else None
        if name not in self._neighbours:
            raise ValueError(_("This board has no field {field}.", field=quoted(field)))
        return name

    def _row(self, field: str) -> int:
        return 0 if field == START else self._fields[field].row

    @cached_property
    def _names(self) -> tuple[str, ...]:
        """The names by the index that the rules use. The start is 0."""
        return (START, *self._fields)

    @cached_property
    def _index(self) -> dict[str, int]:
        return {name: index for index, name in enumerate(self._names)}

    def _connect(self) -> dict[str, tuple[str, ...]]:
        at = {(field.row, field.x): field.name for field in self._fields.values()}
        neighbours = {START: tuple(field.name for field in self._fields.values() if field.row == 1)}
        for field in self._fields.values():
            sideways = [(field.row, field.x + shift) for shift in (-1, 1)]
            forward = [(field.row + 1, field.x + shift) for shift in (-0.5, 0, 0.5)]
            spots = sideways + forward if field.row < self.rows else []
            neighbours[field.name] = tuple(at[spot] for spot in spots if spot in at)
        return neighbours

    def _check_finishable(self) -> None:
        leads_to: dict[str, list[str]] = {name: [] for name in self._neighbours}
        for name, neighbours in self._neighbours.items():
            for neighbour in neighbours:
                leads_to[neighbour].append(name)
        frontier = [field.name for field in self._fields.values() if field.row == self.rows]
        finishes = set(frontier)
        while frontier:
            found = set(leads_to[frontier.pop()]) - finishes
            finishes |= found
            frontier += found
        # The highest dead end is the cause of those below it.
        stuck = sorted(
            (name for name in self._neighbours if name not in finishes), key=self._row, reverse=True
        )
        if stuck:
            names = ", ".join(stuck[:8]) + (", ..." if len(stuck) > 8 else "")
            raise BadBoard(_("No goal field can be reached from {fields}.", fields=names))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and self._rows == other._rows

    def __hash__(self) -> int:
        return hash(self._rows)

    def __repr__(self) -> str:
        return f"Board.from_text({' / '.join(self.to_text().splitlines())!r})"

    def __str__(self) -> str:
        return self.to_text()

    def __reduce__(self) -> tuple[type["Board"], tuple[str]]:
        return Board, (self.to_text(),)


def _read(text: str) -> tuple[tuple[str, ...], ...]:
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


def _lay_out(rows: tuple[tuple[str, ...], ...]) -> Iterator[Field]:
    for row, cells in enumerate(rows, start=1):
        for lane, cell in enumerate(cells):
            if cell != ".":
                x = lane - (len(cells) - 1) / 2
                yield Field(
                    f"{ascii_lowercase[lane]}{row}", row, x, int(cell.rstrip("crp")), MARKS.get(cell[-1])
                )
