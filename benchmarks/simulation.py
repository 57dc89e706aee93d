"""How fast Huckepack is simulated, beside OpenSpiel's Pig. Needs the benchmarks extra.

Run from the repository's root: python -m benchmarks.simulation [--peers]
"""

import os

os.environ["POLARS_MAX_THREADS"] = "1"  # which polars reads when it is imported

import random
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import polars as pl
import pyspiel

from rolling_huckepack import huckepack
from rolling_huckepack.core import batches
from rolling_huckepack.huckepack import compiled, strategies

BOARDS = [huckepack.Board.generate(seed=seed) for seed in range(1, 6)]
FOUR = {str(chance): strategies.threshold(chance) for chance in (0.5, 0.6, 0.7, 0.8)}
ROLLS_IN_A_PIG_GAME = 59.9  # between random players
KIND = pl.col("kind")
RIDER = strategies.prefer(
    pl.when(KIND == "move")
    .then(10 + pl.col("gain") + 2 * pl.col("rides"))
    .when(KIND == "roll")
    .then(pl.col("forward") - (1 - pl.col("chance")) * pl.col("at_risk"))
    .otherwise(0)
)

FIRST_SIMULATE = """
import time
from rolling_huckepack import huckepack
board = huckepack.Board.generate(seed=1)
began = time.perf_counter()
huckepack.simulate(board, {"mine": lambda chance: chance > 0.6, "other": "medium"}, games=10_000)
print(time.perf_counter() - began)
"""
WARM_UP = """
import time
from rolling_huckepack.huckepack import compiled
began = time.perf_counter()
compiled.warm_up()
print(time.perf_counter() - began)
"""
WITHOUT_NUMBA = """
import sys, time
sys.modules["numba"] = None
from rolling_huckepack import huckepack
board = huckepack.Board.generate(seed=1)
for players, games in (("a", 100_000), ("abcd", 1_000)):
    seats, began = dict.fromkeys(players, huckepack.strategies.threshold(0.5)), time.perf_counter()
    rolls = huckepack.simulate(board, seats, games=games, seed=1).games["rolls"].sum()
    print(rolls / (time.perf_counter() - began))
"""
MANY_GAMES = """
import sys, time, psutil
from rolling_huckepack import huckepack
from rolling_huckepack.huckepack import compiled
board, seats = huckepack.Board.generate(seed=1), dict.fromkeys("abcd", huckepack.strategies.threshold(0.5))
compiled.warm_up()
began = time.perf_counter()
table = huckepack.simulate(board, seats, games={games}).games
seconds, memory = time.perf_counter() - began, psutil.Process().memory_info()
if sys.platform == "win32":
    print(seconds, memory.peak_wset)
else:
    import resource
    unit = 1 if sys.platform == "darwin" else 1024
    print(seconds, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit)
"""


def seconds(work, clock=time.perf_counter):
    began = clock()
    result = work()
    return clock() - began, result


def in_a_new_process(script, **variables):
    run = subprocess.run(
        [sys.executable, "-c", script], env=os.environ | variables, capture_output=True, text=True, check=True
    )
    return [float(word) for word in run.stdout.split()]


def pig_rolls_per_second(games=20_000):
    """A search of one simulation plays whole games in C++; a loop in Python would measure Python."""
    pig = pyspiel.load_game("pig")
    bot = pyspiel.MCTSBot(pig, pyspiel.RandomRolloutEvaluator(games, 1), 2, 1, 100, False, 1, False)
    return (
        games
        * ROLLS_IN_A_PIG_GAME
        / seconds(lambda: bot.mcts_search(pig.new_initial_state()), time.process_time)[0]
    )


def our_rolls_per_second(board, one_core):
    taken, results = seconds(
        lambda: huckepack.simulate(board, FOUR, games=100_000, seed=1, executor=one_core), time.process_time
    )
    return results.games["rolls"].sum() / taken


def games_a_second(board, strategy, games, one_core):
    seats = {"own": strategy, "medium": "medium"}

    def play():
        return len(huckepack.simulate(board, seats, games=games, seed=1, executor=one_core).games)

    return a_second(play)


def our_actions(board, games=20):
    choose, actions = random.Random(1).choice, 0
    for seed in range(games):
        game = huckepack.Game(board, seed=seed)
        while not game.winner:
            game.apply(choose(game.legal_actions()))
            actions += 1
    return actions


