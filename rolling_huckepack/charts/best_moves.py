"""Charts of best play on a board, and of how a game compares with it."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING, Any

from rolling_huckepack import huckepack, odds
from rolling_huckepack.charts.picture import ChartOf, Picture, charted
from rolling_huckepack.charts.sources import thinned
from rolling_huckepack.charts.style import EXACT, OBSERVED, SEATS, Options, Rows, layered, still_chart
from rolling_huckepack.core import checks
from rolling_huckepack.core.language import _, decimal, isolated, percent
from rolling_huckepack.core.rows import plain

if TYPE_CHECKING:
    import altair as alt

_FILLS = {"roll": "#bfe8cf", "stop": "#f9c9b8", "safe": "#d8e6fb", "goal": "#ffe9a3", "none": "#e4e4e4"}
_BORDERS = {"checkpoint": "#dc3a34", "reroll": "#12866c", "plus_one": "#12866c", None: "#8a8a8a"}
_INK = "#1c1c1c"  # the fields are light in either theme


@charted
def best_play(
    source: huckepack.Solution | huckepack.Board,
    *,
    abilities: Iterable[str] = (),
    restart: str = "start",
    other: str = "start",
) -> Picture:
    """Draws where to stop and where to roll on, from a solution or from a board to play alone.

    It shows a player who holds these `abilities` unused and would fall to `restart`, with the `other` player
    on that field. Where a field cannot be reached like that, it shows the nearest position that can.
    """
    solution = source if isinstance(source, huckepack.Solution) else huckepack.solve(source)
    board, alone = solution.board, solution.players == 1
    held = ", ".join(checks.some_of("abilities", abilities, odds.ABILITIES))
    verdicts = _nearest(solution, held, restart, other)
    words = {"roll": _("roll"), "stop": _("stop"), "safe": _("safe"), "goal": _("goal"), "none": "–"}
    cells: Rows = []
    for cell in plain(board, "fields").dicts():
        cell |= verdicts.get(cell["field"], {"best": None})
        kind = (
            "goal"
            if cell["row"] == board.rows
            else "safe"
            if cell["mark"] == "checkpoint"
            else cell["best"] or "none"
        )
        worths = "–"
        if kind in ("roll", "stop"):
            stop, roll = (
                decimal(cell[name]) if alone else percent(cell[name], 1) for name in ("stop", "roll")
            )
            worths = _("stopping {stop}, rolling {roll}", stop=stop, roll=roll)
        sign = {"reroll": " ↻", "plus_one": " ⁺¹"}.get(cell["mark"], "")
        cells.append(
            {"field": cell["field"], "x": cell["x"], "row": cell["row"], "kind": kind, "word": words[kind]}
            | {"number": f"{cell['number']}{sign}", "worths": worths, "fill": _FILLS[kind]}
            | {"border": _BORDERS[cell["mark"]], "line": 3 if cell["mark"] else 1}
        )
    for cell in cells:
        x, row = cell["x"], cell["row"]
        cell.update(left=x - 0.46, right=x + 0.46, low=row - 0.44, high=row + 0.44)
    stops = ", ".join(cell["field"] for cell in cells if cell["kind"] == "stop") or "–"
    return Picture(
        _best_play_look,
        {"cells": cells},
        shape=(max(abs(cell["x"]) for cell in cells) + 0.5, board.rows, alone),
        title=_("Best play: stop or roll on?"),
        subtitle=_("What to do after stepping onto a field."),
        height=70 + 54 * board.rows,
        description=_("Best play stops on {fields}, and rolls on elsewhere.", fields=stops),
    )


def _nearest(solution: huckepack.Solution, held: str, restart: str, other: str) -> dict[str, dict[str, Any]]:
    """Returns `stop`, `roll` and `best` by field, in the position most like the one asked for."""
    import numpy as np

    from rolling_huckepack.huckepack.solver.few_pieces import ABILITY_NAMES

    board, has_four = solution.board, solution.players == 2 and solution.rules.two_pieces

    @cache
    def column(name: str) -> Any:
        return solution.table[name] if has_four else np.array(solution.plain_table.column(name), object)

    def differs(name: str, value: str) -> Any:
        return np.asarray(column(name) != value)

    unlike = [differs("restart", board.proper_name(restart)), differs("abilities", held), differs("used", "")]
    if solution.players == 2:
        # With two pieces each many positions fit, and the most usual one is shown.
        last = -np.nan_to_num(np.asarray(column("visits"))) if has_four else column("piece").astype(int)
        unlike = [differs("other", board.proper_name(other)), *unlike, differs("other_abilities", ""), last]
    unlike.append(sum(len(some) * ~differs("abilities", some) for some in ABILITY_NAMES))
    order = np.lexsort(unlike[::-1])
    return {
        field: {name: column(name)[at] for name in ("stop", "roll", "best")}
        for field in plain(board, "fields").column("field")
        for at in order[~differs("field", field)[order]][:1].tolist()
    }


def _best_play_look(table: ChartOf, half: float, rows: int, alone: bool) -> alt.LayerChart:
    import altair as alt

    reach = f"min(width / 2, {half * 78})"
    across = {
        "domain": [-half, half],
        "range": [{"expr": f"width / 2 {sign} {reach}"} for sign in "-+"],
        "nice": False,
    }
    x: Options = {"scale": across, "axis": None}
    y: Options = {
        "scale": {"domain": [0.5, rows + 0.5], "nice": False, "zero": False},
        "axis": None,
    }
    worth = _("Turns still needed") if alone else _("Chance to win")
    tips = [alt.Tooltip("field:N", title=_("Field")), alt.Tooltip("worths:N", title=worth)]
    data = table("cells").encode(tooltip=tips)
    text = data.encode(x=alt.X("x:Q", **x), y=alt.Y("row:Q", **y))
    chart: alt.LayerChart = layered(
        data.mark_rect(cornerRadius=9).encode(
            x=alt.X("left:Q", **x),
            x2="right:Q",
            y=alt.Y("low:Q", **y),
            y2="high:Q",
            fill=alt.Fill("fill:N", scale=None),
            stroke=alt.Stroke("border:N", scale=None),
            strokeWidth=alt.StrokeWidth("line:Q", scale=None),
        ),
        text.mark_text(color=_INK, fontSize=17, fontWeight="bold", dy=-8).encode(text="number:N"),
        text.transform_filter("datum.kind != 'stop'")
        .mark_text(color=_INK, fontSize=12, dy=11)
        .encode(text="word:N"),
        text.transform_filter("datum.kind == 'stop'")
        .mark_text(color="#8f1d0c", fontSize=12, fontWeight="bold", dy=11)
        .encode(text="word:N"),
    ).configure_view(stroke=None)
    return chart


def review(source: huckepack.Review | huckepack.Game | huckepack.Match) -> alt.LayerChart:
    """The result split into luck and skill, for each player. It takes a game, a match or a review."""
    import altair as alt
    import polars as pl

    from rolling_huckepack.huckepack.coach.hints import estimated

    found = _reviewed(source)
    parts = {"luck": _("Luck of the dice"), "skill": _("Own decisions")}
    if not found.alone:
        parts["others"] = _("Others' mistakes")
    rows, lines = [], []
    for player in found.summary.iter_rows(named=True):
        figures = {name: _signed(player[name], found.alone) for name in parts}
        lines.append(
            f"{isolated(player['player'])}: " + ", ".join(f"{parts[name]} {figures[name]}" for name in parts)
        )
        rows += [
            (player["player"], parts[name], player[name], f"{parts[name]}\n{figures[name]}") for name in parts
        ]
    table = pl.DataFrame(rows, schema=["player", "part", "value", "label"], orient="row")
    widest = 1.05 * max(0.1, *(abs(row[2]) for row in rows))
    order = list(parts.values())
    data = alt.Chart(table).encode(
        y=alt.Y(
            "player:N",
            sort=None,
            title=None,
            axis={"labelLimit": 80, "labelFontSize": 13},
            scale={"paddingInner": 0.25},
        ),
        yOffset=alt.YOffset("part:N", sort=order, scale={"paddingInner": 0.15}),
    )
    x = alt.X(
        "value:Q",
        title=_("Turns lost (−) or saved (+)") if found.alone else _("Chance to win lost (−) or gained (+)"),
        axis={"tickCount": 5, **({} if found.alone else {"format": "%"})},
        scale={"domain": [-widest, widest], "nice": False},
    )
    colour = alt.Color("part:N", scale={"domain": order, "range": [OBSERVED, EXACT, SEATS[4]]}, legend=None)
    # A label stands on the empty side of the zero line.
    side: Options = {
        "align": alt.ExprRef("datum.value < 0 ? 'left' : 'right'"),
        "dx": alt.ExprRef("datum.value < 0 ? 6 : -6"),
        "limit": alt.ExprRef("width / 2"),
    }
    first = found.summary.row(0, named=True)
    return still_chart(
        data.mark_bar().encode(x=x, color=colour),
        data.mark_text(fontSize=12, lineBreak="\n", dy=-6, **side).encode(x=alt.datum(0), text="label:N"),
        alt.Chart(table.head(1)).mark_rule().encode(x=alt.datum(0)),
        title=_("Luck or skill?"),
        subtitle=[
            _(
                "Best play expects {start} turns. This game: {result}.",
                start=decimal(first["start"], 1),
                result=decimal(first["result"], 1),
            )
            if found.alone
            else _("Added up over the game, so it can pass 100 %."),
            _("Perfect decisions lose nothing: 0."),
            *([] if found.exact else [estimated(found.margin, alone=found.alone)]),
        ],
        height=140 + 40 * len(rows),
        description="; ".join(lines),
    )


def prospects(source: huckepack.Review | huckepack.Game | huckepack.Match) -> alt.LayerChart:
    """How each player's prospects went up and down during a game, with a triangle on each mistake."""
    import altair as alt
    import polars as pl

    found = _reviewed(source)
    players = found.summary["player"].to_list()
    mistakes = found.decisions.filter(pl.col("cost") > 0).sort("cost", descending=True).head(40)
    marked = mistakes.join(found.timeline.select("number", "player", "value"), on=["number", "player"])
    path = found.timeline.join(
        thinned(found.timeline.select("number").unique(maintain_order=True)), on="number", how="semi"
    )
    x = alt.X(
        "number:Q", title=_("Actions so far"), axis={"tickMinStep": 1, "format": "d"}, scale={"nice": False}
    )
    y = alt.Y("value:Q", title=_("Chance to win"), axis={"format": "%"}, scale={"domain": [0, 1]})
    if found.alone:
        y = alt.Y("value:Q", title=_("Expected turns (fewer is better)"))
    seat: Options = {"title": None, "legend": {"orient": "bottom", "columns": 3, "labelLimit": 90}}
    colours = {"domain": players, "range": list(SEATS[: len(players)])}
    tips = [
        alt.Tooltip("turn:Q", title=_("Turn")),
        alt.Tooltip("action:N", title=_("Played")),
        alt.Tooltip("best:N", title=_("Better")),
        alt.Tooltip("cost:Q", title=_("Cost"), format=".2f" if found.alone else ".1%"),
    ]
    chart = still_chart(
        alt.Chart(path.select("number", "player", "value"))
        .mark_line(strokeWidth=2.5, strokeJoin="round")
        .encode(
            x=x,
            y=y,
            color=alt.Color("player:N", scale=colours, **seat),
            strokeDash=alt.StrokeDash("player:N", scale={"domain": players}, **seat),
        ),
        alt.Chart(marked)
        .mark_point(shape="triangle-down", opacity=1, stroke="white", strokeWidth=1)
        .encode(
            x=x,
            y=y,
            fill=alt.Fill("player:N", scale=colours, legend=None),
            size=alt.Size("cost:Q", scale={"range": [60, 420]}, legend=None),
            tooltip=tips,
        ),
        title=_("How the game went"),
        subtitle=_("A triangle is a mistake: the larger, the costlier."),
        description=_(
            "The prospects after each action. Mistakes: {n}.",
            n=len(found.decisions.filter(pl.col("cost") > 0)),
        ),
    )
    return chart.properties(resolve={"legend": {"fill": "independent"}})


def _reviewed(source: huckepack.Review | huckepack.Game | huckepack.Match) -> huckepack.Review:
    return source if isinstance(source, huckepack.Review) else huckepack.review(source)


def _signed(value: float, alone: bool) -> str:
    text = decimal(value, 1) if alone else percent(value)
    return f"+{text}" if round(value, 1 if alone else 2) > 0 else text
