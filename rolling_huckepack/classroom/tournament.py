"""The league of a class's stop rules: exact turns alone, then a duel of the best."""

import math
from bisect import bisect_left
from collections.abc import Callable, Mapping
from itertools import combinations
from typing import TYPE_CHECKING

from rolling_huckepack import huckepack
from rolling_huckepack.classroom import folders, pooling
from rolling_huckepack.classroom.codes.entries import Tree, as_strategy, board_mark, tree_of
from rolling_huckepack.core import checks, intervals, seeds
from rolling_huckepack.core.displayed import Displayed
from rolling_huckepack.core.language import _
from rolling_huckepack.core.players import checked_name
from rolling_huckepack.core.rows import PlainTable, plain, public_table
from rolling_huckepack.huckepack import Board, Rules
from rolling_huckepack.huckepack.track import one_piece_each

if TYPE_CHECKING:
    import polars as pl

DUEL_GAMES = 20_000
FINALISTS, MOST_DUELLISTS = 4, 12
PLACES = 9  # turns that agree to so many places are a tie

Entries = pooling.Pool | str | Mapping[str, Callable[..., object]]


class League(Displayed):
    """Stop rules on one board. It follows its `pool`; as a cell's last line it is the projector view."""

    _widget = "classroom.views:league"

    def __init__(self, board: Board, entries: Entries | None = None, *, rules: Rules | None = None) -> None:
        self.board, self.rules = checks.instance("board", board, Board), one_piece_each(rules)
        self.named: dict[str, Tree] = {}  # the entries that came without a code
        self._turns: dict[Tree, float] = {}
        if isinstance(entries, Mapping):
            self.named = {checked_name(name): tree_of(board, entries[name], self.rules) for name in entries}
        if isinstance(entries, str):
            self.pool = pooling.pool(entries)
        elif entries is None or isinstance(entries, Mapping):
            self.pool = pooling.Pool(folder=folders.shared_folder() if entries is None else None)
        else:
            self.pool = checks.instance("entries", entries, pooling.Pool)

    def entries(self) -> dict[str, Tree]:
        """Each entry for this board, by its name or mark."""
        here = board_mark(self.board, self.rules)
        handed_in = {
            student: rows[0][1] for student, rows in self.pool.rows_of("entries") if rows[0][0] == here
        }
        return self.named | handed_in

    def elsewhere(self) -> list[str]:
        """A notice for each entry that is for another board."""
        here = self.entries()
        students = dict.fromkeys(
            student for student, _rows in self.pool.rows_of("entries") if student not in here
        )
        text = _("The entry of {student} is for another board or other rules, and left out.", student="{}")
        return [text.format(student) for student in students]

    @property
    def problems(self) -> list[str]:
        """What was left out, and why."""
        return self.pool.problems + self.elsewhere()

    @public_table
    def table(self) -> PlainTable:
        """The entries' `rank` and exact `expected_turns`, the fewest first. Equal turns share a rank."""
        entries = self.entries()
        for tree in set(entries.values()) - self._turns.keys():
            evaluation = huckepack.evaluate(self.board, as_strategy(tree), rules=self.rules)
            self._turns[tree] = evaluation.expected_turns
        turns = {name: round(self._turns[tree], PLACES) for name, tree in entries.items()}
        in_order = sorted(turns.values())
        rows = [(1 + bisect_left(in_order, turns[name]), name, self._turns[entries[name]]) for name in turns]
        return PlainTable({"rank": int, "entry": str, "expected_turns": float}, sorted(rows))

    @property
    def best_turns(self) -> float:
        """The expected turns of best play, which also chooses its steps as well as can be."""
        return huckepack.solve(self.board, rules=self.rules).expected_turns or math.inf

    def duel(
        self, *, best: int = FINALISTS, games: int = DUEL_GAMES, seed: int | None = None
    ) -> "pl.DataFrame":
        """Let each two of the best play `games` games, with one piece each and taking turns to begin.

        Entries that decide alike form one team, and a tie for the last place lets all its teams in. The table
        has entry, games, wins, share, and the 95 % interval from low to high. Nobody wins an endless game.
        """
        return self.plain_duel(best, games, seed).frame()

    def plain_duel(
        self, best: int = FINALISTS, games: int = DUEL_GAMES, seed: int | None = None
    ) -> PlainTable:
        """Plays the `duel`, and gives its plain rows."""
        teams, seed = self._finalists(checks.whole("best", best, 2, MOST_DUELLISTS)), seeds.checked_seed(seed)
        wins = dict.fromkeys(teams, 0)
        for number, pair in enumerate(combinations(teams, 2)):
            players = {"one": as_strategy(teams[pair[0]]), "two": as_strategy(teams[pair[1]])}
            results = huckepack.simulate(
                self.board, players, games=games, seed=seeds.derive(seed, number), rules=self.rules
            )
            won: dict[str, int] = dict(plain(results, "summary").pick("strategy", "wins"))
            for team, seat in zip(pair, players, strict=True):
                wins[team] += won[seat]
        each = games * (len(teams) - 1)
        rows = [(team, each, *figures) for team, *figures in intervals.shares(wins, each).rows]
        columns = {"entry": str, "games": int, "wins": int, **intervals.SHARE_COLUMNS}
        return PlainTable(columns, sorted(rows, key=lambda row: -row[2]))

    def _finalists(self, best: int) -> dict[str, Tree]:
        entries = self.entries()
        teams: dict[Tree, list[str]] = {}
        last_rank = 0
        for rank, name, _turns in plain(self, "table").rows:
            if entries[name] not in teams and (len(teams) < best or rank == last_rank):
                teams[entries[name]], last_rank = [], rank
            teams.get(entries[name], []).append(name)
        if len(teams) < 2:
            raise ValueError(_("A duel needs two entries that decide differently."))
        return {", ".join(names): tree for tree, names in list(teams.items())[:MOST_DUELLISTS]}

    def __repr__(self) -> str:
        return f"<League: {len(self.entries())} entries>"


def league(board: Board, entries: Entries | None = None, *, rules: Rules | None = None) -> League:
    """The league of the entries in a pool or a text, or of a dict from names to stop rules.

    Without `entries` it begins empty, and its displayed view follows `shared_folder()` if that is set.

    >>> from rolling_huckepack.huckepack.strategies import threshold
    >>> table = league(Board.from_text("7 / 7"), {"bold": threshold(0), "shy": threshold(1)}).table
    >>> table["entry"].to_list()
    ['shy', 'bold']
    """
    return League(board, entries, rules=rules)
