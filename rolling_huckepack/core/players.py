"""The names at the table."""

import unicodedata
from collections.abc import Iterable
from itertools import islice

from rolling_huckepack.core import checks, limits
from rolling_huckepack.core.errors import quoted
from rolling_huckepack.core.language import _


def player_names(players: int | Iterable[str], *, fewest: int = 1) -> tuple[str, ...]:
    """The names in seating order, from a count or a list of names."""
    if isinstance(players, str) or not isinstance(players, Iterable):
        count = checks.whole("players", players, fewest, limits.PLAYERS)
        return tuple(_("Player {number}", number=seat + 1) for seat in range(count))
    names = tuple(map(checked_name, islice(players, 1000)))  # an endless list is refused too
    if not fewest <= len(names) <= limits.PLAYERS:
        raise ValueError(
            _(
                "This game is for {low} to {high} players, not {n}.",
                low=fewest,
                high=limits.PLAYERS,
                n=len(names),
            )
        )
    for name in names:
        if names.count(name) > 1:
            raise ValueError(
                _("Two players are called {name}. Each needs their own name.", name=quoted(name))
            )
    return names


def checked_name(name: object) -> str:
    if not isinstance(name, str) or not name.strip():
        raise ValueError(_("A name must be some text, not {value}.", value=quoted(name)))
    if len(name) > limits.NAME_LENGTH:
        raise ValueError(
            _("The name {name} is longer than {n} characters.", name=quoted(name), n=limits.NAME_LENGTH)
        )
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
        raise ValueError(_("The name {name} holds a line break or a control character.", name=quoted(name)))
    return str(name)
