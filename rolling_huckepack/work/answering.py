"""Locks predictions, checks answers, and marks their records."""

from collections.abc import Sequence
from dataclasses import replace

from rolling_huckepack.core import checks, language
from rolling_huckepack.core.language import _
from rolling_huckepack.questions.diagrams import Diagram
from rolling_huckepack.questions.kinds import Amount, Numbers, Outcomes, Question, Verdict, Written, own_words
from rolling_huckepack.questions.typed_numbers import stored_in
from rolling_huckepack.work.records import Answer, Marked, Prediction

TRIES_BEFORE_THE_SOLUTION = 2
MOST_MISTAKES = 5  # the first ones tell a teacher most


def verdict(question: Question, answer: object, typed_in: str, *, solved: bool = False) -> Verdict:
    """Checks a stored answer, with its numbers read as in the language in which it was typed.

    If that is unknown, or the answer makes no sense in it, any language will do. An answer that had `solved`
    the question when whole numbers could still be cut off, as 47 for 47.8, stays right.
    """
    found, refusals = [], []
    for code in sorted(language.LANGUAGES, key=lambda code: code != typed_in):
        try:
            with stored_in(code):
                found.append(question.check(answer))
                if solved and not found[-1].right and _is_cut_off(question, answer):
                    return Verdict(True)
        except ValueError as error:
            refusals.append(error)
        if found and (code == typed_in or found[-1].right is not False):
            return found[-1]
    if not found:
        raise refusals[0]
    return found[0]


def _is_cut_off(question: Question, answer: object) -> bool:
    if not isinstance(question, Amount) or (typed := question.read(answer)).value in question.hints:
        return False
    return typed.cuts_off(question.right) and abs(typed.value) >= 10 * typed.unit


def marked(questions: Sequence[Question], record: Answer | Prediction) -> tuple[Marked, ...]:
    """Marks a question that was answered, or each part of a locked prediction."""
    if isinstance(record, Prediction):
        tries = [[answer] for answer in record.answers]
    else:
        tries = [[*record.earlier, record.answer]] if record.tries else []
    found = []
    for question, answers in zip(questions if tries else (), tries, strict=True):
        solved = isinstance(record, Answer) and record.solved
        tried = [
            (
                question.said(each),
                verdict(question, each, record.language, solved=solved and each == answers[-1]),
            )
            for each in answers
        ]
        wrong = [(said, hint) for said, (right, hint) in tried if right is False]
        mistakes = tuple((said, "" if hint == question.wrong().hint else hint) for said, hint in wrong)
        found.append(Marked(question.prompt, tried[-1][0], tried[-1][1].right, mistakes))
    return tuple(found)


def locked(questions: Sequence[Question], answers: object, reason: str = "") -> Prediction:
    """The record of a prediction with these answers."""
    kept, reason = _kept(questions, answers), own_words("reason", reason).strip()
    record = Prediction(answers=kept, reason=reason, done=True, language=language.chosen().code)
    for question, answer in zip(questions, record.answers, strict=True):
        if isinstance(question, Amount):
            question.reading(answer)
    return record


def fitted_prediction(questions: Sequence[Question], record: Prediction) -> Prediction:
    """A stored prediction, marked anew. Raises for one that does not answer these questions."""
    record = replace(record, answers=_kept(questions, record.answers), done=True)
    return replace(record, marked=marked(questions, record), reason=own_words("reason", record.reason))


def _kept(questions: Sequence[Question], given: object) -> tuple[object, ...]:
    answers = checks.listed("answers", given)
    if len(answers) != len(questions) or any(answer in (None, "") for answer in answers):
        raise ValueError(_("Answer every question before you lock. A guess is fine."))
    return tuple(question.kept(answer) for question, answer in zip(questions, answers, strict=True))


def attempt(
    record: Answer, question: Question, answer: object, *, sends: bool = True
) -> tuple[Answer, Verdict]:
    """The record after one more try. A wrong answer that was tried before does not count again.

    A question that is done keeps its answer, unless that is written. Words bring the model answer up only
    once the student `sends` them.
    """
    found = question.check(answer := question.kept(answer))
    if sends and isinstance(question, Written) and question.why:
        record = replace(record, first=record.first or answer)
    if record.done and not (isinstance(question, Written) and answer != record.answer):
        return record, found
    if isinstance(question, Numbers | Outcomes):
        record = replace(record, marks=tuple(answer))
    tried = (*record.earlier, record.answer) if record.tries and found.right is not None else ()
    others = tuple(each for each in tried if found.right or not is_repeated(each, answer))
    record = replace(record, earlier=others[:MOST_MISTAKES], tries=record.tries + (others == tried))
    done, code = found.right is not False, language.chosen().code
    return replace(record, answer=answer, done=done, language=code), found


def is_repeated(earlier: object, answer: object) -> bool:
    return str(earlier).split() == str(answer).split()


def may_give_up(tries: int) -> bool:
    return tries >= TRIES_BEFORE_THE_SOLUTION


def checked_marks(question: Question, marks: object) -> tuple[int, ...]:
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
    own_words("first", record.first)
    (marking,) = marked([question], record)
    done, tries = record.done or marking.right is not False, max(record.tries, len(earlier) + 1)
    return replace(record, marked=(marking,), done=done, tries=tries)
