"""Connects widgets to a workbook: each widget's `Work`, and which record belongs to which widget."""

import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, Generic, NamedTuple, TypeVar

from rolling_huckepack.core import saves, seeds
from rolling_huckepack.core.errors import BadSave, for_players
from rolling_huckepack.core.language import _, quoted
from rolling_huckepack.core.watched import Watched, announce, watch
from rolling_huckepack.questions.kinds import Question
from rolling_huckepack.work import keys
from rolling_huckepack.work.records import LessonWork, Record, SetAside
from rolling_huckepack.work.workbook import Workbook

R = TypeVar("R", bound=Record)


class Work(Watched, Generic[R]):
    """One key's record, as a step or a widget reads and writes it.

    `fit` gives a record as the step uses it, and raises a ValueError for one that the step cannot have made.
    Such a record is shown as blank, with its `problem`, and is set aside before anything takes its place.
    """

    def __init__(
        self, book: "OpenWorkbook", key: str, kind: type[R], fit: Callable[[R], R] = lambda record: record
    ) -> None:
        self.book, self.key, self.kind, self._fit = book, key, kind, fit
        self.questions: Sequence[Question] = ()  # of a widget outside any lesson
        self.was_written = False
        self.passed_over: Record | None = None  # from before its cell ran again
        self._stored: Record | None = None
        self._fitted: tuple[R, str] | None = None
        self.open()

    def open(self) -> None:
        self._stored, self._fitted = self.book.workbook.get(self.key), None
        self.book.works.append(self)

    def close(self) -> None:
        if self in self.book.works:
            self.book.works.remove(self)

    def fit(self, record: Record) -> R:
        if isinstance(record, SetAside):
            raise BadSave(record.cause)
        if type(record) is not self.kind:
            raise BadSave(_("This step holds another kind of work now."))
        with saves.reading(self.key):
            return self._fit(record)

    def refit(self, fit: Callable[[R], R]) -> None:
        """Goes on with the same record in a step that has been mended."""
        self._fit, self._fitted = fit, None

    def _read(self) -> tuple[R, str]:
        if self._fitted is None:
            self._fitted = self.kind(), ""
            if self._stored is not None and self._stored is not self.passed_over:
                try:
                    self._fitted = self.fit(self._stored), ""
                except ValueError as error:
                    self._fitted = self.kind(), for_players(error)
        return self._fitted

    @property
    def record(self) -> R:
        return self._read()[0]

    @property
    def problem(self) -> str:
        """Why the stored record cannot be used, if so."""
        return self._read()[1]

    @property
    def done(self) -> bool:
        """Whether a prediction is locked, a question solved or its solution shown, or a game begun."""
        return self.record.is_done

    def put(self, record: R) -> None:
        """Checks a record and stores it. Only then does anyone hear of it."""
        if (record := self._fit(record)) != self.record:
            self._write(record)
            self.book.catch_up()

    def update(self, **changes: object) -> None:
        self.put(replace(self.record, **changes))  # type: ignore[arg-type]

    def _write(self, record: R | None) -> None:
        workbook = self.book.workbook
        if self.problem:
            workbook.set_aside(self.key, self.problem)
        elif workbook.shelf and isinstance(self.passed_over, LessonWork) and self.passed_over is self._stored:
            workbook.set_aside(self.key, _("The step has been changed since."))  # no browser has a copy
        workbook.put({self.key: record and replace(record, time=round(time.time(), 3))})
        self.was_written = True

    def store(self) -> None:
        """Stores what has changed outside `put`."""

    def catch_up(self, *, anew: bool = False) -> None:
        """Follows the workbook, which another page or a merge may have changed."""
        if (stored := self.book.workbook.get(self.key)) is not self._stored or anew:
            self._stored, self._fitted = stored, None
            self._changed()

    def resumes(self, record: Record) -> bool:
        """Whether the record from before its cell ran again comes back unasked."""
        return False


