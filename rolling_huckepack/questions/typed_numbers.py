"""Numbers and calculations as students type them. The text is parsed, and never run as code."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from fractions import Fraction
from itertools import combinations
from math import comb, factorial, isqrt, perm
from typing import NamedTuple

from rolling_huckepack.core import checks, language
from rolling_huckepack.core.language import _, decimal, quoted
from rolling_huckepack.questions import typed_words

MAX_ANSWER = 60  # characters
MAX_BITS = 10_000  # of a power
MAX_COUNT = 1_000  # the n of n!, of a binomial coefficient and of a binomial distribution
RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")

_SIGNS = str.maketrans(
    dict.fromkeys("−–—\u2010\u2011", "-")
    | dict.fromkeys("×·⋅∙•", "*")
    | dict.fromkeys("÷\u2044\u2215", "/")
    | dict(zip("[]⩾⩽", "()≥≤", strict=True))
)
_SPELLED = {
    r"\b(?:times|mal)(?= [\d(])": "*",
    r"\b(?:divided by|over|(?:geteilt )?durch)\b": "/",
    r"\b(?:hoch|to the power of)\b": "^",
    r"\b(?:sqrt|(?:square )?root of|wurzel(?: aus)?)": "√",
    r"\b(of|von|aus) (?:the|all|den|allen)\b": r"\1",
    r"\bpossible |\bmöglichen ": "",
}
_LABEL = re.compile(r"(?!ca\b)[^\W\d]\w*(?: ?\([^()]*\))? ?(?=[=≈~])")  # as in P(6) = ...
_RESTATED = re.compile(r"([^()]*[\w%]) \(([=≈~]?)([^()]+)\)")  # as in 16/36 (44 %)
_ROUGHLY = re.compile(
    r"^(?:about|around|roughly|approx(?:imately|\.)?|ca\.?|circa|etwa|ungef(?:ä|ae)hr|rund) ?"
)
_DECIMALS = r"[.,](?:(?:\d{3} )+\d{1,3}(?![\d.,/])|\d+)"
_DIGITS = (
    rf"(?:[1-9]\d{{0,2}}(?: \d{{3}})+(?!\d)(?:{_DECIMALS})?"
    rf"|\d+(?:{_DECIMALS})*(?:[.,](?!\.\.))?|{_DECIMALS})"
)
_PERCENT = r" ?(?:%|per ?cent|prozent)"
_OF = r"out of|of|in|von|aus"
_DIVIDING = ("/", ":", "to", "zu", *_OF.split("|"))
_stored_in: ContextVar[str | None] = ContextVar("stored_in", default=None)


def _count(value: Fraction, most: int = MAX_COUNT) -> int:
    if value.denominator != 1 or not 0 <= value <= most:
        raise OverflowError
    return value.numerator


def _power(base: Fraction, exponent: Fraction) -> Fraction:
    bits = max(base.numerator.bit_length(), base.denominator.bit_length())
    if exponent.denominator != 1 or abs(exponent) * bits > MAX_BITS:
        raise OverflowError
    return base**exponent.numerator


def _root(value: Fraction) -> Fraction:
    """The square root: exact where it can be, and else to 30 digits."""
    return Fraction(isqrt(value.numerator * value.denominator * 10**60), value.denominator * 10**30)


def _choices(n: Fraction, k: Fraction) -> Fraction:
    return Fraction(comb(_count(n), _count(k, int(n))))


def _orders(n: Fraction, k: Fraction) -> Fraction:
    return Fraction(perm(_count(n), _count(k, int(n))))


def _exactly(n: Fraction, p: Fraction, k: Fraction) -> Fraction:
    if not 0 <= p <= 1:
        raise ValueError(p)
    return _choices(n, k) * _power(p, k) * _power(1 - p, n - k)


def _at_most(n: Fraction, p: Fraction, k: Fraction) -> Fraction:
    """The binomial chance of at most k hits, added up in whole numbers so that 1,000 terms are quick."""
    if not (term := _exactly(n, p, Fraction(0)).numerator):
        return Fraction(k >= n)
    total = 0
    for hits in range(_count(k, int(n)) + 1):
        total += term
        term = term * (int(n) - hits) * p.numerator // ((hits + 1) * (p.denominator - p.numerator))
    return total / _power(Fraction(p.denominator), n)


# By the names in school books, calculators and spreadsheets, each with its number of arguments.
_FUNCTIONS: dict[str, tuple[int, Callable[..., Fraction]]] = {
    name: (arguments, function)
    for names, arguments, function in (
        ("c ncr comb combin kombinationen binom binomial choose über ueber", 2, _choices),
        ("npr perm", 2, _orders),
        ("b binompdf binompd", 3, _exactly),
        ("f binomcdf binomcd", 3, _at_most),
        ("binomialpd", 3, lambda k, n, p: _exactly(n, p, k)),
        ("binomialcd", 3, lambda k, n, p: _at_most(n, p, k)),
    )
    for name in names.split()
}
_CALL = re.compile(rf"(?<![^\W\d])({'|'.join(_FUNCTIONS)}) ?\(([^()]*)\)")
_BETWEEN = re.compile(r"(?<![\d.,])(\d+) ?(c|ncr|npr|choose|über|ueber) ?(\d+)(?![.,]?\d)")  # as in 5C3
_TOKEN = re.compile(
    rf" *(?:(?P<repeating>(?P<head>\d*[.,]\d*) ?(?:\((?P<period>\d+)\)|periode? ?(?P<named>\d+)"
    rf"|(?<=\d)(?P<last>\u0305|\u0304| ?(?:periode|periodisch|recurring|repeating))))"
    rf"|(?P<mixed>(?:(?P<whole>\d+) (?=[1-9])|(?=\d+ ?/ ?\d+{_PERCENT}))(?P<top>\d+) ?/ ?(?P<bottom>\d+))"
    rf"|(?P<digits>{_DIGITS})(?:e(?P<tens>[-+]?\d\d?)|(?P<dots>\.\.\.))?)(?P<percent>{_PERCENT})?"
    rf"| *(?P<sign>[-+*/:^()x%!√#]|{_OF}|to|zu)"
)


class _Ambiguous(Exception):
    """Raised for a term such as 1/2(3), which school books and calculators read differently."""


class Typed(NamedTuple):
    """A typed number, and one unit of its last digit: 0 for what is never rounded, such as a fraction."""

    value: Fraction
    unit: Fraction = Fraction(0)
    whole: Fraction | None = None  # what it was written as a part of: 36 in "27 of 36", and 100 in "52 %"
    as_odds: bool = False  # written like 1:5
    sides_differ: bool = False  # as in 16/36 = 1/2
    units: tuple[str, ...] = ()  # as in 15 cm
    bound: int = 0  # 1 for "or more", and -1 for "or fewer"

    def rounds(self, exact: Fraction | int) -> bool:
        """Whether this is `exact`, or `exact` rounded, or cut off after the decimal sign."""
        gap = abs(self.value - exact)
        return gap <= self.unit / 2 or (self.unit < 1 and self.cuts_off(exact))

    def cuts_off(self, exact: Fraction | int) -> bool:
        return self.value * exact > 0 and 0 < abs(Fraction(exact)) - abs(self.value) < self.unit

    def means(self, exact: Fraction | int) -> bool:
        """Whether this `rounds` to `exact` with two digits that count: 0.44 is 4/9, and 0.4 is not."""
        if abs(self.value - exact) * 10**13 <= abs(
            Fraction(exact)
        ):  # but for a float's or a root's last digits
            return True
        return self.rounds(exact) and abs(self.value) >= 10 * self.unit

    def suits(self, prompt: str) -> bool:
        """Whether the prompt names the units, and asks for such a bound."""
        if _stored_in.get() or not (self.units or self.bound):
            return True
        asked = _tidied(prompt)
        return all(typed_words.is_named(unit, asked) for unit in self.units) and (
            not self.bound or typed_words.asks_for_bound(asked, self.bound)
        )


@contextmanager
def stored_in(code: str) -> Iterator[None]:
    """Reads answers that were typed in this language, to a prompt that may now stand in another."""
    token = _stored_in.set(code)
    try:
        yield
    finally:
        _stored_in.reset(token)


def no_number(text: object) -> ValueError:
    return ValueError(_("{text} is not one number. Write it like 3, 1/4, 0.25 or 25 %.", text=quoted(text)))


def read_number(text: object) -> Typed:
    """A fraction, a decimal with point or comma, a percentage, a calculation, or a chain of equal ones.

    >>> [read_number(text).value for text in ("P(6) = 1 − 20/36", "−12,5 %", "C(5, 3) (1/2)^5")]
    [Fraction(4, 9), Fraction(-1, 8), Fraction(5, 16)]
    """
    if len(text := checks.instance("answer", text, str)) > MAX_ANSWER:
        raise ValueError(_("An answer has at most {n} characters.", n=MAX_ANSWER))
    if not (tidy := _tidied(text)):
        raise ValueError(_("Type an answer first."))
    try:
        tidy, bound, step = typed_words.without_bound(tidy)
        written = re.split(
            "[=≈~]", _unbracketed(tidy[label.end() :] if (label := _LABEL.match(tidy)) else tidy)
        )
        sides = [_side(side) for side in written if side.strip()]
        finest = min(sides, key=lambda side: side.unit)
        if step and finest.value.denominator != 1:
            raise ValueError(text)
    except ZeroDivisionError:
        raise ValueError(_("{text} divides by zero.", text=quoted(text))) from None
    except OverflowError:
        power = _("A power needs a whole exponent, and must not be huge.")
        count = _("In n! and C(n, k), n is a whole number from k to {n}.", n=decimal(MAX_COUNT, 0))
        raise ValueError(f"{power} {count}") from None
    except _Ambiguous:
        raise ValueError(
            _("Add brackets to {text}, to show what it divides by.", text=quoted(text))
        ) from None
    except ValueError:
        raise no_number(text) from None
    differ = any(not _agree(one, other) for one, other in combinations(sides, 2))
    units = tuple(unit for side in sides for unit in side.units)
    return finest._replace(value=finest.value + step, sides_differ=differ, units=units, bound=bound)


def _unbracketed(text: str) -> str:
    """Turns a last bracket that says the same again, as in "16/36 (44 %)", into "= 44 %"."""
    if restated := _RESTATED.fullmatch(text.strip()):
        first, sign, second = restated.groups()
        with suppress(ValueError):
            if sign or "%" in text or (first != second and _agree(_side(first), _side(second))):
                return f"{first}={second}"
    return text


def _side(text: str) -> Typed:
    """Reads one side of an equation. Each call of a function is worked out first, and leaves a #."""
    calls = _BETWEEN.sub(r" \2(\1;\3)", _ROUGHLY.sub("", text.strip()))
    results = [_called(name, arguments) for name, arguments in _CALL.findall(calls)]
    rest, units = typed_words.without_units(_CALL.sub("#", calls))
    return _Reader(rest, results).all()._replace(units=tuple(units))


