"""Writes the looks of the charts beside the games: python -m tests.charts.looks"""

import json

from rolling_huckepack import huckepack, rolling_dice, ui
from rolling_huckepack.charts.picture import SHIPPED_LOOKS, quick
from rolling_huckepack.core.language import LANGUAGES, Language, speaking


def built():
    looks = {}
    for code in LANGUAGES:
        with speaking(Language(code)):
            for game, widget in ((huckepack, ui.BoardWidget), (rolling_dice, ui.ArenaWidget)):
                for draw in widget.charts.values():
                    picture = quick(draw)(game.Match(seed=1))
                    looks[picture.look_name] = json.loads(picture.built_look())
    return looks


if __name__ == "__main__":
    lines = (f"{json.dumps(name)}: {json.dumps(look)}" for name, look in built().items())
    SHIPPED_LOOKS.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="ascii")
