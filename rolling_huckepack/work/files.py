"""A workbook as a file: a download, or the work in a saved notebook. See docs/formats.md."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from rolling_huckepack.core import checks, files, limits, saves, typed
from rolling_huckepack.core.errors import BadSave
from rolling_huckepack.core.language import _
from rolling_huckepack.work import exercises, keys, merging, records
from rolling_huckepack.work.records import Games, PracticeWork, QuizWork, RealRolls, Record

FORMAT, VERSION = "work", 2
MIME_TYPE = "application/x-rolling-huckepack-work"  # under which widgets/notebook/saving.js saves it
LONGEST_TITLE = 200
_EARLIER = re.compile(r"earlier [0-9a-f]{8}")


class WorkFile(NamedTuple):
    """What a file holds. `owner` is the id of whose work it is, or empty."""

    owner: str
    nickname: str
    records: Mapping[str, Record]


def saved(
    owner: str,
    work: Iterable[tuple[str, Record]],
    nickname: str = "",
    titles: Mapping[str, str] | None = None,
) -> saves.Saved:
    """The content of a file with these records, and with the `titles` of the tasks among their lessons."""
    kept = {key: _without_solutions(record).saved() for key, record in work}
    used = {home: titles[home] for home in map(keys.home, kept) if titles and home in titles}
    named = {name: part for name, part in {"nickname": nickname, "titles": used}.items() if part}
    return saves.envelope(FORMAT, VERSION, {"learner": owner, **named, "work": kept})


def titles_in(save: saves.Saved) -> Mapping[str, str]:
    """The titles of a file's tasks, by lesson. Damaged ones are no reason to refuse the work."""
    with suppress(ValueError):
        titles = typed.read(Mapping[str, str], save.get("titles", {}), "titles")  # type: ignore[type-abstract]
        return {lesson: title[:LONGEST_TITLE] for lesson, title in titles.items()}
    return {}


def _without_solutions(record: Record) -> Record:
    """Removes the solutions of open exercises, which version 1 stored from the first try on."""
    if not isinstance(record, QuizWork | PracticeWork):
        return record
    kept = (
        replace(each, solution="")
        if each.solution and not each.done and exercises.can_be_drawn(each)
        else each
        for each in record.exercises
    )
    return replace(record, exercises=tuple(kept))


def file_name(about: str) -> str:
    """The name of a download, with what it is `about`, so that a term's files can be told apart."""
    return "-".join(["my-work", *re.findall(r"[^\W_]+", about[:60])]) + ".json"


def content(data: bytes) -> Any:
    """The save in a file. Of a notebook that is its main work."""
    return contents(data)[0]


def contents(data: bytes) -> list[Any]:
    """All saves in a file. A notebook has several if someone did not take the first. Nothing is run."""
    found = saves.from_text(files.decode(data))
    if not (isinstance(found, dict) and "nbformat" in found):
        return [found]
    with saves.reading("notebook"):
        outputs = (output for cell in found["cells"] for output in cell.get("outputs", ()))
        held = (output["data"][MIME_TYPE] for output in outputs if MIME_TYPE in output.get("data", ()))
        texts = list(filter(None, map("".join, held)))  # a notebook may hold a text as a list of lines
    if not texts:
        raise BadSave(
            _(
                "This notebook holds no work. It was saved before any was done, or its outputs were cleared. "
                "Save it again where you worked, or use “Download my work” there."
            )
        )
    return list(map(saves.from_text, texts))


def opened(save: Any, *, strict: bool = True) -> WorkFile:
    """Reads a file's content. A damaged record refuses the whole if `strict`, and is else set aside."""
    saves.kind_of(save, {FORMAT: VERSION})
    with saves.reading("work"):
        work = checks.instance("work", save["work"], dict)
        "".join(work).encode(), saves.to_text(work)  # an edited file may hold what cannot be written again
        # Work that names no learner took its mark from the lesson's match.
        played = (each for key, each in work.items() if key.endswith("/play") and isinstance(each, dict))
        owner = checks.instance("learner", save.get("learner", next(played, {}).get("tag", "")), str)
        owner.encode()
    nickname = str(save.get("nickname") or "")[: limits.NAME_LENGTH].encode(errors="replace").decode()
    read = records.read if strict else records.read_or_set_aside
    return WorkFile(owner, nickname, with_earlier_games({key: read(each) for key, each in work.items()}))


def without_comments(work: Mapping[str, Record]) -> dict[str, Record]:
    """Leaves out what stands in the place of the teacher's comments, since anyone can edit a file."""
    return {key: record for key, record in work.items() if keys.home(key) != keys.home(keys.COMMENTS)}


def with_earlier_games(work: dict[str, Record]) -> dict[str, Record]:
    """Puts games and real dice back into their step. A merge of version 1 kept the lesser ones beside it."""
    earlier = [key for key in work if _EARLIER.fullmatch(keys.step(key))]
    for key in earlier:
        steps = {
            step: work[step] for step in work if keys.home(step) == keys.home(key) and step not in earlier
        }
        if isinstance(lesser := work[key], Games):
            kind = lesser.games[0]["format"]
            games = {s: g for s, g in steps.items() if isinstance(g, Games) and g.games[0]["format"] == kind}
            # On another board, it was played where the board can be changed.
            free = [step for step in games if len(games) == 1 or keys.step(step) == "play"]
            for step in [*(step for step in games if games[step].ground == lesser.ground), *free][:1]:
                work[step] = merging.games(games[step], lesser)
                del work[key]
        elif isinstance(lesser, RealRolls):
            for step, dice in [(s, d) for s, d in steps.items() if isinstance(d, RealRolls)][:1]:
                work[step] = merging.real_rolls(dice, lesser)
                del work[key]
    return work
