"""All open pages of the process, with the workbooks and the classes that they share."""

import contextlib
import gc
import inspect
import threading
import time
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from weakref import WeakValueDictionary

from rolling_huckepack.classroom import taking_home
from rolling_huckepack.classroom.learner import Learner, working
from rolling_huckepack.classroom.room import Place
from rolling_huckepack.core import language, saves
from rolling_huckepack.core.language import Language
from rolling_huckepack.pages import outlines, shell
from rolling_huckepack.pages.editions import Edition, Entry
from rolling_huckepack.pages.page import Page
from rolling_huckepack.server import threads
from rolling_huckepack.server.database import NotStored
from rolling_huckepack.server.register import StoredRegister
from rolling_huckepack.server.session import Session, Viewer, guard
from rolling_huckepack.server.shelves import WorkShelf
from rolling_huckepack.server.store import Person, Store
from rolling_huckepack.work import files
from rolling_huckepack.work.workbook import Workbook

IDLE_SECONDS = 120  # after that, a page that nobody shows is closed
IDLE_CLASS_SECONDS = 600  # and after that, the work of a class with no page open leaves the memory
STUCK_SECONDS = 20  # whoever reloads after waiting so long wants a fresh page
START_SECONDS = 7  # the start page asks for news every three
IDLE_PAGES = 1  # of one person
MOST_THREADS = 16  # of one student, with those that are still ending


