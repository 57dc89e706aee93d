"""In JupyterLab: a teacher changes a lesson, a student names their work, and the teacher renames them."""

import json
import re

from playwright.sync_api import expect

from tests.browser.test_whose_work import OFFER, TALL, bring_back, lesson, wait_until_kept
from tests.classroom.test_read_work import download

CELLS = "jupyterapp.shell.currentWidget.model.sharedModel"


def test_an_inserted_question_takes_its_number_and_a_renamed_one_keeps_it(visit):
    teacher = visit(lesson("two_dice", "warm_up", "outcomes", "grid_seven"), **TALL)
    titles = teacher.page.get_by_text(re.compile(r"^\s*Question \d")).locator("visible=true")
    expect(titles).to_have_count(3)
    source = "lesson.ask('mine', lessons.Written(prompt='Why?'))"
    teacher.page.evaluate(f"(source) => {{ {CELLS}.insertCell(2, {{ cell_type: 'code', source }}) }}", source)
    teacher.run_cell(2)
    expect(titles).to_have_text([f"Question {n}" for n in range(1, 5)])
    teacher.page.evaluate(f"(source) => {CELLS}.cells[2].setSource(source)", source.replace("mine", "better"))
    teacher.run_all()
    expect(titles).to_have_text([f"Question {n}" for n in range(1, 5)])
    assert teacher.python("[lesson.steps[1], 'mine' in lesson.steps]") == ["better", False]


def test_the_nickname_is_asked_for_once_and_comes_back_with_the_work(visit):
    student = visit(lesson("two_dice", "outcomes"))
    page = student.page
    page.locator("[data-work=download]").wait_for()
    student.python("lesson.answer('outcomes', '36')")

    def downloaded(name=None):
        with page.expect_download() as file:
            page.locator("[data-work=download]").click()
            if name:
                expect(page.locator("[data-nickname] input")).to_be_focused()
                page.keyboard.type(name)
                page.keyboard.press("Enter")
        return json.loads(file.value.path().read_bytes())["nickname"]

    assert [downloaded("<b>Ada"), downloaded()] == ["<b>Ada"] * 2
    wait_until_kept(student, "<b>Ada")
    assert "<b>Ada" in json.dumps(page.evaluate("jupyterapp.shell.currentWidget.model.toJSON()"))
    student.restart()
    student.run_all()
    expect(page.locator(OFFER)).to_contain_text("<b>Ada")
    bring_back(student)
    assert downloaded() == "<b>Ada"


def test_a_name_that_the_teacher_has_given_outlives_the_kernel(visit, tmp_path):
    download(tmp_path / "homework.json", "4/9")
    teacher = visit([f"from rolling_huckepack import classroom\nclassroom.read_work({str(tmp_path)!r})"])
    page, names = teacher.page, teacher.page.locator(".rh-desk-grid tbody th:visible")
    page.get_by_role("button", name="homework", exact=True).click()
    page.locator(".rh-desk-manage summary").click()
    page.get_by_label("Nickname").fill("Ada")
    page.get_by_role("button", name="Rename").click()
    expect(names).to_have_text(["Ada"])
    wait_until_kept(teacher, "student names")
    teacher.restart()
    teacher.run_all()
    bring_back(teacher)
    expect(names).to_have_text(["Ada"])
