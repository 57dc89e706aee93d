"""A cache for work that many threads ask for at once, and that only one of them should do."""

import threading
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import Generic, TypeVar

from rolling_huckepack.core.queueing import aside

T = TypeVar("T")


@contextmanager
def holding(lock: threading.Lock) -> Iterator[None]:
    """Hold a lock. Waiting happens out of the queue, since the lock's holder may need a turn to finish."""
    acquired = lock.acquire(blocking=False)
    try:
        if not acquired:
            with aside():
                while not acquired:  # Windows cannot interrupt an endless wait
                    acquired = lock.acquire(timeout=1)
        yield
    finally:
        if acquired:
            lock.release()


class SharedCache(Generic[T]):
    """A cache of the `most` recent results. Beside the heaviest, they weigh no more than `room`.

    Unlike with `lru_cache`, threads wait for a result that another is working on. A failure is not shared:
    the next thread tries for itself, and gets the error in its own language.
    """

    def __init__(self, most: int, room: int = 0, weight: Callable[[T], int] = lambda _result: 0) -> None:
        self._most, self._room, self._weight = most, room, weight
        self._kept: dict[Hashable, T] = {}  # the last asked for comes last
        self._flights: dict[Hashable, tuple[threading.Lock, list[T]]] = {}
        self._lock = threading.Lock()

    def get(self, key: Hashable, work: Callable[[], T]) -> T:
        with self._lock:
            if key in self._kept:
                result = self._kept[key] = self._kept.pop(key)
                return result
            lock, results = self._flights.setdefault(key, (threading.Lock(), []))
        with holding(lock):
            if not results:
                try:
                    results.append(work())
                finally:
                    self._store(key, results)
        return results[0]

    def _store(self, key: Hashable, results: list[T]) -> None:
        with self._lock:
            self._flights.pop(key, None)
            if results:
                self._kept[key] = results[0]
            weights = [self._weight(result) for result in self._kept.values()]
            while len(weights) > self._most or sum(weights) - max(weights, default=0) > self._room:
                del weights[0], self._kept[next(iter(self._kept))]
