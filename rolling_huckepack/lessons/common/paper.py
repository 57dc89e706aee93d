"""A lesson's questions as a worksheet."""

from collections.abc import Sequence

from rolling_huckepack import printing
from rolling_huckepack.classroom.answers import Choice, Numbers, Outcomes, Question
from rolling_huckepack.core import checks
from rolling_huckepack.core.language import _
from rolling_huckepack.huckepack import Board
from rolling_huckepack.learners.work import Gate
from rolling_huckepack.lessons.common.lesson import Lesson
from rolling_huckepack.ui.core.widget import View, download
from rolling_huckepack.ui.lesson.control import Control


def worksheet(lesson: Lesson, paper: str) -> bytes:
    """In the order of the notebook and under its numbers, with a board or a tally where students play."""
    tasks: list[printing.Question] = []
    for name, step in lesson._steps.items():
        label = str(lesson._question_number(name)) if step.kind == "question" else "?"
        for heading, question in lesson._asked(name):
            _add(tasks, _question(question, label, "" if step.kind == "question" else f"{heading}: "))
        for text, figure in lesson._on_paper(name):
            drawn = figure if isinstance(figure, Board) else printing.Tally(*figure)
            tasks.append(printing.Question(text, lines=0, figure=drawn, label="·"))
    title = _("Lesson {number}: {title}", number=lesson._number, title=lesson.title)
    intro = _("A roll of two dice reaches each die's number, their sum and their difference.")
    return printing.worksheet(title, tasks, intro=intro if lesson._two_dice else "", paper=paper)


def _question(question: Question, label: str, lead: str) -> printing.Question:
    text = lead + question.prompt.replace("**", "")
    match question:
        case Outcomes():
            return printing.Question(text, lines=0, figure=printing.Grid(), label=label)
        case Numbers():
            return printing.Question(f"{text}\n{' · '.join(map(str, range(1, 13)))}", lines=0, label=label)
        case Choice():
            return printing.Question(f"{text} ({' / '.join(question.options)})", lines=1, label=label)
    return printing.Question(text, lines=1 if lead else 2, label=label)


def _add(tasks: list[printing.Question], task: printing.Question) -> None:
    """Two grids in a row stand side by side, which saves a page."""
    if tasks and tasks[-1].figure == task.figure == printing.Grid():
        pair = tasks.pop(), task
        text = "\n".join(f"{each.label}: {each.text}" for each in pair)
        labels = [each.label for each in pair]
        task = printing.Question(text, lines=0, figure=printing.Grid(labels), label="+".join(labels))
    tasks.append(task)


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
