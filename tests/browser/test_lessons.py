"""Lessons as a student works through them, wrong answers included."""

import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.board import click

NOTEBOOKS = Path(__file__).parents[2] / "notebooks"
ROLL, STOP = "[data-action='roll']", "[data-action='stop']"


def card(page, title):
    return page.locator(f".rh-task[aria-label='{title}']").first


def press(place, name):
    place.get_by_role("button", name=name, exact=True).click()


def answer(question, text, reply):
    question.get_by_role("textbox").fill(text)
    press(question, "Check")
    expect(question.get_by_role("status")).to_contain_text(reply)


def mark(question, rolls):
    for a, b in rolls:
        press(question, f"red {a}, blue {b}")


def test_one_run_gives_a_game_with_a_live_chart(visit):
    visitor = visit(NOTEBOOKS / "00_play.ipynb", run=False, own_page=True)
    visitor.command("notebook:run-cell-and-select-next")
    board = visitor.page.locator(".rh-board")
    expect(board.locator(ROLL)).to_be_in_viewport()
    expect(visitor.page.locator(".rh-chart svg.marks")).to_contain_text("Roll the dice")
    click(board, ROLL)
    expect(visitor.page.locator(".rh-chart svg.marks")).not_to_contain_text("Roll the dice")


def test_lesson_1(visit):
    visitor = visit(NOTEBOOKS / "01_two_dice.ipynb")
    page, notebook = visitor.page, visitor.page.locator(".jp-Notebook")
    expect(card(page, "Question 8")).to_contain_text("Opens when your prediction")
    for secret in ("16/36", "4/9", "6 is easy", "exact chance"):
        expect(notebook).not_to_contain_text(secret)

    warm_up = card(page, "Question 1")
    for name in ("2", "6", "8", "Check"):
        warm_up.get_by_role("button", name=name, exact=True).click()
    expect(warm_up).to_contain_text("smaller from the larger")
    for name in ("4", "Check"):
        press(warm_up, name)
    expect(warm_up).to_contain_text("Right!")

    predict = card(page, "Your prediction")
    press(predict, "7 is easier")
    press(predict, "Lock my prediction")
    expect(predict).to_contain_text("Answer every question")
    predict.get_by_role("textbox").first.fill("5")
    predict.get_by_role("textbox").nth(1).fill("6")
    predict.get_by_label("Why do you think so?").fill("7 is the <b>luckiest")
    press(predict, "Lock my prediction")
    expect(predict).to_contain_text("Locked")

    click(page.locator(".rh-board"), ROLL)
    expect(page.locator(".rh-chart").first).to_contain_text("1 of 40 rolls")
    expect(page.locator(".rh-chart").last).to_contain_text("A simulated class")

    answer(card(page, "Question 2"), "21", "Red 2 with blue 3")
    answer(card(page, "Question 2"), "36", "Right!")
    seven = card(page, "Question 3")
    mark(seven, [(1, 6), (2, 5), (3, 4)])
    press(seven, "Check")
    expect(seven).to_contain_text("(1, 6) and (6, 1) are two outcomes")
    mark(seven, [(6, 1), (5, 2), (4, 3)])
    press(seven, "Check")
    expect(seven).to_contain_text("Right!")
    six = card(page, "Question 4")
    mark(six, [(1, 1)])
    press(six, "Check")
    expect(six).to_contain_text("(1, 1) does not belong")
    mark(six, [(1, 2)])
    expect(six).not_to_contain_text("does not belong")
    press(six, "Check")
    press(six, "Show the solution")
    expect(six.locator("[aria-pressed='true']")).to_have_count(16)
    answer(card(page, "Question 5"), "<img src=x onerror=alert(1)>", "<img src=x")
    answer(card(page, "Question 5"), "5/36", "the sum alone")
    answer(card(page, "Question 5"), "44,4 %", "Right!")
    words = card(page, "Question 6")
    words.get_by_role("textbox").fill("Some are")
    answer(card(page, "Question 8"), "20/36", "in two ways")  # which leaves the box
    expect(words).to_contain_text("Your answer is kept")
    expect(words).not_to_contain_text("A model answer")
    words.get_by_role("textbox").fill("Some are harder")
    press(words, "Send and compare")
    expect(words).to_contain_text("not equally likely")
    words.get_by_role("textbox").fill("Some have more outcomes")
    answer(card(page, "Question 8"), "0,5", "Right!")
    answer(card(page, "Question 9"), "20", "Right!")

    def everything_is_there():
        expect(card(page, "Back to your prediction")).to_contain_text("You predicted7 is easier")
        expect(card(page, "Back to your prediction")).to_contain_text("7 is the <b>luckiest")
        expect(card(page, "Question 6")).to_contain_text("for your teacherSome are harder")
        expect(card(page, "Why 6 is easy and 7 is hard")).to_contain_text("no die shows a 7")
        expect(card(page, "Your prediction")).to_contain_text("Locked")
        expect(page.locator(".rh-chart").first).to_contain_text("1 of 40 rolls")

    everything_is_there()
    visitor.run_all()
    everything_is_there()
    page.wait_for_function("() => Object.values(localStorage).some((copy) => copy.includes('expect_nine'))")
    visitor.restart()
    visitor.run_all()
    page.locator("[data-restore]").first.click()
    everything_is_there()
    with page.expect_download() as download:
        press(page, "Download my work")
        page.locator("[data-nickname] button").click()
    assert "two_dice/predict" in download.value.path().read_text(encoding="utf-8")


