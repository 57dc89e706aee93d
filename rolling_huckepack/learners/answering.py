"""What locking a prediction and checking an answer do to a learner's work."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from rolling_huckepack.core import checks
from rolling_huckepack.core.language import _
from rolling_huckepack.learners.questions import Amount, Numbers, Outcomes, Question, Verdict, Written
from rolling_huckepack.learners.work import Work

FORMAT, VERSION = "lesson work", 1
TRIES_BEFORE_THE_SOLUTION = 2
MOST_MISTAKES = 5  # the first ones tell a teacher most


class Marked(NamedTuple):
    """An answer in words. Each of the `mistakes` is a wrong answer with its own hint, if it has one."""

    prompt: str
    answer: str
    right: bool | None
    mistakes: list[tuple[str, str]]


def marked(questions: Sequence[Question], data: dict[str, Any]) -> list[Marked]:
    """One for a question that was answered, and one for each part of a locked prediction."""
    found = []
    given = data.get("answers") or ([data["answer"]] if "answer" in data else [])
    for question, answer in zip(questions if given else (), given, strict=True):
        tried = [(question.said(each), question.check(each)) for each in [*data.get("earlier", ()), answer]]
        wrong = [(said, verdict.hint) for said, verdict in tried if verdict.right is False]
        mistakes = [(said, "" if hint == question._wrong().hint else hint) for said, hint in wrong]
        found.append(Marked(question.prompt, tried[-1][0], tried[-1][1].right, mistakes))
    return found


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
        earlier = {}
        if "answer" in work.data and verdict.right is not None:
            earlier["earlier"] = [*work.data.get("earlier", ()), work.data["answer"]][:MOST_MISTAKES]
        tries = work.data.get("tries", 0) + 1
        work.update(answer=answer, tries=tries, done=verdict.right is not False, **marks, **earlier)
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
        if "earlier" in data:
            clean["earlier"] = [question.kept(each) for each in checks.listed("earlier", data["earlier"])]
            marked([question], clean)
    return clean
