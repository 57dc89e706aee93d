"""The one way up through the layers: a game finds its widget when it is displayed."""

from importlib import import_module
from typing import Any, ClassVar


class Displayed:
    """Shows itself in a notebook cell as the widget named by `_widget`, such as "board.BoardWidget"."""

    _widget: ClassVar[str]

    def _widget_class(self) -> Any:
        module, name = self._widget.rsplit(".", 1)
        return getattr(import_module(f"rolling_huckepack.ui.{module}"), name)

    def _repr_mimebundle_(self, **options: Any) -> Any:
        return self._widget_class()(self)._repr_mimebundle_(**options)
