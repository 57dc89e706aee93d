"""The static site, on a plain file host under a path."""

import contextlib
import io
import json
import re
import shutil
from pathlib import Path

import nbformat
from playwright.sync_api import expect
from pypdf import PdfReader

from rolling_huckepack import classroom, set_language
from rolling_huckepack.launch.notebooks import shipped
from tests.browser.board import acted, click
from tests.browser.lab import wait_for
from tests.browser.site import SLOW, Host, go, menu, ready

SAMPLES = Path(__file__).parents[1] / "samples"
PHONE = {"viewport": {"width": 390, "height": 800}}
LESSONS = sorted(path.stem for path in shipped().glob("[0-9][0-9]_*.ipynb"))
COUNT_WORKERS = (
    "window.workers = 0; Worker = class extends Worker { constructor(...all) { super(...all); workers++; } };"
)
FULL = """
const put = IDBObjectStore.prototype.put;
IDBObjectStore.prototype.put = function (row) {
    if (window.full) throw new DOMException("The disk is full.", "QuotaExceededError");
    return put.call(this, row);
};"""
# The release in each of the browser's caches: that of the site's files, and that of Python's snapshot.
KEPT_RELEASES = """async () => Promise.all((await caches.keys()).map(async (name) =>
    (await (await caches.open(name)).keys()).map((file) => file.url).join().match(/release-\\w+/)?.[0]))"""
# Seeded games, a solved chance, a simulation, an exercise and a live chart's data, as one line.
FIGURES = """
import hashlib, json
from rolling_huckepack import charts, huckepack
from rolling_huckepack.charts.picture import quick
from rolling_huckepack.huckepack.strategies import computer

board = huckepack.Board.generate(seed=4)
seats = {"a": "expert", "b": "hard"}
found = {"board": board.to_code(), "games": []}
for seed in range(3):
    game = huckepack.Game(board, players=list(seats), computers=seats, seed=seed)
    while not game.winner:
        game.apply(computer(seats[game.state.player])(game))
    found["games"].append(game.saved()["actions"])
found["turns"] = round(huckepack.solve(huckepack.Board.from_text("4 / 9 / 2c / 6 / 1")).expected_turns, 8)
found["chart"] = quick(charts.hit_rate)(game).datasets()
print("FIGURES", found["turns"], hashlib.sha256(json.dumps(found, sort_keys=True).encode()).hexdigest())
"""
ENDLESS = """
import ipywidgets
from rolling_huckepack import huckepack

def at_length(_button):
    huckepack.solve(huckepack.Board.generate(seed=4, rows=4, lanes=3), players=2)
    while True:
        pass

button = ipywidgets.Button(description="Think")
button.on_click(at_length)
button
"""


def roll(page):
    click(page.locator(".rh-board").first, "[data-action=roll]")
    return log(page)


def log(page):
    """What has happened, once the computer is through."""
    page.locator(".rh-board .rh-controls [data-action]:not([aria-disabled=true])").first.wait_for()
    return page.locator(".rh-log").first.inner_text()


def downloaded(page):
    with page.expect_download() as waiting:
        menu(page, "Download my work")
    return waiting.value


def bring_back(page, path):
    with page.expect_file_chooser() as chooser:
        menu(page, "Bring it back")
    chooser.value.set_files(path)
    return page.locator("#menu [role=status]")


def test_every_page_opens_on_a_phone_with_one_python(open_site):
    page = open_site(script=COUNT_WORKERS, **PHONE)
    paths = page.locator(".app-card").evaluate_all("all => all.map((card) => card.getAttribute('href'))")
    assert {f"{name}.html" for name in [*LESSONS, "huckepack", "practice", "worksheets"]} <= set(paths)
    site = page.url.removesuffix("index.html")
    for index, path in enumerate(paths):
        go(page, site + "de/" * (index % 2) + path)  # the editions have the same code, so they take turns
        expect(page.locator("html")).to_have_attribute("lang", "de" if index % 2 else "en")
        for number in range(1, max(1, page.locator(".app-strip a").count()) + 1):
            if number > 1:
                page.locator("a[rel=next]").press("Enter")
                expect(page.locator(".app-strip [aria-current]")).to_have_attribute("href", f"#{number}")
            troubles = ".app-widget:empty, .app-problem, .rh-problem, .app-notice *, #loading:visible"
            expect(page.locator(troubles), f"{path}#{number}").to_have_count(0)
            assert page.evaluate("document.documentElement.scrollWidth") == 390, path
            for link in page.locator("main a[href]").evaluate_all("all => all.map((a) => a.href)"):
                assert link.rpartition("/")[2].partition("?")[0] in ("index.html", *paths)
    assert page.evaluate("workers") == 1


