"""What a player can do, as small frozen objects and as text."""

from dataclasses import dataclass

from rolling_huckepack.core import checks
from rolling_huckepack.core.language import _, quoted
from rolling_huckepack.rolling_dice.box import WIDTH, Point


@dataclass(frozen=True, slots=True)
class Hand:
    """What the thrower chooses. `Game.throw` explains each part."""

    aim: float = 0.0
    strength: float = 0.6
    x: float = WIDTH / 2
    spin: float = 0.0

    def __post_init__(self) -> None:
        for name, low, high in ("aim", -90, 90), ("strength", 0, 1), ("x", 0, WIDTH), ("spin", -1, 1):
            object.__setattr__(self, name, checks.number(name, getattr(self, name), low, high))


@dataclass(frozen=True, slots=True)
class Action:
    """One action, without its luck. `str(action)` is a text that `Game.apply` takes too."""

    kind: str  # throw, keep or place
    hand: Hand | None = None
    index: int | None = None
    at: Point | None = None

    def __str__(self) -> str:
        numbers: tuple[float, ...] = self.at or (() if self.index is None else (self.index,))
        if hand := self.hand:
            plain = hand == Hand(hand.aim, hand.strength)
            numbers = (hand.aim, hand.strength, hand.x, hand.spin)[: 2 if plain else 4]
        return " ".join([self.kind, *(repr(number).removesuffix(".0") for number in numbers)])

    def __repr__(self) -> str:
        return f"<{self}>"


THROW, PLACE = Action("throw"), Action("place")


def read_action(text: object) -> Action:
    """The action that a text names, in any case and spacing."""
    if isinstance(text, Action) and isinstance(text.hand, Hand) and text == Action("throw", text.hand):
        return text
    readable = isinstance(text, str | Action) and len(str(text)) <= 200
    # A comma within a number stays, and is refused: 0,5 might be one number or two.
    words = str(text).lower().replace(", ", " ").replace("−", "-").split() if readable else []
    try:
        kind, numbers = words[0], [float(word) for word in words[1:]]
    except (ValueError, IndexError):
        kind, numbers = "", []
    match kind, len(numbers):
        case "throw" | "place", 0:
            return Action(kind)
        case "throw", 2 | 3 | 4:
            return Action(kind, hand=Hand(*numbers))
        case "keep", 1 if numbers[0].is_integer():
            return Action(kind, index=int(numbers[0]))
        case "place", 2:
            return Action(kind, at=(checks.number("x", numbers[0]), checks.number("y", numbers[1])))
    forms = "throw AIM STRENGTH [X [SPIN]], keep INDEX, place X Y"
    raise ValueError(_("{value} is no action. Write one of: {forms}.", value=quoted(text), forms=forms))
