"""A throw that is drawn from the fitted networks, without the physics."""

from collections.abc import Collection, Mapping
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

from rolling_huckepack.rolling_dice.actions import Hand
from rolling_huckepack.rolling_dice.box import DIE, LENGTH, WIDTH, Landing, Point
from rolling_huckepack.rolling_dice.fast import network
from rolling_huckepack.rolling_dice.fast.facts import MIDDLE, Launch
from rolling_huckepack.rolling_dice.fast.network import Network

FILE = Path(__file__).with_name("networks.npz")
WIDEST_AIM, NEAREST_TO_A_WALL = 30, 50  # degrees, and mm from the hand


class Networks(NamedTuple):
    landing: Network  # a thrown die in the empty box, from the box's middle
    bounce: Network  # a thrown die after it has met a lying one, from that one's place
    push: Network  # a loose die that has been met, from its old place


class Thrown(NamedTuple):
    landings: tuple[Landing, ...]
    moved: dict[str, Landing]


def covers(hand: Hand, count: int) -> bool:
    """Whether the networks were fitted to such throws. Any other needs the physics."""
    is_central = NEAREST_TO_A_WALL <= hand.x <= WIDTH - NEAREST_TO_A_WALL
    return is_central and abs(hand.aim) <= WIDEST_AIM and hand.spin == 0 and count >= 3


def throw(
    hand: Hand, count: int, seed: int, lying: Mapping[str, Landing], movable: Collection[str] = ()
) -> Thrown:
    """Throw `count` dice among those that lie, as `physics.tumble` does.

    Each die first gets its landing in the empty box, and may then meet a lying die on its way there.
    """
    luck, nets = Random(seed), networks()
    launch = Launch(hand, count, luck)
    rows = nets.landing.outputs([launch.landing_facts(die) for die in range(count)]).tolist()
    landings = [_landing(network.draw_fate(row, luck), row, MIDDLE, luck) for row in rows]
    moved: dict[str, Landing] = {}
    pairs = [(die, colour, other.at) for die in range(count) for colour, other in lying.items() if other.at]
    if not pairs:
        return Thrown(tuple(landings), moved)
    facts = [launch.meeting_facts(die, landings[die].at, at, colour in movable) for die, colour, at in pairs]
    bounces = nets.bounce.outputs(facts)
    fates = np.exp(bounces[:, : len(network.FATES)])
    chances = (1 - fates[:, network.UNTOUCHED] / fates.sum(axis=1)).tolist()
    lots = [luck.random() for _die in range(count)]
    for index, (die, colour, at) in enumerate(pairs):
        if 0 <= lots[die] < chances[index]:  # one lot for each die, since only its first meeting counts
            row = bounces[index].tolist()
            row[network.UNTOUCHED] = -np.inf
            landings[die] = _landing(network.draw_fate(row, luck), row, at, luck)
            if colour in movable and colour not in moved:
                row = nets.push.outputs([facts[index]])[0].tolist()
                if (fate := network.draw_fate(row, luck)) != network.UNTOUCHED:
                    moved[colour] = _landing(fate, row, at, luck, lying[colour].pips)
        lots[die] -= chances[index]
    return Thrown(tuple(landings), moved)


def _landing(fate: int, row: list[float], origin: Point, luck: Random, had: int | None = None) -> Landing:
    """`had` are the pips of a die that was lying. A thrown one leaves the hand in any attitude."""
    pips = 1 + int(6 * luck.random())
    if had is not None:
        pips = had if fate == network.SLID else luck.choice([face for face in range(1, 7) if face != had])
    x, y = network.draw_place(row, luck)
    x, y = min(max(origin[0] + x, DIE / 2), WIDTH - DIE / 2), min(max(origin[1] + y, 0), LENGTH - DIE / 2)
    at = None if fate == network.OUTSIDE else (round(x, 2), round(y, 2))
    return Landing(pips, at, angle=int(3600 * luck.random()) / 10, flat=fate != network.COCKED)


@cache
def networks() -> Networks:
    with np.load(FILE) as file:
        return Networks(
            *(Network(*(file[f"{name}.{part}"] for part in Network._fields)) for name in Networks._fields)
        )
