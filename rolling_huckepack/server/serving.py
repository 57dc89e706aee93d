"""The command `rolling-huckepack app`: where it listens, what it prints, and how it starts and stops."""

import asyncio
import atexit
import contextlib
import errno
import gc
import ipaddress
import logging
import math
import os
import re
import signal
import socket
import sys
import tempfile
import threading
import time
import webbrowser
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from tornado import httpserver, netutil, web

from rolling_huckepack.core import checks, files, language
from rolling_huckepack.core.language import _
from rolling_huckepack.core.queueing import crowded
from rolling_huckepack.pages.editions import Edition
from rolling_huckepack.server import ahead, handlers, sharing
from rolling_huckepack.server.app import App
from rolling_huckepack.server.backups import Backup
from rolling_huckepack.server.store import ADMINISTRATOR
from rolling_huckepack.server.visit import EDITION, turn_away

LOOPBACK, EVERYWHERE = "127.0.0.1", "0.0.0.0"
PORTS = range(8866, 8886)
FEW_PEOPLE, MANY_PEOPLE = 5, 60
CLOSING_SECONDS = 5  # what Windows grants a program whose console is closed
OPEN_FILES = 10_240  # the most that macOS grants

# Pages run side by side already, and each further thread of these libraries takes memory.
ONE_THREAD = ("POLARS_MAX_THREADS", "OPENBLAS_NUM_THREADS", "NUMBA_NUM_THREADS")


class _Stranger(web.RequestHandler):
    def prepare(self) -> None:
        turn_away(self)


def application(app: App) -> web.Application:
    from rolling_huckepack.server.classes import ClassesPage  # polars reads its settings when it is imported

    base = f"(?:{re.escape(app.base[:-1])})?/"  # a proxy may pass the prefix on, or take it off
    pages = {"(?P<name>classes)": ClassesPage, "backup": Backup} if app.shared else {}
    teachers = [(base + EDITION + path, page, {"app": app}) for path, page in pages.items()]
    return web.Application(
        [*teachers, *handlers.routes(app, base)],
        default_handler_class=_Stranger,
        compress_response=True,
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
    if not (own := list(sharing.networks())):
        raise ValueError(_("This computer is on no network. Join the class's network, or start a hotspot."))
    return EVERYWHERE, own


def _bind(ip: str, ports: Sequence[int]) -> list[socket.socket]:
    for number in ports:
        try:
            return netutil.bind_sockets(number, ip)
        except OSError as error:
            cause = error.strerror
            if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                break
    raise ValueError(_("Cannot listen on {ip}, port {port}: {cause}.", ip=ip, port=number, cause=cause))


def serve(
    root: Path,
    *,
    shipped: Path,
    data: Path | None,
    url: str | None,
    share: bool,
    ip: str | None,
    port: int | None,
    open_browser: bool,
) -> None:
    """Serves the notebooks in `root` until Ctrl+C. Ours are in `shipped`."""
    gc.set_threshold(20_000)  # already for the imports, which make no garbage
    app = App(root.expanduser().resolve(), data=data and data.expanduser().resolve())
    if not app.root.is_dir():
        raise ValueError(_("{path} is no folder.", path=app.root))
    proxy = None if url is None else sharing.proxy_address(url)
    ports = PORTS if port is None else [checks.whole("--port", port, 0, 65535)]
    app.shared = share or bool(proxy)
    ip, public = address(share=app.shared, ip=ip or (LOOPBACK if proxy else None))
    with contextlib.ExitStack() as running:
        lock = app.store.file_lock  # before the port, which the first app may have as well
        running.callback(lambda: app.store.close())  # a restored store is another
        sockets = _bind(ip, ports)
        port = sockets[0].getsockname()[1]
        own = f"http://{LOOPBACK if ip == EVERYWHERE else ip}:{port}"
        public.sort(key=lambda host: host != app.store.setting("address"))
        app.origins = [f"http://{host}:{port}" for host in public]
        if proxy:
            own, app.base = proxy
            app.origins, app.proxied = [own], True
        app.address = own + app.base + "classes" * app.shared
        lock.note_address(app.address)

        logging.basicConfig(level=logging.ERROR, format="%(message)s")
        _prepare_process()
        with _scratch_folder(app.root), contextlib.suppress(KeyboardInterrupt, asyncio.CancelledError):
            asyncio.run(_run(app, sockets, own, shipped, open_browser=open_browser))


def _stop_on_signals(stop: Callable[[], None]) -> None:
    """Lets a service manager, or closing the terminal, do what Ctrl+C does."""
    signal.signal(signal.SIGTERM, lambda *_signal: stop())
    if sys.platform == "win32":
        import ctypes

        def on_console(event: int) -> bool:
            if event != signal.CTRL_C_EVENT:
                stop()
                time.sleep(CLOSING_SECONDS)  # Windows ends the process as soon as this returns
            return False

        handler = ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint)(on_console)
        atexit.register(lambda: handler)  # which keeps it alive
        ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, True)
    elif signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # as it is under nohup
        signal.signal(signal.SIGHUP, lambda *_signal: stop())


