"""The envelope of everything that we store: JSON with a format and a version. See docs/formats.md."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from rolling_huckepack.core import files, limits
from rolling_huckepack.core.errors import BadSave, IllegalAction, for_players
from rolling_huckepack.core.language import N_, _, quoted

Saved = dict[str, Any]


def envelope(kind: str, version: int, content: Mapping[str, object]) -> Saved:
    return {"format": kind, "version": version, **content}


def to_text(saved: Saved) -> str:
    text = json.dumps(saved, ensure_ascii=False, allow_nan=False, separators=(",", ":"))
    return text.encode(errors="backslashreplace").decode()  # half an emoji has no UTF-8, but a JSON escape


def from_text(text: str) -> Any:
    if len(text) > limits.FILE_BYTES:
        raise BadSave(_("The save is larger than {n} MB.", n=limits.FILE_BYTES // 10**6))
    try:
        return json.loads(text.lstrip("\ufeff"))
    except (ValueError, RecursionError) as error:
        raise BadSave(_("This is no save of Rolling Huckepack, or one that was cut short.")) from error


def write(path: files.FilePath, saved: Saved) -> None:
    files.write_bytes(path, (to_text(saved) + "\n").encode())


def read(path: files.FilePath) -> Any:
    return from_text(files.decode(files.read_bytes(path)))


def kind_of(saved: object, newest: Mapping[str, int]) -> str:
    """The format of a save, if it is one of `newest`, which gives the last version that we know of each."""
    if not isinstance(saved, dict) or not isinstance(kind := saved.get("format"), str):
        raise BadSave(_("This is no save of Rolling Huckepack: it names no format."))
    if kind not in newest:
        raise _with_reason(
            _(
                "This save holds {found}, not {expected}.",
                found=quoted(kind),
                expected=quoted(next(iter(newest))),
            ),
            _("This save is from another game or page. Open it there."),
        )
    version = saved.get("version")
    if type(version) is not int or version < 1:
        raise _damaged(_("The save is damaged: its version is {value}.", value=quoted(version)))
    if version > newest[kind]:
        raise BadSave(
            _("This save has version {n}, from a newer release. Update Rolling Huckepack.", n=quoted(version))
        )
    return kind


@contextmanager
def reading(place: str) -> Iterator[None]:
    """Turn any error from reading an edited save into a BadSave that names the place."""
    try:
        yield
    except BadSave:
        raise
    except IllegalAction as error:
        text = N_("The save is damaged ({place}): {cause}")
        raise _with_reason(
            *(_(text, place=place, cause=cause) for cause in (error, for_players(error)))
        ) from None
    except KeyError as error:
        raise _damaged(
            _("The save is damaged ({place}): {key} is missing.", place=place, key=error)
        ) from None
    except (ValueError, TypeError, IndexError, AttributeError, OverflowError) as error:
        raise _damaged(_("The save is damaged ({place}): {cause}", place=place, cause=error)) from None


def _damaged(message: str) -> BadSave:
    return _with_reason(message, _("This save is damaged, perhaps by editing. Try an earlier copy."))


def _with_reason(message: str, to_players: str) -> BadSave:
    error = BadSave(message)
    error.reason = to_players
    return error
