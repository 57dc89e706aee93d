"""A teacher's comments on one student's work. In a class they lie in that student's workbook."""

import time
from collections.abc import Callable, Container, Iterable
from dataclasses import replace

from rolling_huckepack.core import checks
from rolling_huckepack.core.language import _
from rolling_huckepack.questions.kinds import own_words
from rolling_huckepack.work import keys
from rolling_huckepack.work.marking import StepSummary
from rolling_huckepack.work.records import Comment, Comments, Record, TestWork
from rolling_huckepack.work.workbook import Workbook

MOST_RETRIES = 5  # after one comment
CLOSED_DAYS = 14


def of(workbook: Workbook, key: str = keys.COMMENTS) -> tuple[Comment, ...]:
    """The comments in a workbook, the oldest first."""
    return record.comments if isinstance(record := workbook.get(key), Comments) else ()


def is_held_back(record: Record | None) -> bool:
    """Whether this is a test whose results are not released."""
    return isinstance(record, TestWork) and not record.released


def shown(workbook: Workbook) -> list[Comment]:
    """The comments that their student may see: those on answers, but none on a test before its release."""
    return [each for each in of(workbook) if each.key and not is_held_back(workbook.get(each.key))]


def unread(workbook: Workbook, open_pages: Container[str]) -> list[Comment]:
    """The comments for the start page. One on a closed page is never marked read, so it expires."""
    since = time.time() - CLOSED_DAYS * 86_400
    return [
        each
        for each in shown(workbook)
        if not each.is_read and (each.page in open_pages or each.time > since)
    ]


def part_of(summary: StepSummary, place: int) -> str:
    """What tells one answer of a step from its others. Exercises change their places, but not their words."""
    is_drawn = summary.kind in ("quiz", "practice")
    return keys.short(summary.answers[place].marked.prompt) if is_drawn else str(place)


def is_final(summary: StepSummary, place: int) -> bool:
    """Whether the step itself takes no further try at this answer."""
    answer = summary.answers[place]
    is_at_hand = summary.kind in ("question", "quiz") or (summary.kind, place + 1) == (
        "practice",
        len(summary.answers),
    )
    return not is_at_hand or bool(answer.marked.right) or answer.solution_shown


def change(
    workbook: Workbook, how: Callable[[tuple[Comment, ...]], Iterable[Comment]], key: str = keys.COMMENTS
) -> None:
    """Stores what `how` makes of the comments."""
    with workbook.lock:
        record = Comments(comments=tuple(how(of(workbook, key))), time=round(time.time(), 3))
        if record != workbook.get(key):
            workbook.put({key: record})


def checked_text(text: object) -> str:
    """The words of a comment or of a retry. Raises if there are none, or too many."""
    if not (words := own_words("text", text).strip()):
        raise ValueError(_("Write something first."))
    return words


def merged(here: Comments, there: Comments) -> Comments:
    """The comments of both, each once."""
    both = {each.identity: each for each in (*there.comments, *here.comments)}
    return Comments(comments=tuple(sorted(both.values(), key=lambda each: each.time)), time=here.time)


def retried(comment: Comment, text: object) -> Comment:
    """The comment with one more try of the student's after it."""
    retries = tuple(dict.fromkeys([*comment.retries, checked_text(text)]))
    checks.whole("tries", len(retries), 1, MOST_RETRIES)
    return replace(comment, retries=retries, is_read=True)