class Mirror(Work[R]):
    """The work of something that scripts change too, such as a match. A subclass reads and loads it."""

    def __init__(self, book: "OpenWorkbook", key: str, kind: type[R], source: Watched) -> None:
        self.source = source
        self.is_behind = (
            False  # storing waits for the end of an intent, since a script may act thousands of times
        )
        super().__init__(book, key, kind)

    def read_source(self) -> R | None:
        """The source as a record, or None while it holds no work."""
        raise NotImplementedError

    def load(self, record: R | None) -> None:
        """Makes the source hold this record, or none. It may raise a ValueError, and then changes nothing."""

    def open(self) -> None:
        super().open()
        self._unwatch = watch(self.source, self.touch)

    def close(self) -> None:
        if self in self.book.works:
            self.store()
            self._unwatch()
        super().close()

    def touch(self) -> None:
        self.is_behind = True
        self._changed()

    def store(self) -> None:
        if not self.is_behind:
            return
        self.is_behind, record = False, self.read_source()
        if (record or self.kind()) == self.record:
            return
        try:
            self._write(record)
        except ValueError:  # nobody may see what was not stored
            self.catch_up(anew=True)
            raise
        self._stored, self._fitted, self.passed_over = self.book.workbook.get(self.key), None, None
        self.book.catch_up()

    def catch_up(self, *, anew: bool = False) -> None:
        before, stored = self._stored, self.book.workbook.get(self.key)
        if stored is before and not anew:
            return
        self._stored, self._fitted = stored, None
        record = None if self.record == self.kind() else self.record
        try:
            if record != self.read_source() and (record or before or self.was_written or anew):
                self.load(record)
        except ValueError as error:
            self._fitted = self.kind(), for_players(error)
        self.is_behind = False
        self._changed()

    def resume(self) -> None:
        """Loads the stored record, if there is one."""
        if self._stored is not None and self._stored is not self.passed_over:
            self.catch_up(anew=True)

    def resumes(self, record: Record) -> bool:
        return record == self.read_source()


class Presumed(NamedTuple):
    """The browser's last user, whose mark a notebook has taken until the widget of `key` hears otherwise."""

    key: str
    tag: str  # of their newest copy
    nickname: str


