"""The rules at the end of a round and of the game, one by one."""

import pytest

from rolling_huckepack import IllegalAction
from rolling_huckepack.rolling_dice import Landing, Zone
from tests.rolling_dice.paper import WET, legal, new_game, play, points, second_round, throw


def order(event):
    return [line.colour for line in event.scoring.scores]


def test_a_die_scores_its_pips_and_those_of_all_dice_behind_it():
    game = play(new_game(4), (1, 150), (3, 200), (5, 250))
    assert order(throw(game, (3, 300))) == ["Dua", "Cem", "Ben", "Ada"]
    assert game.scores == {"Dua": 12, "Cem": 9, "Ben": 4, "Ada": 1}


def test_dice_on_blocks_score_nothing_and_lie_behind_all_others():
    assert points(play(new_game(4), Landing(6), (2, 110), Landing(5), (1, 300))) == [0, 13, 0, 14]


def test_without_count_behind_only_own_pips_and_zones_count():
    game = new_game(zones=[Zone(130, 300, 10, 2)], count_behind=False)
    assert points(play(game, Landing(6), (5, 200), (1, 300))) == [0, 5, 3]


@pytest.mark.parametrize(
    ("die", "bonus"),
    [
        (Landing(4, at=(150, 300)), 3),
        (Landing(4, at=(150, 272)), 3),  # its edge touches the disc
        (Landing(4, at=(150, 271.9)), 0),
        (Landing(4, at=(150, 269), angle=45), 3),  # a corner reaches y = 280.3
        (Landing(4, at=(127, 277)), 0),  # its corner is 21.2 mm from the centre
        (Landing(4, at=(128, 278)), 3),  # and this one's 19.8
        (Landing(4, at=(175, 300)), 3 - 2),  # on both
        (Landing(4, at=(200, 300)), -2),  # a hole is no water
    ],
)
def test_a_zone_counts_once_for_a_die_whose_footprint_touches_it(die, bonus):
    game = new_game(zones=[Zone(150, 300, 20, 3), Zone(200, 300, 20, -2)], count_behind=False)
    assert points(play(game, die, WET, WET))[0] == 4 + bonus


def test_a_zone_counts_only_for_the_die_on_it_and_points_never_fall_below_zero():
    game = play(new_game(zones=[Zone(50, 200, 10, -5), Zone(90, 250, 10, -4)]), (2, 200), (3, 250), (1, 300))
    assert points(game) == [0, 3 + 2 - 4, 1 + 3 + 2]


def test_of_level_dice_neither_counts_the_other():
    assert points(play(new_game(), (2, 199.5), (5, 200.4), (1, 150))) == [3, 6, 1]


def test_of_level_dice_the_trailing_colour_scores_first():
    game = play(new_game(), (1, 150), (2, 300), (2, 200))
    assert game.scores == {"Ada": 1, "Ben": 5, "Cem": 3}
    play(game, (2, 120), (3, 350))
    assert order(throw(game, (5, 350))) == ["Cem", "Ben", "Ada"]
    assert game.scores == {"Ada": 3, "Ben": 11, "Cem": 10}  # both would reach 10


def test_of_level_dice_on_the_start_field_the_first_thrown_scores_first():
    game = play(new_game(first=1), (4, 200), (4, 200), (4, 200))
    assert game.scores == {"Ben": 4, "Cem": 5, "Ada": 6}


def test_a_seal_skips_taken_fields_and_the_table_counts_only_its_points():
    game = play(new_game(count_behind=False), (3, 300), (4, 250), (3, 200))
    assert game.rounds.select("points", "score").rows() == [(3, 3), (4, 4), (3, 5)]


def test_a_seal_that_has_yet_to_move_is_in_the_way_and_one_that_has_left_is_not():
    first = (2, 120), (4, 160), (5, 200)
    early = play(new_game(count_behind=False), *first, (2, 390), (6, 300), WET)
    late = play(new_game(count_behind=False), *first, (2, 290), (6, 300), WET)
    assert (early.scores["Ada"], late.scores["Ada"]) == (6, 4)


def test_a_seal_that_scores_nothing_stays_but_has_its_place_in_the_order():
    game = play(new_game(zones=[Zone(90, 150, 10, -9), Zone(130, 120, 10, -9)]), (1, 300), (2, 150), (3, 120))
    assert (game.scores, game.colour) == ({"Ada": 6, "Ben": 0, "Cem": 0}, "Cem")
    play(game, (4, 350), (2, 310), (3, 150))
    play(game, (4, 150))  # Ben scored last, and scores nothing again
    assert game.scores["Ben"] == 0


def test_a_seal_beyond_the_start_does_not_skip_its_own_field():
    game = play(second_round(zones=[Zone(50, 120, 10, -9)]), (4, 120), (5, 260), (3, 310))
    assert game.scores["Ada"] == 3


def test_the_first_block_starts_the_next_round_and_else_the_colour_that_scored_last():
    assert play(new_game(), (1, 150), WET, WET).colour == "Ben"
    assert play(new_game(first=2), WET, (1, 150), WET).colour == "Cem"
    assert play(new_game(), (1, 300), (6, 150), (1, 200)).colour == "Ben"


def test_the_right_to_knock_passes_to_the_new_start_colour():
    game = play(new_game(), (1, 300), (6, 150), (1, 200))
    throw(game, (1, 160), Ada=Landing(2, at=(50, 310)))
    play(game, (2, 200))
    with pytest.raises(IllegalAction, match="start colour, Ben"):
        throw(game, Cem=WET)


def test_a_round_in_which_nobody_scores_leads_to_the_next():
    game = play(new_game(first=1), WET, WET, WET)
    assert (game.state.round, game.colour, game.winner, points(game)) == (2, "Ben", None, [0, 0, 0])


@pytest.mark.parametrize(("players", "target"), [(2, 75), (3, 75), (4, 75), (5, 100), (6, 100)])
def test_the_game_ends_when_a_seal_reaches_the_target(players, target):
    for short, winner in (1, None), (0, "Ada"):
        game = new_game(players, zones=[Zone(50, 200, 10, target - 6 - short)], count_behind=False)
        play(game, (6, 200), *[WET] * (len(game.colours) - 1))
        assert game.winner == winner


def test_the_last_scoring_is_finished_and_the_leading_seal_wins():
    game = play(new_game(target=5, zones=[Zone(130, 150, 10, 20)]), (3, 300), (2, 200), (1, 150))
    assert game.scores == {"Ada": 6, "Ben": 3, "Cem": 21}
    assert (game.winner, game.colour, legal(game)) == ("Cem", None, [])
    with pytest.raises(IllegalAction, match="over"):
        game.throw()


@pytest.mark.parametrize(
    ("pips", "winner"),
    [
        ((6, 5, 1, 4), "Ben"),
        ((5, 6, 4, 1), "Ada"),
        ((6, 4, 1, 3), "Ada"),
        ((4, 1, 3, 6), "Ben"),
        ((5, 4, 3, 2), None),
    ],
)
def test_two_players_add_their_colours_and_on_equal_sums_the_leading_seal_decides(pips, winner):
    game = play(new_game(2, target=6, count_behind=False), *((face, 200) for face in pips))
    assert game.winner == winner
