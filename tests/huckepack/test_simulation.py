import _thread
import pickle
import random
import subprocess
import sys
import threading
import traceback
from itertools import permutations

import polars as pl
import pytest
from hypothesis import given, settings, strategies as st
from polars.testing import assert_frame_equal

from rolling_huckepack import charts
from rolling_huckepack.core import batches, seeds
from rolling_huckepack.huckepack import Board, Rules, simulate, solve, strategies, sweep
from rolling_huckepack.huckepack.simulation import running
from tests.huckepack.running_on import ENGINES, running_on

BOARD = Board.from_text("8 / 3 10 / 5r 7 2 / 11 4c / 1 9p 6")
BOTH = ("turns", "decisions")
PAIR = {"bold": strategies.threshold(0.3), "shy": strategies.threshold(0.8)}
SEATS = [
    strategies.stop_rule(
        lambda chance, forward, at_risk, steps: chance > 2 / 3 or steps + at_risk < 9 * forward
    ),
    *map(strategies.computer, ["hard", "medium", "easy"]),
    strategies.threshold(0),
    strategies.break_even(),
]


def assert_engines_play_real_games(board, seats, **options):
    # Wrapped in a plain function, a strategy plays a real Game, action by action.
    wrapped = {name: lambda game, strategy=strategy: strategy(game) for name, strategy in seats.items()}
    interpreted = simulate(board, wrapped, keep=BOTH, **options)
    for engine in ENGINES:
        with running_on(engine):
            found = simulate(board, seats, keep=BOTH, **options)
            for table in ("games", *BOTH):
                assert_frame_equal(getattr(found, table), getattr(interpreted, table), check_exact=True)
            assert_frame_equal(simulate(board, seats, **options).games, interpreted.games)


@settings(max_examples=40)
@given(
    board=st.builds(
        Board.generate, rows=st.integers(3, 7), lanes=st.integers(2, 6), seed=st.integers(0, 999)
    ),
    seats=st.lists(st.sampled_from(SEATS), min_size=1, max_size=6),
    rules=st.builds(Rules, ways=st.sampled_from([Rules().ways] * 3 + [("sum",), ("single", "difference")])),
    switches=st.tuples(st.booleans(), st.booleans()),
    seed=st.integers(0, seeds.MASK),
)
def test_both_engines_play_the_games_that_clicks_would(board, seats, rules, switches, seed):
    rules = Rules(ways=rules.ways, doubles=switches[0], two_pieces=switches[1])
    named = {f"seat {seat}": strategy for seat, strategy in enumerate(seats)}
    assert_engines_play_real_games(board, named, games=6, seed=seed, rules=rules, max_turns=60)


def test_so_does_best_play():
    rules = Rules(two_pieces=False)
    best = solve(BOARD, players=2, rules=rules).strategy
    assert_engines_play_real_games(BOARD, {"best": best, "other": SEATS[0]}, games=60, seed=1, rules=rules)


def test_so_does_the_largest_board():
    board = Board.generate(rows=100, lanes=26, seed=1)
    assert_engines_play_real_games(board, {"a": SEATS[1], "b": SEATS[2], "c": SEATS[5]}, games=2, seed=1)


def test_a_replay_is_that_very_game():
    results = simulate(BOARD, {**PAIR, "hard": "hard"}, games=3000, seed=5, keep="turns")
    for number in (0, 1, 17, 2999):
        game, row = results.replay(number), results.games.row(number, named=True)
        assert game.players in (("bold", "shy", "hard"), ("bold", "hard", "shy"))
        assert (number, game.owners[0], game.winner, game.turn, len(game.rolls)) == tuple(row.values())
        assert_frame_equal(game.turns, results.turns.filter(game=number).drop("game"))


def test_a_replay_outlives_a_change_to_the_rule():
    limit = [0.3]
    results = simulate(BOARD, {"mine": lambda chance: chance > limit[0]}, games=20, seed=1)
    limit[0] = 1
    assert [results.replay(number).turn for number in range(20)] == results.games["turns"].to_list()
    assert (
        simulate(BOARD, {"mine": lambda chance: chance > limit[0]}, games=20, seed=1).games["turns"].to_list()
        != results.games["turns"].to_list()
    )


def test_a_strategy_with_luck_of_its_own_is_replayed_from_its_record():
    coin = random.Random(1)
    results = simulate(
        BOARD, {"wild": lambda game: coin.choice(game.legal_actions()), **PAIR}, games=20, seed=1
    )
    replayed = [results.replay(number) for number in range(20)]
    assert [(game.winner, len(game.rolls)) for game in replayed] == results.games.select(
        "winner", "rolls"
    ).rows()


