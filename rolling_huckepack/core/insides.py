"""What the package's other parts know of any game or match, beyond what is promised to users."""

from collections.abc import Mapping, Sequence
from typing import Any

from rolling_huckepack.core import saves
from rolling_huckepack.core.game import Seated
from rolling_huckepack.core.match import Series


def events_of(game: Seated) -> Sequence[Any]:
    """The game's `events`, without the copy that a long game would make slow."""
    return game._events


def computers_of(game: Seated) -> Mapping[str, Any]:
    """A level or a strategy, by the player's name."""
    return game._computers


def save_of(source: Seated | Series[Any]) -> saves.Saved:
    return source._saved()


def take_over(source: Any, loaded: Any) -> None:
    """A game or a match becomes the loaded one. A match goes on with a loaded game."""
    if isinstance(source, Series) and not isinstance(loaded, Series):
        source._append(loaded)
    else:
        source._become(loaded)


def tag_of(thing: object) -> str | None:
    """What tells one student's game or match from another's with the same seed."""
    return getattr(thing, "_tag", None)
