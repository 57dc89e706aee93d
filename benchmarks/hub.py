"""The recipe of docs/jupyterhub.md on a real hub on loopback, and the memory that each student takes.

    python -m benchmarks.hub [--students 4]

It needs `pip install jupyterhub`, and `configurable-http-proxy` from npm on the PATH.
"""

import argparse
import re
import secrets
import shutil
import sys
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import expect, sync_playwright

from benchmarks.app import megabytes
from rolling_huckepack.launch.lab import SETTINGS
from tests.browser.app import Server, hand_in_one_roll
from tests.browser.lab import PATIENCE, Visitor, free_port, wait_for

ROOT = Path(__file__).parents[1]
CLASS = 30
# In place of Linux accounts, and on loopback only.
TRIAL = """
c.JupyterHub.bind_url = "http://127.0.0.1:{ports[0]}"
c.JupyterHub.hub_bind_url = "http://127.0.0.1:{ports[1]}"
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{ports[2]}"
c.JupyterHub.authenticator_class = "dummy"
c.DummyAuthenticator.password = {password!r}
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = {folder!r} + "/{{username}}"
c.Spawner.args += ["--allow-root", "--LabApp.expose_app_in_browser=True"]
c.Spawner.environment["JUPYTER_CONFIG_PATH"] = {settings!r}
"""


class Hub(Server):
    def __init__(self, folder):
        super().__init__(folder, sys.executable, "-m", "jupyterhub")
        self.password, self.ports = secrets.token_hex(8), [free_port() for _port in range(3)]
        page = (ROOT / "docs" / "jupyterhub.md").read_text(encoding="utf-8")
        recipe = re.search(r"```python notest\n(.*?)```", page, re.DOTALL)[1].replace(
            "/srv/huckepack", folder
        )
        trial = TRIAL.format(ports=self.ports, password=self.password, folder=folder, settings=str(SETTINGS))
        (self.folder / "jupyterhub_config.py").write_text(recipe + trial, encoding="utf-8")
        (self.folder / "class").mkdir()

    def _address(self):
        assert self.process.poll() is None, self.log
        return "JupyterHub is now running" in self.log and f"http://127.0.0.1:{self.ports[0]}/"

    def log_in(self, browser, name):
        visitor = Visitor(browser)
        visitor.page.goto(self.url)
        visitor.page.fill("[name=username]", name)
        visitor.page.fill("[name=password]", self.password)
        visitor.page.keyboard.press("Enter")
        visitor.page.wait_for_url(f"**/user/{name}/lab/**")
        visitor.wait_until_idle()
        return visitor

    def server_of(self, name):
        return next(
            child for child in self.process.children() if child.environ().get("JUPYTERHUB_USER") == name
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=4)
    names = [f"student{number}" for number in range(parser.parse_args().students)]
    with tempfile.TemporaryDirectory() as folder, Hub(folder) as hub, sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--disable-background-networking"]
        )
        alone = megabytes(hub.process)
        for name in names:
            student = hub.log_in(browser, name)
            student.run_all()
            hand_in_one_roll(student.page)
            assert student.outside_requests == []
            assert student.page.locator(".Toastify__toast").count() == 0
            student.context.close()
        wait_for(lambda: len(list(Path(folder, "class").glob("*.txt"))) == len(names), "codes are missing")
        each = median(megabytes(hub.server_of(name)) for name in names)
        kernel = median(megabytes(hub.server_of(name).children()[0]) for name in names)

        teacher = hub.log_in(browser, "teacher")
        teacher.page.goto(f"{hub.url}user/teacher/app/teacher.ipynb")
        expect(teacher.page.locator(".rh").first).to_contain_text(
            f"with {len(names)} rolls", timeout=PATIENCE * 1000
        )
    print(f"{len(names)} students played and handed in, and the teacher's page counted their rolls.\n")
    print("| | MB |\n|---|---|")
    print(f"| Hub and proxy | {alone:.0f} |\n| A student in the first lesson | {each:.0f} |")
    print(f"| Of that, the kernel | {kernel:.0f} |")
    print(f"| {CLASS} students and a teacher, projected | {alone + (CLASS + 1) * each:.0f} |")


if __name__ == "__main__":
    main()
