"""Ordinary ipywidgets, tables and pictures from a teacher's own notebook, in the app."""

import base64

import pytest
from nbformat.v4 import new_markdown_cell
from playwright.sync_api import expect

from tests.browser.app import app
from tests.browser.lab import Visitor
from tests.server.test_own_notebooks import write

PNG = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg=="
BYTES = repr(base64.b64decode(PNG))
# Lets a test cut the line.
SPY = """const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (text) { window.line = this; send.call(this, text); };"""
REPORT = """
said = w.Label().add_class("said")
def report(*controls):
    for each in controls: each.observe(lambda change: setattr(said, "value", repr(change.new)), "value")
    return w.VBox([*controls, said])
"""
PAGES = {
    "controls": [
        REPORT,
        f"""report(
    w.Text(description="Name"), w.IntText(description="Number"), w.Checkbox(description="Fair"),
    w.Dropdown(description="Die", options=[("six", 6), ("eight", 8)]),
    w.RadioButtons(options=["heads", "tails"]), w.ToggleButtons(options=["low", "high"]),
    w.SelectMultiple(description="Many", options="xyz"), w.DatePicker(description="Day"),
    w.ColorPicker(description="Ink"), w.Play(max=3), w.FloatRangeSlider(description=r"$\\sigma^2$"),
    w.HTML("<em>rich</em>"), w.HTMLMath(r"half is $\\frac12$"), w.Valid(True),
    w.Image(value={BYTES}, width=20, height=20), w.IntProgress(40, bar_style="success"))""",
        """go = w.Button(description="Go", icon="check", style={"button_color": "teal"})
def restyle(_):
    go.style.button_color, go.layout.width, row.layout = "red", "77px", w.Layout(padding="9px")
go.on_click(restyle)
row = w.HBox([go, w.Button(description="Stop", button_style="danger")]).add_class("row")
row""",
    ],
    "slider": [
        "@w.interact(n=w.IntSlider(0, max=1000))\ndef slow(n):\n    time.sleep(0.05); print(f'n is {n}.')"
    ],
    "typing": [
        """text, heard = w.Text(description="Word"), w.Label()
text.observe(lambda _: wait_for("typed"), "value")
w.VBox([text, button("Say", lambda: setattr(heard, "value", f"heard {text.value}")), heard])"""
    ],
    "nested": [
        """import altair as alt, polars as pl
out, source, copy = w.Output(), w.IntText(1, description="Source"), w.IntText(description="Copy")
with out: display(alt.Chart(pl.DataFrame({"x": [1, 2]})).mark_bar().encode(x="x:O", y="x"))
lock = w.Checkbox(description="Lock")
stack = w.Stack([w.Label("front"), w.Label("back")], selected_index=0)
side = w.Dropdown(description="Side", options="ab")
fold = w.Accordion([w.VBox([source, lock, side, stack])], titles=["Fold"])
w.jslink((source, "value"), (copy, "value")); w.jslink((side, "index"), (stack, "selected_index"))
w.jsdlink((lock, "value"), (side, "disabled"))
w.Tab([out, fold], titles=["Chart", "Form"])""",
        "## Two",
        "copy",
    ],
    "growing": [
        """box = w.VBox()
def grow():
    for n in range(150): box.children += (w.Label(str(n)),); time.sleep(0.001)
w.VBox([button("Grow", lambda: threading.Thread(target=grow).start()), box])"""
    ],
    "shown": [
        new_markdown_cell(
            "# Shown\n\nHalf is $ \\frac{1}{2} $, and $$\\sum_k p_k = 1$$\n\n"
            "| a | b |\n|--|--|\n| 1 | $x_1$ |\n\n"
            '![dot](attachment:dot.png) <img src="attachment:dot.png" width="20">\n\n'
            "\\begin{align}\na &= b \\\\\nc &= d\n\\end{align}",
            attachments={"dot.png": {"image/png": PNG}},
        ),
        "import polars as pl\npl.DataFrame({'eyes': [5, 6]})",
        f"Image({BYTES}, width=20)",
        """SVG('<svg width="20" height="20"><circle cx="10" cy="10" r="9" fill="teal"/></svg>')""",
        "display(HTML('<em>rich</em>'), Markdown('**bold**'))",
        "display(Math(r'\\binom{n}{k}'), Latex(r'so \\(x^2\\)'))",
        """import anywidget, traitlets
class Counter(anywidget.AnyWidget):
    _esm = '''export default { render({ model, el }) {
        const button = el.appendChild(document.createElement("button"));
        const paint = () => button.textContent = `twice ${model.get("value")} is ${model.get("twice")}`;
        button.onclick = () => { model.set("value", model.get("value") + 1); model.save_changes(); };
        model.on("change:twice", paint); paint();
    } }'''
    value, twice = traitlets.Int().tag(sync=True), traitlets.Int().tag(sync=True)
counter = Counter()
w.dlink((counter, "value"), (counter, "twice"), lambda n: 2 * n)
counter""",
    ],
}


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    write(folder := tmp_path_factory.mktemp("own"), PAGES)
    with app(folder, "--notebooks=own") as server:
        yield server
    assert "Traceback" not in server.log


