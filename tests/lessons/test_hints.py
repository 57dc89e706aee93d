"""Python keeps only the last of two equal keys in a dict, and so a hint would silently go."""

import ast
from collections import Counter
from pathlib import Path

import pytest

from rolling_huckepack import lessons
from rolling_huckepack.lessons import course
from tests.lessons.student import questions


class Watching(ast.NodeTransformer):
    """Turns each dict literal into a call of `watched`, with its line and all its pairs."""

    def visit_Dict(self, node):
        self.generic_visit(node)
        pairs = [
            f"({ast.unparse(key)}, {ast.unparse(value)})" if key else f"*({ast.unparse(value)}).items()"
            for key, value in zip(node.keys, node.values, strict=True)
        ]
        return ast.parse(f"watched({node.lineno}, [{', '.join(pairs)}])", mode="eval").body


@pytest.mark.parametrize("name", lessons.NAMES)
def test_no_two_hints_have_the_same_key(name):
    tree = ast.parse((Path(course.__file__).parent / f"{name}.py").read_text(encoding="utf-8"))
    keywords = [node for node in ast.walk(tree) if isinstance(node, ast.keyword) and node.arg == "hints"]
    unseen, twice = {each.value.lineno for each in keywords if isinstance(each.value, ast.Dict)}, []

    def watched(line, pairs):
        unseen.discard(line)
        twice.extend(f"line {line}: {key}" for key, n in Counter(key for key, _ in pairs).items() if n > 1)
        return dict(pairs)

    module = {"watched": watched, "__name__": name}
    exec(ast.unparse(Watching().visit(tree)), module)
    module["write"](lesson := lessons.Lesson(f"copy of {name}", name))
    assert questions(lesson)
    assert (twice, unseen) == ([], set())
