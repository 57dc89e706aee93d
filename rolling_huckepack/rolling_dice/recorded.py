"""The fast mode: a throw is drawn from those that the physics has made before, in the empty box.

`python -m rolling_huckepack.rolling_dice.recorded` makes them anew, which takes some ten minutes.
"""

from bisect import bisect_right
from collections.abc import Sequence
from functools import cache
from itertools import product
from pathlib import Path
from random import Random
from typing import Any

import numpy as np

from rolling_huckepack.rolling_dice.actions import Hand
from rolling_huckepack.rolling_dice.box import WIDTH, Landing

FILE = Path(__file__).with_name("recorded.npz")
CELL, OUTSIDE = 2, 255  # places are kept in cells of 2 mm

# A layer is one throw of four dice for each aim and strength. Most layers are where most hands are.
AIMS = (-90, -65, -45, -33, -25, -20, *range(-16, 17, 4), 20, 25, 33, 45, 65, 90)
STRENGTHS = tuple(step / 20 for step in range(21))
MIDDLE = WIDTH / 2  # a hand to the right of it is the mirror image of one to the left
_SPUN = {0: 1, 45: 1, 100: 1, MIDDLE: 2}
LAYERS: dict[float, dict[float, int]] = {  # how many, by spin and by the hand's place
    -1: _SPUN,
    -0.5: _SPUN,
    0: {0: 2, 20: 2, 40: 3, 60: 7, 82: 5, 105: 8, 130: 6, MIDDLE: 30},
    0.5: _SPUN,
    1: _SPUN,
}
_SPINS = tuple(LAYERS)
_PLACES = {spin: tuple(layers) for spin, layers in LAYERS.items()}
_ORDER = [(spin, x) for spin, layers in LAYERS.items() for x, count in layers.items() for _ in range(count)]
_FIRST = {layer: _ORDER.index(layer) for layer in _ORDER}


def landings(hand: Hand, count: int, seed: int) -> tuple[Landing, ...]:
    """The places are those of a recorded throw by a similar hand.

    The pips and angles are drawn afresh, as the dice leave the hand in any attitude.
    """
    luck = Random(seed).random
    mirrored = hand.x > MIDDLE or (hand.x == MIDDLE and luck() < 0.5)
    aim, x = (-hand.aim, WIDTH - hand.x) if mirrored else (hand.aim, hand.x)
    spin = _SPINS[_near(_SPINS, hand.spin, 0, luck())]
    x = _PLACES[spin][_near(_PLACES[spin], x, 0, luck())]
    dice = _throws()[
        _FIRST[spin, x] + int(luck() * LAYERS[spin][x]),
        _near(AIMS, aim, 8 * luck() - 4, luck()),
        _near(STRENGTHS, hand.strength, 0.1 * luck() - 0.05, luck()),
    ].tolist()
    if luck() < 0.5:  # of three dice, one leaves the hand behind the other two: either of those here
        dice[2], dice[3] = dice[3], dice[2]
    landed = []
    for across, along, flat in dice[:count]:
        x, y = min(CELL * (across + luck()), WIDTH), CELL * (along + luck())
        at = None if across == OUTSIDE else (round(WIDTH - x if mirrored else x, 2), round(y, 2))
        landed.append(Landing(1 + int(6 * luck()), at, angle=int(3600 * luck()) / 10, flat=flat == 1))
    return tuple(landed)


def _near(levels: Sequence[float], value: float, blur: float, luck: float) -> int:
    """The index of a level that is right on average. The blur brings in more throws, but not at the ends."""
    if levels[0] <= value - abs(blur) and value + abs(blur) <= levels[-1]:
        value += blur
    below = min(bisect_right(levels, value), len(levels) - 1) - 1
    return below + (luck * (levels[below + 1] - levels[below]) < value - levels[below])


@cache
def _throws() -> Any:
    """By layer, aim, strength and die: the cell across, the cell along, and whether the die lies flat."""
    with np.load(FILE) as file:
        return np.moveaxis(file["throws"], 0, -1)


def record() -> None:
    from rolling_huckepack.rolling_dice.physics import tumble

    dice = [
        (*((int(part // CELL) for part in die.at) if die.at else (OUTSIDE, OUTSIDE)), die.flat)
        for seed, ((spin, x), aim, strength) in enumerate(product(_ORDER, AIMS, STRENGTHS))
        for die in tumble(Hand(aim, strength, x, spin), 4, seed, {}).landings
    ]
    throws = np.array(dice, np.uint8).T.reshape(3, len(_ORDER), len(AIMS), len(STRENGTHS), 4)
    np.savez_compressed(FILE, throws=np.ascontiguousarray(throws))


if __name__ == "__main__":
    record()
