"""How a game of Huckepack goes: the hits, and the race."""

from __future__ import annotations

import math
from itertools import accumulate
from typing import TYPE_CHECKING

from rolling_huckepack.charts.picture import ChartOf, Picture, charted
from rolling_huckepack.charts.sources import rows_in, rows_in_last_game, spaced
from rolling_huckepack.charts.style import (
    BESIDE,
    EXACT,
    OBSERVED,
    SEATS,
    Options,
    Rows,
    layered,
    note_layer,
    note_rows,
)
from rolling_huckepack.core.intervals import Z
from rolling_huckepack.core.language import _, isolated, percent
from rolling_huckepack.core.players import shown_name
from rolling_huckepack.huckepack import Game, Match

if TYPE_CHECKING:
    import altair as alt
    import polars as pl


@charted
def hit_rate(source: pl.DataFrame | Game | Match) -> Picture:
    """The running share of rolls that allowed a step, against the expected share and its 95 % band.

    Rolls are pooled over all games: a game ends on a hit, so rates per game would come out too high.
    """
    rolls = rows_in(source, "rolls", "chance", "hit")
    chances = [float(chance or 0) for chance, _hit in rolls]
    hits, means = list(accumulate(int(hit or 0) for _chance, hit in rolls)), list(accumulate(chances))
    # The chance changes from roll to roll, so the variances add up one by one.
    variances = list(accumulate(max(chance * (1 - chance), 0) for chance in chances))
    path: Rows = []
    for roll in spaced(range(1, len(rolls) + 1)):
        expected, spread = means[roll - 1] / roll, Z * math.sqrt(variances[roll - 1]) / roll
        low, high = max(expected - spread, 0.0), min(expected + spread, 1.0)
        path.append(
            {"roll": roll, "rate": hits[roll - 1] / roll, "expected": expected, "low": low, "high": high}
        )
    now = path[-1] if path else {"roll": 0, "rate": 0, "expected": 0}
    words = "" if path else _("Roll the dice to fill this chart.")
    return Picture(
        _hit_rate_look,
        {"path": path, "now": path[-1:], "note": note_rows(words)},
        title=_("Hits: lucky or unlucky?"),
        subtitle=[
            _("Solid: the rolls. Dashed: expected."),
            _("The band holds about 95 % at each point, so many fair paths leave it now and then."),
        ],
        height=BESIDE,
        description=_(
            "Share of hits after {n} rolls: {rate}, against an expected {expected}.",
            n=now["roll"],
            rate=percent(now["rate"]),
            expected=percent(now["expected"]),
        ),
    )


def _hit_rate_look(table: ChartOf) -> alt.LayerChart:
    import altair as alt

    x = alt.X(
        "roll:Q", title=_("Rolls so far"), axis={"tickMinStep": 1, "format": "d"}, scale={"nice": False}
    )
    y = alt.Y("low:Q", title=_("Share of hits"), axis={"format": "%"}, scale={"domain": [0, 1]})
    data = table("path").encode(x=x)
    return layered(
        data.mark_area(color=EXACT, opacity=0.18).encode(y=y, y2="high:Q"),
        data.mark_line(color=EXACT, strokeDash=[6, 4]).encode(y="expected:Q"),
        data.mark_line(color=OBSERVED, strokeWidth=3, strokeJoin="round").encode(y="rate:Q"),
        table("now").mark_circle(color=OBSERVED, size=90, opacity=1).encode(x=x, y="rate:Q"),
        note_layer(table("note")),
    )


@charted
def race(source: pl.DataFrame | Game | Match) -> Picture:
    """The row of each piece after each turn. Of a match, it shows the running game."""
    game = getattr(source, "game", source)
    stood = rows_in_last_game(game, "race", "turn", "player", "piece", "row")
    players = list(map(shown_name, getattr(game, "players", None) or dict.fromkeys(row[1] for row in stood)))
    turns = set(spaced(list(dict.fromkeys(row[0] for row in stood))))
    stood = [(turn, shown_name(player), piece, row) for turn, player, piece, row in stood if turn in turns]
    # Pieces on one row are drawn a little apart, so that none hides another.
    middle, latest = sum(row[2] for row in stood) / max(len(stood), 1), max(turns, default=0)
    path = [
        {"turn": turn, "player": player, "piece": piece, "row": row, "drawn": row + 0.07 * (piece - middle)}
        for turn, player, piece, row in stood
    ]
    last = [row for row in path if row["turn"] == latest]
    return Picture(
        _race_look,
        {"path": path, "last": last},
        domains={"players": players} | ({"rows": [0, game.board.rows]} if hasattr(game, "board") else {}),
        title=_("The race"),
        subtitle=_("Where each piece stood after each turn."),
        height=BESIDE,
        description=_(
            "The rows of the pieces after the last turn: {figures}.",
            figures="; ".join(f"{isolated(row['player'])} ({row['piece']}): {row['row']}" for row in last),
        ),
    )


def _race_look(table: ChartOf, players: list[str], rows: list[int] | None = None) -> alt.LayerChart:
    import altair as alt

    up = {"domain": rows} if rows else {}
    channels: Options = {
        "x": alt.X("turn:Q", title=_("Turn"), axis={"tickMinStep": 1, "format": "d"}, scale={"nice": False}),
        "y": alt.Y("drawn:Q", title=_("Row"), axis={"tickMinStep": 1, "format": "d"}, scale=up),
    }
    seat: Options = {
        "title": None,
        "legend": {"orient": "bottom", "columns": 3, "labelLimit": 70},
    }
    colour = alt.Color("player:N", scale={"domain": players, "range": list(SEATS)}, **seat)
    lines = table("path").mark_line(strokeWidth=3, strokeJoin="round")
    ends = table("last").encode(**channels)
    return layered(
        lines.encode(
            **channels,
            color=colour,
            strokeDash=alt.StrokeDash("player:N", scale={"domain": players}, **seat),
            detail="piece:N",
        ),
        ends.mark_text(dx=9, fontWeight="bold", fontSize=13).encode(text="piece:N"),
    )