class Sessions:
    """Opens, finds and ends sessions. Only the server's loop may open one."""

    def __init__(self, store: Store, root: Path) -> None:
        shell.install()
        self.store, self._root = store, root
        self._open: dict[str, list[Session]] = {}
        self._workbooks, self._opening = WeakValueDictionary[str, Workbook](), threading.Lock()
        self._registers: dict[str, StoredRegister] = {}
        self._registering = threading.Lock()
        self._at_the_start: dict[Person, float] = {}
        self._gone = 0  # sessions, since the last collection

    def expect_own_code(self) -> None:
        """Prepares the process for a teacher's notebooks. Ours neither print, sleep nor start threads."""
        shell.catch_prints()
        threads.install()

    def warm_up(self, shipped: Path) -> None:
        """Loads what our lessons need, before a class asks for it all at once."""
        import_module("altair")  # for a chart whose look is not shipped
        for name in ("charts", "classroom", "huckepack", "lab", "rolling_dice", "ui"):
            inspect.getmembers(import_module(f"rolling_huckepack.{name}"))  # each loads at its first use
        edition = Edition(shipped, language.chosen().code)
        for entry in edition.pages().values():
            if entry.kind == "lesson":
                outlines.outline(edition, entry)

    def workbook(self, person: Person) -> Workbook:
        """The one workbook of this person, which all their pages and their class's results share."""
        if found := self._workbooks.get(person.id):
            return found
        read = Workbook(person.learner, shelf=WorkShelf(self.store, person.id))
        with self._opening:
            return self._workbooks.setdefault(person.id, read)

    def _learner(self, student: Person) -> Learner:
        return Learner(self.workbook(student), room=self.register(student.class_id or "").room)

    def download(self, student: Person, *, with_tests: bool = False) -> tuple[str, bytes]:
        """The name and content of a file with all of a student's work."""
        saved = taking_home.download(self._learner(student), everything=True, with_tests=with_tests)
        return files.file_name(student.nickname), saves.to_text(saved).encode()

    def bring_back(self, student: Person, data: bytes) -> str:
        """Merges a file into a student's work, and says what came of it."""
        with working(self._learner(student)) as who:
            said = taking_home.bring_back_file(who, data)
        self.store.flush()
        return said

    def attach(self, viewer: Viewer, person: Person, edition: Edition, entry: Entry) -> Session | None:
        """The session of this page, or None if the person has too many."""
        found, script = None, edition.script(entry)
        for session in self._open.get(person.id, ()):
            if session.script is script and not session.ended:
                if session.busy_for > STUCK_SECONDS and not session.viewers:
                    session.end()
                else:
                    found = session
        if found is None:
            self._make_room(person)
            if person.is_student and len(self._open[person.id]) >= MOST_THREADS:
                return None
            found = self._new(person, edition, entry)
            found.viewers.add(viewer)  # first, so that it hears why a page cannot be made
            found.start()
            return found
        found.viewers.add(viewer)
        if found.ended:  # by another thread, just now
            viewer.hang_up()
        return found

    def _make_room(self, person: Person) -> None:
        self._sweep(person.id)
        idle = [session for session in self._open[person.id] if not session.viewers]
        for session in sorted(idle, key=lambda session: -session.idle_since)[IDLE_PAGES:]:
            session.end()

    def _new(self, person: Person, edition: Edition, entry: Entry) -> Session:
        room = self.register(person.class_id).room if person.class_id else None
        script, spoken, kept = edition.script(entry), Language(edition.code), {}

        def make(session: Session) -> Page:
            who = Learner(
                self.workbook(person),
                spoken=spoken,
                room=room,
                teaches=not person.is_student,
                page=entry.stem,
            )
            kept.update(self.store.place(person, entry.stem))
            who.book.tag, who.book.settled = kept.get("tag", who.book.tag), kept.get("settled", False)
            who.book.nickname = kept.get("nickname")
            return Page(
                script, who, name=entry.name, section=kept.get("section", 0), wake=session.wake, guard=guard
            )

        def secure(page: Page) -> None:
            who = page.learner
            place = {
                "section": page.section,
                "tag": who.book.tag,
                "settled": who.book.settled,
                "learner": who.id,
                "nickname": who.book.nickname,
            }
            if not place.items() <= kept.items():
                with contextlib.suppress(NotStored):  # the next job tries again
                    self.store.keep_place(person, entry.stem, place)
                    kept.update(place)
            self.store.flush()

        def make_preview(session: Session) -> Page:
            who = Learner(
                Workbook(), spoken=spoken, teaches=True, page=entry.stem, takes_all=True, previews=True
            )
            return Page(script, who, name=entry.name, wake=session.wake, guard=guard)

        jobs = (make_preview, lambda _page: None) if entry.is_preview else (make, secure)
        session = Session(person, entry.name, script, spoken, *jobs)
        self._open[person.id] = [*self._open[person.id], session]
        return session

    def holds(self, class_id: str) -> bool:
        """Whether a class is in memory."""
        return class_id in self._registers

    def register(self, class_id: str) -> StoredRegister:
        if class_id not in self._registers:
            with self._registering:
                if class_id not in self._registers:
                    self._registers[class_id] = StoredRegister(self, self._root, class_id)
        self._registers[class_id].used = time.monotonic()
        return self._registers[class_id]

    def at_the_start(self, student: Person, *, still: bool = True) -> None:
        self._at_the_start[student] = time.monotonic()
        if not still:
            del self._at_the_start[student]
        if register := self._registers.get(student.class_id or ""):
            register.room.locate(student, Place(student.id, "", 0) if still else None)

    def end(self, whose: Callable[[Person], bool], page: str | None = None) -> None:
        """Ends these people's pages, or one of them. Any thread may call."""
        for sessions in list(self._open.values()):
            for session in sessions:
                if whose(session.person) and page in (None, session.name):
                    session.end()

    def replaced(self, store: Store) -> "Sessions":
        """Ends all pages, and returns a fresh `Sessions` that watches their threads until they are gone."""
        self.end(lambda _person: True)
        heir = Sessions(store, self._root)
        heir._open = self._open
        return heir

    def forget_class(self, class_id: str) -> None:
        self.end(lambda person: person.class_id == class_id)
        self._registers.pop(class_id, None)

    def publish(self, pause: float) -> None:
        """Tells the views of one class of its new work, if they have waited longest and `pause` seconds.

        All classes at once would hold the clicks up.
        """
        waiting = [register for register in list(self._registers.values()) if register.has_news]
        first = min(waiting, key=lambda register: register.published, default=None)
        if first and time.monotonic() - first.published >= pause:
            first.publish()

    def tidy(self, is_due: Callable[[str], bool]) -> None:
        """Closes what is idle, and stops what hangs. Each person and class is due every few seconds."""
        for student, seen in list(self._at_the_start.items()):
            if time.monotonic() - seen > START_SECONDS:
                self.at_the_start(student, still=False)
        for id in list(filter(is_due, self._open)):
            for session in self._open[id]:
                if not session.viewers and time.monotonic() - session.idle_since > IDLE_SECONDS:
                    session.end()
                if session.person.class_id in self._registers:
                    self.register(session.person.class_id or "")
            self._sweep(id)
        for id in list(filter(is_due, self._registers)):
            self._registers[id].room.lift_forgotten()
            if time.monotonic() - self._registers[id].used > IDLE_CLASS_SECONDS:
                del self._registers[id]
        # An ended session is full of cycles. A collection stops all pages, so it waits until it pays.
        if self._gone > 10 + sum(map(len, self._open.values())) // 3:
            self._gone = 0
            gc.collect()

    def _sweep(self, id: str) -> None:
        before = self._open.get(id, [])
        self._open[id] = [session for session in before if session.watch()]
        self._gone += len(before) - len(self._open[id])
