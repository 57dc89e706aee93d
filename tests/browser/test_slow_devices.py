import gzip
import json

from playwright.sync_api import expect

from rolling_huckepack.ui.core.host import STATIC
from tests.browser.board import click
from tests.browser.lab import IMPATIENT, PATIENCE

CELL = 'from rolling_huckepack import lessons\nlessons.start("two_dice").show("warm_up")'
LESSON = [
    'from rolling_huckepack import lessons\nlesson = lessons.start("two_dice")',
    *(f"lesson.show({step!r})" for step in ("warm_up", "predict", "play", "grid_seven")),
]
SLOW_LINE = {"offline": False, "latency": 150, "downloadThroughput": 100_000, "uploadThroughput": 100_000}


def test_a_widget_whose_code_loads_too_slowly_for_anywidget_still_hears_the_kernel(visit):
    page = visit([CELL], script=IMPATIENT).page
    page.locator(".rh-task").get_by_role("button", name="8", exact=True).click()
    expect(page.locator(".rh-task")).to_contain_text("Marked: 1")
    assert page.evaluate("window.timedOut")


def test_a_lesson_runs_and_reloads_on_a_slow_device_with_a_slow_line(visit):
    visitor = visit(LESSON, run=False, own_page=True)
    page, device = visitor.page, visitor.context.new_cdp_session(visitor.page)

    def slow_down():
        device.send("Emulation.setCPUThrottlingRate", {"rate": 2})
        device.send("Network.emulateNetworkConditions", SLOW_LINE)

    def everything_works(rolls):
        expect(page.locator(".rh-task")).to_have_count(3, timeout=PATIENCE * 1000)
        click(page.locator(".rh-board"), "[data-action=roll]")
        expect(page.locator(".rh-chart").first).to_contain_text(f"{rolls} of 40", timeout=PATIENCE * 1000)
        expect(page.locator(".jp-Notebook")).not_to_contain_text("model not found")

    device.send("Network.enable")
    slow_down()
    visitor.run_all()
    everything_works(rolls=1)
    visitor.python("lesson.match.new_game() and 0")
    visitor.command("docmanager:save")

    # JupyterLab's own megabytes would take minutes, so the line is slow only once the page has them.
    device.send("Network.emulateNetworkConditions", SLOW_LINE | {"latency": 0, "downloadThroughput": -1})
    with page.expect_websocket(lambda line: "/channels" in line.url):
        page.reload(wait_until="commit")
    slow_down()
    everything_works(rolls=2)


def test_the_loader_waits_for_parcels_that_the_manager_does_not_have_yet(browser):
    bundle = "export default { render: ({ model, el }) => { el.append(model.get('words').catalogue.Roll) } }"
    parcels = {"bundle": {"name": "test", "js": bundle, "css": ""}, "words": {"Roll": "Wurf"}}
    with browser.new_page() as page:
        page.evaluate(
            """async ([loader, parcels]) => {
                const asked = new Set();
                async function get_model(id) {
                    if (asked.has(id)) return { get: () => new Uint8Array(parcels[id]) };
                    asked.add(id);
                    throw new Error("widget model not found");
                }
                const state = { _parcel: "IPY_MODEL_bundle", words: { catalogue: "IPY_MODEL_words" } };
                const model = { get: (name) => state[name], on() {}, widget_manager: { get_model } };
                const url = URL.createObjectURL(new Blob([loader], { type: "text/javascript" }));
                const { render } = (await import(url)).default;
                await render({ model, el: document.body, signal: new AbortController().signal });
            }""",
            [
                (STATIC / "loader.js").read_text(encoding="utf-8"),
                {name: list(gzip.compress(json.dumps(held).encode())) for name, held in parcels.items()},
            ],
        )
        expect(page.locator("body")).to_have_text("Wurf")
