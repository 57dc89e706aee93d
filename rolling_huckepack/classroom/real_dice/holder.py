"""The rolls that a student has pasted or uploaded."""

from rolling_huckepack.core import seeds
from rolling_huckepack.core.displayed import Displayed
from rolling_huckepack.core.rows import PlainTable, public_table
from rolling_huckepack.core.watched import Watched
from rolling_huckepack.work.games import Dice


def table_of(dice: Dice) -> PlainTable:
    return PlainTable({"a": int, "b": int}, dice)


class RealDice(Watched, Displayed):
    """Holds the `rolls` that a student pastes or uploads. As a cell's last line it is the place to do so.

    Charts and class codes take it wherever they take a game's rolls.
    """

    _widget = "classroom.views:real_dice"

    def __init__(self) -> None:
        self.groups: list[tuple[str, Dice]] = []  # each file or text, by its name
        self.tag = seeds.new_tag()

    @public_table
    def rolls(self) -> PlainTable:
        """The rolls of all groups, in the order in which they came."""
        return table_of([roll for _name, rolls in self.groups for roll in rolls])

    def hold(self, groups: list[tuple[str, Dice]]) -> None:
        """Puts these groups in the place of the present ones."""
        self.groups = groups
        self._changed()

    def __repr__(self) -> str:
        return f"<Real dice: {sum(len(rolls) for _name, rolls in self.groups)} rolls>"
