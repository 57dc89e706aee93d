from pathlib import Path

import polars as pl
from playwright.sync_api import expect

from rolling_huckepack import classroom
from tests.browser.accessibility import serious_violations
from tests.classroom.test_real_dice import workbook

ROOT = Path(__file__).parents[2]
CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}
STUDENT = """
from rolling_huckepack import classroom, huckepack, ui
match = huckepack.Match(huckepack.Board.from_text("12"), players=1)
match.game.roll(1, 2)
"""


def code(student, rolls):
    return classroom.rolls_code(pl.DataFrame({"a": [3], "b": [4], "count": [rolls]}), student=student)


def paste(page, text=None):
    if text is not None:
        page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
    page.locator(".rh-class-pool textarea").first.press("ControlOrMeta+v")


def test_a_code_goes_from_the_student_through_the_chat_to_the_projector(visit):
    visitor = visit([STUDENT + "ui.CodeWidget(match)", "ui.projector()"], **CLIPBOARD)
    page, tally = visitor.page, visitor.page.locator(".rh-class-tally")
    page.get_by_role("button", name="No class? Simulate one").click()
    expect(page.locator(".rh-chart svg")).to_contain_text("a simulated class")

    page.locator(".rh-class-code").get_by_role("button", name="Copy").press("Enter")
    expect(page.locator(".rh-class-code")).to_contain_text("Copied")
    paste(page)
    expect(tally).to_have_text("1 student with 1 roll")
    expect(page.locator(".rh-chart svg")).not_to_contain_text("simulated")

    ada, ben = code("Ada", 10), code("Ben", 20)
    paste(page, f"Ada Byron <img src=x onerror=alert(1)>: {ada.lower()}\nBen: {ben[:-1]}\nCem: {ada}")
    expect(page.locator(".rh-chart svg")).to_contain_text("2 students, 11 rolls")
    expect(page.locator(".rh-class-problems li")).to_contain_text(["Line 3", "Line 2"])
    expect(page.locator(".rh-class-pool")).not_to_contain_text("Byron")
    expect(box := page.locator(".rh-class-pool textarea")).to_have_value("")
    assert serious_violations(page) == []

    box.press_sequentially(f"{ben[:9]} {ben[9:]}\n")
    expect(tally).to_have_text("3 students with 31 rolls")
    page.get_by_role("button", name="Download CSV").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="class-counts.csv, German Excel").click()
    assert "\n3;4;30\n" in Path(download.value.path()).read_text(encoding="utf-8-sig")
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Start again").click()
    page.get_by_role("button", name="Drop them").click()
    expect(page.locator(".rh-chart svg")).to_contain_text("will appear here")


def test_copying_works_where_the_page_has_no_clipboard_interface(visit):
    visitor = visit([STUDENT + "ui.CodeWidget(match)"], own_page=True, **CLIPBOARD)
    visitor.page.evaluate("navigator.clipboard.writeText = undefined")
    visitor.page.locator(".rh-class-code").get_by_role("button", name="Copy").click()
    expect(visitor.page.locator(".rh-class-code")).to_contain_text("Copied")
    copied = visitor.page.evaluate("navigator.clipboard.readText()")
    assert copied.strip() == visitor.python("classroom.rolls_code(match)")


def test_a_shared_folder_is_followed_live(visit, tmp_path):
    setup = f"{STUDENT}folder = {str(tmp_path)!r}\n"
    student = visit([setup + "ui.CodeWidget(match, folder=folder)"], has_touch=True)
    teacher = visit([setup + "classroom.pool_folder(folder)"])
    student.page.get_by_role("button", name="Hand in").tap()
    expect(teacher.page.locator(".rh-class-tally")).to_have_text("1 student with 1 roll")
    student.python("match.game.roll(1, 3)")
    expect(teacher.page.locator(".rh-chart svg")).to_contain_text("1 student, 2 rolls")


