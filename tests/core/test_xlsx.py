import datetime

from rolling_huckepack.core import xlsx
from tests.spreadsheet import sheets

TEXTS = [
    "1 / 7",
    "4:9",
    "3.5",
    "007",
    "=1+1",
    "-1",
    "TRUE",
    "https://example.org",
    "{=1}",
    " a<b>&\n",
    "<r>x</r>",
    "_x0041_",
    "\x0b",
    "Ζωή 🎲",
]


def test_text_stays_text_and_all_else_keeps_its_type():
    day, time = datetime.date(2027, 1, 11), datetime.datetime(2027, 1, 11, 18)
    rows = [(text, 1, 0.5, True, day, time, None) for text in TEXTS]
    read = sheets(xlsx.to_xlsx([xlsx.NamedTable("Ä & B", "abcdefg", rows)]))["Ä & B"]
    # Early releases of the reader leave the format's escapes as they are written.
    unescaped = {"_x005F_x0041_": "_x0041_", "_x000B_": "\x0b"}
    assert [unescaped.get(row["a"], row["a"]) for row in read] == TEXTS
    midnight = datetime.datetime(2027, 1, 11)
    assert list(read[0].values())[1:] == [1, 0.5, True, midnight, time, None]
    assert [type(read[0][name]) for name in "bd"] == [float, bool]


def test_rows_past_the_limit_go_on_in_another_sheet(monkeypatch):
    monkeypatch.setattr(xlsx, "MOST_ROWS", 4)
    tables = [
        xlsx.NamedTable(name, ["n"], ([n] for n in range(count)))
        for name, count in (("A", 7), ("B", 3), ("C", 0))
    ]
    read = {name: [row["n"] for row in rows] for name, rows in sheets(xlsx.to_xlsx(tables)).items()}
    assert read == {"A": [0, 1, 2], "A 2": [3, 4, 5], "A 3": [6], "B": [0, 1, 2], "C": []}


def test_half_an_emoji_does_not_cost_the_whole_file():
    assert sheets(xlsx.to_xlsx([xlsx.NamedTable("A", ["\ud83c"], [["yes \ud83c"]])])) == {
        "A": [{"?": "yes ?"}]
    }
