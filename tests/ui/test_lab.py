"""The lab's widgets, driven by the intents that a browser would send."""

import json
import random
from collections import Counter
from fractions import Fraction as F
from io import BytesIO
from pathlib import Path

import pytest
from pypdf import PdfReader

from rolling_huckepack import classroom, lab, lessons, ui
from rolling_huckepack.classroom import links
from rolling_huckepack.core import language
from rolling_huckepack.lab.gallery import PROBLEMS
from rolling_huckepack.lessons import setting
from rolling_huckepack.ui.lab import pooled
from rolling_huckepack.work import records
from tests.lessons.student import brought_back, downloaded, parts, send

D6 = lab.die(6)
THREE = lab.Model(D6, draws=3)


def bench(widget, place=0):
    return widget.view["benches"][place]


def do(widget, intent, **values):
    send(widget, intent, bench=0, **values)
    return bench(widget)


def refusal(widget, intent, **values):
    return widget._answer(intent, values)["error"]


def build(widget, *changes):
    for change, value, *row in changes:
        do(widget, "build", change=change, value=value, row=row[0] if row else 0)
    return lab.Model.from_code(bench(widget)["code"])


def test_predict_run_mark_and_only_then_the_exact_answer():
    widget = ui.LabWidget(THREE)
    assert [each["label"] for each in bench(widget)["pile"]["bins"]] == [str(n) for n in range(3, 19)]
    do(widget, "end", side=0, typed="15")
    do(widget, "guess", percent=25)
    last = do(widget, "run", amount=1)["last"]
    assert sum(face["pips"] for face in last["draws"]) == int(last["value"])
    assert "before the first run" in refusal(widget, "guess", bench=0, percent=9)
    shown = do(widget, "run", amount=1000)
    values = THREE.values(1001, seed=widget._work.record.benches[0].seed)
    assert values[0] == int(last["value"])
    assert {int(each["label"]): each["count"] for each in shown["pile"]["bins"] if each["count"]} == Counter(
        values
    )
    assert shown["settling"][-1] == (
        1001,
        pytest.approx(sum(value >= 15 for value in values) / 1001, abs=1e-6),
    )
    assert shown["guess"] == {"percent": 25, "words": "15 or more", "is_marked": True}
    assert "5/54" not in json.dumps(shown)
    assert {each["chance"] for each in shown["pile"]["bins"]} == {None}
    assert do(widget, "exact", on=True)["pile"]["event"]["exactly"] == "5/54 ≈ 9.3\u00a0%"


def test_a_small_model_has_its_grid_or_its_tree():
    grid = do(ui.LabWidget(lab.Model(D6, draws=2), event=7), "exact", on=True)["pile"]["exact"]["grid"]
    assert [[cell["marked"] for cell in row["cells"]].index(True) for row in grid["rows"]] == [
        5,
        4,
        3,
        2,
        1,
        0,
    ]
    urn = lab.Model(lab.urn({"red": 3, "blue": 2}), draws=2, replace=False, measure=lab.count("red"))
    tree = do(ui.LabWidget(urn), "exact", on=True)["pile"]["exact"]["tree"]
    paths = [(one["chance"], two["chance"], two["path"], two["value"]) for one in tree for two in one["next"]]
    assert paths == [
        ("3/5", "1/2", "3/10", "2"),
        ("3/5", "1/2", "3/10", "1"),
        ("2/5", "3/4", "3/10", "1"),
        ("2/5", "1/4", "1/10", "0"),
    ]


