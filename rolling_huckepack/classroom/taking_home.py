"""What a learner's download holds, and what a file that is brought back may change."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from rolling_huckepack.classroom import tasks
from rolling_huckepack.classroom.learner import Learner
from rolling_huckepack.classroom.results import plain_title, task_titles
from rolling_huckepack.classroom.room import RESULT, Room
from rolling_huckepack.core import saves
from rolling_huckepack.core.errors import BadSave
from rolling_huckepack.core.language import _, quoted
from rolling_huckepack.work import comments, files, keys, merging
from rolling_huckepack.work.exercises import seed_for
from rolling_huckepack.work.files import WorkFile
from rolling_huckepack.work.merging import SHARED_ROLLS
from rolling_huckepack.work.records import (
    Comments,
    Games,
    LabWork,
    PracticeWork,
    Prediction,
    QuizWork,
    RealRolls,
    Record,
    Runs,
    Seat,
    SetAside,
    TestWork,
    fingerprint,
)
from rolling_huckepack.work.workbook import Workbook


def download(who: Learner, *, everything: bool = False, with_tests: bool = False) -> saves.Saved:
    """The work of this page, or `everything`, with no verdict that the learner may not see yet.

    A teacher's export of one student is `with_tests`, as far as they are released.
    """
    work: Iterable[tuple[str, Record]] = (
        who.workbook.items() if everything or who.takes_all else who.book.records()
    )
    if who.room and who.in_class:
        nickname, titles = who.room.nicknames.get(who.id, ""), task_titles(who.room.orders.tasks)
        shown = _for_the_student(who.room, who.workbook, work)
        kept = (item for item in shown if with_tests or not isinstance(item[1], TestWork))
        return files.saved(who.id, kept, nickname, titles)
    return files.saved(who.id, work, who.book.nickname or "")


def file_name(who: Learner, *, nickname: bool = True) -> str:
    """The name of this page's download: its lesson, unless it holds them all, and the nickname."""
    homes = () if who.takes_all else (keys.home(work.key) for work in who.book.works)
    name = who.book.nickname if nickname else None
    return files.file_name(f"{next(filter(None, homes), '')[: 35 if name else None]} {name or ''}")


def _for_the_student(
    room: Room, workbook: Workbook, work: Iterable[tuple[str, Record]]
) -> Iterator[tuple[str, Record]]:
    for key, record in work:
        if isinstance(record, Prediction) and room.orders.revealed.get(key) != RESULT:
            record = replace(
                record, marked=tuple(replace(each, right=None, mistakes=()) for each in record.marked)
            )
        if isinstance(record, Comments):
            record = replace(record, comments=tuple(comments.shown(workbook)))
        # A test's seeds would give its solutions away, and nobody knows what is in work that was set aside.
        if not (comments.is_held_back(record) or isinstance(record, SetAside)):
            yield key, record


def bring_back_file(who: Learner, data: bytes, *, tag: str | None = None) -> str:
    """Brings back a download or a notebook's main work. Its further work may be someone else's."""
    main, *further = files.contents(data)
    said = bring_back(who, files.opened(main), tag=tag, goes_on=tag is not None)
    more = _("This notebook holds further work, which was left out. Run it in JupyterLab to get at that.")
    return f"{said} {more}" if further else said


