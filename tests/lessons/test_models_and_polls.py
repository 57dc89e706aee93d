"""Lessons 12 and 13: their figures by enumeration and by SciPy, and what a class pools."""

import json
import random
import re
from collections import Counter
from fractions import Fraction
from itertools import permutations, product

import pytest
from scipy import stats

from rolling_huckepack import classroom, lessons
from rolling_huckepack.classroom import learner
from rolling_huckepack.core import seeds
from rolling_huckepack.lessons.course import how_sure
from tests.lessons.student import asked, parts, send
from tests.lessons.test_later_lessons import opened, right, share, tree_of


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    monkeypatch.setattr(seeds.secrets, "randbits", random.Random(1).getrandbits)
    with learner.working(learner.Learner()):
        yield


def test_the_stories_by_listing_their_cases():
    def matches(each):
        return share(permutations(["red", "blue"] * each, 2), lambda pair: pair[0] == pair[1])

    name = "own_question"
    assert right(name, "predict") == right(name, "match") == matches(3)
    assert right(name, "tree") == tree_of(list(permutations(["red", "blue"] * 3, 2)))
    assert right(name, "big_drawer") == matches(30)
    assert right(name, "months") == share(product(range(12), repeat=4), lambda months: len(set(months)) < 4)
    assert stats.binom.sf(5, 10, 0.4) == pytest.approx(1 / 6, abs=0.001)  # as a hint says
    assert right(name, "raffle") == Fraction(2 + 2 + 11, 10)


def test_the_polls_figures_agree_with_scipy():
    name, poll, larger = "how_sure", stats.binom(100, 0.4), stats.binom(600, 0.4)
    assert right(name, "predict") == round(100 * (poll.cdf(34) + poll.sf(45)))
    assert right(name, "two_sigma") == pytest.approx(larger.mean() + 2 * larger.std())
    assert right(name, "interval") == pytest.approx(stats.norm(0.2, 0.02).ppf(0.975))
    assert right(name, "sample_size") == 9_000
    text = lessons.start(name)._steps["normal"].text()
    exact = [stats.norm(40, poll.std()).cdf(45.5), poll.cdf(45)]
    assert re.findall(r"([\d.]+)\s%", text) == [f"{100 * each:.1f}" for each in exact]


@pytest.mark.parametrize(
    ("name", "chosen"),
    [
        (
            "own_question",
            ["larger", "3 red and 3 blue balls: draw two, without", "He must put", "Run it many more"],
        ),
        (
            "how_sure",
            ["400", "About 95", "The share could", "They get narrower, and miss as", "about the"],
        ),
    ],
)
def test_the_right_options(name, chosen):
    lesson = lessons.start(name)
    found = [
        q.solution for step in lesson.steps for q in asked(lesson, step) if isinstance(q, lessons.Choice)
    ]
    assert [solution[: len(start)] for solution, start in zip(found, chosen, strict=True)] == chosen


def test_every_school_books_interval_is_right():
    (question,) = asked(lessons.start("how_sure"), "interval")
    solved_for_p = stats.binomtest(80, 400).proportion_ci(method="wilson").high
    typed = ["0.2 + 1.96 √(0.2·0.8/400)", "23.92 %", "0.24", f"{solved_for_p:.4f}", "22 %", "25 %"]
    assert [question.check(text).right for text in typed] == [True] * 4 + [False] * 2


@pytest.mark.parametrize("level", how_sure.LEVELS)
@pytest.mark.parametrize("size", how_sure.SIZES)
def test_intervals_hold_the_truth_about_as_often_as_they_promise(size, level):
    found = how_sure.ranges(list(range(size + 1)), size, level)
    holding = [count for count, (low, high) in enumerate(found) if low <= 0.4 <= high]
    assert stats.binom(size, 0.4).pmf(holding).sum() == pytest.approx(level, abs=0.016)


def test_the_intervals_begin_with_ones_own_and_about_one_in_twenty_misses():
    _lesson, own, coverage = opened("how_sure", "own", "coverage")
    for _poll in range(5):
        send(parts(own)[0], "press", amount=100)
    panel, chart = parts(coverage)[0], parts(coverage)[-1]
    counts = re.findall(r"<strong>(\d+)", parts(own)[0].view["report"])
    assert [round(100 * row["share"]) for row in json.loads(chart.view["datasets"])["polls"]] == [
        *map(int, counts)
    ]
    for _press in range(10):
        send(panel, "press", amount=100)
    misses = int(re.search(r"(\d+) of 1,005", panel.view["report"])[1])
    assert stats.binomtest(misses, 1005, 0.052).pvalue > 0.001


def test_the_class_pile_holds_each_poll_once():
    lesson, own, pooled = opened("how_sure", "own", "whole_class")
    code, card, piles = parts(pooled)
    assert sum(piles.view["piles"][0]["heights"]) == 150
    told = {"13a": 26, "yes 1": 38, "yes 2": 38, "yes 3": 101, "yes 4": 40.5}
    lesson.pool.add(classroom.prediction_code(told, student="a classmate"))
    lesson.pool.add(classroom.prediction_code({"13a": 1}, student="another"))
    assert card.view["codes"] == {"results": 1, "predictions": 2}
    send(parts(own)[0], "press", amount=100)
    mine = sum(row["yes"] for row in json.loads(parts(own)[-1].view["datasets"])["people"])
    for _with_and_without_the_own_code in range(2):
        (pile,) = piles.view["piles"]
        assert +Counter(dict(enumerate(pile["heights"]))) == Counter([38, 38, mine])
        assert pile["marked"].index(1) == mine
        lesson.pool.add(" ".join(code.view["codes"]))
    assert Counter(how_sure.class_pile(lesson.pool).counts) == Counter([38, 38, mine])
