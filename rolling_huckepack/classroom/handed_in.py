"""A class's work from files: downloads, saved notebooks, and the app's store or export."""

import contextlib
import io
import re
import sqlite3
import zipfile
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from os import PathLike
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from rolling_huckepack.classroom import folders, learner
from rolling_huckepack.classroom.codes.form import mark
from rolling_huckepack.classroom.results import ClassWork, Student
from rolling_huckepack.core import checks, files, limits
from rolling_huckepack.core.errors import BadSave
from rolling_huckepack.core.language import _
from rolling_huckepack.work import files as work_files
from rolling_huckepack.work import journal, merging
from rolling_huckepack.work.records import Record
from rolling_huckepack.work.workbook import Workbook

MOST_FILES = 5_000
STORE_VERSION = 3  # the last whose tables `people` and `work` are known here
# What says nothing about whose a file is: our own names, and what a browser adds to a second download.
_NAMELESS = re.compile(r"(my-work[\w-]*|\d\d_\w+|start|Untitled\d*)(-Copy\d+)?( ?\(\d+\))?")


class _Hand(NamedTuple):
    """One student's work from one place."""

    place: str
    learner: str
    nickname: str
    work: Mapping[str, Record]
    teaches: bool = False


class HandedIn(ClassWork):
    def __init__(self, paths: list[Path]) -> None:
        super().__init__()
        self.paths = paths
        self._files: dict[Any, tuple[Any, list[_Hand | str]]] = {}
        self._added: dict[Any, tuple[Any, list[_Hand | str]]] = {}
        self._notes: list[str] = []

    def refresh(self) -> None:
        read = {}
        for place, path in (found for given in self.paths for found in _files_in(given)):
            stamp = [_stamp(each) for each in (path, path.with_name(f"{path.name}-wal"))]
            known = self._files.get(path)
            read[path] = known if known and known[0] == stamp else (stamp, list(_hands(place, path)))
        if read != self._files:
            self._files = read
            self._gather()

    def add(self, name: str, data: bytes) -> None:
        """A file that was picked in the browser."""
        checks.whole("files", len(self._added) + 1, 1, MOST_FILES)
        self._added[name, hash(data)] = None, list(_hands(name, data))
        self._gather()

    def _gather(self) -> None:
        found = [each for _stamp, hands in (self._files | self._added).values() for each in hands]
        self._notes = [each for each in found if isinstance(each, str)]
        by_learner: dict[str, list[_Hand]] = {}
        for hand in (each for each in found if isinstance(each, _Hand) and not each.teaches):
            by_learner.setdefault(hand.learner or hand.place, []).append(hand)
        names = {id: _name(id, hands) for id, hands in by_learner.items()}
        taken, students = Counter(names.values()), {}
        for id, hands in by_learner.items():
            name = names[id] if taken[names[id]] == 1 else f"{names[id]} {mark(id)}"
            students[id] = Student(name, self._workbook(id, hands))
        self._students = students
        self._teachers = [
            Workbook(None, each.work) for each in found if isinstance(each, _Hand) and each.teaches
        ]
        self._changed()

    def _workbook(self, id: str, hands: list[_Hand]) -> Workbook:
        first, *others = hands
        workbook = Workbook(id, first.work)
        for hand in others:
            if any(first.work.get(key, record) != record for key, record in hand.work.items()):
                text = _(
                    "{place} is from the same student as {other}. Their work is merged.",
                    place=hand.place,
                    other=first.place,
                )
                self._notes.append(text)
            merging.merge(workbook, hand.work.items(), self.task, strict=False)
        return workbook

    def notes(self) -> list[str]:
        return self._notes


def _name(id: str, hands: list[_Hand]) -> str:
    """The nickname, or else what the teacher or the student has called the file or its folder."""
    paths = (PurePosixPath(hand.place) for hand in hands)
    called = (part for path in paths for part in (*path.parts[-2:-1], path.stem)[::-1])
    return next(filter(None, (hand.nickname for hand in hands)), "") or next(
        (part for part in called if not _NAMELESS.fullmatch(part)), mark(id)
    )


def _stamp(path: Path) -> Any:
    with contextlib.suppress(OSError):
        return (about := path.stat()).st_mtime_ns, about.st_size


