"""A lesson's steps in their order, which of them are shown, and what each one waits for."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from rolling_huckepack.core import checks
from rolling_huckepack.core.language import _, quoted, translated
from rolling_huckepack.core.watched import Watched, announce, watch
from rolling_huckepack.learners.exercises.quizzes import Plan
from rolling_huckepack.learners.questions import Question
from rolling_huckepack.learners.work import Gate, Work
from rolling_huckepack.ui.core import cells

MOST_STEPS = 500
_CAN_BE_DONE = ("prediction", "question", "activity", "game")


@dataclass(kw_only=True, eq=False)
class Step:
    """`make` takes the heading, the gate and the work, and gives the widget."""

    name: str
    kind: str  # one of those that can be done, or "comparison", "explanation" or "exhibit"
    make: Callable[[str, Gate, Work], Any]
    title: str = ""
    after: Sequence[str] = ()
    about: str | None = None
    paper: Any = None
    asks: Callable[[], Sequence[Question]] = tuple
    text: Callable[[], str] = str
    match: Any = None
    quiz: Plan | None = None
    with_charts: bool = False  # a game with its own charts, which a question may be about
    planned: bool = False  # it came with one of our lessons
    work: Work = field(init=False)


def checked_name(name: Any) -> str:
    if not isinstance(name, str) or not re.fullmatch(r"\w[\w -]{0,59}", name):
        raise ValueError(
            _("A step's name has at most 60 letters and digits, not {value}.", value=quoted(name))
        )
    return name


class Steps:
    """`opening` changes when a gate may have opened or shut, and `working` with any work."""

    def __init__(self, lesson: str) -> None:
        self.opening, self.working = Watched(), Watched()
        self.is_planning = False
        self.shown: dict[str, Any] = {}  # the latest widget of each step
        self.dropped: dict[str, Step] = {}
        self._lesson = lesson
        self._steps: list[Step] = []
        self._latest: str | None = None
        if cells.kernel():
            watch(cells.settled, self._forget_the_closed)

    def __iter__(self) -> Iterator[Step]:
        return iter(self._steps)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(step.name for step in self._steps)

    def __getitem__(self, name: str) -> Step:
        return self._steps[self.names.index(checks.one_of("step", name, self.names))]

    def find(self, name: str) -> Step | None:
        return next((step for step in self._steps if step.name == name), None)

    @contextmanager
    def planning(self) -> Iterator[None]:
        """Steps are added, but not yet shown."""
        self.is_planning = True
        yield
        self.is_planning, self._latest = False, None

    def check(self, step: Step) -> None:
        checked_name(step.name)
        checks.whole("steps", len({*self.names, step.name}), 1, MOST_STEPS)
        checks.instance("title", step.title, str)
        step.after = [step.after] if isinstance(step.after, str) else checks.listed("after", step.after or ())
        earlier = [
            other.name for other in self._steps[: self._place(step.name)] if other.kind in _CAN_BE_DONE
        ]
        for name in step.after:
            if name not in earlier and not (isinstance(name, str) and name in self.dropped):
                raise ValueError(
                    _(
                        "after={value} names no earlier step that can be done. These are: {names}",
                        value=quoted(name),
                        names=", ".join(map(quoted, earlier)) or "–",
                    )
                )
        if step.about is not None:  # it may come further down, as a board does after a prediction
            checks.instance("about", step.about, str)

    def _place(self, name: str) -> int:
        """A new step follows the one that was shown last, as its cell does."""
        if name in self.names:
            return self.names.index(name)
        return self.names.index(self._latest) + 1 if self._latest in self.names else len(self._steps)

    def put(self, step: Step) -> Step | None:
        """Returns the step that had this name, if the new one cannot go on with its work."""
        old, place = self.find(step.name) or self.dropped.pop(step.name, None), self._place(step.name)
        step.planned = self.is_planning
        if goes_on := old is not None and _gist(old) == _gist(step):
            step.work = old.work
        else:
            step.work = Work(f"{self._lesson}/{step.name}")
            watch(step.work, partial(self._worked, step.work, [False]))
        step.work.is_ours = step.planned
        self._steps[place : place + (step.name in self.names)] = [step]
        if old and not goes_on:
            self._close(step.name)
        return None if goes_on else old

    def drop(self, name: str) -> None:
        if name not in self.dropped:  # its cell may run again
            self._steps.remove(step := self[name])
            self.dropped[name] = step
            self._close(name)

    def _close(self, name: str) -> None:
        if widget := self.shown.pop(name, None):
            cells.close(widget)
        announce(self.opening)

    def _worked(self, work: Work, was_done: list[bool]) -> None:
        announce(self.working)
        if was_done != [work.done] or "answers" in work.data:  # another prediction may have been brought back
            was_done[:] = [work.done]
            announce(self.opening)

    def now_shown(self, step: Step, widget: Any) -> None:
        is_news = step.name not in self.shown
        self.shown[step.name], self._latest = widget, step.name
        if is_news and any(step in self.awaited(self[name]) for name in self.shown):
            announce(self.opening)

    def _forget_the_closed(self) -> None:
        still = {name: widget for name, widget in self.shown.items() if widget.comm is not None}
        if still.keys() != self.shown.keys():
            self.shown = still
            announce(self.opening)

    def prediction_before(self, name: str) -> Step | None:
        before = self._steps[: self._place(name)]
        return next((step for step in reversed(before) if step.kind == "prediction"), None)

    def awaited(self, step: Step) -> list[Step]:
        """Only what is shown is waited for, so that a deleted cell locks nothing."""
        shown = [other for other in self._steps[: self._place(step.name)] if other.name in self.shown]
        predictions = [other for other in shown if other.kind == "prediction" and step.kind != "game"]
        return predictions[-1:] + [other for other in shown if other.name in step.after]

    def gate(self, step: Step) -> Gate:
        def plea() -> str:
            needed = self.awaited(step)
            if step.kind == "comparison":  # which has nothing to show without it
                needed += filter(None, [self.prediction_before(step.name)])
            return next((self._plea(other) for other in needed if not other.work.done), "")

        return Gate(plea, self.opening)

    def _plea(self, step: Step) -> str:
        if step.kind == "prediction":
            return _("Opens when your prediction is locked.")
        if step.kind == "question":
            return _("Opens when question {number} is done.", number=self.number(step))
        return _("Opens when you have tried “{title}”.", title=self.heading(step))

    def number(self, step: Step) -> int:
        return 1 + sum(other.kind == "question" for other in self._steps[: self._place(step.name)])

    def heading(self, step: Step) -> str:
        if step.kind == "question" and not step.title:
            return _("Question {number}", number=self.number(step))
        return translated(step.title)


def _gist(step: Step) -> Any:
    """What the work in a step depends on. A hint or a slip in the wording can be mended at no loss."""
    asked = [(type(q), getattr(q, "right", None), len(getattr(q, "options", ()))) for q in step.asks()]
    if step.quiz:  # it keeps what still fits by itself
        return "quiz"
    return step.kind, asked, id(step.match), step.title if step.kind == "activity" else ""
