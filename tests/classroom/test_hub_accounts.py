"""The recipe of docs/jupyterhub.md with real Linux users: who can read what."""

import contextlib
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from unittest.mock import MagicMock

import pytest

from rolling_huckepack import classroom, lessons
from rolling_huckepack.classroom import learner
from tests.lessons.student import parts, play, send

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or os.geteuid() != 0, reason="only root changes users"
)

RECIPE = (Path(__file__).parents[2] / "docs" / "jupyterhub.md").read_text(encoding="utf-8")
# Numbers that need no account. All three share a group, as on servers where everyone is in "users".
ADA, BO, TEACHER, USERS, TEACHERS = range(61_001, 61_006)


@contextlib.contextmanager
def logged_in(user):
    groups, group = os.getgroups(), os.getegid()
    os.setgroups([TEACHERS] if user == TEACHER else [])
    os.setegid(USERS)
    os.seteuid(user)
    try:
        yield
    finally:
        os.seteuid(0)
        os.setegid(group)
        os.setgroups(groups)


@pytest.fixture
def server():
    with tempfile.TemporaryDirectory() as folder:  # only root may enter tmp_path
        Path(folder).chmod(0o755)
        yield Path(folder)


def hand_in(rolls):
    with learner.working(learner.Learner()):
        lesson = lessons.start("two_dice")
        shown = {step: parts(lesson.show(step))[0] for step in lesson.steps}
        send(shown["predict"], "lock", answers=[1, "12", "6"])
        play(lesson.match, rolls)
        send(shown["warm_up"], "hand_in_all")
        send(shown["chance_six"], "check", answer="4/9")
        send(shown["warm_up"], "hand_in_all")


def test_the_teacher_reads_all_work_and_students_only_the_codes(server, tmp_path, monkeypatch):
    monkeypatch.setenv("ROLLING_HUCKEPACK_CLASS_FOLDER", str(tmp_path))
    hand_in(1)  # loads all modules, which the users may be unable to read
    assert classroom.read_work(tmp_path).answers.height

    install = re.search(r"^install -d .*/class", RECIPE, re.MULTILINE)[0]
    subprocess.run(
        install.replace("teachers", str(TEACHERS)).replace("/srv/huckepack", str(server)).split(), check=True
    )
    monkeypatch.setenv("ROLLING_HUCKEPACK_CLASS_FOLDER", str(folder := server / "class"))
    for name, user, rolls in (("ada", ADA, 3), ("bo", BO, 5)):
        monkeypatch.setenv("JUPYTERHUB_USER", name)
        with logged_in(user):
            hand_in(rolls)
    (adas,) = [path for path in folder.glob("*.json") if path.stat().st_uid == ADA]

    with logged_in(BO):
        for attempt in (adas.read_bytes, adas.unlink):
            with pytest.raises(PermissionError):
                attempt()
        assert set(classroom.read_work(folder).answers["student"]) == {"bo"}
        assert classroom.pool_folder(folder).counts["count"].sum() == 8
    with logged_in(TEACHER):
        answers = classroom.read_work(folder).answers.filter(step="chance_six")
    assert sorted(answers.select("student", "right").rows()) == [("ada", True), ("bo", True)]


def test_a_start_shuts_others_out_of_a_students_folders(server):
    config = MagicMock()
    exec(re.search(r"```python notest\n(.*?)```", RECIPE, re.DOTALL)[1], {"get_config": lambda: config})
    (home := server / "ada").mkdir(mode=0o755)
    kept = [home / "huckepack" / "01.ipynb", home / ".local/share/rolling-huckepack/work"]
    for path in kept:  # from before, when they were open to all
        path.parent.mkdir(parents=True)
        path.write_text("answers", encoding="utf-8")
    shell, flag, start, *rest = config.Spawner.cmd
    start = start.replace(str(Path(sys.executable).parent) + "/", "true ")  # neither program is under test
    subprocess.run([shell, flag, start, *rest], env=os.environ | {"HOME": str(home)}, check=True)
    with logged_in(BO):
        for path in kept:
            with pytest.raises(PermissionError):
                path.read_bytes()
