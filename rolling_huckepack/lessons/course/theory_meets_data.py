"""Lesson 3: small samples wander, large ones settle, and no number is due."""

from collections import Counter
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import lru_cache, partial
from typing import TYPE_CHECKING

from rolling_huckepack import charts, classroom, odds, printing, ui
from rolling_huckepack.charts.lessons import pictures
from rolling_huckepack.charts.lessons.pictures import Rate
from rolling_huckepack.charts.picture import Picture
from rolling_huckepack.charts.sources import rows_in
from rolling_huckepack.core.intervals import Z
from rolling_huckepack.core.language import N_, _, decimal, percent
from rolling_huckepack.huckepack import Board
from rolling_huckepack.lessons import (
    Amount,
    Chance,
    Choice,
    Experiment,
    Lesson,
    Question,
    Run,
    Written,
)
from rolling_huckepack.lessons.course import figures, sampling
from rolling_huckepack.lessons.course.counting import PAGES, SAMPLE, Event, reaching, sample_of
from rolling_huckepack.lessons.course.prose import paragraphs, table

if TYPE_CHECKING:
    from rolling_huckepack.core.arrays import Flags, Ints

SIX = odds.move_chance(6)
CLASS, STREAK, OFF_BY = 30, 3, 4
# Rudolf Wolf's 20,000 throws, published in 1882: how often the faces 1 to 6 came up.
WOLF_WHITE = 3246, 3449, 2897, 2841, 3635, 3932
WOLF_RED = 3407, 3631, 3176, 2916, 3448, 3422
FAIR = (1,) * 6
SUSPECTS = FAIR, WOLF_WHITE
MOST_ROLLS = 1_000_000
PRINTED_ROLLS, PRINTED_SEED = 10_000, 21  # a run that strays about as far as usual


@lru_cache(maxsize=2 * PAGES)
def thrown(runs: tuple[Run, ...], weights: tuple[tuple[int, ...], ...] = (FAIR, FAIR)) -> "Ints":
    """The dice of these runs, with a row for each roll and a column for each die."""
    import numpy as np

    limits = [np.cumsum(die)[:-1] / sum(die) for die in weights]
    luck = np.concatenate(
        [np.zeros((0, 2)), *(np.random.default_rng(r.seed).random((r.amount, 2)) for r in runs)]
    )
    faces = [1 + np.searchsorted(limit, luck[:, die], side="right") for die, limit in enumerate(limits)]
    return np.stack(faces, axis=1).astype(np.int8)


def _as_dice(rolls: Sequence[Sequence[int]]) -> "Ints":
    import numpy as np

    return np.array(rolls, int).reshape(-1, 2)


def sixes(dice: "Ints") -> "Flags":
    import numpy as np

    reaches = np.zeros((7, 7), bool)
    reaches[tuple(zip(*reaching(6), strict=True))] = True
    hits: Flags = reaches[dice[:, 0], dice[:, 1]]
    return hits


def after_misses(hits: "Flags", misses: int) -> tuple[int, int]:
    """The hits among the rolls that came after at least so many misses in a row, and how many those are."""
    import numpy as np

    before = np.concatenate([[0], hits.cumsum()])[: len(hits)]
    following = hits[misses:][before[misses:] == before[: max(len(hits) - misses, 0)]]
    return int(following.sum()), len(following)


def _faces(dice: "Ints", names: tuple[str, str]) -> dict[str, list[int]]:
    return {
        name: [int((dice[:, die] == face).sum()) for face in range(1, 7)] for die, name in enumerate(names)
    }


def _roller(report: Callable[[tuple[Run, ...]], str]) -> Experiment:
    buttons = {n: _("Roll {n} more", n=decimal(n, 0)) for n in (10, 100, 10_000)}
    return Experiment(buttons=buttons, most=MOST_ROLLS, report=report)


def _points(gap: float) -> str:
    return _("{n} percentage points", n=decimal(100 * gap, 1))


