import copy
import pickle
from fractions import Fraction

import numpy as np
import pytest

from rolling_huckepack import IllegalAction, set_language
from rolling_huckepack.huckepack import Board, Game, Match, Rules
from tests.huckepack.paper import game_on, play

TABLES = ("rolls", "decisions", "turns", "events", "race")


def test_stakes_look_one_roll_ahead():
    # From a2, ahead lies a 7 (6 rolls) and beside it a 12 (1 roll).
    game = game_on("7 1 / 5 12 / 3 3", towers={"a2": [1]}, steps=2)
    stakes = game.stakes()
    assert (stakes.forward, stakes.sideways, stakes.miss) == (
        Fraction(6, 36),
        Fraction(1, 36),
        Fraction(29, 36),
    )
    assert (stakes.at_risk, stakes.expected_gain, game.chance()) == (2, Fraction(6 - 58, 36), Fraction(7, 36))
    assert game_on("7 1 / 5 12 / 3 3", towers={"a2": [1]}).stakes().at_risk == 0


def test_the_chance_follows_the_top_pieces_and_the_ways():
    assert game_on("8 / 7", towers={"a1": [3, 2]}).chance() == Fraction(18, 36)
    assert game_on("8 / 3", rules=Rules(ways=["sum"])).chance() == Fraction(2, 36)


def test_the_tables_of_a_game_on_paper():
    game = play(game_on("6 / 8p / 7", 1), "1 2, 3 4, a1, 1 2, 3 4, a1, stop, 4 4, a2, 5 3, plus_one 0, a3")
    assert game.rolls.select("turn", "field", "a", "b", "safe", "chance", "hit").rows() == [
        (1, "start", 1, 2, True, 6 / 36, False),
        (2, "start", 3, 4, True, 6 / 36, True),
        (2, "a1", 1, 2, False, 5 / 36, False),
        (3, "start", 3, 4, True, 6 / 36, True),
        (4, "a1", 4, 4, True, 5 / 36, True),
        (4, "a2", 5, 3, False, 16 / 36, False),  # as thrown, before plus one
    ]
    assert game.decisions.select("turn", "field", "forward", "at_risk", "expected_gain", "rolled").rows() == [
        (2, "a1", 5 / 36, 1, -26 / 36, True),
        (3, "a1", 5 / 36, 1, -26 / 36, False),
        (4, "a2", 16 / 36, 2, -24 / 36, True),
    ]
    assert game.turns.select("turn", "rolls", "steps", "gain", "ending").rows() == [
        (1, 1, 0, 0, "miss"),
        (2, 2, 1, 0, "fall"),
        (3, 1, 1, 1, "stop"),
        (4, 2, 2, 2, "goal"),
    ]
    assert game.race.select("turn", "row").rows() == [(0, 0), (1, 0), (2, 0), (3, 1), (4, 3)]
    assert game.events["action"].to_list()[-3:] == ["roll", "plus_one 0", "move a3"]


def test_a_safe_roll_after_a_checkpoint_is_no_decision():
    assert play(game_on("12 / 7c"), "3 4, a1, 1 2").decisions.is_empty()


def test_a_rider_is_carried_in_the_race():
    game = play(game_on("12 / 8 / 7", towers={"a1": [1, 2]}), "2 6, a2, stop")
    assert game.race.filter(turn=1)["row"].to_list() == [2, 2, 0]


@pytest.mark.parametrize("name", TABLES)
def test_tables_have_their_types_also_when_empty(name):
    played = play(game_on("8 / 7"), "3 4, a1, stop")
    assert getattr(game_on("8 / 7"), name).schema == getattr(played, name).schema
    assert getattr(Match(), name).columns == ["game", *getattr(played, name).columns]


