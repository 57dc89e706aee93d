"""The one way up through the layers: a game finds its widget when it is displayed."""

import sys
from importlib import import_module
from typing import Any, ClassVar


class Displayed:
    """Shows itself in a notebook cell. `_widget` is a name in `ui`, such as "BoardWidget"."""

    _widget: ClassVar[str]

    def _widget_class(self) -> Any:
        return getattr(import_module("rolling_huckepack.ui"), self._widget)

    def _repr_mimebundle_(self, **options: Any) -> Any:
        return self._widget_class()(self)._repr_mimebundle_(**options)


def await_charts() -> None:
    """A notebook's first Altair chart turns on our renderer. IPython can wait for a class by its name."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    if shell is not None:
        formatter = shell.display_formatter.mimebundle_formatter
        formatter.for_type_by_name("altair.vegalite.v6.api", "TopLevelMixin", _chart_bundle)


def _chart_bundle(chart: Any) -> Any:
    import_module("rolling_huckepack.ui.chart.offline").draw_charts_offline()
    return chart._repr_mimebundle_()
