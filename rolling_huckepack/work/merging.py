"""Merges two sets of work. docs/keeping-work.md has the rules as a table."""

import time
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import cast

from rolling_huckepack.core import saves
from rolling_huckepack.core.errors import BadSave, for_players
from rolling_huckepack.core.language import _, quoted
from rolling_huckepack.work import answering, benches, comments, keys, marking, testing
from rolling_huckepack.work.outline import StepOutline
from rolling_huckepack.work.practice import KEPT
from rolling_huckepack.work.records import (
    Answer,
    Comments,
    Designs,
    Exercise,
    Games,
    LabWork,
    PastedCodes,
    PracticeWork,
    QuizWork,
    RealRolls,
    Record,
    Runs,
    Seat,
    SetAside,
    StudentNames,
    TestWork,
    continues,
    each_once,
    fingerprint,
)
from rolling_huckepack.work.workbook import Workbook, aside_key

FindStep = Callable[[str], StepOutline | None]
SHARED_ROLLS = 4  # two groups may well share their first few rolls, but never so many


def merge(
    workbook: Workbook,
    other: Iterable[tuple[str, Record]],
    find_step: FindStep,
    *,
    strict: bool = True,
    keeps_tries: bool = False,
    goes_on: bool = False,
) -> bool:
    """Takes other work into a workbook, and returns whether that changed anything.

    Everything is checked first. A record that cannot be used refuses the whole if `strict`, and is else set
    aside. With `keeps_tries`, nothing recorded is undone. With `goes_on`, the other's games are played on.
    """
    records = dict(other)
    steps = {key: None if key == keys.COMMENTS else find_step(key) for key in records}
    checked = {key: _checked(key, record, steps[key], strict) for key, record in records.items()}
    with workbook.lock:
        changes: dict[str, Record] = {}
        for key, there in checked.items():
            step, stored = steps[key], workbook.get(key)
            if stored is None or stored == there:
                merged = stored or there
            elif isinstance(there, SetAside):
                key, merged = aside_key(key, there), there
            elif isinstance(here := _checked(key, stored, step, strict=False), SetAside):
                changes[aside_key(key, here)], merged = here, there
            elif _kind(here) != _kind(there):
                there = SetAside.of(there, _("This step holds another kind of work now."))
                key, merged = aside_key(key, there), there
            elif isinstance(here, TestWork) and isinstance(there, TestWork):
                merged, aside = testing.one_of_two(here, there)
                if aside and not workbook.get(aside_key(key, aside)):
                    changes[aside_key(key, aside)] = aside
            else:
                merged = _both(here, there, step, keeps_tries, goes_on)
                for side in (side for side in (here, there) if not _has_all_runs(merged, side)):
                    cause = _("An experiment was run twice. The runs that did not fit in are set aside.")
                    if not workbook.get(place := aside_key(key, aside := SetAside.of(side, cause))):
                        changes[place] = aside
                if merged == here:
                    continue
            if merged != workbook.get(key):
                changes[key] = merged
        if changes:
            workbook.put(changes)
    return bool(changes)


def _checked(key: str, record: Record, step: StepOutline | None, strict: bool) -> Record:
    try:
        with saves.reading(key):
            record = replace(record, time=0) if record.time > time.time() + 60 else record  # a wrong clock
            return marking.fitted(record, step, replays=True)
    except ValueError as error:
        if strict:
            text = _(
                "Nothing was brought back. In {step}: {cause}", step=quoted(key), cause=for_players(error)
            )
            raise BadSave(text) from None
        return SetAside.of(record, for_players(error))


def _kind(record: Record) -> object:
    return record.games[-1]["format"] if isinstance(record, Games) else type(record)


