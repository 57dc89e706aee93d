"""What the browser draws of a model itself: its devices, its draws, its grid and its tree."""

from fractions import Fraction
from itertools import islice

from rolling_huckepack.core.language import N_, _, fraction
from rolling_huckepack.lab import exact
from rolling_huckepack.lab.devices import COLOURS, Device, Face
from rolling_huckepack.lab.events import ValueRange
from rolling_huckepack.lab.setup import Setup
from rolling_huckepack.lab.words import shown
from rolling_huckepack.ui.core.widget import View

MOST_DRAWS, MOST_FACES, MOST_PATHS, WIDEST_GRID, DEEPEST_TREE = 24, 24, 27, 12, 4
_MEASURES = {
    "sum": N_("The sum"),
    "product": N_("The product"),
    "difference": N_("Highest minus lowest"),
    "highest": N_("The highest"),
    "lowest": N_("The lowest"),
    "different": N_("How many different ones"),
    "longest_run": N_("The longest streak"),
    "draws": N_("The number of tries"),
    "count": N_("The number of hits"),
    "reaches": N_("Reached (1) or not (0)"),
    "best": N_("The sum of the highest"),
    "function": N_("Your measure"),
}


def measure_name(name: str) -> str:
    return _(_MEASURES[name])


def token(device: Device, face: Face) -> View:
    """One face as it comes up."""
    has_pips = device.kind == "die" and set(device.faces) <= set(range(1, 7))
    spare = [colour for colour in COLOURS[:6] if colour not in device.faces] or COLOURS
    colour = face if face in COLOURS else spare[device.faces.index(face) % len(spare)]
    return {"kind": device.kind, "label": shown(face), "pips": has_pips and face, "colour": colour}


def picture(device: Device) -> View:
    faces = islice(device.possible.items(), MOST_FACES)
    return {
        "kind": device.kind,
        "faces": [token(device, face) | {"weight": float(weight)} for face, weight in faces],
    }


def on_the_table(setup: Setup) -> list[View]:
    """The pictures of the devices. A few dice or coins lie there as often as they are thrown."""
    are_few = setup.length <= 4 and all(device.kind in ("die", "coin") for device in setup.devices)
    return list(map(picture, (setup.devices * (setup.draws if are_few else 1))[:6]))


def last_run(setup: Setup, seed: int, runs: int) -> View:
    """The draws of the latest run. Of a long one, those in the middle are left out."""
    from rolling_huckepack.lab import running  # which loads NumPy

    faces = running.draws(setup, seed, runs - 1)
    places = [*range(len(faces))]
    places[MOST_DRAWS - 1 : -1] = []
    is_hit = setup.measure.arguments if setup.measure.name == "count" else setup.until
    return {
        "draws": [
            token(setup.devices[place % len(setup.devices)], faces[place])
            | {"hit": isinstance(is_hit, tuple) and faces[place] in is_hit}
            for place in places
        ],
        "left_out": len(faces) - len(places),
        "value": shown(setup.measure.of([setup.measure.score(face) for face in faces])),
    }


def _outcome(setup: Setup, stage: exact.RunState, event: ValueRange | None) -> View:
    value = setup.measure.of(stage.scores)
    return {"value": shown(value), "marked": event is not None and event.holds(value)}


def grid(setup: Setup, event: ValueRange | None) -> View | None:
    """The grid of two draws whose pairs are equally likely, or None if a tree is as small."""
    first, second = setup.devices[0], setup.devices[-1]
    is_even = all(set(each.weights) == {1} and len(each.faces) <= WIDEST_GRID for each in (first, second))
    if setup.until or setup.length != 2 or not is_even or len(first.faces) * len(second.faces) <= 9:
        return None
    rows = []
    for face, _weight, stage in exact.next_draws(setup, exact.START):
        cells = {then: _outcome(setup, end, event) for then, _weight, end in exact.next_draws(setup, stage)}
        rows.append({"head": token(first, face), "cells": [cells.get(then) for then in second.faces]})
    return {"heads": [token(second, face) for face in second.faces], "rows": rows}


def tree(setup: Setup, event: ValueRange | None) -> list[View] | None:
    """The branches with their chances, if there are few."""
    paths: list[View] = []

    def branches(stage: exact.RunState, reached: Fraction, depth: int) -> list[View]:
        steps = list(exact.next_draws(setup, stage))
        if depth == DEEPEST_TREE or len(paths) + len(steps) > MOST_PATHS:
            raise OverflowError
        found, total = [], sum(weight for _face, weight, _after in steps)
        for face, weight, after in steps:
            chance = Fraction(weight, total)
            branch = {
                "face": token(setup.devices[depth % len(setup.devices)], face),
                "chance": fraction(chance),
            }
            if after.is_over:
                paths.append(
                    branch := branch | _outcome(setup, after, event) | {"path": fraction(reached * chance)}
                )
            found.append(
                branch if after.is_over else branch | {"next": branches(after, reached * chance, depth + 1)}
            )
        return found

    try:
        return (
            branches(exact.START, Fraction(1), 0)
            if max(each.total for each in setup.devices) <= 10**4
            else None
        )
    except OverflowError:
        return None
