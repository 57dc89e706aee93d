"""One student's share of the class's data, worked out from their records.

A class of the app adds the shares up as they are. A class code is a part of a share, packed for a chat.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from rolling_huckepack.classroom import counting
from rolling_huckepack.classroom.codes import contents, entries, form, runs
from rolling_huckepack.classroom.codes.finding import find_codes
from rolling_huckepack.core import language
from rolling_huckepack.core.rows import Row
from rolling_huckepack.questions.kinds import Amount, Choice
from rolling_huckepack.work import benches, games, keys, marking
from rolling_huckepack.work.contributions import Contribution
from rolling_huckepack.work.outline import StepOutline, Unit
from rolling_huckepack.work.records import HandedInCodes, LabWork, Prediction, RealRolls, Record

_PACK = {
    "rolls": contents.pack_rolls,
    "streaks": contents.pack_streaks,
    "decisions": contents.pack_decisions,
    "predictions": contents.pack_predictions,
    "entries": entries.pack_entry,
    "runs": runs.pack_runs,
}


class SharedRows(NamedTuple):
    """Rows of one of the class's tables. `kind` names that table."""

    kind: str
    rows: list[Row]

    def code(self, student: object) -> str:
        return form.sealed(self.kind, student, _PACK[self.kind](self.rows))


def share(unit: Unit, stored: Mapping[str, Record], *, all_rolls: bool = True) -> list[SharedRows]:
    """What counts of a student's records in a lesson. Damaged ones are passed over.

    Without `all_rolls`, a lesson that asks for something else leaves the rolls out, for fewer codes.
    """
    steps, records, dice = {step.key: step for step in unit.steps}, {}, {}
    for key, record in stored.items():
        with suppress(ValueError):
            if (step := steps.get(key)) and step.kind in ("prediction", "activity") and not step.is_quiz:
                record = marking.fitted(record, step)
            dice[key], records[key] = games.dice_in(record), record
    wanted = unit.contribute(records) if unit.contribute else Contribution()
    real = [key for key, record in records.items() if isinstance(record, RealRolls)]
    played = [
        roll for key in dice if key not in real and (all_rolls or not unit.contribute) for roll in dice[key]
    ]
    rolls = played if wanted.rolls is None else list(map(tuple, wanted.rolls))
    parts = [rolls_part([*rolls, *(roll for key in real for roll in dice[key])])]
    if wanted.streaks and rolls:
        parts.append(SharedRows("streaks", counting.streak_rows(rolls, wanted.streaks)))
    if wanted.decisions:
        made = games.choices_in(records.get(f"{unit.lesson}/{wanted.decisions}"))
        parts.append(SharedRows("decisions", counting.decision_rows(made)))
    if wanted.entry:
        parts.append(SharedRows("entries", [entries.entry_row(*wanted.entry)]))
    parts.append(SharedRows("predictions", [(name, float(value)) for name, value in wanted.numbers.items()]))
    parts += [vote(step, records.get(step.key)) for step in unit.steps]
    parts += [part for record in records.values() for part in _runs(record)]
    handed_in = list(_handed_in(records, unit))
    kinds = {part.kind for part in handed_in} - {"predictions"}
    return [*handed_in, *(part for part in parts if part.rows and part.kind not in kinds)]


def rolls_part(rolls: Sequence[tuple[int, ...]]) -> SharedRows:
    return SharedRows("rolls", counting.roll_rows(Counter((a, b) for a, b in rolls)) if rolls else [])


def _runs(record: Record) -> Iterator[SharedRows]:
    """The runs in a lab whose model is the same for the whole class."""
    if isinstance(record, LabWork) and record.pooled:
        with suppress(ValueError):
            for bench in benches.fitted(record).benches:
                if bench.runs and 0 < len(bench.code) <= runs.LONGEST_MODEL:
                    yield SharedRows("runs", [(bench.code, bench.seed, bench.runs)])


def vote(step: StepOutline, record: Record | None) -> SharedRows:
    """The numbers in a locked prediction. Options count from 1."""
    if not (isinstance(record, Prediction) and marking.asking(record, step)) or record.late:
        return SharedRows("predictions", [])
    rows: list[Row] = []
    with language.speaking(
        language.Language(record.language) if record.language in language.LANGUAGES else language.chosen()
    ):
        for name, asked, answer in zip(step.votes, step.questions, record.answers, strict=False):
            if isinstance(asked, Choice):
                rows.append((name, answer + 1.0))
            elif (
                isinstance(asked, Amount)
                and abs(value := asked.read(answer).value) <= contents.LARGEST_PREDICTION
            ):
                rows.append((name, float(value)))
    return SharedRows("predictions", rows)


def parts_in(codes: str) -> Iterator[tuple[str, SharedRows]]:
    """The content of each sound code in a text, with its mark."""
    for finding in find_codes(codes):
        if finding.code and finding.code.kind:
            yield finding.code.student, SharedRows(finding.code.kind, list(finding.rows))


def _handed_in(records: Mapping[str, Record], unit: Unit) -> Iterator[SharedRows]:
    """The parts in codes that a notebook's own function has made, and only it could make again."""
    for key, record in records.items():
        if isinstance(record, HandedInCodes) and (unit.takes_codes or keys.step(key) != "code"):
            with suppress(ValueError):
                yield from (part for _mark, part in parts_in(record.codes))