def test_models_are_built_by_touch():
    widget = ui.LabWidget()
    assert build(widget, ("draws", "+")) == THREE
    assert build(widget, ("ending", "face")) == lab.Model(D6, until=6)
    bent = build(widget, ("ending", "times"), ("kind", "coin"), ("weight", "70 %"), ("draws", "10"))
    assert bent == lab.Model(lab.coin("0.7"), draws=10, measure=lab.count("heads"))
    with language.speaking(language.Language("de")):
        urn = build(
            widget, ("kind", "urn"), ("draws", "2"), ("replace", "no"), ("face", "grün"), ("weight", "+", 1)
        )
    assert urn == lab.Model(
        lab.urn({"green": 3, "blue": 3}), draws=2, replace=False, measure=lab.count("green")
    )
    assert "too few balls" in refusal(widget, "build", bench=0, change="draws", value="7")
    assert build(widget, ("kind", "spinner"), ("face", "-2.5"), ("measure", "sum")).mean == 2 * F(
        -5 + 5 + 10, 4
    )


def test_chances_that_are_typed_from_top_to_bottom_stay():
    widget = ui.LabWidget()
    typed = [("weight", chance, row) for row, chance in enumerate(["60 %", "30 %", "10 %"])]
    assert build(widget, ("kind", "spinner"), *typed).setup.devices[0].weights == (6, 3, 1)
    assert build(widget, ("weight", "55 %", 2)).setup.devices[0].weights == (6, 3, 11)
    assert build(widget, ("weight", "100 %", 1)).setup.devices[0].weights == (0, 1, 0)


@pytest.mark.parametrize(
    ("change", "value", "said"),
    [
        ("draws", "2,5", "Hier braucht es eine ganze Zahl von 1 bis 10.000."),
        ("draws", "", "Gib eine Zahl ein."),
        ("weight", "200 %", "Tippe ein ganzzahliges Gewicht"),
        ("weight", "0", "Das würde nie enden: 'Kopf'"),
        ("face", "Zahl", "'Zahl' kommt doppelt vor."),
    ],
)
def test_the_form_refuses_in_a_students_words(change, value, said):
    widget = ui.LabWidget(lab.Model(lab.coin(), until=lab.ALL))
    with language.speaking(language.Language("de")):
        assert refusal(widget, "build", bench=0, change=change, value=value).startswith(said)


def test_any_row_of_touches_gives_a_true_pile_or_a_plain_refusal():
    luck, widget = random.Random(1), ui.LabWidget()
    values = {
        "kind": ["die", "coin", "spinner", "urn"],
        **{change: ["+", "-", "3", "0", "1/3"] for change in ("sides", "weight", "draws")},
        **{
            change: ["1", "2", "-4", "0.5", "900", "red", "<b>", ""]
            for change in ("face", "until", "argument")
        },
        **{change: [""] for change in ("add", "remove", "drop")},
        "ending": ["times", "times", "face", "all"],
        "replace": ["yes", "no"],
    }
    for _touch in range(250):
        form = bench(widget)["form"]
        change, choices = luck.choice([*values.items(), *[("measure", [*dict(form["measures"])])] * 3])
        where = {"device": luck.randrange(len(form["devices"])), "row": luck.randrange(2)}
        answer = widget._answer(
            "build", {"bench": 0, "change": change, "value": luck.choice(choices), **where}
        )
        assert "cause" not in answer, answer
        if answer["ok"]:
            bins = do(widget, "run", amount=30)["pile"]["bins"]
            low, high = (one := luck.choice(bins))["ends"]
            assert do(widget, "mark", low=low, high=high)["pile"]["event"]["hits"] == one["count"]
            assert len(bins) <= 60


@pytest.mark.parametrize(
    ("name", "chances"),
    {
        "six": [125 / 216],
        "birthdays": [0.5073],
        "stickers": [0.3606],
        "lottery": [260_624 / 13_983_816],
        "socks": [7 / 15],
        "streak": [0.8068],
        "galileo": [25 / 216, 27 / 216],
        "mere": [1 - (5 / 6) ** 4, 1 - (35 / 36) ** 24],
        "pepys": [0.6651, 0.6187],
        "points": [11 / 16],
        "huckepack": [6 / 36, 13 / 48],
    }.items(),
)
def test_the_gallery_has_the_known_answers(name, chances):
    widget = ui.LabWidget()
    send(widget, "problem", name=name)
    for place, chance in enumerate(chances):
        send(widget, "exact", bench=place, on=True)
        assert bench(widget, place)["pile"]["event"]["chance"] == pytest.approx(chance, abs=1e-4)
        assert bench(widget, place)["amounts"][-1] == [100_000, True]
    assert len(send(widget, "gallery")["problems"]) == len(PROBLEMS) == 11


