"""The outlines of our lessons and of practice, for a reader who has not begun them."""

from functools import lru_cache, partial

from rolling_huckepack import lessons
from rolling_huckepack.classroom import learner
from rolling_huckepack.core import checks, language
from rolling_huckepack.questions import exercises
from rolling_huckepack.work import practice
from rolling_huckepack.work.outline import StepOutline, Unit
from rolling_huckepack.work.records import PracticeWork, Record

PRACTICE = "practice"  # the home of its work


def shipped(name: str) -> Unit | None:
    """The outline of one of our lessons as it is released, or of practice."""
    return _shipped(name, language.chosen().code) if name in (*lessons.NAMES, PRACTICE) else None


@lru_cache(maxsize=64)
def _shipped(name: str, _language: str) -> Unit:
    if name == PRACTICE:
        steps = [
            StepOutline(f"{name}/{topic}", exercises.title(topic), "practice", fit=partial(_practised, topic))
            for topic in exercises.TOPICS
        ]
        return Unit(name, "", name, steps)
    with learner.working(learner.Learner()):  # so that it does not count as begun
        return lessons.start(name).outline()


def _practised(topic: str, record: Record) -> Record:
    return practice.fitted(topic, checks.instance("work", record, PracticeWork))
