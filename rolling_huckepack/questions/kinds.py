"""Questions that check a student's answer, and meet the usual mistakes with a hint.

>>> half = Chance(prompt="Heads?", right=Fraction(1, 2))
>>> [half.check(text).right for text in ("1/2", "18/36", "0.5", "0,5", "50 %", "0.6")]
[True, True, True, True, True, False]
"""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from numbers import Integral, Rational, Real
from typing import Any, NamedTuple

from rolling_huckepack import odds
from rolling_huckepack.core import checks
from rolling_huckepack.core.displayed import Displayed
from rolling_huckepack.core.language import _, decimal, fraction, listing, ngettext, percent, quoted
from rolling_huckepack.questions.sketches import Sketch
from rolling_huckepack.questions.typed_numbers import Typed, no_number, read_number, stored_in

MOST_TEXT, MOST_WRITTEN, MOST_OPTIONS = 20_000, 2_000, 20


class Verdict(NamedTuple):
    """`right` is None for an answer that is not marked."""

    right: bool | None
    hint: str = ""


@dataclass(frozen=True, kw_only=True)
class Question(Displayed):
    """All texts are Markdown. `nudge` answers any mistake without a hint, and `why` is the worked solution.

    Alone on a cell's last line, a question is a self-check.
    """

    _widget = "lesson.asking:self_check"

    prompt: str
    nudge: str = ""
    why: str = ""
    calculator: bool = field(default=False, repr=False)  # the one for distributions is at hand
    # An exercise's pictures: beside the prompt, and beside the worked solution.
    sketch: Sketch | None = field(default=None, repr=False)
    why_sketch: Sketch | None = field(default=None, repr=False)

    def __post_init__(self) -> None:
        for name in ("prompt", "nudge", "why"):
            _text(name, getattr(self, name))
        checks.flag("calculator", self.calculator)
        for name in ("sketch", "why_sketch"):
            checks.instance(name, getattr(self, name) or Sketch(0, 0, ()), Sketch)
        for name, value in self._cleaned().items():
            object.__setattr__(self, name, value)

    def _cleaned(self) -> dict[str, object]:
        """The further fields in the one form that is used. A mistake in them is named now."""
        return {}

    def check(self, answer: object) -> Verdict:
        """Raises a ValueError for what is no answer at all, so that a slip of the finger is not a try."""
        raise NotImplementedError

    def kept(self, answer: object) -> Any:
        """An answer from a script, as a browser would have sent it."""
        return answer

    def said(self, answer: object) -> str:
        """An answer in words."""
        return str(answer).strip()

    @property
    def solution(self) -> str:
        raise NotImplementedError

    def wrong(self, hint: str | None = None) -> Verdict:
        """The verdict on a wrong answer, with the nudge if there is no hint for it."""
        return Verdict(False, hint or self.nudge or _("Have another look, and try again."))