def _prepare_process() -> None:
    for name in ONE_THREAD:
        os.environ.setdefault(name, "1")
    # A click passes between threads several times, and waits this long each time.
    sys.setswitchinterval(0.001)
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
        if 0 <= soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


@contextlib.contextmanager
def _scratch_folder(root: Path) -> Iterator[None]:
    """Works in a temporary folder with links to the notebooks' files, so what cells write is not kept."""
    with tempfile.TemporaryDirectory(prefix="rolling-huckepack-", ignore_cleanup_errors=True) as scratch:
        for path in root.iterdir():
            with contextlib.suppress(OSError):  # Windows lets only some users make links
                Path(scratch, path.name).symlink_to(path)
        os.environ[files.ONLY_FOLDER] = scratch
        sys.path.append(scratch)
        with contextlib.chdir(scratch):
            yield


def _announce(app: App, own: str) -> str:
    """Prints the links, and returns the one to open on this computer."""
    edition = language.edition(language.chosen().code)
    first = own + app.base + edition
    if not app.origins:
        print(_("The app is at {link}", link=first))
    else:
        if not (app.store.classes() or app.store.teachers()):
            app.store.add_class(_("My class"))
        classes, key = app.store.classes_of(ADMINISTRATOR), app.store.key()
        first = teachers = f"{first}classes?key={key}"
        if len(classes) > 1:
            print(_("This is {name}. The teacher's page has the other classes.", name=classes[0].name))
        if classes:
            start = app.home(classes[0]) + edition
            print(_("The class joins at {link}", link=app.origins[0] + start))
            sharing.print_qr(app.origins[0] + start)
            print(_("For the projector: {link}", link=own + start + "join"))
            first = teachers if len(classes) > 1 else f"{own}{start}join?key={key}"
        print(_("For the teacher alone: {link}", link=teachers))
    print(_("Work is kept in {path}", path=app.store.path))
    print(_("Keep this window open. Ctrl+C stops the app."))
    return first


async def _run(
    app: App, sockets: list[socket.socket], own: str, shipped: Path, *, open_browser: bool
) -> None:
    loop = asyncio.get_running_loop()
    task = asyncio.current_task()
    assert task

    def stop() -> None:
        with contextlib.suppress(RuntimeError):  # a closing terminal may signal twice
            loop.call_soon_threadsafe(task.cancel)

    _stop_on_signals(stop)
    sessions = await app.sessions()
    if app.root != shipped.resolve():
        sessions.expect_own_code()
    for edition in (Edition(app.root, code) for code in language.LANGUAGES):
        for page in edition.pages().values():
            edition.script(page)
    server = httpserver.HTTPServer(
        application(app),
        max_body_size=10_000,  # uploads travel over the websocket
        idle_connection_timeout=30,
        body_timeout=30,
    )
    server.add_sockets(sockets)
    threading.Thread(target=_compile, args=[app], daemon=True).start()
    first = _announce(app, own)
    if open_browser:
        threading.Thread(target=webbrowser.open, args=[first], daemon=True).start()
    try:
        sessions.warm_up(shipped)  # while the browser starts; its first request waits for this
        gc.freeze()  # or every full collection would stop all pages to look through the libraries
        await asyncio.Event().wait()
    finally:
        server.stop()
        (await app.sessions()).end(lambda _person: True)


def _compile(app: App) -> None:
    from rolling_huckepack.huckepack import engines  # only after the libraries' settings

    def is_needed() -> bool:
        """Whether a school's clicks hold its long jobs up. Compiled, those would run on another core."""
        return crowded.is_set() and app.people > MANY_PEOPLE

    def is_welcome() -> bool:
        """Whether to compile now. That takes 300 MB, so with a class here it waits until it is missed."""
        return app.people <= FEW_PEOPLE or is_needed() or engines.is_missed()

    with engines.compiling_elsewhere():
        if not ahead.compile_ahead(is_welcome):
            return
    while not is_needed():
        time.sleep(1)
    for purpose in engines.PURPOSES:
        engines.prepare(purpose, math.inf)