def bring_back(who: Learner, file: WorkFile, *, tag: str | None = None, goes_on: bool = False) -> str:
    """Merges a file into the learner's work, and says what came of it. `tag` is that of a browser's copy."""
    file = file._replace(records=files.without_comments(file.records))
    with who.workbook.lock:
        who.book.store()
        if room := who.room if who.in_class else None:
            records, passed_over = _allowed(room, who, file)
        elif who.takes_all:
            _refuse_someone_elses(who, file)
            records, passed_over = dict(file.records), False
        else:
            records, passed_over = who.book.under_own_keys(file.records, plain_title), False
        # Another person has sat down. The work so far stays in its own copy, and must not become theirs.
        if tag and who.book.knows_owner and file.owner != who.id and not who.workbook.shelf:
            merging.merge(Workbook(), records.items(), who.step)  # a copy that is refused changes nothing
            who.workbook.put(dict.fromkeys(dict(who.workbook.items())))
        before = dict(who.workbook.items())
        changed = merging.merge(
            who.workbook, records.items(), who.step, keeps_tries=bool(room), goes_on=goes_on
        )
        new = (each for key, each in who.workbook.items() if key not in before and key not in records)
        notes = list(dict.fromkeys(each.cause for each in new if isinstance(each, SetAside)))
        if room and file.owner:
            room.register.adopt(who.id, file.owner)
        if file.owner != who.id or not who.book.nickname:  # an older file of one's own renames nobody
            who.book.nickname = file.nickname or who.book.nickname
        who.become(file.owner or who.id)
        who.book.brought_back(records, tag)
    said = _("Your work is back.") if changed else _("This file holds nothing new.")
    closed = _("Answers to a task that is closed, or that was not set for you, were left out.")
    return " ".join([said, *notes, *[closed] * passed_over])


def _refuse_someone_elses(who: Learner, file: WorkFile) -> None:
    """Raises if a file would mix with the work of whoever used this tablet before."""
    here, there = (name.casefold() for name in (who.book.nickname or "", file.nickname))
    if here and there and here != there and file.owner != who.id and who.workbook.lessons():
        text = _(
            "This file is from {there}, and {here} is working here. Choose “Someone else's turn” first.",
            there=quoted(file.nickname),
            here=quoted(who.book.nickname),
        )
        raise BadSave(text)


def _allowed(room: Room, who: Learner, file: WorkFile) -> tuple[dict[str, Record], bool]:
    """The records that may enter a student's work, and whether any others were left out."""
    if room.orders.paused:
        raise BadSave(_("Your teacher has paused this. Look up!"))
    owner, new = (
        room.register.owner_of(file.owner),
        _traces(file.records.items()) - _traces(who.workbook.items()),
    )
    others = (each.workbook for each in room.results.students() if each.id != who.id)
    if owner not in (None, who.id) or (new and any(new & _traces(book.items()) for book in others)):
        raise BadSave(
            _("This holds a classmate's work. If both entries are yours, ask your teacher to merge them.")
        )

    def may_enter(key: str, record: Record) -> bool:
        if isinstance(record, TestWork):
            return False
        if not keys.home(key).startswith("task-"):
            return True
        task = room.task(keys.home(key))
        if (
            not (owner and task and tasks.is_for(task, who.id))
            or task.get("closed")
            or task["kind"] == "test"
        ):
            return False
        if not isinstance(record, QuizWork) or task["kind"] != "quiz":
            return True
        plan, stored = tasks.plan(task, who.id), who.workbook.get(key)
        dealt = stored.exercises if isinstance(stored, QuizWork) else plan.drawn(seed_for(who.id, key, None))
        return [(each.level, each.seed) for each in record.exercises] == [(d.level, d.seed) for d in dealt]

    records = {
        key: replace(record, late=True)
        if isinstance(record, Prediction) and room.is_revealed(key)
        else record
        for key, record in file.records.items()
        if may_enter(key, record)
    }
    return records, any(
        key not in records and who.workbook.get(key) != each for key, each in file.records.items()
    )


def _traces(work: Iterable[tuple[str, Record]]) -> set[object]:
    """The tags and seeds that only one student's work holds, even if a file's owner was edited."""
    found: set[object] = set()
    for key, record in work:
        match record:
            case Games():
                found |= {game["tag"] for game in record.every}
            case RealRolls():
                found |= {
                    fingerprint(rolls) for _name, rolls in record.by_group if len(rolls) >= SHARED_ROLLS
                }
                found.add(record.tag)
            case Seat():
                found |= {(key, str(row.get("player"))) for rows in record.tables.values() for row in rows}  # type: ignore[attr-defined]
            case Runs():
                found |= {run.seed for run in record.runs}
            case LabWork():
                found |= {bench.seed for bench in (*record.benches, *record.kept) if bench.runs}
            case QuizWork() | PracticeWork():
                found |= {each.seed for each in record.exercises if each.tries}
    return found
