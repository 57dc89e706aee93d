"""A lesson is a row of named steps, and the student's work in them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from string import ascii_lowercase
from typing import Any, ClassVar

import ipywidgets

from rolling_huckepack import classroom, ui
from rolling_huckepack.classroom.answers import Choice, Question
from rolling_huckepack.classroom.course import TITLES
from rolling_huckepack.classroom.typed_numbers import read_number
from rolling_huckepack.core import checks, files
from rolling_huckepack.core.language import _, translated
from rolling_huckepack.core.watched import Watched
from rolling_huckepack.huckepack import Board
from rolling_huckepack.learners.learner import Learner
from rolling_huckepack.learners.work import Gate, Together, Work
from rolling_huckepack.lessons.common.steps import Step
from rolling_huckepack.ui.classroom.code import code_of_any_rolls
from rolling_huckepack.ui.lesson.asking import Comparison, Prediction, SelfCheck
from rolling_huckepack.ui.lesson.control import Control, Curtain, Note

Figure = Board | tuple[Sequence[str], Sequence[str]]  # on paper: a board, or the columns and rows of a tally


class Lesson:
    """One lesson with the student's work in it. `lessons.start` gives it; its notebook shows the steps."""

    name: ClassVar[str]
    _steps: ClassVar[dict[str, Step]]
    _two_dice: ClassVar[bool] = True
    _samples: ClassVar[bool] = False  # its class code has a part of the rolls, in the place of all
    _about_the_board: ClassVar[tuple[str, ...]] = ()  # the app shows the step "play" beside these

    match: Any
    """The student's games in this lesson: a `huckepack.Match`, or a `rolling_dice.Match`."""

    def __init_subclass__(cls) -> None:
        cls._steps = {}
        predicted: tuple[str, ...] = ()
        for name, step in vars(cls).items():
            if isinstance(step, Step):
                cls._steps[name] = (
                    step if step.kind == "game" else replace(step, after=predicted + step.after)
                )
                predicted = (name,) if step.kind == "prediction" else predicted

    def __init__(self) -> None:
        self._work = {name: Work(self._key(name)) for name in self._steps}
        self._playing: Any = None

    @property
    def title(self) -> str:
        return _(TITLES[self.name])

    @property
    def _number(self) -> int:
        return list(TITLES).index(self.name)

    @property
    def steps(self) -> tuple[str, ...]:
        """What `show` takes, in the order of the lesson."""
        return tuple(self._steps)

    def show(self, step: str) -> ipywidgets.Widget:
        """The widget of one step. Showing it again keeps the work done in it."""
        widget = self._make(checks.one_of("step", step, self._steps))
        if step == self.steps[0] and isinstance(widget, Control):  # a board has these buttons in its menu
            widget._open_lesson()
        if step == "play":
            self._playing = widget
        if step in self._about_the_board:
            widget._about = self._beside
        return widget

    def _make(self, step: str) -> ipywidgets.Widget:
        found = self._steps[step]
        title, gate, work = self._heading(step), self._gate(step), self._work[step]
        match found.kind:
            case "prediction":
                return Prediction(title, gate, work, found.make(self), partial(self._vote, step))
            case "result":
                predicted = found.after[0]
                return Comparison(title, gate, self._work[predicted], self._steps[predicted].make(self))
            case "question":
                return SelfCheck(title, gate, work, found.make(self))
            case "explanation":
                return Note(title, gate, partial(found.make, self), cover=_("Explanation"))
            case "exhibit":
                return Curtain(title, gate, partial(found.make, self))
            case "activity":
                return found.make(self, title, gate, work)
        return found.make(self)

    def worksheet(self, path: files.FilePath, *, paper: str = "a4") -> None:
        """Write the lesson's questions to a PDF, on "a4" or "letter" paper."""
        from rolling_huckepack.lessons.common.paper import worksheet  # which imports this module

        files.write_bytes(path, worksheet(self, paper))

    def __repr__(self) -> str:
        return f"<Lesson {self.name}: {', '.join(self.steps)}>"

    # For the lessons themselves

    def _enrol(self, who: Learner) -> None:
        """All its codes bear the learner's mark, and reach their class if they have one."""
        who.lessons[self.name] = self
        who.sign([self.match])
        if self._two_dice and not self._samples:
            who.report(self._key("play"), partial(code_of_any_rolls, self.match), self.match, own=True)
        for name, step in self._steps.items():
            if step.kind == "prediction":
                who.report(self._key(name), partial(self._vote, name), self._work[name], own=True)

    def _beside(self) -> Any:
        """The board that was shown last, without its charts."""
        return next(iter(getattr(self._playing, "children", ())), self._playing)

    def _key(self, step: str) -> str:
        return f"{self.name}/{step}"

    def _heading(self, step: str) -> str:
        if self._steps[step].kind == "question":
            return _("Question {number}", number=self._question_number(step))
        return translated(self._steps[step].title)

    def _question_number(self, step: str) -> int:
        return [name for name, other in self._steps.items() if other.kind == "question"].index(step) + 1

    def _gate(self, step: str) -> Gate:
        def plea(name: str) -> str:
            if self._steps[name].kind == "prediction":
                return _("Opens when your prediction is locked.")
            if self._steps[name].kind == "question":
                return _("Opens when question {number} is done.", number=self._question_number(name))
            return _("Opens when you have tried “{title}”.", title=self._heading(name))

        return Gate(tuple((self._work[name], plea(name)) for name in self._steps[step].after))

    def _asked(self, name: str) -> list[tuple[str, Question]]:
        """What a step asks, if anything, under which heading."""
        step = self._steps[name]
        if step.kind == "prediction":
            return [(_("Prediction"), asked) for asked in step.make(self)]
        return [(self._heading(name), step.make(self))] if step.kind == "question" else []

    def _on_paper(self, step: str) -> list[tuple[str, Figure]]:
        """What a worksheet has in the place of a game."""
        return [(_("The board of this lesson:"), self.match.game.board)] if step == "play" else []

    def _vote(self, step: str) -> str:
        """The class code of a locked prediction. Its parts are named 4a, 4b, ... and options count from 1."""
        if not self._work[step].done:
            return ""
        earlier = sum(len(self._asked(name)) for name in self._steps[step].after)
        votes = {
            f"{self._number}{ascii_lowercase[earlier + part]}": (
                answer + 1 if isinstance(asked, Choice) else read_number(answer).value
            )
            for part, ((_heading, asked), answer) in enumerate(
                zip(self._asked(step), self._work[step].data["answers"], strict=True)
            )
        }
        return classroom.prediction_code(votes, student=self.match)

    def _narrow(self, chart: Any) -> Any:
        chart.layout.max_width = "700px"
        return chart

    def _bench(self, control: Any, draw: Any, *followed: Watched) -> Any:
        """A control with its chart beside it. The chart shows theory, so it waits with the control."""
        gate = getattr(control, "_gate", Gate())
        both = ui.beside(control, Curtain(_("Chart"), gate, lambda: self._live(draw, *followed)))
        for half in both.children:
            half.layout.flex = "1 1 360px"
        return both

    def _live(self, draw: Callable[[], Any] | Mapping[str, Callable[[], Any]], *followed: Watched) -> Any:
        """A chart, or tabs of charts, drawn anew whenever one of `followed` changes."""
        tabs = draw if isinstance(draw, Mapping) else {"": draw}
        ignoring = {title: lambda _source, chart=chart: chart() for title, chart in tabs.items()}
        return ui.LiveChart(Together(*followed), ignoring)

    def _theory(self, exact: Any) -> Any:
        """An exact figure for a chart, once the prediction is locked."""
        return exact if self._work["predict"].done else None

    def _board(
        self, draw: Any, *, odds_after: str | None = None, step: str = "play", match: Any = None
    ) -> Any:
        """A lesson's board with its charts. No roll can be taken back, and the odds come late."""
        match = self.match if match is None else match
        board = ui.BoardWidget(
            match, odds="hidden", hints="hidden", undo="moves", fixed=True, key=self._key(step)
        )
        if odds_after is not None:
            work = self._work[odds_after]

            def offer_odds() -> None:
                if work.done and board.odds == "hidden":
                    board.odds = "off"

            offer_odds()
            board._unwatch.append(work._watch(offer_odds))
        return board if draw is None else ui.beside(board, self._live(draw, match, self._work["predict"]))
