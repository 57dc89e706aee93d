"""Fetches Pyodide, MuJoCo and the Python libraries that the site ships, and keeps them for the next build."""

import hashlib
import shutil
import tempfile
import zipfile
from pathlib import Path

import platformdirs

from rolling_huckepack.core import language
from rolling_huckepack.core.language import _
from rolling_huckepack.site import tools

PINS = Path(__file__).with_name("runtime")
# MarkupSafe has no wheel for browsers, and the Python files of its Linux wheel work alone.
_PLATFORMS = ("pyemscripten_2026_0_wasm32", "manylinux2014_x86_64")
_UNUSED = (
    "bin",
    "share",
    "etc",
    "**/tests",
    "**/*.pyi",
    "**/*.pxd",
    "**/*linux*.so",
    "anywidget/*extension",
    "jsonschema/benchmarks",
    "markupsafe/*.c",
    "numpy/_core/include",
    "numpy/**/*.a",
    "numpy/f2py",
    "numpy/random/_examples",
    "reportlab/fonts",
    "reportlab/graphics",
    "reportlab/platypus",
)


class Libraries:
    """A folder with npm's packages, and with Python's library and ours as bytecode under `lib`."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.lib = folder, folder / "lib"
        self.pyodide, self.mujoco = (folder / "node_modules" / name for name in ("pyodide", "@mujoco/mujoco"))


def fetched() -> Libraries:
    """The pinned libraries, from this user's cache, which the first call fills."""
    recipe = [*sorted(PINS.iterdir()), Path(__file__)]
    pinned = hashlib.sha256(b"".join(map(Path.read_bytes, recipe)) + str(language.LANGUAGES).encode())
    cache = platformdirs.user_cache_path("rolling-huckepack", appauthor=False, ensure_exists=True)
    if not (folder := cache / f"site-{pinned.hexdigest()[:12]}").exists():
        print(_("Fetching Python for the browser. This takes a minute, once."))
        with tempfile.TemporaryDirectory(dir=cache) as scratch:
            _fetch(draft := Libraries(shutil.copytree(PINS, Path(scratch, "draft"))))
            if not folder.exists():  # another build may have been quicker
                draft.folder.rename(folder)
    return Libraries(folder)


def _fetch(into: Libraries) -> None:
    tools.npm("ci", "--prefix", into.folder, "--ignore-scripts", "--no-audit", "--no-fund")
    with zipfile.ZipFile(into.pyodide / "python_stdlib.zip") as standard:
        standard.extractall(into.lib)
    packages = into.lib / "dist-packages"
    tools.pip(
        *("install", "--target", packages, "--requirement", into.folder / "requirements.txt"),
        *("--require-hashes", "--no-deps", "--no-compile", "--only-binary=:all:"),
        *("--python-version=3.14", "--ignore-requires-python"),  # pip would go by its own Python
        *(f"--platform={platform}" for platform in _PLATFORMS),
    )
    (into.folder / "LICENSES.txt").write_text(_licences(packages), encoding="utf-8")
    _trim(packages)
    # ReportLab imports Pillow, which browsers lack, and uses it only for pictures, of which we print none.
    (packages / "PIL").mkdir()
    for name in ("__init__.py", "Image.py"):
        (packages / "PIL" / name).touch()
    tools.rehearse(into.pyodide, {"/sources": into.lib}, "compile_sources")


def _licences(packages: Path) -> str:
    texts = sorted(path for path in packages.glob("*.dist-info/**/[Ll][Ii][Cc][Ee][Nn]*") if path.is_file())
    return "".join(
        f"== {path.relative_to(packages).as_posix()} ==\n\n{path.read_text('utf-8', 'replace')}\n"
        for path in texts
    )


def _trim(packages: Path) -> None:
    spoken = {"root", *(code.replace("-", "_") for code in language.LANGUAGES)}
    spoken |= {code.partition("_")[0] for code in spoken}
    for path in [
        *(path for pattern in _UNUSED for path in packages.glob(pattern)),
        *(path for path in packages.glob("babel/locale-data/*") if path.stem not in spoken),
        *(path for path in packages.glob("*.dist-info/*") if path.name != "METADATA"),
    ]:
        shutil.rmtree(path) if path.is_dir() else path.unlink(missing_ok=True)
    for path in packages.glob("*.dist-info/METADATA"):  # libraries ask it for their version
        path.write_bytes(path.read_bytes().partition(b"\n\n")[0] + b"\n")
