"""How soon the desk and the other players hear of a click, in a class of 30 on loopback.

    python -m benchmarks.desk

The peer is the same click's answer to the student who made it.
"""

import asyncio
import random
import tempfile
import time
from statistics import median, quantiles

from benchmarks.pupils import Pupil, next_click
from tests.browser.app import app
from tests.server.conftest import Teacher

STUDENTS, ROUNDS, PAUSE = 30, 10, 3  # each student clicks every PAUSE seconds
LESSON, SECTION, KEY = "01_two_dice.ipynb", 5, "two_dice/chance_six"


async def seen(screen, condition):
    """The time at which a screen that is being listened to shows something."""
    while not condition():
        await screen.news.wait()
    return time.monotonic()


async def answers(teacher, pupils):
    await teacher.open("desk", 0)
    (desk,) = teacher.widgets("columns")
    await teacher.do(desk, "unit", {"name": LESSON})
    await teacher.do(desk, "focus", {"key": KEY})
    for pupil in pupils:
        await pupil.open(LESSON, 1)
        await pupil.do_section()
        await pupil.show(SECTION)

    async def answer(pupil):
        """Each try is a new mistake, which the desk lists with the student's name."""
        card, times = pupil.widgets("tries")[0], []
        for typed in ("17/36", "5/36", "11/36", "1/6", "1/12"):
            await asyncio.sleep(random.uniform(0, 2 * PAUSE))

            def is_listed(typed=typed):
                groups = desk["view"]["focus"]["parts"][0]["mistakes"]
                return any(
                    typed in each["said"] and pupil.device.nickname in each["names"] for each in groups
                )

            began = time.monotonic()
            own, other = await asyncio.gather(
                pupil.do(card, "check", {"answer": typed}), seen(teacher, is_listed)
            )
            times.append((other - began, own))
        return times

    return await asyncio.gather(*map(answer, pupils))


async def moves(teacher, pupils):
    await teacher.show(3)
    for pupil in pupils:
        await pupil.open("together", 0)
    await teacher.do(teacher.widgets("games")[0], "groups", {"game": "huckepack", "size": 4})
    await teacher.show(0)
    await teacher.do(teacher.widgets("columns")[0], "unit", {"name": "together"})
    tables = {}
    for pupil in pupils:
        await seen(pupil, lambda pupil=pupil: pupil.widgets("pieces"))
        tables.setdefault(pupil.widgets("games")[0]["view"]["list"][0]["id"], []).append(pupil)

    async def play(table):
        boards, times = {pupil: pupil.widgets("pieces")[0] for pupil in table}, []
        for _click in range(ROUNDS * len(table)):
            await asyncio.sleep(random.uniform(0, 2 * PAUSE / len(table)))
            mover = next(pupil for pupil in table if not boards[pupil]["view"]["waiting_for"])
            view, began = boards[mover]["view"], time.monotonic()
            heard = (
                seen(pupil, lambda board=board, at=view["at"]: board["view"]["at"] != at)
                for pupil, board in boards.items()
            )
            own, *all_heard = await asyncio.gather(mover.do(boards[mover], *next_click(view)), *heard)
            times.append((max(all_heard) - began, own))
        return times

    return await asyncio.gather(*map(play, tables.values()))


async def same_dice(teacher, pupils):
    """A whole game. The last roll brings everyone the ranking."""
    await teacher.show(4)
    (host,) = teacher.widgets("ranking")
    await teacher.do(host, "begin", {})
    cards, times = {}, []
    for pupil in pupils:
        await pupil.open("same_dice", 0)
        (cards[pupil],) = pupil.widgets("ranking")
        await pupil.do(cards[pupil], "join", {})
    while not host["view"]["ranking"]:
        await asyncio.sleep(1)
        at, began = host["view"]["at"], time.monotonic()
        heard = (
            seen(pupil, lambda card=card, at=at: card["view"]["at"] != at or card["view"]["ranking"])
            for pupil, card in cards.items()
        )
        own, *all_heard = await asyncio.gather(teacher.do(host, "roll", {"at": at}), *heard)
        times.append((max(all_heard) - began, own))
        for pupil, card in cards.items():
            if card["view"]["status"] == "deciding":
                await pupil.do(card, "choose", {"at": at + 1, "rolls_on": random.random() < 0.6})
    return [times]


async def lesson(server):
    teacher = Pupil(device=(device := Teacher(server)))
    pupils = [Pupil(device.url) for _student in range(STUDENTS)]
    print("| What | Median, 95 %, slowest | Back to whoever clicked |\n|---|---|---|")
    runs = {
        "An answer to the desk": answers,
        "A move to the last of the other players": moves,
        "A roll of the same dice to the last of the class": same_dice,
    }
    for what, run in runs.items():
        pairs = [pair for times in await run(teacher, pupils) for pair in times]
        columns = ([1000 * took for took in column] for column in zip(*pairs, strict=True))
        found = (f"{median(ms):.0f} ms, {quantiles(ms, n=20)[-1]:.0f} ms, {max(ms):.0f} ms" for ms in columns)
        print(f"| {what}, {len(pairs)} times |", " | ".join(found), "|", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, app(folder, "--share") as served:
        asyncio.run(lesson(served))
