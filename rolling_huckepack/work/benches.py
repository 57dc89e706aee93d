"""Work in the lab: the models on its benches, their runs, and how two such records become one."""

import math
import re
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from rolling_huckepack.core import checks, seeds
from rolling_huckepack.core.language import _
from rolling_huckepack.lab import Model
from rolling_huckepack.lab.effort import check_effort, effort, usual_length
from rolling_huckepack.lab.events import ValueRange
from rolling_huckepack.work.records import MOST_KEPT, Bench, LabWork

MOST_RUNS = 500_000
_MOST_DIGITS = 100
_MOST_EFFORT = 50_000_000  # since a page that opens works all its runs out again


@lru_cache(maxsize=64)
def model_of(code: str) -> Model:
    """The model of a code. It is cached, so that a class works out its exact distribution once."""
    if not re.fullmatch("[a-z0-9]*", code):
        raise ValueError(_("This is no code or link of a model."))
    return Model.from_code(code)


def most_runs(model: Model) -> int:
    """How many runs a bench holds. Raises if one would take too long, or its values have too many digits."""
    check_effort(setup := model.setup, 1)
    numbers = [face for face in setup.faces if not isinstance(face, str)]
    scale = math.lcm(*(number.denominator for number in numbers))
    digits = math.log10(max([scale, *(abs(int(number * scale)) for number in numbers)]))
    if digits * (usual_length(setup) if setup.measure.name == "product" else 1) > _MOST_DIGITS:
        raise ValueError(_("The values of this model have too many digits for a chart."))
    return max(1, min(MOST_RUNS, _MOST_EFFORT // effort(model.setup)))


def fresh(code: str, event: ValueRange | None = None, problem: str = "") -> Bench:
    """A bench with a new seed and no runs."""
    return Bench(code=code, seed=seeds.checked_seed(None), event=str(event or ""), problem=problem)


def fitted(record: LabWork) -> LabWork:
    """Returns a stored record, or raises a ValueError if the lab cannot have made it."""
    if record.given:
        model_of(record.given)
    for bench in (*record.benches, *record.kept):
        checks.whole("runs", bench.runs, 0, most_runs(model_of(bench.code)) if bench.code else MOST_RUNS)
        for event in filter(None, (bench.event, bench.guessed)):
            ValueRange.of(event)
    return record


def shelved(benches: Iterable[Bench], shown: Iterable[Bench]) -> tuple[Bench, ...]:
    """The benches to keep, unless they are shown: each pile with its most runs, and each model with none."""
    kept: dict[tuple[str, int | None], Bench] = {}
    in_use = {(bench.code, bench.seed) for bench in shown}
    for bench in benches:
        if bench.code and (bench.code, bench.seed) not in in_use:
            pile = bench.code, bench.seed if bench.runs else None
            kept[pile] = max(kept.get(pile, bench), bench, key=lambda each: each.runs)
    with_runs = {bench.code for bench in kept.values() if bench.runs}
    return tuple(bench for bench in kept.values() if bench.runs or bench.code not in with_runs)[:MOST_KEPT]


def has_all(whole: LabWork, part: LabWork) -> bool:
    """Whether one record has all runs of another. A pooled lab has only those that are on show."""

    def piles(record: LabWork) -> dict[tuple[str, int], int]:
        return {(b.code, b.seed): b.runs for b in record.benches + (() if record.pooled else record.kept)}

    held = piles(whole)
    return all(runs <= held.get(pile, 0) for pile, runs in piles(part).items())


def merged(here: LabWork, there: LabWork) -> LabWork:
    """Merges two records: the later benches, each with its most runs. In a pooled lab, the most runs win."""

    def rank(record: LabWork) -> tuple[int, float]:
        return record.pooled * sum(bench.runs for bench in record.benches), record.time

    lead = max(here, there, key=rank)
    every = (*here.benches, *there.benches, *here.kept, *there.kept)
    benches = tuple(
        max(bench, *(b for b in every if (b.code, b.seed) == (bench.code, bench.seed)), key=lambda b: b.runs)
        for bench in lead.benches
    )
    kept = shelved(every, benches)
    return replace(lead, benches=benches, kept=kept, done=here.done or there.done)
