"""A JupyterLab server on loopback, and someone who visits it. The benchmarks use them too."""

import itertools
import json
import os
import secrets
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
from pathlib import Path
from urllib.parse import urlsplit

import nbformat

PATIENCE = 90  # seconds; a busy machine is slow, and no test measures time
EXTENSIONS = Path(__file__).parents[2] / "rolling_huckepack" / "launch" / "labextensions"
LAPTOP = {"width": 1366, "height": 768}
SLOW_START = "[anywidget] Failed to initialize model."  # which widgets/loader/revive.js makes good
LATE_FOCUS = "reading 'footer'"  # JupyterLab's own, when it focuses a notebook that was just closed
# A device too slow for anywidget. Even a timer of 0 ms can lose the race against the loading.
IMPATIENT = """AbortSignal.timeout = () => {
    const clock = new AbortController();
    queueMicrotask(() => clock.abort());
    window.timedOut = true;
    return clock.signal;
}"""


def offline_chromium(playwright, *args, names=("chromium", "chromium-headless-shell")):
    """No outside address resolves. A route would block them too, but it turns the browser's cache off."""
    offline = ("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server")
    return playwright.chromium.launch(
        executable_path=next(filter(None, map(shutil.which, names)), None),
        args=["--disable-background-networking", *offline, *args],
    )


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_for(condition, what):
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        try:
            if result := condition():
                return result
        except (OSError, ValueError):  # a server that is starting, or a file that is half written
            pass
        time.sleep(0.1)
    raise TimeoutError(what)


class Lab:
    def __init__(self, folder, port=None):
        self.folder, self.token, self.port = Path(folder), secrets.token_hex(8), port or free_port()
        self.notebooks = self.folder / "notebooks"
        self.notebooks.mkdir()
        self.numbers = itertools.count()

    def __enter__(self):
        self.url = f"http://127.0.0.1:{self.port}"
        own = ("JUPYTER_CONFIG_DIR", "JUPYTER_RUNTIME_DIR", "JUPYTERLAB_WORKSPACES_DIR", "IPYTHONDIR")
        self.log = (self.folder / "log.txt").open("w", encoding="utf-8")
        self.process = subprocess.Popen(
            [
                *(
                    sys.executable,
                    "-m",
                    "jupyterlab",
                    "--no-browser",
                    "--allow-root",
                    "--expose-app-in-browser",
                ),
                *("--ip=127.0.0.1", f"--port={self.port}", f"--IdentityProvider.token={self.token}"),
                f"--LabApp.extra_labextensions_path={EXTENSIONS}",  # the source's, not an installed copy
                "--LabApp.news_url=None",
                "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
                "--LabApp.extension_manager=readonly",
                "--KernelManager.shutdown_wait_time=0.2",  # a tidy exit takes as long as a start
            ],
            cwd=self.notebooks,
            env=os.environ | {name: str(self.folder / name) for name in own},
            stdout=self.log,
            stderr=subprocess.STDOUT,
        )
        wait_for(lambda: self.api("status"), "JupyterLab did not start")
        return self

    def __exit__(self, *_error):
        self.shut_down_kernels()
        self.process.terminate()
        self.process.wait()
        self.log.close()

    def api(self, path, method="GET"):
        headers = {"Authorization": f"token {self.token}"}
        request = urllib.request.Request(f"{self.url}/api/{path}", headers=headers, method=method)
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as answer:
            return json.loads(answer.read() or "null")

    def shut_down_kernels(self):
        for session in self.api("sessions"):
            self.api(f"sessions/{session['id']}", "DELETE")

    def add(self, notebook):
        """Puts a copy of a notebook, or a new one of these code cells, on the server; returns its path."""
        folder = self.notebooks / f"n{next(self.numbers)}"
        folder.mkdir()
        if isinstance(notebook, Path):
            return f"{folder.name}/{Path(shutil.copy(notebook, folder)).name}"
        kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}}
        cells = [nbformat.v4.new_code_cell(cell) for cell in notebook]
        nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=kernel), folder / "test.ipynb")
        return f"{folder.name}/test.ipynb"


