"""How a game of Rolling Dice goes: where the dice land, what they show, and the scores."""

import math
from typing import Any

import altair as alt
import polars as pl

from rolling_huckepack.charts.style import EXACT, OBSERVED, SEATS, finish, note, table_of, thinned
from rolling_huckepack.core import checks
from rolling_huckepack.core.intervals import Z
from rolling_huckepack.core.language import _, decimal, percent
from rolling_huckepack.rolling_dice import Floe
from rolling_huckepack.rolling_dice.box import LENGTH, WIDTH

MOST_DOTS = 1500
WATER, ICE, NET, HOLE, INK = "#8fcdf0", "#fbfeff", "#f6dc9c", "#b5c1d6", "#24304a"


def landings(source: Any, *, floe: Floe | None = None) -> Any:
    """A map of where the dice came to rest. A match shows its games on the running game's floe.

    A table of landings brings no floe along, so name one to have it drawn.
    """
    table = table_of(source, "landings", ("x", "y", "on_floe"))
    floe = getattr(getattr(source, "game", source), "floe", None) if floe is None else floe
    if isinstance(games := getattr(source, "games", None), tuple):
        table = table.filter(
            pl.col("game").is_in([n for n, game in enumerate(games, 1) if game.floe == floe])
        )
    count, dry = len(table), int(table["on_floe"].sum())
    places = [_("on the floe"), _("in the water")]
    dots = thinned(table.drop_nulls(["x", "y"]), MOST_DOTS).select(
        "x", "y", place=pl.when("on_floe").then(pl.lit(places[0])).otherwise(pl.lit(places[1]))
    )
    # Whatever the chart's shape, a millimetre is as long across as along.
    fit = f"min(width / {WIDTH}, height / {LENGTH})"
    across = [alt.ExprRef(f"(width {sign} {WIDTH} * {fit}) / 2") for sign in "-+"]
    along = [alt.ExprRef("height"), alt.ExprRef(f"height - {LENGTH} * {fit}")]
    axes = {
        "x": alt.X("x:Q", axis=None, scale={"domain": [0, WIDTH], "range": across, "nice": False}),
        "y": alt.Y("y:Q", axis=None, scale={"domain": [0, LENGTH], "range": along, "nice": False}),
    }
    kind: dict[str, Any] = {"title": None, "legend": {"orient": "bottom"}}
    return finish(
        *_ground(None if floe is None else checks.instance("floe", floe, Floe), axes),
        alt.Chart(dots)
        .mark_point(filled=True, size=34, opacity=0.8, aria=False)
        .encode(
            **axes,
            color=alt.Color("place:N", scale={"domain": places, "range": ["#1c62c9", "#b3261a"]}, **kind),
            shape=alt.Shape("place:N", scale={"domain": places, "range": ["circle", "cross"]}, **kind),
        ),
        title=_("Where the dice land"),
        subtitle=_("From above, with the entrance below."),
        description=_("{dry} of {n} dice came to rest on the floe.", dry=dry, n=count),
    )


def _ground(floe: Floe | None, axes: dict[str, Any]) -> list[Any]:
    """The water, the floe and its zones as filled outlines, and the zones' points."""
    zones = floe.zones if floe else ()
    turns = [math.tau * step / 24 for step in range(24)]
    shapes = [
        (WATER, [(0, 0), (WIDTH, 0), (WIDTH, LENGTH), (0, LENGTH)]),
        (ICE, floe.outline if floe else ()),
        *(
            (
                NET if zone.points >= 0 else HOLE,
                [(zone.x + zone.radius * math.cos(a), zone.y + zone.radius * math.sin(a)) for a in turns],
            )
            for zone in zones
        ),
    ]
    rows = [
        (number, order, paint, round(min(max(x, 0), WIDTH), 1), round(min(max(y, 0), LENGTH), 1))
        for number, (paint, corners) in enumerate(shapes)
        for order, (x, y) in enumerate(corners)
    ]
    place = {"x": float, "y": float}
    outlines = pl.DataFrame(rows, schema={"shape": int, "order": int, "paint": str} | place, orient="row")
    labels = [(f"{zone.points:+}".replace("-", "−"), zone.x, zone.y) for zone in zones]
    return [
        alt.Chart(outlines)
        .mark_line(interpolate="linear-closed", strokeWidth=0, aria=False)
        .encode(**axes, detail="shape:N", order="order:Q", fill=alt.Fill("paint:N", scale=None)),
        alt.Chart(pl.DataFrame(labels, schema={"label": str} | place, orient="row"))
        .mark_text(color=INK, fontWeight="bold", aria=False)
        .encode(**axes, text="label:N"),
    ]


