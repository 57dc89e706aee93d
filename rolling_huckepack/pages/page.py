"""One person's open page: it takes a message, and returns events. The other half is widgets/app/page.js.

It has no thread, socket or database. Its host calls it one call at a time, and sends the events on only once
the work behind them is safe.
"""

import contextvars
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple, TypeVar

from rolling_huckepack.classroom import learner
from rolling_huckepack.classroom.codes.form import mark
from rolling_huckepack.classroom.room import Place
from rolling_huckepack.core.language import _
from rolling_huckepack.core.watched import watch
from rolling_huckepack.pages import shell
from rolling_huckepack.pages.models import STAGE, Message, Stage, WidgetModel
from rolling_huckepack.pages.script import CodeCell, Script
from rolling_huckepack.ui.core.host import HOST
from rolling_huckepack.ui.core.widget import Widget, explain
from rolling_huckepack.ui.layout import Frame
from rolling_huckepack.work import comments
from rolling_huckepack.work.keys import Cell

T = TypeVar("T")
Event = dict[str, Any]
Events = list[tuple[Hashable, Event]]  # each for one viewer, which is any name for a browser


class Held(NamedTuple):
    """How the teacher holds a student's page, and where they have called the class last."""

    paused: bool = False
    limit: int | None = None  # the last open section
    summons: int = 0
    path: str = ""


@dataclass
class _Sight:
    """What one browser shows, and what it has been told."""

    section: int
    models: set[str] = field(default_factory=set)
    told: Event = field(default_factory=dict)


