"""Questions that check a student's answer, and meet the usual mistakes with a hint.

>>> half = Chance(prompt="Heads?", right=Fraction(1, 2))
>>> [half.check(text).right for text in ("1/2", "18/36", "0.5", "0,5", "50 %", "0.6")]
[True, True, True, True, True, False]
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, NamedTuple

from rolling_huckepack import odds
from rolling_huckepack.classroom.typed_numbers import Typed, read_number
from rolling_huckepack.core import checks
from rolling_huckepack.core.language import _, decimal, ngettext, percent


def fraction(value: Fraction, of: int | None = None) -> str:
    """A fraction as text, over the denominator `of` if that comes out whole."""
    bottom = of if of and (value * of).denominator == 1 else value.denominator
    top = str(value * bottom).replace("-", "−")
    return top if bottom == 1 else f"{top}/{bottom}"


def listing(numbers: Any) -> str:
    return ", ".join(map(str, sorted(numbers)))


class Verdict(NamedTuple):
    right: bool
    hint: str = ""


@dataclass(frozen=True, kw_only=True)
class Question:
    """`nudge` answers any mistake that has no hint of its own. `why` is the worked solution."""

    prompt: str
    nudge: str = ""
    why: str = ""

    def check(self, answer: Any) -> Verdict:
        """Raises a ValueError for what is no answer at all, so that a slip of the finger is not a try."""
        raise NotImplementedError

    def said(self, answer: Any) -> str:
        """An answer in words."""
        return str(answer).strip()

    @property
    def solution(self) -> str:
        raise NotImplementedError

    def _wrong(self, hint: str | None = None) -> Verdict:
        return Verdict(False, hint or self.nudge or _("Have another look, and try again."))


@dataclass(frozen=True, kw_only=True)
class Amount(Question):
    """Asks for a number from `low` to `high`. `hints` maps usual wrong answers to what helps."""

    right: Fraction | int
    hints: Mapping[Fraction | int, str] = field(default_factory=dict)
    of: int | None = None  # the denominator that the solution keeps
    within: int = 0  # how far off an answer to "about how many" may be
    low: int = -(10**9)
    high: int = 10**9

    def check(self, answer: Any) -> Verdict:
        typed = read_number(answer)
        if typed.means(self.right) or abs(typed.value - self.right) <= self.within:
            return Verdict(True)
        if not self.low <= typed.value <= self.high:
            raise ValueError(_("The answer lies between {low} and {high}.", low=self.low, high=self.high))
        return self._wrong(self._hint(typed))

    def _hint(self, typed: Typed) -> str | None:
        for wrong, hint in self.hints.items():
            if typed.means(wrong):
                return hint
        if typed.value and typed.unit < 1 and typed.rounds(self.right):
            return _("That is close. Give more digits, or a fraction.")
        return None

    @property
    def solution(self) -> str:
        exact = Fraction(self.right)
        if exact.denominator == 1:
            return decimal(exact, 0)
        if self.within:
            return f"≈ {decimal(exact, 0)}"
        return f"{fraction(exact, self.of)} {'≈' if 100 % exact.denominator else '='} {decimal(exact)}"


@dataclass(frozen=True, kw_only=True)
class Chance(Amount):
    """Asks for a probability."""

    of: int | None = 36

    def _hint(self, typed: Typed) -> str | None:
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
        exact = Fraction(self.right)
        forms = dict.fromkeys([fraction(exact, self.of), fraction(exact)])
        sign = "≈" if 1000 % exact.denominator else "="
        return f"{' = '.join(forms)} {sign} {percent(exact, 1 if 100 % exact.denominator else 0)}"


@dataclass(frozen=True, kw_only=True)
class Choice(Question):
    """Asks for one of the `options`, each of which comes with the hint for choosing it wrongly."""

    options: Mapping[str, str]
    right: int

    def check(self, answer: Any) -> Verdict:
        if answer is None:
            raise ValueError(_("Choose an answer first."))
        chosen = checks.whole("answer", answer, 0, len(self.options) - 1)
        return Verdict(True) if chosen == self.right else self._wrong(list(self.options.values())[chosen])

    def said(self, answer: Any) -> str:
        return list(self.options)[int(answer)]

    @property
    def solution(self) -> str:
        return self.said(self.right)


@dataclass(frozen=True, kw_only=True)
class Numbers(Question):
    """Asks to mark some of the numbers 1 to 12. `missing` and `extra` give the hints, by number."""

    right: frozenset[int]
    missing: Mapping[int, str] = field(default_factory=dict)
    extra: Mapping[int, str] = field(default_factory=dict)

    def check(self, answer: Any) -> Verdict:
        marked = _marked(answer, 1, 12)
        if marked == self.right:
            return Verdict(True)
        hints = [self.extra.get(number) for number in sorted(marked - self.right)]
        hints += [self.missing.get(number) for number in sorted(self.right - marked)]
        return self._wrong(hints[0])

    @property
    def solution(self) -> str:
        return listing(self.right)


@dataclass(frozen=True, kw_only=True)
class Outcomes(Question):
    """Asks to mark some of the 36 outcomes; an answer lists their places in `odds.ROLLS`.

    `forgotten` maps a group of outcomes to the hint for leaving out all of it.
    """

    right: frozenset[tuple[int, int]]
    forgotten: Mapping[frozenset[tuple[int, int]], str] = field(default_factory=dict)
    about_reaching: bool = True

    def check(self, answer: Any) -> Verdict:
        marked = {odds.ROLLS[place] for place in _marked(answer, 0, 35)}
        if marked == self.right:
            return Verdict(True)
        if extra := sorted(marked - self.right):
            a, b = extra[0]
            text = _("({a}, {b}) does not belong.", a=a, b=b)
            if self.about_reaching:
                text += " " + _("It reaches {numbers}.", numbers=listing(odds.reachable(a, b)))
            return self._wrong(f"{text} {self.nudge}".strip())
        count = ngettext("{n} is still missing.", "{n} are still missing.", len(self.right - marked))
        return self._wrong(f"{count} {self._missed(marked)}".strip())

    def _missed(self, marked: set[tuple[int, int]]) -> str:
        for a, b in sorted(marked):
            if (b, a) in self.right - marked:
                return _("({a}, {b}) and ({b}, {a}) are two outcomes: the dice have swapped roles.", a=a, b=b)
        return next((hint for group, hint in self.forgotten.items() if not group & marked), self.nudge)

    @property
    def solution(self) -> str:
        rolls = " ".join(f"({a},\u00a0{b})" for a, b in sorted(self.right))
        return _("{n} of 36: {rolls}", n=len(self.right), rolls=rolls)


def _marked(answer: Any, low: int, high: int) -> frozenset[int]:
    marked = frozenset(checks.whole("answer", mark, low, high) for mark in checks.listed("answer", answer))
    if not marked:
        raise ValueError(_("Mark at least one first."))
    return marked
