"""What lessons hand to the class, and show of it."""

from collections.abc import Callable
from typing import Any, ClassVar

import ipywidgets

from rolling_huckepack import classroom, ui
from rolling_huckepack.core.language import _
from rolling_huckepack.huckepack import Board, Match
from rolling_huckepack.learners import learner
from rolling_huckepack.learners.work import Together
from rolling_huckepack.lessons.common.lesson import Lesson
from rolling_huckepack.ui.classroom.views import panel_beside
from rolling_huckepack.ui.layout import column


class ClassLesson(Lesson):
    """Everyone plays the same board alone. Outside a class, a simulated one stands in for codes."""

    _ground: ClassVar[Board]
    _decides: ClassVar[bool] = False  # whether the simulated students must play, and not only roll

    def __init__(self) -> None:
        super().__init__()
        self.match = Match(self._ground, players=1)
        self._class: classroom.Pool | None = None

    def _codes(self) -> list[str]:
        raise NotImplementedError

    def _enrol(self, who: learner.Learner) -> None:
        super()._enrol(who)
        who.report(self._key("code"), self._code, self.match, *self._work.values(), own=True)

    def _code(self) -> str:
        return " ".join(self._codes())

    def _pretend(self) -> classroom.Pool:
        return classroom.simulated_class(board=self._ground if self._decides else None)

    def _pool(self) -> classroom.Pool:
        if self._class is None:
            self._class = classroom.Pool(folder=classroom.shared_folder(), lesson=self.name)
            if learner.current().box is None:
                self._class._pretend(self._pretend().codes)
            else:
                self._class.refresh()
        return self._class

    def _class_title(self) -> str:
        return _("A simulated class") if self._pool().simulated else _("The whole class")

    def _own_code(self, *followed: Any) -> ui.CodeWidget:
        both = Together(self.match, *followed)
        return ui.CodeWidget(both, lambda _source: self._code(), key=self._key("code"))

    def _class_view(self, draw: Callable[[], Any]) -> ipywidgets.Widget:
        pool = self._pool()
        paste = ui.PoolWidget(pool, pretend=self._pretend, key=self._key("whole_class"))
        return column(self._own_code(), panel_beside(paste, self._live(draw, pool)))
