"""What a lesson hands to the class, and shows of it."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import partial
from string import ascii_lowercase

from rolling_huckepack import classroom, ui
from rolling_huckepack.classroom import shares
from rolling_huckepack.classroom.codes.contents import QUESTION_LENGTH
from rolling_huckepack.classroom.course import TITLES
from rolling_huckepack.classroom.learner import Learner
from rolling_huckepack.core import checks
from rolling_huckepack.core.watched import Together
from rolling_huckepack.lessons import showing
from rolling_huckepack.lessons.steps import Shown, Step, Steps
from rolling_huckepack.ui.classroom.code import OwnCodes
from rolling_huckepack.ui.layout import column, panel_beside
from rolling_huckepack.ui.lesson.piles import Piles, are_piles
from rolling_huckepack.work import keys
from rolling_huckepack.work.contributions import Contribution, StudentWork
from rolling_huckepack.work.outline import StepOutline, Unit
from rolling_huckepack.work.records import Record


class Classwork:
    """One learner's lesson, as a class gets and shows it. `outline` gives that of the lesson."""

    def __init__(self, lesson: str, steps: Steps, who: Learner, outline: Callable[[], Unit]) -> None:
        self.simulated: Callable[[], classroom.Pool] = classroom.simulated_class
        self._lesson, self._steps, self._who, self._outline = lesson, steps, who, outline
        self.contribute: Callable[[Mapping[str, Record]], Contribution] | None = None
        self._own_codes: Callable[[], Iterable[str]] | None = None
        self._pool: classroom.Pool | None = None

    def ask_for(
        self, counts: Callable[[StudentWork], Contribution] | None, codes: Callable[[], Iterable[str]] | None
    ) -> None:
        """Sets what the class gets of each student."""

        def contribute(records: Mapping[str, Record]) -> Contribution:
            return (
                checks.instance("counts", counts(StudentWork(records)), Contribution)
                if counts
                else Contribution()
            )

        if codes and not self.takes_codes and self._who.in_class:
            OwnCodes(
                self._who.book, f"{self._lesson}/code", self._steps.working, lambda: " ".join(self._made())
            )
        self.contribute, self._own_codes = contribute if counts or codes else None, codes

    @property
    def takes_codes(self) -> bool:
        return self._own_codes is not None

    def _made(self) -> list[str]:
        return " ".join(self._own_codes() if self._own_codes else ()).split()

    @property
    def pool(self) -> classroom.Pool:
        """The class's data. Outside a class, a simulated one stands in until a code arrives."""
        if self._pool is None:
            self._pool = classroom.Pool(folder=classroom.shared_folder(), lesson=self._lesson)
            if self._who.room is None:
                self._pool.pretend(self.simulated().codes)
            else:
                self._pool.refresh()
        return self._pool

    def codes(self, *, all_rolls: bool = False) -> list[str]:
        """The class codes that a student in a notebook sends. A code's first two letters tell its kind."""
        own, unit = self._made(), replace(self._outline(), takes_codes=False)
        records = {key: record for key, record in self._who.book.records() if keys.home(key) == self._lesson}
        codes = [part.code(self._who.id) for part in shares.share(unit, records, all_rolls=all_rolls)]
        replaced = {code[:2] for code in own} - {"QP"}
        return list(dict.fromkeys([*own, *(code for code in codes if code[:2] not in replaced)]))

    def vote(self, step: Step) -> str:
        """The class code of a locked prediction."""
        part = shares.vote(
            StepOutline("", "", step.kind, step.asks(), votes=self.names(step)), step.work.record
        )
        return part.code(self._who.id) if part.rows else ""

    def names(self, step: Step) -> list[str]:
        """The names of a prediction's parts. Ours are 4a, 4b, ... and a teacher's follow their step."""
        if step.kind != "prediction":
            return []
        parts = len(step.asks())
        if step.planned:
            ours = [other for other in self._steps if other.planned and other.kind == "prediction"]
            earlier = sum(len(other.asks()) for other in ours[: ours.index(step)])
            return [
                f"{list(TITLES).index(self._lesson)}{letter}" for letter in ascii_lowercase[earlier:][:parts]
            ]
        spelled = step.name.lower().translate(
            {ord("ä"): "ae", ord("ö"): "oe", ord("ü"): "ue", ord("ß"): "ss"}
        )
        name = re.sub(r"[^-_ a-z0-9]", "_", spelled)[: QUESTION_LENGTH - 2]
        return [name] if parts == 1 else [f"{name} {letter}" for letter in ascii_lowercase[:parts]]

    def view(self, key: str, show: showing.ChartsOf | None) -> Shown:
        """The learner's class code, above the class's data or what `show` makes of them."""
        pool = self.pool
        code = ui.CodeWidget(
            self._steps.working,
            lambda _source: "" if self._who.in_class else " ".join(self.codes()),
            key=f"{self._lesson}/code",
        )
        if show is None:
            return column(code, ui.projector(pool, pretend=self.simulated, key=key))
        made = show(pool) if callable(show) else None
        if callable(show) and are_piles(made):
            chart: Shown = Piles(partial(show, pool), Together(pool, self._steps.opening))
        elif callable(show) and not showing.is_chart(made):
            return column(code, showing.widget_for(lambda: made, pool))
        else:
            chart = showing.live_of(pool, show, self._steps.opening)
        return column(code, panel_beside(ui.PoolWidget(pool, pretend=self.simulated, key=key), chart))
