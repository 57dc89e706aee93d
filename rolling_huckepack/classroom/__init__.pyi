from .codes.contents import (
    decisions_code as decisions_code,
    prediction_code as prediction_code,
    rolls_code as rolls_code,
    streaks_code as streaks_code,
)
from .codes.entries import entry_code as entry_code
from .folders import hand_in as hand_in, shared_folder as shared_folder
from .handed_in import read_work as read_work
from .pooling import Pool as Pool, pool as pool, pool_folder as pool_folder
from .real_dice.holder import RealDice as RealDice
from .real_dice.reading import parse_rolls as parse_rolls, read_rolls as read_rolls
from .results import ClassWork as ClassWork
from .simulated import simulated_class as simulated_class
from .tournament import League as League, league as league
