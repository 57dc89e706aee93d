"""What is legal, and why something else is not. Each check raises a ValueError that names the cause."""

from collections.abc import Mapping

from rolling_huckepack.core import checks
from rolling_huckepack.core.frozen import FrozenMap
from rolling_huckepack.core.language import _, quoted
from rolling_huckepack.core.players import shown_name
from rolling_huckepack.rolling_dice import rules
from rolling_huckepack.rolling_dice.actions import PLACE, THROW, Action
from rolling_huckepack.rolling_dice.box import Landing, Point
from rolling_huckepack.rolling_dice.state import Setting, State


def legal_actions(state: State) -> list[Action]:
    if state.phase == "keep":
        return [Action("keep", index=index) for index in state.offered]
    return {"throw": [THROW], "place": [PLACE], "over": []}[state.phase]


def check_phase(state: State, kind: str) -> None:
    if state.phase == kind:
        return
    name = shown_name(state.colour or "")
    match state.phase, kind:
        case "over", _:
            raise ValueError(_("The game is over."))
        case "keep", _:
            raise ValueError(_("{colour} must first choose a die to keep.", colour=name))
        case "place", _:
            raise ValueError(_("{colour} must first put a die back on the floe.", colour=name))
        case _, "keep":
            raise ValueError(_("There is no die to choose."))
    raise ValueError(_("There is no die to put back."))


def check_keep(state: State, index: int) -> None:
    if index not in state.offered:
        raise ValueError(_("Die {index} is not one of those that may be kept.", index=quoted(index)))


def check_place(setting: Setting, state: State, at: Point) -> None:
    if not setting.floe.holds(Landing(1, at)):
        raise ValueError(_("That spot is not free: the die would touch the water."))
    if (colour := rules.in_the_way(state, at)) is not None:
        raise ValueError(
            _("That spot is not free: the die of {colour} lies there.", colour=shown_name(colour))
        )


def checked_landings(state: State, landings: object) -> tuple[Landing, ...]:
    dice = checks.listed("landings", landings)
    if len(dice) != state.in_hand:
        counts = {"expected": state.in_hand, "n": len(dice)}
        raise ValueError(_("{colour} throws {expected} dice, not {n}.", colour=state.thrower, **counts))
    return tuple(checks.instance("landings", die, Landing) for die in dice)


def checked_moved(setting: Setting, state: State, moved: object) -> Mapping[str, Landing]:
    if not isinstance(moved, Mapping):
        moved = checks.instance_or_default("moved", moved, dict)
    for colour, die in moved.items():
        checks.one_of("moved", colour, setting.owners)
        checks.instance("moved", die, Landing)
        if colour not in state.lying:
            raise ValueError(_("{colour} has no die on the floe that could move.", colour=colour))
        if colour not in rules.movable(setting, state):
            raise ValueError(
                _(
                    "The die of {colour} may not move: only the start colour, {start}, knocks others.",
                    colour=colour,
                    start=state.start,
                )
            )
    return FrozenMap(moved)
