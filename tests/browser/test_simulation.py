from playwright.sync_api import expect

SETUP = """
from rolling_huckepack import huckepack
board, seats = huckepack.Board.generate(seed=1), {"a": "hard", "b": "hard"}
huckepack.simulate(board, seats, games=10)
"""


def test_a_long_run_shows_a_bar_and_can_be_interrupted(visit):
    visitor = visit([SETUP, "huckepack.simulate(board, seats, games=50_000_000)"], run=False)
    visitor.run_cell(0)
    visitor.page.evaluate(
        """() => {
            jupyterapp.shell.currentWidget.content.activeCellIndex = 1;
            jupyterapp.commands.execute("notebook:run-cell");
        }"""
    )
    output = visitor.page.locator(".jp-Cell").nth(1).locator(".jp-OutputArea")
    expect(output.get_by_role("progressbar", name="of 50,000,000 games")).to_be_visible()
    visitor.command("notebook:interrupt-kernel")
    expect(output).to_contain_text("KeyboardInterrupt")
    expect(output.get_by_role("progressbar")).to_have_count(0)
    assert visitor.python("len(huckepack.simulate(board, seats, games=10).games)") == 10
