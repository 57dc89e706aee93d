"""Saves in the store: a long one is written once, and from then on only what changes in it."""

import json
from collections.abc import Mapping
from typing import NamedTuple

from rolling_huckepack.core.language import _
from rolling_huckepack.core.limits import WORK_BYTES
from rolling_huckepack.core.saves import Saved
from rolling_huckepack.server.database import not_stored
from rolling_huckepack.server.store import Store
from rolling_huckepack.work import journal, keys
from rolling_huckepack.work.records import Record
from rolling_huckepack.work.workbook import Changes

SMALL_BYTES = 1_000  # writing so little whole costs no more than a change


class _Written(NamedTuple):
    saved: Saved
    size: int  # of its first row, which holds a whole save
    parts: int = 1
    changed: int = 0  # the size of its further rows


class Saves:
    """The saves of one `owner` in a `table`, by key. Calls must not overlap."""

    def __init__(self, store: Store, table: str, owner: str, most: float = float("inf")) -> None:
        self._store, self._table, self._owner, self._most = store, table, owner, most
        self._written: dict[str, _Written] = {}
        self._sizes: dict[str, int] = {}

    def rows(self) -> list[tuple[str, bytes]]:
        """Reads what is stored, for `journal`."""
        rows = self._store.saves(self._table, self._owner)
        self._written, self._sizes = {}, {}
        for key, text in rows:
            self._sizes[key] = self._sizes.get(key, len(key)) + len(text)
        return rows

    def write(self, saves: Mapping[str, Saved | None]) -> None:
        """Stores all of these saves or none. A value of None deletes its key."""
        rows: list[tuple[str, int, str | None]] = []
        written, sizes = {}, {}
        for key, saved in saves.items():
            last = self._written.get(key)
            if saved is None:
                rows.append((key, 0, None))
                sizes[key] = 0
                continue
            if last and last.size > SMALL_BYTES and last.changed < last.size:
                rows.append((key, last.parts, text := _text(journal.changes(last.saved, saved))))
                written[key] = _Written(saved, last.size, last.parts + 1, last.changed + len(text))
            else:
                rows.append((key, 0, text := _text(saved)))
                written[key] = _Written(saved, len(text))
            sizes[key] = len(key) + written[key].size + written[key].changed
        growth = sum(size - self._sizes.get(key, 0) for key, size in sizes.items())
        if growth > 0 and sum(self._sizes.values()) + growth > self._most:
            raise not_stored(_("One person's work may take {n} MB.", n=int(self._most) // 10**6))
        self._store.keep_saves(self._table, self._owner, rows)
        self._sizes |= sizes
        self._written = {key: last for key, last in self._written.items() if key not in saves} | written


def _text(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


class WorkShelf:
    """One person's workbook in the store."""

    def __init__(self, store: Store, person: str) -> None:
        self._saves = Saves(store, "work", person, WORK_BYTES)
        self._tidied: Changes = {}

    def read(self) -> Mapping[str, Record]:
        records = journal.records_in(rows := self._saves.rows())
        # Rows that reading has put into their step go with the next write, or they would come back for ever.
        gone = {key for key, _text in rows} - records.keys()
        homes = set(map(keys.home, gone))
        self._tidied = dict.fromkeys(gone) | {key: records[key] for key in records if keys.home(key) in homes}
        return records

    def write(self, changes: Changes) -> None:
        changes = {**self._tidied, **changes}
        self._saves.write({key: record.saved() if record else None for key, record in changes.items()})
        self._tidied = {}
