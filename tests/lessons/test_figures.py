"""The lessons' answers, from paper, and the claims that their prose and the guide make."""

import random
from collections import defaultdict
from fractions import Fraction
from itertools import product
from pathlib import Path
from statistics import mean

import numpy as np
import polars as pl
import pytest

from rolling_huckepack import huckepack, odds
from rolling_huckepack.charts.lessons import pictures
from rolling_huckepack.huckepack import Game, strategies
from rolling_huckepack.lessons.course import (
    design,
    figures,
    on_the_ice,
    push_your_luck,
    theory_meets_data as theory,
    tournament,
)
from rolling_huckepack.lessons.course.play import BOARD, ONE_PIECE
from rolling_huckepack.ui.lesson.panel import Run
from tests.lessons.student import fresh, questions

# How each solution begins, in the order of the lesson.
ANSWERS = {
    "play": "2, 3, 5, 7 | 0 | Robo does | (2, 4) | 1",
    "two_dice": "2, 4, 6, 8 | 6 is easier | 16 | 6 | 36 | 6 of 36 | 16 of 36 | 16/36 | 18 of 36 | 18/36 | 20",
    "several_fields": "30 | 1 or 2 | 2, 4 or 6 | 7 of 36 | 30/36 | 1 of 36: (5, 5) | 35/36 | 11/36 | 3",
    "theory_meets_data": "the same as ever | 8 | The share of hits | 16/36 | Die B | ≈ 599",
    "push_your_luck": "Roll again | Stop | −14/36 | 8/36 | 2/9 | 27 | Ada | Roll again",
    "abilities": "Plus one | No, | 6 of 36 | 6/30 | 1/6 | 11/16 | 11/36 | −14/6",
    "tournament": "Always stop | 37 | We need more games | 10,000 | Ride on Robo | Take the free lane",
    "on_the_ice": "52 | The distance | Some way before | 671/1296 | 20 of 36 | 2/3 | 1/27",
    "design": "6 | The first | 9 | 20 | 6/11",
}


@pytest.mark.parametrize("name", ANSWERS)
def test_the_right_answers(name):
    lesson = fresh(name)
    found = [question.solution for question in questions(lesson) if question.solution]
    for solution, expected in zip(found, ANSWERS[name].split(" | "), strict=True):
        words = expected.split()
        assert solution.replace(":", "").split()[: len(words)] == [word.strip(":") for word in words]


def test_chances_that_the_prose_quotes():
    assert odds.move_chance(4) == odds.move_chance(2) == Fraction(1, 2)
    assert round(100 * odds.move_chance(6)) == 44
    assert all({1, 5} <= odds.reachable(*roll) for roll in [(2, 3), (4, 5), (1, 6)])
    assert odds.move_chance(7, ways=["sum", "difference"]) > odds.move_chance(6, ways=["sum", "difference"])


def test_about_a_third_of_the_waits_for_a_7_are_longer_than_their_mean():
    waits = huckepack.evaluate(huckepack.Board.from_text("7"), "easy").distribution
    assert 1 - waits.filter(turns=6)["cumulative"].item() == pytest.approx(1 / 3, abs=0.01)


def test_one_of_twelve_fair_bars_often_misses_its_box():
    luck, outside = np.random.default_rng(1), []
    for _class in range(500):
        dice = {name: luck.multinomial(300, [1 / 6] * 6).tolist() for name in "AB"}
        bars = pictures.two_dice_faces(dice, title="", empty="").tables["faces"]
        outside.append([not bar["low"] <= bar["count"] <= bar["high"] for bar in bars])
    assert np.mean(outside) == pytest.approx(1 / 20, abs=0.015)
    assert 0.35 < np.any(outside, axis=1).mean() < 0.55


def mean_share_after_misses(rolls, misses, chance):
    """The mean of students' own shares of hits after so many misses in a row, among those who have one."""
    states = {(0, 0, 0): 1.0}  # the streak, and the tries and hits that came after a full one
    for _roll in range(rolls):
        following = defaultdict(float)
        for (streak, tries, hits), weight in states.items():
            counts = streak == misses
            following[0, tries + counts, hits + counts] += weight * chance
            following[min(streak + 1, misses), tries + counts, hits] += weight * (1 - chance)
        states = following
    shares = [(weight, hits / tries) for (_streak, tries, hits), weight in states.items() if tries]
    return sum(weight * share for weight, share in shares) / sum(weight for weight, _share in shares)


def test_the_sampling_traps_agree_with_counting_and_with_a_simulation():
    paths = [
        (np.array(hits), np.prod([4 / 9 if hit else 5 / 9 for hit in hits]))
        for hits in product([0, 1], repeat=10)
    ]
    rolls = np.arange(1, 11)
    outside = [
        p for hits, p in paths if (abs(hits.cumsum() - rolls * 4 / 9) > 1.96 * np.sqrt(rolls * 20 / 81)).any()
    ]
    assert figures.leaves_band(10, 4 / 9) == pytest.approx(sum(outside))
    assert figures.leaves_band(40, 4 / 9) == pytest.approx(0.3, abs=0.04)

    luck, shares = random.Random(1), []
    for _student in range(20_000):
        hits = [luck.random() < 4 / 9 for _roll in range(40)]
        if following := [hits[roll] for roll in range(3, 40) if not any(hits[roll - 3 : roll])]:
            shares.append(sum(following) / len(following))
    assert (averaged := mean_share_after_misses(40, 3, 4 / 9)) == pytest.approx(mean(shares), abs=0.007)
    for page in (Path(__file__).parents[2] / "docs" / "guide").rglob("03_*.md"):
        assert f"{100 * averaged:.0f}\u00a0%" in page.read_text(encoding="utf-8").partition("<!--")[0]


