"""Work that outlives its widget, and the gate that keeps answers back until it is done."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from rolling_huckepack.core.watched import Watched


class Work(Watched):
    """What a student has done in one control. The lesson holds it, so a cell can run again at no loss."""

    def __init__(self, key: str) -> None:
        self.key = key
        self.data: dict[str, Any] = {}

    @property
    def done(self) -> bool:
        """A prediction is locked, or a question is solved or its solution shown."""
        return bool(self.data.get("done"))

    def update(self, **changes: Any) -> None:
        self.replace(self.data | changes)

    def replace(self, data: dict[str, Any]) -> None:
        self.data = data
        self._changed()


class Together(Watched):
    """Changes whenever one of its parts does, for a chart that shows several."""

    def __init__(self, *parts: Watched) -> None:
        self._parts = parts

    def _watch(self, watcher: Callable[[], None]) -> Callable[[], None]:
        stops = [part._watch(watcher) for part in self._parts]

        def unwatch() -> None:
            for stop in stops:
                stop()

        return unwatch


@dataclass(frozen=True)
class Gate:
    """The work that must be done first, each with the words that ask for it."""

    needs: tuple[tuple[Work, str], ...] = ()

    @property
    def waiting(self) -> str:
        return next((words for work, words in self.needs if not work.done), "")

    @property
    def works(self) -> list[Work]:
        return [work for work, _words in self.needs]
