"""Work that outlives its widget, and the gate that keeps answers back until it is done."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from rolling_huckepack.core.watched import Watched, watch


class Work(Watched):
    """What a student has done in one control. The lesson holds it, so a cell can run again at no loss."""

    def __init__(self, key: str) -> None:
        self.key = key
        self.data: dict[str, Any] = {}
        self.is_ours = False  # its step came with one of our lessons, so whoever reads it has the question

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
        stops = [watch(part, watcher) for part in self._parts]

        def unwatch() -> None:
            for stop in stops:
                stop()

        return unwatch


@dataclass(frozen=True)
class Gate:
    """`plea` asks for what must be done first, or is empty. Its answer changes only when `follows` does."""

    plea: Callable[[], str] = str
    follows: Watched = field(default_factory=Watched)

    @property
    def waiting(self) -> str:
        return self.plea()

    def pass_through(self) -> None:
        if waiting := self.waiting:
            raise ValueError(waiting)
