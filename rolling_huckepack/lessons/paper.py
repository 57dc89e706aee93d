"""A lesson's questions as a worksheet."""

from collections.abc import Sequence

from rolling_huckepack import printing
from rolling_huckepack.classroom.answers import Choice, Numbers, Outcomes, Question
from rolling_huckepack.core import checks
from rolling_huckepack.core.language import _
from rolling_huckepack.huckepack import Board
from rolling_huckepack.lessons.lesson import Figure, Lesson
from rolling_huckepack.ui.controls.control import Control, Gate
from rolling_huckepack.ui.widget import View, download


def worksheet(lesson: Lesson, paper: str) -> bytes:
    """In the order of the notebook, with a board or a tally wherever the lesson has its students play."""
    tasks: list[printing.Question] = []
    for name in lesson.steps:
        tasks += [_question(heading, question) for heading, question in lesson._asked(name)]
        tasks += [_to_do(text, figure) for text, figure in lesson._on_paper(name)]
    title = _("Lesson {number}: {title}", number=lesson._number, title=lesson.title)
    intro = _("A roll of two dice reaches each die's number, their sum and their difference.")
    return printing.worksheet(title, tasks, intro=intro if lesson._two_dice else "", paper=paper)


def _to_do(text: str, figure: Figure) -> printing.Question:
    return printing.Question(
        text, lines=0, figure=figure if isinstance(figure, Board) else printing.Tally(*figure)
    )


def _question(heading: str, question: Question) -> printing.Question:
    text = f"{heading}: {question.prompt.replace('**', '')}"
    match question:
        case Outcomes():
            return printing.Question(text, lines=0, figure=printing.Grid())
        case Numbers():
            return printing.Question(f"{text}\n{' · '.join(map(str, range(1, 13)))}", lines=0)
        case Choice():
            return printing.Question(f"{text} ({' / '.join(question.options)})", lines=1)
    return printing.Question(text, lines=1 if heading == _("Prediction") else 2)


class Worksheets(Control):
    _kind = "downloads"

    def __init__(self, lessons: Sequence[Lesson]) -> None:
        self._lessons = lessons
        super().__init__(_("Worksheets"), Gate())

    def _content(self) -> View:
        return {"files": [f"{lesson._number} · {lesson.title}" for lesson in self._lessons]}

    def on_file(self, file: int, paper: str) -> dict[str, str]:
        lesson = self._lessons[checks.whole("file", file, 0, len(self._lessons) - 1)]
        return download(f"{lesson._number:02}_{lesson.name}.pdf", worksheet(lesson, paper))
