"""What a player can do, as small frozen objects and as text."""

import re
from dataclasses import dataclass

from rolling_huckepack.core.language import _, quoted

_FORMS = {
    "roll": r"",
    "stop": r"",
    "give_up": r"",
    "move": r"(?P<field>\w{1,9})",
    "reroll": r"(?P<die>[01])",
    "plus_one": r"(?P<die>[01])",
    "reorder": r"(?P<field>\w{1,9}) (?P<order>[0-9](?: [0-9]){0,9})",
}


@dataclass(frozen=True, slots=True)
class Action:
    """One action, without its luck. `str(action)` is a text that `Game.apply` takes too."""

    kind: str  # roll, move, stop, give_up, reroll, plus_one or reorder
    field: str | None = None
    die: int | None = None
    order: tuple[int, ...] = ()  # bottom first

    def __str__(self) -> str:
        parts = self.kind, self.field, self.die, ",".join(map(str, self.order)) or None
        return " ".join(str(part) for part in parts if part is not None)

    def __repr__(self) -> str:
        return f"<{self}>"


ROLL, STOP, GIVE_UP = Action("roll"), Action("stop"), Action("give_up")


def read_action(text: object) -> Action:
    """The action that a text names, in any case and spacing."""
    words = str(text)[:200].lower().replace(",", " ").split() if isinstance(text, str | Action) else []
    read = re.fullmatch(_FORMS[words[0]], " ".join(words[1:])) if words and words[0] in _FORMS else None
    if not read:
        raise ValueError(_("{value} is no action.", value=quoted(text)))
    parts = read.groupdict()
    die = int(parts["die"]) if "die" in parts else None
    return Action(words[0], parts.get("field"), die, tuple(map(int, parts.get("order", "").split())))
