"""What a lesson or a page asks of a student, as plain data."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # the package imports this module, and must stay quick to import
    from rolling_huckepack.questions.kinds import Question
    from rolling_huckepack.work.contributions import Contribution
    from rolling_huckepack.work.records import Record

TOGETHER = "together"  # the page, and the home of the work, of games across devices


@dataclass(frozen=True, eq=False)
class StepOutline:
    """The outline of a step, or of a widget that keeps work. `kind` is as for a lesson's steps.

    `fit` gives a record as this step uses it, and raises a ValueError for one that it cannot have made.
    """

    key: str
    title: str
    kind: str
    questions: Sequence["Question"] = ()
    section: int = 0
    is_presumed: bool = False  # it is the step as we ship it, and a teacher may have replaced it
    is_step: bool = False  # of a lesson, so that it can be left out
    is_quiz: bool = False
    pools_runs: bool = False  # it is a lab whose model is the same for the whole class
    votes: Sequence[str] = ()  # the names of a prediction's parts in the class's data
    fit: Callable[["Record"], "Record"] | None = None
    picture: Callable[[], str] = str  # gives the board or the position that it asks about, as SVG

    @property
    def holds_work(self) -> bool:
        return self.kind not in ("comparison", "explanation", "exhibit")


@dataclass(frozen=True, eq=False)
class Unit:
    """A lesson, or a page of the app. Its work and its class data are filed under `lesson`.

    `contribute` picks what counts for the class from a student's records. Without `takes_codes`, class
    codes that a student has handed in are passed over, since the records tell the same.
    """

    name: str
    title: str
    lesson: str
    steps: Sequence[StepOutline] = ()
    sections: Sequence[str] = ()
    contribute: Callable[[Mapping[str, "Record"]], "Contribution"] | None = None
    takes_codes: bool = True


# Gives one of our lessons by its name. They are written far below, so the package hands this in.
shipped: Callable[[str], Unit | None]
