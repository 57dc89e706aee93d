"""One learner's way through a lesson: shows its steps, takes answers, and reads the work in them."""

from collections.abc import Mapping
from functools import partial
from itertools import takewhile
from typing import Any

from rolling_huckepack import classroom
from rolling_huckepack.classroom import learner
from rolling_huckepack.classroom.codes import form
from rolling_huckepack.classroom.results import ANSWERS, answer_row
from rolling_huckepack.core import checks, language
from rolling_huckepack.core.language import _, quoted, translated
from rolling_huckepack.core.rows import PlainTable, public_table
from rolling_huckepack.core.watched import Owned, Watched, assign
from rolling_huckepack.lab import Model
from rolling_huckepack.lab.devices import Number
from rolling_huckepack.lessons import playing
from rolling_huckepack.lessons.classwork import Classwork
from rolling_huckepack.lessons.steps import Shown, Steps
from rolling_huckepack.questions.kinds import Verdict
from rolling_huckepack.ui.core.widget import Widget
from rolling_huckepack.ui.lab.widget import Offer
from rolling_huckepack.ui.layout import Frame
from rolling_huckepack.ui.lesson.control import Control
from rolling_huckepack.ui.lesson.editor import Design, designs_of
from rolling_huckepack.work import answering, benches, marking, records
from rolling_huckepack.work.gates import Gate
from rolling_huckepack.work.keeping import Work
from rolling_huckepack.work.outline import StepOutline, Unit
from rolling_huckepack.work.quizzes import Sitting
from rolling_huckepack.work.records import Run