def pigs_actions(games=400):
    """The same loop. In Pig, a die's face is an action of its own."""
    choose, actions, pig = random.Random(1).choice, 0, pyspiel.load_game("pig")
    for _game in range(games):
        state = pig.new_initial_state()
        while not state.is_terminal():
            state.apply_action(choose(state.legal_actions()))
            actions += 1
    return actions


def a_second(work, *arguments):
    taken, count = seconds(lambda: work(*arguments), time.process_time)
    return count / taken


def compare(what, ours, peer, theirs, *, rounds):
    """In turns, so that whatever else the machine does slows both alike."""
    pairs = [(ours(board), theirs(board)) for board in BOARDS * rounds]
    own, other = (statistics.median(rates) for rates in zip(*pairs, strict=True))
    low, ratio, high = statistics.quantiles(one / two for one, two in pairs)
    print(f"{what}: {own:,.0f}; {peer}: {other:,.0f}; {ratio:.4g} x (middle half {low:.3g} to {high:.3g})")


def beside_peers(one_core):
    compare(
        "Rolls a second, four players",
        lambda board: our_rolls_per_second(board, one_core),
        "Pig in C++",
        lambda _board: pig_rolls_per_second(),
        rounds=8,
    )
    compare(
        "Actions a second by legal_actions and apply",
        lambda board: a_second(our_actions, board),
        "Pig in the same loop",
        lambda _board: a_second(pigs_actions),
        rounds=20,
    )
    for what, strategy, games in (("prefer", RIDER, 50_000), ("a function of the game", by_hand, 100)):
        compare(
            f"Games a second with {what} against medium",
            partial(games_a_second, strategy=strategy, games=games, one_core=one_core),
            "medium against itself",
            partial(games_a_second, strategy="medium", games=100_000, one_core=one_core),
            rounds=1,
        )


def by_hand(game):
    return strategies.threshold(0.6)(game)


def keep_rolling(chance, at_risk):
    return chance > 0.7 and at_risk < 4


def hard_against_thresholds(board, players):
    """The margin over the threshold that does best, measured again with new dice."""

    def against(chance, games, seed):
        rivals = {f"rival {seat}": strategies.threshold(chance) for seat in range(1, players)}
        results = huckepack.simulate(board, {"hard": "hard", **rivals}, games=games, seed=seed)
        return min(results.versus("hard", rival) for rival in rivals)

    best = min((tenths / 10 for tenths in range(11)), key=lambda chance: against(chance, 5000, 1))
    return best, against(best, 50_000, 2)


def main():
    compiled.warm_up()
    with ThreadPoolExecutor(1) as one_core:
        beside_peers(one_core)
        if "--peers" in sys.argv:
            return
        one, every = (
            min(
                seconds(lambda on=on: huckepack.simulate(BOARDS[0], FOUR, games=10**6, executor=on))[0]
                for _run in range(3)
            )
            for on in (one_core, None)
        )
    print(f"{batches.cores()} cores against one: {one / every:.2f} x")
    seats = {"mine": keep_rolling, "bold": strategies.threshold(0.5)}
    runs = [
        seconds(lambda board=board: huckepack.simulate(board, seats, games=10_000))[0] for board in BOARDS
    ]
    print(f"10,000 games with a student's rule, slowest of five boards: {max(runs):.3f} s")
    with tempfile.TemporaryDirectory() as cache:
        cold, compiling, warm = (
            in_a_new_process(script, NUMBA_CACHE_DIR=cache)[0]
            for script in (FIRST_SIMULATE, WARM_UP, FIRST_SIMULATE)
        )
    print(f"First 10,000 games in a new process: {warm:.2f} s from the cache, {cold:.1f} s with an empty one")
    print(f"Compiling everything: {compiling:.0f} s")
    alone, four = in_a_new_process(WITHOUT_NUMBA)
    print(f"Rolls a second without numba: {alone:,.0f} alone, in lockstep; {four:,.0f} with four players")
    for games in (10**6, 10**7):
        taken, memory = in_a_new_process(MANY_GAMES.format(games=games))
        print(f"{games:,} games with their table: {taken:.1f} s, {memory / 1e6:.0f} MB at most")
    for players in (2, 4):
        for board in BOARDS:
            chance, margin = hard_against_thresholds(board, players)
            print(
                f"Hard against the best threshold ({chance}), {players} players: "
                f"{margin.difference:+.1%} ({margin.low:+.1%} to {margin.high:+.1%})"
            )


if __name__ == "__main__":
    main()
