import json

from playwright.sync_api import expect

from rolling_huckepack import classroom
from rolling_huckepack.huckepack import Board
from rolling_huckepack.huckepack.design.stock import stocked
from tests.browser.board import IMPORTS, acted, click, play_out

ROLL = "[data-action=roll]"


def test_a_whole_game_by_clicks_against_the_computer_beside_a_live_chart(visit):
    seats = "players=['Ada', 'Robo', 'Cem'], computers={'Robo': 'easy'}"
    visitor = visit(
        [
            f"{IMPORTS}match = Match(Board.from_text('2 3 / 1 5c 4 / 6r 2'), {seats}, seed=4, first=1)",
            "ui.play(match)",
        ],
        reduced_motion="no-preference",
    )
    page, board = visitor.page, visitor.page.locator(".rh-board")
    bars = page.locator(".rh-chart .mark-rect path")
    expect(bars).to_have_count(12)
    empty = bars.evaluate_all("bars => bars.map((bar) => bar.getAttribute('d'))")
    choices = board.locator(".rh-lit, [data-action=roll], [data-action=give_up]")
    play_out(board, choices.last.click)

    expect(board.locator(".rh-turn")).to_contain_text(f"{visitor.python('match.game.winner')} wins!")
    assert "Robo" in visitor.python("match.rolls['player'].to_list()")
    expect(page.locator(".rh-chart")).to_contain_text(f"{visitor.python('len(match.rolls)')} rolls")
    assert bars.evaluate_all("bars => bars.map((bar) => bar.getAttribute('d'))") != empty
    for part in (board, page.locator(".rh-chart")):
        box = part.bounding_box()
        assert box["height"] <= 540
        assert box["y"] == board.bounding_box()["y"]

    board.get_by_text("New game").click()
    page.get_by_label("Name of player 1").fill("Cem")
    page.get_by_text("Start the game").click()
    expect(page.locator("dialog")).to_contain_text("Two players are called 'Cem'")
    page.get_by_label("Name of player 1").fill("Dua")
    page.get_by_label("Who plays seat 2").select_option("human")
    page.get_by_label("Remove player 3").click()
    page.get_by_label("On a new board").check()
    acted(board, page.get_by_text("Start the game").click)
    assert visitor.python("[match.game.players, match.game.board.rows, len(match.games)]") == [
        ["Dua", "Robo"],
        8,
        2,
    ]
    expect(board.locator(".rh-piece")).to_have_count(4)


def test_script_and_two_views_stay_in_step_and_the_board_explains_itself(visit):
    setup = "game = Game(Board.from_text('12 12 / 8 2 / 3 9'), players=['Ada'])\ngame"
    visitor = visit([IMPORTS + setup, "ui.BoardWidget(game, odds='on')"])
    first, second = visitor.page.locator(".rh-board").nth(0), visitor.page.locator(".rh-board").nth(1)
    expect(second.locator(".rh-odds")).to_contain_text(
        "19/36 ≈ 52.8"
    )  # 17 reach 3; (4, 5) and (5, 4) reach only 9
    expect(second.locator(".rh-hit")).to_have_count(19)
    expect(first.locator(".rh-odds, [data-tool=new]")).to_have_count(0)

    visitor.python("game.roll(5, 2)")
    expect(first.locator(".rh-pill")).to_have_text("5 − 2 = 3")
    first.locator("[data-field=b1]").click()
    expect(visitor.page.locator(".rh-problem")).to_contain_text("5 and 2 reach 2, 3, 5, 7, but not 9")
    click(first, "[data-field=a1]")
    expect(second.locator(".rh-piece")).to_have_attribute("data-on", "a1")
    expect(second.locator(".rh-stakes")).to_contain_text("a miss drops you 1 row, to the start")
    expect(visitor.page.locator(".rh-unseen").first).to_contain_text("Ada steps to a1.")
    click(first, "[data-tool=undo]")
    assert visitor.python("game.events['action'].to_list()") == ["roll"]

    visitor.python("set_language('de')")
    expect(first.locator(".rh-turn")).to_contain_text("Am Zug: Ada")
    expect(second.locator(".rh-odds")).to_contain_text("52,8")


def test_abilities_reordering_and_real_dice_by_clicks(visit):
    position = "towers={'a1': [1, 2, 3]}, abilities=['reroll', 'plus_one']"
    setup = f"game = Game.from_position(Board.from_text('12 / 9'), players=3, {position})\n"
    visitor = visit([IMPORTS + setup + "ui.BoardWidget(game, real_dice=True)"])
    page, board = visitor.page, visitor.page.locator(".rh-board")
    board.locator("[data-face='1']").click()
    click(board, "[data-face='5']", "[data-action='plus_one 0']")
    expect(board.locator(".rh-face-down")).to_have_count(1)
    board.locator("[data-action='reroll 1']").click()
    click(board, "[data-face='2']")
    board.locator("[data-action=reorder]").click()
    page.locator("[data-raise='1']").click()
    acted(board, page.get_by_text("Use this order").click)
    assert visitor.python("[game.state.towers['a1'], game.rolls.select('a', 'b').rows()]") == [
        [2, 3, 1],
        [[1, 5]],
    ]


