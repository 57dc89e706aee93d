"""Numbers and calculations as students type them. The text is parsed, and never run as code."""

import re
import unicodedata
from fractions import Fraction
from itertools import combinations
from typing import NamedTuple

from rolling_huckepack.core import checks, language
from rolling_huckepack.core.language import _, quoted

MAX_ANSWER = 60  # characters
MAX_BITS = 4_000  # of a power, which is the one way to a huge number in so few characters

_SIGNS = str.maketrans(
    dict.fromkeys("−–—\u2010\u2011", "-") | dict.fromkeys("×·⋅∙•", "*") | dict.fromkeys("÷\u2044\u2215", "/")
)
_LABEL = re.compile(r"(?!ca\b)[^\W\d]\w*(?: ?\([^()]*\))? ?(?=[=≈~])")  # as in P(6) = ...
_ROUGHLY = re.compile(
    r"^(?:about|around|roughly|approx(?:imately|\.)?|ca\.?|circa|etwa|ungef(?:ä|ae)hr|rund) ?"
)
_UNITS = re.compile(
    r" ?\b(?:(?:roll|throw|turn|row|game|outcome|student|way|time|hit|round|sixe)s?|series|dice|mal|serien"
    r"|würfen?|wurf|zügen?|zug|reihen?|spielen?|ergebnissen?|schülern?|personen|treffern?|runden?|sechsen"
    r"|möglichkeiten)\b\.?"
)
_DIGITS = r"(?:[1-9]\d{0,2}(?: \d{3})+(?!\d)(?:[.,]\d+)?|\d+(?:[.,]\d+)*(?:[.,](?!\.\.))?|[.,]\d+)"
_PERCENT = r" ?(?:%|per ?cent|prozent)"
_OF = r"out of|of|in|von|aus"
_TOKEN = re.compile(
    rf" ?(?:(?P<repeating>(?P<head>\d*[.,]\d*) ?(?:\((?P<period>\d+)\)|periode? ?(?P<named>\d+)"
    rf"|(?<=\d)(?P<last>\u0305|\u0304| ?(?:periode|periodisch|recurring|repeating))))"
    rf"|(?P<mixed>(?:(?P<whole>\d+) (?=[1-9])|(?=\d+ ?/ ?\d+{_PERCENT}))(?P<top>\d+) ?/ ?(?P<bottom>\d+))"
    rf"|(?P<digits>{_DIGITS})(?:e(?P<tens>[-+]?\d\d?)|(?P<dots>\.\.\.))?)(?P<percent>{_PERCENT})?"
    rf"| ?(?P<sign>[-+*/:^()x%]|{_OF}|to|zu)"
)
_DIVIDING = ("/", ":", "to", "zu", *_OF.split("|"))


class Typed(NamedTuple):
    """A typed number, and one unit of its last digit: 0 for what is never rounded, such as a fraction."""

    value: Fraction
    unit: Fraction = Fraction(0)
    whole: Fraction | None = None  # what it was written as a part of: 36 in "27 of 36", and 100 in "52 %"
    as_odds: bool = False  # written like 1:5
    sides_differ: bool = False  # as in 16/36 = 1/2

    def rounds(self, exact: Fraction | int) -> bool:
        """Whether this is `exact`, or `exact` rounded or cut off."""
        gap = abs(self.value - exact)
        if gap <= self.unit / 2 or (
            self.unit and gap <= abs(Fraction(exact)) / 10**14
        ):  # a float's last digits
            return True
        return self.value * exact > 0 and 0 < abs(Fraction(exact)) - abs(self.value) < self.unit

    def means(self, exact: Fraction | int) -> bool:
        """The same, but a rounded number needs two digits that count: 0.44 is 4/9, and 0.4 is not."""
        return self.value == exact or (self.rounds(exact) and abs(self.value) >= 10 * self.unit)


def read_number(text: str) -> Typed:
    """A fraction, a decimal with point or comma, a percentage, a calculation, or a chain of equal ones.

    >>> [read_number(text).value for text in ("P(6) = 1 − 20/36", "−12,5 %")]
    [Fraction(4, 9), Fraction(-1, 8)]
    """
    if len(checks.instance("answer", text, str)) > MAX_ANSWER:
        raise ValueError(_("An answer has at most {n} characters.", n=MAX_ANSWER))
    if not (tidy := _tidied(text)):
        raise ValueError(_("Type an answer first."))
    try:
        written = re.split("[=≈~]", tidy[label.end() :] if (label := _LABEL.match(tidy)) else tidy)
        sides = [
            _Reader(_UNITS.sub("", _ROUGHLY.sub("", side.strip()))).all() for side in written if side.strip()
        ]
        finest = min(sides, key=lambda side: side.unit)
    except ZeroDivisionError:
        raise ValueError(_("{text} divides by zero.", text=quoted(text))) from None
    except OverflowError:
        raise ValueError(_("A power needs a whole exponent, and must not be huge.")) from None
    except ValueError:
        raise ValueError(
            _("{text} is not one number. Write it like 3, 1/4, 0.25 or 25 %.", text=quoted(text))
        ) from None
    differ = any(not (_agrees(one, other) or _agrees(other, one)) for one, other in combinations(sides, 2))
    return finest._replace(sides_differ=differ)


