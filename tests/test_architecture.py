import ast
import json
import re
import subprocess
import sys
from collections import defaultdict
from graphlib import TopologicalSorter
from importlib import import_module
from itertools import permutations
from pathlib import Path

import altair as alt
import pytest

import rolling_huckepack

ROOT = Path(__file__).parents[1]
PACKAGE = ROOT / "rolling_huckepack"
LAYERS = [
    "core",
    "odds lab",
    "huckepack rolling_dice",
    "tables envs",
    "questions",
    "work",
    "classroom",
    "charts",
    "printing",
    "ui",
    "lessons",
    "pages",
    "server site",
    "launch",
    "cli",
    "__main__",
]
LEVEL = {part: level for level, parts in enumerate(LAYERS) for part in parts.split()}
GAMES = "huckepack", "rolling_dice"


def imported_parts(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import | ast.ImportFrom):
            assert not getattr(node, "level", 0), f"{path} has a relative import"
            for name in node.names:
                words = [*(getattr(node, "module", None) or "").split("."), *name.name.split(".")]
                top, *rest = filter(None, words)
                if top == "rolling_huckepack" and rest and rest[0] in LEVEL:
                    yield rest[0]


def test_each_part_imports_only_from_the_layers_before_it():
    wrong = [
        f"{path.relative_to(PACKAGE)} imports {other}"
        for path in PACKAGE.rglob("*.py")
        if (part := path.relative_to(PACKAGE).parts[0].removesuffix(".py")) != "__init__"
        for other in imported_parts(path)
        if other != part and LEVEL[other] >= LEVEL[part]
    ]
    assert wrong == []


@pytest.fixture(scope="module")
def trees():
    names = {
        path: ".".join(path.relative_to(PACKAGE).with_suffix("").parts) for path in PACKAGE.rglob("*.py")
    }
    return {name.removesuffix(".__init__"): ast.parse(path.read_bytes()) for path, name in names.items()}


def test_no_part_uses_an_underscore_name_that_only_another_part_defines(trees):
    defined, used = defaultdict(set), set()
    for module, tree in trees.items():
        part = module.split(".")[0]
        for node in ast.walk(tree):
            if isinstance(node, ast.FunctionDef | ast.ClassDef):
                defined[node.name].add(part)
            elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                defined[node.id].add(part)
            elif isinstance(node, ast.Attribute) and getattr(node.value, "id", "") in ("self", "cls"):
                defined[node.attr] |= {part} if isinstance(node.ctx, ast.Store) else set()
            elif isinstance(node, ast.Attribute | ast.alias):
                used.add((module, node.name if isinstance(node, ast.alias) else node.attr))
    foreign = {
        (module, name)
        for module, name in used
        if re.fullmatch(r"_[^_]\w*", name) and name not in ("_fields", "_make", "_replace")
        if defined[name] and module.split(".")[0] not in defined[name]
        if not (module.startswith(GAMES) and "core" in defined[name])  # their own classes inherit these
    }
    assert foreign == set()


def test_no_module_is_reached_through_a_package_that_does_not_import_it():
    """`huckepack.match` is there only if something else happens to have imported it."""

    def offered(package):
        inits = (ast.parse(init.read_bytes()) for init in package.glob("__init__.py*"))
        return {node.name for init in inits for node in ast.walk(init) if isinstance(node, ast.alias)}

    hidden = {
        init.parent.name: {path.stem for path in init.parent.iterdir()} - offered(init.parent)
        for init in PACKAGE.glob("*/__init__.py")
    }
    found = []
    for path in [*PACKAGE.rglob("*.py"), *ROOT.glob("benchmarks/*.py"), *ROOT.glob("fitting/*.py")]:
        nodes = list(ast.walk(ast.parse(path.read_bytes())))
        ours = (node for node in nodes if getattr(node, "module", "") == "rolling_huckepack")
        packages = {alias.asname or alias.name: alias.name for node in ours for alias in node.names}
        found += [
            (path.name, ast.unparse(node))
            for node in nodes
            if isinstance(node, ast.Attribute)
            and node.attr in hidden.get(packages.get(getattr(node.value, "id", "")), ())
        ]
    assert found == []


