"""All open pages of the process, and how each is tied to the store and to its class."""

import contextlib
import gc
import math
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from rolling_huckepack import lessons
from rolling_huckepack.classroom.codes.form import mark
from rolling_huckepack.classroom.room import Place, Room
from rolling_huckepack.core.language import Voice
from rolling_huckepack.core.watched import watch
from rolling_huckepack.learners import keys
from rolling_huckepack.learners.learner import Learner, working
from rolling_huckepack.server import shell
from rolling_huckepack.server.models import STAGE, Stage
from rolling_huckepack.server.pages import Edition, Page
from rolling_huckepack.server.register import Register
from rolling_huckepack.server.session import Held, Session, Viewer
from rolling_huckepack.server.store import NotStored, Person, Store
from rolling_huckepack.ui.core.host import HOST

IDLE_SECONDS = 120  # after that, a page that nobody shows is made anew from the store
STUCK_SECONDS = 20  # whoever reloads after waiting so long wants a fresh page
REPORT_SECONDS = 20  # class codes take longer to make than a click, so they wait while nobody looks
START_SECONDS = 7  # the start page asks for news every three
IDLE_PAGES = 1  # of one person
MOST_THREADS = 16  # of one student, with those that are still ending


class _Keeping:
    """One session's share of the store."""

    def __init__(self, sessions: "Sessions", person: Person, learner: Learner, page: list[str]) -> None:
        self.person, self.page = person, page
        self._room: Room | None = learner.room if person.is_student else None
        self._unwatch = self._room and watch(self._room.ordering, self._wake)
        self._reported = -math.inf
        self.session: Session
        self._sessions, self._store, self._learner = sessions, sessions.store, learner
        self._place = self._store.place(person, learner.page)
        self._homes: set[str] = set()
        self._keys: set[str] | None = None  # of its widgets, once all cells have run
        self._reports: dict[str, str] = {}
        self.section: int = self._place.get("section", 0)
        learner.portfolio.shelf = self._read
        learner.portfolio.tag = self._place.get("tag", learner.portfolio.tag)
        learner.portfolio.settled = self._place.get("settled", False)

    def _wake(self) -> None:
        if hasattr(self, "session"):
            self.session.wake()

    @property
    def held(self) -> Held:
        if self._room is None:
            return Held()
        (code, name), orders = self.page, self._room.orders
        path = orders.summons.get("paths", {}).get(code, "")
        return Held(orders.paused, orders.limits.get(name), orders.summons["number"], path)

    def close(self) -> None:
        if self._room and self._unwatch:
            self._unwatch()
            self._room.locate(self, None)

    def _read(self, home: str) -> dict[str, Any]:
        with self._store.lock:
            self._homes.add(home)
            return self._store.work(self.person, home)

    def holds(self, key: str) -> bool:
        return keys.home(key) in self._homes if self._keys is None else key in self._keys

    @property
    def owes_codes(self) -> bool:
        learner, waited = self._learner, time.monotonic() - self._reported
        return learner.has_reports and (
            learner.box.is_watched or waited > REPORT_SECONDS or not self.session.viewers
        )

    def locate(self) -> None:
        if self._room:
            place = Place(self.person.id, self.page[1], self.section)
            self._room.locate(self, place if self.session.viewers else None)

    def keep(self) -> None:
        portfolio = self._learner.portfolio
        work = portfolio.changes()
        if self.owes_codes or self.section != self._place.get("section"):
            self._reports |= self._learner.reports()
            self._reported = time.monotonic()
        with self._store.lock:  # of two pages that hold the same work, the first to write goes on
            self._keys = portfolio.live()
            if self.session.ended:
                return
            if work:
                self._store.keep(self.person, work)
                if self._room:
                    self._room.register.note(self.person, work)
                for other in self._sessions.of(self.person):
                    if other is not self and any(map(other.holds, work)):
                        other.session.end()
            with contextlib.suppress(NotStored):  # the next job tries again
                self._keep_codes()
                self._keep_place()

    def _keep_place(self) -> None:
        learner = self._learner
        place: dict[str, Any] = {
            "section": self.section,
            "tag": learner.portfolio.tag,
            "settled": learner.portfolio.settled,
        }
        if learner.has_reports:
            place["unreported"] = self.page
        if place != self._place or learner.id != self.person.learner:
            self._store.keep_place(self.person, learner.page, place, learner.id)
            self._place, self.person = place, self.person._replace(learner=learner.id)

    def _keep_codes(self) -> None:
        for key, codes in list(self._reports.items()):
            lesson = keys.home(key) or self._learner.page
            if self._store.keep_codes(self.person, key, lesson, codes):
                self._learner.box.put(self._learner.id, key, lesson, codes)
            del self._reports[key]


