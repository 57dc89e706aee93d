"""The league table, and the duel of the best. The other half is widgets/classroom/league.js."""

import math
from collections.abc import Callable

from rolling_huckepack import classroom
from rolling_huckepack.classroom.codes.entries import Tree, tree_of
from rolling_huckepack.classroom.tournament import DUEL_GAMES
from rolling_huckepack.core import checks
from rolling_huckepack.core.language import _
from rolling_huckepack.core.rows import PlainTable, plain
from rolling_huckepack.core.watched import Watched
from rolling_huckepack.ui.classroom.pool import SHOWN
from rolling_huckepack.ui.classroom.widget import ClassWidget
from rolling_huckepack.ui.core.widget import View

_NO_DUEL = PlainTable({}, [])


class LeagueWidget(ClassWidget):
    """A league's table, which follows its pool, and a button for the duel.

    `own` gives the viewer's stop rule, which joins a simulated class. It changes with what it `follows`.
    """

    _kind = "league"

    def __init__(
        self,
        league: classroom.League,
        *,
        own: Callable[[], Callable[..., object]] | None = None,
        follows: Watched | None = None,
    ) -> None:
        self._league = checks.instance("league", league, classroom.League)
        self._duel, self._duelled = _NO_DUEL, dict[str, Tree]()
        self._own, self._own_name = own, ""
        self._own_entry: tuple[object, Tree] | None = None  # a rule with its tree, which is slow to grow
        super().__init__(league.pool, *[follows] if follows else [])

    def _enter_own(self) -> None:
        """Enters the viewer's rule into a simulated league. In a real one it comes with its code."""
        self._league.named.pop(self._own_name, None)
        self._own_name = ""
        if self._own and self._league.pool.simulated:
            rule = self._own()
            if self._own_entry is None or self._own_entry[0] is not rule:
                self._own_entry = rule, tree_of(self._league.board, rule, self._league.rules)
            self._own_name = _("Your rule")
            self._league.named[self._own_name] = self._own_entry[1]

    def _tables(self) -> dict[str, PlainTable]:
        prefix = "simulated" if self._league.pool.simulated else "class"
        return {f"{prefix}-league": plain(self._league, "table"), f"{prefix}-duel": self._duel}

    def _view(self) -> View:
        try:
            self._enter_own()
            return super()._view()
        except ValueError as error:  # the board is too large for exact turns
            nothing: View = {"entries": [], "duel": [], "tables": [], "best": None, "simulated": False}
            return {
                "kind": self._kind,
                "problems": [str(error)],
                "left_out": len(self._league.entries()),
                **nothing,
            }

    def _content(self) -> View:
        league, table, elsewhere = self._league, plain(self._league, "table"), self._league.elsewhere()
        if self._league.entries() != self._duelled:
            self._duel = _NO_DUEL
        best = league.best_turns if len(table) else math.inf
        entries = [
            {"rank": rank, "entry": entry, "turns": _finite(turns), "behind": _finite(turns - best)}
            for rank, entry, turns in table.rows
        ]
        return {
            "entries": entries,
            "own": self._own_name,
            "best": _finite(best),
            "duel": self._duel.dicts(),
            "games": DUEL_GAMES,
            "problems": elsewhere[-SHOWN:],
            "left_out": len(elsewhere),
            "simulated": league.pool.simulated,
        }

    def on_duel(self) -> None:
        # The same dice each time, so that nobody gains by asking for another go.
        self._duel, self._duelled = self._league.plain_duel(seed=0), self._league.entries()


def _finite(value: float) -> float | None:
    return value if math.isfinite(value) else None
