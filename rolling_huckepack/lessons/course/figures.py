"""Exact figures about samples, for lessons to quote."""

from collections.abc import Iterable, Mapping
from math import comb, sqrt

from rolling_huckepack.core.intervals import Z


def binomial(hits: Iterable[int], rolls: int, chance: float) -> float:
    """The chance that the number of hits is one of these."""
    return sum(comb(rolls, n) * chance**n * (1 - chance) ** (rolls - n) for n in hits)


def leaves_band(rolls: int, chance: float) -> float:
    """The chance that a running share is outside its 95 % band at least once."""
    inside = {0: 1.0}  # by the number of hits
    for roll in range(1, rolls + 1):
        spread = Z * sqrt(roll * chance * (1 - chance))
        inside = {
            hits: inside.get(hits, 0) * (1 - chance) + inside.get(hits - 1, 0) * chance
            for hits in range(roll + 1)
            if abs(hits - roll * chance) <= spread
        }
    return 1 - sum(inside.values())


def no_slower(one: Mapping[int, float], other: Mapping[int, float]) -> float:
    """The chance that a game takes no more turns than another, from the distributions of their lengths."""
    return sum(p * q for turns, p in one.items() for other_turns, q in other.items() if turns <= other_turns)
