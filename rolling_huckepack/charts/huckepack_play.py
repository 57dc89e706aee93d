"""How a game of Huckepack goes: the hits, and the race."""

from typing import Any

import altair as alt
import polars as pl

from rolling_huckepack.charts.style import BESIDE, EXACT, OBSERVED, SEATS, finish, note, table_of, thinned
from rolling_huckepack.core.intervals import Z
from rolling_huckepack.core.language import _, percent


def hit_rate(source: Any) -> Any:
    """The running share of rolls that allowed a step, against the expected share and its 95 % band.

    Rolls are pooled over all games: a game ends on a hit, so rates per game would come out too high.
    """
    rolls = table_of(source, "rolls", ("chance", "hit"))
    roll, chance = pl.int_range(1, pl.len() + 1), pl.col("chance").cast(pl.Float64)
    # The chance changes from roll to roll, so the variances add up one by one.
    spread = Z * (chance * (1 - chance)).cum_sum().sqrt() / roll
    expected = chance.cum_sum() / roll
    path = rolls.select(
        roll=roll,
        rate=pl.col("hit").cast(pl.Int64).cum_sum() / roll,
        expected=expected,
        low=(expected - spread).clip(0, 1),
        high=(expected + spread).clip(0, 1),
    )
    x = alt.X(
        "roll:Q", title=_("Rolls so far"), axis={"tickMinStep": 1, "format": "d"}, scale={"nice": False}
    )
    data = alt.Chart(thinned(path)).encode(x=x)
    share: dict[str, Any] = {
        "title": _("Share of hits"),
        "axis": {"format": "%"},
        "scale": {"domain": [0, 1]},
    }
    now = path.row(-1, named=True) if len(path) else {"roll": 0, "rate": 0, "expected": 0}
    return finish(
        data.mark_area(color=EXACT, opacity=0.18).encode(y=alt.Y("low:Q", **share), y2="high:Q"),
        data.mark_line(color=EXACT, strokeDash=[6, 4]).encode(y="expected:Q"),
        data.mark_line(color=OBSERVED, strokeWidth=3, strokeJoin="round").encode(y="rate:Q"),
        alt.Chart(path.tail(1)).mark_circle(color=OBSERVED, size=90, opacity=1).encode(x=x, y="rate:Q"),
        note("" if len(path) else _("Roll the dice to fill this chart.")),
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


def race(source: Any) -> Any:
    """The row of each piece after each turn. Of a match, it shows the running game."""
    game = getattr(source, "game", source)
    table = table_of(game, "race", ("turn", "player", "piece", "row"))
    if "game" in table.columns:
        table = table.filter(pl.col("game") == pl.col("game").max())
    players = list(getattr(game, "players", None) or table["player"].unique(maintain_order=True))
    rows = {"domain": [0, game.board.rows]} if hasattr(game, "board") else {}
    table = table.join(thinned(table.select("turn").unique(maintain_order=True)), on="turn", how="semi")
    # Pieces on one row are drawn a little apart, so that none hides another.
    table = table.with_columns(drawn=pl.col("row") + 0.07 * (pl.col("piece") - pl.col("piece").mean()))
    last = table.filter(pl.col("turn") == pl.col("turn").max())
    channels: dict[str, Any] = {
        "x": alt.X("turn:Q", title=_("Turn"), axis={"tickMinStep": 1, "format": "d"}, scale={"nice": False}),
        "y": alt.Y("drawn:Q", title=_("Row"), axis={"tickMinStep": 1, "format": "d"}, scale=rows),
    }
    seat: dict[str, Any] = {
        "title": None,
        "legend": {"orient": "bottom", "columns": 3, "labelLimit": 70},
    }
    colour = alt.Color("player:N", scale={"domain": players, "range": list(SEATS[: len(players)])}, **seat)
    lines = alt.Chart(table).mark_line(strokeWidth=3, strokeJoin="round")
    ends = alt.Chart(last).encode(**channels)
    return finish(
        lines.encode(
            **channels,
            color=colour,
            strokeDash=alt.StrokeDash("player:N", scale={"domain": players}, **seat),
            detail="piece:N",
        ),
        ends.mark_text(dx=9, fontWeight="bold", fontSize=13).encode(text="piece:N"),
        title=_("The race"),
        subtitle=_("Where each piece stood after each turn."),
        height=BESIDE,
        description=_(
            "The rows of the pieces after the last turn: {figures}.",
            figures="; ".join(
                f"{row['player']} ({row['piece']}): {row['row']}" for row in last.iter_rows(named=True)
            ),
        ),
    )
