"""Where one student stands: what they can do by topic, and their lessons, homework and tests."""

import datetime
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rolling_huckepack.classroom import tasks
from rolling_huckepack.classroom.results import ClassWork, Student, is_task
from rolling_huckepack.classroom.tasks import SetTask
from rolling_huckepack.core.language import _, translated
from rolling_huckepack.questions.exercises import topics
from rolling_huckepack.work import comments, keys
from rolling_huckepack.work.marking import Result, StepSummary
from rolling_huckepack.work.records import PracticeWork


class TopicProgress(NamedTuple):
    """Of the exercises that were `tried`, so many were right `at_once`.

    `skills` are those of the levels with a star, or with two thirds right at once, and at least two.
    """

    name: str
    at_once: int
    tried: int
    stars: int
    skills: list[str]


class Assignment(NamedTuple):
    """A lesson, a task or a test. Its `day` is that on which it is due, or else that of the last work."""

    title: str
    day: datetime.date | None
    result: str


class Standing(NamedTuple):
    topics: list[TopicProgress]
    tests: list[Assignment]
    tasks: list[Assignment]
    lessons: list[Assignment]


def by_topic(student: Student, answers: Iterable[Result]) -> list[TopicProgress]:
    """The topics in which a student has given these answers, in the order of practice."""
    firsts: dict[str, list[tuple[int, bool]]] = {}
    for each in answers:
        firsts.setdefault(each.topic, []).append((each.level, bool(each.marked.right) and each.tries == 1))
    found = []
    for name in filter(firsts.__contains__, topics.TOPICS):
        record, counts = student.workbook.get(f"practice/{name}"), Counter(firsts[name])
        stars = set(record.passed if isinstance(record, PracticeWork) else ())
        skills = [
            translated(level.skill)
            for n, level in enumerate(topics.BY_NAME[name].levels, start=1)
            if n in stars or counts[n, True] >= max(2, 2 * counts[n, False])
        ]
        at_once = sum(is_right for _level, is_right in firsts[name])
        found.append(TopicProgress(name, at_once, counts.total(), len(stars), skills))
    return found


def topics_by_student(work: ClassWork) -> dict[Student, list[TopicProgress]]:
    """`by_topic` for the whole class."""
    answers: dict[Student, list[Result]] = {student: [] for student in work.students()}
    for student, _key, each in work.results():
        answers.setdefault(student, []).append(each)
    return {student: by_topic(student, own) for student, own in answers.items()}


def standing(work: ClassWork, student: Student, set_tasks: Sequence[SetTask] = ()) -> Standing:
    """A student's standing. Homework and tests among the `set_tasks` are listed even if not begun."""
    summaries: dict[str, list[StepSummary]] = {}
    for _student, key, summary, _problem in work.summaries(only=student):
        if summary:
            summaries.setdefault(keys.home(key), []).append(summary)
    answers = (each for own in summaries.values() for summary in own for each in summary.answers)
    found = Standing(by_topic(student, answers), [], [], [])
    given = {f"task-{number}": task for number, task in enumerate(set_tasks, start=1)}
    by_time = sorted(
        summaries, key=lambda name: max(each.time for each in student.workbook.lesson(name).values())
    )
    for name in dict.fromkeys([*given, *by_time]):
        task, own = given.get(name, {}), summaries.get(name, [])
        due = datetime.date.fromisoformat(task["due"]) if task.get("due") else None
        is_test = task.get("kind") == "test" or any(summary.kind == "test" for summary in own)
        if not (own or ((due or is_test) and tasks.is_for(task, student.id))):
            continue
        is_open = not (task.get("closed") or task.get("released") or (due and due < datetime.date.today()))
        result = _result(student, name, own) if own else _("not begun yet") if is_open else _("not done")
        lines = found.tests if is_test else found.tasks if is_task(name) else found.lessons
        if name != "practice":  # which the topics show
            lines.append(Assignment(work.title(name, student), due or _last_day(student, name), result))
    return found


def _last_day(student: Student, lesson: str) -> datetime.date | None:
    """The day of a student's last work in a lesson, if that is known."""
    times = filter(None, (record.local_time for record in student.workbook.lesson(lesson).values()))
    return max((time.date() for time in times), default=None)


def _result(student: Student, lesson: str, summaries: list[StepSummary]) -> str:
    """The work in one lesson or task, in words."""
    if any(comments.is_held_back(record) for record in student.workbook.lesson(lesson).values()):
        return _("results not released yet")
    answers = [
        each.marked.right for summary in summaries if summary.kind == "question" for each in summary.answers
    ]
    marked, written = len(answers) - answers.count(None), answers.count(None)
    points = [summary.points for summary in summaries if summary.points]
    rolls, unmarked = sum(summary.rolls for summary in summaries), sum(each.unmarked for each in points)
    words = [
        marked and _("questions answered: {all}, right: {n}", n=answers.count(True), all=marked),
        written and _("written answers: {n}", n=written),
        *(_("points: {points}", points=each) for each in points),
        unmarked and _("answers not marked yet: {n}", n=unmarked),
        rolls and _("rolls: {n}", n=rolls),
    ]
    is_done = lesson.startswith("task-") and all(summary.state != "begun" for summary in summaries)
    return " · ".join(each for each in words if each) or (_("done") if is_done else _("begun"))
