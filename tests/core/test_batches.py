import io
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from rolling_huckepack.core import batches, progress


@pytest.mark.parametrize("games", [1, 7, 10_000])
@pytest.mark.parametrize("threads", [False, True])
def test_every_game_is_played_once_and_comes_back_in_order(games, threads):
    assert [game for batch in batches.run(list, games, threads=threads) for game in batch] == list(
        range(games)
    )


def test_all_cores_work_at_the_same_time(monkeypatch):
    monkeypatch.setattr(batches, "cores", lambda: 3)
    meeting = threading.Barrier(3, timeout=60)
    assert sorted(batches.run(lambda _batch: meeting.wait(), 3, threads=True)) == [0, 1, 2]


def test_a_failure_ends_the_run_and_leaves_the_executor_usable():
    halted = []
    with ThreadPoolExecutor(2) as pool:
        with pytest.raises(ZeroDivisionError):
            batches.run(lambda batch: 1 / batch.start, 10**9, executor=pool, halt=lambda: halted.append(True))
        assert sum(batches.run(len, 50, executor=pool)) == 50
    assert halted


def test_a_terminal_gets_a_bar_that_is_wiped_afterwards(monkeypatch):
    terminal = io.StringIO()
    terminal.isatty = lambda: True
    monkeypatch.setattr(sys, "stderr", terminal)
    with progress.Progress() as bar:
        bar.show("too early", 0.1)
    with progress.Progress(patience=0) as bar:
        bar.show("half", 0.5)
    assert terminal.getvalue() == "\r[##########          ] half\r" + " " * 27 + "\r"