@dataclass(frozen=True, kw_only=True)
class Amount(Question):
    """Asks for a number from `low` to `high`. `hints` maps usual wrong answers to what helps.

    A number may be given as text, such as "5/36". A `right` such as 0.17 stands for all that rounds to it.
    """

    right: Any
    hints: Mapping[Any, str] = field(default_factory=dict)
    of: int | None = None  # the denominator that the solution keeps
    within: float = 0  # how far off an answer to "about how many" may be
    low: float = -(10**9)
    high: float = 10**9
    _rounding: Fraction = field(default=Fraction(0), init=False, repr=False)  # of `right`

    def _cleaned(self) -> dict[str, object]:
        right, hints = _exact("right", self.right), dict[Fraction, str]()
        checks.number("within", self.within, 0)
        checks.number("right", right, checks.number("low", self.low), checks.number("high", self.high))
        checks.whole("of", 1 if self.of is None else self.of, 1, 10**18)
        for wrong, hint in _mapping("hints", self.hints).items():
            if abs((value := _exact("hints", wrong)) - right) <= self.within:
                raise ValueError(_("The hint for {wrong} is for the right answer.", wrong=wrong))
            if value in hints:
                raise ValueError(_("Two hints are for the same value, {value}.", value=value))
            hints[value] = _text("hints", hint)
        return {"right": right, "hints": hints, "_rounding": _rounding_of(self.right)}

    def kept(self, answer: object) -> object:
        return str(answer) if isinstance(answer, Real) and not isinstance(answer, bool) else answer

    def read(self, answer: object) -> Typed:
        """Where a count is asked for, "27 of 36" is 27, and so is "27 %" of a hundred."""
        typed = read_number(self.kept(answer))
        if not typed.whole or typed.as_odds or not 0 <= typed.value <= 1 or not self._counts:
            return typed
        if any(typed.value == known for known in (self.right, *self.hints)):
            return typed
        named = [int(re.sub(r"\D", "", n)) for n in re.findall(r"\d{1,3}(?:[.,]\d{3})+|\d{2,9}", self.prompt)]
        if typed.whole not in (*named, self.of, self.high) or typed.value * typed.whole > self.high:
            return typed
        return typed._replace(value=typed.value * typed.whole, unit=typed.unit * typed.whole)

    def _understood(self, answer: object) -> Typed:
        """Raises for a unit or a bound that the prompt does not ask for."""
        if not (typed := self.read(answer)).suits(self.prompt) or (typed.bound and not self._counts):
            raise no_number(answer)
        return typed

    @property
    def _counts(self) -> bool:
        return bool(self.right.denominator == 1 or self.right > 1)

    def reading(self, answer: object) -> str:
        """How an answer is understood. Raises for one that could not be locked as a prediction."""
        if (typed := self._understood(answer)).sides_differ:
            raise ValueError(_("The two sides of your equals sign differ."))
        self._check_range(typed)
        return self._written(typed.value)

    def _written(self, value: Fraction) -> str:
        places = next((places for places in range(5) if (value * 10**places).denominator == 1), None)
        return f"≈ {decimal(value, 4)}" if places is None else decimal(value, places)

    def _check_range(self, typed: Typed) -> None:
        if not self.low <= typed.value <= self.high:
            low, high = (Amount._written(self, _exact("low", end)) for end in (self.low, self.high))
            raise ValueError(_("The answer lies between {low} and {high}.", low=low, high=high))

    def check(self, answer: object) -> Verdict:
        typed = self._understood(answer)
        if typed.sides_differ:
            return Verdict(False, _("The two sides of your equals sign differ."))
        is_a_known_mistake = typed.value in self.hints  # which may also be the right answer, rounded
        if not is_a_known_mistake and (
            typed.means(self.right) or abs(typed.value - self.right) <= max(self.within, self._rounding)
        ):
            return Verdict(True)
        self._check_range(typed)
        return self.wrong(self._hint(typed))

    def _hint(self, typed: Typed) -> str | None:
        if meant := [wrong for wrong in self.hints if typed.means(wrong)]:
            return self.hints[min(meant, key=lambda wrong: abs(wrong - typed.value))]
        if typed.value and (typed.cuts_off(self.right) or (typed.unit < 1 and typed.rounds(self.right))):
            return _("That is close. Give more digits, or a fraction.")
        return None

    @property
    def solution(self) -> str:
        exact = self.right
        if exact.denominator == 1:
            return decimal(exact, 0)
        if self.within >= 1:
            return f"≈ {decimal(exact, 0)}"
        places = 3 if 100 % exact.denominator and (abs(exact) < 0.1 or 1000 % exact.denominator == 0) else 2
        sign = "≈" if 10**places % exact.denominator else "="
        return f"{fraction(exact, self.of)} {sign} {decimal(exact, places)}"


@dataclass(frozen=True, kw_only=True)
class Chance(Amount):
    """Asks for a probability."""

    of: int | None = 36

    def _cleaned(self) -> dict[str, object]:
        checks.number("right", _exact("right", self.right), 0, 1)
        return super()._cleaned()

    @property
    def _counts(self) -> bool:
        return False

    def _written(self, value: Fraction) -> str:
        is_exact = 10**4 % value.denominator == 0
        return f"{super()._written(100 * value)}\u00a0%" if is_exact else f"≈ {percent(value, 1)}"

    def reading(self, answer: object) -> str:
        if not 0 <= self.read(answer).value <= 1:
            raise ValueError(_("A chance lies between 0 and 1, that is between 0 % and 100 %."))
        return super().reading(answer)

    def _hint(self, typed: Typed) -> str | None:
        if typed.as_odds and typed.value * (1 - self.right) == self.right:
            return _("Those are the odds: hits against misses. A chance is the hits among all outcomes.")
        if hint := super()._hint(typed):
            return hint
        if self.of and typed.value == self.right * self.of:
            return _("You have counted well. A chance is that count divided by the number of all outcomes.")
        if typed.means(self.right * 100):
            return _("If you mean percent, add the % sign.")
        if not 0 <= typed.value <= 1:
            return _("A chance lies between 0 and 1, that is between 0 % and 100 %.")
        if typed.means(1 - self.right):
            return _("That is the chance that it does not happen.")
        return None

    @property
    def solution(self) -> str:
        exact = self.right
        if self.of is None and exact.denominator > 10_000:  # such a fraction tells nobody anything
            return f"≈ {percent(exact, 1)}"
        forms = dict.fromkeys([fraction(exact, self.of), fraction(exact)])
        sign = "≈" if 1000 % exact.denominator else "="
        half_up = exact + Fraction(1, 10**12)  # as at school: 31.25 % is about 31.3 %
        return f"{' = '.join(forms)} {sign} {percent(half_up, 1 if 100 % exact.denominator else 0)}"


