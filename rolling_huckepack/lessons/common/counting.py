"""Events among the 36 outcomes, and how often they came in a student's rolls or a class's."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Any

import polars as pl

from rolling_huckepack import odds
from rolling_huckepack.charts.lessons.pictures import Rate
from rolling_huckepack.core.language import _

Event = frozenset[tuple[int, int]]

ALL: Event = frozenset(odds.ROLLS)
# A game ends on a hit, so a share over one whole game comes out too high. A fixed number of rolls does not.
SAMPLE = 40


def reaching(*numbers: int, ways: Iterable[str] = odds.WAYS) -> Event:
    """The outcomes that reach at least one of the numbers."""
    return frozenset(odds.outcomes(numbers, ways=ways).filter("hit").select("a", "b").rows())


def chance_of(event: Event) -> Fraction:
    return Fraction(len(event), 36)


def sample_of(match: Any) -> pl.DataFrame:
    rolls: pl.DataFrame = match.rolls
    return rolls.head(SAMPLE)


def progress(match: Any) -> str:
    rolls = len(match.rolls)
    if rolls < SAMPLE:
        return _("{n} of {all} rolls", n=rolls, all=SAMPLE)
    return _("Done: your first {n} rolls", n=SAMPLE)


def own_rates(rolls: pl.DataFrame, events: Mapping[str, Event], *, exact: bool) -> list[Rate]:
    thrown = rolls.select("a", "b").rows()
    return [
        Rate(label, sum(roll in event for roll in thrown), len(thrown), chance_of(event) if exact else None)
        for label, event in events.items()
    ]


def class_rates(students: pl.DataFrame, events: Mapping[str, Event]) -> list[Rate]:
    """Counts are pooled, never shares. `students` has student, a, b and count."""
    rates = []
    for label, event in events.items():
        inside = (7 * pl.col("a") + pl.col("b")).is_in([7 * a + b for a, b in event])
        each = students.group_by("student", maintain_order=True).agg(
            hits=pl.col("count").filter(inside).sum(), tries=pl.col("count").sum()
        )
        shares = [hits / tries for _student, hits, tries in each.rows() if tries]
        rates.append(Rate(label, int(each["hits"].sum()), int(each["tries"].sum()), chance_of(event), shares))
    return rates
