"""Two copies of one experiment, which have parted. No run is lost without a word, and none counts twice."""

from dataclasses import replace

import pytest

from rolling_huckepack import lab, lessons
from rolling_huckepack.classroom import learner, shares
from rolling_huckepack.work import files, merging, records
from rolling_huckepack.work.records import MOST_KEPT, Bench, LabWork, Run, Runs, SetAside
from rolling_huckepack.work.workbook import Workbook
from tests.lessons.student import brought_back

KEY, DIE = "trying/step", lab.Model(lab.die(6))
BUTTONS = {1: "One", 10: "Ten"}


@pytest.fixture
def lesson():
    with learner.working(learner.Learner()):
        yield lessons.new("trying", title="Trying")


def merged(here, there, **options):
    """The record that counts, and those that were set aside. Neither copy may change anything again."""
    workbook, task = Workbook(None, {KEY: here}), learner.current().step
    merging.merge(workbook, [(KEY, there)], task, **options)
    assert not any(merging.merge(workbook, [(KEY, each)], task, **options) for each in (there, here))
    aside = [
        files.content(each.text.encode()) for _key, each in workbook.items() if isinstance(each, SetAside)
    ]
    return workbook.get(KEY), list(map(records.read, aside))


def pressed(*seeds, amount=10, dials=(), time=0):
    return Runs(runs=tuple(Run(amount, seed, dials) for seed in seeds), done=True, time=time)


@pytest.mark.parametrize(
    ("here", "there", "both"),
    [((1, 2), (1, 3), (1, 2, 3)), ((1,), (1, 2), (1, 2)), ((1, 2), (1,), (1, 2)), ((1,), (2,), (1, 2))],
)
def test_the_presses_of_both_count_once(lesson, here, there, both):
    lesson.experiment("step", lessons.Experiment(buttons=BUTTONS, most=30))
    assert merged(pressed(*here), pressed(*there)) == (pressed(*both), [])


@pytest.mark.parametrize(
    ("options", "fuller", "other"),
    [
        ({"most": 30}, pressed(1, 2, 3), pressed(1, 4)),
        ({"order": [10, 10]}, pressed(1, 2), pressed(3, 4, time=-1)),
        ({}, pressed(1, amount=1, time=2), pressed(2, amount=1, time=1)),  # each press replaces the last
    ],
)
def test_runs_that_do_not_fit_in_are_set_aside(lesson, options, fuller, other):
    lesson.experiment("step", lessons.Experiment(buttons=BUTTONS, **options))
    assert merged(fuller, other) == merged(other, fuller) == (fuller, [other])
    assert merged(other, fuller, keeps_tries=True) == (other, [fuller])


def test_presses_with_other_dials_do_not_join_where_the_first_fixes_them(lesson):
    dials = [lessons.Dial("Limit", 0)]
    lesson.experiment("step", lessons.Experiment(dials=dials, buttons=BUTTONS, order=[10, 10]))
    here, there = (replace(pressed(n, dials=(n,), time=2 - n), done=False) for n in (0, 1))
    assert merged(here, there) == (here, [there])


def test_the_student_is_told_once_of_runs_that_were_set_aside(lesson):
    lesson.experiment("step", lessons.Experiment(buttons=BUTTONS, most=10))
    brought_back(files.saved("ada", [(KEY, pressed(1))]))
    said = [brought_back(files.saved("ada", [(KEY, pressed(2))])) for _time in range(2)]
    assert ("set aside" in said[0], said[1]) == (True, "This file holds nothing new.")


def benched(seed, runs, **more):
    bench = Bench(code=DIE.to_code(), seed=seed, runs=runs)
    return LabWork(given=DIE.to_code(), benches=(bench,), done=True, **more)


def test_a_lab_keeps_every_pile_of_one_model(lesson):
    here, there = benched(1, 10, kept=benched(2, 20).benches, time=2), benched(3, 30, time=1)
    record, aside = merged(here, there)
    piles = [(bench.seed, bench.runs) for bench in record.benches + record.kept]
    assert (sorted(piles), aside) == ([(1, 10), (2, 20), (3, 30)], [])


def test_piles_for_which_a_lab_has_no_room_are_set_aside(lesson):
    full = benched(99, 1, kept=tuple(benched(n, 1).benches[0] for n in range(MOST_KEPT)), time=2)
    record, aside = merged(full, benched(98, 1, time=1))
    assert {b.seed for each in (record, *aside) for b in each.benches + each.kept} == {
        *range(MOST_KEPT),
        98,
        99,
    }


@pytest.mark.parametrize(("seed", "is_set_aside"), [(1, False), (2, True)])
def test_the_class_gets_one_pile_of_a_student(lesson, seed, is_set_aside):
    lesson.lab("step", DIE, fixed=True)
    record, aside = merged(here := benched(1, 10, pooled=True), benched(seed, 20, pooled=True))
    rows = [part.rows for part in shares.share(lesson.outline(), {KEY: record}) if part.kind == "runs"]
    assert (rows, aside) == ([[(DIE.to_code(), seed, 20)]], [here] * is_set_aside)
