"""Restarts, a full disk, and a class within few open files."""

import contextlib
import socket
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import urlsplit

import psutil
import pytest

from rolling_huckepack.server import store
from tests.browser.app import app
from tests.server.conftest import Teacher
from tests.server.device import Device, HungUp
from tests.server.test_classes import LESSON_1, class_view, predicted, rolls_in

SAMPLES = Path(__file__).parents[1] / "samples"
LINUX = pytest.mark.skipif(sys.platform != "linux", reason="it sets the limits of another process")


def test_what_was_confirmed_survives_a_kill(tmp_path):
    with (server := app(tmp_path, "--share")):
        links, student = (server.url, server.teacher_url), Device(server.url).join()
        page = predicted(student, LESSON_1)
        page.roll()
        server.process.kill()
    with server:
        assert (server.url, server.teacher_url) == links
        (teacher := Device(server.url)).get(server.teacher_url)
        assert class_view(teacher.open("teacher.ipynb"), 1)["view"]["rolls"] == 1
        again = student.open(LESSON_1)
        assert (again.section["number"], again.progress) == (page.section["number"], page.progress)
        assert again.board["view"]["log"] == page.board["view"]["log"]


def test_without_a_class_the_game_goes_on_after_a_restart_unasked(tmp_path):
    with (server := app(tmp_path)):
        (page := Device(server.url).open("huckepack")).roll()
        played, copy = page.saved(), page.do(page.board, "keep_work")
    with server:
        page = Device(server.url).open("de/huckepack")
        assert page.saved() == played
        reply = page.do(page.board, "compare", copies=[copy | {"learner": None}], cells=[], device=None)
        assert reply["offered"] == []


def test_a_page_in_the_other_language_does_not_write_over_newer_work(teacher):
    student = teacher.student()
    english, german = predicted(student, LESSON_1), student.open("de/" + LESSON_1)
    english.roll()
    with pytest.raises(HungUp):
        german.roll()
    assert student.open("de/" + LESSON_1).saved() == english.saved()


@LINUX
def test_a_full_disk_says_so_and_harms_nothing(tmp_path):
    with app(tmp_path, "--share") as server:
        student = Device(server.url).join()
        (page := predicted(student, LESSON_1)).roll()
        played, limits = page.saved(), server.process.rlimit(psutil.RLIMIT_FSIZE)
        server.process.rlimit(psutil.RLIMIT_FSIZE, (1, limits[1]))
        with pytest.raises(HungUp, match="disk is full"):
            page.do(page.board, "new_game")
        assert "disk is full" in Device(server.url).post(action="join", nickname="Late").text
        page = student.open(LESSON_1)
        assert page.saved() == played
        server.process.rlimit(psutil.RLIMIT_FSIZE, limits)
        page.do(page.board, "new_game")
        page.roll()
        assert rolls_in(page) == 2
    with contextlib.closing(sqlite3.connect(tmp_path / "data" / store.FILE)) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such limit")
def test_thirty_students_with_a_soft_limit_of_256_files(tmp_path):
    server = app(tmp_path, "--share")
    server.command = ["sh", "-c", 'ulimit -Sn 256; exec "$@"', "sh", *server.command]

    def attend(_number):
        student = teacher.student()
        # A browser keeps up to six connections, and this student has three tabs.
        idle = [student.connect("huckepack") for _tab in range(3)] + [connection(student) for _ in range(6)]
        (page := predicted(student, LESSON_1)).roll()
        return page, idle

    with server, ThreadPoolExecutor(30) as threads:
        teacher = Teacher(server)
        attending = list(threads.map(attend, range(30)))
        assert class_view(attending[0][0], 30)["view"]["codes"]["rolls"] == 30
    assert "Traceback" not in server.log, server.log


def connection(device):
    address = urlsplit(device.url)
    return socket.create_connection((address.hostname, address.port))


@pytest.mark.parametrize("version", range(1, len(store.MIGRATIONS) + 1))
def test_the_sample_of_each_version_opens(tmp_path, version):
    (tmp_path / "data").mkdir()
    with contextlib.closing(sqlite3.connect(tmp_path / "data" / store.FILE)) as db:
        db.executescript((SAMPLES / f"store-{version}.sql").read_text(encoding="utf-8"))
    with app(tmp_path, "--share") as server:
        assert server.url.endswith("/7c4kq2xw9mhe/")
        student = Device(server.url)
        assert "Fox" in student.post(action="code", code="K7M2QX").text
        assert rolls_in(page := student.open(LESSON_1)) == 1
        assert class_view(page, 1)["view"]["rolls"] == 1
        assert ("2027-01-11" in student.get().text) == (version > 1)  # homework


def test_a_later_release_migrates_a_store_and_an_earlier_one_leaves_it_alone(tmp_path, monkeypatch):
    with contextlib.closing(store.Store(tmp_path)) as first:
        group = first.add_class("8b")
    with monkeypatch.context() as later:
        later.setattr(store, "MIGRATIONS", [*store.MIGRATIONS, "UPDATE classes SET name = name || '!'"])
        for _start in range(2):
            with contextlib.closing(store.Store(tmp_path)) as second:
                assert second.classes() == [group._replace(name="8b!")]
    with pytest.raises(ValueError, match="newer release"):
        store.Store(tmp_path)


def test_a_file_that_is_no_store_is_named_and_left_as_it_is(tmp_path):
    (path := tmp_path / store.FILE).write_bytes(b"my notes " * 100)
    with pytest.raises(ValueError, match="not a database"):
        store.Store(tmp_path)
    assert path.read_bytes() == b"my notes " * 100


def test_a_class_has_room_for_200(tmp_path):
    with contextlib.closing(store.Store(tmp_path)) as kept:
        group = kept.add_class("8b")
        codes = {kept.add_student(group, f"Fox {number}", str(number)).code for number in range(200)}
        with pytest.raises(ValueError, match="class is full"):
            kept.add_student(group, "Late", "late")
    assert len(codes) == 200
