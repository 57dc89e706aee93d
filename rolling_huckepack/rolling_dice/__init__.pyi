from . import strategies as strategies
from .box import Landing as Landing
from .floe import Floe as Floe, Zone as Zone
from .game import Game as Game
from .match import Match as Match, load as load
from .simulation import simulate as simulate
from .state import Rules as Rules
from .trials import aim_map as aim_map, throws as throws
