import re
import time

import pytest
from playwright.sync_api import expect

from tests.browser.board import acted

SETUP = """from rolling_huckepack import set_language, ui
from rolling_huckepack.rolling_dice import *
floe = Floe([(20, 100), (287, 100), (287, 410), (20, 410)], [Zone(60, 300, 20, 2)])
def record(*dice, **moved):
    game.record_throw([*dice, *[Landing(1)] * (game.state.in_hand - len(dice))], moved=moved)
"""
GAME = "game = Game(floe, players=['Ada', 'Ben', 'Cem'], seed=2, first=0, rules=Rules(target=12))\n"
ROUND = "[record(Landing(pips, (60 * n, 350 - 50 * n))) for n, pips in enumerate((3, 5, 1), 1)]"
KNOCK = "record(Landing(2, (250, 350)), Landing(6, (250, 150)), Ben=Landing(1))"
WATCH_WEBGL = """(allowed) => {
    const original = HTMLCanvasElement.prototype.getContext;
    const restore = () => (HTMLCanvasElement.prototype.getContext = original);
    jupyterapp.shell.currentWidget.disposed.connect(restore);
    window.contexts = [];
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
        if (!kind.startsWith("webgl")) return original.call(this, kind, options);
        if (!allowed) return null;
        contexts.push(original.call(this, kind, options));
        return contexts.at(-1);
    };
}"""
MOVING = {"reduced_motion": "no-preference"}
LIVE_CONTEXTS = "contexts.filter((context) => !context.isContextLost()).length"


def arena_of(visit, cell, *, webgl=True, **options):
    visitor = visit([SETUP, cell], run=False, **options)
    visitor.page.evaluate(WATCH_WEBGL, webgl)
    visitor.run_all()
    arena = visitor.page.locator(".rh-arena")
    expect(arena.locator(".rh-ice-stage")).to_have_attribute("data-view", "3d" if webgl else "above")
    arena.scroll_into_view_if_needed()
    return visitor, arena


def next_phase(arena):
    """Skips the shows until a person is to act, or the game is over."""
    waiting = arena.page.wait_for_function(
        """(arena) => {
            arena.querySelector("[data-action=skip]")?.click();
            return arena.dataset.phase || (arena.querySelector(".rh-ice-trophy") && "over");
        }""",
        arg=arena.element_handle(),
        polling=50,
    )
    return waiting.json_value()


def play_out(arena, **moves):
    for _action in range(200):
        if (phase := next_phase(arena)) == "over":
            return
        acted(arena, moves[phase])
    raise AssertionError("the game did not end")


def spot(arena, across, down):
    box = arena.locator(".rh-ice-stage").bounding_box()
    return box["x"] + across * box["width"], box["y"] + down * box["height"]


def middle(part):
    box = part.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def flick(arena, start=None):
    """A finger's swipe, from the dice unless `start` says otherwise, and as quick on a busy machine."""
    arena.locator(".rh-ice-stage").scroll_into_view_if_needed()
    x, y = spot(arena, *start) if start else middle(arena.locator(".rh-ice-grip"))
    way = [[{"x": x, "y": y - up}] for up in (0, 100, 210)]
    screen, began = arena.page.context.new_cdp_session(arena.page), time.time()
    for frame, (kind, points) in enumerate(zip(("Start", "Move", "Move", "End"), [*way, []], strict=True)):
        touch = {"type": f"touch{kind}", "touchPoints": points, "timestamp": began + frame / 60}
        screen.send("Input.dispatchTouchEvent", touch)


def expect_the_winner(visitor, arena, game="game"):
    expect(arena.locator(".rh-ice-turn")).to_have_text(f"{visitor.python(f'{game}.winner')} wins!")
    scores = visitor.python(f"list({game}.scores.values())")
    expect(arena.locator(".rh-ice-standings b")).to_have_text(list(map(str, scores)))


