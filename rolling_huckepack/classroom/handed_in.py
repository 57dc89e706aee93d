"""A class's work from files: downloads, saved notebooks, and the app's store or export."""

import contextlib
import io
import sqlite3
import zipfile
import zlib
from collections import ChainMap, Counter
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from itertools import islice, takewhile
from lzma import LZMAError
from os import PathLike
from pathlib import Path, PurePosixPath
from urllib.parse import quote

from rolling_huckepack.classroom import folders, learner, tasks, whose
from rolling_huckepack.classroom.codes.finding import find_codes
from rolling_huckepack.classroom.codes.form import mark
from rolling_huckepack.classroom.results import ClassWork, Student, task_titles
from rolling_huckepack.classroom.room import COPIES
from rolling_huckepack.classroom.whose import Submission
from rolling_huckepack.core import checks, files, limits, saves
from rolling_huckepack.core.errors import BadSave
from rolling_huckepack.core.language import _
from rolling_huckepack.work import files as work_files, journal, merging
from rolling_huckepack.work.outline import StepOutline
from rolling_huckepack.work.records import StudentNames
from rolling_huckepack.work.workbook import Workbook

MOST_FILES = 5_000
STORE_VERSION = 4  # the last whose tables `people` and `work` are known here
NAMES = "desk/names"  # the key of the students' names in the teacher's own work
DEEPEST_ZIP = 3
_DAMAGED = (
    ValueError,
    sqlite3.Error,
    zipfile.BadZipFile,
    RuntimeError,
    EOFError,
    OSError,
    zlib.error,
    LZMAError,
)
Stamp = tuple[int, int] | None  # a file's time and size, if it is there


class HandedIn(ClassWork):
    def __init__(self, paths: list[Path]) -> None:
        super().__init__()
        self.paths = paths
        self._files: dict[Path, tuple[list[Stamp], list[Submission | str]]] = {}
        self._added: dict[tuple[str, int], tuple[None, list[Submission | str]]] = {}
        self._notes: list[str] = []
        self._merged: dict[tuple[str, tuple[Submission, ...]], Student] = {}
        self._found_names: dict[str, str] = {}
        self._readers = learner.current().workbook

    def refresh(self) -> None:
        read = {}
        for place, path in _places(self.paths):
            stamp = [_stamp(each) for each in (path, path.with_name(f"{path.name}-wal"))]
            known = self._files.get(path)
            read[path] = (
                known if known and known[0] == stamp else (stamp, list(_submissions(place, path, [])))
            )
        if read != self._files:
            self._files = read
            self._gather()

    def add(self, name: str, data: bytes) -> None:
        """A file that was picked in the browser."""
        checks.whole("files", len(self._added) + 1, 1, MOST_FILES)
        self._added[name, hash(data)] = None, list(_submissions(name, lambda: data, []))
        self._gather()

    def _gather(self) -> None:
        found = [each for _stamp, submissions in (self._files | self._added).values() for each in submissions]
        submissions = [each for each in found if isinstance(each, Submission)]
        students, notes = whose.students([submission for submission in submissions if not submission.teaches])
        self._notes = [each for each in found if isinstance(each, str)] + notes
        # Files come one by one, and a student whose own have not changed need not be marked again.
        owners = [(id, tuple(submissions)) for id, (_name, submissions) in students.items()]
        self._merged = {each: self._merged.get(each) or self._student(*each) for each in owners}
        self._students = {id: student for (id, _submissions), student in self._merged.items()}
        self._found_names = {id: name for id, (name, _submissions) in students.items()}
        self._teachers = [Workbook(None, submission.work) for submission in submissions if submission.teaches]
        self.name_students()

    def _student(self, id: str, submissions: tuple[Submission, ...]) -> Student:
        workbook, set_for_them = (
            Workbook(id, submissions[0].work),
            ChainMap(*(dict(submission.steps) for submission in submissions)),
        )
        for submission in submissions[1:]:
            merging.merge(
                workbook,
                submission.work.items(),
                lambda key: set_for_them.get(key) or self.step(key),
                strict=False,
            )
        titles = {lesson: title for submission in submissions for lesson, title in submission.titles.items()}
        return Student("", workbook, set_for_them, titles)  # `name_students` follows

    def name_students(self) -> None:
        """Gives them the names from their files, or those from the teacher's own work."""
        given = record.names if isinstance(record := self._readers.get(NAMES), StudentNames) else {}
        names = {id: given.get(id, name) for id, name in self._found_names.items()}
        taken = Counter(names.values())
        for id, name in names.items():
            self._students[id].name = name if taken[name] == 1 else f"{name} {mark(id)}"
        self._changed()

    def notes(self) -> list[str]:
        return self._notes


def _stamp(path: Path) -> Stamp:
    with contextlib.suppress(OSError):
        return (about := path.stat()).st_mtime_ns, about.st_size
    return None


