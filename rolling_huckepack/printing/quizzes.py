"""Prints a quiz or a test: versions with other numbers, and then their key with the marking scheme."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from string import ascii_uppercase

from rolling_huckepack.core import checks, seeds
from rolling_huckepack.core.language import _, translated
from rolling_huckepack.printing import asking, rules
from rolling_huckepack.printing.contents import Question, Situation
from rolling_huckepack.printing.formulas import for_paper
from rolling_huckepack.printing.worksheets import BookletPart, booklet
from rolling_huckepack.questions.exercises import topics
from rolling_huckepack.questions.final_tests import FinalTest, WrittenPart
from rolling_huckepack.questions.kinds import Question as Asked, Written
from rolling_huckepack.work.exercises import question
from rolling_huckepack.work.quizzes import QuizPlan
from rolling_huckepack.work.records import Exercise


@dataclass(frozen=True)
class Printout:
    """How a sheet is printed. `reminders` state its topics' formulas, and `diagrams` draw its situations."""

    versions: int = 2
    paper: str = "a4"
    reminders: bool = True
    diagrams: bool = True
    key: bool = True

    def __post_init__(self) -> None:
        checks.whole("versions", self.versions, 1, len(ascii_uppercase))
        checks.flag("reminders", self.reminders)
        checks.flag("diagrams", self.diagrams)


def final_test_sheets(test: FinalTest, seed: int, printout: Printout) -> bytes:
    """Returns a unit's final test as PDF. To be fair, all versions have the same kinds of exercise."""
    plan = QuizPlan.of(test.topics, len(test.topics), test.levels, None)
    offered = (len(topics.forms(*place)) for place in plan.places)
    plan = plan.narrowed([1 + seeds.derive(seed, 100 + place) % n for place, n in enumerate(offered)])
    written = [
        WrittenPart(translated(part.prompt), translated(part.model_answer), part.points)
        for part in test.written
    ]
    return quiz_sheets(translated(test.title), plan, seed, printout, written)


def quiz_sheets(
    title: str, plan: QuizPlan, seed: int, printout: Printout, written: Sequence[WrittenPart] = ()
) -> bytes:
    """Returns the versions and their keys as PDF. The `written` parts end every version."""
    needed = rules.for_exercises(plan.places, reminders=printout.reminders)
    drawn: list[list[Exercise]] = []
    sheets, key = [], []
    for version, letter in enumerate(ascii_uppercase[: printout.versions]):
        drawn.append(plan.drawn(seeds.derive(seed, version), drawn))
        printed = []
        for item, solved in _numbered(drawn[-1], written, printout.diagrams):
            printed.append(item)
            if solved:
                key += asking.solution(solved[1], letter + solved[0], item.points)
        intro = _("Show your working. Give a chance as a fraction, a decimal or a percentage.")
        if any(question(each).calculator for each in drawn[-1]):
            intro += " " + asking.calculator_needed()
        sheets.append(
            BookletPart(_("{title} · Version {letter}", title=title, letter=letter), printed, intro, needed)
        )
    scheme = _(
        "Points in each version: {n}. Give an exercise its points for a right result with a sound method, "
        "and half of them for a sound method with a slip in the working. Accept any form of a number that "
        "is equal or rightly rounded, and any wording with the same reasoning.",
        n=sum(item.points for item in sheets[0].questions),
    )
    answers = BookletPart(_("{title} · Key", title=title), key, scheme, is_key=True)
    return booklet(title, [*sheets, answers] if printout.key else sheets, printout.paper)


def _numbered(
    exercises: Sequence[Exercise], written: Sequence[WrittenPart], diagrams: bool
) -> Iterator[tuple[Question, tuple[str, Asked] | None]]:
    """Yields each item of a version. All but a situation come with their whole number and their question."""
    number = 0
    for record in exercises:
        asked, part = question(record), topics.part_of(record.topic, record.seed)
        situation, own = topics.split(record.topic, asked.prompt)
        number += not part
        name = topics.LETTERS[part] if situation else ""
        if situation and not part:
            yield Situation(for_paper(situation), lines=0, label=str(number)), None
        text = for_paper(own).removeprefix(f"{name}) ")
        item = asking.on_paper(asked, text, name or str(number), lines=3, points=1, diagram=diagrams)
        yield item, (f"{number}{name}", asked)
    for last, (prompt, model_answer, points) in enumerate(written, start=number + 1):
        words = Written(prompt=prompt, why=model_answer)
        yield asking.on_paper(words, for_paper(prompt), str(last), points=points), (str(last), words)