def _tally(runs: tuple[Run, ...]) -> str:
    hits = sixes(thrown(runs))
    if not len(hits):
        return _("The computer rolls two fair dice. Begin with the small steps.")
    count, expected = int(hits.sum()), len(hits) * SIX
    return paragraphs(
        _("**{n} rolls** so far.", n=decimal(len(hits), 0)),
        table(
            (_("Reached a 6"), _("Counted"), _("Expected"), _("Off by")),
            (_("Number of hits"), decimal(count, 0), decimal(expected, 1), decimal(abs(count - expected), 1)),
            (
                _("Share"),
                percent(count / len(hits), 1),
                percent(SIX, 1),
                _points(abs(count / len(hits) - SIX)),
            ),
        ),
    )


def _events() -> dict[str, Event]:
    return {_("reaches {number}", number=6): reaching(6)}


def predict() -> list[Question]:
    middle = round(SAMPLE * SIX)
    far = figures.binomial([n for n in range(SAMPLE + 1) if abs(n - middle) >= OFF_BY], SAMPLE, float(SIX))
    return [
        Choice(
            prompt=_(
                "You need a 6, and have missed it three times in a row. Your chance on the next roll is…"
            ),
            options=dict.fromkeys((_("higher than usual"), _("the same as ever"), _("lower than usual")), ""),
            right=1,
        ),
        Amount(
            prompt=_(
                "In {rolls} rolls, about {middle} should reach a 6. In a class of {students}, how many "
                "students will be off by **{off} or more**?",
                rolls=SAMPLE,
                middle=middle,
                students=CLASS,
                off=OFF_BY,
            ),
            right=round(CLASS * far),
            low=0,
            high=CLASS,
            why=_(
                "That is the average: it happens to {share} of students with fair dice.",
                share=percent(far),
            ),
        ),
    ]


def settles() -> Question:
    return Choice(
        prompt=_(
            "You go on from 100 rolls to 10,000. What usually ends up **closer** to what theory expects?"
        ),
        options={
            _("The number of hits"): _("Watch the column “Off by”. Start again a few times."),
            _("The share of hits"): "",
            _("Both"): _("Watch both rows of the column “Off by”. Start again a few times."),
        },
        right=1,
        why=_(
            "With more rolls, the share settles near the chance. This is the **law of large numbers**. "
            "The number of hits usually strays further."
        ),
    )


def _one_long_run() -> printing.Table:
    """A table of one long run, which takes the place of the experiment on paper."""
    hits = sixes(thrown((Run(PRINTED_ROLLS, PRINTED_SEED, ()),)))
    counts = {n: int(hits[:n].sum()) for n in (100, 1_000, PRINTED_ROLLS)}
    rows = [
        (decimal(n, 0), decimal(count, 0), decimal(n * SIX, 1), percent(count / n, 1), percent(SIX, 1))
        for n, count in counts.items()
    ]
    head = _("Rolls"), _("Number of hits"), _("Expected"), _("Share of hits"), _("Expected")
    return printing.Table([head, *rows], caption=_("A computer rolled two fair dice, and needed a 6:"))


def why_settles() -> str:
    spreads = {n: Z * (n * SIX * (1 - SIX)) ** 0.5 for n in (SAMPLE, 100, 10_000, MOST_ROLLS)}
    return paragraphs(
        _("In about 19 of 20 such experiments, the result is off by no more than this:"),
        table(
            (_("Rolls"), _("Number of hits"), _("Share of hits")),
            *((decimal(n, 0), f"± {decimal(s, 0)}", f"± {_points(s / n)}") for n, s in spreads.items()),
        ),
        _(
            "The gap in the count grows, but much more slowly than the number of rolls. So the gap in "
            "the share shrinks. For a tenth of the gap you need a hundred times the rolls."
        ),
        _("> Early luck is never paid back. It is only swamped by all the rolls that follow."),
        _(
            "If your own line left the band, your dice are not broken. The band holds at each single "
            "point. But {share} of fair paths leave it somewhere in their first {n} rolls.",
            share=percent(figures.leaves_band(SAMPLE, float(SIX))),
            n=SAMPLE,
        ),
    )


