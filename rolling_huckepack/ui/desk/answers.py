"""A class's answers as the desk draws them."""

import html
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rolling_huckepack.classroom.commenting import ClassComments
from rolling_huckepack.classroom.results import Student
from rolling_huckepack.classroom.room import RESULT, VOTES
from rolling_huckepack.core import markdown
from rolling_huckepack.questions import exercises
from rolling_huckepack.questions.diagrams import Diagram
from rolling_huckepack.questions.kinds import Choice, Question
from rolling_huckepack.ui.core.widget import View
from rolling_huckepack.ui.desk import diagrams
from rolling_huckepack.ui.lesson.asking import said_as_html, tally
from rolling_huckepack.work.comments import part_of
from rolling_huckepack.work.marking import Result, StepSummary
from rolling_huckepack.work.outline import StepOutline


class Given(NamedTuple):
    """One student's answer to one `part` of a step."""

    student: Student
    part: str
    result: Result


Said = Sequence[
    tuple[Given, str]
]  # answers, each with the words in question: one of its tries, or its reason


def _given(student: Student, summary: StepSummary) -> list[Given]:
    return [Given(student, part_of(summary, place), each) for place, each in enumerate(summary.answers)]


@dataclass(frozen=True)
class StepAnswers:
    """The answers to one step. `name` gives what may be shown of a name. A projector has no `comments`."""

    step: StepOutline
    name: Callable[[Student], str]
    comments: ClassComments | None

    def of_the_class(self, summaries: Iterable[tuple[Student, StepSummary]], stage: int) -> list[View]:
        """A view for a question, for each part of a prediction, and for each topic of exercises."""
        topics: dict[str, list[Given]] = {}
        # Students may have been asked different things under one name, if a teacher has replaced a step.
        parts: dict[tuple[str, str, int], list[Given]] = {}
        for each in (each for student, summary in summaries for each in _given(student, summary)):
            if each.result.topic:
                topics.setdefault(each.result.topic, []).append(each)
            else:
                place = each.part if self.step.kind == "prediction" else ""
                parts.setdefault((place, each.result.marked.prompt, id(each.result.question)), []).append(
                    each
                )
        asked = [(group[0].result.question, prompt, group) for (_place, prompt, _id), group in parts.items()]
        asked = asked or [(each, each.prompt, []) for each in self.step.questions]
        return [self._topic(*each) for each in topics.items()] + [self._part(*each, stage) for each in asked]

    def _topic(self, topic: str, answers: list[Given]) -> View:
        """Each student has other numbers, so all who went wrong are one group."""
        missed = [each for each in answers if not each.result.marked.right or each.result.tries > 1]
        said = [
            (each, each.result.marked.answer) for each in {each.student: each for each in missed}.values()
        ]
        return _counts(answers) | {
            "prompt": markdown.html(f"**{exercises.title(topic)}**"),
            "solution": "",
            "written": [],
            "mistakes": [self._group(said, on_any_try=True) | {"hint": "", "said": []}]
            if said and self.comments
            else [],
        }

    def _part(self, question: Question | None, prompt: str, answers: list[Given], stage: int) -> View:
        is_vote = self.step.kind == "prediction"
        words = [(each, each.result.reason) for each in answers if each.result.reason]
        if not is_vote:
            words = [
                (each, each.result.marked.answer) for each in answers if each.result.marked.right is None
            ]
        hides_mistakes = is_vote and (stage < RESULT or not self.comments)
        view = _counts(answers) | {
            "prompt": markdown.html(prompt),
            "solution": _solution(question) if question and stage == RESULT else "",
            "written": [self._card(*each) for each in words],
            "mistakes": [] if hides_mistakes else self._mistakes(question, answers),
        }
        if not is_vote:
            return view
        votes = tally(question, [each.result.marked for each in answers], stage)
        return view | {"votes": votes, "hidden": stage < VOTES}

    def _card(self, given: Given, text: str) -> View:
        card = {"id": given.student.id, "name": self.name(given.student), "text": text}
        return card | self._comments([(given, text)], on_any_try=True)

    def _mistakes(self, question: Question | None, answers: list[Given]) -> list[View]:
        """Groups wrong answers by their hint, the commonest first. A mended mistake still counts."""
        groups: dict[tuple[str, str], list[tuple[Given, str]]] = {}
        for each in answers:
            for said, hint in each.result.marked.mistakes:
                by_answer = isinstance(question, Choice) or not hint
                groups.setdefault((hint, said if by_answer else ""), []).append((each, said))
        views = []
        for (hint, _said), made in groups.items():
            whose = {said: each for each, said in made}
            commonest = Counter(said for _each, said in made).most_common(
                1 if isinstance(question, Diagram) else 3
            )
            shown = [self._html(whose[said], said) for said, _count in commonest]
            views.append(self._group(made) | {"hint": markdown.inline(hint), "said": shown})
        return sorted(views, key=lambda view: -view["count"])

    def _group(self, made: Said, *, on_any_try: bool = False) -> View:
        students = dict.fromkeys(each.student for each, _said in made)
        names = list(filter(None, map(self.name, students)))
        return {"count": len(students), "names": names} | self._comments(made, on_any_try=on_any_try)

    def _comments(self, answers: Said, *, on_any_try: bool = False) -> View:
        """Whom a new comment on these answers goes `to`, and their `comments`, each text once."""
        if not self.comments:
            return {"to": [], "comments": []}
        by_text: dict[str, View] = {}
        for (student, part, _result), said in answers:
            for each in self.comments.of(student):
                if (each.key, each.part) == (self.step.key, part) and (on_any_try or each.said == said):
                    view = by_text.setdefault(each.text, {"text": each.text, "whose": [], "retries": []})
                    view["whose"].append([student.id, each.identity, each.is_read])
                    view["retries"] += [[student.name, text] for text in each.retries]
                    view["said"] = "" if each.said == said else each.said
        to = {each.student: [each.student.id, each.part, said] for each, said in answers[::-1]}
        return {"to": list(to.values()), "comments": list(by_text.values())}

    def _html(self, given: Given, said: str) -> str:
        drawn = diagrams.drawings(given.student.workbook.get(self.step.key), given.result.question)
        return drawn.get(said) or said_as_html(given.result.question, said)

    def of_one(self, student: Student) -> View:
        """One student's work in the step."""

        def answer(given: Given) -> View:
            each, marked = given.result, given.result.marked
            return self._comments([(given, each.reason or marked.answer)], on_any_try=True) | {
                "prompt": (html.escape if each.topic else markdown.html)(marked.prompt),
                "said": self._html(given, marked.answer),
                "right": marked.right,
                "tries": each.tries,
                "checked": each.checked,
                "reason": each.reason,
                "others": [text for text in (each.first, *each.others) if text not in ("", marked.answer)],
                "mistakes": [
                    [self._html(given, said), markdown.inline(hint)] for said, hint in marked.mistakes
                ],
            }

        summary = student.read(self.step.key, self.step)[0]
        return {
            "key": self.step.key,
            "title": self.step.title,
            "state": summary.state if summary else "",
            "count": summary.rolls if summary else 0,
            "answers": list(map(answer, _given(student, summary) if summary else ())),
        }


def _counts(answers: list[Given]) -> View:
    results = [each.result for each in answers]
    right = [each for each in results if each.marked.right]
    return {
        "answered": len(results),
        "at_once": sum(each.tries == 1 for each in right),
        "later": sum(each.tries > 1 for each in right),
        "shown": sum(each.solution_shown for each in results),
        "unchecked": sum(not each.checked for each in results),
    }


def _solution(question: Question) -> str:
    if isinstance(question, Diagram):
        return diagrams.drawn(question, question.finished)
    return markdown.inline(question.solution or question.why)