def test_a_double_click_and_a_burst_of_clicks_each_act_once(visit):
    visitor = visit([IMPORTS + "game = Game(Board.from_text('12'), rules=Rules(ways='single'))\ngame"])
    board = visitor.page.locator(".rh-board")
    acted(board, lambda: board.locator(ROLL).dblclick(delay=40))
    acted(
        board, lambda: board.locator(ROLL).evaluate("roll => { for (let n = 0; n < 30; n++) roll.click() }")
    )
    click(board, ROLL)  # answered after all of them
    assert visitor.python("len(game.rolls)") == 3


def test_keyboard_alone_and_its_keys_run_no_notebook_command(visit):
    visitor = visit([IMPORTS + "game = Game(Board.from_text('1 2 3 / 4 5 6'), players=1, seed=2)\ngame"])
    page, board = visitor.page, visitor.page.locator(".rh-board")
    page.locator(".rh-scroller").focus()
    page.keyboard.press("Tab")
    for key in "abddx":
        page.keyboard.press(key)
    acted(board, lambda: page.keyboard.press("r"))
    play_out(board, lambda: page.keyboard.press("Enter"))
    expect(page.locator(".jp-Cell")).to_have_count(1)
    board.locator("[data-tool=rules]").press("Enter")
    expect(page.locator("dialog")).to_contain_text("Piggyback")
    page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_have_count(0)


def test_touch_alone_on_an_upright_tablet_with_reduced_motion(visit):
    tablet = {"viewport": {"width": 768, "height": 1024}, "has_touch": True, "reduced_motion": "reduce"}
    visitor = visit(
        [IMPORTS + "ui.play(Match(Board.from_text('1 2 3 / 4 5 6'), players=1, seed=2))"], **tablet
    )
    board = visitor.page.locator(".rh-board")
    board.wait_for()
    sizes = board.locator("button, .rh-target").evaluate_all(
        "all => all.map((part) => part.getBoundingClientRect()).map((box) => Math.min(box.width, box.height))"
    )
    assert min(sizes) >= 43.5
    assert board.bounding_box()["height"] < 880

    def tap():
        visitor.page.wait_for_timeout(450)  # a second tap sooner than that is a double tap
        board.locator(".rh-lit, [data-action=roll]").last.tap()

    play_out(board, tap)
    assert board.evaluate("board => board.getAnimations({ subtree: true }).length") == 0


def test_the_menu_gives_the_class_code_tables_paper_and_a_save(visit):
    setup = "match = Match(Board.from_text('12'), players=['=1+1'])\nmatch.game.roll(2, 3)\nmatch"
    visitor = visit([IMPORTS + setup])
    page, board = visitor.page, visitor.page.locator(".rh-board")

    def fetch(*labels):
        board.locator("[data-tool=more]").click()
        with page.expect_download() as download:
            for label in labels:
                page.get_by_role("button", name=label).click()
        return download.value.path().read_bytes()

    assert fetch("A4, PDF").startswith(b"%PDF")
    assert "1;1;'=1+1;1;start;2;3" in fetch("Download CSV", "rolls.csv, German Excel").decode("utf-8-sig")
    page.keyboard.press("Escape"), page.keyboard.press("Escape")
    saved = fetch("Save as a file")
    assert json.loads(saved)["games"][0]["actions"] == ["roll : 2 3"]

    visitor.python("match.game.roll(1, 1)")
    board.locator("[data-tool=more]").click()
    expect(page.locator("dialog")).to_contain_text("It holds 2 rolls")
    counts = classroom.pool(page.locator(".rh-code").inner_text()).counts
    assert counts.filter(count=1).select("a", "b").rows() == [(1, 1), (2, 3)]
    with page.expect_file_chooser() as chooser:
        page.get_by_text("Open a saved game").click()
    acted(
        board, lambda: chooser.value.set_files({"name": "x.json", "mimeType": "text/plain", "buffer": saved})
    )
    assert visitor.python("len(match.rolls)") == 1


def test_the_hint_and_the_review_explain_where_the_one_roll_rule_fails(visit):
    # On this board the rule stops on a3, but rolling leaves 4.94 turns against 5.38.
    setup = """game = Game(Board.from_text("3 / 2 3 / 6 / 3 5 / 3 / 2 5"), players=["Ada"])
for field, face in [("a1", 2), ("a2", 3), ("a3", 3)]:
    game.roll(face, 6), game.move(field)
game"""
    visitor = visit([IMPORTS + setup])
    page, board = visitor.page, visitor.page.locator(".rh-board")
    board.locator("[data-tool=hint]").click()
    hint = board.locator(".rh-hint[aria-busy=false]")
    hint.wait_for()
    expect(hint).to_contain_text("Roll again. Counting rows says stop")
    expect(hint).to_contain_text("4.94, against 5.38 if you stop")

    click(board, "[data-action=stop]")
    visitor.python("[(game.roll(3, 6), game.move(field)) for field in ('a4', 'b5', 'a6')]")
    board.locator("[data-action=review]").click()
    mistake = page.locator("[data-part=own] .rh-moment", has_text="Played: Stop here.")
    expect(mistake).to_contain_text("Better: Roll again.")
    expect(mistake).to_contain_text("5.9 → 6.4")  # with the running turn
    expect(mistake.locator(".rh-piece")).to_have_attribute("data-on", "a3")
    expect(page.locator("dialog")).to_contain_text("Best play needs 7.6 turns on average. This game: 2.")


