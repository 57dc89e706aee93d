import pytest

from rolling_huckepack import huckepack, rolling_dice
from rolling_huckepack.classroom import learner
from rolling_huckepack.core.errors import BadSave, IllegalAction
from rolling_huckepack.huckepack import Board, Rules
from rolling_huckepack.tables.huckepack import HuckepackTable
from rolling_huckepack.tables.rolling_dice import RollingDiceTable
from rolling_huckepack.work.playing import Playing
from tests.huckepack.paper import game_on
from tests.rolling_dice.paper import new_game, throw

SEATS = {"players": ["Ada", "Ben", "Cem"], "first": 0, "seed": 1}


def on_the_board(kind="Match", computers=None, **options):
    """No die shows 12, so every roll ends its turn."""
    make = getattr(huckepack, kind)
    source = make(
        Board.from_text("12"), rules=Rules(ways="single", doubles=False), computers=computers, **SEATS
    )
    return HuckepackTable(source, **options)


def on_the_ice(kind="Match", computers=None, **options):
    return RollingDiceTable(getattr(rolling_dice, kind)(computers=computers, **SEATS), **options)


@pytest.fixture(params=[on_the_board, on_the_ice])
def sit(request):
    return request.param


def opening(table):
    return "roll" if isinstance(table, HuckepackTable) else "throw 0 0.6"


def finish_turn(table):
    """Of the human who is to act."""
    name = table.actor
    while table.actor == name:
        table.act(table.at, str(table._computer("easy")(table.game.copy())), seat=name)


def test_a_stale_intent_is_dropped(sit):
    table = sit()
    at = table.at
    table.act(at, opening(table))
    table.act(at, opening(table))
    table.undo(at)
    table.new_game(at)
    assert (len(table.games), len(table.game._events)) == (1, 1)


def test_a_seat_acts_only_in_its_turn(sit):
    table = sit()
    with pytest.raises(IllegalAction, match="it is Ada's turn"):
        table.act(table.at, opening(table), seat="Ben")
    assert not table.played
    finish_turn(table)
    assert (table.played, table.actor) == (True, "Ben")
    with pytest.raises(IllegalAction, match="it is Ben's turn"):
        table.act(table.at, opening(table), seat="Ada")


def test_real_dice_and_placed_dice_wait_for_their_turn_too():
    board, ice = on_the_board(), on_the_ice()
    with pytest.raises(IllegalAction, match="it is Ada's turn"):
        board.enter_dice(board.at, [1, 2], seat="Ben")
    with pytest.raises(IllegalAction, match="it is Ada's turn"):
        ice.place(ice.at, 100, 200, seat="Ben")
    board.enter_dice(board.at, [1, 2], seat="Ada")
    assert board.game.rolls.select("a", "b").rows() == [(1, 2)]


def test_a_computer_plays_its_own_seat_and_nobody_else_does(sit):
    table = sit(computers={"Ada": "easy"})
    assert table.levels == {"Ada": "easy", "Ben": "human", "Cem": "human"}
    with pytest.raises(IllegalAction, match="it is Ada's turn"):
        table.act(table.at, opening(table), seat="Ada")
    table.move_computer(table.at - 1)
    assert not table.game._events
    for _asked in range(10):
        table.move_computer(table.at)
    assert ({event.player for event in table.game._events}, table.actor) == ({"Ada"}, "Ben")
    assert (table.played, table.undo_count()) == (False, 0)


def test_a_strategy_that_fails_half_way_changes_nothing(sit):
    def faulty(game):
        game.apply(opening(table))
        raise KeyError

    table = sit(computers={"Ada": faulty})
    with pytest.raises(KeyError):
        table.move_computer(table.at)
    assert (table.levels["Ada"], len(table.game._events)) == ("own", 0)


def test_undo_goes_back_to_before_the_last_action_of_a_human(sit):
    table = sit(computers={"Ben": "easy"})
    finish_turn(table)
    own = len(table.game._events)
    while table.computer_to_act:
        table.move_computer(table.at)
    table.undo(table.at)
    assert (len(table.game._events), table.actor) == (own - 1, "Ada")


@pytest.mark.parametrize(("undo", "left"), [(True, 0), ("moves", 1), (False, 1)])
def test_luck_is_taken_back_only_where_everything_may_be(sit, undo, left):
    table = sit(undo=undo)
    table.act(table.at, opening(table))
    table.undo(table.at)
    assert len(table.game._events) == left


@pytest.mark.parametrize(("undo", "count"), [(True, 1), ("moves", 1), (False, 0)])
def test_what_was_typed_in_is_no_luck(undo, count):
    game_on_ice, game_on_board = new_game(), game_on("7")
    throw(game_on_ice, (3, 200))
    game_on_board.roll(3, 4)
    tables = RollingDiceTable(game_on_ice, undo=undo), HuckepackTable(game_on_board, undo=undo)
    assert [table.undo_count() for table in tables] == [count, count]


@pytest.mark.parametrize(("fixed", "players"), [(False, ("Dua", "Bot")), (True, ("Ada", "Ben", "Cem"))])
def test_a_fixed_table_keeps_its_seats(sit, fixed, players):
    table = sit(fixed=fixed)
    table.new_game(table.at, [{"name": "Dua", "level": "human"}, {"name": "Bot", "level": "easy"}])
    assert (len(table.games), table.game.players) == (2, players)


def test_a_match_takes_a_saved_game_but_a_game_takes_no_match(sit):
    match, game = sit(), sit("Game")
    game.act(game.at, opening(game))
    of_match, of_game = (
        Playing(learner.current().book, f"table/{n}", t.source) for n, t in enumerate((match, game))
    )
    of_match.show(of_match.checked(game.saved()))
    assert [len(each._events) for each in match.games] == [0, 1]
    with pytest.raises(BadSave, match="whole match"):
        of_game.checked(match.saved())


@pytest.mark.parametrize(("least", "choice"), [(0.1, "roll"), (0.2, "stop")])
def test_a_stop_rules_bare_function_plays_a_seat(least, choice):
    game = huckepack.Game.from_position(  # a 7 has the chance 1/6
        Board.from_text("7 / 3"),
        players=["Bo"],
        computers={"Bo": lambda chance, at_risk: chance > least},
        towers={"a1": [1]},
        steps=1,
    )
    (table := HuckepackTable(game)).move_computer(table.at)
    assert game.history[0].action.kind == choice
