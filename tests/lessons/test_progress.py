"""What the strip ticks, what the board calls its player, and how a design gets onto the board."""

import json

import pytest

from rolling_huckepack import charts, huckepack, lessons, rolling_dice, ui
from rolling_huckepack.charts.lessons import pictures
from rolling_huckepack.classroom import learner
from tests.lessons.student import downloaded, fresh, parts, send
from tests.lessons.test_controls import refusal, unlocked


def roll_once(game):
    """Rolls, and ends the turn."""
    game.apply("roll")
    while game.state.dice and not game.winner:
        game.apply(next(action for action in game.legal_actions() if action.kind in ("move", "pass")))
    if not game.winner and "stop" in map(str, game.legal_actions()):
        game.apply("stop")


def test_a_board_is_ticked_after_the_forty_rolls_that_its_lesson_asks_for():
    lesson = unlocked("two_dice")
    board, match = parts(lesson.show("play"))[0], lesson.match
    for _roll in range(40):
        assert not board.is_done()
        roll_once(match.new_game() if match.game.winner else match.game)
    assert board.is_done()


def test_any_other_board_is_ticked_after_a_whole_game():
    game = huckepack.Game(huckepack.Board.from_text("6 / 6 / 6"), players=1, seed=1)
    board = ui.BoardWidget(game)
    while not game.winner:
        assert not board.is_done()
        roll_once(game)
    assert board.is_done()


def test_a_question_is_not_ticked_for_giving_up():
    lesson = unlocked("design")
    given_up, solved = lesson.show("first_player"), lesson.show("waiting")
    for wrong in ("1/2", "1/3"):
        send(given_up, "check", answer=wrong)
    send(given_up, "show")
    send(solved, "check", answer="9")
    assert (lesson.done("first_player"), given_up.is_done(), solved.is_done()) == (True, False, True)


def test_nor_is_a_quiz():
    quiz = lessons.quiz("union", count=1, level=1, seed=1, name="given up")
    seed = quiz.view["exercises"][0]["seed"]
    for wrong in ("0", "1"):
        send(quiz, "check", seed=seed, answer=wrong)
    send(quiz, "show", seed=seed)
    assert (quiz.view["exercises"][0]["done"], quiz.is_done()) == (True, False)


@pytest.mark.parametrize(
    ("name", "step", "intent", "values"),
    [
        ("two_dice", "explore", "mark", {"mark": 5, "on": True}),
        ("push_your_luck", "balance", "dial", {"dial": 0, "value": 30}),
    ],
)
def test_a_tool_is_ticked_once_it_is_used(name, step, intent, values):
    tool = unlocked(name).show(step)
    assert not tool.is_done()
    send(tool, intent, **values)
    assert tool.is_done()


@pytest.mark.parametrize("nickname", ['Зоя "\\1"', "Robo"])
def test_the_board_shows_the_nickname_and_stores_none(nickname):
    with learner.working(learner.Learner()) as who:
        match = huckepack.Match(players=["Player 1", "Robo"], computers={"Robo": "easy"}, first=0)
        board, shown = ui.BoardWidget(match, key="mine"), "Player 1" if nickname == "Robo" else nickname
        who.book.nickname = nickname
        assert board.view["seats"][0]["name"] == shown
        send(board, "act", at=board.view["at"], action="roll")
        assert [player["name"] for player in board.view["players"]] == [shown, "Robo"]
        assert send(board, "log")[1]["lines"][0]["text"].startswith(f"{shown} rolls")
        chart = ui.LiveChart(match, charts.race)
        assert json.dumps([shown, "Robo"]) in chart.view["spec"]
        send(board, "new_game", seats=board.view["seats"])
        assert match.game.players == ("Player 1", "Robo")
        assert "Зоя" not in json.dumps(downloaded()["work"], ensure_ascii=False)


def test_the_nickname_takes_no_other_text_for_a_seat():
    with learner.working(learner.Learner()) as who:
        who.book.nickname, match = "Ada", huckepack.Match(players=["Player 1", "Player 12"], first=1)
        board, chart = ui.BoardWidget(match), ui.LiveChart(match, {"Player 1": charts.race})
        assert [seat["name"] for seat in board.view["seats"]] == ["Ada", "Player 12"]
        assert (board.view["log"][0]["text"], chart.view["tabs"]) == ("Player 12 begins.", ["Player 1"])


@pytest.mark.parametrize("rivals", [["Bo"], ["Bo", "Cem"]])
def test_a_whole_game_of_either_kind_shows_the_nickname_everywhere(rivals):
    with learner.working(learner.Learner()) as who:
        who.book.nickname, seats, seen = "Ada", ["Player 1", *rivals], []
        race = huckepack.Game(huckepack.Board.from_text("7 / 4 / 5 3"), players=seats, seed=1)
        ice = rolling_dice.Game(players=seats, seed=1, rules=rolling_dice.Rules(target=15))
        for game, widget, draw, play in (
            (race, ui.BoardWidget(race), charts.race, huckepack.strategies.threshold(0.3)),
            (ice, ui.ArenaWidget(ice), charts.scores, rolling_dice.strategies.computer("easy")),
        ):
            while not game.winner:
                game.apply(play(game.copy()))
                seen.append(widget.view)
            seen += [send(widget, "log"), (chart := ui.LiveChart(game, draw).view)]
            assert "Ada" in chart["datasets"]
        assert "Player 1" not in json.dumps([*seen, send(ui.BoardWidget(race), "review")])


def test_a_design_ends_a_running_game_only_when_the_student_says_so():
    lesson = unlocked("design")
    editor, running = lesson.show("editor"), lesson.match.game
    roll_once(running)
    assert (send(editor, "play"), lesson.match.game) == ("design/play", running)
    send(editor, "paint", line=0, lane=0, number=7)
    send(editor, "measure", guess="9")
    assert (send(editor, "play"), lesson.match.game) == (None, running)
    assert send(editor, "play", anyway=True) == "design/play"
    assert lesson.match.game.board == editor.board
    (lesson := fresh("design")).drop("play", "waiting", "ladder", "predict")
    assert "no board" in refusal(lesson.show("editor"), "play")


@pytest.mark.parametrize(("best", "domain"), [({}, [0, 1]), ({3: 0.9}, None)])
def test_only_an_empty_chart_of_turns_has_a_fixed_axis(best, domain):
    bars = json.loads(pictures.turns_needed([], best, empty="").spec())["layer"][0]
    assert bars["encoding"]["y"].get("scale", {}).get("domain") == domain
