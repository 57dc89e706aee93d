import re
import runpy
from fractions import Fraction
from math import prod
from pathlib import Path

import nbformat
import pytest
from pypdf import PdfReader

from rolling_huckepack import lessons, set_language
from tests.lessons.student import send

ROOT = Path(__file__).parents[2]
GUIDE = ROOT / "docs" / "guide"
PAGES = sorted(GUIDE.rglob("[0-9][0-9]_*.md"))
TERM = r"−?\d+(?:[.,]\d{3})?(?:/\d+)?"
EQUATION = re.compile(
    rf"(?<![\d/.,]){TERM}(?: [-−+×·] {TERM})*(?: = {TERM}(?: [−+×·] {TERM})*)+(?![\d/]|[.,]\d| ?\u00a0?%)"
)


def letters(text):
    return re.sub(r"\W", "", text)


def worth(side):
    total = Fraction(0)
    for term in re.sub(r"(?<=\d)[.,](?=\d)", "", side).replace(" − ", " + −").split(" + "):
        factors = [Fraction(factor.replace("−", "-")) for factor in re.split(" [×·] ", term)]
        total += prod(factors)
    return total


def test_the_solutions_are_those_of_the_lessons():
    for path, text in runpy.run_path(str(GUIDE / "solutions.py"))["pages"]():
        assert path.read_text(encoding="utf-8") == text, "run: python docs/guide/solutions.py"


def test_every_sum_in_the_prose_comes_out():
    texts = [page.read_text(encoding="utf-8") for page in PAGES]
    for path in (ROOT / "notebooks").rglob("[0-9][0-9]_*.ipynb"):
        if ".ipynb_checkpoints" not in path.parts:
            texts += [cell.source for cell in nbformat.read(path, 4).cells if cell.cell_type == "markdown"]
    texts = [re.sub(r"\(\+?(−?\d)\)", r"\1", text) for text in texts]  # (+1) and (−4)
    equations = [equation for text in texts for equation in EQUATION.findall(text)]
    assert len(equations) > 40
    assert [each for each in equations if len(set(map(worth, each.split(" = ")))) > 1] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(GUIDE).as_posix())
def test_a_core_is_planned_for_35_minutes_and_the_second_part_by_itself(page):
    plan = page.read_text(encoding="utf-8").partition("\n## ")[0]
    tables = [re.findall(r"^\| (\d+) \|", table, re.MULTILINE) for table in plan.split("| Minute")[1:]]
    core, *second = (sum(map(int, minutes)) for minutes in tables)
    lesson = lessons.start(page.stem[3:])
    assert (core, len(second)) == ((45, 0) if lesson.core == lesson.steps else (35, 1))


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("name", lessons.NAMES)
def test_a_worksheet_holds_the_questions_and_no_solution(name, language, tmp_path):
    set_language(language)
    lesson = lessons.start(name)
    lesson.worksheet(tmp_path / "sheet.pdf")
    printed = letters("".join(page.extract_text() for page in PdfReader(tmp_path / "sheet.pdf").pages))
    for question in (asked for step in lesson._steps for asked in step.asks()):
        assert letters(question.prompt) in printed
        assert len(question.why) < 40 or letters(question.why) not in printed


def test_the_start_page_downloads_a_worksheet():
    assert send(lessons.worksheets(), "file", file=4, paper="letter")["name"] == "04_push_your_luck_en.pdf"
