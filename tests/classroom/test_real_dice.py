import csv
import datetime
import io
import random
import sys
import zipfile

import polars as pl
import pytest
import xlsxwriter
from hypothesis import given, settings, strategies as st

from rolling_huckepack import classroom, huckepack, set_language
from rolling_huckepack.classroom.real_dice.reading import rolls_in
from rolling_huckepack.classroom.real_dice.sheets import BadRolls
from rolling_huckepack.core.spreadsheets import to_csv

ROLLS = [(3, 4), (6, 1), (2, 2)]


def workbook(**sheets):
    data = io.BytesIO()
    with xlsxwriter.Workbook(data, {"default_date_format": "dd.mm.yyyy hh:mm"}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for number, row in rows.items() if isinstance(rows, dict) else enumerate(rows):
                sheet.write_row(number, 1, row)
    return data.getvalue()


@pytest.mark.parametrize(
    "text",
    [
        "3,4\n6,1\n2,2",
        "3;4\r\n6;1\r\n2;2\r\n",
        "3\t4\r6\t1\r2\t2",
        "  3   4\n6 1 \n\n\n2\u00a02\n",
        "3 4\n6,1\n2;2",
        "\ufeffa,b\n3,4\n,\n6,1\n2,2",
        '"a","b"\n"3", "4"\n"6", "1"\n"2", "2"',
        "a;b\n3,0;4,0\n6,00;1\n2.0;02",
        "sep=;\nWürfel 1;Würfel 2\n3;4\n6;1\n2;2",
        "Würfel 1 Würfel 2\n3 4\n6 1\n2 2",
        "Nr. 1. Würfel 2. Würfel\n1 3 4\n2 6 1\n3 2 2",
        "Roll  Die A  Die B\n1     3      4\n2     6      1\n3     2      2",
        "Our dice, class 7\n\nRoll,First die,Second die,Sum\n1,3,4,7\n2,6,1,7\n3,2,2,4",
        "Würfelversuch;;\nKlasse;7;2026\nNr.;Rot;Weiß\n1;3;4\n2;6;1\n3;2;2\n4;;\n5;;",
        "Gruppe 3\n3 4\n6 1\n2 2",
        "Group,3\n3,4\n6,1\n2,2",
        "Name,Zeit,W1,W2\nAda,10:01:05,3,4\nBen,10:01:09,6,1\nAda,10:02:00,2,2",
        "Ada,2026-03-02 10:01,3,4\nBen,2026-03-02 10:02,6,1\nAda,2026-03-02 10:03,2,2",
        "1772445660,3,4\n1772445663,6,1\n1772445670,2,2",
        "1,3,4\n2,6,1\n3,2,2",
        "0,3,4\n1,6,1\n2,2,2",
        "1,3,4,7\n2,6,1,7\n3,2,2,4",
        "3,4,7\n6,1,7\n2,2,4",
        "7,3,4\n7,6,1\n4,2,2",
        "3,4,7,1\n6,1,7,5\n2,2,4,0",
        "Group,Ada,Ben\n5,3,4\n1,6,1\n4,2,2",
        "Summe;Zeit;Würfel 1 (rot);Würfel 2 (blau)\n7;1,5;3;4\n7;2,5;6;1\n4;3,5;2;2",
        "Die 2,Die 1,Time\n-,-,s\n4,3,10\n1,6,12\n2,2,15",
        "3.000e+00 4.000e+00\n6.000e+00 1.000e+00\n2.000e+00 2.000e+00",
        "b,a\n4,3\n1,6\n2,2",
        "Wurf 1: 3 4\nWurf 2: 6 1\nWurf 3: 2 2",
        "1. 3, 4\n2. 6, 1\n3. 2, 2",
        "1) 3+4=7\n2) 6+1=7\n3) 2+2=4",
        "Ada Byron 3 4\nBen 6 1\nCem 2 2",
        "(3, 4), (6, 1)\n(2, 2)",
        "3-4\n6-1\n2-2",
        "3/4, 6/1, 2/2",
        "34 61 22",
        "34\n61\n22",
        "3 4 6 1 2 2",
        "3,4; 6,1; 2,2",
        "3,4 6,1\n2,2",
        "Nr;Wurf\n1;3-4\n2;6-1\n3;2-2",
        "| a | b |\n|---|---|\n| 3 | 4 |\n| 6 | 1 |\n| 2 | 2 |",
        "a,b\n3,4\na,b\n6,1\nSecond day\n2,2\nTotal,11,7\nExported on Monday",
        "Nr;a;b\n1;3;4\n2;6;1\n3;2;2\nSumme;11;7\nMittelwert;3,67;2,33",
        'a,b,note\n3,4,"fell off\nthe desk"\n6,1,\n2,2,',
        "student,a,b\n#K7M2Q,3,4\n#K7M2Q,6,1\n#ACDEF,2,2",
        "First die Second die\n3 4\n6 1\n2 2",
        "# my rolls\n3,4\n6,1\n2,2",
        "３，４\n６，\u3000１\n２、２",  # noqa: RUF001
        "٣،٤\n۶،۱\n२,२",  # noqa: RUF001
        # Beside another table
        "Die 1,Die 2,,Sum,Frequency\n3,4,,7,2\n6,1,,8,0\n2,2,,4,1",
        "Summe;Anzahl;;W1;W2\n7;2;;3;4\nGesamt;3;;6;1\n;;;2;2",
        "Our dice,,,Face,Count\nDie 1,Die 2,,1,1\n3,4,,2,2\n6,1,,3,1\n2,2,,4,1\n,,,5,0\n,,,6,1",
        "3,4,,2,0\n6,1,,3,0\n2,2,,4,1\n,,,5,0\n,,,6,0\n,,,7,2",
        "a,,b\n3,,4\n6,,1\n2,,2",
        # On its side
        "Die 1,3,6,2\nDie 2,4,1,2",
        "Klasse 7\nWurf;1;2;3\nWürfel 2;4;1;2\nWürfel 1;3;6;2\nSumme;7;7;4",
        "Die 1 3 6 2\nDie 2 4 1 2",
        "Würfel 1: 3, 6, 2\nWürfel 2: 4, 1, 2\nSumme: 7, 7, 4",
        "Wurf 1: ;3 4\nWurf 2: 6 1\nWurf 3: 2 2",
    ],
)
def test_rolls_read_as_people_keep_them(text):
    rolls = classroom.parse_rolls(text)
    assert rolls.rows() == ROLLS
    assert rolls.schema == {"a": pl.Int64, "b": pl.Int64}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a,b\n3,4\n\n7,1", "Row 4: a die shows 1 to 6, not '7'"),
        ("3,7", "Row 1: .* not '7'"),
        ("7,3\n2,2\n1,5", "Row 1: .* not '7'"),
        ("1,3,4\n2,7,1\n3,2,2", "Row 2: .* not '7'"),
        ("1,7,4\n2,7,1\n3,2,2", "Row 1: .* not '7'"),
        ("3,4,7\n2,7,9\n2,2,4", "Row 2: .* not '7'"),
        ("3 4\n0 1", "Row 2: .* not '0'"),
        ("3,4\n-1,2", "Row 2: .* not '-1'"),
        ("3;4\n2,5;1", "Row 2: .* not '2,5'"),
        ("3,x\n1,2\n4,4", "Row 1: .* not 'x'"),
        ("NaN,4\n1,2\n4,4", "Row 1: .* not 'NaN'"),
        ("3 46 1", "Row 1: "),
        ("six,3\n1,2\n4,4", "Row 1: .* not 'six'"),
        ("a,b\n1,2\nlost,3", "Row 3: .* not 'lost'"),
        ("1,2\nx,y\n4,4\n5,5", "Row 2: .* not 'x'"),
        ("3-4\n6-7\n2-2", "Row 2: .* not '7'"),
        ("(3, 4)\n\n(6, 7)", "Row 3: .* not '7'"),
        ("a,b\n3,4\n5,\n1,1", "Row 3: one of the two dice is missing"),
        ("3\n1 2\n4 4", "Row 1: one of the two dice is missing"),
        ("3 4\n5 6 2\n1 1", "Row 2: '2' stands beside"),
        ("3,5,2\n6,2,2\n1,1,5", "Row 1: it is not clear which of column 1, column 2, column 3"),
        ("3,5,2\n6,2,7\n1,1,5", "Row 1: it is not clear"),
        ("Die 1,Die 2,Die 3\n1,2,3", "Row 1: it is not clear which of 'Die 1', 'Die 2', 'Die 3'"),
        ("Nr,Summe\n1,5\n2,6\n3,4", "Row 2: a roll needs two dice"),
        ("Nr,Würfel\n1,5\n2,6\n3,4", "Row 2: a roll needs two dice"),
        ("3\n4\n5\n1", "Row 1: a roll needs two dice"),
        ("11\n12\n11", "Row 1: a roll needs two dice"),
        ('a,b,name\n3,4,"\n6,1,Ben\n2,2,"\n', "Row 2: a quotation mark is not closed"),
        ("a,b,count\n1,2,many", "Row 2: a count is a whole number"),
        ("a;b;Anzahl\n1;2;1.000", "Row 2: a count is a whole number, not '1.000'"),
        ("a,b,count\n1,2,999999999", "more than 1,048,576 rolls"),
        ("Die 1,3,6,2\nDie 2,4,7,2", "Each column was read as a row. Row 3: .* not '7'"),
        ("red,3,6\nblue,4,1", "whether 'red' and 'blue' are dice or players"),
        ("red,1,2,3\nblue,2,2,4", "not clear which"),
        ("W1,3,6\nW2,4,1\n\nW1,2,2\nW2,5,5", "not clear which"),
        ("Die 1,Die 2,,Die 1,Die 2\n3,4,,7,2\n6,1,,,", "not clear which"),
        ("", "no rolls"),
        ("a,b\n", "no rolls"),
        ("Dear diary,\nnothing happened.", "no rolls"),
        pytest.param("1,2\n" * 1_300_000, "longer than 5,000,000", id="long text"),
        pytest.param("1,2\n" * 50_000 + "," * 900, "too large", id="many cells"),
        pytest.param("(1,2)(1" + " " * 1_000_000, "Row 1", id="many blanks"),
        (None, "text must be of type str"),
    ],
)
def test_what_is_wrong_or_unclear_is_refused_with_row_and_cause(text, message):
    with pytest.raises(ValueError, match=message):
        classroom.parse_rolls(text)


