"""A table for Huckepack."""

from collections.abc import Callable
from typing import Any

from rolling_huckepack.huckepack import Board, Game, strategies
from rolling_huckepack.huckepack.events import Event
from rolling_huckepack.tables.table import Table


class HuckepackTable(Table):
    @property
    def actor(self) -> str | None:
        return None if self.game.winner else str(self.game.state.player)

    def enter_dice(self, at: int, faces: list[int], die: int | None = None, seat: str | None = None) -> None:
        """A roll made on the desk: both dice, or the one that was rerolled."""
        if self.admits(at, seat):
            if die is None:
                self.game.roll(*faces)
            else:
                self.game.reroll(die, face=faces[0])

    def _computer(self, level: str) -> Callable[[Game], Any]:
        return strategies.computer(level)

    def _lucky(self, event: Event) -> bool:
        return event.action.kind in ("roll", "reroll") and not event.real

    def _fresh_ground(self, code: str) -> dict[str, Any]:
        return {"board": Board.from_code(code) if code else Board.generate()}
