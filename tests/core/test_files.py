import os

import pytest

from rolling_huckepack.core import files
from rolling_huckepack.core.errors import BadSave


@pytest.fixture
def old(tmp_path):
    (tmp_path / "game.json").write_bytes(b"old")
    return tmp_path / "game.json"


@pytest.mark.parametrize("mode", [0o600, 0o664])
def test_a_file_that_is_written_again_keeps_its_permissions(old, mode):
    old.chmod(mode)
    before = old.stat().st_mode
    files.write_bytes(old, b"new")
    assert (old.read_bytes(), old.stat().st_mode) == (b"new", before)


def test_a_write_protected_file_stays(old, monkeypatch):
    monkeypatch.setattr(os, "access", lambda *_arguments: False)  # an administrator may write to any file
    with pytest.raises(BadSave, match="Permission denied"):
        files.write_bytes(old, b"new")
    assert old.read_bytes() == b"old"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("name", ["Ada", "Jürgen", "李", "محمد", "👩\u200d👧🎲", "a\u202eb"])
def test_a_text_comes_back_from_any_unicode(name, encoding):
    text = f'{{"players": ["{name}", "Ben"], "seed": 1}}'
    assert files.decode(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_a_single_umlaut_at_the_end_of_a_long_file_counts(encoding):
    text = "3;4\n" * 100_000 + "Zoë\n"
    assert files.decode(text.encode(encoding)) == text
