"""Numba's cache. Compiling takes seconds, so these tests use the smallest kernel."""

import os
import subprocess
import sys

import pytest
from numba.core import caching

from rolling_huckepack.huckepack import compiled, rules
from rolling_huckepack.huckepack.engines import jitted


def test_after_warming_up_a_new_session_compiles_nothing():
    compiled.warm_up()
    script = """
from rolling_huckepack import huckepack
from rolling_huckepack.huckepack import engines
assert all(engines._get_ready(purpose, compiling=False) for purpose in engines.PURPOSES)
assert all(map(engines.is_compiled, engines.PURPOSES))
game = huckepack.Game(huckepack.Board.generate(rows=3, lanes=2, difficulty="easy", seed=1), seed=1)
huckepack.simulate(game.board, {"a": "hard", "b": "easy"}, games=10, keep="turns")
huckepack.advise(game), game.board.analyse()
"""
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert "Compiling" not in run.stderr


def test_loading_from_an_empty_cache_compiles_nothing(tmp_path):
    script = """
from rolling_huckepack.huckepack import engines
assert not all(engines._get_ready(purpose, compiling=False) for purpose in engines.PURPOSES)
assert not any(map(engines.is_compiled, engines.PURPOSES))
"""
    subprocess.run(
        [sys.executable, "-c", script], env=os.environ | {"NUMBA_CACHE_DIR": str(tmp_path)}, check=True
    )
    assert not list(tmp_path.rglob("*.nbc"))


def test_a_first_compile_says_so(monkeypatch, tmp_path, capsys):
    monkeypatch.setattr(caching.config, "CACHE_DIR", str(tmp_path))
    assert jitted.Kernel(rules.raised)(6) == 1
    assert "Compiling" in capsys.readouterr().err
    assert jitted.Kernel(rules.raised)(5) == 6
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize("trouble", ["no folder", "full disk", "damaged"])
def test_without_a_working_cache_it_compiles_all_the_same(monkeypatch, tmp_path, trouble):
    def refuse(*_arguments):
        raise OSError(trouble)

    monkeypatch.setattr(caching.config, "CACHE_DIR", str(tmp_path))
    if trouble == "no folder":
        monkeypatch.setattr(os, "makedirs", refuse)
    elif trouble == "full disk":
        monkeypatch.setattr(os, "replace", refuse)
    else:
        jitted.Kernel(rules.raised)(1)
        assert [path.write_bytes(b"?") for path in tmp_path.rglob("*.nbc")]
    assert jitted.Kernel(rules.raised)(6) == 1
