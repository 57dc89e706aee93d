"""No handed-in file vanishes, and each student gets their name."""

import io
import json
import sys
import zipfile
from functools import cache
from pathlib import Path

import pytest

from rolling_huckepack import classroom, lessons
from rolling_huckepack.classroom import learner
from rolling_huckepack.classroom.codes.form import mark
from rolling_huckepack.ui import DeskWidget
from rolling_huckepack.work import files
from rolling_huckepack.work.workbook import Workbook
from tests.lessons.student import brought_back, downloaded, file_of, send

NAMES = json.loads((Path(__file__).parents[1] / "samples" / "student-names-1.json").read_bytes())

HAS_ANY_LETTER = sys.getfilesystemencoding() != "ascii"  # in the names of files


@pytest.fixture(autouse=True)
def teacher():
    with learner.working(learner.Learner()):
        yield


@cache
def work(profile, lesson="two_dice", nickname=None):
    """A download with one roll."""
    with learner.working(who := learner.Learner(Workbook(profile))):
        lessons.start(lesson).match.game.roll(3, 4)
        who.book.nickname = nickname
        return json.dumps(downloaded()).encode()


def notebook(saved):
    return json.dumps({"nbformat": 4, "cells": [{"outputs": [{"data": {files.MIME_TYPE: saved.decode()}}]}]})