def test_seats_take_turns_to_begin_and_equals_come_out_even():
    results = simulate(BOARD, dict.fromkeys("abc", "medium"), games=30_000, seed=1)
    assert results.games["first"].to_list() == list("abc") * 10_000
    assert results.summary["share"].to_list() == pytest.approx([1 / 3] * 3, abs=0.011)
    assert dict(results.summary.select("strategy", "wins").rows()) == dict(
        results.games["winner"].value_counts().rows()
    )


def test_equals_come_out_even_whoever_else_plays():
    board, seats = Board.generate(seed=1), {"a": "medium", "b": "medium", "c": "easy"}
    assert not simulate(board, seats, games=200_000, seed=1).versus("a", "b").clear
    fixed = simulate(board, seats, games=200_000, seed=1, seating="fixed")
    assert fixed.versus("a", "b").clear
    assert [fixed.replay(number).owners for number in range(4)] == list(
        map(tuple, ["abc", "bca", "cab", "abc"])
    )


def test_the_games_go_through_every_turn_order_and_are_counted_by_place():
    results = simulate(BOARD, dict(zip("abcd", SEATS, strict=False)), games=50, seed=1, max_turns=12)
    games = [results.replay(number) for number in range(50)]
    assert sorted(game.owners for game in games[:24]) == sorted(permutations("abcd"))
    assert results.games["first"].to_list() == [game.owners[0] for game in games]
    assert 0 < results.unfinished < 50
    for name, place, played, wins, share, *_interval in results.by_place.rows():
        won = [game.winner == name for game in games if game.owners[place - 1] == name]
        assert (played, wins, share) == (len(won), sum(won), sum(won) / len(won))
    assert results.by_place["games"].sum() == 4 * 50


def test_the_first_of_two_wins_a_race_for_a_seven_six_times_in_eleven():
    seats, rules = dict.fromkeys("ab", "easy"), Rules(two_pieces=False)
    table = simulate(Board.from_text("7"), seats, games=40_000, seed=1, rules=rules).by_place
    assert table["share"].to_list() == pytest.approx([6 / 11, 5 / 11] * 2, abs=0.012)


@pytest.mark.parametrize(
    "mine", ["easy", lambda game: game.legal_actions()[0], strategies.prefer(pl.col("gain"))]
)
def test_many_boards_in_one_call(mine):
    boards = [Board.from_text("7"), Board.from_text("12"), Board.from_text("7")]
    results = simulate(iter(boards), {"mine": mine}, games=600, seed=1, max_turns=2, keep="turns")
    assert results.boards == tuple(boards)
    assert results.games["board"].to_list() == [0] * 600 + [1] * 600 + [2] * 600
    assert results.by_board["share"].to_list() == pytest.approx([11 / 36, 71 / 1296, 11 / 36], abs=0.05)
    assert results.games["rolls"][:600].to_list() != results.games["rolls"][1200:].to_list()
    for number in (599, 600, 1799):
        game = results.replay(number)
        assert game.board == boards[number // 600]
        assert_frame_equal(game.turns, results.turns.filter(game=number).drop("game"))


def test_results_unpickle_where_the_strategies_are_unknown():
    seats = {
        "own": lambda game: game.legal_actions()[0],
        "rule": lambda chance: chance > 0.5,
        "score": strategies.prefer(lambda table: table["gain"]),
    }
    results = simulate(BOARD, seats, games=5, seed=1)
    script = "import pickle, sys; print(pickle.load(sys.stdin.buffer).replay(4).events['action'].to_list())"
    told = subprocess.check_output([sys.executable, "-P", "-c", script], input=pickle.dumps(results))
    assert told.decode().strip() == str(results.replay(4).events["action"].to_list())


def test_a_stop_rule_with_a_name_of_its_own_is_told_what_it_was_handed():
    with pytest.raises(TypeError) as error:
        simulate(BOARD, {"mine": lambda p: p > 0.5}, games=1)
    assert "any of chance, forward" in error.value.__notes__[-1]


def test_results_depend_on_the_seed_and_not_on_the_cores(monkeypatch):
    games = simulate(BOARD, PAIR, games=20_000, seed=1).games
    monkeypatch.setattr(batches, "cores", lambda: 1)
    assert_frame_equal(simulate(BOARD, PAIR, games=7_777, seed=1).games, games.head(7_777))
    assert not simulate(BOARD, PAIR, games=20_000, seed=2).games.equals(games)


def test_stalled_games_are_counted_as_unfinished():
    results = simulate(Board.from_text("7"), {"alone": "easy"}, games=36_000, seed=1, max_turns=2)
    stalled = results.games.filter(pl.col("winner").is_null())
    assert len(stalled) == results.unfinished == pytest.approx(25_000, abs=350)  # two misses: 25 of 36
    assert set(stalled["turns"]) == {2}
    assert results.summary["share"][0] == pytest.approx(11 / 36, abs=0.01)
    assert results.replay(stalled["game"][0]).winner is None
    assert "unfinished" in repr(results)


def test_long_games_are_kept_whole():
    results = simulate(
        Board.from_text("12 / 12"), {"bold": strategies.threshold(0)}, games=30, seed=1, keep="turns"
    )
    assert len(results.turns) == results.games["turns"].sum()


def broken_rule(chance, at_risk):
    return chance / (at_risk - 2) > 0


def broken_strategy(game):
    return game.legal_actions()[5]


@pytest.mark.parametrize(
    ("function", "line"), [(broken_rule, "chance / (at_risk - 2)"), (broken_strategy, "[5]")]
)
def test_an_exception_shows_the_students_own_line(function, line):
    with pytest.raises((ZeroDivisionError, IndexError)) as error:
        simulate(BOARD, {"mine": function}, games=5)
    assert line in traceback.extract_tb(error.tb)[-1].line


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"strategies": list(PAIR.values())}, "must be a dict"),
        ({"strategies": {}}, "1 to 6 players"),
        ({"strategies": {1: "easy"}}, "name must be some text"),
        ({"strategies": {"mine": 0.5}}, "mine must be a strategy"),
        ({"strategies": {"mine": lambda game: "fly"}}, "no action"),
        ({"strategies": {"mine": lambda game: game.roll()}}, "not play it"),
        ({"games": 0}, "games must be"),
        ({"games": 10**9}, "100000000"),
        ({"max_turns": 0}, "max_turns must be"),
        ({"keep": "rolls"}, "keep must be"),
        ({"executor": 4}, "executor must be"),
        ({"seating": "random"}, "'all', 'fixed'"),
        ({"board": []}, "boards must be"),
        ({"board": [BOARD, "7"]}, "board must be"),
        ({"board": [BOARD] * 1001}, "from 1 to 1000"),
        ({"board": [BOARD] * 1000, "games": 10**6}, "from 1 to 100000,"),
        ({"seed": -1}, "seed must be"),
    ],
)
def test_bad_arguments_are_refused(options, cause):
    with pytest.raises(ValueError, match=cause):
        simulate(**{"board": BOARD, "strategies": PAIR, "games": 10} | options)


