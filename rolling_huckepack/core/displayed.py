"""The one way up through the layers: a game finds its widget when it is displayed."""

from importlib import import_module
from typing import Any, ClassVar


class Displayed:
    """Shows itself in a notebook cell as the widget named by `_widget`, such as "board.BoardWidget"."""

    _widget: ClassVar[str]

    def _repr_mimebundle_(self, **options: Any) -> Any:
        module, name = self._widget.rsplit(".", 1)
        widget = getattr(import_module(f"rolling_huckepack.ui.{module}"), name)(self)
        return widget._repr_mimebundle_(**options)
