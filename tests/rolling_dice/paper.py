"""Small games that can be followed on paper. The floe is the rectangle x 20 to 287, y 100 to 410."""

from rolling_huckepack.rolling_dice import Floe, Game, Landing, Rules

NAMES = ["Ada", "Ben", "Cem", "Dua", "Eli", "Fay"]
RECTANGLE = [(20, 100), (287, 100), (287, 410), (20, 410)]
WET = Landing(1, at=None)


def new_game(players=3, zones=(), first=0, **rules):
    return Game(Floe(RECTANGLE, zones), players=NAMES[:players], rules=Rules(**rules), first=first, seed=1)


def lane(game, colour=None):
    """Each colour has an x of its own: 50 for the first, then 90, 130 and so on."""
    return 50 + 40 * game.colours.index(colour or game.colour)


def throw(game, *dice, **moved):
    """Throws these dice, given as landings or as (pips, y). The rest are ones in the water."""
    landings = [die if isinstance(die, Landing) else Landing(die[0], at=(lane(game), die[1])) for die in dice]
    return game.record_throw([*landings, *[WET] * (game.state.in_hand - len(dice))], moved=moved)


def play(game, *dice):
    """One throw for each die."""
    for die in dice:
        throw(game, die)
    return game


def lying(game):
    return {colour: (die.pips, die.at[1]) for colour, die in game.state.lying.items()}


def points(game):
    """Of the last round, in seating order."""
    return game.rounds["points"].tail(len(game.colours)).to_list()


def legal(game):
    return [str(action) for action in game.legal_actions()]


def second_round(**rules):
    """Ada, who scored last, is to start. Ada 3 at 200, Ben 4 at 250, Cem 2 at 300; the seals on 3, 7, 9."""
    return play(new_game(**rules), (3, 200), (4, 250), (2, 300))
