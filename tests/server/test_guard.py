"""What a visitor must not be able to do, and the limits past which the class plays on."""

import base64
import contextlib
import json

import pytest
import websocket

from rolling_huckepack.server import line
from tests.browser.app import app, fetch
from tests.server.device import Device, HungUp


@pytest.mark.parametrize(
    "path",
    [
        "/",
        "/huckepack",
        "/222222222222/",
        "/222222222222/static/x/app.js",
        "analysts.ipynb",
        "api/kernels",
        "files/start.ipynb",
        "static/x/%2e%2e%2f%2e%2e%2fcli.py",
        "static/x/LICENSES.txt",
        "%2e%2e%2fpyproject.toml",
    ],
)
def test_nothing_else_is_served(teacher, path):
    assert teacher.student().get(path).status == 404


def test_a_line_needs_a_student_and_the_apps_own_origin(teacher):
    for device, origin in [(Device(teacher.url), None), (teacher.student(), "http://elsewhere.example")]:
        with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
            device.connect("huckepack", origin=origin)
    assert (
        teacher.post("/classes", {"Origin": "http://elsewhere.example"}, action="add", name="x").status == 403
    )


def test_an_app_that_is_not_shared_answers_only_to_this_computers_names(tmp_path):
    with app(tmp_path) as server:
        assert fetch(server.url, headers={"Host": "elsewhere.example"})[0] == 403
        assert fetch(server.url + "join")[0] == fetch(server.url + "classes")[0] == 404
        assert Device(server.url).open("teacher.ipynb").widgets("classroom", kind="pool")


def test_nobody_reaches_anothers_widget(teacher):
    victim, other = teacher.student().open("huckepack"), teacher.student().open("huckepack")
    before = victim.saved()
    other.ask(victim.board, "act", at=victim.board["view"]["at"], action="roll")
    other.roll()
    assert victim.saved() == before
    assert not victim.models.keys() & other.models.keys()


def test_only_intents_and_values_get_through(teacher):
    page = teacher.student().open("huckepack")
    page.send({"to": page.board["id"], "state": {"_esm": "alert(1)", "work_key": "x", "view": {}}})
    for intent in ("msg", "trait_change", "widget_constructed", "__init__"):
        assert "does not understand" in page.answer(page.board, intent)["error"]
    page.roll()
    assert (page.board["_esm"], page.board["work_key"]) == ("", "app-huckepack")


def test_a_file_that_names_a_file_opens_none(served, teacher):
    page = teacher.open("teacher.ipynb")
    (dice,) = page.widgets("classroom", kind="dice")
    (path := served.folder / "rolls.csv").write_text("a,b\n1,2\n", encoding="utf-8")
    page.answer(dice, "paste", text=str(path))
    page.answer(dice, "upload", name=str(path), data=str(path))
    assert (dice["view"]["rolls"], dice["view"]["source"]) == (0, None)


def test_a_click_that_comes_twice_counts_once(teacher):
    page = teacher.student().open("huckepack")
    at = page.board["view"]["at"]
    page.do(page.board, "act", at=at, action="roll")
    once = page.saved()
    page.do(page.board, "act", at=at, action="roll")
    assert page.saved() == once


TOO_LARGE = "That was not sent, since it is larger than 3 MB."


def flood(page):
    for _click in range(2 * line.MESSAGES[0]):
        page.ask(page.board, "save")


@pytest.mark.parametrize(
    ("abuse", "said"),
    [
        (flood, ["That was too much at once. Wait a moment, and go on."]),
        (lambda page: page.socket.send("x" * (line.MESSAGE_BYTES + 1)), [TOO_LARGE]),
        (lambda page: page.socket.send("[" * 100_000), ["Something went wrong. Reload the page."]),
    ],
    ids=["rate", "size", "nonsense"],
)
def test_past_a_limit_the_line_is_closed_and_all_play_on(teacher, abuse, said):
    rude, polite = teacher.student(), teacher.student().open("huckepack")
    page = rude.open("huckepack")
    with contextlib.suppress(ConnectionError):
        abuse(page)
    with pytest.raises(HungUp):
        page.until(lambda: False)
    assert page.problems == said
    polite.roll()
    rude.open("huckepack").roll()


def test_one_page_too_many_closes_the_oldest(teacher):
    student = teacher.student()
    oldest, *others = [student.open("huckepack") for _tab in range(line.STUDENTS_PAGES + 1)]
    with pytest.raises(HungUp):
        oldest.until(lambda: False)
    others[0].roll()
    others[1].until(lambda: others[1].board["view"] == others[0].board["view"])


def test_a_download_as_large_as_the_stored_work_may_be_comes_back_but_not_twice_at_once(teacher):
    padding = {"format": "handed in", "version": 1, "codes": "x" * 19_900_000}
    first = json.dumps({"format": "work", "version": 2, "work": {"padding": padding}}).encode()
    assert "is back" in (student := teacher.student()).get("my-work", first).text
    assert len(own := student.get("my-work").data) > 19_900_000
    assert "too much at once" in student.get("my-work", own).text


def test_work_past_the_limit_is_refused_and_the_rest_stays(teacher):
    student = teacher.student()
    (page := student.open("huckepack")).roll()
    played = page.saved()

    def upload(number):
        padding = {"format": "handed in", "version": 1, "codes": "x" * 1_900_000}
        work = {"format": "work", "version": 2, "work": {f"padding {number}": padding}}
        page = student.open("huckepack")  # each line has its own rate limit
        return page.answer(page.board, "restore_work", [base64.b64encode(json.dumps(work).encode()).decode()])

    assert all(upload(number)["ok"] for number in range(10))
    assert "may take 20 MB" in upload(10)["error"]
    assert student.open("huckepack").saved() == played
