import math
import pickle
import random
from itertools import product

import polars as pl
import pytest
from hypothesis import given, settings, strategies as st
from polars.testing import assert_frame_equal

from rolling_huckepack.huckepack import Board, Game, Rules, advise, evaluate, simulate, solve, strategies
from rolling_huckepack.huckepack.solver import iteration, solution
from rolling_huckepack.huckepack.solver.counting import count_positions
from rolling_huckepack.huckepack.track import lay_track, opening_position
from tests.huckepack.paper import game_on

ONE_EACH = Rules(two_pieces=False)
FULL = Board.from_text("8 / 3 10 / 5r 7 2 / 11 4c / 1 9p 6")
A = Board.from_text("3 5 / 5 / 8 7 / 5 / 6 4")
B = Board.from_text("3 / 2 3 / 6 / 3 5 / 3 / 2 5")


@pytest.mark.parametrize(
    ("text", "turns", "first_wins"),
    [
        ("7", 6, 6 / 11),
        ("6 / 5 / 4 / 3 / 2 / 1", 12.2747678019, 0.5132979787),
        ("4 / 9 / 2c / 6 / 1", 16.1447368421, 0.5045203080),
        (FULL.to_text(), 8.7225621612, None),
    ],
)
def test_the_reference_figures(text, turns, first_wins):
    board = Board.from_text(text)
    assert solve(board).expected_turns == pytest.approx(turns, abs=1e-9)
    if first_wins:
        duel = solve(board, players=2, rules=ONE_EACH)
        assert (duel.win_chance, duel.stall_chance) == (pytest.approx(first_wins, abs=1e-9), 0)


def test_the_longest_wait_is_still_exact():
    assert solve(Board.from_text("/".join(["12"] * 100))).expected_turns == pytest.approx(
        evaluate(Board.from_text("/".join(["12"] * 100)), lambda at_risk: False).expected_turns, abs=1e-7
    )


def test_the_table_gives_the_worth_of_stopping_and_of_rolling():
    a3 = solve(B).table.row(by_predicate=pl.col("field") == "a3", named=True)
    assert (round(a3["stop"], 2), round(a3["roll"], 2), a3["best"]) == (5.38, 4.94, "roll")
    assert a3["expected_gain"] < 0
    table = solve(A).table
    assert (table["best"] == "roll").to_list() == (table["expected_gain"] > 0).to_list()
    assert set(table["field"]) == {"a1", "b1", "a2", "a3", "b3", "a4"}


def test_the_table_for_two_agrees_with_advice():
    rows = solve(FULL, players=2, rules=ONE_EACH).table.sample(60, seed=1)
    for row in rows.iter_rows(named=True):
        piece, names = row["piece"], ["Ada", "Ben"] if row["piece"] == 1 else ["Ben", "Ada"]
        towers = {row["field"]: [piece], row["other"]: [3 - piece]}
        if row["field"] == row["other"]:
            towers = {row["field"]: [3 - piece, piece] if row["riding"] else [piece, 3 - piece]}
        held, others, used = (
            row[name].replace(",", "").split() for name in ("abilities", "other_abilities", "used")
        )
        position = {"towers": towers, "restart": row["restart"], "used": used, "steps": 1, "piece": piece}
        game = game_on(
            FULL.to_text(), 2, ONE_EACH, abilities=dict(zip(names, (held, others), strict=True)), **position
        )
        assert dict(advise(game).select("action", "value").rows()) == {
            "stop": row["stop"],
            "roll": row["roll"],
        }


def worth(game, player):
    """What the solver says of a position: the player's chance to win or, alone, minus the game's turns."""
    alone = len(game.players) == 1
    if game.winner:
        return -game.turn if alone else float(game.winner == player)
    value = advise(game)["value"][0]
    return -game.turn - value if alone else value if game.state.player == player else 1 - value


def outcomes(game, action):
    """Through the game's public methods, which know nothing of the solver's graph."""
    kind, _, die = action.partition(" ")
    for faces in product(range(1, 7), repeat={"roll": 2, "reroll": 1}.get(kind, 0)):
        after = game.copy()
        if kind == "reroll":
            after.reroll(int(die), face=faces[0])
        else:
            after.roll(*faces) if faces else after.apply(action)
        yield after


