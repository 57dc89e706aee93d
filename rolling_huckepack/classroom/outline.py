"""What a class is asked to do, as the desk lists it."""

from collections.abc import Sequence
from importlib import import_module
from typing import NamedTuple

from rolling_huckepack.learners.questions import Question

TOGETHER = "together"  # the page, and the home of the work, of games across devices


class Task(NamedTuple):
    """A step, or a widget that keeps work. `kind` is as for a lesson's steps."""

    key: str
    title: str
    kind: str
    questions: Sequence[Question] = ()
    section: int = 0
    is_ours: bool = False
    is_step: bool = False  # of a lesson, so that it can be left out

    @property
    def holds_work(self) -> bool:
        return self.kind not in ("comparison", "explanation", "exhibit")


class Unit(NamedTuple):
    """A lesson, or a page of the app. Class codes are filed under its `lesson`."""

    name: str
    title: str
    lesson: str
    tasks: Sequence[Task] = ()
    sections: Sequence[str] = ()


def known_tasks(lesson: str) -> Sequence[Task]:
    """Those of a lesson that this kernel has begun, or of one of ours. Lessons stand above this part."""
    return import_module("rolling_huckepack.lessons.outline").tasks_of(lesson)  # type: ignore[no-any-return]
