import json
import random
from collections import Counter
from fractions import Fraction
from pathlib import Path

import polars as pl
import pytest
from hypothesis import given, strategies as st

from rolling_huckepack import classroom, huckepack, set_language
from rolling_huckepack.classroom.codes import form
from rolling_huckepack.classroom.codes.packing import Packer, Unpacker
from rolling_huckepack.core.codes import LETTERS

SAMPLES = Path(__file__).parents[1] / "samples"
NEVER_ENDS = huckepack.Board.from_text("12 / 12 / 12 / 12 / 12 / 12 / 12 / 12")


def table(rolls):
    return pl.DataFrame(rolls, schema={"a": int, "b": int}, orient="row")


def thrown(n, seed):
    luck = random.Random(seed)
    return [(luck.randint(1, 6), luck.randint(1, 6)) for _roll in range(n)]


def code_of(rolls, student="Ada"):
    return classroom.rolls_code(table(rolls), student=student)


def counted(pool):
    return Counter({(a, b): count for a, b, count in pool.counts.rows() if count})


def play(match, rolls):
    for roll in rolls:
        match.new_game().roll(*roll)
    return match


ROLLS = thrown(70, 1)
CODE = code_of(ROLLS)


@given(
    st.lists(
        st.tuples(st.integers(0, 10**9), st.integers(-500, 500), st.lists(st.integers(0, 30), min_size=1))
    )
)
def test_what_is_packed_unpacks(items):
    packer = Packer()
    for small, signed, counts in items[:4]:
        packer.small(small), packer.signed(signed), packer.spread(counts, 3)
    packed = Unpacker(packer.digits())
    for item in items[:4]:
        assert (packed.small(), packed.signed(), packed.spread(sum(item[2]), len(item[2]), 3)) == item
    packed.check()


def test_a_match_of_several_games_is_pooled_as_thrown():
    match = play(huckepack.Match(NEVER_ENDS, players=["Ada"]), ROLLS)
    pool = classroom.pool(classroom.rolls_code(match))
    assert counted(pool) == Counter(ROLLS)
    assert pool.counts.columns == ["a", "b", "count"]
    assert len(pool.counts) == 36
    assert pool.problems == []


@pytest.mark.parametrize("n", [0, 1, 511, 512, 200_000])
def test_any_number_of_rolls(n):
    assert counted(classroom.pool(code_of(thrown(n, n)))) == Counter(thrown(n, n))


def test_a_lessons_code_is_short_and_has_no_look_alikes():
    lessons = [thrown(150, seed) for seed in range(100)] + [[(6, 6)] * 120, [(1, 1), (6, 5)] * 60]
    for rolls in lessons:
        assert len(code := code_of(rolls)) <= 40
        assert not set(code) & set("0O1ILSZBU")


def test_the_names_leave_no_trace():
    one, other = (huckepack.Game(NEVER_ENDS, players=[name], seed=1) for name in ("Ada", "Maximiliane"))
    other._tag = one._tag
    one.roll(), other.roll()
    assert classroom.rolls_code(one) == classroom.rolls_code(other)


@pytest.mark.parametrize(
    "typed",
    [
        CODE.lower(),
        " ".join(CODE),
        "-".join(CODE[place : place + 4] for place in range(0, len(CODE), 4)),
        f"{CODE[:1]}\r\n> {CODE[1:15]}\u200b\u00a0{CODE[15:]}",
        CODE.translate(str.maketrans("258V", "ZSBU")),
        f"[25.12.26, 09:41:07] Quentin Qi: my code is *{CODE}*. Thanks, see you at 10!",
        f"code:{CODE}and that was that",
        f"{CODE}\nHAVE A GREAT DAY",
    ],
)
def test_a_code_survives_the_chat(typed):
    pool = classroom.pool(typed)
    assert (counted(pool), pool.problems) == (Counter(ROLLS), [])


def test_codes_with_nothing_between_them():
    assert counted(classroom.pool(CODE + code_of(ROLLS, "Ben"))) == Counter(ROLLS * 2)


def test_ordinary_chat_raises_no_alarm():
    chat = """Frau Quandt 09:41 Bitte bis 10:15 die Codes schicken, Seite 23 Nr. 4a 5b 7c
        max2012xy: wo ist der QR Code? qm oder cm? THANK YOU VERY MUCH, Q4 2026
        https://school.example/meet/QH7K2M9QWE4ACD2345XY?p=a2c4e6g8h2j4k6 2026-12-25T09:41:07Z
        we were here as a team - yes 3 4 5 6 2 2 3 3 4 4 5 5 6 6 2 3"""
    assert classroom.pool(chat).problems == []