@pytest.mark.parametrize("players", [1, 2])
def test_each_value_is_the_average_of_what_follows(players):
    chance, kinds = random.Random(1), set()
    for seed in range(3 * players):
        game = Game(Board.from_text("9 / 8 3c / 5r 4p"), players=players, rules=ONE_EACH, seed=seed)
        while game.winner is None and game.turn < 14:
            for action, value in advise(game).select("action", "value").rows():
                after = [worth(each, game.state.player) for each in outcomes(game, action)]
                own = value if players == 2 else -game.turn - value
                assert own == pytest.approx(sum(after) / len(after), abs=1e-9)
                kinds.add(action.split()[0])
            game.apply(chance.choice(game.legal_actions()))
    assert len(kinds) == 5 + players  # every kind of action; alone there is no reorder


def test_simulated_best_play_agrees_with_its_value():
    alone = solve(FULL)
    turns = simulate(FULL, {"best": alone.strategy}, games=200_000, seed=1).games["turns"]
    assert turns.mean() == pytest.approx(alone.expected_turns, abs=4 * turns.std() / len(turns) ** 0.5)
    duel = solve(FULL, players=2, rules=ONE_EACH)
    games = simulate(FULL, dict.fromkeys("ab", duel.strategy), games=200_000, seed=1, rules=ONE_EACH).games
    assert (games["first"] == games["winner"]).mean() == pytest.approx(duel.win_chance, abs=0.0045)


def test_nothing_beats_best_play():
    best = solve(FULL, players=2, rules=ONE_EACH).strategy
    results = simulate(FULL, {"best": best, "medium": "medium"}, games=40_000, seed=1, rules=ONE_EACH)
    assert results.versus("best", "medium").low > 0


def test_the_hard_computer_plays_a_duel_perfectly():
    best, hard = solve(FULL, players=2, rules=ONE_EACH).strategy, strategies.computer("hard")
    games = [
        simulate(FULL, {"own": own, "other": "easy"}, games=30, seed=1, rules=ONE_EACH).games
        for own in (best, hard, lambda game: hard(game))
    ]
    assert games[0].equals(games[1])
    assert games[0].equals(games[2])


def test_a_goal_out_of_reach_means_endless_turns_and_no_winner():
    board, rules = Board.from_text("7 / 3"), Rules(ways=("single",), two_pieces=False)
    assert solve(board, rules=rules).expected_turns == math.inf
    assert evaluate(board, "medium", rules=rules).expected_turns == math.inf
    duel = solve(board, players=2, rules=rules)
    assert (duel.win_chance, duel.stall_chance) == (0, 1)


@pytest.mark.parametrize("ways", [Rules().ways, ("single",), ("sum",)])
def test_hurried_iteration_finds_what_the_plain_one_does(ways, monkeypatch):
    # With single dice, whoever steps to a2 is stuck, so some of these games stall.
    board, rules = Board.from_text("9 . 3 / 5 . 4 / 6r 2 3p"), Rules(ways=ways, two_pieces=False)
    monkeypatch.setattr(iteration, "WORTH_HURRYING", 1)
    hurried = solution.Solution(board, rules, 2, None)
    monkeypatch.setattr(iteration, "MOST_HURRIED_SWEEPS", 0)
    plain = solution.Solution(board, rules, 2, None)  # of equal choices it may take others, with other visits
    assert_frame_equal(hurried.table.drop("visits"), plain.table.drop("visits"), rel_tol=0, abs_tol=1e-9)


def test_best_play_avoids_a_dead_end_where_it_can():
    # With single dice only, b1 leads nowhere but back to a1.
    assert solve(Board.from_text("1 7 / 1 1"), rules=Rules(ways=("single",))).expected_turns < 36 / 11 * 2


