"""Every lesson control by keyboard alone and by touch alone, on a narrow screen, and for a screen reader."""

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import serious_violations

START = """
from rolling_huckepack import lessons
def opened(name, *done):
    lesson = lessons.start(name)
    for step in ("predict", *done):
        answers = [getattr(asked, "finished", asked.right) for asked in lesson._steps[step].asks()]
        lesson.answer(step, answers if step == "predict" else answers[0])
    return lesson
lessons.start("abilities").show("predict")
"""
CELLS = [
    START,
    'lessons.start("two_dice").show("warm_up")',
    'opened("several_fields", "union").show("grid_miss")',
    'opened("several_fields").show("complement")',
    'opened("several_fields").show("explore")',
    'opened("push_your_luck").show("balance")',
    'opened("theory_meets_data").show("roll_more").children[0]',
    'opened("tournament").show("rule").children[0]',
    'opened("design").show("editor")',
    'opened("several_fields", "union").show("why_overlap")',
]


class Keyboard:
    def __init__(self, page):
        self.page, self.keys = page, page.keyboard

    def reach(self, card, target):
        """With Tab from the card's first control, and then with the arrow keys inside a grid."""
        card.locator("button, input").first.focus()
        for _stop in range(60):
            distance = target.evaluate(
                """(target) => {
                    const row = target.closest(".rh-six") ? [...target.parentElement.children] : [target];
                    const at = row.indexOf(document.activeElement);
                    return at < 0 ? null : row.indexOf(target) - at;
                }"""
            )
            if distance == 0:
                return
            arrow = distance and (
                "ArrowLeft" if distance < 0 else "ArrowDown" if distance >= 6 else "ArrowRight"
            )
            self.keys.press(arrow or "Tab")
        raise AssertionError("the keyboard cannot reach it")

    def press(self, card, target):
        self.reach(card, target)
        self.keys.press("Enter")

    def type(self, card, target, text):
        self.reach(card, target)
        self.keys.type(text)

    def to_the_end(self, card, slider):
        self.reach(card, slider)
        self.keys.press("End")


class Finger:
    def __init__(self, page):
        self.page = page

    def press(self, _card, target):
        box = target.bounding_box()
        assert min(box["width"], box["height"]) >= 43.5
        target.tap()

    def type(self, card, target, text):
        self.press(card, target)
        self.page.keyboard.insert_text(text)

    def to_the_end(self, _card, slider):
        slider.tap(position={"x": slider.bounding_box()["width"] - 2, "y": 22})


@pytest.mark.parametrize(
    ("using", "options"),
    [(Keyboard, {}), (Finger, {"has_touch": True, "viewport": {"width": 400, "height": 800}})],
    ids=["keyboard", "touch"],
)
def test_every_control(visit, using, options):
    visitor = visit(CELLS, own_page=True, **options)
    page, hand = visitor.page, using(visitor.page)
    if page.locator("#filebrowser").is_visible():
        visitor.command("application:toggle-left-area")
    expect(page.locator(".rh-task")).to_have_count(len(CELLS))
    predict, numbers, grid, typed, targets, balance, roller, rule, editor, _note = page.locator(
        ".rh-task"
    ).all()

    def press(card, *names):
        for name in names:
            hand.press(card, card.get_by_role("button", name=name, exact=True))

    press(predict, "Plus one", "No, I accept the miss", "Lock my prediction")
    expect(predict).to_contain_text("Locked")
    press(numbers, "8", "2", "Check")
    expect(numbers).to_contain_text("Not yet")
    press(grid, "red 5, blue 5", "Check")
    expect(grid).to_contain_text("Right!")
    hand.type(typed, typed.get_by_role("textbox"), "1 von 2")
    press(typed, "Check")
    expect(typed).to_contain_text("That would be one die")
    expect(typed.get_by_role("button", name="Show the solution")).to_have_count(0)
    hand.type(typed, typed.get_by_role("textbox"), "0")
    press(typed, "Check")
    press(typed, "Show the solution")
    expect(typed).to_contain_text("35/36")
    press(targets, "1", "5")
    expect(targets).to_contain_text("24 of 36")
    hand.to_the_end(balance, balance.get_by_role("slider").last)
    expect(balance).to_contain_text("× 10 =")
    press(roller, "Roll 100 more")
    expect(roller).to_contain_text("100 rolls so far")
    hand.to_the_end(rule, rule.get_by_role("slider").last)
    press(rule, "Always roll")
    expect(rule.get_by_role("button", name="Always roll")).to_have_attribute("aria-pressed", "true")
    assert visitor.python("lessons.start('tournament').dials('rule')") == [75, 5, 1]
    press(editor, "a2: 6", "12", "Checkpoint", "Wider")
    expect(editor.get_by_role("button", name="a2: 12 Checkpoint")).to_be_visible()
    expect(editor.get_by_role("button", name="a2: 12")).to_have_text("a2 12")  # as a voice control reads it
    hand.type(editor, editor.get_by_role("textbox"), "9")
    press(editor, "Lock and measure")
    expect(editor.get_by_role("table")).to_contain_text("4 / 9 2 / 12c 6 / 3 5", timeout=180_000)

    assert page.locator(".jp-Cell").count() == len(CELLS)  # no key has run a notebook command
    assert page.locator(".rh-task").evaluate_all(
        "(cards) => cards.every((c) => c.scrollWidth <= c.clientWidth)"
    )
    if using is Finger:
        visitor.use_dark_theme()
    assert serious_violations(page, ".rh-lesson") == []
