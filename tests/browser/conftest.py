"""Real JupyterLab in Chromium, with every outside request blocked. `lab.py` has the helpers."""

import contextlib
import os
from collections import defaultdict

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests.browser.lab import LAPTOP, PATIENCE, Lab, Visitor, offline_chromium
from tests.browser.site import Host, ready

# The shell draws the same pages, and spares the work of a window around each.
CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser")
# A page lives briefly, so collecting its garbage and optimising its code cost more than they save.
THRIFTY = (
    "--disable-gpu-compositing",
    "--js-flags=--max-opt=2 --min-semi-space-size=64 --initial-old-space-size=1024",
)

expect.set_options(timeout=PATIENCE * 1000 / 3)


@pytest.fixture(scope="package")  # while it lives, Playwright keeps an event loop running in this thread
def browser():
    with sync_playwright() as playwright:
        try:
            chromium = offline_chromium(playwright, *THRIFTY, names=CHROMIUMS)
        except Error as error:
            reason = f"no Chromium: install it, or run `playwright install chromium` ({error.message[:80]})"
            (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
        yield chromium
        chromium.close()


@pytest.fixture(scope="package")
def lab(tmp_path_factory):
    with Lab(tmp_path_factory.mktemp("lab")) as server:
        yield server


@pytest.fixture(scope="package")
def site(browser, tmp_path_factory, worker_id):
    """The built site, on its host. A worker takes what another has built."""
    own = tmp_path_factory.mktemp("host")
    shared = own.parents[worker_id != "master"] / "site"
    if not shared.exists():
        Host(own).build()
        with contextlib.suppress(OSError):  # the other was quicker
            own.rename(shared)
    with Host(shared) as host:
        yield host


@pytest.fixture
def open_site(browser, site):
    """`open_site("huckepack.html", **context options)` opens a page of the site on a new device."""
    visitors = []

    def opened(path="index.html", *, script="", host=site, service_workers="block", **options):
        visitors.append(visitor := Visitor(browser, service_workers=service_workers, **options))
        visitor.context.add_init_script(script)
        visitor.page.emulate_media(reduced_motion="reduce")
        visitor.page.goto(host.url + path)
        return visitor.page if "index.html" in path else ready(visitor.page)

    yield opened
    for visitor in visitors:
        visitor.context.close()
    assert [line for visitor in visitors for line in visitor.outside_requests + visitor.errors] == []


@pytest.fixture(scope="package")
def spare(browser):
    """Visitors with no notebook open, by their options. Loading JupyterLab takes longer than most tests."""
    return defaultdict(list)


@pytest.fixture
def visit(browser, lab, spare, request):
    """`visit(cells or a notebook's path, **context options)` opens a notebook and returns its Visitor.

    The kernel is new and the browser's storage empty, but the page may have served an earlier test.
    A test that needs a new page, or changes the page around its notebook, asks for `own_page`, or
    gives a `script` that runs before JupyterLab. Every click waits for what moves, so things stand still
    unless a test asks for `reduced_motion="no-preference"`.
    """
    visitors, failures = [], request.session.testsfailed

    def open_notebook(
        notebook, *, run=True, own_page=False, script="", viewport=LAPTOP, reduced_motion="reduce", **options
    ):
        narrow = viewport["width"] < LAPTOP["width"]  # JupyterLab rearranges itself
        home = None if own_page or script or narrow else spare[repr(options)]
        visitor = home.pop() if home else Visitor(browser, **options)
        visitors.append((visitor, home))
        if script:
            visitor.context.add_init_script(script)
        visitor.page.set_viewport_size(viewport)
        visitor.page.emulate_media(reduced_motion=reduced_motion)
        visitor.errors.clear()  # JupyterLab complains of requests that the last test's kernel left unanswered
        visitor.open(lab, notebook)
        if run:
            visitor.run_all()
        return visitor

    yield open_notebook
    trouble = [line for visitor, _home in visitors for line in visitor.outside_requests + visitor.errors]
    for visitor, home in visitors:
        if home is None or trouble or request.session.testsfailed > failures:
            visitor.context.close()
        else:
            visitor.forget()
            home.append(visitor)
    lab.shut_down_kernels()
    assert trouble == []
