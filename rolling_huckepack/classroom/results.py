"""A class's results, worked out from its workbooks for the grid, the charts and the downloads alike."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import lru_cache
from itertools import chain
from typing import TYPE_CHECKING, NamedTuple
from unicodedata import normalize

from rolling_huckepack.classroom import course, learner, shares
from rolling_huckepack.classroom.codes.form import mark
from rolling_huckepack.classroom.shares import SharedRows
from rolling_huckepack.core import language, saves
from rolling_huckepack.core.displayed import Displayed
from rolling_huckepack.core.language import _, isolated
from rolling_huckepack.core.queueing import give_way, long_job
from rolling_huckepack.core.rows import PlainTable, Row, public_table
from rolling_huckepack.core.watched import Watched
from rolling_huckepack.huckepack.events import SCHEMAS
from rolling_huckepack.questions.exercises import topics
from rolling_huckepack.work import games, keys, marking
from rolling_huckepack.work.marking import Result, StepSummary
from rolling_huckepack.work.outline import StepOutline, Unit
from rolling_huckepack.work.records import (
    Games,
    LabWork,
    PastedCodes,
    RealRolls,
    Record,
    Runs,
    SetAside,
    TestWork,
)
from rolling_huckepack.work.workbook import Workbook

if TYPE_CHECKING:
    import polars as pl

LATEST = 15  # pieces of work, which tell the lesson that a class is at
_MADE_UP = re.compile(r" (?!20\d\d[01]\d[0-3]\d)[0-9a-f]{8}$")  # a `keys.short` at a name's end, and no date
ANSWERS: dict[str, type] = {"step": str, "answer": str, "right": bool, "tries": int, "solution_shown": bool}
_WHO: dict[str, type] = {"student": str, "lesson": str}
ROLLS = {**_WHO, "game": int, **SCHEMAS["rolls"]}
SCORES = _WHO | {
    "step": str,
    "title": str,
    "points": float,
    "out_of": float,
    "time": datetime,
}


class Score(NamedTuple):
    """A row of `scores`. `time` is the local time of the last answer, or None if the file has none."""

    student: str
    lesson: str
    step: str
    title: str
    points: float
    out_of: float
    time: datetime | None


@dataclass(eq=False)
class Student:
    """A name, a workbook, and what has been worked out from it. Only a changed record is read again."""

    name: str
    workbook: Workbook
    steps: Mapping[str, StepOutline] = field(default_factory=dict)  # which only their own class was set
    titles: Mapping[str, str] = field(default_factory=dict)  # of their own class's tasks, by lesson
    _summaries: dict[object, tuple[Record, StepOutline | None, StepSummary | None, str]] = field(
        default_factory=dict
    )
    _shares: dict[object, tuple[object, object, Unit, list[SharedRows]]] = field(default_factory=dict)

    @property
    def id(self) -> str:
        return self.workbook.owner

    def read(self, key: str, step: StepOutline | None) -> tuple[StepSummary | None, str]:
        """The work under a key, or why that cannot be read."""
        if (record := self.workbook.get(key)) is None or isinstance(record, SetAside):
            return None, record.cause if record else ""
        step = self.steps.get(key, step)
        is_over = isinstance(record, TestWork) and record.is_done  # which time alone can change
        known = self._summaries.get(place := (key, step is None, is_over, language.chosen().code))
        if not (known and known[0] is record and known[1] is step):
            try:
                with saves.reading("work"):
                    known = record, step, marking.summary(marking.fitted(record, step), step), ""
            except ValueError as error:
                known = record, step, None, str(error)
            self._summaries[place] = known
        return known[2:]

    def share(self, unit: Unit) -> list[SharedRows]:
        """Their part in the class's data for a lesson. It is the same list until that work changes."""
        own, loose = self.workbook.lesson(unit.lesson), self.workbook.lesson("")
        known = self._shares.get(place := (unit.lesson, language.chosen().code))
        if not (known and known[0] is own and known[1] is loose and known[2] is unit):
            records = {step.key: loose[step.key] for step in unit.steps if step.key in loose} | dict(own)
            known = self._shares[place] = own, loose, unit, shares.share(unit, records) if records else []
        return known[3]


