"""The teacher's desk: the grid of students by steps, and what its heads and cells open."""

import datetime
from collections import Counter
from collections.abc import Callable

from rolling_huckepack.classroom import commenting, learner, spreadsheet, standing
from rolling_huckepack.classroom.codes.form import mark
from rolling_huckepack.classroom.handed_in import NAMES, HandedIn
from rolling_huckepack.classroom.results import ClassWork, Student
from rolling_huckepack.classroom.room import HIDDEN, RESULT, Room
from rolling_huckepack.core import checks, markdown, players, typed, xlsx
from rolling_huckepack.core.language import _, quoted
from rolling_huckepack.core.queueing import long_job
from rolling_huckepack.core.watched import Watched, announce
from rolling_huckepack.questions import exercises
from rolling_huckepack.ui.core.widget import View, Widget, download
from rolling_huckepack.ui.desk import cells
from rolling_huckepack.ui.desk.answers import StepAnswers
from rolling_huckepack.ui.desk.pages import page_view
from rolling_huckepack.work.keeping import Work
from rolling_huckepack.work.outline import StepOutline, Unit
from rolling_huckepack.work.records import HOLD_MINUTES, StudentNames

BY_TOPIC = "/topics"  # no lesson can have this name
MOST_PICKED, SHOWN_PROBLEMS = 6, 50


