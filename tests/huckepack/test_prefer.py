import pickle
import random
from itertools import permutations

import numpy as np
import polars as pl
import pytest
from polars.testing import assert_frame_equal

from rolling_huckepack.huckepack import Board, Game, Rules, evaluate, simulate, sweep
from rolling_huckepack.huckepack.strategies import computer, prefer
from tests.huckepack.paper import game_on, play
from tests.huckepack.running_on import ENGINES, running_on

BOARD = Board.from_text("8 / 3 10 / 5r 7 2 / 11 4c / 1 9p 6")
BOTH = ("turns", "decisions")
kind, gain = pl.col("kind"), pl.col("gain")
RIDER = (
    pl.when(kind == "move")
    .then(10 + gain + 2 * pl.col("rides") - 99 * pl.col("loses"))
    .when(kind == "reorder")
    .then(10.5 - pl.col("riders"))
    .when(kind == "stop")
    .then(0.6)
    .otherwise(pl.col("hit") + pl.col("safe"))
)
# Every column counts, in a way that makes no sense.
MUDDLE = (pl.sum_horizontal(pl.exclude("kind")) * 7.3 + kind.str.len_chars()) % 1 + gain / 2
RANKED = (pl.col("chance") == pl.col("chance").max()) + gain.rank() - pl.col("lead").cum_sum() / 9


def by_numpy(table):
    return 3 * table["gain"].to_numpy() + np.where(table["kind"] == "stop", 0.5, table["hit"])


def test_options_on_paper():
    # Ada carries Ben on a1. Ahead Cem shows a 3, and beside them is a printed 5.
    game = game_on(
        "8 / 9 / 4 5", towers={"a1": [1, 2], "a2": [3]}, steps=1, dice=(2, 3), abilities=["reroll"]
    )
    assert list(map(str, game.legal_actions())) == ["move b1", "move a2", "reroll 0", "reroll 1"]
    assert game.options.select(
        "kind", "row", "gain", "lead", "rides", "riders", "at_risk", "steps"
    ).rows() == [
        ("move", 1, 0, -1, False, 1, 1, 2),
        ("move", 2, 1, 0, True, 1, 2, 2),
        ("reroll", 1, 0, -1, False, 1, 1, 1),
        ("reroll", 1, 0, -1, False, 1, 1, 1),
    ]
    # From a2 only the 8 is left. A kept 3 always hits; a kept 2 does with 1, 3 and 5, each of them ahead.
    assert game.options["chance"][1] == 5 / 36
    assert game.options.select("hit", "hit_forward").rows() == [(0, 0), (0, 0), (1, 1), (0.5, 0.5)]
    assert play(game, "a2, 4 4").options.select("kind", "wins", "loses").row(0) == ("move", False, True)
    assert play(game, "a3").options.schema == Game(BOARD).options.schema
    assert game.options.is_empty()


def tried(game, action):
    """An option's row, by playing it on a copy and reading the public state."""
    before, after = game.state, game.copy()
    if action.kind not in ("roll", "reroll"):
        after.apply(action)
    rows = dict(game.board.fields.select("field", "row").rows()) | {"start": 0}
    state, piece, field = after.state, before.piece, after.state.field_of(before.piece)
    rivals = [number for number, owner in enumerate(game.owners, 1) if owner != before.player]
    tower = state.towers.get(field, (piece,))
    own = Game.from_position(
        game.board,
        players=len(game.players),
        piece=piece,
        towers=state.towers,
        restart=state.restart,
        safe=state.safe,
    )
    return {
        "kind": action.kind,
        "row": rows[field],
        "gain": rows[field] - rows[before.field_of(piece)],
        "lead": rows[field] - max((rows[state.field_of(rival)] for rival in rivals), default=0),
        "rides": any(below in rivals for below in tower[: tower.index(piece)]),
        "riders": len(tower) - 1 - tower.index(piece),
        "wins": after.winner == before.player,
        "loses": after.winner not in (None, before.player),
        "safe": state.safe,
        "chance": float(own.chance()),
        "forward": float(own.stakes().forward),
        "at_risk": own.stakes().at_risk,
        "steps": before.steps + (action.kind == "move"),
        "turn": game.turn,
    }


@pytest.mark.parametrize("players", [1, 2, 5])
def test_options_say_what_playing_them_does(players):
    luck, kinds = random.Random(players), set()
    for seed in range(4):
        game = Game(BOARD, players=players, seed=seed)
        while not game.winner and game.turn < 60:
            expected = [tried(game, action) for action in game.legal_actions()]
            assert game.options.drop("hit", "hit_forward").to_dicts() == expected
            kinds |= {row["kind"] for row in expected}
            game.apply(luck.choice(game.legal_actions()))
    assert len(kinds) == 7 - (players == 1)


