"""Functions from a table to an Altair chart. Each also takes the game or the match that has the table."""

from rolling_huckepack.charts.huckepack_play import hit_rate, race
from rolling_huckepack.charts.two_dice import outcomes, reach

__all__ = ["hit_rate", "outcomes", "race", "reach"]
