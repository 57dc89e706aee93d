"""One person's open page: its notebook runs in a thread of its own, so nobody waits for another's work.

After every job the work is stored, and only then does the browser hear of it. The other half is
widgets/app/index.js.
"""

import queue
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple, Protocol

from rolling_huckepack.core.language import _
from rolling_huckepack.learners.learner import Learner, working
from rolling_huckepack.lessons import outline
from rolling_huckepack.server import shell, threads
from rolling_huckepack.server.models import STAGE, Model, Stage
from rolling_huckepack.server.script import Code, Script
from rolling_huckepack.server.store import NotStored
from rolling_huckepack.ui.core.host import HOST
from rolling_huckepack.ui.core.widget import Widget, browser_json, explain
from rolling_huckepack.ui.insides import standing

MOST_WAITING = 200  # messages
SLOW_SECONDS = 20  # of a notebook's own code, before its page says so

Event = dict[str, Any]


class Viewer(Protocol):
    """A browser. Both methods may be called from any thread."""

    def tell(self, text: str) -> None: ...

    def hang_up(self) -> None: ...


class Held(NamedTuple):
    """How the teacher holds a student's page, and where they have called the class last."""

    paused: bool = False
    limit: int | None = None  # the last open section
    summons: int = 0
    path: str = ""


class Keeper(Protocol):
    """The store and the class, as one session uses them."""

    section: int

    @property
    def held(self) -> Held: ...

    def locate(self) -> None: ...

    def keep(self) -> None: ...

    def close(self) -> None: ...


@dataclass
class _Sight:
    """What one browser shows, and what it has been told."""

    section: int
    models: set[str] = field(default_factory=set)
    told: Event = field(default_factory=dict)


