"""A user's program can name every type that it meets, and passes mypy --strict."""

import inspect
import os
import re
import subprocess
import sys
from pathlib import Path

from rolling_huckepack import huckepack

ROOT = Path(__file__).parents[2]
PROGRAM = """
from fractions import Fraction

import polars as pl

from rolling_huckepack import huckepack
from rolling_huckepack.huckepack import Action, Board, Event, Game, Results, Stakes, State, strategies


def careful(game: Game) -> Action | str:
    state: State = game.state
    stakes: Stakes = game.stakes()
    if state.may_stop:
        event: Event = game.copy(seed=1).roll()
        return "roll" if event.hit and stakes.chance > Fraction(1, 2) else "stop"
    return strategies.computer("medium")(game)


def keep_rolling(chance: float, at_risk: int) -> bool:
    return chance > 0.7 and at_risk < 4


def rider(bonus: float) -> strategies.Prefer:
    return strategies.prefer(pl.col("gain") + bonus * pl.col("rides"))


def gains(options: pl.DataFrame) -> pl.Series:
    return options["gain"]


board = Board.generate(seed=1)
own: list[huckepack.Strategy] = [careful, strategies.prefer(gains), strategies.stop_rule(keep_rolling)]
seats = {"careful": careful, "rule": keep_rolling, "rider": rider(2), "hard": "hard"}
results: Results = huckepack.simulate([board], seats, dice=([1, 1, 1, 1, 1, 2], [1] * 6))
gap: huckepack.Difference = Results.load("results.parquet").versus("rule", "hard")
tuned = huckepack.sweep(board, ["medium", careful], strategy=rider, parameters={"bonus": [0, 1]})
best: huckepack.Solution = huckepack.solve(board)
worth: huckepack.Evaluation = huckepack.evaluate(board, best.strategy)
looked_back: huckepack.Review = huckepack.review(results.replay(0))
game = Game(board, players=["Ada", "Ben"], computers={"Ada": careful, "Ben": "easy"})

game.state.stpes  # wrong
game.options.chance  # wrong
turns: str = game.roll().turn  # wrong
own.append(keep_rolling)  # wrong
strategies.prefer("gain")  # wrong
"""


def test_a_strategy_passes_mypy_and_its_mistakes_do_not(tmp_path):
    (tmp_path / "mine.py").write_text(PROGRAM, encoding="utf-8")
    told = subprocess.run(
        [sys.executable, "-m", "mypy", "--strict", tmp_path / "mine.py"],
        cwd=ROOT,  # where `make lint` has left its cache
        env=os.environ | {"PYTHONPATH": ""},
        capture_output=True,
        text=True,
    )
    wrong = [number for number, line in enumerate(PROGRAM.splitlines(), 1) if line.endswith("# wrong")]
    assert list(map(int, re.findall(r"mine.py:(\d+): error", told.stdout))) == wrong, told


def test_every_class_in_a_public_signature_is_public():
    parts = huckepack, huckepack.strategies, huckepack.coach
    public = {name: getattr(part, name) for part in parts for name in part.__all__}
    ours = {
        name
        for path in (ROOT / "rolling_huckepack" / "huckepack").rglob("*.py")
        for name in re.findall(r"^class (\w+)", path.read_text(encoding="utf-8"), re.MULTILINE)
    }
    named = set()
    for thing in public.values():
        members = inspect.getmembers(thing) if inspect.isclass(thing) else [("itself", thing)]
        for name, member in members:
            function = getattr(member, "fget", None) or getattr(member, "func", member)
            if not name.startswith("_") and inspect.isroutine(function):
                named |= set(re.findall(r"\w+", str(getattr(function, "__annotations__", ""))))
    assert {"Event", "Results", "Analysis"} < named
    assert named & ours - set(public) == set()