class ClassWork(Watched, Displayed):
    """A class's work, as `read_work` gives it. As the last line of a cell it is the teacher's desk."""

    _widget = "desk.widget:DeskWidget"

    def __init__(self) -> None:
        self._students: Mapping[str, Student] = {}
        self._teachers: list[Workbook] = []  # for the real dice and the codes that a teacher has entered

    def refresh(self) -> None:
        """Read what has changed since."""

    @public_table
    def answers(self) -> PlainTable:
        """A row for each answer: student, lesson, step, answer, right, tries, solution_shown."""
        return self._answer_table(lambda _each: True)

    @public_table
    def exercises(self) -> PlainTable:
        """The answers of practice, exit tickets and quizzes, with their `topic` and `level`."""
        rows = [
            (student.name, keys.home(key), keys.step(key), *answer_row(each), each.topic, each.level)
            for student, key, each in self.results()
            if each.topic
        ]
        return PlainTable(_WHO | ANSWERS | {"topic": str, "level": int}, rows)

    @public_table
    def unchecked(self) -> PlainTable:
        """The rows of `answers` whose question is unknown here, so that `right` is the file's own word."""
        return self._answer_table(lambda each: not each.checked)

    @public_table
    def scores(self) -> PlainTable:
        """A row for each begun quiz, exit ticket and test, with `title`, `points`, `out_of` and `time`."""
        return PlainTable(SCORES, self.score_rows())

    @property
    def rolls(self) -> "pl.DataFrame":
        """The students' own rolls in Huckepack, and real dice: student, lesson, and a match's columns."""
        import polars as pl

        with long_job():
            tables = [PlainTable(ROLLS, rows).frame() for rows in chain([[]], self.rolls_by_person())]
        return pl.concat(tables, rechunk=True)

    @property
    def problems(self) -> list[str]:
        """What was left out, and why."""
        found = ((student, key, problem) for student, key, _summary, problem in self.summaries() if problem)
        return self.notes() + [self.left_out(*each) for each in found]

    # Who and what

    def notes(self) -> list[str]:
        """The problems that belong to no student's work."""
        return []

    def left_out(self, student: Student, key: str, cause: str) -> str:
        """Says that a piece of work does not count, and why."""
        home, place = keys.home(key), key.partition(keys.ASIDE)[0]
        if place != key and isinstance(student.workbook.get(place), TestWork | Runs | LabWork):
            place = _("one try at “{title}”", title=self.title(home, student))
        elif home.startswith("task-"):
            place = self.title(home, student)
        return _("{place} is left out. {cause}", place=f"{isolated(student.name)}, {place}", cause=cause)

    def students(self) -> list[Student]:
        """All students, by name."""
        return sorted(self._students.values(), key=lambda student: normalize("NFKD", student.name.casefold()))

    def _homes(self) -> set[str]:
        return {home for student in self._students.values() for home in student.workbook.lessons()}

    def units(self) -> dict[str, str]:
        """The titles of the lessons that hold any work, by name."""
        homes = self._homes()
        ours = [name for name in course.TITLES if name in homes]
        return {home: self.title(home) for home in [*ours, *sorted(homes.difference(ours))]}

    def title(self, lesson: str, student: Student | None = None) -> str:
        """What people call a lesson or a task. In a store of several classes, that depends on the student."""
        for each in [student] if student else self._students.values():
            if title := each.titles.get(lesson):
                return title
        unit = None if lesson in course.TITLES else self.outline(lesson)
        return (unit and unit.title) or plain_title(lesson)

    def outline(self, lesson: str) -> Unit | None:
        """What the lesson of this name asks, if that is known."""
        return learner.current().unit(lesson)

    def _outline_of_unit(self, name: str) -> Unit:
        return replace(self.outline(name) or Unit(name, "", name), title=self.title(name))

    def unit(self, name: str) -> Unit:
        """One of the `units`, with a step for whatever else the students have done in it."""
        unit = self._outline_of_unit(name)
        steps = {step.key: step for step in unit.steps}
        for student in self._students.values():
            for key in student.workbook.lesson(unit.lesson):
                known = steps.get(key)
                if not (known and known.holds_work) and (summary := student.read(key, None)[0]):
                    title = _("Quiz") if keys.step(key) == "quiz" else keys.step(key)
                    step = known or StepOutline(key, title, "", section=max(len(unit.sections) - 1, 0))
                    steps[key] = replace(step, kind=summary.kind, fit=None)
        return replace(unit, steps=list(steps.values()))

    def step(self, key: str) -> StepOutline | None:
        """The step that holds work under a key, if that is known."""
        unit = self.outline(keys.home(key))
        return (
            next((step for step in unit.steps if step.key == key and step.holds_work), None) if unit else None
        )

    # Tables

    def summaries(
        self, *, with_games: bool = True, only: Student | None = None
    ) -> list[tuple[Student, str, StepSummary | None, str]]:
        """Each student's work under each key, or why that cannot be read, in the order of the steps."""
        units = filter(None, map(self.outline, self._homes()))
        steps = {step.key: step for unit in units for step in unit.steps if step.holds_work}
        order = {key: place for place, key in enumerate(steps)}
        found = []
        with long_job():
            for student in [only] if only else self.students():
                own = [
                    key for key, each in student.workbook.items() if with_games or not isinstance(each, Games)
                ]
                for key in sorted(own, key=lambda key: (keys.home(key), order.get(key, len(order)))):
                    found.append((student, key, *student.read(key, steps.get(key))))
                    give_way()
        return found

    def results(self) -> Iterator[tuple[Student, str, Result]]:
        """Every answer, with whose it is and its key."""
        for student, key, summary, _problem in self.summaries(with_games=False):
            yield from ((student, key, each) for each in (summary.answers if summary else ()))

    def score_rows(self, student: Student | None = None) -> list[Score]:
        """The rows of `scores` without polars, for all students or for one."""
        rows = []
        for who, key, summary, _problem in self.summaries(with_games=False, only=student):
            if summary and summary.points and (record := who.workbook.get(key)):
                names = who.name, keys.home(key), keys.step(key), self._score_title(who, key)
                points = float(summary.points.earned), float(summary.points.out_of)
                rows.append(Score(*names, *points, record.local_time))
        return rows

    def _score_title(self, student: Student, key: str) -> str:
        lesson, step = keys.home(key), keys.step(key)
        if lesson == "quiz":  # of `lessons.quiz`, which makes a name up if it is given none
            topic = _MADE_UP.sub("", step)
            is_made_up = topic != step and topic in topics.TOPICS
            return _("Quiz: {topics}", topics=topics.title(topic)) if is_made_up else step
        title = self.title(lesson, student)
        if is_task(lesson):  # it has only this step
            return title
        return f"{title}: {known.title if (known := self.step(key)) and known.title else step}"

    def _answer_table(self, wanted: Callable[[Result], bool]) -> PlainTable:
        rows = [
            (student.name, keys.home(key), keys.step(key), *answer_row(each))
            for student, key, each in self.results()
            if wanted(each)
        ]
        return PlainTable(_WHO | ANSWERS, rows)

    def rolls_by_person(self) -> Iterator[list[Row]]:
        """The rows of `rolls`, one person at a time: a whole class's would take hundreds of megabytes."""
        for student in self.students():
            rows: list[Row] = []
            for key, record in sorted(student.workbook.items(), key=lambda item: keys.home(item[0])):
                with suppress(ValueError):  # `problems` names it
                    rows += map((student.name, keys.home(key)).__add__, games.rolls_in(record))
                give_way()
            yield rows
        for workbook in self._teachers:
            for lesson in workbook.lessons():
                for _mark, name, rolls in _groups(workbook.lesson(lesson)):
                    called = _("Real dice: {name}", name=name) if name else _("Real dice")
                    yield [(called, lesson, *row) for row in games.real_rows(rolls)]

    # The class's data

    def shares(self, lesson: str) -> list[tuple[str, list[SharedRows]]]:
        """Each mark with its share of a lesson's data: the students', and what the teacher has entered."""
        unit = self.outline(lesson) or _bare(lesson)
        found = [(mark(student.id), student.share(unit)) for student in self._students.values()]
        for records in (workbook.lesson(lesson) for workbook in self._teachers):
            found += [(group, [shares.rolls_part(rolls)]) for group, _name, rolls in _groups(records)]
            pasted = (
                code for each in records.values() if isinstance(each, PastedCodes) for code in each.codes
            )
            found += [(whose, [part]) for whose, part in shares.parts_in("\n".join(pasted))]
        return [each for each in found if each[1]]

    def entered(self) -> list[tuple[str, Record]]:
        """The real dice and the codes that a teacher has entered."""
        return [item for workbook in self._teachers for item in workbook.items() if _is_entered(item[1])]

    def lessons(self) -> dict[str, int]:
        """The lessons that hold any work, each with its number among the latest work."""
        books = [*(student.workbook for student in self._students.values()), *self._teachers]
        times = sorted(
            (max(record.time for record in book.lesson(name).values()), name)
            for book in books
            for name in book.lessons()
            if book not in self._teachers or any(map(_is_entered, book.lesson(name).values()))
        )
        return dict.fromkeys(sorted(name for _time, name in times), 0) | Counter(
            n for _t, n in times[-LATEST:]
        )

    def __repr__(self) -> str:
        return f"<ClassWork: {len(self._students)} students>"


