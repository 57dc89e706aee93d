"""The axis on which a model's values pile up. It follows from the model, so it holds still while they do."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from rolling_huckepack.lab import Model, formulas
from rolling_huckepack.lab.devices import Number
from rolling_huckepack.lab.effort import effort
from rolling_huckepack.lab.events import ValueRange
from rolling_huckepack.lab.setup import ALL, Setup

MOST_BINS = 50


class Range(NamedTuple):
    """The values that trial runs have `seen`, what an axis should cover, and whether any can lie beyond."""

    seen: frozenset[Number]
    low: Number
    high: Number
    below: bool
    above: bool


@dataclass(frozen=True)
class Axis:
    """The bins of a pile. Each holds the values up to the next start, and the outer ones all beyond."""

    starts: tuple[Number, ...]
    bins: tuple[ValueRange, ...]


@lru_cache(maxsize=64)
def range_of(model: Model) -> Range:
    """Estimates where a model's values lie, from trial runs with a fixed seed."""
    seen = frozenset(model.values(max(5, min(2000, 10**6 // effort(model.setup))), seed=0))
    least, most = _bounds(model.setup)
    margin = (max(seen) - min(seen)) // 10
    low = min(seen) if least is None else max(least, min(seen) - margin)
    high = max(seen) if most is None else min(most, max(seen) + margin)
    step = _step({*seen, *(end for end in (least, most) if end is not None)})
    if least is not None and low - least <= 6 * step:
        low = least
    if most is not None and (most - high <= 6 * step or (model.setup.length == 1 and not model.setup.until)):
        high = most
    return Range(seen, low, high, low != least, high != most)


def _bounds(setup: Setup) -> tuple[Number | None, Number | None]:
    """Numbers that no value lies beyond, as far as they are plain to see."""
    name = setup.measure.name
    if name == "reaches":
        return 0, 1
    if setup.until:
        least = {"draws": len(setup.faces) if setup.until is ALL else 1, "count": 0, "different": 1}
        return least.get(name), None
    if name in ("different", "longest_run"):
        return 1, min(setup.length, len(setup.faces)) if name == "different" else setup.length
    if name == "function":
        return None, None
    low, high = ([end(formulas.scores(setup, each)) for each in setup.devices] for end in (min, max))
    if name == "difference":
        return 0, max(high) - min(low)
    if name == "product" and min(low) < 0:
        return None, None
    return setup.measure.of(low * setup.draws), setup.measure.of(high * setup.draws)


def _step(values: Collection[Number]) -> Number:
    """The widest gap of which all distances between the values are multiples."""
    scale, first = math.lcm(*(value.denominator for value in values)), min(values)
    step = math.gcd(*(int((value - first) * scale) for value in values)) or scale
    return step if scale == 1 else Fraction(step, scale)


def belong_together(one: Range, other: Range) -> bool:
    """Whether two models are best compared on one axis."""
    whole = max(one.high, other.high) - min(one.low, other.low)
    return whole <= 4 * min(one.high - one.low, other.high - other.low)


def axis(ranges: Sequence[Range], values: Collection[Number]) -> Axis:
    """One axis for all the ranges, on which these further values have their true places."""
    low, high = min(each.low for each in ranges), max(each.high for each in ranges)
    below = any(each.below for each in ranges)
    above = any(each.above for each in ranges)
    known = {*values, *(value for each in ranges for value in each.seen)}
    if len(known) <= 12 or low == high:  # the trial may have missed a rare value
        low, high = min(low, *known), max(high, *known)
    step = _step(known | {end for end, is_open in ((low, below), (high, above)) if not is_open})
    if (high - low) // step > MOST_BINS and len(known) <= 12:  # a few values far apart, such as prizes
        starts = sorted(known)
        return Axis(tuple(starts), tuple(ValueRange(value, value) for value in starts))
    width, first = step, low + (min(known) - low) % step
    if (high - low) // step > MOST_BINS:
        round_widths = (each * Fraction(10) ** power for power in count(-12) for each in (1, 2, 5))
        fit = next(each for each in round_widths if each * MOST_BINS >= high - low)
        width = math.ceil(fit / step) * step
        first -= (first % width) // step * step
    starts = [first + n * width for n in range((high - first) // width + 1)]
    bins = [ValueRange(start, start + width - step) for start in starts]
    if len(bins) > 1:
        bins[0] = ValueRange(None if below else max(low, first), bins[0].high)
        bins[-1] = ValueRange(bins[-1].low, None if above else min(high, starts[-1] + width - step))
    return Axis(tuple(starts), tuple(bins))
