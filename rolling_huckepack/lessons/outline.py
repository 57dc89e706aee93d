"""A lesson's steps as the teacher's desk lists them."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from rolling_huckepack import lessons
from rolling_huckepack.classroom.outline import Task
from rolling_huckepack.core import language
from rolling_huckepack.core.language import _
from rolling_huckepack.learners import exercises, keys, learner
from rolling_huckepack.lessons.lesson import Lesson

PRACTICE = "practice"  # the home of its work


def tasks(lesson: Lesson) -> list[Task]:
    steps = lesson._steps
    return [
        Task(step.work.key, steps.heading(step), step.kind, step.asks(), is_ours=step.planned)
        for step in steps
    ]


def shown(who: learner.Learner) -> list[str]:
    """The keys of all steps and widgets that a page has shown so far."""
    steps = [lesson._steps[name].work.key for lesson in who.lessons.values() for name in lesson._steps.shown]
    return [*steps, *sorted(key for key in who.portfolio.live() if keys.home(key) not in who.lessons)]


def on_page(who: learner.Learner, sections: Mapping[str, int]) -> list[Task]:
    """The steps of these keys, and the games and questions that belong to no lesson."""
    steps = {task.key: task for lesson in who.lessons.values() for task in tasks(lesson)}
    found = list(tasks_of(PRACTICE)) if PRACTICE in map(keys.home, sections) else []
    for key, section in sections.items():
        if key in steps:
            found.append(steps[key]._replace(section=section, is_ours=False, is_step=True))
        elif keys.step(key).startswith(("app-", "huckepack", "rolling-dice")):
            found.append(Task(key, _("The game"), "game", section=section))
        elif key == "same_dice/game":
            found.append(Task(key, _("The game"), "activity", section=section))
        elif keys.step(key).startswith("question"):
            found.append(Task(key, _("Question"), "question", section=section))
    return found


def tasks_of(name: str) -> Sequence[Task]:
    if name == PRACTICE:
        return [Task(f"{name}/{topic}", exercises.title(topic), "practice") for topic in exercises.TOPICS]
    if begun := learner.current().lessons.get(name):
        return tasks(begun)
    return _as_released(name, language.chosen().code) if name in lessons.NAMES else ()


@lru_cache(maxsize=64)
def _as_released(name: str, _language: str) -> list[Task]:
    with learner.working(learner.Learner()):  # so that it does not count as begun
        return tasks(lessons.start(name))
