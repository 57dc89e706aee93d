"""Turns a question for the screen into an item on a sheet, and into its entry in a key."""

from rolling_huckepack.core.language import _
from rolling_huckepack.printing.contents import MAX_TEXT, Figure, Grid, Question, Tally
from rolling_huckepack.printing.formulas import for_paper
from rolling_huckepack.questions import kinds
from rolling_huckepack.questions.diagrams import Diagram, Sorting, Tree, TwoWay
from rolling_huckepack.questions.sketches import Sketch

ONE_LINE = 50  # letters of options that still stand side by side
ROOM_TO_DRAW = Sketch(0, 42, ())


def on_paper(
    asked: kinds.Question, text: str, label: str, *, lines: int = 2, points: int = 0, diagram: bool = True
) -> Question:
    """Returns `text` with what the answer needs: options, a grid, a table, or `lines` for a calculation.

    Without `diagram`, the question's picture is left out.
    """
    figure: Figure | None = None
    match asked:
        case kinds.Outcomes():
            lines, figure = 0, Grid()
        case kinds.Numbers():
            lines, text = 0, f"{text}\n{' · '.join(map(str, range(1, 13)))}"
        case kinds.Choice():
            options = [f"○\u00a0{for_paper(option)}" for option in asked.options]
            between = "\u2003 " if sum(map(len, options)) <= ONE_LINE else "\n"
            lines, text = min(points, 1), f"{text}\n{between.join(options)}"
        case Sorting() | TwoWay():
            lines, figure = 0, Tally(["", *asked.columns, _("In all")], [*asked.rows, _("In all")])
        case Tree():
            branches = _("Branches: {names}", names=", ".join(map(for_paper, asked.names)))
            lines, text, figure = 0, f"{text}\n{branches}", ROOM_TO_DRAW
        case kinds.Written():
            lines = 4
        case _ if diagram:
            figure = asked.sketch
    return Question(text, lines=lines, figure=figure, label=label, points=points)


def solution(asked: kinds.Question, label: str, points: int = 0) -> list[Question]:
    """Returns the right answer with its working, or the model answer. A long one takes several entries."""
    text = "\n".join(filter(None, map(for_paper, (asked.solution, asked.why)))) or _("Answers will vary.")
    first, *more = (text[start : start + MAX_TEXT] for start in range(0, len(text), MAX_TEXT))
    figure = asked.why_sketch if isinstance(asked, Diagram) else None
    rest = (Question(part, lines=0, label="…") for part in more)
    return [Question(first, lines=0, figure=figure, label=label, points=points), *rest]


def calculator_needed() -> str:
    return _("You need a calculator with the binomial and the normal distribution.")
