import json
from pathlib import Path

import pytest

from rolling_huckepack import lessons
from rolling_huckepack.classroom import learner
from rolling_huckepack.core.errors import BadSave
from rolling_huckepack.work import files

SAMPLE = Path(__file__).parents[1] / "samples" / "notebook-1.ipynb"


def work_in(notebook):
    return files.opened(files.content(json.dumps(notebook).encode()))


def holding(text):
    return {
        "nbformat": 4,
        "cells": [{"source": "# Text"}, {"outputs": [{}, {"data": {files.MIME_TYPE: text}}]}],
    }


def test_the_sample_comes_back_into_its_lesson():
    with learner.working(learner.Learner()):
        lesson = lessons.start("two_dice")
        lesson.show("predict").on_restore_work(SAMPLE.read_bytes())
        assert lesson.answers.filter(step="predict")["answer"].to_list()[1:] == ["5", "6"]


def test_a_text_in_lines_is_the_same_work():
    saved = files.content(SAMPLE.read_bytes())
    assert work_in(holding(json.dumps(saved, indent=1).splitlines(keepends=True))) == files.opened(saved)


@pytest.mark.parametrize(
    ("notebook", "cause"),
    [
        ({"nbformat": 4, "cells": [{"outputs": []}]}, "holds no work"),
        ({"nbformat": 4, "cells": [7]}, "damaged"),
        ([], "names no format"),
        (holding(7), "damaged"),
        (holding('{"format": "wo'), "cut short"),
        (holding('{"format": "work", "version": 3}'), "newer release"),
    ],
)
def test_what_cannot_be_read_is_named(notebook, cause):
    with pytest.raises(BadSave, match=cause):
        work_in(notebook)
