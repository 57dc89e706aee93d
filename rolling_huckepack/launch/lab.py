"""JupyterLab, opened on the first notebook. Flags do it all, so the user's settings stay untouched."""

import os
from collections.abc import Collection, Sequence
from pathlib import Path

from rolling_huckepack.core import language
from rolling_huckepack.launch import notebooks

# What the widgets need in the browser, and the package that brings each.
EXTENSIONS = {"anywidget": "anywidget", "@jupyter-widgets/jupyterlab-manager": "jupyterlab_widgets"}

# No question about news, and no request to the outside.
QUIET = {
    "LabApp.news_url": "None",
    "LabApp.check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
    "LabApp.extension_manager": "readonly",
}


def split_flags(arguments: Sequence[str], ours: Collection[str]) -> tuple[list[str], list[str]]:
    """Our arguments, and JupyterLab's. The 9000 in `--port 9000` is no folder."""
    own: list[str] = []
    theirs: list[str] = []
    for before, argument in zip(["", *arguments], arguments, strict=False):
        if argument.startswith("-"):
            (own if argument in ours else theirs).append(argument)
        else:
            (theirs if before not in ours and _takes_a_value(before) else own).append(argument)
    return own, theirs


def _takes_a_value(argument: str) -> bool:
    if not argument.startswith("-") or "=" in argument:
        return False
    from jupyterlab.labapp import LabApp

    switches = {name for key in LabApp.flags for name in ([key] if isinstance(key, str) else key)}
    return argument.lstrip("-") not in switches


def flags(folder: Path, theirs: Sequence[str]) -> list[str]:
    """The user's flags, and those of ours that they leave open: Jupyter refuses a setting given twice."""
    first = notebooks.edition(language.chosen.code) + notebooks.FIRST
    settings = QUIET | {"ServerApp.root_dir": str(folder), "LabApp.default_url": f"/lab/tree/{first}"}
    given = {flag.partition("=")[0].replace("notebook-dir", "ServerApp.root_dir") for flag in theirs}
    ours = [f"--{name}={value}" for name, value in settings.items() if f"--{name}" not in given]
    if hasattr(os, "geteuid") and os.geteuid() == 0:  # as in most containers
        ours.append("--allow-root")
    return [*ours, *theirs]


def prefer_this_python() -> None:
    """A kernel that another installation once registered for this user would lack the package."""
    os.environ.setdefault("JUPYTER_PREFER_ENV_PATH", "1")


def launch(folder: Path, theirs: Sequence[str]) -> None:
    prefer_this_python()
    os.environ[language.VARIABLE] = language.chosen.code

    from jupyterlab.labapp import LabApp

    LabApp.launch_instance(flags(folder, theirs))
