"""The sample of a file of work, which has a record of each kind."""

import json
from pathlib import Path

from rolling_huckepack.core import saves
from rolling_huckepack.work import files, records

SAMPLE = Path(__file__).parents[1] / "samples" / "work-2.json"


def kinds_of(kind):
    return {each for child in kind.__subclasses__() for each in (child, *kinds_of(child))}


def test_the_sample_has_every_kind_of_record_and_loses_nothing_when_it_is_saved_again():
    saved = json.loads(SAMPLE.read_bytes())
    owner, nickname, work = files.opened(saved)
    later = files.opened(json.loads(SAMPLE.with_name("work-2-test.json").read_bytes())).records
    comments = records.read(json.loads(SAMPLE.with_name("comments-1.json").read_bytes()))
    assert set(map(type, [*work.values(), *later.values(), comments])) == kinds_of(records.Record) - {
        records.LessonWork
    }
    assert (nickname, work["two_dice/chance_six"].earlier) == ("Owl", ("17/36",))
    assert work["theory_meets_data/our_dice"].by_group[1] == ("", [(6, 6), (2, 2)])
    assert json.loads(saves.to_text(files.saved(owner, work.items(), nickname))) == saved
