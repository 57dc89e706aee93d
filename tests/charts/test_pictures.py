"""A live chart's look is built once, and shows what the public function's chart shows."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial, wraps

import altair as alt
import polars as pl
import pytest

from rolling_huckepack import charts, classroom, huckepack, lessons, rolling_dice, set_language, ui
from rolling_huckepack.charts import picture
from rolling_huckepack.core.language import LANGUAGES, Language, speaking
from tests.charts import looks
from tests.lessons.student import fresh, parts, play, send, work_through

BOARD = huckepack.Board.from_text("7 / 6 4 / 5")


@pytest.fixture
def builds(monkeypatch):
    """Every chart that Altair has turned into a spec."""
    built, to_dict = [], alt.LayerChart.to_dict

    def counted(chart, *args, **options):
        built.append(chart)
        return to_dict(chart, *args, **options)

    picture._looks._kept.clear()
    monkeypatch.setattr(picture, "_shipped", dict)
    monkeypatch.setattr(alt.LayerChart, "to_dict", counted)
    return built


def inlined(spec):
    """With each layer's rows in place of their name. A value that is missing is the same as a null."""
    datasets, shared = spec.pop("datasets"), spec.pop("data", None)
    for layer in spec["layer"]:
        rows = datasets[layer.get("data", shared)["name"]]
        layer["data"] = [{name: value for name, value in row.items() if value is not None} for row in rows]
    return spec | {"$schema": None}  # a shipped look names the Vega-Lite of its day


def whole(view):
    assert view["problem"] == ""
    return json.loads(view["spec"]) | {
        "datasets": json.loads(view["datasets"]),
        "description": view["description"],
    }


def assert_same(source, draw):
    for code in LANGUAGES:
        with speaking(Language(code)):
            public = draw(source).properties(width="container")
            assert inlined(whole(ui.LiveChart(source, draw).view)) == inlined(public.to_dict())


@pytest.mark.parametrize(
    "draw", [charts.reach, partial(charts.reach, ways=["sum"]), charts.outcomes, charts.hit_rate, charts.race]
)
def test_huckepack_live_is_the_public_chart(draw):
    match = huckepack.Match(BOARD, seed=1)
    assert_same(match, draw)
    play(match, 25)
    assert_same(match, draw)
    match.new_game(board=huckepack.Board.from_text("8"), players=['"], \\1', "<rows>", "Zoë"])
    assert_same(match, draw)


def test_the_shipped_looks_are_what_altair_builds():
    shipped = json.loads(picture.SHIPPED_LOOKS.read_bytes())
    assert len(shipped) > 50
    for name, look in shipped.items():
        assert look | {"$schema": None} == looks.built(name) | {"$schema": None}, looks.__doc__


def test_a_name_that_looks_like_a_blank_stays_a_name():
    assert_same(huckepack.Game(BOARD, players=["<rows>"]), charts.race)


@pytest.mark.parametrize("draw", [charts.landings, charts.distance, charts.faces, charts.scores])
def test_rolling_dice_live_is_the_public_chart(draw):
    match = rolling_dice.Match(seed=1)
    assert_same(match, draw)
    while match.rounds.is_empty():
        match.game.apply(match.game.legal_actions()[0])
    assert_same(match, draw)
    match.new_game(floe=rolling_dice.Floe.generate(1), players=["Ada", "Ben"])
    assert_same(match, draw)


@pytest.mark.parametrize(
    "draw",
    [
        charts.class_reach,
        partial(charts.class_total, numbers=7),
        charts.class_streaks,
        charts.class_decisions,
        partial(charts.class_predictions, question="q", answer=0.25),
    ],
)
def test_a_class_live_is_the_public_chart(draw):
    assert "The class's data will appear here." in ui.LiveChart(classroom.pool(), draw).view["datasets"]
    with speaking(Language("de")):
        assert (
            "Hier erscheinen die Daten der Klasse." in ui.LiveChart(classroom.pool(), draw).view["datasets"]
        )
    assert_same(classroom.pool(), draw)
    assert_same(classroom.simulated_class(students=3, board=BOARD, seed=1), draw)
    assert_same(classroom.pool(classroom.prediction_code({"q": 17}, student="Ada")), draw)


@pytest.mark.parametrize("code", LANGUAGES)
def test_best_play_and_shares_are_the_public_charts_too(code):
    set_language(code)
    summary = pl.DataFrame({"strategy": ["b", "a"], "share": [0.6, 0.4], "low": 0.3, "high": 0.7})
    for draw, source in (charts.shares, summary), (charts.best_play, BOARD):
        drawn = picture.quick(draw)(source)
        live = json.loads(drawn.spec()) | {"datasets": drawn.datasets(), "description": drawn.description}
        assert inlined(live) == inlined(draw(source).properties(width="container").to_dict())


def test_neither_a_click_nor_another_student_builds_the_spec_again(builds):
    match = huckepack.Match(BOARD, players=["Ada", "Ben"], seed=1)
    live = ui.LiveChart(match, partial(charts.race))
    before = live.view
    play(match, 10)
    other = ui.LiveChart(huckepack.Match(players=["Cem"]), charts.race).view
    assert len(builds) == 1
    assert live.view["datasets"] != before["datasets"]
    assert "Cem" in other["spec"]
    assert "Ada" not in json.dumps(other)


def test_thirty_pages_build_a_spec_once_for_each_language(builds):
    together = threading.Barrier(30)

    def axis_title(code):
        with speaking(Language(code)):
            drawn = picture.quick(charts.reach)(huckepack.Game())
            together.wait()
            return json.loads(drawn.spec())["layer"][0]["encoding"]["x"]["title"]

    with ThreadPoolExecutor(30) as pages:
        assert list(pages.map(axis_title, ["en", "de"] * 15)) == ["Number", "Zahl"] * 15
    assert len(builds) == 2


def test_a_students_function_gets_an_altair_chart_from_ours():
    @wraps(charts.reach)
    def mine(game):
        return charts.reach(game).properties(title="Mine")

    assert whole(ui.LiveChart(huckepack.Game(), mine).view)["title"] == "Mine"


def test_a_live_chart_follows_altairs_theme():
    game = huckepack.Game()
    assert "usermeta" not in whole(ui.LiveChart(game, charts.reach).view)
    with alt.theme.enable("dark"):
        assert whole(ui.LiveChart(game, charts.reach).view)["usermeta"]["embedOptions"]["theme"] == "dark"


@pytest.mark.parametrize("name", lessons.NAMES)
def test_every_chart_of_a_lesson_is_valid_and_built_only_once(name, builds):
    shown = work_through(fresh(name)).values()
    live = [part for widget in shown for part in parts(widget) if "spec" in part.view]

    def every_tab():
        for chart in live:
            for tab in range(len(chart.view["tabs"])):
                send(chart, "tab", tab=tab)
                yield whole(chart.view)

    for spec in every_tab():
        alt.LayerChart.validate(spec)
    builds.clear()
    assert list(every_tab()) or name in ("how_many_hits", "catch_the_cheat", "own_question")  # no charts
    assert builds == []

    def next_student_builds():
        builds.clear()
        work_through(fresh(name))
        return builds

    # Luck decides whether a chart is still empty, and an empty one has a look of its own.
    assert not all(next_student_builds() for _student in range(4))
