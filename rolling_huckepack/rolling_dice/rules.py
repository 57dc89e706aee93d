"""The rules of a round. They take landings, and know nothing of how the dice got there."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from rolling_huckepack.core.frozen import FrozenMap
from rolling_huckepack.rolling_dice import scoring
from rolling_huckepack.rolling_dice.box import Landing, Point
from rolling_huckepack.rolling_dice.floe import Floe
from rolling_huckepack.rolling_dice.state import Setting, State

QUALIFYING = ("on the floe", "further", "higher", "further and higher")


def movable(setting: Setting, state: State) -> list[str]:
    """The colours whose lying dice this throw can move."""
    knocks = setting.rules.knocks == "anyone" or state.thrower == state.start
    return [colour for colour in state.lying if knocks or colour == state.thrower]


def verdict(floe: Floe, die: Landing, ringed: Landing | None) -> str:
    """One of QUALIFYING, or why the die cannot be kept: "cocked", "water", "mishap" or "no better"."""
    if not floe.holds(die):
        return "water" if die.flat else "cocked"
    if ringed is None:
        return "on the floe"
    if not floe.holds(ringed):
        return "mishap"
    better = {"further": die.distance > ringed.distance, "higher": die.pips > ringed.pips}
    return " and ".join(reason for reason, holds in better.items() if holds) or "no better"


def throw(
    setting: Setting, state: State, landings: Sequence[Landing], moved: Mapping[str, Landing]
) -> tuple[State, str, tuple[str, ...]]:
    """The position after a throw, its outcome, and the verdict on each die.

    The outcome is "kept", "choice", "water", "miss" or "mishap".
    """
    floe, colour, was = setting.floe, state.thrower, state.lying
    lying = {**was, **moved}
    ringed = lying.get(colour)
    verdicts = tuple(verdict(floe, die, ringed) for die in landings)
    offered = {index: die for index, die in enumerate(landings) if verdicts[index] in QUALIFYING}
    sunk = [
        other for other in setting.seated_from(colour)[1:] if other in moved and not floe.holds(moved[other])
    ]
    state = replace(
        state,
        lying=FrozenMap((other, die) for other, die in lying.items() if other not in sunk),
        knocked=tuple((other, was[other].pips) for other in sunk),
        offered=FrozenMap(offered),
    )
    if len(offered) > 1:
        return state, "choice", verdicts
    if offered:
        return keep(state, *offered), "kept", verdicts
    if ringed is None:
        return onto_block(state, max(die.pips for die in landings)), "water", verdicts
    if floe.holds(ringed):
        return onto_block(state, ringed.pips), "miss", verdicts
    return onto_block(state, was[colour].pips), "mishap", verdicts


def keep(state: State, index: int) -> State:
    """Make the chosen die the scoring die. The others leave the arena, and so does the ringed one."""
    return replace(
        state, lying=FrozenMap({**state.lying, state.thrower: state.offered[index]}), offered=FrozenMap()
    )


def onto_block(state: State, pips: int) -> State:
    lying = FrozenMap((colour, die) for colour, die in state.lying.items() if colour != state.thrower)
    return replace(state, lying=lying, blocks=(*state.blocks, (state.thrower, pips)))


def in_the_way(state: State, at: Point) -> str | None:
    """The colour whose die an unrotated one at this spot would overlap. Side by side is no overlap."""
    from rolling_huckepack.rolling_dice import room  # which loads NumPy

    return next((colour for colour, die in state.lying.items() if room.overlaps(die, at)), None)


def is_free(floe: Floe, state: State, at: Point) -> bool:
    return floe.holds(Landing(1, at)) and in_the_way(state, at) is None


def put_back(state: State, at: Point) -> State:
    colour, pips = state.knocked[0]
    return replace(
        state, lying=FrozenMap({**state.lying, colour: Landing(pips, at)}), knocked=state.knocked[1:]
    )


def go_on(setting: Setting, state: State) -> tuple[State, scoring.Scoring | None]:
    """Pass to the next colour, or score the round, once nothing is left to keep or to put back."""
    from rolling_huckepack.rolling_dice import room  # which loads NumPy

    if state.phase == "place" and room.is_full(setting.floe, state.lying.values()):
        state = replace(state, knocked=())  # the floe is full, so the dice go back to their owners
    if state.phase != "throw":
        return state, None
    following = setting.seated_from(state.thrower)[1]
    if following != state.start:
        return replace(state, thrower=following), None
    scored = scoring.score(setting, state)
    return scoring.after(setting, scored), scored
