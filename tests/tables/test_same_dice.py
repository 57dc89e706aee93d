"""Everyone plays the same dice."""

from statistics import mean, stdev

import pytest

from rolling_huckepack import huckepack
from rolling_huckepack.tables import same_dice
from rolling_huckepack.tables.same_dice import BOARD, FIELDS, Rule, SameDice


def played(seed, **rolls_on):
    """To the end. Each player decides by a function of their field."""
    game = SameDice(seed)
    for player in rolls_on:
        game = game.joined(player)
    while not game.over:
        game = game.rolled(game.at)
        for player, decide in rolls_on.items():
            game = game.chosen(game.at, player, decide(game.race(player).place))
    return game


def dice_by_turn(race):
    return [part.select("a", "b").rows() for part in race.game.rolls.partition_by("turn")]


@pytest.mark.parametrize("seed", range(5))
def test_whoever_is_still_rolling_gets_the_same_dice(seed):
    game = played(seed, bold=lambda _field: True, shy=lambda _field: False, twin=lambda _field: False)
    bold, shy, twin = (dice_by_turn(game.race(player)) for player in ("bold", "shy", "twin"))
    assert shy == twin
    assert {len(turn) for turn in shy} == {1}
    assert all(long[:1] == short for long, short in zip(bold, shy, strict=False))


def test_what_others_decide_does_not_change_my_race():
    for seed in range(5):
        alone = played(seed, me=same_dice.best_rule().__contains__).race("me")
        among = played(seed, me=same_dice.best_rule().__contains__, other=lambda _field: True).race("me")
        assert dice_by_turn(alone) == dice_by_turn(among)


def test_a_double_click_rolls_once_and_a_late_choice_does_not_count_for_the_next_roll():
    game = SameDice(1).joined("me")
    while game.race("me").status != "deciding":
        before, game = game.at, game.rolled(game.at)
    assert game.rolled(before) == game.chosen(before, "me", True) == game
    assert game.chosen(game.at, "me", True).choice("me") is True
    assert len(game.rolled(game.at).rolls) == len(game.rolls) + 1  # who has not chosen, stops


# Seed 1 begins its turns with 4 6, 3 2, 5 4 and 6 1. The first leads to a1 or c1, and 3 3 follows it.


def test_a_latecomer_begins_at_the_start_with_the_next_whole_turn():
    game = SameDice(1, (1,) * 8 + (2,), {"early": {"8.1": True}})
    assert game.race("early").status == "goal"
    for seen in (game, game := game.joined("late")):  # her page is drawn before she has joined
        race = seen.race("late")
        assert (race.status, race.place, race.decisions, len(race.game.rolls)) == ("ready", "start", {}, 0)
    game = game.rolled(game.at)
    assert dice_by_turn(game.race("late")) == [[game.dice]]
    assert game.turns("late") == game.joined("in time").turns("in time") == range(9, 10)
    assert game.joined("late") == game == SameDice.from_saved(game.saved())


@pytest.mark.parametrize(
    ("choice", "dice", "decisions"),
    [(True, [(4, 6), (3, 3)], [True]), (False, [(4, 6)], [False]), (None, [(4, 6)], [])],
)
def test_the_end_of_the_game_carries_out_the_last_choice(choice, dice, decisions):
    game = SameDice(1).joined("me").rolled(0)
    race = (game if choice is None else game.chosen(1, "me", choice)).ended().race("me")
    assert (dice_by_turn(race), list(race.decisions.values())) == ([dice], decisions)


@pytest.mark.parametrize("seed", [0, 1, 65])  # with 65, best play needs 14 turns
def test_whoever_decides_like_a_rule_ties_with_it_whenever_they_come_and_the_game_ends(seed):
    rules = {"best": same_dice.best_rule(), "bold": Rule(FIELDS), "shy": Rule()}
    for first in ("best", "shy"):
        game, players = SameDice(seed).joined(first), {first: rules[first]}
        while not game.over:
            if (game := game.rolled(game.at)).at == 4:
                players |= {f"late {name}": rule for name, rule in rules.items()}
            for name, rule in players.items():
                game = game.joined(name)
                game = game.chosen(game.at, name, game.race(name).place in rule)
            ended = game.ended()
            for name in ended.choices:
                own, rival = ended.race(name), ended.rival(players[name], ended.turns(name))
                assert (dice_by_turn(own), own.place) == (dice_by_turn(rival), rival.place)


def test_a_rule_gets_the_rolls_that_the_players_could_have_and_runs_on_once_all_are_in_the_goal():
    game = SameDice(1).joined("undecided").rolled(0).ended()
    assert dice_by_turn(game.rival(Rule(FIELDS), range(1))) == [[(4, 6)]]
    game = SameDice(1).joined("shy").rolled(0).chosen(1, "shy", False).ended()
    assert dice_by_turn(game.rival(Rule(FIELDS), range(1)))[0][:2] == [(4, 6), (3, 3)]
    game = played(1, best=same_dice.best_rule().__contains__)
    slow = game.rival(Rule(), game.turns("best"))
    assert (slow.status, slow.game.turn > len(game.rolls)) == ("goal", True)


@pytest.mark.parametrize(
    ("kept", "choices", "missed"),
    [
        ({}, {"1.1": True}, 1),
        ({"kept": {}}, {"1.1": True}, 1),
        ({"kept": {"0.1": False, "1.1": False}}, {"0.1": False, "1.1": False}, 0),
    ],
)
def test_of_two_merged_entries_the_one_that_has_played_more_goes_on(kept, choices, missed):
    game = SameDice(1, (1, 2), {"gone": {"1.1": True}} | kept, missed={"gone": 1}).without(
        "gone", heir="kept"
    )
    assert (game.choices, game.turns("kept").start) == ({"kept": choices}, missed)
    assert "gone" not in str(game.saved())


@pytest.mark.parametrize("rule", [Rule(), Rule(FIELDS)], ids=["always stop", "always roll"])
def test_the_long_run_is_the_mean_of_many_races(rule):
    turns = [same_dice.race_by_rule(seed, rule).game.turn for seed in range(400)]
    assert same_dice.long_run(rule) == pytest.approx(mean(turns), abs=3.5 * stdev(turns) / 20)


@pytest.mark.parametrize("rule", [Rule({"a1", "b2", "c3"}), Rule({"c1", "a3", "a4", "b4"})])
def test_the_long_run_is_what_the_solver_finds(rule):
    best = huckepack.solve(BOARD).strategy

    def strategy(game):
        if game.state.dice or not game.state.may_stop:
            return best(game)
        return "roll" if game.state.field_of(1) in rule else "stop"

    assert same_dice.long_run(rule) == pytest.approx(huckepack.evaluate(BOARD, strategy).expected_turns)


def test_best_play_neither_always_nor_never_stops():
    best = same_dice.long_run(same_dice.best_rule())
    assert best == pytest.approx(huckepack.solve(BOARD).expected_turns)
    assert best < min(same_dice.long_run(Rule()), same_dice.long_run(Rule(FIELDS))) - 0.5