def test_text_is_there_before_python(open_site):
    page = open_site(script="Worker = class { postMessage() {} };")
    page.get_by_role("link", name="Two dice, three ways").click()
    expect(page.get_by_role("heading", name="Two dice, three ways")).to_be_visible()
    expect(page.locator("#loading")).to_contain_text("Fetching the games")
    page.locator("a[rel=next]").click()
    expect(page.locator("main h2")).to_have_text("Predict")


def test_two_tabs_and_two_students_share_one_tablet(open_site):
    page = open_site("huckepack.html")
    adas = roll(page)
    expect(page.locator(".site-note")).to_contain_text("A private window forgets it")
    other = page.context.new_page()
    other.goto(page.url)
    assert log(ready(other)) == adas
    board = other.locator(".rh-board")
    acted(board, board.locator(".rh-controls button").first.click)
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(page.locator(".rh-log")).not_to_have_text(adas, use_inner_text=True)
    other.close()

    menu(page, "Someone else's turn")
    page.get_by_label("Nickname").fill("<b>Ada")
    menu(page, "Save")
    with page.expect_navigation():
        menu(page, "Someone new")
    expect(ready(page).locator(".rh-log")).not_to_contain_text(" rolls ")
    with page.expect_navigation():
        menu(page, "Someone else's turn")
        menu(page, "<b>Ada")
    expect(ready(page).locator(".rh-log")).to_contain_text(" rolls ")
    file = downloaded(page)
    assert file.suggested_filename == "my-work-b-Ada.json"
    assert json.loads(file.path().read_bytes())["nickname"] == "<b>Ada"

    bens = json.loads((SAMPLES / "work-2.json").read_bytes()) | {"nickname": "Ben"}
    said = bring_back(
        page, {"name": "Ben.json", "mimeType": "text/plain", "buffer": json.dumps(bens).encode()}
    )
    expect(said).to_contain_text("This file is from 'Ben'")


def test_a_full_store_says_so_and_loses_nothing(open_site):
    page = open_site("huckepack.html", script=FULL)
    page.evaluate("window.full = true")
    roll(page)
    expect(page.locator(".site-note")).to_contain_text("This browser cannot keep your work.")
    assert "app-huckepack" in json.loads(downloaded(page).path().read_bytes())["work"]
    page.evaluate("window.full = false")
    go(page, "practice.html")
    expect(page.get_by_text("cannot keep your work")).to_have_count(0)
    page.go_back()
    page.reload()
    expect(ready(page).locator(".rh-log")).to_contain_text(" rolls ")


def test_work_comes_from_a_notebook_and_is_marked_as_in_native_python(open_site, tmp_path):
    page = open_site(script="indexedDB.open = () => { throw new DOMException('No.', 'SecurityError'); };")
    expect(bring_back(page, SAMPLES / "notebook-1.ipynb")).to_have_text("Your work is back.", timeout=SLOW)
    expect(page.locator(".site-note")).to_contain_text("This browser cannot keep your work.")
    expect(go(page, "01_two_dice.html").locator(".rh-task").first).to_contain_text("Right!")
    downloaded(page).save_as(tmp_path / "Ada.json")
    columns = ["lesson", "step", "answer", "right", "tries"]
    there, here = (classroom.read_work(path).answers for path in (tmp_path, SAMPLES / "notebook-1.ipynb"))
    assert here.height
    assert there.select(columns).equals(here.select(columns))


def test_what_this_release_has_stored_opens(open_site):
    stored = (SAMPLES / "site-store-1.json").read_text(encoding="utf-8")
    page = open_site()
    page.evaluate(
        """async ({ people, work }) => {
            const opening = indexedDB.open("rolling-huckepack");
            await new Promise((onsuccess) => Object.assign(opening, { onsuccess }));
            const writing = opening.result.transaction(["people", "work"], "readwrite");
            for (const row of people) writing.objectStore("people").put(row);
            for (const row of work) writing.objectStore("work").put(row);
            await new Promise((oncomplete) => Object.assign(writing, { oncomplete }));
            localStorage["rolling-huckepack site person"] = people[0].id;
        }""",
        json.loads(stored),
    )
    page.goto(page.url.replace("index", "huckepack"))
    expect(ready(page).locator("#menu summary")).to_have_text("Ada")
    expect(page.locator(".rh-log")).to_contain_text(" rolls ")


