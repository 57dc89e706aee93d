"""What a board is like to play on, measured by the solver."""

from dataclasses import dataclass

import polars as pl

from rolling_huckepack.core.language import _, decimal, percent
from rolling_huckepack.huckepack import rules as rulebook
from rolling_huckepack.huckepack.board import Board
from rolling_huckepack.huckepack.course import lay_course, one_piece_each, opening_position
from rolling_huckepack.huckepack.rules import Rules
from rolling_huckepack.huckepack.simulation.running import simulate
from rolling_huckepack.huckepack.solver.counting import TooManyPositions
from rolling_huckepack.huckepack.solver.solution import solve
from rolling_huckepack.huckepack.stakes import stakes_at

DUELS = 20_000


@dataclass(frozen=True, eq=False, repr=False)
class Analysis:
    expected_turns: float  # alone, with best play
    stop_share: float  # alone: of the positions before a risky roll, those in which stopping is right
    first_player_edge: float  # with one piece each: the first player's chance to win, minus one half
    exact: bool  # whether the edge is; past the solver's limit it comes from simulated games
    fields: pl.DataFrame

    def __repr__(self) -> str:
        return f"{self._summary()}\n{self.fields}"

    def _repr_html_(self) -> str:
        head = (
            _("Field"),
            _("Number"),
            _("Next roll misses"),
            _("Next roll leads forward"),
            _("Stopping is right"),
        )
        rows = [
            (name, number, *("–" if share is None else percent(share) for share in shares))
            for name, number, *shares in self.fields.drop("row").rows()
        ]
        lines = ["".join(f"<th>{cell}</th>" for cell in head)]
        lines += ["".join(f"<td>{cell}</td>" for cell in row) for row in rows]
        return f"<p>{self._summary()}</p><table>{''.join(f'<tr>{line}</tr>' for line in lines)}</table>"

    def _summary(self) -> str:
        text = _(
            "Alone, best play takes {turns} turns, and stopping is right in {share} of the positions "
            "before a risky roll. Of two players, the first wins {first} of the games.",
            turns=decimal(self.expected_turns),
            share=percent(self.stop_share),
            first=percent(0.5 + self.first_player_edge, 1),
        )
        return text if self.exact else text + " " + _("(Estimated from trial games.)")


def analyse(board: Board, rules: Rules | None) -> Analysis:
    rules = one_piece_each(rules)
    alone = solve(board, rules=rules)
    try:
        first_wins, exact = solve(board, 2, rules=rules).win_chance or 0.0, True
    except TooManyPositions:
        first_wins, exact = _first_wins_in_duels(board, rules), False
    table = alone.table.with_columns(stop_share=(pl.col("best") == "stop").cast(pl.Float64))
    by_field = table.group_by("field").agg(pl.col("stop_share").mean())
    fields = _risks(board, rules).join(by_field, on="field", how="left", maintain_order="left")
    stop_share = table["stop_share"].sum() / max(1, len(table))
    return Analysis(alone.expected_turns or 0.0, float(stop_share), first_wins - 0.5, exact, fields)


def _first_wins_in_duels(board: Board, rules: Rules) -> float:
    duels = simulate(
        board, {"a": "hard", "b": "hard"}, games=DUELS, seed=0, rules=rules, max_turns=200 * board.rows
    )
    return int((duels.games["first"] == duels.games["winner"]).sum()) / DUELS


def _risks(board: Board, rules: Rules) -> pl.DataFrame:
    """By field below the goal row: the next roll's `risk` of a miss on the empty board, and its `forward`."""
    course = lay_course(board, rules, 1)
    now, rows = opening_position(course), []
    for name, field in board._fields.items():
        if field.row < board.rows:
            rulebook.lift(now)
            rulebook.put_on_top(now, now.piece, board._index[name])
            stakes = stakes_at(course, now, rules.ways)
            rows.append((name, field.row, field.number, float(stakes.miss), float(stakes.forward)))
    schema = {
        "field": pl.String,
        "row": pl.Int64,
        "number": pl.Int64,
        "risk": pl.Float64,
        "forward": pl.Float64,
    }
    return pl.DataFrame(rows, schema=schema, orient="row")
