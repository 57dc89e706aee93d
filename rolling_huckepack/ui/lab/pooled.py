"""The runs of a whole class, on one pile."""

from collections import Counter
from functools import lru_cache

from rolling_huckepack import classroom
from rolling_huckepack.classroom.shares import SharedRows
from rolling_huckepack.core import checks, seeds
from rolling_huckepack.core.language import _
from rolling_huckepack.core.watched import Watched
from rolling_huckepack.lab import Model
from rolling_huckepack.lab.devices import Number
from rolling_huckepack.lab.effort import effort
from rolling_huckepack.lab.events import ValueRange
from rolling_huckepack.ui.core.widget import View
from rolling_huckepack.ui.lab import axis, form
from rolling_huckepack.ui.lab.piles import exact_rows, pile_view
from rolling_huckepack.ui.lab.widget import Offer
from rolling_huckepack.ui.lesson.control import Control
from rolling_huckepack.work import benches
from rolling_huckepack.work.gates import Gate

EFFORT_OF_EACH = 1_000_000  # for one student's runs, so that a class's are worked out within a second


def most_of_each(model: Model) -> int:
    """How many of a student's runs count for the class."""
    return max(1, EFFORT_OF_EACH // effort(model.setup))


@lru_cache(maxsize=512)
def _counts(model: Model, seed: int, runs: int) -> Counter[Number]:
    return Counter(model.values(runs, seed=seed))


def runs_in(pool: classroom.Pool, model: Model) -> dict[str, Counter[Number]]:
    """How often each value has come up in each student's runs of a model, by the student's mark."""
    return {
        student: _counts(model, seed, min(runs, most_of_each(model)))
        for student, rows in pool.rows_of("runs")
        for code, seed, runs in rows
        if benches.model_of(code) == model
    }


def are_pooled(work: classroom.ClassWork, lesson: str) -> bool:
    """Whether a lesson pools runs. Of one that is unknown here, only the students' work tells."""
    if unit := work.outline(lesson):
        return any(step.pools_runs for step in unit.steps)
    return any(part.kind == "runs" for _mark, parts in work.shares(lesson) for part in parts)


def simulated_runs(model: Model, runs: int, students: int = 25) -> classroom.Pool:
    """A made-up class in which everyone has run the model so often."""
    rows = ((model.to_code(), seeds.derive(0, student) >> 16, runs) for student in range(students))
    return classroom.pool("\n".join(SharedRows("runs", [row]).code(str(row[1])) for row in rows))


class ClassRuns(Control):
    """The pile of a pool's runs of the model of an `offer`, or else of the one that most students have run.

    With `follows`, it reads the pool anew whenever that changes. What is marked here is nobody's work.
    """

    _bundle, _kind = "lab", "class"

    def __init__(
        self,
        pool: classroom.Pool,
        offer: Offer | None = None,
        *,
        opening: Watched | None = None,
        follows: Watched | None = None,
    ) -> None:
        self._pool = pool
        self._given = offer.model if offer else None
        self._event = offer.event if offer else None
        self._offers_exact = offer.offers_exact if offer else lambda: True
        self._is_exact, self._is_live = False, follows is not None
        super().__init__("", Gate(follows=opening or Watched()), follows or pool)

    def _model(self) -> Model | None:
        models = Counter(
            benches.model_of(row[0]) for _student, rows in self._pool.rows_of("runs") for row in rows
        )
        return self._given or max(models, key=models.__getitem__, default=None)

    def on_mark(self, bench: int, low: str = "", high: str = "") -> None:
        self._event = ValueRange.of((low, high)) if low or high else None

    def on_end(self, bench: int, side: int, typed: str) -> None:
        self._event = form.with_end(self._event, side, typed)

    def on_exact(self, bench: int, on: bool) -> None:
        if checks.flag("on", on) and (model := self._model()):
            _rows = model.law.rows  # or it says that there are too many
        self._is_exact = on

    def _content(self) -> View:
        if self._is_live:
            self._pool.refresh()
        view = {"title": _("The whole class"), "fixed": True, "offers_exact": self._offers_exact()}
        if (model := self._model()) is None:
            return view | {"benches": [], "waiting": _("Nobody has run a model yet.")}
        students, counts = runs_in(self._pool, model), Counter[Number]()
        for own in students.values():
            counts.update(own)
        rows = exact_rows(model, self._is_exact and self._offers_exact())
        bins = axis.axis([axis.range_of(model)], {*counts, *(row.value for row in rows)})
        is_cut = any(own.total() == most_of_each(model) for own in students.values())
        bench = {"sentence": model.sentence, "pile": pile_view(model, counts, bins, self._event, rows)}
        return view | {"benches": [bench], "students": len(students), "most": is_cut * most_of_each(model)}


def class_runs(work: classroom.ClassWork, *, lesson: str | None = None) -> ClassRuns:
    """The pile of a class's runs in what `classroom.read_work` gives, or in one `lesson` of it."""
    pool = classroom.Pool.of_work(checks.instance("work", work, classroom.ClassWork), lesson)
    return ClassRuns(pool, follows=work)
