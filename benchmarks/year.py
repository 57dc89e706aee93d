"""A class with a year's work, written straight into the app's store.

One scripted student does every step. The class gets copies, each with games and exercises
of its own. Only the throws of Rolling Dice are the same for all, since the physics would take an hour.
"""

import json
import random
import sqlite3
from contextlib import closing
from dataclasses import asdict

from benchmarks.pupils import LESSONS
from rolling_huckepack import huckepack, rolling_dice
from rolling_huckepack.huckepack.match import from_saved
from rolling_huckepack.questions.kinds import Amount
from rolling_huckepack.tables.shared import SYMBOLS
from rolling_huckepack.work import exercises, journal
from rolling_huckepack.work.records import Exercise

STUDENT_BYTES = 150_000
PRACTISED = 10  # exercises of each topic, which is as many as are kept


async def do_everything(pupil):
    for lesson in LESSONS:
        await pupil.open(lesson, 0)
        for section in range(pupil.sections):
            await pupil.show(section)
            await pupil.do_section()
            for quiz in pupil.widgets("exercises"):
                for exercise in quiz["view"]["exercises"]:
                    await pupil.do(quiz, "check", {"seed": exercise["seed"], "answer": "0.5"})
    await pupil.open("practice.ipynb", 0)
    (card,) = pupil.widgets("topics")
    for topic in card["view"]["topics"]:
        await pupil.do(card, "topic", {"topic": topic["topic"]})
        await pupil.do(card, "check", {"seed": card["view"]["exercise"]["seed"], "answer": "0.5"})


def fill(path, model):
    """Gives each other student of its class work like that of the one with the nickname `model`."""
    with closing(sqlite3.connect(path)) as db, db:
        ((first, group),) = db.execute("SELECT id, class FROM people WHERE nickname = ?", [model])
        rows = db.execute(
            "SELECT key, CAST(saved AS BLOB) FROM work WHERE person = ? ORDER BY key, part", [first]
        )
        work = _text(dict(journal.saves_in(rows)) | {"on_the_ice/play": _thrown()})
        students = db.execute("SELECT id FROM people WHERE class = ? AND code NOTNULL", [group]).fetchall()
        db.execute("DELETE FROM work WHERE person = ?", [first])
        for number, (id,) in enumerate(students):
            own = _own_work(json.loads(work), random.Random(number))
            db.executemany(
                "REPLACE INTO work VALUES (?, ?, 0, ?)", [(id, key, _text(own[key])) for key in own]
            )
        db.executemany("REPLACE INTO rooms VALUES (?, ?, 0, ?)", _tables(group, [id for (id,) in students]))


def _tables(group, students):
    """Everyone still sits at a table of four, after one game."""
    luck, board = random.Random(0), huckepack.Board.generate(seed=1)
    for first in range(0, len(students) - 3, 4):
        match = huckepack.Match(board, players=list(SYMBOLS[:4]), seed=first).saved()
        saved = {"format": "shared table", "version": 1, "id": f"1-{first}", "game": "huckepack"}
        saved["seats"] = [{"student": id, "stand_in": False} for id in students[first : first + 4]]
        saved["match"] = match | {"games": [_played(match["games"][0], luck)]}
        yield group, saved["id"], _text(saved | {"stood_in": {"rolls": [], "decisions": []}})


def _text(saved):
    return json.dumps(saved, separators=(",", ":"))


def _own_work(work, luck):
    for saved in work.values():
        if drawn := saved.get("work", {}).get("exercises"):
            drawn = drawn[:1] * PRACTISED if saved["control"] == "practice" else drawn
            saved["work"]["exercises"] = [_solved(each, luck) for each in drawn]
    matches = [saved for saved in work.values() if saved["format"] == "huckepack match"]
    size = len(_text(work))
    while size < STUDENT_BYTES:
        games = luck.choice(matches)["games"]
        games.append(_played(games[0], luck))
        size += len(_text(games[-1]))
    return work


def _solved(like, luck):
    record = Exercise(topic=like["topic"], level=like["level"], seed=luck.getrandbits(48))
    if isinstance(asked := exercises.question(record), Amount):
        record, _verdict = exercises.attempt(record, str(asked.right))
    return asdict(record)


def _played(like, luck):
    """A whole game with the set-up of another. Everyone steps as far as they can, and else tosses a coin."""
    fresh = {"seed": luck.getrandbits(48), "tag": luck.randbytes(8).hex(), "actions": []}
    game = from_saved(like | fresh)
    while legal := game.legal_actions():
        steps = [action for action in legal if action.kind == "move"]
        game.apply(steps[-1] if steps else luck.choice(legal))
    return game.saved()


def _thrown():
    robots = {"Robo": "easy", "Pixel": "easy"}
    match = rolling_dice.Match(players=["Ada", "Robo", "Pixel"], computers=robots, seed=1)
    while match.game.player:
        match.game.apply(rolling_dice.strategies.computer("easy")(match.game))
    return match.saved()
