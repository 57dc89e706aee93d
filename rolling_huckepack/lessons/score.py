"""A student's points in the lessons on their page, for a school's learning platform."""

from rolling_huckepack.classroom.learner import Learner
from rolling_huckepack.lessons.lesson import Lesson
from rolling_huckepack.questions.kinds import Written
from rolling_huckepack.work import marking


def score(who: Learner) -> tuple[int, int]:
    """The right answers, and how many there can be: one for each marked question and exercise of the core."""
    points = out_of = 0
    for lesson in who.lessons.values():
        assert isinstance(lesson, Lesson)
        for step in (lesson._steps[name] for name in lesson.core if name in lesson._steps.shown):
            if step.quiz or (step.kind == "question" and not isinstance(step.asks()[0], Written)):
                answers = marking.answers(step.work.record, who.step(step.work.key))
                points += sum(each.marked.right is True for each in answers)
                out_of += len(step.quiz.places) if step.quiz else 1
    return points, out_of
