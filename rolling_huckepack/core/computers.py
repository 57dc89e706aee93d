"""The seats that a computer takes when a game is displayed. In a script, every seat is the script's."""

from collections.abc import Callable, Mapping
from typing import Any

from rolling_huckepack.core import checks
from rolling_huckepack.core.frozen import FrozenMap
from rolling_huckepack.core.lending import ask

LEVELS = ("easy", "medium", "hard")

Computers = Mapping[str, str | Callable[[Any], Any]]


class _Own:
    """Stands for a user's strategy, and keeps the luck to come from it."""

    def __init__(self, strategy: Callable[[Any], Any]) -> None:
        self.strategy: Callable[[Any], Any] = strategy.strategy if isinstance(strategy, _Own) else strategy

    def __call__(self, game: Any) -> Any:
        return ask(self.strategy, game)

    def __eq__(self, other: object) -> bool:
        return bool(other == self.strategy)

    def __hash__(self) -> int:
        return hash(self.strategy)


def checked_computers(
    computers: Computers | None, players: tuple[str, ...], levels: tuple[str, ...]
) -> Computers:
    """For some of the players, a level or a strategy."""
    if computers is not None and not isinstance(computers, Mapping):
        checks.instance("computers", computers, dict)
    for name, strategy in (computers or {}).items():
        checks.one_of("computers", name, players)
        if not callable(strategy):
            checks.one_of("computers", strategy, levels)
    return FrozenMap({name: _Own(one) if callable(one) else one for name, one in (computers or {}).items()})


def saved_computers(computers: Computers) -> dict[str, str]:
    """A save holds no code, so a strategy's seat goes to the medium computer."""
    return {name: level if isinstance(level, str) else "medium" for name, level in computers.items()}
