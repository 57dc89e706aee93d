"""A whole class's data: its work, codes to hand in, their pool, real dice and the league."""

from rolling_huckepack.classroom.codes.contents import (
    decisions_code,
    prediction_code,
    rolls_code,
    streaks_code,
)
from rolling_huckepack.classroom.codes.entries import entry_code
from rolling_huckepack.classroom.folders import hand_in, shared_folder
from rolling_huckepack.classroom.handed_in import read_work
from rolling_huckepack.classroom.pooling import Pool, pool, pool_folder
from rolling_huckepack.classroom.real_dice.holder import RealDice
from rolling_huckepack.classroom.real_dice.reading import parse_rolls, read_rolls
from rolling_huckepack.classroom.results import ClassWork
from rolling_huckepack.classroom.simulated import simulated_class
from rolling_huckepack.classroom.tournament import League, league

__all__ = [
    "ClassWork",
    "League",
    "Pool",
    "RealDice",
    "decisions_code",
    "entry_code",
    "hand_in",
    "league",
    "parse_rolls",
    "pool",
    "pool_folder",
    "prediction_code",
    "read_rolls",
    "read_work",
    "rolls_code",
    "shared_folder",
    "simulated_class",
    "streaks_code",
]
