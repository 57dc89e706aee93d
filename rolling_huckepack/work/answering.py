"""What locking a prediction and checking an answer make of a record, and how a record is marked."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from rolling_huckepack.core import checks, language
from rolling_huckepack.core.language import _
from rolling_huckepack.questions.diagrams import Diagram
from rolling_huckepack.questions.kinds import Amount, Numbers, Outcomes, Question, Verdict, Written
from rolling_huckepack.work.records import Answer, Marked, Prediction

TRIES_BEFORE_THE_SOLUTION = 2
MOST_MISTAKES = 5  # the first ones tell a teacher most
_THOUSANDS = re.compile(r"\d[.,]\d{3}")  # 10.000 is ten in English, and ten thousand in German


def verdict(question: Question, answer: Any, typed_in: str) -> Verdict:
    """Checks a stored answer, with its numbers read as in the language in which it was typed."""
    if isinstance(question, Amount) and _THOUSANDS.search(str(answer)):
        codes = [typed_in] if typed_in in language.LANGUAGES else language.LANGUAGES
        right = [code for code in codes if _is_right(question, answer, code)]
        if right or _is_right(question, answer, language.chosen().code):
            return Verdict(True) if right else question.wrong()
        try:
            return question.check(answer)
        except ValueError:  # it is out of range only as this language reads it
            with language.speaking(language.Voice(codes[-1])):
                question.check(answer)
            return question.wrong()
    return question.check(answer)


def _is_right(question: Question, answer: Any, code: str) -> bool:
    try:
        with language.speaking(language.Voice(code)):
            return bool(question.check(answer).right)
    except ValueError:
        return False


def marked(questions: Sequence[Question], record: Answer | Prediction) -> tuple[Marked, ...]:
    """Marks a question that was answered, or each part of a locked prediction."""
    if isinstance(record, Prediction):
        tries = [[answer] for answer in record.answers]
    else:
        tries = [[*record.earlier, record.answer]] if record.tries else []
    found = []
    for question, answers in zip(questions if tries else (), tries, strict=True):
        tried = [(question.said(each), verdict(question, each, record.language)) for each in answers]
        wrong = [(said, hint) for said, (right, hint) in tried if right is False]
        mistakes = tuple((said, "" if hint == question.wrong().hint else hint) for said, hint in wrong)
        found.append(Marked(question.prompt, tried[-1][0], tried[-1][1].right, mistakes))
    return tuple(found)


def locked(questions: Sequence[Question], answers: Any) -> Prediction:
    """The record of a prediction with these answers."""
    record = Prediction(answers=_kept(questions, answers), done=True, language=language.chosen().code)
    for question, answer in zip(questions, record.answers, strict=True):
        if isinstance(question, Amount):
            question.reading(answer)
    return record


def fitted_prediction(questions: Sequence[Question], record: Prediction) -> Prediction:
    """A stored prediction, marked anew. Raises for one that does not answer these questions."""
    record = replace(record, answers=_kept(questions, record.answers), done=True)
    return replace(record, marked=marked(questions, record))


def _kept(questions: Sequence[Question], given: Any) -> tuple[Any, ...]:
    answers = checks.listed("answers", given)
    if len(answers) != len(questions) or any(answer in (None, "") for answer in answers):
        raise ValueError(_("Answer every question before you lock. A guess is fine."))
    return tuple(question.kept(answer) for question, answer in zip(questions, answers, strict=True))


def attempt(record: Answer, question: Question, answer: Any) -> tuple[Answer, Verdict]:
    """The record after one more try. A question that is done keeps its answer, unless that is written."""
    found = question.check(answer := question.kept(answer))
    if record.done and not (isinstance(question, Written) and answer != record.answer):
        return record, found
    if isinstance(question, Numbers | Outcomes):
        record = replace(record, marks=tuple(answer))
    if record.tries and found.right is not None:
        record = replace(record, earlier=(*record.earlier, record.answer)[:MOST_MISTAKES])
    done, code = found.right is not False, language.chosen().code
    return replace(record, answer=answer, tries=record.tries + 1, done=done, language=code), found


def may_give_up(tries: int) -> bool:
    return tries >= TRIES_BEFORE_THE_SOLUTION


def checked_marks(question: Question, marks: Any) -> tuple[int, ...]:
    low, high = (1, 12) if isinstance(question, Numbers) else (0, 35)
    return tuple(sorted({checks.whole("marks", mark, low, high) for mark in checks.listed("marks", marks)}))


def fitted_answer(question: Question, record: Answer) -> Answer:
    """A stored answer, marked anew. Raises for one that is no answer to this question."""
    draft = (
        question.draft(record.draft) if isinstance(question, Diagram) and record.draft is not None else None
    )
    record = replace(record, marks=checked_marks(question, record.marks), draft=draft)
    if not record.tries:
        return Answer(marks=record.marks, draft=draft, time=record.time)
    earlier = tuple(map(question.kept, record.earlier))
    record = replace(record, answer=question.kept(record.answer), earlier=earlier)
    (marking,) = marked([question], record)
    done, tries = record.done or marking.right is not False, max(record.tries, len(earlier) + 1)
    return replace(record, marked=(marking,), done=done, tries=tries)
