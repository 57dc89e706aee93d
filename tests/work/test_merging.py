"""The table in docs/keeping-work.md, row by row. The question is lesson 1's chance of a 6, which is 4/9."""

import json
from dataclasses import replace

import pytest
from hypothesis import given, settings, strategies as st

from rolling_huckepack import lessons, set_language
from rolling_huckepack.classroom.learner import Learner
from rolling_huckepack.huckepack import Board, Match
from rolling_huckepack.work import exercises, files, games, journal, merging, records
from rolling_huckepack.work.records import (
    Answer,
    Exercise,
    Marked,
    PracticeWork,
    Prediction,
    QuizWork,
    RealRolls,
    SetAside,
)
from rolling_huckepack.work.workbook import Workbook

SIX, VOTE, PLAY = "two_dice/chance_six", "two_dice/predict", "two_dice/play"


def merged(key, here, there, **options):
    """The record that counts. A second merge must change nothing."""
    workbook = Workbook(None, {key: here})
    merging.merge(workbook, [(key, there)], Learner().step, **options)
    assert not merging.merge(workbook, [(key, there)], Learner().step, **options)
    return workbook.get(key)


def tried(*answers, gave_up=False):
    return Answer(
        answer=answers[-1], earlier=answers[:-1], tries=len(answers), done=gave_up or answers[-1] == "4/9"
    )


RANKED = [
    tried("4/9"),
    tried("1/6", "4/9"),
    tried("1/6"),
    tried("1/6", "1/3"),
    tried("1/6", "1/3", gave_up=True),
]


@pytest.mark.parametrize("better", range(len(RANKED)))
def test_of_two_marked_answers_the_better_counts(better):
    for worse in RANKED[better:]:
        assert merged(SIX, RANKED[better], worse) == merged(SIX, worse, RANKED[better]) == RANKED[better]


@pytest.mark.parametrize(
    ("here", "there", "counts"),
    [
        (tried("1/6", "1/3"), tried("4/9"), tried("1/6", "1/3", "4/9")),
        (tried("1/6"), tried("1/6", "4/9"), tried("1/6", "4/9")),
        (tried("1/6", "1/3"), tried("1/6"), tried("1/6", "1/3")),
        (tried("1/6", "4/9"), tried("4/9"), tried("1/6", "4/9")),
        (RANKED[-1], tried("4/9"), RANKED[-1]),
    ],
)
def test_in_a_class_a_file_undoes_no_try(here, there, counts):
    assert merged(SIX, here, there, keeps_tries=True) == counts


def vote(option, time=0):
    return Prediction(answers=(option, "16", "6"), done=True, time=time)


@pytest.mark.parametrize(
    ("here", "there", "option"), [(20, 10, 1), (10, 20, 0), (0, 10, 0), (10, 0, 0), (0, 0, 0)]
)
def test_the_vote_that_was_locked_first_counts_and_in_a_class_the_recorded_one(here, there, option):
    assert merged(VOTE, vote(0, here), vote(1, there)).answers[0] == option
    assert merged(VOTE, vote(0, here), vote(1, there), keeps_tries=True).answers[0] == 0


def test_the_later_written_answer_counts_and_the_other_is_kept():
    def written(text, time):
        return Answer(answer=text, tries=1, done=True, time=time, marked=(Marked("Why?", text, None, ()),))

    for pair in [(written("first", 1), written("second", 2)), (written("second", 2), written("first", 1))]:
        assert ((both := merged("mine/why", *pair)).answer, both.others) == ("second", ("first",))
    assert merged("mine/why", written("typed", 1), written("from the future", 10**11)).answer == "typed"


def test_practice_keeps_the_stars_of_both():
    both = merged("practice/union", PracticeWork(passed=(1,), tried=9), PracticeWork(passed=(3,), tried=3))
    assert (both.passed, both.tried) == ((1, 3), 9)


def test_real_dice_count_once_with_the_longer_of_two_stages():
    monday, tuesday = [(1, 2), (3, 4), (5, 6), (1, 1)], [(2, 2)]
    here, there = (
        RealRolls.of("a", [("", monday)]),
        RealRolls.of("a", [("", [*monday, (6, 6)]), ("", tuesday)]),
    )
    assert merged("x/dice", here, there).rolls == merged("x/dice", there, here).rolls == "12 34 56 11 66 22"


def exercise(seed, answer=None):
    drawn = Exercise(topic="union", level=1, seed=seed)
    right = str(lessons.exercise("union", seed=seed).right)
    return drawn if answer is None else exercises.attempt(drawn, right if answer == "right" else answer)[0]


def test_practice_adds_up_different_exercises_and_counts_the_same_ones_once():
    def solved(*seeds):
        done = tuple(exercise(seed, "right") for seed in seeds)
        return PracticeWork(exercises=done, tried=len(done), solved=len(done))

    for here, there in [(solved(1, 2), solved(2, 3, 4)), (solved(2, 3, 4), solved(1, 2))]:
        both = merged("practice/union", here, there)
        assert (sorted(each.seed for each in both.exercises), both.tried, both.solved) == ([1, 2, 3, 4], 4, 4)


