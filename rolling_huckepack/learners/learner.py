"""A kernel has one learner. The class server has hundreds, and `current` says whose turn it is."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import Any

from rolling_huckepack.core import language, seeds
from rolling_huckepack.core.watched import Watched, assign, is_watched, owner, watch
from rolling_huckepack.learners import keys
from rolling_huckepack.learners.portfolio import Portfolio
from rolling_huckepack.learners.work import Work


class Learner(Watched):
    """Watchers hear when the `id` changes, from which the mark in all class codes is made.

    In the class server, `box` holds the class's codes, `room` is the class, and `page` names the open page.
    """

    def __init__(
        self,
        id: str | None = None,
        *,
        nickname: str = "",
        voice: language.Voice | None = None,
        box: Any = None,
        room: Any = None,
        teaches: bool = False,
        page: str = "",
    ) -> None:
        self.id, self.known = id or seeds.new_tag(), id is not None
        self.nickname, self.voice = nickname, voice or language.chosen()
        self.box, self.room, self.teaches, self.page = box, room, teaches, page
        self.left_out = frozenset[str](room.orders.left_out if room else ())  # the keys of steps
        self.hands_in_to: Path | None = None  # the shared folder, once the button has been pressed
        self.handed_in: set[str] = set()  # codes
        self.lessons: dict[str, Any] = {}
        self.exercises: dict[str, Work] = {}  # practice, and quizzes outside any lesson, by key
        self.portfolio = Portfolio(self)
        self._reporters: dict[str, Callable[[], str]] = {}
        self._unreported: set[str] = set()

    @property
    def in_class(self) -> bool:
        """A student of the class server, whose work reaches the class without any codes."""
        return self.box is not None and not self.teaches

    def become(self, id: str) -> None:
        """The browser, or work that was brought back, has told who this is. A class knows better."""
        if self.box is None and (id != self.id or not self.known):
            self.id, self.known = id, True
            self._changed()

    def sign(self, sources: Iterable[Watched]) -> None:
        """From now on, the codes of these games, matches or rolls bear this learner's mark."""
        if unsigned := [source for source in sources if owner(source) is not self]:
            for source in unsigned:
                assign(source, self)
            if any(map(is_watched, unsigned)):  # or no code of theirs is shown yet
                self._changed()

    def report(self, key: str, make: Callable[[], str], *followed: Watched, own: bool = False) -> None:
        """Let the class have the codes that `make` gives, anew whenever one of `followed` changes.

        A lesson says itself what the class gets of it, with `own`; its widgets then have no say.
        """
        if own and self.box is None:
            self._reporters[key] = make
        elif self.in_class and (own or keys.home(key) not in self.lessons):
            self._reporters[key] = make
            self._unreported.add(key)
            for thing in followed:
                watch(thing, lambda: self._unreported.add(key))

    def lesson_codes(self) -> list[tuple[str, str]]:
        """Outside a class: each lesson's name with codes to hand in."""
        found = ((keys.home(key), make()) for key, make in self._reporters.items())
        return [(lesson, codes) for lesson, codes in found if codes]

    @property
    def has_reports(self) -> bool:
        return bool(self._unreported)

    def reports(self) -> dict[str, str]:
        """The codes that may have changed since the last call, by key."""
        found = {}
        while self._unreported:
            key = self._unreported.pop()
            try:
                found[key] = self._reporters[key]()
            except Exception:  # a notebook's own function may fail; the earlier code then stands
                continue
        return found


_current = ContextVar("learner", default=Learner())  # noqa: B039 (the one learner of a kernel or a script)


def current() -> Learner:
    return _current.get()


@contextmanager
def working(learner: Learner) -> Iterator[Learner]:
    """For this thread or task alone."""
    token = _current.set(learner)
    try:
        with language.speaking(learner.voice):
            yield learner
    finally:
        _current.reset(token)