@pytest.fixture
def open_page(browser, served):
    visitors = []

    def opened(name, **options):
        visitors.append(visitor := Visitor(browser, **options))
        visitor.context.add_init_script(SPY)
        visitor.page.goto(f"{served.url}01_{name}.ipynb")
        return visitor.page

    yield opened
    for visitor in visitors:
        visitor.context.close()
        assert visitor.outside_requests == []
        assert visitor.errors == []


def pictures_have_loaded(page, count):
    expect(page.locator("main img")).to_have_count(count)
    for picture in page.locator("main img").all():
        expect(picture).not_to_have_js_property("naturalWidth", 0)


def test_each_control_reaches_python_and_survives_a_reload(open_page):
    page = open_page("controls")
    for act, value in [
        (lambda: page.get_by_label("Name").press_sequentially("Ada"), "'Ada'"),
        (lambda: page.get_by_label("Number").press("ArrowUp"), "1"),
        (page.get_by_label("Fair").check, "True"),
        (lambda: page.get_by_label("Die").select_option("eight"), "8"),
        (page.get_by_label("tails").check, "'tails'"),
        (page.get_by_role("button", name="high").click, "'high'"),
        (lambda: page.get_by_label("Many").select_option(["x", "z"]), "('x', 'z')"),
        (lambda: page.get_by_label("Day").fill("2030-02-03"), "datetime.date(2030, 2, 3)"),
        (lambda: page.locator("[type=color]").fill("#123456"), "'#123456'"),
        (page.locator(".fa-play").click, "3"),
        (page.get_by_role("button", name="Go").click, "3"),
    ]:
        act()
        expect(page.locator(".said")).to_have_text(value)
    for _visit in range(2):
        expect(page.get_by_role("button", name="Go")).to_have_css("background-color", "rgb(255, 0, 0)")
        expect(page.get_by_role("button", name="Go")).to_have_css("width", "77px")
        expect(page.locator(".row")).to_have_css("padding", "9px")
        expect(page.get_by_label("Day")).to_have_value("2030-02-03")
        expect(page.locator("math")).to_have_count(2)
        pictures_have_loaded(page, 1)
        page.reload()


@pytest.mark.parametrize(("scheme", "ink"), [("light", "rgb(36, 48, 74)"), ("dark", "rgb(240, 243, 250)")])
def test_controls_take_the_pages_colours(open_page, scheme, ink):
    expect(open_page("controls", color_scheme=scheme).get_by_label("Name")).to_have_css("color", ink)


def test_a_dragged_slider_is_never_pulled_back(open_page):
    page = open_page("slider")
    page.locator(".noUi-handle").hover()
    page.locator(".widget-readout").evaluate("""(el) => {
        window.read = [];
        new MutationObserver(() => read.push(Number(el.textContent))).observe(el, { childList: true });
    }""")
    track = page.locator(".noUi-base").bounding_box()
    page.mouse.down()
    page.mouse.move(track["x"] + track["width"] + 5, track["y"], steps=150)
    expect(page.locator("pre")).to_have_text("n is 1000.")
    page.mouse.up()
    read = page.evaluate("read")
    assert len(set(read)) > 50
    assert read == sorted(read)


def test_a_click_does_not_overtake_what_was_typed(open_page, served):
    page = open_page("typing")
    page.get_by_label("Word").press_sequentially("dice")
    page.get_by_role("button", name="Say").click()
    (served.folder / "typed").touch()
    expect(page.locator("main")).to_contain_text("heard dice")
    expect(page.get_by_label("Word")).to_have_value("dice")


def test_containers_and_links_across_sections_and_a_lost_line(open_page):
    page = open_page("nested")
    expect(page.locator(".widget-tab .mark-rect path")).to_have_count(2)
    page.get_by_role("tab", name="Form").click()
    page.get_by_text("Fold").click()
    page.get_by_label("Side").select_option("b")
    page.get_by_label("Lock").check()
    page.get_by_label("Source").press("ArrowUp")
    page.locator("[rel=next]").click()
    expect(page.get_by_label("Copy")).to_have_value("2")
    page.get_by_label("Copy").press("ArrowUp")
    page.locator("[rel=prev]").click()
    expect(page.get_by_label("Source")).to_be_visible()
    with page.expect_websocket() as line:
        page.evaluate("line.close()")
    line.value.wait_for_event("framereceived", lambda text: "section" in text)
    page.get_by_label("Source").press("ArrowUp")
    for _visit in range(2):
        expect(page.get_by_label("Source")).to_have_value("4")
        expect(page.get_by_text("back", exact=True)).to_be_visible()
        expect(page.get_by_label("Side")).to_be_disabled()
        page.reload()


def test_widgets_that_a_thread_makes_all_appear(open_page):
    page = open_page("growing")
    page.get_by_role("button", name="Grow").click()
    expect(page.locator(".widget-label")).to_have_count(150)


def test_text_tables_pictures_and_an_own_anywidget(open_page):
    page = open_page("shown")
    page.get_by_role("button", name="twice 0 is 0").click()
    expect(page.get_by_role("button", name="twice 1 is 2")).to_be_visible()
    expect(page.locator("math")).to_have_count(6)
    expect(page.locator("table")).to_have_count(2)
    expect(page.locator("main :is(em, strong)")).to_have_text(["rich", "bold"])
    pictures_have_loaded(page, 4)
