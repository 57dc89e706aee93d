"""The rules of a round, one by one."""

import pytest

from rolling_huckepack import IllegalAction
from rolling_huckepack.rolling_dice import Floe, Game, Landing, Zone, aiming
from tests.rolling_dice.paper import NAMES, WET, legal, lying, new_game, play, points, second_round, throw


def test_colours_throw_in_seating_order_from_the_start_colour():
    game, order = new_game(4, first=2), []
    for y in (200, 220, 240, 260):
        order.append(game.colour)
        assert game.rounds.is_empty()
        throw(game, (2, y))
    assert order == ["Cem", "Dua", "Ada", "Ben"]
    assert game.state.round == 2


def test_two_players_take_two_colours_each_seated_alternately():
    game = new_game(2, first=1)
    assert game.colours == ("Ada 1", "Ben 1", "Ada 2", "Ben 2")
    play(game, (1, 200), (1, 220), (1, 240), (1, 260))
    assert game.events.select("colour", "player").rows() == [
        ("Ben 1", "Ben"),
        ("Ada 2", "Ada"),
        ("Ben 2", "Ben"),
        ("Ada 1", "Ada"),
    ]


def test_a_players_other_colour_is_like_any_other():
    game = play(new_game(2), (3, 200), (1, 150))
    with pytest.raises(IllegalAction, match="Ada 1 may not move"):
        throw(game, **{"Ada 1": WET})
    play(game, (2, 300), (1, 120))
    assert points(game) == [3 + 1 + 1, 1 + 1, 2 + 3 + 1 + 1, 1]


@pytest.mark.parametrize(
    ("game", "wrong", "right"), [(new_game, 3, 4), (new_game, 5, 4), (second_round, 4, 3)]
)
def test_four_dice_are_thrown_and_three_once_one_lies_on_the_floe(game, wrong, right):
    with pytest.raises(IllegalAction, match=f"Ada throws {right} dice, not {wrong}"):
        game().record_throw([WET] * wrong)


def test_any_die_on_the_floe_may_be_kept_and_the_others_leave():
    game = new_game()
    throw(game, (6, 300), Landing(5), (1, 150))
    assert (legal(game), game.colour) == (["keep 0", "keep 2"], "Ada")
    game.keep(2)
    assert (lying(game), game.colour) == ({"Ada": (1, 150)}, "Ben")


def test_the_only_die_that_qualifies_is_kept_by_itself():
    game = new_game()
    assert throw(game, Landing(6), (2, 200)).outcome == "kept"
    assert (lying(game), legal(game), game.colour) == ({"Ada": (2, 200)}, ["throw"], "Ben")


@pytest.mark.parametrize(
    ("die", "dry"),
    [
        (Landing(3, at=(150, 108)), True),  # its edge is the floe's
        (Landing(3, at=(150, 108), angle=90), True),
        (Landing(3, at=(150, 107.9)), False),
        (Landing(3, at=(150, 111.2), angle=45), False),  # a corner reaches 11.31 mm
        (Landing(3, at=(150, 111.4), angle=45), True),
        (Landing(3, at=(150, 250), flat=False), False),
        (Landing(3, at=(150, 500)), False),
        (Landing(3, at=None), False),
    ],
)
def test_a_die_is_in_the_water_unless_it_lies_flat_and_wholly_on_the_floe(die, dry):
    game = new_game()
    throw(game, die)
    assert game.landings["on_floe"][0] is dry
    assert game.state.blocks == (() if dry else (("Ada", 3),))


def test_the_highest_of_four_wet_dice_goes_onto_the_first_free_block():
    game = new_game(4)
    assert throw(game, Landing(2), Landing(5), Landing(3, at=(150, 50))).outcome == "water"
    play(game, (1, 200), Landing(6))
    assert game.state.blocks == (("Ada", 5), ("Cem", 6))


@pytest.mark.parametrize(
    ("die", "verdict"),
    [
        ((1, 201), "further"),
        ((3, 200.5), "further"),  # halves round up
        ((3, 200.49), "no better"),
        ((4, 120), "higher"),
        ((4, 201), "further and higher"),
        ((3, 200), "no better"),
        ((6, 409), "water"),
        (Landing(6, at=(150, 380), flat=False), "cocked"),
    ],
)
def test_a_new_die_must_be_further_or_higher_than_the_ringed_3_at_200(die, verdict):
    game = second_round()
    event = throw(game, die)
    assert event.verdicts[0] == verdict
    if "further" in verdict or "higher" in verdict:
        assert (event.outcome, lying(game)["Ada"], game.state.blocks) == ("kept", die, ())
    else:
        assert (event.outcome, "Ada" in lying(game), game.state.blocks) == ("miss", False, (("Ada", 3),))


def test_one_of_the_qualifying_dice_must_replace_the_ringed_one():
    game = second_round()
    throw(game, (2, 150), (1, 350), (5, 120))
    assert legal(game) == ["keep 1", "keep 2"]
    with pytest.raises(IllegalAction, match="Die 0 is not one"):
        game.keep(0)
    game.keep(2)
    assert lying(game)["Ada"] == (5, 120)


def test_the_ringed_die_counts_as_it_lies_after_the_throw():
    pushed_on, pushed_back = second_round(), second_round()
    assert throw(pushed_on, (4, 220), Ada=Landing(5, at=(50, 260))).outcome == "miss"
    assert pushed_on.state.blocks == (("Ada", 5),)  # with the pips that it now shows
    assert throw(pushed_back, (2, 120), (1, 190), Ada=Landing(1, at=(50, 160))).verdicts[:2] == (
        "higher",
        "further",
    )


