"""The widgets. A game or a match in a cell shows its own; these add options and live charts."""

from rolling_huckepack.ui.board import BoardWidget
from rolling_huckepack.ui.chart import LiveChart
from rolling_huckepack.ui.layout import beside, play

__all__ = ["BoardWidget", "LiveChart", "beside", "play"]