def test_a_link_brings_its_model_and_event_and_the_old_one_is_kept():
    link = "https://example.org/lab?" + bench(ui.LabWidget(THREE, event=(F(29, 2), None)))["query"]
    widget = ui.LabWidget()
    do(widget, "run", amount=10)
    send(widget, "open", link=link)
    do(widget, "run", amount=1)
    send(widget, "open", link=link)  # as after a reload
    assert (bench(widget)["pile"]["runs"], bench(widget)["pile"]["event"]["words"]) == (1, "14.5 or more")
    (kept, *_others) = send(widget, "gallery")["kept"]
    send(widget, "kept", code=kept["code"], seed=kept["seed"])
    assert (bench(widget)["pile"]["runs"], bench(widget)["sentence"][:16]) == (10, "Roll a die twice")
    assert "cut short" in refusal(widget, "open", link=THREE.to_code()[:-9])


def test_limits_are_said_and_change_nothing():
    widget = ui.LabWidget(lab.Model(lab.die(1000), draws=10_000))
    assert "too large" in refusal(widget, "exact", bench=0, on=True)
    assert "room for 5,000 runs" in refusal(widget, "run", bench=0, amount=100_000)
    assert "too many digits" in refusal(widget, "build", bench=0, change="measure", value="product")
    assert widget._work.record == records.LabWork()


def test_a_rare_value_gets_its_own_place_on_the_axis():
    jackpot = lab.Model(D6, draws=6, measure=lambda draws: 1000 * (sum(draws) == 36))
    bins = do(ui.LabWidget(jackpot), "exact", on=True)["pile"]["bins"]
    assert [each["chance"] for each in bins] == pytest.approx([1 - 6**-6, 6**-6])
    assert bins[1]["ends"][0] == "1000"


def test_a_function_as_the_measure_runs_but_is_not_built_or_shared():
    widget = ui.LabWidget(lab.Model(D6, draws=3, measure=lambda draws: sorted(draws)[1]))
    shown = do(widget, "run", amount=1)
    assert int(shown["last"]["value"]) == sorted(face["pips"] for face in shown["last"]["draws"])[1]
    assert (shown["form"], shown["code"]) == (None, "")


def test_work_from_two_devices_is_merged_once(new_kernel):
    widget = ui.LabWidget()
    do(widget, "run", amount=10)
    early = downloaded()
    pile = do(widget, "run", amount=10)["pile"]
    late = downloaded()
    new_kernel()
    widget = ui.LabWidget()
    send(widget, "problem", name="socks")
    do(widget, "run", amount=1)
    for file in (early, late, early):
        brought_back(file)
    merged = widget._work.record
    brought_back(late)
    assert (widget._work.record, widget.view["problem"]["title"]) == (merged, "Socks in the dark")
    send(widget, "kept", code=merged.kept[0].code, seed=merged.kept[0].seed)
    assert bench(widget)["pile"] == pile
    late["work"]["lab/benches"]["work"]["benches"][0]["runs"] = 10**8
    with pytest.raises(ValueError, match="Nothing was brought back"):
        brought_back(late)


def test_the_stored_sample_opens_with_its_pile():
    widget = ui.LabWidget()
    saved = json.loads((Path(__file__).parents[1] / "samples" / "work-2.json").read_text("utf-8"))
    brought_back(saved | {"work": {"lab/benches": saved["work"]["lab/benches"]}})
    assert bench(widget)["pile"]["event"]["hits"] == sum(value >= 15 for value in THREE.values(1000, seed=7))
    assert (bench(widget)["guess"]["percent"], len(send(widget, "gallery")["kept"])) == (25, 1)