class Sessions:
    """Only the server's loop opens and closes pages."""

    def __init__(self, store: Store, root: Path) -> None:
        shell.install()
        self.store, self._root = store, root
        self._open: dict[str, list[_Keeping]] = {}
        self._registers: dict[str, Register] = {}
        self._at_the_start: dict[Person, float] = {}
        self._gone = 0  # sessions, since the last collection

    def rehearse(self) -> None:
        """Load what the lessons need, before a class asks for it all at once."""
        HOST.set(stage := Stage("", lambda: None))
        STAGE.set(stage)
        with working(Learner()), contextlib.closing(stage):
            for lesson in map(lessons.start, lessons.NAMES):
                for step in lesson.steps:
                    lesson.show(step)

    def of(self, person: Person) -> list[_Keeping]:
        return list(self._open.get(person.id, ()))

    def attach(self, viewer: Viewer, person: Person, edition: Edition, page: Page) -> Session | None:
        """The session of this page, or None if the person has too many."""
        found, script = None, edition.script(page)
        if person.class_id:
            self.register(person.class_id)  # which may open this very page
        for session in (keeping.session for keeping in self.of(person)):
            if session.script is script and not session.ended:
                if session.busy_for > STUCK_SECONDS and not session.viewers:
                    session.end()
                else:
                    found = session
        if found is None:
            self._make_room(person)
            if person.is_student and len(self.of(person)) >= MOST_THREADS:
                return None
            found = self._new(person, edition, page)
        found.viewers.add(viewer)
        if found.ended:  # by another thread, just now
            viewer.hang_up()
        return found

    def _make_room(self, person: Person) -> None:
        self._sweep(person.id)
        idle = [each.session for each in self.of(person) if not (each.session.viewers or each.owes_codes)]
        for session in sorted(idle, key=lambda session: -session.idle_since)[IDLE_PAGES:]:
            session.end()

    def _new(self, person: Person, edition: Edition, page: Page) -> Session:
        register = self.register(person.class_id) if person.class_id else None
        learner = Learner(
            person.learner,
            nickname=person.nickname,
            voice=Voice(edition.code),
            box=register and register.box,
            room=register and register.room,
            teaches=not person.is_student,
            page=page.stem,
        )
        host: dict[str, Any] = {
            "app": True,
            "in_class": learner.box is not None,
            "student": person.is_student,
        }
        keeping = _Keeping(self, person, learner, [edition.code, page.name])
        keeping.session = Session(
            edition.script(page), learner, keeping, host | {"mark": mark(person.learner)}
        )
        self._open[person.id] = [*self.of(person), keeping]
        keeping.session.start()
        return keeping.session

    def register(self, class_id: str) -> Register:
        if class_id not in self._registers:
            self._registers[class_id] = register = Register(self, self._root, class_id)
            for row in self.store.codes(class_id):
                register.box.put(*row)
            for student, (code, name) in self.store.unreported(class_id):  # the app has stopped in between
                if page := (edition := register.edition(code)).pages().get(name):
                    self._new(student, edition, page)
        return self._registers[class_id]

    def at_the_start(self, student: Person, *, still: bool = True) -> None:
        self._at_the_start[student] = time.monotonic()
        if not still:
            del self._at_the_start[student]
        if register := self._registers.get(student.class_id or ""):
            register.room.locate(student, Place(student.id, "", 0) if still else None)

    def end(self, whose: Callable[[Person], bool], page: str | None = None) -> None:
        """From any thread."""
        for keepings in list(self._open.values()):
            for keeping in keepings:
                if whose(keeping.person) and page in (None, keeping.page[1]):
                    keeping.session.end()

    def forget_class(self, class_id: str) -> None:
        self.end(lambda person: person.class_id == class_id)
        self._registers.pop(class_id, None)

    def tidy(self, is_due: Callable[[str], bool]) -> None:
        """For each person every few seconds."""
        for student, seen in list(self._at_the_start.items()):
            if time.monotonic() - seen > START_SECONDS:
                self.at_the_start(student, still=False)
        for id in list(filter(is_due, self._open)):
            keepings = self._open[id]
            for session in (keeping.session for keeping in keepings):
                if not session.viewers and time.monotonic() - session.idle_since > IDLE_SECONDS:
                    session.end()
            for keeping in keepings:
                if keeping.owes_codes:
                    keeping.session.wake()
            self._sweep(id)
        # An ended session is full of cycles. A collection stops all pages, so it waits until it pays.
        if self._gone > 10 + sum(map(len, self._open.values())) // 3:
            self._gone = 0
            gc.collect()

    def _sweep(self, id: str) -> None:
        before = self._open.get(id, [])
        self._open[id] = [keeping for keeping in before if keeping.session.watch()]
        self._gone += len(before) - len(self._open[id])
