"""A kernel sends each bundle and catalogue once, and every widget finds them."""

import gzip
import json

from playwright.sync_api import expect

from rolling_huckepack.core.language import catalogue
from rolling_huckepack.ui.core.host import STATIC
from tests.browser.board import IMPORTS, click

ROLL = "[data-action=roll]"
GAME = "ui.play(Match(Board.from_text('12'), players=1, rules=Rules(ways='single')))"
TALL = {"viewport": {"width": 1366, "height": 2000}}


def packed(*names):
    return sum(len(gzip.compress((STATIC / name).read_bytes())) for name in names)


def works(visitor, games=1):
    # By its id, since the notebook before stays visible until JupyterLab's next frame.
    shown = visitor.page.locator("#" + visitor.page.evaluate("jupyterapp.shell.currentWidget.id"))
    expect(shown).to_be_visible()
    expect(shown.locator(".rh-chart svg.marks")).to_have_count(games)
    click(shown.locator(".rh-board").last, ROLL)
    expect(shown.locator(".rh-tool").first).to_have_css("cursor", "pointer")


def test_bundles_and_catalogue_cross_the_line_once(visit):
    note = "display(*(ui.CodeWidget('') for _each in range(5)))"
    visitor = visit(
        [IMPORTS + "set_language('de')\n" + GAME, GAME, note, note], run=False, own_page=True, **TALL
    )
    page, frames = visitor.page, []
    page.on("websocket", lambda line: line.on("framereceived", lambda frame: frames.append(len(frame))))

    def received(action, widgets):
        frames.clear()
        action()
        expect(page.locator(".rh[lang=de]")).to_have_count(widgets)
        visitor.python("0")
        return sum(frames)

    def reload():
        page.reload()
        visitor.wait_until_idle()

    reload()  # only a new websocket can be watched
    code = packed("board.js", "board.css", "chart.js", "chart.css")
    assert code < received(lambda: visitor.run_cell(0), 2) < 1.3 * code
    assert received(lambda: visitor.run_cell(1), 4) < code / 8
    assert received(lambda: visitor.run_cell(0), 4) < code / 8
    received(lambda: visitor.run_cell(2), 9)
    assert received(lambda: visitor.run_cell(3), 14) < 5 * len(json.dumps(catalogue("de", "widgets"))) / 2
    visitor.command("docmanager:save")
    assert code < received(reload, 14) < 1.8 * code
    works(visitor, games=2)


def test_widgets_work_after_all_were_closed_and_after_a_restart(visit):
    visitor = visit([IMPORTS + GAME])
    works(visitor)
    visitor.python("__import__('ipywidgets').Widget.close_all()")
    expect(visitor.page.locator(".rh")).to_have_count(0)
    visitor.run_all()
    works(visitor)
    visitor.restart()
    visitor.run_all()
    works(visitor)


def test_two_notebooks_in_one_page_keep_their_languages(visit, lab):
    visitor = visit([IMPORTS + "set_language('de')\n" + GAME])
    page = visitor.page
    works(visitor)
    first = page.evaluate("jupyterapp.shell.currentWidget.id")
    visitor.open(lab, [IMPORTS + GAME])
    visitor.run_all()
    works(visitor)
    expect(page.locator(f"{ROLL}:visible")).to_contain_text("Roll")
    visitor.python("__import__('ipywidgets').Widget.close_all()")

    page.evaluate("(id) => jupyterapp.shell.activateById(id)", first)
    page.wait_for_function("(id) => jupyterapp.shell.currentWidget.id === id", arg=first)
    works(visitor)
    expect(page.locator(f"{ROLL}:visible")).to_contain_text("Würfeln")
    visitor.python("set_language('en')")
    expect(page.locator(f"{ROLL}:visible")).to_contain_text("Roll")


def test_a_widget_is_drawn_while_its_cell_still_runs(visit, tmp_path):
    wait = f"import os, time\nwhile not os.path.exists({str(tmp_path / 'go')!r}): time.sleep(0.1)"
    visitor = visit([f"{IMPORTS}display({GAME})\n{wait}"], run=False)
    visitor.page.evaluate("() => { jupyterapp.commands.execute('notebook:run-all-cells') }")
    try:
        expect(visitor.page.locator(".rh-chart svg.marks")).to_be_visible()
    finally:
        (tmp_path / "go").touch()
