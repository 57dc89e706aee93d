"""The review's story, on games whose figures can be worked out on paper."""

import random
import re

from rolling_huckepack import ui
from rolling_huckepack.huckepack import Board, Game, Rules
from tests.huckepack.paper import game_on, play

ONE_EACH = Rules(two_pieces=False)


def told(cards):
    return [(card["turn"], card["cause"], card["before"], card["after"], card["good"]) for card in cards]


def test_alone_the_story_is_in_turns_and_a_lucky_mistake_stays_a_mistake():
    # 36 turns for the 12, and 6 more for the 7. Rolling on costs 29, as tests/huckepack/test_coach.py shows.
    (story,) = ui.BoardWidget(play(game_on("7 / 12", players=1), "6 6, a1, 3 4, a2")).on_review()["stories"]
    assert told(story["swings"]) == [(1, "dice", "42.0", "7.0", True), (1, "dice", "36.0", "1.0", True)]
    assert told(story["mistakes"]) == [(1, "own", "7.0", "36.0", False)]
    mistake, last = story["mistakes"][0], story["swings"][1]
    assert (mistake["text"], mistake["better"]) == ("Played: Roll again.", "Better: Stop here.")
    assert (last["dice"], last["text"]) == ([3, 4], "Ada rolls 3 and 4. Ada steps to a2. Ada wins!")
    assert [piece["field"] for piece in last["position"]["pieces"]] == ["a1"]
    assert [step["field"] for step in last["position"]["steps"]] == ["a2"]


def test_each_person_gets_the_story_from_their_side():
    # Two wait for a 7: whoever is to roll wins with 6/11.
    ada, ben = ui.BoardWidget(play(game_on("7", 2, ONE_EACH), "1 2, 3 4, a1")).on_review()["stories"]
    assert told(ada["swings"]) == [
        (1, "dice", "55\xa0%", "45\xa0%", False),
        (2, "dice", "45\xa0%", "0\xa0%", False),
    ]
    assert told(ben["swings"])[1] == (2, "dice", "55\xa0%", "100\xa0%", True)
    assert "nothing to choose" in ada["verdict"]


def test_a_computers_mistake_is_never_among_ones_own_choices():
    game = Game.from_position(
        Board.from_text("4 4 / 9 5"),
        players=["Robo", "Ada"],
        computers={"Robo": "easy"},
        rules=ONE_EACH,
        towers={"a1": [1, 2]},
        dice=(4, 5),
    )
    (story,) = ui.BoardWidget(play(game, "a2")).on_review()["stories"]  # which carries Ada into the goal
    (gift,) = story["swings"]
    assert (story["name"], story["mistakes"]) == ("Ada", [])
    assert (gift["title"], gift["better"], gift["after"]) == (
        "A choice of Robo",
        "Better: Step to b1.",
        "100\xa0%",
    )


def test_in_a_long_game_the_story_stays_short_and_every_figure_is_a_chance():
    game, chance = Game(Board.from_text("9 / 8 3c / 5r 4p"), rules=ONE_EACH, seed=9), random.Random(9)
    while game.winner is None:
        game.apply(chance.choice(game.legal_actions()))
    assert len(game.events) > 20
    for story in ui.BoardWidget(game).on_review()["stories"]:
        cards = story["swings"] + story["mistakes"]
        assert (len(story["swings"]), len(story["mistakes"])) == (3, 3)
        assert all(
            re.fullmatch(r"(100|\d\d?)\xa0%", card[at]) for card in cards for at in ("before", "after")
        )
        assert {card["title"] for card in story["mistakes"]} == {f"A choice of {story['name']}"}
        assert story["path"][-1] == (story["name"] == game.winner)


def test_a_lucky_miss_says_why_it_was_lucky():
    def why(*rolls):
        game = game_on("9 / 5", 2, ONE_EACH, towers={"a1": [1, 2]})
        (first, *_rest) = ui.BoardWidget(play(game, *rolls)).on_review()["stories"][0]["swings"]
        return first["good"], first["why"].replace("\u2068", "").replace("\u2069", "")

    # Ben rides on Ada, one step from the goal. A double puts her on top, and a 9 makes her carry him in.
    assert why("2 2") == (True, "These dice reach no field, but the double lets Ada reorder a tower.")
    assert why("4 5, a2") == (False, "A hit forces a step, and Ada carries a rival along.")


def test_an_estimated_review_says_how_far_it_may_be_off():
    view = ui.BoardWidget(play(game_on("7 / 3", 3), "1 2, a1, stop")).on_review()
    assert re.match(r"Estimated, to within about \d percentage points", view["estimated"])
    assert ui.BoardWidget(play(game_on("7 / 3", 2), "1 2, a1, stop")).on_review()["estimated"] == ""
