import errno
import json
import os
from pathlib import Path

import pytest
from hypothesis import given, strategies as st

from rolling_huckepack import huckepack
from rolling_huckepack.core.errors import BadSave
from rolling_huckepack.huckepack.match import from_saved
from tests.huckepack.paper import game_on, play

SAMPLES = Path(__file__).parents[1] / "samples"
GAME = (SAMPLES / "huckepack-game-1.json").read_text(encoding="utf-8")
MATCH = (SAMPLES / "huckepack-match-1.json").read_text(encoding="utf-8")


def test_the_sample_of_version_1_opens_whole():
    game = huckepack.load(SAMPLES / "huckepack-game-1.json")
    assert game.players == ("Ada", "李 🎲", "Cem")
    assert game.state.towers == {"a1": (3, 2), "a2": (1,)}
    assert (game.state.restart, game.state.player, game.state.abilities["Ada"]) == ("a2", "李 🎲", {"reroll"})
    assert game.rolls.select("a", "b").rows() == [(3, 6), (2, 2)]
    assert game.roll().dice == (4, 4)  # the third of SplitMix64's published numbers for this seed


def test_the_sample_match_of_version_1_opens_whole():
    match = huckepack.load(SAMPLES / "huckepack-match-1.json")
    assert [game.winner for game in match.games] == ["Ada", None]
    assert match.rolls.select("game", "a", "b").rows() == [(1, 3, 4), (2, 1, 1)]


def test_a_loaded_match_goes_on_with_the_same_dice(tmp_path):
    match = huckepack.Match(players=["李 🎲"])
    match.game.roll(), match.new_game()
    match.save(tmp_path / "my match.json")
    loaded = huckepack.load(str(tmp_path / "my match.json"))
    assert loaded.game.roll().dice == match.game.roll().dice
    assert loaded.new_game().seed == match.new_game().seed
    assert loaded.rolls.equals(match.rolls)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-32"])
def test_a_save_that_an_editor_has_stored_again(tmp_path, encoding):
    text = "\r\n" + json.dumps(json.loads(GAME), indent="\t").replace("\n", "\r\n").replace(
        "move a2", "MOVE  A2"
    )
    (tmp_path / "game.json").write_bytes(text.encode(encoding))
    assert huckepack.load(tmp_path / "game.json").state == from_saved(json.loads(GAME)).state


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (GAME[:200], "cut short"),
        ("", "cut short"),
        ("[" * 100_000, "cut short"),
        ("[]", "names no format"),
        (GAME.replace("huckepack game", "rolling dice game"), "holds 'rolling dice game'"),
        (GAME.replace('"version": 1', '"version": 3'), "newer release"),
        (GAME.replace("move a2", "move a3"), r"action 3\): a3 is no neighbour"),
        (GAME.replace("roll = 3 6", "roll = 6 6"), "seed gives roll = 3 6"),
        (GAME.replace('"stop"', '"stop : 3"'), "do not fit"),
        (GAME.replace('"seed"', '"seeds"'), "'seed' is missing"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_save_is_refused_with_its_cause(tmp_path, text, cause):
    (tmp_path / "game.json").write_text(text, encoding="utf-8")
    with pytest.raises(BadSave, match=cause):
        huckepack.load(tmp_path / "game.json")


def test_a_missing_file_and_a_missing_folder_are_named(tmp_path):
    with pytest.raises(BadSave, match=r"Cannot read .*nothing\.json"):
        huckepack.load(tmp_path / "nothing.json")
    with pytest.raises(BadSave, match=r"Cannot write .*nowhere"):
        game_on("7").save(tmp_path / "nowhere" / "game.json")


@pytest.mark.parametrize(("target", "name", "code"), [(os, "fsync", errno.ENOSPC), (os, "open", errno.EROFS)])
def test_a_full_disk_or_a_read_only_folder_leaves_the_old_file_whole(
    tmp_path, monkeypatch, target, name, code
):
    def refuse(*_arguments):
        raise OSError(code, os.strerror(code))

    game = game_on("7")
    game.save(tmp_path / "game.json")
    with monkeypatch.context() as patch:
        patch.setattr(target, name, refuse)
        with pytest.raises(BadSave, match=os.strerror(code)):
            play(game, "3 4").save(tmp_path / "game.json")
    assert [path.name for path in tmp_path.iterdir()] == ["game.json"]
    assert huckepack.load(tmp_path / "game.json").events.is_empty()


junk = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=2),
    max_leaves=4,
)


@given(st.sampled_from([GAME, MATCH]), st.data(), junk)
def test_any_edit_gives_a_game_or_our_error(text, data, value):
    saved = part = json.loads(text)
    while True:
        key = data.draw(st.sampled_from(list(part) if isinstance(part, dict) else range(len(part))))
        if not (isinstance(part[key], dict | list) and part[key] and data.draw(st.booleans())):
            break
        part = part[key]
    part[key] = value
    try:
        loaded = from_saved(saved)
    except BadSave:
        return
    assert from_saved(json.loads(json.dumps(loaded.saved()))).events.equals(loaded.events)