@dataclass(frozen=True, kw_only=True)
class Choice(Question):
    """Asks for one of the `options`: a list of texts, or a dict of each with the hint for choosing it.

    An option is named by its place, from 0, or by its text: as `right`, in `hints`, and as an answer.
    """

    options: Any
    right: Any
    hints: Mapping[int | str, str] = field(default_factory=dict)

    def _cleaned(self) -> dict[str, object]:
        given = (
            list(self.options)
            if isinstance(self.options, Mapping)
            else checks.listed("options", self.options)
        )
        texts = [_text("options", str(text) if isinstance(text, Real) else text).strip() for text in given]
        if not 2 <= len(set(texts) - {""}) == len(texts) <= MOST_OPTIONS:
            raise ValueError(_("A choice has 2 to {n} different options.", n=MOST_OPTIONS))
        hints = list(self.options.values()) if isinstance(self.options, Mapping) else [""] * len(texts)
        right = _place("right", self.right, texts)
        for option, hint in _mapping("hints", self.hints).items():
            if (place := _place("hints", option, texts)) == right:
                raise ValueError(_("The hint for {wrong} is for the right answer.", wrong=quoted(option)))
            hints[place] = hint
        return {
            "options": dict(zip(texts, (_text("hints", h) for h in hints), strict=True)),
            "right": right,
            "hints": {},
        }

    def kept(self, answer: object) -> int:
        if answer is None:
            raise ValueError(_("Choose an answer first."))
        return _place("answer", answer, list(self.options))

    def check(self, answer: object) -> Verdict:
        chosen = self.kept(answer)
        return Verdict(True) if chosen == self.right else self.wrong(list(self.options.values())[chosen])

    def said(self, answer: object) -> str:
        return str(list(self.options)[self.kept(answer)])

    @property
    def solution(self) -> str:
        return self.said(self.right)


@dataclass(frozen=True, kw_only=True)
class Written(Question):
    """Asks for words, which are kept for the teacher and never marked. `why` is the model answer."""

    def check(self, answer: object) -> Verdict:
        if not own_words("answer", answer).strip():
            raise ValueError(_("Type an answer first."))
        return Verdict(None)

    def kept(self, answer: object) -> str:
        return own_words("answer", answer)

    @property
    def solution(self) -> str:
        return ""


@dataclass(frozen=True, kw_only=True)
class Numbers(Question):
    """Asks to mark some of the numbers 1 to 12. `missing` and `extra` give the hints, by number."""

    right: frozenset[int]
    missing: Mapping[int, str] = field(default_factory=dict)
    extra: Mapping[int, str] = field(default_factory=dict)

    def _cleaned(self) -> dict[str, object]:
        for name in ("missing", "extra"):
            _mapping(name, getattr(self, name))
        return {"right": _marked(self.right, 1, 12, "right")}

    def kept(self, answer: object) -> list[int]:
        return sorted(_marked(answer, 1, 12))

    def said(self, answer: object) -> str:
        return listing(checks.listed("answer", answer))

    def check(self, answer: object) -> Verdict:
        marked = _marked(answer, 1, 12)
        if marked == self.right:
            return Verdict(True)
        hints = [self.extra.get(number) for number in sorted(marked - self.right)]
        hints += [self.missing.get(number) for number in sorted(self.right - marked)]
        return self.wrong(hints[0])

    @property
    def solution(self) -> str:
        return listing(self.right)


