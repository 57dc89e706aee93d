"""What the pages that only a class has are made of. `pages.py` calls these from their cells."""

from collections.abc import Callable, Mapping
from typing import Any

from rolling_huckepack.classroom.room import Room
from rolling_huckepack.core.language import _
from rolling_huckepack.learners import learner
from rolling_huckepack.learners.work import Gate, Together, Work
from rolling_huckepack.lessons import setting
from rolling_huckepack.lessons.course import catch_the_cheat, how_many_hits
from rolling_huckepack.ui.classroom.views import ClassCharts, ClassPiles
from rolling_huckepack.ui.desk.steering import Chooser, LiveDesk, Projected
from rolling_huckepack.ui.layout import Swap, column
from rolling_huckepack.ui.together.lobby import Lobby
from rolling_huckepack.ui.together.same_dice import SameDiceControl
from rolling_huckepack.ui.together.seat import seat_widget


def _room() -> Room:
    room: Room = learner.current().room
    return room


def _class_data(lesson: str) -> Any:
    """Where a lesson's class builds piles, the charts of Huckepack's numbers would say nothing."""
    piles: dict[str, Callable[..., Any]]
    piles = {"how_many_hits": how_many_hits.class_pile, "catch_the_cheat": catch_the_cheat.class_piles}
    return ClassPiles(lesson, piles[lesson]) if lesson in piles else ClassCharts(lesson)


def desk() -> Any:
    grid = LiveDesk(_room().work)
    return column(grid, Swap(grid.choosing, lambda: grid.unit.lesson, _class_data))


def set_a_task() -> Any:
    form = setting.TaskForm(_room())
    editor = setting.BoardDraft(lambda board: form.drawn.update(code=board.to_code()))
    return column(form, editor)


def choose_lessons() -> Any:
    return Chooser(_room())


def task(number: int, what: Mapping[str, Any]) -> Any:
    return setting.show(number, what)


def together() -> Any:
    room, id = _room(), learner.current().id

    def own() -> Any:
        return table if (table := room.table_of(id)) and table.table else None

    return column(Lobby(room), Swap(room.seating, own, lambda table: seat_widget(room, table)))


def same_dice() -> Any:
    return SameDiceControl(_("Everyone plays the same dice"), Gate(), Work("same_dice/game"))


def projector() -> Any:
    room = _room()

    def chosen() -> Any:
        shown = room.orders.shown
        table = room.tables.get(shown.get("table", ""))
        return shown, table if table and table.table else None

    def make(choice: Any) -> Any:
        shown, table = choice
        if table:
            return seat_widget(room, table)
        if shown.get("what") == "rolls":
            return _class_data(shown["lesson"])
        if shown.get("what") == "same dice":
            return same_dice()
        return Projected(room, shown.get("unit", ""), shown.get("key", ""))

    return Swap(Together(room.ordering, room.seating), chosen, make)
