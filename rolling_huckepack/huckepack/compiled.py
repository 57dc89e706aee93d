"""Compiling ahead of time."""

import math

from rolling_huckepack.huckepack import engines

__all__ = ["warm_up"]


def warm_up() -> None:
    """Compile everything now and fill numba's cache, so that no later session has to wait.

    Without numba it does nothing.
    """
    for purpose in engines.ALL_PURPOSES:
        engines.prepare(purpose, math.inf)
