"""A class's answers as the desk draws them. `name` gives what may be shown of a student's name."""

import html
from collections import Counter
from collections.abc import Callable, Sequence

from rolling_huckepack.classroom.results import Student
from rolling_huckepack.classroom.room import RESULT, VOTES
from rolling_huckepack.core import markdown
from rolling_huckepack.questions import exercises
from rolling_huckepack.questions.kinds import Choice, Question
from rolling_huckepack.ui.core.widget import View
from rolling_huckepack.ui.lesson.asking import said_as_html, tally
from rolling_huckepack.work.marking import Piece, Result
from rolling_huckepack.work.outline import Task

Given = Sequence[tuple[Student, Result]]
Name = Callable[[Student], str]


def parts_view(task: Task, pieces: Sequence[tuple[Student, Piece]], stage: int, name: Name) -> list[View]:
    """One for a question, one for each part of a prediction, and for exercises one for each topic."""
    given = [(student, place, each) for student, piece in pieces for place, each in enumerate(piece.answers)]
    if topics := dict.fromkeys(each.topic for _student, _place, each in given if each.topic):
        return [
            {"prompt": markdown.html(f"**{exercises.title(topic)}**"), "solution": ""}
            | _marked(None, [(student, each) for student, _place, each in given if each.topic == topic], name)
            for topic in topics
        ]
    # Students may have been asked different things under one name, if a teacher has replaced a step.
    parts: dict[tuple[int, str, int], list[tuple[Student, Result]]] = {}
    for student, place, each in sorted(given, key=lambda row: row[1]):
        parts.setdefault((place, each.marked.prompt, id(each.question)), []).append((student, each))
    asked = [(group[0][1].question, prompt, group) for (_place, prompt, _id), group in parts.items()]
    views = []
    for question, prompt, answers in asked or [(each, each.prompt, []) for each in task.questions]:
        solution = markdown.inline(question.solution) if question and stage == RESULT else ""
        if task.kind == "prediction":
            marked = [each.marked for _student, each in answers]
            view = {
                "answered": len(answers),
                "votes": tally(question, marked, stage),
                "hidden": stage < VOTES,
            }
        else:
            view = _marked(question, answers, name)
        views.append({"prompt": markdown.html(prompt), "solution": solution} | view)
    return views


def _marked(question: Question | None, answers: Given, name: Name) -> View:
    written = [
        {"id": student.id, "name": name(student), "text": each.marked.answer}
        for student, each in answers
        if each.marked.right is None
    ]
    right = [each for _student, each in answers if each.marked.right]
    return {
        "answered": len(answers),
        "at_once": sum(each.tries == 1 for each in right),
        "later": sum(each.tries > 1 for each in right),
        "shown": sum(each.solution_shown for _student, each in answers),
        "unchecked": sum(not each.checked for _student, each in answers),
        "written": written,
        "mistakes": _mistakes(question, answers, name),
    }


def _mistakes(question: Question | None, answers: Given, name: Name) -> list[View]:
    """By the hint that they got, the commonest first. A student counts once for each, even if mended."""
    groups: dict[tuple[str, str], list[tuple[Student, str]]] = {}
    for student, each in answers:
        for said, hint in each.marked.mistakes:
            by_answer = isinstance(question, Choice) or not hint
            if not each.topic:  # there each student has other numbers
                groups.setdefault((hint, said if by_answer else ""), []).append((student, said))
    views = [
        {
            "hint": markdown.inline(hint),
            "count": len(students := dict.fromkeys(student for student, _said in made)),
            "said": [
                said_as_html(question, said) for said, _n in Counter(s for _who, s in made).most_common(3)
            ],
            "names": list(filter(None, map(name, students))),
        }
        for (hint, _said), made in groups.items()
    ]
    return sorted(views, key=lambda view: -view["count"])


def own_view(task: Task, piece: Piece | None) -> View:
    """One student's work in one step."""

    def answer(each: Result) -> View:
        question = each.question
        return {
            "prompt": (html.escape if each.topic else markdown.html)(each.marked.prompt),
            "said": said_as_html(question, each.marked.answer),
            "right": each.marked.right,
            "tries": each.tries,
            "checked": each.checked,
            "others": list(each.others),
            "mistakes": [
                [said_as_html(question, said), markdown.inline(hint)] for said, hint in each.marked.mistakes
            ],
        }

    return {
        "key": task.key,
        "title": task.title,
        "state": piece.state if piece else "",
        "count": piece.rolls if piece else 0,
        "answers": list(map(answer, piece.answers if piece else ())),
    }
