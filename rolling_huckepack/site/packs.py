"""Packs Python's files for the browser: one pack for the first page, and one for each library's remainder.

A pack is compressed with gzip, since a plain file host compresses nothing. It holds a line of JSON with each
file's path and size, and then their bytes. widgets/worker/index.js unpacks it.
"""

import gzip
import json
from collections import defaultdict
from collections.abc import Collection, Mapping
from pathlib import PurePosixPath

LIB = PurePosixPath("/lib/python3.14")
PACKAGES = LIB / "dist-packages"  # Pyodide lists what is in site-packages, and then takes no snapshot
FIRST = "first"
_WHOLE = ("rolling_huckepack", "pyodide", "_pyodide")  # any click, and any browser, may need more of these
_FONTS = "rolling_huckepack.printing.fonts"  # only printing needs them


def packs(
    files: Mapping[PurePosixPath, bytes], first: Collection[str]
) -> tuple[dict[str, bytes], dict[str, str]]:
    """The packs by name, and the pack of each module that is not among the `first`."""
    held: dict[str, dict[PurePosixPath, bytes]] = defaultdict(dict)
    later = {}
    for path, data in sorted(files.items()):
        module = _module(path, files)
        library = "reportlab" if module == _FONTS else module.partition(".")[0]
        if not module or module in first or library in _WHOLE:
            held[FIRST][path] = data
        else:
            later[module] = library if path.is_relative_to(PACKAGES) else "standard"
            held[later[module]][path] = data
    return {name: _packed(content) for name, content in held.items()}, later


def compressed(data: bytes) -> bytes:
    return gzip.compress(data, 6, mtime=0)


def _module(path: PurePosixPath, files: Collection[PurePosixPath]) -> str:
    """The module that a file is, or the package whose data it is, or nothing."""
    if path.suffix in (".pyc", ".so") and path.stem != "__init__":
        place = path.with_name(path.name.partition(".")[0])
    elif not (packages := [folder for folder in path.parents if folder / "__init__.pyc" in files]):
        return ""
    else:
        place = packages[0]
    return ".".join(place.relative_to(PACKAGES if place.is_relative_to(PACKAGES) else LIB).parts)


def _packed(files: Mapping[PurePosixPath, bytes]) -> bytes:
    sizes = json.dumps([(str(path), len(data)) for path, data in files.items()])
    return compressed(b"".join([sizes.encode(), b"\n", *files.values()]))
