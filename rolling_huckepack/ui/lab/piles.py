"""What the browser draws of a model's results: the pile, the marked event, and the exact answer."""

import math
from array import array
from bisect import bisect_right
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from fractions import Fraction

from rolling_huckepack.core.language import _, decimal, fraction, percent
from rolling_huckepack.lab import Model, TooLarge
from rolling_huckepack.lab.devices import Number
from rolling_huckepack.lab.events import ValueRange
from rolling_huckepack.lab.laws import Row
from rolling_huckepack.lab.words import shown
from rolling_huckepack.ui.core.widget import View
from rolling_huckepack.ui.lab import pictures
from rolling_huckepack.ui.lab.axis import Axis


class RunValues:
    """The values of a model's runs with one seed, in their order. More runs only add to it."""

    def __init__(self, model: Model, seed: int) -> None:
        self._setup, self._seed = model.setup, seed
        self._places: dict[Number, int] = {}
        self._order = array("i")

    def counts(self, runs: int) -> Counter[Number]:
        if not runs:
            return Counter()
        import numpy as np

        from rolling_huckepack.lab import running

        if runs > len(self._order):
            values = running.values(self._setup, self._seed, len(self._order), runs - len(self._order))
            self._order.extend(self._places.setdefault(value, len(self._places)) for value in values)
        return +Counter(dict(zip(self._places, np.bincount(self._order[:runs]).tolist(), strict=False)))

    def settling(self, runs: int, event: ValueRange) -> list[tuple[int, float]]:
        """The event's share after more and more of the runs that have been counted."""
        import numpy as np

        hits = np.array(list(map(event.holds, self._places)), bool)[self._order[:runs]].cumsum()
        stops = sorted({round(runs ** (n / 120)) for n in range(121)})
        return [(stop, round(int(hits[stop - 1]) / stop, 6)) for stop in stops]


def exact_rows(model: Model, is_asked_for: bool) -> Sequence[Row]:
    """The exact distribution, or nothing if it is not asked for or too large."""
    with suppress(TooLarge):
        return model.law.rows if is_asked_for else ()
    return ()


def pile_view(
    model: Model, counts: Mapping[Number, int], axis: Axis, event: ValueRange | None, rows: Sequence[Row]
) -> View:
    """The pile with its marked event. `rows` is the exact distribution, or empty until it is asked for."""
    runs, bins = sum(counts.values()), [Counter[str]() for _bin in axis.bins]
    chances = [0.0] * len(bins)
    for value, times in counts.items():
        is_marked = event is not None and event.holds(value)
        bins[max(0, bisect_right(axis.starts, value) - 1)].update(count=times, marked=times * is_marked)
    for row in rows:
        chances[max(0, bisect_right(axis.starts, row.value) - 1)] += row.chance
    view: View = {
        "runs": runs,
        "measure": pictures.measure_name(model.setup.measure.name),
        "bins": [
            {"label": span.words, "tick": _tick(span, start), "ends": str(span).split("..")}
            | {"count": held["count"], "marked": held["marked"], "chance": chance if rows else None}
            | {"inside": event is not None and event.overlaps(span)}
            for span, start, held, chance in zip(axis.bins, axis.starts, bins, chances, strict=True)
        ],
        "mean": _about(Fraction(sum(value * n for value, n in counts.items()), runs)) if runs else "",
        "exact": _exact(model, event) if rows else None,
        "event": None,
    }
    if event:
        hits = sum(held["marked"] for held in bins)
        chance = math.fsum(row.chance for row in rows if event.holds(row.value)) if rows else None
        view["event"] = {
            "words": event.words,
            "ends": ["" if end is None else shown(end) for end in event],
            "hits": hits,
            "share": _share(hits / runs) if runs else "",
            "chance": chance,
            "exactly": "" if chance is None else _chance(model, event, chance),
        }
    return view


def _tick(span: ValueRange, start: Number) -> str:
    if span.low is None:
        return "" if span.high != start else f"≤{shown(start)}"
    return f"≥{shown(start)}" if span.high is None else shown(span.low)


def _share(share: float) -> str:
    """A share in percent, with enough places to tell it from 0 and from 1."""
    gap = min(share, 1 - share)
    return percent(share, min(8, max(1, -math.floor(math.log10(gap)) - 1)) if gap > 0 else 0)


def _about(value: Fraction) -> str:
    return decimal(value) if abs(value) < 10**15 else shown(value)


def _chance(model: Model, event: ValueRange, roughly: float) -> str:
    with suppress(TooLarge):
        chance = model.chance(at_least=event.low, at_most=event.high)
        if chance.denominator < 10**8:
            return f"{fraction(chance)} {'≈' if 1000 % chance.denominator else '='} {_share(float(chance))}"
        roughly = float(chance)
    return f"≈ {_share(roughly)}"


def _exact(model: Model, event: ValueRange | None) -> View:
    view: View = {"mean": "", "left_out": "", "grid": pictures.grid(model.setup, event), "tree": None}
    with suppress(TooLarge):
        view["mean"] = _about(model.mean)
    if model.left_out:
        view["left_out"] = _("This could go on for ever. Less than a billionth of the chance is left out.")
    return view if view["grid"] else view | {"tree": pictures.tree(model.setup, event)}