def test_messages_come_in_german():
    set_language("de")
    with pytest.raises(ValueError, match="Zeile 2: Ein Würfel zeigt 1 bis 6"):
        classroom.parse_rolls("1;2\n7;1")


def test_headings_can_be_chosen():
    text = "Die 1,Die 2,Die 3\n1,2,3"
    assert classroom.parse_rolls(text, columns=["die 3", "Die 1"]).rows() == [(3, 1)]
    with pytest.raises(ValueError, match="is headed 'Die 4'"):
        classroom.parse_rolls(text, columns=["Die 1", "Die 4"])


def tally(heading, rows):
    return "\n".join([heading, *(",".join(map(str, row)) for row in rows)])


FACES = list(zip(range(1, 7), [3, 5, 2, 4, 1, 5], strict=True))
SUMS = list(
    zip(range(2, 13), [1, 2, 4, 3, 5, 6, 5, 3, 4, 2, 1], [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1], strict=True)
)
OUTCOMES = [(a, b, 1 + a * b % 4) for a in range(1, 7) for b in range(1, 7)]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (tally("Face,Tally", FACES), "counts of one die's faces or of sums.*'Face', 'Tally'"),
        (tally("Augen,Wie oft", FACES), "counts of one die's faces"),
        (tally("Face,Ada,Ben", [(face, n, 7 - n) for face, n in FACES]), "counts of one die's faces"),
        (tally("", FACES), "counts of one die's faces"),
        (tally("Sum,Observed,Expected", SUMS), "or of sums.*'Sum', 'Observed', 'Expected'"),
        (tally("", SUMS), "or of sums"),
        (tally("a,b,n", OUTCOMES), "whether 'n' counts"),
        (tally("Nr,a,b,n", [(n, *row) for n, row in enumerate(OUTCOMES, 1)]), "whether 'n' counts"),
        (tally("Group,a,b,n", [(g, *row) for g in "xy" for row in OUTCOMES]), "whether 'n' counts"),
        (tally("a,b,n", [row for row in OUTCOMES if row[2] > 1] * 2), "whether 'n' counts"),
        (tally("a,b,Wie oft", [(a, b, "|" * n) for a, b, n in OUTCOMES]), "whether 'Wie oft' counts"),
        (tally("a,b,Share", [(a, b, n / 100) for a, b, n in OUTCOMES]), "whether 'Share' counts"),
        (tally("Roll,n", [(f"{a}-{b}", n) for a, b, n in OUTCOMES]), "whether 'n' counts"),
        ("a,b,Count,Freq\n1,2,3,4", "whether 'Count', 'Freq' counts"),
        (
            tally("Red,1,2,3,4,5,6", [(a, *(1 + a * b % 4 for b in range(6))) for a in range(1, 7)]),
            "counts of",
        ),
        ("Date,Roll\n1-Mar-25,18\n2-Mar-25,4\n3-Mar-25,13\n4-Mar-25,20", "Row 2: .*'Roll' has just '18'"),
        ("Brand A,Brand B,Brand C\n6,3,2\n1,5,4\n2,2,6\n4,1,1", "which of 'Brand A', 'Brand B', 'Brand C'"),
    ],
)
def test_counts_and_other_dice_are_never_taken_for_rolls(text, message):
    with pytest.raises(ValueError, match=message):
        classroom.parse_rolls(text)


