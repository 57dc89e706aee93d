"""The widgets. A game or a match in a cell shows its own; these add options and live charts."""

from rolling_huckepack.ui.arena import ArenaWidget
from rolling_huckepack.ui.board import BoardWidget
from rolling_huckepack.ui.chart import LiveChart
from rolling_huckepack.ui.class_data import CodeWidget, DiceWidget, PoolWidget
from rolling_huckepack.ui.class_league import LeagueWidget
from rolling_huckepack.ui.class_views import league, projector, real_dice
from rolling_huckepack.ui.layout import beside, play

__all__ = [
    "ArenaWidget",
    "BoardWidget",
    "CodeWidget",
    "DiceWidget",
    "LeagueWidget",
    "LiveChart",
    "PoolWidget",
    "beside",
    "league",
    "play",
    "projector",
    "real_dice",
]
