"""The real dice that a teacher enters for the class. They count in one lesson, until they are removed."""

from contextlib import suppress

import ipywidgets

from rolling_huckepack import classroom
from rolling_huckepack.core import checks
from rolling_huckepack.ui.classroom.dice import DiceWidget
from rolling_huckepack.ui.core.cells import tie_to_cell
from rolling_huckepack.ui.core.widget import View
from rolling_huckepack.ui.layout import Swap


class LessonDice(DiceWidget):
    """The box for one lesson's real dice. A class of the app reads them from its teacher's workbook."""

    _resumes = True

    def __init__(self, lesson: str, pool: classroom.Pool | None = None, *, folded: bool = False) -> None:
        self._folded = folded
        super().__init__(
            dice := classroom.RealDice(), key=f"{lesson}/real dice" if lesson else "teacher-dice"
        )
        if pool:
            self.follow(dice, lambda: pool.enter(lesson, dice))
            with suppress(ValueError):  # the pool names a folder that cannot be reached
                if dice.groups:
                    pool.enter(lesson, dice)

    def _content(self) -> View:
        return super()._content() | {"folded": self._folded}


def class_dice(pool: classroom.Pool) -> ipywidgets.VBox:
    """A place to enter real dice, which count in the lesson that the pool shows."""
    checks.instance("pool", pool, classroom.Pool)
    return tie_to_cell(Swap(pool, lambda: [pool.lesson or ""], lambda chosen: LessonDice(chosen[0], pool)))