def test_streaks_are_counted_as_on_paper():
    hits = np.array([0, 0, 0, 0, 1, 0, 1], bool)
    assert [theory.after_misses(hits, misses) for misses in range(4)] == [(2, 7), (2, 5), (1, 3), (1, 2)]
    assert theory.after_misses(hits[:2], 3) == (0, 0)


def test_the_crooked_die_follows_wolfs_counts_and_the_other_is_fair():
    assert sum(theory.WOLF_WHITE) == sum(theory.WOLF_RED) == 20_000
    assert all(set(np.argsort(die)[:2] + 1) == {3, 4} for die in (theory.WOLF_WHITE, theory.WOLF_RED))
    dice = theory.thrown((Run(400_000, 1, ()),), theory.SUSPECTS)
    fair, crooked = (np.bincount(dice[:, die])[1:] / 20 for die in (0, 1))
    assert fair == pytest.approx([20_000 / 6] * 6, rel=0.015)
    assert crooked == pytest.approx(theory.WOLF_WHITE, rel=0.015)


def test_the_one_roll_rule_is_best_play_on_the_first_board_and_not_on_the_second():
    def disagreements(board):
        table = huckepack.solve(board).table
        return table.filter((pl.col("expected_gain") > 0) != (pl.col("best") == "roll"))["field"].to_list()

    assert disagreements(push_your_luck.BOARD_A) == []
    assert huckepack.evaluate(push_your_luck.BOARD_A, strategies.break_even()).cost == 0
    assert "a3" in disagreements(push_your_luck.BOARD_B)
    lesson = fresh("push_your_luck")
    second = lesson._steps["why_second"].text()
    assert all(figure in second for figure in ("5.38", "4.94", "8.58", "7.60", "2.2 turns", "1.8 turns"))
    assert "38\u00a0%" in lesson._steps["hindsight"].asks()[0].why


def test_each_field_of_the_first_board_has_a_switch_of_its_own():
    board, fields = push_your_luck.BOARD_A, push_your_luck.FIELDS
    for field in fields:
        rule = push_your_luck._own_rule([other == field for other in fields])
        chosen = [rule(Game.from_position(board, players=1, towers={at: [1]}, steps=1)).kind for at in fields]
        assert chosen == ["roll" if at == field else "stop" for at in fields]


def test_the_solver_too_accepts_a_safe_miss_and_rerolls_a_risky_one():
    def best(safe, field="a3"):
        held = {"towers": {field: [1]}, "dice": (2, 3), "abilities": ["reroll"], "safe": safe}
        return huckepack.advise(Game.from_position(fresh("abilities").match.game.board, players=1, **held))[
            "action"
        ][0]

    assert (best(safe=True), best(safe=False)[:6]) == ("give_up", "reroll")
    assert [best(safe=True, field=low)[:6] for low in ("a1", "a2")] == ["reroll"] * 2  # as the lesson warns


def test_the_games_for_a_narrow_interval_may_come_from_the_formula():
    lesson = fresh("tournament")
    asked = lesson._steps["more_games"].asks()[0]
    assert [asked.check(text).right for text in ("9604", "10 000", "5000")] == [True, True, False]


def test_two_sliders_beat_both_extremes_but_not_best_play():
    tuned = tournament.slider_rule(40, 2)
    extremes = [strategies.threshold(0), strategies.threshold(1)]
    costs = [huckepack.evaluate(tournament.BOARD, rule).cost for rule in (tuned, *extremes)]
    assert 0 < costs[0] < 1 < min(costs[1:])
    for rival in (0, 1):
        summary, _lead = tournament._results(Run(20_000, 1, (40, 2, rival)))
        assert summary.column("low")[0] > 0.5


def test_best_play_dares_more_when_it_is_behind():
    table = huckepack.solve(tournament.BOARD, 2, rules=ONE_PIECE).table.filter(row=3)
    behind = pl.col("other").str.contains("[45]")
    rolling = dict(table.group_by(behind).agg((pl.col("best") == "roll").mean()).rows())
    assert rolling[True] > rolling[False] + 0.2


def test_the_best_strength_on_the_ice_aims_short_of_the_far_edge():
    dice = pl.DataFrame(on_the_ice._practised(tuple(Run(50, tenths, (tenths,)) for tenths in (2, 8, 10))))
    throws = dice.group_by("strength", "throw").agg(pl.col("y").filter("on_floe").max().fill_null(0))
    furthest = dict(throws.group_by("strength").agg(pl.mean("y")).rows())
    assert furthest[80] > max(furthest[20], furthest[100])
    assert dice.filter(strength=80)["y"].mean() < 380  # the far edge lies at about 400


def test_the_brief_can_be_met_but_not_by_the_first_draft():
    assert all(design.meets_brief(design.EXAMPLE))
    assert not all(design.meets_brief(fresh("design").match.game.board))
    seven = design.measured(huckepack.Board.from_text("7"))
    assert 0.5 + seven.first_player_edge == pytest.approx(design.FIRST_WINS)


def test_the_first_board_has_real_decisions():
    assert 0.15 < (huckepack.solve(BOARD).table["best"] == "stop").mean() < 0.85


@pytest.mark.parametrize("name", ["play", "push_your_luck", "abilities", "tournament"])
def test_a_game_takes_fewer_rolls_than_fit_into_eight_minutes(name):
    game = fresh(name).match.game
    seats = dict.fromkeys(game.players, "medium")
    results = huckepack.simulate(game.board, seats, games=2000, seed=1, rules=game.rules)
    assert results.games["rolls"].mean() < 60
