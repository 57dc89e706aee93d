"""A school on loopback, with every class's desk and chart open.

python -m benchmarks.school [clicks] [year] [table] [--students 120 210 600] [--seconds 30]
"""

import argparse
import asyncio
import base64
import contextlib
import gc
import random
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import mean, median, quantiles
from urllib.parse import urljoin

import fastexcel

from benchmarks import year
from benchmarks.app import peak_while
from benchmarks.pupils import BOARD, LESSON_4, LESSONS, Pupil
from tests.browser.app import app
from tests.server.conftest import Teacher
from tests.server.device import Device

CLASS, PAUSE, QUICK = 30, 3, 150  # students, seconds between one's clicks, and milliseconds
TABLE_CLICKS, SAMPLE = 2400, 20
COMPILE = """import math
from rolling_huckepack.huckepack import engines
for purpose in engines.PURPOSES:
    engines.prepare(purpose, math.inf)"""


@contextlib.contextmanager
def serving(data=None):
    """The app, with a copy of the folder `data`."""
    with tempfile.TemporaryDirectory() as folder:
        if data:
            shutil.copytree(data, Path(folder, "data"))
        with app(folder, "--share") as server:
            yield server


def cpu_seconds(server):
    """Without the process that compiles the rules once after installing."""
    return sum(server.process.cpu_times()[:2])


async def watch(teacher, lesson):
    """Opens the desk at a lesson, and the class's chart on the projector. Returns the desk's screen."""
    screen, wall = Pupil(device=teacher), Pupil(device=teacher)
    await screen.open("desk", 0)
    (desk,) = screen.widgets("columns")
    await screen.do(desk, "unit", {"name": lesson})
    await screen.do(desk, "project", {"what": "rolls"})
    await wall.open("projector", 0)
    assert screen.widgets("spec"), "the desk has no chart"
    assert wall.widgets("spec"), "the projector has no chart"
    return screen


async def arrive(url):
    pupil = await asyncio.to_thread(Pupil, url)
    await pupil.open(LESSON_4, BOARD)
    return pupil


async def play(pupil, seconds):
    """The milliseconds that each click has taken."""
    until, clicks = time.monotonic() + seconds, []
    await asyncio.sleep(random.uniform(0, PAUSE))
    while time.monotonic() < until:
        clicks.append(1000 * (took := await pupil.click()))
        await asyncio.sleep(PAUSE - took)
    return clicks


async def all_play(pupils, seconds):
    return [took for own in await asyncio.gather(*(play(each, seconds) for each in pupils)) for took in own]


async def simulator(url):
    """Returns a function that presses lesson 6's largest button, and gives the seconds until its result."""
    pupil = Pupil(url)
    await pupil.open(LESSONS[6], 0)
    await pupil.do_section()
    await pupil.show(2)
    (panel,) = pupil.widgets("buttons")

    async def press():
        took = await pupil.do(panel, "press", {"amount": panel["view"]["buttons"][-1]["amount"]})
        assert not pupil.refusal, pupil.refusal
        return took

    await press()
    return press


def spread(times):
    return f"{median(times):.0f} ms, {quantiles(times, n=20)[-1]:.0f} ms"


async def clicks(server, options):
    """The school grows for as long as its clicks are quick."""
    press = await simulator(Teacher(server).url)
    yield "A simulation with nobody else connected", f"{median([await press() for _n in range(3)]):.2f} s"
    pupils = []
    for size in options.students:
        while missing := min(size - len(pupils), CLASS):
            await watch(teacher := Teacher(server), LESSON_4)
            pupils += [await arrive(teacher.url) for _student in range(missing)]
        yield f"{size} idle students: that simulation", f"{median([await press() for _n in range(3)]):.2f} s"
        gc.freeze()  # or all students would pause together, which real devices do not
        before = cpu_seconds(server)
        times, peak = await peak_while(server, all_play(pupils, options.seconds))
        each = 1000 * (cpu_seconds(server) - before) / len(times)
        yield f"{size} students: median and 95 % of the clicks", spread(times)
        yield f"{size} students: CPU for a click, and peak memory", f"{each:.1f} ms, {peak:.0f} MB"
        if quantiles(times, n=20)[-1] > QUICK and not options.go_on:
            return
    playing = asyncio.ensure_future(peak_while(server, all_play(pupils, options.seconds / 2)))
    while not playing.done():
        await press()
    times, peak = playing.result()
    yield f"{size} students while another keeps simulating", f"{spread(times)}, {peak:.0f} MB"