def zipped(members, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(packed := io.BytesIO(), "w", method) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return packed.getvalue()


def read(folder, handed_in):
    for place, data in handed_in.items():
        (folder / place).parent.mkdir(parents=True, exist_ok=True)
        (folder / place).write_bytes(data if isinstance(data, bytes) else data.encode())
    return classroom.read_work(folder)


def rollers(found):
    return found.rolls["student"].to_list()


@pytest.mark.parametrize(
    ("places", "names"),
    [
        ("Ada.json|Bo.ipynb.txt", "Ada|Bo"),
        ("Ada/practice.ipynb|Ben/practice.ipynb", "Ada|Ben"),
        ("Ada/lesson1/01_two_dice.ipynb|Bo/lesson1/01_two_dice.ipynb", "Ada|Bo"),
        ("02_several_fields_Ada.ipynb|02_several_fields_Ben.ipynb", "Ada|Ben"),
        ("homework-Ada.json|homework-Anne-Marie (1).json", "Ada|Anne-Marie"),
        ("Ada/homework.ipynb|Ben/Homework-Copy1.ipynb", "Ada|Ben"),
        ("Ada/my-work-two-dice.json|my-work-two-dice Bo.json|Cem.JSON", "Ada|Bo|Cem"),
        ("Ada L_17_submission_file_/x.ipynb|Bo M_18_submission_file_/x.ipynb", "Ada L 17|Bo M 18"),
        ("8b/Ada.json|8b/Bo.json|8b/Cem.json|Dee.json", "Ada|Bo|Cem|Dee"),
        ("Ada.json|Ada B.json", "Ada|Ada B"),
        ("Group 1.json|Group 2.json", "Group 1|Group 2"),
        ("Ada/practice.ipynb", "Ada"),
        *[("Jo\u0308rg.json|李.json", "Jörg|李")] * HAS_ANY_LETTER,
        ("my-work-two-dice (1).json|Bo.json", f"{mark('0')}|Bo"),
        ("Ben.json|Ben (1).json", f"Ben {mark('0')}|Ben {mark('1')}"),
    ],
)
def test_a_name_is_what_tells_the_paths_apart(tmp_path, places, names):
    saves = {place: work(str(n)) for n, place in enumerate(places.split("|"))}
    saves = {place: notebook(data) if ".ipynb" in place else data for place, data in saves.items()}
    found = read(tmp_path / "in", saves)
    assert (sorted(rollers(found)), found.problems) == (sorted(names.split("|")), [])
    if len(saves) > 1:
        (tmp_path / "all.zip").write_bytes(zipped(saves))
        for source in ([tmp_path / "in" / place for place in saves], tmp_path / "all.zip"):
            assert {*names.split("|")} - {mark("0")} <= set(rollers(classroom.read_work(source)))


@pytest.mark.parametrize("nickname", [None, "Ada"])
def test_one_file_under_two_names_counts_once_and_the_second_is_named(tmp_path, nickname):
    same = work("ada", nickname=nickname)
    found = read(tmp_path, {"Ada.json": same, "Ada (1).json": same, "my-work.json": same, "Ben.json": same})
    assert (rollers(found), [problem.split()[0] for problem in found.problems]) == (["Ada"], ["Ben.json"])


def test_a_copy_is_named_even_if_that_student_has_handed_in_their_own_too(tmp_path):
    found = read(tmp_path, {"Ada.json": work("ada"), "Ben.json": work("ada"), "Ben (1).json": work("ben")})
    assert rollers(found) == ["Ada", "Ben"]
    assert [problem.split()[0] for problem in found.problems] == ["Ben.json"]


@pytest.mark.parametrize(
    ("places", "nicknames", "names", "is_told"),
    [
        (("Ada.json", "Ben.json"), (None, None), ["Ada", "Ben"], True),
        (("8b/hw_Ada.json", "8b/hw_Ben.json"), (None, None), ["Ada", "Ben"], True),
        (("my-work.json", "my-work (1).json"), ("Ada", "Ben"), ["Ada", "Ben"], True),
        (("Ada.json", "Ben.json"), ("Ada", "Ada"), ["Ada", "Ada"], True),
        (("Ada/01_two_dice.json", "Ada/02_several_fields.json"), (None, None), ["Ada", "Ada"], False),
        (("Ada.json", "my-work.json"), (None, None), ["Ada", "Ada"], False),
        (("Ada week1.json", "Ada week2.json"), (None, None), ["Ada", "Ada"], True),
    ],
)
def test_two_lessons_from_one_browser(tmp_path, places, nicknames, names, is_told):
    saves = map(work, ["school"] * 2, ["two_dice", "several_fields"], nicknames)
    found = read(tmp_path, dict(zip(places, saves, strict=True)))
    assert rollers(found) == names
    assert [all(place in problem for place in places) for problem in found.problems] == [True] * is_told


@pytest.mark.parametrize(
    "method", [zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA]
)
def test_a_damaged_member_of_a_zip_file_takes_no_other_with_it(tmp_path, method):
    whole = zipped({f"{name}.json": work(name) for name in ("Ada", "Bo", "Cem")}, method)
    for offset in (0, 10, 40):
        at = whole.index(b"Bo.json") + len("Bo.json") + offset
        found = read(tmp_path, {"8b.zip": whole[:at] + b"\xff" * 20 + whole[at + 20 :]})
        assert rollers(found) == ["Ada", "Cem"]
        assert [problem.split()[0] for problem in found.problems] == ["8b.zip/Bo.json"]


def test_zip_files_in_a_zip_file_are_read_within_limits(tmp_path):
    own = {f"{name}.zip": zipped({"01_two_dice.ipynb": notebook(work(name))}) for name in ("Ada", "Bo")}
    found = read(tmp_path, {"8b.zip": zipped(own)})
    assert (rollers(found), found.problems) == (["Ada", "Bo"], [])
    deep = zipped({"a.zip": zipped({"b.zip": zipped({"c.zip": own["Ada.zip"]})})})
    wide = zipped(dict.fromkeys(["a.zip", "b.zip"], zipped({f".{n}": "" for n in range(3000)})))
    for packed in (deep, wide):
        assert ["too large" in problem for problem in read(tmp_path, {"8b.zip": packed}).problems] == [True]


def test_only_a_text_with_class_codes_is_passed_over_in_silence(tmp_path):
    code = classroom.prediction_code({"1a": 2}, student="ada")
    found = read(tmp_path, {"chat.txt": f"Ada: {code}", "Bo.txt": "I forgot it", "Cem.txt": work("cem")[:99]})
    assert [problem.split()[0] for problem in found.problems] == ["Bo.txt", "Cem.txt"]


def test_the_nickname_travels_with_the_work_and_comes_back(tmp_path):
    with learner.working(learner.Learner()):
        card = (lesson := lessons.start("two_dice")).show("outcomes")
        lesson.answer("outcomes", "36")
        assert send(card, "nickname")["nickname"] is None
        assert "nobody can see" in card._answer("nickname", {"name": "\u200b"})["error"]
        send(card, "nickname", name=" Ada   L ")
        copy = send(card, "keep_work")["text"]
    assert read(tmp_path, {"hw.ipynb": notebook(copy.encode())}).answers["student"].to_list() == ["Ada L"]
    card = lessons.start("two_dice").show("outcomes")
    card.on_restore_work(copy.encode())
    assert send(card, "nickname")["nickname"] == downloaded()["nickname"] == "Ada L"


def test_the_teacher_renames_and_keeps_that_with_their_own_work(tmp_path):
    desk = DeskWidget(found := read(tmp_path, {"my-work.json": work("ada"), "Bo.json": work("bo")}))
    assert "Another student" in desk._answer("rename", {"student": "ada", "name": "Bo"})["error"]
    assert not desk._answer("rename", {"student": "nobody", "name": "Cem"})["ok"]
    send(desk, "rename", student="bo", name="Boris")
    brought_back(file_of({"desk/names": NAMES}))
    assert [row["name"] for row in desk.view["students"]] == rollers(found) == ["Ada L.", "Boris"]
    saved = downloaded()
    with learner.working(learner.Learner()):  # a new kernel
        desk = DeskWidget(classroom.read_work(tmp_path))
        brought_back(saved)
        assert [row["name"] for row in desk.view["students"]] == ["Ada L.", "Boris"]
        assert rollers(classroom.read_work(tmp_path)) == ["Ada L.", "Boris"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_download_that_an_editor_has_saved_as_a_text_is_read(tmp_path, encoding):
    text = json.dumps(json.loads(work("j", nickname="Jörg")), ensure_ascii=False)
    assert rollers(read(tmp_path, {"my-work.json.txt": text.encode(encoding)})) == ["Jörg"]


def test_an_accent_does_not_send_a_name_to_the_end_of_the_list(tmp_path):
    names = ["Zoe", "Émile", "Özlem", "ada"]
    found = read(tmp_path, {f"{n}.json": work(str(n), nickname=name) for n, name in enumerate(names)})
    assert rollers(found) == ["ada", "Émile", "Özlem", "Zoe"]


def test_ones_own_older_file_renames_nobody_and_another_lessons_is_named_by_its_title():
    with learner.working(learner.Learner()):
        card = (lesson := lessons.start("two_dice")).show("outcomes")
        lesson.answer("outcomes", "36")
        send(card, "nickname", name="Ada")
        older = send(card, "keep_work")["text"].encode()
        send(card, "nickname", name="Ada L")
        card.on_restore_work(older)
        assert send(card, "nickname")["nickname"] == "Ada L"
    with learner.working(learner.Learner()), pytest.raises(ValueError, match="1 · Two dice, three ways"):
        lessons.start("tournament").show("predict").on_restore_work(older)
