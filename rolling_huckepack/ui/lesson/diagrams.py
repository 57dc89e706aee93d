"""A table to sort into, and a tree to build. The other half is widgets/lesson/diagrams.js."""

from typing import Any

from rolling_huckepack.core.language import _
from rolling_huckepack.questions.diagrams import Diagram, Sorting, Tree
from rolling_huckepack.questions.kinds import Question
from rolling_huckepack.ui.core.widget import View
from rolling_huckepack.ui.lesson.asking import SelfCheck
from rolling_huckepack.work.gates import Gate
from rolling_huckepack.work.keeping import Work
from rolling_huckepack.work.records import Answer


class DiagramCheck(SelfCheck):
    """A self-check that also keeps what has been built so far."""

    _question: Diagram

    def _on_draft(self, draft: Any) -> None:
        self._pass_gate()
        if not self._work.done:
            self._work.update(draft=self._question.draft(draft))

    def on_check(self, answer: Any = None) -> None:
        self._on_draft(answer)
        super().on_check(answer)

    def _content(self) -> View:
        question, record, content = self._question, self._work.record, super()._content()
        draft = next((each for each in (record.draft, record.answer) if each is not None), question.blank)
        if self._work.done:
            draft = record.answer if content["right"] else question.finished
        content |= {"draft": draft, "solution": ""}  # the diagram itself shows the solution
        if isinstance(question, Sorting):
            content |= {"input": "sorting", "rows": list(question.rows), "columns": list(question.columns)}
        if isinstance(question, Tree):
            content |= {"input": "tree", "names": question.names, "stages": question.stages}
            content["total"] = question.total
        return content


def check_of(title: str, gate: Gate, work: Work[Answer], question: Question) -> SelfCheck:
    return (DiagramCheck if isinstance(question, Diagram) else SelfCheck)(title, gate, work, question)


def diagram(question: Diagram) -> DiagramCheck:
    """One outside any lesson."""
    return DiagramCheck(_("Question"), Gate(), None, question)
