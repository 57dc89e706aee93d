"""How the dice leave the hand. The physics and the fast mode both begin with this."""

import math
from random import Random

from rolling_huckepack.rolling_dice.actions import Hand
from rolling_huckepack.rolling_dice.box import Point

SLOWEST, FASTEST = 0.6, 1.85  # m/s at strength 0 and 1
AIM_WOBBLE, SPEED_WOBBLE = 1.5, 0.03  # standard deviations: degrees, and a share of the speed
APART = 29  # mm between the dice in the hand


def aim_and_speed(hand: Hand, luck: Random) -> tuple[float, float]:
    """The direction in radians and the speed in m/s, with the hand's wobble."""
    aim = math.radians(hand.aim + luck.gauss(0, AIM_WOBBLE))
    # Sliding takes a distance that grows with the speed's square, so strength stands for energy.
    speed = math.sqrt(SLOWEST**2 + hand.strength * (FASTEST**2 - SLOWEST**2)) * luck.gauss(1, SPEED_WOBBLE)
    return aim, speed


def places(hand: Hand, count: int) -> list[Point]:
    """Where the dice begin: in two rows outside the box, with an odd one in the middle of its row."""
    found = []
    for die in range(count):
        row, side = divmod(die, 2)
        across = 0 if die == count - 1 and not side else (side - 0.5) * APART
        found.append((hand.x + across, -(row + 0.5) * APART))
    return found
