"""What locking a prediction and checking an answer do to a learner's work."""

from collections.abc import Sequence
from typing import Any

from rolling_huckepack.core import checks
from rolling_huckepack.core.language import _
from rolling_huckepack.learners.questions import Amount, Numbers, Outcomes, Question, Verdict, Written
from rolling_huckepack.learners.work import Work

TRIES_BEFORE_THE_SOLUTION = 2


def lock(work: Work, questions: Sequence[Question], answers: Any) -> None:
    """Once and for all."""
    if not work.done:
        locked = checked_prediction(questions, {"answers": answers})
        for question, answer in zip(questions, locked["answers"], strict=True):
            if isinstance(question, Amount):
                question.reading(answer)
        work.replace(locked)


def checked_prediction(questions: Sequence[Question], data: dict[str, Any]) -> dict[str, Any]:
    answers = checks.listed("answers", data["answers"])
    if len(answers) != len(questions) or any(answer in (None, "") for answer in answers):
        raise ValueError(_("Answer every question before you lock. A guess is fine."))
    kept = [question.kept(answer) for question, answer in zip(questions, answers, strict=True)]
    for question, answer in zip(questions, kept, strict=True):
        question.check(answer)
    return {"answers": kept, "done": True}


def attempt(work: Work, question: Question, answer: Any) -> Verdict:
    """A question that is done keeps its answer, unless that is a written one."""
    verdict = question.check(answer := question.kept(answer))
    if not work.done or (isinstance(question, Written) and answer != work.data.get("answer")):
        marks = {"marks": answer} if isinstance(question, Numbers | Outcomes) else {}
        work.update(
            answer=answer, tries=work.data.get("tries", 0) + 1, done=verdict.right is not False, **marks
        )
    return verdict


def may_give_up(work: Work) -> bool:
    return bool(work.data.get("tries", 0) >= TRIES_BEFORE_THE_SOLUTION)


def checked_marks(question: Question, marks: Any) -> list[int]:
    low, high = (1, 12) if isinstance(question, Numbers) else (0, 35)
    return sorted({checks.whole("marks", mark, low, high) for mark in checks.listed("marks", marks)})


def checked_attempt(question: Question, data: dict[str, Any]) -> dict[str, Any]:
    clean: dict[str, Any] = {"marks": checked_marks(question, data["marks"])} if "marks" in data else {}
    if "tries" in data:
        right = question.check(answer := question.kept(data["answer"])).right
        clean["answer"], clean["tries"] = answer, checks.whole("tries", data["tries"], 1, 10**6)
        clean["done"] = checks.flag("done", data["done"]) or right is not False
    return clean
