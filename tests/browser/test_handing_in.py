"""A saved notebook shows and holds the work, wherever it is opened."""

import json
import sys

import nbconvert
import nbformat
from playwright.sync_api import expect

from rolling_huckepack.work import files
from tests.browser.app import Server
from tests.browser.board import click
from tests.browser.lab import Visitor, free_port, wait_for
from tests.browser.test_lessons import NOTEBOOKS, ROLL, answer, card, press

TYPED = "<img src=x onerror=alert(1)> $1$ **so**"
LESSON = [
    """from rolling_huckepack import huckepack, lessons
import altair as alt, polars as pl
lesson = lessons.new("mine")
lesson.predict("guess", lessons.Choice(prompt="Which?", options=["Heads", "Tails"], right="Heads"))""",
    "lesson.play('play', huckepack.Board.from_text('12'), charts=True)",
    r"lesson.ask('half', lessons.Chance(prompt=r'Is it $\frac{1}{36}$?', right='17/36', why='SECRET'))",
    "lesson.ask('words', lessons.Written(prompt='Why?'))",
    "lesson.explain('why', 'SECRET text', title='SECRET title', after='half')",
    "lesson.exhibit('table', lambda: pl.DataFrame({'tossed': [4711]}))",
    "alt.Chart(pl.DataFrame({'a': range(6000)})).mark_point().encode(x='a', y='a')",
]
# JupyterLab adds the cells below the fold when it is idle. This device is not, until the first click.
BUSY = """{
    const [usual, held] = [requestIdleCallback, []];
    window.requestIdleCallback = (...call) => held.push(call);
    addEventListener("mousedown", () => {
        window.requestIdleCallback = usual;
        held.forEach((call) => usual(...call));
    }, { once: true, capture: true });
}"""


def save(visitor, lab):
    visitor.command("docmanager:save")
    return lab.notebooks / visitor.page.evaluate("jupyterapp.shell.currentWidget.context.path")


def shows_the_work(page):
    stills = page.locator(".rh-saved:visible")
    expect(stills).to_have_count(len(LESSON))
    for still, text in zip(
        stills.all(), ["Tails", "rolls", "1/36", TYPED, "Opens when", "4711"], strict=False
    ):
        expect(still).to_contain_text(text)
    expect(stills.nth(2)).to_contain_text("5/36")
    expect(stills.locator("img")).to_have_count(2)
    for image in stills.locator("img").all():
        assert image.evaluate("(image) => image.decode().then(() => image.naturalWidth)") > 100
    for raw in ("model not found", "Loading widget", "Curtain(", "Run this cell"):
        assert raw not in page.locator("body").inner_text()


def bring_back(page, path):
    with page.expect_file_chooser() as chooser:
        press(page, "Bring it back")
    chooser.value.set_files(path)


