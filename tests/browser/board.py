"""Playing the board as a student does."""

from playwright.sync_api import expect

IMPORTS = (
    "from rolling_huckepack import huckepack, ui, set_language\nfrom rolling_huckepack.huckepack import *\n"
)


def acted(board, action):
    """Does something, and waits until the board shows the next position."""
    at = board.get_attribute("data-at")
    action()
    expect(board).not_to_have_attribute("data-at", at)


def click(board, *selectors):
    for selector in selectors:
        acted(board, board.locator(selector).first.click)


def play_out(board, press):
    """Takes the first choice on offer until the game is over."""
    for _action in range(400):
        board.locator(".rh-controls button").first.wait_for()
        if board.locator(".rh-stakes.rh-trophy").count():
            return
        acted(board, press)
    raise AssertionError("the game did not end")
