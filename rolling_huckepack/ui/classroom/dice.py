"""Rolls made on the desk. The other half is widgets/classroom/dice.js."""

import polars as pl

from rolling_huckepack import classroom
from rolling_huckepack.classroom.codes.contents import MOST_ROLLS
from rolling_huckepack.classroom.controls import DiceControl
from rolling_huckepack.core import checks, saves, seeds
from rolling_huckepack.core.language import _
from rolling_huckepack.ui.classroom.dice_source import Source
from rolling_huckepack.ui.classroom.widget import ClassWidget
from rolling_huckepack.ui.core.widget import View, free_key


class DiceWidget(ClassWidget):
    """Where the rolls of real dice are pasted or uploaded. Those of several groups add up."""

    _kind = "dice"
    _FORMAT = "real dice"
    _MOST_GROUPS = 500
    _KEPT_ROLLS = 50_000  # a browser's store is small, and so many rolls came from a file

    def __init__(self, dice: classroom.RealDice, *, key: str | None = None) -> None:
        self._dice = checks.instance("dice", dice, classroom.RealDice)
        self._control = DiceControl(dice)
        self._source: Source | None = None
        super().__init__(dice, key=free_key("dice", dice) if key is None else key)

    def _tables(self) -> dict[str, pl.DataFrame]:
        return {"real-dice": self._dice.rolls}

    def _content(self) -> View:
        groups = [
            {
                "name": name,
                "rolls": len(rolls),
                "first": list(map(list, rolls.head(4).rows())),
                "last": list(map(list, rolls.slice(4).tail(2).rows())),
            }
            for name, rolls in self._control.groups
        ]
        source = dict(self._source.view) if self._source else None
        return {"rolls": len(self._dice.rolls), "groups": groups, "source": source}

    def on_paste(self, text: str) -> None:
        self._read(Source("", checks.instance("text", text, str)))

    def on_upload(self, name: str, data: bytes = b"") -> None:
        name = checks.instance("name", name, str)[:100].encode(errors="replace").decode()
        self._read(Source(name, checks.instance("data", data, bytes)))

    def _on_choose(self, sheet: str, columns: list[int] | None) -> None:
        """Read the latest source in another way. Its earlier rolls stay until that has worked."""
        if self._source:
            self._read(self._source, sheet, columns)

    def _read(self, source: Source, sheet: str | None = None, columns: list[int] | None = None) -> None:
        try:
            self._add(source, source.read(sheet, columns))
            source.view["is_read"] = True
        finally:
            self._source = source if source.view else None
            self._refresh()

    def _add(self, source: Source, rolls: pl.DataFrame) -> None:
        # Another sheet is another group's, but other columns mend a mistake.
        replaced = source.rolls.get(source.view["sheet"])
        groups = [group for group in self._control.groups if group[1] is not replaced]
        # Two groups may well share their first few rolls, but never so many.
        for _name, known in groups:
            if (both := min(len(known), len(rolls))) >= 4 and known.head(both).equals(rolls.head(both)):
                raise ValueError(
                    _("These rolls are in the list already. To replace them, remove them first.")
                )
        checks.whole("groups", len(groups) + 1, 1, self._MOST_GROUPS)
        checks.whole("rolls", sum(len(known) for _name, known in groups) + len(rolls), 0, MOST_ROLLS)
        source.rolls[source.view["sheet"]] = rolls
        self._control.hold([*groups, (source.view["name"], rolls)])

    def _on_remove(self, place: int, of: int) -> None:
        """`of` is how many groups the browser showed, so that a double click removes only one."""
        if of == len(groups := self._control.groups):
            self._source = None
            self._control.hold([group for number, group in enumerate(groups) if number != place])

    def _keepsake(self) -> saves.Saved | None:
        if not 0 < len(rolls := self._dice.rolls) <= self._KEPT_ROLLS:
            return None
        pairs = " ".join(f"{a}{b}" for a, b in rolls.iter_rows())
        groups = [[name, len(own)] for name, own in self._control.groups]
        return saves.envelope(self._FORMAT, 1, {"tag": self._control.tag, "rolls": pairs, "groups": groups})

    def _restore(self, keepsake: saves.Saved) -> None:
        saves.kind_of(keepsake, {self._FORMAT: 1})
        with saves.reading("rolls"):
            rolls = classroom.parse_rolls("a,b\n" + "\n".join(map(",".join, keepsake["rolls"].split())))
            groups = []
            for name, count in keepsake.get("groups", [["", len(rolls)]]):
                groups.append((str(name), rolls.head(checks.whole("groups", count, 1, len(rolls)))))
                rolls = rolls.slice(count)
            checks.whole("rolls in no group", len(rolls), 0, 0)
            self._control.tag = seeds.saved_tag(keepsake["tag"])
        self._source = None
        self._control.hold(groups)
