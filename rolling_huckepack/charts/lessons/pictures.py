"""Shares, trees and choices for the lessons. An `exact` of None keeps the theory back."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

import altair as alt
import numpy as np
import polars as pl
from numpy.typing import NDArray

from rolling_huckepack.charts.style import BESIDE, EXACT, OBSERVED, SHARE, finish, note
from rolling_huckepack.classroom.answers import fraction
from rolling_huckepack.core.intervals import Z
from rolling_huckepack.core.language import _, decimal, percent

_DIAMOND: dict[str, Any] = {
    "shape": "diamond",
    "size": 260,
    "filled": True,
    "opacity": 1,
    "stroke": "white",
    "strokeWidth": 1,
}
# A label's lines are joined by |.
_LABELS: dict[str, Any] = {"labelAngle": 0, "labelExpr": "split(datum.label, '|')", "labelFontSize": 12}


class Rate(NamedTuple):
    label: str
    hits: int
    tries: int
    exact: Fraction | float | None
    each: Sequence[float] = ()  # the students' own shares, where these are a class's counts


def rates(shown: Sequence[Rate], *, title: str, empty: str, status: str = "", height: int = BESIDE) -> Any:
    """Counted shares as bars, beside their exact chances. `status` is a line at the foot."""
    counts = [_("{hits} of {n}", hits=decimal(rate.hits, 0), n=decimal(rate.tries, 0)) for rate in shown]
    rows = [
        (
            rate.label,
            rate.hits / max(rate.tries, 1),
            count.replace(" ", "|", 1) if rate.tries else "",
            rate.exact,
        )
        for rate, count in zip(shown, counts, strict=True)
    ]
    table = pl.DataFrame(
        [(*row, None if exact is None else float(exact)) for *row, exact in rows],
        schema={"label": str, "share": float, "count": str, "exact": float},
        orient="row",
    )
    dots = [
        (rate.label, share, (index * 0.618 % 1 - 0.5) * 60)  # spread evenly, and the same in every redraw
        for rate in shown
        for index, share in enumerate(rate.each)
    ]
    students = pl.DataFrame(dots, schema={"label": str, "share": float, "aside": float}, orient="row")
    bands: dict[str, Any] = {"paddingInner": 0.12, "paddingOuter": 0.6 / len(shown) ** 2}
    x = alt.X("label:N", title=None, scale={"domain": [rate.label for rate in shown], **bands}, axis=_LABELS)
    data = alt.Chart(table).encode(x=x)
    figures = [
        f"{rate.label}: {count}" + ("" if rate.exact is None else f" ({percent(rate.exact)})")
        for rate, count in zip(shown, counts, strict=True)
    ]
    known = any(rate.exact is not None for rate in shown)
    key = _("Bars: counted. Diamonds: the exact chance.") if known else _("Bars: counted.")
    foot: dict[str, Any] = {"x": alt.ExprRef("width / 2 - 20"), "y": alt.ExprRef("height + 48")}
    return finish(
        data.mark_bar(color=OBSERVED, opacity=0.6).encode(y=alt.Y("share:Q", title=_("Share"), **SHARE)),
        alt.Chart(students)
        .mark_circle(style="ink", size=26, opacity=0.6, xOffset=alt.ExprRef("datum.aside"))
        .encode(x=x, y="share:Q"),
        data.mark_point(color=EXACT, **_DIAMOND).encode(y="exact:Q"),
        # Above the plot, where no diamond or dot can cover them.
        data.mark_text(y=-28, lineBreak="|", fontWeight="bold", fontSize=12).encode(text="count:N"),
        alt.Chart(pl.DataFrame({"status": [status]}))
        .mark_text(fontSize=13, fontWeight="bold", **foot)
        .encode(text="status:N"),
        note("" if any(rate.tries for rate in shown) else empty),
        title=title,
        subtitle=[key, _("Each dot is one student.")] if dots else key,
        description=f"{title}: {'; '.join(figures)}. {status}".replace("|", " "),
        height=height,
    )


def settling(hits: NDArray[np.bool_], exact: Fraction, *, title: str) -> Any:
    """The running share of hits on a logarithmic axis, in its 95 % band."""
    chance, rolls = float(exact), len(hits)
    marks = np.unique(np.geomspace(1, max(rolls, 10), 300).round().astype(int))
    spread = Z * np.sqrt(chance * (1 - chance) / marks)
    band = {"low": (chance - spread).clip(0, 1), "high": (chance + spread).clip(0, 1)}
    theory = pl.DataFrame({"roll": marks, "exact": chance, **band})
    reached = marks[marks <= rolls]
    path = pl.DataFrame({"roll": reached, "share": hits.cumsum()[reached - 1] / reached})
    axis = {"values": [10**power for power in range(7)], "format": ",d"}
    x = alt.X("roll:Q", title=_("Rolls so far"), scale={"type": "log", "nice": False}, axis=axis)
    share = percent(hits.mean() if rolls else 0, 1)
    return finish(
        alt.Chart(theory)
        .mark_area(color=EXACT, opacity=0.18)
        .encode(x=x, y=alt.Y("low:Q", title=_("Share of hits"), **SHARE), y2="high:Q"),
        alt.Chart(theory).mark_line(color=EXACT, strokeDash=[6, 4]).encode(x=x, y="exact:Q"),
        alt.Chart(path).mark_line(color=OBSERVED, strokeWidth=2.5).encode(x=x, y="share:Q"),
        note("" if rolls else _("Press a button to fill this chart.")),
        title=title,
        subtitle=[
            _("Solid: the rolls. Dashed: expected."),
            _("The band holds about 95 % at each point, so many fair paths leave it now and then."),
        ],
        description=_(
            "Share of hits after {n} rolls: {rate}, against an expected {expected}.",
            n=rolls,
            rate=share,
            expected=percent(exact, 1),
        ),
        height=340,
    )


def two_dice_faces(dice: Mapping[str, Sequence[int]], *, title: str, empty: str) -> Any:
    """The counts of each die's faces, in the band where a fair die's count lies 19 times in 20."""
    rows = []
    for die, counts in dice.items():
        throws = sum(counts)
        spread = Z * (throws * 5 / 36) ** 0.5
        fair = {"fair": throws / 6, "low": max(throws / 6 - spread, 0.0), "high": throws / 6 + spread}
        rows += [{"die": die, "face": face, "count": n} | fair for face, n in enumerate(counts, start=1)]
    data = alt.Chart(pl.DataFrame(rows)).encode(
        x=alt.X("die:N", title=None, sort=None, axis={"labelAngle": 0, "labelFontSize": 13}),
        xOffset=alt.XOffset("face:O", scale={"paddingInner": 0.12}),
        tooltip=[alt.Tooltip("face:O", title=_("Pips")), alt.Tooltip("count:Q", title=_("Throws"))],
    )
    thrown = any(row["count"] for row in rows)
    figures = "; ".join(f"{die}: {', '.join(map(str, counts))}" for die, counts in dice.items())
    return finish(
        data.mark_bar(color=OBSERVED, opacity=0.6).encode(
            y=alt.Y(
                "count:Q",
                title=_("Throws"),
                axis={"tickMinStep": 1, "format": ",d"},
                scale=alt.Undefined if thrown else {"domain": [0, 5]},
            )
        ),
        data.mark_bar(color=EXACT, opacity=0.35, stroke=EXACT).encode(y="low:Q", y2="high:Q"),
        data.mark_text(y=alt.ExprRef("height - 10"), fontWeight="bold", fontSize=13).encode(text="face:O"),
        note("" if thrown else empty),
        title=title,
        subtitle=[
            _("Bars: how often each face came up."),
            _("Boxes: where a fair die lands 19 times in 20."),
        ],
        description=f"{title} {figures}",
        height=340,
    )


def tree(
    chances: tuple[Fraction, Fraction], numbers: tuple[int, int], ends: Sequence[int], *, solved: bool
) -> Any:
    """Two steps in a row. `ends` counts the tries with two hits, with one, and with none."""
    (first, second), tries = chances, sum(ends)
    spots = {"root": (0, 1.6), "one": (1, 0.8), "both": (2, 0), "late": (2, 1.6), "early": (1, 3)}
    branches = [
        ("root", "one", first, _("reaches {number}", number=numbers[0])),
        ("root", "early", 1 - first, _("misses")),
        ("one", "both", second, _("reaches {number}", number=numbers[1])),
        ("one", "late", 1 - second, _("misses")),
    ]
    lines, leaves = [], []
    for begin, end, chance, words in branches:
        (x1, y1), (x2, y2) = spots[begin], spots[end]
        middle = {"mx": (x1 + x2) / 2, "my": (y1 + y2) / 2 + (0.2 if y2 > y1 else -0.45)}
        lines.append({"x": x1, "y": y1, "x2": x2, "y2": y2, "text": f"{words}\n{fraction(chance)}"} | middle)
    paths = {"both": first * second, "late": first * (1 - second), "early": 1 - first}
    for (end, chance), count in zip(paths.items(), ends, strict=True):
        exact = f"{fraction(chance)} ≈ {percent(chance)}" if solved else "?"
        own = _("You: {hits} of {n}", hits=count, n=tries)
        leaves.append({"x": spots[end][0], "y": spots[end][1], "text": f"{exact}\n{own}"})
    x = alt.X("x:Q", axis=None, scale={"domain": [-0.15, 3], "nice": False})
    y = alt.Y("y:Q", axis=None, scale={"domain": [3.3, -0.5], "nice": False})
    edges, tips = alt.Chart(pl.DataFrame(lines)), alt.Chart(pl.DataFrame(leaves)).encode(x=x, y=y)
    return finish(
        edges.mark_rule(color=OBSERVED, strokeWidth=4, strokeCap="round").encode(
            x=x, y=y, x2="x2:Q", y2="y2:Q"
        ),
        edges.mark_text(lineBreak="\n", fontSize=13, align="right", dx=4).encode(
            x=alt.X("mx:Q", axis=None), y=alt.Y("my:Q", axis=None), text="text:N"
        ),
        tips.mark_circle(color=EXACT, size=200, opacity=1),
        tips.mark_text(lineBreak="\n", fontSize=13, fontWeight="bold", align="left", dx=12, dy=-8).encode(
            text="text:N"
        ),
        title=_("Two steps in a row"),
        subtitle=_("At the tips: the chance of each path, and your own rolls."),
        description="; ".join(str(row["text"]).replace("\n", " ") for row in lines + leaves),
        height=320,
    )


def choices(decisions: pl.DataFrame, fields: Sequence[str], *, title: str) -> Any:
    """How often each field saw a roll, and how often a stop. `decisions` has field, rolled and stopped."""
    sums = {
        field: pair for field, *pair in decisions.group_by("field").agg(pl.sum("rolled", "stopped")).rows()
    }
    names = _("rolled on"), _("stopped")
    rows = [
        {"field": field, "choice": name, "count": count}
        for field in fields
        for name, count in zip(names, sums.get(field, (0, 0)), strict=True)
    ]
    data = alt.Chart(pl.DataFrame(rows)).encode(
        x=alt.X("field:N", title=_("Field"), sort=None, axis={"labelAngle": 0, "labelFontSize": 13}),
        xOffset=alt.XOffset("choice:N", sort=None),
        y=alt.Y(
            "count:Q",
            title=_("Decisions"),
            axis={"tickMinStep": 1, "format": "d"},
            scale=alt.Undefined if sums else {"domain": [0, 5]},
        ),
    )
    colours = {"domain": list(names), "range": [OBSERVED, "#9aa3b5"]}
    return finish(
        data.mark_bar().encode(
            color=alt.Color("choice:N", title=None, scale=colours, legend={"orient": "bottom"})
        ),
        note("" if sums else _("Take a step, then stop or roll on.")),
        title=title,
        subtitle=_("Left bar: rolled on. Right bar: stopped."),
        description="; ".join(f"{row['field']} {row['choice']}: {row['count']}" for row in rows),
    )


def turns_needed(mine: Sequence[int], best: Mapping[int, float], *, empty: str, most: int = 30) -> Any:
    """The lengths of simulated games against the exact distribution under best play."""
    counts = np.bincount(np.minimum(np.array(mine, dtype=int), most), minlength=most + 1)[1:]
    exact = [best.get(turns, 0.0) for turns in range(1, most)]
    table = {
        "turns": range(1, most + 1),
        "share": counts / max(len(mine), 1),
        "best": pl.Series([*exact, 1 - sum(exact)] if best else [None] * most, dtype=pl.Float64),
    }
    labels = {
        "values": [1, *range(5, most + 1, 5)],
        "labelExpr": f"datum.label + (datum.value == {most} ? '+' : '')",
    }
    data = alt.Chart(pl.DataFrame(table)).encode(
        x=alt.X("turns:O", title=_("Turns to reach the goal"), axis={"labelAngle": 0, **labels})
    )
    small: dict[str, Any] = _DIAMOND | {"size": 90, "strokeWidth": 0.7}
    return finish(
        data.mark_bar(color=OBSERVED).encode(
            y=alt.Y("share:Q", title=_("Share of the games"), axis={"format": "%"})
        ),
        data.mark_point(color=EXACT, **small).encode(y="best:Q"),
        note("" if len(mine) else empty, corner=True),
        title=_("How long do the games take?"),
        subtitle=_("Bars: your games. Diamonds: best play, exact."),
        description=_(
            "{n} games with your choices took {turns} turns on average.",
            n=len(mine),
            turns=decimal(sum(mine) / max(len(mine), 1)),
        ),
        height=340,
    )


def waiting(title: str) -> Any:
    """In the place of a chart that has no form without its data."""
    words = _("Press a button to fill this chart.")
    return finish(note(words), title=title, subtitle="", description=words, height=340)
