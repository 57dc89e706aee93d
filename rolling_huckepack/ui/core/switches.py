"""A game's switches: as the cell or the lesson has set them, and as the player has turned them since."""

from rolling_huckepack.core import checks

SETTINGS = ("off", "on", "hidden")


class Switches:
    def __init__(self, **settings: str) -> None:
        self._set = {name: checks.one_of(name, setting, SETTINGS) for name, setting in settings.items()}
        self.turned: dict[str, str] = {}  # kept with the game

    def __getitem__(self, name: str) -> str:
        return "hidden" if self._set[name] == "hidden" else self.turned.get(name, self._set[name])

    def __setitem__(self, name: str, setting: str) -> None:
        checks.one_of(name, setting, SETTINGS)
        # A lesson offers a switch late, and by then the player's setting may have been brought back.
        if (self._set[name], setting) != ("hidden", "off"):
            self.turned.pop(name, None)
        self._set[name] = setting

    def all(self) -> dict[str, str]:
        return {name: self[name] for name in self._set}

    def turn(self, name: str) -> None:
        if self[checks.one_of("name", name, self._set)] != "hidden":
            self.turned[name] = "off" if self[name] == "on" else "on"
            if self.turned[name] == self._set[name]:
                del self.turned[name]
