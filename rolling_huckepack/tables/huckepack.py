"""A table for Huckepack."""

from collections.abc import Callable
from typing import cast

from rolling_huckepack.core import checks, limits
from rolling_huckepack.core.computers import Strategy, UserStrategy
from rolling_huckepack.core.language import _
from rolling_huckepack.huckepack import Board, Game, Rules, strategies
from rolling_huckepack.huckepack.design import stock
from rolling_huckepack.huckepack.events import Event
from rolling_huckepack.huckepack.strategies.computers import checked_strategy
from rolling_huckepack.tables.table import GameTable

# These come near the turns of `stock.LENGTHS`, and spare a click the solver that `turns=` would run.
ROWS = {"short": 6, "medium": 9, "long": 14}


class HuckepackTable(GameTable):
    @property
    def actor(self) -> str | None:
        return None if self.game.winner else str(self.game.state.player)

    def enter_dice(self, at: int, faces: list[int], die: int | None = None, seat: str | None = None) -> None:
        """Plays a roll of real dice: both, or the one that was rerolled."""
        if self.admits(at, seat):
            if die is None:
                self.game.roll(*faces)
            else:
                self.game.reroll(die, face=faces[0])

    def _computer(self, level: str) -> Callable[[Game], object]:
        return strategies.computer(level)

    def _own(self, given: Strategy) -> Strategy:
        function = cast(UserStrategy, given).strategy  # which may be a bare stop rule
        return UserStrategy(checked_strategy("computers", function))

    def _lucky(self, event: Event) -> bool:
        return event.action.kind in ("roll", "reroll") and not event.real

    def _fresh_ground(self, code: str) -> dict[str, Board]:
        return {"board": Board.from_code(code) if code else Board.generate()}

    def _wished_ground(self, length: str | None, fair_for: int | None) -> dict[str, Board]:
        rows = None if length is None else ROWS[checks.one_of("length", length, ROWS)]
        if fair_for is None or checks.whole("players", fair_for, 1, limits.PLAYERS) == 1:
            return {"board": Board.generate(rows=rows)}
        if self.game.rules != Rules() or self.game.dice:
            raise ValueError(_("The fair boards are fair only with the usual rules and dice."))
        return {"board": stock.fair_board(length, fair_for, other_than=self.game.board)}