def test_offline_and_then_a_teachers_own_release(open_site, site, tmp_path, capsys):
    shutil.copytree(site.root, tmp_path / "host")
    mine = tmp_path / "mine"
    (mine / "de").mkdir(parents=True)
    cells = [FIGURES, ENDLESS, "game.rolls", "def later():\n    import pandas"]
    own = [nbformat.v4.new_markdown_cell("# Mine"), *map(nbformat.v4.new_code_cell, cells)]
    nbformat.write(nbformat.v4.new_notebook(cells=own), mine / "20_mine.ipynb")
    own[1:] = [nbformat.v4.new_code_cell("import random; print('LUCK', random.random())")]
    nbformat.write(nbformat.v4.new_notebook(cells=own), mine / "21_luck.ipynb")

    with Host(tmp_path / "host") as host:
        page = open_site("huckepack.html", host=host, service_workers="allow")
        before = roll(page)
        page.locator("[data-offline]").wait_for(state="attached", timeout=SLOW)
        moved = host.folder.rename(host.folder.with_name("away"))  # the host has nothing now
        page.context.set_offline(True)
        page.goto(host.url + "de/")
        page.get_by_role("link", name="Eisscholle").first.click()
        ready(page).locator("[data-action=throw]").click()
        expect(page.locator(".rh-ice-thrown")).to_have_count(4)
        expect(go(page, "../huckepack.html").locator(".rh-chart svg, .rh-chart canvas").first).to_be_visible()

        moved.rename(host.folder)
        (host.folder / "CNAME").write_text("dice.example", encoding="utf-8")
        host.build("--notebooks", mine, "--language", "de")
        set_language("en")
        named = re.findall(r"20_mine\.ipynb: .* '(.*)' beginnt.*'(\w+)'", capsys.readouterr().out)
        assert named == [("game.rolls", "polars"), ("def later():", "pandas")]
        assert len(list(host.folder.glob("release-*"))) == 1
        assert [(host.folder / name).exists() for name in ("CNAME", "01_two_dice.html")] == [True, False]

        page.context.set_offline(False)
        page.evaluate(
            """async () => {
                const taken = new Promise((go) => (navigator.serviceWorker.oncontrollerchange = go));
                (await navigator.serviceWorker.ready).update();
                await taken;
            }"""
        )
        page.get_by_role("link", name="All games and lessons").click()
        expect(page.locator("html")).to_have_attribute("lang", "de")
        page.get_by_role("link", name="English").click()
        assert log(go(page, "huckepack.html")) == before
        (release,) = host.folder.glob("release-*")
        wait_for(lambda: page.evaluate(KEPT_RELEASES) == [release.name] * 2, "an old release is still kept")
        luck = go(page, "21_luck.html").get_by_text("LUCK").inner_text()

        go(page, "20_mine.html")
        with contextlib.redirect_stdout(io.StringIO()) as native:
            exec(FIGURES, {})
        assert native.getvalue().startswith("FIGURES 16.14473684 ")
        expect(page.locator("main")).to_contain_text(native.getvalue().strip())

        page.get_by_role("button", name="Think").click()
        expect(page.locator(".site-busy")).to_contain_text("best play")
        page.get_by_role("button", name="Stop this").click()
        expect(page.locator(".site-busy")).to_have_count(0)
        assert go(page, "21_luck.html").get_by_text("LUCK").inner_text() != luck  # from the snapshot
        assert log(go(page, "huckepack.html")) == before


def test_a_final_test_prints_with_a_font_that_comes_late(open_site, site):
    (index,) = site.folder.glob("*/packs.json")
    assert json.loads(index.read_bytes())["later"]["rolling_huckepack.printing.fonts"] == "reportlab"
    page = open_site("de/worksheets.html")
    page.get_by_label("Mit Formelhilfe").check()
    with page.expect_download(timeout=SLOW) as waiting:
        page.get_by_role("button", name="17 Jahre").click()
    printed = "".join(each.extract_text() for each in PdfReader(waiting.value.path()).pages)
    assert re.search("(?s)Gruppe A.*Φ.*Gruppe B.*Lösungen", printed)
