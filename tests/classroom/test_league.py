import pytest

from rolling_huckepack import classroom, huckepack
from rolling_huckepack.classroom.codes.entries import as_strategy
from rolling_huckepack.huckepack import strategies

A = huckepack.Board.from_text("3 5 / 5 / 8 7 / 5 / 6 4")
B = huckepack.Board.from_text("3 / 2 3 / 6 / 3 5 / 3 / 2 5")
MARKED = huckepack.Board.from_text("8 / 3 10 / 5r 7 2 / 11 4c / 1 9p 6")
RULES = {"rule": strategies.break_even(), "stop": strategies.threshold(1), "roll": strategies.threshold(0)}


def entries(board, rules):
    return "\n".join(classroom.entry_code(board, rule, student=name) for name, rule in rules.items())


@pytest.mark.parametrize(
    ("board", "best", "turns"), [(A, 8.80, [8.80, 10.28, 18.09]), (B, 7.60, [8.58, 10.55])]
)
def test_the_table_has_the_exact_turns(board, best, turns):
    league = classroom.league(board, entries(board, RULES))
    assert league.table["expected_turns"].to_list()[: len(turns)] == pytest.approx(turns, abs=0.005)
    assert league.best_turns == pytest.approx(best, abs=0.005)
    assert classroom.league(board, RULES).table["entry"].to_list() == ["rule", "stop", "roll"]


@pytest.mark.parametrize(
    "rule",
    [
        lambda chance, at_risk: chance > 0.7 and at_risk < 4,
        lambda chance: chance >= 24 / 36,
        lambda steps, forward: steps < 2 or (steps % 2 == 1 and forward > 0.5),
        lambda chance, forward, at_risk: (round(36 * chance) + round(36 * forward) * 7 + at_risk) % 3 == 0,
    ],
)
def test_an_entry_decides_as_its_rule_does_alone_and_in_a_duel(rule):
    league = classroom.league(MARKED, classroom.entry_code(MARKED, rule, student="Ada"))
    [entry], own = map(as_strategy, league.entries().values()), strategies.stop_rule(rule)
    for seed in range(12):
        game = huckepack.Game(
            MARKED, players=1 + seed % 2, seed=seed, rules=huckepack.Rules(two_pieces=False)
        )
        while not game.winner and game.turn < 40:
            assert entry(game) == own(game)
            game.apply(own(game))


def test_a_plain_rules_code_is_short():
    assert (
        len(classroom.entry_code(MARKED, lambda chance, at_risk: chance > 0.7 and at_risk < 4, student="A"))
        < 30
    )


def test_equal_turns_share_a_rank_among_any_number_of_entries():
    rules = {f"student {n}": RULES["stop" if n % 2 else "rule"] for n in range(100)}
    assert classroom.league(A, entries(A, rules)).table["rank"].to_list() == [1] * 50 + [51] * 50


def test_a_later_entry_replaces_the_earlier_and_another_boards_is_named():
    chat = [
        entries(A, {"Ada": RULES["rule"]}),
        entries(A, {"Ada": RULES["roll"]}),
        entries(B, {"Ben": RULES["rule"]}),
    ]
    league = classroom.league(A, " ".join(chat))
    assert league.table["expected_turns"].to_list() == pytest.approx([18.09], abs=0.005)
    assert league.problems == [
        f"The entry of #{chat[2][2:7]} is for another board or other rules, and left out."
    ]


def test_the_best_duel_and_alike_entries_are_one_team():
    league = classroom.league(A, RULES | {"<b>twin": strategies.break_even()})
    duel = league.duel(best=2, games=4000, seed=1)
    assert sorted(duel["entry"]) == ["<b>twin, rule", "stop"]
    assert duel["wins"].sum() == 4000
    rivals = {"rule": RULES["rule"], "stop": RULES["stop"]}
    direct = huckepack.simulate(A, rivals, games=40_000, seed=2, rules=huckepack.Rules(two_pieces=False))
    share = dict(direct.summary.select("strategy", "share").rows())["stop"]
    assert dict(duel.select("entry", "share").rows())["stop"] == pytest.approx(share, abs=0.025)
    assert league.duel(games=100, seed=1)["games"].to_list() == [200] * 3


def test_a_duel_needs_two():
    with pytest.raises(ValueError, match="two entries that decide differently"):
        classroom.league(A, {"Ada": RULES["stop"], "Ben": RULES["stop"]}).duel()


def test_a_simulated_class_gives_way_to_the_first_real_code():
    pool = classroom.simulated_class(students=4, rolls=25, board=A, seed=1)
    assert pool.codes == classroom.simulated_class(students=4, rolls=25, board=A, seed=1).codes
    assert (pool.simulated, pool.counts["count"].sum(), len(classroom.league(A, pool).table)) == (
        True,
        100,
        4,
    )
    assert pool.decisions["student"].n_unique() == 4
    pool.add(entries(A, {"Ada": RULES["stop"]}))
    assert (pool.simulated, pool.counts["count"].sum(), len(pool.codes)) == (False, 0, 1)
