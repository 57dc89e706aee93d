"""Lessons 9 to 11 in the app: building by keyboard and by touch, and a class with secret dice."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import out_of_reach, serious_violations
from tests.browser.app import app, join
from tests.browser.lab import Visitor

PHONE = {"viewport": {"width": 390, "height": 800}, "has_touch": True, "reduced_motion": "reduce"}


@pytest.fixture(scope="module")
def served(browser, tmp_path_factory):
    with app(tmp_path_factory.mktemp("app"), "--share") as server:
        yield server
    assert "Traceback" not in server.log


@pytest.fixture
def begin(browser, served):
    """A new student on a phone, who has locked the prediction."""
    visitors = []

    def begun(nickname, notebook, *choices):
        visitors.append(visitor := Visitor(browser, **PHONE))
        join(page := visitor.page, served.url, nickname)
        page.goto(served.url + notebook)
        expect(page.locator(".rh-answer").first).to_be_visible()
        for box in page.locator(".rh-answer").all():
            box.fill("1")
        for choice in choices:
            button(page, choice).tap()
        button(page, "Lock my prediction").tap()
        expect(button(page, "Locked")).to_be_visible()
        return page

    yield begun
    for visitor in visitors:
        visitor.context.close()
        assert visitor.errors == []


def button(place, name):
    return place.get_by_role("button", name=name, exact=True)


def go(page, section):
    page.locator(".app-strip a", has_text=section).dispatch_event("click")


def keys(page, *names):
    for name in names:
        page.keyboard.press(name)


def test_a_table_and_a_tree_by_keyboard_and_by_touch(begin):
    page = begin("Builder", "09_crooked_die.ipynb")
    go(page, "Sort")
    boxes, status = page.locator(".rh-box"), page.locator("main .rh-task [role=status]").first
    boxes.nth(2).press("Enter")
    keys(page, "Tab", "Tab", *["ArrowDown"] * 2, *["ArrowRight"] * 5, "Space", "ArrowDown", "Enter")
    keys(page, "ArrowLeft", "Space")
    expect(boxes.nth(2)).to_have_accessible_name("C 3 Red 1 to 4, Sum 9 or more")
    for box, rolls in enumerate(("55 56 63 64 65 66", "51 52 53 54 61 62")):
        boxes.nth(box).tap()
        for red, blue in rolls.split():
            button(page, f"red {red}, blue {blue}").tap()
    boxes.nth(3).tap()
    button(page, "All the rest into D").tap()
    button(page, "Check").tap()
    expect(status).to_contain_text("Red 5 with blue 4 does not fit")
    assert (serious_violations(page), out_of_reach(page)) == ([], [])
    page.reload()
    page.get_by_role("button", name="red 5, blue 4").tap()
    button(page, "Check").tap()
    expect(status).to_contain_text("Right!")

    go(page, "Back to the bag")
    for name in ("+ crooked", "+ fair", "crooked", "+ a six", "+ no six"):
        button(page, name).press("Enter")
    for name in ("fair", "+ a six", "+ no six", "+ fair", "fair → fair", "Cut it off"):
        button(page, name).tap()
    page.get_by_label("How many: crooked", exact=True).focus()
    for label in ("12", "6", "6", "108", "20", "88"):
        keys(page, *label, "Enter")
    expect(status).to_contain_text("fair → a six: Start from the people")
    assert (serious_violations(page), out_of_reach(page)) == ([], [])
    page.get_by_label("How many: fair → a six").fill("18")
    page.get_by_label("How many: fair → no six").fill("90")
    keys(page, "Enter")
    expect(status).to_contain_text("Right!")


def test_the_class_hears_of_a_die_only_when_its_student_has_looked(begin):
    watcher, tester = (begin(name, "11_catch_the_cheat.ipynb") for name in ("Watcher", "Tester"))
    go(watcher, "verdicts")
    go(tester, "Your test")
    tester.get_by_role("slider").press("ArrowRight")
    button(tester, "Fix my limit and roll").tap()
    rolls = tester.locator(".rh-series").get_attribute("aria-label")
    tester.reload()
    expect(tester.locator(".rh-series")).to_have_attribute("aria-label", rolls)
    expect(tester.get_by_role("slider")).to_be_disabled()
    expect(tester.get_by_role("slider")).to_have_value("6")
    expect(watcher.get_by_text("0 of 0")).to_have_count(2)
    button(tester, "Look inside the die").tap()
    loaded = "loaded" in tester.locator("blockquote").inner_text()
    assert (serious_violations(tester), out_of_reach(tester)) == ([], [])

    sixes, pile = rolls.count("6"), watcher.locator(".rh-piles > *").nth(int(loaded))
    expect(pile).to_contain_text(f"{int((sixes >= 6) != loaded)} of 1")
    expect(pile.locator(".rh-heap")).to_have_accessible_name(re.compile(f" {sixes}: 1×$"))


def test_the_desk_and_the_projector_show_the_class_pile(begin, browser, served):
    student = begin("Roller", "10_how_many_hits.ipynb", "A hill")
    go(student, "Roll")
    teacher = Visitor(browser)
    desk, wall = teacher.page, teacher.context.new_page()
    desk.goto(served.teacher_url)
    desk.goto(served.url + "desk")
    desk.locator("select[name=unit]").select_option(label="10 · How many hits?")
    button(desk, "Show the class's rolls").click()
    wall.goto(served.url + "projector")
    expect(wall.locator(".rh-heap")).to_have_accessible_name(re.compile("still empty"))
    for rolls in (10, 20, 30, 40):
        button(student, "Roll 10 times").tap()
        expect(student.get_by_text(f"{rolls} of 40 rolls")).to_be_visible()
    hits = student.locator(".rh-series [data-hit]").count()
    for page in (desk, wall):
        expect(page.locator(".rh-heap")).to_have_accessible_name(f"Hits in 40 rolls. {hits}: 1×")
    teacher.context.close()
