"""The command `rolling-huckepack`, running as a server on loopback. The benchmarks use it too."""

import contextlib
import os
import re
import subprocess
import sys
import urllib.error
import urllib.request
from pathlib import Path

import psutil

from tests.browser.board import click
from tests.browser.lab import free_port, wait_for


def fetch(url, method="GET", headers=None):
    """The status and the text of an answer."""
    request = urllib.request.Request(url, method=method, headers=headers or {})
    try:
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as answer:
            return answer.status, answer.read().decode(errors="replace")
    except urllib.error.HTTPError as refusal:
        with refusal:
            return refusal.code, refusal.read().decode(errors="replace")


class Server:
    """Runs a command in `folder`, with Jupyter settings of its own, until it has printed its address."""

    def __init__(self, folder, *command):
        self.folder, self.command = Path(folder), [str(part) for part in command]

    def __enter__(self):
        own = ("JUPYTER_CONFIG_DIR", "JUPYTER_RUNTIME_DIR", "JUPYTERLAB_WORKSPACES_DIR", "IPYTHONDIR")
        own += ("JUPYTER_DATA_DIR",)
        settings = (
            os.environ | {name: str(self.folder / name) for name in own} | {"PYTHONIOENCODING": "utf-8"}
        )
        with (self.folder / "log.txt").open("wb") as log:
            self.process = psutil.Popen(
                self.command, cwd=self.folder, env=settings, stdout=log, stderr=subprocess.STDOUT
            )
        try:
            self.url = wait_for(self._address, "the server printed no address")
            wait_for(lambda: fetch(self.url), "the server does not answer")
        except BaseException:
            self.__exit__()
            raise
        return self

    def _address(self):
        assert self.process.poll() is None, self.log
        found = re.search(r"http://127\.0\.0\.1:\d+/\S*(?=\s)", self.log)
        return found and found[0]

    def __exit__(self, *_error):
        with contextlib.suppress(psutil.NoSuchProcess):
            self.process.terminate()
        self.process.wait()

    @property
    def log(self):
        return (self.folder / "log.txt").read_text(encoding="utf-8", errors="replace")

    def kernels(self):
        found = []
        for child in self.process.children(recursive=True):
            with contextlib.suppress(psutil.Error):
                found += [child] if "ipykernel_launcher" in child.cmdline() else []
        return found


def app(folder, *flags):
    loopback = ("--ip=127.0.0.1", f"--port={free_port()}", "--no-browser")
    return Server(folder, sys.executable, "-m", "rolling_huckepack", "app", *loopback, *flags)


def hand_in_one_roll(page):
    """On the page's first board."""
    board = page.locator(".rh-board").first
    click(board, "[data-action=roll]")
    board.get_by_role("button", name="More").click()
    page.get_by_role("button", name="Hand in").first.click()
    page.locator("button[data-done]").wait_for()
