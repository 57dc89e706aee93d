import base64
import gzip
import json
import re
import secrets
from pathlib import Path

import pytest
from hypothesis import given, strategies as st

from rolling_huckepack import classroom, lessons, set_language
from rolling_huckepack.classroom import learner, links, taking_home
from rolling_huckepack.classroom.links import Link
from rolling_huckepack.core import markdown, saves
from rolling_huckepack.lessons.setting import from_a_link
from rolling_huckepack.work import exercises
from rolling_huckepack.work.workbook import Workbook

CODE = (Path(__file__).parents[1] / "samples" / "link-1.txt").read_text("ascii").strip().partition("=")[2]
NAMES = ["Quiz Outcomes 325c9bdf", "Würfel e8c37986"]  # as released: stored work is found by them
QUIZ = {"kind": "quiz", "title": "Quiz", "topics": ["outcomes"], "count": 3, "level": 2}


def code_of(**content):
    """As docs/formats.md describes it."""
    text = json.dumps({"format": "link", "version": 1} | content)
    return base64.b32encode(gzip.compress(text.encode())).decode().rstrip("=").lower()


def test_the_sample_opens_and_names_its_work_as_ever():
    link = Link.from_code(CODE)
    assert (link.pages, link.left_out) == (("01_two_dice.ipynb", "huckepack"), ("two_dice/grid_six",))
    assert [task["title"] for task in link.tasks] == ["Quiz: Outcomes", "Würfel?"]
    assert list(map(links.lesson_name, link.tasks)) == NAMES
    assert Link.from_code(link.to_code()) == Link.from_code(CODE.upper()) == link


def test_every_cut_and_every_changed_letter_is_noticed():
    def said(code):
        try:
            return Link.from_code(code)
        except ValueError as error:
            return str(error)[:31]

    damaged, cut = "This link is cut off or damaged", [CODE[:end] for end in range(len(CODE))]
    assert set(map(said, [*cut, CODE + "ä", "a" * 10**6, code_of(pages=["x" * 10**6])])) == {damaged}
    for at in range(len(CODE)):  # a few bits are only filling
        assert said(CODE[:at] + "ab"[CODE[at] == "a"] + CODE[at + 1 :]) in (damaged, said(CODE))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ({"version": 2}, "newer release"),
        ({"tasks": [{"title": "x"}]}, "kind"),
        ({"pages": "huckepack"}, "pages"),
        ({"tasks": [QUIZ] * 21}, "tasks"),
        ({"tasks": [QUIZ | {"kind": "code"}]}, "kind"),
        ({"tasks": [QUIZ | {"topics": ["latin"]}]}, "topics"),
        ({"tasks": [QUIZ | {"count": 10**9}]}, "count"),
        ({"tasks": [QUIZ | {"title": "x" * 81}]}, "title"),
        ({"tasks": [QUIZ | {"due": "<b>"}]}, "isoformat"),
        ({"tasks": [QUIZ | {"kind": "board", "board": "13"}]}, "13"),
        ({"tasks": [QUIZ | {"kind": "chance", "prompt": "?", "right": "3/2"}]}, "right"),
        ({"tasks": [QUIZ | {"kind": "choice", "prompt": "?", "options": ["a", "b"], "right": [0]}]}, "right"),
    ],
)
def test_what_no_form_makes_is_refused(content, cause):
    with pytest.raises(ValueError, match=cause):
        Link.from_code(code_of(**content))


def test_too_much_for_a_link_is_refused_when_it_is_made():
    with pytest.raises(ValueError, match="more than one link"):
        Link(left_out=(secrets.token_hex(1500),)).to_code()


MARKUP = [
    "<b>",
    "![a](b)",
    "https://a.example",
    "$x$",
    "$$",
    "\\begin{a}",
    "\\end{a}",
    "# ",
    "1. ",
    "*a*",
    "&lt;",
]


@given(st.lists(st.sampled_from([*MARKUP, *"\\`|-=~ \nä", "\n\n    "])).map("".join))
def test_a_question_from_a_link_stays_text(text):
    prompt = links.as_text({"prompt": text})["prompt"]
    assert set(re.findall(r"<(\w+)", markdown.html(prompt))) <= {"p", "br"}
    assert markdown.plain(prompt).split() == text.split()


@given(st.text(min_size=1, max_size=80))
def test_any_title_names_a_lesson(title):
    with learner.working(learner.Learner()):
        assert lessons.new(name := links.lesson_name({"title": title})).name == name


def test_a_quiz_is_found_again_and_marked_from_the_file_alone(tmp_path):
    book = Workbook()
    with learner.working(learner.Learner(book)) as who:
        sitting = from_a_link(CODE, 1)._sitting
        sitting.answer([exercises.question(sitting.exercises[0]).solution.split()[0], None, None])
        saved = taking_home.download(who)
    with learner.working(learner.Learner(book)):
        set_language("de")
        assert [each.right for each in from_a_link(CODE, 1)._sitting.exercises] == [True, False, False]
    set_language("en")
    saves.write(tmp_path / "Ada.json", saved)
    saved["work"][f"{NAMES[0]}/quiz"]["work"]["exercises"][0]["answer"] = "0.987"  # and still says "right"
    saves.write(tmp_path / "Bo.json", saved | {"learner": "bo"})
    found = classroom.read_work(tmp_path).exercises.select("student", "lesson", "right").rows()
    assert found == [("Ada", NAMES[0], True), ("Bo", NAMES[0], False)]


@pytest.mark.parametrize(
    ("repository", "site"),
    [
        ("https://github.com/YOUR_ACCOUNT/rolling-huckepack\n", ""),
        ("https://gitlab.com/a/b", ""),
        ("https://github.com/Some-School/dice.git\n", "https://some-school.github.io/dice/"),
        ("https://github.com/School/school.github.io/", "https://school.github.io/"),
    ],
)
def test_the_published_site_follows_the_repository(repository, site):
    assert links._site_of(repository) == site
