"""What the fast mode's networks are told about a throw. All facts lie roughly between -2 and 2."""

import math
from random import Random

from rolling_huckepack.rolling_dice import release
from rolling_huckepack.rolling_dice.actions import Hand
from rolling_huckepack.rolling_dice.box import DIE, LENGTH, WIDTH, Point

MIDDLE = WIDTH / 2, LENGTH / 2


class Launch:
    """The dice as they leave the hand. Equal `luck` gives the same wobble as in the physics."""

    def __init__(self, hand: Hand, count: int, luck: Random) -> None:
        self.aim, self.speed = release.aim_and_speed(hand, luck)
        self.x, self.places = hand.x, release.places(hand, count)

    def without_walls(self, die: int) -> Point:
        """Roughly where the die would stop on an open floor."""
        (x, y), run = self.places[die], 50 + 130 * self.speed**2
        return x + run * math.sin(self.aim), y + run * math.cos(self.aim)

    def landing_facts(self, die: int) -> list[float]:
        """The facts that decide where a die lands in the empty box."""
        return [
            *(4 * self.aim, self.speed**2 - 1.9, (self.x - MIDDLE[0]) / 65),
            *((self.places[die][0] - self.x) / release.APART, die // 2 - 0.5, len(self.places) - 3.5),
            *_scaled(self.without_walls(die)),
        ]

    def meeting_facts(self, die: int, free: Point | None, lying: Point, is_loose: bool) -> list[float]:
        """The facts that decide what a lying die does to one that would have landed at `free`, and back."""
        start, end = self.places[die], free or self.without_walls(die)
        way, (x, y) = math.dist(start, end), (lying[0] - start[0], lying[1] - start[1])
        sin, cos = (end[0] - start[0]) / way, (end[1] - start[1]) / way
        beside, beyond = (x * cos - y * sin) / DIE, (way - x * sin - y * cos) / DIE
        off_aim = (x * math.cos(self.aim) - y * math.sin(self.aim)) / DIE
        return [
            *(4 * self.aim, self.speed**2 - 1.9, is_loose - 0.5, free is None),
            *_scaled(lying),
            *_scaled(end),
            *(math.tanh(beside), 2 / (1 + beside**2), 2 / (1 + (beside / 3) ** 2)),
            *(math.tanh(beyond / 2), beyond / 8, math.tanh(off_aim / 2), 2 / (1 + (off_aim / 3) ** 2)),
            3 / (1 + (math.dist(end, lying) / DIE) ** 2),
        ]


def _scaled(place: Point) -> Point:
    return (place[0] - MIDDLE[0]) / 100, (place[1] - MIDDLE[1]) / 120
