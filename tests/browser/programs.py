"""Programs of the system that some tests need. `.ci/run` installs them."""

import contextlib
import os
import shutil
import subprocess

import psutil
import pytest


def program(*names):
    """The first that is installed. Without one, the test is skipped, or fails in CI."""
    folders = os.pathsep.join([*os.get_exec_path(), "/usr/sbin"])
    for name in names:
        if found := shutil.which(name, path=folders):
            return found
    return (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{names[0]} is not installed")


@contextlib.contextmanager
def running(*command, **options):
    """Ends the process with all its children."""
    with psutil.Popen([str(part) for part in command], stdin=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            family = []
            with contextlib.suppress(psutil.NoSuchProcess):
                family = process.children(recursive=True)
                process.terminate()
            for child in family:
                with contextlib.suppress(psutil.NoSuchProcess):
                    child.kill()
