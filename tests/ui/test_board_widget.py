"""The board's kernel half, driven by the intents that the browser sends."""

from types import SimpleNamespace

import altair as alt
import pytest
from IPython.core.formatters import DisplayFormatter

from rolling_huckepack import charts, ui
from rolling_huckepack.core.displayed import await_charts
from rolling_huckepack.huckepack import Board, Game, Match, Rules, strategies
from tests.huckepack.paper import game_on, play


def send(widget, intent, **values):
    return widget._answer(intent, {"at": widget.view["at"]} | values)


def test_a_stale_click_does_nothing():
    game = game_on("12", rules=Rules(ways="single"))
    widget = ui.BoardWidget(game)
    assert [send(widget, "act", at=0, action="roll")["ok"] for _ in range(2)] == [True, True]
    assert len(game.rolls) == 1


@pytest.mark.parametrize(("undo", "left"), [(True, 0), ("moves", 1), (False, 2)])
def test_a_lesson_can_forbid_taking_back_a_roll(undo, left):
    game = game_on("12 / 1 2 3 4 5 6")
    game.roll(), game.apply(game.legal_actions()[0])
    widget = ui.BoardWidget(game, undo=undo)
    send(widget, "undo"), send(widget, "undo")
    assert (len(game.events), widget.view["may_undo"]) == (left, False)


def test_undo_goes_back_past_the_computers_actions():
    game = Game(Board.from_text("12 / 7"), players=["Ada", "Bot"], first=0, computers={"Bot": "easy"})
    widget = ui.BoardWidget(play(game, "3 4, a1, stop, 2 2"))
    send(widget, "undo")
    assert game.events["action"].to_list() == ["roll", "move a1"]


def test_a_human_cannot_play_the_computers_seat_nor_the_reverse():
    game = Game(
        Board.from_text("12"),
        players=["Bot", "Ada"],
        first=0,
        rules=Rules(ways="single"),
        computers={"Bot": "easy"},
    )
    widget = ui.BoardWidget(game)
    assert "it is Bot's turn" in send(widget, "act", action="roll")["error"]
    send(widget, "computer"), send(widget, "computer")
    assert game.rolls["player"].to_list() == ["Bot"]


def test_a_students_strategy_keeps_its_seat_in_a_new_game():
    mine = strategies.threshold(0.5)
    match = Match(players=["Ada", "Bot"], computers={"Bot": mine})
    seats = [{"name": "Mine", "level": "own"}, {"name": " Ben ", "level": "human"}]
    assert send(ui.BoardWidget(match), "new_game", seats=seats)["ok"]
    assert (match.game.players, dict(match.game._computers)) == (("Mine", "Ben"), {"Mine": mine})


def test_hidden_odds_are_not_sent_and_cannot_be_switched_on():
    widget = ui.BoardWidget(game_on("7"), odds="hidden")
    widget._answer("switch", {"name": "odds"})
    assert widget.view["odds"] is None
    widget.odds = "on"
    assert sum(widget.view["odds"]["hits"]) == 6


@pytest.mark.parametrize("intent", ["msg", "trait_change", "nonsense"])
def test_only_our_own_intents_are_served(intent):
    assert "does not understand" in ui.BoardWidget(Game())._answer(intent, {})["error"]


@pytest.mark.parametrize(
    ("position", "script", "words"),
    [
        (
            {"towers": {"a1": [1, 2], "a2": [3]}},
            "3 6, a2",
            "Ben rides along. Piggyback on Cem! A checkpoint: the next roll is safe. From now on, everyone",
        ),
        (
            {"towers": {"a3": [1, 2, 3]}, "restart": "a2", "steps": 1},
            "1 2",
            "Ben, Cem fall too. The tower turns over. Ada is now on top.",
        ),
        (
            {"towers": {"a3": [1], "a2": [2]}, "restart": "a2", "steps": 1},
            "1 2",
            "checkpoint a2. Ben is now on top.",
        ),
        ({"towers": {"a3": [1, 2]}, "steps": 1}, "1 2", "Back to the start. Ben falls too."),
        ({"towers": {"a3": [1, 2, 3]}}, "1 1, reorder a3 3 1 2", "on a3. Ben is now on top."),
        ({"players": 2, "towers": {"a1": [1, 3, 4]}}, "3 5, a2", "Ada (3), Ben (4) ride along."),
        ({"towers": {"a3": [1, 2]}}, "6 6, a4", "Ben wins!"),
        ({}, "3 4, a1", "New ability: Reroll."),
        ({"towers": {"a1": [1]}, "restart": "a2", "steps": 1}, "1 2", "a lucky fall forward to a2"),
        ({"towers": {"a3": [1]}, "restart": "a2", "steps": 1}, "1 2", "A fall to the checkpoint a2"),
    ],
)
def test_the_log_tells_what_happened(position, script, words):
    widget = ui.BoardWidget(play(game_on("12 / 9 / 8c / 7r", **position), script))
    assert words in widget.view["log"][0]["text"]


@pytest.mark.parametrize("chart", [charts.reach, charts.outcomes, charts.hit_rate, charts.race])
def test_an_action_changes_only_a_live_charts_data(chart):
    game = play(game_on("12"), "1 2, 1 3")
    live = ui.LiveChart(game, chart)
    before = live.view
    game.roll(2, 3)
    assert (live.view["problem"], live.view["spec"]) == ("", before["spec"])
    assert live.view["datasets"] != before["datasets"]


@pytest.mark.parametrize(("chosen", "active"), [("default", "rolling_huckepack"), ("mimetype", "mimetype")])
def test_the_first_chart_turns_on_offline_charts_unless_a_renderer_was_chosen(chosen, active, monkeypatch):
    shell = SimpleNamespace(display_formatter=DisplayFormatter())
    with monkeypatch.context() as patch:
        patch.setattr("IPython.get_ipython", lambda: shell)
        await_charts()
    with alt.renderers.enable(chosen):
        assert "application/vnd.jupyter.widget-view+json" in Game()._repr_mimebundle_()[0]
        data, _metadata = shell.display_formatter.format(charts.reach(Game()))
        assert len(data) > 1
        assert ("application/vnd.jupyter.widget-view+json" in data) == (active == "rolling_huckepack")
        assert alt.renderers.active == active