@pytest.mark.parametrize("laugh", ["HAHAHAHAHAHAHA", "XDDDDDDDDDDDDDD", "MWAHAHAHAHAHAHAA", "x3x3x3x3x3x3x3"])
def test_a_laugh_is_no_damaged_code(laugh):
    pool = classroom.pool(f"Ada: {CODE}\nBen: {laugh}")
    assert (counted(pool), pool.problems) == (Counter(ROLLS), [])


def test_a_boards_code_in_the_chat_is_not_a_damaged_class_code():
    boards = [huckepack.Board.generate(seed=seed) for seed in range(20)]
    assert classroom.pool("\n".join(f"Today we play {board.to_code()}." for board in boards)).problems == []


def slips(code):
    for place, letter in enumerate(code):
        for wrong in set(LETTERS + "O1") - {letter}:
            yield code[:place] + wrong + code[place + 1 :]
        yield code[:place] + code[place + 1 :]
        if 0 < place < len(code) - 1:
            yield code[:place] + letter + code[place:]
            yield code[: place - 1] + letter + code[place - 1] + code[place + 1 :]
        if place >= 8:
            yield code[:place]


def test_every_slip_is_named_and_never_counted():
    other = code_of([(1, 2)], "Ben")
    for damaged in (slip for slip in slips(CODE) if CODE not in slip):
        pool = classroom.pool(f"Ada: {damaged}\nBen: {other}")
        assert counted(pool) == {(1, 2): 1}, damaged
        assert pool.problems == [f"Line 1: '{damaged}' is damaged, and left out. Ask for it again."]


def test_a_damaged_code_in_groups_is_named_once():
    groups = " ".join(CODE[place : place + 4] for place in range(0, len(CODE) - 4, 4)).lower()
    assert len(classroom.pool(f"Hello\n\nlook: {groups}, ok?").problems) == 1


def test_a_repeated_code_counts_once_and_is_named():
    pool = classroom.pool(f"{CODE}\nagain: {CODE.lower()}")
    assert counted(pool) == Counter(ROLLS)
    assert pool.problems == [f"Line 2: '{CODE}' is given twice, and counts once."]
    set_language("de")
    assert "doppelt" in pool.problems[0]


def test_the_later_code_of_a_match_counts_in_any_order_also_after_loading(tmp_path):
    match = play(huckepack.Match(NEVER_ENDS, players=1), ROLLS[:5])
    early = classroom.rolls_code(match)
    match.save(tmp_path / "match.json")
    late = classroom.rolls_code(play(huckepack.load(tmp_path / "match.json"), ROLLS[5:9]))
    for chat in (f"{early} {late}", f"{late} {early}"):
        assert counted(classroom.pool(chat)) == Counter(ROLLS[:9])


def test_a_corrected_roll_replaces_the_slip():
    assert counted(classroom.pool(code_of([(1, 2)]) + " " + code_of([(1, 3)]))) == {(1, 3): 1}


def test_two_students_with_the_same_rolls_both_count():
    twins = [play(huckepack.Match(NEVER_ENDS, players=1, seed=7), ROLLS[:3]) for _student in range(2)]
    pool = classroom.pool("\n".join(map(classroom.rolls_code, twins)))
    assert counted(pool) == Counter(ROLLS[:3] * 2)
    assert pool.students["student"].n_unique() == 2


def test_a_grown_chat_may_be_pasted_whole_again():
    pool = classroom.pool(CODE)
    assert pool.add(f"{CODE}\n{code_of([(1, 2)], 'Ben')}") == 1
    assert (counted(pool), pool.problems) == (Counter([*ROLLS, (1, 2)]), [])


def test_a_newer_kind_of_code_asks_for_an_update(monkeypatch):
    with monkeypatch.context() as later_release:
        later_release.setitem(form.KINDS, "W", "throws")
        (packer := Packer()).small(5)
        code = form.sealed("throws", "Ada", packer)
    assert "newer release" in classroom.pool(code).problems[0]


def test_streaks_count_the_rolls_after_at_least_so_many_misses():
    hit, miss = (3, 4), (1, 1)
    code = classroom.streaks_code(table([miss, miss, hit, hit, *[miss] * 7, hit]), 7)
    rows = classroom.pool(code).streaks.select("number", "misses", "rolls", "hits").rows()
    assert rows == [(7, 0, 12, 3), (7, 1, 9, 2), (7, 2, 7, 2), (7, 3, 5, 1), (7, 4, 4, 1), (7, 5, 3, 1)]


