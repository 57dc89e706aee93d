"""Closes a cell's widgets when the cell runs again. ipywidgets would keep every one of them for ever."""

from functools import cache
from typing import Any, TypeVar

import ipywidgets
from IPython.core.getipython import get_ipython
from IPython.core.interactiveshell import ExecutionInfo

from rolling_huckepack.core.watched import Watched, announce

W = TypeVar("W", bound=ipywidgets.Widget)

settled = Watched()  # changes after each cell, when it is known which widgets have gone for good
_cells_of: dict[ipywidgets.Widget, set[str]] = {}


def kernel() -> Any:
    """The notebook's kernel, or None in a script."""
    return getattr(get_ipython(), "kernel", None)  # type: ignore[no-untyped-call,unused-ignore]


def running_cell() -> str | None:
    """The id of the notebook cell that is running, if the front end tells it."""
    return kernel().get_parent().get("metadata", {}).get("cellId") if kernel() else None


def tie_to_cell(widget: W) -> W:
    """Keeps a widget and its children open until every cell that made or showed it has run again."""
    if cell := running_cell():
        _listen()
        _cells_of.setdefault(widget, set()).add(cell)
        for child in getattr(widget, "children", ()):
            tie_to_cell(child)
    return widget


@cache
def _listen() -> None:
    shell: Any = get_ipython()  # type: ignore[no-untyped-call,unused-ignore]
    shell.events.register("pre_run_cell", _before_a_cell)
    shell.events.register("post_run_cell", lambda _result: announce(settled))


def _before_a_cell(info: ExecutionInfo) -> None:
    # JupyterLab names the cells that were deleted since it last ran one.
    for cell in (info.cell_id, *kernel().get_parent().get("metadata", {}).get("deletedCells", ())):
        release(cell)


def close(widget: ipywidgets.Widget) -> None:
    """Closes a widget with its children and its layout."""
    for child in getattr(widget, "children", ()):
        close(child)
    widget.layout.close()
    widget.close()


def release(cell: str | None) -> None:
    """Closes the widgets that no other cell has made or shown."""
    for widget, cells in list(_cells_of.items()):
        if cell in cells:
            cells.remove(cell)
        if not cells:
            del _cells_of[widget]
            for part in (widget, getattr(widget, "layout", None), getattr(widget, "style", None)):
                if isinstance(part, ipywidgets.Widget):
                    part.close()