def test_columns_are_chosen_by_heading_or_number():
    text = "x,n,y\n1,2,5\n6,0,6\n3,1,4"
    assert classroom.parse_rolls(text, columns=["x", "y", "n"]).rows() == [(1, 5), (1, 5), (3, 4)]
    assert classroom.parse_rolls(text, columns=[3, 1]).rows() == [(5, 1), (6, 6), (4, 3)]
    for columns in ([1], [1, 1], [1, 4], [0, 1], [1, 2, 3, 3], "xy"):
        with pytest.raises(ValueError, match="olumn"):
            classroom.parse_rolls(text, columns=columns)


def test_a_tally_stands_for_its_rolls():
    assert classroom.parse_rolls("a;b;Anzahl\n1;2;2\n1;3;0\n6;6;1").rows() == [(1, 2), (1, 2), (6, 6)]
    from_r = '"","die1","die2","Freq"\n"1",1,1,3\n"2",2,1,1\n"3",3,5,2\n'
    assert classroom.parse_rolls(from_r).rows() == [(1, 1)] * 3 + [(2, 1)] + [(3, 5)] * 2
    assert classroom.parse_rolls("Count,a,b\n2,1,5\n1,6,6").rows() == [(1, 5), (1, 5), (6, 6)]
    headless = "\n".join(f"{a},{b},{20 + a * b}" for a in range(1, 7) for b in range(1, 7))
    with pytest.raises(ValueError, match="not clear"):
        classroom.parse_rolls(headless)


