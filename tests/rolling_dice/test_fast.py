"""Practice throws, the map of aim and strength, and the fast mode against the physics."""

import random
from concurrent.futures import ThreadPoolExecutor

import polars as pl
import pytest
import shapely
from scipy.stats import chisquare

from rolling_huckepack import charts
from rolling_huckepack.rolling_dice import Floe, Landing, Rules, Zone, aim_map, simulate, throws
from rolling_huckepack.rolling_dice.floe import footprint

FLOE = Floe.standard()
FAR_RIGHT = Floe([(170, 280), (307, 280), (307, 432), (170, 432)], [Zone(240, 350, 200, 10)])


@pytest.mark.parametrize("fast", [False, True])
def test_throws_repeat_from_their_seed_and_say_how_they_were_made(fast):
    table = throws(FLOE, aim=5, strength=0.5, count=5, seed=1, fast=fast)
    assert table.equals(throws(FLOE, aim=5, strength=0.5, count=5, seed=1, fast=fast))
    assert not table.equals(throws(FLOE, aim=5, strength=0.5, count=5, seed=2, fast=fast))
    assert table.select("aim", "strength", "approximate").unique().rows() == [(5, 0.5, fast)]
    assert len(table) == 20
    for chart in charts.landings(table, FLOE), charts.distance(table):
        assert ("approximation" in str(chart.title.subtitle)) == fast
    assert '"label": "+4"' in charts.landings(table, FLOE).to_json()


@pytest.mark.parametrize("hand", [{"aim": -10, "strength": 0.37}, {"aim": -14, "strength": 0.8, "x": 240}])
def test_the_fast_mode_lands_where_the_physics_does(hand):
    real, fast = throws(FLOE, **hand, count=100, seed=1), throws(FLOE, **hand, count=2000, seed=1, fast=True)
    for axis in "xy":  # the standard error of a mean is about 4 mm
        assert fast[axis].mean() == pytest.approx(real[axis].mean(), abs=15)
        assert fast[axis].std() == pytest.approx(real[axis].std(), rel=0.2)
    assert fast["on_floe"].mean() == pytest.approx(real["on_floe"].mean(), abs=0.09)
    assert chisquare(fast["pips"].value_counts()["count"]).pvalue > 0.001


def test_every_corner_of_the_hand_is_recorded():
    for aim, strength, x, spin in (-90, 0, 0, -1), (90, 1, 307, 1), (90, 0, 153.5, 0), (0, 1, 307, 0.2):
        table = throws(FLOE, aim=aim, strength=strength, x=x, spin=spin, count=30, seed=1, fast=True)
        assert table.filter(~pl.col("x").is_between(0, 307) | ~pl.col("y").is_between(0, 432)).is_empty()


def test_the_map_finds_a_floe_in_the_far_right_corner_and_sums_up_the_throws():
    table = aim_map(FAR_RIGHT, aims=[-15, 0, 15], strengths=[0.1, 0.8], count=100, seed=1)
    best = table.sort("points").row(-1, named=True)
    assert (best["aim"], best["strength"]) == (15, 0.8)
    assert "aim 15°, strength 80" in charts.aim_map(table).description
    dice = throws(FAR_RIGHT, aim=15, strength=0.8, count=100, seed=1, fast=True).to_dicts()
    points = [max((die["pips"] + 10) * die["on_floe"] for die in dice[n : n + 4]) for n in range(0, 400, 4)]
    assert best["points"] == pytest.approx(sum(points) / 100)
    assert best["error"] == pytest.approx(pl.Series(points).std() / 10)
    assert best["hit"] == pytest.approx(sum(map(bool, points)) / 100)


def test_fast_games_are_labelled_repeat_anywhere_and_replay():
    def run(**options):
        seats = {"a": "hard", "b": "easy"}
        return simulate(FLOE, seats, games=40, seed=1, rules=Rules(target=30), fast=True, **options)

    results = run()
    with ThreadPoolExecutor(2) as pool:
        assert results.games.equals(run(executor=pool).games)
    assert results.summary["share"][0] > 0.6
    assert "approximation" in repr(results)
    assert "approximation" in str(charts.shares(results).title.subtitle)
    assert "approximation" in str(charts.landings(run(keep="landings").landings, FLOE).title.subtitle)
    assert results.replay(3).winner == results.games["winner"][3]


def test_the_short_cuts_of_a_floe_agree_with_plain_geometry():
    luck = random.Random(1)
    for floe in FLOE, Floe.generate(2), FAR_RIGHT:
        for _die in range(2000):
            die = Landing(1, (luck.uniform(0, 307), luck.uniform(0, 432)), angle=luck.uniform(-400, 400))
            square = footprint(die)
            assert floe.holds(die) == shapely.Polygon(floe.outline).covers(square)
            touched = [z for z in floe.zones if square.distance(shapely.Point(z.x, z.y)) <= z.radius]
            assert list(floe.zones_under(die)) == touched


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: throws("floe"), "floe must be"),
        (lambda: throws(FLOE, strength=2), "strength must be"),
        (lambda: throws(FLOE, count=0), "count must be"),
        (lambda: throws(FLOE, dice=5), "dice must be"),
        (lambda: throws(FLOE, fast="yes"), "fast must be"),
        (lambda: aim_map(FLOE, aims=[]), "not 0"),
        (lambda: aim_map(FLOE, count=10_000), "1,000,000 throws, not 1,430,000"),
        (lambda: charts.aim_map(aim_map(FLOE, count=1), value="luck"), "value must be"),
    ],
)
def test_bad_input_is_refused(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()
