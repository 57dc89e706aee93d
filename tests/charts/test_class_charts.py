from functools import partial

import polars as pl
import pytest

from rolling_huckepack import charts, classroom, huckepack

HIT, MISS = (3, 4), (1, 1)  # for a 7
OF_ROLLS = [charts.class_reach, charts.class_total, charts.outcomes, charts.class_streaks]


def pool_of(make, *students):
    tables = (pl.DataFrame(rolls, schema=["a", "b"], orient="row") for rolls in students)
    return classroom.pool(" ".join(map(make, tables)))


def drawn(chart, column):
    return [row for rows in chart.to_dict()["datasets"].values() for row in rows if column in row]


def test_the_class_adds_counts_and_not_percentages():
    pool = pool_of(classroom.rolls_code, [HIT], [HIT, *[MISS] * 8])
    chart = charts.class_reach(pool)
    [seven] = [row for row in drawn(chart, "exact") if row["x"] == 7]
    assert (seven["share"], seven["exact"]) == pytest.approx((2 / 10, 6 / 36))
    assert [row["share"] for row in drawn(chart, "student") if round(row["x"]) == 7] == pytest.approx(
        [1, 1 / 9]
    )
    path = drawn(charts.class_total(pool, 7), "total")
    assert [(row["so_far"], row["total"]) for row in path] == [(1, 1), (10, 0.2)]
    assert path[1]["high"] == pytest.approx(1 / 6 + 1.96 * (5 / 36 / 10) ** 0.5, abs=1e-4)


def test_streaks_are_pooled_before_they_are_divided():
    pool = pool_of(partial(classroom.streaks_code, number=7), [MISS, HIT], [MISS] * 4)
    bars = drawn(charts.class_streaks(pool, 7), "counted")
    assert [row["counted"] for row in bars] == ["1/6", "1/4", "0/2", "0/1"]


def test_predictions_pile_up_and_the_answer_waits():
    codes = [classroom.prediction_code({"six": n}, student=str(who)) for who, n in enumerate((0.5, 0.2, 0.5))]
    pool = classroom.pool(" ".join(codes))
    chart = charts.class_predictions(pool, "six")
    assert [(row["x"], row["pile"]) for row in drawn(chart, "x")] == [(0.2, 1), (0.5, 1), (0.5, 2)]
    assert {"x": 0.25} in drawn(charts.class_predictions(pool, "six", answer=0.25), "x")


def test_decisions_add_up_by_situation():
    columns = "field", "chance", "at_risk", "expected_gain", "rolled", "stopped"
    table = pl.DataFrame([("a1", 0.5, 1, 0.0, 3, 0), ("a1", 0.5, 1, 0.0, 0, 1)], schema=columns, orient="row")
    [row] = drawn(charts.class_decisions(table), "case")
    assert (row["share"], row["rolled"], row["stopped"]) == (0.75, "3", "1")


@pytest.mark.parametrize("chart", [*OF_ROLLS, charts.class_decisions])
def test_a_simulated_class_is_labelled_and_an_empty_one_gives_nothing_away(chart):
    simulated = classroom.simulated_class(students=2, board=huckepack.Board.from_text("7 / 6"), seed=1)
    assert "simulated" in str(chart(simulated).to_dict()["title"])
    assert "simulated" not in str(chart(classroom.pool()).to_dict()["title"])
    assert not drawn(chart(classroom.pool()), "exact")


def test_a_students_chart_labels_a_simulated_class_too():
    assert "simulated" in str(charts.reach(classroom.simulated_class(students=2, seed=1)).to_dict()["title"])
