"""How a game of Rolling Dice goes: where the dice land, what they show, and the scores."""

from __future__ import annotations

import math
from functools import lru_cache
from statistics import fmean
from typing import TYPE_CHECKING, Any

from rolling_huckepack.charts.picture import ChartOf, Picture, charted
from rolling_huckepack.charts.sources import rows_in, rows_in_last_game, rows_of, spaced, table_of
from rolling_huckepack.charts.style import (
    EXACT,
    OBSERVED,
    SEATS,
    Options,
    Rows,
    layered,
    note_layer,
    note_rows,
    still_chart,
)
from rolling_huckepack.core import checks
from rolling_huckepack.core.intervals import Z
from rolling_huckepack.core.language import _, decimal, isolated, percent
from rolling_huckepack.core.players import shown_name
from rolling_huckepack.core.rows import is_frame
from rolling_huckepack.rolling_dice import Floe, Game, Match
from rolling_huckepack.rolling_dice.box import LENGTH, WIDTH
from rolling_huckepack.rolling_dice.simulation import Results

if TYPE_CHECKING:
    import altair as alt
    import polars as pl

    Source = pl.DataFrame | Game | Match | Results

MOST_DOTS = 1500
WATER, ICE, NET, HOLE, INK = "#8fcdf0", "#fbfeff", "#f6dc9c", "#b5c1d6", "#24304a"


@charted
def landings(source: Source, floe: Floe | None = None) -> Picture:
    """A map of where the dice came to rest. A match shows its games on the running game's floe.

    A table of landings brings no floe along, so name one to have it drawn.
    """
    floe = getattr(getattr(source, "game", source), "floe", None) if floe is None else floe
    parts: list[Source]
    parts = [game for game in source.games if game.floe == floe] if isinstance(source, Match) else [source]
    dice = [die for part in parts for die in rows_in(part, "landings", "x", "y", "on_floe")]
    places = _places()
    inside = [die for die in dice if die[0] is not None and die[1] is not None]
    dots = [{"x": x, "y": y, "place": places[not dry]} for x, y, dry in spaced(inside, MOST_DOTS)]
    return Picture(
        _landings_look,
        {**_ground(None if floe is None else checks.instance("floe", floe, Floe)), "dots": dots},
        title=_("Where the dice land"),
        subtitle=_labelled(_("From above, with the entrance below."), source),
        description=_(
            "{dry} of {n} dice came to rest on the floe.", dry=sum(bool(die[2]) for die in dice), n=len(dice)
        ),
    )


def _labelled(subtitle: str, source: Source) -> str | list[str]:
    """Adds a line to the subtitle if the throws come from the fast mode."""
    if is_frame(source):
        fast = "approximate" in source.columns and source["approximate"].any()
    else:
        fast = getattr(source, "approximate", False)
    return [subtitle, _("An approximation, from a model of the physics.")] if fast else subtitle


def _places() -> list[str]:
    return [_("on the floe"), _("in the water")]


def _landings_look(table: ChartOf) -> alt.LayerChart:
    import altair as alt

    # Whatever the chart's shape, a millimetre is as long across as along.
    fit = f"min(width / {WIDTH}, height / {LENGTH})"
    across = [alt.ExprRef(f"(width {sign} {WIDTH} * {fit}) / 2") for sign in "-+"]
    along = [alt.ExprRef("height"), alt.ExprRef(f"height - {LENGTH} * {fit}")]
    axes = {
        "x": alt.X("x:Q", axis=None, scale={"domain": [0, WIDTH], "range": across, "nice": False}),
        "y": alt.Y("y:Q", axis=None, scale={"domain": [0, LENGTH], "range": along, "nice": False}),
    }
    kind: Options = {"title": None, "legend": {"orient": "bottom"}}
    places = _places()
    return layered(
        table("outlines")
        .mark_line(interpolate="linear-closed", strokeWidth=0, aria=False)
        .encode(**axes, detail="shape:N", order="order:Q", fill=alt.Fill("paint:N", scale=None)),
        table("labels").mark_text(color=INK, fontWeight="bold", aria=False).encode(**axes, text="label:N"),
        table("dots")
        .mark_point(filled=True, size=34, opacity=0.8, aria=False)
        .encode(
            **axes,
            color=alt.Color("place:N", scale={"domain": places, "range": ["#1c62c9", "#b3261a"]}, **kind),
            shape=alt.Shape("place:N", scale={"domain": places, "range": ["circle", "cross"]}, **kind),
        ),
    )


