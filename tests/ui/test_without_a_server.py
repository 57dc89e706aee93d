"""What a class does in notebooks: it hands in, pools, and plays the same dice alone."""

import polars as pl

from rolling_huckepack import classroom, lessons, ui
from rolling_huckepack.classroom import learner
from tests.lessons.student import brought_back, downloaded, parts, play, send


def test_one_button_hands_in_predictions_rolls_and_answers(tmp_path, monkeypatch):
    monkeypatch.setenv("ROLLING_HUCKEPACK_CLASS_FOLDER", str(tmp_path))
    for rolls in (3, 5):
        with learner.working(learner.Learner()):
            lesson = lessons.start("two_dice")
            shown = {step: parts(lesson.show(step))[0] for step in lesson.steps}
            send(shown["predict"], "lock", answers=[1, "12", "6"])
            play(lesson.match, rolls)
            send(shown["warm_up"], "hand_in_all")
            send(shown["chance_six"], "check", answer="4/9")
            send(shown["warm_up"], "hand_in_all")  # again, which counts once
    work = classroom.read_work(tmp_path)
    assert sorted(work.rolls.group_by("student").len()["len"]) == [3, 5]
    assert work.answers.filter(step="chance_six")["right"].to_list() == [True, True]
    (pool := classroom.Pool(folder=tmp_path)).refresh()
    assert (pool.counts["count"].sum(), pool.predictions["student"].n_unique()) == (8, 2)


def test_start_again_holds_after_a_reload_and_lets_later_codes_in(tmp_path, new_kernel):
    classroom.hand_in(classroom.prediction_code({"six": 1}, student="Ada"), tmp_path)
    send(ui.PoolWidget(classroom.Pool(folder=tmp_path)), "clear")
    saved = downloaded()
    new_kernel()
    after = ui.PoolWidget(pool := classroom.Pool(folder=tmp_path))
    brought_back(saved)
    assert pool.predictions.is_empty()
    classroom.hand_in(classroom.prediction_code({"six": 2}, student="Bo"), tmp_path)
    send(after, "look")
    assert pool.predictions["value"].to_list() == [2]


def test_the_real_dice_of_two_groups_add_up():
    widget = ui.DiceWidget(dice := classroom.RealDice())
    for text in ("1 2\n3 4", "6 5"):
        send(widget, "paste", text=text)
    assert dice.rolls.rows() == [(1, 2), (3, 4), (6, 5)]
    for _double_click in range(2):
        send(widget, "remove", place=0, of=2)
    assert dice.rolls.rows() == [(6, 5)]


def test_a_teachers_real_dice_count_in_one_lesson_and_can_be_corrected(tmp_path):
    for lesson in ("two_dice", "abilities"):
        classroom.hand_in(classroom.prediction_code({"six": 1}, student="Ada"), tmp_path, lesson=lesson)
    projector = ui.PoolWidget(pool := classroom.pool_folder(tmp_path))
    place = ui.class_dice(pool)

    def counted():
        return [
            classroom.pool_folder(tmp_path, lesson=name).counts["count"].sum()
            for name in ("two_dice", "abilities")
        ]

    for lesson, text in (("two_dice", "1 2\n3 4"), ("abilities", "6 5")):
        send(projector, "lesson", name=lesson)
        send(parts(place)[0], "paste", text=text)
    assert (counted(), projector.view["rolls"]) == ([2, 1], 1)
    send(projector, "lesson", name="two_dice")
    send(parts(place)[0], "remove", place=0, of=1)
    assert (counted(), projector.view["rolls"]) == ([0, 1], 0)


def test_without_a_folder_a_teachers_real_dice_join_the_pasted_codes():
    pool = classroom.pool(classroom.rolls_code(pl.DataFrame({"a": [1], "b": [1]})))
    box = parts(ui.class_dice(pool))[0]
    for text in ("1 2\n3 4", "6 5"):
        send(box, "paste", text=text)
    send(box, "remove", place=0, of=2)
    assert pool.students.filter(count=1).select("a", "b").rows() == [(6, 5), (1, 1)]


def test_alone_a_student_rolls_the_same_dice_and_is_ranked_beside_the_rules():
    card = parts(lessons.start("push_your_luck").show("same_dice"))[0]
    while not card.view["ranking"]:
        if card.view["status"] == "deciding" and card.view["choice"] is None:
            send(card, "choose", at=card.view["at"], rolls_on=True)
        else:
            send(card, "roll", at=card.view["at"])
    lines = {line.get("rule", "me"): line for line in card.view["ranking"]}
    assert set(lines) == {"me", "Best play", "Always roll", "Always stop"}
    assert all(lines["me"][part] == lines["Always roll"][part] for part in ("turns", "row"))