class Page:
    """Runs a notebook for one learner. `wake` is called, from any thread, when there may be `news`.

    `name` is the page's in the teacher's orders, and `guard` goes around all code of the notebook's own.
    """

    def __init__(
        self,
        script: Script,
        who: learner.Learner,
        *,
        name: str = "",
        section: int = 0,
        wake: Callable[[], None] = lambda: None,
        guard: shell.Guard = shell.unguarded,
    ) -> None:
        self.script, self.learner, self.name, self.section = script, who, name, section
        self._guard, self._room = guard, who.room if who.in_class else None
        self._stage = Stage(who.page, wake)
        self._cells: dict[CodeCell, WidgetModel] = {}
        self._sights: dict[Hashable, _Sight] = {}
        self._problems: list[str] = []
        self._unwatch = [
            watch(who.workbook, wake),
            *([watch(self._room.ordering, wake)] if self._room else []),
        ]
        self._context = contextvars.Context()
        self._context.run(HOST.set, self._stage)
        self._context.run(STAGE.set, self._stage)
        self._context.run(shell.GUARD.set, guard)

    def run(self, job: Callable[[], T]) -> T:
        """Does something on this page, as its learner and in their language."""

        def work() -> T:
            with learner.working(self.learner):
                return job()

        return self._context.run(work)

    def open(self, after_each: Callable[[int], None] = lambda _section: None) -> None:
        """Runs the notebook's cells. `after_each` is told the section of each."""
        names = shell.namespace()
        for number, section in enumerate(self.script.sections):
            for code in (block for block in section.blocks if isinstance(block, CodeCell)):
                output = self._cells[code] = WidgetModel(
                    self._stage, {"_model_name": "OutputModel", "outputs": []}
                )
                self._stage.running = code.cell
                self.run(
                    partial(shell.run, code, names, output, self._guard(self, code), plots=self.script.plots)
                )
                after_each(number)
        self._stage.running = None
        self.learner.book.forget_scripted()

    def receive(self, viewer: Hashable, message: Message) -> Events:
        """Takes a browser's message, and returns what each browser is to be told."""
        self.run(partial(self._guarded, partial(self._take, viewer, message)))
        return self.news()

    def leave(self, viewer: Hashable) -> Events:
        self._sights.pop(viewer, None)
        return self.news()

    def news(self) -> Events:
        """What has changed since the last call, such as by the teacher or on another device."""
        return self.run(self._news)

    def failures(self) -> list[tuple[Cell, str]]:
        """The cells that have failed, each with its error."""
        return [
            (code.cell, f"{output['ename']}: {output['evalue']}")
            for code, model in self._cells.items()
            for output in model.outputs
            if output["output_type"] == "error"
        ]

    def glimpse(self) -> Events:
        """The events for what a running callback has changed, such as a progress bar. For any thread."""
        states = self._stage.glimpse()
        found = (
            (viewer, {id: states[id] for id in states.keys() & sight.models})
            for viewer, sight in self._sights.items()
        )
        return [(viewer, {"models": models}) for viewer, models in found if models]

    def close(self) -> None:
        for unwatch in self._unwatch:
            unwatch()
        self.learner.book.forget_scripted()  # no browser has been told of it
        self.run(self._stage.close)
        if self._room:
            self._room.locate(self, None)

    @property
    def _facts(self) -> Event:
        """What widgets may ask about their host."""
        who = self.learner
        return {
            "app": True,
            "in_class": bool(who.room),
            "student": who.in_class,
            "keeps_work": bool(who.room) or who.takes_all,
            "preview": who.previews,
            "mark": mark(who.id),
        }

    @property
    def _held(self) -> Held:
        if self._room is None:
            return Held()
        orders, summons = self._room.orders, self._room.summons_for(self.learner.id)
        path = summons.get("paths", {}).get(self.learner.spoken.code, "")
        return Held(orders.paused, orders.limits.get(self.name), summons["number"], path)

    def _last(self, held: Held) -> int:
        return min(
            len(self.script.sections) - 1, len(self.script.sections) if held.limit is None else held.limit
        )

    def _take(self, viewer: Hashable, message: Message) -> None:
        if "show" in message:
            wanted = message["show"] if type(message["show"]) is int else self._section_with(message["show"])
            self.section = max(0, min(wanted, self._last(self._held)))
            sight = self._sights.setdefault(viewer, _Sight(0))
            sight.section = self.section
            sight.told.pop("section", None)
        elif viewer in self._sights and (id := str(message.get("to"))) in self._sights[viewer].models:
            model = self._stage.models[id]
            if (held := self._held).paused or self._sights[viewer].section > self._last(held):
                model.refuse(message, _("Your teacher has paused this. Look up!"))
            elif isinstance(model.widget, Widget):
                with self.learner.workbook.lock:  # so that an intent starts from the record that it replaces
                    self.learner.book.catch_up()
                    model.take(message)
            else:
                shell.call(model, message, self._guard(self, None), plots=self.script.plots)

    def _section_with(self, key: object) -> int:
        """The section that shows the work with this key, or else the open one."""
        for number in range(len(self.script.sections) if key else 0):
            widgets = (model.widget for model in self._stage.below(self._roots(number)).values())
            if any(isinstance(each, Widget) and each.work_key == key for each in widgets):
                return number
        return self.section

    def _guarded(self, job: Callable[[], object]) -> bool:
        try:
            job()
        except Exception as error:
            shell.log.exception("A page has failed.")
            if isinstance(error, ValueError):
                self._problems.append(
                    _("Something went wrong: {cause}", cause=explain(error).partition("\n")[0])
                )
            else:
                self._problems.append(_("Something went wrong. Reload the page."))
            return False
        return True

    def _news(self) -> Events:
        self._guarded(self.learner.book.store)
        if self._sights:
            self._guarded(self.learner.book.catch_up)
        held = self._held
        self.section = min(self.section, self._last(held))
        for sight in self._sights.values():
            sight.section = min(sight.section, self._last(held))
        if self._room:  # first, since the page may show who is here
            place = Place(self.learner.id, self.name, self.section) if self._sights else None
            self._guarded(partial(self._room.locate, self, place))
        seen = {
            section: self._seen(section) for section in {sight.section for sight in self._sights.values()}
        }
        self._stage.seen = {id for models in seen.values() for id in models}
        (changes, said), problems, self._problems = self._stage.news(), self._problems, []
        events: Events = [(viewer, {"problem": problem}) for problem in problems for viewer in self._sights]
        for viewer, sight in self._sights.items():
            if event := self._event(sight, held, seen[sight.section], changes, said):
                events.append((viewer, event))
        return events

    def _roots(self, section: int) -> tuple[str, ...]:
        blocks = self.script.sections[section].blocks
        return tuple(self._cells[block].comm_id for block in blocks if isinstance(block, CodeCell))

    def _beside(self, section: int) -> list[str]:
        """What the section's questions are about, unless it is in the section itself."""
        own = self._stage.below(self._roots(section))
        return [id for id in self._asked_about(self._roots(section)) if id not in own]

    def _asked_about(self, roots: tuple[str, ...]) -> list[str]:
        widgets = (model.widget for model in self._stage.below(roots).values())
        about = (each.about() for each in widgets if isinstance(each, Widget | Frame) and each.about)
        return list(dict.fromkeys(each.model_id for each in about if each and each.comm))

    def _seen(self, section: int) -> dict[str, WidgetModel]:
        roots = (*self._roots(section), *self._beside(section))
        self._stage.seen = None  # what comes into sight must wake the page too
        while not self._guarded(partial(self._stage.bring_up_to_date, roots)):
            pass  # a job that has failed is not tried again
        return self._stage.bring_up_to_date(roots)

    def _progress(self, section: int) -> list[int]:
        """How many of a section's steps are done, and how many it has."""
        widgets = (model.widget for model in self._stage.below(self._roots(section)).values())
        tasks = [
            done for each in widgets if isinstance(each, Widget) and (done := each.is_done()) is not None
        ]
        return [sum(tasks), len(tasks)]

    def _commented(self, shown: int) -> list[int]:
        """The other sections of this page in which a comment of the teacher's waits to be read."""
        unread = (each for each in comments.shown(self.learner.workbook) if not each.is_read)
        return sorted({each.section for each in unread if each.page == self.name} - {shown})

    def _event(
        self,
        sight: _Sight,
        held: Held,
        seen: dict[str, WidgetModel],
        changes: dict[WidgetModel, set[str]],
        said: list[tuple[WidgetModel, object]],
    ) -> Event:
        models = {id: dict(model.state) for id, model in seen.items() if id not in sight.models}
        for model, names in changes.items():
            if names and model.comm_id in sight.models:
                models[model.comm_id] = {name: model.state[name] for name in names}
        answers = [[model.comm_id, content] for model, content in said if model.comm_id in sight.models]
        gone, sight.models = list(sight.models - seen.keys()), set(seen)
        blocks = [
            {"model": self._cells[block].comm_id} if isinstance(block, CodeCell) else {"html": block}
            for block in self.script.sections[sight.section].blocks
        ]
        beside = self._beside(sight.section)
        asks = (beside and "model" in block and self._asked_about((block["model"],)) for block in blocks)
        before = next((number for number, about in enumerate(asks) if about), 0)
        now = {
            "host": self._facts,
            "held": held._asdict(),
            "commented": self._commented(sight.section),
            "progress": [self._progress(number) for number in range(len(self.script.sections))],
            "section": {"number": sight.section, "blocks": blocks, "beside": beside, "before": before},
        }
        new, sight.told = {name: now[name] for name in now if now[name] != sight.told.get(name)}, now
        return new | {
            name: part for name, part in {"models": models, "said": answers, "gone": gone}.items() if part
        }
