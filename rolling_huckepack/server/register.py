"""One class as its teacher's desk reaches it: its students and their work in the store, and its pages."""

import threading
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from rolling_huckepack.classroom import marking
from rolling_huckepack.classroom.box import Box
from rolling_huckepack.classroom.controls import ClassControl
from rolling_huckepack.classroom.outline import TOGETHER, Task, Unit
from rolling_huckepack.classroom.room import Room
from rolling_huckepack.classroom.work import ClassWork, Student
from rolling_huckepack.core import language, saves
from rolling_huckepack.core.language import Voice, _
from rolling_huckepack.core.watched import announce
from rolling_huckepack.learners import answering, keys
from rolling_huckepack.learners.learner import Learner
from rolling_huckepack.lessons import outline
from rolling_huckepack.server.pages import Edition, Page
from rolling_huckepack.server.script import Script
from rolling_huckepack.server.session import Held, Session
from rolling_huckepack.server.store import Person

if TYPE_CHECKING:
    from rolling_huckepack.server.sessions import Sessions


class Register:
    def __init__(self, sessions: "Sessions", root: Path, class_id: str) -> None:
        self._sessions, self._store, self._root, self._id = sessions, sessions.store, root, class_id
        self._work: _Work | None = None
        self.box, self.room = Box(), Room(self)
        self.call_the_roll()

    def kept(self) -> dict[str, saves.Saved]:
        return self._store.room(self._id)

    def keep(self, name: str, saved: saves.Saved | None) -> None:
        self._store.keep_room(self._id, name, saved)

    # Work

    @property
    def work(self) -> ClassWork:
        """Read when a desk first asks, and from then on kept in step."""
        with self._store.lock:
            if self._work is None:
                self._work = _Work(self)
                self.call_the_roll()
            return self._work

    def call_the_roll(self, *anew: str) -> None:
        """After students have come or gone, or have other names. The work of those named is read `anew`."""
        with self._store.lock:
            people = self._store.students(self._id)
            self.room.nicknames = {person.id: person.nickname for person in people}
            if self._work:
                control = ClassControl(self._work)
                known = {id: each for id, each in control.students.items() if id not in anew}
                students = {
                    person.id: known.get(person.id) or Student(person.id, "", self._store.work(person))
                    for person in people
                }
                for person in people:
                    students[person.id].name = person.nickname
                control.enrol(students)

    def note(self, person: Person, changes: Mapping[str, saves.Saved | None]) -> None:
        """With the store's lock."""
        if self._work and (student := ClassControl(self._work).students.get(person.id)):
            student.work = {key: saved for key, saved in {**student.work, **changes}.items() if saved}
            announce(self._work)

    # Students

    def _student(self, id: str) -> Person:
        if not (found := [person for person in self._store.students(self._id) if person.id == id]):
            raise ValueError(_("That has been deleted in the meantime."))
        return found[0]

    def rename(self, id: str, typed: str) -> None:
        self._store.rename_student(self._student(id), typed)
        self.call_the_roll()
        announce(self.room.seating)

    def remove(self, id: str, heir: str | None = None) -> None:
        student = self._student(id)
        with self._store.lock:
            self._sessions.end(lambda person: person.id in (id, heir))
            if heir is None:
                self._store.delete_student(student)
            else:
                kept = self._student(heir)
                self._store.merge_students(student, kept, _merged(*map(self._store.work, (kept, student))))
                for row in self._store.codes(self._id):
                    if row[0] == heir:
                        self.box.put(*row)
            self.call_the_roll(heir or "")
        self.box.drop(student.learner)
        with self.room.lock:
            self.room.unseat(id, heir=heir)
            if self.room.same_dice:
                self.room.set_same_dice(self.room.same_dice.without(id))

    def merge(self, id: str, into: str) -> None:
        if id == into:
            raise ValueError(_("Choose another student."))
        self.remove(id, heir=into)

    # Pages

    def edition(self, code: str | None = None) -> Edition:
        return Edition(self._root, code or language.chosen().code, self.room)

    def summon(self, name: str, section: int = 0) -> None:
        """Bring every student to this section, in their own language if the page has that."""
        page, orders = self.edition().pages()[name], self.room.orders
        codes = {code: code if name in self.edition(code).pages() else None for code in language.LANGUAGES}
        paths = {code: f"{language.edition(self.edition(own).code)}{name}" for code, own in codes.items()}
        self.room.order(
            summons={
                "number": orders.summons["number"] + 1,
                "paths": {code: f"{path}#{section + 1}" for code, path in paths.items()},
                "page": name,
            },
            hidden=[other for other in orders.hidden if other != name],
            limits={
                other: max(last, section) if other == page.name else last
                for other, last in orders.limits.items()
            },
        )

    def summon_to_same_dice(self, stem: str, key: str) -> None:
        """To the step from which the teacher has begun it, or else to the game's own page."""
        self.room.order(shown={"what": "same dice"})
        name = f"{stem}.ipynb"
        tasks = self.work.unit(name).tasks if name in self.work.units() else ()
        self.summon(*next(((name, task.section) for task in tasks if task.key == key), ("same_dice", 0)))

    def reopen(self, name: str) -> None:
        """Whoever has this page open gets it anew, as it is now."""
        self._sessions.end(lambda person: person.class_id == self._id, name)


