"""The widgets. A game or a match in a cell shows its own; these add options and live charts."""

from rolling_huckepack.ui.chart import LiveChart

__all__ = ["LiveChart"]