def test_bad_questions_to_the_results_are_refused():
    results = simulate(BOARD, PAIR, games=10)
    for question, cause in [
        (lambda: results.turns, "keep='turns'"),
        (lambda: results.replay(10), "from 0 to 9"),
        (lambda: results.versus("bold", "nobody"), "'bold', 'shy'"),
    ]:
        with pytest.raises(ValueError, match=cause):
            question()


def test_kept_tables_have_a_limit(monkeypatch):
    monkeypatch.setattr(running, "MAX_KEPT_ROWS", 50_000)
    with pytest.raises(ValueError, match="50,000 rows"):
        simulate(BOARD, PAIR, games=10**8, keep=BOTH)


def test_an_interrupt_ends_even_endless_games():
    simulate(BOARD, PAIR, games=1)
    before = threading.active_count()
    timer = threading.Timer(0.5, _thread.interrupt_main)
    with pytest.raises(KeyboardInterrupt):  # noqa: PT012
        timer.start()
        simulate(Board.from_text("7"), PAIR, games=10**6, rules=Rules(ways=("single",)), max_turns=10**9)
    timer.join()
    assert threading.active_count() == before


def test_a_sweep_plays_each_threshold_against_the_rivals():
    table = sweep(BOARD, ["medium"], thresholds=[0.3, 1], games=2000, seed=1)
    direct = simulate(BOARD, {"a": strategies.threshold(1), "b": "medium"}, games=2000, seed=1).summary
    assert table.row(1)[:4] == (1, *direct.select("share", "low", "high").row(0))
    assert table["low"][0] > table["high"][1]
    assert table["behind"].to_list() == pytest.approx([0, table["share"][0] - table["share"][1]])
    assert 0 < table["behind_low"][1] < table["behind"][1] < table["behind_high"][1]


def test_a_sweep_counts_unfinished_games():
    table = sweep(Board.from_text("7"), ["easy"], thresholds=[0, 1], games=2000, seed=1, max_turns=2)
    assert table["unfinished"].to_list() == pytest.approx([2000 * (5 / 6) ** 2] * 2, abs=70)
    assert f"{table['unfinished'].sum():,}" in charts.sweep(table).title.subtitle[-1]


def test_a_sweep_rolls_the_loaded_dice():
    board, three, three_or_four = Board.from_text("7 / 7"), [0, 0, 1, 0, 0, 0], [0, 0, 1, 1, 0, 0]
    # Half the rolls give 7: rolling on needs two in a row, and stopping waits twice for one.
    alone = sweep(board, thresholds=[0, 1], dice=map(iter, (three, three_or_four)))
    assert alone["turns"].to_list() == pytest.approx([4, 4])
    never = sweep(board, ["easy"], thresholds=[0, 1], games=10, dice=iter((three, three)), max_turns=5)
    assert never["unfinished"].to_list() == [10, 10]
