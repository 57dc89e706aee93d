"""A notebook's text and its cells' outputs as HTML. The notebook is the teacher's own, and is trusted."""

import base64
import json
import re
from collections.abc import Iterable, Mapping
from html import escape
from typing import Any

import mistune

from rolling_huckepack.core.language import _
from rolling_huckepack.core.markdown import html as to_html, mathml

WIDGET = "application/vnd.jupyter.widget-view+json"
_PICTURES = ("image/svg+xml", "image/png", "image/jpeg", "image/gif", "image/webp")
_FORMULA = re.compile(r"\$\$(.+?)\$\$|\\\[(.+?)\\\]|\$([^$]+)\$|\\\((.+?)\\\)", re.DOTALL)
_SVG = "http://www.w3.org/2000/svg"
_COLOUR = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")


def formulas(labels: Iterable[object]) -> dict[str, str]:
    """The formulas in widgets' labels, as MathML. A label may repeat what was typed, so no tag survives."""
    found = (match for text in labels if isinstance(text, str) for match in _FORMULA.finditer(text))
    return {
        match[0]: mathml(match[match.lastindex or 0], "block" if match[1] or match[2] else "inline")
        for match in found
    }


def markdown(text: str, attachments: Mapping[str, Mapping[str, str]] | None = None) -> str:
    html = to_html(text, trusted=True)
    for name, data in (attachments or {}).items():
        for written in (name, mistune.escape_url(name)):
            html = re.sub(f"(?<=[\"'])attachment:{re.escape(written)}(?=[\"'])", _address(data), html)
    return html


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
        failed = _("This part could not be shown, because its code has failed.")
        failed = too_long() if output.get("ename") == "Interrupted" else output.get("cause", failed)
        return f'<p class="app-problem">{escape(failed)}</p>'
    data = output.get("data", {})
    if "text/html" in data:
        return str(data["text/html"])
    if text := data.get("text/markdown"):
        return markdown(text)
    if text := data.get("text/latex"):
        return markdown(_FORMULA.sub(_with_dollars, text))
    if picture := _picture(data, output.get("metadata") or {}):
        return picture
    if "application/json" in data:
        return f"<pre>{escape(json.dumps(data['application/json'], indent=2, default=str))}</pre>"
    lines = _COLOUR.sub("", output.get("text") or data.get("text/plain", "")).split("\n")
    text = "\n".join(line.rstrip("\r").rpartition("\r")[2] for line in lines)  # a counter overwrites its line
    return f"<pre>{escape(text)}</pre>"


def _with_dollars(formula: re.Match[str]) -> str:
    dollars = "$$" if formula[1] or formula[2] else "$"
    return dollars + formula[formula.lastindex or 0].strip() + dollars


def too_long() -> str:
    return _("This part took too long, and was stopped.")


def _address(data: Mapping[str, Any]) -> str:
    """The picture among these formats, as a data URL."""
    if not (kind := next((kind for kind in _PICTURES if kind in data), None)):
        return ""
    content = data[kind]
    if kind == "image/svg+xml" and "<" in content:  # without its namespace, a browser draws it only inline
        content = (
            content if _SVG in content else content.replace("<svg", f'<svg xmlns="{_SVG}"', 1)
        ).encode()
    return (
        f"data:{kind};base64,{base64.b64encode(content).decode() if isinstance(content, bytes) else content}"
    )


def _picture(data: Mapping[str, Any], metadata: Mapping[str, Any]) -> str:
    if not (address := _address(data)):
        return ""
    given = {"alt": ""} | metadata.get(address.removeprefix("data:").partition(";")[0], {})
    attributes = (
        f'{name}="{escape(str(given[name]))}"' for name in ("alt", "width", "height") if name in given
    )
    return f'<img src="{address}" {" ".join(attributes)}>'
