"""Long jobs in Python take turns, so that clicks compete with one of them and not with a whole class's.

The interpreter runs one thread at a time anyway, so the queue costs the jobs nothing.
"""

import threading
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

_changed = threading.Condition()
_queue: deque[int] = deque()  # of threads; a plain lock would let the one that has just left in again


@contextmanager
def in_turn() -> Iterator[None]:
    """Around a slice of a long job: some hundredths of a second of our own code, and never a user's."""
    me = threading.get_ident()
    if me in _queue:
        yield
        return
    try:
        with _changed:
            _queue.append(me)
            _changed.wait_for(lambda: _queue[0] == me)
        yield
    finally:
        with _changed:
            _queue.remove(me)
            _changed.notify_all()
