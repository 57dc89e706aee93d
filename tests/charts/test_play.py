import math

import polars as pl
import pytest

from rolling_huckepack import charts, set_language
from rolling_huckepack.huckepack import Board, Match, Rules
from tests.huckepack.paper import game_on, play

CHARTS = [charts.reach, charts.outcomes, charts.hit_rate, charts.race]


def rows(chart, column):
    """The longest of the chart's tables that has this column."""
    return max(
        (table for table in chart.to_dict()["datasets"].values() if table and column in table[0]), key=len
    )


@pytest.mark.parametrize("chart", CHARTS)
@pytest.mark.parametrize("language", ["en", "de"])
def test_a_chart_is_valid_and_described_before_the_first_roll(chart, language):
    set_language(language)
    assert len(chart(Match()).to_dict()["description"]) > 30


def test_reach_counts_each_number_once_per_roll():
    game = play(game_on("12"), "2 3, 3 3, 1 2, 5 6")
    found = {row["number"]: row for row in rows(charts.reach(game), "share")}
    assert [found[number]["share"] for number in (1, 3, 6, 12)] == [3 / 4, 3 / 4, 2 / 4, 0]
    assert [found[number]["exact"] for number in (6, 7)] == [16 / 36, 6 / 36]


def test_reach_follows_the_games_ways():
    match = Match(Board.from_text("12"), rules=Rules(ways="sum"))
    assert rows(charts.reach(match), "share")[5]["exact"] == 5 / 36


def test_outcomes_keep_the_dice_apart_and_take_counts():
    counts = pl.DataFrame({"a": [2, 3, 2], "b": [3, 2, 3], "count": [5, 1, 2]})
    found = {(row["a"], row["b"]): row["count"] for row in rows(charts.outcomes(counts), "count")}
    assert (len(found), found[2, 3], found[3, 2], found[1, 1]) == (36, 7, 1, 0)


def test_the_band_adds_up_the_variances_of_the_single_rolls():
    rolls = pl.DataFrame({"chance": [0.1, 0.9] * 50, "hit": [True, False, True, True] * 25})
    last = rows(charts.hit_rate(rolls), "high")[-1]
    assert (last["rate"], last["expected"]) == (0.75, pytest.approx(0.5))
    assert last["high"] == pytest.approx(0.5 + 1.96 * math.sqrt(100 * 0.09) / 100, abs=1e-4)


def test_the_race_of_a_match_is_that_of_its_running_game():
    match = Match(Board.from_text("8 / 7"), players=1)
    play(match.game, "1 2, 1 2, 1 2"), play(match.new_game(), "3 4, a1, stop")
    for source in (match, match.race):
        assert [(row["turn"], row["row"]) for row in rows(charts.race(source), "row")] == [(0, 0), (1, 1)]


@pytest.mark.parametrize("chart", CHARTS)
def test_a_hundred_thousand_rows_are_boiled_down_before_altair_sees_them(chart):
    columns = {"a": 1, "b": 2, "chance": 0.5, "hit": True, "player": pl.lit("Ada"), "piece": 1, "row": 0}
    table = pl.select(turn=pl.int_range(100_000)).with_columns(**columns)
    assert max(map(len, chart(table).to_dict()["datasets"].values())) <= 400


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (7, "needs a table"),
        (pl.DataFrame({"a": [1]}), "columns b"),
        (pl.DataFrame({"a": [7], "b": [1]}), "no roll"),
    ],
)
def test_a_wrong_table_is_named(source, cause):
    with pytest.raises(ValueError, match=cause):
        charts.reach(source)
