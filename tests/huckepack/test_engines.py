"""The plain rules and the compiled ones agree, and each job takes the way that suits it."""

import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import numpy as np
import pytest

from rolling_huckepack import huckepack
from rolling_huckepack.huckepack import Board, Game, Rules, coach, engines, simulate, solve, strategies
from rolling_huckepack.huckepack.engines import plain
from rolling_huckepack.huckepack.simulation import lockstep
from rolling_huckepack.huckepack.simulation.seating import Seating
from rolling_huckepack.huckepack.solver import few_pieces
from rolling_huckepack.huckepack.track import lay_track, opening_position
from tests.huckepack.running_on import ENGINES, running_on

MARKED, SMALL = Board.from_text("8 / 3 10 / 5r 7 / 4c / 1 9p"), Board.from_text("4 / 7 3 / 5r")
TINY = Board.from_text("4 / 5r")
ONE_EACH = Rules(two_pieces=False)
BY_STEPS = strategies.stop_rule(lambda steps, chance: steps < 2 or chance > 0.7)


def played(game):
    while game.winner is None:
        game.apply(strategies.threshold(0.3)(game))
    return game


def at_a_risk(players):
    return Game.from_position(SMALL, players=players, towers={"a1": [1]}, steps=1, seed=1)


def solved(*arguments, **options):
    found = solve(*arguments, **options)
    return found.expected_turns, found.win_chance, found.stall_chance, found.table.rows()


JOBS = {
    "alone": lambda: solved(MARKED),
    "duel": lambda: solved(SMALL, 2, rules=ONE_EACH),
    "out of reach": lambda: solved(Board.from_text("1 / 7"), 2, rules=Rules(ways=("sum",), two_pieces=False)),
    "sweep": lambda: huckepack.sweep(SMALL, ["medium"], games=30, seed=1).rows(),
    "cost": lambda: huckepack.evaluate(MARKED, BY_STEPS).cost,
    "advice": lambda: huckepack.advise(at_a_risk(1)).rows(),
    "estimated hint": lambda: coach.hint(at_a_risk(3)),
    "two pieces each": lambda: solved(TINY, 2),
    "duel with two pieces each": lambda: huckepack.duel(TINY, "hard", BY_STEPS, rules=Rules()).win_chance,
    "expert": lambda: simulate(
        MARKED, {"a": "expert", "b": "hard", "c": "easy"}, games=5, seed=1
    ).games.rows(),
    "review": lambda: huckepack.review(played(Game(SMALL, rules=ONE_EACH, seed=3))).timeline.rows(),
    "generator": lambda: Board.generate(rows=3, difficulty="hard", seed=1),
}


@pytest.mark.parametrize("job", JOBS)
def test_both_engines_agree_to_the_last_bit(job):
    with running_on("plain"):
        plainly = JOBS[job]()
    with running_on("jitted"):
        assert JOBS[job]() == plainly


@pytest.mark.parametrize(
    ("board", "seats", "max_turns"),
    [
        (MARKED, [BY_STEPS], 1000),
        (MARKED, ["hard"], 4),
        (SMALL, ["easy", "medium"], 1000),
        (SMALL, ["hard", strategies.threshold(0)], 3),
    ],
)
def test_games_in_lockstep_are_the_compiled_games(board, seats, max_turns):
    seats = [strategies.computer(seat) if isinstance(seat, str) else seat for seat in seats]
    opening, games = opening_position(lay_track(board, ONE_EACH, len(seats))), range(7, 5000)
    with running_on("jitted"):
        seating = Seating(board, ONE_EACH, seats)
        expected, _rows = seating.play(opening, 2**64 - 1, games, np.array([max_turns]))
    found = lockstep.Lockstep(board, ONE_EACH, seating.strategies).play(2**64 - 1, games, max_turns)
    np.testing.assert_equal(found, expected)


def test_a_solver_can_change_engines_half_way(monkeypatch):
    with running_on("jitted"):
        expected, both = solved(MARKED), [plain, engines.current("solve")]
    with running_on("plain"):
        monkeypatch.setattr(engines, "current", lambda _purpose: both.reverse() or both[0])
        assert solved(MARKED) == expected


def test_compiled_games_let_other_threads_run():
    """Nobody can win, so the games end only when this thread lowers their limit."""
    script = """
import threading, time, numpy as np
from rolling_huckepack.huckepack import Board, Rules, compiled, strategies
from rolling_huckepack.huckepack.track import lay_track, opening_position
from rolling_huckepack.huckepack.simulation import playouts, seating
compiled.warm_up()
board, rules, limit = Board.from_text("1"), Rules(ways=("sum",)), np.array([2**62])
table = seating.Seating(board, rules, [strategies.threshold(0)])
log = np.zeros((1, len(playouts.LOG)), np.int32)
arguments = opening_position(lay_track(board, rules, 1)), 1, range(1), limit
threading.Thread(target=table.play, args=arguments, kwargs={"log": log}).start()
while not log.any():
    time.sleep(0.01)
limit[0] = 0
"""
    subprocess.run([sys.executable, "-c", script], check=True, timeout=600)


