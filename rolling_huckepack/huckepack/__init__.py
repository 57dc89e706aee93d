"""Huckepack: a push-your-luck race in which the pieces ride on each other."""

from rolling_huckepack.huckepack import coach, strategies
from rolling_huckepack.huckepack.board import Board
from rolling_huckepack.huckepack.coach.advice import advise
from rolling_huckepack.huckepack.coach.reviewing import review
from rolling_huckepack.huckepack.course import Rules
from rolling_huckepack.huckepack.game import Game
from rolling_huckepack.huckepack.match import Match, load
from rolling_huckepack.huckepack.simulation.running import simulate
from rolling_huckepack.huckepack.simulation.sweeping import sweep
from rolling_huckepack.huckepack.solver.evaluation import evaluate
from rolling_huckepack.huckepack.solver.solution import solve

__all__ = [
    "Board",
    "Game",
    "Match",
    "Rules",
    "advise",
    "coach",
    "evaluate",
    "load",
    "review",
    "simulate",
    "solve",
    "strategies",
    "sweep",
]
