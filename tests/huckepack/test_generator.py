import polars as pl
import pytest
from hypothesis import given, settings, strategies as st

from rolling_huckepack.huckepack import Board, Rules, simulate, solve
from rolling_huckepack.huckepack.design import analysis, fair_boards, stock
from rolling_huckepack.huckepack.solver import solution
from tests.huckepack.running_on import running_on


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
        ({"turns": 1}, "turns must be"),
        ({"turns": 30, "rows": 1}, "No board of about 30"),
        ({"turns": 10, "rows": 3, "difficulty": "easy"}, "No board of about 10"),
        ({"fair_for": 1}, "fair_for must be"),
        ({"fair_for": 2, "rows": 41}, "at most 40 rows"),
        ({"rows": 0}, "rows must be"),
        ({"rows": 2, "lanes": 2, "checkpoints": 3}, "do not fit"),
        ({"rows": 100, "lanes": 26, "checkpoints": 90, "difficulty": "easy"}, "positions"),
    ],
)
def test_bad_wishes_are_refused(options, cause):
    with pytest.raises(ValueError, match=cause):
        Board.generate(seed=1, **options)


@pytest.mark.parametrize(
    "wishes",
    [{"turns": 2}, {"turns": 10}, {"turns": 9, "rows": 4}, {"turns": 7.5, "lanes": 1, "checkpoints": 3}],
)
def test_a_board_takes_about_the_wished_turns(wishes):
    board = Board.generate(seed=1, **wishes)
    assert solve(board).expected_turns == pytest.approx(wishes["turns"], rel=0.05)
    assert board.rows == wishes.get("rows", board.rows)


def shares_by_place(board, players, games):
    results = simulate(board, {str(seat): "medium" for seat in range(players)}, games=games, seed=99)
    return (results.by_place.group_by("place").agg(pl.sum("wins"))["wins"] / games).to_list()


def test_a_fair_board_is_fair_in_other_games():
    with running_on("jitted"):
        board = Board.generate(turns=16, fair_for=3, seed=5)
        assert shares_by_place(board, 3, 150_000) == pytest.approx([1 / 3] * 3, abs=0.01)
    assert solve(board).expected_turns == pytest.approx(16, rel=0.1)


def test_a_board_that_cannot_be_fair_is_refused(monkeypatch):
    monkeypatch.setattr(fair_boards, "MOST_FAIR_DRAFTS", 20)
    with running_on("jitted"), pytest.raises(ValueError, match="No board that is fair for 4"):
        Board.generate(rows=1, fair_for=4, seed=1)


@pytest.mark.parametrize(("length", "turns"), stock.LENGTHS.items())
def test_the_stock_has_fair_boards_for_every_table(length, turns):
    with running_on("jitted"):
        for players in range(2, 7):
            texts = [one.text for one in stock.stocked() if one.length == length and players in one.fair_for]
            assert len(set(texts)) >= 2
            board = Board.from_text(texts[0])
            assert solve(board).expected_turns == pytest.approx(turns, rel=0.1)
            # Three standard errors of these games come on top of the one point.
            assert shares_by_place(board, players, 60_000) == pytest.approx(
                [1 / players] * players, abs=0.016
            )


@pytest.mark.parametrize("players", [1, 2, 4])
def test_the_places_on_paper(players, monkeypatch):
    monkeypatch.setattr(analysis, "GAMES_A_PLAYER", 600)
    # The first 7 wins, and each place gets its roll only if those before it have missed.
    found = Board.from_text("7").analyse(players=players, rules=Rules(two_pieces=False, doubles=False))
    weights = [(5 / 6) ** place for place in range(players)]
    expected, margin = [weight / sum(weights) for weight in weights], 1e-8 if players < 3 else 0.025
    assert found.exact == (players < 3)
    assert found.places["place"].to_list() == list(range(1, players + 1))
    assert found.places["share"].to_list() == pytest.approx(expected, abs=margin)
    assert found.first_player_edge == pytest.approx(expected[0] - 1 / players, abs=margin)
    assert ("4 players win" in repr(found)) == (players == 4)
    with pytest.raises(ValueError, match="players must be"):
        Board.from_text("7").analyse(players=7)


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
