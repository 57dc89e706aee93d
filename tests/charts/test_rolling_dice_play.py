import json

import pytest

from rolling_huckepack import charts
from rolling_huckepack.rolling_dice import Floe, Game, Landing, Match, Zone
from rolling_huckepack.ui.chart.widget import _split
from tests.rolling_dice.paper import WET, new_game, play, second_round

CHARTS = [charts.landings, charts.distance, charts.faces, charts.scores]


def rows(chart, column):
    """Of the chart's largest table that has this column."""
    return max(
        (table for table in chart.to_dict()["datasets"].values() if table and column in table[0]), key=len
    )


def test_the_map_shows_the_dice_in_the_box_on_the_floe_with_its_zones():
    chart = charts.landings(play(new_game(zones=[Zone(99, 300, 20, -2)]), (3, 200), (4, 50)))
    assert [tuple(row.values()) for row in rows(chart, "place")] == [
        (50, 200, "on the floe"),
        (90, 50, "in the water"),
    ]
    assert rows(chart, "label") == [{"label": "−2", "x": 99, "y": 300}]
    assert chart.description == "1 of 8 dice came to rest on the floe."


def test_the_map_of_a_match_leaves_out_games_on_other_floes():
    match = Match()
    play(match.game, WET)
    play(match.new_game(floe=Floe.generate(1)), WET)
    play(match.new_game(), WET)
    assert "of 8 dice" in charts.landings(match).description


def test_distance_is_averaged_by_strength():
    table = play(new_game(), (1, 200), (1, 300), (1, 150)).landings.drop_nulls("y")
    table = table.with_columns(
        strength=table["turn"].replace_strict({1: 0.48, 2: 0.52, 3: 0.2}, return_dtype=float)
    )
    assert [(row["strength"], row["y"]) for row in rows(charts.distance(table), "tenth")[3:]] == [
        (0.2, 150),
        (0.5, 250),
    ]


def test_faces_count_every_die_against_a_sixth():
    game = new_game()
    game.record_throw([Landing(6), Landing(6), Landing(2, at=(99, 200)), Landing(1)])
    chart = charts.faces(game)
    assert [row["share"] for row in rows(chart, "face")] == [0.25, 0.25, 0, 0, 0, 0.5]
    assert rows(chart, "high")[0]["high"] == pytest.approx(1 / 6 + 1.96 * 0.18634, abs=1e-4)


def test_scores_begin_at_zero():
    assert [row["score"] for row in rows(charts.scores(second_round()), "colour")] == [0, 0, 0, 3, 7, 9]


@pytest.mark.parametrize("draw", CHARTS)
def test_only_the_data_changes_during_play(draw):
    match = Match(seed=1)
    empty = _split(draw(match).to_dict())
    for _action in range(10):
        match.game.apply(match.game.legal_actions()[0])
    later = _split(draw(match).to_dict())
    assert json.loads(later["spec"]) == json.loads(empty["spec"])
    assert later["datasets"] != empty["datasets"]


@pytest.mark.parametrize("draw", CHARTS)
def test_a_large_table_is_drawn_and_another_thing_is_refused(draw):
    game = Game(seed=1)
    while game.rounds.is_empty():
        game.apply(game.legal_actions()[0])
    table = (
        game.rounds if draw is charts.scores else game.landings.sample(20_000, with_replacement=True, seed=1)
    )
    assert 0 < max(map(len, draw(table).to_dict()["datasets"].values())) <= 1500
    with pytest.raises(ValueError, match="needs a table"):
        draw("landings")
