"""Gives an open page a thread of its own, so that nobody waits for another's work."""

import contextlib
import queue
import threading
import time
from collections.abc import Callable, Hashable, Iterator
from typing import Protocol
from weakref import WeakKeyDictionary

from rolling_huckepack.core.language import Language, _, speaking
from rolling_huckepack.core.queueing import count_click
from rolling_huckepack.pages import shell
from rolling_huckepack.pages.models import Message
from rolling_huckepack.pages.page import Events, Page
from rolling_huckepack.pages.script import CodeCell, Script
from rolling_huckepack.server import threads
from rolling_huckepack.server.database import NotStored
from rolling_huckepack.server.plots import PyplotLock
from rolling_huckepack.server.store import Person
from rolling_huckepack.ui.core.widget import browser_json

MOST_WAITING = 200  # messages
SLOW_SECONDS, CELL_SECONDS = 20, 60  # of a notebook's own code: its page says so, and then stops it
GLIMPSE_SECONDS = 0.1
AT_ONCE = 3  # visitors in one cell, so that an endless loop in it takes only a share of the processor
_doors = WeakKeyDictionary[CodeCell, threading.Semaphore]()
_pyplot = PyplotLock()
_own = threading.local()  # has the `session` of a session's thread


class Viewer(Hashable, Protocol):
    """A browser that shows a page. Both methods may be called from any thread."""

    def tell(self, text: str) -> None: ...

    def hang_up(self) -> None: ...


class Session:
    """Runs the page that `make` gives. `secure` makes each job's work safe before a browser hears."""

    def __init__(
        self,
        person: Person,
        name: str,
        script: Script,
        spoken: Language,
        make: Callable[["Session"], Page],
        secure: Callable[[Page], None],
    ) -> None:
        self.person, self.name, self.script, self._spoken = person, name, script, spoken
        self.viewers: set[Viewer] = set()
        self.ended = False
        self.idle_since = time.monotonic()
        self._make, self._secure = make, secure
        self._busy_since: float | None = None
        self._in_their_code = False
        self._warned: set[Viewer] = set()
        self._jobs: queue.SimpleQueue[Callable[[Page], Events]] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._live, daemon=True)

    # For the server's loop

    def start(self) -> None:
        self._thread.start()

    def receive(self, viewer: Viewer, message: Message) -> bool:
        """Queues a browser's message, and returns whether there was room for it."""
        if has_room := self._jobs.qsize() < MOST_WAITING:
            self._jobs.put(lambda page: page.receive(viewer, message))
        return has_room

    def leave(self, viewer: Viewer) -> None:
        self.viewers.discard(viewer)
        self.idle_since = time.monotonic()
        self._jobs.put(lambda page: page.leave(viewer))

    def end(self) -> None:
        """Ends the page, from any thread. Its browsers call again, and get a new one."""
        self.ended = True
        self._jobs.put(Page.news)
        for viewer in list(self.viewers):
            viewer.hang_up()

    @property
    def busy_for(self) -> float:
        since = self._busy_since
        return 0 if since is None else time.monotonic() - since

    def watch(self) -> bool:
        """Interrupts code that runs too long, or for nobody. Returns whether the thread is still there."""
        if self._in_their_code and self.busy_for > SLOW_SECONDS:
            with speaking(self._spoken):
                slow = _("This page is taking very long. If nothing happens, reload it or tell your teacher.")
            self._tell([(viewer, {"problem": slow}) for viewer in self.viewers - self._warned])
            self._warned = set(self.viewers)
        if self.busy_for > (5 if self.ended else CELL_SECONDS) and (self.ended or self._in_their_code):
            self._busy_since = time.monotonic()
            threads.interrupt(self._thread, shell.Abandoned if self.ended else shell.Interrupted)
        return self._thread.is_alive()

    def wake(self) -> None:
        """Has the page look for news, from any thread."""
        if threading.current_thread() is not self._thread and self._jobs.empty():
            self._jobs.put(Page.news)

    # In its own thread

    def _live(self) -> None:
        _own.session, self._busy_since = self, time.monotonic()
        try:
            with speaking(self._spoken), contextlib.closing(self._make(self)) as page:
                page.open()
                job: Callable[[Page], Events] = Page.news
                while not self.ended:
                    self._busy_since, began = time.monotonic(), time.thread_time()
                    events = job(page)
                    self._secure(page)
                    self._tell([] if self.ended else events)
                    count_click(time.thread_time() - began)
                    self._busy_since = None
                    job = self._jobs.get()
        except NotStored as error:
            self._tell([(viewer, {"problem": str(error)}) for viewer in list(self.viewers)])
        except (shell.Interrupted, SystemExit):
            pass
        finally:
            self._busy_since = None
            self.end()

    def _tell(self, events: Events) -> None:
        for viewer, event in events:
            viewer.tell(browser_json(event, compact=True))  # type: ignore[attr-defined]

    @contextlib.contextmanager
    def _running(self, page: Page, code: CodeCell | None) -> Iterator[None]:
        if self.ended:
            raise shell.Abandoned
        self._in_their_code, self._warned, self._busy_since = True, set(), time.monotonic()
        try:
            with _door(code) if code else self._glimpsing(page):
                yield
        finally:
            self._in_their_code = False

    @contextlib.contextmanager
    def _glimpsing(self, page: Page) -> Iterator[None]:
        def watch() -> None:
            while not done.wait(GLIMPSE_SECONDS):
                self._tell(page.glimpse())

        done = threading.Event()
        (watcher := threading.Thread(target=watch, daemon=True)).start()
        try:
            yield
        finally:
            done.set()
            watcher.join()


@contextlib.contextmanager
def guard(page: Page, code: CodeCell | None) -> Iterator[None]:
    """Goes around a notebook's cell or callback, so that it can be watched and stopped."""
    session: Session | None = getattr(_own, "session", None)
    with (
        session._running(page, code) if session else contextlib.nullcontext(),
        _pyplot.take() if page.script.plots else contextlib.nullcontext(),
    ):
        yield


@contextlib.contextmanager
def _door(code: CodeCell) -> Iterator[None]:
    if not (door := _doors.setdefault(code, threading.Semaphore(AT_ONCE))).acquire(timeout=CELL_SECONDS):
        raise TimeoutError("This cell does not end for other visitors.")
    try:
        yield
    finally:
        door.release()
