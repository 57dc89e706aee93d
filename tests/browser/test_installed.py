"""JupyterLab as the installed wheel starts it, and as Binder does."""

import os
import sys
from pathlib import Path

import pytest

from rolling_huckepack.launch.lab import SETTINGS
from tests.browser.app import Server
from tests.browser.board import click
from tests.browser.lab import Visitor, free_port
from tests.install.building import install_wheel


@pytest.fixture(scope="module")
def installed(browser, tmp_path_factory):
    return install_wheel(tmp_path_factory.mktemp("wheel"))


@pytest.fixture(autouse=True)
def borrowed_jupyter(monkeypatch):
    shared = Path(sys.prefix, "share", "jupyter")
    monkeypatch.delenv("PYTHONPATH", raising=False)  # it may lead to the checkout
    monkeypatch.setenv("JUPYTER_PATH", str(shared))
    monkeypatch.setenv("JUPYTER_CONFIG_PATH", str(Path(sys.prefix, "etc", "jupyter")))
    monkeypatch.setenv("JUPYTERLAB_DIR", str(shared / "lab"))


def test_the_command_opens_the_first_notebook_and_one_run_plays(installed, browser, tmp_path):
    flags = ("--ip", "127.0.0.1", "--port", free_port(), "--no-browser", "--expose-app-in-browser")
    with Server(tmp_path, installed["scripts"] / "rolling-huckepack", "--language", "de", *flags) as lab:
        visitor = Visitor(browser)
        visitor.page.goto(lab.url)
        visitor.wait_until_idle()
        visitor.run_all()
        click(visitor.page.locator(".rh-board").first, "[data-action=roll]")
        assert visitor.page.url.endswith("/lab/tree/de/00_play.ipynb")
        assert visitor.page.locator(".jp-Dialog, .Toastify__toast").all_inner_texts() == []
        assert Path(visitor.python("__import__('rolling_huckepack').__file__")).is_relative_to(
            installed["purelib"]
        )
        assert (visitor.outside_requests, visitor.errors) == ([], [])
        visitor.context.close()
    assert "not trusted" not in lab.log
    assert not list(tmp_path.glob("JUPYTER_CONFIG_DIR/**/*notification*"))


def test_binders_settings_serve_the_app_beside_jupyterlab(installed, browser, tmp_path, monkeypatch):
    monkeypatch.setenv("JUPYTER_CONFIG_PATH", str(SETTINGS), prepend=os.pathsep)
    flags = ("--ip=127.0.0.1", f"--port={free_port()}", "--no-browser", "--allow-root")
    command = (installed["scripts"] / "python", "-m", "jupyterlab", "--ServerApp.base_url=/user/a-b/")
    with Server(tmp_path, *command, *flags) as lab:
        visitor = Visitor(browser)
        visitor.page.goto(lab.url.replace("/lab?", "/app/?"))
        visitor.page.get_by_role("link", name="Race to the top").click()
        click(visitor.page.locator(".rh-board"), "[data-action=roll]")
        visitor.page.goto(visitor.page.url.replace("huckepack", "de/00_play.ipynb"))
        click(visitor.page.locator(".rh-board").first, "[data-action=roll]")
        assert (visitor.outside_requests, visitor.errors) == ([], [])
        stranger = Visitor(browser)
        stranger.page.goto(visitor.page.url)
        assert "/login" in stranger.page.url
        for someone in (visitor, stranger):
            someone.context.close()
