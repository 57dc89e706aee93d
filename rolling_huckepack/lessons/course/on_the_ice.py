"""Lesson 7: the best of several dice, "further or higher", and where to aim when throws scatter."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from functools import cache, lru_cache
from itertools import product
from statistics import fmean
from typing import Any

from rolling_huckepack import odds, printing, rolling_dice
from rolling_huckepack.charts.lessons import pictures, practice
from rolling_huckepack.charts.lessons.pictures import Rate
from rolling_huckepack.charts.lessons.practice import Die
from rolling_huckepack.charts.picture import Picture
from rolling_huckepack.core import seeds
from rolling_huckepack.core.language import N_, _, decimal, fraction, percent
from rolling_huckepack.core.rows import plain
from rolling_huckepack.lessons import (
    Amount,
    Chance,
    Choice,
    Dial,
    Experiment,
    Lesson,
    Outcomes,
    Question,
    Run,
    Written,
)
from rolling_huckepack.lessons.course.counting import ALL, PAGES
from rolling_huckepack.lessons.course.prose import paragraphs, table, times

RING = 4  # the pips of the ringed die in the questions
FURTHER = Fraction(1, 2)  # assumed there: skill decides it, so no count can
MOST_THROWS, CLASS_THROWS = 600, 300


@cache
def best_at_least(pips: int, dice: int) -> Fraction:
    """The chance that the highest of the dice shows at least so many pips."""
    return Fraction(sum(max(throw) >= pips for throw in product(odds.FACES, repeat=dice)), 6**dice)


@lru_cache(maxsize=PAGES * MOST_THROWS // 5)
def _landings(run: Run) -> tuple[Die, ...]:
    """The dice of one press, thrown four at a time onto the empty floe."""
    strength, dice = 10 * run.dials[0], []
    for throw in range(run.amount):
        empty = rolling_dice.Game(seed=seeds.derive(run.seed, throw))
        empty.throw(strength=strength / 100)
        dice += [Die(strength, throw, *die) for die in plain(empty, "landings").pick("pips", "y", "on_floe")]
    return tuple(dice)


def _practised(runs: tuple[Run, ...]) -> list[Die]:
    return [
        Die(strength, throw + MOST_THROWS * n, pips, y, on_floe)
        for n, run in enumerate(runs)
        for strength, throw, pips, y, on_floe in _landings(run)
    ]


def _furthest(dice: Iterable[Die]) -> list[float]:
    """For each throw, the distance of its furthest die on the floe, or 0."""
    throws: dict[int, float] = {}
    for die in dice:
        throws[die.throw] = max(throws.get(die.throw, 0), (die.y or 0) * die.on_floe)
    return list(throws.values())


def _report(runs: tuple[Run, ...]) -> str:
    if not runs:
        return ""
    dice, rows = _practised(runs), []
    clouds = [
        (percent(strength / 100), _millimetres(mean), _millimetres(spread))
        for strength, mean, spread in practice.clouds(dice)
    ]
    for strength, alike in practice.by_strength(dice).items():
        furthest, dry = _furthest(alike), fmean(die.on_floe for die in alike)
        rows.append((percent(strength / 100), len(furthest), percent(dry), _millimetres(fmean(furthest))))
    return paragraphs(
        table((_("Strength"), _("Mean distance"), _("Spread")), *clouds),
        table((_("Strength"), _("Throws"), _("Dice on the floe"), _("Furthest of them, on average")), *rows),
    )


def _millimetres(length: float) -> str:
    return f"{decimal(length, 0)}\u00a0mm"


def _highest(landings: Iterable[Sequence[Any]]) -> list[int]:
    """The highest pips of each throw of four dice. A row names its throw, and ends in the pips."""
    throws: dict[tuple[object, ...], list[int]] = {}
    for *throw, pips in landings:
        throws.setdefault(tuple(throw), []).append(pips)
    return [max(dice) for dice in throws.values() if len(dice) == 4]


def _best_pips(highest: list[int], exact: Callable[[Fraction], Fraction | None]) -> list[Rate]:
    return [
        Rate(
            str(pips),
            highest.count(pips),
            len(highest),
            exact(best_at_least(pips, 4) - best_at_least(pips + 1, 4)),
        )
        for pips in odds.FACES
    ]


def predict() -> list[Question]:
    return [
        Amount(
            prompt=_("You throw four dice, 100 times. In about how many throws is there **at least one 6**?"),
            right=round(100 * best_at_least(6, 4)),
            low=0,
            high=100,
        ),
        Choice(
            prompt=_("What can a practised thrower influence in this game?"),
            options=dict.fromkeys((_("The distance"), _("The pips"), _("Both"), _("Neither")), ""),
            right=0,
            why=_("Your strength moves the distances, but not the pips."),
        ),
    ]


def aim() -> Question:
    return Choice(
        prompt=_("You want a die far ahead, but on the floe. Where should the **middle** of your dice land?"),
        options={
            _("Right at the far edge"): _(
                "Then about half of your dice land beyond it, and now and then all four. Compare the "
                "strengths."
            ),
            _("Some way before the far edge"): "",
            _("Just onto the near edge"): _(
                "Then about half of your dice fall short, and the rest score little."
            ),
        },
        right=1,
        why=_(
            "You choose the middle of the cloud, not where each die stops. The wider the **spread**, the "
            "more room you must leave. Only one of four dice must stay dry, so you can dare quite a "
            "lot."
        ),
    )


def best_of_four(lesson: Lesson) -> dict[str, Callable[[], Picture]]:
    def draw(highest: list[int], title: str) -> Picture:
        shown = _best_pips(highest, lambda exact: exact if lesson.done("six_in_four") else None)
        return pictures.rates(shown, title=title, empty=_("Throw the dice to fill this chart."), height=320)

    def own() -> Picture:
        me = lesson.match.game.players[0]
        played = plain(lesson.match, "landings").pick("colour", "game", "round", "pips")
        highest = _highest(row for row in played if row[0] == me)
        highest += _highest((die.throw, die.pips) for die in _practised(lesson.runs("throws")))
        return draw(highest, _("The highest of four dice"))

    @cache
    def of_the_class() -> list[int]:
        seed = seeds.checked_seed(None)
        pairs = [seeds.two_dice(seed, n) for n in range(2 * CLASS_THROWS)]
        return _highest((n // 2, pips) for n, pair in enumerate(pairs) for pips in pair)

    def simulated() -> Picture:
        return draw(of_the_class(), _("A simulated class"))

    return {N_("Your throws"): own, N_("A simulated class"): simulated}


def grid_best() -> Question:
    right = frozenset(roll for roll in ALL if max(roll) > RING)
    return Outcomes(
        prompt=_(
            "Begin with two dice. Mark every outcome in which the **higher** die shows more than {pips}.",
            pips=RING,
        ),
        right=right,
        forgotten={frozenset(roll for roll in right if min(roll) <= RING): _("One high die is enough.")},
        nudge=_("Look only at the higher of the two dice."),
        why=_(
            "The others form a square of {pips} × {pips}, in which both dice are low. That is the short way.",
            pips=RING,
        ),
    )


def six_in_four() -> Question:
    return Chance(
        prompt=_("What is the chance of **at least one 6** among four dice?"),
        right=best_at_least(6, 4),
        of=6**4,
        hints={
            Fraction(4, 6): _(
                "Then seven dice would give more than 100 %. Throws with several sixes overlap."
            ),
            Fraction(1, 6**4): _("That is four sixes. One is enough."),
            Fraction(1, 6): _("That is one die. You have four."),
            Fraction(4 * 5**3, 6**4): _("That is exactly one six. Two or more count as well."),
        },
        nudge=_("Begin with the chance that all four dice show no 6."),
        why="1 − " + times(*[fraction(1 - best_at_least(6, 1))] * 4),
    )


def added_up() -> Question:
    return Written(
        prompt=_(
            "Ben says: “Each die shows a 6 with the chance 1/6. For at least one 6, I add that up over "
            "all my dice.” Show that his rule cannot be right. What is his mistake?"
        ),
        why=_(
            "Seven dice would give 7/6, which is more than certain. He counts a throw with several sixes "
            "several times."
        ),
    )


def qualifies() -> Question:
    higher = best_at_least(RING + 1, 1)
    return Chance(
        prompt=_(
            "Your ringed die shows {pips}. Suppose a new die stays on the floe. It lands further with a "
            "chance of {further}, whatever its pips. What is the chance that it is **further or "
            "higher**?",
            pips=RING,
            further=fraction(FURTHER),
        ),
        right=1 - (1 - FURTHER) * (1 - higher),
        of=None,
        hints={
            FURTHER + higher: _("A die can be further and higher at once. You have counted that twice."),
            FURTHER * higher: _("That is further and higher. One of the two is enough."),
            1 - (1 - FURTHER) * (1 - best_at_least(RING, 1)): _("Equal pips are not higher."),
        },
        nudge=_("It fails only if it is neither further nor higher."),
        why=f"{fraction(FURTHER)} + {fraction(higher)} − {times(fraction(FURTHER), fraction(higher))}",
    )


def three_dice() -> Question:
    fails = (1 - FURTHER) * (1 - best_at_least(RING + 1, 1))
    return Chance(
        prompt=_(
            "You throw three such dice, each independent of the others. What is the chance that "
            "**none** is further or higher?"
        ),
        right=fails**3,
        of=None,
        hints={
            fails: _("That is one die. All three must fail."),
            (1 - fails) ** 3: _("That is the chance that all three qualify."),
            1 - (1 - fails) ** 3: _("That is at least one failure. All three must fail."),
        },
        nudge=_("Find the chance that one die fails, and follow that path three times."),
        why=times(*[fraction(fails)] * 3),
    )


def why() -> str:
    rings = range(1, 7)
    return paragraphs(
        _(
            "The dice are well shaken, so no face is favoured. So “further” is partly skill, and "
            "“higher” is pure luck. This is the chance that at least one of three dice beats the ringed "
            "die's pips:"
        ),
        table(
            (_("Ringed die"), *rings),
            (_("Higher"), *(percent(best_at_least(n + 1, 3), 1) for n in rings)),
        ),
        _(
            "A low die is easy to replace, wherever it lies. A 6 at the far edge scores well now, and is "
            "almost sure to end in a miss next round."
        ),
        _(
            "Our calculation was a model. Dice of one throw share the same hand, so they tend to fall "
            "short together. Some land in the water. So real misses are more common than the model says."
        ),
        _("> With several tries, at least one success can be likely, even when each try is not."),
    )


def _throws(lesson: Lesson) -> None:
    def experiment() -> Experiment:
        return Experiment(
            text=_("Four dice at a time, straight ahead onto the empty floe. Try several strengths."),
            dials=[Dial(_("Strength"), 5, 1, 10, lambda tenths: percent(tenths / 10))],
            buttons={n: _("Throw {n} times", n=n) for n in (5, 25)},
            most=MOST_THROWS,
            report=_report,
        )

    tabs = {
        N_("Distance"): lambda: practice.distances(_practised(lesson.runs("throws")), lesson.match.game.floe),
        N_("Pips"): lambda: practice.mean_pips(_practised(lesson.runs("throws"))),
    }
    lesson.experiment("throws", experiment, title=N_("Practice throws"), charts=tabs)


def _tally() -> printing.Question:
    figure = printing.Tally([_("Highest die"), *map(str, odds.FACES)], [_("Throws")])
    return printing.Question(_("Throw four dice 25 times, and tally the highest."), lines=0, figure=figure)


def write(lesson: Lesson) -> None:
    match = rolling_dice.Match(
        players=[_("Player {number}", number=1), "Robo", "Pixel"],
        computers={"Robo": "easy", "Pixel": "medium"},
        rules=rolling_dice.Rules(target=30),
        first=0,
    )
    lesson.predict("predict", predict, reason=True)
    lesson.play("play", match, charts=True)
    _throws(lesson)
    lesson.ask("aim", aim, after="throws")
    lesson.exhibit(
        "best_of_four",
        best_of_four(lesson),
        title=N_("The best of four dice"),
        follows=("play", "throws"),
        paper=_tally,
    )
    lesson.ask("six_in_four", six_in_four)
    lesson.compare("back", after=("aim", "six_in_four"))
    lesson.ask("added_up", added_up)
    lesson.exit_ticket("exit", ["spread", "spread", "complement"], level=(1, 2, 2), kind=(2, None, None))
    lesson.ask("grid_best", grid_best)
    lesson.ask("qualifies", qualifies)
    lesson.ask("three_dice", three_dice, after="qualifies")
    lesson.explain(
        "why", why, title=N_("Skill moves the cloud, luck does the rest"), after=("aim", "three_dice")
    )
    lesson.second_part("grid_best")
