"""Runs a model. Draw j of run i follows from the seed alone, in whole numbers, so on every platform alike."""

from collections.abc import Iterator
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from rolling_huckepack.core import seeds
from rolling_huckepack.core.queueing import in_turn
from rolling_huckepack.lab.devices import Device, Face, Number
from rolling_huckepack.lab.effort import check_effort, usual_length
from rolling_huckepack.lab.measures import ADDITIVE
from rolling_huckepack.lab.setup import ALL, Setup

_AT_ONCE = 2**18  # draws

Bits = NDArray[np.uint64]
Drawn = NDArray[np.int32]  # for each run and draw, the face's number in `Setup.faces`


def values(setup: Setup, seed: int, first: int, runs: int) -> list[Number]:
    """What is measured in so many runs, from run number `first` on."""
    check_effort(setup, runs)
    scores = [setup.measure.score(face) for face in setup.faces]
    adds = setup.measure.name in ADDITIVE and all(type(score) is int for score in scores)
    table = np.array(scores, np.int64 if adds else object)
    found = np.empty(runs, object)
    step = max(1, _AT_ONCE * (1 if setup.replace else 8) // max(usual_length(setup), len(scores)))
    for start in range(0, runs, step):
        for rows, drawn, ends in _runs(setup, seed, first + start, min(step, runs - start)):
            if adds:
                counted = np.arange(drawn.shape[1]) < ends[:, None]
                found[start + rows] = table[drawn].sum(axis=1, where=counted, dtype=np.int64).tolist()
            else:
                each = zip(table[drawn].tolist(), ends.tolist(), strict=True)
                found[start + rows] = [setup.measure.of(row[:end]) for row, end in each]
    return list(found)


def draws(setup: Setup, seed: int, run: int) -> list[Face]:
    """The faces that one run draws."""
    faces = list(setup.faces)
    (row,) = (drawn[0, : ends[0]] for rows, drawn, ends in _runs(setup, seed, run, 1) if len(rows))
    return [faces[number] for number in row]


def _runs(setup: Setup, seed: int, first: int, runs: int) -> Iterator[tuple[Drawn, Drawn, Drawn]]:
    """Yields which runs have ended, their draws, and how many of those count. Others get more draws."""
    own_seeds = _stream(np.array([seed ^ seeds.DERIVED], np.uint64), first, runs)[0]
    rows, width = np.arange(runs, dtype=np.int32), usual_length(setup)
    while len(rows):
        with in_turn():
            drawn = _drawn(setup, _stream(own_seeds[rows], 0, width))
            ends = _ends(setup, drawn)
        is_over = ends <= width
        yield rows[is_over], drawn[is_over], ends[is_over]
        rows, width = rows[~is_over], 2 * width if setup.replace else min(2 * width, setup.devices[0].total)


def _stream(of_seeds: Bits, first: int, length: int) -> Bits:
    """The numbers that `seeds.draw` gives for each seed, from index `first` on."""
    bits = of_seeds[:, None] + np.arange(first + 1, first + length + 1, dtype=np.uint64) * seeds.GOLDEN
    for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)):
        bits ^= bits >> shift
        bits *= factor
    bits ^= bits >> 31
    return bits


def _drawn(setup: Setup, bits: Bits) -> Drawn:
    drawn = np.empty(bits.shape, np.int32)
    for place, device in enumerate(setup.devices):
        own = np.s_[:, place :: len(setup.devices)]
        picked = (_taken_out if setup.empties(device) else _put_back)(device, bits[own])
        drawn[own] = np.array([setup.faces[face] for face in device.possible], np.int32)[picked]
    return drawn


def _put_back(device: Device, bits: Bits) -> Drawn:
    *limits, total = accumulate(device.possible.values())
    bounds = np.array([(limit << 64) // total for limit in limits], np.uint64)
    return np.searchsorted(bounds, bits, side="right").astype(np.int32)


def _taken_out(urn: Device, bits: Bits) -> Drawn:
    *limits, total = accumulate(urn.possible.values())
    bounds = np.repeat(np.array(limits, np.int32)[:, None], len(bits), axis=1)
    balls = (bits % (total - np.arange(bits.shape[1], dtype=np.uint64))).astype(np.int32)
    for column in balls.T:
        beyond = bounds > column
        column[:] = len(limits) - beyond.sum(axis=0, dtype=np.int32)
        bounds -= beyond
    return balls


def _ends(setup: Setup, drawn: Drawn) -> Drawn:
    """The length of each run, or one more than was drawn if it has not ended."""
    runs, width = drawn.shape
    if not setup.until:
        return np.full(runs, width, np.int32)
    firsts = np.full((runs, len(setup.faces)), width + 1, np.int32)
    places = drawn + np.arange(0, firsts.size, len(setup.faces), dtype=np.int32)[:, None]
    np.minimum.at(firsts.ravel(), places.ravel(), np.tile(np.arange(1, width + 1, dtype=np.int32), runs))
    awaited = firsts[:, [setup.faces[face] for face in setup.awaited]]
    return np.asarray(awaited.max(axis=1) if setup.until is ALL else awaited.min(axis=1))
