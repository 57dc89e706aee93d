"""A quiz on paper: versions with other numbers, each with a reminder of the rules, and then their key."""

import re
import unicodedata
from string import ascii_uppercase

from rolling_huckepack.core import checks, markdown, seeds
from rolling_huckepack.core.language import _
from rolling_huckepack.printing.worksheets import Part, Question, booklet
from rolling_huckepack.questions.exercises import topics
from rolling_huckepack.work.exercises import question
from rolling_huckepack.work.quizzes import Plan
from rolling_huckepack.work.records import Exercise


def quiz_sheets(title: str, plan: Plan, seed: int, *, versions: int, paper: str) -> bytes:
    drawn: list[list[Exercise]] = []
    for version in range(checks.whole("versions", versions, 1, len(ascii_uppercase))):
        drawn.append(plan.drawn(seeds.derive(seed, version), drawn))
    names = dict.fromkeys(topic for topic, _level in plan.places)
    reminder = _("Remember"), *(f"• {topics.rule(name)}" for name in names)
    intro = _("Show your working. Give a chance as a fraction, a decimal or a percentage.")
    sheets, keys = [], []
    for letter, exercises in zip(ascii_uppercase, drawn, strict=False):
        asked = list(map(question, exercises))
        tasks = [Question(_plain(each.prompt), lines=3, figure=each.sketch) for each in asked]
        sheets.append(
            Part(_("{title} · Version {letter}", title=title, letter=letter), tasks, intro, reminder)
        )
        keys += [
            Question(f"{each.solution}\n{_plain(each.why)}", lines=0, label=f"{letter}{number}")
            for number, each in enumerate(asked, start=1)
        ]
    return booklet(title, [*sheets, Part(_("{title} · Key", title=title), keys, named=False)], paper)


def _plain(text: str) -> str:
    """The paper's font has no powers but ² and ³."""

    def typed(raised: re.Match[str]) -> str:
        return raised[0] if raised[0] in "²³" else "^" + unicodedata.normalize("NFKC", raised[0])

    return re.sub("[⁰¹²³⁴-⁹]+", typed, markdown.plain(text))
