"""Markdown with formulas, as HTML with MathML, which browsers draw by themselves."""

import re
from functools import cache, lru_cache
from html import escape, unescape
from typing import Any
from xml.etree.ElementTree import Element, tostring

import mistune

_ENVIRONMENT = r"\\begin\{(?P<environment>[a-z]+\*?)\}[\s\S]+?\\end\{(?P=environment)\}"
_FORMS = {
    "mfrac": " {}/{} ",
    "mroot": "{}^(1/{}) ",
    "msub": "{}_{} ",
    "msup": "{}^{} ",
    "msubsup": "{}_{}^{} ",
    "munderover": "{}_{}^{} ",
}


class _Renderer(mistune.HTMLRenderer):
    def inline_math(self, text: str) -> str:
        return mathml(text, "inline")

    def block_math(self, text: str) -> str:
        return mathml(text, "block")


class _ForWidgets(_Renderer):
    def link(self, text: str, url: str, title: str | None = None) -> str:
        """Leaving the page would leave the lesson."""
        return (
            super().link(text, url, title).replace("<a ", '<a target="_blank" rel="noopener noreferrer" ', 1)
        )

    def paragraph(self, text: str) -> str:
        return super().paragraph(text).strip()


def mathml(latex: str, display: str) -> str:
    from latex2mathml.converter import convert_to_element

    try:
        # The converter knows columns only in `align`.
        formula = convert_to_element(re.sub(r"\{(aligned|eqnarray\*?)\}", "{align*}", latex), display=display)
    except Exception:  # the converter's errors have no common class
        return f"<code>{escape(latex)}</code>"
    for element in formula.iter():  # its own serialiser would turn text into tags
        element.text = element.text and unescape(element.text)
        element.attrib = {
            name: unescape(value) for name, value in element.items() if name not in ("href", "style")
        }
    formula.set("alttext", _in_a_line(formula).strip())
    return tostring(formula, encoding="unicode")


def _in_a_line(part: Element) -> str:
    """A formula as text. Without its tags, a half would read 12."""
    inner = [_in_a_line(child).strip() if part.tag in _FORMS else _in_a_line(child) for child in part]
    if part.tag == "msqrt":
        return f"√({''.join(inner).strip()})"
    if part.tag == "mtr" or part.get("linethickness") == "0":  # a row, or a binomial coefficient
        return " ".join(inner) + "; " * (part.tag == "mtr")
    if len(inner) == (form := _FORMS.get(part.tag, "")).count("{}") > 0:
        return form.format(*(text if re.fullmatch(r"[\w.,∑∫]*", text) else f"({text})" for text in inner))
    return (part.text or "") + "".join(inner)


def _loose_math(parser: Any) -> None:
    """What Jupyter takes and mistune does not: `$$` within a paragraph, `$ x $`, a line break in a formula,
    and an environment without dollars."""

    def parse(_inline: Any, match: re.Match[str], state: Any) -> int:
        kind = "inline_math" if re.match(r"\$[^$]", match[0]) else "block_math"
        state.append_token({"type": kind, "raw": match[0].strip("$")})
        return match.end()

    pattern = rf"\$\$[\s\S]+?\$\$|\$ [^$]+ \$|\$[^\s$][^$]*\n[^$]*[^\s$]\$|{_ENVIRONMENT}"
    parser.inline.register("loose_math", pattern, parse, before="escape")


@cache
def _parser(trusted: bool) -> Any:
    plugins: list[Any] = ["table", "strikethrough", "math", "url", "task_lists", _loose_math]
    renderer = _Renderer(escape=False, allow_harmful_protocols=True) if trusted else _ForWidgets(escape=True)
    return mistune.create_markdown(renderer=renderer, plugins=plugins)


@lru_cache(maxsize=4096)
def html(text: str, *, trusted: bool = False) -> str:
    """Unless the text is `trusted`, as a notebook's own cells are, HTML in it stays text."""
    return str(_parser(trusted)(text)).strip()


def inline(text: str) -> str:
    """For a button or a line. What looks like a list or a heading, such as "1." or "- 2", stays text."""
    found = re.fullmatch(r"<p>(.*)</p>", html(text), re.DOTALL)
    return found[1].replace("</p><p>", "<br>") if found else escape(text)


def plain(text: str) -> str:
    """Without its marks, for a screen reader, a table or paper."""
    flat = re.sub(r'(?s)<math [^>]*alttext="([^"]*)".*?</math>', r"\1", html(text))
    return unescape(re.sub(r"<[^>]*>", "", flat.replace("</p>", "\n"))).strip()


def verbatim(text: str) -> str:
    """Markdown that shows just this text."""
    return "\n".join(f"    {line}" for line in text.splitlines())