def _called(name: str, arguments: str) -> Fraction:
    """Works out a call such as C(5, 3). A comma parts arguments only if nothing plainer does."""
    wanted, function = _FUNCTIONS[name]
    for separator in (";", "|", ", ", ","):
        if len(parts := arguments.split(separator)) == wanted:
            return function(*(_Reader(part, []).all().value for part in parts))
    raise ValueError(arguments)


def _agree(one: Typed, other: Typed) -> bool:
    return _agrees(one, other) or _agrees(other, one)


def _agrees(rounded: Typed, other: Typed) -> bool:
    return rounded.means(other.value) or (
        rounded.value != 0 and rounded.rounds(other.value) and rounded.unit < 1
    )


def _tidied(text: str) -> str:
    seen = "".join(sign for sign in text if unicodedata.category(sign) != "Cf")
    seen = re.sub("[¼-¾⅐-⅞]", r" \g<0>", seen)
    spelled = re.sub("[⁻⁰¹²³⁴-⁹]++(?!C[₀-₉])", r"^(\g<0>)", seen)  # but ⁵C₃ is no power
    plain = unicodedata.normalize("NFKC", spelled).translate(_SIGNS).lower().replace("**", "^")
    plain = " ".join(re.sub(r"(?<=[\d%])(?=[^\W\d_]{3})", " ", plain).split())
    for words, sign in _SPELLED.items():
        plain = re.sub(words, sign, plain)
    return plain


