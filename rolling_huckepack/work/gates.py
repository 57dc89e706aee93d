"""The gate that keeps a step shut until earlier ones are done."""

from collections.abc import Callable
from dataclasses import dataclass, field

from rolling_huckepack.core.watched import Watched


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
