"""The product as a further way. On a board of one 12, five rolls of 36 then win: 6 + 6, 2 x 6 and 3 x 4."""

from fractions import Fraction
from xml.etree import ElementTree

import pytest

from rolling_huckepack import odds, printing, ui
from rolling_huckepack.huckepack import Board, Game, Rules, evaluate, load, simulate, solve

TWELVE, RULES = Board.from_text("12"), Rules(ways=odds.ALL_WAYS)


def printed(rules):
    return " ".join(ElementTree.fromstring(printing.to_svg(TWELVE, rules=rules)).itertext())


def test_it_is_off_by_default():
    game = Game(TWELVE, players=1)
    assert game.chance() == Fraction(1, 36)
    assert game.roll(3, 4).ending == "miss"
    assert "Use one die, the sum or the difference." in printed(None)


def test_it_is_played_shown_and_saved(tmp_path):
    game = Game(TWELVE, players=1, rules=RULES)
    assert game.chance() == Fraction(5, 36)
    game.roll(3, 4)
    assert ui.BoardWidget(game).view["steps"][0]["sum"] == "4 × 3 = 12"
    game.move("a1")
    game.save(tmp_path / "game.json")
    loaded = load(tmp_path / "game.json")
    assert (loaded.rules, loaded.winner) == (RULES, game.players[0])


def test_it_is_solved_and_simulated():
    assert solve(TWELVE, rules=RULES).expected_turns == pytest.approx(36 / 5)
    assert evaluate(TWELVE, "medium", rules=RULES).expected_turns == pytest.approx(36 / 5)
    games = simulate(TWELVE, {"Ada": "medium"}, games=2000, rules=RULES, seed=1).games
    assert games["turns"].mean() == pytest.approx(36 / 5, abs=0.5)


def test_a_sheet_tells_the_rules_that_it_is_given():
    sheet = printed(Rules(ways=("sum", "product"), doubles=False, two_pieces=False))
    assert "Use the sum or the product." in sheet
    assert not any(word in sheet for word in ("difference", "double", "two pieces"))
