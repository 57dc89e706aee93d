"""Lesson 6: a stop rule of one's own, intervals, and when riding pays."""

from functools import cache, lru_cache, partial

from rolling_huckepack import charts, classroom, huckepack, ui
from rolling_huckepack.charts.lessons import pictures
from rolling_huckepack.charts.picture import Picture, quick
from rolling_huckepack.core.intervals import Difference, wilson
from rolling_huckepack.core.language import N_, _, decimal, percent
from rolling_huckepack.core.rows import PlainTable, plain
from rolling_huckepack.huckepack import Board, Game, Match, strategies
from rolling_huckepack.huckepack.strategies.stop_rules import StopRule
from rolling_huckepack.lessons import (
    Amount,
    Choice,
    Contribution,
    Dial,
    Experiment,
    Lesson,
    Question,
    Run,
    StudentWork,
    Written,
)
from rolling_huckepack.lessons.course import figures
from rolling_huckepack.lessons.course.counting import PAGES
from rolling_huckepack.lessons.course.play import ONE_PIECE
from rolling_huckepack.lessons.course.prose import paragraphs, table

# Chosen so that a rule with both sliders beats either extreme, alone and in a duel.
BOARD = Board.from_text("3 5 / 7 4 3 / 5 7 / 7 8 5 / 3 8 / 8 4 6")
FIRST_RULE = 75, 1  # the least chance in percent, and the most rows at risk
# Two lanes that never meet. The rival stands on c1, and the roll in hand reaches either lane.
NEAR_GOAL = Board.from_text("7 . 7 / 5 . 5")
FAR_FROM_GOAL = Board.from_text("7 . 7 / 7 . 7 / 7 . 7 / 5 . 5")


@cache
def slider_rule(least_percent: int, most_at_risk: int) -> StopRule:
    return strategies.stop_rule(
        lambda chance, at_risk: chance >= least_percent / 100 and at_risk <= most_at_risk
    )


def _rivals() -> tuple[str, ...]:
    return _("Always stop"), _("Always roll"), _("Best play")


@lru_cache(maxsize=PAGES)
def _duel(run: Run, mine: str, other: str) -> tuple[PlainTable, Difference]:
    """A duel's summary and lead. Its games would take megabytes for each student."""
    least, most, rival = run.dials
    theirs = (
        huckepack.solve(BOARD, 2, rules=ONE_PIECE).strategy if rival == 2 else strategies.threshold(1 - rival)
    )
    players = {mine: slider_rule(least, most), other: theirs}
    results = huckepack.simulate(BOARD, players, games=run.amount, seed=run.seed, rules=ONE_PIECE)
    return plain(results, "summary"), results.versus(mine, other)


def _results(run: Run) -> tuple[PlainTable, Difference]:
    return _duel(run, _("Your rule"), _rivals()[run.dials[2]])


def _report(runs: tuple[Run, ...]) -> str:
    if not runs:
        return ""
    run, (summary, gap) = runs[-1], _results(runs[-1])
    mine, _rival = summary.dicts()
    alone = huckepack.evaluate(BOARD, slider_rule(*run.dials[:2]))
    name = _rivals()[run.dials[2]]
    if not gap.clear:
        verdict = _("It is too close to say whether your rule or “{rival}” is better.", rival=name)
    elif gap.low > 0:
        verdict = _("This is good evidence that your rule is better than “{rival}”.", rival=name)
    else:
        verdict = _("This is good evidence that your rule is worse than “{rival}”.", rival=name)
    return paragraphs(
        _(
            "Your rule ({least}, {most}) won **{wins} of {n}** games. 95 % interval: {low} to {high}.",
            least=percent(run.dials[0] / 100),
            most=run.dials[1],
            wins=decimal(mine["wins"], 0),
            n=decimal(run.amount, 0),
            low=percent(mine["low"], 1),
            high=percent(mine["high"], 1),
        )
        + f" **{verdict}**",
        _(
            "Alone, it takes {turns} turns on average: {cost} more than best play.",
            turns=decimal(alone.expected_turns),
            cost=decimal(alone.cost),
        ),
    )


def _at_the_fork(board: Board, you: str = "") -> Game:
    names = [you or _("Player {number}", number=1), "Robo"]
    return Game.from_position(
        board, players=names, computers={"Robo": "medium"}, rules=ONE_PIECE, towers={"c1": [2]}, dice=(2, 3)
    )


