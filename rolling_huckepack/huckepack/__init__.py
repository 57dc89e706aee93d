"""Huckepack: a push-your-luck race in which the pieces ride on each other."""

from rolling_huckepack.core.intervals import Difference
from rolling_huckepack.huckepack import strategies  # first, since the engines and the solver use its parts

# isort: split
from rolling_huckepack.huckepack import coach
from rolling_huckepack.huckepack.actions import Action
from rolling_huckepack.huckepack.board import Board, Field
from rolling_huckepack.huckepack.coach.advice import advise
from rolling_huckepack.huckepack.coach.reviewing import Review, review
from rolling_huckepack.huckepack.design.analysis import Analysis
from rolling_huckepack.huckepack.dice import Dice
from rolling_huckepack.huckepack.events import Event
from rolling_huckepack.huckepack.game import Game
from rolling_huckepack.huckepack.match import Match, load
from rolling_huckepack.huckepack.rules import Rules
from rolling_huckepack.huckepack.simulation.results import Results
from rolling_huckepack.huckepack.simulation.running import simulate
from rolling_huckepack.huckepack.simulation.sweeping import sweep
from rolling_huckepack.huckepack.solver.evaluation import Duel, Evaluation, duel, evaluate
from rolling_huckepack.huckepack.solver.solution import BestPlay, Solution, solve
from rolling_huckepack.huckepack.stakes import Stakes
from rolling_huckepack.huckepack.state import State
from rolling_huckepack.huckepack.strategies.built_in import Strategy
from rolling_huckepack.huckepack.strategies.computers import AnyStrategy

__all__ = [
    "Action",
    "Analysis",
    "AnyStrategy",
    "BestPlay",
    "Board",
    "Dice",
    "Difference",
    "Duel",
    "Evaluation",
    "Event",
    "Field",
    "Game",
    "Match",
    "Results",
    "Review",
    "Rules",
    "Solution",
    "Stakes",
    "State",
    "Strategy",
    "advise",
    "coach",
    "duel",
    "evaluate",
    "load",
    "review",
    "simulate",
    "solve",
    "strategies",
    "sweep",
]