def streaks(lesson: Lesson) -> dict[str, Callable[[], Picture]]:
    def draw(counts: Callable[[int], tuple[int, int]], title: str, empty: str) -> Picture:
        labels = _("any roll"), _("after|1 miss"), _("after|2 misses"), _("after|3 misses")
        exact = SIX if lesson.done("due") else None
        shown = [Rate(label, *counts(misses), exact) for misses, label in enumerate(labels)]
        return pictures.rates(shown, title=title, empty=empty, height=320)

    def pooled() -> Picture:
        hits, rolls = Counter[int](), Counter[int]()
        for number, misses, hit, of in rows_in(lesson.pool, "streaks", "number", "misses", "hits", "rolls"):
            if number == 6:
                hits[misses] += hit
                rolls[misses] += of
        empty = _("The class's data will appear here.")
        return draw(lambda misses: (hits[misses], rolls[misses]), sampling.class_title(lesson.pool), empty)

    def of(dice: "Ints") -> Picture:
        hits, empty = sixes(dice), _("Roll the dice to fill this chart.")
        return draw(lambda misses: after_misses(hits, misses), _("Rolls that reach a 6"), empty)

    return {
        N_("Your rolls"): lambda: of(_as_dice(sample_of(lesson.match))),
        N_("The whole class"): pooled,
        N_("The computer's rolls"): lambda: of(thrown(lesson.runs("roll_more"))),
    }


def due() -> Question:
    in_advance = _(
        "That is about a whole run, seen before it begins. But three misses have already happened."
    )
    return Chance(
        prompt=_(
            "Three rolls in a row have missed the 6. What is the chance that the **next** one reaches it?"
        ),
        right=SIX,
        hints=dict.fromkeys([1 - (1 - SIX) ** 4, (1 - SIX) ** 4, (1 - SIX) ** STREAK * SIX], in_advance),
        nudge=_("How many outcomes does the next roll have, and how many of them reach 6?"),
    )


def evens_out() -> Question:
    return Written(
        prompt=_(
            "Ben says: “In the long run, the share of hits settles. So after many misses, extra hits must"
            " come to make up for them.” What is his mistake?"
        ),
        why=_(
            "Dice have no memory: their rolls are **independent**. Nothing makes up for his misses. Among"
            " thousands of rolls, they just hardly count."
        ),
    )


def why_due() -> str:
    return paragraphs(
        _(
            "The next roll has the same 36 outcomes as the first. Nothing in a die records what it has "
            "shown. We say that the rolls are **independent**."
        ),
        _(
            "Your own bars rest on few rolls, so they may climb or fall. With thousands of rolls, all "
            "four are close to {exact}.",
            exact=percent(SIX),
        ),
        _("> A number is never due. What has happened does not change the next roll's chance."),
    )


def crooked() -> Question:
    hint = _("Even a fair die misses one of its boxes now and then. Roll until there is no doubt.")
    return Choice(
        prompt=_("Which die is the crooked one?"),
        options={_("Die A"): hint, _("Die B"): hint},
        right=SUSPECTS.index(WOLF_WHITE),
        why=_(
            "It behaves like Wolf's white die, with {share} sixes. In {n} rolls that makes {crooked} "
            "sixes instead of {fair}, far too little to notice.",
            share=percent(WOLF_WHITE[-1] / sum(WOLF_WHITE), 1),
            n=SAMPLE,
            crooked=decimal(SAMPLE * WOLF_WHITE[-1] / sum(WOLF_WHITE), 1),
            fair=decimal(SAMPLE / 6, 1),
        ),
    )


def _suspects_counts() -> printing.Table:
    counts = _faces(thrown((Run(PRINTED_ROLLS, PRINTED_SEED, ()),), SUSPECTS), (_("Die A"), _("Die B")))
    rows = [[die, *(decimal(n, 0) for n in faces)] for die, faces in counts.items()]
    caption = _("How often each face came up in {n} throws of each die:", n=decimal(PRINTED_ROLLS, 0))
    return printing.Table([[_("Pips"), *map(str, odds.FACES)], *rows], caption=caption)