def test_predictions_replace_each_other_question_by_question():
    first = classroom.prediction_code({"six": Fraction(4, 9), "turns": 12, "gain": -0.25}, student="Ada")
    second = classroom.prediction_code({"turns": 9.5}, student="Ada")
    predictions = classroom.pool(f"{first} {second}").predictions
    assert dict(predictions.select("question", "value").rows()) == {"six": 4 / 9, "turns": 9.5, "gain": -0.25}


def test_decisions_are_the_peoples_own():
    board = huckepack.Board.from_text("12 / 7 / 6")
    game = huckepack.Game(board, players=["Ada", "Bot", "Cem"], first=0, computers={"Bot": "easy"})
    game.roll(1, 5), game.move("a1"), game.roll(1, 2)  # Ada rolls on, and falls
    game.roll(1, 5), game.move("a1"), game.roll(1, 2)  # and so does the computer
    game.roll(1, 5), game.move("a1"), game.stop()
    [row] = classroom.pool(classroom.decisions_code(game)).decisions.drop("student").rows()
    assert row == ("a1", 1 / 6, 1 / 6, 1, pytest.approx(1 / 6 - 5 / 6), 1, 1)


def test_decisions_of_a_crowded_game_come_back_as_its_table_has_them():
    game = huckepack.Game(huckepack.Board.from_text("8 / 3 10 / 5r 7 2 / 11 4c / 1 9p 6"), players=4, seed=3)
    luck = random.Random(3)
    while not game.winner:
        game.apply(luck.choice(game.legal_actions()))
    case = "field", "chance", "forward", "at_risk"
    expected = game.decisions.group_by(case).agg(pl.col("rolled").sum(), stopped=(~pl.col("rolled")).sum())
    pooled = classroom.pool(classroom.decisions_code(game)).decisions
    assert len(expected) > 3
    assert sorted(pooled.select(expected.columns).rows()) == sorted(expected.rows())


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: classroom.rolls_code("Ada"), "needs a game"),
        (lambda: classroom.rolls_code(table([(1, 7)])), "b must be a whole number from 1 to 6"),
        (lambda: classroom.rolls_code(table([(None, 1)])), "a must be"),
        (lambda: classroom.rolls_code(table([]), student=5), "student must be"),
        (lambda: classroom.streaks_code(table([]), 13), "number must be"),
        (lambda: classroom.streaks_code(classroom.pool().counts), "in their order"),
        (lambda: classroom.decisions_code(table([])), "of Huckepack"),
        (lambda: classroom.prediction_code({"Größe": 1}, student="x"), "question's name"),
        (lambda: classroom.prediction_code({"six": float("nan")}, student="x"), "must be a number"),
        (lambda: classroom.prediction_code({}, student="x"), "from 1 to 12"),
        (lambda: classroom.pool(None), "text must be"),
        (lambda: classroom.pool("x" * 5_000_001), "longer than"),
        (lambda: classroom.pool("QH2, I " * 10_001), "more than 10,000 codes"),
    ],
)
def test_bad_input_is_named(make, message):
    with pytest.raises(ValueError, match=message):
        make()


@given(st.lists(st.text(max_size=8) | st.text(LETTERS + " -\n", max_size=30) | st.just("QH")).map("".join))
def test_no_text_around_a_code_changes_the_count(text):
    assert counted(classroom.pool(text + CODE + text)) == Counter(ROLLS)


@given(st.sampled_from(sorted(form.KINDS.values())), st.lists(st.integers(0, 26), min_size=1, max_size=60))
def test_a_forged_code_with_a_right_check_is_read_or_named(kind, digits):
    packer = Packer()
    for digit in digits:
        packer.below(27, digit)
    pool = classroom.pool(form.sealed(kind, "Eve", packer))
    assert len(pool.codes) + len(pool.problems) >= 1
    assert pool.counts["count"].min() >= 0
    assert all(0 <= chance <= 1 for chance in pool.decisions["chance"])
    assert all(hits <= rolls for rolls, hits in pool.streaks.select("rolls", "hits").rows())


def test_the_codes_of_the_first_release_still_read():
    pool = classroom.pool((SAMPLES / "class-codes-1.txt").read_text(encoding="utf-8"))
    holds = json.loads((SAMPLES / "class-codes-1.json").read_text(encoding="utf-8"))
    assert pool.problems == []
    assert pool.students["count"].to_list() == [count for counts in holds["counts"] for count in counts]
    assert pool.streaks["rolls"].to_list() == holds["rolls after misses"]
    assert dict(pool.predictions.select("question", "value").rows()) == holds["predictions"]
    assert pool.decisions.select("field", "rolled", "stopped").rows() == [("a1", 0, 1)]
    league = classroom.league(huckepack.Board.from_text(holds["board"]), pool)
    assert league.table["expected_turns"].to_list() == pytest.approx([8.80], abs=0.005)
