"""One test for each rule, with the dice given. A field that shows 12 stays out of the way."""

import pytest

from rolling_huckepack import IllegalAction
from rolling_huckepack.huckepack import Board, Game, Rules
from tests.huckepack.paper import NAMES, game_on, legal, play

LADDER = "12 / 9 / 8 / 7"
CHECKPOINT = "12 / 9 / 8c / 7"  # on a2


class TestPieces:
    def test_turns_go_round_in_seating_order_from_the_first_player(self):
        game = Game(Board.from_text("12"), players=NAMES[:3], first=1)
        assert [(event.player, event.piece) for event in (game.roll(1, 2) for _ in range(4))] == [
            ("Ben", 1),
            ("Cem", 2),
            ("Ada", 3),
            ("Ben", 1),
        ]

    def test_two_players_take_two_pieces_each(self):
        game = game_on("12", 2)
        assert game.owners == ("Ada", "Ben", "Ada", "Ben")
        assert [game.roll(1, 2).piece for _ in range(5)] == [1, 2, 3, 4, 1]

    def test_or_one_each(self):
        assert game_on("12", 2, Rules(two_pieces=False)).owners == ("Ada", "Ben")

    @pytest.mark.parametrize("players", [1, 3, 4, 5, 6])
    def test_all_others_take_one(self, players):
        assert game_on("12", players).owners == tuple(NAMES[:players])

    def test_the_highest_opening_roll_starts_and_only_ties_roll_again(self):
        games = [Game(Board.from_text("7"), players=NAMES[:4], seed=seed) for seed in range(60)]
        for game in games:
            seats = [0, 1, 2, 3]
            for rolled in game._opening_rolls:
                assert list(rolled) == seats
                best = sorted(rolled.values())[-1]
                seats = [seat for seat, face in rolled.items() if face == best]
            assert [game.state.player] == [NAMES[seat] for seat in seats]
        assert {game.state.player for game in games} == set(NAMES[:4])
        assert any(len(game._opening_rolls) > 1 for game in games)

    def test_the_start_is_never_a_tower(self):
        game = play(game_on(LADDER), "3 4, a1, 1 2")  # Ada falls back among the others
        assert play(game, "3 3").state.player == "Cem"  # no reorder was on offer
        assert play(game, "3 4, a1").state.towers == {"a1": (3,)}


class TestATurn:
    def test_the_first_roll_is_compulsory(self):
        assert legal(play(game_on(LADDER, 1), "3 4, a1, stop")) == {"roll"}

    def test_the_first_roll_is_safe(self):
        game = play(game_on(LADDER, 1), "3 4, a1, stop, 1 2")
        assert game.state.towers == {"a1": (1,)}
        assert game.turns["ending"].to_list() == ["stop", "miss"]

    @pytest.mark.parametrize(
        ("ways", "fields"),
        [
            (("single", "sum", "difference"), "a1 b1 c1 e1"),
            (("single",), "b1 c1"),
            (("sum",), "e1"),
            (("difference",), "a1"),
        ],
    )
    def test_the_three_ways(self, ways, fields):
        game = play(game_on("1 2 3 4 5 6", rules=Rules(ways=ways)), "2 3")
        assert legal(game) == {f"move {field}" for field in fields.split()}

    def test_a_step_is_compulsory(self):
        game = play(game_on(LADDER), "3 4, a1, 4 4")
        assert legal(game) == {"move a2"}

    def test_one_step_per_roll(self):
        assert legal(play(game_on("12 / 4 / 3"), "3 4, a1")) == {"roll", "stop"}

    def test_sideways_and_back_sideways(self):
        game = play(game_on("12 12 / 7 8"), "3 4, a1, 4 4, b1, 3 4")
        assert legal(game) == {"move a1"}

    @pytest.mark.parametrize("number", [7, 8, 9, 10])
    def test_each_of_four_neighbours_can_be_the_only_hit(self, number):
        game = game_on("9 10 / 7 12 8", towers={"b1": [1]})
        game.roll(6, number - 6)
        assert legal(game) == {"move " + {7: "a1", 8: "c1", 9: "a2", 10: "b2"}[number]}

    def test_steps_are_counted_within_a_turn(self):
        game = play(game_on(LADDER, 1), "3 4, a1, 4 4, a2")
        assert (game.state.steps, play(game, "stop").state.steps) == (2, 0)

    def test_never_back(self):
        game = play(game_on(LADDER, 1), "3 4, a1, 4 4, a2, stop, 3 4")
        assert game.turns["ending"][-1] == "miss"

    def test_a_later_miss_is_a_fall_to_the_start(self):
        game = play(game_on(LADDER), "3 4, a1, 4 4, a2, 1 2")
        assert (game.state.towers, game.state.player, game.state.safe) == ({}, "Ben", True)

    def test_the_goal_row_ends_the_game(self):
        game = play(game_on("8 / 7"), "3 4, a1, 4 4, a2")
        assert (game.winner, game.legal_actions(), game.state.may_stop) == ("Ada", [], False)


