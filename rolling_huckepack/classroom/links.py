"""A link to the static site that holds what a teacher has set. docs/formats.md describes its code."""

import base64
import contextlib
import re
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from rolling_huckepack.classroom import tasks
from rolling_huckepack.classroom.tasks import SetTask
from rolling_huckepack.core import checks, language, saves, typed
from rolling_huckepack.core.errors import BadSave
from rolling_huckepack.core.language import _
from rolling_huckepack.work import keys

FORMAT, VERSION = "link", 1
MOST_LETTERS = 2_000  # what a QR code holds beside the address, and every web server takes
MOST_BYTES = 20_000  # unpacked
MOST_TASKS = 20
KINDS = tuple(kind for kind in tasks.KINDS if kind != "test")  # a device that marks knows the solutions
_GZIP = 31  # its checksum notices every changed letter, and that of zlib's own format does not


@dataclass(frozen=True)
class Link:
    """What a link holds: the names of `pages`, the keys of their steps that are `left_out`, and `tasks`."""

    pages: tuple[str, ...] = ()
    left_out: tuple[str, ...] = ()
    tasks: Annotated[tuple[SetTask, ...], range(MOST_TASKS + 1)] = ()

    def to_code(self) -> str:
        checks.some_of("kind", [task["kind"] for task in self.tasks], KINDS)
        text = saves.to_text(saves.envelope(FORMAT, VERSION, typed.plain(self))).encode()
        # Only letters and digits, since chats take a last "-" or "_" for punctuation.
        code = base64.b32encode(zlib.compress(text, 9, _GZIP)).decode().rstrip("=").lower()
        if len(code) > MOST_LETTERS or len(text) > MOST_BYTES or len(self.tasks) > MOST_TASKS:
            raise ValueError(_("That is more than one link can hold. Make two of it."))
        return code

    def at(self, site: str) -> str:
        """The whole link, given the address of the site's start page."""
        return f"{site}?task={self.to_code()}"

    @classmethod
    def from_code(cls, code: str) -> "Link":
        saved = _unpacked(code)
        try:
            saves.kind_of(saved, {FORMAT: VERSION})
            link = typed.read(cls, saved)
            return cls(link.pages, link.left_out, tuple(map(_checked, link.tasks)))
        except (ValueError, KeyError) as error:
            raise BadSave(_("This link cannot be used. {cause}", cause=error)) from None


def _unpacked(code: str) -> object:
    unpacker = zlib.decompressobj(_GZIP)
    try:
        if len(code) <= MOST_LETTERS:
            text = unpacker.decompress(base64.b32decode(code + "=" * (-len(code) % 8), True), MOST_BYTES)
            if unpacker.eof:
                return saves.from_text(text.decode())
    except (ValueError, zlib.error):
        pass
    raise BadSave(_("This link is cut off or damaged. Copy all of it, or ask your teacher for it again."))


def _checked(given: SetTask) -> SetTask:
    task = tasks.checked(given)
    if checks.one_of("kind", task["kind"], KINDS) in tasks.QUESTIONS:
        tasks.question(as_text(task))
    return task


def as_text(task: SetTask) -> SetTask:
    """The task with its Markdown escaped, since anybody can make a link."""

    def escaped(text: str) -> str:
        return re.sub(r"[\\`*_\[\]<>&$~|#:=+-]|[.)](?!\S)", r"\\\g<0>", re.sub(r"(?m)^[ \t]+", "", text))

    texts = {name: escaped(task.get(name, "")) for name in ("prompt", "why")}
    return {**task, **texts, "options": list(map(escaped, task.get("options", ())))}


def lesson_name(task: SetTask) -> str:
    """The name under which a task's work is kept. It is the same on every device, and holds the title."""
    words = " ".join(re.findall(r"[^\W_]+", task["title"]))[:50]
    return f"{words.strip()} {keys.short(saves.to_text(dict(sorted(task.items()))))}".strip()


def for_home(task: SetTask, site: str) -> str:
    """The link to a class's open homework on a site, or nothing if there can be none."""
    if site and task.get("due") and not task.get("closed"):
        with contextlib.suppress(ValueError):  # it is a test, or too long for a link
            return Link(tasks=(tasks.checked(task),)).at(site)
    return ""


def published_site() -> str:
    """The start page on GitHub Pages, or nothing until binder/repository.txt names a repository."""
    package = Path(__file__).parents[1]
    file = (package if (package / "binder").is_dir() else package.parent) / "binder" / "repository.txt"
    return _site_of(file.read_text(encoding="utf-8-sig"))


def _site_of(repository: str) -> str:
    # No account has an underscore, as the placeholder does.
    pattern = r"https://github\.com/([A-Za-z\d-]+)/([\w.-]+?)(?:\.git)?/?"
    if not (found := re.fullmatch(pattern, repository.strip())):
        return ""
    host = f"{found[1].lower()}.github.io"
    folder = "" if found[2].lower() == host else f"{found[2]}/"
    return f"https://{host}/{folder}{language.edition(language.chosen().code)}"
