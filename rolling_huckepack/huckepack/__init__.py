"""Huckepack: a push-your-luck race in which the pieces ride on each other."""

from rolling_huckepack.huckepack.board import Board
from rolling_huckepack.huckepack.course import Rules
from rolling_huckepack.huckepack.game import Game
from rolling_huckepack.huckepack.match import Match, load

__all__ = ["Board", "Game", "Match", "Rules", "load"]
