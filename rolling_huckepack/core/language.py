"""English and German, through gettext catalogues.

English is the source text. Each part has a catalogue in `locales/de/`, and each widget's JavaScript one in
`locales/de/widgets/`. They are read as `.po` files, so that no compiled copy can go stale.
"""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import SupportsFloat

from rolling_huckepack.core.errors import quoted
from rolling_huckepack.core.watched import Watched

LANGUAGES = ("en", "de")
LOCALES = Path(__file__).parent.parent / "locales"
VARIABLE = "ROLLING_HUCKEPACK_LANGUAGE"


class Voice(Watched):
    """The language in which someone is spoken to."""

    def __init__(self, code: str) -> None:
        self.code = code


_OF_THE_PROCESS = Voice(os.environ[VARIABLE] if os.environ.get(VARIABLE) in LANGUAGES else "en")
_voice = ContextVar("voice", default=_OF_THE_PROCESS)


def edition(code: str) -> str:
    """The beginning of the paths of one language's notebooks and pages."""
    return "" if code == "en" else f"{code}/"


def chosen() -> Voice:
    return _voice.get()


@contextmanager
def speaking(voice: Voice) -> Iterator[None]:
    """For this thread or task alone, since one server speaks to many."""
    token = _voice.set(voice)
    try:
        yield
    finally:
        _voice.reset(token)


def set_language(language: str) -> None:
    """Switch widgets, charts and messages to English ("en") or German ("de")."""
    if language not in LANGUAGES:
        raise ValueError(_("The language must be 'en' or 'de', not {value}.", value=quoted(language)))
    if language != (voice := chosen()).code:
        voice.code = language
        voice._changed()


@cache
def catalogue(language: str, folder: str = "") -> dict[str, str]:
    """The translations of all catalogues in a folder, by their English text."""
    translations: dict[str, str] = {}
    for path in sorted((LOCALES / language / folder).glob("*.po")):
        from babel.messages.pofile import read_po

        with path.open(encoding="utf-8") as file:
            for message in read_po(file):
                if isinstance(message.id, str):
                    translations[message.id] = str(message.string)
                else:
                    translations.update(zip(message.id, message.string or (), strict=True))
    translations.pop("", None)  # the header
    return translations


def _(text: str, /, **values: object) -> str:
    """`text` in the chosen language, with its {placeholders} filled in."""
    return translated(text).format(**values)


def translated(text: str) -> str:
    """`text` in the chosen language if it is one of ours, and else as it is. Braces stay braces."""
    return catalogue(chosen().code).get(text) or text


def ngettext(one: str, many: str, n: int, /, **values: object) -> str:
    """The singular or the plural, with `n` as {n}. English and German choose between them alike."""
    return _(one if n == 1 else many, n=decimal(n, 0), **values)


def N_(text: str) -> str:
    """Marks a constant's text for the catalogues; pass it through `_` where it is shown."""
    return text


def decimal(value: SupportsFloat, places: int = 2) -> str:
    """A number as the chosen language writes it: 1,234.50 or 1.234,50."""
    text = f"{float(value):z,.{places}f}".replace("-", "−")
    return text.translate(str.maketrans(",.", ".,")) if chosen().code == "de" else text


def percent(share: SupportsFloat, places: int = 0) -> str:
    """A share of 1 as a percentage that never breaks across lines."""
    return f"{decimal(100 * float(share), places)}\u00a0%"


def fraction(value: Fraction, of: int | None = None) -> str:
    """A fraction as text, over the denominator `of` if that comes out whole."""
    bottom = of if of and (value * of).denominator == 1 else value.denominator
    top = str(value * bottom).replace("-", "−")
    return top if bottom == 1 else f"{top}/{bottom}"


def listing(numbers: Iterable[int]) -> str:
    return ", ".join(map(str, sorted(numbers)))
