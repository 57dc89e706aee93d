"""How fast strategies of one's own are, on one core. Needs the benchmarks extra.

Run from the repository's root: python -m benchmarks.analysts
"""

import os

os.environ["POLARS_MAX_THREADS"] = "1"  # which polars reads when it is imported

import random
import statistics
import time
from concurrent.futures import ThreadPoolExecutor

import polars as pl
import pyspiel

from benchmarks.simulation import BOARDS, seconds
from rolling_huckepack import huckepack
from rolling_huckepack.huckepack import compiled, strategies

KIND = pl.col("kind")
RIDER = strategies.prefer(
    pl.when(KIND == "move")
    .then(10 + pl.col("gain") + 2 * pl.col("rides"))
    .when(KIND == "roll")
    .then(pl.col("forward") - (1 - pl.col("chance")) * pl.col("at_risk"))
    .otherwise(0)
)


def games_a_second(board, strategy, games, one_core):
    seats = {"own": strategy, "medium": "medium"}

    def play():
        huckepack.simulate(board, seats, games=games, seed=1, executor=one_core)

    return games / seconds(play, time.process_time)[0]


def our_actions(board, games=200):
    choose, actions = random.Random(1).choice, 0
    for seed in range(games):
        game = huckepack.Game(board, seed=seed)
        while not game.winner:
            game.apply(choose(game.legal_actions()))
            actions += 1
    return actions


def pigs_actions(games=1000):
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


def report(what, peer, pairs):
    ours, theirs = (statistics.median(rates) for rates in zip(*pairs, strict=True))
    ratios = sorted(own / other for own, other in pairs)
    print(
        f"{what}: {ours:,.0f}; {peer}: {theirs:,.0f}; "
        f"{statistics.median(ratios):.4f} x ({ratios[0]:.4f} to {ratios[-1]:.4f})"
    )


def main():
    pairs = [(a_second(our_actions, board), a_second(pigs_actions)) for board in BOARDS * 3]
    report("Actions a second by legal_actions and apply", "Pig", pairs)
    compiled.warm_up()
    with ThreadPoolExecutor(1) as one_core:
        for what, strategy, games in (
            ("prefer", RIDER, 50_000),
            ("a function of the game", lambda game: strategies.threshold(0.6)(game), 100),
        ):
            pairs = [
                (
                    games_a_second(board, strategy, games, one_core),
                    games_a_second(board, "medium", 100_000, one_core),
                )
                for board in BOARDS
            ]
            report(f"Games a second with {what} against medium", "medium against itself", pairs)


if __name__ == "__main__":
    main()
