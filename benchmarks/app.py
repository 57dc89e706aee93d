"""The app on loopback, beside the release that gave each page a kernel.

    python -m benchmarks.app [--no-peer] [start | click | browser ...]

The peer is taken from git, and installed into a temporary folder.
"""

import argparse
import asyncio
import contextlib
import os
import random
import runpy
import shutil
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median

import psutil
from playwright.sync_api import Error, sync_playwright

from benchmarks.pupils import BOARD, LESSON_4, LESSONS, Pupil, next_click
from benchmarks.wire import Wire
from tests.browser.app import Server, app, join
from tests.browser.board import click
from tests.browser.lab import free_port, offline_chromium

PEER = "f8acf7d"
CLICKS, LOADS = 200, 50


def megabytes(process):
    """Of a process and its children, with shared libraries counted once where the system tells."""
    total = 0
    for member in (process, *process.children(recursive=True)):
        with contextlib.suppress(psutil.Error):
            memory = member.memory_full_info()
            total += getattr(memory, "pss", memory.rss)
    return total / 1e6


def cpu_seconds(server):
    return sum(sum(each.cpu_times()[:2]) for each in (server.process, *server.process.children()))


def until_quiet(server):
    """Until nothing has been loaded or compiled for ten seconds."""
    while True:
        with contextlib.suppress(psutil.Error):
            before = cpu_seconds(server)
            time.sleep(10)
            if abs(cpu_seconds(server) - before) < 0.5:
                return


def row(what, found, peer):
    print(f"| {what} | {found} | {peer or ''} |", flush=True)


@contextlib.contextmanager
def ours():
    with tempfile.TemporaryDirectory() as folder, app(folder, "--share") as server:
        yield server


class Peer:
    def __init__(self, folder):
        self.source, self.python = folder / "source", folder / "venv" / "bin" / "python"
        subprocess.run(["git", "archive", "-o", folder / "peer.zip", PEER], check=True)
        shutil.unpack_archive(folder / "peer.zip", self.source)
        uv = [sys.executable, "-m", "uv", "--quiet"]
        subprocess.run([*uv, "venv", "--python", sys.executable, folder / "venv"], check=True)
        subprocess.run([*uv, "pip", "install", "--compile", "--python", self.python, self.source], check=True)
        self._line = runpy.run_path(self.source / "tests/launch/line.py", {})["Line"]
        self._line.__init__.__globals__["PATIENCE"] = 900

    @contextlib.contextmanager
    def serve(self, visitors):
        flags = (
            "--share",
            f"--visitors={visitors}",
            "--ip=127.0.0.1",
            f"--port={free_port()}",
            "--no-browser",
        )
        with (
            tempfile.TemporaryDirectory() as folder,
            Server(folder, self.python, "-m", "rolling_huckepack", "app", *flags) as server,
        ):
            yield server

    def open(self, server):
        """Lesson 4, as a function that clicks on its board."""
        line = self._line(server.url, LESSON_4)
        board = next(id for id, state in line.states().items() if state.get("work_key", "").endswith("/play"))

        def act():
            intent, values = next_click(line.views[board])
            assert line.intend(board, intent, **values)["ok"]

        return act


@contextlib.contextmanager
def nothing_compiled():
    with tempfile.TemporaryDirectory() as os.environ["NUMBA_CACHE_DIR"]:
        yield
    del os.environ["NUMBA_CACHE_DIR"]


async def peak_while(server, work):
    task, peak = asyncio.ensure_future(work), 0
    while not task.done():
        peak = max(peak, await asyncio.to_thread(megabytes, server.process))
        await asyncio.wait([task], timeout=1)
    return task.result(), peak


def start(peer):
    async def arrive(server):
        pupil = await asyncio.to_thread(Pupil, server.url)
        await pupil.open(LESSON_4, BOARD)
        await pupil.click()
        return pupil

    async def whole_course(pupil):
        for lesson in LESSONS:
            await pupil.open(lesson, 0)
            for section in range(pupil.sections):
                await pupil.show(section)
                await pupil.do_section()

    async def lesson(server):
        began = time.monotonic()
        pupils = await asyncio.gather(*(arrive(server) for _student in range(30)))
        took = time.monotonic() - began
        return took, (await peak_while(server, asyncio.gather(*map(whole_course, pupils))))[1]

    with nothing_compiled(), ours() as server:
        took, peak = asyncio.run(lesson(server))
    theirs = None, None
    if peer:
        with nothing_compiled(), peer.serve(30) as server, ThreadPoolExecutor(30) as threads:
            began = time.monotonic()
            _lines = list(threads.map(lambda _student: ((act := peer.open(server))(), act), range(30)))
            theirs = f"{time.monotonic() - began:.0f} s", f"{megabytes(server.process):.0f} MB in lesson 4"
    row("First start: from the address to the last of 30 first rolls in lesson 4", f"{took:.1f} s", theirs[0])
    row("Peak memory while the 30 do every step of all lessons", f"{peak:.0f} MB", theirs[1])


