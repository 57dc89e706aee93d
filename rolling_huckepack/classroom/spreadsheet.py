"""A class's results as the sheets of one spreadsheet."""

from collections.abc import Iterator
from functools import cache
from itertools import chain

from rolling_huckepack.classroom import standing
from rolling_huckepack.classroom.commenting import ClassComments
from rolling_huckepack.classroom.results import ClassWork, Score
from rolling_huckepack.core import markdown
from rolling_huckepack.core.language import _
from rolling_huckepack.core.queueing import give_way
from rolling_huckepack.core.rows import Row
from rolling_huckepack.core.xlsx import NamedTable
from rolling_huckepack.questions.exercises import topics
from rolling_huckepack.work import comments, keys


def points(work: ClassWork, given: ClassComments) -> NamedTable:
    """Students by quizzes and tests, under each one's date and full points, and with each student's total."""
    own = {student: work.score_rows(student) for student in work.students()}
    columns: dict[tuple[str, str, str], list[Score]] = {}
    for score in sorted(chain(*own.values()), key=lambda score: (score.time is not None, score.time)):
        columns.setdefault((score.lesson, score.step, score.title), []).append(score)
    days = (next((each.time.date() for each in scores if each.time), None) for scores in columns.values())
    full = (max(each.out_of for each in scores) for scores in columns.values())
    rows: list[Row] = [(_("Date"), None, None, *days, None), (_("Full points"), None, None, *full, None)]
    for student, scores in own.items():
        earned = {(score.lesson, score.step, score.title): score.points for score in scores}
        totals = sum(earned.values()), sum(score.out_of for score in scores)
        rows.append((student.name, *totals, *map(earned.get, columns), given.overall(student)))
    heads = [
        _("Student"),
        _("Total"),
        _("Out of, in all that was begun"),
        *(title for *_key, title in columns),
    ]
    return NamedTable(_("Points"), [*heads, _("Comment")], rows)


def by_topic(work: ClassWork) -> NamedTable:
    """A row for each student and each topic that they have tried."""
    rows = [
        (student.name, topics.title(each.name), each.at_once, each.tried, each.stars)
        for student, own in standing.topics_by_student(work).items()
        for each in own
    ]
    return NamedTable(
        _("Topics"), [_("Student"), _("Topic"), _("Right at once"), _("Tried"), _("Stars")], rows
    )


def answers(work: ClassWork, given: ClassComments) -> NamedTable:
    """A row for each answer, also to exercises."""
    heads = [
        *(_("Student"), _("Lesson"), _("Step"), _("Question"), _("Answer"), _("Right"), _("Tries")),
        *(_("Solution shown"), _("Reason"), _("Earlier answers"), _("Comment"), _("After the comment")),
        *(_("Topic"), _("Level"), _("Checked"), _("Time"), _("Key")),
    ]
    return NamedTable(_("Answers"), heads, _answers(work, given))


def _answers(work: ClassWork, given: ClassComments) -> Iterator[Row]:
    title, step_of, plain = cache(work.title), cache(work.step), cache(markdown.plain)
    for student, key, summary, _problem in work.summaries(with_games=False):
        give_way()
        if not summary:
            continue
        step = known.title if (known := student.steps.get(key) or step_of(key)) else keys.step(key)
        time, on_it = (
            (record := student.workbook.get(key)) and record.local_time,
            [c for c in given.of(student) if c.key == key],
        )
        for place, each in enumerate(summary.answers):
            marked, own = each.marked, [c for c in on_it if c.part == comments.part_of(summary, place)]
            earlier = [said for said, _hint in marked.mistakes] + [
                each.first,
                *each.others,
                *(c.said for c in own),
            ]
            yield (
                *(student.name, title(keys.home(key), student), step),
                marked.prompt if each.topic else plain(marked.prompt),
                *(marked.answer, marked.right, each.tries, each.solution_shown, each.reason),
                "\n".join(
                    dict.fromkeys(said for said in earlier if said not in ("", marked.answer, each.reason))
                ),
                "\n".join(comment.text for comment in own),
                "\n".join(retry for comment in own for retry in comment.retries),
                *(each.topic and topics.title(each.topic), each.level or None, each.checked, time, key),
            )


def rolls(work: ClassWork) -> NamedTable:
    """A row for each roll, as in `ClassWork.rolls`."""
    heads = [
        *(_("Student"), _("Lesson"), _("Game"), _("Turn"), _("Player"), _("Piece"), _("Field")),
        *(_("First die"), _("Second die"), _("Safe roll"), _("Chance"), _("Hit"), _("Key")),
    ]
    return NamedTable(_("Rolls"), heads, _rolls(work))


def _rolls(work: ClassWork) -> Iterator[Row]:
    students = work.students()
    for place, rows in enumerate(work.rolls_by_person()):  # the teacher's real dice come last
        student = students[place] if place < len(students) else None
        titles = {lesson: work.title(lesson, student) for lesson in {row[1] for row in rows}}
        for first in range(0, len(rows), 1000):
            yield from [(row[0], titles[row[1]], *row[2:], row[1]) for row in rows[first : first + 1000]]
            give_way()
