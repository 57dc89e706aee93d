"""One class as the app holds it: its students and their workbooks, its room, and its pages."""

import threading
import time
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from pathlib import Path
from typing import TYPE_CHECKING

from rolling_huckepack.classroom import learner
from rolling_huckepack.classroom.results import ClassWork, Student
from rolling_huckepack.classroom.room import Room
from rolling_huckepack.core import language, saves
from rolling_huckepack.core.language import _
from rolling_huckepack.core.watched import announce, watch
from rolling_huckepack.pages import outlines
from rolling_huckepack.pages.editions import Edition, Entry
from rolling_huckepack.server.session import guard
from rolling_huckepack.server.shelves import Saves
from rolling_huckepack.server.store import Person
from rolling_huckepack.work import journal, merging
from rolling_huckepack.work.outline import TOGETHER, StepOutline, Unit
from rolling_huckepack.work.records import SetAside
from rolling_huckepack.work.workbook import Workbook

if TYPE_CHECKING:
    from rolling_huckepack.server.sessions import Sessions

FOLDER_SECONDS = 1  # the desk looks at the notebooks' folder no more often


class StoredRegister:
    def __init__(self, sessions: "Sessions", root: Path, class_id: str) -> None:
        self._sessions, self._store, self._root, self._id = sessions, sessions.store, root, class_id
        self._saves = Saves(self._store, "rooms", class_id)
        self._people: dict[str, Person] = {}
        self._results: _Results | None = None
        self._enrolling, self._reading = threading.RLock(), threading.Lock()
        self.used = self.published = time.monotonic()
        self.room = Room(self)
        self.reload_students()

    # The room

    def kept(self) -> Mapping[str, saves.Saved | SetAside]:
        return dict(journal.saves_in(self._saves.rows()))

    def keep(self, changes: Mapping[str, saves.Saved | None]) -> None:
        self._saves.write(changes)

    def together(self) -> AbstractContextManager[object]:
        return self._store.writing()

    def last_answered_task(self) -> int:
        return self._store.last_answered_task(self._id)

    # Work

    def workbook(self, student: str) -> Workbook:
        return self._sessions.workbook(self._student(student))

    @property
    def results(self) -> ClassWork:
        """The class's results. The workbooks are read when they are first asked for, by whoever asks."""
        with self._reading:
            if self._results is None:
                # The slow part comes before the lock, so that others can join meanwhile.
                _read = list(map(self._sessions.workbook, self._people.values()))
                results = _Results(self, self._sessions.workbook(self._store.owner(self._id)))
                with self._enrolling:
                    self._results = results
                    self.reload_students()
            return self._results

    @property
    def has_news(self) -> bool:
        return self._results is not None and self._results.has_news

    def publish(self) -> None:
        """Tells the class's views of new work."""
        if self._results:
            self._results.has_news, self.published = False, time.monotonic()
            announce(self._results)

    def reload_students(self) -> None:
        """Reads the class's students again, after one has joined, left or been renamed."""
        with self._enrolling:
            self._people = {person.id: person for person in self._store.students(self._id)}
            self.room.nicknames = {id: person.nickname for id, person in self._people.items()}
            if self._results:
                self._results.enrol(self.room.nicknames)

    # Students

    def _student(self, id: str) -> Person:
        if not isinstance(id, str) or id not in self._people:
            raise ValueError(_("That has been deleted in the meantime."))
        return self._people[id]

    def owner_of(self, id: str) -> str | None:
        return id if id in self._people else self._store.former_ids(self._id).get(id)

    def adopt(self, student: str, id: str) -> None:
        if self.owner_of(id) is None:
            self._store.add_former_id(self._student(student), id)

    def rename(self, student: str, typed: str) -> None:
        self._store.rename_student(self._student(student), typed)
        self.reload_students()
        announce(self.room.seating)

    def remove(self, student: str) -> None:
        self._store.delete_student(self._student(student))
        self._see_off(student)

    def merge(self, student: str, into: str) -> None:
        gone, kept, find_step = self._student(student), self._student(into), self.results.step
        if gone == kept:
            raise ValueError(_("Choose another student."))
        with (workbook := self.workbook(student)).lock:  # so that no click comes between
            merging.merge(self.workbook(into), workbook.items(), find_step, strict=False)
            self._store.merge_students(gone, kept)
        self._see_off(student, heir=into)

    def _see_off(self, student: str, heir: str | None = None) -> None:
        self._sessions.end(lambda person: person.id == student)
        self.room.see_off(student, heir=heir)
        self.reload_students()

    # Pages

    def edition(self, code: str | None = None) -> Edition:
        return Edition(self._root, code or language.chosen().code, self.room)

    def summon(self, name: str, section: int = 0) -> None:
        """Brings every student to this section, in their own language if the page has that."""
        page, orders = self.edition().pages()[name], self.room.orders
        codes = {code: code if name in self.edition(code).pages() else None for code in language.LANGUAGES}
        paths = {code: f"{language.edition(self.edition(own).code)}{name}" for code, own in codes.items()}
        self.room.order(
            summons={
                "number": orders.summons["number"] + 1,
                "paths": {code: f"{path}#{section + 1}" for code, path in paths.items()},
                "page": name,
            },
            hidden=tuple(other for other in orders.hidden if other != name),
            limits={
                other: max(last, section) if other == page.name else last
                for other, last in orders.limits.items()
            },
        )

    def summon_to_same_dice(self, stem: str, key: str) -> None:
        """Brings the class to the step where the teacher has begun it, or else to the game's own page."""
        self.room.order(shown={"what": "same dice"})
        name = f"{stem}.ipynb"
        steps = self.results.unit(name).steps if name in self.results.units() else ()
        self.summon(*next(((name, step.section) for step in steps if step.key == key), ("same_dice", 0)))

    def reopen(self, name: str, whose: Callable[[str], bool] = bool) -> None:
        self._sessions.end(lambda person: person.class_id == self._id and whose(person.id), name)


