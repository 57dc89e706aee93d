"""The app's own web pages. `app.py` serves them alone, and `extension.py` beside JupyterLab."""

import contextlib
from collections.abc import AsyncIterator
from pathlib import Path
from typing import Any

import jinja2
from jupyter_server.base.handlers import JupyterHandler
from tornado import web
from tornado.iostream import StreamClosedError
from traitlets.config import Config
from voila.configuration import VoilaConfiguration
from voila.handler import VoilaHandler

from rolling_huckepack.core.language import LANGUAGES, N_, _
from rolling_huckepack.launch import notebooks, sharing
from rolling_huckepack.launch.lab import EXTENSIONS
from rolling_huckepack.launch.pages import Edition, Page, speaking

TEMPLATES = Path(__file__).parent / "templates"
_JINJA = jinja2.Environment(loader=jinja2.FileSystemLoader(TEMPLATES), autoescape=True)

_PROBLEMS = {
    404: N_("The app has no such page. Notebooks that are about code open in JupyterLab only."),
    500: N_("Something went wrong. Reload the page."),
    503: N_("This computer has no room for another page. Close one that nobody needs, then try again."),
}


def voila_configuration() -> Any:
    """Voila with nothing that an address could override, and no extensions but the widgets'."""
    return VoilaConfiguration(
        allow_template_override="NO",
        allow_theme_override="NO",
        attempt_fix_notebook=False,
        extension_allowlist=[*EXTENSIONS, "@voila-dashboards/widgets-manager8"],
        # Without an address of a CDN, Voila sets formulas with its own copy of MathJax.
        page_config_hook=lambda page, **_rest: page | {"fullMathjaxUrl": None, "mathjaxConfig": None},
        config=Config({"VoilaConfiguration": {"resources": {}}}),
    )


def routes(home: str, root: Path, links: list[str] | None = None) -> list[Any]:
    """The routes below the address `home`, for the notebooks in `root`. `links` invite the class."""
    found: list[Any] = []
    for code in sorted(LANGUAGES, key=notebooks.edition, reverse=True):  # "de/" before ""
        place = home + notebooks.edition(code)
        known = {"home": home, "edition": Edition(root, code), "links": links or []}
        found += [
            (place + r"(?:start\.ipynb)?", StartPage, known),
            (place + "join", JoinPage, known),
            (place + "(.+)", NotebookPage, known),
        ]
    return found


class _Framed(JupyterHandler):
    def initialize(self, home: str, edition: Edition, links: list[str]) -> None:
        self.home, self.edition, self.links = home, edition, links

    def set_default_headers(self) -> None:
        super().set_default_headers()
        self.set_header("Referrer-Policy", "same-origin")  # the address may hold the secret

    def frame(self, name: str = "") -> dict[str, Any]:
        """What templates/frame.html needs, for the page of this name."""
        code = self.edition.code
        other, other_name = ("en", "English") if code == "de" else ("de", "Deutsch")
        with speaking(code):
            words = {
                "all": _("All games and lessons"),
                "motto": _("Learn probability by playing."),
                "games": _("Two games"),
                "lessons": _("The lessons"),
                "teachers": _("For the teacher"),
                "invite": _("Invite the class"),
                "scan": _(
                    "Scan the code, or type the link. You must be on the same network as this computer."
                ),
                "other_links": _("If that link does not open, try another of this computer's addresses:"),
                "loading": _("Getting the dice ready ..."),
                "failed": _("This part could not be shown. On the server, run: rolling-huckepack doctor"),
            }
        return {
            "language": code,
            "start": self.home + notebooks.edition(code),
            "twin": {
                "language": other,
                "name": other_name,
                "href": self.home + notebooks.edition(other) + name,
            },
            "words": words,
        }

    def show(self, template: str, name: str = "", **values: Any) -> None:
        self.finish(_JINJA.get_template(template).render(app=self.frame(name), **values))

    def write_error(self, status_code: int, **_details: Any) -> None:
        if status_code == 403:  # it says nothing to those who may not be here
            self.finish()
            return
        with speaking(self.edition.code):
            problem = _(_PROBLEMS.get(status_code, _PROBLEMS[500]))
        self.show("problem.html", problem=problem)


class StartPage(_Framed):
    @web.authenticated
    def get(self) -> None:
        self.show("start.html", pages=list(self.edition.pages().values()), shared=bool(self.links))


class JoinPage(_Framed):
    @web.authenticated
    def get(self) -> None:
        if not self.links:
            raise web.HTTPError(404)
        links = [link + notebooks.edition(self.edition.code) for link in self.links]
        self.show("join.html", "join", links=[(link, sharing.qr_picture(link)) for link in links])


class _OneNotebook:
    """All that Voila gets to see of the disk."""

    def __init__(self, notebook: Any) -> None:
        self.notebook = notebook

    def get(self, path: str) -> dict[str, Any]:
        return {"type": "notebook", "path": path, "content": self.notebook}

    def file_exists(self, _path: str) -> bool:
        return False


class NotebookPage(_Framed, VoilaHandler):  # type: ignore[misc]
    def initialize(self, **known: Any) -> None:  # type: ignore[override]
        _Framed.initialize(self, **known)
        VoilaHandler.initialize(
            self, voila_configuration=voila_configuration(), template_paths=[str(TEMPLATES)]
        )

    @property
    def contents_manager(self) -> Any:
        return self._notebook

    @web.authenticated
    async def get(self, name: str) -> None:
        page = self.edition.pages().get(name)
        if page is None:
            raise web.HTTPError(404)
        # A server of JupyterLab's has one user, and neither counts nor limits the pages.
        async with getattr(self.kernel_manager, "arrival", contextlib.nullcontext)():
            async for html in self._render(page):
                self.write(html)
                with contextlib.suppress(StreamClosedError):
                    await self.flush()

    def _render(self, page: Page) -> AsyncIterator[str]:
        notebook = self.edition.notebook(page)
        notebook.metadata.app = self.frame(page.name) | {"title": page.title, "kind": page.kind}
        self._notebook = _OneNotebook(notebook)
        return self.get_generator("page.ipynb")  # type: ignore[no-any-return]
