"""Predictions and questions in a teacher's own lesson."""

from playwright.sync_api import expect

from tests.browser.test_lessons import card, press

START = "from rolling_huckepack import lessons\nlesson = lessons.new('mine')\n"
SIX = "lessons.Chance(prompt='A six?', right='1/6', hints={'1/2': 'Count the faces.'})"


def test_answering(visit):
    visitor = visit(
        [
            START + f"lesson.ask('six', {SIX})",
            "lesson.ask('pick', lessons.Choice(prompt='Which?', options=['One', 'Two', 'Six'], right=2))",
            r"lesson.ask('words', lessons.Written(prompt=r'[this](https://a.test): $\frac{1}{6}$ <i>?'))",
            f"lesson.predict('guess', {SIX})",
            SIX,
        ]
    )
    page = visitor.page
    six = card(page, "Question 1")
    six.get_by_role("textbox").fill("1/2")
    page.keyboard.press("Enter")
    expect(six).to_contain_text("Count the faces.")
    six.get_by_role("textbox").fill("1/6")
    expect(six).not_to_contain_text("Count the faces.")
    page.keyboard.press("Enter")
    expect(six).to_contain_text("Right!")

    pick = card(page, "Question 2")
    for option, offered in (("One", 0), ("Two", 1)):
        press(pick, option)
        expect(pick).not_to_contain_text("Not yet")
        press(pick, "Check")
        expect(pick).to_contain_text("Not yet")
        expect(pick.get_by_role("button", name="Show the solution")).to_have_count(offered)
    press(pick, "Show the solution")
    expect(pick).to_contain_text("Solution: Six")
    expect(pick.locator("[aria-pressed=true]")).to_have_count(0)

    words = card(page, "Question 3")
    expect(words.get_by_role("link", name="this")).to_have_attribute("href", "https://a.test")
    expect(words.locator("math mfrac")).to_be_visible()
    expect(words).to_contain_text("<i>?")
    expect(words.get_by_role("textbox")).to_have_accessible_name("this: 1/6 <i>?")
    words.get_by_role("textbox").press_sequentially("Six faces,\nall alike")
    guess = card(page, "Your prediction")
    guess.get_by_role("textbox").fill("2 * 1/12")  # leaving the box keeps its text
    expect(words).to_contain_text("Your answer is kept.")
    visitor.python("0")
    expect(guess).to_contain_text("Read as")
    page.keyboard.press("Enter")
    expect(guess.get_by_role("button", name="Lock my prediction")).to_be_focused()
    assert not visitor.python("lesson.done('guess')")
    visitor.run_cell(2)
    expect(words.get_by_role("textbox")).to_have_value("Six faces,\nall alike")

    alone = card(page, "Question")
    alone.get_by_role("textbox").fill("1/6")
    page.keyboard.press("Enter")
    expect(alone).to_contain_text("Right!")
    expect(page.locator(".jp-Cell")).to_have_count(5)


def test_a_deleted_prediction_locks_nothing_and_one_that_runs_again_opens_nothing(visit):
    shown = "lesson.exhibit('shown', lambda: opened.append(1) or 'The answer')"
    visitor = visit([START + "opened = []", f"lesson.predict('guess', {SIX})", shown])
    notebook = visitor.page.locator(".jp-OutputArea").last
    expect(notebook).to_contain_text("Opens when your prediction")
    visitor.run_cell(1)
    visitor.run_all()
    assert visitor.python("opened") == []
    visitor.page.evaluate("() => { jupyterapp.shell.currentWidget.content.activeCellIndex = 1 }")
    visitor.command("notebook:delete-cell")
    visitor.run_all()
    expect(notebook).to_contain_text("The answer")
