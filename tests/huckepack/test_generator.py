import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rolling_huckepack.huckepack import Board, Rules, solve
from rolling_huckepack.huckepack.solver import solution


@pytest.fixture(scope="module")
def boards():
    return [Board.generate(seed=seed) for seed in range(100)]


def test_nearly_every_default_board_has_real_decisions(boards):
    shares = [(solve(board).table["best"] == "stop").mean() for board in boards]
    assert sum(0.15 <= share <= 0.85 for share in shares) >= 95


def test_default_boards_are_varied(boards):
    outlines = [tuple(len(line.split()) for line in board.to_text().splitlines()) for board in boards]
    assert len(set(boards)) == 100
    assert len(set(outlines)) > 30
    assert 10 < sum(1 in outline for outline in outlines) < 60  # bottlenecks
    assert 20 < sum("." in board.to_text() for board in boards) < 90
    for board in boards:
        assert sorted(board.fields["mark"].drop_nulls()) == ["checkpoint", "plus_one", "reroll"]


def test_a_seed_gives_the_same_board_again(boards):
    assert Board.generate(seed=7) == boards[7]
    assert Board.generate(seed=7, difficulty="hard") == Board.generate(seed=7, difficulty="hard")


@settings(max_examples=40)
@given(rows=st.integers(1, 14), lanes=st.integers(1, 8), seed=st.integers(0, 2**64 - 1), data=st.data())
def test_a_board_has_the_shape_that_was_asked_for(rows, lanes, seed, data):
    checkpoints = data.draw(st.integers(0, min(4, (rows - 1) * lanes)))
    abilities = data.draw(st.integers(0, min(4, (rows - 1) * lanes - checkpoints)))
    board = Board.generate(rows=rows, lanes=lanes, checkpoints=checkpoints, abilities=abilities, seed=seed)
    marks = board.fields["mark"].drop_nulls().to_list()
    assert (board.rows, marks.count("checkpoint"), len(marks)) == (rows, checkpoints, checkpoints + abilities)
    assert max(len(line.split()) for line in board.to_text().splitlines()) <= lanes
    entered = {field for name in ["start", *board.fields["field"]] for field in board.neighbours(name)}
    assert entered == set(board.fields["field"])


@pytest.mark.parametrize(
    ("difficulty", "low", "high"), [("easy", 0.5, 0.9), ("medium", 1.15, 1.5), ("hard", 1.9, 2.6)]
)
@pytest.mark.parametrize("rows", [6, 8, 12])
def test_difficulty_is_measured_by_the_solver(difficulty, low, high, rows):
    for seed in range(5):
        assert (
            low
            <= solve(Board.generate(rows=rows, difficulty=difficulty, seed=seed)).expected_turns / rows
            <= high
        )


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"difficulty": "brutal"}, "difficulty must be"),
        ({"rows": 0}, "rows must be"),
        ({"rows": 2, "lanes": 2, "checkpoints": 3}, "do not fit"),
        ({"rows": 100, "lanes": 26, "checkpoints": 90, "difficulty": "easy"}, "positions"),
    ],
)
def test_bad_wishes_are_refused(options, cause):
    with pytest.raises(ValueError, match=cause):
        Board.generate(seed=1, **options)


def test_an_analysis_on_paper():
    analysis = Board.from_text("7 / 12").analyse()
    assert (analysis.expected_turns, analysis.stop_share, analysis.exact) == (pytest.approx(42), 1, True)
    assert analysis.fields.select("field", pl.col("risk").round(4), "stop_share").rows() == [
        ("a1", 0.8333, 1)
    ]
    assert Board.from_text("7").analyse().first_player_edge == pytest.approx(1 / 22)
    assert Board.from_text("2").analyse(rules=Rules(ways=("sum",))).expected_turns == pytest.approx(36)


def test_past_the_solvers_limit_the_edge_is_estimated(monkeypatch):
    monkeypatch.setattr(solution, "MAX_POSITIONS", 3)
    monkeypatch.setattr(solution, "CLICKED_POSITIONS", 3)
    analysis = Board.from_text("7").analyse()
    assert analysis.first_player_edge == pytest.approx(1 / 22, abs=0.015)
    assert not analysis.exact
    assert "Estimated" in repr(analysis)
