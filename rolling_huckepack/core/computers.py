"""The seats that a computer takes when a game is displayed. In a script, every seat is the script's."""

import warnings
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from rolling_huckepack.core import checks
from rolling_huckepack.core.frozen import FrozenMap
from rolling_huckepack.core.language import _, quoted
from rolling_huckepack.core.lending import ask

if TYPE_CHECKING:
    from rolling_huckepack.core.game import BaseGame

LEVELS = ("easy", "medium", "hard")

Strategy = Callable[[Any], Any]  # of either game: from its `Game` to an action
Computers = Mapping[str, str | Strategy]


class UserStrategy:
    """Wraps a user's strategy, so that it cannot see the luck to come."""

    def __init__(self, strategy: Strategy) -> None:
        self.strategy: Strategy = strategy.strategy if isinstance(strategy, UserStrategy) else strategy

    def __call__(self, game: "BaseGame") -> object:
        return ask(self.strategy, game)

    def __eq__(self, other: object) -> bool:
        return bool(other == self.strategy)

    def __hash__(self) -> int:
        return hash(self.strategy)


def checked_computers(
    computers: Computers | None, players: tuple[str, ...], levels: tuple[str, ...]
) -> Computers:
    """The level or strategy of each computer seat, checked, by the player's name."""
    if computers is not None and not isinstance(computers, Mapping):
        checks.instance("computers", computers, dict)
    for name, strategy in (computers or {}).items():
        checks.one_of("computers", name, players)
        if not callable(strategy):
            checks.one_of("computers", strategy, levels)
    return FrozenMap(
        {name: UserStrategy(one) if callable(one) else one for name, one in (computers or {}).items()}
    )


def saved_computers(computers: Computers) -> dict[str, str]:
    """The levels for a save. It holds no code, so a strategy's seat goes to the medium computer."""
    return {name: level if isinstance(level, str) else "medium" for name, level in computers.items()}


def strategies_for(saved: Computers, own: Computers) -> Computers:
    """Those of one's `own` strategies whose seats a save has given to the medium computer."""
    return {name: one for name, one in own.items() if callable(one) and saved.get(name) == "medium"}


def warn_of_unsaved(computers: Computers) -> None:
    """Warns of each seat whose strategy a save cannot hold."""
    for name in (name for name, level in computers.items() if callable(level)):
        text = _(
            "A save holds no code. The medium computer will play {name}, "
            "unless you give `computers` to `load`.",
            name=quoted(name),
        )
        warnings.warn(text, stacklevel=3)
