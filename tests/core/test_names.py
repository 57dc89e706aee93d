"""Names that turn a sentence around, cannot be seen, or look like another."""

import json
import re

import pytest

from rolling_huckepack import charts, huckepack, rolling_dice, ui
from rolling_huckepack.core.language import _
from rolling_huckepack.server import names

GAMES = pytest.mark.parametrize("module", [huckepack, rolling_dice])
TURNED, ARABIC = "\u202eAda", "علي"


def reopened(module, folder, **changes):
    module.Game(players=2, first=0, seed=1).save(path := folder / "game.json")
    path.write_text(json.dumps(json.loads(path.read_text(encoding="utf-8")) | changes), encoding="utf-8")
    return module.load(path)


@GAMES
@pytest.mark.parametrize("name", ["\u200b", "\u3164", "\u2800 \u2800", "\u202e", "\ufe0f", "\u0301"])
def test_an_invisible_name_is_refused(module, name):
    with pytest.raises(ValueError, match="nobody can see"):
        module.Game(players=["Ada", name])


@GAMES
@pytest.mark.parametrize("twin", ["Zoe\u0308 A", "Zo\u200bë A", " Zoë\u00a0 A ", "Zoë \u0410", "\uff3aoë A"])
def test_look_alikes_are_one_name(module, twin):
    with pytest.raises(ValueError, match="Two players are called"):
        module.Game(players=["Zoë A", twin])
    assert names.folded(twin.lower()) == names.folded("Zoë A")


def test_names_that_look_different_stay_as_typed():
    typed = ("Zoe", "Zoë", "👩\u200d👧", "李", ARABIC, "Аня")
    assert huckepack.Game(players=typed).players == typed


@GAMES
def test_an_old_save_with_such_names_opens_and_plays_on(module, tmp_path):
    old = ["Ada", "\u0410da", "\u200b"]
    game = reopened(module, tmp_path, players=old)
    game.copy().save(tmp_path / "again.json")
    assert module.load(tmp_path / "again.json").players == tuple(old)
    module.Match(players=3).save(path := tmp_path / "match.json")
    saved = json.loads(path.read_text(encoding="utf-8"))
    saved["games"] = [json.loads((tmp_path / "again.json").read_text(encoding="utf-8"))]
    path.write_text(json.dumps(saved), encoding="utf-8")
    match = module.load(path)
    assert match.new_game().players == tuple(old)
    assert ui.play(match) is not None


@GAMES
def test_half_a_character_as_tag_can_be_saved_again(module, tmp_path):
    game = reopened(module, tmp_path, tag="\ud800")
    game.save(tmp_path / "again.json")
    saved = json.loads((tmp_path / "again.json").read_text(encoding="utf-8"))
    assert saved["tag"].encode() == rb"\ud800"


def outside_of_isolates(text):
    return re.sub("\u2068[^\u2068\u202e]*\u2069", "", text)


def test_the_log_and_the_charts_show_names_isolated():
    match = huckepack.Match(huckepack.Board.from_text("8 / 3 5"), players=[TURNED, ARABIC], seed=1)
    while match.game.winner is None:
        match.game.apply(match.game.legal_actions()[0])
    lines = [line["text"] for turn in ui.BoardWidget(match)._whole_log() for line in turn["lines"]]
    text = " ".join([*lines, charts.race(match).description])
    assert "\u2068Ada\u2069 rolls" in text
    assert f"\u2068{ARABIC}\u2069 rolls" in text
    assert not re.search(f"\u202e|Ada|{ARABIC}", outside_of_isolates(text))


def test_a_sentence_within_a_sentence_keeps_its_direction():
    inner = _("{name} begins.", name=ARABIC)
    assert _("Opening roll: {rolls}.", rolls=inner) == f"Opening roll: \u2068{ARABIC}\u2069 begins.."
    assert outside_of_isolates(_("{name} begins.", name="\u2069\u202eAda\u2068")) == " begins."
