"""What a learner's download holds, and what a file that is brought back may change."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from rolling_huckepack.classroom.learner import Learner
from rolling_huckepack.classroom.room import RESULT, Room
from rolling_huckepack.core import saves
from rolling_huckepack.core.errors import BadSave
from rolling_huckepack.core.language import _
from rolling_huckepack.work import files, keys, merging
from rolling_huckepack.work.files import WorkFile
from rolling_huckepack.work.records import Games, Prediction, RealRolls, Record, SetAside


def download(who: Learner, *, everything: bool = False) -> saves.Saved:
    """The work of this page, or `everything`, with no verdict that the learner may not see yet."""
    work: Iterable[tuple[str, Record]] = who.workbook.items() if everything else who.book.records()
    if who.room and who.in_class:
        return files.saved(who.id, _for_the_student(who.room, work), who.room.nicknames.get(who.id, ""))
    return files.saved(who.id, work, who.book.nickname or "")


def file_name(who: Learner) -> str:
    """The name of this page's download."""
    return files.file_name(next(filter(None, (keys.home(work.key) for work in who.book.works)), ""))


def _for_the_student(room: Room, work: Iterable[tuple[str, Record]]) -> Iterator[tuple[str, Record]]:
    for key, record in work:
        if isinstance(record, Prediction) and room.orders.revealed.get(key) != RESULT:
            record = replace(
                record, marked=tuple(replace(each, right=None, mistakes=()) for each in record.marked)
            )
        if not isinstance(record, SetAside):  # nobody knows what that gives away
            yield key, record


def bring_back(who: Learner, file: WorkFile, *, tag: str | None = None, goes_on: bool = False) -> str:
    """Merges a file into the learner's work, and says what came of it. `tag` is that of a browser's copy."""
    with who.workbook.lock:
        who.book.store()
        if room := who.room if who.in_class else None:
            records, passed_over = _allowed(room, who, file)
        else:
            records, passed_over = who.book.under_own_keys(file.records), False
        changed = merging.merge(
            who.workbook, records.items(), who.task, keeps_tries=bool(room), goes_on=goes_on
        )
        if room and file.owner:
            room.register.adopt(who.id, file.owner)
        who.become(file.owner or who.id)
        who.book.nickname = file.nickname or who.book.nickname
        who.book.brought_back(records, tag)
    said = _("Your work is back.") if changed else _("This file holds nothing new.")
    closed = _("Answers to a task that is closed, or from another class, were left out.")
    return f"{said} {closed}" if passed_over else said


def _allowed(room: Room, who: Learner, file: WorkFile) -> tuple[dict[str, Record], bool]:
    """The records that may enter a student's work, and whether any others were left out."""
    owner, tags = room.register.owner_of(file.owner), _tags(file.records)
    others = (each.workbook for each in room.results.students() if each.id != who.id)
    if owner not in (None, who.id) or (tags and any(tags & _tags(dict(book.items())) for book in others)):
        raise BadSave(_("This is a classmate's work. Bring back only your own."))
    tasks = {f"task-{n}": not task.get("closed") for n, task in enumerate(room.orders.tasks, start=1)}
    records = {
        key: record
        for key, record in file.records.items()
        if not keys.home(key).startswith("task-") or (owner and tasks.get(keys.home(key)))
    }
    return records, any(
        key not in records and who.workbook.get(key) != each for key, each in file.records.items()
    )


def _tags(records: Mapping[str, Record]) -> set[str]:
    """What tells games and real dice apart, even in a file whose owner has been edited."""
    dice = {record.tag for record in records.values() if isinstance(record, RealRolls)}
    return dice | {game["tag"] for each in records.values() if isinstance(each, Games) for game in each.every}
