"""Every notebook of both editions with Binder's settings, on one processor and within 2 GB. Linux only.

    python -m benchmarks.binder [FOLDER]

Each runs under `taskset` and binder/start, after the compiling that binder/postBuild does. It is ended if its
processes, with room for JupyterLab's server, ever hold more than the cap.
"""

import contextlib
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil

from rolling_huckepack.launch import kernels, notebooks

CAP_MB, SERVER_MB = 2000, 150
START = Path(__file__).parents[1] / "binder" / "start"
RUN = """
import sys, nbclient, nbformat
notebook = nbformat.read(sys.argv[1], as_version=4)
nbclient.execute(notebook, kernel_name="python3", extra_arguments=["--log-level=ERROR"])
"""


def capped(folder, *arguments):
    """Runs Python. Returns whether it succeeded, the seconds, and the most memory that its children held."""
    one = str(min(os.sched_getaffinity(0)))
    began, peak = time.monotonic(), 0
    process = psutil.Popen(
        ["taskset", "-c", one, "bash", START, sys.executable, *arguments],
        cwd=folder,
        stdout=subprocess.DEVNULL,
    )
    while process.poll() is None:
        with contextlib.suppress(psutil.Error):
            children = process.children(recursive=True)
            peak = max(peak, sum(child.memory_info().rss for child in children) / 1e6)
            if peak + SERVER_MB > CAP_MB:
                for member in (*children, process):
                    member.kill()
        time.sleep(0.05)
    return process.returncode == 0, time.monotonic() - began, peak


def main():
    root = Path(sys.argv[1]).resolve() if sys.argv[1:] else notebooks.shipped()
    results = []
    with tempfile.TemporaryDirectory() as folder:
        compiled, seconds, _peak = capped(folder, "-c", kernels.COMPILE)
        print(f"Compiling, or finding it done: {seconds:.0f} s\n")
        print("| Notebook | Seconds | Kernel, MB |\n|---|---|---|")
        for path in sorted(root.glob("*.ipynb")) + sorted(root.glob("de/*.ipynb")):
            ran, seconds, peak = capped(folder, "-c", RUN, path)
            results.append(ran)
            print(f"| {path.relative_to(root)} | {f'{seconds:.1f}' if ran else 'FAILED'} | {peak:.0f} |")
    return 0 if compiled and results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