def _both(here: Record, there: Record, step: StepOutline | None, keeps_tries: bool, goes_on: bool) -> Record:
    later = max(here.time, there.time)
    match here, there:
        case Games() as ours, Games() as theirs:
            return replace(games(ours, theirs, goes_on=goes_on), time=later)
        case Seat() as seat, Seat() as other_seat:
            return replace(seats(seat, other_seat), time=later)
        case RealRolls() as dice, RealRolls() as other_dice:
            return replace(real_rolls(dice, other_dice), time=later)
        case Answer() as answer, Answer() as other_answer:
            return _answers(answer, other_answer, step, keeps_tries)
        case QuizWork() as quiz, QuizWork() as other_quiz:
            return replace(_quizzes(quiz, other_quiz, keeps_tries), time=later)
        case PracticeWork() as practice, PracticeWork() as other_practice:
            return replace(_practice(practice, other_practice, keeps_tries), time=later)
        case Runs() as panel, Runs() as other_panel:
            return replace(_runs(panel, other_panel, step, keeps_tries), time=later)
        case LabWork() as lab, LabWork() as other_lab:
            return replace(benches.merged(lab, other_lab), time=later)
        case Designs(designs=designs) as editor, Designs(designs=other_designs):
            designs += tuple(each for each in other_designs if each[0] not in dict(designs))
            return replace(editor, designs=designs, done=bool(designs))
        case PastedCodes(codes=codes) as pasted, PastedCodes(codes=other_codes):
            return replace(pasted, codes=tuple(dict.fromkeys(codes + other_codes)))
        case Comments() as given, Comments() as other_given:
            return comments.merged(given, other_given)
        case StudentNames(names=names), StudentNames(names=other_names):
            both = {**names, **other_names} if there.time > here.time else {**other_names, **names}
            return StudentNames(names=both, time=later)
    # A prediction: the one that was locked first. What has nothing to lock stays as it is here.
    is_first = there.is_done and (not here.is_done or (not keeps_tries and 0 < there.time < here.time))
    return there if is_first else here


def _runs(here: Runs, there: Runs, step: StepOutline | None, keeps_tries: bool) -> Runs:
    """Merges two records of an experiment: every press once, or the fuller side if both do not fit in."""
    is_later = there.time > here.time and not keeps_tries
    dials = there.dials if here.dials is None or (is_later and there.dials) else here.dials
    recorded = set(here.runs)
    runs = (*here.runs, *(run for run in there.runs if run not in recorded))
    both = replace(here, runs=runs, dials=dials, done=here.done or there.done)
    if runs in (here.runs, there.runs):
        return both
    if step and step.fit:  # only the experiment knows how many presses it holds
        with suppress(ValueError):
            return cast(Runs, step.fit(both))
    if keeps_tries:
        return here
    return max(here, there, key=lambda each: (sum(run.amount for run in each.runs), each.time))


def _has_all_runs(merged: Record, side: Record) -> bool:
    if isinstance(merged, Runs) and isinstance(side, Runs):
        return set(side.runs) <= set(merged.runs)
    return not (isinstance(merged, LabWork) and isinstance(side, LabWork)) or benches.has_all(merged, side)


def games(here: Games, there: Games, *, goes_on: bool = False) -> Games:
    """Merges the games of two records. Play goes on in the one that was played last."""
    is_behind = not here.is_done or any(continues(game, here.games[-1]) for game in there.games)
    is_ahead = any(continues(game, there.games[-1]) for game in here.games)
    lead = there if goes_on or (not is_ahead and (is_behind or 0 < here.time < there.time)) else here
    both = each_once([*here.games, *there.games])
    running = next(game for game in both if continues(game, lead.games[-1]))
    rest = [game for game in both if game is not running and game["actions"]]
    shown = {id(game) for game in both}
    earlier = each_once([*both, *here.earlier, *there.earlier])
    merged = Games(
        games=(*rest, running),
        match=lead.match or here.match or there.match,
        earlier=tuple(game for game in earlier if id(game) not in shown),
        switches={**there.switches, **here.switches},
    )
    return here if not goes_on and lead is here and _extent(merged) == _extent(here) else merged


def _extent(record: Games) -> tuple[int, int]:
    return tuple(sum(len(game["actions"]) for game in part) for part in (record.games, record.every))  # type: ignore[return-value]


def seats(here: Seat, there: Seat) -> Seat:
    """Merges two records of one table, with each player's longer moves. One person may have had two seats."""
    tables: dict[str, tuple[Mapping[str, object], ...]] = {}
    for name in dict.fromkeys([*here.tables, *there.tables]):
        by_player: dict[str, list[Mapping[str, object]]] = {}
        for record in (here, there):
            own: dict[str, list[Mapping[str, object]]] = {}
            for row in record.tables.get(name, ()):  # type: ignore[attr-defined]
                own.setdefault(str(row.get("player")), []).append(row)
            by_player |= {who: rows for who, rows in own.items() if len(rows) >= len(by_player.get(who, ()))}
        tables[name] = tuple(row for rows in by_player.values() for row in rows)
    return Seat(tables=tables)  # type: ignore[arg-type]