class Visitor:
    """A browser of its own on a 1366 x 768 laptop. It notes console errors and outside requests."""

    def __init__(self, browser, **options):
        self.context = browser.new_context(**{"viewport": LAPTOP} | options)
        self.context.set_default_timeout(PATIENCE * 1000)
        self.outside_requests, self.errors = [], []
        self.context.on("request", self._note)
        self.page = self.context.new_page()
        self.page.on("pageerror", self._note_error)
        self.page.on("console", lambda line: line.type == "error" and self._note_error(line.text))

    def _note_error(self, error):
        if SLOW_START not in str(error) and LATE_FOCUS not in str(error):
            self.errors.append(str(error))

    def _note(self, request):
        if urlsplit(request.url).hostname not in ("127.0.0.1", None):
            self.outside_requests.append(request.url)

    def open(self, lab, notebook):
        """Beside the others, if the page shows this JupyterLab already."""
        path = lab.add(notebook)
        if self.page.url.startswith(f"{lab.url}/"):
            self.command("docmanager:open", path=path)
        else:
            self.page.goto(f"{lab.url}/lab/workspaces/{secrets.token_hex(4)}/tree/{path}?token={lab.token}")
        self.page.wait_for_function(
            "(path) => window.jupyterapp?.shell.currentWidget?.context?.path === path", arg=path
        )
        self.wait_until_idle()
        self.page.add_style_tag(content=".Toastify { display: none }")

    def forget(self):
        """Closes all notebooks unsaved, and empties the browser's storage."""
        self.page.evaluate(
            """async () => {
                for (const notebook of [...jupyterapp.shell.widgets("main")]) {
                    await notebook.sessionContext?.shutdown();
                    notebook.dispose();
                    await new Promise(requestAnimationFrame); // the next one's toolbar must finish showing
                }
                localStorage.clear();
                sessionStorage.clear();
            }"""
        )

    def wait_until_idle(self):
        # A cell that is run before this is silently skipped.
        self.page.wait_for_function(
            """() => {
                const kernel = window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel;
                return kernel?.status === "idle" && kernel.connectionStatus === "connected"
                    && jupyterapp.shell.currentWidget.sessionContext.kernelDisplayStatus === "idle";
            }"""
        )

    def command(self, name, **arguments):
        self.page.evaluate(
            "([name, args]) => jupyterapp.commands.execute(name, args).then(() => 0)", [name, arguments]
        )

    def run_all(self):
        self.command("notebook:run-all-cells")
        self.wait_until_idle()
        # Outside lessons JupyterLab jumps to the last cell once it has drawn it, even during a click.
        self.page.wait_for_function(
            "() => jupyterapp.shell.currentWidget.content.widgets.at(-1).node.isConnected"
        )
        failed = self.page.evaluate(
            """() => jupyterapp.shell.currentWidget.model.toJSON().cells.flatMap((cell) => cell.outputs ?? [])
                .filter((output) => output.output_type === "error")
                .map((output) => output.traceback.join("\\n"))"""
        )
        assert not failed, failed[0]

    def restart(self):
        self.page.evaluate("() => jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
        self.wait_until_idle()

    def run_cell(self, index):
        self.page.evaluate(
            "(index) => { jupyterapp.shell.currentWidget.content.activeCellIndex = index }", index
        )
        self.command("notebook:run-cell")

    def python(self, expression):
        """The value of an expression in the notebook's kernel, by way of JSON."""
        reply = self.page.evaluate(
            """async (expression) => {
                const kernel = jupyterapp.shell.currentWidget.sessionContext.session.kernel;
                const request = kernel.requestExecute({ code: "", user_expressions: { value: expression } });
                return (await request.done).content.user_expressions.value;
            }""",
            f"__import__('json').dumps({expression}, default=str).encode().hex()",
        )
        assert reply["status"] == "ok", reply
        return json.loads(bytes.fromhex(reply["data"]["text/plain"].strip("'")))

    def use_dark_theme(self):
        """Only for this page: the server's settings are shared between tests."""
        self.page.evaluate("() => { document.body.dataset.jpThemeLight = 'false' }")
        sheet = self.page.add_style_tag(url="/lab/api/themes/@jupyterlab/theme-dark-extension/index.css")
        sheet.evaluate(
            "(sheet) => new Promise((done) => { sheet.onload = () => done(); document.body.append(sheet) })"
        )
