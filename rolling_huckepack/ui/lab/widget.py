"""The lab: one or two benches, each with a model to build, run and work out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from urllib.parse import urlencode

from rolling_huckepack.classroom import learner
from rolling_huckepack.classroom.codes.runs import check_model
from rolling_huckepack.core import checks
from rolling_huckepack.core.language import N_, _, decimal, translated
from rolling_huckepack.lab import Model, codes, die
from rolling_huckepack.lab.events import ValueRange
from rolling_huckepack.lab.gallery import PROBLEMS
from rolling_huckepack.ui.core.widget import View, key_for
from rolling_huckepack.ui.lab import axis, form, pictures
from rolling_huckepack.ui.lab.piles import RunValues, exact_rows, pile_view
from rolling_huckepack.ui.lesson.control import WorkControl
from rolling_huckepack.work import benches
from rolling_huckepack.work.gates import Gate
from rolling_huckepack.work.keeping import Work
from rolling_huckepack.work.records import Bench, LabWork

AMOUNTS = (1, 10, 1000, 100_000)
TITLE = N_("Your experiment")


@dataclass(frozen=True)
class Offer:
    """What a lab begins with, and what a student may do in it. `lesson.lab` describes the fields."""

    model: Model
    event: ValueRange | None = None
    fixed: bool = False
    amounts: Sequence[int] = AMOUNTS
    most: int = benches.MOST_RUNS
    offers_exact: Callable[[], bool] = lambda: True

    def __post_init__(self) -> None:
        benches.most_runs(checks.instance("model", self.model, Model))
        checks.whole("len(amounts)", len(self.amounts), 1, 6)
        for amount in (self.most, *self.amounts):
            checks.whole("amounts and most", amount, 1, benches.MOST_RUNS)
        if checks.flag("fixed", self.fixed) and self.code:
            check_model(self.code)

    @property
    def code(self) -> str:
        return "" if self.model.setup.measure.function else self.model.to_code()

    def shown(self, record: LabWork) -> tuple[Bench, ...]:
        """The record's benches, unless they were made for another model than this."""
        is_same = record.given == self.code or (
            record.given and benches.model_of(record.given) == self.model  # zlib may pack it otherwise
        )
        is_sound = all(
            each.code or (not self.code and each.runs <= benches.most_runs(self.model))
            for each in record.benches
        )
        return record.benches if is_same and is_sound and record.pooled == self.fixed else ()