def test_only_the_known_imports_are_lazy_because_of_a_cycle(trees):
    lazy = {
        f"{package}.{alias.name}": f"{package}.{node.module or alias.name}"
        for stub in PACKAGE.rglob("__init__.pyi")
        for package in [".".join(stub.parent.relative_to(PACKAGE).parts)]
        for node in ast.parse(stub.read_bytes()).body
        for alias in node.names
    }

    def imported(nodes):
        return {
            lazy.get(name) or (name if name in trees else name.rpartition(".")[0])
            for node in nodes
            if isinstance(node, ast.ImportFrom)
            for alias in node.names
            for name in [f"{node.module}.{alias.name}".removeprefix("rolling_huckepack.")]
        }

    eager = {module: imported(tree.body) & trees.keys() for module, tree in trees.items()}
    TopologicalSorter(eager).prepare()  # raises for a cycle, which would make the order of imports matter
    cycles = set()
    for module, tree in trees.items():
        functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
        reached = imported(node for function in functions for node in ast.walk(function)) & trees.keys()
        while more := set().union(*(eager[other] for other in reached)) - reached:
            reached |= more
        cycles |= {module} & reached
    # The engines wait with numba. For the board, docs/architecture.md has the reason.
    assert cycles <= {"huckepack.engines", "huckepack.board"}


@pytest.mark.parametrize(
    ("code", "absent"),
    [
        ("import rolling_huckepack", "polars numpy numba mujoco altair anywidget ipywidgets"),
        (
            "from rolling_huckepack import huckepack, rolling_dice, classroom; huckepack.Game().roll()",
            "numba mujoco altair anywidget ipywidgets scipy.stats",
        ),
        (
            "from rolling_huckepack import huckepack as h, ui; g = h.Game(); ui.play(g)\n"
            "while not g.winner: g.apply(h.strategies.computer('medium')(g))",
            "altair mujoco numba numpy polars",
        ),
        (
            "from rolling_huckepack import lessons\n"
            "for name in lessons.NAMES:\n"
            "    (one := lessons.start(name)).show(one.steps[0])",
            "altair numpy PIL polars reportlab scipy",
        ),
    ],
    ids=["import", "script", "play", "lesson"],
)
def test_heavy_libraries_load_only_when_needed(code, absent):
    report = f"{code}\nimport sys; print([name for name in {absent.split()} if name in sys.modules])"
    assert subprocess.check_output([sys.executable, "-c", report], text=True).strip() == "[]"


@pytest.mark.parametrize("part", [name for name in rolling_huckepack.__all__ if name in LEVEL])
def test_every_public_name_exists(part):
    module = import_module(f"rolling_huckepack.{part}")
    assert [name for name in module.__all__ if not hasattr(module, name)] == []


def test_the_bundled_vega_lite_reads_what_altair_writes():
    bundled = json.loads((ROOT / "widgets" / "package.json").read_text(encoding="utf-8"))["devDependencies"][
        "vega-lite"
    ]
    ours, altairs = (
        [int(part) for part in version.split(".")[:2]] for version in (bundled, alt.VEGALITE_VERSION)
    )
    assert ours[0] == altairs[0]
    assert ours[1] >= altairs[1]


def test_no_widget_styles_a_class_of_another():
    # anywidget puts every widget's style sheet into the one page.
    def classes(folder, pattern):
        texts = (path.read_text(encoding="utf-8") for path in folder.glob(pattern))
        return {name for text in texts for name in re.findall(r"(?<!-)rh-[\w-]+", text)}

    bundles = [path.parent for path in (ROOT / "widgets").glob("*/index.js")]
    bundles.remove(ROOT / "widgets" / "notebook")  # which reads the others' classes, and draws none
    shared = classes(ROOT / "widgets" / "core", "*.*s")
    clashes = {
        (one.name, other.name): clash
        for one, other in permutations(bundles, 2)
        if (clash := classes(one, "*.css") & classes(other, "*.js") - shared)
    }
    assert len(bundles) > 1
    assert clashes == {}