@pytest.mark.parametrize(
    ("here", "there", "in_all"),
    [(range(8), range(8, 13), 13), (range(10), range(7, 17), 17), (range(25), range(9), 25)],
)
def test_practice_counts_the_exercises_for_which_its_list_has_no_room(here, there, in_all):
    def solved(seeds):
        kept = tuple(exercise(seed, "right") for seed in seeds[-10:])
        return PracticeWork(exercises=kept, tried=len(seeds), solved=len(seeds))

    both = merged("practice/union", solved(here), solved(there))
    assert (len(both.exercises), both.tried, both.solved) == (10, in_all, in_all)


def test_a_quiz_is_merged_exercise_by_exercise():
    here = QuizWork(exercises=(exercise(1, "right"), exercise(2, "0"), exercise(3)))
    there = QuizWork(exercises=(exercise(4, "0"), exercise(5, "right"), exercise(6, "0")))
    assert [each.seed for each in merged("quiz/q", here, there).exercises] == [1, 5, 6]
    assert [each.seed for each in merged("quiz/q", here, there, keeps_tries=True).exercises] == [1, 2, 6]


@pytest.mark.parametrize("edit", [{"right": True}, {"right": True, "done": True, "solution": "0"}])
def test_a_verdict_is_not_believed_from_a_file(edit):
    forged = QuizWork(exercises=(replace(exercise(1, "0"), **edit),))
    merging.merge(workbook := Workbook(), [("quiz/q", forged)], Learner().step)
    assert not workbook.get("quiz/q").exercises[0].right


def test_an_open_exercise_of_version_1_leaves_without_its_solution():
    old = replace(exercise(1, "0"), solution=exercise(1, "right").solution)
    assert old.solution
    assert "solution" not in json.dumps(files.saved("me", [("quiz/q", QuizWork(exercises=(old,)))]))


@pytest.mark.parametrize(("typed_in", "right"), [("de", True), ("", True), ("en", False)])
@pytest.mark.parametrize("read_in", ["de", "en"])
def test_a_number_is_marked_as_in_the_language_in_which_it_was_typed(typed_in, right, read_in):
    set_language(read_in)
    key, answer = "tournament/more_games", Answer(answer="10.000", tries=1, language=typed_in)
    merging.merge(workbook := Workbook(), [(key, answer)], Learner().step)
    assert workbook.get(key).done == right


def test_everything_is_checked_before_anything_changes():
    workbook = Workbook(None, {SIX: tried("1/6")})
    with pytest.raises(ValueError, match="two_dice/predict"):
        merging.merge(workbook, [(SIX, tried("4/9")), (VOTE, vote(7))], Learner().step)
    assert dict(workbook.items()) == {SIX: tried("1/6")}


def test_at_the_desk_what_does_not_fit_is_set_aside_and_the_rest_is_merged():
    workbook = Workbook(None, {SIX: tried("1/6"), VOTE: vote(0)})
    merging.merge(workbook, [(SIX, tried("4/9")), (VOTE, vote(7))], Learner().step, strict=False)
    (aside,) = (record for _key, record in workbook.items() if isinstance(record, SetAside))
    assert (workbook.get(SIX), workbook.get(VOTE)) == (tried("4/9"), vote(0))
    assert records.read(json.loads(aside.text)) == vote(7)


# A game on this board is a row of first dice, since nothing ever reaches the 12.
def played(*games_by_tag):
    saves = []
    for tag, faces in games_by_tag:
        match = Match(Board.from_text("12"), players=1, seed=1)
        for face in faces:
            match.game.roll(face, 1)
        saves.append(match.game.saved() | {"tag": tag})
    return records.read(match.saved() | {"games": saves})


FACES = st.lists(st.integers(1, 2), min_size=1, max_size=3).map(tuple)
MATCHES = st.dictionaries(st.sampled_from("abc"), FACES, min_size=1).map(lambda found: list(found.items()))


@settings(max_examples=60)
@given(MATCHES, MATCHES, st.booleans())
def test_all_games_count_once_the_longer_of_two_stages_and_both_if_they_have_parted(here, there, goes_on):
    every = {*here, *there}
    longest = [a for tag, a in every if not any(t == tag and b != a and b[: len(a)] == a for t, b in every)]
    rolls = games.rolls_in(merged(PLAY, played(*here), played(*there), goes_on=goes_on))
    found = {}
    for game, *row in rolls:
        found[game] = (*found.get(game, ()), row[games.ROLL_COLUMNS.index("a") - 1])
    assert sorted(found.values()) == sorted(longest)


JSON = st.recursive(
    st.integers(0, 2) | st.text("ab", max_size=1),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from("xyz"), inner),
)


@settings(max_examples=200)
@given(JSON, JSON)
def test_the_changes_of_a_save_lead_from_the_old_one_to_the_new(old, new):
    changes = json.loads(json.dumps(journal.changes(old, new)))
    assert journal.applied(json.loads(json.dumps(old)), changes) == new
