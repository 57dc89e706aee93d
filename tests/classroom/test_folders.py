import os

import polars as pl
import pytest

from rolling_huckepack import classroom


def code(student, rolls):
    return classroom.rolls_code(pl.DataFrame({"a": [1], "b": [2], "count": [rolls]}), student=student)


def rolls(pool):
    return pool.counts["count"].sum()


def link(path, target):
    try:
        path.symlink_to(target)
    except OSError:
        pytest.skip("this account cannot make links")


def test_a_pool_follows_its_folder(tmp_path):
    pool = classroom.pool_folder(tmp_path)
    for student, count in (("Ada", 3), ("../Ben", 5), ("Ada", 4)):
        classroom.hand_in(code(student, count), tmp_path)
        pool.refresh()
    assert (rolls(pool), pool.problems, len(list(tmp_path.iterdir()))) == (9, [], 2)
    for path in tmp_path.iterdir():
        path.unlink()
    pool.refresh()
    assert rolls(pool) == 0


def test_predictions_on_other_questions_stay(tmp_path):
    for predictions in ({"six": 0.1}, {"seven": 0.2}, {"six": 0.3}):
        classroom.hand_in(classroom.prediction_code(predictions, student="Ada"), tmp_path)
    assert sorted(classroom.pool_folder(tmp_path).predictions["value"]) == [0.2, 0.3]


def test_files_that_students_wrote_themselves(tmp_path):
    (tmp_path / "Ada.TXT").write_text(f"Grüße: {code('Ada', 3).lower()}\r\n", encoding="utf-16")
    (tmp_path / "Ben.txt").write_text(code("Ben", 5)[:-1], encoding="utf-8")
    (tmp_path / "huge.txt").write_bytes(b"x" * 1_000_001)
    (tmp_path / "photo.jpg").write_bytes(os.urandom(100))
    (tmp_path / "folder.txt").mkdir()
    pool = classroom.pool_folder(tmp_path)
    assert rolls(pool) == 3
    assert [problem.split()[0] for problem in pool.problems] == ["Ben.txt:", "huge.txt"]


def test_starting_again_keeps_the_files_but_counts_only_new_ones(tmp_path):
    classroom.hand_in(code("Ada", 3), tmp_path)
    pool = classroom.pool_folder(tmp_path)
    pool.clear()
    classroom.hand_in(code("Ben", 5), tmp_path)
    pool.refresh()
    assert (rolls(pool), rolls(classroom.pool_folder(tmp_path))) == (5, 8)


def test_links_are_neither_read_nor_written_through(tmp_path):
    (shared := tmp_path / "shared").mkdir()
    (own := tmp_path / "own.txt").write_text(code("Ben", 5), encoding="utf-8")
    link(shared / f"rolls-{code('Ada', 3)[2:7]}.txt", own)
    assert rolls(classroom.pool_folder(shared)) == 0
    with pytest.raises(ValueError, match="it is a link"):
        classroom.hand_in(code("Ada", 3), shared)
    assert own.read_text(encoding="utf-8") == code("Ben", 5)


def test_bad_folders_and_codes_are_named(tmp_path):
    with pytest.raises(ValueError, match=r"Cannot read .*gone"):
        classroom.pool_folder(tmp_path / "gone")
    with pytest.raises(ValueError, match=r"Cannot write .*gone"):
        classroom.hand_in(code("Ada", 3), tmp_path / "gone")
    with pytest.raises(ValueError, match="not the name of a folder"):
        classroom.pool_folder(None)
    with pytest.raises(ValueError, match="no class code"):
        classroom.hand_in("../../x", tmp_path)
    assert not list(tmp_path.iterdir())


def test_the_environment_names_the_shared_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("ROLLING_HUCKEPACK_CLASS_FOLDER", "")
    assert classroom.shared_folder() is None
    monkeypatch.setenv("ROLLING_HUCKEPACK_CLASS_FOLDER", str(tmp_path))
    assert classroom.shared_folder() == tmp_path


def test_lessons_are_kept_apart_and_a_code_without_one_counts_in_each(tmp_path):
    for student, count, lesson in (("Ada", 30, "two_dice"), ("Ada", 4, "abilities"), ("Ben", 100, "")):
        classroom.hand_in(code(student, count), tmp_path, lesson=lesson)
    pools = [classroom.pool_folder(tmp_path, lesson=name) for name in ("two_dice", "abilities", "design")]
    assert list(map(rolls, pools)) == [130, 104, 100]
    with pytest.raises(ValueError, match="lesson's name"):
        classroom.hand_in(code("Ada", 1), tmp_path, lesson="../two_dice")
