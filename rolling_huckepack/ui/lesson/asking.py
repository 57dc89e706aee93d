"""Predictions, which lock, and self-checks, which answer back."""

import html
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from rolling_huckepack import odds
from rolling_huckepack.classroom import learner
from rolling_huckepack.classroom.room import HIDDEN, RESULT, VOTES
from rolling_huckepack.core import checks, markdown
from rolling_huckepack.core.language import _
from rolling_huckepack.questions.kinds import Amount, Chance, Choice, Numbers, Outcomes, Question, Written
from rolling_huckepack.questions.sketches import FILLS
from rolling_huckepack.ui.core.widget import View, key_for
from rolling_huckepack.ui.lesson.calculator import Calculating
from rolling_huckepack.ui.lesson.control import Control, WorkControl
from rolling_huckepack.work import answering, records
from rolling_huckepack.work.gates import Gate
from rolling_huckepack.work.keeping import Work
from rolling_huckepack.work.records import Answer, Marked


def _asked(question: Question) -> View:
    """All that the browser may know of a question before it is answered."""
    kinds = {Chance: "chance", Amount: "amount", Choice: "choice", Numbers: "numbers", Outcomes: "outcomes"}
    kind = next((name for kind, name in kinds.items() if isinstance(question, kind)), "written")
    options = list(question.options) if isinstance(question, Choice) else []
    return {
        "prompt": question.prompt,
        "label": markdown.plain(question.prompt),
        "input": kind,
        "calculator": question.calculator,
        "options": [markdown.inline(text) for text in options],
    }


def _sketch(question: Question, done: bool) -> View | None:
    """Once a question is done, the picture of its solution takes the place of the first."""
    if not (sketch := (done and question.why_sketch) or question.sketch):
        return None
    shapes = [[type(shape).__name__, *shape] for shape in sketch.shapes]
    return sketch._asdict() | {"shapes": shapes, "fills": FILLS}


def said_as_html(question: Question | None, said: str) -> str:
    """An option is the teacher's Markdown, but what a student has typed stays as it is."""
    return (markdown.inline if isinstance(question, Choice) else html.escape)(said)


def tally(question: Question | None, answers: Sequence[Marked], stage: int) -> list[View]:
    """A vote's options, or the numbers that were named, with as much as the teacher has revealed."""
    options = list(question.options) if isinstance(question, Choice) else []
    shown = list(answers) if stage >= VOTES else []
    if isinstance(question, Amount):
        shown.sort(key=lambda each: question.read(each.answer).value)
    said = [_understood(question, each.answer) for each in shown]
    right = {label for label, each in zip(said, shown, strict=True) if each.right}
    right |= {question.solution} if question and options else set()
    return [
        {
            "label": said_as_html(question, label),
            "count": said.count(label),
            "right": stage == RESULT and label in right,
        }
        for label in dict.fromkeys([*options, *said])
    ]


def _understood(question: Question | None, said: str) -> str:
    """1/2 and 50 % are one bar."""
    with suppress(ValueError):  # stored work may hold a number that is out of range
        return question.reading(said) if isinstance(question, Amount) else said
    return said


class PredictionControl(WorkControl[records.Prediction]):
    """Questions that are answered once and for all. `code` gives the class code of the locked answers."""

    _kind = "prediction"

    def __init__(
        self,
        title: str,
        gate: Gate,
        work: Work[records.Prediction],
        questions: Sequence[Question],
        code: Callable[[], str] = str,
        *,
        asks_reason: bool = False,
    ) -> None:
        self._asks_reason = asks_reason
        self._questions, self._code, self._room = questions, code, learner.current().room
        super().__init__(title, gate, work, *([self._room.ordering] if self._room else []))

    def on_lock(self, answers: list[object], reason: str = "") -> None:
        self._pass_gate()
        if not self._work.done:
            late = self._room is not None and self._room.is_revealed(self._work.key)
            self._work.put(replace(answering.locked(self._questions, answers, reason), late=late))

    def on_read(self, part: int, text: str) -> str:
        """How a typed answer is understood, before it is locked."""
        question = self._questions[checks.whole("part", part, 0, len(self._questions) - 1)]
        return checks.instance("question", question, Amount).reading(text)

    def _content(self) -> View:
        return {
            "questions": [_asked(question) for question in self._questions],
            "locked": list(self._work.record.answers) or None,
            "late": self._work.record.late,
            "asks_reason": self._asks_reason,
            "reason": self._work.record.reason,
            "code": self._code() if self._work.done and not self._learner.in_class else "",
            "votes": self._votes(),
        }

    def _votes(self) -> list[View]:
        """The class's, for a student who has locked their own, once the teacher reveals them."""
        room, key = self._room, self._work.key
        if not room or (stage := room.orders.revealed.get(key, HIDDEN)) == HIDDEN or not self._work.done:
            return []
        step = room.results.step(key)
        read = (student.read(key, step)[0] for student in room.results.students())
        locked = [summary.answers for summary in read if summary and summary.answers]
        return [
            {
                "bars": []
                if isinstance(asked, Written)
                else tally(asked, [a[part].marked for a in locked], stage),
                "solution": markdown.inline(asked.solution) if stage == RESULT else "",
            }
            for part, asked in enumerate(self._questions)
        ]


