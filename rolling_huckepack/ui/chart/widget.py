"""Altair charts that draw with no network, and follow a game."""

import json
from collections.abc import Callable, Mapping
from typing import Any

from rolling_huckepack.charts.picture import Picture, is_altair, quick
from rolling_huckepack.charts.style import WIDTH
from rolling_huckepack.core import checks, players
from rolling_huckepack.core.language import _, quoted, translated
from rolling_huckepack.core.watched import Watched
from rolling_huckepack.ui.core.widget import View, Widget, browser_json, explain

Draw = Callable[[Any], object]
_BLANK = {"spec": "", "datasets": "{}", "description": "", "problem": ""}


class _ChartWidget(Widget):
    _bundle = "chart"


class StillChart(_ChartWidget):
    """One finished Vega-Lite spec."""

    def __init__(self, spec: dict[str, Any]) -> None:
        self._drawn = _split(spec)
        super().__init__()

    def _view(self) -> View:
        return {"tabs": [], "tab": 0, "problem": "", "live": False, **self._drawn}


class LiveChart(_ChartWidget):
    """A chart that is drawn anew after every action of a game or a match.

    `draw` is any function from the game or match to an Altair chart, or a dict of such functions by title,
    which become tabs.
    """

    def __init__(self, source: Watched, draw: Draw | Mapping[str, Draw]) -> None:
        if not isinstance(source, Watched):
            raise ValueError(_("A live chart follows a game or a match, not {value}.", value=quoted(source)))
        self._source, self._tab = source, 0
        self._tabs = dict(draw) if isinstance(draw, Mapping) else {"": draw}
        if not self._tabs or not all(map(callable, self._tabs.values())):
            raise ValueError(
                _("A live chart needs a function that returns a chart. Pass it without brackets.")
            )
        super().__init__(source)

    def on_tab(self, tab: int) -> None:
        self._tab = checks.whole("tab", tab, 0, len(self._tabs) - 1)

    def _view(self) -> View:
        view = {"tabs": [translated(str(title)) for title in self._tabs], "tab": self._tab, "live": True}
        try:
            with players.showing(self._source, players.own_seat(self._source, self._learner.nickname)):
                chart = quick(list(self._tabs.values())[self._tab])(self._source)
            if isinstance(chart, Picture):
                drawn = {"spec": chart.spec(), "datasets": browser_json(chart.datasets())}
                return view | drawn | {"description": chart.description, "problem": ""}
            if not is_altair(chart):
                raise ValueError(
                    _("The function must return an Altair chart, not {value}.", value=quoted(chart))
                )
            from rolling_huckepack.ui.chart.rows import allow_more_rows  # which loads Altair

            allow_more_rows()
            # Checking against the schema would take longer than all the rest.
            return view | _split(chart.to_dict(validate=False)) | {"problem": ""}
        except Exception as error:  # a fault in a student's chart must not stop the game
            return view | _BLANK | {"problem": explain(error)}


def _split(spec: dict[str, Any]) -> View:
    """The spec apart from its data, so that the browser can tell when only the data has changed."""
    spec = spec | ({"width": "container"} if spec.get("width") == WIDTH else {})
    datasets, description = spec.pop("datasets", {}), spec.pop("description", "")
    text, renamed = json.dumps(spec, default=str), {}
    for number, (name, rows) in enumerate(datasets.items()):
        # Altair names data by its hash, which changes with every roll.
        steady = f"table_{number}" if name.startswith("data-") else name
        text, renamed[steady] = text.replace(json.dumps(name), json.dumps(steady)), rows
    return {"spec": text, "datasets": browser_json(renamed), "description": description}
