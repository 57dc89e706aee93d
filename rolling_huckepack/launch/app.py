"""The app's server: Voila's pages and scripts, and only those of its routes that a visitor needs."""

import asyncio
import contextlib
import errno
import ipaddress
import logging
import signal
import socket
import sys
import tempfile
import threading
import webbrowser
from pathlib import Path
from typing import Any

from jupyter_client.kernelspec import KernelSpecManager
from jupyter_server.auth.authorizer import AllowAllAuthorizer
from jupyter_server.auth.identity import IdentityProvider, User
from jupyter_server.base.handlers import FileFindHandler
from jupyter_server.services.config.manager import ConfigManager
from jupyter_server.services.kernels.handlers import KernelHandler
from tornado import httpserver, netutil, web
from voila.paths import collect_static_paths
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler
from voila.utils import get_voila_labextensions_path

from rolling_huckepack.core import checks, language
from rolling_huckepack.core.language import _
from rolling_huckepack.launch import handlers, kernels, notebooks, sharing
from rolling_huckepack.launch.guard import GuardedConnection

LOOPBACK, EVERYWHERE = "127.0.0.1", "0.0.0.0"
PORTS = range(8866, 8886)
CLASS_SIZE = 30

_KERNEL = r"(?P<kernel_id>[0-9a-f-]{36})"
_ASSET = r"((?:[\w@][\w@.-]*/)*\w[\w.-]*\.(?:js|css|woff2?|ttf|svg))"  # no "..", nothing encoded


class _Visitors(IdentityProvider):
    """Whoever reaches a route knows the address, and the address is the secret."""

    def get_user(self, handler: web.RequestHandler) -> User:
        return User("visitor")


class _KernelState(KernelHandler):
    SUPPORTED_METHODS = ("GET",)


class _Leave(web.RequestHandler):
    """A page that closes gives its memory back. It may say so twice."""

    async def post(self, kernel_id: str) -> None:
        with contextlib.suppress(web.HTTPError, KeyError):
            await self.settings["kernel_manager"].shutdown_kernel(kernel_id, now=True)
        self.set_status(204)


class _Stranger(web.RequestHandler):
    def prepare(self) -> None:
        self.set_status(404)
        self.finish(_("Nothing is here. Ask your teacher for today's link."))


def application(root: Path, base: str, links: list[str], manager: kernels.Kernels) -> web.Application:
    visitors = _Visitors(token="")
    scripts = collect_static_paths(["voila", "nbconvert"], "lab", prune=True)
    return web.Application(
        [
            (f"{base}api/kernels/{_KERNEL}", _KernelState),
            (f"{base}api/kernels/{_KERNEL}/channels", VoilaKernelWebsocketHandler),
            (f"{base}voila/api/shutdown/{_KERNEL}", _Leave),
            (f"{base}voila/static/{_ASSET}", FileFindHandler, {"path": scripts}),
            (
                f"{base}voila/labextensions/{_ASSET}",
                FileFindHandler,
                {"path": get_voila_labextensions_path()},
            ),
            *handlers.routes(base, root, links),
            (base.rstrip("/"), web.RedirectHandler, {"url": base, "permanent": False}),
        ],
        default_handler_class=_Stranger,
        base_url=base,
        allow_remote_access=bool(links),  # else the Host header must name this machine too
        compress_response=True,
        kernel_manager=manager,
        kernel_spec_manager=manager.kernel_spec_manager,
        kernel_websocket_connection_class=GuardedConnection,
        identity_provider=visitors,
        authorizer=AllowAllAuthorizer(identity_provider=visitors),
        config_manager=ConfigManager(read_config_path=[]),
        log_function=lambda _handler: None,  # who opened what is nobody's business
    )