class _Results(ClassWork):
    """The results of a class of the app. Its units are the class's pages."""

    def __init__(self, register: StoredRegister, teacher: Workbook) -> None:
        super().__init__()
        self._register, self._teachers, self.has_news = register, [teacher], False
        self._listed: dict[str, tuple[float, object, dict[str, Entry]]] = {}
        watch(teacher, self._note)

    def _note(self) -> None:
        self.has_news = True

    def enrol(self, nicknames: Mapping[str, str]) -> None:
        students = {}
        for id, nickname in nicknames.items():
            if not (student := self._students.get(id)):
                watch((student := Student("", self._register.workbook(id))).workbook, self._note)
            student.name, students[id] = nickname, student
        self._students = students
        self._changed()

    def notes(self) -> list[str]:
        problems, table = self._register.room.problems.items(), _("A game table")
        names = {"orders": _("What you have set for this class"), "same dice": _("Same dice")}
        return [
            _("{place} is left out. {cause}", place=names.get(name, table), cause=cause)
            for name, cause in problems
        ]

    def _pages(self) -> dict[str, Entry]:
        code, tasks = language.chosen().code, self._register.room.orders.tasks
        known = self._listed.get(code)
        if not (known and time.monotonic() - known[0] < FOLDER_SECONDS and known[1] is tasks):
            entries = sorted(
                self._register.edition().pages().values(), key=lambda page: page.kind != "lesson"
            )
            pages = {page.name: page for page in entries if not page.is_teachers}
            known = self._listed[code] = time.monotonic(), tasks, pages
        return known[2]

    def units(self) -> dict[str, str]:
        """The pages' titles by name, without any task that is for nobody and holds no work."""
        room, pages = self._register.room, self._pages()
        unused = {name for name in pages if not (room.task(name) or {}).get("only", True)} - self._homes()
        return {name: page.label for name, page in pages.items() if name not in unused}

    def outline(self, lesson: str) -> Unit | None:
        """The outline of the page with this lesson. Each must be run, so the likeliest is tried first."""
        likely = lesson, learner.current().page
        pages = sorted(
            self._pages().values(), key=lambda page: not any(map(page.stem.endswith, filter(None, likely)))
        )
        pages = [page for page in pages if page.name != TOGETHER]  # which runs only in a class
        units = (self._outline_of_page(page) for page in pages if lesson not in ("", TOGETHER))
        return next((unit for unit in units if unit.lesson == lesson), None) or super().outline(lesson)

    def _outline_of_page(self, page: Entry) -> Unit:
        return outlines.outline(self._register.edition(), page, guard)

    def _outline_of_unit(self, name: str) -> Unit:
        page = self._pages()[name]
        if name != TOGETHER:
            return self._outline_of_page(page)
        played = sorted({key for student in self.students() for key in student.workbook.lesson(name)})
        numbers = {key: self._register.room.number_of(key.rpartition(" ")[2]) for key in played}
        tables = [  # those without a number come first: they were closed before numbers were stored
            StepOutline(
                key,
                _("Table {number}", number=numbers[key])
                if numbers[key]
                else _("Earlier table {number}", number=n),
                "game",
            )
            for n, key in enumerate(sorted(played, key=numbers.__getitem__), start=1)
        ]
        return Unit(name, page.label, name, tables, [page.title])
