"""What a lesson hands to the class, and shows of it."""

import re
from collections.abc import Callable, Iterable
from string import ascii_lowercase
from typing import Any

from rolling_huckepack import classroom, huckepack, ui
from rolling_huckepack.classroom.codes.contents import LARGEST_PREDICTION, QUESTION_LENGTH
from rolling_huckepack.classroom.controls import PoolControl
from rolling_huckepack.classroom.course import TITLES
from rolling_huckepack.core.watched import Watched
from rolling_huckepack.learners.learner import Learner
from rolling_huckepack.learners.questions import Amount, Choice
from rolling_huckepack.learners.work import Together
from rolling_huckepack.lessons import showing
from rolling_huckepack.lessons.steps import Step, Steps
from rolling_huckepack.ui.classroom.code import code_of_any_rolls
from rolling_huckepack.ui.classroom.views import panel_beside
from rolling_huckepack.ui.layout import column
from rolling_huckepack.ui.lesson.piles import Piles, are_piles


class Classwork:
    """`match` gives the lesson's games, and `changing` changes with them and with all other work."""

    def __init__(
        self, lesson: str, steps: Steps, who: Learner, match: Callable[[], Any], changing: Watched
    ) -> None:
        self.codes: Callable[[], Iterable[str]] | None = None
        self.simulated: Callable[[], classroom.Pool] = classroom.simulated_class
        self._lesson, self._steps, self._who, self._match, self._changing = (
            lesson,
            steps,
            who,
            match,
            changing,
        )
        self._pool: classroom.Pool | None = None
        who.report(f"{lesson}/code", self._report, changing, own=True)

    @property
    def pool(self) -> classroom.Pool:
        """Outside a class, a simulated one stands in until a code arrives."""
        if self._pool is None:
            self._pool = classroom.Pool(folder=classroom.shared_folder(), lesson=self._lesson)
            if self._who.box is None:
                PoolControl(self._pool).pretend(self.simulated().codes)
            else:
                self._pool.refresh()
        return self._pool

    def _rolls(self) -> list[str]:
        match = self._match()
        return code_of_any_rolls(match).split() if isinstance(match, huckepack.Match | huckepack.Game) else []

    def _own(self) -> str:
        """What a student in a notebook sends."""
        codes = self._rolls() if self.codes is None else self.codes()
        return " ".join(dict.fromkeys([*codes, *filter(None, map(self.vote, self._steps))]))

    def _report(self) -> str:
        """A class of the app gets the rolls in any case. The first two letters of a code tell its kind."""
        own = self._own().split()
        return " ".join(
            own + [rolls for rolls in self._rolls() if all(code[:2] != rolls[:2] for code in own)]
        )

    def vote(self, step: Step) -> str:
        """The class code of a locked prediction. Options count from 1."""
        if step.kind != "prediction" or not step.work.done:
            return ""
        votes: dict[str, Any] = {}
        for name, asked, answer in zip(
            self._names(step), step.asks(), step.work.data["answers"], strict=True
        ):
            if isinstance(asked, Choice):
                votes[name] = answer + 1
            elif isinstance(asked, Amount) and abs(value := asked.read(answer).value) <= LARGEST_PREDICTION:
                votes[name] = value
        return classroom.prediction_code(votes, student=self._who.id) if votes else ""

    def _names(self, step: Step) -> list[str]:
        """Ours are named 4a, 4b, ... and a teacher's after their step."""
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

    def view(self, key: str, show: Any) -> Any:
        pool = self.pool
        code = ui.CodeWidget(self._changing, lambda _source: self._own(), key=f"{self._lesson}/code")
        if show is None:
            return column(code, ui.projector(pool, pretend=self.simulated, key=key))
        made = show(pool) if callable(show) else None
        if are_piles(made):
            chart: Any = Piles(lambda: show(pool), Together(pool, self._steps.opening))
        elif callable(show) and not showing.is_chart(made):
            return column(code, showing.widget_for(lambda: made, pool))
        else:
            chart = showing.live_of(pool, show, self._steps.opening)
        return column(code, panel_beside(ui.PoolWidget(pool, pretend=self.simulated, key=key), chart))
