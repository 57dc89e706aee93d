"""Writing a lesson: a method for each kind of step. See docs/lessons.md."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial
from typing import Any, TypeVar

from rolling_huckepack import classroom
from rolling_huckepack.core import checks, files, language
from rolling_huckepack.core.language import N_, _
from rolling_huckepack.core.watched import Together, Watched
from rolling_huckepack.lab import Model
from rolling_huckepack.lab.events import ValueRange
from rolling_huckepack.lessons import paper as on_paper, playing, showing
from rolling_huckepack.lessons.begun import BegunLesson
from rolling_huckepack.lessons.playing import Ground
from rolling_huckepack.lessons.showing import ChartsOf, Drawing
from rolling_huckepack.lessons.steps import Paper, Shown, Step
from rolling_huckepack.questions.kinds import Amount, Choice, Question, Written
from rolling_huckepack.ui.classroom.pool import PoolWidget
from rolling_huckepack.ui.lab import pooled
from rolling_huckepack.ui.lab.widget import AMOUNTS, TITLE, Lab, Offer
from rolling_huckepack.ui.layout import panel_beside
from rolling_huckepack.ui.lesson.asking import Comparison, PredictionControl
from rolling_huckepack.ui.lesson.calculator import Calculator
from rolling_huckepack.ui.lesson.control import Curtain, Note
from rolling_huckepack.ui.lesson.diagrams import check_of
from rolling_huckepack.ui.lesson.editor import Design, Editor, fitted_designs
from rolling_huckepack.ui.lesson.exercises import Quiz
from rolling_huckepack.ui.lesson.panel import Balance, Experiment, Panel, balance
from rolling_huckepack.ui.lesson.targets import Targets
from rolling_huckepack.ui.together.same_dice import SameDiceControl, fitted_same_dice
from rolling_huckepack.work import answering, benches, records
from rolling_huckepack.work.contributions import Contribution, StudentWork
from rolling_huckepack.work.gates import Gate
from rolling_huckepack.work.keeping import Work
from rolling_huckepack.work.quizzes import QuizPlan, Sitting

MOST_PARTS = 12  # of one prediction
_TOOLS: dict[str, dict[str, Any]] = {
    "target": {"make": partial(Targets, several=False), "record": records.TargetMarks},
    "targets": {"make": partial(Targets, several=True), "record": records.TargetMarks},
    "calculator": {
        "make": lambda title, gate, _work: Calculator(title, gate),
        "kind": "exhibit",
        "title": N_("Probability calculator"),
    },
    "balance": {
        "make": Balance,
        "record": records.BalanceDials,
        "fit": lambda record: balance().fitted(record),
    },
}
T = TypeVar("T")
After = str | Sequence[str]
Follows = str | Watched | Sequence[str | Watched]


def _made(given: T | Callable[[], T]) -> T:
    """Calls what is a function. Our steps pass functions, so that their texts follow the language."""
    return given() if callable(given) else given


def _per_language(make: Callable[[], T]) -> tuple[Callable[[], T], Callable[[], None]]:
    """A function that calls `make` once for each language, and one that lets it do so again."""
    cached = lru_cache(lambda _code: make())
    return lambda: cached(language.chosen().code), cached.cache_clear


class Lesson(BegunLesson):
    """A row of named steps, as `lessons.start` and `lessons.new` give it.

    Each method that adds a step gives that step's widget, and a known name replaces its step. `after` names
    the steps that must be done first, `about` a board that belongs beside this one, and `paper` what the
    worksheet has in addition.
    """

    def predict(
        self,
        name: str,
        *questions: Question | Sequence[Question] | Callable[[], Question | Sequence[Question]],
        reason: bool = False,
        after: After = (),
        about: str | None = None,
        paper: Paper = None,
    ) -> Shown:
        """Adds questions that are locked for good, perhaps with a `reason`. Later steps wait for them."""

        def made() -> list[Question]:
            parts = [
                each
                for given in map(_made, questions)
                for each in (given if isinstance(given, list | tuple) else [given])
            ]
            asked: list[Question] = [each for each in parts if isinstance(each, Amount | Choice | Written)]
            if not 1 <= len(asked) == len(parts) <= MOST_PARTS:
                raise ValueError(
                    _("A prediction has 1 to {n} questions: Choice, Chance, Amount or Written.", n=MOST_PARTS)
                )
            return asked

        asks, forget = _per_language(made)

        def make(title: str, gate: Gate, work: Work[Any]) -> Shown:
            forget()
            return PredictionControl(
                title, gate, work, asks(), lambda: self._class.vote(step), asks_reason=reason
            )

        title = N_("Your prediction")
        step = Step(
            name=name,
            kind="prediction",
            asks_reason=checks.flag("reason", reason),
            record=records.Prediction,
            fit=lambda record: answering.fitted_prediction(asks(), record),
            make=make,
            asks=asks,
            title=title,
            after=after,
            about=about,
            paper=paper,
        )
        return self._add(step)

    def ask(
        self,
        name: str,
        question: Question | Callable[[], Question],
        *,
        after: After = (),
        about: str | None = None,
        paper: Paper = None,
    ) -> Shown:
        """Adds a question that marks itself, or a written one."""

        asks, forget = _per_language(lambda: [checks.instance("question", _made(question), Question)])

        def make(title: str, gate: Gate, work: Work[Any]) -> Shown:
            forget()
            return check_of(title, gate, work, asks()[0])

        step = Step(
            name=name,
            kind="question",
            record=records.Answer,
            fit=lambda record: answering.fitted_answer(asks()[0], record),
            make=make,
            asks=asks,
            after=after,
            about=about,
            paper=paper,
        )
        return self._add(step)

    def compare(self, name: str, *, after: After = (), about: str | None = None) -> Shown:
        """Shows the last prediction above, beside what is true."""
        if (predicted := self._steps.prediction_before(name)) is None:
            raise ValueError(_("There is no prediction above this step to compare with."))

        def make(title: str, gate: Gate, _work: object) -> Shown:
            now = self._steps.prediction_before(name)
            return Comparison(title, gate, (now or predicted).work, now.asks() if now else ())

        title = N_("Back to your prediction")
        return self._add(Step(name=name, kind="comparison", make=make, title=title, after=after, about=about))

    def explain(
        self,
        name: str,
        text: str | Callable[[], str],
        *,
        title: str = "",
        after: After = (),
        about: str | None = None,
    ) -> Shown:
        """Adds a text in Markdown, which like its title stays hidden until the step opens."""
        if not callable(text):
            checks.instance("text", text, str)

        def make(title: str, gate: Gate, _work: object) -> Shown:
            return Note(title, gate, step.text, cover=_("Explanation"))

        step = Step(
            name=name,
            kind="explanation",
            make=make,
            text=partial(_made, text),
            title=title or N_("Explanation"),
            after=after,
            about=about,
        )
        return self._add(step)

    def play(
        self,
        name: str,
        ground: Ground,
        *,
        charts: ChartsOf | bool | None = None,
        odds_after: After | None = None,
        after: After = (),
        paper: Paper = None,
        **options: Any,
    ) -> Shown:
        """Adds a board or a floe to play, or a game or match of your own. It waits only for its `after`.

        `charts` is as for `ui.play`, or True for the game's own. The odds are offered once the steps
        `odds_after` are done. The options are those of the board or the arena.
        """
        match = playing.match_on(ground, self.matches.get(name))
        charts = charts if charts in (None, True) else showing.checked_drawing("charts", charts)

        def make(title: str, gate: Gate, work: Work[Any]) -> Shown:
            def board() -> Shown:
                needed = [odds_after] if isinstance(odds_after, str) else odds_after
                offers_odds = None if needed is None else lambda: all(map(self.done, needed))
                return playing.board(match, charts, {"key": work.key} | options, self._steps, offers_odds)

            return Curtain(title, gate, board) if step.after else board()

        step = Step(
            name=name,
            kind="game",
            match=match,
            key=options.get("key"),
            make=make,
            title=N_("The game"),
            after=after,
            paper=paper,
            with_charts=charts is True,
        )
        self._steps.check(step)
        if options and not self._steps.is_planning:
            playing.check_options(match, options)
        if match is not self.matches.get(name):
            self._who.sign([match])
        return self._add(step)

    def exhibit(
        self,
        name: str,
        make: Drawing,
        *,
        title: str = "",
        charts: Drawing | None = None,
        follows: Follows | Callable[[], Follows] | None = None,
        after: After = (),
        about: str | None = None,
        paper: Paper = None,
    ) -> Shown:
        """Shows what `make` gives once the step opens: a chart, a widget or a table. A dict gives tabs.

        Charts are drawn anew whenever the lesson's work changes, or only with what it `follows`: steps by
        their names, a match, a pool or real dice. Further `charts` stand beside it.
        """
        showing.checked_drawing("exhibit", make)

        def curtain(title: str, gate: Gate, _work: object) -> Shown:
            def content() -> Shown:
                followed = self._followed(follows)
                return showing.with_chart(showing.widget_for(make, followed), Gate(), charts, followed)

            return Curtain(title, gate, content)

        title = title or N_("A closer look")
        return self._add(
            Step(name=name, kind="exhibit", make=curtain, title=title, after=after, about=about, paper=paper)
        )

    def class_view(
        self,
        name: str,
        show: ChartsOf | None = None,
        *,
        title: str = "",
        counts: Callable[[StudentWork], Contribution] | None = None,
        codes: Callable[[], Iterable[str]] | None = None,
        simulated: Callable[[], classroom.Pool] | None = None,
        after: After = (),
    ) -> Shown:
        """Shows the whole class's rolls and predictions, or what `show` makes of the pool.

        `counts` picks what counts of a student's work. `codes` gives finished class codes instead, and
        `simulated` the class of a visitor who has none.
        """
        show = show and showing.checked_drawing("show", show)

        def make(title: str, gate: Gate, work: Work[Any]) -> Shown:
            return Curtain(title, gate, lambda: self._class.view(work.key, show))

        step = Step(name=name, kind="exhibit", make=make, title=title or N_("The whole class"), after=after)
        self._steps.check(step)
        self._class.ask_for(counts, codes)
        self._class.simulated = simulated or classroom.simulated_class
        return self._add(step)

    def experiment(
        self,
        name: str,
        experiment: Experiment | Callable[[], Experiment],
        *,
        title: str = "",
        charts: Drawing | None = None,
        after: After = (),
        about: str | None = None,
        paper: Paper = None,
    ) -> Shown:
        """Adds dials and buttons. `runs` gives the presses, from which `charts` draw their results."""

        made, forget = _per_language(lambda: checks.instance("experiment", _made(experiment), Experiment))

        def make(title: str, gate: Gate, work: Work[Any]) -> Shown:
            forget()
            panel = Panel(title, gate, work, made(), *[self._steps.playing] * bool(made().suggest))
            return showing.with_chart(panel, gate, charts, Together(work, self._steps.opening))

        title = title or N_("Experiment")
        return self._add(
            Step(
                name=name,
                kind="activity",
                record=records.Runs,
                fit=lambda record: made().fitted(record),
                make=make,
                title=title,
                after=after,
                about=about,
                paper=paper,
            )
        )

    def lab(
        self,
        name: str,
        model: Model,
        *,
        title: str = "",
        event: object = None,
        fixed: bool = False,
        amounts: Sequence[int] = AMOUNTS,
        most: int = benches.MOST_RUNS,
        exact_after: After = (),
        after: After = (),
        paper: Paper = None,
    ) -> Shown:
        """Adds the lab, with this model and perhaps an `event`: a number, or a pair such as (15, None).

        A `fixed` model cannot be changed, and its runs count for the class. Its buttons run it so many times
        as `amounts` says, up to `most` in all. The exact answer is offered once `exact_after` are done.
        """
        needed = [exact_after] if isinstance(exact_after, str) else checks.listed("exact_after", exact_after)
        marked, amounts = None if event is None else ValueRange.of(event), checks.listed("amounts", amounts)
        offer = Offer(model, marked, fixed, amounts, most, lambda: all(map(self.done, needed)))
        step = Step(
            name=name,
            kind="activity",
            record=records.LabWork,
            fit=benches.fitted,
            make=partial(Lab, offer=offer),
            title=title or TITLE,
            after=after,
            paper=partial(on_paper.lab_task, offer) if paper is None else paper,
        )
        self._steps.check(step)
        self._labs[name] = offer
        return self._add(step)

    def class_runs(self, name: str, lab: str, *, title: str = "", after: After = ()) -> Shown:
        """Shows the whole class's runs in the fixed step `lab`, on one pile."""
        offer = self._labs[checks.one_of("lab", lab, [each for each in self._labs if self._labs[each].fixed])]
        runs = min(offer.most, 10, benches.most_runs(offer.model))
        simulated = partial(pooled.simulated_runs, benches.model_of(offer.model.to_code()), runs)

        def show(pool: classroom.Pool) -> Shown:
            pile = pooled.ClassRuns(pool, offer, opening=self._steps.opening)
            return panel_beside(PoolWidget(pool, pretend=simulated, key=f"{self.name}/{name}"), pile)

        return self.class_view(name, show, title=title, simulated=simulated, after=after)

    def tool(self, name: str, kind: str, *, title: str = "", after: After = ()) -> Shown:
        """Adds the grid for a "target" or several "targets", the "balance", or the "calculator"."""
        tool: dict[str, Any] = {"kind": "activity", "title": N_("Experiment")}
        tool |= _TOOLS[checks.one_of("kind", kind, _TOOLS)]
        tool["title"] = title or tool["title"]
        return self._add(Step(name=name, after=after, **tool))

    def editor(
        self,
        name: str,
        report: Callable[[Sequence[Design]], str],
        *,
        title: str = "",
        after: After = (),
        paper: Paper = None,
    ) -> Shown:
        """Adds the board editor. `report` puts the designs into words, and `match` can play them."""

        def make(title: str, gate: Gate, work: Work[Any]) -> Shown:
            return Editor(title, gate, work, report, lambda: playing.work_of(self._steps, self.match))

        title = title or N_("The board editor")
        return self._add(
            Step(
                name=name,
                kind="activity",
                record=records.Designs,
                fit=fitted_designs,
                make=make,
                title=title,
                after=after,
                paper=paper,
            )
        )

    def quiz(
        self,
        step: str,
        topics: str | Sequence[str],
        *,
        count: int | None = None,
        level: int | Sequence[int] | None = None,
        seed: int | None = None,
        title: str = "",
        after: After = (),
    ) -> Shown:
        """Adds exercises with other numbers for each learner, as in `lessons.quiz`."""
        return self._quiz(step, QuizPlan.of(topics, count, level, seed), title or N_("Quiz"), after)

    def _quiz(self, step: str, plan: QuizPlan, title: str, after: After) -> Shown:
        def make(title: str, gate: Gate, work: Work[Any]) -> Shown:
            return Quiz(title, gate, Sitting(plan, work))

        return self._add(
            Step(
                name=step,
                kind="activity",
                record=records.QuizWork,
                fit=plan.fitted,
                make=make,
                title=title,
                after=after,
                quiz=plan,
            )
        )

    def exit_ticket(
        self,
        step: str,
        topics: str | Sequence[str],
        *,
        level: int | Sequence[int] = (1, 1, 2),
        kind: Sequence[int | None] = (None, None, None),
        title: str = "",
        after: After = (),
    ) -> Shown:
        """Adds a quiz of three exercises, for the last five minutes. See docs/lessons.md for `kind`."""
        plan = QuizPlan.of(topics, 3, level, None).narrowed(kind)
        return self._quiz(step, plan, title or N_("Exit ticket"), after)

    def same_dice(self, name: str, *, after: After = ()) -> Shown:
        """Adds a game in which the teacher rolls for the whole class. Without one, students roll alone."""
        title = N_("Everyone plays the same dice")
        return self._add(
            Step(
                name=name,
                kind="activity",
                record=records.SameDiceWork,
                fit=fitted_same_dice,
                make=SameDiceControl,
                title=title,
                after=after,
            )
        )

    def second_part(self, first: str) -> None:
        """Marks this step and those after it as the part for a class that has time left."""
        self._second_part = self.steps[self.steps.index(self._steps[first].name) :]

    def drop(self, *steps: str) -> None:
        """Leaves steps out of the lesson and its worksheet."""
        for name in steps:
            self._steps.drop(name)

    def worksheet(self, path: files.FilePath, *, paper: str = "a4", key: bool = False) -> None:
        """Writes the lesson's questions to a PDF, on "a4" or "letter" paper, and perhaps their `key`."""
        files.write_bytes(path, on_paper.worksheet(self, paper, key=key))

    def _add(self, step: Step) -> Shown:
        self._steps.check(step)
        if self._steps.is_planning:
            self._steps.put(step)
            return None
        step.asks()  # a mistake is named before anything changes
        self._steps.put(step)
        return self.show(step.name)

    def _followed(self, follows: Follows | Callable[[], Follows] | None) -> Watched:
        if follows is None:
            return Together(self._steps.working, self._steps.opening)
        given = follows() if callable(follows) else follows
        things = [given] if isinstance(given, str | Watched) else checks.listed("follows", given)
        found = (
            self.matches.get(each) or self._work(each) if isinstance(each, str) else each for each in things
        )
        return Together(*(checks.instance("follows", each, Watched) for each in found), self._steps.opening)