@settings(max_examples=15)
@given(rows=st.integers(3, 5), lanes=st.integers(2, 3), marks=st.integers(0, 2), seed=st.integers(0, 999))
def test_the_count_of_positions_is_a_close_upper_bound(rows, lanes, marks, seed):
    board = Board.generate(rows=rows, lanes=lanes, checkpoints=marks, abilities=seed % 3, seed=seed)
    for players in (1, 2):
        track = lay_track(board, ONE_EACH, players)
        found = solve(board, players, rules=ONE_EACH).positions
        assert found <= count_positions(track, opening_position(track)) <= 12 * found


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (
            lambda: solve(Board.generate(rows=40, lanes=8, seed=1), 2, rules=ONE_EACH),
            r"up to [\d,]{9,} .*simulate",
        ),
        (lambda: solve(Board.generate(seed=1), players=2), r"up to [\d,]+ positions.*13,000,000"),
        (lambda: solve(FULL, players=3), "one player or two, not 3"),
        (lambda: solve(FULL, players=0), "players must be"),
        (lambda: solve("7"), "board must be"),
        (lambda: evaluate(Board.generate(rows=100, lanes=20, seed=1), "easy"), "limit .* 50,000"),
        (lambda: evaluate(A, solve(B).strategy), "another board"),
        (lambda: simulate(A, {"best": solve(A).strategy, "other": "easy"}), "number of pieces"),
        (lambda: solve(A).strategy(Game(B, players=1)), "another board"),
    ],
)
def test_what_cannot_be_solved_is_refused(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


def test_a_solution_travels_as_its_question():
    sent = pickle.dumps(solve(FULL))
    assert len(sent) < 500
    assert pickle.loads(sent).expected_turns == solve(FULL).expected_turns


@pytest.mark.parametrize(
    ("board", "strategy", "turns"),
    [
        (A, strategies.break_even(), 8.80),
        (A, strategies.threshold(1), 10.28),
        (A, strategies.threshold(0), 18.09),
        (B, strategies.break_even(), 8.58),
        (B, strategies.threshold(1), 10.55),
    ],
)
def test_evaluate_gives_the_reference_figures(board, strategy, turns):
    assert round(evaluate(board, strategy).expected_turns, 2) == turns


def test_evaluate_and_the_solver_agree_on_best_play():
    evaluation = evaluate(FULL, solve(FULL).strategy)
    assert evaluation.expected_turns == pytest.approx(8.7225621612, abs=1e-9)
    assert evaluation.cost == 0
    assert round(evaluate(B, strategies.break_even()).cost, 2) == 0.98  # 8.58 against 7.60


def test_the_distribution_of_waiting_for_a_seven_is_geometric():
    distribution = evaluate(Board.from_text("7"), "easy").distribution
    assert distribution["chance"].to_list() == pytest.approx(
        [(5 / 6) ** (n - 1) / 6 for n in distribution["turns"]]
    )
    assert distribution["cumulative"][-1] == pytest.approx(1, abs=1e-11)


def test_a_hopeless_rule_is_still_evaluated_exactly():
    assert evaluate(
        Board.from_text("/".join(["12"] * 15)), lambda chance: True
    ).expected_turns == pytest.approx(36.0**15)


def test_a_rule_that_counts_steps_agrees_with_its_simulation():
    def keep_rolling(steps, chance):
        return steps < 3 and chance > 0.4

    evaluation = evaluate(FULL, keep_rolling)
    distribution = evaluation.distribution
    assert (distribution["turns"] * distribution["chance"]).sum() == pytest.approx(evaluation.expected_turns)
    turns = simulate(FULL, {"mine": keep_rolling}, games=200_000, seed=1).games["turns"]
    for count, cumulative in distribution.select("turns", "cumulative").head(20).rows():
        assert (turns <= count).mean() == pytest.approx(cumulative, abs=0.0045)


@pytest.mark.parametrize("most", [None, 2])
def test_evaluate_takes_a_function_of_the_game(most):
    def by_hand(game):
        enough = game.chance() < 0.6 if most is None else game.state.steps >= most
        return "stop" if game.state.may_stop and enough else strategies.threshold(0)(game)

    rule = strategies.threshold(0.6) if most is None else strategies.stop_rule(lambda steps: steps < most)
    assert evaluate(A, by_hand).expected_turns == pytest.approx(evaluate(A, rule).expected_turns)


def test_evaluate_refuses_a_function_that_tosses_a_coin():
    coin = random.Random(1)
    with pytest.raises(ValueError, match="two ways"):
        evaluate(A, lambda game: coin.choice(game.legal_actions()))
