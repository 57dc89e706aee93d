"""The class's widgets with their charts beside them."""

from collections import Counter
from collections.abc import Callable, Mapping
from functools import partial

import ipywidgets

from rolling_huckepack import charts as our_charts, classroom
from rolling_huckepack.classroom import learner
from rolling_huckepack.classroom.room import Room
from rolling_huckepack.core import files
from rolling_huckepack.core.language import N_, _
from rolling_huckepack.core.rows import plain
from rolling_huckepack.core.watched import Together, Watched
from rolling_huckepack.huckepack import Board
from rolling_huckepack.ui.chart.widget import Draw, LiveChart
from rolling_huckepack.ui.classroom.code import CodeWidget
from rolling_huckepack.ui.classroom.dice import DiceWidget
from rolling_huckepack.ui.classroom.league import LeagueWidget
from rolling_huckepack.ui.classroom.pool import PoolWidget
from rolling_huckepack.ui.core.widget import View
from rolling_huckepack.ui.layout import column, panel_beside
from rolling_huckepack.ui.lesson.piles import Piles

DECISIONS = N_("Roll on or stop?")
Charts = Draw | Mapping[str, Draw] | None

MOST_TABS = 16


def projector(
    pool: classroom.Pool | None = None,
    charts: Charts = None,
    *,
    pretend: Callable[[], classroom.Pool] | None = classroom.simulated_class,
    key: str | None = None,
) -> ipywidgets.HBox:
    """The teacher's view: a box to paste the chat into, and live charts of the class's data.

    Without a `pool` it makes one, which follows `classroom.shared_folder()` if that is set. `charts` is a
    function from the pool to an Altair chart, or a dict of them by title; left out, there is a tab for
    whatever the codes hold. `pretend` is as for `PoolWidget`.
    """
    pool = classroom.Pool(folder=classroom.shared_folder()) if pool is None else pool
    panel = PoolWidget(pool, pretend=pretend, key=key)
    return panel_beside(panel, _PoolCharts(pool) if charts is None else LiveChart(pool, charts))


def league(
    table: classroom.League,
    *,
    key: str | None = None,
    own: Callable[[], Callable[..., object]] | None = None,
    follows: Watched | None = None,
) -> ipywidgets.HBox:
    """The teacher's view of a tournament: a box to paste the chat into, the league table and the duel.

    `own` and `follows` are as for `LeagueWidget`.
    """
    standings = LeagueWidget(table, own=own, follows=follows)
    pretend = partial(classroom.simulated_class, board=table.board, rules=table.rules)
    return panel_beside(PoolWidget(table.pool, pretend=pretend, key=key), standings)


def real_dice(
    dice: classroom.RealDice | None = None,
    charts: Charts = None,
    *,
    folder: files.FilePath | None = None,
    key: str | None = None,
) -> ipywidgets.HBox:
    """A place to paste or upload the rolls of real dice, with their class code and live charts."""
    dice = classroom.RealDice() if dice is None else dice
    panels = [DiceWidget(dice, key=key), CodeWidget(dice, folder=folder)]
    usual = {N_("Numbers"): our_charts.reach, N_("36 rolls"): our_charts.outcomes}
    return panel_beside(column(*panels), LiveChart(dice, usual if charts is None else charts))


class _PoolCharts(LiveChart):
    """A live chart with a tab for each kind of data in a pool."""

    def __init__(self, pool: classroom.Pool, follows: Watched | None = None) -> None:
        self._pool = pool
        super().__init__(follows or pool, _tabs_for(pool))
        self._source = pool

    def _view(self) -> View:
        chosen, self._tabs = list(self._tabs)[self._tab], _tabs_for(self._pool)
        self._tab = list(self._tabs).index(chosen) if chosen in self._tabs else 0
        return super()._view()


class ClassCharts(_PoolCharts):
    """One lesson's data, drawn anew as soon as the class's work changes. The `room` knows the chosen tab."""

    def __init__(self, work: classroom.ClassWork, lesson: str, room: Room) -> None:
        self._room = room
        super().__init__(classroom.Pool.of_work(work, lesson), follows=Together(work, room.ordering))

    def on_tab(self, tab: int) -> None:
        """Turns to a tab, at the desk and on the projector."""
        super().on_tab(tab)
        self._room.order(shown={**self._room.orders.shown, "tab": list(self._tabs)[tab]})

    def _view(self) -> View:
        self._pool.refresh()
        self._tabs = _tabs_for(self._pool)
        wanted = self._room.orders.shown.get("tab"), DECISIONS, next(iter(self._tabs))
        self._tab = next(list(self._tabs).index(title) for title in wanted if title in self._tabs)
        return super()._view()


class ClassPiles(Piles):
    """The piles that `make` gives for one lesson's data, drawn anew as soon as a student has finished."""

    def __init__(
        self, work: classroom.ClassWork, lesson: str, make: Callable[[classroom.Pool], object]
    ) -> None:
        pool = classroom.Pool.of_work(work, lesson)

        def piles() -> object:
            pool.refresh()
            return make(pool)

        super().__init__(piles, work)


class ClassLeague(LeagueWidget):
    """One lesson's league, drawn anew as soon as a student has entered a rule."""

    def __init__(self, work: classroom.ClassWork, lesson: str, board: Board) -> None:
        super().__init__(classroom.League(board, classroom.Pool.of_work(work, lesson)), follows=work)

    def _view(self) -> View:
        self._league.pool.refresh()
        return super()._view()


def _tabs_for(pool: classroom.Pool) -> dict[str, Draw]:
    tabs: dict[str, Draw] = {}
    kinds = pool.of_kinds()
    if learner.current().room:  # there the teacher reveals the votes, with their questions
        kinds.pop("predictions", None)
    if "rolls" in kinds or kinds.keys() <= {"entries"}:
        tabs[N_("Numbers")] = our_charts.class_reach
        for number in (6, 7):
            tabs[_("Total for {number}", number=number)] = partial(our_charts.class_total, numbers=number)
        tabs[N_("36 rolls")] = our_charts.outcomes
    for number in sorted({row[0] for _student, rows in pool.rows_of("streaks") for row in rows}):
        tabs[_("Is {number} due?", number=number)] = partial(our_charts.class_streaks, number=number)
    if "decisions" in kinds:
        tabs[DECISIONS] = our_charts.class_decisions
    if "predictions" not in kinds:
        return tabs
    # The commonest first, so that one student's inventions cannot crowd out the lesson's questions.
    asked = Counter(sorted(plain(pool, "predictions").column("question")))
    for question, _count in sorted(asked.most_common(MOST_TABS)):
        title = _("Prediction: {question}", question=question)
        tabs[title] = partial(our_charts.class_predictions, question=question)
    return tabs
