"""A board: its fields, who neighbours whom, and its text form."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from string import ascii_lowercase
from typing import TYPE_CHECKING

from rolling_huckepack.core.displayed import Drawn
from rolling_huckepack.core.language import _, quoted
from rolling_huckepack.core.rows import PlainTable, public_table
from rolling_huckepack.huckepack import board_codes
from rolling_huckepack.huckepack.board_text import BadBoard as BadBoard, read_rows
from rolling_huckepack.huckepack.rules import Rules

if TYPE_CHECKING:
    from rolling_huckepack.huckepack.design.analysis import Analysis

START = "start"
MARKS = {"c": "checkpoint", "r": "reroll", "p": "plus_one"}


@dataclass(frozen=True, slots=True)
class Field:
    """A numbered field of a board."""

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
        self._rows = read_rows(text)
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
        rows: int | None = None,
        lanes: int = 4,
        checkpoints: int | None = None,
        abilities: int | None = None,
        difficulty: str | None = None,
        turns: float | None = None,
        fair_for: int | None = None,
        seed: int | None = None,
    ) -> "Board":
        """A new board that can be finished, at most `lanes` wide.

        `checkpoints` and `abilities` count the marked fields; left out, they suit the board's length.
        `difficulty` is "easy", "medium" or "hard", by the turns per row that the solver finds for best play.
        `turns` is about how long best play takes alone. Without it and `rows`, there are 8 rows.
        Among `fair_for` medium computers, every place in the turn order wins within one point of its share.
        """
        from rolling_huckepack.huckepack.design.generator import generate  # which imports this module

        return generate(
            rows=rows,
            lanes=lanes,
            checkpoints=checkpoints,
            abilities=abilities,
            difficulty=difficulty,
            turns=turns,
            fair_for=fair_for,
            seed=seed,
        )

    def analyse(self, *, players: int | None = None, rules: Rules | None = None) -> "Analysis":
        """The expected length, how often stopping is right, the first player's edge and each field's risk.

        The edge and the `places` are for a game of so many `players`, or else of two with one piece each.
        """
        from rolling_huckepack.huckepack.design.analysis import analyse  # which imports this module

        return analyse(self, players, rules)

    def to_text(self) -> str:
        """The board as text without comments, which `from_text` reads back."""
        return "\n".join(" ".join(cells) for cells in reversed(self._rows))

    def to_code(self) -> str:
        """A short, checksummed code that holds the whole board, for a class to share."""
        return board_codes.to_code(self._rows)

    @classmethod
    def from_code(cls, code: str) -> "Board":
        """The board of a code from `to_code`. Case, blanks and hyphens do not matter."""
        return board_codes.from_code(code, cls)

    @property
    def rows(self) -> int:
        """How many rows there are, the goal row included."""
        return len(self._rows)

    @public_table
    def fields(self) -> PlainTable:
        """A row per field: its name, row, number, mark (or null), and `x`, its centre in cells."""
        return PlainTable(
            {"field": str, "row": int, "number": int, "mark": str, "x": float},
            [(field.name, field.row, field.number, field.mark, field.x) for field in self._fields.values()],
        )

    def neighbours(self, field: str) -> tuple[str, ...]:
        """Where a piece may step from a field or from "start": sideways, then forward. The goal has none."""
        return self._neighbours[self.proper_name(field)]

    def proper_name(self, field: object) -> str:
        """A field's name as the board writes it, however it was typed."""
        name = field.strip().lower() if isinstance(field, str) else None
        if name not in self._neighbours:
            raise ValueError(_("This board has no field {field}.", field=quoted(field)))
        return name

    @property
    def fields_by_name(self) -> Mapping[str, Field]:
        """The fields, from the first row to the goal."""
        return self._fields

    def row_of(self, field: str) -> int:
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
            (name for name in self._neighbours if name not in finishes), key=self.row_of, reverse=True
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


def _lay_out(rows: tuple[tuple[str, ...], ...]) -> Iterator[Field]:
    for row, cells in enumerate(rows, start=1):
        for lane, cell in enumerate(cells):
            if cell != ".":
                x = lane - (len(cells) - 1) / 2
                yield Field(
                    f"{ascii_lowercase[lane]}{row}", row, x, int(cell.rstrip("crp")), MARKS.get(cell[-1])
                )
