"""What can be measured in the draws of one run."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import chain, combinations, groupby
from typing import Any, TypeAlias

from rolling_huckepack.core import checks
from rolling_huckepack.core.language import _
from rolling_huckepack.lab.devices import MOST_FACES, Face, Number, checked_face, exact_number

Scores: TypeAlias = Sequence[Any]  # numbers, or any faces where the measure only compares them
Kept: TypeAlias = tuple[Any, ...]  # the scores that `Measure.shortened` keeps
Function: TypeAlias = Callable[[tuple[Any, ...]], object]

NAMES = ("sum", "product", "difference", "highest", "lowest", "different", "longest_run", "draws")
OF_NUMBERS = ("sum", "product", "difference", "highest", "lowest", "best", "reaches")
ADDITIVE = ("sum", "count", "draws")
MOST_DRAWS = 10_000


@dataclass(frozen=True)
class Measure:
    """What is measured: one of `NAMES`, "count", "reaches" or "best" with `arguments`, or a "function"."""

    name: str
    arguments: tuple[Any, ...] = ()
    function: Function | None = None

    def score(self, face: Face) -> Face:
        """What a draw of this face contributes."""
        return int(face in self.arguments) if self.name == "count" else 1 if self.name == "draws" else face

    def of(self, scores: Scores) -> Number:
        """The value of a run whose draws have these scores."""
        if self.function:
            import numpy as np

            value = self.function(tuple(scores))
            return int(value) if isinstance(value, bool | np.bool_) else exact_number("measure(draws)", value)
        if self.name == "best":
            return _VALUES["sum"](self.shortened(scores))
        if self.name == "reaches":
            return int(self._is_reached(scores))
        return _VALUES[self.name](scores)

    def shortened(self, scores: Scores) -> Kept:
        """Fewer scores that lead to the same value whatever follows, so that like runs can be merged."""
        match self.name:
            case "function":
                return tuple(scores)
            case "difference":
                return min(scores), max(scores)
            case "different":
                return tuple(sorted(set(scores), key=repr))
            case "best":
                return tuple(sorted(scores)[-self.arguments[0] :])
            case "reaches":
                return self.arguments[:1] if self.of(scores) else _at_most_twice(scores)
            case "longest_run":
                *_earlier, last = (tuple(run) for _face, run in groupby(scores))
                return (None,) * self.of(scores) + last  # type: ignore[operator]
        return (self.of(scores),)

    def _is_reached(self, scores: Scores) -> bool:
        few = scores if len(scores) < 4 else _at_most_twice(scores)
        reached = (each for a, b in combinations(few, 2) for each in (a + b, abs(a - b)))
        return not set(self.arguments).isdisjoint(chain(few, reached))


def _at_most_twice(scores: Scores) -> tuple[Number, ...]:
    return tuple(score for score, n in sorted(Counter(scores).items()) for _copy in range(min(n, 2)))


_VALUES: dict[str, Callable[[Scores], Number]] = {
    **dict.fromkeys(ADDITIVE, sum),
    "product": math.prod,
    "difference": lambda scores: max(scores) - min(scores),
    "highest": max,
    "lowest": min,
    "different": lambda scores: len(set(scores)),
    "longest_run": lambda scores: max([len(list(run)) for _face, run in groupby(scores)]),
}


def count(*outcomes: Face) -> Measure:
    """Measures how many draws show one of these faces."""
    return Measure("count", some_faces("count", outcomes))


def reaches(*numbers: int) -> Measure:
    """Measures 1 if a draw, or the sum or difference of two, gives one of the numbers, and else 0."""
    whole = [checks.whole("numbers", number, -(10**12), 10**12) for number in numbers]
    return Measure("reaches", some_faces("reaches", whole))


def best(n: int) -> Measure:
    """Measures the sum of the `n` highest draws."""
    return Measure("best", (checks.whole("n", n, 1, MOST_DRAWS),))


WITH_ARGUMENTS: dict[str, Callable[..., Measure]] = {"count": count, "reaches": reaches, "best": best}


def some_faces(name: str, faces: Sequence[object]) -> tuple[Face, ...]:
    """The faces in a fixed order, each once."""
    if not 1 <= len(faces) <= MOST_FACES:
        raise ValueError(_("{name} needs 1 to {n} faces or numbers.", name=name, n=MOST_FACES))
    return tuple(sorted(set(map(checked_face, faces)), key=lambda face: (isinstance(face, str), face)))


def checked_measure(measure: object) -> Measure:
    if isinstance(measure, Measure):
        return measure
    if measure is count or measure is reaches or measure is best:
        raise ValueError(_("This measure needs an argument, as in {example}.", example="lab.count(6)"))
    if callable(measure):
        return Measure("function", function=measure)
    return Measure(checks.one_of("measure", measure, NAMES))
