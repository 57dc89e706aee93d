"""Lesson 8: build a board, predict its length, measure it, make it fair."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import lru_cache, partial

from rolling_huckepack import charts, huckepack, odds, printing
from rolling_huckepack.charts.lessons import pictures
from rolling_huckepack.charts.picture import Picture
from rolling_huckepack.core.language import N_, _, decimal, fraction, percent
from rolling_huckepack.core.rows import plain
from rolling_huckepack.huckepack import Board, Match
from rolling_huckepack.lessons import (
    Amount,
    Chance,
    Choice,
    Lesson,
    Question,
    Written,
)
from rolling_huckepack.lessons.course.counting import PAGES
from rolling_huckepack.lessons.course.prose import paragraphs, table

SEVEN = odds.move_chance(7)
FIRST_WINS = SEVEN / (1 - (1 - SEVEN) ** 2)  # on the board that is a single 7
# The brief: short, fair, and with something to decide.
MOST_TURNS, MOST_EDGE, STOP_SHARES = 9, 0.02, (0.2, 0.8)
FIRST_DRAFT = Board.from_text("4 / 9 2 / 6 / 3 5")  # as the editor begins
EXAMPLE = Board.from_text("6 / 6 / 4 / 2")  # which meets it


@lru_cache(maxsize=8 * PAGES)
def measured(board: Board) -> "huckepack.Analysis":
    return board.analyse()


def meets_brief(board: Board) -> tuple[bool, bool, bool]:
    found = measured(board)
    return (
        found.expected_turns <= MOST_TURNS,
        abs(found.first_player_edge) <= MOST_EDGE,
        STOP_SHARES[0] <= found.stop_share <= STOP_SHARES[1],
    )


def _one_line(board: Board) -> str:
    return " / ".join(board.to_text().replace(" ", "\u00a0").splitlines())


def _report(lesson: Lesson, designs: Sequence[tuple[Board, float]]) -> str:
    rows = []
    for board, guess in designs:
        found = measured(board)
        first = ("" if found.exact else "≈ ") + percent(0.5 + found.first_player_edge, 1)
        if _one_line(board) == "7" and not lesson.done("first_player"):
            first = "?"  # the second part asks for it
        values = decimal(found.expected_turns, 1), first, percent(found.stop_share)
        marked = (
            f"{value} {'✓' if met else '✗'}" for value, met in zip(values, meets_brief(board), strict=True)
        )
        rows.append((_one_line(board), decimal(guess, 1), *marked))
    head = _("Board"), _("You predicted"), _("Turns alone"), _("First player wins"), _("Stopping is right")
    met = all(meets_brief(designs[-1][0]))
    return paragraphs(
        table(head, *rows), *[_("> Your last design meets the whole brief. Now play it!")] * met
    )


def predict() -> list[Question]:
    return [
        Amount(
            prompt=_(
                "The smallest hard board is a single **7**. How many turns does it take alone, on average?"
            ),
            right=1 / SEVEN,
            low=1,
            high=1000,
        ),
        Choice(
            prompt=_("Two players race on that board, with one piece each. Who has the better chance?"),
            options=dict.fromkeys((_("The first"), _("The second"), _("Neither")), ""),
            right=(2 * FIRST_WINS > 1, 2 * FIRST_WINS < 1, 2 * FIRST_WINS == 1).index(True),
            why=_("The second player gets a try only if the first has missed."),
        ),
    ]


def waiting() -> Question:
    chance = odds.move_chance(9)
    return Amount(
        prompt=_("A board is a single **9**. How many turns does it take alone, on average?"),
        right=1 / chance,
        hints={
            chance: _("That is the chance in one turn. How many turns does it take for one hit?"),
            36 * chance: _("That many hits in 36 turns. How many turns is that for each hit?"),
        },
        nudge=_("How many hits do you expect in 36 turns? Share the turns out among them."),
        why=_(
            "A chance of {chance} means one hit in {turns} turns.",
            chance=fraction(chance),
            turns=1 / chance,
        ),
    )


def ladder() -> Question:
    numbers = 7, 2, 10
    chances = [odds.move_chance(number) for number in numbers]
    return Amount(
        prompt=_(
            "A board has three single fields in a line: **7**, **2** and **10**. "
            "You stop after every step. How many turns does it take on average?"
        ),
        right=sum((1 / chance for chance in chances), Fraction(0)),
        hints={
            1 / (chances[0] * chances[1] * chances[2]): _(
                "You never fall, so you need not hit three in a row."
            ),
            1 / sum(chances, Fraction(0)): _("The fields come one after another. Find the wait for each."),
        },
        nudge=_("The fields come one after another. Find the wait for each."),
        why=" + ".join(fraction(1 / chance) for chance in chances),
    )


def one_game() -> Question:
    return Written(
        prompt=_(
            "The computer says that Ben's board takes 8 turns. His first game takes 15, so he says: “The "
            "computer is wrong.” What is his mistake?"
        ),
        why=_(
            "The 8 is an average over many games with best play. Single games spread widely around it. "
            "Only the average of many well played games could show an error."
        ),
    )


def first_player() -> Question:
    return Chance(
        prompt=_(
            "Two players take turns to roll for a single **7**. What is the chance that the **first** wins?"
        ),
        right=FIRST_WINS,
        of=None,
        hints={
            Fraction(1, 2): _("The second player gets a try only if the first has missed."),
            SEVEN: _("That is the very first roll. If both miss, the first player is up again."),
        },
        nudge=_(
            "Take 36 rounds. How many does the first player win, and how many the second? The rest repeat."
        ),
        why=_(
            "Of 36 rounds, expect the first player to win {first} and the second {second}. The others "
            "only begin the same game again, so the chance is {first}/({first} + {second}).",
            first=36 * SEVEN,
            second=36 * (1 - SEVEN) * SEVEN,
        ),
    )


def brief() -> str:
    return paragraphs(
        _("Design a board that does all three:"),
        _(
            "- **Short:** alone, best play takes at most {turns} turns.\n"
            "- **Fair:** of two players with one piece each, the first wins at most {first} of the "
            "games.\n"
            "- **Tricky:** stopping is right in {low} to {high} of the positions with a choice.",
            turns=MOST_TURNS,
            first=percent(0.5 + MOST_EDGE),
            low=percent(STOP_SHARES[0]),
            high=percent(STOP_SHARES[1]),
        ),
    )


def why() -> str:
    boards = *map(Board.from_text, ("1 2 / 1 2 / 1 2", "7", "7 / 7")), EXAMPLE
    rows = [
        (_one_line(board), decimal(found.expected_turns, 1), percent(0.5 + found.first_player_edge, 1))
        for board, found in zip(boards, map(measured, boards), strict=True)
    ]
    return paragraphs(
        _(
            "The first player is half a round ahead. The more a game's length varies, the less that "
            "half round decides. So the easiest boards are the least fair, and a hard field or two "
            "evens things out."
        ),
        table((_("Board"), _("Turns alone"), _("First player wins")), *rows),
        _("The last of these meets the brief. Yours may look quite different."),
    )


@lru_cache(maxsize=PAGES)
def _best_lengths(board: Board) -> dict[int, float]:
    best = huckepack.evaluate(board, huckepack.solve(board).strategy)
    return dict(plain(best, "distribution").pick("turns", "chance"))


def _lengths(lesson: Lesson, match: Match) -> Picture:
    board = match.game.board
    own = [played.turn for played in match.games if played.winner and played.board == board]
    # The length of a board that was never measured is a prediction still to be made.
    known = board in dict(lesson.designs("editor"))
    return pictures.turns_needed(own, _best_lengths(board) if known else {}, empty=_("Finish a game."))


def _notes() -> printing.Question:
    figure = printing.Tally(
        [_("Board"), _("You predicted"), _("Turns alone"), _("First player wins"), _("Stopping is right")],
        [""] * 4,
    )
    task = paragraphs(brief().replace("**", ""), _("Note each of your designs."))
    return printing.Question(task, lines=0, figure=figure)


def write(lesson: Lesson) -> None:
    lesson.predict("predict", predict)
    lesson.ask("waiting", waiting)
    lesson.ask("ladder", ladder)
    lesson.compare("back", after="waiting")
    lesson.explain("brief", brief, title=N_("Your brief"))
    lesson.editor("editor", partial(_report, lesson), after=("waiting", "ladder"), paper=_notes)
    tabs: dict[str, Callable[[Match], object]] = {
        N_("Turns"): partial(_lengths, lesson),
        N_("Race"): charts.race,
    }
    lesson.play("play", FIRST_DRAFT, charts=tabs, odds_after="predict", paper=[])
    lesson.ask("one_game", one_game)
    lesson.exit_ticket(
        "exit", ["frequency", "expected_value", "expected_value"], level=(1, 1, 3), kind=(2, None, 2)
    )
    lesson.ask("first_player", first_player)
    lesson.explain("why", why, title=N_("Short and fair pull apart"), after=("first_player", "editor"))
    lesson.second_part("first_player")