@pytest.mark.parametrize("end", [Landing(6), Landing(6, at=(50, 405)), Landing(6, at=(50, 220), flat=False)])
def test_a_mishap_puts_the_ringed_die_onto_a_block_with_its_old_pips_whatever_the_others_show(end):
    game = second_round()
    assert throw(game, (6, 390), (6, 350), Ada=end).outcome == "mishap"
    assert (game.state.blocks, "Ada" in lying(game), game.colour) == ((("Ada", 3),), False, "Ben")
    assert not game.landings["kept"].tail(3).any()


def test_a_colour_throws_four_again_after_a_round_on_a_block():
    game = play(second_round(), WET, (5, 260), (3, 310))
    assert (game.colour, game.state.in_hand, game.state.blocks) == ("Ada", 4, ())
    assert lying(game) == {"Ben": (5, 260), "Cem": (3, 310)}


def test_only_the_start_colour_moves_other_dice_but_everyone_their_own():
    game = second_round()
    throw(game, (4, 210), Cem=Landing(6, at=(130, 120)))
    assert lying(game)["Cem"] == (6, 120)
    with pytest.raises(IllegalAction, match="only the start colour, Ada"):
        throw(game, Cem=WET)
    assert throw(game, Ben=WET).outcome == "mishap"
    throw(game, (1, 130))  # further than where it now lies
    assert lying(game)["Cem"] == (1, 130)


def test_anyone_may_knock_under_that_rule():
    game = play(second_round(knocks="anyone"), (4, 210))
    throw(game, (5, 260), Ada=Landing(1, at=(50, 380)))
    assert lying(game)["Ada"] == (1, 380)


def test_a_die_that_is_knocked_off_is_put_back_by_its_owner_with_its_old_pips():
    game = second_round()
    throw(game, (4, 210), Cem=Landing(6, at=(130, 420)))
    assert (game.colour, legal(game), "Cem" in lying(game)) == ("Cem", ["place"], False)
    assert game.place(200, 400).player == "Cem"
    assert (game.state.lying["Cem"], game.colour) == (Landing(2, at=(200, 400)), "Ben")


def test_the_keep_comes_first_then_the_put_backs_from_the_thrower_on_then_the_scoring():
    game = play(new_game(4, first=3, knocks="anyone"), (1, 200), (2, 220), (3, 240))
    throw(game, (4, 300), (5, 330), Ben=WET, Ada=WET, Dua=WET)
    assert (game.colour, legal(game)) == ("Cem", ["keep 0", "keep 1"])
    game.keep(0)
    for colour, y in ("Dua", 400), ("Ada", 380), ("Ben", 360):
        assert (game.colour, len(game.rounds)) == (colour, 0)
        game.place(200, y)
    assert points(game) == [2 + 3 + 4, 3 + 4, 4, 1 + 2 + 3 + 4]


def test_put_backs_begin_after_the_thrower_and_not_at_the_start_colour():
    game = play(second_round(knocks="anyone"), (4, 210))
    throw(game, (5, 260), Ada=WET, Cem=WET)
    assert game.colour == "Cem"


@pytest.mark.parametrize("own", [{}, {"Ada": WET}], ids=["miss", "mishap"])
def test_knocks_count_after_a_miss_or_a_mishap_too(own):
    game = second_round()
    throw(game, Ben=Landing(1, at=(90, 390)), Cem=WET, **own)
    assert (lying(game), game.colour, game.state.blocks) == ({"Ben": (1, 390)}, "Cem", (("Ada", 3),))


@pytest.mark.parametrize(
    ("spot", "refusal"),
    [
        ((28, 402), None),  # in the floe's corner
        ((27.9, 402), "water"),
        ((106, 250), None),  # side by side with Ben's die at (90, 250)
        ((105.9, 265), "die of Ben"),
        ((69, 350), "die of Ada"),  # the kept die stands on a corner, and reaches x = 61.3
        ((70, 350), None),
        ((50, 200), None),  # the ringed die has left
        ((50, 120), None),  # and so has the die that was not kept
        ((200, 300), None),  # a net
    ],
)
def test_a_free_spot_is_wholly_on_the_floe_and_overlaps_no_die(spot, refusal):
    game = second_round(zones=[Zone(200, 300, 20, 3)])
    throw(game, Landing(1, at=(50, 350), angle=45), (1, 120), Cem=WET)
    if refusal:
        with pytest.raises(IllegalAction, match=refusal):
            game.place(*spot)
    else:
        game.place(*spot)
    assert ("Cem" in lying(game)) == (not refusal)


def test_a_die_for_which_the_floe_has_no_room_goes_back_to_its_owner():
    tiny = Floe([(100, 100), (130, 100), (130, 130), (100, 130)])
    game = Game(tiny, players=NAMES[:3], first=0)
    play(game, WET, Landing(4, at=(115, 115)), WET)
    throw(game, Landing(2, at=(115, 115)), Ben=WET)
    assert (game.colour, game.state.in_hand, game.state.blocks) == ("Ben", 4, ())


@pytest.mark.parametrize(
    ("wish", "spot"), [((200, 300), (200, 300)), ((10, 300), (28, 300)), ((100, 250), (106, 250))]
)
def test_a_click_that_is_no_free_spot_is_moved_to_the_nearest(wish, spot):
    game = second_round()
    throw(game, (1, 350), Cem=WET)
    assert aiming.nearest_spot(game.floe, game.state, wish) == pytest.approx(spot, abs=0.02)
