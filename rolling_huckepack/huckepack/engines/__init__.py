"""Which way the loops of the solver and of the simulation run: `plain`, or `jitted` by numba.

The two modules have the same functions and give the same results, so a job may change over at any call.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from types import ModuleType
from typing import Literal

from rolling_huckepack.core.queueing import aside

Purpose = Literal["solve", "play", "judge", "ask", "answer"]
PURPOSES: tuple[Purpose, ...] = "solve", "play", "judge"  # what a class needs
ALL_PURPOSES: tuple[Purpose, ...] = (
    *PURPOSES,
    "ask",
    "answer",
)  # for `prefer`, the expert and large duels

# In seconds on the machine that the estimates were measured on. A slower one is slower at everything.
WORTH_LOADING = 3.0  # loading takes less, but also 120 MB
COMPILING: dict[Purpose, float] = {"solve": 8.0, "play": 14.0, "ask": 14.0, "judge": 8.0, "answer": 8.0}

_ready: dict[Purpose, ModuleType] = {}
_forgone = dict.fromkeys(ALL_PURPOSES, 0.0)  # the seconds that having compiled would have saved
_expecting = threading.Event()


class _OpenJob(threading.local):
    is_open = False
    seconds = 0.0  # of its parts so far


_job = _OpenJob()


def current(purpose: Purpose) -> ModuleType:
    """The engine that runs now for this purpose: `jitted` once that is ready, and else `plain`."""
    from rolling_huckepack.huckepack.engines import plain  # which loads NumPy

    return _ready.get(purpose, plain)


def is_compiled(purpose: Purpose) -> bool:
    return purpose in _ready


def is_missed() -> bool:
    """Whether a job has run that compiled code would have made much quicker."""
    return any(_forgone.values())


def prepare(purpose: Purpose, seconds: float) -> None:
    """Load or compile code for a purpose, if that beats the `seconds` that the job takes in plain Python.

    Jobs that are worth loading for, but each too short to compile for, add up.
    """
    seconds += _job.seconds
    is_small = purpose in _ready or seconds < WORTH_LOADING
    _job.seconds = seconds if is_small and _job.is_open else 0.0
    if is_small:
        return
    _forgone[purpose] += seconds
    with aside():
        _get_ready(purpose, compiling=_forgone[purpose] > COMPILING[purpose] and not _expecting.is_set())


@contextmanager
def one_job() -> Iterator[None]:
    """Add up what `prepare` is told meanwhile, so that many small parts count as one large job."""
    was_open, _job.is_open = _job.is_open, True
    try:
        yield
    finally:
        if not was_open:
            _job.is_open, _job.seconds = False, 0.0


@contextmanager
def compiling_elsewhere() -> Iterator[None]:
    """Let no job compile in this process, while another process fills the cache."""
    _expecting.set()
    try:
        yield
    finally:
        _expecting.clear()


def _get_ready(purpose: Purpose, *, compiling: bool) -> bool:
    if purpose not in _ready and (jitted := _jitted()) and jitted.get_ready(purpose, compiling=compiling):
        _ready[purpose] = jitted
    return purpose in _ready


@cache
def _jitted() -> ModuleType | None:
    try:
        import numba  # noqa: F401
    except (ImportError, OSError):  # or its library does not load
        return None
    from rolling_huckepack.huckepack.engines import jitted

    return jitted
