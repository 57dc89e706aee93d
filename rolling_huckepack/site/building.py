"""Makes all files of the site, and writes them into a folder."""

import hashlib
import json
import pickle
import shutil
import tempfile
from collections.abc import Iterator, Mapping
from copy import deepcopy
from pathlib import Path, PurePosixPath
from typing import Any

from rolling_huckepack.core import files, language
from rolling_huckepack.core.language import _, quoted
from rolling_huckepack.pages.editions import Edition, Entry
from rolling_huckepack.pages.script import Script
from rolling_huckepack.site import libraries, links, packs, tools
from rolling_huckepack.site.browser import NOTEBOOKS, PREPARED
from rolling_huckepack.site.documents import START, Pages, documents, with_site_links
from rolling_huckepack.site.libraries import Libraries
from rolling_huckepack.ui.core.host import STATIC

PACKAGE = Path(__file__).parents[1]
CONTENTS = "site.json"  # lists the site's files, so that the next build knows which ones are ours
Files = dict[str, bytes]  # by their path in the site

_NOT_SHIPPED = shutil.ignore_patterns(
    "__pycache__", "*.po", "guide", "launch", "notebooks", "runtime", "server", "static", "templates"
)
_NOT_SERVED = ("app", "loader", "notebook", "offline", "rehearsal")  # bundles


def build(notebooks: Path, *, shipped: Path) -> Files:
    """Makes the site of `notebooks`, in the chosen language first. Prints what a browser cannot run."""
    folder, site = release_of(pages := pages_of(notebooks), notebooks, shipped)
    site |= {path: text.encode() for path, text in documents(pages, language.chosen().code, folder)}
    site["manifest.json"] = json.dumps(_manifest(folder)).encode()
    offline = {"version": _digest(site), "release": folder, "files": sorted(site)}
    site["offline.js"] = f"self.site={json.dumps(offline)};".encode() + (STATIC / "offline.js").read_bytes()
    return site


def release_of(pages: Pages, notebooks: Path, shipped: Path) -> tuple[str, Files]:
    """The folder with all that the pages load, and its files."""
    found = libraries.fetched()
    release = {**_python(found, pages, notebooks, shipped), **_scripts(found)}
    folder = f"release-{_digest(release)}/"
    return folder, {folder + name: data for name, data in release.items()}


def earlier_files(folder: Path) -> list[str]:
    """The files of the site that is in a folder. Refuses one that holds anything else."""
    if (folder / CONTENTS).is_file():
        names = json.loads(files.read_bytes(folder / CONTENTS))["files"]
        return [name for name in names if (folder / name).resolve().is_relative_to(folder.resolve())]
    if folder.is_file() or any(not path.name.startswith(".") for path in folder.glob("*")):
        raise ValueError(_("{path} holds other files. Name a new or an empty folder.", path=folder))
    return []


def write(site: Files, folder: Path) -> None:
    """Puts a site in place of an earlier one. Files that someone has put beside that stay."""
    stale = set(earlier_files(folder)) - site.keys()

    def note(names: set[str]) -> None:
        files.write_bytes(folder / CONTENTS, json.dumps({"version": 1, "files": sorted(names)}).encode())

    try:
        for place in {(folder / name).parent for name in site}:
            place.mkdir(parents=True, exist_ok=True)
        note(stale | site.keys())
        for name, data in site.items():  # the release first, and what announces it last
            files.write_bytes(folder / name, data)
        for name in stale:
            (folder / name).unlink(missing_ok=True)
        for place in {(folder / name).parent for name in stale}:
            if place.exists() and not any(place.iterdir()):
                place.rmdir()
        note(set(site))
    except OSError as error:
        raise ValueError(_("Cannot write {path}: {cause}.", path=folder, cause=error.strerror)) from error


def pages_of(notebooks: Path) -> Pages:
    """The site's pages with their scripts, by language."""
    if not notebooks.is_dir():
        raise ValueError(_("{path} is no folder.", path=notebooks))

    def of(edition: Edition) -> Mapping[Entry, Script]:
        entries = edition.pages() | links.entries(edition.code, NOTEBOOKS.as_posix())
        return {
            entry: with_site_links(deepcopy(edition.script(entry)), set(entries))
            for entry in entries.values()
        }

    return {code: of(Edition(notebooks, code)) for code in language.LANGUAGES}


