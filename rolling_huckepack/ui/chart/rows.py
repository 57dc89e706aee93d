"""How many rows a student's chart may have. Altair stops at 5,000, with advice that is no help in a class."""

import altair as alt

from rolling_huckepack.core.language import _, decimal

MOST_ROWS = 20_000


class TooManyRows(alt.MaxRowsError, ValueError):
    def _render_traceback_(self) -> list[str]:
        """The message alone, which IPython shows in place of a traceback."""
        return [str(self)]


def _as_values(data: object, max_rows: int = MOST_ROWS) -> object:
    try:
        return alt.default_data_transformer(data, max_rows=max_rows)
    except alt.MaxRowsError:
        raise TooManyRows(
            _(
                "A chart can draw at most {n} rows. Count first, and draw the counts: "
                'table.group_by("a").len() has a row for each value of a, with its count in "len".',
                n=decimal(max_rows, 0),
            )
        ) from None


def allow_more_rows() -> None:
    """Raises Altair's limit on rows. A user's own `max_rows` and `disable_max_rows` still work."""
    transformers = alt.data_transformers
    transformers.register("default", _as_values)
    if transformers.active == "default":
        transformers.enable("default", **transformers.options)