class OpenWorkbook(Watched):
    """Hands records to the widgets of one kernel or page. Watchers hear of a new owner or nickname.

    Outside a class, the browser keeps a copy under `tag`, and offers it to a later kernel. It is never
    brought back unasked: the next person at a school computer may be someone else. The other half is
    widgets/core/work.js.
    """

    def __init__(self, workbook: Workbook, *, knows_owner: bool) -> None:
        self.workbook, self.knows_owner = workbook, knows_owner
        self.works: list[Work[Any]] = []
        self.tag = seeds.new_tag()
        self._nickname: str | None = None
        self.presumed: Presumed | None = None
        self.offered_owners: set[str | None] = set()  # of the browser's copies of this notebook's work
        self.settled = False  # the learner has taken or turned down the browser's offer
        self.cells: set[str] = set()  # the short ids of the notebook's cells, as far as they are known
        self.cell_order: Sequence[str] = ()  # their whole ids, as the browser has told them last
        self.arranging = Watched()  # changes whenever it does so
        self._shown: set[str] = set()  # keys that have had a widget here
        self._earlier_tags: set[str] = set()
        self._afresh: set[str] = set()  # their cell has run again, so the earlier work is offered again

    @property
    def nickname(self) -> str | None:
        """The learner's name outside a class, or None until they have been asked."""
        return self._nickname

    @nickname.setter
    def nickname(self, name: str | None) -> None:
        if name != self._nickname:
            self._nickname = name
            self._changed()

    def store(self) -> None:
        """Stores what scripts and intents have done to games."""
        for work in list(self.works):
            work.store()

    def catch_up(self) -> None:
        for work in list(self.works):
            work.catch_up()

    def forget_scripted(self) -> None:
        """Drops what a page's cells have played by themselves, since that is nobody's work."""
        for work in self.works:
            if isinstance(work, Mirror):
                work.is_behind = False

    def become(self, owner: str) -> None:
        """Makes `owner` the id of whoever works here."""
        self.presumed = None
        if owner != self.workbook.owner or not self.knows_owner:
            self.workbook.owner, self.knows_owner = owner, True
            self._changed()

    def hear_of_cells(self, cells: Sequence[str]) -> None:
        """Takes the ids of the notebook's cells, from its top to its end."""
        self.cells |= set(map(keys.short, cells))
        self.cell_order = cells
        announce(self.arranging)

    def open_keys(self) -> set[str]:
        return {work.key for work in self.works}

    def sources(self) -> list[Watched]:
        return [work.source for work in self.works if isinstance(work, Mirror)]

    def records(self) -> list[tuple[str, Record]]:
        """This page's part of the workbook. A kernel's workbook holds nothing else."""
        self.store()
        own, hidden = self.open_keys() | self._shown, [work.passed_over for work in self.works]
        homes = set(map(keys.home, own)) - {""}
        return [
            (key, record)
            for key, record in self.workbook.items()
            if not self.workbook.shelf or key in own or keys.home(key) in homes
            if not any(record is each for each in hidden)
        ]

    # Widgets outside a lesson

    def free_key(self, notebook: str, kind: str, cell: keys.Cell | None, source: object) -> str:
        """A new widget's key, the same whenever its cell runs. Views of one `source` share it."""
        for work in self.works:
            if (
                isinstance(work, Mirror)
                and work.source is source
                and work.key.startswith(f"{notebook}/{kind} ")
            ):
                return work.key
        return keys.make(notebook, kind, cell, self.open_keys())

    def claim(self, work: Work[R], *, resumes: bool = False) -> None:
        """Finds a new widget's record. If its cell has run before, that is passed over and offered again."""
        self.store()
        taken = self.open_keys() - {work.key}
        stored = {key for key, _record in self.workbook.items()} - taken
        again = keys.fitting(work.key, stored & self._shown, None)
        self.cells |= {cell} if (cell := keys.cell_of(work.key)) else set()
        if found := again or keys.fitting(work.key, stored - self._shown, self.cells):
            record = self.workbook.get(found)
            if self.workbook.shelf:  # another page may have the record open under that key
                work.key = found
            elif found != work.key:
                self.workbook.put({work.key: record, found: None})
            if again and record and not (resumes or work.resumes(record)):
                self.pass_over(work)
            work.close()
            work.open()
        self._shown.add(work.key)
        if isinstance(work, Mirror):
            work.resume()

    def pass_over(self, work: Work[R]) -> None:
        """Lets a widget begin afresh. What it had is offered again, and stays until there is new work."""
        work.passed_over = self.workbook.get(work.key)
        self._branch()
        self._afresh.add(work.key)

    def under_own_keys(self, records: Mapping[str, Record], title: Callable[[str], str]) -> dict[str, Record]:
        """A file's records under the keys that their widgets have here. Raises if it is for another page."""
        if records and "" not in set(map(keys.home, records)) and not self.could_use(list(records)):
            names = ", ".join(quoted(title(home)) for home in sorted(set(map(keys.home, records)))[:3])
            raise BadSave(_("This work is from {names}. Open that, and bring it back there.", names=names))
        found = dict(records)
        for key in dict.fromkeys(work.key for work in self.works):
            if theirs := keys.fitting(key, found.keys() - (self.open_keys() - {key}), self.cells):
                found[key] = found.pop(theirs)
        return found

    def brought_back(self, records: Mapping[str, Record], tag: str | None) -> None:
        """Shows work that has been merged in, and goes on under the tag of its copy or a new one."""
        self._branch()
        self.tag = tag or self.tag
        self.settle()
        self._shown -= records.keys() - self.open_keys()
        for work in list(self.works):
            is_back = work.key in records and work.passed_over is not None
            work.passed_over = None if is_back else work.passed_over
            work.catch_up(anew=is_back)

    # The browser's copies

    def _branch(self) -> None:
        """Goes on under a new tag, so that the browser's copy of the work so far stays as it is."""
        self._earlier_tags.add(self.tag)
        self.tag = seeds.new_tag()

    def settle(self) -> None:
        """Notes that the learner has answered the browser's offer."""
        self.settled, self._afresh = True, set()

    def offers(self, key: str, tag: str, kept: list[str]) -> bool:
        """Whether the widget of `key` asks about the copy with this `tag`, which holds the keys `kept`."""
        asking = key in self._afresh or not (self.settled or tag in self._earlier_tags)
        return asking and tag != self.tag and keys.fitting(key, kept, self.cells) is not None

    def could_use(self, kept: list[str]) -> bool:
        """Whether a copy is from this lesson or notebook."""
        homes = set(map(keys.home, self.open_keys())) - {""}
        return any(keys.fitting(key, kept, self.cells) for key in self.open_keys()) or any(
            keys.home(key) in homes for key in kept
        )
