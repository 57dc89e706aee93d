"""The public names with their parameters. `python -m tests.surface` adds new ones to the released list."""

import dataclasses
import inspect
from contextlib import suppress
from importlib import import_module
from pathlib import Path

RELEASED = Path(__file__).parent / "samples" / "public-names.txt"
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


def today():
    return {name[1:]: parameters for name, parameters in _walk("", import_module("rolling_huckepack"))}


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
    now = today()
    return [name for name, old in released().items() if name not in now or not still_fits(old, now[name])]


if __name__ == "__main__":
    assert not broken(), broken()
    RELEASED.write_text("".join(f"{name} {p}".strip() + "\n" for name, p in sorted(today().items())), "utf-8")
