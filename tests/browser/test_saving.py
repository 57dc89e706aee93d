"""Saving in JupyterLab takes the newest work, and drops none that the file held."""

import json
from pathlib import Path

import nbformat
import pytest
from playwright.sync_api import expect

from rolling_huckepack import classroom
from tests.browser.lab import wait_for
from tests.browser.test_lessons import NOTEBOOKS, card, press

LESSON = [
    """from rolling_huckepack import lessons
lesson = lessons.new("mine")
lesson.ask("words", lessons.Written(prompt="Why?"))""",
    "lesson.ask('half', lessons.Chance(prompt='Heads?', right='1/2'))",
]
WORK = "application/x-rolling-huckepack-work"
TALL = {"viewport": {"width": 1366, "height": 1400}}
CURRENT = "jupyterapp.shell.currentWidget"


def file_of(visitor, lab):
    return lab.notebooks / visitor.page.evaluate(f"{CURRENT}.context.path")


def works(path):
    cells = nbformat.read(path, as_version=4).cells
    return [
        out.data[WORK] for cell in cells for out in cell.get("outputs", ()) if WORK in out.get("data", ())
    ]


def autosave(visitor, lab):
    """Which of the tests' answers each piece of work in the saved file holds."""
    visitor.page.evaluate(f"{CURRENT}.context.save()")
    nbformat.validate(nbformat.read(path := file_of(visitor, lab), as_version=4))
    return [[word for word in ("Ada's", "teacher's", "later") if word in work] for work in works(path)]


def write(visitor, text):
    card(visitor.page, "Question 1").get_by_role("textbox").fill(text)
    press(visitor.page, "Keep my answer")


def run_again(visitor):
    visitor.restart()
    visitor.run_all()
    expect(visitor.page.locator("[data-restore]").first).to_be_visible()


def forgive_lost_widgets(visitor):
    visitor.errors[:] = [error for error in visitor.errors if "model not found" not in error]


def test_a_file_keeps_its_work_until_that_is_taken_or_cleared(visit, lab, tmp_path):
    student = visit(LESSON, **TALL)
    write(student, "Ada's reason")
    expect(card(student.page, "Question 1")).to_contain_text("Your answer is kept")
    assert autosave(student, lab) == [["Ada's"]]
    (handed_in := tmp_path / "Ada 100%.ipynb").write_bytes(file_of(student, lab).read_bytes())

    teacher, page = student, student.page
    page.evaluate(f"{CURRENT}.sessionContext.shutdown().then(() => {CURRENT}.dispose())")
    page.evaluate("localStorage.clear()")  # only now, since Ada's last copy may have been on its way
    teacher.open(lab, handed_in)
    teacher.run_all()
    expect(page.locator("[data-restore]").first).to_be_visible()
    assert autosave(teacher, lab) == [["Ada's"]]
    assert "Ada's" not in page.evaluate(
        "Object.values(localStorage).join()"
    )  # to be offered in Bo's notebook
    write(teacher, "The teacher's try")
    assert autosave(teacher, lab) == [["Ada's"], ["teacher's"]]
    page.locator("[data-afresh]").first.click()
    assert autosave(teacher, lab) == [["teacher's"], ["Ada's"]]
    assert {"Ada's reason", "The teacher's try"} == set(
        classroom.read_work(file_of(teacher, lab)).answers["answer"]
    )

    run_again(teacher)
    assert autosave(teacher, lab) == [["teacher's"], ["Ada's"]]
    card(page, "Question 1").locator("xpath=../..").locator("[data-restore]", has_text="notebook").click()
    expect(card(page, "Question 1").get_by_role("textbox")).to_have_value("Ada's reason")
    write(teacher, "A later reason")
    now, other = autosave(teacher, lab)
    assert ("later" in now, other) == (True, ["teacher's"])

    teacher.command("notebook:clear-all-cell-outputs")
    assert autosave(teacher, lab) == []
    forgive_lost_widgets(teacher)


def test_work_outlives_a_save_before_any_widget_and_is_cleared_without_one(visit, lab, tmp_path):
    notebook = nbformat.read(Path(__file__).parents[1] / "samples" / "notebook-1.ipynb", as_version=4)
    go = tmp_path / "go"
    slow = f"import os, time\nwhile not os.path.exists({str(go)!r}): time.sleep(0.05)\nimport missing"
    next(cell for cell in notebook.cells if cell.cell_type == "code").source = slow
    nbformat.write(notebook, handed_in := tmp_path / "Ada.ipynb")
    (work,) = works(handed_in)

    teacher = visit(handed_in, run=False)
    teacher.page.evaluate("() => { jupyterapp.commands.execute('notebook:run-all-cells') }")
    expect(teacher.page.locator(".rh-saved")).to_have_count(0)
    autosave(teacher, lab)
    assert works(file_of(teacher, lab)) == [work]
    go.touch()
    expect(teacher.page.get_by_text("No module named")).to_be_visible()
    autosave(teacher, lab)
    assert works(file_of(teacher, lab)) == [work]

    teacher.page.locator(".jp-CodeCell .jp-InputPrompt").first.click()
    for command in ("cut-cell", "undo-cell-action"):  # the only one with an output
        teacher.command(f"notebook:{command}")
        teacher.python("0")
    autosave(teacher, lab)
    assert works(file_of(teacher, lab)) == [work]

    teacher.command("notebook:clear-all-cell-outputs")
    assert autosave(teacher, lab) == []
    forgive_lost_widgets(teacher)