SMALL_JOBS = """
from rolling_huckepack import classroom, huckepack
from rolling_huckepack.huckepack import Board, Game, Rules, coach, compiled, engines, strategies
seven, ladder, one_each = Board.from_text("7"), Board.from_text("7 / 3"), Rules(two_pieces=False)
# A 7 comes with one roll in six, so the first of two wins with 1/6 / (1 - 25/36).
assert abs(huckepack.solve(seven).expected_turns - 6) < 1e-9
assert abs(seven.analyse().first_player_edge - (6 / 11 - 1 / 2)) < 1e-9
assert abs(huckepack.evaluate(seven, strategies.threshold(1)).cost) < 1e-9
assert abs(huckepack.simulate(seven, {"a": "easy"}, games=100_000, seed=1).games["turns"].mean() - 6) < 0.1
huckepack.sweep(ladder, ["medium"], games=50, seed=1)
league = classroom.league(ladder, {"bold": strategies.threshold(0), "shy": strategies.threshold(1)})
assert league.duel(seed=1)["entry"][0] == "shy"
game = Game(ladder, rules=one_each, seed=1)
while game.winner is None:
    huckepack.advise(game)
    game.apply(strategies.computer("hard")(game))
assert huckepack.review(game).summary["skill"].abs().max() < 1e-9
assert not coach.hint(Game.from_position(ladder, players=3, towers={"a1": [1]}, steps=1)).exact
"""


def test_small_jobs_leave_numba_alone_and_a_large_one_takes_it():
    script = f"""{SMALL_JOBS}
import sys
assert "numba" not in sys.modules
huckepack.simulate(Board.generate(seed=1), dict.fromkeys("abcd", "medium"), games=100_000, seed=1)
assert engines.is_compiled("play")
"""
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.parametrize("error", ["ModuleNotFoundError", "OSError"])
def test_large_jobs_do_without_a_numba_that_is_missing_or_broken(tmp_path, error):
    (tmp_path / "numba.py").write_text(f"raise {error}", encoding="utf-8")
    script = f"""
import sys
sys.path.insert(0, {str(tmp_path)!r})
from rolling_huckepack.huckepack import engines
engines.WORTH_LOADING, engines.COMPILING = 0, dict.fromkeys(engines.ALL_PURPOSES, 0)  # every job is large
{SMALL_JOBS}
compiled.warm_up()
assert not all(engines._get_ready(purpose, compiling=False) for purpose in engines.PURPOSES)
"""
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.fixture
def asked(monkeypatch):
    """Whether each call on numba, whose cache is empty, allowed it to compile."""
    calls = []
    numba = SimpleNamespace(get_ready=lambda _purpose, compiling: calls.append(compiling))
    monkeypatch.setattr(engines, "_jitted", lambda: numba)
    monkeypatch.setattr(engines, "_ready", {})
    monkeypatch.setattr(engines, "_forgone", {"play": 0})
    monkeypatch.setattr(engines, "WORTH_LOADING", 3)
    monkeypatch.setattr(engines, "COMPILING", {"play": 10})
    return calls


def test_middling_jobs_try_the_cache_until_compiling_would_have_paid(asked):
    for seconds in (2, 2, 4, 4, 4):
        engines.prepare("play", seconds)
    assert asked == [False, False, True]


def test_the_parts_of_one_job_add_up(asked):
    with engines.one_job():
        engines.prepare("play", 2)
        engines.prepare("play", 2)
        engines.prepare("play", 2)
    engines.prepare("play", 2)
    assert asked == [False]


def test_nothing_compiles_while_another_process_does(asked):
    with engines.compiling_elsewhere():
        engines.prepare("play", 100)
    engines.prepare("play", 100)
    assert asked == [False, True]


@pytest.mark.parametrize("engine", ENGINES)
def test_threads_get_what_one_alone_would_and_share_the_solving(engine, monkeypatch):
    def work(seed):
        games = simulate(SMALL, {"a": "hard", "b": BY_STEPS}, games=200, seed=seed, rules=ONE_EACH).games
        return games.rows(), JOBS["duel"](), JOBS["review"](), JOBS["cost"]()

    with running_on("jitted"):
        expected = list(map(work, range(6)))
    begun, iterate = [], few_pieces.Iteration
    monkeypatch.setattr(
        few_pieces, "Iteration", lambda *given: begun.append(given[0].pieces) or iterate(*given)
    )
    with running_on(engine), ThreadPoolExecutor(6, initializer=threading.Barrier(6, timeout=60).wait) as pool:
        assert list(pool.map(work, range(6))) == expected
    assert sorted(begun) == [1, 2]
