"""The teacher's side of comments: where they are kept, and giving and withdrawing them."""

import time
from collections.abc import Callable, Iterable
from dataclasses import replace

from rolling_huckepack.classroom.handed_in import NAMES
from rolling_huckepack.classroom.results import Student
from rolling_huckepack.core import markdown
from rolling_huckepack.core.language import _
from rolling_huckepack.work import comments, keys
from rolling_huckepack.work.outline import StepOutline, Unit
from rolling_huckepack.work.records import Comment, StudentNames
from rolling_huckepack.work.workbook import Workbook


class ClassComments:
    """The comments on a class. Handed-in files never change, so theirs go into the `teachers` work."""

    def __init__(self, teachers: Workbook | None = None) -> None:
        self._teachers = teachers

    def of(self, student: Student) -> tuple[Comment, ...]:
        """All comments on a student. Those from the app's store count until the teacher changes any here."""
        if self._teachers and self._teachers.get(key := _key(student)):
            return comments.of(self._teachers, key)
        return comments.of(student.workbook)

    def overall(self, student: Student) -> str:
        """The comment on a student's page."""
        return next((each.text for each in self.of(student)[::-1] if not each.key), "")

    def _change(self, student: Student, how: Callable[[tuple[Comment, ...]], Iterable[Comment]]) -> None:
        if self._teachers is None:
            comments.change(student.workbook, how)
            return
        comments.change(self._teachers, lambda _own: how(self.of(student)), _key(student))
        if self._teachers.get(NAMES) is None:  # by this key the browser knows the desk's work
            self._teachers.put({NAMES: StudentNames()})

    def give(self, student: Student, comment: Comment) -> None:
        """Adds a comment, unless the student has it already."""

        def added(given: tuple[Comment, ...]) -> Iterable[Comment]:
            return given if comment.identity in [each.identity for each in given] else (*given, comment)

        self._change(student, added)

    def withdraw(self, student: Student, identity: str) -> None:
        """Deletes a comment, unless it holds a retry."""
        self._change(
            student, lambda given: [each for each in given if each.identity != identity or each.retries]
        )

    def set_overall(self, student: Student, text: str) -> None:
        """Replaces the comment on a student's page. An empty text deletes it."""
        new = [Comment(text=comments.checked_text(text), time=round(time.time(), 3))] if text.strip() else []
        self._change(student, lambda given: [*(each for each in given if each.key), *new])


def _key(student: Student) -> str:
    return f"{keys.home(NAMES)}/comments-{keys.short(student.id)}"


def on_answer(student: Student, unit: Unit, step: StepOutline, part: str, said: str, text: str) -> Comment:
    """A new comment on one of a student's answers. What they `said` is as the teacher saw it."""
    summary = student.read(step.key, step)[0]
    places = (
        [n for n in range(len(summary.answers)) if comments.part_of(summary, n) == part] if summary else []
    )
    if not (summary and places):
        raise ValueError(_("That has been deleted in the meantime."))
    comment = Comment(text=comments.checked_text(text), time=round(time.time(), 3), key=step.key, part=part)
    answer = summary.answers[places[0]]
    prompt = answer.marked.prompt if answer.topic else markdown.plain(answer.marked.prompt)
    return replace(
        comment,
        said=said,
        about=prompt,
        page=unit.name,
        section=step.section,
        is_final=comments.is_final(summary, places[0]),
    )
