import pickle
from xml.etree import ElementTree

import pytest
from IPython.core.formatters import DisplayFormatter

from rolling_huckepack import charts, huckepack, rolling_dice, ui
from rolling_huckepack.charts.style import SEATS
from tests.rolling_dice.paper import new_game, play

BOARD = huckepack.Board.from_text("8 / 3 10 / 5r 7c 2")


def words(svg):
    return [node.text for node in ElementTree.fromstring(svg).findall(".//{*}text")]


def middles(svg, fill):
    """Of the squares in this colour."""
    boxes = [node.attrib for node in ElementTree.fromstring(svg).findall(f".//{{*}}rect[@fill='{fill}']")]
    return [
        (float(box["x"]) + float(box["width"]) / 2, float(box["y"]) + float(box["height"]) / 2)
        for box in boxes
        if float(box["rx"]) < float(box["width"]) / 2
    ]


@pytest.mark.parametrize(
    ("thing", "word"),
    [
        (BOARD, "10"),
        (rolling_dice.Floe.standard(), "−3"),
        (huckepack.Game(BOARD, players=["<b>Zoë</b>"]).state, "<b>Zoë</b>"),
        (
            pickle.loads(pickle.dumps(huckepack.Game.from_position(BOARD, restart="b1").state)),
            "Falls end on b1",
        ),
        (rolling_dice.Game(players=["A & B", "C"]).state, "A & B 2"),
    ],
)
def test_it_draws_itself_in_a_cell_and_saves(thing, word, tmp_path):
    shown, _metadata = DisplayFormatter().format(thing)
    assert shown["text/plain"].startswith(("Board.from_text", "<Floe", "State("))
    assert word in words(shown["image/svg+xml"])
    thing.save_svg(tmp_path / "picture.svg")
    assert (tmp_path / "picture.svg").read_text(encoding="ascii") == shown["image/svg+xml"]
    with pytest.raises(ValueError, match="Cannot write"):
        thing.save_svg(tmp_path / "nowhere" / "picture.svg")


def test_pieces_stand_where_the_position_says():
    svg = huckepack.Game.from_position(BOARD, players=4, towers={"a1": [2, 1], "b2": [3]}).state.to_svg()
    (rider,), (carrier,), (leader,), (waiting,) = (middles(svg, colour) for colour in SEATS[:4])
    assert leader[1] < rider[1] < carrier[1] < waiting[1]
    assert rider[0] == carrier[0] < leader[0]


def test_a_further_die_lies_higher_up():
    svg = play(new_game(), (3, 200), (4, 300)).state.to_svg()
    (near,), (far,) = (middles(svg, colour) for colour in SEATS[:2])
    assert near[1] - far[1] == pytest.approx(30)


@pytest.mark.parametrize("kind", [huckepack, rolling_dice])
def test_a_replay_slides_through_the_game_and_leaves_it_alone(kind):
    on, options = (BOARD, {})
    if kind is rolling_dice:
        on, options = rolling_dice.Floe.standard(), {"rules": kind.Rules(target=5), "fast": True}
    game = kind.simulate(on, {"<i>": "easy", "b": "easy"}, games=1, seed=1, **options).replay(0)
    end, (controls, text, picture) = game.state, ui.replay(game).children
    slider, back, forth = controls.children
    assert slider.value == slider.max == len(game.events)
    assert f"{game.winner} wins!" in words(bytes(picture.value))
    slider.value = 0
    back.click()
    assert "begins" in text.value
    opening = bytes(picture.value)
    forth.click()
    assert (slider.value, game.state) == (1, end)
    assert "&lt;i&gt;" in text.value
    assert kind is huckepack or bytes(picture.value) != opening


def test_a_simulated_game_shows_its_slider_until_someone_plays_on(monkeypatch):
    shown, replay = [], ui.replay
    monkeypatch.setattr(ui, "replay", lambda game: shown.append(game) or replay(game))
    game = huckepack.simulate(BOARD, {"a": "easy"}, games=1, seed=1).replay(0)
    game._repr_mimebundle_()
    game.undo()
    game._repr_mimebundle_()
    assert shown == [game]
    with pytest.raises(ValueError, match="needs a game"):
        replay(BOARD)


def test_a_chart_is_saved_with_a_size_and_shown_as_wide_as_its_cell():
    from rolling_huckepack.ui.chart.widget import StillChart

    game = huckepack.Game(BOARD)
    for chart in charts.race(game), charts.lengths(huckepack.evaluate(BOARD, "easy")):
        assert 500 <= chart.to_dict()["width"] <= 800
        assert '"width": "container"' in StillChart(chart.to_dict()).view["spec"]
        assert '"width": 200' in StillChart(chart.properties(width=200).to_dict()).view["spec"]
    assert (charts.race(game) | charts.reach(game)).to_dict()["hconcat"][0]["width"] > 500
