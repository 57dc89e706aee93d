"""What all lesson controls share: a card with a title, behind a gate, and perhaps with work in it."""

from collections.abc import Callable
from typing import Any, ClassVar, Generic, TypeVar

import ipywidgets

from rolling_huckepack.classroom import folders, learner
from rolling_huckepack.core import checks, markdown
from rolling_huckepack.core.watched import Watched, watch
from rolling_huckepack.ui.core import cells
from rolling_huckepack.ui.core.host import HOST
from rolling_huckepack.ui.core.widget import View, Widget, explain
from rolling_huckepack.ui.layout import Column
from rolling_huckepack.ui.lesson.comments import StepComments
from rolling_huckepack.work import keys
from rolling_huckepack.work.gates import Gate
from rolling_huckepack.work.keeping import Work
from rolling_huckepack.work.records import Comments, LessonWork

R = TypeVar("R", bound=LessonWork)
_MARKDOWN = ("prompt", "text", "report", "why")


def _rendered(content: object) -> Any:
    """The content with its Markdown texts as HTML."""
    if isinstance(content, dict):
        return {
            name: markdown.html(part) if name in _MARKDOWN else _rendered(part)
            for name, part in content.items()
        }
    return [_rendered(part) for part in content] if isinstance(content, list) else content


class Control(Widget):
    """A card with a title. While its gate is shut it takes no intent."""

    _bundle = "lesson"
    _kind: ClassVar[str]
    _opens_lesson = False

    def __init__(self, title: str, gate: Gate, *followed: Watched, work: Work[Any] | None = None) -> None:
        self._title, self._gate = title, gate
        super().__init__(gate.follows, *followed, work=work)

    def _content(self) -> View:
        return {}

    def _view(self) -> View:
        card = {"kind": self._kind, "title": self._title, "waiting": self._gate.waiting}
        content: View = _rendered(self._content())
        has_folder = self._opens_lesson and folders.shared_folder() not in (None, folders.IN_THE_APP)
        return card | {"opens_lesson": self._opens_lesson, "has_folder": has_folder} | content

    def open_lesson(self) -> None:
        """Makes this a lesson's first card, with the buttons that download its work and bring it back."""
        self._opens_lesson = True
        self._refresh_soon()

    def retitle(self, title: str) -> None:
        if title != self._title:
            self._title = title
            self._refresh_soon()

    def _pass_gate(self) -> None:
        self._gate.pass_through()


class WorkControl(Control, Generic[R]):
    """A control that shows one record of a student's work, and in a class the teacher's comments on it."""

    def __init__(self, title: str, gate: Gate, work: Work[R], *followed: Watched) -> None:
        self._work, who = work, learner.current()
        keys_here = {each.key for each in (work, *self._claimed)} if who.in_class else set()
        self._comments = StepComments(who.workbook, keys_here)
        if who.in_class:
            self._claimed = [*self._claimed, given := Work(who.book, keys.COMMENTS, Comments)]
            followed = (*followed, given)
        super().__init__(title, gate, *followed, work=work)

    def _view(self) -> View:
        return super()._view() | {"comments": self._comments.view()}

    def on_comment_read(self, comment: str) -> None:
        self._comments.note_as_read(comment)

    def on_retry(self, comment: str, text: str) -> None:
        self._comments.retry(comment, text)

    def is_done(self) -> bool:
        return self._work.done


class Note(Control):
    """Text that is written only once the gate is open. Until then, `cover` stands in for a telling title."""

    _kind = "note"

    def __init__(self, title: str, gate: Gate, write: Callable[[], str], *, cover: str = "") -> None:
        self._write, self._cover = write, cover
        super().__init__(title, gate)

    def _content(self) -> View:
        if self._gate.waiting:
            return {"text": ""} | ({"title": self._cover} if self._cover else {})
        try:
            return {"text": checks.instance("text", self._write(), str)}
        except Exception as error:  # a teacher's own function
            return {"text": markdown.verbatim(explain(error))}


class Curtain(Column):
    """Stands in for a widget that would give something away, and makes it when the gate opens."""

    def __init__(self, title: str, gate: Gate, make: Callable[[], ipywidgets.Widget]) -> None:
        self._title, self._gate, self._make, self._drawn = title, gate, make, False
        self._host = HOST.get()
        self._notice = Note(title, gate, str)
        super().__init__([self._notice], layout={"overflow": "visible"}, _dom_classes=["rh-curtain"])
        self._unwatch = watch(gate.follows, self._open_soon)
        self._open_soon()
        cells.tie_to_cell(self)

    def _open_soon(self) -> None:
        if not self._host.defers(self, self._open):
            self._open()

    def _open(self) -> None:
        if not self._drawn and not self._gate.waiting:
            try:
                self.children = [self._make()]
            except Exception as error:  # it opens on a click in another widget, which must go on
                problem = markdown.verbatim(explain(error))
                self.children = [Note(self._title, self._gate, lambda: problem)]
            self._drawn = True
            cells.close(self._notice)

    def close(self) -> None:
        if self.comm is not None:
            self._unwatch()
            for child in self.children:  # made by a click, so tied to no cell
                cells.close(child)
        super().close()
