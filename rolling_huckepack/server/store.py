"""Classes, their people and everyone's work, in one SQLite file. See docs/app-data.md."""

import hashlib
import json
import secrets
import sqlite3
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from rolling_huckepack.core import saves, seeds
from rolling_huckepack.core.language import _
from rolling_huckepack.learners import keys
from rolling_huckepack.server import names

FILE = "classes.sqlite"
MOST_CLASSES, MOST_STUDENTS, MOST_DEVICES = 100, 200, 20
WORK_BYTES = 20_000_000  # of one person

# The file's version counts the migrations that it has had. A released one never changes.
MIGRATIONS = [
    """
    CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE classes (id TEXT PRIMARY KEY, name TEXT NOT NULL, secret TEXT NOT NULL UNIQUE);
    CREATE TABLE people (
        id TEXT PRIMARY KEY, class TEXT REFERENCES classes ON DELETE CASCADE,
        learner TEXT NOT NULL, nickname TEXT NOT NULL, folded TEXT, code TEXT,
        UNIQUE (class, folded), UNIQUE (class, code)
    );
    CREATE TABLE devices (token TEXT PRIMARY KEY, person TEXT NOT NULL REFERENCES people ON DELETE CASCADE);
    CREATE INDEX devices_of_person ON devices (person);
    CREATE TABLE work (
        person TEXT NOT NULL REFERENCES people ON DELETE CASCADE, key TEXT NOT NULL, home TEXT NOT NULL,
        size INTEGER NOT NULL, saved TEXT NOT NULL, PRIMARY KEY (person, key)
    );
    CREATE TABLE codes (
        person TEXT NOT NULL REFERENCES people ON DELETE CASCADE, key TEXT NOT NULL, lesson TEXT NOT NULL,
        codes TEXT NOT NULL, changed REAL NOT NULL, PRIMARY KEY (person, key)
    );
    CREATE TABLE places (
        person TEXT NOT NULL REFERENCES people ON DELETE CASCADE, page TEXT NOT NULL, state TEXT NOT NULL,
        PRIMARY KEY (person, page)
    );
    """,
    """
    CREATE TABLE rooms (
        class TEXT NOT NULL REFERENCES classes ON DELETE CASCADE, name TEXT NOT NULL, saved TEXT NOT NULL,
        PRIMARY KEY (class, name)
    )
    """,
]


class NotStored(ValueError):
    """Nothing was written, and what was there is whole."""


class Class(NamedTuple):
    id: str
    name: str
    secret: str


class Person(NamedTuple):
    """A student, a class's teacher, or with no class the owner of an app that is not shared."""

    id: str
    class_id: str | None
    learner: str  # the id from which their mark is made
    nickname: str
    code: str | None  # lets a student go on from another device

    @property
    def is_student(self) -> bool:
        return self.code is not None


_PEOPLE = "SELECT id, class, learner, nickname, code FROM people"


