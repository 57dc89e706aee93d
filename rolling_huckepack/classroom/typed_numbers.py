"""Numbers as students type them. The text is matched against a pattern, and never evaluated."""

import re
import unicodedata
from fractions import Fraction
from typing import NamedTuple

from rolling_huckepack.core import checks, language
from rolling_huckepack.core.errors import quoted
from rolling_huckepack.core.language import _

MAX_ANSWER = 60  # characters
_DIGITS = r"(?:\d+(?:[.,]\d+)*[.,]?|[.,]\d+)"
_NUMBER = re.compile(
    rf"(?P<sign>[-+]?) ?(?:(?P<whole>\d+) (?=\d+ ?/))?(?P<top>{_DIGITS})"
    rf"(?: ?(?:[/:÷]|of|out of|in|von|aus) ?(?P<bottom>{_DIGITS}))? ?(?P<percent>%|percent|prozent)?"
)
_THOUSANDS = {
    "en": re.compile(r"[1-9]\d{0,2}(,\d{3})+(\.\d*)?"),
    "de": re.compile(r"[1-9]\d{0,2}(\.\d{3})+(,\d*)?"),
}
_SPACED = re.compile(r"[1-9]\d{0,2}( \d{3})+")  # 10 000, as German schools write it
_SIGNS = str.maketrans({"−": "-", "–": "-", "\u2044": "/", "\uff05": "%", "\ufeff": None, "\u200b": None})


class Typed(NamedTuple):
    """A typed number, and one unit of its last digit: 0 for a fraction, which is never rounded."""

    value: Fraction
    unit: Fraction

    def rounds(self, exact: Fraction | int) -> bool:
        """Whether this is `exact`, or `exact` rounded or cut off."""
        rounded = abs(self.value - exact) <= self.unit / 2
        return rounded or (self.value * exact > 0 and 0 < abs(Fraction(exact)) - abs(self.value) < self.unit)

    def means(self, exact: Fraction | int) -> bool:
        """The same, but a rounded number needs two digits that count: 0.44 is 4/9, and 0.4 is not."""
        return self.value == exact or (self.rounds(exact) and abs(self.value) >= 10 * self.unit)


def read_number(text: str) -> Typed:
    """A fraction, a decimal with point or comma, or a percentage.

    >>> read_number("16 of 36").value, read_number("−12,5 %").value
    (Fraction(4, 9), Fraction(-1, 8))
    """
    if len(checks.instance("answer", text, str)) > MAX_ANSWER:
        raise ValueError(_("An answer has at most {n} characters.", n=MAX_ANSWER))
    if not text.strip():
        raise ValueError(_("Type an answer first."))
    spelled = re.sub("[¼-¾⅐-⅞]", lambda sign: " " + unicodedata.normalize("NFKC", sign[0]), text)
    tidy = " ".join(spelled.translate(_SIGNS).lower().split()).lstrip("=≈~ ")
    read = _NUMBER.fullmatch(tidy.replace(" ", "") if _SPACED.fullmatch(tidy) else tidy)
    try:
        if not read:
            raise ValueError(text)
        value, unit = _decimal(read["top"])
        if read["bottom"]:
            value, unit = int(read["whole"] or 0) + value / _decimal(read["bottom"])[0], Fraction(0)
    except (ValueError, ZeroDivisionError):
        raise ValueError(
            _("{text} is not one number. Write it like 3, 1/4, 0.25 or 25 %.", text=quoted(text))
        ) from None
    scale = Fraction(1, 100 if read["percent"] else 1)
    return Typed(value * scale * (-1 if read["sign"] == "-" else 1), unit * scale)


def _decimal(digits: str) -> Typed:
    if grouped := _THOUSANDS[language.chosen().code].fullmatch(digits):
        digits = digits.replace(grouped[1][0], "")
    plain = digits.replace(",", ".")
    return Typed(Fraction(plain), Fraction(1, 10 ** len(plain.partition(".")[2])))