@dataclass(frozen=True, kw_only=True)
class Outcomes(Question):
    """Asks to mark some of the 36 outcomes: pairs such as (2, 3), or their places in `odds.ROLLS`.

    `forgotten` maps a group of outcomes to the hint for leaving out all of it.
    """

    right: frozenset[tuple[int, int]]
    forgotten: Mapping[frozenset[tuple[int, int]], str] = field(default_factory=dict)
    about_reaching: bool = False  # a wrong mark is then told what it reaches

    def _cleaned(self) -> dict[str, object]:
        groups = _mapping("forgotten", self.forgotten).items()
        forgotten = {_rolls("forgotten", group): _text("forgotten", hint) for group, hint in groups}
        return {"right": _rolls("right", self.right), "forgotten": forgotten}

    def kept(self, answer: object) -> list[int]:
        return sorted(map(odds.ROLLS.index, _rolls("answer", answer)))

    def said(self, answer: object) -> str:
        return " ".join(f"({a},\u00a0{b})" for a, b in sorted(_rolls("answer", answer)))

    def check(self, answer: object) -> Verdict:
        marked = set(_rolls("answer", answer))
        if marked == self.right:
            return Verdict(True)
        if extra := sorted(marked - self.right):
            a, b = extra[0]
            text = _("({a}, {b}) does not belong.", a=a, b=b)
            if self.about_reaching:
                text += " " + _("It reaches {numbers}.", numbers=listing(odds.reachable(a, b)))
            return self.wrong(f"{text} {self.nudge}".strip())
        count = ngettext("{n} is still missing.", "{n} are still missing.", len(self.right - marked))
        return self.wrong(f"{count} {self._missed(marked)}".strip())

    def _missed(self, marked: set[tuple[int, int]]) -> str:
        for a, b in sorted(marked):
            if (b, a) in self.right - marked:
                return _("({a}, {b}) and ({b}, {a}) are two outcomes: the dice have swapped roles.", a=a, b=b)
        return next((hint for group, hint in self.forgotten.items() if not group & marked), self.nudge)

    @property
    def solution(self) -> str:
        return _("{n} of 36: {rolls}", n=len(self.right), rolls=self.said(self.right))


def own_words(name: str, text: object) -> str:
    """Checks what a student has written, and returns it as it can be stored."""
    if len(words := checks.instance(name, text, str)) > MOST_WRITTEN:
        raise ValueError(_("An answer has at most {n} characters.", n=decimal(MOST_WRITTEN, 0)))
    return words.encode(errors="replace").decode()  # half an emoji could not be saved


def _marked(answer: object, low: int, high: int, name: str = "answer") -> frozenset[int]:
    marked = frozenset(checks.whole(name, mark, low, high) for mark in checks.listed(name, answer))
    if not marked:
        raise ValueError(
            _("Mark at least one first.") if name == "answer" else _("{name} is empty.", name=name)
        )
    return marked


def _rolls(name: str, given: object) -> frozenset[tuple[int, int]]:
    def place(roll: object) -> object:
        if isinstance(roll, tuple | list) and tuple(roll) not in odds.ROLLS:
            raise ValueError(_("{value} in {name} is no roll of two dice.", value=quoted(roll), name=name))
        return odds.ROLLS.index(tuple(roll)) if isinstance(roll, tuple | list) else roll

    return frozenset(odds.ROLLS[n] for n in _marked(map(place, checks.listed(name, given)), 0, 35, name))


def _place(name: str, option: object, texts: list[str]) -> int:
    if isinstance(option, str) and option.strip() in texts:
        return texts.index(option.strip())
    if isinstance(option, Integral) and not isinstance(option, bool) and 0 <= int(option) < len(texts):
        return int(option)
    raise ValueError(
        _(
            "{name} must be one of the options {options}, or its place from 0 to {last}, not {value}.",
            name=name,
            options=", ".join(map(quoted, texts)),
            last=len(texts) - 1,
            value=quoted(option),
        )
    )


def _exact(name: str, number: object) -> Fraction:
    """A float stands for the simple fraction that it rounds: 1 / 6 is a sixth."""
    if isinstance(number, str):
        return read_number(number).value
    value = checks.number(name, number)
    if isinstance(number, Rational):
        return Fraction(int(number.numerator), int(number.denominator))
    simple = Fraction(value).limit_denominator(10**6)
    return simple if math.isclose(simple, value, rel_tol=1e-13) else Fraction(repr(value))


def _rounding_of(key: object) -> Fraction:
    """Half the last place of a decimal. A key as short as 0.5 is taken to be exact."""
    if isinstance(key, float) and not key.is_integer():
        with stored_in("en"):
            return _rounding_of(repr(float(key)))
    typed = read_number(key) if isinstance(key, str) else Typed(Fraction(0))
    is_rounded = typed.unit <= Fraction(1, 100) or 10 * typed.unit <= min(abs(typed.value), Fraction(1))
    return typed.unit / 2 if is_rounded else Fraction(0)


def _text(name: str, text: object) -> str:
    checks.whole(f"len({name})", len(checks.instance(name, text, str)), 0, MOST_TEXT)
    return str(text)


def _mapping(name: str, given: object) -> Mapping[Any, Any]:
    return given if isinstance(given, Mapping) else checks.instance(name, given, dict)
