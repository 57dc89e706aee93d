"""How fast a class's codes are pooled and drawn, and real dice are read. Needs the dev extra and Chromium.

Run from the repository's root: python -m benchmarks.classroom
"""

import random
import statistics
import tempfile
import time
from functools import partial
from pathlib import Path

import polars as pl
import xlsxwriter
from playwright.sync_api import sync_playwright

from rolling_huckepack import classroom, huckepack
from tests.browser.lab import Lab, Visitor, offline_chromium

ROLLS = 200_000
BOARD = huckepack.Board.from_text("3 5 / 5 / 8 7 / 5 / 6 4")

# From the paste to the frame after the chart names the class's size.
PASTE_AND_WAIT = """async ([box, chat, expected]) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", chat);
    const began = performance.now();
    box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
    while (!document.querySelector(".rh-chart svg")?.textContent.includes(expected)) {
        await new Promise(requestAnimationFrame);
    }
    await new Promise(requestAnimationFrame);
    return (performance.now() - began) / 1000;
}"""


def timed(work):
    times = []
    for _run in range(5):
        began = time.perf_counter()
        work()
        times.append(time.perf_counter() - began)
    return statistics.median(times)


def dice(rolls, seed):
    luck = random.Random(seed)
    return pl.DataFrame({die: luck.choices(range(1, 7), k=rolls) for die in "ab"})


def chat_of(students):
    codes = (classroom.rolls_code(dice(80, seed)) for seed in range(students))
    return "\n".join(f"[09:{n % 60:02}] Student {n}: here is mine, {code}" for n, code in enumerate(codes))


def pasted_and_drawn(folder):
    with sync_playwright() as playwright, Lab(folder) as lab:
        browser = offline_chromium(playwright)
        visitor = Visitor(browser)
        visitor.open(lab, ["from rolling_huckepack import classroom\npool = classroom.pool()\npool"])
        visitor.run_all()
        page, times = visitor.page, []
        for _run in range(5):
            page.locator(".rh-chart svg").get_by_text("will appear here").wait_for()
            time.sleep(1)
            box = page.locator(".rh-class-pool textarea").element_handle()
            times.append(page.evaluate(PASTE_AND_WAIT, [box, chat_of(35), "35 students"]))
            visitor.python("pool.clear()")
        return statistics.median(times)


def files_of_rolls(folder):
    rolls = dice(ROLLS, 1)
    wide = rolls.select(
        pl.int_range(1, ROLLS + 1).alias("Nr."),
        pl.lit("Jürgen").alias("Name"),
        pl.lit("02.03.2026 10:01").alias("Zeit"),
        pl.col("a").alias("Würfel 1"),
        pl.col("b").alias("Würfel 2"),
        (pl.col("a") + pl.col("b")).alias("Summe"),
    )
    rolls.write_csv(folder / "two columns.csv")
    rolls.write_csv(folder / "blanks.txt", separator=" ", include_header=False)
    (folder / "title, six columns, cp1252.csv").write_bytes(
        f"Klasse 7b\n\n{wide.write_csv(separator=';')}".encode("cp1252")
    )
    with xlsxwriter.Workbook(folder / "two columns.xlsx") as book:
        sheet = book.add_worksheet()
        for row, cells in enumerate([rolls.columns, *rolls.rows()]):
            sheet.write_row(row, 0, cells)
    for path in sorted(folder.iterdir()):
        assert classroom.read_rolls(path).equals(rolls)
        yield path


def main():
    with tempfile.TemporaryDirectory() as one, tempfile.TemporaryDirectory() as other:
        rows = [("35 codes pasted, pooled and drawn in JupyterLab", pasted_and_drawn(one))]
        rows += [(f"{n} codes pooled", timed(partial(classroom.pool, chat_of(n)))) for n in (35, 350)]
        entries = classroom.simulated_class(students=35, board=BOARD, seed=1)
        rows.append(("League table of 35 entries", timed(lambda: classroom.league(BOARD, entries).table)))
        for path in files_of_rolls(Path(other)):
            rows.append((f"{ROLLS:,} rolls: {path.name}", timed(partial(classroom.read_rolls, path))))
    print("| What | Median of 5 |\n|---|---|")
    for what, seconds in rows:
        print(f"| {what} | {seconds:.2f} s |")
    print("\n| Rolls | Mean length of a code | At most 40 characters |\n|---|---|---|")
    for rolls in (40, 80, 120, 160, 200):
        lengths = [len(classroom.rolls_code(dice(rolls, seed))) for seed in range(500)]
        print(f"| {rolls} | {statistics.mean(lengths):.1f} | {sum(n <= 40 for n in lengths) / 5:.1f} % |")


if __name__ == "__main__":
    main()
