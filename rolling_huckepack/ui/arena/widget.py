"""The playable Rolling Dice arena."""

import math
from collections.abc import Callable
from importlib import import_module
from typing import Any

from rolling_huckepack import charts
from rolling_huckepack.core.errors import quoted
from rolling_huckepack.core.language import N_, _
from rolling_huckepack.rolling_dice import Floe, Game, Match, aiming, strategies
from rolling_huckepack.rolling_dice.box import DIE, checked_point
from rolling_huckepack.rolling_dice.events import Event
from rolling_huckepack.rolling_dice.match import from_saved
from rolling_huckepack.ui.arena.view import arena_view
from rolling_huckepack.ui.core.playing import GameWidget
from rolling_huckepack.ui.core.widget import View, bundle


class ArenaWidget(GameWidget):
    """The arena of a game or a match, with what a lesson may want to set.

    `undo="moves"` forbids taking back a throw, and False any action. `fixed` keeps the seats and the floe
    from game to game. `key` names the play in the browser's store.
    """

    _esm = bundle("arena.js")
    _css = bundle("arena.css")
    _title = "rolling-dice"
    _tables = ("landings", "rounds", "events")
    _fewest = 2
    _charts = {  # noqa: RUF012
        N_("Map"): charts.landings,
        N_("Distance"): charts.distance,
        N_("Pips"): charts.faces,
        N_("Scores"): charts.scores,
    }

    def __init__(
        self, source: Game | Match, *, undo: bool | str = True, fixed: bool = False, key: str | None = None
    ) -> None:
        if not isinstance(source, Game | Match):
            raise ValueError(
                _("The arena shows a game or a match of Rolling Dice, not {value}.", value=quoted(source))
            )
        import_module("rolling_huckepack.rolling_dice.physics")  # now, so that the first throw need not wait
        super().__init__(source, undo=undo, fixed=fixed, key=key)

    def _view(self) -> View:
        return super()._view() | arena_view(self._game)

    def on_place(self, at: int, x: float, y: float) -> None:
        """A finger is wider than a die, so a near miss counts for the nearest free spot."""
        if self._humans_turn(at):
            game, spot = self._game, checked_point("at", (x, y))
            near = aiming.nearest_spot(game.floe, game.state, spot) if game.state.phase == "place" else spot
            game.place(*(near if math.dist(near, spot) <= 0.75 * DIE else spot))

    def _actor(self) -> str | None:
        game: Game = self._game
        return game.player

    def _computer(self, level: str) -> Callable[[Game], Any]:
        return strategies.computer(level)

    def _lucky(self, event: Event) -> bool:
        return event.action.hand is not None

    def _fresh_ground(self) -> dict[str, Any]:
        return {"floe": Floe.generate()}

    def _from_saved(self, saved: Any) -> Game | Match:
        return from_saved(saved)