class DeskWidget(Widget):
    """The teacher's desk for what `classroom.read_work` gives."""

    _bundle = "desk"

    def __init__(self, work: ClassWork) -> None:
        self._work = checks.instance("work", work, ClassWork)
        room = learner.current().room
        self._is_live = room is not None and not isinstance(work, HandedIn)
        self._room = room if room and self._is_live else Room()
        self._name = self._key = self._student = self._folder_problem = ""
        self._large = self._has_chosen = False
        self._summons = 0
        self.choosing = Watched()
        self._given: Work[StudentNames] | None = None
        if isinstance(work, HandedIn):
            self._given = self.claim(Work(learner.current().book, NAMES, StudentNames), resumes=True)
        self._comments = commenting.ClassComments(self._given.book.workbook if self._given else None)
        super().__init__(work, self._room.ordering, self._room.moving, work=self._given)
        if isinstance(work, HandedIn) and self._given:
            self.follow(self._given, work.name_students)

    # What is shown

    def _units(self) -> dict[str, str]:
        return self._work.units() | {BY_TOPIC: _("Exercises by topic: right at the first try")}

    @property
    def unit(self) -> Unit:
        units = self._units()
        if self._name == BY_TOPIC or len(units) == 1:
            return Unit(BY_TOPIC, units[BY_TOPIC], "")
        return self._work.unit(self._name if self._name in units else next(iter(units)))

    def _follow_the_class(self) -> None:
        """Turns to the lesson that most have open, unless the teacher has chosen one, or to a summons."""
        summons, here = self._room.orders.summons, Counter(at.page for at in self._room.places().values())
        name, units = self._name, self._work.units()
        if summons["number"] != self._summons:
            self._summons, name = summons["number"], summons["page"]
        elif not (self._has_chosen or self._key):
            name = max(units, key=lambda page: (here[page], page == self._name), default=name)
        if name != self._name:
            is_a_task = self._is_live and name.startswith("task-") and name in units
            self._name, self._key = name, self._work.unit(name).steps[0].key if is_a_task else ""
            announce(self.choosing)

    @property
    def _names(self) -> bool:
        return not self._large or self._room.orders.names

    def _called(self, student: Student) -> str:
        return student.name if self._names else ""

    def _students(self) -> list[Student]:
        """The students by name, or without names in an order that does not tell them."""
        students = self._work.students()
        return students if self._names else sorted(students, key=lambda student: mark(student.id))

    def _view(self) -> View:
        self._follow_the_class()
        unit, orders = self.unit, self._room.orders
        steps = [step for step in unit.steps if step.holds_work and step.key not in orders.left_out]
        grid = self._by_topic() if unit.name == BY_TOPIC else self._grid(unit, steps)
        step = next((step for step in steps if step.key == self._key), None)
        problems = [] if self._large else [self._folder_problem, *self._problems(unit, steps)]
        return grid | {
            "kind": "desk",
            "live": self._is_live,
            "large": self._large,
            "names": orders.names,
            "follows": isinstance(self._work, HandedIn) and bool(self._work.paths),
            "units": list(self._units().items()),
            "unit": unit.name,
            "lesson": unit.lesson,
            "title": unit.title,
            "sections": list(unit.sections),
            "paused": orders.paused,
            "hold_minutes": HOLD_MINUTES,
            "limit": orders.limits.get(unit.name),
            "shown": dict(orders.shown),
            "focus": step and self._focus(step),
            "own": self._own(steps),
            "problems": list(filter(None, problems))[:SHOWN_PROBLEMS],
        }

    def _problems(self, unit: Unit, steps: list[StepOutline]) -> list[str]:
        """The work that is left out, and why. In a live class, only this lesson is looked through."""
        if not self._is_live:
            return self._work.problems
        asked = {step.key: step for step in steps}
        return self._work.notes() + [
            self._work.left_out(student, key, problem)
            for student in self._work.students()
            for key in student.workbook.lesson(unit.lesson)
            if (problem := student.read(key, asked.get(key))[1])
        ]

    def _rows(self, unit: Unit | None, line: Callable[[Student], list[cells.Cell]]) -> list[View]:
        places, titles = self._room.places(), self._work.units() if self._is_live else {}
        rows = []
        for student in self._students():
            place = places.get(student.id)
            if unit and not (
                self._room.is_for(unit.name, student.id) or student.workbook.lesson(unit.lesson)
            ):
                continue
            is_in_it = place and unit and place.page == unit.name
            rows.append(
                {
                    "id": student.id,
                    "name": self._called(student),
                    "section": place.section if place and is_in_it else None,
                    "where": titles.get(place.page, _("Start page")) if place else "",
                    "cells": line(student),
                }
            )
        return rows

    def _grid(self, unit: Unit, steps: list[StepOutline]) -> View:
        def line(student: Student) -> list[cells.Cell]:
            return [cells.of_step(*student.read(step.key, step), is_public=self._large) for step in steps]

        def prompt(step: StepOutline) -> str:
            """What the students were asked, which is not our question if a teacher has replaced that."""
            summaries = (student.read(step.key, step)[0] for student in self._work.students())
            asked = (
                each.marked for summary in summaries if summary for each in summary.answers if not each.topic
            )
            first = next(asked, None) if step.is_presumed or not step.questions else None
            return markdown.plain(each.prompt) if (each := first or next(iter(step.questions), None)) else ""

        columns = [
            {"key": step.key, "title": step.title, "section": step.section, "prompt": prompt(step)}
            for step in steps
        ]
        return {"columns": columns, "students": self._rows(unit, line)}

    def _by_topic(self) -> View:
        done = {
            who: {each.name: each for each in own}
            for who, own in standing.topics_by_student(self._work).items()
        }
        topics = [topic for topic in exercises.TOPICS if any(topic in own for own in done.values())]

        def line(student: Student) -> list[cells.Cell]:
            return [cells.of_topic(done.get(student, {}).get(topic)) for topic in topics]

        columns = [{"key": "", "title": exercises.title(each), "prompt": ""} for each in topics]
        return {"columns": columns, "students": self._rows(None, line)}

    def _answers(self, step: StepOutline) -> StepAnswers:
        return StepAnswers(step, self._called, None if self._large else self._comments)

    def _focus(self, step: StepOutline) -> View:
        orders = self._room.orders
        summaries = [
            (each, summary) for each in self._students() if (summary := each.read(step.key, step)[0])
        ]
        stage, picked = orders.revealed.get(step.key, HIDDEN), orders.picked.get(step.key, ())
        keeps_it_back = self._large or step.kind == "prediction"
        parts = self._answers(step).of_the_class(summaries, stage if keeps_it_back else RESULT)
        for part in parts if self._large else ():  # words reach the wall only by the teacher's choice
            part["written"] = [each for each in part["written"] if each["id"] in picked]
        view = {"key": step.key, "title": step.title, "vote": step.kind == "prediction", "stage": stage}
        begun = sum(bool(summary.answers) or not parts for _student, summary in summaries)
        view["is_test"] = any(summary.kind == "test" for _student, summary in summaries)
        return view | {"picked": list(picked), "parts": parts, "begun": begun, "picture": step.picture()}

    def _own(self, steps: list[StepOutline]) -> View | None:
        student = next((each for each in self._work.students() if each.id == self._student), None)
        if student is None or self._large:
            return None
        answered = [self._answers(step).of_one(student) for step in steps]
        return {"id": student.id, "name": student.name, "steps": answered}

    # Looking

    def on_unit(self, name: str) -> None:
        self._name, self._key = checks.one_of("name", name, self._units()), ""
        self._has_chosen = True
        announce(self.choosing)

    def on_focus(self, key: str) -> None:
        self._key = checks.instance("key", key, str)

    def on_open(self, student: str) -> None:
        self._student = checks.instance("student", student, str)

    def on_large(self, on: bool) -> None:
        self._large = checks.flag("on", on)

    def on_look(self) -> None:
        """Reads the folders again. The browser asks, since a thread's updates never arrive."""
        try:
            self._work.refresh()
            self._folder_problem = ""
        except ValueError as error:  # a network drive may come back
            self._folder_problem = str(error)

    def on_upload(self, name: str, data: bytes = b"") -> None:
        checks.instance("work", self._work, HandedIn).add(checks.instance("name", name, str), data)

    def on_rename(self, student: str, name: str) -> None:
        """Renames a student in the teacher's own work, and changes no file."""
        names = {each.id: each.name for each in self._work.students()}
        name, given = players.checked_nickname(name), checks.instance("work", self._given, Work)
        self._student_with(student)
        if any(players.looks(other) == players.looks(name) for id, other in names.items() if id != student):
            raise ValueError(_("Another student is called {name}.", name=quoted(name)))
        given.update(names={**given.record.names, student: name})

    # Comments

    def _student_with(self, id: str) -> Student:
        if not (found := [each for each in self._work.students() if each.id == id]):
            raise ValueError(_("That has been deleted in the meantime."))
        return found[0]

    def on_comment(self, key: str, to: list[tuple[str, str, str]], text: str) -> None:
        """Comments on answers, each named by its student, its part and what was said."""
        unit = self.unit
        steps = {step.key: step for step in unit.steps}
        step, new = steps[checks.one_of("key", key, steps)], []
        for id, part, said in typed.read(tuple[tuple[str, str, str], ...], to, "to"):
            student = self._student_with(id)
            new.append((student, commenting.on_answer(student, unit, step, part, said, text)))
        for student, comment in new:
            self._comments.give(student, comment)
        announce(self._room.commenting)

    def on_withdraw(self, whose: list[tuple[str, str]]) -> None:
        for id, comment in whose:
            self._comments.withdraw(self._student_with(id), comment)

    def on_overall(self, student: str, text: str) -> None:
        self._comments.set_overall(self._student_with(student), checks.instance("text", text, str))

    # Printing and downloading

    def on_pages(self) -> list[View]:
        """Each student's page. With no server, that is also how comments on answers reach them."""

        def page(student: Student) -> View:
            own = standing.standing(self._work, student, self._room.orders.tasks)
            on_answers = () if self._is_live else self._comments.of(student)
            return page_view(own, self._comments.overall(student), on_answers)

        with long_job():
            return [page(each) | {"id": each.id, "name": each.name} for each in self._work.students()]

    def on_spreadsheet(self) -> dict[str, str]:
        work, given = self._work, self._comments
        with long_job():
            sheets = [spreadsheet.points(work, given), spreadsheet.by_topic(work), self._grid_sheet()]
            data = xlsx.to_xlsx([*sheets, spreadsheet.answers(work, given), spreadsheet.rolls(work)])
        return download(_("results") + f"-{datetime.date.today()}.xlsx", data)

    def _grid_sheet(self) -> xlsx.NamedTable:
        self._refresh()
        view = self.view
        rows = [[row["name"], *map(cells.in_a_sheet, row["cells"])] for row in view["students"]]
        return xlsx.NamedTable(
            _("Grid"), [view["title"], *(column["title"] for column in view["columns"])], rows
        )

    # Showing the class

    def on_reveal(self, key: str, stage: int) -> None:
        stages = {checks.instance("key", key, str): checks.whole("stage", stage, HIDDEN, RESULT)}
        self._room.order(revealed={**self._room.orders.revealed, **stages})

    def on_pick(self, key: str, student: str, on: bool) -> None:
        picked = self._room.orders.picked
        ids = [id for id in picked.get(key, ()) if id != student] + [str(student)] * bool(on)
        if len(ids) > MOST_PICKED:
            raise ValueError(_("There is room for {n} answers side by side.", n=MOST_PICKED))
        self._room.order(picked={**picked, checks.instance("key", key, str): tuple(ids)})

    def on_names(self, on: bool) -> None:
        self._room.order(names=checks.flag("on", on))
