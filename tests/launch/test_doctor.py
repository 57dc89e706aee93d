"""Each fault is really made, in a folder that Python or Jupyter looks at first."""

import json
import sys
from types import SimpleNamespace

import psutil
import pytest

from rolling_huckepack.cli import main
from rolling_huckepack.launch import doctor, notebooks


@pytest.fixture(autouse=True)
def first(tmp_path, monkeypatch):
    for name in ("PYTHONPATH", "JUPYTER_PATH", "JUPYTER_CONFIG_PATH", "JUPYTER_RUNTIME_DIR"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setenv("JUPYTER_PREFER_ENV_PATH", "1")
    monkeypatch.chdir(tmp_path)

    def put(name, text):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")

    return put


def test_this_installation_is_well(capsys):
    assert main(["doctor"]) == 0, capsys.readouterr().out
    assert capsys.readouterr().out.count("\nok ") == len(doctor.CHECKS)


@pytest.mark.parametrize(
    "polars",
    [
        "import os; os.kill(os.getpid(), 4 if os.name == 'posix' else 0xC000001D - 2**32)",
        "import warnings; warnings.warn('Missing required CPU features.')",
    ],
)
def test_an_old_processor(first, polars, monkeypatch, capsys):
    first("polars.py", polars)
    monkeypatch.setattr(doctor, "CHECKS", {"Tables": doctor.tables})
    assert main(["doctor"]) == 1
    said = capsys.readouterr().out
    assert "processor is too old" in said
    assert 'pip install "polars[rtcompat]"' in said


@pytest.mark.parametrize(
    ("error", "remedy"), [("DLL load failed", "Visual C++"), ("cut short", "--force-reinstall numba")]
)
def test_a_broken_library(first, error, remedy):
    first("numba.py", f"raise ImportError({error!r})")
    (problem,) = doctor.compiler()
    assert error in problem.cause
    assert remedy in problem.remedy


def test_a_missing_numba_is_only_noted(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "numba", None)
    monkeypatch.setattr(doctor, "CHECKS", {"Libraries": doctor.libraries, "Speed": doctor.compiler})
    assert main(["doctor"]) == 0
    assert "note     Speed\n         numba is not installed." in capsys.readouterr().out


def test_a_missing_mujoco_is_only_noted(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "mujoco", None)
    monkeypatch.setattr(doctor, "CHECKS", {"Physics": doctor.physics})
    assert main(["doctor"]) == 0
    assert "note     Physics\n         MuJoCo is not installed." in capsys.readouterr().out


def test_a_library_of_the_wrong_version(first, tmp_path, monkeypatch):
    first("altair-4.0.dist-info/METADATA", "Name: altair\nVersion: 4.0\n")
    monkeypatch.syspath_prepend(tmp_path)
    (problem,) = doctor.libraries()
    assert problem.cause == "altair has the wrong version, 4.0."


def test_an_extension_that_is_switched_off(first):
    first("labconfig/page_config.json", json.dumps({"disabledExtensions": {"anywidget": True}}))
    (problem,) = doctor.widgets()
    assert "labextension enable anywidget" in problem.remedy


def test_a_kernel_of_a_python_that_is_gone(first, tmp_path):
    gone = {"argv": [str(tmp_path / "old-python"), "{connection_file}"], "display_name": "", "language": ""}
    first("kernels/python3/kernel.json", json.dumps(gone))
    (problem,) = doctor.kernel()
    assert sys.executable in problem.remedy
    assert "ipykernel install" in problem.remedy


def test_missing_notebooks(tmp_path, monkeypatch):
    monkeypatch.setattr(notebooks, "shipped", lambda: tmp_path)
    assert [problem.cause for problem in doctor.own_files()] == ["These files are missing: 00_play.ipynb."]


def test_a_folder_that_cannot_be_written(first, tmp_path, monkeypatch):
    first("file", "")
    monkeypatch.setenv("JUPYTER_RUNTIME_DIR", str(tmp_path / "file" / "runtime"))
    (problem,) = doctor.folders()
    assert "JUPYTER_RUNTIME_DIR" in problem.remedy


def test_little_memory(monkeypatch):
    monkeypatch.setattr(psutil, "virtual_memory", lambda: SimpleNamespace(available=123_000_000))
    (problem,) = doctor.memory()
    assert "123 MB" in problem.cause


def test_a_check_that_breaks_does_not_end_the_rest(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "jupyterlab_server.config", None)
    monkeypatch.setattr(doctor, "CHECKS", {"Widgets": doctor.widgets, "Memory": doctor.memory})
    assert main(["doctor", "--language", "de"]) == 1
    assert "ok       Arbeitsspeicher" in capsys.readouterr().out
