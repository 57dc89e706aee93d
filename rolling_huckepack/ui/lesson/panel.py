"""Dials to set and buttons that run an experiment: more rolls, a stop rule's games, throws on the ice."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction

from rolling_huckepack.core import checks, seeds
from rolling_huckepack.core.language import _, decimal, fraction
from rolling_huckepack.core.watched import Watched
from rolling_huckepack.ui.core.widget import View
from rolling_huckepack.ui.lesson.control import WorkControl
from rolling_huckepack.ui.lesson.piles import Pile, piles_view
from rolling_huckepack.work.gates import Gate
from rolling_huckepack.work.keeping import Work
from rolling_huckepack.work.records import Run, Runs

MAX_PRESSES = 1_000


@dataclass(frozen=True)
class Dial:
    """A slider over whole numbers, or with `options` a switch between them."""

    label: str
    start: int
    low: int = 0
    high: int = 1
    words: Callable[[int], str] = str
    options: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Experiment:
    """An experiment's dials and buttons, and how its runs are shown.

    `buttons` are labels by amount. With `most`, runs add up to that many; else each replaces the last.
    With an `order` of amounts only these are pressed. None is taken back, and the first fixes all dials.
    `report` puts the runs into words, and `piles` shows them. `suggest` sets the dials for as long as the
    student has touched none.
    """

    dials: Sequence[Dial] = ()
    buttons: Mapping[int, str] = field(default_factory=dict)
    most: int | None = None
    text: str = ""
    report: Callable[[tuple[Run, ...]], str] = lambda _runs: ""
    suggest: Callable[[], list[int]] | None = None
    order: Sequence[int] = ()
    piles: Callable[[tuple[Run, ...]], Pile | Sequence[Pile]] = lambda _runs: ()

    def __post_init__(self) -> None:
        order = checks.listed("order", self.order)
        if order and (self.most or any(amount not in list(self.buttons) for amount in order)):
            raise ValueError(_("An order lists the amounts of buttons, and takes the place of most."))

    def checked_dials(self, settings: object) -> tuple[int, ...]:
        return tuple(
            checks.whole(dial.label, value, dial.low, dial.high)
            for dial, value in zip(self.dials, checks.listed("dials", settings), strict=True)
        )

    def fitted(self, record: Runs) -> Runs:
        """The record, checked. Raises for presses or settings that this experiment does not allow."""
        for run in record.runs:
            if type(run.amount) is not int or run.amount not in self.buttons:
                raise ValueError(_("There is no such button."))
            self.checked_dials(run.dials)
        amounts, order = [run.amount for run in record.runs], list(self.order)
        if order and amounts != order[: len(amounts)]:
            raise ValueError(_("It is not this button's turn."))
        if order and len({run.dials for run in record.runs}) > 1:
            raise ValueError(_("The dice have been rolled, so this stays as it is."))
        most = self.most or sum(order) or max(amounts, default=0)
        if sum(amounts) > most or len(amounts) > MAX_PRESSES:
            raise ValueError(_("This experiment holds at most {n}. Press “Start again”.", n=decimal(most, 0)))
        done = len(amounts) == len(order) if order else bool(amounts) or record.done
        return replace(
            record, done=done, dials=None if record.dials is None else self.checked_dials(record.dials)
        )


class Panel(WorkControl[Runs]):
    _kind = "panel"

    def __init__(
        self,
        title: str,
        gate: Gate,
        work: Work[Runs],
        experiment: Experiment,
        *followed: Watched,
    ) -> None:
        self._experiment = experiment
        self._suggest = experiment.suggest or (lambda: [dial.start for dial in experiment.dials])
        super().__init__(title, gate, work, *followed)

    def is_done(self) -> bool:
        return self._work.done or (not self._experiment.buttons and self._work.record.dials is not None)

    @property
    def _is_fixed(self) -> bool:
        return bool(self._experiment.order and self._work.record.runs)

    @property
    def _settings(self) -> list[int]:
        record = self._work.record
        return list(record.runs[0].dials if self._is_fixed else record.dials or self._suggest())

    def on_dial(self, dial: int, value: int) -> None:
        self._pass_gate()
        self._refuse_if_fixed()
        settings = self._settings
        settings[checks.whole("dial", dial, 0, len(settings) - 1)] = value
        self._work.update(dials=self._checked_dials(settings))

    def on_press(self, amount: int) -> None:
        self._pass_gate()
        earlier = self._work.record.runs if self._experiment.most or self._is_fixed else ()
        self._work.update(runs=(*earlier, Run(amount, seeds.checked_seed(None), tuple(self._settings))))

    def on_clear(self) -> None:
        self._refuse_if_fixed()
        self._work.update(runs=())

    def _refuse_if_fixed(self) -> None:
        if self._is_fixed:
            raise ValueError(_("The dice have been rolled, so this stays as it is."))

    def _checked_dials(self, settings: object) -> tuple[int, ...]:
        return self._experiment.checked_dials(settings)

    def _content(self) -> View:
        experiment, runs = self._experiment, self._work.record.runs
        dials = [
            {"label": dial.label, "low": dial.low, "high": dial.high, "options": list(dial.options)}
            | {"value": value, "words": dial.words(value)}
            for dial, value in zip(experiment.dials, self._settings, strict=True)
        ]
        buttons = [
            {"amount": amount, "label": label, "ready": self._is_ready(amount, runs)}
            for amount, label in experiment.buttons.items()
        ]
        return {
            "text": experiment.text,
            "dials": dials,
            "fixed": self._is_fixed,
            "buttons": buttons,
            "may_clear": bool(runs) if experiment.most else None,
            "report": "" if self._gate.waiting else experiment.report(runs),
            "piles": [] if self._gate.waiting else piles_view(experiment.piles(runs)),
        }

    def _is_ready(self, amount: int, runs: tuple[Run, ...]) -> bool:
        order, most = list(self._experiment.order), self._experiment.most
        if order:
            return order[len(runs) :][:1] == [amount]
        return not most or amount + sum(run.amount for run in runs) <= most


def balance() -> Experiment:
    """The dials of the balance."""

    def of_36(n: int) -> str:
        return _("{n} of 36", n=n)

    dials = [
        Dial(_("Outcomes that lead forward"), 18, 0, 36, of_36),
        Dial(_("Outcomes that lead only sideways"), 0, 0, 36, of_36),
        Dial(_("Rows at risk"), 1, 0, 10),
    ]
    return Experiment(dials=dials)


class Balance(Panel):
    """The rows that a roll wins on average, weighed against those that it loses."""

    _kind = "balance"

    def __init__(self, title: str, gate: Gate, work: Work[Runs]) -> None:
        super().__init__(title, gate, work, balance())

    def _checked_dials(self, settings: object) -> tuple[int, ...]:
        forward, sideways, at_risk = super()._checked_dials(settings)
        return forward, min(sideways, 36 - forward), at_risk

    def _content(self) -> View:
        forward, sideways, at_risk = self._checked_dials(self._settings)
        misses = 36 - forward - sideways
        gain = Fraction(forward - misses * at_risk, 36)
        verdicts = {1: _("On average, rolling wins rows."), -1: _("On average, rolling loses rows.")}
        sums = _(
            "Expected gain: {forward}/36 × 1 − {misses}/36 × {at_risk} = **{gain}**",
            forward=forward,
            misses=misses,
            at_risk=at_risk,
            gain=fraction(gain, 36),
        )
        verdict = verdicts.get((gain > 0) - (gain < 0), _("Gain and loss break even."))
        return super()._content() | {
            "gain": forward,
            "loss": misses * at_risk,
            "report": f"{sums}\n\n{verdict}",
        }
