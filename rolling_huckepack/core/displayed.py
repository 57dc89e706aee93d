"""The one way up through the layers: a game finds its widget when it is displayed."""

from importlib import import_module
from typing import Any, ClassVar


class Displayed:
    """Shows itself in a notebook cell. `_widget` is a name in `ui`, such as "BoardWidget"."""

    _widget: ClassVar[str]

    def _widget_class(self) -> Any:
        return getattr(import_module("rolling_huckepack.ui"), self._widget)

    def _repr_mimebundle_(self, **options: Any) -> Any:
        return self._widget_class()(self)._repr_mimebundle_(**options)
