"""Practice throws on the ice, by their strength in percent."""

from collections.abc import Callable
from typing import Any

import altair as alt
import polars as pl

from rolling_huckepack.charts.picture import Picture, Table
from rolling_huckepack.charts.style import EXACT, OBSERVED, note, rows_of, saying
from rolling_huckepack.core.intervals import Z
from rolling_huckepack.core.language import _, decimal
from rolling_huckepack.rolling_dice import Floe
from rolling_huckepack.rolling_dice.box import LENGTH

HEIGHT = 340


def _strength() -> Any:
    return alt.X(
        "x:Q",
        title=_("Strength"),
        axis={"format": "%", "tickCount": 5},
        scale={"domain": [0, 1.05], "nice": False},
    )


def _frame(
    look: Callable[[Table], Any], means: pl.DataFrame, title: str, subtitle: list[str], **tables: Any
) -> Picture:
    listed = "; ".join(
        f"{strength} %: {decimal(mean, 1)}" for strength, mean in rows_of(means, "strength", "mean")
    )
    tables |= {"means": means, "note": saying("" if len(means) else _("Press a button to fill this chart."))}
    return Picture(look, tables, title, subtitle, description=f"{title} {listed}", height=HEIGHT)


def clouds(landings: pl.DataFrame) -> pl.DataFrame:
    """By `strength`, the `mean` distance of the dice in the box, and their `spread`: the mean gap to that."""
    y = pl.col("y")
    by_strength = landings.drop_nulls("y").group_by("strength")
    return by_strength.agg(mean=y.mean(), spread=(y - y.mean()).abs().mean()).sort("strength")


def distances(landings: pl.DataFrame, floe: Floe) -> Picture:
    """Every die that stayed in the box, and the mean distance and the spread for each strength."""
    inside = landings.drop_nulls("y")
    aside = (pl.int_range(pl.len()) * 0.618 % 1 - 0.5) * 0.06  # so that dots do not hide each other
    dots = inside.select("y", "on_floe", x=pl.col("strength") / 100 + aside)
    mean, spread = pl.col("mean"), pl.col("spread")
    means = clouds(landings).with_columns(x=pl.col("strength") / 100, low=mean - spread, high=mean + spread)
    shores = [y for _x, y in floe.outline]
    ice = [{"near": min(shores), "far": max(shores)}]
    subtitle = [
        _("Dots: on the floe. Crosses: in the water."),
        _("Diamonds: the mean. Shaded: the floe's length."),
        _("Lines: one spread to each side of the mean."),
    ]
    return _frame(_distances_look, means, _("How far do the dice go?"), subtitle, ice=ice, dots=dots)


def _distances_look(table: Table) -> Any:
    y: dict[str, Any] = {
        "title": _("Distance in mm"),
        "scale": {"domain": [0, LENGTH], "nice": False, "clamp": True},
    }
    shape = alt.Shape("on_floe:N", scale={"domain": [True, False], "range": ["circle", "cross"]}, legend=None)
    colour = alt.Color(
        "on_floe:N", scale={"domain": [True, False], "range": [OBSERVED, "#8a93a6"]}, legend=None
    )
    return alt.layer(
        table("ice").mark_rect(color=OBSERVED, opacity=0.1).encode(y=alt.Y("near:Q", **y), y2="far:Q"),
        table("dots")
        .mark_point(filled=True, size=30)
        .encode(x=_strength(), y="y:Q", shape=shape, color=colour),
        table("means").mark_rule(color=EXACT, strokeWidth=3).encode(x="x:Q", y="low:Q", y2="high:Q"),
        table("means")
        .mark_point(shape="diamond", size=150, filled=True, opacity=1, color=EXACT)
        .encode(x="x:Q", y="mean:Q"),
        note(table("note")),
    )


def mean_pips(landings: pl.DataFrame) -> Picture:
    """The mean pips for each strength, in the range that luck alone explains."""
    spread = Z * (35 / 12 / pl.len()).sqrt()  # 35/12 is the variance of a fair die
    means = landings.group_by("strength").agg(mean=pl.mean("pips"), low=3.5 - spread, high=3.5 + spread)
    means = means.sort("strength").with_columns(x=pl.col("strength") / 100)
    subtitle = [_("Dots: your dice."), _("Boxes: where a fair die lands 19 times in 20.")]
    return _frame(_pips_look, means, _("Does strength change the pips?"), subtitle)


def _pips_look(table: Table) -> Any:
    data = table("means").encode(x=_strength())
    y = alt.Y("low:Q", title=_("Mean pips"), scale={"domain": [1, 6]})
    return alt.layer(
        data.mark_rule(color=EXACT, opacity=0.35, strokeWidth=18).encode(y=y, y2="high:Q"),
        data.mark_circle(color=OBSERVED, size=110, opacity=1).encode(y="mean:Q"),
        note(table("note")),
    )
