"""The playable Huckepack board."""

from collections.abc import Callable
from typing import Any

from rolling_huckepack import charts as our_charts, classroom
from rolling_huckepack.classroom.folders import IN_THE_APP
from rolling_huckepack.core import checks
from rolling_huckepack.core.language import N_, _, quoted
from rolling_huckepack.huckepack import Game, Match, coach
from rolling_huckepack.tables.huckepack import HuckepackTable
from rolling_huckepack.ui.board.view import odds_view, position_view, whole_log
from rolling_huckepack.ui.classroom.code import lesson_of, own_rolls
from rolling_huckepack.ui.core.playing import GameWidget
from rolling_huckepack.ui.core.switches import Switches
from rolling_huckepack.ui.core.widget import View, download


class BoardWidget(GameWidget[HuckepackTable]):
    """The board of a game or a match, with what a lesson may want to set.

    `odds` and `hints` are "off", "on", or "hidden" to take their switch away. `undo="moves"` forbids
    taking back a roll, and False any action. `fixed` keeps the seats and the board from game to game.
    `real_dice` takes rolls made on the desk. `key` names the play among the kept work.
    The strip of progress ticks the board after one whole game, or once `done_when(source)` is true.
    """

    _bundle = "board"
    _title = "huckepack"
    _tables = ("rolls", "decisions", "turns", "events", "race")
    _fewest = 1
    charts = {  # noqa: RUF012
        N_("Numbers"): our_charts.reach,
        N_("Hits"): our_charts.hit_rate,
        N_("Race"): our_charts.race,
        N_("36 rolls"): our_charts.outcomes,
    }

    def __init__(
        self,
        source: Game | Match,
        *,
        odds: str = "off",
        hints: str = "off",
        undo: bool | str = True,
        fixed: bool = False,
        real_dice: bool = False,
        key: str | None = None,
        done_when: Callable[[Any], bool] | None = None,
    ) -> None:
        if not isinstance(source, Game | Match):
            raise ValueError(
                _("The board shows a game or a match of Huckepack, not {value}.", value=quoted(source))
            )
        if not (done_when is None or callable(done_when)):
            raise ValueError(_("done_when takes a function. Pass it without brackets."))
        self._done_when = done_when
        real = "on" if checks.flag("real_dice", real_dice) else "off"
        self._switches = Switches(odds=odds, hints=hints, real_dice=real)
        super().__init__(HuckepackTable(source, undo=undo, fixed=fixed), key)

    @property
    def odds(self) -> str:
        return self._switches["odds"]

    @odds.setter
    def odds(self, setting: str) -> None:
        self._switches["odds"] = setting
        self._refresh()

    @property
    def hints(self) -> str:
        return self._switches["hints"]

    @hints.setter
    def hints(self, setting: str) -> None:
        self._switches["hints"] = setting
        self._refresh()

    def _position(self) -> View:
        shown = odds_view(self._game) if self.odds == "on" and not self._game.winner else None
        return position_view(self._game) | {"odds": shown}

    def _whole_log(self) -> list[View]:
        return whole_log(self._game)

    def on_board_code(self) -> str:
        return str(self._game.board.to_code())

    def on_real_dice(self, at: int, faces: list[int], die: int | None = None) -> None:
        """Enters a roll of real dice: both faces, or that of the `die` that was rerolled."""
        if self._switches["real_dice"] == "on":
            self._table.enter_dice(at, faces, die)

    def on_hint(self, at: int) -> str | None:
        return coach.hint(self._game).text if self.hints == "on" and at == self._table.at else None

    def on_review(self) -> View:
        from rolling_huckepack.ui.board.review import review_view  # which loads the solver

        return review_view(self._game)

    def on_class_code(self) -> View:
        return {
            "code": classroom.rolls_code(rolls := own_rolls(self._source), student=self._source),
            "rolls": len(rolls),
            "has_folder": classroom.shared_folder() not in (None, IN_THE_APP),
        }

    def on_hand_in(self) -> None:
        if folder := classroom.shared_folder():
            classroom.hand_in(self.on_class_code()["code"], folder, lesson=lesson_of(self.work_key))
            self.on_hand_in_all()

    def on_print(self, paper: str, kind: str) -> dict[str, str]:
        from rolling_huckepack import printing

        board, rules = self._game.board, self._game.rules
        if checks.one_of("kind", kind, ("pdf", "svg")) == "pdf":
            return download("huckepack-board.pdf", printing.to_pdf(board, paper=paper, rules=rules))
        return download("huckepack-board.svg", printing.to_svg(board, paper=paper, rules=rules).encode())