def test_ctrl_s_in_a_widget_saves_what_was_just_typed(visit, lab):
    visitor = visit(LESSON, **TALL)
    page, path = visitor.page, file_of(visitor, lab)
    words, half = (card(page, f"Question {n}").get_by_role("textbox") for n in (1, 2))

    half.press_sequentially("3/7")
    page.keyboard.press("ControlOrMeta+s")
    wait_for(lambda: "3/7" in path.read_text(encoding="utf-8"), "Ctrl+S did not save")
    assert works(path) == []  # to check it would cost a try
    page.wait_for_function(f"!{CURRENT}.model.dirty")

    words.press_sequentially("Ada's")
    assert page.evaluate(f"{CURRENT}.model.dirty")
    assert autosave(visitor, lab) == []  # she is in the middle of a sentence
    page.keyboard.press("ControlOrMeta+s")
    wait_for(lambda: "Ada's" in "".join(works(path)), "Ctrl+S left the answer out")
    expect(words).to_be_focused()

    page.keyboard.type(" and later")
    page.locator("[data-command='docmanager:save']:visible").click()
    wait_for(lambda: "Ada's and later" in "".join(works(path)), "the Save button left the answer out")


def test_an_answer_to_a_busy_kernel_is_left_for_the_next_save(visit, lab, tmp_path):
    go = tmp_path / "go"
    visitor = visit([*LESSON, ""], **TALL)
    expect(card(visitor.page, "Question 2")).to_be_visible()
    busy = f"import os, time\nwhile not os.path.exists({str(go)!r}): time.sleep(0.05)"
    visitor.page.evaluate(
        f"(code) => {{ {CURRENT}.sessionContext.session.kernel.requestExecute({{ code }}) }}", busy
    )
    write(visitor, "Ada's reason")
    autosave(visitor, lab)
    assert "Ada's reason" in file_of(visitor, lab).read_text(encoding="utf-8")
    go.touch()
    expect(card(visitor.page, "Question 1")).to_contain_text("Your answer is kept")
    assert autosave(visitor, lab) == [["Ada's"]]


@pytest.mark.parametrize(
    ("folder", "option", "lock", "button", "note"),
    [
        ("", "They are equally easy", "Lock my prediction", "Copy for students", "For the teacher"),
        ("de", "Beide gleich leicht", "Ich lege mich fest", "Kopie für die Klasse", "Für die Lehrkraft"),
    ],
)
def test_the_copy_for_students_holds_nothing_of_the_teachers(visit, folder, option, lock, button, note):
    source = NOTEBOOKS / folder / "write_a_lesson.ipynb"
    assert f"**{button}**" in source.read_text(encoding="utf-8")
    visitor = visit(source, **TALL)
    page, predict = visitor.page, visitor.page.locator(".rh-task-prediction")
    (chosen := predict.get_by_role("button", name=option, exact=True)).click()
    expect(chosen).to_have_attribute("aria-pressed", "true")
    predict.locator("input").fill("31")
    expect(predict.get_by_role("status").filter(has_text="31")).to_be_visible()  # it moves the button
    predict.get_by_role("button", name=lock, exact=True).click()
    expect(page.locator(".rh-vote")).to_be_visible()
    with page.expect_download() as download:
        press(page, button)
    text = Path(download.value.path()).read_text(encoding="utf-8")
    nbformat.validate(copy := nbformat.reads(text, as_version=4))
    steps = [cell for cell in nbformat.read(source, as_version=4).cells if not cell.metadata.get("tags")]
    assert [cell.source for cell in copy.cells] == [cell.source for cell in steps]
    assert not any(cell.get("outputs") for cell in copy.cells)
    assert note not in text
    assert set(copy.metadata) <= {"kernelspec", "language_info"}


def test_old_copies_stay_and_a_full_browser_says_so_until_there_is_room(visit):
    visitor = visit(LESSON, run=False, **TALL)
    page = visitor.page
    page.evaluate(
        """(text) => {
            const name = "rolling-huckepack work 1 old";
            for (let size = 0, step = 2 ** 23; step >= 1; step /= 2)
                try {
                    const long = text + " ".repeat(size + step);
                    localStorage[name] = JSON.stringify({ time: 1e12, keys: ["abilities/play"], text: long });
                    size += step;
                } catch {}
        }""",
        json.dumps({"format": "work", "version": 1, "work": {}}),
    )
    visitor.run_all()
    write(visitor, "Ada's reason")
    full = page.locator("[data-full]").first
    expect(full).to_contain_text("This browser cannot keep your work")
    write(visitor, "Ada's better reason")
    visitor.python("0")
    press(full, "Make room")
    expect(page.locator(".rh-kept")).to_contain_text("abilities")
    expect(page.locator(".rh-kept")).to_contain_text("2001")
    press(page.locator(".rh-kept"), "Delete")
    expect(page.locator("[data-full]")).to_have_count(0)
    assert "Ada's better reason" in page.evaluate("Object.values(localStorage).join()")