def make_year(students, data):
    """Fills the folder `data`, and returns the secret in the class's address."""
    with serving() as server:
        (teacher := Teacher(server)).manage("rename", name="A year")
        asyncio.run(year.do_everything(model := Pupil(teacher.url)))
        for _student in range(students - 1):
            teacher.student()
        server.process.terminate()
        server.process.wait()
        shutil.copytree(server.folder / "data", data)
    year.fill(data / "classes.sqlite", model.device.nickname)
    return teacher.url.split("/")[-2]


async def opening(server, options):
    """Nobody of the large class has been here since the start. One student of another keeps clicking."""
    await watch(neighbour := Teacher(server), LESSON_4)
    other = await arrive(neighbour.url)
    await other.click()
    (teacher := Device(urljoin(neighbour.url, f"/{options.secret}/"))).get(server.teacher_url)

    async def meanwhile(job):
        task, waits, before = asyncio.ensure_future(job), [], cpu_seconds(server)
        while not task.done():
            waits.append(await other.click())
            await asyncio.sleep(0.1)
        return task.result(), max(waits), cpu_seconds(server) - before

    screen, wait, took = await meanwhile(watch(teacher, LESSON_4))
    (desk,) = screen.widgets("columns")
    assert len(desk["view"]["students"]) == options.year
    yield f"Another class's longest wait while {options.year} with a year's work are opened", f"{wait:.2f} s"
    yield "CPU for that opening", f"{took:.1f} s"
    before = cpu_seconds(server)
    await screen.do(desk, "spreadsheet", {})
    took, book = cpu_seconds(server) - before, fastexcel.read_excel(base64.b64decode(screen.reply["base64"]))
    rows = book.load_sheet("Rolls").height
    yield "CPU for their spreadsheet", f"{took:.1f} s for {rows:,} rolls"


async def table(server, _options):
    """Two students play game after game. The bytes are all that the server writes, except to sockets."""
    await watch(teacher := Teacher(server), LESSON_4)
    pupils = [Pupil(teacher.url) for _student in range(2)]
    for pupil in pupils:
        await pupil.open("together", 0)
    lobbies = [pupil.widgets("games")[0] for pupil in pupils]
    await pupils[0].do(lobbies[0], "open", {"game": "huckepack"})
    chosen = {"table": lobbies[0]["view"]["list"][0]["id"]}
    for intent in ("join", "start"):
        await pupils[1].do(lobbies[1], intent, chosen)

    while not all(pupil.widgets("pieces") for pupil in pupils):
        await asyncio.sleep(0.01)
    boards, sizes = [pupil.widgets("pieces")[0] for pupil in pupils], []
    for click in range(TABLE_CLICKS + SAMPLE):
        await asyncio.sleep(0.01)  # or the line would take the players for a flood
        while len({board["view"]["at"] for board in boards}) > 1:
            await asyncio.sleep(0.001)
        # After a game they ask for the next in turn.
        movers = [
            n for n, board in enumerate(boards) if board["view"]["winner"] or not board["view"]["waiting_for"]
        ]
        before = server.process.io_counters().write_chars
        await pupils[movers[click % len(movers)]].click()
        sizes.append((server.process.io_counters().write_chars - before) / 1000)
    late = sizes[TABLE_CLICKS:]
    yield "Written for the first click at a table", f"{sizes[0]:.0f} kB"
    yield f"For a click after {TABLE_CLICKS:,}: median of {SAMPLE}", f"{median(late):.0f} kB"
    yield "For all its clicks: mean, most", f"{mean(sizes):.0f} kB, {max(sizes):.0f} kB"


async def report(part, server, options):
    async for what, figure in part(server, options):
        print(f"| {what} | {figure} |", flush=True)


def main():
    parts = {"clicks": clicks, "year": opening, "table": table}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("parts", nargs="*", default=list(parts))
    parser.add_argument(
        "--students", nargs="+", type=int, default=[120, 210, 600], help="sizes of the school"
    )
    parser.add_argument("--seconds", type=float, default=30, help="of play at each size")
    parser.add_argument("--go-on", action="store_true", help="also after a size that was too slow")
    parser.add_argument("--year", type=int, default=200, help="students with a year's work")
    options = parser.parse_args()
    if "clicks" in options.parts:  # as the first start after installing does
        subprocess.run([sys.executable, "-c", COMPILE], check=True)
    for name in options.parts:
        with tempfile.TemporaryDirectory() as folder:
            if data := Path(folder, "year") if name == "year" else None:
                options.secret = make_year(options.year, data)
            with serving(data) as server:
                asyncio.run(report(parts[name], server, options))


if __name__ == "__main__":
    main()
