from playwright.sync_api import expect

from tests.browser.lab import IMPATIENT, Visitor

CELL = 'from rolling_huckepack import lessons\nlessons.start("two_dice").show("warm_up")'


def test_a_widget_whose_code_loads_too_slowly_for_anywidget_still_hears_the_kernel(browser, lab):
    visitor = Visitor(browser)
    visitor.context.add_init_script(IMPATIENT)
    try:
        visitor.open(lab, [CELL])
        visitor.run_all()
        visitor.page.locator(".rh-task").get_by_role("button", name="8", exact=True).click()
        expect(visitor.page.locator(".rh-task")).to_contain_text("Marked: 1")
        assert visitor.page.evaluate("window.timedOut")
        assert visitor.errors == []
    finally:
        visitor.context.close()
        lab.shut_down_kernels()