@lru_cache(maxsize=128)
def _ground(floe: Floe | None) -> dict[str, Rows]:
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
    outlines = [
        {"shape": number, "order": order, "paint": paint, "x": _within(x, WIDTH), "y": _within(y, LENGTH)}
        for number, (paint, corners) in enumerate(shapes)
        for order, (x, y) in enumerate(corners)
    ]
    labels = [{"label": f"{zone.points:+}".replace("-", "−"), "x": zone.x, "y": zone.y} for zone in zones]
    return {"outlines": outlines, "labels": labels}


def _within(place: float, most: float) -> float:
    return round(float(min(max(place, 0), most)), 1)


@charted
def distance(source: Source) -> Picture:
    """How far each die went against the strength of its throw, with the mean for each tenth of strength."""
    dice = [die for die in rows_in(source, "landings", "strength", "y") if None not in die]
    tenths: dict[float, list[tuple[float, float]]] = {}
    for strength, y in dice:
        tenths.setdefault(round(strength * 10, 0), []).append((strength, y))
    means = [
        {"strength": fmean([die[0] for die in alike]), "y": fmean([die[1] for die in alike]), "tenth": tenth}
        for tenth, alike in sorted(tenths.items())
    ]
    dots = [{"strength": strength, "y": y} for strength, y in spaced(dice, MOST_DOTS - len(means))]
    figures = "; ".join(f"{percent(mean['strength'])}: {decimal(mean['y'], 0)}" for mean in means)
    return Picture(
        _distance_look,
        {"dice": dots + means, "note": note_rows("" if dice else _("Throw the dice to fill this chart."))},
        title=_("Harder, further?"),
        subtitle=_labelled(_("A dot for each die, a diamond for the mean."), source),
        description=_("Mean distance in mm by strength: {figures}.", figures=figures or "–"),
    )


def _distance_look(table: ChartOf) -> alt.LayerChart:
    import altair as alt

    axes: Options = {
        "x": alt.X("strength:Q", title=_("Strength"), axis={"format": "%"}, scale={"domain": [0, 1]}),
        "y": alt.Y("y:Q", title=_("Distance in mm"), scale={"domain": [0, LENGTH], "nice": False}),
    }
    # One table: Altair would merge two empty ones, and the chart would be rebuilt at the first throw.
    data = table("dice").encode(**axes)
    mean = data.transform_filter("isValid(datum.tenth)")
    return layered(
        data.transform_filter("!isValid(datum.tenth)").mark_circle(color=OBSERVED, opacity=0.55, aria=False),
        mean.mark_line(color=EXACT, strokeWidth=3),
        mean.mark_point(color=EXACT, shape="diamond", filled=True, size=110, opacity=1),
        note_layer(table("note")),
    )


def aim_map(source: pl.DataFrame, *, value: str = "points") -> alt.LayerChart:
    """One column of the table of `rolling_dice.aim_map` by aim and strength. The best cell has a frame."""
    import altair as alt

    titles = {
        "points": _("Points of the best die"),
        "hit": _("Throws that hit the floe"),
        "on_floe": _("Dice on the floe"),
        "distance": _("Distance in mm"),
    }
    table = table_of(source, "aim_map", ("aim", "strength", checks.one_of("value", value, titles)))
    best = table.drop_nulls(value).top_k(1, by=value)
    verdict = "".join(
        _("Highest here: aim {aim}°, strength {strength}.", aim=decimal(aim, 0), strength=percent(strength))
        for aim, strength in rows_of(best, "aim", "strength")
    )
    shown = ".0%" if value in ("hit", "on_floe") else ".3~g"
    axis: Options = {"labelAngle": 0, "labelOverlap": True}
    cell: Options = {
        "x": alt.X("aim:O", title=_("Aim in degrees to the right"), axis=axis | {"format": "~g"}),
        "y": alt.Y("strength:O", title=_("Strength"), sort="descending", axis=axis | {"format": ".0%"}),
    }
    legend = {"format": shown, "orient": "bottom"}
    return still_chart(
        alt.Chart(table)
        .mark_rect(aria=False)
        .encode(
            **cell,
            color=alt.Color(f"{value}:Q", title=titles[value], scale={"scheme": "blues"}, legend=legend),
            tooltip=["aim:Q", "strength:Q", alt.Tooltip(f"{value}:Q", format=shown)],
        ),
        alt.Chart(best).mark_rect(filled=False, stroke=EXACT, strokeWidth=3).encode(**cell),
        title=_("Where to aim, and how hard?"),
        subtitle=_labelled(verdict, table),
        description=f"{titles[value]}. {verdict}",
    )


