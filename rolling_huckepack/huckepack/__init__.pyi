from . import coach as coach, strategies as strategies
from .actions import Action as Action
from .board import Board as Board, Field as Field
from .coach.advice import advise as advise
from .coach.reviewing import Review as Review, review as review
from .design.analysis import Analysis as Analysis
from .dice import Dice as Dice
from .events import Event as Event
from .game import Game as Game
from .match import Match as Match, load as load
from .rules import Rules as Rules
from .simulation.results import Difference as Difference, Results as Results
from .simulation.running import simulate as simulate
from .simulation.sweeping import sweep as sweep
from .solver.evaluation import Duel as Duel, Evaluation as Evaluation, duel as duel, evaluate as evaluate
from .solver.solution import BestPlay as BestPlay, Solution as Solution, solve as solve
from .stakes import Stakes as Stakes
from .state import State as State
from .strategies.built_in import Strategy as Strategy
from .strategies.computers import AnyStrategy as AnyStrategy