@pytest.mark.parametrize(
    ("text", "columns", "rolls"),
    [
        ("Die 1,Die 2,,Sum,Frequency\n3,4,,7,2\n6,1,,8,0", [1, 2], [(3, 4), (6, 1)]),
        ("a,b,,a,b,count\n3,4,,1,1,0\n6,1,,3,4,1\n,,,6,1,1", [1, 2], [(3, 4), (6, 1)]),
        ("Frequency,Sum,,Die 2,Die 1\n2,7,,4,3\n0,8,,1,6", None, [(3, 4), (6, 1)]),
        ("Die 1,3,6\nDie 2,4,1", None, [(3, 4), (6, 1)]),
        ("red\t3\t6\t2\t5\nblue\t4\t1\t2\t5", None, [*ROLLS, (5, 5)]),
        ("Roll 1,3,6\nRoll 2,4,1", None, [(3, 6), (4, 1)]),
        ("a,b,,count,share\n3,4,,2,100%\n6,1,,0,0%", [1, 2], [(3, 4), (3, 4)]),
        ("a,b,,sum,count\n3,4,,7,2\n6,2,,8,0", None, [(3, 4), (3, 4)]),
    ],
)
def test_a_table_is_told_from_its_neighbour_and_from_one_on_its_side(text, columns, rolls):
    assert classroom.parse_rolls(text, columns=columns).rows() == rolls