def _is_hidden(place: str) -> bool:
    return any(part.startswith((".", "__MACOSX")) for part in PurePosixPath(place).parts)


def _is_beside_work(place: str) -> bool:
    """What else an export or the store's folder holds."""
    name = place.lower()
    is_the_stores = ".sqlite-" in name or "classes-before-" in name
    return is_the_stores or name.endswith(("students.csv", "desktop.ini", "thumbs.db"))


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


def _places(paths: list[Path]) -> Iterator[tuple[str, Path]]:
    """Each file, with its path from the folder that holds all of the given ones."""
    homes = [(path if path.is_dir() else path.parent).absolute().parts for path in paths]
    shared = sum(1 for _part in takewhile(lambda parts: len(set(parts)) == 1, zip(*homes, strict=False)))
    for home, path in zip(homes, paths, strict=True):
        yield from (("/".join([*home[shared:], place]), file) for place, file in _files_in(path))


def _submissions(
    place: str, source: Path | Callable[[], bytes], unpacked: list[int]
) -> Iterator[Submission | str]:
    """Each student's work in a file, and for what cannot be read the reason."""
    place = place.encode(errors="replace").decode()
    try:
        if isinstance(source, Path) and source.suffix.lower() == ".sqlite":
            yield from _stored(place, source)
            return
        data = files.read_bytes(source) if isinstance(source, Path) else source()
        if place.lower().endswith(".zip"):
            yield from _zipped(place, data, unpacked)
        elif not data.strip():
            raise BadSave(_("The file is empty."))
        elif not _holds_codes(place, data):
            for save in work_files.contents(data):
                file, teaches = work_files.opened(save, strict=False), save.get("teaches") is True
                file = file._replace(records=work_files.without_comments(file.records))
                yield Submission(place, *file, teaches=teaches, titles=work_files.titles_in(save))
    except _DAMAGED as error:
        yield _("{place} is left out. {cause}", place=place, cause=error)


def _holds_codes(place: str, data: bytes) -> bool:
    """Whether this is a text with class codes. A mail program may call a saved notebook a text too."""
    if not place.lower().endswith(".txt") or (text := files.decode(data)).lstrip().startswith("{"):
        return False
    return any(finding.code for finding in find_codes(text))


def _zipped(place: str, data: bytes, unpacked: list[int]) -> Iterator[Submission | str]:
    """`unpacked` collects the members' sizes, also of the zip files within."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = [each for each in archive.infolist() if not each.is_dir()]
        unpacked += [each.file_size for each in members]
        is_too_deep = place.lower().count(".zip/") >= DEEPEST_ZIP
        if len(unpacked) > MOST_FILES or sum(unpacked) > 10 * limits.FILE_BYTES or is_too_deep:
            raise BadSave(_("It is too large to unpack. Unpack it yourself, and name the folder."))
        if not members:
            raise BadSave(_("The file is empty."))
        for member in members:
            name = member.filename.replace("\\", "/").removeprefix("./")
            if not (_is_hidden(name) or _is_beside_work(name)):
                yield from _submissions(f"{place}/{name}", partial(archive.read, member), unpacked)


def _stored(place: str, path: Path) -> Iterator[Submission]:
    address = quote(bytes(path), safe="")  # SQLite refuses the host that `as_uri` finds in a UNC path
    with contextlib.closing(sqlite3.connect(f"file:{address}?mode=ro", uri=True)) as store:
        if (version := store.execute("PRAGMA user_version").fetchone()[0]) > STORE_VERSION:
            raise BadSave(_("{path} is from a newer release. Update Rolling Huckepack.", path=path.name))
        people = "SELECT id, class, learner, nickname, code IS NULL FROM people WHERE class IS NOT NULL"
        key, order = ("key", "key, part") if version > 2 else ("name", "1")
        rows = f"SELECT key, CAST(saved AS BLOB) FROM work WHERE person = ? ORDER BY {order}"
        orders = f"SELECT {key}, CAST(saved AS BLOB) FROM rooms WHERE class = ? AND {key} IN {COPIES}"
        orders += f" ORDER BY {order}"
        tasks_of = cache(lambda group: _tasks_in(store.execute(orders, [group]) if version > 1 else ()))
        store.execute("BEGIN")  # so that the app may write meanwhile
        for person, group, id, nickname, teaches in store.execute(people).fetchall():
            work = journal.records_in(store.execute(rows, [person]))
            yield Submission(place, id, nickname, work, bool(teaches), *tasks_of(group))


def _tasks_in(rows: Iterable[tuple[str, bytes]]) -> tuple[dict[str, StepOutline], dict[str, str]]:
    """The questions and titles in a class's orders. With no whole copy, the answers stay unchecked."""
    for _key, saved in journal.saves_in(rows):
        with contextlib.suppress(ValueError), saves.reading("orders"):
            listed = checks.instance("orders", saved, dict)["orders"].get("tasks", ())
            return tasks.by_key(listed), task_titles(listed)
    return {}, {}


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
