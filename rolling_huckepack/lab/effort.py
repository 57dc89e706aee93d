"""How much work a model's runs are, and how many are too many."""

import math

from rolling_huckepack.core.language import _, decimal
from rolling_huckepack.lab.measures import ADDITIVE
from rolling_huckepack.lab.setup import ALL, Setup

MOST_RUNS = 1_000_000
MOST_EFFORT = 200_000_000  # in one call, in draws of a die
LONGEST_WAIT = 100_000  # draws in a run, on average


def usual_length(setup: Setup) -> int:
    """The number of draws in a run. For a wait, about its mean."""
    if not setup.until:
        return setup.length
    device = setup.devices[0]
    weights = [device.possible.get(face, 0) for face in setup.awaited]
    if setup.until is ALL:
        wait = sum(device.total / weight / nth for nth, weight in enumerate(sorted(weights), 1))
    else:
        wait = device.total / sum(weights)
    return math.ceil(wait if setup.replace else min(wait, device.total))


def effort(setup: Setup) -> int:
    """The work of one run, in draws of a die."""
    each = 1 if setup.measure.name in ADDITIVE else 20 if setup.measure.name == "reaches" else 4
    each += 0 if setup.replace else 2 + len(setup.faces) // 8
    return usual_length(setup) * each * (3 if setup.until else 1)


def check_effort(setup: Setup, runs: int) -> None:
    """Raises a ValueError if so many runs would take too long."""
    if usual_length(setup) > LONGEST_WAIT:
        raise ValueError(_("One run would take more than {n} draws.", n=decimal(LONGEST_WAIT, 0)))
    if runs > (most := MOST_EFFORT // effort(setup)):
        raise ValueError(_("That would take too long. Run this model at most {n} times.", n=decimal(most, 0)))
