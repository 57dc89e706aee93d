"""Every notebook of both editions with Binder's settings, on one processor and within 2 GB. Linux only.

    python -m benchmarks.binder [FOLDER]

Each runs under `taskset` and binder/start, after the compiling that binder/postBuild does. It is ended if its
processes, with room for JupyterLab's server, ever hold more than the cap. Then one Jupyter server shows
every section of every page at /app/.
"""

import contextlib
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil

from rolling_huckepack.core import language
from rolling_huckepack.launch import notebooks
from rolling_huckepack.launch.lab import SETTINGS
from rolling_huckepack.pages.editions import Edition
from tests.browser.app import Server
from tests.browser.lab import free_port
from tests.server.device import Device

COMPILE = "from rolling_huckepack.huckepack import compiled; compiled.warm_up()"  # as in binder/postBuild
CAP_MB, SERVER_MB = 2000, 150
START = Path(__file__).parents[1] / "binder" / "start"
RUN = """
import sys, nbclient, nbformat
notebook = nbformat.read(sys.argv[1], as_version=4)
nbclient.execute(notebook, kernel_name="python3", extra_arguments=["--log-level=ERROR"])
"""


def on_one_processor(*arguments):
    return ["taskset", "-c", str(min(os.sched_getaffinity(0))), "bash", START, sys.executable, *arguments]


def capped(folder, *arguments):
    """Runs Python. Returns whether it succeeded, the seconds, and the most memory that its children held."""
    began, peak = time.monotonic(), 0
    process = psutil.Popen(on_one_processor(*arguments), cwd=folder, stdout=subprocess.DEVNULL)
    while process.poll() is None:
        with contextlib.suppress(psutil.Error):
            children = process.children(recursive=True)
            peak = max(peak, sum(child.memory_info().rss for child in children) / 1e6)
            if peak + SERVER_MB > CAP_MB:
                for member in (*children, process):
                    member.kill()
        time.sleep(0.05)
    return process.returncode == 0, time.monotonic() - began, peak


def app_fits(folder):
    os.environ["JUPYTER_CONFIG_PATH"] = str(SETTINGS)
    flags = ("--ip=127.0.0.1", f"--port={free_port()}", "--no-browser", "--allow-root")
    with Server(folder, *on_one_processor("-m", "jupyterlab", *flags)) as server:
        address, token = server.url.split("lab?")
        owner, seconds, sizes = Device(address + "app/"), [], [server.process.memory_info().rss / 1e6]
        owner.get("?" + token)
        for code in language.LANGUAGES:
            for name in Edition(notebooks.shipped(), code).pages():
                began = time.monotonic()
                page = owner.open(language.edition(code) + name)
                seconds.append(time.monotonic() - began)
                for section in range(len(page.progress)):
                    page.show(section)
                sizes.append(server.process.memory_info().rss / 1e6)
                page.close()
    print(
        f"\nAt /app/, the first page opens in {seconds[0]:.1f} s, and any other in {max(seconds[1:]):.1f} s."
    )
    print(f"The server takes {sizes[0]:.0f} MB before, and at most {max(sizes):.0f} MB after a page.")
    return "Traceback" not in server.log and max(sizes) < CAP_MB


def main():
    root = Path(sys.argv[1]).resolve() if sys.argv[1:] else notebooks.shipped()
    results = []
    with tempfile.TemporaryDirectory() as folder:
        compiled, seconds, _peak = capped(folder, "-c", COMPILE)
        print(f"Compiling, or finding it done: {seconds:.0f} s\n")
        print("| Notebook | Seconds | Kernel, MB |\n|---|---|---|")
        for path in sorted(root.glob("*.ipynb")) + sorted(root.glob("de/*.ipynb")):
            ran, seconds, peak = capped(folder, "-c", RUN, path)
            results.append(ran)
            print(f"| {path.relative_to(root)} | {f'{seconds:.1f}' if ran else 'FAILED'} | {peak:.0f} |")
        fits = app_fits(folder)
    return 0 if compiled and fits and results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
