"""Predictions, which lock, and self-checks, which answer back."""

import html
from collections.abc import Callable, Sequence
from typing import Any

from rolling_huckepack import odds
from rolling_huckepack.core import checks, markdown
from rolling_huckepack.core.language import _
from rolling_huckepack.learners import answering
from rolling_huckepack.learners.questions import Amount, Chance, Choice, Numbers, Outcomes, Question
from rolling_huckepack.learners.sketches import FILLS
from rolling_huckepack.learners.work import Gate, Work
from rolling_huckepack.ui.core.widget import View, free_key
from rolling_huckepack.ui.lesson.control import Control, WorkControl


def _asked(question: Question) -> View:
    """All that the browser may know of a question before it is answered."""
    kinds = {Chance: "chance", Amount: "amount", Choice: "choice", Numbers: "numbers", Outcomes: "outcomes"}
    kind = next((name for kind, name in kinds.items() if isinstance(question, kind)), "written")
    options = list(question.options) if isinstance(question, Choice) else []
    return {
        "prompt": question.prompt,
        "label": markdown.plain(question.prompt),
        "input": kind,
        "options": [markdown.inline(text) for text in options],
    }


def _sketch(question: Question, done: bool) -> View | None:
    """Once a question is done, the picture of its solution takes the place of the first."""
    if not (sketch := (done and question.why_sketch) or question.sketch):
        return None
    shapes = [[type(shape).__name__, *shape] for shape in sketch.shapes]
    return sketch._asdict() | {"shapes": shapes, "fills": FILLS}


def _said(question: Question, answer: Any) -> str:
    """As HTML. An option is the teacher's Markdown, but what a student has typed stays as it is."""
    return (markdown.inline if isinstance(question, Choice) else html.escape)(question.said(answer))


class Prediction(WorkControl):
    """Questions that are answered once and for all. `code` gives the class code of the locked answers."""

    _kind = "prediction"

    def __init__(
        self,
        title: str,
        gate: Gate,
        work: Work,
        questions: Sequence[Question],
        code: Callable[[], str] = str,
    ) -> None:
        self._questions, self._code = questions, code
        super().__init__(title, gate, work)

    def on_lock(self, answers: list[Any]) -> None:
        self._pass_gate()
        answering.lock(self._work, self._questions, answers)

    def _on_read(self, part: int, text: str) -> str:
        """How a typed answer is understood, before it is locked."""
        question = self._questions[checks.whole("part", part, 0, len(self._questions) - 1)]
        return checks.instance("question", question, Amount).reading(text)

    def _checked(self, data: dict[str, Any]) -> dict[str, Any]:
        return answering.checked_prediction(self._questions, data)

    def _content(self) -> View:
        return {
            "questions": [_asked(question) for question in self._questions],
            "locked": self._work.data.get("answers"),
            "code": self._code() if self._work.done and not self._learner.in_class else "",
        }


class Comparison(Control):
    """A locked prediction beside what is true. Its gate must hold the prediction's work."""

    _kind = "comparison"

    def __init__(self, title: str, gate: Gate, work: Work, questions: Sequence[Question]) -> None:
        self._work, self._questions = work, questions
        super().__init__(title, gate)

    def _content(self) -> View:
        if self._gate.waiting:
            return {"rows": []}
        rows = [
            {
                "prompt": question.prompt,
                "said": _said(question, answer),
                "solution": markdown.inline(question.solution),
                "right": question.check(answer).right,
                "why": question.why,
            }
            for question, answer in zip(self._questions, self._work.data["answers"], strict=True)
        ]
        return {"rows": rows}


class SelfCheck(WorkControl):
    """One question. The solution is on offer after the second try."""

    _kind = "question"

    def __init__(self, title: str, gate: Gate, work: Work, question: Question) -> None:
        self._question = question
        super().__init__(title, gate, work)

    def on_mark(self, mark: int, on: bool) -> None:
        self._pass_gate()
        if not self._work.done:
            marks = set(self._work.data.get("marks", ())) - {mark}
            self._work.update(marks=answering.checked_marks(self._question, marks | {mark} if on else marks))

    def on_check(self, answer: Any = None) -> None:
        self._pass_gate()
        if isinstance(self._question, Numbers | Outcomes):
            answer = self._work.data.get("marks", [])
        answering.attempt(self._work, self._question, answer)

    def on_show(self) -> None:
        if not answering.may_give_up(self._work):
            raise ValueError(_("Try it twice yourself first."))
        self._work.update(done=True)

    def _checked(self, data: dict[str, Any]) -> dict[str, Any]:
        return answering.checked_attempt(self._question, data)

    def _content(self) -> View:
        question, data, done = self._question, self._work.data, self._work.done
        right, hint = question.check(data["answer"]) if "tries" in data else (False, "")
        marks = data.get("marks", [])
        if done and isinstance(question, Numbers):
            marks = sorted(question.right)
        if done and isinstance(question, Outcomes):
            marks = sorted(map(odds.ROLLS.index, question.right))
        return _asked(question) | {
            "answer": data.get("answer"),
            "marks": marks,
            "sketch": _sketch(question, done),
            "tries": data.get("tries", 0),
            "done": done,
            "right": right,
            "hint": markdown.inline(hint),
            "may_show": answering.may_give_up(self._work),
            "solution": markdown.inline(question.solution) if done else "",
            "why": question.why if done else "",
        }


def self_check(question: Question) -> SelfCheck:
    """A question outside any lesson."""
    return SelfCheck(_("Question"), Gate(), Work(free_key("question", question)), question)
