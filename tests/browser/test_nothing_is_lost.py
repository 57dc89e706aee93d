"""What goes wrong in a classroom: reloads, restarts, dead kernels, faults in students' code."""

import psutil
from playwright.sync_api import expect

from tests.browser.board import IMPORTS, acted, click
from tests.browser.lab import Lab, Visitor, wait_for

ROLL = "[data-action=roll]"
MISSES = IMPORTS + "match = Match(Board.from_text('12'), players=['Ada'], rules=Rules(ways='single'))\nmatch"


def roll_and_keep(visitor, times):
    click(visitor.page.locator(".rh-board"), *[ROLL] * times)
    rolls = visitor.python("match.rolls.select('a', 'b').rows()")
    visitor.page.wait_for_function(
        "(times) => Object.values(localStorage).some((copy) => copy.split('roll = ').length === times + 1)",
        arg=len(rolls),
    )
    return rolls


def restart(visitor):
    visitor.restart()
    visitor.run_all()


def test_a_reload_shows_the_running_game(visit):
    visitor = visit([MISSES])
    roll_and_keep(visitor, 2)
    visitor.command("docmanager:save")
    visitor.page.reload()
    expect(visitor.page.locator(".rh-log li")).to_have_count(3)
    assert len(roll_and_keep(visitor, 1)) == 3


def test_after_a_restart_work_is_offered_but_never_forced(visit):
    visitor = visit([MISSES])
    page = visitor.page
    first_students = roll_and_keep(visitor, 3)

    restart(visitor)
    expect(page.locator("[data-restore]")).to_contain_text("(Ada)")
    assert visitor.python("len(match.rolls)") == 0
    page.locator("[data-afresh]").click()
    expect(page.locator("[data-restore]")).to_have_count(0)
    roll_and_keep(visitor, 1)

    visitor.run_cell(0)  # running the cell again loses nothing either
    expect(page.locator("[data-restore]")).to_have_count(2)
    acted(page.locator(".rh-board"), page.locator("[data-restore]").last.click)
    assert visitor.python("match.rolls.select('a', 'b').rows()") == first_students
    expect(page.locator("[data-restore]")).to_have_count(0)


def test_a_new_server_with_an_empty_disk_offers_the_work(browser, tmp_path):
    visitor = Visitor(browser)
    for name in ("old", "new"):
        (tmp_path / name).mkdir()
    with Lab(tmp_path / "old") as old:
        visitor.open(old, [MISSES])
        visitor.run_all()
        rolls = roll_and_keep(visitor, 2)
        visitor.page.goto("about:blank")
    with Lab(tmp_path / "new", port=old.port) as new:
        visitor.open(new, [MISSES])
        visitor.run_all()
        acted(visitor.page.locator(".rh-board"), visitor.page.locator("[data-restore]").click)
        assert visitor.python("match.rolls.select('a', 'b').rows()") == rolls
        visitor.context.close()
    assert (visitor.outside_requests, visitor.errors) == ([], [])


def test_a_download_brings_the_work_to_another_computer(visit):
    school = visit([MISSES])
    rolls = roll_and_keep(school, 2)
    school.page.locator("[data-tool=more]").click()
    with school.page.expect_download() as download:
        school.page.locator("[data-work=download]").click()
        school.page.locator("[data-nickname] button").click()

    home = visit([MISSES])
    home.page.locator("[data-tool=more]").click()
    with home.page.expect_file_chooser() as chooser:
        home.page.locator("[data-work=upload]").click()
    acted(home.page.locator(".rh-board"), lambda: chooser.value.set_files(download.value.path()))
    assert home.python("match.rolls.select('a', 'b').rows()") == rolls


def test_a_silent_or_dead_kernel_is_reported(visit):
    visitor = visit([MISSES], own_page=True)
    board, problem = visitor.page.locator(".rh-board"), visitor.page.locator(".rh-problem")
    kernel = psutil.Process(visitor.python("__import__('os').getpid()"))
    kernel.suspend()  # to the browser, just like a proxy that swallows the websocket
    try:
        board.locator(ROLL).click()
        expect(problem).to_contain_text("Python is not answering")
    finally:
        kernel.resume()
    expect(problem).to_have_count(0)

    visitor.page.evaluate("() => jupyterapp.shell.currentWidget.sessionContext.shutdown()")
    wait_for(lambda: not kernel.is_running(), "the kernel did not end")
    board.locator(ROLL).click()
    expect(problem).to_contain_text("Python is not answering")
    visitor.errors.clear()  # JupyterLab logs the lost kernel itself


def test_a_fault_in_a_students_strategy_is_shown_and_the_game_stays(visit):
    cell = "def mine(game):\n    game.roll()\n    return game.best_move\n"
    visitor = visit(
        [IMPORTS + cell + "game = Game(players=['Bot', 'Ada'], first=0, computers={'Bot': mine})\ngame"]
    )
    expect(visitor.page.locator(".rh-problem")).to_contain_text("return game.best_move")
    assert visitor.python("len(game.events)") == 0


def test_a_cell_run_twenty_times_leaves_nothing_behind(visit):
    setup = "import gc, ipywidgets\nfrom rolling_huckepack import rolling_dice\nmatch = Match()"
    both = "display(ui.play(match), ui.play(rolling_dice.Match()))"
    visitor = visit([IMPORTS + setup, both])
    count = """[gc.collect() * 0, len(match._watchers), len(ipywidgets.widgets.widget._instances),
        sum(isinstance(thing, (ui.LiveChart, rolling_dice.Game)) for thing in gc.get_objects())]"""
    warnings = []
    visitor.page.on("console", lambda line: "WebGL contexts" in line.text and warnings.append(line.text))
    before = visitor.python(count)
    for _again in range(20):
        visitor.run_cell(1)
        visitor.page.locator(".rh-chart svg.marks").nth(1).wait_for(state="attached")
    assert visitor.python(count) == before
    expect(visitor.page.locator(".rh")).to_have_count(4)
    assert warnings == []


def test_after_a_restart_the_arena_the_pool_and_real_dice_come_back_with_one_click(visit):
    cells = [
        "from rolling_huckepack import classroom, rolling_dice, ui",
        "match = rolling_dice.Match(seed=1)\nmatch",
        "pool = classroom.Pool()\nui.PoolWidget(pool)",
        "dice = classroom.RealDice()\nui.DiceWidget(dice)",
    ]
    visitor = visit(cells, viewport={"width": 1366, "height": 2000})
    page, arena = visitor.page, visitor.page.locator(".rh-arena")
    acted(arena, arena.locator("[data-action=throw]").click)
    page.locator(".rh-class-dice textarea").press_sequentially("3 4\n6 1")
    page.locator(".rh-class-dice").get_by_role("button", name="Read").click()
    expect(page.locator(".rh-class-dice")).to_contain_text("2 rolls read")
    page.locator(".rh-class-pool textarea").press_sequentially(
        visitor.python("classroom.rolls_code(dice)") + "\n"
    )
    page.wait_for_function("Object.values(localStorage).some((copy) => copy.includes('class pool'))")
    landings = visitor.python("match.landings.rows()")

    restart(visitor)
    expect(page.locator("[data-restore]")).to_have_count(3)
    acted(arena, page.locator("[data-restore]").first.click)
    expect(page.locator(".rh-class-tally")).to_have_text("1 student with 2 rolls")
    assert visitor.python("dice.rolls.rows()") == [[3, 4], [6, 1]]
    assert (len(landings), visitor.python("match.landings.rows()")) == (4, landings)