class TestTowers:
    def test_an_occupied_field_has_the_top_pieces_number(self):
        game = game_on(LADDER, towers={"a1": [3, 2]})
        assert play(game.copy(), "3 4").state.player == "Ben"  # neither the printed 7 nor the 3 below
        assert legal(play(game, "2 6")) == {"move a1"}

    def test_a_piece_lands_on_top(self):
        assert play(game_on(LADDER, towers={"a1": [3, 2]}), "2 6, a1").state.towers == {"a1": (3, 2, 1)}

    def test_riders_come_along_in_order_and_those_below_stay(self):
        game = play(game_on(LADDER, 5, towers={"a1": [4, 1, 3, 2], "a2": [5]}), "5 6, a2")
        assert game.state.towers == {"a1": (4,), "a2": (5, 1, 3, 2)}

    def test_riders_fall_too_and_break_up_on_the_start(self):
        game = play(game_on(LADDER, towers={"a2": [3, 1, 2]}, steps=1), "1 2")
        assert game.state.towers == {"a2": (3,)}
        assert play(game, "3 4, a1").state.towers == {"a1": (2,), "a2": (3,)}

    def test_the_top_piece_wins(self):
        assert play(game_on("8 / 7", towers={"a1": [1, 2, 3]}), "2 6, a2").winner == "Cem"

    def test_a_second_piece_wins_for_its_owner(self):
        assert play(game_on("8 / 7", 2, towers={"a1": [1, 4]}), "2 6, a2").winner == "Ben"


class TestDoubles:
    def test_any_tower_in_any_different_order(self):
        game = play(game_on(LADDER, 6, towers={"a2": [2, 3], "a3": [4, 5, 6]}), "1 1")
        orders = ["a2 3,2", "a3 4,6,5", "a3 5,4,6", "a3 5,6,4", "a3 6,4,5", "a3 6,5,4"]
        assert legal(game) == {"give_up", *(f"reorder {order}" for order in orders)}

    def test_instead_of_stepping(self):
        assert legal(play(game_on(LADDER, towers={"a1": [3, 2]}), "2 2")) == {"move a1", "reorder a1 2,3"}

    def test_the_roll_is_used_up_and_the_next_is_not_safe(self):
        game = play(game_on(LADDER, towers={"a2": [1, 2, 3]}), "1 1")
        game.reorder("a2", [2, 3, 1])
        assert (game.state.towers, game.state.safe, legal(game)) == (
            {"a2": (2, 3, 1)},
            False,
            {"roll", "stop"},
        )

    def test_giving_up_accepts_the_miss(self):
        game = play(game_on(LADDER, towers={"a1": [1], "a3": [2, 3]}, steps=1), "1 1, give_up")
        assert game.state.towers == {"a3": (2, 3)}

    @pytest.mark.parametrize(
        ("rules", "towers", "roll"),
        [(Rules(), [2, 3], "1 2"), (Rules(), [2], "1 1"), (Rules(doubles=False), [2, 3], "1 1")],
        ids=["no double", "no tower", "switched off"],
    )
    def test_otherwise_a_miss_ends_the_turn_by_itself(self, rules, towers, roll):
        assert play(game_on(LADDER, rules=rules, towers={"a3": towers}), roll).state.player == "Ben"


