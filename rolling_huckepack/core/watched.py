"""How widgets hear of a change without the games knowing of widgets."""

import threading
from collections.abc import Callable
from typing import Any

_LISTS = threading.RLock()  # a class's pages watch the same things, each from its own thread


class Owned:
    """Something that belongs to a learner, so that its class codes bear their mark."""

    _whose: Any = None


class Watched(Owned):
    """Something that calls its watchers after each change."""

    _watchers: tuple[Callable[[], None], ...] = ()
    _revision = 0

    def _watch(self, watcher: Callable[[], None]) -> Callable[[], None]:
        with _LISTS:
            self._watchers = (*self._watchers, watcher)

        def unwatch() -> None:
            with _LISTS:
                self._watchers = tuple(other for other in self._watchers if other is not watcher)

        return unwatch

    def _changed(self) -> None:
        self._revision += 1
        for watcher in self._watchers:
            watcher()

    def __getstate__(self) -> dict[str, object]:
        # A copy, or a game sent to another process, leaves the widgets and the strategy behind.
        left = "_watchers", "_whose", "_loan"
        return {name: value for name, value in vars(self).items() if name not in left}


def watch(thing: Watched, watcher: Callable[[], None]) -> Callable[[], None]:
    """Call `watcher` after every change of `thing`, until the returned function is called."""
    return thing._watch(watcher)


def is_watched(thing: Watched) -> bool:
    return bool(thing._watchers)


def announce(thing: Watched) -> None:
    """Tell its watchers of a change that was made from outside."""
    thing._changed()


def revision(thing: Watched) -> int:
    """A number that grows with every change."""
    return thing._revision


def owner(thing: object) -> Any:
    """The learner who works on the thing, or None."""
    return thing._whose if isinstance(thing, Owned) else None


def assign(thing: Owned, learner: object) -> None:
    """Make the learner the thing's owner."""
    thing._whose = learner


class Together(Watched):
    """Several watched things as one, which changes whenever one of them does."""

    def __init__(self, *parts: Watched) -> None:
        self._parts = parts

    def _watch(self, watcher: Callable[[], None]) -> Callable[[], None]:
        stops = [watch(part, watcher) for part in self._parts]

        def unwatch() -> None:
            for stop in stops:
                stop()

        return unwatch