@charted
def faces(source: Source) -> Picture:
    """The share of each face among all thrown dice, kept or not, against 1/6 and its 95 % band."""
    pips = [face for (face,) in rows_in(source, "landings", "pips")]
    total, counts = len(pips) - pips.count(None), [pips.count(face) for face in range(1, 7)]
    bars = [{"face": face, "count": n, "share": n / max(total, 1)} for face, n in enumerate(counts, start=1)]
    spread = Z * math.sqrt(5 / 36 / total) if total else 0
    fair = {"share": 1 / 6, "low": max(1 / 6 - spread, 0.0), "high": 1 / 6 + spread, "top": 0.3}
    words = "" if total else _("Throw the dice to fill this chart.")
    return Picture(
        _faces_look,
        {"bars": bars, "fair": [fair], "note": note_rows(words)},
        title=_("Are the dice fair?"),
        subtitle=_("Dashed: 1/6. With fair dice, each bar ends in the band about 95 % of the time."),
        description=_(
            "Of {n} dice, the faces 1 to 6 came up {counts} times.",
            n=total,
            counts=", ".join(map(str, counts)),
        ),
    )


def _faces_look(table: ChartOf) -> alt.LayerChart:
    import altair as alt

    share: Options = {"title": _("Share of the dice"), "axis": {"format": "%"}}
    data = table("bars").encode(x=alt.X("face:O", title=_("Pips"), axis={"labelAngle": 0}), y="share:Q")
    fair = table("fair")
    return layered(
        fair.mark_rect(color=EXACT, opacity=0.18).encode(y=alt.Y("low:Q", **share), y2="high:Q"),
        fair.mark_rule(opacity=0, aria=False).encode(y="top:Q"),  # keeps the axis calm
        data.mark_bar(color=OBSERVED, opacity=0.9),
        fair.mark_rule(color=EXACT, strokeWidth=2.5, strokeDash=[6, 4]).encode(y="share:Q"),
        data.mark_text(dy=-7, fontWeight="bold").encode(text="count:Q"),
        note_layer(table("note")),
    )


@charted
def scores(source: Source) -> Picture:
    """Each colour's field on the track after each round. Of a match, it shows the running game."""
    game: Any = source.rounds if isinstance(source, Results) else getattr(source, "game", source)
    scored = rows_in_last_game(game, "rounds", "round", "colour", "score")
    colours = list(getattr(game, "colours", None) or dict.fromkeys(row[1] for row in scored))
    rounds = set(spaced(list(dict.fromkeys(row[0] for row in scored))))
    scored = [*((0, colour, 0) for colour in colours), *(row for row in scored if row[0] in rounds)]
    scored = [(number, shown_name(colour), score) for number, colour, score in scored]
    latest = max(rounds, default=0)
    return Picture(
        _scores_look,
        {
            "path": [{"round": number, "colour": colour, "score": score} for number, colour, score in scored],
            "target": [{"score": game.target}] if hasattr(game, "target") else [],
        },
        domains={"colours": list(map(shown_name, colours))},
        title=_("The seals' race"),
        subtitle=_("After each round. Dashed: the target."),
        description=_(
            "The scores after the last round: {figures}.",
            figures="; ".join(
                f"{isolated(colour)}: {score}" for number, colour, score in scored if number == latest
            ),
        ),
    )


def _scores_look(table: ChartOf, colours: list[str]) -> alt.LayerChart:
    import altair as alt

    seat: Options = {"title": None, "legend": {"orient": "bottom", "columns": 3, "labelLimit": 70}}
    lines = table("path").encode(
        x=alt.X("round:Q", title=_("Round"), axis={"tickMinStep": 1, "format": "d"}, scale={"nice": False}),
        y=alt.Y("score:Q", title=_("Field on the track")),
        color=alt.Color("colour:N", scale={"domain": colours, "range": list(SEATS)}, **seat),
    )
    return layered(
        table("target").mark_rule(strokeDash=[6, 4]).encode(y="score:Q"),
        lines.mark_line(strokeWidth=3, strokeJoin="round"),
        lines.mark_point(filled=True, size=80, opacity=1).encode(
            shape=alt.Shape("colour:N", scale={"domain": colours}, **seat)
        ),
    )
