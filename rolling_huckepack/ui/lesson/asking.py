"""Predictions, which lock, and self-checks, which answer back."""

from collections.abc import Callable, Sequence
from typing import Any

from rolling_huckepack import odds
from rolling_huckepack.classroom.answers import Amount, Chance, Choice, Numbers, Outcomes, Question
from rolling_huckepack.core import checks
from rolling_huckepack.core.language import _
from rolling_huckepack.learners.work import Gate, Work
from rolling_huckepack.ui.core.widget import View
from rolling_huckepack.ui.lesson.control import Control, WorkControl


def _asked(question: Question) -> View:
    """All that the browser may know of a question before it is answered."""
    kinds = {Chance: "chance", Amount: "amount", Choice: "choice", Numbers: "numbers", Outcomes: "outcomes"}
    options = list(question.options) if isinstance(question, Choice) else []
    return {"prompt": question.prompt, "input": kinds[type(question)], "options": options}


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
        if not self._work.done:
            self._work.replace(self._checked({"answers": answers}))

    def _checked(self, data: dict[str, Any]) -> dict[str, Any]:
        answers = checks.listed("answers", data["answers"])
        if len(answers) != len(self._questions) or any(answer in (None, "") for answer in answers):
            raise ValueError(_("Answer every question before you lock. A guess is fine."))
        for question, answer in zip(self._questions, answers, strict=True):
            question.check(answer)
        return {"answers": answers, "done": True}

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
                "said": question.said(answer),
                "solution": question.solution,
                "right": question.check(answer).right,
                "why": question.why,
            }
            for question, answer in zip(self._questions, self._work.data["answers"], strict=True)
        ]
        return {"rows": rows}


class SelfCheck(WorkControl):
    """One question. The solution is on offer after the first try."""

    _kind = "question"

    def __init__(self, title: str, gate: Gate, work: Work, question: Question) -> None:
        self._question = question
        super().__init__(title, gate, work)

    def on_mark(self, mark: int, on: bool) -> None:
        self._pass_gate()
        if not self._work.done:
            marks = set(self._work.data.get("marks", ())) - {mark}
            self._work.update(marks=self._marks(marks | {mark} if on else marks))

    def on_check(self, answer: Any = None) -> None:
        self._pass_gate()
        if not self._work.done:
            if isinstance(self._question, Numbers | Outcomes):
                answer = self._work.data.get("marks", [])
            right = self._question.check(answer).right
            self._work.update(answer=answer, tries=self._work.data.get("tries", 0) + 1, done=right)

    def on_show(self) -> None:
        if not self._work.data.get("tries"):
            raise ValueError(_("Try it once yourself first."))
        self._work.update(done=True)

    def _marks(self, marks: Any) -> list[int]:
        low, high = (1, 12) if isinstance(self._question, Numbers) else (0, 35)
        return sorted({checks.whole("marks", mark, low, high) for mark in checks.listed("marks", marks)})

    def _checked(self, data: dict[str, Any]) -> dict[str, Any]:
        clean: dict[str, Any] = {"marks": self._marks(data["marks"])} if "marks" in data else {}
        if "tries" in data:
            right = self._question.check(data["answer"]).right
            clean["answer"], clean["tries"] = data["answer"], checks.whole("tries", data["tries"], 1, 10**6)
            clean["done"] = checks.flag("done", data["done"]) or right
        return clean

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
            "tries": data.get("tries", 0),
            "done": done,
            "right": right,
            "hint": hint,
            "solution": question.solution if done else "",
            "why": question.why if done else "",
        }
