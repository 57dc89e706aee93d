"""The app on loopback: python -m benchmarks.app [start | click | browser ...]"""

import argparse
import asyncio
import contextlib
import os
import random
import tempfile
import time
from statistics import median

import psutil
from playwright.sync_api import Error, sync_playwright

from benchmarks.pupils import BOARD, LESSON_4, LESSONS, Pupil
from benchmarks.wire import Wire
from tests.browser.app import app, join
from tests.browser.board import click
from tests.browser.lab import offline_chromium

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


def row(what, found):
    print(f"| {what} | {found} |", flush=True)


@contextlib.contextmanager
def serving():
    with tempfile.TemporaryDirectory() as folder, app(folder, "--share") as server:
        yield server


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


def start():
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

    with nothing_compiled(), serving() as server:
        took, peak = asyncio.run(lesson(server))
    row("First start: from the address to the last of 30 first rolls in lesson 4", f"{took:.1f} s")
    row("Peak memory while the 30 do every step of all lessons", f"{peak:.0f} MB")


def one_click():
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

    with serving() as server:
        took = asyncio.run(play(server))
    row("CPU for a click in lesson 4, with its live chart", f"{1000 * took / CLICKS:.1f} ms")


def first_roll(page, url):
    """Seconds from lesson 4's address to rolled dice."""
    began = time.monotonic()
    page.goto(f"{url}{LESSON_4}#{BOARD + 1}", wait_until="commit")
    board = page.locator(".rh-board").first
    click(board, "[data-action=roll]")
    took = time.monotonic() - began
    page.locator(".rh-chart svg").first.wait_for()
    return took


def visits(browser, server):
    """The megabytes of a first and a later visit, and the times of slow loads that were completed."""

    def student(wire):
        page = browser.new_page()
        page.set_default_timeout(90_000)
        join(page, wire.url, f"Fox {random.getrandbits(40)}")
        return page

    page, sizes, times = student(wire := Wire(server.url)), [], []
    for _visit in range(2):
        page.goto(f"{wire.url}{LESSON_4}#{BOARD + 1}")
        page.locator(".rh-chart svg").first.wait_for()
        page.goto("about:blank")
        sizes.append(wire.bytes / 1e6)
        wire.bytes = 0
    page.close()
    slow = Wire(server.url, 2e6)
    for _load in range(LOADS):
        page = student(slow)
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
        with contextlib.suppress(Error, AssertionError):
            times.append(first_roll(page, slow.url))
        page.goto("about:blank")
        page.close()
    slowest = f"{median(times):.1f} s, {max(times):.1f} s" if times else "never"
    return f"{sizes[0]:.2f} MB, {sizes[1]:.2f} MB", slowest, f"{len(times)} of {LOADS}"


def in_a_browser():
    with sync_playwright() as playwright, serving() as server:
        sizes, times, completed = visits(offline_chromium(playwright), server)
    row("A first visit to lesson 4, and a later one", sizes)
    row("First roll at a quarter of Chromium's speed and 2 Mbit/s: median, slowest", times)
    row("Such loads that were completed", completed)


def main():
    parts = {"start": start, "click": one_click, "browser": in_a_browser}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(parts))
    for name in parser.parse_args().parts:
        parts[name]()


if __name__ == "__main__":
    main()