@pytest.mark.parametrize(
    ("script", "attempt", "reason"),
    [
        ("1 2", lambda game: game.stop(), "first roll of a turn is compulsory. Legal now: roll"),
        ("1 2", lambda game: game.move("a1"), "Roll the dice first"),
        ("1 2", lambda game: game.roll(7, 1), "a must be"),
        ("1 2", lambda game: game.roll(3), "b must be"),
        ("1 2", lambda game: game.apply("jump"), "'jump' is no action"),
        ("1 2", lambda game: game.apply(None), "None is no action"),
        ("3 4", lambda game: game.stop(), "must step. Legal now: move a1"),
        ("3 4", lambda game: game.give_up(), "must step"),
        ("3 4", lambda game: game.roll(), "must step"),
        ("3 4", lambda game: game.move("b1"), "3 and 4 reach 1, 3, 4, 7, but not 9"),
        ("3 4", lambda game: game.move("a2"), "a2 is no neighbour"),
        ("3 4", lambda game: game.move("z9"), "no field z9"),
        ("3 4", lambda game: game.reroll(0), "do not have this ability"),
        ("3 4", lambda game: game.reroll(2), "die must be"),
        ("3 4", lambda game: game.reorder("a1", [2, 1]), "Only a double"),
        ("3 4, a1, 4 4", lambda game: game.reorder("a1", [2, 1]), "no tower on a1"),
        ("3 4, a1, 4 4", lambda game: game.move("start"), "never steps back"),
        ("3 4, a1, 4 4, a2", lambda game: game.roll(), "game is over. Legal now: nothing"),
    ],
)
def test_an_illegal_action_says_why_and_changes_nothing(script, attempt, reason):
    game = play(game_on("8 8 / 7 9"), script)
    before = game.saved(), game.state, game._draws
    with pytest.raises(IllegalAction, match=reason):
        attempt(game)
    assert (game.saved(), game.state, game._draws) == before


@pytest.mark.parametrize(
    ("script", "action", "reason"),
    [
        ("3 4", "move a1", "already stands there"),
        ("3 4", "move c1", "c1 is no neighbour"),
        ("3 4", "move b1", "but not 2. On an occupied field, the number of the top piece counts"),
        ("3 4", "move a2", "but not 8. Legal now"),
        ("3 4, plus_one 0", "plus_one 1", "already been used in this turn"),
        ("3 4", "reorder b1 2,3", "Only a double"),
        ("4 4", "reorder b1 3,2", "in this order already"),
        ("4 4", "reorder b1 1,2", "bottom first: 3, 2"),
    ],
)
def test_each_refusal_among_other_pieces_has_its_own_reason(script, action, reason):
    game = game_on("8 8 8 / 7 9 5", towers={"a1": [1], "b1": [3, 2]}, abilities=["plus_one"])
    with pytest.raises(IllegalAction, match=reason):
        play(game, script).apply(action)


def test_a_reorder_that_the_rules_leave_out_says_so():
    game = game_on("8 / 7", rules=Rules(doubles=False), towers={"a1": [1, 2]})
    with pytest.raises(IllegalAction, match="doubles do not reorder"):
        play(game, "4 4").reorder("a1", [2, 1])


@pytest.mark.parametrize("switch", ["doubles", "two_pieces"])
def test_a_rule_is_switched_by_true_or_false_alone(switch):
    with pytest.raises(ValueError, match=f"{switch} must be True or False, not 'no'"):
        Rules(**{switch: "no"})


