import pytest
from playwright.sync_api import expect

SETUP = """
import altair as alt
from rolling_huckepack import huckepack, ui
match = huckepack.Match(huckepack.Board.from_text("12"), players=1, seed=1)
def mine(match):
    return alt.Chart(match.rolls).mark_point().encode(x="a:Q", y="b:Q")
ui.LiveChart(match, mine)
"""


def test_a_students_own_chart_follows_the_game_without_being_rebuilt(visit):
    visitor = visit([SETUP])
    picture = visitor.page.locator(".rh-chart svg.marks")
    picture.evaluate("svg => { svg.dataset.first = 'yes' }")
    visitor.python("[match.game.roll(1, face) and None for face in (1, 2, 3)]")
    expect(picture.locator(".mark-symbol path")).to_have_count(3)
    expect(picture).to_have_attribute("data-first", "yes")


def test_a_plain_altair_chart_draws_with_no_network(visit):
    plain = "import polars as pl\nalt.Chart(pl.DataFrame({'n': [3, 1]})).mark_bar().encode(x='n:O', y='n:Q')"
    page = visit([SETUP, plain]).page
    expect(page.locator(".jp-Cell").nth(1).locator(".mark-rect path")).to_have_count(2)


def test_a_fault_in_a_students_chart_is_shown_with_their_line(visit):
    visitor = visit([SETUP.replace("return alt", "1 / (1 - len(match.rolls))\n    return alt")])
    visitor.python("match.game.roll(1, 2)")
    expect(visitor.page.locator(".rh-problem")).to_contain_text("1 / (1 - len(match.rolls))")
    visitor.python("match.game.roll(1, 3)")
    expect(visitor.page.locator(".rh-problem")).to_have_count(0)
    expect(visitor.page.locator(".mark-symbol path")).to_have_count(2)


def test_two_charts_on_one_page_keep_their_own_clip_paths(visit):
    clipped = "alt.Chart(alt.Data(values=[{'n': 1}, {'n': 2}])).mark_line(clip=True).encode(x='n:Q', y='n:Q')"
    paths = visit([SETUP, clipped, clipped]).page.locator(".rh-chart clipPath")
    expect(paths).to_have_count(2)
    assert len(set(paths.evaluate_all("paths => paths.map((path) => path.id)"))) == 2


def test_a_german_chart_speaks_german_to_a_screen_reader(visit):
    german = "from rolling_huckepack import charts, set_language\nset_language('de')\n"
    visitor = visit([german + SETUP.replace("(match, mine)", "(match, charts.reach)")])
    chart = visitor.page.locator(".rh-chart")
    visitor.python("match.game.roll(1, 2) and None")
    expect(chart).to_contain_text("1 Wurf")
    expect(chart.locator("[aria-label^='x-Achse Zahl: 1; 2; 3']")).to_have_count(1)
    heard = chart.locator(
        "[aria-roledescription]:not([aria-hidden=true], [aria-hidden=true] *)"
    ).evaluate_all("parts => parts.map((part) => `${part.ariaRoleDescription} ${part.ariaLabel}`).join()")
    assert "Titel Welche Zahlen" in heard
    assert [word for word in ("axis", "mark", "text", "visualization") if word in heard] == []


OWN = """
import altair as alt, polars as pl
def dots(n):
    return alt.Chart(pl.DataFrame({"a": range(n)})).mark_point().encode(x="a", y="a")
"""


@pytest.mark.parametrize("first", ["import rolling_huckepack", "from rolling_huckepack import huckepack"])
def test_a_chart_of_6000_rows_draws_before_any_widget(visit, first):
    page = visit([first + OWN + "dots(6000)"], own_page=True).page
    expect(page.locator(".mark-symbol path")).to_have_count(6000)


def test_a_chart_of_too_many_rows_says_how_to_count_first(visit):
    visitor = visit(["import rolling_huckepack" + OWN + "dots(20_001)"], run=False)
    visitor.run_cell(0)
    output = visitor.page.locator(".jp-OutputArea")
    expect(output).to_contain_text("at most 20,000 rows. Count first")
    expect(output).not_to_contain_text("VegaFusion")
    unlimited = "alt.data_transformers.disable_max_rows(), dots(20_001).to_dict()['datasets']"
    assert visitor.python(f"[len(rows) for rows in ({unlimited})[1].values()]") == [20_001]