class Lab(WorkControl[LabWork]):
    """The lab as a step of a lesson."""

    _bundle = _kind = "lab"
    _is_the_page = False

    def __init__(self, title: str, gate: Gate, work: Work[LabWork], offer: Offer) -> None:
        self._offer, self._first = offer, benches.fresh(offer.code, offer.event)
        self._results: dict[tuple[str, int], RunValues] = {}
        super().__init__(title, gate, work)

    @property
    def _benches(self) -> tuple[Bench, ...]:
        return self._offer.shown(self._work.record) or (self._first,)

    def _model(self, bench: Bench) -> Model:
        return benches.model_of(bench.code) if bench.code else self._offer.model

    def _most(self, bench: Bench) -> int:
        return min(self._offer.most, benches.most_runs(self._model(bench)))

    def _at(self, bench: int) -> Bench:
        return self._benches[checks.whole("bench", bench, 0, len(self._benches) - 1)]

    def _store(self, shown: Sequence[Bench], *, away: Sequence[Bench] = ()) -> None:
        """Puts these benches on show, and keeps those that go `away`."""
        self._pass_gate()
        record = self._work.record
        earlier = () if self._offer.shown(record) else record.benches
        kept = benches.shelved([*away, *earlier, *record.kept], shown)
        done = record.done or any(bench.runs for bench in shown)
        self._work.put(
            LabWork(
                given=self._offer.code, pooled=self._offer.fixed, benches=tuple(shown), kept=kept, done=done
            )
        )

    def _put(self, place: int, bench: Bench) -> None:
        self._store([*self._benches[:place], bench, *self._benches[place + 1 :]])

    def _swap(self, shown: Sequence[Bench]) -> None:
        """Shows other models, and keeps what the student has made of the old ones."""
        self._refuse_if_fixed()
        is_own = [
            bench for bench in self._benches if bench.runs or not (bench.problem or bench is self._first)
        ]
        self._store(shown, away=is_own)

    def _refuse_if_fixed(self) -> None:
        if self._offer.fixed:
            raise ValueError(_("This model and its runs stay as they are."))

    # Running

    def on_run(self, bench: int, amount: int) -> None:
        old = self._at(bench)
        runs = old.runs + checks.whole("amount", amount, 1, benches.MOST_RUNS)
        if runs > self._most(old):
            raise ValueError(_("There is room for {n} runs of this model.", n=decimal(self._most(old), 0)))
        self._results_of(old).counts(runs)  # a user's measure may fail, and then nothing is stored
        self._put(bench, replace(old, runs=runs))

    def on_clear(self, bench: int) -> None:
        self._refuse_if_fixed()
        old = self._at(bench)
        self._put(bench, replace(benches.fresh(old.code, None, old.problem), event=old.event))

    def on_mark(self, bench: int, low: str = "", high: str = "") -> None:
        """Marks the event between the ends of two bins, or with no ends nothing."""
        self._put(
            bench, replace(self._at(bench), event=str(ValueRange.of((low, high))) if low or high else "")
        )

    def on_end(self, bench: int, side: int, typed: str) -> None:
        self._put(
            bench,
            replace(self._at(bench), event=str(form.with_end(_event(self._at(bench)), side, typed) or "")),
        )

    def on_guess(self, bench: int, percent: int) -> None:
        old = self._at(bench)
        if old.runs or old.exact or not old.event:
            raise ValueError(_("A guess comes after marking an event, and before the first run."))
        self._put(bench, replace(old, guess=checks.whole("percent", percent, 0, 100), guessed=old.event))

    def on_exact(self, bench: int, on: bool) -> None:
        old = self._at(bench)
        if checks.flag("on", on):
            if not self._offer.offers_exact():
                raise ValueError(_("The exact answer comes later."))
            _rows = self._model(old).law.rows  # or it says that there are too many
        self._put(bench, replace(old, exact=on))

    # Other models

    def on_build(self, bench: int, change: str, value: str = "", device: int = 0, row: int = 0) -> None:
        self._refuse_if_fixed()
        old = self._at(bench)
        before = benches.model_of(old.code).setup
        if (setup := form.built(before, change, value, device, row)) != before:
            code, event = codes.to_code(setup), _event(old)
            benches.most_runs(model := benches.model_of(code))
            span = axis.range_of(model)
            still_fits = (
                event and setup.measure == before.measure and event.overlaps(ValueRange(span.low, span.high))
            )
            shown = list(self._benches)
            shown[bench] = benches.fresh(code, event if still_fits else None)
            self._store(shown, away=[old] if old.runs else [])  # a slip of the finger must not cost a pile

    def on_second(self) -> None:
        self._swap([first := self._at(0), benches.fresh(first.code, _event(first))])

    def on_remove(self, bench: int) -> None:
        self._swap([self._at(1 - checks.whole("bench", bench, 0, 1))])

    def on_problem(self, name: str) -> None:
        problem = PROBLEMS[checks.one_of("problem", name, PROBLEMS)]
        self._swap([benches.fresh(model.to_code(), event, name) for model, event in problem.models])

    def on_kept(self, code: str, seed: int) -> None:
        kept = {bench.code: bench for bench in self._work.record.kept if bench.seed == seed}
        self._swap([kept[checks.one_of("code", code, kept)]])

    def on_open(self, link: str, beside: bool = False) -> None:
        """Opens the model of a link or a code, in place of those on show or `beside` the first."""
        model, event = Model.from_code(link), ValueRange.in_link(link)
        is_here = any(self._model(each) == model and event in (None, _event(each)) for each in self._benches)
        if beside or not is_here:
            self._swap([*self._benches[: 1 if beside else 0], benches.fresh(model.to_code(), event)])

    def on_gallery(self) -> View:
        def tile(model: Model) -> View:
            return {"devices": pictures.on_the_table(model.setup)[:4]}

        return {
            "problems": [
                tile(each.models[-1][0]) | {"name": name, "title": _(each.title), "words": _(each.question)}
                for name, each in PROBLEMS.items()
            ],
            "kept": [
                tile(model := self._model(each))
                | {"code": each.code, "seed": each.seed, "runs": each.runs, "words": model.sentence}
                for each in self._work.record.kept
            ],
        }

    # Drawing

    def _results_of(self, bench: Bench) -> RunValues:
        key = bench.code, bench.seed
        return self._results.setdefault(key, RunValues(self._model(bench), bench.seed))

    def _content(self) -> View:
        view = {
            "title": translated(self._title),
            "fixed": self._offer.fixed,
            "is_the_page": self._is_the_page,
        }
        if self._gate.waiting:
            return view | {"benches": []}
        shown, offers_exact = self._benches, self._offer.offers_exact()
        self._results = {(bench.code, bench.seed): self._results_of(bench) for bench in shown}
        models = list(map(self._model, shown))
        counts = [self._results_of(bench).counts(bench.runs) for bench in shown]
        rows = [exact_rows(self._model(bench), bench.exact and offers_exact) for bench in shown]
        values = [{*seen, *(row.value for row in exact)} for seen, exact in zip(counts, rows, strict=True)]
        ranges = list(map(axis.range_of, models))
        if is_shared := axis.belong_together(ranges[0], ranges[-1]):
            axes = [axis.axis(ranges, values[0] | values[-1])] * len(shown)
        else:
            axes = [axis.axis([each], own) for each, own in zip(ranges, values, strict=True)]
        piles = map(pile_view, models, counts, axes, map(_event, shown), rows)
        problem = PROBLEMS.get(shown[0].problem)
        return view | {
            "benches": [self._bench(*each) for each in zip(shown, piles, strict=True)],
            "one_scale": is_shared,
            "offers_exact": offers_exact,
            "problem": problem and {"title": _(problem.title), "words": _(problem.question)},
        }

    def _bench(self, bench: Bench, pile: View) -> View:
        model, event = self._model(bench), _event(bench)
        guess = (
            {"percent": bench.guess, "words": ValueRange.of(bench.guessed).words} if bench.guessed else None
        )
        return {
            "sentence": model.sentence,
            "devices": pictures.on_the_table(model.setup),
            "last": pictures.last_run(model.setup, bench.seed, bench.runs) if bench.runs else None,
            "amounts": [[amount, bench.runs + amount <= self._most(bench)] for amount in self._offer.amounts],
            "pile": pile,
            "settling": self._results_of(bench).settling(bench.runs, event)
            if event and bench.runs > 1
            else [],
            "guess": guess and guess | {"is_marked": bench.guessed == bench.event},
            "form": form.form_view(model.setup) if bench.code and not self._offer.fixed else None,
            "code": bench.code,
            # The code comes last, since a chat takes dots at a link's end for punctuation.
            "query": urlencode(({"event": bench.event} if event else {}) | {"model": bench.code}),
        }


class LabWidget(Lab):
    """The lab, beginning with a model. Without one it is the lab's own page, which opens a link's model.

    `event` is a number or a pair such as (15, None), which is marked from the start.
    """

    def __init__(self, model: Model | None = None, *, event: object = None, key: str | None = None) -> None:
        self._is_the_page = model is None
        offer = Offer(
            Model(die(6), draws=2) if model is None else model,
            None if event is None else ValueRange.of(event),
        )
        key = "lab/benches" if model is None and key is None else key_for("lab", model, key)
        work = self.claim(Work(learner.current().book, key, LabWork, benches.fitted), resumes=True)
        super().__init__(TITLE, Gate(), work, offer)


def _event(bench: Bench) -> ValueRange | None:
    return ValueRange.of(bench.event) if bench.event else None
