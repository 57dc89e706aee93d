import random
import re
from collections import defaultdict
from fractions import Fraction
from itertools import zip_longest

import polars as pl
import pytest

from rolling_huckepack import IllegalAction, set_language
from rolling_huckepack.huckepack import Board, Game, Match, Rules, advise, coach, review, strategies
from rolling_huckepack.huckepack.coach import hints
from rolling_huckepack.huckepack.solver import solution
from tests.huckepack.paper import game_on, legal, play

ONE_EACH = Rules(two_pieces=False)
B = "3 / 2 3 / 6 / 3 5 / 3 / 2 5"
RACE = "8 6 / 7 4 9 / 5 11 8 3p / 4c 7 10 / 9r 5 8 2 / 3 7 6"


def test_advice_alone_is_exact():
    advice = advise(game_on(B, players=1, towers={"a3": [1]}, steps=1))
    assert advice.select("action", pl.col("value", "cost").round(2), "exact").rows() == [
        ("roll", 4.94, 0, True),
        ("stop", 5.38, 0.45, True),
    ]
    assert advice["low"].to_list() == advice["value"].to_list() == advice["high"].to_list()


def test_advice_reaches_a_position_that_play_never_would():
    # Plus one is on no field here. With it a 7 comes in a third of the turns.
    advice = advise(game_on("7", players=1, abilities=["plus_one"]))
    assert (advice["value"][0], advice["exact"][0]) == (pytest.approx(2), True)


def test_estimates_give_intervals_around_the_truth():
    # Three wait for a 7. The first wins with (1/6) / (1 - (5/6)^3) = 36/91.
    (row,) = advise(game_on("7", players=3)).rows(named=True)
    assert row["low"] < 36 / 91 < row["high"] < row["low"] + 0.07
    assert not row["exact"]


def test_estimates_count_for_the_player_whose_turn_it_is():
    advice = advise(game_on("4 4 / 9 5", players=3, towers={"a1": [2, 3]}, dice=(4, 5), piece=2))
    assert advice["action"].to_list() == ["move b1", "move a2"]
    assert advice["value"][1] == 0  # Cem rides on top
    assert advice["cost"].to_list() == [0, advice["value"][0]]


def test_past_the_solvers_limit_turns_are_estimated(monkeypatch):
    monkeypatch.setattr(solution, "MAX_POSITIONS", 0)
    (row,) = advise(game_on("7", players=1)).rows(named=True)
    assert row["low"] < 5 < row["high"] < row["low"] + 1.3
    assert not row["exact"]


def test_every_order_of_a_high_tower_gets_a_row():
    game = game_on("12 / 9", players=4, towers={"a1": [1, 2, 3, 4]}, dice=(2, 2), steps=1)
    advice = advise(game)
    assert set(advice["action"]) == legal(game)
    assert advice["action"][0].endswith(",1")
    assert advice["cost"].is_sorted()


def test_advice_neither_peeks_at_the_dice_nor_changes_the_game():
    games = [Game(Board.from_text(B), players=3, seed=seed, first=0) for seed in (1, 2)]
    before = games[0].state
    assert advise(games[0]).equals(advise(games[1]))
    assert (games[0].state, len(games[0].events)) == (before, 0)


def test_a_finished_game_gets_no_advice():
    game = play(game_on("3"), "1 2, a1")
    assert advise(game).shape == (0, 6)
    with pytest.raises(IllegalAction, match="over"):
        coach.hint(game)
    with pytest.raises(ValueError, match="must be of type Game"):
        advise(game.board)


@pytest.mark.parametrize(
    ("board", "players", "position", "action", "words"),
    [
        (B, 1, {"towers": {"a3": [1]}}, "roll", "what matters is turns.*4.94, against 5.38 if you stop"),
        (
            B,
            1,
            {"towers": {"a5": [1]}},
            "stop",
            "^Stop here. 17 of the 36 rolls hit. A fall would cost 5 rows.",
        ),
        ("6 / 3 / 3", 1, {"towers": {"a2": [1]}, "abilities": ["plus_one"]}, "roll", "forgets your ability"),
        ("1 / 12", 1, {"towers": {"a1": [1]}}, "stop", "slow to win back"),
        ("1 / 9 / 9", 2, {"towers": {"a1": [2, 1]}}, "stop", "^Stop here. 4 of the 36"),
        ("2 / 3 / 4 / 6 / 5", 2, {"towers": {"a2": [1], "a4": [2]}}, "roll", "no time to wait"),
        # Here rolling is right also with the rival on the start, so the rival's lead is not the reason.
        ("1 1 / 9 9 / 9 9", 2, {"towers": {"a1": [1], "b2": [2]}}, "roll", "forgets the other pieces"),
        ("3 / 4 / 7 / 11", 2, {"towers": {"a1": [1]}}, "roll", "climb onto your piece"),
        ("1 / 7", 2, {"towers": {"a1": [2, 1]}}, "stop", "carry you for free"),
        ("3 / 3", 2, {"towers": {"a1": [1, 2]}}, "roll", "miss is what helps you.*rival down with you"),
    ],
)
def test_a_hint_says_why_it_leaves_the_one_roll_rule(board, players, position, action, words):
    game = game_on(board, players, ONE_EACH, steps=1, **position)
    hint = coach.hint(game)
    assert (str(hint.action), hint.exact) == (action, True)
    assert pl.Series([hint.text]).str.contains(words)[0], hint.text
    disagrees = (game.stakes().expected_gain > 0) != (action == "roll") and not re.search(
        "helps you|Even a miss", hint.text
    )
    assert ("Counting rows says" in hint.text) == ("Counting rows compares" in hint.text) == disagrees