def test_the_reason_comes_in_german_too():
    set_language("de")
    with pytest.raises(IllegalAction, match="Würfle zuerst"):
        game_on("7").move("a1")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"players": 0}, "from 1 to 6"),
        ({"players": list("ABCDEFG")}, "1 to 6 players, not 7"),
        ({"players": "Ada"}, "not 'Ada'"),
        ({"players": ["Ada", "Ada"]}, "Two players are called 'Ada'"),
        ({"players": [" "]}, "some text"),
        ({"players": ["x" * 61]}, "longer than 60"),
        ({"players": ["a\nb"]}, "line break"),
        ({"first": 2}, "first must be"),
        ({"seed": 1.5}, "seed must be"),
        ({"board": "7"}, "type Board"),
        ({"rules": {}}, "type Rules"),
        ({"computers": {"Zoe": "easy"}}, "not 'Zoe'"),
        ({"computers": {"Player 1": "brutal"}}, "not 'brutal'"),
    ],
)
def test_bad_arguments_are_named(options, cause):
    with pytest.raises(ValueError, match=cause):
        Game(**options)


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ({"towers": {"a1": [1], "a2": [1]}}, "two places"),
        ({"towers": {"a1": [4]}}, "piece must be"),
        ({"towers": {"q7": [1]}}, "no field 'q7'"),
        ({"restart": "a1"}, "no checkpoint"),
        ({"dice": (3, 4), "may_stop": True}, "cannot stop"),
        ({"used": ["reroll"]}, "without holding"),
        ({"player": "Ada", "piece": 2}, "belongs to Ben"),
        ({"tower": {}}, "not 'tower'"),
    ],
)
def test_an_impossible_position_is_refused(position, cause):
    with pytest.raises(ValueError, match=cause):
        game_on("9 / 8 / 7", **position)


def test_numpy_integers_will_do():
    game = Game(Board.from_text("7"), players=np.int64(1), seed=np.int64(3))
    assert game.roll(*np.array([3, 4])).hit


def test_a_seed_fixes_the_dice_for_good():
    # SplitMix64's published numbers for the seed 1234567; each half of one, as a share of 2**32, gives a die.
    published = [6457827717110365317, 3203168211198807973, 9817491932198370423, 4593380528125082431]
    expected = [tuple(int(half / 2**32 * 6) + 1 for half in divmod(number, 2**32)) for number in published]
    for first in (None, 1):
        game = Game(Board.from_text("12"), seed=1234567, first=first, rules=Rules(ways="single"))
        assert [game.roll().dice for _ in published] == expected


def test_undo_brings_the_same_roll_again_and_real_dice_use_up_none():
    game = game_on("12", rules=Rules(ways="single"))
    dice = [game.roll().dice for _ in range(3)]
    game.undo(), game.undo(), game.roll(1, 1), game.undo(), game.roll(2, 2)
    assert [game.roll().dice for _ in range(2)] == dice[1:]


def test_there_is_nothing_to_undo_at_the_start():
    with pytest.raises(IllegalAction, match="nothing to take back"):
        Game().undo()


@pytest.mark.parametrize(
    "clone", [Game.copy, copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))]
)
def test_a_copy_is_independent(clone):
    game = play(game_on("8 / 7"), "3 4")
    heard = []
    game._watch(lambda: heard.append("changed"))
    assert len(game.events) == 1
    twin = play(clone(game), "a1")
    assert (len(twin.events), len(game.events), game.state.towers, heard) == (2, 1, {}, [])
    assert twin.roll().dice == play(game, "a1").roll().dice


class TestMatch:
    def test_games_add_up_and_have_dice_of_their_own(self):
        match = Match(Board.from_text("12"), players=1, seed=3, rules=Rules(ways="single"))
        for _ in range(3):
            for _ in range(5):
                match.game.roll()
            match.new_game()
        assert match.rolls["game"].to_list() == [1] * 5 + [2] * 5 + [3] * 5
        assert len({tuple(game.rolls.select("a", "b").rows()) for game in match.games[:3]}) == 3

    def test_a_change_to_an_earlier_game_shows(self):
        match = Match(Board.from_text("12"))
        earlier = match.game
        match.new_game()
        assert match.rolls.is_empty()
        earlier.roll(1, 2)
        assert match.rolls["game"].to_list() == [1]

    def test_a_new_game_keeps_what_is_not_changed(self):
        match = Match(players=["Ada", "Ben", "Cem"], first=2, computers={"Cem": "easy"})
        board = match.game.board
        assert match.new_game().state.player == "Cem"
        assert (match.new_game(players=["Dua"]).players, match.game.board) == (("Dua",), board)

    def test_a_refused_new_game_leaves_the_running_one(self):
        match = Match()
        with pytest.raises(ValueError, match="not 'player'"):
            match.new_game(player=2)
        assert len(match.games) == 1
