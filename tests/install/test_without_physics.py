"""Windows on ARM has no MuJoCo."""

import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize(
    ("system", "machine", "python", "expected"),
    [
        ("win32", "ARM64", "3.13", ["numba"]),
        ("win32", "AMD64", "3.13", ["mujoco-core", "numba"]),
        ("darwin", "x86_64", "3.13", ["mujoco", "numba"]),
        ("darwin", "x86_64", "3.14", ["mujoco"]),
        ("darwin", "arm64", "3.14", ["mujoco-core", "numba"]),
    ],
)
def test_a_machine_is_asked_only_for_what_has_a_wheel(system, machine, python, expected):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    there = {"sys_platform": system, "platform_machine": machine, "python_version": python}
    needed = map(Requirement, project["dependencies"])
    assert [each.name for each in needed if each.marker and each.marker.evaluate(there)] == expected


WITHOUT = """
import sys
sys.modules["mujoco"] = None
from rolling_huckepack import huckepack, lessons, rolling_dice, ui

ui.play(huckepack.Match())
for name in lessons.NAMES:
    lessons.start(name)
floe = rolling_dice.Floe.standard()
print(len(rolling_dice.throws(floe, aim=0, strength=0.5, count=2, fast=True)))
game = rolling_dice.Game()
for needing in (lambda: game.throw(aim=0, strength=0.5), lambda: ui.play(game)):
    try:
        needing()
    except ValueError as error:
        print(error)
"""


def test_only_the_throws_need_it_and_say_so():
    run = subprocess.run([sys.executable, "-c", WITHOUT], cwd=ROOT, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    dice, *refusals = run.stdout.splitlines()
    assert dice == "8"
    assert ["needs the physics library MuJoCo" in line for line in refusals] == [True, True]
