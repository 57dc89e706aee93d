"""The app at /app/ of a real Jupyter server, under a prefix and with a token as on Binder."""

import contextlib
import json
import re
import signal
import sys
from pathlib import Path
from urllib.parse import urlsplit

import pytest
import websocket

from rolling_huckepack.classroom import folders
from rolling_huckepack.launch.lab import SETTINGS
from rolling_huckepack.server.store import Store
from tests.browser.app import Server
from tests.browser.lab import free_port, wait_for
from tests.server.device import Device

BASE = "/user/a.b-c/"


@pytest.fixture
def jupyter(tmp_path, monkeypatch):
    (tmp_path / "class").mkdir()
    monkeypatch.setenv("JUPYTER_CONFIG_PATH", str(SETTINGS))
    monkeypatch.setenv(folders.VARIABLE, str(tmp_path / "class"))

    def server(*flags):
        own = ("--ip=127.0.0.1", f"--port={free_port()}", "--no-browser", "--allow-root", "-y")
        return Server(
            tmp_path, sys.executable, "-m", "jupyterlab", f"--ServerApp.base_url={BASE}", *own, *flags
        )

    return server


def stranger_at(server):
    return Device(f"http://{urlsplit(server.url).netloc}{BASE}app/")


def owner_of(server):
    device = stranger_at(server)
    assert "Race to the top" in device.get("?" + urlsplit(server.url).query).text
    return device


@pytest.mark.parametrize("open_to_all", [True, False])
def test_only_the_owner_gets_a_page_or_a_line(jupyter, open_to_all):
    with jupyter(f"--ServerApp.allow_unauthenticated_access={open_to_all}") as server:
        owner, stranger = owner_of(server), stranger_at(server)
        assert not re.search(r"registered for \S+/app\b", server.log)  # Jupyter's list of unguarded pages
        for path in ("", "../app", "de/", "huckepack", "teacher.ipynb", "missing"):
            assert urlsplit(stranger.get(path).url).path.endswith("/login"), path
        assert stranger.post(action="leave").status == 403
        assert stranger.get("line/huckepack").status == 403  # which makes an open page reload, to the login
        for device, origin in ((stranger, None), (owner, "http://127.0.0.1:1")):
            with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
                device.connect("huckepack", origin=origin)
        assert owner.get("missing").status == 404
        assert owner.get("../app").url == owner.url
        owner.open("de/huckepack").roll()
    assert "Traceback" not in server.log


def test_work_is_handed_in_and_outlives_ctrl_c(jupyter, tmp_path):
    with jupyter() as server:
        page = owner_of(server).open("huckepack")
        page.roll()
        page.do(page.board, "hand_in")
        game = page.saved()
        server.process.send_signal(signal.SIGINT if sys.platform != "win32" else signal.SIGTERM)
        wait_for(lambda: server.process.poll() is not None, "Jupyter did not stop")
    assert [line for line in server.log.splitlines() if line.startswith(("[W", "[E", "Traceback"))] == []
    assert len(list((tmp_path / "class").glob("*.txt"))) == 1
    with jupyter() as server:
        assert owner_of(server).open("huckepack").saved() == game


@pytest.mark.skipif(sys.platform != "linux", reason="only there does XDG_DATA_HOME name the folder")
def test_beside_a_running_app_the_page_names_that_and_later_takes_the_store_without_a_log(jupyter, tmp_path):
    folder = tmp_path / "XDG_DATA_HOME" / "rolling-huckepack"
    with jupyter() as server:
        with contextlib.closing(Store(folder, shared=True)) as first:
            first.file_lock.note_address("http://127.0.0.1:8866/classes")
            reply = stranger_at(server).get("de/?" + urlsplit(server.url).query)
            assert "Die App läuft schon, unter http://127.0.0.1:8866/classes" in reply.text
        (owner := owner_of(server)).open("huckepack").roll()
        assert not [path for path in folder.iterdir() if path.name.endswith(("-wal", "-shm"))]
        with pytest.raises(ValueError, match=re.escape(f"runs already, at {owner.url} ")):
            Store(folder)
    assert "Traceback" not in server.log


def test_playing_counts_as_activity_so_that_binder_keeps_the_server(jupyter):
    with jupyter() as server:
        owner = owner_of(server)
        page = owner.open("huckepack")
        before = json.loads(owner.get("../api/status").text)["last_activity"]
        page.roll()
        assert json.loads(owner.get("../api/status").text)["last_activity"] > before


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_jupyter_stays_small_until_a_page_is_opened(jupyter, tmp_path):
    with jupyter() as server:

        def loaded():
            libraries = Path(f"/proc/{server.process.pid}/maps").read_text(encoding="utf-8")
            return {name for name in ("numpy", "polars", "scipy", "numba", "mujoco") if name in libraries}

        assert loaded() == set()
        assert not (tmp_path / "XDG_DATA_HOME").exists()
        owner_of(server).open("00_play.ipynb").roll()
        assert loaded() <= {"numpy"}