def test_the_expert_takes_a_seat_and_the_odds_own_up_to_loaded_dice(visit):
    setup = 'match = Match(Board.from_text("8 / 3 5"), players=3, first=1, dice=([1, 1, 1, 1, 1, 2],) * 2)'
    visitor = visit([f"{IMPORTS}{setup}\nui.play(match, odds='on')"])
    page, board = visitor.page, visitor.page.locator(".rh-board")
    expect(board.locator(".rh-odds")).to_contain_text("Chance of a step with fair dice")
    board.get_by_text("New game").click()
    page.get_by_label("Who plays seat 2").select_option(label="Computer, expert")
    page.get_by_text("Start the game").click()
    expect(board).to_contain_text("Player 2 rolls")
    assert visitor.python("dict(match.game.computers)") == {"Player 2": "expert"}


def test_a_hint_is_whole_beside_the_odds_with_four_players(visit):
    position = "towers={'a1': [1], 'b1': [2, 3]}, abilities=['reroll', 'plus_one'], dice=(5, 5)"
    setup = f"game = Game.from_position(Board.from_text('8 6 / 7 4'), players=4, {position})"
    visitor = visit([f"{IMPORTS}set_language('de')\n{setup}\nui.play(game, odds='on', hints='on')"])
    board = visitor.page.locator(".rh-board")
    hint = board.locator(".rh-hint[aria-busy=false]")
    hint.wait_for()
    expect(board.locator(".rh-caution")).to_have_text("Eine Fähigkeit macht den Wurf riskant.")
    board.scroll_into_view_if_needed()
    for part in (hint, board.locator(".rh-odds"), board.locator(".rh-toolbar")):
        expect(part).to_be_in_viewport(ratio=0.99)
    assert hint.evaluate("hint => hint.scrollHeight <= hint.clientHeight")


def test_anothers_miss_is_not_shown_as_mine_and_a_board_code_is_taken_by_enter(visit):
    setup = (
        "match = Match(Board.from_text('12'), players=['Ada', 'Ben'], first=0)\nmatch.game.roll(5, 6)\nmatch"
    )
    visitor = visit([IMPORTS + setup])
    page, board = visitor.page, visitor.page.locator(".rh-board")
    expect(board.locator(".rh-tray")).to_contain_text("Roll the dice!Ada has just missed")
    expect(board.locator(".rh-missed")).to_have_count(0)

    code = Board.from_text("8 / 3c 5").to_code()
    board.get_by_text("New game").click()
    page.get_by_label("board code").fill(code[:-1])
    page.keyboard.press("Enter")
    expect(page.locator("dialog")).to_contain_text("a character is wrong or missing")
    page.get_by_label("board code").fill(code)
    acted(board, lambda: page.keyboard.press("Enter"))
    expect(board.locator(".rh-printed")).to_have_count(3)
    board.locator("[data-tool=more]").click()
    expect(page.locator(".rh-board-code")).to_have_text(code)

    page.keyboard.press("Escape")
    board.get_by_text("New game").click()
    page.get_by_label("Length").select_option("long")
    page.get_by_label("Fair, whoever begins").check()
    expect(page.get_by_label("On a new board")).to_be_checked()
    acted(board, page.get_by_text("Start the game").click)
    played = Board.from_text(visitor.python("match.game.board.to_text()"))
    assert played in [
        Board.from_text(one.text) for one in stocked() if one.length == "long" and 2 in one.fair_for
    ]


# Whether the words that follow the name in each line run from left to right.
IN_ORDER = """(lines) => lines.flatMap((line) => {
    const texts = document.createTreeWalker(line, NodeFilter.SHOW_TEXT);
    const found = [];
    for (let text; (text = texts.nextNode()); ) {
        const match = /(rolls|begins)/.exec(text.data);
        if (!match) continue;
        const places = [text.data.search(/Ada|ع/), match.index, match.index + 1];
        const [name, first, second] = places.map((place) => {
            const range = new Range();
            range.setStart(text, place), range.setEnd(text, place + 1);
            return range.getBoundingClientRect().left;
        });
        found.push(name < first && first < second);
    }
    return found;
})"""


def test_a_name_does_not_turn_the_sentence_around_it(visit):
    game = "game = Game(Board.from_text('12'), players=['\\u202eAda', 'علي'], first=0)"
    visitor = visit([f"{IMPORTS}{game}\ngame.roll(1, 2), game.roll(1, 2)\nui.BoardWidget(game)"])
    lines = visitor.page.locator(".rh-log li")
    expect(lines).to_have_count(3)
    assert lines.evaluate_all(IN_ORDER) == [True] * 3