def are_same_rolls(one: list[tuple[int, int]], other: list[tuple[int, int]]) -> bool:
    """Whether two groups of real dice are one, perhaps at two stages."""
    return (both := min(len(one), len(other))) >= SHARED_ROLLS and one[:both] == other[:both]


def real_rolls(here: RealRolls, there: RealRolls) -> RealRolls:
    """Merges two records of real dice, with each group once."""
    groups, free = list(here.by_group), list(range(len(here.by_group)))
    for group in (each for each in there.by_group if fingerprint(each[1]) not in here.removed):
        same = (n for n in free if groups[n] == group or are_same_rolls(groups[n][1], group[1]))
        if (place := next(same, None)) is None:
            groups.append(group)
        else:
            free.remove(place)
            groups[place] = max(groups[place], group, key=lambda each: len(each[1]))
    return replace(RealRolls.of(here.tag, groups), removed=here.removed)


def _rank(tries: int, right: bool | None, done: bool) -> tuple[bool, bool, bool, int]:
    """Sorts answers: right beats wrong, unaided beats a shown solution, and fewer tries beat more."""
    return tries > 0, bool(right), not done or right is not False, -tries


def _answers(here: Answer, there: Answer, step: StepOutline | None, keeps_tries: bool) -> Answer:
    if not (here.tries and there.tries):
        return there if there.tries else here
    ours, theirs = (marking.answers(record, step)[0].marked.right for record in (here, there))
    if ours is None and theirs is None:
        return _written(here, there)
    if not keeps_tries:
        return there if _rank(there.tries, theirs, there.done) > _rank(here.tries, ours, here.done) else here
    tried = (*here.earlier, here.answer)
    if here.done:
        return here
    if there.tries >= here.tries and (*there.earlier, there.answer)[: len(tried)] == tried:
        return there
    if not theirs:
        return here
    earlier = (*tried, *there.earlier)[: answering.MOST_MISTAKES]
    return replace(there, earlier=earlier, tries=here.tries + there.tries)


def _written(here: Answer, there: Answer) -> Answer:
    is_later = (there.time, there.tries) > (here.time, here.tries)
    kept, other = (there, here) if is_later else (here, there)
    first = here.first or there.first
    texts = dict.fromkeys([*here.others, *there.others, there.first, str(other.answer)])
    others = tuple(text for text in texts if text not in ("", first, str(kept.answer)))
    return replace(kept, first=first, others=others)


def _quizzes(here: QuizWork, there: QuizWork, keeps_tries: bool) -> QuizWork:
    if not here.exercises or here.seed != there.seed:
        return here if here.exercises else there
    theirs = dict(enumerate(there.exercises))
    kept = tuple(_exercises(each, theirs.get(n, each), keeps_tries) for n, each in enumerate(here.exercises))
    return replace(here, exercises=kept, done=all(each.done for each in kept))


def _exercises(here: Exercise, there: Exercise, keeps_tries: bool) -> Exercise:
    if (here.topic, here.level) != (there.topic, there.level):
        return here
    if keeps_tries and here.tries:
        if here.done or here.seed != there.seed or not (there.done or there.tries > here.tries):
            return here
        return replace(there, tries=max(there.tries, here.tries + (there.answer != here.answer)))
    return max(here, there, key=lambda each: _rank(each.tries, each.right, each.done))


def _practice(here: PracticeWork, there: PracticeWork, keeps_tries: bool) -> PracticeWork:
    further, other = (there, here) if there.tried > here.tried else (here, there)
    recorded = {each.seed: each for each in here.exercises}
    kept = [_exercises(recorded.get(each.seed, each), each, keeps_tries) for each in further.exercises]
    room, seeds = KEPT - sum(each.tries > 0 for each in kept), {each.seed for each in kept if each.tries}
    lacking = [each for each in other.exercises if each.tries and each.seed not in seeds]
    more = lacking[: max(room, 0)]
    # Once a list has dropped exercises, one that it lacks may be among those that it has counted.
    new = lacking if further.tried <= len(seeds) else more
    added = {each.seed for each in more}
    every = (*more, *(each for each in kept if each.seed not in added))
    return replace(
        further,
        exercises=every,
        passed=tuple(sorted({*here.passed, *there.passed})),
        tried=further.tried + len(new),
        solved=max(other.solved, further.solved + sum(each.right for each in new)),
    )