def _agrees(rounded: Typed, other: Typed) -> bool:
    return rounded.means(other.value) or (
        rounded.value != 0 and rounded.rounds(other.value) and rounded.unit < 1
    )


def _tidied(text: str) -> str:
    seen = "".join(sign for sign in text if unicodedata.category(sign) != "Cf")
    spelled = re.sub("[⁻⁰¹²³⁴-⁹]+", r"^\g<0>", re.sub("[¼-¾⅐-⅞]", r" \g<0>", seen))
    plain = unicodedata.normalize("NFKC", spelled).translate(_SIGNS).lower().replace("**", "^")
    return " ".join(re.sub(r"(?<=[\d%])(?=[^\W\d_]{3})", " ", plain).split())


class _Reader:
    """Sums of products of powers, with brackets."""

    def __init__(self, text: str) -> None:
        self._tokens: list[Typed | str] = []
        text, place = text.strip(), 0
        while place < len(text):
            if not (token := _TOKEN.match(text, place)):
                raise ValueError(text)
            self._tokens.append(token["sign"] or _number(token))
            place = token.end()
        self._written = list(self._tokens)

    def all(self) -> Typed:
        value = self._sum()
        if self._tokens:
            raise ValueError(self._tokens)
        match self._written:
            case [Typed() as only] | ["-" | "+", Typed() as only]:
                return only._replace(value=value)
            case [Typed(whole=None), str(sign), Typed(whole=None) as bottom] if sign in _DIVIDING:
                return Typed(value, whole=bottom.value, as_odds=sign in (":", "to", "zu"))
            case [Typed(whole=None), "/" | ":", Typed(whole=100)]:  # the sign is meant for all of it
                return Typed(value / 100**2, whole=Fraction(100))
        # A calculation with rounded numbers is as rough as the roughest of them.
        units = [token.unit for token in self._written if isinstance(token, Typed) and token.unit < 1]
        return Typed(value, max(units, default=Fraction(0)))

    def _take(self, *signs: str) -> str | None:
        return str(self._tokens.pop(0)) if self._tokens and self._tokens[0] in signs else None

    def _sum(self) -> Fraction:
        value = self._product()
        while sign := self._take("+", "-"):
            value += self._product() * (1 if sign == "+" else -1)
        return value

    def _product(self) -> Fraction:
        left = len(self._tokens)
        first, value = self._tokens[:1], self._signed()
        is_count = left - len(self._tokens) <= 2 and not any(getattr(token, "whole", None) for token in first)
        while sign := self._take("*", "x", *_DIVIDING):
            # "4 of 36" divides, but "1/9 of 36" and "50 % of 36" multiply.
            multiplies = sign in "*x" or (sign in ("of", "von") and not is_count)
            value, is_count = value * self._signed() if multiplies else value / self._signed(), False
        return value

    def _signed(self) -> Fraction:
        if sign := self._take("+", "-"):
            return self._signed() * (1 if sign == "+" else -1)
        base = self._single()
        if not self._take("^"):
            return base
        exponent, bits = self._signed(), max(base.numerator.bit_length(), base.denominator.bit_length())
        if exponent.denominator != 1 or abs(exponent) * bits > MAX_BITS:
            raise OverflowError
        return base**exponent.numerator

    def _single(self) -> Fraction:
        if self._take("("):
            value = self._sum()
            if self._take(")"):
                return value / (100 if self._take("%") else 1)
        elif self._tokens and isinstance(number := self._tokens.pop(0), Typed):
            return number.value
        raise ValueError(self._tokens)


def _number(token: re.Match[str]) -> Typed:
    if token["mixed"]:
        typed = Typed(int(token["whole"] or 0) + Fraction(int(token["top"]), int(token["bottom"])))
    elif token["repeating"]:
        typed = _repeating(token["head"], token["period"] or token["named"] or token["head"][-1])
    else:
        digits = token["digits"].replace(" ", "")
        point, comma = language.separators(language.chosen().code)
        grouped = rf"[1-9]\d{{0,2}}([{comma}]\d{{3}})+([{point}]\d*)?"
        # No percentage runs into the thousands, so 44.444 % is a decimal in German too.
        if not token["percent"] and re.fullmatch(grouped, digits):
            digits = digits.replace(comma, "")
        scale = Fraction(10) ** int(token["tens"] or 0)
        value, unit = _decimal(digits)
        typed = Typed(value * scale, unit * scale)
        if token["dots"] and typed.unit < 1 and typed.value < 10 * typed.unit:  # too few digits to be cut off
            typed = _repeating(digits, digits[-1])
    return Typed(typed.value / 100, typed.unit / 100, Fraction(100)) if token["percent"] else typed


def _decimal(digits: str) -> tuple[Fraction, Fraction]:
    plain = "0" + digits.replace(",", ".")
    return Fraction(plain), Fraction(1, 10 ** len(plain.partition(".")[2]))


def _repeating(head: str, period: str) -> Typed:
    value, unit = _decimal(head)
    return Typed(value + unit * Fraction(int(period), 10 ** len(period) - 1))
