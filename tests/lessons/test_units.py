"""The guide's unit plans, and their final tests."""

import re
from pathlib import Path

import pytest
from pypdf import PdfReader

from rolling_huckepack import lessons, set_language
from rolling_huckepack.core.language import _, edition
from rolling_huckepack.questions import exercises

GUIDE = Path(__file__).parents[2] / "docs" / "guide"
each_age = pytest.mark.parametrize("age", [13, 15, 17])


def unit(age, language):
    """The cells of its table, row by row, and the lines that print its test."""
    page = (GUIDE / edition(language) / "units.md").read_text(encoding="utf-8")
    (text,) = (part for part in page.split("\n## ") if re.match(rf"\w+ {age}\b", part))
    rows = [[cell.strip() for cell in row.split("|")] for row in re.findall(r"^\| (\d.*)\|$", text, re.M)]
    return rows, re.search(r"```python\n(.*?)```", text, re.DOTALL)[1]


@each_age
@pytest.mark.parametrize("language", ["en", "de"])
def test_a_final_test_prints_with_its_key_and_asks_only_what_was_practised(
    age, language, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    set_language("en")  # as a new notebook begins
    (rows, code), names = unit(age, language), {}
    exec(code, names)
    places = names["test"]._sitting.plan.places
    topics = {exercises.title(topic): topic for topic in lessons.TOPICS}
    practised = {topics[each[:-2]]: int(each[-1]) for row in rows for each in row[-1].split("; ") if each}
    assert [(topic, level) for topic, level in places if level > practised.get(topic, 0)] == []

    (path,) = tmp_path.iterdir()
    printed = "\n".join(page.extract_text() for page in PdfReader(path).pages)
    sheets, key = printed.split(_("{title} · Key", title=""), 1)
    assert all(_("{title} · Version {letter}", title="", letter=letter) in sheets for letter in "AB")
    assert re.findall(r"^[AB]\d+", key, re.M) == [f"{v}{n + 1}" for v in "AB" for n in range(len(places))]


@each_age
def test_both_editions_plan_the_same(age):
    def figures(language):
        rows, code = unit(age, language)
        plan = [
            re.findall(r"\d+", " ".join([period, lesson, practice])) for period, lesson, _, practice in rows
        ]
        return plan, re.findall(r"\[.*\]", code)

    assert figures("de") == figures("en")