def _is_hidden(place: str) -> bool:
    return any(part.startswith((".", "__MACOSX")) for part in PurePosixPath(place).parts)


def _is_beside_work(place: str) -> bool:
    """Class codes, and what else an export or the store's folder holds."""
    name = place.lower()
    is_the_stores = ".sqlite-" in name or "classes-before-" in name
    return is_the_stores or name.endswith((".txt", "students.csv", "desktop.ini", "thumbs.db"))


def _files_in(path: Path) -> list[tuple[str, Path]]:
    """Links in a folder are passed over: they could lead to the teacher's own files."""
    if not path.is_dir():
        return [(path.name, path)]
    found = list(islice(path.rglob("*"), 4 * MOST_FILES + 1))
    named = {each.relative_to(path).as_posix(): each for each in found if not each.is_symlink()}
    wanted = [item for item in named.items() if not (_is_hidden(item[0]) or _is_beside_work(item[0]))]
    if len(found) > 4 * MOST_FILES or len(wanted) > MOST_FILES:
        raise BadSave(_("{path} holds more than {n} files.", path=path, n=MOST_FILES))
    return sorted(item for item in wanted if item[1].is_file())


def _hands(place: str, source: Path | bytes) -> Iterator[_Hand | str]:
    """Each student's work in a file, and for what cannot be read the reason."""
    place = place.encode(errors="replace").decode()
    try:
        if isinstance(source, Path) and source.suffix.lower() == ".sqlite":
            yield from _stored(place, source)
            return
        data = files.read_bytes(source) if isinstance(source, Path) else source
        if place.lower().endswith(".zip"):
            yield from _zipped(data)
        elif not data.strip():
            raise BadSave(_("The file is empty."))
        else:
            for save in work_files.contents(data):
                yield _Hand(place, *work_files.opened(save, strict=False))
    except (ValueError, sqlite3.Error, zipfile.BadZipFile, RuntimeError) as error:
        yield _("{place} is left out. {cause}", place=place, cause=error)


def _zipped(data: bytes) -> Iterator[_Hand | str]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = [each for each in archive.infolist() if not each.is_dir()]
        if len(members) > MOST_FILES or sum(each.file_size for each in members) > 10 * limits.FILE_BYTES:
            raise BadSave(_("It is too large to unpack. Unpack it yourself, and name the folder."))
        for name in (each.filename for each in members):
            if not (_is_hidden(name) or _is_beside_work(name)):
                yield from _hands(name.removesuffix(".zip"), archive.read(name))


def _stored(place: str, path: Path) -> Iterator[_Hand]:
    with contextlib.closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)) as store:
        if (version := store.execute("PRAGMA user_version").fetchone()[0]) > STORE_VERSION:
            raise BadSave(_("{path} is from a newer release. Update Rolling Huckepack.", path=path.name))
        people = "SELECT id, learner, nickname, code IS NULL FROM people WHERE class IS NOT NULL"
        order = "key, part" if version > 2 else "key"
        rows = f"SELECT key, CAST(saved AS BLOB) FROM work WHERE person = ? ORDER BY {order}"
        store.execute("BEGIN")  # so that the app may write meanwhile
        for person, id, nickname, teaches in store.execute(people).fetchall():
            yield _Hand(place, id, nickname, journal.records_in(store.execute(rows, [person])), bool(teaches))


def read_work(source: files.FilePath | Iterable[files.FilePath]) -> ClassWork:
    """A class's work from a folder, a file, or a list of them.

    It takes downloads, saved notebooks, zip files of those, and the app's `classes.sqlite`. Nothing in a
    file is run. Displayed, it follows its folders live.
    """
    if source == folders.IN_THE_APP and (who := learner.current()).room:
        if not who.teaches:
            raise ValueError(_("Only the teacher can do that."))
        return who.room.results
    given = [source] if isinstance(source, str | PathLike) else checks.listed("source", source)
    paths = [folders.checked_folder(path) for path in given]
    if missing := [path for path in paths if not path.exists()]:
        raise BadSave(_("There is no file or folder {path}.", path=missing[0]))
    (work := HandedIn(paths)).refresh()
    return work
