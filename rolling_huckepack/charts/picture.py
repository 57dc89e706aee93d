"""A chart in two halves: its look, which is slow to build and seldom changes, and what it shows just now."""

from __future__ import annotations

import json
import re
import sys
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, partial, wraps
from inspect import signature
from pathlib import Path
from typing import TYPE_CHECKING, Any, ParamSpec, cast

from rolling_huckepack.charts.style import HEIGHT, WIDTH, Rows, heading
from rolling_huckepack.core.language import Language, chosen, speaking
from rolling_huckepack.core.rows import PlainTable, from_frame, is_frame
from rolling_huckepack.core.single_flight import SharedCache

if TYPE_CHECKING:
    import altair as alt
    import polars as pl

P = ParamSpec("P")
ChartOf = Callable[[str], "alt.Chart"]  # from a table's name to a chart of it

_BLANK = re.compile(r'\["<(\w+)>"\]')
# Those of the games and lessons, so that none waits for Altair.
# `python -m tests.charts.looks` writes them.
SHIPPED_LOOKS = Path(__file__).with_name("looks.json")
_looks = SharedCache[str](most=256)  # as JSON
_pictured: dict[int, Callable[..., object]] = {}  # by id, since a student's callable need not be hashable


@dataclass(frozen=True)
class Picture:
    """A chart as its tables, and the `look(table, *shape, **domains)` that draws them.

    A look depends on nothing else but the language.
    It must hand its `domains` to Altair unread: for a live chart they are blanks, filled in afterwards.
    So nothing of a student's is in the cache, and other names need no other look.
    """

    look: Callable[..., alt.LayerChart]
    tables: Mapping[str, Rows | PlainTable | pl.DataFrame]
    title: str | list[str]
    subtitle: str | list[str]
    description: str  # what a screen reader says
    height: int = HEIGHT
    shape: tuple[Hashable, ...] = ()
    domains: Mapping[str, Sequence[object]] = field(default_factory=dict)

    def chart(self) -> alt.LayerChart:
        """An ordinary Altair chart, with the data in its layers."""
        import altair as alt
        import polars as pl

        tables = {
            name: rows.frame()
            if isinstance(rows, PlainTable)
            else pl.DataFrame(rows, infer_schema_length=None)
            for name, rows in self.tables.items()
        }
        layers: alt.LayerChart = self.look(lambda name: alt.Chart(tables[name]), *self.shape, **self.domains)
        title = alt.Title(**heading(self.title, self.subtitle))
        return layers.properties(title=title, description=self.description, width=WIDTH, height=self.height)

    @property
    def look_name(self) -> str:
        """Names the look by all that it depends on."""
        theme = sys.modules["altair"].theme.active if _has_altair() else "default"
        look = f"{self.look.__module__}.{self.look.__qualname__}"
        return f"{look} {self.shape} {list(self.domains)} {chosen().code} {theme}"

    def built_look(self) -> str:
        """The look as JSON, made by Altair."""
        import altair as alt

        blanks = {name: [f"<{name}>"] for name in self.domains}
        layers = self.look(lambda name: alt.Chart(alt.NamedData(name)), *self.shape, **blanks)
        return json.dumps(layers.to_dict(validate=False))

    def spec(self) -> str:
        """The same chart as JSON, without its description, and with the tables only named."""
        with speaking(Language(chosen().code)):  # the page's own language may be switched meanwhile
            name = self.look_name
            look = _shipped().get(name) or _looks.get((self.look, name), self.built_look)
        look = _BLANK.sub(lambda blank: json.dumps(self.domains[blank[1]], default=str), look)
        frame = {"title": heading(self.title, self.subtitle), "width": "container", "height": self.height}
        return f"{look[:-1]}, {json.dumps(frame, default=str)[1:]}"

    def datasets(self) -> dict[str, Rows]:
        tables = {name: from_frame(rows) if is_frame(rows) else rows for name, rows in self.tables.items()}
        return {
            name: rows.dicts() if isinstance(rows, PlainTable) else cast(Rows, rows)
            for name, rows in tables.items()
        }


def _has_altair() -> bool:
    return hasattr(sys.modules.get("altair"), "theme")  # another thread may be importing it


@cache
def _shipped() -> dict[str, str]:
    return {name: json.dumps(look) for name, look in json.loads(SHIPPED_LOOKS.read_bytes()).items()}


def charted(draw: Callable[P, Picture]) -> Callable[P, alt.LayerChart]:
    """Turns a function that gives a `Picture` into a public one, which gives an Altair chart."""

    @wraps(draw)
    def chart(*args: P.args, **kwargs: P.kwargs) -> alt.LayerChart:
        picture: Picture = draw(*args, **kwargs)
        return picture.chart()

    chart.__annotations__ = draw.__annotations__ | {"return": "alt.LayerChart"}
    chart.__signature__ = signature(draw).replace(return_annotation="alt.LayerChart")  # type: ignore[attr-defined]
    _pictured[id(chart)] = draw
    return chart


def is_altair(thing: object) -> bool:
    """Whether it is an Altair chart. Asking does not load Altair."""
    return isinstance(thing, getattr(sys.modules.get("altair"), "TopLevelMixin", ()))


def quick(draw: Callable[..., Any]) -> Callable[..., Any]:
    """Returns the function behind one of our charts, which gives a `Picture`. Others stay as they are."""
    if type(draw) is partial:
        return partial(quick(draw.func), *draw.args, **draw.keywords)
    return _pictured.get(id(draw), draw)
