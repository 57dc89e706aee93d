"""What the ready-made strategies have in common."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from rolling_huckepack.core.errors import IllegalAction
from rolling_huckepack.core.language import _
from rolling_huckepack.huckepack import packed, rules as rulebook
from rolling_huckepack.huckepack.actions import Action
from rolling_huckepack.huckepack.board import Board
from rolling_huckepack.huckepack.rules import Rules
from rolling_huckepack.huckepack.strategies import tactics
from rolling_huckepack.huckepack.strategies.guide import Guide, draw_guide

if TYPE_CHECKING:
    from rolling_huckepack.core.arrays import Indices
    from rolling_huckepack.huckepack.game import Game
    from rolling_huckepack.huckepack.solver.search import Queries
    from rolling_huckepack.huckepack.solver.setting import Setting


Strategy = Callable[["Game"], Action | str]


class BuiltIn:
    """A strategy that needs only the position, and that a simulation can therefore run compiled."""

    is_recorded = False  # whether results keep its choices, since a name would not be enough to replay them

    def __call__(self, game: "Game") -> Action:
        if game.winner is not None:
            raise IllegalAction(_("The game is over."))
        return packed.to_action(
            game.board, game._now, self._choose(game.board, game.rules, game._track, game._now)
        )

    def _choose(self, board: Board, rules: Rules, track: rulebook.Track, now: rulebook.Position) -> int:
        raise NotImplementedError

    def _pick_all(self, setting: "Setting", queries: "Queries") -> "Indices":
        """For each query, the place of its action. Only a recorded strategy is asked this way."""
        raise NotImplementedError


def is_recorded(strategy: Strategy) -> bool:
    """Whether a simulation asks this strategy, and keeps what it chose."""
    return not isinstance(strategy, BuiltIn) or strategy.is_recorded


class ByTactics(BuiltIn):
    """Takes every safe roll, and uses the dice by rules of thumb. As it stands, it is the medium computer."""

    def _choose(self, board: Board, rules: Rules, track: rulebook.Track, now: rulebook.Position) -> int:
        guide = draw_guide(board, rules)
        if not rulebook.may_roll(now):
            return tactics.use_dice(track, now, guide)
        return packed.STOP if rulebook.is_risky(now) and not self._dares(track, now, guide) else packed.ROLL

    def _dares(self, track: rulebook.Track, now: rulebook.Position, guide: Guide) -> bool:
        return tactics.dares(track, now, guide)

    def __repr__(self) -> str:
        return "<computer medium>"
