"""The names that the user docs show, with their parameters. `python -m tests.surface` records new ones."""

import dataclasses
import inspect
import json
import re
from contextlib import suppress
from importlib import import_module
from pathlib import Path

ROOT = Path(__file__).parents[1]
RELEASED = Path(__file__).parent / "samples" / "public-names.txt"
_FOR_DEVELOPERS = "architecture.md", "formats.md"  # the second shows the keys of saves
# Members that no doc shows, though one shows the same word as an option, a column or another class's member.
_LOOK_ALIKES = re.compile(
    r""".*\.(computers|tag)
    | ui\.\w+\.\w+
    | huckepack\.(Action\.\w+ | Field\.\w+ | Event\.(field|stakes) | Results\.counts)
    | classroom\.Pool\.(clear|lessons)
    | classroom\.ClassWork\.(left_out|lessons|results|shares|step|students|table|title)
    | lessons\.(Lesson\.codes | [A-Z]\w+\.(calculator|kept|solution))""",
    re.VERBOSE,
)
_STARS = {inspect.Parameter.VAR_POSITIONAL: "*", inspect.Parameter.VAR_KEYWORD: "**"}


def _is_ours(thing):
    return str(getattr(thing, "__module__", "")).startswith("rolling_huckepack")


def _parameters(thing):
    """Such as `board players= :seed=`. A colon is keyword-only, and an equals sign has a default."""
    with suppress(TypeError, ValueError):
        return " ".join(
            _STARS.get(each.kind)
            or ":" * (each.kind is each.KEYWORD_ONLY) + each.name + "=" * (each.default is not each.empty)
            for each in inspect.signature(thing).parameters.values()
            if each.name != "self" and not each.name.startswith("_")
        )
    return ""


def _walk(name, thing):
    if inspect.ismodule(thing):
        for member in getattr(thing, "__all__", ()):
            yield from _walk(f"{name}.{member}", getattr(thing, member))
        return
    yield name, _parameters(thing) if _is_ours(thing) else ""
    if inspect.isclass(thing) and _is_ours(thing):
        members = {member for base in filter(_is_ours, thing.__mro__) for member in vars(base)}
        members |= (
            {field.name for field in dataclasses.fields(thing)} if dataclasses.is_dataclass(thing) else set()
        )
        for member in sorted(member for member in members if not member.startswith("_")):
            found = getattr(thing, member, None)
            yield f"{name}.{member}", _parameters(found) if inspect.isroutine(found) else ""


def existing():
    return {name[1:]: parameters for name, parameters in _walk("", import_module("rolling_huckepack"))}


def user_docs():
    """The manual and the notebooks, as Markdown."""
    for page in (ROOT / "README.md", *(ROOT / "docs").rglob("*.md")):
        if page.name not in _FOR_DEVELOPERS:
            yield page.read_text(encoding="utf-8")
    for notebook in (ROOT / "notebooks").rglob("*.ipynb"):
        for cell in json.loads(notebook.read_bytes())["cells"]:
            source = "".join(cell["source"])
            yield f"```\n{source}\n```" if cell["cell_type"] == "code" else source


def shown_words(texts):
    """The words that code imports or has after a dot, and those that begin a `code span`."""
    words = set()
    for text in texts:
        for block, span in re.findall(r"```(.*?)```|`([^`]+)`", text, re.DOTALL):
            words.update(re.findall(r"\.(\w+)", block + span), re.findall(r"^\w+\b(?![=/-])", span))
            for imported in re.findall(r"from rolling_huckepack\S* import (\([^)]*|.*)", block + span):
                words.update(re.findall(r"\w+", imported))
    return words


def today():
    shown = shown_words(user_docs())
    return {
        name: parameters
        for name, parameters in existing().items()
        if name.split(".")[-1] in shown and not _LOOK_ALIKES.fullmatch(name)
    }


def released():
    return dict(line.partition(" ")[::2] for line in RELEASED.read_text(encoding="utf-8").splitlines())


def still_fits(old, new):
    """Whether every call that fitted the `old` parameters fits the `new`."""
    old, new = old.split(), new.split()
    by_place, now_by_place = (
        [each.strip("=") for each in side if each[0] not in ":*"] for side in (old, new)
    )
    before, now = ({each.strip(":="): each.endswith("=") for each in side} for side in (old, new))
    return (
        now_by_place[: len(by_place)] == by_place
        and all(name in now and now[name] >= optional for name, optional in before.items())
        and all(optional or name[0] == "*" for name, optional in now.items() if name not in before)
    )


def broken():
    now = existing()
    return [name for name, old in released().items() if name not in now or not still_fits(old, now[name])]


if __name__ == "__main__":
    assert not broken(), broken()
    now = existing()
    lines = (f"{name} {now[name]}".strip() + "\n" for name in sorted({*released(), *today()}))
    RELEASED.write_text("".join(lines), "utf-8")