def test_a_whole_game_by_mouse_against_the_computer_beside_a_live_chart(visit):
    seats = "players=['Ada', 'Robo', 'Cem'], computers={'Robo': 'hard'}, rules=Rules(target=12)"
    visitor, arena = arena_of(visit, f"match = Match({seats}, seed=3, first=0)\nui.play(match)", **MOVING)
    page, mouse, chart = visitor.page, visitor.page.mouse, visitor.page.locator(".rh-chart")
    expect(chart).to_contain_text("Where the dice land")
    assert arena.bounding_box()["height"] <= 520
    assert chart.bounding_box()["y"] == arena.bounding_box()["y"]

    def drag(*way):
        mouse.move(*spot(arena, 0.35, 0.88))
        mouse.down()
        for place in way or [(0.55, 0.4)]:
            mouse.move(*spot(arena, *place), steps=2)
        mouse.up()

    drag((0.5, 0.5), (0.35, 0.9))  # back to the entrance, which throws nothing
    assert visitor.python("len(match.events)") == 0
    page.evaluate(
        """(arena) => {
            window.steps = new Set();
            new MutationObserver(() => steps.add(arena.dataset.step)).observe(arena, { attributes: true });
        }""",
        arena.element_handle(),
    )
    acted(arena, drag)
    page.wait_for_function("steps.has('tumble') && steps.has('verdict')")
    aim, strength, x = visitor.python("match.landings.select('aim', 'strength', 'hand_x').row(0)")
    assert (5 < aim < 25, 0.5 < strength < 0.8, 80 < x < 120) == (True, True, True)

    play_out(
        arena,
        throw=drag,
        keep=lambda: mouse.click(*middle(arena.locator(".rh-ice-glow").first)),
        place=arena.get_by_text("Put it here").click,
    )
    expect_the_winner(visitor, arena, "match.game")
    assert "Robo" in visitor.python("match.landings['player'].to_list()")
    thrown = visitor.python("len(match.landings)")
    expect(chart.locator(".rh-chart-figure")).to_have_attribute("aria-label", re.compile(f"of {thrown} dice"))
    for tab, title in ("Distance", "Harder"), ("Pips", "dice fair"), ("Scores", "seals' race"):
        chart.get_by_role("button", name=tab).click()
        expect(chart).to_contain_text(title)
    acted(arena, arena.get_by_text("Play again").click)
    assert visitor.python("len(match.games)") == 2


def test_a_whole_game_by_keyboard_without_webgl(visit):
    visitor, arena = arena_of(visit, GAME + "game", webgl=False)
    keys = visitor.page.keyboard
    expect(arena.get_by_text("From above")).to_have_count(0)
    arena.locator(".rh-ice-stage").focus()
    for key in ("ArrowLeft", "ArrowUp", "ArrowUp", "Shift+ArrowRight", "Shift+ArrowUp"):
        keys.press(key)
    acted(arena, lambda: keys.press("Enter"))
    assert visitor.python("game.events['action'][0]") == "throw -2 0.54 164 0.1"
    expect(visitor.page.locator(".rh-unseen", has_text="Ada")).to_contain_text("Up now")

    play_out(arena, **dict.fromkeys(("throw", "keep", "place"), lambda: keys.press("Enter")))
    expect_the_winner(visitor, arena)
    assert visitor.python("len(game.events)") > 3


def test_a_whole_game_by_touch_on_a_phone_with_a_knock(visit):
    options = {"has_touch": True, "viewport": {"width": 400, "height": 900}}
    cell = GAME.replace("12", "20, knocks='anyone'") + f"{ROUND}\n{KNOCK}\ngame"
    visitor = visit([SETUP, cell], **options)
    page, arena = visitor.page, visitor.page.locator(".rh-arena")
    visitor.command("application:toggle-left-area")
    arena.get_by_text("From above").tap()
    assert arena.evaluate("(arena) => arena.scrollWidth <= arena.clientWidth")

    acted(arena, arena.locator("[data-keep='1']").tap)
    assert next_phase(arena) == "place"
    page.touchscreen.tap(*spot(arena, 0.5, 0.8))
    expect(page.locator(".rh-problem")).to_contain_text("touch the water")
    acted(arena, lambda: page.touchscreen.tap(*spot(arena, 0.5, 0.3)))
    cem, ben = visitor.python("[(game.state.lying[c].pips, game.state.lying[c].at) for c in ('Cem', 'Ben')]")
    assert (cem, ben) == ([6, [250, 150]], [5, pytest.approx([153, 335], abs=25)])

    keep, place = (arena.locator(f"[data-action^={kind}]").first.tap for kind in ("keep", "place"))
    play_out(arena, throw=lambda: flick(arena), keep=keep, place=place)
    expect_the_winner(visitor, arena)


def test_the_first_tap_after_a_flick_counts(visit):
    visitor, arena = arena_of(visit, GAME + "game", webgl=False, has_touch=True)
    rules = middle(arena.locator("[data-tool=rules]"))
    flick(arena)
    visitor.page.touchscreen.tap(*rules)
    expect(visitor.page.locator("dialog")).to_be_visible()
    assert visitor.python("len(game.landings)") == 4