def _ride_or_walk(board: Board, prompt: str, hint: str) -> Choice:
    from rolling_huckepack.huckepack.coach.advice import plain_advice  # which loads the coach

    worth: dict[str, float] = dict(plain_advice(_at_the_fork(board)).pick("action", "value"))
    ride, walk = worth["move c1"], worth["move a1"]
    return Choice(
        prompt=prompt,
        options={_("Ride on Robo"): hint, _("Take the free lane"): hint},
        right=int(walk > ride),
        why=_(
            "If both play their best, you win {ride} of games by riding and {walk} on the free lane.",
            ride=percent(ride),
            walk=percent(walk),
        ),
    )


@cache
def _turns_alone(least: int) -> float:
    """The expected turns of always stopping (1), or of always rolling (0)."""
    return huckepack.evaluate(BOARD, strategies.threshold(least)).expected_turns


class _FasterRule(Choice):
    """Asks which simple rule is faster. The solver is slow to load, so it waits until the key is read."""

    def __init__(self) -> None:
        prompt = _("Alone on this board, which simple rule reaches the goal in fewer turns?")
        vars(self).update(prompt=prompt, options=dict.fromkeys(_rivals()[:2], ""), hints={})

    @property
    def right(self) -> int:
        return int(_turns_alone(0) < _turns_alone(1))

    @property
    def why(self) -> str:
        stop, roll = decimal(_turns_alone(1), 1), decimal(_turns_alone(0), 1)
        return _("{stop} turns against {roll}.", stop=stop, roll=roll)


def predict() -> list[Question]:
    lopsided = 2 * figures.binomial(range(55, 101), 100, 0.5)
    return [
        _FasterRule(),
        Amount(
            prompt=_(
                "Two **equally good** rules play a series of 100 games. In how many of 100 such series "
                "does one of the two win 55 games or more?"
            ),
            right=round(100 * lopsided),
            low=0,
            high=100,
            why=_("So a result of 55 to 45 is weak evidence."),
        ),
    ]


def interval() -> Question:
    low, high = wilson(56, 100)
    return Choice(
        prompt=_(
            "Cem's rule wins 56 of 100 games against Ada's. Its 95 % interval runs from {low} to {high}. "
            "What can he say?",
            low=percent(low),
            high=percent(high),
        ),
        options={
            _("My rule is better"): _("Would 50 % fit these data too?"),
            _("The rules are equally good"): _("50 % fits these data, but so does 60 %."),
            _("We need more games"): "",
        },
        right=2 if low < 0.5 < high else 0,
        why=_(
            "The interval holds 50 %, so luck could explain the lead. That does not prove that the "
            "rules are equally good."
        ),
    )


def best_of_twenty() -> Question:
    return Written(
        prompt=_(
            "You try twenty rules for 100 games each, and keep the winner. Why will it probably do worse "
            "next time?"
        ),
        why=_(
            "Each result is partly luck, and the highest of twenty was probably a lucky one. That luck "
            "will not repeat. Only new games give a fair estimate."
        ),
    )


def more_games() -> Question:
    return Amount(
        prompt=_(
            "With 100 games the interval reaches about 10 percentage points to either side. "
            "How many games does it take to bring that down to about **1** point?"
        ),
        right=100 * 10**2,
        within=1_000,  # the usual formula gives 9,604
        hints={1_000: _("Go back and try 1,000 games. The interval shrinks more slowly than that.")},
        nudge=_("Compare the intervals of 100, 1,000 and 100,000 games."),
        why=_(
            "A tenth of the width takes 100 times as many games. The width falls only with their square root."
        ),
    )


def why() -> str:
    turns = {_rivals()[0]: _turns_alone(1), _rivals()[1]: _turns_alone(0)}
    turns[_("The one-roll rule")] = huckepack.evaluate(BOARD, strategies.break_even()).expected_turns
    turns[_rivals()[2]] = huckepack.solve(BOARD).expected_turns or 0
    return paragraphs(
        table((_("Strategy"), _("Turns alone")), *((name, decimal(n)) for name, n in turns.items())),
        _(
            "A stop rule sees only the next roll. Best play also knows how hard the rows below were and "
            "what lies ahead. In a duel it watches the rival too: it dares more when it is behind. So "
            "the fastest rule alone need not win the most duels."
        ),
        _("> Before you call something better, ask whether luck alone could explain the lead."),
    )


