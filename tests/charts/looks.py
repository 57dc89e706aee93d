"""Writes the looks of the games' and the lessons' charts: python -m tests.charts.looks"""

import ast
import json
import re
from pkgutil import resolve_name
from unittest.mock import patch

from rolling_huckepack import classroom, huckepack, lessons, rolling_dice, ui
from rolling_huckepack.charts.picture import SHIPPED_LOOKS, Picture
from rolling_huckepack.classroom import learner
from rolling_huckepack.core.language import LANGUAGES, Language, speaking
from tests.lessons.student import fresh, parts, send, work_through


def built(name):
    """The look of this name, as Altair builds it now."""
    look, shape, domains, code = re.fullmatch(r"(\S+) (\(.*\)) (\[.*\]) (\S+) default", name).groups()
    blanks = dict.fromkeys(ast.literal_eval(domains))
    picture = Picture(resolve_name(look), {}, "", "", "", shape=ast.literal_eval(shape), domains=blanks)
    with speaking(Language(code)):
        return json.loads(picture.built_look())


def see_every_tab(widgets):
    for chart in (part for widget in widgets for part in parts(widget) if "spec" in part.view):
        for tab in range(len(chart.view["tabs"])):
            send(chart, "tab", tab=tab)


def met():
    """The names of the looks that a student meets, before and after working through each lesson."""
    with patch.object(Picture, "spec", autospec=True, side_effect=Picture.spec) as drawn:
        see_every_tab(ui.play(game.Match(seed=1)) for game in (huckepack, rolling_dice))
        see_every_tab([ui.projector(classroom.simulated_class(seed=1)), ui.projector(classroom.pool(""))])
        for name in lessons.NAMES:
            with learner.working(learner.Learner()):
                see_every_tab(map((lesson := fresh(name)).show, lesson.steps))
                see_every_tab(work_through(lesson).values())
    english = {call.args[0].look_name for call in drawn.call_args_list}
    return sorted(name.replace(" en ", f" {code} ") for name in english for code in LANGUAGES)


if __name__ == "__main__":
    lines = [f"{json.dumps(name)}: {json.dumps(built(name))}" for name in met()]
    SHIPPED_LOOKS.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="ascii")
