"""Fills numba's cache in the background, so that the first large job finds its code there."""

import atexit
import contextlib
import math
import subprocess
import sys
import threading
import time

import psutil

from rolling_huckepack.huckepack import engines

WAIT_SECONDS = 5  # the first page goes first


def compile_ahead() -> None:
    """In other processes: compiling in this one would slow every click."""
    threading.Thread(target=_compile_all, daemon=True).start()


def _compile_all() -> None:
    with engines.compiling_elsewhere():
        time.sleep(WAIT_SECONDS)
        succeeded = [_compile(task) for task in engines.TASKS]  # one by one, for less memory at a time
    if all(succeeded):
        engines.rely_on_the_cache()


def _compile(task: str) -> bool:
    process = subprocess.Popen([sys.executable, "-P", "-m", __name__, task], stderr=subprocess.DEVNULL)
    atexit.register(process.kill)
    with contextlib.suppress(psutil.Error):
        psutil.Process(process.pid).nice(getattr(psutil, "IDLE_PRIORITY_CLASS", 19))
    return process.wait() == 0


if __name__ == "__main__":
    (chosen,) = (task for task in engines.TASKS if task == sys.argv[1])
    engines.prepare(chosen, math.inf)
    sys.exit(not engines.is_compiled(chosen))
