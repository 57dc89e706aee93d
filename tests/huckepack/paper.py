"""Small games that can be followed on paper."""

from rolling_huckepack.huckepack import Board, Game, Rules

NAMES = ["Ada", "Ben", "Cem", "Dua", "Eli", "Fay"]


def game_on(board, players=3, rules=None, **position):
    """Ada has piece 1, Ben piece 2, and so on."""
    return Game.from_position(
        Board.from_text(board), players=NAMES[:players], rules=rules or Rules(), seed=1, **position
    )


def play(game, script):
    """Plays a script such as "2 3, a1, stop": two digits are a roll, and a field's name is a step."""
    for word in (word.strip() for word in script.split(",")):
        if word[0].isdigit():
            game.roll(*map(int, word.split()))
        else:
            game.apply(f"move {word}" if word[1].isdigit() else word)
    return game


def legal(game):
    return {str(action) for action in game.legal_actions()}
