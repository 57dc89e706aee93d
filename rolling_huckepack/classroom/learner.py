"""Who is working. A kernel has one learner, and each page of the app its own."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from rolling_huckepack.core import language
from rolling_huckepack.core.watched import Watched, announce, assign, is_watched, owner
from rolling_huckepack.work import keys, outline
from rolling_huckepack.work.keeping import OpenWorkbook
from rolling_huckepack.work.outline import StepOutline, Unit
from rolling_huckepack.work.workbook import Workbook

if TYPE_CHECKING:
    from rolling_huckepack.classroom.room import Room


class Begun(Protocol):
    """A lesson that a learner has begun."""

    def outline(self) -> Unit: ...

    def shown(self) -> list[str]:
        """The keys of the steps that have been shown."""

    def codes(self) -> list[str]:
        """The class codes of all that it gives to the class."""


class Learner:
    """A person with their workbook open. In a class, `room` is that class, and `page` names the open page.

    With `takes_all`, the host keeps all of this person's work, and a file holds all of it too.
    For one who `previews`, no step waits for another.
    """

    def __init__(
        self,
        workbook: Workbook | None = None,
        *,
        spoken: language.Language | None = None,
        room: "Room | None" = None,
        teaches: bool = False,
        page: str = "",
        takes_all: bool = False,
        previews: bool = False,
    ) -> None:
        self.workbook = workbook or Workbook()
        self.book = OpenWorkbook(self.workbook, knows_owner=workbook is not None)
        self.spoken, self.room, self.teaches, self.page = spoken or language.chosen(), room, teaches, page
        self.takes_all, self.previews = takes_all, previews
        self.left_out = frozenset[str](room.orders.left_out if room else ())  # the keys of steps
        self.hands_in_to: Path | None = None  # the shared folder, once the button has been pressed
        self.handed_in: set[str] = set()  # codes
        self.lessons: dict[str, Begun] = {}

    @property
    def id(self) -> str:
        """The random text from which the mark in all class codes is made."""
        return self.workbook.owner

    @property
    def in_class(self) -> bool:
        """Whether this is a student whose work reaches their class by itself."""
        return self.room is not None and not self.teaches

    @property
    def nickname(self) -> str | None:
        return self.room.nicknames.get(self.id) if self.room and self.in_class else self.book.nickname

    def become(self, id: str) -> None:
        """Takes the browser's or a file's word for who this is, except in a class."""
        if self.room is None:
            self.book.become(id)

    def sign(self, sources: Iterable[Watched]) -> None:
        """Gives the codes of these games, matches or rolls this learner's mark from now on."""
        if unsigned := [source for source in sources if owner(source) is not self]:
            for source in unsigned:
                assign(source, self)
            if any(map(is_watched, unsigned)):  # or no code of theirs is shown yet
                announce(self.book)

    def unit(self, lesson: str) -> Unit | None:
        """The outline of a lesson that was begun here, or else of one of ours."""
        return self.lessons[lesson].outline() if lesson in self.lessons else outline.shipped(lesson)

    def step(self, key: str) -> StepOutline | None:
        """What is asked under a key, as far as that is known here."""
        if step := self.room.results.step(key) if self.room else None:
            return step
        unit = self.unit(keys.home(key))
        if unit and (step := next((own for own in unit.steps if own.key == key and own.holds_work), None)):
            return step
        return next(
            (StepOutline(key, "", "", fit=work.fit) for work in self.book.works if work.key == key), None
        )


_current = ContextVar("learner", default=Learner())  # noqa: B039 (the one learner of a kernel or a script)


def current() -> Learner:
    """The learner who is working in this thread or task."""
    return _current.get()


@contextmanager
def working(learner: Learner) -> Iterator[Learner]:
    """Makes this the current learner, for this thread or task alone."""
    token = _current.set(learner)
    try:
        with language.speaking(learner.spoken):
            yield learner
    finally:
        _current.reset(token)
