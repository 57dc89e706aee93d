"""Rolling Dice: throw dice onto an ice floe, as far as you dare."""

from rolling_huckepack.rolling_dice import strategies
from rolling_huckepack.rolling_dice.box import Landing
from rolling_huckepack.rolling_dice.floe import Floe, Zone
from rolling_huckepack.rolling_dice.game import Game
from rolling_huckepack.rolling_dice.match import Match, load
from rolling_huckepack.rolling_dice.simulation import simulate
from rolling_huckepack.rolling_dice.state import Rules
from rolling_huckepack.rolling_dice.trials import aim_map, throws

__all__ = [
    "Floe",
    "Game",
    "Landing",
    "Match",
    "Rules",
    "Zone",
    "aim_map",
    "load",
    "simulate",
    "strategies",
    "throws",
]
