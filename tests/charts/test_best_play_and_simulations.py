import polars as pl
import pytest

from rolling_huckepack import charts, huckepack
from rolling_huckepack.huckepack import Board, Rules, strategies
from tests.huckepack.paper import game_on, play

B = Board.from_text("3 / 2 3 / 6 / 3 5 / 3 / 2 5")


def drawn(chart, *columns):
    """These columns of the chart's tables that have them. Building the spec checks it against the schema."""
    tables = [
        rows for rows in chart.to_dict()["datasets"].values() if rows and set(columns) <= rows[0].keys()
    ]
    return [tuple(row[name] for name in columns) for row in max(tables, key=len)]


def test_best_play_is_painted_on_the_board():
    words = dict(drawn(charts.best_play(B), "field", "word"))
    assert (words["a3"], words["a4"], words["a6"], len(words)) == ("roll", "stop", "goal", 9)
    assert "a4, a5, b5" in charts.best_play(huckepack.solve(B)).description


def test_the_painting_follows_the_abilities_held():
    board = Board.from_text("6 / 3 / 8 / 3 9p")
    assert dict(drawn(charts.best_play(board), "field", "word"))["a2"] == "stop"
    assert dict(drawn(charts.best_play(board, abilities="plus_one"), "field", "word"))["a2"] == "roll"


def test_the_painting_follows_the_other_player():
    duel = huckepack.solve(Board.from_text("1 1 / 9 9 / 9 9"), 2, rules=Rules(two_pieces=False))
    assert dict(drawn(charts.best_play(duel), "field", "word"))["a2"] == "stop"
    assert dict(drawn(charts.best_play(duel, other="b2"), "field", "word"))["a2"] == "roll"


def test_a_review_shows_luck_and_skill():
    game = play(game_on("7 / 12", players=1), "6 6, a1, 3 4, a2")  # worked out in test_coach.py
    assert drawn(charts.review(game), "label") == [("Luck of the dice\n+70.0",), ("Own decisions\n−29.0",)]
    assert drawn(charts.prospects(huckepack.review(game)), "action", "best") == [("roll", "stop")]


@pytest.mark.parametrize("chart", [charts.review, charts.prospects])
def test_a_game_that_has_not_begun_can_be_drawn(chart):
    assert {name for (name,) in drawn(chart(game_on("7")), "player")} == {"Ada", "Ben", "Cem"}


def test_shares_come_with_their_intervals():
    results = huckepack.simulate(B, {"a": "easy", "b": "hard"}, games=500, seed=1, max_turns=20)
    columns = "strategy", "share", "low", "high"
    assert drawn(charts.shares(results), *columns) == results.summary.select(columns).rows()
    assert f"{results.unfinished} games were stopped" in charts.shares(results).title.subtitle[-1]


def test_lengths_are_shares_of_all_games():
    games = pl.DataFrame({"turns": [2, 2, 3, 9], "winner": ["a", "b", "a", None]})
    assert drawn(charts.lengths(games), "middle", "share") == [(2, 0.5), (3, 0.25)]
    exact = drawn(charts.lengths(huckepack.evaluate(Board.from_text("7"), "easy")), "middle", "share")
    assert exact[:2] == [(1, pytest.approx(1 / 6)), (2, pytest.approx(5 / 36))]


def test_many_long_games_make_few_bars():
    bars = drawn(charts.lengths(pl.DataFrame({"turns": range(1, 100_001)})), "share")
    assert len(bars) <= 60
    assert sum(share for (share,) in bars) == pytest.approx(1, abs=0.006)


def test_a_sweep_marks_its_best_threshold():
    alone = charts.sweep(huckepack.sweep(Board.from_text("7 / 7"), thresholds=[0, 1]))
    assert "100\u00a0%, with 12.00 turns" in alone.description
    table = huckepack.sweep(B, [strategies.threshold(0.5)], thresholds=[0, 0.6, 1], games=500, seed=1)
    assert drawn(charts.sweep(table), *table.columns) == table.rows()


@pytest.mark.parametrize("name", ["best_play", "review", "prospects", "shares", "lengths", "sweep"])
def test_a_wrong_source_is_refused(name):
    with pytest.raises(ValueError, match=r"must be|needs"):
        getattr(charts, name)("results")
