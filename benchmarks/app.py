"""The app on loopback: from the link to the first roll, alone and with a whole class at once.

    python -m benchmarks.app [--visitors 30]

The class is scripted: it sends what browsers send, but draws nothing, as their tablets would do that.
One real Chromium plays among them, and only its figures include the download of the pages' scripts.
"""

import argparse
import contextlib
import shutil
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from statistics import median, quantiles

import psutil
from playwright.sync_api import sync_playwright

from rolling_huckepack.launch import notebooks
from tests.browser.app import app
from tests.browser.board import click
from tests.launch.line import Line

ACTIONS, PAUSE = 10, 2  # timed clicks for each visitor, and the seconds between them


def megabytes(process):
    """Of a process and its children, with shared libraries counted once where the system tells."""
    total = 0
    for member in (process, *process.children(recursive=True)):
        with contextlib.suppress(psutil.Error):
            memory = member.memory_full_info()
            total += getattr(memory, "pss", memory.rss)
    return total / 1e6


def until_ready(server, kernels):
    """Waits until that many kernels run, and nothing is being loaded or compiled any more."""
    used = None
    while True:
        time.sleep(1)
        with contextlib.suppress(psutil.Error):
            before, used = used, sum(sum(child.cpu_times()[:2]) for child in server.process.children())
            if len(server.kernels()) >= kernels and before and abs(used - before) < 0.1:
                return


def first_roll(browser, server, card):
    """Seconds from the link, by way of the start page, to rolled dice. The browser's cache is empty."""
    page = browser.new_page()
    page.set_default_timeout(600_000)
    began = time.monotonic()
    page.goto(server.url)
    page.locator(f"a[href$='{card}']").click()
    click(page.locator(".rh-board").first, "[data-action=roll]")
    took = time.monotonic() - began
    page.goto("about:blank")
    page.close()
    return took


def act(line, board):
    """One click on the board, or one step of the computer's. Returns the seconds until the answer."""
    view = line.views[board]
    began = time.monotonic()
    if view["winner"]:
        answer = line.intend(board, "new_game")
    elif view["computer_to_act"]:
        answer = line.intend(board, "computer", at=view["at"])
    else:
        action = f"move {view['steps'][0]['field']}" if view["steps"] else view["legal"][0]
        answer = line.intend(board, "act", at=view["at"], action=action)
    assert answer["ok"], answer
    return time.monotonic() - began


def attend(server, page, visitors, all_there):
    """A visitor arrives, plays on until all are there, and then has their clicks timed."""
    began = time.monotonic()
    try:
        line = Line(server.url, page)
        line.states()
        board = next(comm for comm, view in line.views.items() if "legal" in view)
        act(line, board)
    finally:
        all_there.append(None)
    waited, sent = time.monotonic() - began, line.received / 1e6
    clicks = []
    while len(clicks) < ACTIONS:
        time.sleep(PAUSE)
        timed = len(all_there) == visitors
        took = act(line, board)
        clicks += [1000 * took] if timed else []
    line.socket.close()
    return waited, sent, clicks


def crowd(browser, page, visitors, ready):
    with (
        tempfile.TemporaryDirectory() as folder,
        app(folder, "--share", f"--visitors={ready}") as server,
        ThreadPoolExecutor(visitors) as threads,
    ):
        began = time.monotonic()
        until_ready(server, ready)
        prepared = time.monotonic() - began
        all_there = []
        visits = [threads.submit(attend, server, page, visitors, all_there) for _other in range(visitors - 1)]
        try:
            chromium = first_roll(browser, server, page)
        finally:
            all_there.append(None)
        waits, sent, played = zip(*(visit.result() for visit in visits), strict=True)
        clicks, memory = [took for own in played for took in own], megabytes(server.process)
    print(
        f"| {page} | {ready}, in {prepared:.0f} s | {median(waits):.1f} s | {max(waits):.1f} s "
        f"| {chromium:.1f} s | {median(clicks):.0f} ms | {quantiles(clicks, n=20)[-1]:.0f} ms "
        f"| {memory:.0f} MB | {median(sent):.1f} MB |"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--visitors", type=int, default=30)
    visitors = parser.parse_args().visitors
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--disable-background-networking"]
        )
        print("| One visitor | Link to first roll, right after the start | Later, median |\n|---|---|---|")
        for page in ("huckepack", notebooks.FIRST):
            with tempfile.TemporaryDirectory() as folder, app(folder) as server:
                cold = first_roll(browser, server, page)
                later = [(until_ready(server, 1), first_roll(browser, server, page))[1] for _run in range(3)]
            print(f"| {page} | {cold:.1f} s | {median(later):.1f} s |")

        print(
            f"\n| {visitors} in the same second | Kernels ready | First roll, median | Slowest | Chromium "
            "| Click, median | 95 % | Memory | Widgets sent to each |\n" + "|---" * 9 + "|"
        )
        crowd(browser, "huckepack", visitors, ready=visitors)


if __name__ == "__main__":
    main()