def _python(found: Libraries, pages: Pages, notebooks: Path, shipped: Path) -> Files:
    """The packs, with the list by which the worker finds them."""
    with tempfile.TemporaryDirectory() as scratch:
        sources, prepared = Path(scratch, "sources"), Path(scratch, "notebooks")
        _copy_package(sources / PACKAGE.name)
        own = _prepare_notebooks(pages, notebooks, shipped, prepared)
        order = {"first": _first_pages(pages), "own": own}
        (prepared / "order.json").write_text(json.dumps(order))
        folders = {"/sources": sources, "/libraries": found.lib, NOTEBOOKS.as_posix(): prepared}
        tried: Any = tools.rehearse(found.pyodide, folders, "try_pages")
        places = {
            packs.LIB: found.lib,
            packs.PACKAGES: sources,
            PurePosixPath(NOTEBOOKS.as_posix()): prepared,
        }
        content = {path: data for place, folder in places.items() for path, data in _under(place, folder)}
    for page, source, cause in dict.fromkeys(map(tuple, tried["lacking"])):
        cell = quoted(source.strip().partition("\n")[0])
        print(
            _("{page}: a browser cannot run the cell that begins with {cell}.", page=page, cell=cell), cause
        )
    made, later = packs.packs(content, set(tried["modules"]))
    made["python"] = packs.compressed((found.pyodide / "pyodide.asm.wasm").read_bytes())
    made["emscripten"] = packs.compressed((found.pyodide / "pyodide.asm.mjs").read_bytes())
    made["physics"] = packs.compressed((found.mujoco / "mujoco.wasm").read_bytes())
    info = json.loads((found.pyodide / "pyodide-lock.json").read_bytes())["info"]
    index = {"sizes": {name: len(data) for name, data in made.items()}, "later": later, "info": info}
    return {f"{name}.pack": data for name, data in made.items()} | {"packs.json": json.dumps(index).encode()}


def _first_pages(pages: Pages) -> list[tuple[str, str]]:
    """Where visitors begin: Huckepack, and the first lesson."""
    lessons = {code: [entry.name for entry in pages[code] if entry.kind == "lesson"] for code in pages}
    return [(code, name) for code in pages for name in ("huckepack", *lessons[code][:1])]


def _copy_package(target: Path) -> None:
    shutil.copytree(PACKAGE, target, ignore=_NOT_SHIPPED)
    for code in language.LANGUAGES[1:]:
        (target / "locales" / code / language.PARSED).write_text(json.dumps(language.catalogue(code)))


def _prepare_notebooks(pages: Pages, notebooks: Path, shipped: Path, target: Path) -> list[tuple[str, str]]:
    """Copies the pages' notebooks, each with its script. Returns those that are not just as we ship them."""
    own = []
    for code, scripts in pages.items():
        (folder := target / language.edition(code)).mkdir(parents=True, exist_ok=True)
        for entry, script in scripts.items():
            if not entry.cells:
                name = language.edition(code) + entry.name
                data = Path(shutil.copyfile(notebooks / name, folder / entry.name)).read_bytes()
                (folder / (entry.name + PREPARED)).write_bytes(pickle.dumps((entry, script), 5))
                if not (shipped / name).is_file() or (shipped / name).read_bytes() != data:
                    own.append((code, entry.name))
    return own


def _under(place: PurePosixPath, folder: Path) -> Iterator[tuple[PurePosixPath, bytes]]:
    """A folder's files, by their path in the browser."""
    for path in folder.rglob("*"):
        if path.is_file():
            yield place / path.relative_to(folder).as_posix(), path.read_bytes()


def _scripts(found: Libraries) -> Files:
    """All that the browser takes as it is. Some hosts do not know that .mjs is JavaScript."""
    paths = {path.name: path for path in STATIC.glob("*.*s") if path.stem not in _NOT_SERVED} | {
        "pyodide.js": found.pyodide / "pyodide.mjs",
        "mujoco.js": found.mujoco / "mujoco.js",
        "icon.png": Path(__file__).with_name("templates") / "icon.png",
    }
    licences = (libraries.PINS / "NOTICE.txt", STATIC / "LICENSES.txt", found.folder / "LICENSES.txt")
    words = {
        f"words-{code}.json": json.dumps({"language": code, "catalogue": language.catalogue(code, "widgets")})
        for code in language.LANGUAGES
    }
    return {
        **{name: path.read_bytes() for name, path in paths.items()},
        **{name: text.encode() for name, text in words.items()},
        "LICENSES.txt": b"\n".join(map(Path.read_bytes, licences)),
    }


def _manifest(release: str) -> dict[str, object]:
    """What lets a tablet put the site on its home screen."""
    return {
        "name": "Rolling Huckepack",
        "short_name": "Huckepack",
        "start_url": START,
        "display": "standalone",
        "background_color": "#fffdf8",
        "icons": [{"src": f"{release}icon.png", "sizes": "512x512", "type": "image/png"}],
    }


def _digest(content: Files) -> str:
    digest = hashlib.sha256()
    for name, data in sorted(content.items()):
        digest.update(name.encode() + b"\0" + data)
    return digest.hexdigest()[:12]
