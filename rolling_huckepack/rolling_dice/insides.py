"""What the package's other parts know of a game, beyond what is promised to users."""

from typing import TYPE_CHECKING

from rolling_huckepack.rolling_dice.floe import Floe
from rolling_huckepack.rolling_dice.game import Game
from rolling_huckepack.rolling_dice.state import Setting, State

if TYPE_CHECKING:
    from rolling_huckepack.rolling_dice.physics import Tumble


def setting_of(game: Game) -> Setting:
    return game._setting


def last_tumble(game: Game) -> "Tumble | None":
    """How the dice moved, if the last action was a throw by the physics."""
    return game._tumble


def floe_of(state: State) -> Floe:
    return state._drawn_on