def test_a_tower_of_six_can_be_put_into_every_order():
    game = game_on("8 / 9 / 7", players=6, towers={"a1": [4, 2, 6, 1, 3, 5]}, dice=(1, 1))
    orders = list(permutations([4, 2, 6, 1, 3, 5]))[1:]
    assert [action.order for action in game.legal_actions()[:-1]] == orders
    assert game.options["riders"].to_list()[:-1] == [5 - order.index(1) for order in orders]
    assert game.apply(prefer(-pl.col("riders"))(game)).after.towers == {"a1": (4, 2, 6, 3, 5, 1)}


@pytest.mark.parametrize(
    ("score", "chosen"),
    [
        (gain, "move a2"),
        (pl.lit(1), "move b1"),
        (gain.max(), "move b1"),
        (kind == "plus_one", "plus_one 0"),
        (pl.when(gain > 0).then(-5), "move a2"),  # null comes last,
        (-gain / gain, "move a2"),  # and so does NaN
        (lambda table: [1, None, 2.5, 2.5], "plus_one 0"),
        (lambda table: table.select(gain), "move a2"),
        (lambda table: gain, "move a2"),
    ],
)
def test_the_highest_score_is_played_and_the_first_of_equals(score, chosen):
    game = game_on("8 / 3 / 4 5", towers={"a1": [1]}, dice=(2, 3), abilities=["plus_one"])
    assert str(prefer(score)(game)) == chosen


@pytest.mark.parametrize(
    ("seats", "options"),
    [
        ([RIDER], {}),
        ([by_numpy, "medium"], {}),
        ([RANKED, "hard"], {"rules": Rules(two_pieces=False), "board": Board.from_text("4 / 7 3 / 5r")}),
        ([MUDDLE, "hard", RIDER, "easy", RANKED, MUDDLE], {}),
        ([MUDDLE, "easy", RIDER], {"dice": ([1, 0, 0, 5, 1, 1], [1, 1, 2, 9, 0, 1]), "seating": "fixed"}),
    ],
)
def test_a_simulation_plays_what_clicks_would(seats, options):
    seats = {
        f"seat {n}": computer(one) if isinstance(one, str) else prefer(one) for n, one in enumerate(seats)
    }
    options = {"board": BOARD, "games": 12, "seed": 3, "max_turns": 40, "keep": BOTH, **options}
    clicked = simulate(
        strategies={name: lambda game, one=one: one(game) for name, one in seats.items()}, **options
    )
    for engine in ENGINES:
        with running_on(engine):
            found = simulate(strategies=seats, **options)
        for table in ("games", *BOTH):
            assert_frame_equal(getattr(found, table), getattr(clicked, table), check_exact=True)
        for number in range(12):
            assert_frame_equal(found.replay(number).events, clicked.replay(number).events)


def test_many_games_are_scored_in_few_calls_and_replayed_without_the_function():
    sizes = []
    with running_on("jitted"):
        seats = {"mine": prefer(lambda table: sizes.append(len(table)) or RIDER), "other": "medium"}
        results = simulate(BOARD, seats, games=9000, seed=1)
        assert_frame_equal(
            results.games, simulate(BOARD, seats | {"mine": prefer(RIDER)}, games=9000, seed=1).games
        )
    assert len(sizes) < 9000 / 2 < max(sizes)
    assert pickle.loads(pickle.dumps(results)).replay(8999).winner == results.games["winner"][8999]


def test_more_options_than_there_is_room_for_wait_their_turn():
    # All climb on a1, and with nothing but doubles they then have hundreds of orders to choose from.
    seats = dict.fromkeys("abcdef", prefer(pl.col("rides") + (kind == "stop") + (kind == "move")))
    options = {"games": 20, "seed": 1, "max_turns": 8, "dice": ([1, 0, 0, 0, 0, 0], [1, 1, 0, 0, 0, 0])}
    with running_on("jitted"):
        results = simulate(Board.from_text("12 / 1"), seats, **options)
    assert [results.replay(number).turn for number in range(20)] == [9] * 20


def test_a_function_may_use_luck_but_not_the_other_rows():
    luck = np.random.default_rng(1)
    wild = prefer(lambda table: luck.random(len(table)))
    results = simulate(BOARD, {"wild": wild, "other": "easy"}, games=50, seed=1)
    assert [results.replay(number).winner for number in range(50)] == results.games["winner"].to_list()
    furthest = prefer(lambda table: (table["row"] == table["row"].max()) & (table["kind"] != "roll"))
    with pytest.raises(ValueError, match="depends on the other rows"):
        simulate(BOARD, {"mine": furthest}, games=200, seed=1)


@pytest.mark.parametrize(
    ("score", "positional", "steps"),
    [
        (RIDER, True, False),
        (by_numpy, True, False),
        (gain - pl.col("steps"), True, True),
        (lambda table: np.array([0, 1, 2])[table["row"].to_numpy()], True, False),
        (pl.col("row").replace_strict({0: 0, 1: 5}), True, False),
        (gain.shuffle(), False, False),
        (gain * (pl.col("turn") > 10**6), False, False),
        (lambda table: table["gain"] * (table["turn"] > 10**6), False, False),
        (pl.max_horizontal(pl.exclude("kind") > 10**6), False, True),
        (lambda table: table.drop("kind").sum_horizontal(), False, True),
        (lambda table: [random.random() for _row in table["row"]], False, True),
    ],
)
def test_it_tells_what_it_reads(score, positional, steps):
    assert (prefer(score).is_positional, prefer(score).reads("steps")) == (positional, steps)