def wolf_excess() -> Question:
    throws, count = sum(WOLF_WHITE), WOLF_WHITE[-1]
    return Amount(
        prompt=_(
            "In {throws} throws, Wolf's white die showed {count} sixes. "
            "About how many **more** is that than you expect of a fair die?",
            throws=decimal(throws, 0),
            count=decimal(count, 0),
        ),
        right=count - Fraction(throws, 6),
        within=2,
        hints={Fraction(throws, 6): _("That is what a fair die gives. How far above it is Wolf's count?")},
        nudge=_("A single fair die shows a six in one throw of six."),
        why=_(
            "A fair die is off by at most {spread}, 19 times in 20. Luck is no believable explanation here.",
            spread=decimal(Z * (throws * 5 / 36) ** 0.5, 0),
        ),
    )


def _roll_more(lesson: Lesson) -> None:
    def draw() -> Picture:
        return pictures.settling(
            sixes(thrown(lesson.runs("roll_more"))), SIX, title=_("Rolls that reach a 6")
        )

    lesson.experiment("roll_more", partial(_roller, _tally), title=N_("Roll more"), charts=draw)


def _suspects(lesson: Lesson) -> None:
    title = N_("One of these dice is crooked")

    def draw() -> Picture:
        counts = _faces(thrown(lesson.runs("suspects"), SUSPECTS), (_("Die A"), _("Die B")))
        return pictures.two_dice_faces(counts, title=_(title), empty=_("Press a button to fill this chart."))

    def report(runs: tuple[Run, ...]) -> str:
        return _("**{n} rolls** so far.", n=decimal(sum(run.amount for run in runs), 0))

    lesson.experiment("suspects", partial(_roller, report), title=title, charts=draw)


def wolf() -> Picture:
    dice = {_("White die"): WOLF_WHITE, _("Red die"): WOLF_RED}
    return pictures.two_dice_faces(dice, title=_("Wolf's dice"), empty="")


def _our_dice(lesson: Lesson) -> None:
    desk = classroom.RealDice()

    def draw() -> Picture:
        counts = _faces(_as_dice(rows_in(desk, "rolls", "a", "b")), (_("First die"), _("Second die")))
        return pictures.two_dice_faces(counts, title=_("Our dice"), empty=_("Enter rolls of real dice."))

    enter = partial(ui.DiceWidget, desk, key="theory_meets_data/our_dice")
    lesson.exhibit("our_dice", enter, title=N_("Our dice"), charts=draw, follows=desk)


def write(lesson: Lesson) -> None:
    lesson.predict("predict", predict, reason=True)
    board, hits = Board.from_text("6 / 6 / 6 / 6 / 6"), {N_("Hits"): charts.hit_rate}
    sampling.play_and_pool(lesson, board, _events, exact_after=["predict"], more_charts=hits, streaks=True)
    _roll_more(lesson)
    lesson.ask("settles", settles, paper=_one_long_run)
    lesson.exhibit(
        "streaks",
        streaks(lesson),
        title=N_("After a run of misses"),
        follows=lambda: ["play", "roll_more", lesson.pool],
    )
    lesson.ask("due", due)
    lesson.compare("back", after=("settles", "due"))
    lesson.ask("evens_out", evens_out, after=("settles", "due"))
    lesson.exit_ticket("exit", "frequency", level=(1, 2, 2), kind=(2, 2, 1))
    lesson.explain("why_settles", why_settles, title=N_("The law of large numbers"), after="settles")
    lesson.explain("why_due", why_due, title=N_("Dice have no memory"), after="due")
    _suspects(lesson)
    lesson.ask("crooked", crooked, paper=_suspects_counts)
    lesson.exhibit("wolf", wolf, title=N_("Wolf's dice"), follows=(), after="crooked")
    lesson.ask("wolf_excess", wolf_excess)
    _our_dice(lesson)
    lesson.second_part("why_settles")
