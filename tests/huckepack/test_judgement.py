"""The fitted evaluation and its search, and the expert who plays by them."""

import random
import subprocess
import sys

import numpy as np
import pytest

from fitting import examples, judgement as fitting
from rolling_huckepack import rolling_dice
from rolling_huckepack.huckepack import (
    Board,
    Game,
    Results,
    Rules,
    advise,
    coach,
    load,
    review,
    simulate,
    solve,
    strategies,
)
from rolling_huckepack.huckepack.coach.judging import THOROUGH, Judge, estimate
from rolling_huckepack.huckepack.solver import solution
from tests.huckepack.paper import game_on

RACE = Board.from_text("8 6 / 7 4 9 / 5 11 8 3p / 4c 7 10 / 9r 5 8 2 / 3 7 6")
UNLIKE = ([5, 1, 1, 0, 1, 2], [1, 1, 3, 1, 1, 4])


def played(game, strategy, actions=10_000):
    while game.winner is None and len(game.history) < actions:
        game.apply(strategy(game))
    return game


@pytest.mark.parametrize(
    ("text", "rules", "dice"),
    [
        ("6 / 3 8 / 5 / 4 9", Rules(doubles=False), None),
        ("8 / 4c 9 / 7 5", Rules(), UNLIKE),
        ("9 / 8 3c / 5r 4", Rules(two_pieces=False), None),
    ],
)
def test_estimates_are_near_best_play(text, rules, dice):
    luck, board = random.Random(1), Board.from_text(text)
    games = [Game(board, rules=rules, dice=dice, seed=seed) for seed in range(8)]
    games = [played(game, lambda game: luck.choice(game.legal_actions())) for game in games]
    states = [event.before for game in games for event in game.history if event.action.kind != "roll"][:50]
    judge = Judge(games[0], clicked=False)
    pairs = list(zip(judge.rate(states, THOROUGH), estimate(judge.setting, states, THOROUGH), strict=True))
    lost = [truth.cost(found.best) for truth, found in pairs]
    assert judge.exact
    assert np.mean(lost) < 0.0015
    assert max(lost) < 0.05
    off = [abs(found.value() - truth.value(found.best)) / found.margin for truth, found in pairs]
    assert np.median(off) < 0.5
    assert max(off) < 2


def test_a_review_of_best_play_finds_no_mistake_without_the_solver(monkeypatch):
    board, rules = Board.from_text("6 / 3 8 / 5 / 4 9"), Rules(doubles=False)
    games = [
        played(Game(board, rules=rules, seed=seed), solve(board, 2, rules=rules).strategy)
        for seed in range(6)
    ]
    monkeypatch.setattr(solution, "MAX_OF_FOUR", 0)
    reviews = list(map(review, games))
    assert not any(found.exact for found in reviews)
    assert sum(len(found.decisions) for found in reviews) > 30
    assert sum(found.decisions["cost"].sum() for found in reviews) == 0


def test_a_review_calls_only_what_is_past_the_margin_a_mistake():
    found = review(played(Game(RACE, players=3, seed=1), strategies.threshold(1)))
    costs = found.decisions.filter(found.decisions["action"] != found.decisions["best"])["cost"]
    assert costs.min() > found.margin > 0


def test_a_position_is_judged_alike_alone_and_among_others():
    game = played(Game(RACE, players=4, seed=2), strategies.computer("medium"), 40)
    judge, states = Judge(game, clicked=True), [event.before for event in game.history[-8:]]
    for state, together in zip(states, judge.rate(states, THOROUGH), strict=True):
        (alone,) = judge.rate([state], THOROUGH)
        assert (alone.best, alone.value()) == (together.best, pytest.approx(together.value(), abs=1e-12))


@pytest.mark.parametrize(("players", "dice"), [(1, None), (2, None), (3, UNLIKE), (6, None)])
def test_the_expert_plays_in_a_simulation_as_on_the_board(players, dice, tmp_path):
    seats = {"expert": "expert"} | {f"rival {seat}": "easy" for seat in range(1, players)}
    results = simulate(RACE, seats, games=4, seed=1, dice=dice)
    expert = strategies.computer("expert")
    as_function = simulate(RACE, seats | {"expert": lambda game: expert(game)}, games=4, seed=1, dice=dice)
    assert results.games.equals(as_function.games)
    results.save(tmp_path / "results.parquet")
    assert Results.load(tmp_path / "results.parquet").replay(3).events.equals(as_function.replay(3).events)


def test_the_expert_beats_the_hard_computer():
    results = simulate(
        Board.generate(rows=5, seed=12), {"expert": "expert", "hard": "hard"}, games=400, seed=1
    )
    assert results.versus("expert", "hard").low > 0


def test_the_expert_keeps_its_seat_in_a_save_and_is_no_level_of_the_other_game(tmp_path):
    Game(RACE, players=["Ada", "Robo"], computers={"Robo": "expert"}).save(tmp_path / "game.json")
    assert load(tmp_path / "game.json").computers == {"Robo": "expert"}
    with pytest.raises(ValueError, match="computers must be"):
        rolling_dice.Game(players=["Ada", "Robo"], computers={"Robo": "expert"})


def test_nobody_wins_where_no_roll_reaches_the_goal():
    assert advise(game_on("7 / 3", 3, Rules(ways=("single",))))["value"].to_list() == [0]


@pytest.mark.parametrize("players", [1, 6])
def test_a_board_with_many_checkpoints_gets_a_hint(players, monkeypatch):
    monkeypatch.setattr(solution, "CLICKED_POSITIONS", 0)
    game = game_on("/".join(["5 8 3 9 4 7", *["4 3c 5 2 6 1"] * 11]), players, towers={"a1": [1]}, steps=1)
    assert str(coach.hint(game).action) == "roll"  # nearly every roll hits, and a fall costs one row


def test_the_judgement_needs_only_numpy():
    script = """
import sys
from rolling_huckepack.huckepack import Board, Game, coach, strategies
sys.modules.update(numba=None, scipy=None)
for module in list(sys.modules.values()):
    if getattr(module, "__name__", "").startswith("rolling_huckepack") and hasattr(module, "pl"):
        module.pl = None
for board, is_exact in ((Board.generate(seed=1), False), (Board.from_text("7 / 3 4"), True)):
    game = Game.from_position(board, towers={"a1": [1]}, steps=1)
    assert coach.hint(game).exact == is_exact
    strategies.computer("expert")(game)
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_fitting_is_seeded_and_learns():
    def errors():
        luck, pile = np.random.default_rng(1), fitting.Pile(5000)
        network = fitting.blank_network(luck)
        pile.add(examples.from_self_play(random.Random(1), (3, False), network))
        descent, found = fitting.Descent(network), []
        for _step in range(30):
            slopes, error = fitting.gradient(network, pile.draw(luck))
            descent.step(slopes, fitting.RATE)
            found.append(error)
        return found

    first = errors()
    assert first == errors()
    assert first[-1] < 0.75 * first[0]
