"""Real JupyterLab in Chromium, with every outside request blocked. `lab.py` has the helpers."""

import os
import shutil

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests.browser.lab import PATIENCE, Lab, Visitor

expect.set_options(timeout=PATIENCE * 1000 / 3)


@pytest.fixture(scope="module")  # while it lives, Playwright keeps an event loop running in this thread
def browser():
    with sync_playwright() as playwright:
        try:
            chromium = playwright.chromium.launch(
                executable_path=shutil.which("chromium") or shutil.which("chromium-browser"),
                args=["--disable-background-networking", "--disable-gpu-compositing"],
            )
        except Error as error:
            reason = f"no Chromium: install it, or run `playwright install chromium` ({error.message[:80]})"
            (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def lab(tmp_path_factory):
    with Lab(tmp_path_factory.mktemp("lab")) as server:
        yield server


@pytest.fixture
def visit(browser, lab):
    """`visit(cells or a notebook's path, **context options)` opens a notebook and returns its Visitor."""
    visitors = []

    def open_notebook(notebook, *, run=True, **options):
        visitors.append(visitor := Visitor(browser, **options))
        visitor.open(lab, notebook)
        if run:
            visitor.run_all()
        return visitor

    yield open_notebook
    for visitor in visitors:
        visitor.context.close()
    lab.shut_down_kernels()
    for visitor in visitors:
        assert visitor.outside_requests == []
        assert visitor.errors == []