def test_without_the_reader_of_workbooks_the_way_out_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "fastexcel", None)
    with pytest.raises(ValueError, match=r"cannot open xlsx files\. Save it as CSV"):
        rolls_in(workbook(Dice=ROLLS))


def test_a_further_column_is_harmless_where_the_rolls_repeat():
    luck = random.Random(1)
    rolls = [(luck.randint(1, 6), luck.randint(1, 6), luck.randint(0, 20)) for _roll in range(40)]
    assert classroom.parse_rolls(tally("a,b,Score", rolls)).rows() == [roll[:2] for roll in rolls]


@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "cp1252", "mac_roman", "cp850", "utf-16", "utf-16-le", "utf-16-be", "utf-32"],
)
def test_any_usual_encoding(encoding, tmp_path):
    text = "Platz;Würfel 1;Würfel 2;Name\n5;3;4;Jürgen\n1;6;1;Zoë\n2;2;2;Aß\n"
    (tmp_path / "dice.csv").write_bytes(text.encode(encoding))
    assert classroom.read_rolls(tmp_path / "dice.csv").rows() == ROLLS


@pytest.mark.parametrize("dialect", ["en", "de"])
def test_our_own_downloads_read_back(dialect):
    match = huckepack.Match(huckepack.Board.from_text("12"), players=["=1+1", "Total"], first=0)
    for roll in ROLLS:
        match.game.roll(*roll)
    counts = classroom.pool(classroom.rolls_code(match)).counts
    assert rolls_in(to_csv(match.rolls.columns, match.rolls.rows(), dialect=dialect)) == ROLLS
    assert rolls_in(to_csv(counts.columns, counts.rows(), dialect=dialect)) == sorted(ROLLS)


def test_a_workbook_with_a_title_times_and_another_sheet(tmp_path):
    when = datetime.datetime(2026, 3, 2, 10, 1)
    rows = [[], ["Würfeln"], ["Zeit", "rot", "blau"], [when, 3, 4.0], [], [when, "6", 1], [when, 2, 2]]
    (tmp_path / "dice.xlsx").write_bytes(
        workbook(Notes=[["Rules"], ["Roll 40 times", 40]], Dice=rows, Empty=[])
    )
    assert classroom.read_rolls(tmp_path / "dice.xlsx").rows() == ROLLS


