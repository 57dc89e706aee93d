"""Work finds its way back to its own cell and its own student."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.board import IMPORTS, acted, click

ROLL, OFFER = "[data-action=roll]", "[data-restore]"
TALL = {"viewport": {"width": 1366, "height": 2400}}
COPIES = json.loads((Path(__file__).parents[1] / "samples" / "browser-copies-1.json").read_bytes())


def game(name):
    return (
        f"{IMPORTS}{name} = Match(Board.from_text('12'), players=['Ada'], rules=Rules(ways='single'))\n{name}"
    )


def lesson(name, *steps):
    start = f"from rolling_huckepack import lessons\nlesson = lessons.start({name!r})"
    return [start, *(f"lesson.show({step!r})" for step in steps)]


def wait_until_kept(visitor, text, times=1):
    visitor.page.wait_for_function(
        "([text, n]) => Object.values(localStorage).some((copy) => copy.split(text).length === n + 1)",
        arg=[text, times],
    )


def bring_back(visitor):
    visitor.page.locator(OFFER).first.click()
    expect(visitor.page.locator(OFFER)).to_have_count(0)


def predict(visitor):
    card = visitor.page.locator(".rh-task-prediction:visible")
    card.get_by_role("textbox").first.wait_for()
    for options in card.get_by_role("group").all():
        for option in options.get_by_role("button").all()[:1]:
            option.click()
    for box in card.get_by_role("textbox").all():
        box.fill("1")
    card.get_by_role("button", name="Lock my prediction").click()
    return card.locator(".rh-vote").inner_text()


def test_a_game_outlives_the_naming_of_its_new_notebook(visit):
    visitor = visit([""], run=False)
    page = visitor.page
    visitor.command("notebook:create-new", kernelName="python3")
    page.wait_for_function("jupyterapp.shell.currentWidget.context?.path.includes('Untitled')")
    visitor.wait_until_idle()
    page.evaluate(
        "(code) => jupyterapp.shell.currentWidget.model.sharedModel.cells[0].setSource(code)", game("match")
    )
    visitor.run_all()
    click(page.locator(".rh-board"), ROLL, ROLL)
    wait_until_kept(visitor, "roll = ", 2)
    page.locator("[data-tool=more]").click()
    with page.expect_download() as download:
        page.locator("[data-work=download]").click()
        page.locator("[data-nickname] button").click()
    page.evaluate("() => { jupyterapp.commands.execute('docmanager:save') }")
    page.locator(".jp-Dialog input[type=text], .jp-Dialog input:not([type])").first.fill("dice.ipynb")
    page.locator(".jp-Dialog .jp-mod-accept").click()
    page.wait_for_function("jupyterapp.shell.currentWidget.sessionContext.name === 'dice.ipynb'")

    def upload():
        page.locator("[data-tool=more]").click()
        with page.expect_file_chooser() as chooser:
            page.locator("[data-work=upload]").click()
        chooser.value.set_files(download.value.path())

    for way in (page.locator(OFFER).first.click, upload):
        visitor.restart()
        visitor.run_all()
        assert visitor.python("__import__('os').environ['JPY_SESSION_NAME']").endswith("dice.ipynb")
        expect(page.locator(OFFER).first).to_be_visible()
        acted(page.locator(".rh-board"), way)
        assert visitor.python("len(match.rolls)") == 2


def test_a_cell_that_runs_alone_gets_its_own_game_and_never_another(visit):
    visitor = visit([game("first"), game("second"), game("third")], **TALL)
    page, boards = visitor.page, visitor.page.locator(".rh-board")
    click(boards.nth(0), ROLL)
    click(boards.nth(1), ROLL, ROLL)
    wait_until_kept(visitor, "roll = ", 3)
    visitor.command("notebook:clear-all-cell-outputs")

    visitor.restart()
    visitor.run_cell(2)  # nobody has played this one
    page.locator("[data-tool=more]").click()
    page.locator("[data-work=earlier]").click()
    expect(page.locator(".rh-kept")).to_have_count(1)
    page.keyboard.press("Escape")
    expect(page.locator(OFFER)).to_have_count(0)
    visitor.run_cell(1)
    bring_back(visitor)
    visitor.run_cell(0)
    assert visitor.python("[len(match.rolls) for match in (first, second, third)]") == [1, 2, 0]


def test_a_roll_before_the_answer_leaves_the_offer_standing(visit):
    visitor = visit([game("match")])
    page, board = visitor.page, visitor.page.locator(".rh-board")
    click(board, ROLL, ROLL)
    wait_until_kept(visitor, "roll = ", 2)
    visitor.restart()
    visitor.run_all()
    expect(page.locator(OFFER)).to_have_count(1)
    click(board, ROLL)
    wait_until_kept(visitor, "roll = ", 1)
    page.locator("[data-tool=more]").click()
    page.locator("[data-work=earlier]").click()
    expect(page.locator(".rh-kept")).to_have_count(2)
    page.keyboard.press("Escape")
    bring_back(visitor)
    assert visitor.python("len(match.rolls)") == 2 + 1  # the games have parted, so both are kept


def test_an_undone_step_stays_undone(visit):
    visitor = visit(lesson("tournament", "predict", "fork"), **TALL)
    board = visitor.page.locator(".rh-board")
    predict(visitor)
    click(board, "[data-action='move a1']")
    wait_until_kept(visitor, "move a1")
    click(board, "[data-tool=undo]")
    visitor.page.wait_for_function("!Object.values(localStorage).join().includes('move a1')")
    visitor.restart()
    visitor.run_all()
    bring_back(visitor)
    expect(board.locator("[data-action='move a1']").first).to_be_visible()


def test_one_mark_through_two_lessons_and_a_restart_and_the_folder_keeps_them_apart(visit, lab, tmp_path):
    folder = f"import os\nos.environ['ROLLING_HUCKEPACK_CLASS_FOLDER'] = {str(tmp_path)!r}"
    student = visit([folder, *lesson("two_dice", "predict", "play", "whole_class")], **TALL)
    page, code = student.page, student.page.locator(".rh-class-code:visible")

    def hand_in(rolls):
        student.python(f"[lesson.match.game.roll(1, 1) and 0 for _roll in range({rolls})]")
        code.get_by_role("button", name="Hand in").click()
        expect(code).to_contain_text("Handed in")
        return code.locator(".rh-class-letters b").first.inner_text()

    vote = predict(student)
    assert hand_in(rolls=1) == vote[2:7]
    wait_until_kept(student, "handed in")
    student.restart()
    student.run_all()
    bring_back(student)
    expect(code).to_contain_text("Handed in")
    student.run_all()
    expect(page.locator(".rh-vote")).to_have_text(vote)
    expect(code).to_contain_text("Handed in")
    expect(page.locator(OFFER)).to_have_count(0)

    student.open(lab, [folder, *lesson("several_fields", "predict", "play", "whole_class")])
    student.run_all()
    page.get_by_role("button", name="Yes, that was me").click()
    expect(page.locator("[data-same]")).to_have_count(0)
    assert predict(student)[2:7] == hand_in(rolls=1) == vote[2:7]
    student.python("lesson.match.new_game().roll(1, 1) and 0")

    teacher = visit([f"from rolling_huckepack import classroom\nclassroom.pool_folder({str(tmp_path)!r})"])
    tally = teacher.page.locator(".rh-class-tally")
    for name, counted in (("several_fields", "2 rolls"), ("two_dice", "1 roll")):
        teacher.page.get_by_label("Lesson", exact=True).select_option(name)
        expect(tally).to_contain_text(f"1 student with {counted}")


def test_what_the_first_release_left_in_the_browser_is_offered(visit, lab):
    visitor = visit([game("first"), game("second")], run=False, **TALL)
    visitor.page.evaluate(
        """(copies) => Object.entries(copies).forEach(([name, copy]) =>
            localStorage.setItem(name, JSON.stringify({ ...copy, time: Date.now() })))""",
        COPIES,
    )
    visitor.run_all()
    expect(visitor.page.locator(OFFER)).to_have_count(2)
    bring_back(visitor)
    assert visitor.python("[match.rolls['a'].to_list() for match in (first, second)]") == [[1], [2]]

    visitor.open(lab, lesson("two_dice", "predict", "play"))
    visitor.run_all()
    bring_back(visitor)
    expect(visitor.page.locator(".rh-vote")).to_have_text("QPY94VXE8TVNAH77J6M4VX5GN6Q")  # as it was then
    assert visitor.python("lesson.match.rolls.select('a', 'b').rows()") == [[3, 4]]
