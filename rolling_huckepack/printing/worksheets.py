"""Lays out worksheets: numbered questions, their figures, and room for the answer."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rolling_huckepack.core import checks
from rolling_huckepack.core.language import _
from rolling_huckepack.core.queueing import give_way, long_job
from rolling_huckepack.huckepack.board import Board
from rolling_huckepack.huckepack.game import Game
from rolling_huckepack.printing import formats, pictures
from rolling_huckepack.printing.contents import Figure, Grid, Question, Situation, Table, Tally, checked_text
from rolling_huckepack.printing.sheet import FAINT, LEADING, RULED, WASH, Pen, Sheet, wrapped
from rolling_huckepack.questions.sketches import Sketch

MAX_QUESTIONS = 200
MARGIN = 18.0  # room for a hole punch
INDENT = 9.0
SIZE, SMALL = 3.7, 3.2  # of letters
RULING = 8.5
GAP = 6.0  # between questions
GRID = 64.0
PITCH = 11.0
WIDEST_ASIDE = 66.0  # a wider board stands below its question
OWNER = 5.5  # a line that says whose a piece is


def worksheet(
    title: str, questions: Iterable[str | Question], *, intro: str = "", paper: str = "a4"
) -> bytes:
    """A worksheet as PDF. A plain text among the questions gets two lines for its answer."""
    asked = checks.listed("questions", questions)
    checks.whole("len(questions)", len(asked), 1, MAX_QUESTIONS)
    items = [question if isinstance(question, Question) else Question(question) for question in asked]
    return booklet(
        title, [BookletPart(checked_text("title", title), items, checked_text("intro", intro))], paper
    )


class BookletPart(NamedTuple):
    """A sheet or a key, which begins a page and counts its own."""

    title: str
    questions: Sequence[Question]
    intro: str = ""
    rules: Sequence[str] = ()
    is_key: bool = False  # it has no lines for a name, a date or the points reached


@long_job()
def booklet(title: str, parts: Iterable[BookletPart], paper: str) -> bytes:
    sheets = []
    for part in parts:
        pages, name = _Pages(paper, part.is_key), "Rolling Huckepack" if part.title == title else part.title
        pages.head(part)
        for number, question in enumerate(part.questions, start=1):
            give_way()
            # A heading, a bare figure or a situation stays with the question that it leads to.
            if not question.text or isinstance(question, Situation):
                pages.need(sum(pages.room_for(each) + GAP for each in part.questions[number - 1 :][:2]) - GAP)
            pages.ask(number, question)
        for number, sheet in enumerate(pages.sheets, start=1):
            foot = f"{name} · {number}/{len(pages.sheets)}"
            sheet.text(sheet.width - MARGIN, sheet.height - 9, foot, 2.6, align="end", colour=FAINT)
        sheets += pages.sheets
    return formats.pdf(sheets, " ".join(wrapped(title, 1, 1e6)))


def _board_of(figure: Board | Game) -> Board:
    return figure.board if isinstance(figure, Game) else figure


class _Pages:
    """Fills sheets from the top down."""

    def __init__(self, paper: str, is_key: bool) -> None:
        self.is_key = is_key
        self.sheets, self.y = [Sheet.of(paper)], MARGIN
        self.left, self.right = MARGIN + INDENT, self.sheet.width - MARGIN
        self.width = self.right - self.left

    @property
    def sheet(self) -> Sheet:
        return self.sheets[-1]

    def need(self, height: float) -> None:
        if self.y > MARGIN and self.y + height > self.sheet.height - MARGIN:
            self.sheets.append(Sheet(self.sheet.width, self.sheet.height))
            self.y = MARGIN

    def write(self, x: float, text: str, size: float, *, bold: bool = False, aside: float = 0) -> None:
        for line in wrapped(text, size, self.right - aside - x, bold):
            self.need(LEADING * size)
            self.sheet.text(x, self.y + size, line, size, bold=bold)
            self.y += LEADING * size

    def head(self, part: BookletPart) -> None:
        if not part.is_key:
            self.blanks(sum(question.points for question in part.questions))
        self.y += 6
        self.write(MARGIN, part.title, 6.4, bold=True)
        self.y += 2
        self.write(MARGIN, part.intro, SIZE)
        if part.rules:
            self.y += 3 if part.intro else 1
            self.write(MARGIN, _("What you need to know"), SMALL, bold=True)
        for rule in part.rules:
            self.y += 0.8
            self.need(LEADING * SMALL)
            self.sheet.disc(MARGIN + 1, self.y + 0.7 * SMALL, 0.5, Pen(None, fill=FAINT))
            self.write(MARGIN + 3.5, rule, SMALL)
        self.y += 5

    def blanks(self, points: int) -> None:
        """Draws lines for the name, the date and, if there are any, the points."""
        end = self.right - (42 if points else 0)
        blanks = [(_("Name"), MARGIN, end - 48), (_("Date"), end - 44, end)]
        if points:
            blanks.append((_("Points"), end + 4, self.right - 9))
            self.sheet.text(self.right, self.y, f"/ {points}", SIZE, align="end")
        for label, start, stop in blanks:
            self.sheet.text(start, self.y, label, SMALL, colour=FAINT)
            self.sheet.line([(start + 12, self.y + 0.5), (stop, self.y + 0.5)], Pen(RULED, 0.2))

    def points(self, points: int) -> None:
        """Writes a question's points into the margin. A student's sheet has a box for those reached."""
        if self.is_key:
            self.sheet.text(self.right + 11, self.y + SIZE, _("{n} pt", n=points), SMALL, align="end")
        else:
            self.sheet.box(self.right + 1.5, self.y, 10.5, 5.5, Pen(RULED, 0.2), 1)
            self.sheet.text(self.right + 11, self.y + SIZE, f"/{points}", SMALL, align="end", colour=FAINT)

    def room_for(self, question: Question) -> float:
        aside, height = self.room_beside(question), self.height_of(question.figure)
        words = self.text_height(question, aside)
        return max(words, height) if aside else words + height

    def ask(self, number: int, question: Question) -> None:
        figure, height = question.figure, self.height_of(question.figure)
        aside = self.room_beside(question)
        self.need(self.room_for(question))
        top = self.y
        self.sheet.disc(MARGIN + 3, self.y + 2.5, 3, Pen(width=0.35, fill=WASH))
        self.sheet.text(
            MARGIN + 3, self.y + 3.7, question.label or str(number), 3.4, bold=True, align="middle", room=4.6
        )
        if question.points:
            self.points(question.points)
        self.write(self.left, question.text, SIZE, aside=aside)
        if aside and isinstance(figure, Sketch):
            pictures.sketch(self.sheet, figure, self.right - figure.width, top)
        elif aside and isinstance(figure, Board | Game):
            self.board(figure, self.right - (aside - INDENT) / 2, top)
        else:
            self.need(height)
            self.draw(figure)
            self.y += height
        for _line in range(question.lines):
            self.need(RULING)
            self.y += RULING
            self.sheet.line([(self.left, self.y), (self.right - aside, self.y)], Pen(RULED, 0.2))
        self.y = (max(self.y, top + height) if aside else self.y) + (GAP * 0.6 if self.is_key else GAP)

    def text_height(self, question: Question, aside: float) -> float:
        return (
            len(wrapped(question.text, SIZE, self.width - aside)) * LEADING * SIZE + RULING * question.lines
        )

    def room_beside(self, question: Question) -> float:
        """Returns the width that a figure takes beside its question, or 0 if it stands below."""
        figure = question.figure
        if not question.lines or not isinstance(figure, Board | Game | Sketch):
            return 0
        if isinstance(figure, Sketch):
            width = figure.width
        elif (width := max(self.bar(_board_of(figure)), 3 * PITCH)) > WIDEST_ASIDE:
            return 0
        fits = self.text_height(question, width + INDENT) < self.sheet.height - 2 * MARGIN
        return width + INDENT if fits else 0

    def draw(self, figure: Figure | None) -> None:
        match figure:
            case Grid(labels):
                self.grids(labels)
            case Tally(columns, rows):
                self.table([columns, *([entry] for entry in rows)], self.y + 3)
            case Table(rows, caption):
                self.table(rows, self.sheet.paragraph(self.left, self.y + 1, caption, SIZE, self.width) + 2)
            case Sketch():
                pictures.sketch(self.sheet, figure, self.left, self.y + 3)
            case Board() | Game():
                self.board(figure, self.left + self.width / 2, self.y + 3)

    def height_of(self, figure: Figure | None) -> float:
        match figure:
            case Grid(labels):
                return self.side(labels) + (12 if any(labels) else 7)
            case Tally(_columns, rows):
                return 3 + 9 * (len(rows) + 1)
            case Table(rows, caption):
                return 3 + 9 * len(rows) + len(wrapped(caption, SIZE, self.width)) * LEADING * SIZE
            case Sketch():
                return 3 + figure.height
            case Board():
                return 3 + pictures.height_of(figure, self.pitch(figure))
            case Game():
                return self.height_of(figure.board) + OWNER * len(figure.owners)
        return 0

    def pitch(self, board: Board) -> float:
        return min(PITCH, self.width / pictures.lanes(board), 200 / pictures.height_of(board, 1))

    def bar(self, board: Board) -> float:
        return max(pictures.lanes(board), 2) * self.pitch(board)

    def board(self, figure: Board | Game, middle: float, top: float) -> None:
        board = _board_of(figure)
        pitch, bar = self.pitch(board), self.bar(board)
        pictures.track(self.sheet, board, middle, top, pitch, bar)
        if isinstance(figure, Game):
            pictures.pieces(self.sheet, figure, middle, top, pitch, bar)
            for piece, owner in enumerate(figure.owners, start=1):
                x, y = middle - bar / 2, top + pictures.height_of(board, pitch) + OWNER * (piece - 0.5)
                pictures.die(self.sheet, x + 2.2, y, 4.4, piece)
                self.sheet.text(x + 6, y + 1.2, owner, 3.4, room=bar - 6)

    def side(self, labels: Sequence[str]) -> float:
        return min(GRID, (self.width + 8) / len(labels) - 8)

    def grids(self, labels: Sequence[str]) -> None:
        side, top = self.side(labels), self.y + (8 if any(labels) else 3)
        for index, label in enumerate(labels):
            x = self.left + index * (side + 8)
            if label:
                self.sheet.text(x, top - 1.5, label, SIZE, bold=True, room=side)
            pictures.outcomes(self.sheet, x, top, side, side + 4)

    def table(self, rows: Sequence[Sequence[str]], top: float) -> None:
        # Many columns are narrow, and the first must still hold words.
        first = max(self.width / len(rows[0]), 32)
        other = (self.width - first) / max(len(rows[0]) - 1, 1)
        for row, entries in enumerate(rows):
            for column in range(len(rows[0])):
                x, width = (self.left + first + (column - 1) * other, other) if column else (self.left, first)
                y = top + 9 * row
                self.sheet.box(x, y, width, 9, Pen(FAINT, 0.25, None if row else WASH))
                if column < len(entries) and entries[column]:
                    self.sheet.text(
                        x + width / 2,
                        y + 5.7,
                        entries[column],
                        3.4,
                        bold=not row,
                        align="middle",
                        room=width - 2,
                    )
