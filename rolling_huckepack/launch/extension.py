"""The app's pages at /app/ of a Jupyter server, for Binder and JupyterHub.

There the visitor owns the server and may open JupyterLab as well, so nothing is guarded.
"""

from typing import Any

from tornado.web import RedirectHandler

from rolling_huckepack.launch import handlers, notebooks


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: Any) -> None:
    home = server.base_url + "app/"
    routes = handlers.routes(home, notebooks.shipped())
    server.web_app.add_handlers(".*$", [*routes, (home.rstrip("/"), RedirectHandler, {"url": home})])
