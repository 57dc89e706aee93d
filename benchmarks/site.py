"""The static site in Chromium, from a host that compresses nothing. Linux only.

Chromium's own throttling slows the page, but spares the worker in which Python runs. So a quarter of
the speed is also had by stopping the page's process for 75 ms in every 100.
"""

import contextlib
import statistics
import sys
import tempfile
import threading
import time

import psutil
from playwright.sync_api import sync_playwright

from tests.browser.board import acted
from tests.browser.lab import Visitor, offline_chromium
from tests.browser.site import SLOW, Host, go

STOPS_WITHIN = 35  # seconds, after which an idle service worker no longer keeps the closed tab's process

# Milliseconds since the visit began, and from the click, until the board has moved on.
CLICK = """async () => {
    let button;
    while (!(button = document.querySelector(".rh-board .rh-controls button:not([aria-disabled=true])")))
        await new Promise(requestAnimationFrame);
    const board = button.closest(".rh-board");
    const watched = { attributeFilter: ["data-at"] };
    const moved = new Promise((go) => new MutationObserver(go).observe(board, watched));
    const clicked = performance.now();
    button.click();
    await moved;
    return [performance.now(), performance.now() - clicked];
}"""


def renderers():
    found = psutil.Process().children(recursive=True)
    return [each for each in found if "--type=renderer" in " ".join(each.cmdline())]


@contextlib.contextmanager
def throttled(page):
    device = page.context.new_cdp_session(page)
    device.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    yield
    device.send("Emulation.setCPUThrottlingRate", {"rate": 1})


@contextlib.contextmanager
def stopped(_page):
    done, slowed = threading.Event(), renderers()

    def brake():
        while not done.wait(0.025):
            for act, seconds in ((psutil.Process.suspend, 0.075), (psutil.Process.resume, 0)):
                for each in slowed:
                    with contextlib.suppress(psutil.NoSuchProcess):
                        act(each)
                time.sleep(seconds)

    (thread := threading.Thread(target=brake)).start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def first_roll(page, host, path):
    """Seconds and megabytes from a link to the first roll."""
    page.goto(host.url + "site.json")  # of the same site, so that the tab keeps its process
    page.evaluate("localStorage.clear()")  # someone new, whose game has not begun
    host.sent.clear()
    page.goto(host.url + path, wait_until="commit")
    return page.evaluate(CLICK)[0] / 1000, sum(host.sent.values()) / 1e6


def peak_memory(page, host):
    """The most bytes that a tab has for itself, on its way through every section of all lessons."""
    most = 0
    first_roll(page, host, "huckepack.html")
    for path in sorted(host.folder.glob("[0-9]*.html")):
        go(page, path.name)
        for number in range(2, page.locator(".app-strip a").count() + 1):
            page.locator("a[rel=next]").click()
            page.locator(f".app-strip [aria-current][href='#{number}']").wait_for()
            page.wait_for_timeout(200)
            most = max(most, *(each.memory_full_info().uss for each in renderers()))
    return most


def main():
    with (
        tempfile.TemporaryDirectory() as scratch,
        Host(sys.argv[1]) if sys.argv[1:] else Host(scratch).build() as host,
        sync_playwright() as playwright,
    ):
        browser = offline_chromium(playwright, names=("chromium-headless-shell", "chromium"))
        page = Visitor(browser, reduced_motion="reduce").page
        print("first visit: {:.1f} s, {:.2f} MB".format(*first_roll(page, host, "huckepack.html")))
        page.locator("[data-offline]").wait_for(state="attached", timeout=SLOW)
        print(f"all of the site: {sum(host.sent.values()) / 1e6:.1f} MB")
        print("second visit: {:.1f} s, {:.3f} MB".format(*first_roll(page, host, "huckepack.html")))
        for name, speed in (
            ("full speed", contextlib.nullcontext),
            ("throttled", throttled),
            ("stopped", stopped),
        ):
            for path in ("huckepack.html", "de/00_play.html"):
                with speed(page):
                    seconds, sizes = zip(*(first_roll(page, host, path) for _visit in range(3)), strict=True)
                print(f"later, {path}, {name}: {statistics.median(seconds):.1f} s, {max(sizes):.3f} MB")

        first_roll(page, host, "huckepack.html")
        clicks, board = [], page.locator(".rh-board")
        for _click in range(40):
            page.wait_for_timeout(300)
            if board.locator(".rh-trophy").count():
                acted(board, board.locator(".rh-controls button").first.click)
            clicks.append(page.evaluate(CLICK)[1])
        print(f"click to board: median {statistics.median(clicks):.0f} ms, slowest {max(clicks):.0f} ms")

        page.context.close()  # whose earlier visits have left garbage behind
        device = Visitor(browser, reduced_motion="reduce").context
        for visit in ("first", "later"):
            device.pages[0].close()
            time.sleep(STOPS_WITHIN * (visit == "later"))
            most = peak_memory(device.new_page(), host)
            print(f"the tab's own memory through all lessons, in a {visit} visit: {most / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
