"""Prints a lesson's questions as a worksheet."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from rolling_huckepack import huckepack, printing, rolling_dice
from rolling_huckepack.classroom.course import TITLES
from rolling_huckepack.core import checks, language
from rolling_huckepack.core.language import _
from rolling_huckepack.lessons.steps import Step
from rolling_huckepack.printing import asking, rules
from rolling_huckepack.printing.contents import MAX_LINES, MAX_TEXT, Figure
from rolling_huckepack.printing.formulas import for_paper
from rolling_huckepack.printing.quizzes import Printout
from rolling_huckepack.printing.worksheets import BookletPart, booklet
from rolling_huckepack.ui.core.widget import download
from rolling_huckepack.ui.lab.widget import Offer
from rolling_huckepack.ui.lesson.downloads import Download, Downloads

if TYPE_CHECKING:
    from rolling_huckepack.lessons.lesson import Lesson


def worksheet(lesson: "Lesson", paper: str, *, key: bool = False) -> bytes:
    """Returns the lesson's worksheet as PDF. Its `key` follows on pages of its own."""
    title = lesson.title
    if lesson.name in TITLES:
        title = _("Lesson {number}: {title}", number=list(TITLES).index(lesson.name), title=title)
    printed = tasks_of(lesson)
    parts = [BookletPart(title, printed, rules=rules.stated(_rules_of(lesson, printed)))]
    if checks.flag("key", key):
        solved = [
            entry
            for step in lesson._steps
            for question in step.asks()
            for entry in asking.solution(question, _label(lesson, step))
        ]
        parts.append(BookletPart(_("{title} · Key", title=title), solved, is_key=True))
    return booklet(title, parts, paper)


def _rules_of(lesson: "Lesson", printed: Sequence[printing.Question]) -> set[str]:
    """Returns the names of the rules that one of our lessons needs, or that a teacher's boards call for."""
    if lesson.name in rules.OF_LESSONS:
        return set(rules.OF_LESSONS[lesson.name])
    needed = set()
    for thing in (*lesson.matches.values(), *(item.figure for item in printed)):
        if board := _board(thing):
            marks = {field.mark for field in board.fields_by_name.values() if field.mark}
            needed |= {"reach", "turn", "miss", *(m if m == "checkpoint" else "abilities" for m in marks)}
            needed |= {"riding"} if len(getattr(getattr(thing, "game", thing), "owners", ())) > 1 else set()
        elif isinstance(thing, rolling_dice.Match | rolling_dice.Game):
            needed |= {"floe", "throw"}
    return needed


def tasks_of(lesson: "Lesson") -> list[printing.Question]:
    """Returns the items in the notebook's order and under its numbers, with a board or a tally for play."""
    printed: list[printing.Question] = []
    boards = {name: _board(match) for name, match in lesson.matches.items()}
    given = {step.name: _further(step) for step in lesson._steps}
    figures = {
        step.name: given[step.name][0] or boards.get(step.about or "")
        for step in lesson._steps
        if step.asks()
    }
    asked_about = [_board(figure) for figure in figures.values()]
    divider = printing.Question("", lines=0, figure=printing.Table([[_("Part 2")]]), label="→")
    for place, step in enumerate(lesson._steps):
        if place == len(lesson.core):
            printed.append(divider)
        figure, further = given[step.name]
        if step.asks():
            for item in _asked(step, _label(lesson, step), figures[step.name]):
                _add(printed, item)
        elif figure is not None:
            printed.append(printing.Question(lesson._steps.heading(step), lines=0, figure=figure, label="·"))
        elif (board := boards.get(step.name)) and board not in asked_about and step.paper != []:
            printed.append(printing.Question(_("The board:"), lines=0, figure=board, label="·"))
        printed += [replace(item, label=item.label or "·") for item in further]
    if printed and printed[-1] is divider:  # the second part has nothing for paper
        printed.pop()
    if not printed:
        raise ValueError(_("This lesson has nothing to put on a worksheet yet."))
    return printed


def lab_task(offer: Offer) -> printing.Question:
    """Returns a lab's model in words, with room for what its runs give."""
    if offer.event:
        asked = _("How often do you get {event}? Guess first, then try it.", event=offer.event.words)
    else:
        asked = _("Try it, and note what you get.")
    return printing.Question(f"{offer.model.sentence} {asked}", lines=2)


def _board(thing: object) -> huckepack.Board | None:
    thing = thing.games[0] if isinstance(thing, huckepack.Match) else thing
    thing = thing.board if isinstance(thing, huckepack.Game) else thing
    return thing if isinstance(thing, huckepack.Board) else None


def _further(step: Step) -> tuple[Figure | None, list[printing.Question]]:
    """Reads a step's `paper`, which is a figure for its question or items that follow it."""
    given = step.paper() if callable(step.paper) else step.paper or []
    if isinstance(given, Figure):
        return given, []
    listed = [given] if isinstance(given, printing.Question) else checks.listed("paper", given)
    return None, [checks.instance("paper", item, printing.Question) for item in listed]


def _label(lesson: "Lesson", step: Step) -> str:
    return str(lesson._steps.number(step)) if step.kind == "question" else "?"


def _asked(step: Step, label: str, figure: Figure | None) -> list[printing.Question]:
    """Returns a step's items. Each step has its own copy of a figure, since a page may end between two."""
    lead = "" if step.kind == "question" else _("Prediction") + ": "
    parts = []
    for question in step.asks():
        aid = " " + asking.calculator_needed() if question.calculator else ""
        parts.append(
            asking.on_paper(question, lead + for_paper(question.prompt) + aid, label, lines=1 if lead else 2)
        )
    if step.asks_reason:
        parts.append(printing.Question(_("Why do you think so?"), lines=2, label=label))
    if figure is None:
        return parts
    text, lines = "\n\n".join(part.text for part in parts), sum(part.lines for part in parts)
    if any(part.figure for part in parts) or len(text) > MAX_TEXT or lines > MAX_LINES:
        return [printing.Question("", lines=0, figure=figure, label="·"), *parts]
    return [printing.Question(text, lines=max(lines, 1), figure=figure, label=label)]


def _add(printed: list[printing.Question], item: printing.Question) -> None:
    """Appends an item. Two grids in a row stand side by side, which saves a page."""
    if printed and printed[-1].figure == item.figure == printing.Grid():
        pair = printed.pop(), item
        text = "\n".join(f"{each.label}: {each.text}" for each in pair)
        labels = [each.label for each in pair]
        item = printing.Question(text, lines=0, figure=printing.Grid(labels), label="+".join(labels))
    printed.append(item)


def worksheets(sheets: Sequence[Download]) -> Downloads:
    """Returns the card that offers lessons' worksheets."""
    return Downloads(_("Worksheets"), sheets, ["key"])


def button(lesson: "Lesson") -> Download:
    return Download(lambda: _numbered(lesson, "{} · ") + lesson.title, partial(sheet, lesson))


def sheet(lesson: "Lesson", printout: Printout) -> dict[str, str]:
    """Returns the lesson's worksheet as a download."""
    name = f"{_numbered(lesson, '{:02}_')}{lesson.name}{'_key' * printout.key}_{language.chosen().code}.pdf"
    return download(name, worksheet(lesson, printout.paper, key=printout.key))


def _numbered(lesson: "Lesson", form: str) -> str:
    return form.format(list(TITLES).index(lesson.name)) if lesson.name in TITLES else ""
