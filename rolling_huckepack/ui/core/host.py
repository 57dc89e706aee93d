"""Where widgets run. The same ones run in a Jupyter kernel, and in the class server with its own host."""

import os
from collections.abc import Callable
from contextvars import ContextVar
from functools import cache
from pathlib import Path, PureWindowsPath

from rolling_huckepack.core import language
from rolling_huckepack.ui.core import cells
from rolling_huckepack.ui.core.parcels import parcel
from rolling_huckepack.work.keys import Cell

STATIC = Path(__file__).parents[1] / "static"


class Host:
    """A Jupyter kernel, or a script."""

    def notebook(self) -> str:
        return PureWindowsPath(os.environ.get("JPY_SESSION_NAME", "")).stem  # which takes either slash

    def cell(self) -> Cell | None:
        """The cell that is running."""
        if (running := cells.running_cell()) is None:
            return None
        return Cell(running, cells.kernel().get_parent().get("content", {}).get("code", ""))

    def code(self, bundle: str) -> dict[str, object]:
        """The traits by which the browser gets the code of a widget."""

        def content() -> dict[str, str]:
            return {"name": bundle, "js": _built(f"{bundle}.js"), "css": _built(f"{bundle}.css")}

        return {
            "_esm": _built("loader.js"),
            "_parcel": parcel(f"bundle {bundle}", content),
            "_notebook": parcel("bundle notebook", lambda: {"name": "notebook", "js": _built("notebook.js")}),
        }

    def words(self) -> dict[str, object]:
        """The chosen language and its catalogue, for a widget's trait."""
        code = language.chosen().code
        catalogue = parcel(f"catalogue {code}", lambda: language.catalogue(code, "widgets"))
        return {"language": code, "catalogue": catalogue}

    def defers(self, widget: object, job: Callable[[], None]) -> bool:
        """Whether the host takes over a job that can wait until someone sees the widget."""
        return False


@cache
def _built(name: str) -> str:
    return (STATIC / name).read_text(encoding="utf-8")


HOST = ContextVar("host", default=Host())  # noqa: B039 (it holds nothing)