def test_lesson_4(visit):
    visitor = visit(NOTEBOOKS / "04_push_your_luck.ipynb")
    page, predict = visitor.page, card(visitor.page, "Your prediction")
    for options in predict.get_by_role("button", name="Roll again").all():
        options.click()
    press(predict, "Lock my prediction")

    visitor.python("(lesson.match.game.roll(4, 4), lesson.match.game.move('b1'))")
    board = page.locator(".rh-board").first
    expect(board.locator(STOP)).to_be_enabled()
    click(board, STOP)
    expect(page.get_by_role("figure", name="b1 stopped: 1;").first).to_be_visible()

    expect(card(page, "The balance")).to_contain_text("Opens when question 1")
    answer(card(page, "Question 1"), "16/36", "more than one row")
    answer(card(page, "Question 1"), "-0.39", "Right!")
    expect(card(page, "Back to your prediction")).to_contain_text("Opens when question 2")
    answer(card(page, "Question 2"), "18/36", "gains no row")
    answer(card(page, "Question 2"), "2/9", "Right!")
    expect(card(page, "Back to your prediction")).to_contain_text(
        re.compile(r"Roll again\s*The result\s*Stop")
    )

    tree = page.locator(".rh-chart", has_text="Two steps in a row")
    answer(card(page, "Question 4"), "17/18", "Along a path, multiply")
    expect(tree).not_to_contain_text("2/9")
    answer(card(page, "Question 4"), "8/36", "Right!")
    expect(tree).to_contain_text("2/9")

    balance = card(page, "The balance")
    expect(balance).to_contain_text("break even")
    balance.get_by_role("slider", name="lead forward").fill("26")
    expect(balance).to_contain_text("wins rows")
    balance.get_by_role("slider", name="Rows at risk").fill("4")
    expect(balance.get_by_role("img")).to_have_accessible_name("A balance: gain 26/36, loss 40/36")

    choices = card(page, "Play my choices 1,000 times")
    press(choices, "Play 1,000 games")
    expect(choices.get_by_role("row", name="Your choices")).to_contain_text("10.28", timeout=180_000)
    for field in ("a1", "b1"):
        press(choices.get_by_role("group", name=f"Field {field}"), "Roll again")
    press(choices, "Play 1,000 games")
    expect(choices.get_by_role("row", name="Your choices")).to_contain_text("8.80")

    for name, reply in (("Ben", "Ben was lucky"), ("Ada", "38\u00a0%")):
        press(card(page, "Question 6"), name)
        press(card(page, "Question 6"), "Check")
        expect(card(page, "Question 6")).to_contain_text(reply)

    expect(page.locator(".jp-Notebook")).not_to_contain_text("4.94")
    second = page.locator(".rh-task-prediction").last
    press(second, "Stop")
    press(second, "Lock my prediction")
    expect(card(page, "One roll ahead is not always enough")).to_contain_text("4.94")
