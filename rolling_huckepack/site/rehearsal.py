"""The part of the site's build that needs the browser's own Python. `tools.rehearse` runs it under Node."""

import ast
import json
import py_compile
import sys
from importlib.util import find_spec
from pathlib import Path

SOURCES = Path("/sources")


def compile_sources(place: str = "/lib/python3.14") -> None:
    """Replaces each source by its bytecode, which starts three times as fast. They will lie in `place`."""
    for path in list(SOURCES.rglob("*.py")):
        name = path.relative_to(SOURCES)
        py_compile.compile(
            str(path),
            f"{path}c",
            f"{place}/{name}",
            doraise=True,
            optimize=2 if _needs_no_docstrings(f"{place}/{name}") else 0,
            invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
        )
        path.unlink()


def _needs_no_docstrings(path: str) -> bool:
    """Python's own library and NumPy work without them. Altair, IPython and Pyodide do not."""
    return "/numpy/" in path or not ("/dist-packages/" in path or "pyodide/" in path)


def try_pages() -> dict[str, list[str] | list[tuple[str, str, str]]]:
    """Finds the modules that the first pages need, and the cells that a browser cannot run."""
    compile_sources("/lib/python3.14/dist-packages")
    sys.path += [str(SOURCES), "/libraries/dist-packages"]
    sys.dont_write_bytecode = True
    from rolling_huckepack.site import warming
    from rolling_huckepack.site.browser import NOTEBOOKS, Browser

    warming.warm_up()
    order = json.loads((NOTEBOOKS / "order.json").read_bytes())
    browser = Browser(lambda _text: None)
    for code, name in order["first"]:
        browser.open(code, name)
        browser.receive({"show": 0})
        assert browser.page
        if [code, name] not in order["own"] and (failures := browser.page.failures()):
            raise RuntimeError(failures)
    modules, lacking = sorted(sys.modules), []
    for code, name in order["own"]:
        browser.open(code, name)
        assert browser.page
        for cell, failure in browser.page.failures():
            lacking.append((f"{code}/{name}", cell.source, failure))
        for each in browser.page.script.codes:
            lacking += [(f"{code}/{name}", each.cell.source, cause) for cause in _missing(each.cell.source)]
    return {"modules": modules, "lacking": lacking}


def _missing(source: str) -> list[str]:
    """The libraries that a cell imports, even if only at a click, and that the site does not have."""
    from rolling_huckepack.pages import shell

    try:
        nodes = list(ast.walk(ast.parse(shell.install().transform_cell(source))))
    except (SyntaxError, ValueError):
        return []  # its run has failed too
    names = [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    names += [node.module for node in nodes if isinstance(node, ast.ImportFrom) and node.module]
    tops = dict.fromkeys(name.partition(".")[0] for name in names)
    return [f"ModuleNotFoundError: No module named {top!r}" for top in tops if not find_spec(top)]