def distance(source: Any) -> Any:
    """How far each die went against the strength of its throw, with the mean for each tenth of strength."""
    dice = table_of(source, "landings", ("strength", "y")).select("strength", "y").drop_nulls()
    means = (
        dice.group_by(tenth=(pl.col("strength") * 10).round())
        .agg(pl.col("strength").mean(), pl.col("y").mean())
        .sort("tenth")
    )
    axes: dict[str, Any] = {
        "x": alt.X("strength:Q", title=_("Strength"), axis={"format": "%"}, scale={"domain": [0, 1]}),
        "y": alt.Y("y:Q", title=_("Distance in mm"), scale={"domain": [0, LENGTH], "nice": False}),
    }
    figures = "; ".join(f"{percent(strength)}: {decimal(y, 0)}" for _tenth, strength, y in means.iter_rows())
    # One table: Altair would merge two empty ones, and the chart would be rebuilt at the first throw.
    data = alt.Chart(pl.concat([thinned(dice, MOST_DOTS - len(means)), means], how="diagonal")).encode(**axes)
    mean = data.transform_filter("isValid(datum.tenth)")
    return finish(
        data.transform_filter("!isValid(datum.tenth)").mark_circle(color=OBSERVED, opacity=0.55, aria=False),
        mean.mark_line(color=EXACT, strokeWidth=3),
        mean.mark_point(color=EXACT, shape="diamond", filled=True, size=110, opacity=1),
        note("" if len(dice) else _("Throw the dice to fill this chart.")),
        title=_("Harder, further?"),
        subtitle=_("A dot for each die, a diamond for the mean."),
        description=_("Mean distance in mm by strength: {figures}.", figures=figures or "–"),
    )


def faces(source: Any) -> Any:
    """The share of each face among all thrown dice, kept or not, against 1/6 and its 95 % band."""
    pips = table_of(source, "landings", ("pips",))["pips"].drop_nulls()
    total, counts = len(pips), [int((pips == face).sum()) for face in range(1, 7)]
    bars = pl.DataFrame({"face": range(1, 7), "count": counts, "share": [n / max(total, 1) for n in counts]})
    spread = Z * math.sqrt(5 / 36 / total) if total else 0
    fair = pl.DataFrame(
        {"share": [1 / 6], "low": [max(1 / 6 - spread, 0.0)], "high": [1 / 6 + spread], "top": [0.3]}
    )
    share: dict[str, Any] = {"title": _("Share of the dice"), "axis": {"format": "%"}}
    data = alt.Chart(bars).encode(x=alt.X("face:O", title=_("Pips"), axis={"labelAngle": 0}), y="share:Q")
    return finish(
        alt.Chart(fair).mark_rect(color=EXACT, opacity=0.18).encode(y=alt.Y("low:Q", **share), y2="high:Q"),
        alt.Chart(fair).mark_rule(opacity=0, aria=False).encode(y="top:Q"),  # keeps the axis calm
        data.mark_bar(color=OBSERVED, opacity=0.9),
        alt.Chart(fair).mark_rule(color=EXACT, strokeWidth=2.5, strokeDash=[6, 4]).encode(y="share:Q"),
        data.mark_text(dy=-7, fontWeight="bold").encode(text="count:Q"),
        note("" if total else _("Throw the dice to fill this chart.")),
        title=_("Are the dice fair?"),
        subtitle=_("Dashed: 1/6. With fair dice, each bar ends in the band about 95 % of the time."),
        description=_(
            "Of {n} dice, the faces 1 to 6 came up {counts} times.",
            n=total,
            counts=", ".join(map(str, counts)),
        ),
    )


def scores(source: Any) -> Any:
    """Each colour's field on the track after each round. Of a match, it shows the running game."""
    game = getattr(source, "game", source)
    table = table_of(game, "rounds", ("round", "colour", "score"))
    if "game" in table.columns:
        table = table.filter(pl.col("game") == pl.col("game").max())
    colours = list(getattr(game, "colours", None) or table["colour"].unique(maintain_order=True))
    table = table.select("round", "colour", "score")
    table = table.join(thinned(table.select("round").unique(maintain_order=True)), on="round", how="semi")
    start = pl.DataFrame([(0, colour, 0) for colour in colours], schema=table.schema, orient="row")
    table = pl.concat([start, table])
    last = table.filter(pl.col("round") == pl.col("round").max())
    target = pl.DataFrame({"score": [game.target] if hasattr(game, "target") else []}, schema={"score": int})
    seat: dict[str, Any] = {"title": None, "legend": {"orient": "bottom", "columns": 3, "labelLimit": 70}}
    lines = alt.Chart(table).encode(
        x=alt.X("round:Q", title=_("Round"), axis={"tickMinStep": 1, "format": "d"}, scale={"nice": False}),
        y=alt.Y("score:Q", title=_("Field on the track")),
        color=alt.Color("colour:N", scale={"domain": colours, "range": list(SEATS[: len(colours)])}, **seat),
    )
    return finish(
        alt.Chart(target).mark_rule(strokeDash=[6, 4]).encode(y="score:Q"),
        lines.mark_line(strokeWidth=3, strokeJoin="round"),
        lines.mark_point(filled=True, size=80, opacity=1).encode(
            shape=alt.Shape("colour:N", scale={"domain": colours}, **seat)
        ),
        title=_("The seals' race"),
        subtitle=_("After each round. Dashed: the target."),
        description=_(
            "The scores after the last round: {figures}.",
            figures="; ".join(f"{colour}: {score}" for _round, colour, score in last.iter_rows()),
        ),
    )
