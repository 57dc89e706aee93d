"""Input far past a limit is refused before it is worked on. Each case runs in a process with hard caps."""

import subprocess
import sys

import pytest

pytest.importorskip("resource", reason="this system cannot cap a process")

PROGRAM = """
import itertools, json, resource, sys
from pathlib import Path
from rolling_huckepack import classroom, huckepack, rolling_dice
from rolling_huckepack.huckepack import Board, Game, Rules

ONE_EACH = Rules(two_pieces=False)

def file_of(size, name):
    with open(name, "wb") as file:
        file.truncate(size)
    return name

def edited(game, **changes):
    Path("save.json").write_text(json.dumps(game.saved() | changes))
    return "save.json"

classroom.parse_rolls("1 2")  # polars sets up its threads and their memory on first use
import psutil
room = psutil.Process().memory_info().data + 1_000_000_000 if sys.platform == "linux" else -1
resource.setrlimit(resource.RLIMIT_DATA, (room, room))
resource.setrlimit(resource.RLIMIT_CPU, (30, 30))
for call in sys.argv[1:]:
    try:
        eval(call)
        print("accepted", flush=True)
    except ValueError as error:
        print(ascii(str(error)[:300]), flush=True)
"""
REFUSALS = {
    "Board.from_text('1 2 3\\n' * 10**7)": "100000 characters",
    "Board.generate(rows=10**9)": "1 to 100",
    "Board.from_code('Q' * 10**8)": "code",
    "Game(players=10**9)": "1 to 6",
    "Game(players=map(str, itertools.count()))": "6 players",
    "Game(players=['x' * 10**8])": "60 characters",
    "Game().apply('move ' + 'a' * 10**8)": "no action",
    "huckepack.load(file_of(2 * 10**9, 'huge.json'))": "50 MB",
    "huckepack.load(edited(Game(), actions=['roll'] * 10**6))": "200000",
    "huckepack.load(edited(huckepack.Match(), games=[{}] * 10**6))": "10000",
    "huckepack.solve(Board.generate(rows=100, lanes=26), players=2, rules=ONE_EACH)": "positions",
    "huckepack.simulate(Board.generate(), {'a': 'easy'}, games=10**12)": "games",
    "rolling_dice.Floe([(100 + n % 2, n / 10**4) for n in range(10**6)])": "500",
    "rolling_dice.load(edited(rolling_dice.Game(), actions=[{}] * 10**6))": "200000",
    "classroom.pool('Q' * 10**8)": "characters",
    "classroom.parse_rolls('1 2\\n' * 10**7)": "characters",
    "classroom.read_rolls(file_of(2 * 10**9, 'huge.csv'))": "50 MB",
}


def test_input_past_a_limit_is_refused_within_the_caps(tmp_path):
    done = subprocess.run(
        [sys.executable, "-c", PROGRAM, *REFUSALS], cwd=tmp_path, capture_output=True, text=True
    )
    answers = done.stdout.splitlines()
    assert len(answers) == len(REFUSALS), (
        f"{list(REFUSALS)[len(answers)]}: {done.returncode} {done.stderr[-500:]}"
    )
    assert {
        call: said for (call, words), said in zip(REFUSALS.items(), answers, strict=True) if words not in said
    } == {}