def test_real_dice_are_typed_or_uploaded_and_a_bad_file_changes_nothing(visit, tmp_path):
    visitor = visit(
        ["from rolling_huckepack import classroom\ndice = classroom.RealDice()\ndice"], own_page=True
    )
    page, panel = visitor.page, visitor.page.locator(".rh-class-dice")

    def upload(content):
        (tmp_path / "dice.csv").write_bytes(content.encode("cp1252"))
        with page.expect_file_chooser() as chooser:
            panel.get_by_role("button", name="Upload a file").click()
        chooser.value.set_files(tmp_path / "dice.csv")

    panel.locator("textarea").press_sequentially("3 4\n6 1")
    panel.get_by_role("button", name="Read").click()
    expect(page.locator(".rh-chart svg")).to_contain_text("2 rolls")
    upload("Würfel 1;Würfel 2\n1;2\n7;1")
    expect(page.locator(".rh-problem")).to_contain_text("Row 3: a die shows 1 to 6, not '7'")
    assert visitor.python("dice.rolls.rows()") == [[3, 4], [6, 1]]
    upload("Würfel 1;Würfel 2\n1;2\n5;1\n5;5")
    expect(panel).to_contain_text("5 rolls read")
    expect(page.locator(".rh-class-letters")).to_have_text(visitor.python("classroom.rolls_code(dice)"))
    visitor.use_dark_theme()
    assert serious_violations(page) == []


def test_sheet_and_columns_of_real_dice_are_chosen_on_a_phone(visit, tmp_path):
    cells = ["from rolling_huckepack import classroom\ndice = classroom.RealDice()\ndice"]
    visitor = visit(cells, viewport={"width": 400, "height": 1400})
    page, panel = visitor.page, visitor.page.locator(".rh-class-dice")
    page.evaluate("jupyterapp.shell.collapseLeft()")
    brands = [["Brand A", "Brand B", "Brand C", "A remark that is long"], [6, 3, 2], [1, 5, 4]]
    (tmp_path / "dice.xlsx").write_bytes(workbook(Ada=[["a", "b", "Count"], [1, 2, 2]], Ben=brands))
    with page.expect_file_chooser() as chooser:
        panel.get_by_role("button", name="Upload a file").click()
    chooser.value.set_files(tmp_path / "dice.xlsx")
    expect(page.locator(".rh-problem")).to_contain_text("'Ada', 'Ben' all hold rolls")
    panel.get_by_label("Sheet", exact=True).select_option("Ben")
    expect(page.locator(".rh-problem")).to_contain_text("which of 'Brand A', 'Brand B', 'Brand C'")
    panel.get_by_label("First die").select_option("Brand C")
    panel.get_by_label("Second die").select_option("Brand A")
    assert serious_violations(page) == []
    assert panel.evaluate("one => one.scrollWidth <= one.clientWidth")
    panel.get_by_role("button", name="Use these columns").click()
    expect(panel).to_contain_text("dice.xlsx, Ben: The dice are Brand C and Brand A.")
    panel.get_by_text("Choose columns").click()
    panel.get_by_label("Sheet", exact=True).select_option("Ada")
    expect(panel).to_contain_text("The dice are a and b, and Count says how often.")
    assert visitor.python("dice.rolls.rows()") == [[2, 6], [4, 1], [1, 2], [1, 2]]


def test_the_teachers_notebook_holds_a_tournament_in_german_on_a_narrow_screen(visit):
    visitor = visit(ROOT / "notebooks/de/teacher.ipynb", viewport={"width": 400, "height": 4000})
    page, league = visitor.page, visitor.page.locator(".rh-class-league")
    page.evaluate("jupyterapp.shell.collapseLeft()")
    page.get_by_role("button", name="Keine Klasse? Simuliere eine").first.click()
    visitor.python("0")  # which waits, should the solver have to be compiled
    expect(league).to_contain_text("eine simulierte Klasse")
    expect(league.locator("tbody tr")).to_have_count(30)
    league.get_by_role("button", name="Duell der Besten").click()
    visitor.python("0")
    expect(league.get_by_role("region", name="Das Duell")).to_contain_text("%")
    assert serious_violations(page) == []
    assert page.locator(".rh-class").evaluate_all(
        "all => all.every((one) => one.scrollWidth <= one.clientWidth)"
    )
