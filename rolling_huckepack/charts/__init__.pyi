from .best_moves import best_play as best_play, prospects as prospects, review as review
from .class_choices import class_decisions as class_decisions, class_predictions as class_predictions
from .class_rolls import (
    class_reach as class_reach,
    class_streaks as class_streaks,
    class_total as class_total,
)
from .huckepack_play import hit_rate as hit_rate, race as race
from .rolling_dice_play import (
    aim_map as aim_map,
    distance as distance,
    faces as faces,
    landings as landings,
    scores as scores,
)
from .simulations import lengths as lengths, shares as shares, sweep as sweep
from .two_dice import outcomes as outcomes, reach as reach
