"""How quick and how large the board is in real JupyterLab. Run: python -m benchmarks.play"""

import statistics
import subprocess
import sys
import tempfile
import time

import psutil
from playwright.sync_api import sync_playwright

from tests.browser.lab import Lab, Visitor, offline_chromium

CLICKS = 60

# Without sums nothing reaches a 12, so this game does not end.
CELL = """
from rolling_huckepack import huckepack, ui
board = huckepack.Board.from_text("12 / 12 / 3 4 5 / 6r 5c 1 2 / 6 1 7 / 6p 1 / 10 8 4")
match = huckepack.Match(board, players=4, seed=1, rules=huckepack.Rules(ways=("single", "difference")))
def play_until(turn):
    while match.game.turn < turn:
        match.game.apply(match.game.legal_actions()[0])
ui.play(match, odds="on")
"""

# The time from a click to the change in the page: of the board, and for a roll also of the chart.
ONE_CLICK = """async () => {
    const changed = (target, options) => new Promise((resolve) => {
        const observer = new MutationObserver(() => (observer.disconnect(), resolve(performance.now())));
        observer.observe(target, options);
    });
    const button = document.querySelector(".rh-controls button");
    const board = changed(document.querySelector(".rh-board"), { attributeFilter: ["data-at"] });
    const chart = button.dataset.action === "roll"
        && changed(document.querySelector(".rh-chart svg.marks"), { subtree: true, attributeFilter: ["d"] });
    const clicked = performance.now();
    button.click();
    return [(await board) - clicked, chart ? (await chart) - clicked : null];
}"""


def clicks(visitor: Visitor) -> tuple[float, float]:
    times = []
    for _click in range(CLICKS):
        visitor.page.wait_for_timeout(700)  # a brisk player
        times.append(visitor.page.evaluate(ONE_CLICK))
    return statistics.median(board for board, _ in times), statistics.median(
        chart for _, chart in times if chart
    )


def seconds_to_run(code: str) -> float:
    """In a new Python, its start included."""
    times = []
    for _run in range(7):
        began = time.perf_counter()
        subprocess.run([sys.executable, "-c", code], check=True)
        times.append(time.perf_counter() - began)
    return statistics.median(times)


def main() -> None:
    for code in ("import rolling_huckepack", "from rolling_huckepack.huckepack import Game"):
        print(f"{code:45} {seconds_to_run(code):6.2f} s")
    with tempfile.TemporaryDirectory() as folder, Lab(folder) as lab, sync_playwright() as playwright:
        browser = offline_chromium(playwright)
        visitor = Visitor(browser)
        visitor.open(lab, [CELL])
        visitor.run_all()
        visitor.page.locator(".rh-chart svg.marks").wait_for()
        for turn in (1, 500):
            visitor.python(f"play_until({turn})")
            board, chart = clicks(visitor)
            print(f"{f'From turn {turn}: click to board':45} {board:6.0f} ms")
            print(f"{f'From turn {turn}: click to live chart':45} {chart:6.0f} ms")
        server = psutil.Process(lab.process.pid)
        megabytes = (
            sum(process.memory_info().rss for process in [server, *server.children(recursive=True)]) / 1e6
        )
        print(f"{'Server and kernel, resident':45} {megabytes:6.0f} MB")
        browser.close()


if __name__ == "__main__":
    main()