def sampling():
    lesson = lessons.new("sampling", title="Sampling")
    own = lesson.lab("own", THREE, event=(15, None), fixed=True, amounts=(10,), most=20, exact_after="why")
    lesson.ask("why", lessons.Written(prompt="Why?"))
    return lesson, own, parts(lesson.class_runs("all", "own"))


def test_a_fixed_step_pools_by_class_codes(new_kernel):
    codes, values = [], Counter()
    for presses in (1, 2):
        new_kernel()
        lesson, own, _class = sampling()
        for _press in range(presses):
            do(own, "run", amount=10)
            codes += lesson.codes()
        values.update(lesson.values("own"))
    assert "room for 20" in refusal(own, "run", bench=0, amount=10)
    assert "stay as they are" in refusal(own, "build", bench=0, change="draws", value="+")
    assert "comes later" in refusal(own, "exact", bench=0, on=True)
    new_kernel()
    lesson, own, (_code, chat, pile) = sampling()
    assert (pile.view["students"], lesson.pool.simulated) == (25, True)
    send(chat, "add", text="\n".join(codes[::-1]))
    assert {
        int(each["label"]): each["count"] for each in bench(pile)["pile"]["bins"] if each["count"]
    } == values
    assert sorted(each.total() for each in pooled.runs_in(lesson.pool, THREE).values()) == [10, 20]
    lesson.answer("why", "Because.")
    assert do(pile, "exact", on=True)["pile"]["event"]["chance"] == pytest.approx(5 / 54)


def test_a_task_in_a_link_pools_by_handed_in_files(new_kernel, tmp_path):
    task = {"kind": "lab", "title": "Three", "model": THREE.to_code(), "event": "15.."}
    (opened,) = links.Link.from_code(links.Link(tasks=(task,)).to_code()).tasks
    hits = 0
    for name in ("Ada", "Bo"):
        new_kernel()
        own = parts(setting.show(links.lesson_name(opened), opened))[0]
        hits += do(own, "run", amount=1000)["pile"]["event"]["hits"]
        (tmp_path / f"{name}.json").write_text(json.dumps(downloaded()), "utf-8")
    new_kernel()
    work = classroom.read_work(tmp_path)
    assert pooled.are_pooled(work, links.lesson_name(opened))
    pile = do(ui.class_runs(work), "end", side=0, typed="15")["pile"]
    assert (pile["runs"], pile["event"]["hits"], work.problems) == (2000, hits, [])
    with pytest.raises(ValueError, match="cut short"):
        links.Link.from_code(links.Link(tasks=(task | {"model": "m1xab"},)).to_code())


def test_a_step_waits_opens_others_and_goes_on_paper():
    lesson = lessons.new("own", title="Own")
    lesson.predict("guess", lessons.Written(prompt="Well?"))
    widget = lesson.lab("build", THREE, event=18)
    assert widget.view["benches"] == []
    assert "prediction" in refusal(widget, "run", bench=0, amount=1)
    lesson.answer("guess", "Rarely.")
    build(widget, ("draws", "+"))
    assert (lesson.models("build"), lesson.done("build")) == ([lab.Model(D6, draws=4)], False)
    do(widget, "run", amount=1)
    assert (lesson.done("build"), lesson.codes()) == (True, [])
    text = PdfReader(BytesIO(lessons.paper.worksheet(lesson, "a4"))).pages[0].extract_text()
    assert "Roll a die 3 times, and add up the numbers. How often do you get 18?" in " ".join(text.split())
    # The teacher puts another model in its place, and the student's is kept.
    widget = lesson.lab("build", lab.Model(D6))
    do(widget, "run", amount=1)
    assert [each["words"][:18] for each in send(widget, "gallery")["kept"]] == ["Roll a die 4 times"]
