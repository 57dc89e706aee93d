"""The hard computer."""

from rolling_huckepack.huckepack import rules as rulebook
from rolling_huckepack.huckepack.board import Board
from rolling_huckepack.huckepack.rules import Rules
from rolling_huckepack.huckepack.solver import solution
from rolling_huckepack.huckepack.strategies import lookahead
from rolling_huckepack.huckepack.strategies.built_in import BuiltIn
from rolling_huckepack.huckepack.strategies.forecast import draw_forecast
from rolling_huckepack.huckepack.track import opening_position


class Planner(BuiltIn):
    """The hard computer, which takes the action that leaves it best placed, and solves small duels."""

    def _choose(self, board: Board, rules: Rules, track: rulebook.Track, now: rulebook.Position) -> int:
        if duel := solution.quick_duel(board, rules, track, now):
            return duel._best_action(now)
        return lookahead.plan(
            track, now, draw_forecast(board, rules), lookahead.Notes(), opening_position(track)
        )

    def __repr__(self) -> str:
        return "<computer hard>"
