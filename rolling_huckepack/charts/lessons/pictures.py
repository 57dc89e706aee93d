"""Charts of shares, trees and choices for the lessons. An `exact` of None hides the exact chance."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, NamedTuple

from rolling_huckepack.charts.picture import ChartOf, Picture
from rolling_huckepack.charts.sources import rows_in
from rolling_huckepack.charts.style import (
    BESIDE,
    EXACT,
    OBSERVED,
    SHARE,
    Options,
    Rows,
    layered,
    note_layer,
    note_rows,
)
from rolling_huckepack.classroom import Pool
from rolling_huckepack.core.intervals import Z
from rolling_huckepack.core.language import _, decimal, fraction, percent

if TYPE_CHECKING:
    import altair as alt
    import numpy as np
    from numpy.typing import NDArray

_DIAMOND: Options = {
    "shape": "diamond",
    "size": 260,
    "filled": True,
    "opacity": 1,
    "stroke": "white",
    "strokeWidth": 1,
}
# A label's lines are joined by |.
_LABELS: Options = {"labelAngle": 0, "labelExpr": "split(datum.label, '|')", "labelFontSize": 12}


class Rate(NamedTuple):
    label: str
    hits: int
    tries: int
    exact: Fraction | float | None
    each: Sequence[float] = ()  # the students' own shares, where these are a class's counts


def rates(
    shown: Sequence[Rate], *, title: str, empty: str, status: str = "", height: int = BESIDE
) -> Picture:
    """Counted shares as bars, beside their exact chances. `status` is a line at the foot."""
    counts = [_("{hits} of {n}", hits=decimal(rate.hits, 0), n=decimal(rate.tries, 0)) for rate in shown]
    bars = [
        {
            "label": rate.label,
            "share": rate.hits / max(rate.tries, 1),
            "count": count.replace(" ", "|", 1) if rate.tries else "",
            "exact": None if rate.exact is None else float(rate.exact),
        }
        for rate, count in zip(shown, counts, strict=True)
    ]
    # Spread evenly, and the same in every redraw.
    dots = [
        {"label": rate.label, "share": share, "aside": (index * 0.618 % 1 - 0.5) * 60}
        for rate in shown
        for index, share in enumerate(rate.each)
    ]
    figures = [
        f"{rate.label}: {count}" + ("" if rate.exact is None else f" ({percent(rate.exact)})")
        for rate, count in zip(shown, counts, strict=True)
    ]
    known = any(rate.exact is not None for rate in shown)
    key = _("Bars: counted. Diamonds: the exact chance.") if known else _("Bars: counted.")
    words = "" if any(rate.tries for rate in shown) else empty
    return Picture(
        _rates_look,
        {"bars": bars, "students": dots, "status": [{"status": status}], "note": note_rows(words)},
        shape=(len(shown),),
        domains={"labels": [rate.label for rate in shown]},
        title=title,
        subtitle=[key, _("Each dot is one student.")] if dots else key,
        description=f"{title}: {'; '.join(figures)}. {status}".replace("|", " "),
        height=height,
    )


def _rates_look(table: ChartOf, bars: int, labels: list[str]) -> alt.LayerChart:
    import altair as alt

    bands: Options = {"paddingInner": 0.12, "paddingOuter": 0.6 / bars**2}
    x = alt.X("label:N", title=None, scale={"domain": labels, **bands}, axis=_LABELS)
    data = table("bars").encode(x=x)
    foot: Options = {"x": alt.ExprRef("width / 2 - 20"), "y": alt.ExprRef("height + 48")}
    return layered(
        data.mark_bar(color=OBSERVED, opacity=0.6).encode(y=alt.Y("share:Q", title=_("Share"), **SHARE)),
        table("students")
        .mark_circle(style="ink", size=26, opacity=0.6, xOffset=alt.ExprRef("datum.aside"))
        .encode(x=x, y="share:Q"),
        data.mark_point(color=EXACT, **_DIAMOND).encode(y="exact:Q"),
        # Above the plot, where no diamond or dot can cover them.
        data.mark_text(y=-28, lineBreak="|", fontWeight="bold", fontSize=12).encode(text="count:N"),
        table("status").mark_text(fontSize=13, fontWeight="bold", **foot).encode(text="status:N"),
        note_layer(table("note")),
    )


def settling(hits: NDArray[np.bool_], exact: Fraction, *, title: str) -> Picture:
    """The running share of hits on a logarithmic axis, in its 95 % band."""
    import numpy as np

    chance, rolls = float(exact), len(hits)
    marks = np.unique(np.geomspace(1, max(rolls, 10), 300).round().astype(int))
    spread = Z * np.sqrt(chance * (1 - chance) / marks)
    band = zip(
        marks.tolist(),
        (chance - spread).clip(0, 1).tolist(),
        (chance + spread).clip(0, 1).tolist(),
        strict=True,
    )
    theory = [{"roll": roll, "exact": chance, "low": low, "high": high} for roll, low, high in band]
    so_far = hits.cumsum()
    path = [{"roll": roll, "share": int(so_far[roll - 1]) / roll} for roll in marks[marks <= rolls].tolist()]
    share = percent(hits.mean() if rolls else 0, 1)
    words = "" if rolls else _("Press a button to fill this chart.")
    return Picture(
        _settling_look,
        {"theory": theory, "path": path, "note": note_rows(words)},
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


def _settling_look(table: ChartOf) -> alt.LayerChart:
    import altair as alt

    axis = {"values": [10**power for power in range(7)], "format": ",d"}
    x = alt.X("roll:Q", title=_("Rolls so far"), scale={"type": "log", "nice": False}, axis=axis)
    return layered(
        table("theory")
        .mark_area(color=EXACT, opacity=0.18)
        .encode(x=x, y=alt.Y("low:Q", title=_("Share of hits"), **SHARE), y2="high:Q"),
        table("theory").mark_line(color=EXACT, strokeDash=[6, 4]).encode(x=x, y="exact:Q"),
        table("path").mark_line(color=OBSERVED, strokeWidth=2.5).encode(x=x, y="share:Q"),
        note_layer(table("note")),
    )


def two_dice_faces(dice: Mapping[str, Sequence[int]], *, title: str, empty: str) -> Picture:
    """The counts of each die's faces, in the band where a fair die's count lies 19 times in 20."""
    rows = []
    for die, counts in dice.items():
        throws = sum(counts)
        spread = Z * (throws * 5 / 36) ** 0.5
        fair = {"fair": throws / 6, "low": max(throws / 6 - spread, 0.0), "high": throws / 6 + spread}
        rows += [{"die": die, "face": face, "count": n} | fair for face, n in enumerate(counts, start=1)]
    thrown = any(row["count"] for row in rows)
    figures = "; ".join(f"{die}: {', '.join(map(str, counts))}" for die, counts in dice.items())
    return Picture(
        _faces_look,
        {"faces": rows, "note": note_rows("" if thrown else empty)},
        shape=(thrown,),
        title=title,
        subtitle=[
            _("Bars: how often each face came up."),
            _("Boxes: where a fair die lands 19 times in 20."),
        ],
        description=f"{title} {figures}",
        height=340,
    )


def _faces_look(table: ChartOf, thrown: bool) -> alt.LayerChart:
    import altair as alt

    data = table("faces").encode(
        x=alt.X("die:N", title=None, sort=None, axis={"labelAngle": 0, "labelFontSize": 13}),
        xOffset=alt.XOffset("face:O", scale={"paddingInner": 0.12}),
        tooltip=[alt.Tooltip("face:O", title=_("Pips")), alt.Tooltip("count:Q", title=_("Throws"))],
    )
    return layered(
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
        note_layer(table("note")),
    )


def tree(
    chances: tuple[Fraction, Fraction], numbers: tuple[int, int], ends: Sequence[int], *, solved: bool
) -> Picture:
    """Draws the tree of two steps in a row. `ends` counts the tries with two hits, one and none."""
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
        sign = "≈" if 100 % chance.denominator else "="
        exact = f"{fraction(chance)} {sign} {percent(chance)}" if solved else "?"
        own = _("You: {hits} of {n}", hits=count, n=tries)
        leaves.append({"x": spots[end][0], "y": spots[end][1], "text": f"{exact}\n{own}"})
    return Picture(
        _tree_look,
        {"lines": lines, "leaves": leaves},
        title=_("Two steps in a row"),
        subtitle=_("At the tips: the chance of each path, and your own rolls."),
        description="; ".join(str(row["text"]).replace("\n", " ") for row in lines + leaves),
        height=320,
    )


def _tree_look(table: ChartOf) -> alt.LayerChart:
    import altair as alt

    x = alt.X("x:Q", axis=None, scale={"domain": [-0.15, 3], "nice": False})
    y = alt.Y("y:Q", axis=None, scale={"domain": [3.3, -0.5], "nice": False})
    edges, tips = table("lines"), table("leaves").encode(x=x, y=y)
    return layered(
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
    )


def choices(source: object, fields: Sequence[str], *, title: str, empty: str = "") -> Picture:
    """How often each field saw a roll, and how often a stop. `source` is a match or a pool."""
    rolls: Counter[str] = Counter()
    stops: Counter[str] = Counter()
    if isinstance(source, Pool):
        made = rows_in(source, "decisions", "field", "rolled", "stopped")
    else:
        counted = Counter(rows_in(source, "decisions", "field", "rolled"))
        made = [(field, n * rolled, n * (not rolled)) for (field, rolled), n in counted.items()]
    for field, rolled, stopped in made:
        rolls[field] += rolled
        stops[field] += stopped
    rows = [
        {"field": field, "choice": name, "count": counts[field]}
        for field in fields
        for name, counts in zip(_choice_names(), (rolls, stops), strict=True)
    ]
    return Picture(
        _choices_look,
        {
            "choices": rows,
            "note": note_rows("" if made else empty or _("Take a step, then stop or roll on.")),
        },
        shape=(bool(made),),
        title=title,
        subtitle=_("Left bar: rolled on. Right bar: stopped."),
        description="; ".join(f"{row['field']} {row['choice']}: {row['count']}" for row in rows),
    )


def _choice_names() -> list[str]:
    return [_("rolled on"), _("stopped")]


def _choices_look(table: ChartOf, decided: bool) -> alt.LayerChart:
    import altair as alt

    data = table("choices").encode(
        x=alt.X("field:N", title=_("Field"), sort=None, axis={"labelAngle": 0, "labelFontSize": 13}),
        xOffset=alt.XOffset("choice:N", sort=None),
        y=alt.Y(
            "count:Q",
            title=_("Decisions"),
            axis={"tickMinStep": 1, "format": "d"},
            scale=alt.Undefined if decided else {"domain": [0, 5]},
        ),
    )
    colours = {"domain": _choice_names(), "range": [OBSERVED, "#9aa3b5"]}
    return layered(
        data.mark_bar().encode(
            color=alt.Color("choice:N", title=None, scale=colours, legend={"orient": "bottom"})
        ),
        note_layer(table("note")),
    )


def turns_needed(mine: Sequence[int], best: Mapping[int, float], *, empty: str, most: int = 30) -> Picture:
    """The lengths of simulated games against the exact distribution under best play."""
    counts = Counter(min(turns, most) for turns in mine)
    exact = [best.get(turns, 0.0) for turns in range(1, most)]
    rows: Rows = [
        {"turns": turns, "share": counts[turns] / max(len(mine), 1), "best": chance if best else None}
        for turns, chance in enumerate([*exact, 1 - sum(exact)], start=1)
    ]
    return Picture(
        _turns_look,
        {"turns": rows, "note": note_rows("" if len(mine) else empty, corner=True)},
        shape=(most, not (len(mine) or best)),
        title=_("How long do the games take?"),
        subtitle=_("Bars: your games. Diamonds: best play, exact."),
        description=_(
            "{n} games with your choices took {turns} turns on average.",
            n=len(mine),
            turns=decimal(sum(mine) / max(len(mine), 1)),
        ),
        height=340,
    )


def _turns_look(table: ChartOf, most: int, is_empty: bool) -> alt.LayerChart:
    import altair as alt

    labels = {
        "values": [1, *range(5, most + 1, 5)],
        "labelExpr": f"datum.label + (datum.value == {most} ? '+' : '')",
    }
    data = table("turns").encode(
        x=alt.X("turns:O", title=_("Turns to reach the goal"), axis={"labelAngle": 0, **labels})
    )
    small: Options = _DIAMOND | {"size": 90, "strokeWidth": 0.7}
    return layered(
        data.mark_bar(color=OBSERVED).encode(
            y=alt.Y(
                "share:Q", title=_("Share of the games"), **(SHARE if is_empty else {"axis": {"format": "%"}})
            )
        ),
        data.mark_point(color=EXACT, **small).encode(y="best:Q"),
        note_layer(table("note")),
    )


def waiting(title: str) -> Picture:
    """Returns an empty chart that asks for a button to be pressed."""
    words = _("Press a button to fill this chart.")
    return Picture(_waiting_look, {"note": note_rows(words)}, title, "", description=words, height=340)


def _waiting_look(table: ChartOf) -> alt.LayerChart:

    return layered(note_layer(table("note")))