def _merged(kept: dict[str, saves.Saved], other: dict[str, saves.Saved]) -> dict[str, saves.Saved]:
    """Of two answers the further one counts. Of two games the longer goes on, and both keep their rolls."""
    for key, saved in other.items():
        lesser, kept[key] = sorted([saved, kept.get(key, saved)], key=marking.progress)
        if lesser != kept[key] and lesser["format"] != answering.FORMAT:
            kept[f"{keys.home(key)}/earlier {keys.short(str(lesser))}"] = lesser
    return kept


class _Work(ClassWork):
    """Its units are the class's pages."""

    def __init__(self, register: Register) -> None:
        super().__init__()
        self._register = register

    def _pages(self) -> dict[str, Page]:
        return {name: page for name, page in self._register.edition().pages().items() if not page.is_teachers}

    def units(self) -> dict[str, str]:
        pages = sorted(self._pages().values(), key=lambda page: page.kind != "lesson")
        return {page.name: page.label for page in pages}

    def unit(self, name: str) -> Unit:
        page = self._pages()[name]
        if name == TOGETHER:
            played = {key for each in self.students() for key in each.work if keys.home(key) == name}
            games = [
                Task(key, _("Table {number}", number=number), "game")
                for number, key in enumerate(sorted(played), start=1)
            ]
            return Unit(name, page.label, name, games, [page.title])
        edition = self._register.edition()
        script = edition.script(page)
        tasks = _rehearsed(script, edition.code, page.stem)
        lesson = next((keys.home(task.key) for task in tasks), "") or page.stem
        return Unit(name, page.label, lesson, tasks, [part.title or page.title for part in script.sections])

    def _tasks(self) -> dict[str, Task]:
        return {task.key: task for name in self._pages() for task in self.unit(name).tasks}


class _Rehearsal:
    """The keeper of a page that runs for nobody."""

    section, held = 0, Held()

    def __init__(self) -> None:
        self.done = threading.Event()
        self.tasks: list[Task] = []
        self.session: Session

    def close(self) -> None:
        self.done.set()

    def locate(self) -> None:
        pass

    def keep(self) -> None:
        self.tasks = outline.on_page(self.session.learner, self.session.sections_of_keys)
        self.session.end()


@lru_cache(maxsize=256)
def _rehearsed(script: Script, code: str, stem: str) -> list[Task]:
    """Only its notebook knows what a page asks."""
    keeper = _Rehearsal()
    keeper.session = Session(script, Learner(voice=Voice(code), page=stem), keeper, {})
    keeper.session.start()
    while not keeper.done.wait(1):
        keeper.session.watch()
    return keeper.tasks