@pytest.mark.parametrize(
    ("score", "cause"),
    [
        ("gain", "expression or a function, not 'gain'"),
        (pl.col("gian"), '(?s)"gian".*kind, row, gain'),
        (kind + 1, "cannot be worked out"),
        (kind, "one number for each option"),
        (pl.col("row", "gain"), "one number for each option"),
        (gain.filter(gain > 0), "length"),
        (lambda table: 1, "one number for each option, not 1"),
        (lambda table: None, "not None"),
        (lambda table: table["kind"], "one number for each option"),
        (lambda table: [[1], [1, 2]], "one number for each option"),
    ],
)
def test_a_bad_score_is_refused(score, cause):
    with pytest.raises(ValueError, match=cause):
        simulate(BOARD, {"mine": prefer(score)}, games=3, seed=1)


def cautious(least, bonus=0):
    return prefer(pl.when(kind == "stop").then(least).otherwise(RIDER + bonus * pl.col("rides")))


@pytest.mark.parametrize(
    "score",
    [pl.when(kind == "mvoe").then(1), lambda table: [None] * len(table), pl.col("gain") * float("nan")],
)
def test_a_score_that_is_always_null_is_refused(score):
    game = Game.from_position(BOARD, players=1, towers={"a1": [1]}, steps=1)
    with pytest.raises(ValueError, match=r"null for every option of a decision \(roll, stop\)"):
        prefer(score)(game)
    with pytest.raises(ValueError, match="null for every option"):
        simulate(BOARD, {"a": prefer(score), "b": "easy"}, games=5, seed=1)
    with pytest.raises(ValueError, match="null for every option"):
        evaluate(BOARD, prefer(score))


@pytest.mark.filterwarnings("error")
def test_a_decision_without_any_score_brings_a_warning():
    game = Game.from_position(BOARD, players=1, towers={"a1": [1]}, steps=1)
    with pytest.warns(UserWarning, match=r"\(roll, stop\).*first option"):
        assert str(prefer(pl.when(kind == "move").then(1))(game)) == "roll"
    assert str(prefer(pl.when(kind == "stop").then(-np.inf))(game)) == "stop"  # which is a score


def test_a_sweep_tries_each_combination_on_the_same_dice():
    options = {"games": 600, "seed": 1}
    with running_on("jitted"):
        tried = {"least": np.array([0, 0.8]), "bonus": [0.1, 0.101, -3]}
        table = sweep(BOARD, "medium", strategy=cautious, parameters=tried, **options)
        won = [
            simulate(BOARD, {"a": cautious(*setting), "b": "medium"}, **options).games["winner"] == "a"
            for setting in table.select("least", "bonus").rows()
        ]
    assert table.select("least", "bonus").rows() == [(a, b) for a in (0, 0.8) for b in (0.1, 0.101, -3)]
    assert table["share"].to_list() == pytest.approx([one.mean() for one in won])
    assert table.row(0)[2:6] == table.row(1)[2:6]  # the bonus is too small to change a decision
    best = won[table["share"].arg_max()].cast(int)
    for row, one in zip(table.to_dicts(), won, strict=True):
        gaps = best - one.cast(int)
        half = 1.96 * gaps.std() / 600**0.5
        expected = gaps.mean() - half, gaps.mean(), gaps.mean() + half
        assert (row["behind_low"], row["behind"], row["behind_high"]) == pytest.approx(expected, abs=0.007)


def test_a_sweep_alone_is_exact():
    # On two 7s, rolling on takes 36 turns and stopping 12.
    table = sweep(Board.from_text("7 / 7"), strategy=cautious, parameters={"least": [0, 1]})
    assert table.rows() == [(0, pytest.approx(36)), (1, pytest.approx(12))]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"strategy": None}, "either thresholds"),
        ({"parameters": None}, "either thresholds"),
        ({"thresholds": [0.5]}, "either thresholds"),
        ({"strategy": prefer(RIDER)}, "either thresholds"),
        ({"parameters": {"leest": [1]}}, "leest"),
        ({"parameters": {"least": 1}}, "least must be a list"),
        ({"parameters": {"least": []}}, "from 1 to 1000"),
        ({"parameters": {"least": range(10**12)}}, "from 1 to 1000"),
        ({"parameters": {"least": range(40), "bonus": range(40)}}, "at most 1000 settings"),
        ({"parameters": {"low": [1]}}, "column of the result"),
    ],
)
def test_a_bad_sweep_is_refused(options, cause):
    with pytest.raises(ValueError, match=cause):
        sweep(BOARD, "easy", **{"strategy": cautious, "parameters": {"least": [1]}, "games": 1} | options)