def address(*, share: bool, ip: str | None) -> tuple[str, list[str]]:
    """Where to listen, and the addresses at which a class finds that."""
    if not share:
        if ip not in (None, LOOPBACK, "localhost"):
            raise ValueError(_("Only with --share does the app listen beyond this computer."))
        return LOOPBACK, []
    if ip not in (None, EVERYWHERE):
        try:
            return str(ipaddress.IPv4Address(ip)), [str(ip)]
        except ValueError:
            raise ValueError(_("--ip takes an address of this computer, such as 192.168.0.12.")) from None
    if not (own := sharing.own_addresses()):
        raise ValueError(_("This computer is on no network. Join the class's network, or start a hotspot."))
    return EVERYWHERE, own


def _bind(ip: str, port: int | None) -> list[socket.socket]:
    for number in PORTS if port is None else [checks.whole("--port", port, 0, 65535)]:
        try:
            return netutil.bind_sockets(number, ip)
        except OSError as error:
            cause = error.strerror
            if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                break
    raise ValueError(_("Cannot listen on {ip}, port {port}: {cause}.", ip=ip, port=number, cause=cause))


def serve(
    root: Path | None,
    *,
    share: bool,
    visitors: int | None,
    ip: str | None,
    port: int | None,
    open_browser: bool,
) -> None:
    """Serves until Ctrl+C."""
    root = (root or notebooks.shipped()).expanduser().resolve()
    if not root.is_dir():
        raise ValueError(_("{path} is no folder.", path=root))
    if visitors is None:
        visitors = max(1, min(CLASS_SIZE, kernels.pages_that_fit() * 2 // 3)) if share else 1
    checks.whole("--visitors", visitors, 1, kernels.MAX_PAGES)
    ip, public = address(share=share, ip=ip)
    sockets = _bind(ip, port)
    place = f":{sockets[0].getsockname()[1]}" + (base := f"/{sharing.new_secret()}/" if share else "/")
    links = [f"http://{host}{place}" for host in public]

    edition = notebooks.edition(language.chosen().code)
    own = f"http://{LOOPBACK if ip == EVERYWHERE else ip}{place}{edition}" + ("join" if share else "")
    _announce(own, [link + edition for link in links])
    if open_browser:
        threading.Thread(target=webbrowser.open, args=[own], daemon=True).start()

    logging.basicConfig(level=logging.ERROR, format="%(message)s")
    # ZeroMQ needs the kind of loop that Windows does not choose by itself.
    loop = asyncio.SelectorEventLoop if sys.platform == "win32" else None
    with (
        tempfile.TemporaryDirectory(prefix="rolling-huckepack-", ignore_cleanup_errors=True) as scratch,
        asyncio.Runner(loop_factory=loop) as runner,
        contextlib.suppress(KeyboardInterrupt, asyncio.CancelledError),
    ):
        manager = kernels.Kernels(
            visitors=visitors,
            shared=share,
            root_dir=tempfile.mkdtemp(dir=scratch),
            connection_dir=scratch,
            kernel_spec_manager=KernelSpecManager(kernel_dirs=[]),  # this very Python, whatever else is known
        )
        runner.run(_run(application(root, base, links, manager), sockets, manager))


def _announce(own: str, links: list[str]) -> None:
    if links:
        print(_("The class joins at {link}", link=links[0]))
        sharing.print_qr(links[0])
        print(_("For the projector: {link}", link=own))
    else:
        print(_("The app is at {link}", link=own))
    print(_("Keep this window open. Ctrl+C stops the app."))


async def _run(app: web.Application, sockets: list[socket.socket], manager: kernels.Kernels) -> None:
    loop = asyncio.get_running_loop()
    task: Any = asyncio.current_task()
    signal.signal(signal.SIGTERM, lambda *_signal: loop.call_soon_threadsafe(task.cancel))
    server = httpserver.HTTPServer(app, max_body_size=10_000)  # uploads travel over the websocket
    server.add_sockets(sockets)
    try:
        await asyncio.gather(manager.keep_ready(), kernels.compile_once())
    finally:
        server.stop()
        await manager.shutdown_all(now=True)
