"""The HTML around a page, which the app and the site share. Each adds its own `head.html` and `who.html`."""

from pathlib import Path

import jinja2

from rolling_huckepack.core import limits
from rolling_huckepack.core.language import _


def templates(own: Path) -> jinja2.Environment:
    """The shared templates, with those in a host's `own` folder."""
    loader = jinja2.FileSystemLoader([own, Path(__file__).parent / "templates"])
    environment = jinja2.Environment(loader=loader, autoescape=True)
    environment.globals |= {"_": _, "limits": limits}
    return environment
