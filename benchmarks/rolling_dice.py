"""The physics and the arena of Rolling Dice. From the project's root: python -m benchmarks.rolling_dice

With `--no-browser` it leaves out the part that needs Chromium.
"""

import math
import statistics
import sys
import tempfile
import time
from collections import Counter

from scipy.stats import chisquare

from rolling_huckepack.rolling_dice import Floe, Landing, simulate, strategies
from rolling_huckepack.rolling_dice.actions import Hand
from rolling_huckepack.rolling_dice.physics import tumble

FLOE = Floe.standard()
FIVE = {str(n): Landing(n + 1, at=(70 + 40 * n, 200 + 30 * n), angle=20 * n) for n in range(5)}
BOTH_GAMES = [
    "from rolling_huckepack import huckepack, rolling_dice, ui",
    "board = huckepack.Match(seed=1)\nboard.game.roll()\nui.play(board)",
    "ui.play(rolling_dice.Match(seed=1))",
]
# From the release to the second animation frame of the tumble, by which time a moved die has been drawn.
RELEASE = """(arena) => new Promise((done) => {
    const watch = new MutationObserver(() => {
        if (arena.dataset.step !== "tumble") return;
        watch.disconnect();
        requestAnimationFrame(() => requestAnimationFrame(() => done(performance.now() - start)));
    });
    watch.observe(arena, { attributes: true });
    const start = performance.now();
    arena.querySelector("[data-action=throw]").click();
})"""


def row(what, found):
    print(f"{what:<58}{found}", flush=True)


def throws(count, movable=()):
    """Of every strength among five lying dice, with the CPU time of each."""
    for seed in range(count):
        start = time.process_time()
        thrown = tumble(Hand(0, seed % 11 / 10), 4, seed, FIVE, movable)
        yield thrown.landings, 1000 * (time.process_time() - start)


def physics():
    landings, fixed = zip(*throws(1500), strict=True)
    loose = [ms for _dice, ms in throws(330, FIVE)]
    row("CPU per four-dice throw, five fixed dice (median)", f"{statistics.median(fixed):.1f} ms")
    row("CPU per four-dice throw, five loose dice (median)", f"{statistics.median(loose):.1f} ms")
    dice = [die for throw in landings for die in throw]
    counts = Counter(die.pips for die in dice)
    row(f"Faces of {len(dice)} dice, chi-square", f"p = {chisquare(list(counts.values())).pvalue:.2f}")
    row("Cocked dice", f"{sum(not die.flat for die in dice) / len(dice):.2%}")
    row("The same seeds again", "equal" if [d for d, _ms in throws(50)] == list(landings[:50]) else "differ")
    for strength in (0, 0.25, 0.5, 0.75, 1):
        thrown = [die for seed in range(60) for die in tumble(Hand(0, strength), 4, seed, {}).landings]
        y = [die.distance for die in thrown if die.at]
        row(f"Distance at strength {strength}", f"{statistics.mean(y):.0f} +- {statistics.stdev(y):.0f} mm")


def knocks():
    victim = Landing(3, at=(246, 175))  # about 30 mm from the water
    for what, aim in (
        ("aimed at it", math.degrees(math.atan2(246 - 200, 175 + 29))),
        ("aimed 35 degrees off", -22),
    ):
        moved = [
            tumble(Hand(aim, 1, 200), 4, seed, {"": victim}, [""]).moved.get("", victim)
            for seed in range(200)
        ]
        row(
            f"A die near the edge is knocked off, {what}",
            f"{sum(not FLOE.holds(die) for die in moved) / 200:.0%}",
        )


def duels():
    pairs = [
        {"careful": strategies.careful, "random": strategies.random},
        {"hard": "hard", "medium": "medium"},
        {"medium": "medium", "easy": "easy"},
    ]
    for seats in pairs:
        start = time.process_time()
        _name, _wins, share, low, high = simulate(FLOE, seats, games=100, seed=1).summary.row(0)
        seconds = (time.process_time() - start) / 100
        row(
            f"{' beats '.join(seats)}, 100 games",
            f"{share:.0%} ({low:.0%} to {high:.0%}), {seconds:.2f} s a game",
        )


def in_the_browser():
    import psutil
    from playwright.sync_api import sync_playwright

    from tests.browser.lab import Lab, Visitor, offline_chromium

    with tempfile.TemporaryDirectory() as folder, Lab(folder) as lab, sync_playwright() as playwright:
        browser = offline_chromium(playwright)
        visitor = Visitor(browser)
        visitor.open(lab, BOTH_GAMES)
        visitor.run_all()
        arena = visitor.page.locator(".rh-arena")
        for view in ("3D", "from above"):
            waits = []
            for _throw in range(9):
                visitor.page.locator(".rh-arena[data-phase=throw]").scroll_into_view_if_needed()
                time.sleep(1)  # a player takes aim
                waits.append(arena.evaluate(RELEASE))
                arena.locator("[data-tool=undo]").click()
            row(f"Release to first movement, {view} (median)", f"{statistics.median(waits):.0f} ms")
            arena.locator("[data-action=above]").click()
        server = psutil.Process(lab.process.pid)
        memory = sum(part.memory_info().rss for part in (server, *server.children(recursive=True)))
        row("Server and kernel, both games with charts", f"{memory / 1e6:.0f} MB")
        browser.close()


if __name__ == "__main__":
    row("What", "Found")
    physics()
    knocks()
    duels()
    if "--no-browser" not in sys.argv:
        in_the_browser()
