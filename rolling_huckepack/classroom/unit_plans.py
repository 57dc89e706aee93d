"""The unit plans that a teacher loads into a class. A test compares them with docs/guide/units.md."""

from collections.abc import Sequence
from typing import NamedTuple

from rolling_huckepack.classroom import course, tasks
from rolling_huckepack.classroom.tasks import SetTask
from rolling_huckepack.core import language
from rolling_huckepack.core.language import N_, _
from rolling_huckepack.questions import exercises
from rolling_huckepack.questions.final_tests import FINAL_TESTS

TEST_MINUTES = 40


class Period(NamedTuple):
    """The number of its lesson, and the topics of its homework with their levels."""

    lesson: int | None
    practice: dict[str, int]


class UnitPlan(NamedTuple):
    title: str
    periods: tuple[Period, ...]


PLANS = {  # by the students' age, as are the final tests
    "13": UnitPlan(
        N_("Age 13: counting, data and a first decision"),
        (
            Period(1, {"outcomes": 2}),
            Period(1, {"reach": 1}),
            Period(2, {"union": 2, "complement": 1}),
            Period(3, {"frequency": 1}),
            Period(3, {"frequency": 2}),
            Period(4, {"expected_value": 1}),
            Period(4, {"tree": 1, "stopping": 1}),
        ),
    ),
    "15": UnitPlan(
        N_("Age 15: urns, trees and conditional probability"),
        (
            Period(1, {"outcomes": 2}),
            Period(2, {"union": 2, "complement": 1}),
            Period(3, {"frequency": 2}),
            Period(4, {"expected_value": 2}),
            Period(4, {"tree": 1, "stopping": 2}),
            Period(12, {"tree": 2, "urns": 1}),
            Period(12, {"complement": 2, "without_replacement": 2}),
            Period(9, {"conditional": 2, "bayes": 1}),
            Period(9, {"independence": 2}),
        ),
    ),
    "17": UnitPlan(
        N_("Age 17: Bayes, the binomial distribution, tests and polls"),
        (
            Period(1, {"complement": 2}),
            Period(4, {"expected_value": 2}),
            Period(4, {"tree": 3}),
            Period(9, {"conditional": 2}),
            Period(9, {"independence": 2, "bayes": 2}),
            Period(10, {"binomial": 1}),
            Period(10, {"binomial": 3, "without_replacement": 2, "cumulative": 2}),
            Period(11, {"testing": 2}),
            Period(11, {"testing": 3, "significance": 2}),
            Period(13, {"normal": 1, "confidence": 1}),
            Period(13, {"normal": 2, "confidence": 2}),
            Period(None, {"terms": 2, "exam": 3}),
        ),
    ),
}


def lesson_pages(*numbers: int | None) -> set[str]:
    """The pages of these lessons of the course."""
    return {f"{n:02}_{name}.ipynb" for n, name in enumerate(course.TITLES) if n in numbers}


def drafts(age: str) -> list[SetTask]:
    """A plan's homework for each period, and then its final test."""
    found: list[SetTask] = []
    for number, (_lesson, practice) in enumerate(PLANS[age].periods, start=1):
        title = _("Homework {n}: {topics}", n=number, topics=", ".join(map(exercises.title, practice)))
        count = len(practice) if "exam" in practice else max(4, 2 * len(practice))
        quiz = {"topics": tuple(practice), "count": count, "level": tasks.levels_in_turn(practice, count)}
        found.append({"kind": "quiz", "title": tasks.short_title(title), "due": "", **quiz})
    title = language.translated(FINAL_TESTS[age].title)
    return [*found, {"kind": "test", "title": title, "final": age, "minutes": TEST_MINUTES}]


def in_order(listed: Sequence[SetTask]) -> list[SetTask]:
    """The tasks, with those of a unit plan in its order. The others keep their places."""
    own = [(task["title"], tasks.content(task)) for task in listed]

    def places_in(age: str) -> dict[int, int]:
        plan = [(period, task["title"], tasks.content(task)) for period, task in enumerate(drafts(age))]
        return {
            place: period
            for place, (title, content) in enumerate(own)
            for period, planned_title, planned in plan
            if title == planned_title or content == planned
        }

    periods = max(map(places_in, PLANS), key=len)
    ordered = iter(sorted(periods, key=periods.__getitem__))
    return [listed[next(ordered) if place in periods else place] for place in range(len(listed))]