@lru_cache(maxsize=256)
def _bare(lesson: str) -> Unit:
    return Unit(lesson, "", lesson)


def _is_entered(record: Record) -> bool:
    return isinstance(record, RealRolls | PastedCodes)


def _groups(records: Mapping[str, Record]) -> Iterator[tuple[str, str, list[tuple[int, int]]]]:
    """The mark, name and rolls of each group whose real dice a teacher has entered."""
    for record in records.values():
        if isinstance(record, RealRolls):
            yield from ((mark(f"{record.tag} {n}"), *group) for n, group in enumerate(record.by_group))


def answer_row(result: Result) -> tuple[str, bool | None, int, bool]:
    """The columns answer, right, tries and solution_shown of one answer."""
    return result.marked.answer, result.marked.right, result.tries, result.solution_shown


def task_titles(tasks: Iterable[Mapping[str, object]]) -> dict[str, str]:
    """The titles of a class's tasks, by the lesson under which their work is kept."""
    return {f"task-{number}": str(task["title"]) for number, task in enumerate(tasks, start=1)}


def plain_title(lesson: str) -> str:
    """What people call a lesson or a task of which only the name is known."""
    return course.label(_MADE_UP.sub("", lesson))


def is_task(lesson: str) -> bool:
    """Whether a lesson's name is that of a task, set in a class or by a link."""
    return lesson.startswith("task-") or bool(_MADE_UP.search(lesson))
