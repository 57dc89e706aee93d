"""How a game finds its widget, and a board its picture: the one way up through the layers."""

import sys
from importlib import import_module
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, ClassVar

from rolling_huckepack.core import files

if TYPE_CHECKING:
    import altair as alt


class Displayed:
    """Shows itself in a notebook cell. `_widget` says where in `ui` its widget is."""

    _widget: ClassVar[str]
    _replayed_at: object = None  # a simulation's replay has a slider, as long as it stays in this state

    def _repr_mimebundle_(self, **options: object) -> object:
        is_replay = self._replayed_at is not None and self._replayed_at == getattr(self, "state", None)
        show = import_module("rolling_huckepack.ui").replay if is_replay else widget_class(self)
        return show(self)._repr_mimebundle_(**options)


def widget_class(thing: Displayed) -> Any:
    """The class in `ui` that shows this thing."""
    return resolve_name(f"rolling_huckepack.ui.{thing._widget}")


class Drawn:
    """Draws itself in a notebook cell."""

    __slots__ = ()

    def to_svg(self) -> str:
        """The picture, as the text of an SVG file."""
        return str(import_module("rolling_huckepack.printing.drawings").svg(self))

    def save_svg(self, path: files.FilePath) -> None:
        """Write the picture to a file."""
        files.write_bytes(path, self.to_svg().encode())

    def _repr_svg_(self) -> str:
        return self.to_svg()


def await_charts() -> None:
    """Make a notebook's first Altair chart turn on our renderer, without importing Altair now."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    if shell is not None:
        formatter = shell.display_formatter.mimebundle_formatter
        formatter.for_type_by_name("altair.vegalite.v6.api", "TopLevelMixin", _chart_bundle)


def _chart_bundle(chart: "alt.TopLevelMixin") -> object:
    import_module("rolling_huckepack.ui.chart.offline").draw_charts_offline()
    return chart._repr_mimebundle_()
