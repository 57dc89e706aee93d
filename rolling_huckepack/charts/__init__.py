"""Functions from a table to an Altair chart. Each also takes the game or the match that has the table."""

from rolling_huckepack.charts.best_moves import best_play, prospects, review
from rolling_huckepack.charts.class_choices import class_decisions, class_predictions
from rolling_huckepack.charts.class_rolls import class_reach, class_streaks, class_total
from rolling_huckepack.charts.huckepack_play import hit_rate, race
from rolling_huckepack.charts.rolling_dice_play import aim_map, distance, faces, landings, scores
from rolling_huckepack.charts.simulations import lengths, shares, sweep
from rolling_huckepack.charts.two_dice import outcomes, reach

__all__ = [
    "aim_map",
    "best_play",
    "class_decisions",
    "class_predictions",
    "class_reach",
    "class_streaks",
    "class_total",
    "distance",
    "faces",
    "hit_rate",
    "landings",
    "lengths",
    "outcomes",
    "prospects",
    "race",
    "reach",
    "review",
    "scores",
    "shares",
    "sweep",
]
