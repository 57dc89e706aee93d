"""The app's pages at /app/ of a Jupyter server, for Binder and JupyterHub.

There the visitor owns the server, and Jupyter knows who that is.
"""

import re
from typing import Any

from jupyter_server.base.handlers import JupyterHandler
from tornado import web

from rolling_huckepack.launch import notebooks
from rolling_huckepack.server import handlers
from rolling_huckepack.server.site import Site
from rolling_huckepack.server.visit import Visit


def _signed_in(handler: Any) -> Any:
    """The handler, with Jupyter's checks of the user, the host and the origin in place of its own."""

    class SignedIn(handler, JupyterHandler):  # type: ignore[misc]
        check_origin = JupyterHandler.check_origin

        async def prepare(self) -> None:  # type: ignore[override]
            await JupyterHandler.prepare(self)
            if not self._finished:
                web.authenticated(Visit.prepare)(self)

        def admit_owner(self) -> None:
            pass

    return SignedIn


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: Any) -> None:
    site = Site(notebooks.shipped(), base=server.base_url + "app/")
    routes = [
        (pattern, _signed_in(handler) if issubclass(handler, Visit) else handler, options)
        for pattern, handler, options in handlers.routes(site, re.escape(site.base))
    ]
    server.web_app.add_handlers(".*$", routes)
