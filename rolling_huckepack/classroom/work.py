"""Everything that a class has done, by student."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

import polars as pl

from rolling_huckepack.classroom import course, marking
from rolling_huckepack.classroom.marking import Piece
from rolling_huckepack.classroom.outline import Task, Unit, known_tasks
from rolling_huckepack.core import language, markdown
from rolling_huckepack.core.displayed import Displayed
from rolling_huckepack.core.language import _, isolated
from rolling_huckepack.core.watched import Watched
from rolling_huckepack.learners import keys

_WHO: dict[str, Any] = {"student": pl.String, "lesson": pl.String}


@dataclass(eq=False)
class Student:
    """`work` is replaced and never changed, so that any thread may read it."""

    id: str
    name: str
    work: Mapping[str, Any] = field(default_factory=dict)
    _pieces: dict[object, tuple[Any, Task | None, Piece | None, str]] = field(default_factory=dict)

    def read(self, key: str, task: Task | None) -> tuple[Piece | None, str]:
        """The work under a key, or why that cannot be read."""
        if key not in (work := self.work):
            return None, ""
        known = self._pieces.get(place := (key, task is None, language.chosen().code))
        if not (known and known[0] is work[key] and known[1] is task):
            known = self._pieces[place] = work[key], task, *marking.tried(work[key], task)
        return known[2:]


class ClassWork(Watched, Displayed):
    """What `read_work` gives. As the last line of a cell it is the teacher's desk."""

    _widget = "DeskWidget"

    def __init__(self) -> None:
        self._students: Mapping[str, Student] = {}

    def refresh(self) -> None:
        """Read what has changed since."""

    @property
    def answers(self) -> pl.DataFrame:
        """student, lesson, step, answer, right, tries, solution_shown: a row for each answer."""
        return self._table("answers").drop("question")

    @property
    def exercises(self) -> pl.DataFrame:
        """The answers of practice, exit tickets and quizzes, with their `topic` and `level`."""
        return self._table("exercises").drop("question")

    @property
    def rolls(self) -> pl.DataFrame:
        """student, lesson, and the columns of a match's rolls: all games of Huckepack."""
        return self._rolls()[0]

    @property
    def problems(self) -> list[str]:
        """What was left out, and why."""
        return self._left_out() + self._rolls()[1]

    # For the desk

    def students(self) -> list[Student]:
        """By name."""
        return sorted(self._students.values(), key=lambda student: student.name.casefold())

    def units(self) -> dict[str, str]:
        """The titles of the lessons that hold any work, by name."""
        homes = {keys.home(key) for student in self._students.values() for key in student.work}
        ours = [name for name in course.TITLES if name in homes]
        return {home: course.label(home) for home in [*ours, *sorted(homes.difference(ours))]}

    def unit(self, name: str) -> Unit:
        tasks = {task.key: task for task in known_tasks(name)}
        for student in self._students.values():
            for key in student.work:
                if key not in tasks and keys.home(key) == name and (piece := student.read(key, None)[0]):
                    tasks[key] = Task(key, keys.step(key), piece.kind)
        return Unit(name, course.label(name), name, list(tasks.values()))

    def _tasks(self) -> dict[str, Task]:
        homes = {keys.home(key) for student in self._students.values() for key in student.work}
        return {task.key: task for home in homes for task in known_tasks(home)}

    def _read(self) -> Iterator[tuple[Student, str, Piece | None, str]]:
        tasks = self._tasks()
        order = {key: place for place, key in enumerate(tasks)}
        for student in self.students():
            for key in sorted(student.work, key=lambda key: (keys.home(key), order.get(key, len(order)))):
                yield student, key, *student.read(key, tasks.get(key))

    def _answers(self) -> Iterator[tuple[tuple[str, str, str], marking.Answer]]:
        for student, key, piece, _problem in self._read():
            for answer in piece.answers if piece else ():
                yield (student.name, keys.home(key), keys.step(key)), answer

    def _table(self, name: str) -> pl.DataFrame:
        """`answers` or `exercises`, with each `question` for whoever knows no step by its name."""
        rows = [
            (*where, each.marked.answer, each.marked.right, *each[1:], markdown.plain(each.marked.prompt))
            for where, each in self._answers()
            if each.topic or name == "answers"
        ]
        more: dict[str, Any] = {"topic": pl.String, "level": pl.Int64, "question": pl.String}
        table = pl.DataFrame(rows, schema=_WHO | marking.ANSWERS | more, orient="row")
        return table.drop("topic", "level") if name == "answers" else table

    def _left_out(self) -> list[str]:
        """All problems but those that only replaying a game would show."""
        return [_damaged(student, key, problem) for student, key, _piece, problem in self._read() if problem]

    def _rolls(self) -> tuple[pl.DataFrame, list[str]]:
        tables, problems = [pl.DataFrame(schema=_WHO | marking.ROLLS)], []
        for student, key, piece, _problem in self._read():
            try:
                if piece and piece.kind == "game" and (rolls := marking.rolls(student.work[key])) is not None:
                    whose = {"student": pl.lit(student.name), "lesson": pl.lit(keys.home(key))}
                    tables.append(rolls.with_columns(**whose).select(*_WHO, *marking.ROLLS))
            except ValueError as error:
                problems.append(_damaged(student, key, str(error)))
        return pl.concat(tables, rechunk=True), problems

    def __repr__(self) -> str:
        return f"<ClassWork: {len(self._students)} students>"


def _damaged(student: Student, key: str, cause: str) -> str:
    return _("{place} is left out. {cause}", place=f"{isolated(student.name)}, {key}", cause=cause)