def test_a_saved_notebook_shows_the_work_and_gives_it_back(visit, lab, browser, tmp_path):
    student = visit(LESSON)
    page = student.page
    expect(page.locator(".rh-task")).to_have_count(5)
    (empty := tmp_path / "empty.ipynb").write_bytes(save(student, lab).read_bytes())
    press(page, "Tails")
    press(page, "Lock my prediction")
    click(page.locator(".rh-board"), ROLL)
    answer(card(page, "Question 1"), "5/36", "Not yet")
    page.wait_for_function("() => [...document.querySelectorAll('svg.marks')].some((svg) => svg.bitmap)")
    save(student, lab)
    card(page, "Question 2").get_by_role("textbox").fill(TYPED)
    press(page, "Keep my answer")
    page.wait_for_function("() => jupyterapp.shell.currentWidget.model.dirty")  # so autosave takes it

    def saved_work():
        return files.content(save(student, lab).read_bytes())["work"]

    wait_for(lambda: "mine/words" in saved_work(), "the last answer was not saved")
    page.reload()
    student.wait_until_idle()
    expect(page.locator(".rh-board")).to_be_visible()
    expect(page.locator(".rh-saved:visible")).to_have_count(0)
    page.wait_for_function("() => [...document.querySelectorAll('svg.marks')].some((svg) => svg.bitmap)")
    path = save(student, lab)
    notebook = nbformat.read(path, as_version=4)
    nbformat.validate(notebook)
    assert [len(cell.outputs) for cell in notebook.cells] == [2] * len(LESSON)
    outputs = json.dumps([cell.outputs for cell in notebook.cells])
    assert "SECRET" not in outputs
    assert "17/36" not in outputs
    assert path.stat().st_size < 150_000

    with browser.new_page(offline=True) as exported:
        exported.set_content(nbconvert.HTMLExporter().from_notebook_node(notebook)[0])
        shows_the_work(exported)

    student.forget()  # which makes it a teacher's browser
    (trusted := student).open(lab, path)
    expect(trusted.page.get_by_text("model not found")).to_have_count(len(LESSON))  # hidden
    shows_the_work(trusted.page)
    trusted.run_all()
    expect(trusted.page.locator("[data-restore]").first).to_be_visible()
    save(trusted, lab)
    trusted.page.locator("[data-restore]").first.click()
    expect(card(trusted.page, "Question 2").get_by_role("textbox")).to_have_value(TYPED)
    trusted.errors[:] = [error for error in trusted.errors if "model not found" not in error]

    notebook.metadata["title"] = "no longer what was signed"
    nbformat.write(notebook, tmp_path / "untrusted.ipynb")
    trusted.forget()
    trusted.open(lab, tmp_path / "untrusted.ipynb")
    shows_the_work(page)

    other = visit(LESSON[:4]).page
    bring_back(other, empty)
    expect(other.locator(".rh-problem")).to_contain_text("This notebook holds no work")
    bring_back(other, path)
    expect(card(other, "Question 2").get_by_role("textbox")).to_have_value(TYPED)
    expect(other.locator(".rh-problem")).to_have_count(0)
    bring_back(other, path)
    expect(other.locator(".rh-problem")).to_contain_text("nothing new")


def test_run_all_ends_at_the_first_step_and_one_cell_does_not_scroll(visit):
    visitor = visit(NOTEBOOKS / "01_two_dice.ipynb", script=BUSY, run=False)
    first = card(visitor.page, "Question 1")
    visitor.command("notebook:run-all-cells")
    press(first, "8")
    expect(first).to_contain_text("Marked: 1")
    for again in (False, True):
        if again:
            visitor.run_all()
        expect(visitor.page.locator(".jp-Cell.jp-mod-active")).to_contain_text("Question 1")
        expect(visitor.page.get_by_role("link", name="All lessons")).to_be_attached()  # the last cell
        expect(card(visitor.page, "Question 9")).to_be_attached()
        expect(first).to_be_in_viewport(ratio=1)

    cell = visitor.page.locator(".jp-Cell", has=card(visitor.page, "Question 9"))
    cell.locator(".jp-InputPrompt").click()
    cell.evaluate("(cell) => cell.scrollIntoView({ block: 'center' })")  # once those around it have a height
    card(visitor.page, "Question 9").evaluate("(old) => { old.dataset.old = true }")
    visitor.command("notebook:run-cell")
    expect(cell.locator(".rh-task:not([data-old])")).to_be_in_viewport()
    visitor.python("__import__('time').sleep(0.5)")  # a scroll would follow the drawing
    expect(first).not_to_be_in_viewport()


def test_a_phone_gets_the_whole_width_also_after_a_computer(browser, tmp_path):
    flags = ("--ip=127.0.0.1", f"--port={free_port()}", "--no-browser", "--expose-app-in-browser")
    with Server(tmp_path, sys.executable, "-m", "rolling_huckepack", *flags) as server:
        for width, has_files in ((1366, True), (390, False)):
            visitor = Visitor(browser, viewport={"width": width, "height": 800})
            with visitor.page.expect_response(
                lambda sent: "/api/workspaces/" in sent.url and sent.request.method == "PUT"
            ):
                visitor.page.goto(server.url)
            visitor.wait_until_idle()
            visitor.run_all()
            expect(visitor.page.locator(".rh-board").first).to_be_in_viewport()
            expect(visitor.page.locator("#filebrowser")).to_be_visible(visible=has_files)
            assert visitor.page.locator(".jp-Notebook").bounding_box()["width"] > 300
            assert (visitor.outside_requests, visitor.errors) == ([], [])
            # Or the next Run All closes this kernel's widgets while JupyterLab is still fetching them.
            visitor.page.evaluate("() => jupyterapp.shell.currentWidget.sessionContext.shutdown()")
            visitor.context.close()
