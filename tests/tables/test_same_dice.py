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
