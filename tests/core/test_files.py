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
