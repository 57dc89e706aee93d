"""What a board is like to play on, measured by the solver."""

from dataclasses import dataclass

import polars as pl

from rolling_huckepack.core import checks, intervals, limits
from rolling_huckepack.core.language import _, decimal, percent
from rolling_huckepack.huckepack import rules as rulebook
from rolling_huckepack.huckepack.board import Board
from rolling_huckepack.huckepack.course import lay_course, one_piece_each, opening_position
from rolling_huckepack.huckepack.rules import Rules
from rolling_huckepack.huckepack.simulation.running import simulate
from rolling_huckepack.huckepack.solver.counting import TooManyPositions
from rolling_huckepack.huckepack.solver.solution import solve
from rolling_huckepack.huckepack.stakes import stakes_at

GAMES_A_PLAYER = 10_000


@dataclass(frozen=True, eq=False, repr=False)
class Analysis:
    expected_turns: float  # alone, with best play
    stop_share: float  # alone: of the positions before a risky roll, those in which stopping is right
    first_player_edge: float  # the first player's chance to win, minus an equal share
    exact: bool  # whether the edge and the places are; past the solver's limit they come from simulated games
    fields: pl.DataFrame
    places: pl.DataFrame  # in the turn order, each with its share of the wins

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
        alone = _(
            "Alone, best play takes {turns} turns, and stopping is right in {share} of the positions "
            "before a risky roll.",
            turns=decimal(self.expected_turns),
            share=percent(self.stop_share),
        )
        shares = [percent(share, 1) for share in self.places["share"]]
        if len(shares) == 1:
            return alone
        if len(shares) == 2:
            together = _("Of two players, the first wins {first} of the games.", first=shares[0])
        else:
            together = _(
                "From the first to the last, {n} players win {shares} of the games.",
                n=len(shares),
                shares=" / ".join(shares),
            )
        return " ".join([alone, together] + [_("(Estimated from trial games.)")] * (not self.exact))


def analyse(board: Board, players: int | None, rules: Rules | None) -> Analysis:
    if players is None:
        players, rules = 2, one_piece_each(rules)
    players = checks.whole("players", players, 1, limits.PLAYERS)
    rules = checks.instance_or_default("rules", rules, Rules)
    alone = solve(board, rules=rules)
    try:
        shares, exact = _solved_shares(board, players, rules), True
    except TooManyPositions:
        shares, exact = _simulated_shares(board, players, rules), False
    places = pl.DataFrame(shares, ["share", "low", "high"], orient="row").select(
        pl.int_range(1, players + 1).alias("place"), pl.all()
    )
    table = alone.table.with_columns(stop_share=(pl.col("best") == "stop").cast(pl.Float64))
    by_field = table.group_by("field").agg(pl.col("stop_share").mean())
    fields = _risks(board, rules).join(by_field, on="field", how="left", maintain_order="left")
    stop_share = table["stop_share"].sum() / max(1, len(table))
    edge = shares[0][0] - 1 / players
    return Analysis(alone.expected_turns or 0.0, float(stop_share), edge, exact, fields, places)


def _solved_shares(board: Board, players: int, rules: Rules) -> list[tuple[float, float, float]]:
    if players == 1:
        return [(1.0, 1.0, 1.0)]
    solution = solve(board, players, rules=rules)
    first = solution.win_chance or 0.0
    return [(share, share, share) for share in (first, 1 - first - (solution.stall_chance or 0.0))]


def _simulated_shares(board: Board, players: int, rules: Rules) -> list[tuple[float, float, float]]:
    """By place, between hard computers: the share of wins and its 95 % interval."""
    games = GAMES_A_PLAYER * players
    seats, max_turns = {str(seat): "hard" for seat in range(players)}, 100 * players * board.rows
    results = simulate(board, seats, games=games, seed=0, rules=rules, seating="fixed", max_turns=max_turns)
    wins = results.by_place.group_by("place").agg(pl.sum("wins")).sort("place")["wins"]
    return [(won / games, *intervals.wilson(won, games)) for won in wins]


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