class TestCheckpoints:
    def test_the_next_roll_is_safe_but_not_the_one_after(self):
        game = play(game_on(CHECKPOINT), "3 4, a1, 4 4, a2")
        assert (game.state.safe, game.state.restart, legal(game)) == (True, "a2", {"roll", "stop"})
        assert play(game, "4 5, a3, 1 2").state.towers == {"a2": (1,)}
        assert game.rolls["safe"].to_list() == [True, False, True, False]

    def test_every_time_and_also_when_occupied(self):
        game = play(game_on("12 12 / 8c 7", towers={"a1": [2]}), "2 6, a1, 3 4, b1, 2 6, a1")
        assert game.state.safe

    def test_a_straggler_falls_forward(self):
        game = play(game_on(CHECKPOINT), "3 4, a1, 4 4, a2, 4 5, a3, stop, 3 4, a1")
        assert game.stakes().at_risk == -1
        assert play(game, "5 6").state.towers == {"a2": (2,), "a3": (1,)}

    def test_a_lower_checkpoint_does_not_replace_a_higher(self):
        game = play(game_on("12 / 8c / 7c", restart="a2"), "3 4, a1")
        assert (game.state.restart, game.state.safe) == ("a2", True)

    def test_one_in_the_same_row_does(self):
        assert play(game_on("12 12 / 7c 8c", restart="b1"), "3 4, a1").state.restart == "a1"

    def test_a_falling_group_turns_over_and_slides_under(self):
        game = game_on(CHECKPOINT, 6, towers={"a3": [6, 1, 2, 3], "a2": [4, 5]}, restart="a2", steps=1)
        assert play(game, "1 2").state.towers == {"a2": (3, 2, 1, 4, 5), "a3": (6,)}

    def test_a_piece_that_fell_under_others_goes_on_from_there_and_carries_them(self):
        game = game_on(
            CHECKPOINT, 2, Rules(two_pieces=False), towers={"a3": [1], "a2": [2]}, restart="a2", steps=1
        )
        assert play(game, "1 2, 1 2, 4 5, a3").state.towers == {"a3": (1, 2)}

    def test_also_from_the_checkpoint_itself(self):
        game = game_on(CHECKPOINT, towers={"a2": [3, 1, 2]}, restart="a2", safe=False)
        assert play(game, "1 2").state.towers == {"a2": (2, 1, 3)}


class TestAbilities:
    def test_the_active_player_gets_it_not_the_riders(self):
        game = play(game_on("12 / 8r / 7", towers={"a1": [1, 2], "a2": [3]}), "3 6, a2")
        assert game.state.abilities == {"Ada": {"reroll"}, "Ben": set(), "Cem": set()}

    def test_it_is_usable_at_once_and_the_game_waits(self):
        assert legal(play(game_on("12 / 7p"), "3 4, a1, 1 2")) == {"plus_one 0", "plus_one 1", "give_up"}

    def test_it_is_kept_after_a_fall_and_shared_by_both_pieces(self):
        game = play(game_on("12 / 7r", 2), "3 4, a1, 1 2, give_up, 1 2, 1 2")
        assert (game.state.piece, legal(game)) == (3, {"reroll 0", "reroll 1", "give_up"})

    def test_it_never_has_to_be_used_and_give_up_is_not_legal_beside_a_step(self):
        game = play(game_on(LADDER, abilities=["reroll"]), "3 4")
        assert legal(game) == {"move a1", "reroll 0", "reroll 1"}

    def test_once_per_turn_even_after_stepping_on_its_field_again(self):
        game = play(game_on("12 / 7p", 1, abilities=["plus_one"]), "3 3, plus_one 0, a1, 1 2")
        assert game.turns["ending"].to_list() == ["fall"]
        assert "plus_one 0" in legal(play(game, "1 2"))

    def test_only_with_a_roll_in_hand(self):
        with pytest.raises(IllegalAction, match="Roll the dice first"):
            game_on(LADDER, abilities=["plus_one"]).plus_one(0)

    @pytest.mark.parametrize(("die", "dice"), [(0, (1, 2)), (1, (6, 3))])
    def test_plus_one_raises_one_die_and_a_six_becomes_a_one(self, die, dice):
        game = play(game_on("1 3", abilities=["plus_one"]), "6 2")
        assert game.plus_one(die).dice == game.state.dice == dice

    @pytest.mark.parametrize(("die", "dice"), [(0, (5, 2)), (1, (6, 5))])
    def test_reroll_throws_one_die_again(self, die, dice):
        game = play(game_on("5", abilities=["reroll"]), "6 2")
        assert game.reroll(die, face=5).dice == game.state.dice == dice

    def test_both_on_one_roll_in_either_order(self):
        game = play(game_on("12", abilities=["reroll", "plus_one"]), "5 1")
        other = game.copy()
        game.plus_one(0), game.reroll(1, face=6)
        other.reroll(1, face=6), other.plus_one(0)
        assert legal(game) == legal(other) == {"move a1"}

    def test_using_one_makes_a_safe_roll_unsafe(self):
        game = play(game_on(LADDER, towers={"a1": [1]}, abilities=["plus_one"]), "1 3")
        assert play(game.copy(), "give_up").state.towers == {"a1": (1,)}
        assert play(game, "plus_one 0").state.towers == {}

    def test_the_changed_dice_count_as_a_double(self):
        game = play(game_on(LADDER, towers={"a3": [2, 3]}, abilities=["plus_one"]), "1 2, plus_one 0")
        assert legal(game) == {"reorder a3 3,2", "give_up"}


def test_nothing_is_on_offer_once_the_game_is_over():
    game = game_on("8 / 7", towers={"a1": [1, 2]}, abilities=["reroll", "plus_one"])
    assert legal(play(game, "2 6, a2")) == set()