class Store:
    """Any thread may call. A write is in the operating system's hands when it returns."""

    def __init__(self, folder: Path) -> None:
        self.path, self.lock = folder / FILE, threading.RLock()
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self.path.touch(mode=0o600)
            self._db = sqlite3.connect(self.path, check_same_thread=False)
            self._migrate()
        except (OSError, sqlite3.Error) as error:
            cause = getattr(error, "strerror", error)
            raise ValueError(_("Cannot write {path}: {cause}.", path=self.path, cause=cause)) from error

    def _migrate(self) -> None:
        ((version,),) = self._rows("PRAGMA user_version")
        if version > len(MIGRATIONS):
            self._db.close()
            raise ValueError(_("{path} is from a newer release. Update Rolling Huckepack.", path=self.path))
        for pragma in ("journal_mode = WAL", "synchronous = NORMAL", "foreign_keys = 1", "secure_delete = 1"):
            self._db.execute(f"PRAGMA {pragma}")
        for number, migration in enumerate(MIGRATIONS[version:], start=version + 1):
            self._db.executescript(f"BEGIN; {migration}; PRAGMA user_version = {number}; COMMIT")

    def close(self) -> None:
        with self.lock:
            self._db.close()

    def _rows(self, query: str, *values: object) -> list[Any]:
        with self.lock:
            return self._db.execute(query, values).fetchall()

    @contextmanager
    def _writing(self) -> Iterator[sqlite3.Connection]:
        try:
            with self.lock, self._db:
                yield self._db
        except sqlite3.Error as error:
            if getattr(error, "sqlite_errorname", "").startswith(("SQLITE_FULL", "SQLITE_IOERR")):
                cause = _("The server's disk is full, or cannot be written to.")
            else:
                cause = f"{error}."
            raise NotStored(_("That was not saved. {cause} Earlier work is safe.", cause=cause)) from error

    def _write(self, statement: str, *values: object) -> None:
        with self._writing() as db:
            db.execute(statement, values)

    def _erase(self, statement: str, *values: object) -> None:
        """The log of recent writes would still hold what was deleted."""
        self._write(statement, *values)
        with self._writing() as db:
            db.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    # The teacher

    def teacher_key(self, *, renew: bool = False) -> str:
        if renew or not (found := self._rows("SELECT value FROM settings WHERE name = 'teacher key'")):
            self._write("REPLACE INTO settings VALUES ('teacher key', ?)", key := names.new_secret(20))
            return key
        return str(found[0][0])

    def owner(self, group: Class | None) -> Person:
        """Who the teacher is in this class, or without one the user of an app that is not shared."""
        id = f"teacher {group.id}" if group else "owner"
        if not self._rows(f"{_PEOPLE} WHERE id = ?", id):
            values = id, group and group.id, seeds.new_tag()
            self._write("INSERT OR IGNORE INTO people VALUES (?, ?, ?, '', NULL, NULL)", *values)
        return Person(*self._rows(f"{_PEOPLE} WHERE id = ?", id)[0])

    # Classes

    def classes(self) -> list[Class]:
        return [Class(*row) for row in self._rows("SELECT * FROM classes ORDER BY rowid")]

    def class_at(self, secret: str) -> Class | None:
        return next(
            (Class(*row) for row in self._rows("SELECT * FROM classes WHERE secret = ?", secret)), None
        )

    def add_class(self, name: str) -> Class:
        if len(self.classes()) >= MOST_CLASSES:
            raise ValueError(_("There is room for {n} classes. Delete an old one first.", n=MOST_CLASSES))
        group = Class(seeds.new_tag(), self._free_name(name, None), names.new_secret())
        self._write("INSERT INTO classes VALUES (?, ?, ?)", *group)
        return group

    def rename_class(self, group: Class, name: str) -> None:
        self._write("UPDATE classes SET name = ? WHERE id = ?", self._free_name(name, group), group.id)

    def _free_name(self, typed: str, own: Class | None) -> str:
        name = names.checked(typed)
        if any(names.folded(other.name) == names.folded(name) for other in self.classes() if other != own):
            raise ValueError(_("You have a class of this name already."))
        return name

    def renew_link(self, group: Class) -> None:
        self._write("UPDATE classes SET secret = ? WHERE id = ?", names.new_secret(), group.id)

    def delete_class(self, group: Class) -> None:
        self._erase("DELETE FROM classes WHERE id = ?", group.id)

    # Students and their devices

    def students(self, class_id: str) -> list[Person]:
        query = f"{_PEOPLE} WHERE class = ? AND code IS NOT NULL ORDER BY folded"
        return [Person(*row) for row in self._rows(query, class_id)]

    def add_student(self, group: Class, typed: str, token: str) -> Person:
        nickname, others = names.checked(typed), self.students(group.id)
        if _is_taken(nickname, others):
            raise ValueError(
                _("Someone has this nickname already. If that is you, enter your personal code.")
            )
        if len(others) >= MOST_STUDENTS:
            raise ValueError(
                _("This class is full: it has {n} students. Tell your teacher.", n=MOST_STUDENTS)
            )
        code = names.new_code({other.code for other in others})
        student = Person(id := seeds.new_tag(), group.id, id, nickname, code)
        with self._writing() as db:
            values = id, group.id, id, nickname, names.folded(nickname), code
            db.execute("INSERT INTO people VALUES (?, ?, ?, ?, ?, ?)", values)
            db.execute("REPLACE INTO devices VALUES (?, ?)", (_hashed(token), id))
        return student

    def rename_student(self, student: Person, typed: str) -> None:
        others = [other for other in self.students(student.class_id or "") if other.id != student.id]
        if _is_taken(nickname := names.checked(typed), others):
            raise ValueError(_("Another student has this nickname."))
        values = nickname, names.folded(nickname), student.id
        self._write("UPDATE people SET nickname = ?, folded = ? WHERE id = ?", *values)

    def merge_students(self, gone: Person, kept: Person, work: Mapping[str, saves.Saved]) -> None:
        """The one who is `kept` gets this work, and the other's devices and further codes."""
        with self.lock:
            self.keep(kept, work)
            with self._writing() as db:
                for table in ("devices", "codes", "places"):
                    db.execute(
                        f"UPDATE OR IGNORE {table} SET person = ? WHERE person = ?", (kept.id, gone.id)
                    )
            self.delete_student(gone)

    def delete_student(self, student: Person) -> None:
        self._erase("DELETE FROM people WHERE id = ?", student.id)

    def student_on(self, group: Class, token: str) -> Person | None:
        query = f"{_PEOPLE} WHERE class = ? AND id = (SELECT person FROM devices WHERE token = ?)"
        return next((Person(*row) for row in self._rows(query, group.id, _hashed(token))), None)

    def add_device(self, student: Person, token: str) -> None:
        with self._writing() as db:
            db.execute("REPLACE INTO devices VALUES (?, ?)", (_hashed(token), student.id))
            oldest = "SELECT rowid FROM devices WHERE person = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?"
            db.execute(f"DELETE FROM devices WHERE rowid IN ({oldest})", (student.id, MOST_DEVICES))

    def forget_device(self, token: str) -> None:
        self._write("DELETE FROM devices WHERE token = ?", _hashed(token))

    # Work

    def work(self, person: Person, home: str | None = None) -> dict[str, saves.Saved]:
        """By key: that of one lesson or notebook, or all."""
        query = "SELECT key, saved FROM work WHERE person = ? AND home = coalesce(?, home) ORDER BY rowid"
        return {key: json.loads(saved) for key, saved in self._rows(query, person.id, home)}

    def place(self, person: Person, page: str) -> dict[str, Any]:
        found = self._rows("SELECT state FROM places WHERE person = ? AND page = ?", person.id, page)
        return json.loads(found[0][0]) if found else {}

    def codes(self, class_id: str) -> list[tuple[str, str, str, str]]:
        """Learner, key, lesson and codes, the oldest first."""
        joined = "codes JOIN people ON id = person WHERE class = ? ORDER BY changed"
        return self._rows(f"SELECT learner, key, lesson, codes FROM {joined}", class_id)

    def unreported(self, class_id: str) -> list[tuple[Person, list[str]]]:
        """The students whose codes are behind their work, each with the language and name of the page."""
        query = "SELECT person, state FROM places JOIN people ON id = person WHERE class = ?"
        found = ((id, json.loads(state).get("unreported")) for id, state in self._rows(query, class_id))
        return [(Person(*self._rows(f"{_PEOPLE} WHERE id = ?", id)[0]), page) for id, page in found if page]

    def keep(self, person: Person, work: Mapping[str, saves.Saved | None]) -> None:
        """All of it or none. None stands for work that is gone."""
        used = "SELECT total(size) FROM work WHERE person = ?"
        with self._writing() as db:
            before = self._rows(used, person.id)
            for key, saved in work.items():
                if saved is None:
                    db.execute("DELETE FROM work WHERE person = ? AND key = ?", (person.id, key))
                else:
                    text = json.dumps(saved, separators=(",", ":"))
                    row = person.id, key, keys.home(key), 3 * len(key) + len(text) + 100, text
                    db.execute("REPLACE INTO work VALUES (?, ?, ?, ?, ?)", row)
            if self._rows(used, person.id) > max(before, [(WORK_BYTES,)]):
                cause = _("One person's work may take {n} MB.", n=WORK_BYTES // 10**6)
                raise NotStored(_("That was not saved. {cause} Earlier work is safe.", cause=cause))

    def room(self, class_id: str) -> dict[str, saves.Saved]:
        rows = self._rows("SELECT name, saved FROM rooms WHERE class = ? ORDER BY rowid", class_id)
        return {name: json.loads(saved) for name, saved in rows}

    def keep_room(self, class_id: str, name: str, saved: saves.Saved | None) -> None:
        if saved is None:
            self._write("DELETE FROM rooms WHERE class = ? AND name = ?", class_id, name)
        else:
            upsert = "INSERT INTO rooms VALUES (?, ?, ?) ON CONFLICT (class, name) DO UPDATE"
            self._write(f"{upsert} SET saved = excluded.saved", class_id, name, json.dumps(saved))

    def keep_place(self, person: Person, page: str, state: Mapping[str, Any], learner: str) -> None:
        with self._writing() as db:
            db.execute("REPLACE INTO places VALUES (?, ?, ?)", (person.id, page, json.dumps(state)))
            if learner != person.learner:
                db.execute("UPDATE people SET learner = ? WHERE id = ?", (learner, person.id))

    def keep_codes(self, person: Person, key: str, lesson: str, codes: str) -> bool:
        """Returns whether they are new."""
        found = self._rows("SELECT codes FROM codes WHERE person = ? AND key = ?", person.id, key)
        if is_new := codes != (found[0][0] if found else ""):
            self._write(
                "REPLACE INTO codes VALUES (?, ?, ?, ?, ?)", person.id, key, lesson, codes, time.time()
            )
        return is_new


def _is_taken(nickname: str, others: list[Person]) -> bool:
    return any(names.folded(other.nickname) == names.folded(nickname) for other in others)


def _hashed(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def new_token() -> str:
    return secrets.token_hex(20)
