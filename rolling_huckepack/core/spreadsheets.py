"""Tables as CSV that Excel opens rightly."""

import codecs

import polars as pl

from rolling_huckepack.core import checks, language


def to_csv(table: pl.DataFrame, *, dialect: str | None = None) -> bytes:
    """`dialect` is "en" or "de", by default the chosen language. German Excel wants semicolons."""
    german = checks.one_of("dialect", dialect or language.chosen().code, language.LANGUAGES) == "de"
    # A leading apostrophe keeps a name such as =1+1 from being run as a formula.
    harmless = table.with_columns(pl.col(pl.String).str.replace(r"^(\s*[=+\-@])", "'${1}"))
    text = harmless.write_csv(separator=";" if german else ",", decimal_comma=german, line_terminator="\r\n")
    return codecs.BOM_UTF8 + text.encode()  # without the mark, Excel guesses an old code page
