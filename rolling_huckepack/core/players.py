"""Players' names: their checks, and what a seat is called on the screen."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from itertools import islice

from rolling_huckepack.core import checks, limits
from rolling_huckepack.core.language import LANGUAGES, N_, _, catalogue, quoted

_BLANKS = re.compile("[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\ufe00-\ufe0f\U000e0100-\U000e01ef]")
# The flags of England, Scotland and Wales are a black flag and invisible tags that spell their code.
_TAGGED_FLAGS = {
    "\U0001f3f4" + "".join(chr(0xE0000 + ord(sign)) for sign in f"{code}\x7f"): f"\U0001f3f4{code}"
    for code in ("gbeng", "gbsct", "gbwls")
}
_AS_LATIN = str.maketrans(
    "АВЕЅІЈКМНОРСТУХаеѕіјорсухΑΒΕΖΗΙΚΜΝΟΡΤΥΧο",  # noqa: RUF001 (Cyrillic and Greek)
    "ABESIJKMHOPCTYXaesijopcyxABEZHIKMNOPTYXo",
)
_NUMBERED = N_("Player {number}")
_shown = ContextVar[Mapping[str, str]]("shown names", default={})  # noqa: B039 (it is never changed)


def shown_name(seat: str) -> str:
    """What a player or a colour is called on the screen. Games, saves and class codes never hold that."""
    return _shown.get().get(seat, seat)


@contextmanager
def showing(source: object, names: Mapping[str, str]) -> Iterator[None]:
    """Shows players of a game or a match under other `names`, and their colours too if each has two."""
    game = getattr(source, "game", source)
    colours: Sequence[str] = getattr(game, "colours", ())
    parts = [colour.rpartition(" ") for colour in colours] if colours != getattr(game, "players", ()) else []
    token = _shown.set({**names, **{f"{own} {n}": f"{names.get(own, own)} {n}" for own, _gap, n in parts}})
    try:
        yield
    finally:
        _shown.reset(token)


def own_seat(source: object, nickname: str | None) -> dict[str, str]:
    """The nickname as the name to show for "Player 1" of a game or a match, unless that would mislead."""
    game = getattr(source, "game", source)
    if not nickname or not (seats := getattr(game, "players", ())):
        return {}
    if looks(nickname) in map(looks, seats) or seats[0] in getattr(game, "computers", ()):
        return {}
    unnamed = (catalogue(code).get(_NUMBERED, _NUMBERED).format(number=1) for code in LANGUAGES)
    return {seats[0]: nickname} if seats[0] in unnamed else {}


class Known(tuple[str, ...]):
    """Names from an existing game, which skip the checks for invisible and look-alike names."""


def with_flags_spelt(name: str) -> str:
    """The name with letters in place of the invisible signs that choose a flag."""
    for flag, spelt in _TAGGED_FLAGS.items():
        name = name.replace(flag, spelt)
    return name


def looks(name: str) -> str:
    """A name as the eye sees it. Two names that are equal in this form cannot be told apart."""
    signs = _BLANKS.sub("", unicodedata.normalize("NFKD", with_flags_spelt(name))).translate(_AS_LATIN)
    seen = " ".join("".join(sign for sign in signs if unicodedata.category(sign) != "Cf").split())
    return seen if any(unicodedata.category(sign)[0] not in "MZ" for sign in seen) else ""


def player_names(players: int | Iterable[str], *, fewest: int = 1) -> tuple[str, ...]:
    """The names in seating order, from a count or a list of names."""
    if isinstance(players, str) or not isinstance(players, Iterable):
        count = checks.whole("players", players, fewest, limits.PLAYERS)
        return Known(_("Player {number}", number=seat + 1) for seat in range(count))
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
    seen = names if isinstance(players, Known) else [looks(name) for name in names]
    for name, look in zip(names, seen, strict=True):
        if not look:
            raise ValueError(_("This name has signs that nobody can see. Please type it anew."))
        if seen.count(look) > 1:
            raise ValueError(
                _("Two players are called {name}. Each needs their own name.", name=quoted(name))
            )
    return Known(names)


def checked_nickname(typed: object) -> str:
    """A typed name without its extra blanks. Raises for one that cannot be seen."""
    if not looks(name := checked_name(" ".join(checks.instance("name", typed, str).split()))):
        raise ValueError(_("This name has signs that nobody can see. Please type it anew."))
    return name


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