@pytest.mark.parametrize(("players", "rules"), [(2, ONE_EACH), (2, Rules()), (3, Rules())])
def test_an_ability_is_not_praised_where_the_miss_is_what_helps(players, rules):
    # Any step hands the win to Ben, who rides on top.
    game = game_on("9 / 5", players, rules, towers={"a1": [1, 2]}, abilities=["reroll"], steps=1)
    text = coach.hint(game).text
    assert text.startswith("Roll again. Here a miss is what helps you. A fall would take your rival down")
    assert "ability" not in text


@pytest.mark.parametrize(
    ("position", "words"),
    [
        ({"abilities": ["plus_one"], "dice": (4, 5)}, "You are after a double"),
        ({"abilities": ["reroll"], "dice": (3, 6)}, "You are after a (miss|double)"),
        ({"dice": (2, 2)}, "Reorder the tower on a1, from the bottom: 2, 1. On top, you ride"),
    ],
)
def test_with_a_rival_on_top_no_hint_is_after_a_step(position, words):
    assert re.search(words, coach.hint(game_on("9 / 5", 2, ONE_EACH, towers={"a1": [1, 2]}, **position)).text)


@pytest.mark.parametrize("players", [1, 2, 3])
def test_advice_hints_and_reviews_follow_loaded_dice(players):
    # Nine rolls in ten are two sixes, so rolling on is right, where fair dice would make it folly.
    game = Game(
        Board.from_text("12 / 12"), players=players, dice=([1, 0, 0, 0, 0, 9], [0, 0, 0, 0, 0, 1]), first=0
    )
    play(game, "6 6, a1")
    assert game.chance() == Fraction(1, 36)
    hint = coach.hint(game)
    assert re.match(r"Roll again. With these dice, 90\s% of the rolls hit.", hint.text)
    if players == 1:  # from the start it takes 1 / 0.81 turns
        assert advise(game)["value"][0] == pytest.approx(0.1 / 0.81)
    assert review(play(game, "stop")).decisions.select("action", "best").rows() == [("stop", "roll")]


def test_of_two_unlike_dice_the_better_one_is_thrown_again():
    # The second die always shows a 6, and with the first die's 3 that makes the 9.
    game = Game(Board.from_text("9 / 3r"), players=1, dice=([1] * 6, [0, 0, 0, 0, 0, 1]))
    advice = advise(play(game, "3 6, a1, 3 3"))
    assert advice.select("action", "value").row(0) == ("reroll 1", 0)
    assert str(coach.hint(game).other) == "reroll 0"


@pytest.mark.parametrize("players", [1, 2, 3])
def test_a_hint_is_the_best_legal_action_in_any_position(players):
    set_language("de")
    game, chance = (
        Game(Board.from_text("9 / 8 3c / 5r 4p"), players=players, rules=ONE_EACH, seed=2),
        random.Random(3),
    )
    for _action in range(12 if players == 3 else 80):
        if game.winner is None:
            hint = coach.hint(game)
            assert str(hint.action) == advise(game)["action"][0]
            assert hint.exact == (players < 3 or len(game.legal_actions()) == 1)
            assert "{" not in hint.text
            game.apply(chance.choice(game.legal_actions()))


@pytest.mark.parametrize("players", [2, 3])
def test_on_a_double_an_ability_is_not_compared_with_its_twin(players):
    # With a 5 kept, 1, 2, 3, 4 and 6 reach the 6, 7, 8 or 9 around b5, and a second 5 does not.
    game = game_on(
        RACE, players, ONE_EACH, towers={"b5": [1]}, abilities=["reroll"], steps=1, dice=(5, 5), safe=False
    )
    hint = coach.hint(game)
    assert (str(hint.action), str(hint.other)) == ("reroll 0", "give_up")
    said = re.match(
        r"Throw the 5 again. 5 of the 6 faces allow a step. Your chance to win: (\d+)\s%, against (\d+)\s% "
        "if you accept the miss",
        hint.text,
    )
    values = dict(advise(game).select("action", 100 * pl.col("value")).rows())
    assert values["reroll 0"] == values["reroll 1"]
    assert [*map(int, said.groups())] == pytest.approx([values["reroll 0"], values["give_up"]], abs=4)


