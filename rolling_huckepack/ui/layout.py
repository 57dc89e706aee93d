"""Widgets beside and below each other, such as a game with its live charts."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import ipywidgets

from rolling_huckepack.core.displayed import Displayed, widget_class
from rolling_huckepack.core.language import _, quoted
from rolling_huckepack.core.watched import Watched, watch
from rolling_huckepack.ui.chart.widget import Draw, LiveChart
from rolling_huckepack.ui.core.cells import close, tie_to_cell
from rolling_huckepack.ui.core.host import HOST


class Frame(ipywidgets.Box):  # type: ignore[misc]
    """A box around widgets that closes with its cell. `about` is as for `Widget`."""

    about: Callable[[], ipywidgets.Widget | None] | None = None

    def _repr_mimebundle_(self, **options: object) -> object:
        tie_to_cell(self)
        return super()._repr_mimebundle_(**options)

    def __repr__(self) -> str:
        return _("Run this cell to see it again.")


class _Beside(Frame, ipywidgets.HBox):  # type: ignore[misc]
    pass


class Column(Frame, ipywidgets.VBox):  # type: ignore[misc]
    pass


class Swap(Column):
    """Holds what `make` gives for the latest `choice`, and nothing while that is empty."""

    children: Sequence[ipywidgets.Widget]

    def __init__(
        self, follows: Watched, choice: Callable[[], object], make: Callable[[Any], ipywidgets.Widget]
    ) -> None:
        self._choice, self._make, self._host = choice, make, HOST.get()
        self._chosen: object = None
        super().__init__(layout={"overflow": "visible"})
        self._unwatch = watch(follows, self._swap_soon)
        self._swap_soon()

    def _swap_soon(self) -> None:
        if not self._host.defers(self, self._swap):
            self._swap()

    def _swap(self) -> None:
        if (chosen := self._choice()) != self._chosen:
            for child in self.children:
                close(child)
            self._chosen = chosen  # first, since making the widget may change what this follows
            self.children = [self._make(chosen)] if chosen else []

    def close(self) -> None:
        if self.comm is not None:
            self._unwatch()
            for child in self.children:  # made by a click, so tied to no cell
                close(child)
        super().close()


def beside(widget: ipywidgets.DOMWidget, chart: ipywidgets.DOMWidget) -> ipywidgets.HBox:
    """Two widgets side by side, or one below the other where the page is narrow."""
    for child, flex in ((widget, "3 1 590px"), (chart, "2 1 290px")):
        child.layout.flex, child.layout.min_width = flex, "0"
    layout = {"flex_flow": "row wrap", "grid_gap": "8px", "overflow": "visible"}
    return tie_to_cell(_Beside([widget, chart], layout=layout))


def column(*widgets: ipywidgets.Widget) -> ipywidgets.VBox:
    return tie_to_cell(Column(widgets, layout={"grid_gap": "8px", "overflow": "visible"}))


def panel_beside(panel: ipywidgets.DOMWidget, main: ipywidgets.DOMWidget) -> ipywidgets.HBox:
    """A narrow panel beside a wide chart, which the back row can read."""
    both = beside(panel, main)
    panel.layout.flex, main.layout.flex = "1 1 250px", "6 1 420px"
    return both


def play(
    source: object, charts: Draw | Mapping[str, Draw] | None = None, **options: object
) -> ipywidgets.HBox:
    """A game or a match to play, with live charts beside it.

    `charts` is a function from the game or match to an Altair chart, or a dict of them by title; left out,
    the game's own are shown. The options are those of `BoardWidget` or `ArenaWidget`.
    """
    if not isinstance(source, Displayed):
        raise ValueError(_("This needs a game or a match to play, not {value}.", value=quoted(source)))
    widget = widget_class(source)(source, **options)
    try:
        return beside(widget, LiveChart(source, widget.charts if charts is None else charts))  # type: ignore[arg-type]
    except ValueError:
        widget.close()
        raise
