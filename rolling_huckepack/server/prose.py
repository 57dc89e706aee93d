"""A notebook's text and its cells' outputs as HTML. The notebook is the teacher's own, and is trusted."""

import base64
import json
import re
from collections.abc import Iterable, Mapping
from html import escape
from typing import Any

import mistune
from latex2mathml.converter import convert

from rolling_huckepack.core.language import _

WIDGET = "application/vnd.jupyter.widget-view+json"
_PICTURES = ("image/svg+xml", "image/png", "image/jpeg", "image/gif", "image/webp")
_FORMULA = re.compile(r"\$\$(.+?)\$\$|\\\[(.+?)\\\]|\$([^$]+)\$|\\\((.+?)\\\)", re.DOTALL)
_COLOUR = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")


class _Renderer(mistune.HTMLRenderer):
    def __init__(self, attachments: Mapping[str, Mapping[str, str]]) -> None:
        super().__init__(escape=False)
        self._attachments = attachments

    def image(self, text: str, url: str, title: str | None = None) -> str:
        for name, data in self._attachments.items():
            if url == mistune.escape_url(f"attachment:{name}") and (found := _picture(data, {}, text)):
                return found
        return super().image(text, url, title)

    def inline_math(self, text: str) -> str:
        return _mathml(text, "inline")

    def block_math(self, text: str) -> str:
        return _mathml(text, "block")


def _mathml(latex: str, display: str) -> str:
    try:
        return str(convert(latex, display=display))
    except Exception:  # the converter's errors have no common class
        return f"<code>{escape(latex)}</code>"


def formulas(labels: Iterable[object]) -> dict[str, str]:
    """The formulas in widgets' labels, as MathML. A label may repeat what was typed, so no tag survives."""
    found = (match for text in labels if isinstance(text, str) for match in _FORMULA.finditer(text))
    return {
        match[0]: _mathml(
            match[match.lastindex or 0].replace("<", r"\lt "), "block" if match[1] or match[2] else "inline"
        )
        for match in found
    }


def markdown(text: str, attachments: Mapping[str, Mapping[str, str]] | None = None) -> str:
    plugins = ["table", "strikethrough", "math", "url"]
    return str(mistune.create_markdown(renderer=_Renderer(attachments or {}), plugins=plugins)(text))


def shown(outputs: Iterable[Mapping[str, Any]]) -> list[dict[str, str]]:
    """Outputs in a notebook's format, each as its `html` or as the `model` of a widget."""
    return [
        {"model": f"IPY_MODEL_{output['data'][WIDGET]['model_id']}"}
        if WIDGET in output.get("data", ())
        else {"html": _html(output)}
        for output in outputs
    ]


def _html(output: Mapping[str, Any]) -> str:
    if output["output_type"] == "error":
        failed = _("This part could not be shown. On the server, run: rolling-huckepack doctor")
        failed = too_long() if output.get("ename") == "Interrupted" else failed
        return f'<p class="app-problem">{escape(failed)}</p>'
    data = output.get("data", {})
    if "text/html" in data:
        return str(data["text/html"])
    if text := data.get("text/markdown") or data.get("text/latex"):
        return markdown(text)
    if picture := _picture(data, output.get("metadata") or {}, ""):
        return picture
    if "application/json" in data:
        return f"<pre>{escape(json.dumps(data['application/json'], indent=2, default=str))}</pre>"
    lines = _COLOUR.sub("", output.get("text") or data.get("text/plain", "")).split("\n")
    text = "\n".join(line.rstrip("\r").rpartition("\r")[2] for line in lines)  # a counter overwrites its line
    return f"<pre>{escape(text)}</pre>"


def too_long() -> str:
    return _("This part took too long, and was stopped.")


def _picture(data: Mapping[str, Any], metadata: Mapping[str, Any], words: str) -> str:
    if not (kind := next((kind for kind in _PICTURES if kind in data), None)):
        return ""
    content = data[kind].encode() if kind == "image/svg+xml" and "<" in data[kind] else data[kind]
    coded = base64.b64encode(content).decode() if isinstance(content, bytes) else content
    given = {"alt": words} | metadata.get(kind, {})
    attributes = (
        f'{name}="{escape(str(given[name]))}"' for name in ("alt", "width", "height") if name in given
    )
    return f'<img src="data:{kind};base64,{coded}" {" ".join(attributes)}>'
