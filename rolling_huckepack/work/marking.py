"""Marks one record: how far it is, which answers are right, and its points."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from rolling_huckepack.core import markdown
from rolling_huckepack.core.language import decimal
from rolling_huckepack.questions.kinds import Amount, Question
from rolling_huckepack.work import answering, benches, exercises, games, testing
from rolling_huckepack.work.outline import StepOutline
from rolling_huckepack.work.records import (
    Answer,
    Exercise,
    Games,
    LabWork,
    LessonWork,
    Marked,
    PracticeWork,
    Prediction,
    QuizWork,
    RealRolls,
    Record,
    Seat,
    SetAside,
    TestPart,
    TestWork,
)


class Result(NamedTuple):
    """One answer with its verdict. If it is not `checked`, that verdict is the file's own word."""

    marked: Marked
    tries: int = 1
    solution_shown: bool = False
    topic: str = ""  # of an exercise
    level: int = 0
    checked: bool = True
    others: Sequence[str] = ()  # written answers that a merge has replaced
    question: Question | None = None  # by which it was marked here
    first: str = ""  # the words that were sent before the model answer was shown
    reason: str = ""  # of a prediction, beside its first part


class Points(NamedTuple):
    """The points of a quiz or a test. `unmarked` counts written answers that wait for the teacher."""

    earned: float
    out_of: float
    unmarked: int = 0

    def __str__(self) -> str:
        return "/".join(decimal(each, int(each % 1 > 0)) for each in self[:2])


class StepSummary(NamedTuple):
    """One step's work as the desk shows it. `rolls` counts a game's.

    `state` is "begun", "done", "right", "wrong", "stuck" or "shown".
    """

    kind: str
    state: str
    answers: Sequence[Result] = ()
    rolls: int = 0
    points: Points | None = None


def asking(record: Record, step: StepOutline | None) -> StepOutline | None:
    """The step, unless the record answers a question that a teacher has put in its place."""
    if step and step.is_presumed and isinstance(record, LessonWork) and record.marked:
        ours = [markdown.plain(question.prompt) for question in step.questions]
        return step if ours == [markdown.plain(each.prompt) for each in record.marked] else None
    return step


def fitted(record: Record, step: StepOutline | None, *, replays: bool = False) -> Record:
    """The record with its verdicts worked out anew. Raises a ValueError if it does not fit its step."""
    if isinstance(record, SetAside):
        return record
    if isinstance(record, Games) and replays:
        games.fitted(record)
    if (
        (step := asking(record, step))
        and step.fit
        and not (step.is_presumed and isinstance(record, QuizWork))
    ):
        return step.fit(record)
    if isinstance(record, TestWork):
        return testing.fitted(record)
    if isinstance(record, LabWork):
        return benches.fitted(record)
    if isinstance(record, QuizWork | PracticeWork):
        return replace(record, exercises=tuple(map(exercises.fitted, record.exercises)))
    return record


def answers(record: Record, step: StepOutline | None) -> list[Result]:
    """The answers in a fitted record: to a question, to each part of a prediction, or to exercises."""
    if isinstance(record, QuizWork | PracticeWork):
        return [_exercise(each) for each in record.exercises if each.tries]
    if isinstance(record, TestWork):  # the projector shows answers, so they wait for the release
        return [_part(each) for each in record.parts if record.released and each.answer is not None]
    if not isinstance(record, Answer | Prediction) or (isinstance(record, Prediction) and record.late):
        return []
    questions = step.questions if (step := asking(record, step)) else ()
    if checked := bool(questions):
        parts = answering.marked(questions, record)
    else:
        given = record.answers if isinstance(record, Prediction) else [record.answer] * bool(record.tries)
        parts = record.marked or tuple(Marked("", str(answer), None, ()) for answer in given)
    results = [
        Result(each, checked=checked or each.right is None, question=questions[place] if checked else None)
        for place, each in enumerate(parts)
    ]
    if isinstance(record, Prediction):
        return [each._replace(reason=record.reason) for each in results[:1]] + results[1:]
    return [
        each._replace(
            tries=max(record.tries, 1),
            solution_shown=record.done and each.marked.right is False,
            others=record.others,
            first=record.first,
        )
        for each in results
    ]


def _exercise(record: Exercise) -> Result:
    said = exercises.said(record)
    marked = Marked(record.prompt, said, record.right, () if record.right else ((said, ""),))
    shown = record.done and not record.right
    return Result(marked, record.tries, shown, record.topic, record.level, exercises.can_be_drawn(record))


def _part(part: TestPart) -> Result:
    asked = testing.question(part)
    said = asked.said(part.answer)
    if not part.topic:
        return Result(Marked(asked.prompt, said, None, ()))
    right = testing.earned(part) == part.worth if part.worth else testing.is_right(part)
    said = said if isinstance(asked, Amount) else markdown.plain(said)
    marked = Marked(markdown.plain(asked.prompt), said, right, () if right else ((said, ""),))
    return Result(marked, topic=part.topic, level=part.level)


def points_of(record: TestWork) -> Points:
    """A test's points so far."""
    earned = list(map(testing.earned, record.parts))
    return Points(sum(filter(None, earned)), sum(part.worth for part in record.parts), earned.count(None))


def summary(record: Record, step: StepOutline | None) -> StepSummary | None:
    """A fitted record as the desk shows it, or None for one that is no step, such as a pasted chat."""
    if isinstance(record, Games | Seat | RealRolls):
        return StepSummary("game", "done", rolls=len(games.dice_in(record)) + games.throws_in(record))
    if not isinstance(record, LessonWork) or (isinstance(record, PracticeWork) and not record.exercises):
        return None
    if isinstance(record, TestWork):
        state = "done" if record.is_done else "begun"
        return StepSummary(record.control, state, answers(record, step), points=points_of(record))
    if not (found := answers(record, step)) or isinstance(record, Prediction):
        return StepSummary(record.control, "done" if record.done else "begun", found)
    states = set(map(_state, found))
    if isinstance(record, Answer):
        return StepSummary(record.control, states.pop(), found)
    worst = (state for state in ("stuck", "wrong", "shown") if state in states)
    state = next(worst, "right" if record.done else "done")
    if isinstance(record, QuizWork):
        points = Points(sum(each.right for each in record.exercises), len(record.exercises))
        return StepSummary(record.control, state, found, points=points)
    return StepSummary(record.control, state, found)


def _state(result: Result) -> str:
    if result.marked.right is not False:
        return "right" if result.marked.right else "done"
    if result.solution_shown:
        return "shown"
    return "stuck" if answering.may_give_up(result.tries) else "wrong"