class _Reader:
    """Reads sums of products of powers, with brackets. Each # stands for the next of the `results`."""

    def __init__(self, text: str, results: list[Fraction]) -> None:
        self._tokens: list[Typed | str] = []
        self._results = results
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
        multiplies = True
        while (sign := self._take("*", "x", *_DIVIDING)) or self._is_a_factor_next():
            if not sign and not multiplies:
                raise _Ambiguous
            # "4 of 36" divides, but "1/9 of 36" and "50 % of 36" multiply.
            multiplies = not sign or sign in "*x" or (sign in ("of", "von") and not is_count)
            value, is_count = value * self._signed() if multiplies else value / self._signed(), False
        return value

    def _is_a_factor_next(self) -> bool:
        """Whether a factor follows with no times sign, which is not allowed between two plain numbers."""
        if not self._tokens or isinstance(self._tokens[0], str):
            return self._tokens[:1] in (["("], ["√"], ["#"])
        read = self._written[: -len(self._tokens)]
        return isinstance(read[-1], str) or read[-2:-1] == ["^"]

    def _signed(self) -> Fraction:
        if sign := self._take("+", "-"):
            return self._signed() * (1 if sign == "+" else -1)
        base = self._single()
        if self._take("!"):
            base = Fraction(factorial(_count(base)))
        return _power(base, self._signed()) if self._take("^") else base

    def _single(self) -> Fraction:
        if self._take("("):
            value = self._sum()
            if self._take(")"):
                return value / (100 if self._take("%") else 1)
        elif self._take("√"):
            return _root(self._signed())
        elif self._results and self._take("#"):
            return self._results.pop(0)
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
        point, comma = language.separators(_stored_in.get() or language.chosen().code)
        grouped = rf"[1-9]\d{{0,2}}([{comma}]\d{{3}})+([{point}]\d*)?"
        # No percentage runs into the thousands, so 44.444 % is a decimal in German too.
        if not token["percent"] and re.fullmatch(grouped, token["digits"]):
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
