"""What lessons and the app do with widgets, beyond what is promised to users."""

from collections.abc import Callable
from typing import Any, NamedTuple

from rolling_huckepack.core.watched import Watched, watch
from rolling_huckepack.ui.core.widget import Widget
from rolling_huckepack.ui.lesson.control import Control


def own_charts(board: Any) -> Any:
    """The charts that `play` puts beside a board or an arena, by title."""
    return board._charts


def watch_while_open(widget: Widget, thing: Watched, watcher: Callable[[], None]) -> None:
    widget._unwatch.append(watch(thing, watcher))


def open_lesson(card: Control) -> None:
    """A lesson's first card has the buttons that download its work and bring it back."""
    card._opens_lesson = True
    card._refresh_soon()


def ask_about(widget: Any, find: Callable[[], Any]) -> None:
    """`find` gives the widget that belongs on the screen with this one."""
    widget._about = find


class Standing(NamedTuple):
    done: bool | None
    about: Any


def standing(widget: object) -> Standing:
    """For a host that arranges the page: whether a task is done, and what belongs on the screen with it."""
    about = getattr(widget, "_about", None)
    return Standing(widget._done() if isinstance(widget, Widget) else None, about and about())
