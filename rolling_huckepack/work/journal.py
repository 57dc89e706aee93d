"""What has changed in a save, so that a store need not write a long match anew for every click.

>>> old, new = {"actions": ["roll"], "at": 1}, {"actions": ["roll", "stop"], "at": 2}
>>> changes(old, new)
[[['actions', 1], 'stop'], [['at'], 2]]
>>> applied(old, changes(old, new)) == new
True
"""

import json
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Any

from rolling_huckepack.core import saves
from rolling_huckepack.core.errors import for_players
from rolling_huckepack.work import files, records
from rolling_huckepack.work.records import Record, SetAside

Path = list[str | int]


def changes(old: object, new: object) -> list[list[object]]:
    """What has changed, as pairs of a path and its new value. A path may lead just past a list's end."""
    return [[path, value] for path, value in _changes(old, new, [])]


def _changes(old: object, new: object, path: Path) -> Iterator[tuple[Path, object]]:
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() <= new.keys():
        parts = [(key, old.get(key, ...), value) for key, value in new.items()]
    elif isinstance(old, list | tuple) and isinstance(new, list | tuple) and len(old) <= len(new):
        same = len(old) if new[: len(old)] == old else 0  # the usual case, at the speed of C
        parts = [(n, old[n] if n < len(old) else ..., new[n]) for n in range(same, len(new))]
    else:
        yield path, new
        return
    for step, before, after in parts:
        if before is not after and before != after:
            yield from _changes(before, after, [*path, step])


def applied(saved: Any, changed: Iterable[Sequence[Any]]) -> Any:
    """Makes the changes in a save, and returns it."""
    root = [saved]
    for path, value in changed:
        holder, last = root, 0
        for step in path:
            holder, last = holder[last], step
        if isinstance(holder, list) and last == len(holder):
            holder.append(value)
        else:
            holder[last] = value
    return root[0]


def saves_in(rows: Iterable[tuple[str, bytes]]) -> Iterator[tuple[str, saves.Saved | SetAside]]:
    """Each key's save, from rows of a key and a text: first the whole save, and then its changes."""
    for key, group in groupby(rows, lambda row: row[0]):
        texts = [text for _key, text in group]
        try:
            with saves.reading(key):
                whole, *later = (saves.from_text(text.decode()) for text in texts)
                yield key, applied(whole, (change for changed in later for change in changed))
        except ValueError as error:
            kept = [text.decode(errors="surrogateescape") for text in texts]
            yield key, SetAside(cause=for_players(error), text=json.dumps(kept))


def records_in(rows: Iterable[tuple[str, bytes]]) -> dict[str, Record]:
    """The records in a store's rows. A damaged one is set aside, and takes no other with it."""
    found = {
        key: saved if isinstance(saved, SetAside) else records.read_or_set_aside(saved)
        for key, saved in saves_in(rows)
    }
    return files.with_earlier_games(found)
