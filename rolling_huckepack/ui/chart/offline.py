"""A renderer for plain Altair charts. Altair's own asks a CDN, which school networks block."""

from typing import Any

import altair as alt

from rolling_huckepack.ui.chart.rows import allow_more_rows
from rolling_huckepack.ui.chart.widget import StillChart

RENDERER = "rolling_huckepack"


def draw_charts_offline() -> None:
    """Turn the renderer on, unless the user has chosen one."""
    allow_more_rows()
    alt.renderers.register(RENDERER, _render)  # asking for the known names would search all packages
    if alt.renderers.active == "default":
        alt.renderers.enable(RENDERER)


def _render(spec: dict[str, Any], **_options: object) -> dict[str, object]:
    data, _metadata = StillChart(spec)._repr_mimebundle_()
    # The spec itself goes along for viewers that have no kernel, such as nbviewer.
    return {**data, "application/vnd.vegalite.v5+json": spec}