class Comparison(Control):
    """A locked prediction beside what is true. In a preview there may be none yet."""

    _kind = "comparison"

    def __init__(
        self, title: str, gate: Gate, work: Work[records.Prediction], questions: Sequence[Question]
    ) -> None:
        self._work, self._questions = work, questions
        super().__init__(title, gate, work)

    def _content(self) -> View:
        if self._gate.waiting:
            return {"rows": []}
        if not self._work.done:
            return {
                "rows": [
                    {
                        "prompt": each.prompt,
                        "said": "–",
                        "solution": markdown.inline(each.solution),
                        "why": each.why,
                    }
                    for each in self._questions
                ]
            }
        rows = [
            {
                "prompt": question.prompt,
                "said": said_as_html(question, question.said(answer)),
                "solution": markdown.inline(question.solution),
                "right": answering.verdict(question, answer, self._work.record.language).right,
                "why": question.why,
            }
            for question, answer in zip(self._questions, self._work.record.answers, strict=False)
        ]
        return {"rows": rows, "reason": self._work.record.reason}


class SelfCheck(Calculating, WorkControl[Answer]):
    """One question, whose solution is on offer after the second try. Outside a lesson it has no `work`."""

    _kind = "question"

    def __init__(self, title: str, gate: Gate, work: Work[Answer] | None, question: Question) -> None:
        self._question = question
        if work is None:
            fit = partial(answering.fitted_answer, question)
            work = self.claim(Work(learner.current().book, key_for("question", question), Answer, fit))
            work.questions = [question]
        super().__init__(title, gate, work)

    def is_done(self) -> bool:
        return self._work.record.solved

    def on_mark(self, mark: int, on: bool) -> None:
        self._pass_gate()
        if not self._work.done:
            marks = set(self._work.record.marks) - {mark}
            self._work.update(marks=answering.checked_marks(self._question, marks | {mark} if on else marks))

    def on_check(self, answer: object = None) -> None:
        self._pass_gate()
        if isinstance(self._question, Numbers | Outcomes):
            answer = self._work.record.marks
        self._work.put(answering.attempt(self._work.record, self._question, answer)[0])

    def on_keep(self, answer: str) -> None:
        """Stores the words in a box that the student has left, without showing the model answer."""
        self._pass_gate()
        question = checks.instance("question", self._question, Written)
        self._work.put(answering.attempt(self._work.record, question, answer, sends=False)[0])

    def on_show(self) -> None:
        if not answering.may_give_up(self._work.record.tries):
            raise ValueError(_("Try it twice yourself first."))
        self._work.update(done=True, gave_up=not self._work.record.solved)

    def _content(self) -> View:
        question, record, done = self._question, self._work.record, self._work.done
        right, hint = (
            answering.verdict(question, record.answer, record.language, solved=record.solved)
            if record.tries
            else (False, "")
        )
        marks = list(record.marks)
        if done and isinstance(question, Numbers):
            marks = sorted(question.right)
        if done and isinstance(question, Outcomes):
            marks = sorted(map(odds.ROLLS.index, question.right))
        compares = isinstance(question, Written) and bool(question.why) and not record.first
        return _asked(question) | {
            "answer": record.answer,
            "marks": marks,
            "sketch": _sketch(question, done),
            "tries": record.tries,
            "done": done,
            "right": right,
            "hint": markdown.inline(hint),
            "may_show": answering.may_give_up(record.tries),
            "solution": markdown.inline(question.solution) if done else "",
            "why": question.why if done and not compares else "",
            "compares": compares,
            "first": record.first,
        }


def self_check(question: Question) -> SelfCheck:
    """A question outside any lesson."""
    return SelfCheck(_("Question"), Gate(), None, question)