class Session:
    def __init__(self, script: Script, learner: Learner, keeper: Keeper, host: Event) -> None:
        self.script, self.learner, self.keeper = script, learner, keeper
        self.viewers: set[Viewer] = set()
        self.ended = False
        self.idle_since = time.monotonic()
        self.busy_since: float | None = None
        self.sections_of_keys: dict[str, int] = {}
        self._host = host
        self._calling = False  # a callback of the notebook's own
        self._warned: set[Viewer] = set()
        with working(learner):
            self._slow = _(
                "This page is taking very long. If nothing happens, reload it or tell your teacher."
            )
        self._stage = Stage(learner.page, self.wake)
        self._cells: dict[Code, Model] = {}
        self._sights: dict[Viewer, _Sight] = {}
        self._jobs: queue.SimpleQueue[Callable[[], None]] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._live, daemon=True)

    # For the server's loop

    def start(self) -> None:
        self._thread.start()

    def receive(self, viewer: Viewer, message: dict[str, Any]) -> bool:
        """Returns whether there was room for it."""
        if has_room := self._jobs.qsize() < MOST_WAITING:
            self._jobs.put(partial(self._take, viewer, message))
        return has_room

    def leave(self, viewer: Viewer) -> None:
        self.viewers.discard(viewer)
        self.idle_since = time.monotonic()
        self.wake()

    def end(self) -> None:
        """From any thread. Its browsers call again, and get a new session from the store."""
        self.ended = True
        self._jobs.put(lambda: None)
        for viewer in list(self.viewers):
            viewer.hang_up()

    @property
    def busy_for(self) -> float:
        since = self.busy_since
        return 0 if since is None else time.monotonic() - since

    def watch(self) -> bool:
        """Interrupt code that runs too long, or for nobody. Returns whether the thread is still there."""
        in_a_cell = self._stage.running is not None or self._calling
        if in_a_cell and self.busy_for > SLOW_SECONDS:
            for viewer in self.viewers - self._warned:
                viewer.tell(_json({"problem": self._slow}))
            self._warned = set(self.viewers)
        if self.busy_for > (5 if self.ended else shell.CELL_SECONDS) and (self.ended or in_a_cell):
            self.busy_since = time.monotonic()
            threads.interrupt(self._thread, threads.Abandoned if self.ended else threads.Interrupted)
        return self._thread.is_alive()

    def wake(self) -> None:
        """From any thread: there is something to tell or to keep."""
        if threading.current_thread() is not self._thread and self._jobs.empty():
            self._jobs.put(lambda: None)

    # In its own thread

    def _live(self) -> None:
        HOST.set(self._stage)
        STAGE.set(self._stage)
        with working(self.learner):
            try:
                job: Callable[[], None] = self._run_cells
                while not self.ended:
                    self.busy_since = time.monotonic()
                    self._do(job)
                    self.busy_since = None
                    job = self._jobs.get()
            except (threads.Interrupted, SystemExit):
                pass
            finally:
                self.busy_since = None
                self.end()
                self._stage.close()
                self.keeper.close()

    def _run_cells(self) -> None:
        names = shell.namespace()
        sections = {
            block: number for number, part in enumerate(self.script.sections) for block in part.blocks
        }
        for code in self.script.codes:
            output = self._cells[code] = Model(self._stage, {"_model_name": "OutputModel", "outputs": []})
            self._stage.running = code.cell
            self.busy_since = time.monotonic()
            if not self.ended:
                shell.run(code, names, output, plots=self.script.plots)
            for key in outline.shown(self.learner):
                self.sections_of_keys.setdefault(key, sections[code])
        self._stage.running = None
        self.learner.portfolio.changes()  # bringing work back is no change to it

    def _take(self, viewer: Viewer, message: dict[str, Any]) -> None:
        if "show" in message:
            wanted = message["show"] if type(message["show"]) is int else self.keeper.section
            self.keeper.section = max(0, min(wanted, self._last(self.keeper.held)))
            sight = self._sights.setdefault(viewer, _Sight(0))
            sight.section = self.keeper.section
            sight.told.pop("section", None)
        elif viewer in self._sights and (id := str(message.get("to"))) in self._sights[viewer].models:
            model = self._stage.models[id]
            if (held := self.keeper.held).paused or self._sights[viewer].section > self._last(held):
                model.refuse(message, _("Your teacher has paused this. Look up!"))
            elif isinstance(model.widget, Widget):
                model.take(message)
            else:
                self._call(model, message)

    def _last(self, held: Held) -> int:
        return min(
            len(self.script.sections) - 1, len(self.script.sections) if held.limit is None else held.limit
        )

    def _call(self, model: Model, message: dict[str, Any]) -> None:
        def tell(states: Event) -> None:
            for viewer, sight in self._sights.items():
                if models := {id: state for id, state in states.items() if state and id in sight.models}:
                    viewer.tell(_json({"models": models}))

        self._calling, self._warned = True, set()
        try:
            with self._stage.glimpses(tell):
                shell.call(model, message, plots=self.script.plots)
        finally:
            self._calling = False

    def _do(self, job: Callable[[], None]) -> None:
        self._guarded(job)
        self._sights = {viewer: sight for viewer, sight in self._sights.items() if viewer in self.viewers}
        last = self._last(self.keeper.held)
        self.keeper.section = min(self.keeper.section, last)
        for sight in self._sights.values():
            sight.section = min(sight.section, last)
        try:
            self.keeper.locate()  # first, since the page may show who is here
            seen = {sight.section: self._seen(sight.section) for sight in self._sights.values()}
            self.keeper.keep()
        except NotStored as error:  # so the browser must never see what the job has done
            self._complain(str(error))
            self.end()
        if self.ended:
            return
        changes, said = self._stage.news()
        for viewer, sight in self._sights.items():
            if event := self._event(sight, seen[sight.section], changes, said):
                viewer.tell(_json(event))

    def _guarded(self, job: Callable[[], Any]) -> bool:
        try:
            job()
        except Exception as error:
            shell.log.exception("A page has failed.")
            if isinstance(error, ValueError):
                self._complain(_("Something went wrong: {cause}", cause=explain(error).partition("\n")[0]))
            else:
                self._complain(_("Something went wrong. Reload the page."))
            return False
        return True

    def _complain(self, problem: str) -> None:
        for viewer in list(self.viewers):
            viewer.tell(_json({"problem": problem}))

    def _roots(self, section: int) -> list[str]:
        blocks = self.script.sections[section].blocks
        return [self._cells[block].comm_id for block in blocks if isinstance(block, Code)]

    def _beside(self, section: int) -> list[str]:
        """What the section's questions are about, unless it is in the section itself."""
        own = self._stage.below(self._roots(section))
        return [id for id in self._asked_about(self._roots(section)) if id not in own]

    def _asked_about(self, roots: list[str]) -> list[str]:
        about = (standing(model.widget).about for model in self._stage.below(roots).values())
        return list(dict.fromkeys(each.model_id for each in about if getattr(each, "comm", None)))

    def _seen(self, section: int) -> dict[str, Model]:
        roots = self._roots(section) + self._beside(section)
        while not self._guarded(partial(self._stage.bring_up_to_date, roots)):
            pass  # a job that has failed is not tried again
        return self._stage.bring_up_to_date(roots)

    def _progress(self, section: int) -> list[int]:
        """How many of its tasks are done, of how many."""
        standings = (standing(model.widget) for model in self._stage.below(self._roots(section)).values())
        tasks = [found.done for found in standings if found.done is not None]
        return [sum(tasks), len(tasks)]

    def _event(
        self,
        sight: _Sight,
        seen: dict[str, Model],
        changes: dict[Model, set[str]],
        said: list[tuple[Model, Any]],
    ) -> Event:
        models = {id: _whole(model) for id, model in seen.items() if id not in sight.models}
        for model, names in changes.items():
            if names and model.comm_id in sight.models:
                models[model.comm_id] = {name: model.state[name] for name in names}
        answers = [[model.comm_id, content] for model, content in said if model.comm_id in sight.models]
        gone, sight.models = list(sight.models - seen.keys()), set(seen)
        blocks = [
            {"model": self._cells[block].comm_id} if isinstance(block, Code) else {"html": block}
            for block in self.script.sections[sight.section].blocks
        ]
        beside = self._beside(sight.section)
        asks = (beside and "model" in block and self._asked_about([block["model"]]) for block in blocks)
        before = next((number for number, about in enumerate(asks) if about), 0)
        now = {
            "host": self._host,
            "held": self.keeper.held._asdict(),
            "progress": [self._progress(number) for number in range(len(self.script.sections))],
            "section": {"number": sight.section, "blocks": blocks, "beside": beside, "before": before},
        }
        new, sight.told = {name: now[name] for name in now if now[name] != sight.told.get(name)}, now
        return new | {
            name: part for name, part in {"models": models, "said": answers, "gone": gone}.items() if part
        }


def _whole(model: Model) -> Event:
    is_layout = model.state.get("_model_name") == "LayoutModel"  # forty names, nearly all unset
    return {name: value for name, value in model.state.items() if value is not None or not is_layout}


_json = partial(browser_json, compact=True)