def test_a_workbook_names_sheet_and_row():
    with pytest.raises(ValueError, match=r"Sheet 'Dice': Row 6: .* not '7'"):
        rolls_in(workbook(Dice={3: ["a", "b"], 4: [1, 2], 5: [7, 2]}, Empty=[]))
    both = workbook(Ada=[[1, 1]], Ben=ROLLS)
    with pytest.raises(ValueError, match="'Ada', 'Ben' all hold rolls"):
        rolls_in(both)
    assert rolls_in(both, sheet="Ben") == ROLLS


def test_a_workbook_that_would_fill_the_memory_is_refused():
    with pytest.raises(ValueError, match="too large"):
        rolls_in(workbook(Dice={0: [1, 2], 1_000_000: [None] * 900 + [1]}))
    data = io.BytesIO(workbook(Dice=ROLLS))
    with zipfile.ZipFile(data, "a", zipfile.ZIP_DEFLATED) as archive, archive.open("big.xml", "w") as part:
        for _megabyte in range(201):
            part.write(b" " * 10**6)
    with pytest.raises(ValueError, match="larger than 200 MB"):
        rolls_in(data.getvalue())


@pytest.mark.parametrize(
    "data", [b"\xd0\xcf\x11\xe0old", b"%PDF-1.7 1 2", workbook(A=ROLLS)[:900], b"\x89PNG\0\0IHDR"]
)
def test_other_files_are_refused(data):
    with pytest.raises(ValueError, match="Save it as xlsx or CSV"):
        rolls_in(data)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(ValueError, match=r"Cannot read .*nowhere\.csv"):
        classroom.read_rolls(tmp_path / "nowhere.csv")


@pytest.mark.parametrize("length", [2, 3, 5, 8, 12, 40])
def test_tables_without_headings_are_read_rightly_or_refused(length):
    luck, refused = random.Random(length), 0
    for _table in range(40):
        rolls = [(luck.randint(1, 6), luck.randint(1, 6)) for _roll in range(length)]
        before, after = (
            luck.sample(["number", "name", "time"], luck.randint(0, 3)),
            ["sum"] * luck.randint(0, 1),
        )
        writer = csv.writer(text := io.StringIO(), delimiter=luck.choice(",;\t"))
        for number, (a, b) in enumerate(rolls, start=1):
            cells = {"number": number, "name": "Doe, Ada", "time": f"10:{number:02}", "sum": a + b}
            writer.writerow([*map(cells.get, before), a, b, *map(cells.get, after)])
        try:
            assert classroom.parse_rolls(text.getvalue()).rows() == rolls, text.getvalue()
        except BadRolls:
            refused += 1
    assert refused <= (0 if length >= 8 else 6)


PIECES = [
    *'1234567900 \t\n\n\n,,;;|"-()#.:',
    "a",
    "b",
    "count",
    "Würfel 1",
    "Sum",
    "\r",
    "\0",
    "٣",
    "²",
    "\ud800",
]


@settings(max_examples=400)
@given(st.lists(st.sampled_from(PIECES), max_size=40).map("".join) | st.text(max_size=30))
def test_any_text_gives_rolls_or_our_own_error(text):
    try:
        rolls = classroom.parse_rolls(text)
    except BadRolls:
        return
    assert rolls.rows()
    assert all(1 <= face <= 6 for roll in rolls.rows() for face in roll)


@given(st.data())
def test_any_damaged_workbook_gives_rolls_or_our_own_error(data):
    with zipfile.ZipFile(io.BytesIO(workbook(Dice=[["a", "b"], *ROLLS]))) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    name = data.draw(st.sampled_from(["xl/worksheets/sheet1.xml", "xl/workbook.xml", "xl/sharedStrings.xml"]))
    place = data.draw(st.integers(0, len(parts[name])))
    parts[name] = parts[name][:place] + data.draw(st.binary(max_size=3)) + parts[name][place + 2 :]
    with zipfile.ZipFile(damaged := io.BytesIO(), "w") as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    try:
        rolls = rolls_in(damaged.getvalue())
    except BadRolls:
        return
    assert set(rolls) <= set(ROLLS)
