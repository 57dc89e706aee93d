"""How fast Huckepack is solved, beside OpenSpiel's value iteration on Pig. Needs the benchmarks extra.

Run from the repository's root: python -m benchmarks.solver

OpenSpiel counts the positions in which a player acts. In Huckepack a player also acts with the dice in hand,
so the rate is given for all of those, and for the positions before a roll alone.
"""

import sys
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import pyspiel
from open_spiel.python.algorithms.value_iteration import value_iteration

from rolling_huckepack import huckepack
from rolling_huckepack.huckepack import coach, compiled, strategies

BOARDS = [huckepack.Board.generate(seed=seed) for seed in range(1, 6)]
ONE_EACH = huckepack.Rules(two_pieces=False)


def timed(work, *arguments, **options):
    """Seconds on the clock, seconds of processor time, and the result."""
    began, used = time.perf_counter(), time.process_time()
    result = work(*arguments, **options)
    return time.perf_counter() - began, time.process_time() - used, result


def without_numba():
    """For a new process, since one that has loaded the compiled code uses it for every job."""
    sys.modules["numba"] = None
    alone = max(timed(huckepack.solve, board)[0] for board in BOARDS)
    ladder = huckepack.Board.from_text("3 / 2 3 / 6 / 3 5 / 3 / 2 5")
    duel, _used, solved = timed(huckepack.solve, ladder, 2, rules=ONE_EACH)
    return (
        f"Without numba: slowest of five default boards alone {alone:.1f} s; a duel of {solved.positions:,} "
        f"positions {duel:.1f} s"
    )


def main():
    with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
        print(fresh.submit(without_numba).result())
    compiled.warm_up()
    pig = pyspiel.load_game("pig", {"winscore": 20})
    _clock, used, values = timed(value_iteration, pig, depth_limit=-1, threshold=1e-3, cyclic_game=True)
    pig_rate = len(values) / used
    print(f"Pig to 20, to within 1e-3: {len(values):,} positions, {pig_rate:,.0f} a second")

    alone = [timed(huckepack.solve, board)[0] for board in BOARDS]
    duels = [timed(huckepack.solve, board, 2, rules=ONE_EACH) for board in BOARDS]
    used = sum(duel[1] for duel in duels)
    before_a_roll, with_dice = (
        sum(getattr(duel[2]._values, name) for duel in duels) for name in ("positions", "with_dice")
    )
    for name, count in (("positions", before_a_roll + with_dice), ("before a roll", before_a_roll)):
        print(
            f"Two players, to within 1e-9: {count // len(BOARDS):,} {name}, "
            f"{count / used:,.0f} a second, {count / used / pig_rate:.0f} x"
        )
    print(
        f"Slowest of five default boards: alone {max(alone):.3f} s, "
        f"two players {max(duel[0] for duel in duels):.1f} s"
    )
    slowest = max(timed(huckepack.evaluate, board, strategies.break_even())[0] for board in BOARDS)
    print(f"Evaluating a stop rule, slowest: {slowest:.2f} s")

    game = huckepack.Game.from_position(
        huckepack.Board.generate(seed=6), rules=ONE_EACH, towers={"a1": [1]}, steps=1
    )
    print(f"First hint in a duel with one piece each: {timed(coach.hint, game)[0]:.1f} s")


if __name__ == "__main__":
    main()
