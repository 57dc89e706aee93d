"""How soon the app and a lesson's first step are there, in CPU time, beside importing anywidget alone.

Run from the repository's root: python -m benchmarks.start
"""

import subprocess
import sys
import tempfile
from statistics import median

import psutil

from rolling_huckepack import lessons
from tests.browser.app import fetch

RUNS = 5
FIRST_STEP = """
from rolling_huckepack import lessons
lesson = lessons.start({name!r})
lesson.show(next(iter(lesson._steps)).name)._repr_mimebundle_()
"""


def cpu_of(code):
    """Of a new Python, with its start."""
    command = [sys.executable, "-c", f"{code}\nimport time; print(time.process_time())"]
    return float(subprocess.check_output(command).split()[-1])


def app_start():
    """The CPU time until the address is printed, and until the start page has been served."""
    with tempfile.TemporaryDirectory() as folder:
        command = [
            sys.executable,
            "-um",
            "rolling_huckepack",
            "app",
            "--no-browser",
            "--port=0",
            "--data",
            folder,
        ]
        with psutil.Popen(command, stdout=subprocess.PIPE, text=True) as app:
            try:
                address, printed = app.stdout.readline().split()[-1], sum(app.cpu_times()[:2])
                assert fetch(address)[0] == 200
                return printed, sum(app.cpu_times()[:2])
            finally:
                app.terminate()


if __name__ == "__main__":
    printed, served = map(median, zip(*(app_start() for _run in range(RUNS)), strict=True))
    print(f"The app's start: {printed:.1f} s to its printed address, {served:.1f} s to its first page")
    for name in lessons.NAMES:
        # In turns, since a machine's speed changes from minute to minute.
        pairs = [(cpu_of(FIRST_STEP.format(name=name)), cpu_of("import anywidget")) for _run in range(RUNS)]
        took, peer = map(median, zip(*pairs, strict=True))
        print(f"The first step of {name}: {took:.2f} s, {took / peer:.1f} times anywidget's {peer:.2f} s")
