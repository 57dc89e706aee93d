"""The course. A notebook starts its lesson and shows the steps one by one.

Students keep their copies of the notebooks, so the names of lessons and steps never change.

>>> start("two_dice").steps[:3]
('warm_up', 'predict', 'play')
"""

from importlib import import_module

import ipywidgets

from rolling_huckepack.core import checks
from rolling_huckepack.learners import learner
from rolling_huckepack.lessons.common.lesson import Lesson

__all__ = ["NAMES", "Lesson", "start", "worksheets"]

# Each lesson's module bears its name.
_CLASSES = {
    "play": "Play",
    "two_dice": "TwoDice",
    "several_fields": "SeveralFields",
    "theory_meets_data": "TheoryMeetsData",
    "push_your_luck": "PushYourLuck",
    "abilities": "Abilities",
    "tournament": "Tournament",
    "on_the_ice": "OnTheIce",
    "design": "DesignABoard",
}
NAMES = tuple(_CLASSES)


def start(name: str) -> Lesson:
    """The lesson of this name. Starting it again gives the same one, with its games and predictions."""
    who = learner.current()
    if checks.one_of("name", name, NAMES) not in who.lessons:
        _new(name)._enrol(who)
    started: Lesson = who.lessons[name]
    return started


def _new(name: str) -> Lesson:
    lesson: Lesson = getattr(import_module(f"{__name__}.{name}"), _CLASSES[name])()
    return lesson


def worksheets() -> ipywidgets.Widget:
    """A button for each lesson's worksheet."""
    from rolling_huckepack.lessons.common.paper import Worksheets

    return Worksheets([_new(name) for name in NAMES])