def one_click(peer):
    async def play(server):
        pupil = Pupil(server.url)
        await pupil.open(LESSON_4, BOARD)
        await pupil.click()
        until_quiet(server)
        await pupil.open(LESSON_4, BOARD)
        before = cpu_seconds(server)
        for _click in range(CLICKS):
            await pupil.click()
            await asyncio.sleep(0.02)
        return cpu_seconds(server) - before

    with ours() as server:
        took = asyncio.run(play(server))
    theirs = None
    if peer:
        with peer.serve(1) as server:
            until_quiet(server)
            (act := peer.open(server))()
            time.sleep(5)  # a kernel is made ready for the next visitor
            before = cpu_seconds(server)
            for _click in range(CLICKS):
                act()
                time.sleep(0.3)  # or it would leave charts out
            theirs = f"{1000 * (cpu_seconds(server) - before) / CLICKS:.0f} ms"
    row("CPU for a click in lesson 4, with its live chart", f"{1000 * took / CLICKS:.1f} ms", theirs)


def first_roll(page, url):
    """Seconds from lesson 4's address to rolled dice."""
    began = time.monotonic()
    page.goto(f"{url}{LESSON_4}#{BOARD + 1}", wait_until="commit")
    board = page.locator(".rh-board").first
    click(board, "[data-action=roll]")
    took = time.monotonic() - began
    page.locator(".rh-chart svg").first.wait_for()
    return took


def visits(browser, server, joins, loads):
    """The megabytes of a first and a later visit, and the times of slow loads that were completed."""

    def student(wire):
        page = browser.new_page()
        page.set_default_timeout(90_000)
        if joins:
            join(page, wire.url, f"Fox {random.getrandbits(40)}")
        return page

    page, sizes, times = student(wire := Wire(server.url)), [], []
    for _visit in range(2):
        page.goto(wire.url + LESSON_4)
        page.locator(".rh-board").first.wait_for()
        page.evaluate("location.hash = '#2'")
        page.locator(".rh-chart svg").first.wait_for()
        page.goto("about:blank")
        sizes.append(wire.bytes / 1e6)
        wire.bytes = 0
    page.close()
    slow = Wire(server.url, 2e6)
    for _load in range(loads):
        page = student(slow)
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
        with contextlib.suppress(Error, AssertionError):
            times.append(first_roll(page, slow.url))
        page.goto("about:blank")
        page.close()
    slowest = f"{median(times):.1f} s, {max(times):.1f} s" if times else "never"
    return f"{sizes[0]:.2f} MB, {sizes[1]:.2f} MB", slowest, f"{len(times)} of {loads}"


def in_a_browser(peer):
    with sync_playwright() as playwright:
        browser, theirs = offline_chromium(playwright), [None] * 3
        with ours() as server:
            found = visits(browser, server, True, LOADS)
        print("Ours:", *found, file=sys.stderr)  # the peer takes minutes more
        if peer:
            with peer.serve(1) as server:
                until_quiet(server)
                theirs = visits(browser, server, False, LOADS // 10)
    row("A first visit to lesson 4, and a later one", found[0], theirs[0])
    row("First roll at a quarter of Chromium's speed and 2 Mbit/s: median, slowest", found[1], theirs[1])
    row("Such loads that were completed", found[2], theirs[2])


def main():
    parts = {"start": start, "click": one_click, "browser": in_a_browser}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(parts))
    parser.add_argument("--no-peer", action="store_true")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        peer = None if options.no_peer else Peer(Path(folder))
        print(f"| What | Found | {PEER} |\n|---|---|---|")
        for name in options.parts:
            parts[name](peer)


if __name__ == "__main__":
    main()
