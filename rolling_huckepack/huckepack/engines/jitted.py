"""The bridge to numba: records in place of the dataclasses, and the same functions compiled.

Importing this module loads numba, so `engines` does it only for a job that is worth it.
"""

import hashlib
import inspect
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import fields
from pathlib import Path
from types import FunctionType
from typing import Any

import numba
import numpy as np
from numba.core import event
from numba.extending import overload, register_jitable
from numpy.typing import NDArray

from rolling_huckepack.core import limits, seeds
from rolling_huckepack.core.language import _
from rolling_huckepack.core.progress import Progress
from rolling_huckepack.huckepack import dice, options, packed, rules
from rolling_huckepack.huckepack.board_text import MAX_LANES, MAX_ROWS
from rolling_huckepack.huckepack.simulation import pausing, playouts
from rolling_huckepack.huckepack.solver import graph, spots
from rolling_huckepack.huckepack.strategies import cases, forecast, lookahead, tactics
from rolling_huckepack.huckepack.strategies.guide import Guide

_FIELDS = MAX_ROWS * MAX_LANES + 1
_PIECES = limits.PLAYERS + 1
_COMPILED = (rules, packed, dice, options, tactics, lookahead, graph, spots, playouts, pausing)

# Indices are unsigned, which spares numba its test for negative ones.
_LISTS: dict[str, tuple[type, int]] = {
    "number": (np.uint8, _FIELDS),
    "row": (np.int8, _FIELDS),
    "mark": (np.uint8, _FIELDS),
    "first_neighbour": (np.uint16, _FIELDS + 1),
    "neighbour": (np.uint16, 4 * _FIELDS + MAX_LANES),
    "beside": (np.uint16, 2 * _FIELDS),
    "ahead": (np.uint16, 2 * _FIELDS),
    "reach": (np.uint16, 49),
    "owner": (np.uint8, _PIECES),
    "top": (np.uint8, _FIELDS),
    "place": (np.uint16, _PIECES),
    "under": (np.uint8, _PIECES),
    "hand": (np.uint8, _PIECES),
    "abilities": (np.uint8, _PIECES),
    "hits": (np.uint8, 4096),
    "distance": (np.float64, 4 * _FIELDS),
    "rank": (np.int64, 4 * _FIELDS),
    "printed_ahead": (np.uint16, _FIELDS),
    "page": (np.uint32, _FIELDS),
    "waiting": (np.float64, forecast.ROOM),
    "moving": (np.float64, forecast.ROOM),
    "actions": (np.int64, packed.MOST_CHOICES),
    "cuts": (np.int64, 10),
    "worth": (np.float64, lookahead.TABLE),
}
_NUMBERS: dict[object, type] = {int: np.uint32, bool: np.bool_, playouts.Seed: np.uint64}
_RECORDS = {
    kind: np.dtype(
        [(part.name, *(_LISTS.get(part.name) or (_NUMBERS[part.type],))) for part in fields(kind)], align=True
    )
    for kind in (rules.Track, rules.Position, Guide, forecast.Forecast, lookahead.Notes, playouts.Counters)
}


def record(instance: Any) -> NDArray[np.void]:
    """An array of one record that holds what the dataclass does."""
    array = np.zeros(1, _RECORDS[type(instance)])
    for part in fields(instance):
        value = getattr(instance, part.name)
        if isinstance(value, list):
            array[part.name][0, : len(value)] = value
        else:
            array[part.name] = value
    return array


def records(instance: object, count: int) -> NDArray[np.void]:
    return record(instance).repeat(count)


def scratch(opening: rules.Position, counters: playouts.Counters | None = None) -> playouts.Scratch:
    parts = opening, opening, opening, lookahead.Notes(), counters or playouts.Counters()
    return playouts.Scratch._make(map(record, parts))


def blank_positions(_track: rules.Track) -> tuple[np.void, np.void]:
    now, after = np.zeros(2, _RECORDS[rules.Position])
    return now, after


def logged(scratch: playouts.Scratch) -> int:
    return int(np.asarray(scratch.counters)["logged"][0])


class Kernel:
    """A function that is compiled on its first call, or loaded from numba's cache."""

    def __init__(self, function: Callable[..., object]) -> None:
        # Numba notices changes only in the function's own file, so the cache is named after all the sources.
        self._function = FunctionType(function.__code__, function.__globals__)
        self._function.__qualname__ = f"{function.__name__}_{_SOURCES}"
        self._entry: Callable[..., object] | None = None

    def prepare(self, *arguments: object, compiling: bool = True) -> bool:
        """Get ready for arguments of these types. Without `compiling`, only try the cache."""
        if self._entry is None and (compiling or not _compiler.locked()):
            signature = tuple(map(numba.typeof, arguments))
            (self._compile if compiling else self._load)(signature)
        return self._entry is not None

    def _load(self, signature: tuple[object, ...]) -> None:
        with _loader, suppress(Exception), event.install_listener("numba:compile", _OnCompile(_refuse)):
            self._entry = self._entry or self._jit(signature, cache=True)

    def _compile(self, signature: tuple[object, ...]) -> None:
        notice = _("Compiling the rules for speed. This happens once, and may take a minute.")
        with (
            _compiler,
            Progress(patience=0) as progress,
            event.install_listener("numba:compile", _OnCompile(lambda: progress.show(notice))),
        ):
            try:
                self._entry = self._entry or self._jit(signature, cache=True)
            except Exception:  # no folder to write to, a full disk, or a damaged cache
                self._entry = self._jit(signature, cache=False)

    def _jit(self, signature: tuple[object, ...], *, cache: bool) -> Any:
        return numba.njit(signature, cache=cache, nogil=True, **_OPTIONS)(self._function)

    def __call__(self, *arguments: object) -> object:
        if self._entry is None:
            self.prepare(*arguments)
        assert self._entry is not None
        return self._entry(*arguments)


