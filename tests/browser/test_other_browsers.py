"""The app and the site in Firefox and in WebKit, as Debian ships them, which Playwright cannot drive."""

import base64
import contextlib
import http.client
import json
import os
import socket
import subprocess

import pytest

from tests.browser.app import app
from tests.browser.lab import PATIENCE, free_port, wait_for
from tests.browser.programs import program, running

WATCH = """window.errors = [];
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));"""
# Each of WebDriver's commands: its name in Firefox's Marionette, and its path over HTTP.
COMMANDS = {
    "Navigate": "POST url",
    "Refresh": "POST refresh",
    "SetWindowRect": "POST window/rect",
    "ExecuteScript": "POST execute/sync",
    "ElementClick": "POST element/{id}/click",
    "ElementSendKeys": "POST element/{id}/value",
    "TakeScreenshot": "GET screenshot",
}
MOVED = ("stale element reference", "element click intercepted", "element not interactable")


class Refused(OSError):
    """`wait_for` tries again."""


def value_of(answer):
    if isinstance(answer, dict) and "error" in answer:
        raise (Refused if answer["error"] in MOVED else AssertionError)(answer)
    return answer


@contextlib.contextmanager
def firefox(folder, env):
    port = free_port()
    # With no names and no proxy, it reaches nothing but loopback.
    settings = {"marionette.port": port, "network.dns.disabled": True, "network.proxy.type": 0}
    lines = [f'user_pref("{name}", {json.dumps(value)});\n' for name, value in settings.items()]
    (folder / "user.js").write_text("".join(lines), encoding="utf-8")
    with (
        running(
            program("firefox-esr", "firefox"), "--marionette", "--no-remote", "--profile", folder, env=env
        ),
        wait_for(lambda: socket.create_connection(("127.0.0.1", port), PATIENCE), "no Firefox") as line,
        line.makefile("rb") as answers,
    ):

        def hear():
            length = b"".join(iter(lambda: answers.read(1) or b":", b":"))
            return json.loads(answers.read(int(length)))

        def send(command, **values):
            text = json.dumps([0, 1, f"WebDriver:{command}", values])
            line.sendall(f"{len(text)}:{text}".encode())
            _kind, _number, error, result = hear()
            return value_of(error or (result or {}).get("value"))

        hear()
        send("NewSession")
        yield send


@contextlib.contextmanager
def webkit(_folder, env):
    port = free_port()

    def ask(method, path, values=None):
        with contextlib.closing(http.client.HTTPConnection("127.0.0.1", port, timeout=PATIENCE)) as line:
            line.request(method, path, json.dumps(values) if method == "POST" else None)
            return value_of(json.load(line.getresponse())["value"])

    def send(command, id=None, **values):
        method, path = COMMANDS[command].format(id=id).split()
        return ask(method, f"/session/{session}/{path}", values)

    with running(program("WebKitWebDriver"), "--host=127.0.0.1", f"--port={port}", env=env):
        wait_for(lambda: ask("GET", "/status"), "no WebKit")
        session = ask("POST", "/session", {"capabilities": {}})["sessionId"]
        yield send


class Student:
    def __init__(self, send, link):
        self.send, self.link = send, link

    def js(self, script, *arguments):
        return self.send("ExecuteScript", script=script, args=arguments)

    def read(self, selector, value="element"):
        """Waits for the element, and for the value."""
        script = f"const element = document.querySelector(arguments[0]); return element && {value}"
        return wait_for(lambda: self.js(script, selector), f"no {value} of {selector}")

    def use(self, selector, command="ElementClick", **values):
        (id,) = self.read(selector).values()
        self.send(command, id=id, **values)

    def open(self, name):
        self.send("Navigate", url=self.link + name)
        self.js(WATCH)

    def offer(self, game, actions):
        """Waits until one of these actions is on offer. Returns the first, and the game's position."""
        script = """const game = document.querySelector(arguments[0]);
            const offered = (name) => game?.querySelector(`[data-action^=${name}]:not([aria-disabled=true])`);
            const action = arguments[1].find(offered);
            return action && [action, game.dataset.at];"""
        return wait_for(lambda: self.js(script, game, actions), f"none of {actions}")

    def play_until(self, last, game, actions):
        """Returns the position in which it is the student's turn again."""
        for _click in range(60):
            action, at = self.offer(game, actions)
            with contextlib.suppress(Refused):
                self.use(f"{game} [data-action^={action}]")
                self.read(f"{game}:not([data-at='{at}'])")
                if action in last:
                    return self.offer(game, actions)[1]
        raise AssertionError("the turn did not end")


@pytest.fixture(scope="module", params=[firefox, webkit])
def student(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp(request.param.__name__)
    screen = (program("Xvfb"), "-displayfd", 1, "-screen", 0, "1366x900x24", "-nolisten", "tcp")
    with running(*screen, stdout=subprocess.PIPE) as xvfb:
        own = {"DISPLAY": f":{int(xvfb.stdout.readline())}", "HOME": str(folder), "PATH": os.environ["PATH"]}
        # With no graphics card, and for so short a visit, these two take most of WebKit's time.
        own |= {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "JSC_useOMGJIT": "0"}
        with request.param(folder, own) as send, app(folder, "--share") as server:
            send("SetWindowRect", width=1366, height=900)
            student = Student(send, server.url)
            student.open("")
            student.use("#nickname", "ElementSendKeys", text="Ada")
            student.use(".app-primary")
            student.read(".app-welcome")
            yield student


@pytest.mark.parametrize(
    ("name", "game", "last", "others"),
    [
        ("huckepack", ".rh-board", ["stop", "give_up"], ["move", "roll", "again"]),
        ("rolling_dice", ".rh-arena", ["keep"], ["throw", "place", "again"]),
    ],
    ids=["huckepack", "rolling_dice"],
)
def test_a_turn_is_played_and_is_there_after_a_reload(student, name, game, last, others, tmp_path):
    student.open(name)
    try:
        at = student.play_until(last, game, last + others)
    finally:
        (tmp_path / "screen.png").write_bytes(base64.b64decode(student.send("TakeScreenshot")))
    assert student.js("return errors") == []
    student.send("Refresh")
    assert student.offer(game, last + others)[1] == at


def test_on_the_site_a_turn_is_played_and_a_question_answered(student, site):
    student = Student(student.send, site.url)
    last, others = ["stop", "give_up"], ["move", "roll", "again"]
    student.open("huckepack.html")
    student.play_until(last, ".rh-board", last + others)
    log = student.read(".rh-log", "element.textContent")
    assert " rolls " in log
    assert student.js("return errors") == []
    student.send("Refresh")
    student.offer(".rh-board", last + others)
    assert student.read(".rh-log", "element.textContent") == log
    student.open("01_two_dice.html")
    student.read(".rh-task button")
    for number in (2, 4, 6, 8):  # what a 2 and a 6 reach
        student.js("document.querySelectorAll('.rh-task [aria-pressed]')[arguments[0] - 1].click()", number)
    student.use(".rh-task .rh-primary")
    assert student.read(".rh-task", "element.textContent.includes('Right!')")
    assert student.js("return errors") == []