class BegunLesson(Owned):
    """A lesson's steps with one learner's work in them. `Lesson` adds the methods that write steps."""

    def __init__(self, name: str, title: str) -> None:
        self.name, self._title = name, title
        self._who = learner.current()
        self._steps = Steps(name, self._who.book)
        assign(self, self._who)  # so that it can be a class code's `student`
        self._second_part: tuple[str, ...] = ()
        self._class = Classwork(name, self._steps, self._who, self.outline)
        self._labs: dict[str, Offer] = {}
        self._outlines: dict[tuple[int, str], Unit] = {}

    # Showing

    @property
    def title(self) -> str:
        return translated(self._title)

    @property
    def steps(self) -> tuple[str, ...]:
        """The names of the steps, in their order."""
        return self._steps.names

    @property
    def core(self) -> tuple[str, ...]:
        """The steps before the second part."""
        return tuple(takewhile(lambda name: name not in self._second_part, self.steps))

    def show(self, step: str) -> Shown:
        """The widget of one step, with the work done in it so far. A step that was dropped has none."""
        if isinstance(step, str) and step in self._steps.dropped:
            return None
        if (found := self._steps.to_show(step)).work.key in self._who.left_out:
            return None
        gate = Gate() if self._who.previews else self._steps.gate(found)
        widget = found.make(self._steps.heading(found), gate, found.work)
        is_first = self._steps.shown.keys().isdisjoint(self.steps[: self.steps.index(step)])
        if is_first and isinstance(widget, Control):  # a board has these buttons in its menu
            widget.open_lesson()
        if found.about and isinstance(widget, Widget | Frame):
            widget.about = partial(playing.beside, self._steps, found.about)
        self._steps.now_shown(found, widget)
        return widget

    def outline(self) -> Unit:
        """The steps as plain data, for the desk and for whoever reads this lesson's work."""
        if (state := (self._steps.revision, language.chosen().code)) not in self._outlines:
            outlines = [
                StepOutline(
                    step.work.key,
                    self._steps.heading(step),
                    step.kind,
                    step.asks(),
                    is_presumed=step.planned,
                    is_step=True,
                    is_quiz=step.quiz is not None,
                    pools_runs=step.name in self._labs and self._labs[step.name].fixed,
                    votes=self._class.names(step),
                    fit=step.read,
                    picture=partial(playing.picture, self._steps, step),
                )
                for step in self._steps
            ]
            unit = Unit(
                self.name,
                self.title,
                self.name,
                outlines,
                (),
                self._class.contribute,
                self._class.takes_codes,
            )
            self._outlines = {state: unit}
        return self._outlines[state]

    def shown(self) -> list[str]:
        """The keys of the steps that have been shown."""
        return [self._steps[name].work.key for name in self._steps.shown]

    def codes(self) -> list[str]:
        """The class codes of all that the learner's work gives to the class."""
        return self._class.codes(all_rolls=True)

    def __repr__(self) -> str:
        return f"<Lesson {self.name}: {', '.join(self.steps)}>"

    # The learner's work

    def answer(self, step: str, answer: object, *, reason: str = "") -> Verdict:
        """Answers a step as a student would. A prediction with several parts takes a list, and is locked."""
        found = self._steps[step]
        if not (asked := found.asks()) and not found.quiz:
            raise ValueError(_("The step {name} asks nothing.", name=quoted(step)))
        if reason and not found.asks_reason:
            raise ValueError(_("The step {name} takes no reason.", name=quoted(step)))
        self._steps.gate(found).pass_through()
        if found.quiz:  # a list, with None for an exercise that is left for later
            return Sitting(found.quiz, found.work).answer(answer)
        if found.kind == "question":
            record, verdict = answering.attempt(found.work.record, asked[0], answer)
            found.work.put(record)
            return verdict
        if not found.work.done:
            parts = answer if isinstance(answer, list | tuple) else [answer]
            found.work.put(answering.locked(asked, parts, reason))
        verdicts = [each.right for each in answering.marked(asked, found.work.record)]
        marked = [right for right in verdicts if right is not None]
        return Verdict(all(marked) if marked else None)

    @public_table
    def answers(self) -> PlainTable:
        """A row for each answered question and each part of a locked prediction."""
        rows = [
            (step.name, *answer_row(each))
            for step in self._steps
            if step.record and step.work.record != step.record()
            for each in marking.answers(
                step.work.record, StepOutline(step.work.key, "", step.kind, step.asks())
            )
        ]
        return PlainTable(ANSWERS, rows)

    def done(self, step: str) -> bool:
        """Whether a prediction is locked, a question solved or its solution shown, or a game begun."""
        found = self._steps.find(step)
        if found is None:
            return step in self._steps.dropped
        return found.work.done or found.work.key in self._who.left_out

    @property
    def matches(self) -> Mapping[str, Any]:
        """The learner's games, by step."""
        steps = [*self._steps, *self._steps.dropped.values()]
        played = (each if each.match is not None else each.replaces for each in steps)
        return {step.name: step.match for step in played if step and step.match is not None}

    @property
    def match(self) -> Any:
        """The games of the step "play", or else of the first step that has any."""
        return (matches := self.matches).get("play") or next(iter(matches.values()), None)

    @property
    def mark(self) -> str:
        """What the learner is called in the class's data."""
        return form.mark(self._who.id)

    @property
    def pool(self) -> classroom.Pool:
        """The class's data for this lesson."""
        return self._class.pool

    @property
    def changes(self) -> Watched:
        """What a widget follows to be drawn anew with the learner's games and work."""
        return self._steps.working

    def runs(self, step: str) -> tuple[Run, ...]:
        """The presses of an experiment's buttons."""
        return record.runs if isinstance(record := self._work(step).record, records.Runs) else ()

    def dials(self, step: str) -> list[int] | None:
        """An experiment's settings, once the student has changed one."""
        record = self._work(step).record
        return list(record.dials) if isinstance(record, records.Runs) and record.dials is not None else None

    def models(self, step: str) -> list[Model]:
        """The one or two models that stand in a lab now."""
        offer = self._labs[checks.one_of("step", step, self._labs)]
        shown = offer.shown(self._work(step).record)
        return [benches.model_of(each.code) if each.code else offer.model for each in shown] or [offer.model]

    def values(self, step: str) -> list[Number]:
        """What the learner's runs of a lab's first model have given, in their order."""
        model, shown = self.models(step)[0], self._labs[step].shown(self._work(step).record)
        return model.values(shown[0].runs, seed=shown[0].seed) if shown and shown[0].runs else []

    def designs(self, step: str) -> list[Design]:
        """An editor's measured boards, each with its predicted number of turns."""
        return designs_of(self._work(step))

    def _work(self, step: str) -> Work[Any]:
        return (self._steps.dropped.get(step) or self._steps[step]).work