def ride_near() -> Question:
    return _ride_or_walk(
        NEAR_GOAL,
        _(
            "Robo stands on c1, one 7 from the goal. Your roll (2, 3) reaches a1 and c1. Which step is "
            "better?"
        ),
        _("Who wins if Robo rolls the 7 while you sit on top?"),
    )


def ride_far() -> Question:
    return _ride_or_walk(
        FAR_FROM_GOAL,
        _("The same choice, but now each lane has **three** 7s before the game ends. Which step is better?"),
        _("Say you ride, and then step ahead by yourself. Which number does Robo need to climb onto you?"),
    )


def why_ride() -> str:
    return _(
        "Close to the goal, the rider wins with either player's 7, unless a double turns the tower "
        "round. Far from it, sharing a lane helps your rival as much as you. When you step ahead, "
        "your piece covers a hard 7 with an easy 1. Then Robo climbs on top. What counts is being on "
        "top **at the end**."
    )


def _rule(lesson: Lesson) -> None:
    def draw() -> Picture:
        runs = lesson.runs("rule")
        return (
            quick(charts.shares)(_results(runs[-1])[0])
            if runs
            else pictures.waiting(_("Who wins how often?"))
        )

    def experiment() -> Experiment:
        least = _("Roll again if the chance of a step is at least")
        return Experiment(
            dials=[
                Dial(least, FIRST_RULE[0], 0, 100, lambda n: percent(n / 100)),
                Dial(_("and the rows at risk are at most"), FIRST_RULE[1], 0, BOARD.rows - 1),
                Dial(_("Play against"), 0, 0, 2, options=_rivals()),
            ],
            buttons={n: _("{n} games", n=decimal(n, 0)) for n in (100, 1_000, 100_000)},
            report=_report,
        )

    lesson.experiment("rule", experiment, title=N_("Your stop rule"), charts=draw)


def _league(lesson: Lesson) -> None:
    def rule() -> StopRule:
        return slider_rule(*(lesson.dials("rule") or FIRST_RULE)[:2])

    def counts(work: StudentWork) -> Contribution:
        entry = BOARD, slider_rule(*(work.dials("rule") or FIRST_RULE)[:2])
        return Contribution(entry=entry if work.done("rule") else None)

    def show(pool: classroom.Pool) -> object:
        table = classroom.League(BOARD, pool)
        return ui.league(table, key="tournament/whole_class", own=rule, follows=lesson.changes)

    simulated = partial(classroom.simulated_class, board=BOARD)
    lesson.class_view(
        "whole_class", show, title=N_("The league"), counts=counts, simulated=simulated, after="rule"
    )


def write(lesson: Lesson) -> None:
    names = [_("Player {number}", number=1), "Robo"]
    duel = Match(BOARD, players=names, computers={"Robo": "medium"}, rules=ONE_PIECE)
    lesson.predict("predict", predict, about="play")
    lesson.play(
        "play", duel, charts={N_("Race"): charts.race, N_("Hits"): charts.hit_rate}, odds_after="predict"
    )
    _rule(lesson)
    lesson.ask("interval", interval)
    lesson.ask("more_games", more_games)
    lesson.compare("back", after="interval")
    _league(lesson)
    lesson.ask("best_of_twenty", best_of_twenty)
    lesson.exit_ticket("exit", ["frequency", "stopping", "spread"], level=(2, 1, 3), kind=(1, None, 2))
    lesson.explain("why", why, title=N_("Why two sliders are not enough"), after=("rule", "interval"))
    lesson.play(
        "fork",
        _at_the_fork(NEAR_GOAL),
        after="predict",
        odds="off",
        undo=True,
        fixed=False,
        done_when=lambda _game: lesson.done("ride_near"),
    )
    lesson.ask("ride_near", ride_near, about="fork", paper=lambda: _at_the_fork(NEAR_GOAL, _("You")))
    lesson.ask("ride_far", ride_far, paper=lambda: _at_the_fork(FAR_FROM_GOAL, _("You")))
    lesson.explain("why_ride", why_ride, title=N_("When riding pays"), after=("ride_near", "ride_far"))
    lesson.second_part("why")
