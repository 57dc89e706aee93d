"""A class's work from files: downloads, saved notebooks, and the app's store or export."""

import contextlib
import io
import re
import sqlite3
import zipfile
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from os import PathLike
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from rolling_huckepack.classroom import folders, marking
from rolling_huckepack.classroom.codes.form import mark
from rolling_huckepack.classroom.work import ClassWork, Student
from rolling_huckepack.core import checks, files, limits, saves
from rolling_huckepack.core.errors import BadSave
from rolling_huckepack.core.language import _
from rolling_huckepack.learners import learner, notebook, portfolio

MOST_FILES = 5_000
STORE_VERSION = 2  # the last whose tables `people` and `work` are known here
# What says nothing about whose a file is: our own names, and what a browser adds to a second download.
_NAMELESS = re.compile(r"(my-work[\w-]*|\d\d_\w+|start|Untitled\d*)(-Copy\d+)?( ?\(\d+\))?")


class _Hand(NamedTuple):
    """One student's work from one place."""

    place: str
    learner: str
    nickname: str
    work: dict[str, Any]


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
        for hand in (each for each in found if isinstance(each, _Hand)):
            by_learner.setdefault(hand.learner or hand.place, []).append(hand)
        names = {id: _name(id, hands) for id, hands in by_learner.items()}
        taken, students = Counter(names.values()), {}
        for id, hands in by_learner.items():
            students[id] = student = self._students.get(id) or Student(id, "")
            student.name = names[id] if taken[names[id]] == 1 else f"{names[id]} {mark(id)}"
            student.work = self._latest(hands)
        self._students = students
        self._changed()

    def _latest(self, hands: list[_Hand]) -> dict[str, Any]:
        work: dict[str, Any] = {}
        for hand in hands:
            if any(work.get(key, saved) != saved for key, saved in hand.work.items()):
                note = _(
                    "{place} is from the same student as {other}. Of each step, the further one counts.",
                    place=hand.place,
                    other=hands[0].place,
                )
                self._notes.append(note)
            for key, saved in hand.work.items():
                work[key] = max(saved, work.get(key, saved), key=marking.progress)
        return work

    def _left_out(self) -> list[str]:
        return self._notes + super()._left_out()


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
    return place.lower().endswith((".txt", "students.csv", "-wal", "-shm", "desktop.ini", "thumbs.db"))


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
        elif notebook.is_notebook(saved := saves.from_text(files.decode(data))):
            for text in notebook.works_in(saved):  # several, if someone went on without taking the first
                yield from _hands(place, text.encode())
        else:
            id, work = portfolio.opened(saved)
            nickname = str(saved.get("nickname") or "")[: limits.NAME_LENGTH]
            yield _Hand(place, id, nickname.encode(errors="replace").decode(), work)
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
        if store.execute("PRAGMA user_version").fetchone()[0] > STORE_VERSION:
            raise BadSave(_("{path} is from a newer release. Update Rolling Huckepack.", path=path.name))
        students = "SELECT id, learner, nickname FROM people WHERE code IS NOT NULL"
        for person, id, nickname in store.execute(students).fetchall():
            rows = store.execute("SELECT key, saved FROM work WHERE person = ? ORDER BY rowid", [person])
            yield _Hand(place, id, nickname, {key: saves.from_text(saved) for key, saved in rows})


def read_work(source: files.FilePath | Iterable[files.FilePath]) -> ClassWork:
    """A class's work from a folder, a file, or a list of them.

    It takes downloads, saved notebooks, zip files of those, and the app's `classes.sqlite`. Nothing in a
    file is run. Displayed, it follows its folders live.
    """
    if source == folders.IN_THE_APP and (who := learner.current()).room:
        if not who.teaches:
            raise ValueError(_("Only the teacher can do that."))
        return who.room.work  # type: ignore[no-any-return]
    given = [source] if isinstance(source, str | PathLike) else checks.listed("source", source)
    paths = [folders.checked_folder(path) for path in given]
    if missing := [path for path in paths if not path.exists()]:
        raise BadSave(_("There is no file or folder {path}.", path=missing[0]))
    (work := HandedIn(paths)).refresh()
    return work