@pytest.mark.parametrize(
    ("script", "phase"),
    [("", "throw"), (f"{ROUND}\n{KNOCK}", "keep"), (f"{ROUND}\n{KNOCK}\ngame.keep(0)", "place")],
    ids=["throw", "keep", "place"],
)
def test_a_swipe_on_the_floe_scrolls_the_page_and_plays_nothing(visit, script, phase):
    cell = GAME.replace("12", "75") + f"{script}\ngame"
    visitor, arena = arena_of(visit, cell, webgl=False, has_touch=True)
    assert next_phase(arena) == phase
    top, actions = arena.bounding_box()["y"], visitor.python("len(game.events)")
    flick(arena, (0.25, 0.5))  # beside the dice
    visitor.page.wait_for_function(
        "([arena, top]) => arena.getBoundingClientRect().y < top - 100", arg=[arena.element_handle(), top]
    )
    assert visitor.python("len(game.events)") == actions


def test_the_arena_follows_a_script_and_gives_its_reasons(visit):
    hostile = "<img src=x onerror=alert(1)>"
    visitor, arena = arena_of(visit, GAME.replace("12", "75").replace("Ada", hostile) + "game", **MOVING)
    arena.evaluate(
        """(arena) => {
            window.sums = new Set();
            const note = () => sums.add([...arena.querySelectorAll(".rh-ice-sums li")]
                .map((line) => line.textContent.replace(/\\s+/g, " ").trim()).join("; "));
            new MutationObserver(note).observe(arena, { attributes: true });
        }"""
    )
    visitor.python(ROUND)
    expect(arena.locator(".rh-ice-round")).to_contain_text("Round 2")
    lines = [f"{hostile}3 + 5 + 1, net + 2 = 11", "Ben5 + 1 = 6", "Cem1 = 1"]
    assert visitor.page.evaluate("[...sums].filter(Boolean)") == ["; ".join(lines[:n]) for n in (1, 2, 3)]
    expect(arena.locator(".rh-ice-task")).to_contain_text("further than 200 mm, or higher than 1")
    expect(arena.locator("img")).to_have_count(0)

    visitor.python(KNOCK)
    expect(arena.locator(".rh-ice-good")).to_have_text(["6: higher", "2: further, higher"])
    acted(arena, arena.locator("[data-action='keep 0']").click)
    assert next_phase(arena) == "place"
    arena.locator(".rh-ice-stage").press("ArrowUp")
    acted(arena, lambda: visitor.page.keyboard.press("Enter"))
    assert visitor.python("game.state.lying['Ben'].at") == [154, 224]
    acted(arena, arena.get_by_text("Undo").click)
    assert visitor.python("game.colour") == "Ben"

    arena.get_by_text("From above").click()
    expect(arena.locator(".rh-ice-name", has_text="Cem")).to_have_text("Cem: 350 mm")
    visitor.python("set_language('de')")
    arena.get_by_text("Regeln").click()
    expect(visitor.page.locator("dialog")).to_contain_text("Weiter oder höher")


def test_a_closed_arena_frees_its_webgl_context_and_one_that_loses_it_plays_on(visit):
    visitor, arena = arena_of(visit, GAME + "game")
    for run in range(2, 6):
        visitor.run_cell(1)
        visitor.page.wait_for_function(f"contexts.length === {run} && {LIVE_CONTEXTS} === 1")
    visitor.page.evaluate("contexts.at(-1).getExtension('WEBGL_lose_context').loseContext()")
    expect(arena.locator(".rh-ice-stage")).to_have_attribute("data-view", "above")
    acted(arena, arena.locator("[data-action=throw]").click)
    assert visitor.python("len(game.landings)") == 4


def test_the_chart_waits_until_the_dice_have_landed(visit):
    visitor, arena = arena_of(visit, GAME + "ui.play(game)", webgl=False, **MOVING)
    page, chart = visitor.page, visitor.page.locator(".rh-chart-canvas")
    expect(chart).to_contain_text("Where the dice land")
    page.evaluate(
        """([arena, chart]) => {
            window.drawnDuring = [];
            const note = () => drawnDuring.push(arena.dataset.step);
            new MutationObserver(note).observe(chart, { childList: true, subtree: true });
        }""",
        [arena.element_handle(), chart.element_handle()],
    )
    acted(arena, arena.locator("[data-action=throw]").click)
    page.wait_for_function("drawnDuring.length")
    assert "tumble" not in page.evaluate("drawnDuring")
