"""Practice and quizzes outside any lesson. See docs/practice.md."""

from collections.abc import Sequence

from rolling_huckepack.core import checks
from rolling_huckepack.core.language import _
from rolling_huckepack.learners import keys, learner
from rolling_huckepack.learners.exercises import TOPICS
from rolling_huckepack.learners.exercises.quizzes import Plan, Sitting
from rolling_huckepack.learners.work import Gate
from rolling_huckepack.lessons.steps import checked_name
from rolling_huckepack.ui.insides import open_lesson
from rolling_huckepack.ui.lesson.exercises import Practice, Quiz, own_work


def practice(topic: str | None = None) -> Practice:
    """One exercise after another, at a level that follows the answers. Without a topic, a choice of all."""
    widget = Practice(TOPICS if topic is None else [checks.one_of("topic", topic, TOPICS)])
    open_lesson(widget)
    return widget


def quiz(
    topics: str | Sequence[str],
    *,
    count: int | None = None,
    level: int | Sequence[int] | None = None,
    seed: int | None = None,
    name: str | None = None,
) -> Quiz:
    """Exercises with other numbers for each learner. The work is kept as step `name` of the lesson "quiz"."""
    plan = Plan.of(topics, count, level, seed)
    step = (
        f"{plan.places[0][0]} {keys.short(repr((plan.places, plan.seed)))}"
        if name is None
        else checked_name(name)
    )
    sitting = Sitting(plan, own_work(f"quiz/{step}"), learner.current())
    sitting.refit()
    widget = Quiz(name or _("Quiz"), Gate(), sitting)
    open_lesson(widget)
    return widget
