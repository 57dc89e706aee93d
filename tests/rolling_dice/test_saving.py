import json
from pathlib import Path

import pytest
from hypothesis import given, strategies as st

from rolling_huckepack.core.errors import BadSave
from rolling_huckepack.rolling_dice import Game, Landing, Match, load
from rolling_huckepack.rolling_dice.match import from_saved
from tests.editing import places

SAMPLES = Path(__file__).parents[1] / "samples"
SAMPLE = SAMPLES / "rolling-dice-game-1.json"


def sample():
    return json.loads(SAMPLE.read_text(encoding="utf-8"))


def test_a_game_of_version_1_opens():
    game = load(SAMPLE)
    assert game.scores == {"Ada": 2 + 6, "李 🎲": 6, "Cem": 5 + 2 + 6 + 3}
    assert game.state.lying["Cem"] == Landing(5, at=(120, 250))
    assert (game.colour, game.target, game._computers) == ("Cem", 30, {"Cem": "easy"})
    assert game.landings["strength"][0] == 0.45


def test_a_match_of_version_1_opens():
    match = load(SAMPLES / "rolling-dice-match-1.json")
    assert (type(match), match.events["game"].to_list()) == (Match, [1, 2])


def test_a_loaded_game_has_the_same_luck_to_come(tmp_path):
    game = Game(seed=2)
    for _action in range(7):
        game.apply(game.legal_actions()[0])
    game.save(tmp_path / "game.json")
    loaded = load(tmp_path / "game.json")
    for _action in range(5):
        assert loaded.apply(loaded.legal_actions()[0]) == game.apply(game.legal_actions()[0])


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (lambda data: data.update(version=2), "newer release"),
        (lambda data: data.update(format="huckepack game"), "holds 'huckepack game'"),
        (lambda data: data.pop("floe"), "'floe' is missing"),
        (lambda data: data["actions"][0]["landings"][0].update(pips=7), "action 1.*pips"),
        (lambda data: data["actions"][0]["landings"].pop(), "action 1.*4 dice, not 3"),
        (lambda data: data["actions"].pop(1), "action 2.*must first choose"),
        (lambda data: data["actions"][-1].update(action="place 5 5"), "not free"),
    ],
)
def test_a_bad_save_is_refused_with_its_cause(edit, cause):
    edit(data := sample())
    with pytest.raises(BadSave, match=cause):
        from_saved(data)


@pytest.mark.parametrize("value", [None, "x", -1, 1e308, 10**400, [], {}, [[]], True, float("nan")], ids=type)
def test_any_value_in_any_place_is_read_or_refused_with_our_own_error(value):
    data, refused = sample(), 0
    for holder, key in list(places(data)):
        was, holder[key] = holder[key], value
        try:
            from_saved(data)
        except BadSave:
            refused += 1
        holder[key] = was
    assert refused > 50


@given(st.integers(0, 900))
def test_a_file_that_is_cut_short_is_refused(tmp_path_factory, length):
    path = tmp_path_factory.getbasetemp() / "cut.json"
    path.write_bytes(SAMPLE.read_bytes()[:length])
    with pytest.raises(BadSave, match="cut short"):
        load(path)
