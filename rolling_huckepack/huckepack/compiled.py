"""The bridge to numba: records in place of the dataclasses, and the same functions compiled.

Importing this module loads numba, so the others do it only when they need it.
"""

import hashlib
import inspect
import threading
from collections.abc import Callable
from dataclasses import fields
from pathlib import Path
from types import FunctionType
from typing import Any

import numba
import numpy as np
from numba.core import event
from numba.extending import register_jitable

from rolling_huckepack.core import limits, seeds
from rolling_huckepack.core.language import _
from rolling_huckepack.core.progress import Progress
from rolling_huckepack.huckepack import codes, rules
from rolling_huckepack.huckepack.board import MAX_LANES, MAX_ROWS
from rolling_huckepack.huckepack.simulation import playouts
from rolling_huckepack.huckepack.solver import graph
from rolling_huckepack.huckepack.strategies import cases, forecast, lookahead, tactics
from rolling_huckepack.huckepack.strategies.guide import Guide

__all__ = ["warm_up"]

_FIELDS = MAX_ROWS * MAX_LANES + 1
_PIECES = limits.PLAYERS + 1
_COMPILED = (rules, codes, tactics, lookahead, graph, playouts)

# Indices are unsigned, which spares numba its test for negative ones.
_LISTS: dict[str, tuple[Any, int]] = {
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
    "actions": (np.int64, codes.MOST_ACTIONS),
    "worth": (np.float64, lookahead.TABLE),
}
_NUMBERS: dict[Any, Any] = {int: np.uint32, bool: np.bool_, Any: np.uint64}
_RECORDS = {
    kind: np.dtype(
        [(part.name, *(_LISTS.get(part.name) or (_NUMBERS[part.type],))) for part in fields(kind)], align=True
    )
    for kind in (rules.Course, rules.Position, Guide, forecast.Forecast, lookahead.Notes, playouts.Tally)
}


def record(instance: Any) -> Any:
    """An array of one record that holds what the dataclass does."""
    array = np.zeros(1, _RECORDS[type(instance)])
    for part in fields(instance):
        value = getattr(instance, part.name)
        if isinstance(value, list):
            array[part.name][0, : len(value)] = value
        else:
            array[part.name] = value
    return array


def desk(opening: rules.Position) -> playouts.Desk:
    return playouts.Desk(*map(record, (opening, opening, opening, lookahead.Notes(), playouts.Tally())))


class Kernel:
    """A function that is compiled on its first call, or loaded from numba's cache."""

    def __init__(self, function: Callable[..., Any]) -> None:
        # Numba notices changes only in the function's own file, so the cache is named after all the sources.
        self._function = FunctionType(function.__code__, function.__globals__)
        self._function.__qualname__ = f"{function.__name__}_{_SOURCES}"
        self._entry: Callable[..., Any] | None = None
        self._lock = threading.Lock()

    def prepare(self, *arguments: Any) -> None:
        with self._lock:
            if self._entry is None:
                signature = tuple(map(numba.typeof, arguments))
                with (
                    Progress(patience=0) as progress,
                    event.install_listener("numba:compile", _Notice(progress)),
                ):
                    try:
                        self._entry = self._compile(signature, cache=True)
                    except Exception:  # no folder to write to, a full disk, or a damaged cache
                        self._entry = self._compile(signature, cache=False)

    def _compile(self, signature: tuple[Any, ...], *, cache: bool) -> Any:
        return numba.njit(signature, cache=cache, nogil=True, **_OPTIONS)(self._function)

    def __call__(self, *arguments: Any) -> Any:
        if self._entry is None:
            self.prepare(*arguments)
        assert self._entry is not None
        return self._entry(*arguments)


class _Notice(event.Listener):
    """Numba sends no event when it finds a function in its cache."""

    def __init__(self, progress: Progress) -> None:
        self._progress = progress

    def on_start(self, _event: object) -> None:
        self._progress.show(_("Compiling the rules for speed. This happens once, and may take a minute."))

    def on_end(self, _event: object) -> None:
        pass


def warm_up() -> None:
    """Compile everything now and fill numba's cache, so that no later session has to wait."""
    from rolling_huckepack.huckepack import Board, simulate, solve  # which import this module

    board = Board.from_text("3 / 5")
    simulate(board, {"best": solve(board).strategy}, games=1)


# Nothing here allocates, so reference counts would only cost time.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy"}
_CALLED_APART = {"plan", "try_out", "follow", "best_action"}  # too large to inline
_SOURCES = hashlib.sha256(
    b"".join(Path(str(module.__file__)).read_bytes() for module in (*_COMPILED, cases, seeds))
    + Path(__file__).read_bytes()
).hexdigest()[:12]

for _module in _COMPILED:
    for _name, _function in inspect.getmembers(_module, inspect.isfunction):
        if _function.__module__ == _module.__name__:
            register_jitable(forceinline=_name not in _CALLED_APART, **_OPTIONS)(_function)

explore, sweep, play_games = Kernel(graph.explore), Kernel(graph.sweep), Kernel(playouts.play_games)
