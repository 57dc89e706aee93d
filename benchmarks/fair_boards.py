"""How fair and how long generated boards are. From the project's root: python -m benchmarks.fair_boards

The games here have other seeds than those that chose the boards. It takes some minutes.
"""

import math
import statistics
import time
from random import Random

from rolling_huckepack.huckepack import Board, engines, simulate, solve
from rolling_huckepack.huckepack.design import stock

GAMES = {"medium": 200_000, "hard": 50_000}
WISHES = [(10, 4), (10, 4), (10, 2), (12, 3)]  # turns and players


def row(what, found):
    print(f"{what:<52}{found}", flush=True)


def worst_place(board, players, level):
    """How many points the worst place is from its share."""
    seats, games = {str(seat): level for seat in range(players)}, GAMES[level]
    wins = [0] * players
    for place, won in (
        simulate(board, seats, games=games, seed=20_000).by_place.select("place", "wins").rows()
    ):
        wins[place - 1] += won
    return max(abs(100 * won / games - 100 / players) for won in wins)


def fairness(what, boards, levels=tuple(GAMES)):
    for level in levels:
        gaps = [worst_place(board, players, level) for board, players in boards]
        found = (
            f"mean {statistics.mean(gaps):.2f}, worst {max(gaps):.2f}, {sum(gap > 1 for gap in gaps)} over 1"
        )
        row(f"Worst place, {len(boards)} {what}, {level}", found)


def lengths():
    start, off = time.process_time(), []
    for seed, turns in enumerate((3, 5, 8, 10, 12, 15, 20) * 2):
        off.append(abs(solve(Board.generate(turns=turns, seed=seed)).expected_turns / turns - 1))
    seconds = (time.process_time() - start) / len(off)
    row(f"Turns off the wish, {len(off)} boards", f"worst {max(off):.1%}, {seconds:.1f} s a board")


def generated():
    boards, seconds = [], []
    for seed, (turns, players) in enumerate(WISHES, start=100):
        start = time.process_time()
        boards.append((Board.generate(turns=turns, fair_for=players, seed=seed), players))
        seconds.append(time.process_time() - start)
    row("CPU for a fair board", f"median {statistics.median(seconds):.0f} s, slowest {max(seconds):.0f} s")
    fairness("boards with fair_for", boards)


if __name__ == "__main__":
    for task in "solve", "play":  # so that no time below includes compiling
        engines.prepare(task, math.inf)
    lengths()
    fairness("default boards", [(Board.generate(seed=seed), 4) for seed in range(6)], ["medium"])
    generated()
    offered = [(Board.from_text(one.text), players) for one in stock.stocked() for players in one.fair_for]
    fairness("of the dialog's offers", offered, ["medium"])
    fairness("of the dialog's offers", Random(1).sample(offered, 6), ["hard"])
