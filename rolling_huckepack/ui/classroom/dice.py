"""Rolls made on the desk. The other half is widgets/classroom/dice.js."""

import polars as pl

from rolling_huckepack import classroom
from rolling_huckepack.classroom.real_dice.reading import rolls_in_file
from rolling_huckepack.core import checks, saves
from rolling_huckepack.ui.classroom.widget import ClassWidget
from rolling_huckepack.ui.core.widget import View, free_key


class DiceWidget(ClassWidget):
    """Where a student pastes or uploads the rolls of real dice."""

    _kind = "dice"
    _FORMAT = "real dice"
    _KEPT_ROLLS = 50_000  # a browser's store is small, and so many rolls came from a file

    def __init__(self, dice: classroom.RealDice, *, key: str | None = None) -> None:
        self._dice = checks.instance("dice", dice, classroom.RealDice)
        super().__init__(dice, key=free_key("dice", dice) if key is None else key)

    def _tables(self) -> dict[str, pl.DataFrame]:
        return {"real-dice": self._dice.rolls}

    def _content(self) -> View:
        rolls = self._dice.rolls
        first, last = rolls.head(4).rows(), rolls.slice(4).tail(2).rows()
        return {"rolls": len(rolls), "first": list(map(list, first)), "last": list(map(list, last))}

    def on_paste(self, text: str) -> None:
        self._dice._hold(classroom.parse_rolls(text))

    def on_upload(self, name: str, data: bytes = b"") -> None:
        self._dice._hold(rolls_in_file(checks.instance("data", data, bytes)))

    def _keepsake(self) -> saves.Saved | None:
        if not 0 < len(rolls := self._dice.rolls) <= self._KEPT_ROLLS:
            return None
        pairs = " ".join(f"{a}{b}" for a, b in rolls.iter_rows())
        return saves.envelope(self._FORMAT, 1, {"tag": self._dice._tag, "rolls": pairs})

    def _restore(self, keepsake: saves.Saved) -> None:
        saves.kind_of(keepsake, {self._FORMAT: 1})
        with saves.reading("rolls"):
            rolls = classroom.parse_rolls("a,b\n" + "\n".join(map(",".join, keepsake["rolls"].split())))
            self._dice._tag = checks.instance("tag", keepsake["tag"], str)
        self._dice._hold(rolls)
