"""The odds of all 4,095 sets of numbers, beside icepool. Needs the benchmarks extra.

Run from the repository's root: python -m benchmarks.odds
"""

import time
from itertools import combinations

import icepool

from rolling_huckepack import odds

SETS = [set(numbers) for size in range(1, 13) for numbers in combinations(range(1, 13), size)]


def ours():
    return [odds.move_chance(numbers) for numbers in SETS]


def by_mapping_the_dice():
    def chance(numbers):
        hits = icepool.map(lambda a, b: bool(numbers & {a, b, a + b, abs(a - b)}), icepool.d6, icepool.d6)
        return hits.probability(True)

    return [chance(numbers) for numbers in SETS]


def by_one_die_of_sets():
    """The quickest use of icepool that we found: what the rolls reach is worked out once."""
    reached = icepool.map(lambda a, b: sum(1 << n for n in {a, b, a + b, abs(a - b)}), icepool.d6, icepool.d6)
    masks = [sum(1 << number for number in numbers) for numbers in SETS]
    return [reached.map(lambda bits, mask=mask: bits & mask > 0).probability(True) for mask in masks]


def timed(work):
    """The least processor time of three runs, and the result."""
    runs = []
    for _run in range(3):
        began = time.process_time()
        result = work()
        runs.append(time.process_time() - began)
    return min(runs), result


if __name__ == "__main__":
    seconds, chances = timed(ours)
    print(f"move_chance: {1000 * seconds:.1f} ms")
    for peer in (by_mapping_the_dice, by_one_die_of_sets):
        theirs, same = timed(peer)
        assert same == chances
        print(f"icepool, {peer.__name__}: {1000 * theirs:.0f} ms, {theirs / seconds:.0f} x")
