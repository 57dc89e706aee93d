"""A chance experiment as its user sees it."""

import math
import sys
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cached_property
from typing import TYPE_CHECKING, Self

from rolling_huckepack.core import checks, seeds
from rolling_huckepack.core.displayed import Displayed
from rolling_huckepack.core.language import _
from rolling_huckepack.lab import codes, exact, measures, words
from rolling_huckepack.lab.devices import Device, Face, Given, Number, exact_number
from rolling_huckepack.lab.effort import MOST_RUNS
from rolling_huckepack.lab.laws import Counted, Wait
from rolling_huckepack.lab.measures import Function, Measure
from rolling_huckepack.lab.setup import Setup, Until

if TYPE_CHECKING:
    import polars as pl


class Model(Displayed):
    """Draws from a device, or from each of several in turn, and measures the draws.

    It draws `draws` times, or `until` a face, one of several or `ALL` have come up. Without `replace`, balls
    stay out of their urn. The usual `measure` is the sum, and with `until` the number of draws.
    """

    _widget = "lab.widget:LabWidget"

    def __init__(
        self,
        devices: Device | Sequence[Device],
        *,
        draws: int | None = None,
        replace: bool = True,
        until: Face | Iterable[Face] | Until | None = None,
        measure: str | Measure | Function | None = None,
    ) -> None:
        if until is not None and draws is not None:
            raise ValueError(_("Give either draws or until, not both."))
        several = devices if isinstance(devices, list | tuple) else [devices]
        ending: tuple[Face, ...] | Until | None
        if until is None or isinstance(until, Until):
            ending = until
        else:
            is_several = isinstance(until, list | tuple | set | frozenset | range)
            ending = measures.some_faces("until", until if is_several else [until])  # type: ignore[arg-type]
        self.setup = Setup(
            tuple(checks.instance("devices", each, Device) for each in several),
            1 if draws is None else checks.whole("draws", draws, 1, measures.MOST_DRAWS),
            replace,
            ending,
            measures.checked_measure(("draws" if ending else "sum") if measure is None else measure),
        )

    @classmethod
    def of(cls, setup: Setup) -> Self:
        """The model with these parts."""
        model = cls.__new__(cls)
        model.setup = setup
        return model

    @classmethod
    def from_code(cls, code: str) -> Self:
        """The model that `to_code` wrote, also from a link that has its code."""
        return cls.of(codes.from_code(code))

    def to_code(self) -> str:
        """The model as letters and digits, short enough for a link."""
        return codes.to_code(self.setup)

    @property
    def sentence(self) -> str:
        """The model in plain words."""
        return words.sentence(self.setup)

    @cached_property
    def law(self) -> Counted | Wait:
        """The exact distribution, with its plain `rows`. Raises TooLarge if there are too many cases."""
        return exact.law(self.setup)

    def chance(
        self, value: Given | None = None, *, at_least: Given | None = None, at_most: Given | None = None
    ) -> Fraction:
        """The exact chance of a value, or of one within the limits."""
        if (value is None) == (at_least is None and at_most is None):
            raise ValueError(_("Give either a value, or at_least, at_most or both."))
        if value is not None:
            at_least = at_most = exact_number("value", value)
        low = None if at_least is None else exact_number("at_least", at_least)
        high = None if at_most is None else exact_number("at_most", at_most)
        up_to = Fraction(1) if high is None else self.law.up_to(high, included=True)
        return up_to if low is None else max(Fraction(0), up_to - self.law.up_to(low, included=False))

    @property
    def mean(self) -> Fraction:
        """The exact expected value."""
        return self.law.mean_and_variance[0]

    @property
    def variance(self) -> Fraction:
        """The exact variance."""
        return self.law.mean_and_variance[1]

    @property
    def left_out(self) -> Fraction:
        """The chance that `distribution` does not list: less than a billionth, and 0 unless it is endless."""
        return self.law.left_out

    @property
    def distribution(self) -> "pl.DataFrame":
        """A row for each possible `value`, with its `chance` and the `cumulative` chance."""
        import polars as pl

        values, chances, cumulative = zip(*self.law.rows, strict=True)
        return pl.DataFrame({"value": _column(values), "chance": chances, "cumulative": cumulative})

    def run(self, runs: int, *, seed: int | None = None) -> "pl.DataFrame":
        """A row for each `run`, from 1, with its `value`."""
        import polars as pl

        values = self.values(runs, seed=seed)
        return pl.DataFrame({"run": range(1, len(values) + 1), "value": _column(values)})

    def values(self, runs: int, *, seed: int | None = None) -> list[Number]:
        """The exact values of `run`, as a list. More runs with one seed begin with the same ones."""
        from rolling_huckepack.lab import running  # which loads NumPy

        runs = checks.whole("runs", runs, 1, MOST_RUNS)
        return running.values(self.setup, seeds.checked_seed(seed), 0, runs)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Model) and self.setup == other.setup

    def __hash__(self) -> int:
        return hash(self.setup)

    def __repr__(self) -> str:
        return f"<Model: {self.sentence}>"


def _column(values: Sequence[Number]) -> list[int] | list[float]:
    """Whole numbers if all are and fit into 64 bits, and else floats."""
    if all(value.denominator == 1 and -(2**63) <= value < 2**63 for value in set(values)):
        return list(map(int, values))
    largest = int(sys.float_info.max)
    return [float(v) if -largest <= v <= largest else math.inf if v > 0 else -math.inf for v in values]
