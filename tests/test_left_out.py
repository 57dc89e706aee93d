"""Whatever a file cannot hold, or does not bring back, is named."""

import json

import pytest

from rolling_huckepack import huckepack, printing, rolling_dice
from rolling_huckepack.classroom import learner, taking_home
from rolling_huckepack.work import files
from tests.work.test_notebook import SAMPLE, holding

pytestmark = pytest.mark.filterwarnings("error::UserWarning")


@pytest.mark.parametrize("kind", [huckepack.Game, huckepack.Match, rolling_dice.Game, rolling_dice.Match])
def test_a_save_names_the_seat_whose_strategy_it_cannot_hold(kind, tmp_path):
    ground = (
        rolling_dice.Floe.standard() if "rolling_dice" in kind.__module__ else huckepack.Board.from_text("7")
    )
    kind(ground, players=["Ada", "Bo"], computers={"Bo": "easy"}).save(tmp_path / "level.json")
    seats = {"Ada": "easy", "Bo": lambda game: "roll"}
    game = kind(ground, players=["Ada", "Bo"], computers=seats)
    with pytest.warns(UserWarning, match="medium computer will play .Bo") as said:
        game.save(tmp_path / "own.json")
    assert [each.filename for each in said] == [__file__]

    load = (rolling_dice if "rolling_dice" in kind.__module__ else huckepack).load
    loaded = load(tmp_path / "own.json", computers={"Bo": seats["Bo"]})
    assert dict(getattr(loaded, "game", loaded).computers) == seats
    with pytest.raises(ValueError, match="Cem"):
        load(tmp_path / "own.json", computers={"Cem": seats["Bo"]})


def test_a_pdf_names_the_letters_that_it_cannot_print():
    printing.worksheet("Würfel", ["Кубик, ζάρι, P(A ∩ B) ≤ ½"])
    with pytest.warns(UserWarning, match="lacks .骰子., and"):
        printing.worksheet("Dice", ["Roll a 骰子"])


@pytest.mark.parametrize("saves", [1, 2])
def test_bringing_a_notebook_back_tells_of_further_work_in_it(saves):
    notebook = holding(json.dumps(files.content(SAMPLE.read_bytes())))
    notebook["cells"] *= saves
    with learner.working(learner.Learner()) as who:
        who.takes_all = True
        said = taking_home.bring_back_file(who, json.dumps(notebook).encode())
    assert said.startswith("Your work is back.")
    assert ("further work" in said) == (saves == 2)
