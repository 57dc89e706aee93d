"""Builds the widgets of the pages that only a class has. Their cells call these functions."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from ipywidgets import Widget

from rolling_huckepack.classroom import course, learner, links
from rolling_huckepack.classroom.handed_in import HandedIn
from rolling_huckepack.classroom.results import ClassWork
from rolling_huckepack.classroom.room import Room
from rolling_huckepack.classroom.tasks import SetTask
from rolling_huckepack.classroom.testing import is_test
from rolling_huckepack.core import language
from rolling_huckepack.core.language import _
from rolling_huckepack.core.watched import Together
from rolling_huckepack.lessons import setting
from rolling_huckepack.lessons.course import catch_the_cheat, how_many_hits, how_sure, tournament
from rolling_huckepack.lessons.task_form import TaskForm
from rolling_huckepack.pages import outlines, shell
from rolling_huckepack.pages.editions import Edition
from rolling_huckepack.tables.shared import SharedTable
from rolling_huckepack.ui.classroom.lesson_dice import LessonDice
from rolling_huckepack.ui.classroom.views import ClassCharts, ClassLeague, ClassPiles
from rolling_huckepack.ui.desk.marks import TestMarking
from rolling_huckepack.ui.desk.steering import LessonChooser, LiveDesk, Projected
from rolling_huckepack.ui.desk.widget import DeskWidget
from rolling_huckepack.ui.lab.pooled import are_pooled, class_runs
from rolling_huckepack.ui.layout import Swap, column
from rolling_huckepack.ui.together.lobby import Lobby
from rolling_huckepack.ui.together.same_dice import SameDiceControl, fitted_same_dice
from rolling_huckepack.ui.together.seat import seat_widget
from rolling_huckepack.work.gates import Gate
from rolling_huckepack.work.keeping import Work
from rolling_huckepack.work.outline import Unit
from rolling_huckepack.work.records import SameDiceWork

_Shown = tuple[Mapping[str, str], SharedTable | None]  # what the teacher has put on the projector
_LEAGUES = {"tournament": tournament.BOARD}


def _room() -> Room:
    room = learner.current().room
    assert room
    return room


def _class_data(work: ClassWork, lesson: str, room: Room) -> Widget:
    """What the class has made together in a lesson: its league, its piles, or the charts of its rolls."""
    if lesson in _LEAGUES:
        return ClassLeague(work, lesson, _LEAGUES[lesson])
    piles: dict[str, Callable[..., object]] = {
        "how_many_hits": how_many_hits.class_pile,
        "catch_the_cheat": catch_the_cheat.class_piles,
        "how_sure": how_sure.class_pile,
    }
    if lesson not in piles and are_pooled(work, lesson):
        return class_runs(work, lesson=lesson)
    return ClassPiles(work, lesson, piles[lesson]) if lesson in piles else ClassCharts(work, lesson, room)


def desk() -> Widget:
    def chosen() -> str:
        is_marked = is_test(_room(), lesson := grid.unit.lesson) and not grid.is_on_the_wall
        return lesson if is_marked or grid.has_data(lesson) else ""

    def below(lesson: str) -> Widget:
        if is_test(_room(), lesson):
            return TestMarking(_room(), lesson)
        data = _class_data(_room().results, lesson, _room())
        return column(data, LessonDice(lesson, folded=True)) if isinstance(data, ClassCharts) else data

    grid = LiveDesk(_room(), _LEAGUES)
    return column(grid, Swap(grid.choosing, chosen, below))


class _Files(HandedIn):
    """Handed-in files, whose reader also knows the teacher's own lessons among the pages."""

    def __init__(self, edition: Edition) -> None:
        self._edition = edition
        super().__init__([])

    @cached_property
    def _own_lessons(self) -> dict[str, Unit]:
        lessons = (page for page in self._edition.pages().values() if page.kind == "lesson")
        own = (page for page in lessons if page.stem.partition("_")[2] not in course.TITLES)
        units = (outlines.outline(self._edition, page, shell.GUARD.get()) for page in own)
        return {unit.lesson: replace(unit, name=unit.lesson) for unit in units}

    def outline(self, lesson: str) -> Unit | None:
        return super().outline(lesson) or self._own_lessons.get(lesson)


def desk_for_files(root: str) -> Widget:
    """The desk where there is no server: the grid of the files that are added, with the class's charts."""
    work, room = _Files(Edition(Path(root), language.chosen().code)), Room()
    grid = DeskWidget(work)

    def shown() -> list[str]:
        return [grid.unit.lesson] if work.shares(grid.unit.lesson) else []

    return column(
        grid, Swap(Together(grid.choosing, work), shown, lambda each: _class_data(work, each[0], room))
    )


def set_a_task() -> Widget:
    form = TaskForm(_room(), links.published_site())
    return column(form, form.editor())


def choose_lessons() -> Widget:
    return LessonChooser(_room())


def task(number: int, what: SetTask) -> Widget | None:
    return setting.show(f"task-{number}", what)


def together() -> Widget:
    room, id = _room(), learner.current().id

    def own() -> SharedTable | None:
        return table if (table := room.table_of(id)) and table.table else None

    return column(Lobby(room), Swap(room.seating, own, lambda table: seat_widget(room, table)))


def same_dice() -> Widget:
    work = Work(learner.current().book, "same_dice/game", SameDiceWork, fitted_same_dice)
    control = SameDiceControl(_("Everyone plays the same dice"), Gate(), work)
    control.claim(work, resumes=True)
    return control


def projector() -> Widget:
    room = _room()

    def chosen() -> _Shown:
        shown = room.orders.shown
        table = room.tables.get(shown.get("table", ""))
        return shown, table if table and table.table else None

    def make(choice: _Shown) -> Widget:
        shown, table = choice
        if table:
            return seat_widget(room, table)
        if shown.get("what") == "rolls":
            return _class_data(room.results, shown["lesson"], room)
        if shown.get("what") == "same dice":
            return same_dice()
        return Projected(room, shown.get("unit", ""), shown.get("key", ""))

    return Swap(Together(room.ordering, room.seating), chosen, make)
