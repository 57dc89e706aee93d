"""What a page asks of a student. Only its notebook knows, so that is run once, and the answer is kept."""

from contextlib import closing
from dataclasses import replace

from rolling_huckepack.classroom.learner import Learner
from rolling_huckepack.core.language import Language, _
from rolling_huckepack.core.single_flight import SharedCache
from rolling_huckepack.lessons.outline import PRACTICE
from rolling_huckepack.pages import shell
from rolling_huckepack.pages.editions import Edition, Entry
from rolling_huckepack.pages.page import Page
from rolling_huckepack.pages.script import Script
from rolling_huckepack.work import keys
from rolling_huckepack.work.outline import StepOutline, Unit
from rolling_huckepack.work.records import Answer, Games, LabWork, QuizWork, SameDiceWork, TestWork

_known = SharedCache[Unit](most=1024)


def outline(edition: Edition, entry: Entry, guard: shell.Guard = shell.unguarded) -> Unit:
    """The steps and games of a page, each with its section."""
    script = edition.script(entry)
    return _known.get(script, lambda: _outline(script, edition.code, entry, guard))


def _outline(script: Script, code: str, entry: Entry, guard: shell.Guard) -> Unit:
    who, sections = Learner(spoken=Language(code), page=entry.stem), dict[str, int]()

    def note(section: int) -> None:
        steps = (key for lesson in who.lessons.values() for key in lesson.shown())
        for key in (*steps, *(work.key for work in who.book.works if keys.home(work.key) not in who.lessons)):
            sections.setdefault(key, section)

    with closing(Page(script, who, guard=guard)) as page:
        page.open(after_each=note)
        steps = page.run(lambda: _steps(who, sections))
        lesson = next((keys.home(step.key) for step in steps), "") or entry.stem
        own = page.run(lambda: who.unit(lesson)) or Unit("", "", lesson)
    titles = [part.title or entry.title for part in script.sections]
    return replace(own, name=entry.name, title=entry.label, steps=steps, sections=titles)


def _steps(who: Learner, sections: dict[str, int]) -> list[StepOutline]:
    """The steps that were shown, and the games and questions that belong to no lesson."""
    units = filter(None, map(who.unit, [*who.lessons, PRACTICE]))
    known = {step.key: replace(step, is_presumed=False) for unit in units for step in unit.steps}
    loose = {
        Games: (_("The game"), "game"),
        SameDiceWork: (_("The game"), "activity"),
        LabWork: (_("Your experiment"), "activity"),
        Answer: (_("Question"), "question"),
        QuizWork: (_("Quiz"), "activity"),
        TestWork: (_("Test"), "activity"),
    }
    for work in who.book.works:
        if work.key not in known and work.kind in loose:
            is_quiz = work.kind is QuizWork
            known[work.key] = StepOutline(
                work.key, *loose[work.kind], work.questions, is_quiz=is_quiz, fit=work.fit
            )
    return [replace(known[key], section=section) for key, section in sections.items() if key in known]