class _OnCompile(event.Listener):
    """Reacts when this thread begins to compile. Numba sends no event for a load from its cache."""

    def __init__(self, react: Callable[[], None]) -> None:
        self._react, self._thread = react, threading.get_ident()

    def on_start(self, _event: object) -> None:
        if threading.get_ident() == self._thread:
            self._react()

    def on_end(self, _event: object) -> None:
        pass


def _refuse() -> None:
    raise LookupError


def get_ready(purpose: str, *, compiling: bool) -> bool:
    """Prepare the kernels for a purpose. The arguments here stand only for their types."""
    blank: dict[type, Any] = {kind: np.zeros(1, layout) for kind, layout in _RECORDS.items()}
    track, now, notes = blank[rules.Track][0], blank[rules.Position], blank[lookahead.Notes]
    u8, i16, u32 = np.zeros(1, np.uint8), np.zeros(1, np.int16), np.zeros(1, np.uint32)
    i64, f64 = np.zeros(1, np.int64), np.zeros(1, np.float64)
    blocks, edges = graph.Blocks(i64, u32, i64, f64), graph.Edges(u32, u32)
    if purpose == "solve":
        found = explore.prepare(track, now[0], now[0], i64, blocks, edges, 0, compiling=compiling)
        return found and sweep.prepare(blocks, edges, i64, 0, 0.0, f64, u8, compiling=compiling)
    if purpose == "judge":
        at_work = track, now[0], now[0]
        branches = spots.Branches(np.zeros(1, np.int32), i16, i16)
        return (
            find_branches.prepare(*at_work, i64, i16, True, branches, compiling=compiling)
            and follow_actions.prepare(*at_work, i16, i64, i16, compiling=compiling)
            and best_actions.prepare(track, now[0], i64, i16, blocks, u8, i64, compiling=compiling)
        )
    seats = playouts.Seats(
        i64, u8.reshape(1, 1), u32.reshape(1, 1, 1, 1), blocks, u8, blank[forecast.Forecast]
    )
    table = track, blank[Guide][0], seats, playouts.Scratch(now, now, now, notes, blank[playouts.Counters])
    results = playouts.blank_endings(1), playouts.NO_LOG
    if purpose == "answer":
        return answer_all.prepare(*table, i16, i64, compiling=compiling)
    if purpose == "ask":
        paused = pausing.Paused(now, blank[playouts.Counters], i64, i64)
        waiting = paused, i64, pausing.Pending(i64, i64, i64, playouts.NO_LOG, i64)
        return play_on.prepare(
            *table, np.uint64(0), 0, i64, *waiting, *results, compiling=compiling
        ) and write_all.prepare(track, now, i64, i16, compiling=compiling)
    return play_games.prepare(*table, np.uint64(0), 0, i64, *results, compiling=compiling)


def _draw(seed: np.uint64, index: int) -> np.uint64:
    """`seeds.draw` in machine words, which wrap round by themselves."""
    bits = seed + np.uint64(index + 1) * _GOLDEN
    bits = (bits ^ bits >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ bits >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return bits ^ bits >> np.uint64(31)


def _derive(seed: Any, index: int) -> int:
    return seeds.draw(seed ^ _DERIVED, index)


def _halves(seed: int, index: int) -> tuple[np.int64, np.int64]:
    bits = np.uint64(seeds.draw(seed, index))
    return np.int64(bits >> np.uint64(32)), np.int64(bits & np.uint64(0xFFFFFFFF))


def _stand_in(original: Callable[..., object], substitute: Callable[..., object]) -> None:
    """Make compiled code call `substitute` wherever it calls `original`."""
    options: Any = {"forceinline": True, **_OPTIONS}
    overload(original, jit_options=options, strict=False)(lambda *_types: substitute)


_compiler, _loader = threading.Lock(), threading.Lock()
_GOLDEN, _DERIVED = np.uint64(seeds.GOLDEN), np.uint64(seeds.DERIVED)
# Nothing here allocates, so reference counts would only cost time.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy"}
# Too large to inline, or too seldom needed.
_CALLED_APART = {"plan", "try_out", "follow", "best_action", "take_in_order", "add_reorders", "write_after"}
_SOURCES = hashlib.sha256(
    b"".join(Path(str(module.__file__)).read_bytes() for module in (*_COMPILED, cases, seeds))
    + Path(__file__).read_bytes()
).hexdigest()[:12]

for _module in _COMPILED:
    for _name, _function in inspect.getmembers(_module, inspect.isfunction):
        if _function.__module__ == _module.__name__:
            register_jitable(forceinline=_name not in _CALLED_APART, **_OPTIONS)(_function)
_stand_in(seeds.draw, _draw)
_stand_in(seeds.derive, _derive)
_stand_in(seeds.halves, _halves)
register_jitable(forceinline=True, **_OPTIONS)(seeds.two_dice)

explore, sweep = Kernel(graph.explore), Kernel(graph.sweep)
find_branches, follow_actions = Kernel(spots.find_branches), Kernel(spots.follow_actions)
best_actions, write_all = Kernel(spots.best_actions), Kernel(spots.write_all)
answer_all = Kernel(pausing.answer_all)
play_games, play_on = Kernel(playouts.play_games), Kernel(pausing.play_on)