def test_a_close_call_names_the_equal_choice_and_the_bad_one():
    # The board is symmetric, so a1 and b1 are alike. A reroll only risks the step.
    game = game_on("7 / 3 3", 1, dice=(3, 1), abilities=["reroll"])
    hint = coach.hint(game)
    assert {str(hint.action), str(hint.other)} == {"move a1", "move b1"}
    assert f"close call: you do about as well if you step to {hint.other.field}." in hint.text
    game = game_on("7 / 12 12", 1, dice=(6, 6), abilities=["reroll"])
    assert re.search(r"close call.*against [\d.]+ if you throw the 6 again", coach.hint(game).text)


def test_a_sure_win_is_taken_without_a_further_roll():
    game = game_on(RACE, towers={"b5": [1]}, abilities=["reroll", "plus_one"], dice=(5, 5))
    assert coach.hint(game).text.startswith("Use plus one on the 5. The dice then reach b6.")


def choices_in_random_games(board, players, count):
    """Of each kind of choice that comes up, about as many."""
    chance, by_kind = random.Random(players), defaultdict(dict)
    for seed in range(25):
        game = Game(Board.from_text(board), players=players, rules=ONE_EACH, seed=seed)
        while game.winner is None and game.turn < 40:
            actions = game.legal_actions()
            if len(actions) > 1:
                is_double = len(set(game.state.dice or ())) == 1
                by_kind[is_double, frozenset(action.kind for action in actions)][game.state] = game.copy()
            game.apply(chance.choice(actions))
    piles = [chance.sample(list(games.values()), len(games)) for games in by_kind.values()]
    return [game for layer in zip_longest(*piles) for game in layer if game][:count]


@pytest.mark.parametrize(
    ("board", "players", "count", "doubt"),
    [(RACE, 1, 200, 0.011), ("9 / 8 3c / 5r 4p", 2, 200, 0.0011), (RACE, 3, 20, 0.008), (RACE, 5, 15, 0.008)],
)
def test_hints_agree_with_advice_in_random_positions(board, players, count, doubt):
    games = choices_in_random_games(board, players, count)
    assert len(games) == count
    for game in games:
        advice, hint = advise(game), coach.hint(game)
        cost = dict(advice.select("action", "cost").rows())
        assert cost[str(hint.action)] == 0, (game.state, hint)
        assert hints.told(game, hint.other) != hints.told(game, hint.action)
        assert " if you " in hint.text
        gap = cost[str(hint.other)] - cost[str(hint.action)]
        assert gap <= doubt if "about as well" in hint.text else gap > 0, (game.state, hint)


def test_a_review_on_paper():
    # Best play waits 36 turns for the 12, stops, and waits 6 more for the 7.
    game = play(game_on("7 / 12", players=1), "6 6, a1, 3 4, a2")
    found = review(game)
    # Rolling on leaves 5/6 of 42 turns, which is 29 more than stopping does.
    assert found.decisions.select("field", "action", "best", pl.col("cost").round(6)).rows() == [
        ("a1", "roll", "stop", 29)
    ]
    start, luck, skill, others, result = found.summary.drop("player").row(0)
    assert (start, luck, skill, others, result) == pytest.approx((42, 70, -29, 0, 1))


@pytest.mark.parametrize("players", [2, 3])
def test_luck_and_skill_add_up_to_the_result(players):
    game, chance = (
        Game(Board.from_text("7 / 3 9 / 5r 4"), players=players, rules=ONE_EACH, seed=1),
        random.Random(1),
    )
    while game.winner is None:
        game.apply(chance.choice(game.legal_actions()))
    found = review(game)
    assert found.exact == (players == 2)
    for row in found.summary.iter_rows(named=True):
        assert row["start"] + row["luck"] + row["skill"] + row["others"] == pytest.approx(row["result"])
        assert row["result"] == (row["player"] == game.winner)
        assert row["skill"] == pytest.approx(-found.decisions.filter(player=row["player"])["cost"].sum())
    assert found.summary["skill"].sum() < 0


def test_best_play_makes_no_mistakes_and_its_luck_evens_out():
    board, lucks = Board.from_text(B), []
    best = solution.solve(board).strategy
    for seed in range(60):
        game = Game(board, players=1, seed=seed)
        while game.winner is None:
            game.apply(best(game))
        assert review(game).decisions["cost"].sum() == 0
        lucks.append(review(game).summary["luck"][0])
    assert abs(sum(lucks) / 60) < 1.5


def test_a_match_is_reviewed_by_its_last_game_even_half_way():
    match = Match(Board.from_text(B), players=["<b>Ada"], seed=1)
    assert review(match).decisions.is_empty()
    for _action in range(8):
        match.game.apply(strategies.threshold(1)(match.game))
    expected = review(match.game).timeline
    match.new_game()
    assert len(expected) == 9
    assert review(match).timeline.equals(expected)
    assert "<b>" not in review(match)._repr_html_()
