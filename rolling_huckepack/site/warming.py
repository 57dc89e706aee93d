"""In the browser: what is the same for all visitors. widgets/worker/snapshot.js keeps the result."""

import gc
from importlib import import_module

from rolling_huckepack.core import language

_FIRST_NEEDED = ("site.browser", "site.later", "lessons", "ui.board.widget", "huckepack.design.generator")


def warm_up() -> None:
    """Loads what the first pages need. Only the first pack is there yet."""
    gc.disable()  # imports make no garbage, and looking for it takes a tenth of the start
    for name in _FIRST_NEEDED:
        import_module(f"rolling_huckepack.{name}")
    import_module("rolling_huckepack.pages.shell").install()
    for code in language.LANGUAGES:
        language.separators(code)
    gc.freeze()
    gc.enable()
