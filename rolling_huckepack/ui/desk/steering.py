"""What only a class of the app allows: steering it from the desk, and the projector's view."""

from collections.abc import Container, Sequence

from rolling_huckepack.classroom.room import Room
from rolling_huckepack.classroom.tasks import QUESTIONS
from rolling_huckepack.classroom.testing import is_test, pause_class
from rolling_huckepack.core import checks, markdown
from rolling_huckepack.core.watched import announce
from rolling_huckepack.ui.core.widget import View, Widget
from rolling_huckepack.ui.desk.widget import DeskWidget
from rolling_huckepack.work.outline import Unit


class LiveDesk(DeskWidget):
    """The desk of a class of the app. `leagues` names the lessons whose class data is a league."""

    def __init__(self, room: Room, leagues: Container[str]) -> None:
        self._leagues = leagues
        super().__init__(room.results)

    def _view(self) -> View:
        lesson = (view := super()._view())["lesson"]
        kinds = {"league": lesson in self._leagues, "is_test": is_test(self._room, lesson)}
        return view | kinds | {"has_data": self.has_data(lesson)}

    def has_data(self, lesson: str) -> bool:
        """Whether the class makes rolls, runs or a league there. Questions and exercises make none."""
        kind = (self._room.task(lesson) or {}).get("kind")
        return lesson not in ("", "practice") and kind not in (*QUESTIONS, "quiz", "test")

    @property
    def is_on_the_wall(self) -> bool:
        return self._large

    def on_large(self, on: bool) -> None:
        super().on_large(on)
        announce(self.choosing)

    def on_pause(self, on: bool) -> None:
        pause_class(self._room, checks.flag("on", on))

    def _named(self, unit: str) -> Unit:
        """The unit of this name, which the teacher saw even if the desk has since followed the class."""
        return self._work.unit(checks.one_of("unit", unit, self._work.units()))

    def on_limit(self, name: str, section: int | None) -> None:
        unit = self._named(name)
        limits = {name: last for name, last in self._room.orders.limits.items() if name != unit.name}
        if section is not None:
            limits[unit.name] = checks.whole("section", section, 0, len(unit.sections) - 1)
        self._room.order(limits=limits)

    def on_summon(self, name: str, section: int) -> None:
        unit = self._named(name)
        self._room.register.summon(unit.name, checks.whole("section", section, 0, len(unit.sections) - 1))

    def on_project(self, what: str) -> None:
        unit, what = self.unit, checks.one_of("what", what, ("grid", "task", "rolls"))
        key = self._key if what == "task" else ""
        shown = {"what": what, "unit": unit.name, "lesson": unit.lesson, "key": key}
        self._room.order(shown=shown | {"tab": self._room.orders.shown.get("tab", "")})

    def on_rename(self, student: str, name: str) -> None:
        self._room.register.rename(student, checks.instance("name", name, str))

    def on_merge(self, student: str, into: str) -> None:
        self._room.register.merge(student, checks.instance("into", into, str))
        self._student = into

    def on_remove(self, student: str) -> None:
        self._room.register.remove(student)


class Projected(DeskWidget):
    """The desk's grid or one of its questions, large."""

    def __init__(self, room: Room, unit: str, key: str) -> None:
        super().__init__(room.results)
        self._name, self._key, self._large = unit, key, True

    def _follow_the_class(self) -> None:
        if not self._room.orders.shown.get("unit"):
            super()._follow_the_class()
            self._key = ""

    def _view(self) -> View:
        return super()._view() | {"kind": "projected"}


class LessonChooser(Widget):
    """Which pages the class sees, and which steps of one lesson."""

    _bundle = "desk"

    def __init__(self, room: Room) -> None:
        self._room, self._name = room, ""
        super().__init__(room.ordering)

    def _pages(self) -> dict[str, str]:
        return {
            name: title for name, title in self._room.results.units().items() if not name.startswith("task-")
        }

    def _unit(self, name: str) -> Unit:
        return self._room.results.unit(name)

    def _reopen(self, name: str) -> None:
        self._room.register.reopen(name)

    def _view(self) -> View:
        orders = self._room.orders
        unit = self._unit(self._name) if self._name in self._pages() else None
        steps = [
            {
                "key": step.key,
                "title": step.title,
                "prompt": markdown.plain(step.questions[0].prompt) if step.questions else "",
                "section": unit.sections[step.section],
                "on": step.key not in orders.left_out,
            }
            for step in (unit.steps if unit else ())
            if unit and step.is_step
        ]
        pages = [
            {"name": name, "title": title, "on": name not in orders.hidden, "has_steps": "." in name}
            for name, title in self._pages().items()
        ]
        return {"kind": "chooser", "pages": pages, "open": self._name, "steps": steps}

    def on_open(self, name: str) -> None:
        self._name = checks.one_of("name", name, ["", *self._pages()])

    def on_page(self, name: str, on: bool) -> None:
        checks.one_of("name", name, self._pages())
        self._room.order(hidden=_without(self._room.orders.hidden, [name], on))
        if not on:
            self._reopen(name)

    def on_step(self, key: str, on: bool) -> None:
        """Shows or hides a step. A comparison goes with its prediction, and brings that back."""
        steps = self._unit(self._name).steps
        checks.one_of("key", key, [step.key for step in steps if step.is_step])
        changed, predicted = [key], ""
        for step in steps:
            predicted = step.key if step.kind == "prediction" else predicted
            if step.kind == "comparison" and predicted and (key == predicted or (on and key == step.key)):
                changed += [step.key, predicted]
        self._room.order(left_out=_without(self._room.orders.left_out, changed, on))
        self._reopen(self._name)


def _without(off: Sequence[str], names: list[str], on: bool) -> tuple[str, ...]:
    return tuple(sorted(set(off) - set(names) if checks.flag("on", on) else {*off, *names}))
