"""Classes, their people and everyone's work, in one SQLite file. See docs/formats.md."""

import hashlib
import json
import secrets
import sqlite3
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Annotated, Any, NamedTuple, TypedDict

from rolling_huckepack.core import saves, seeds, typed
from rolling_huckepack.core.language import _
from rolling_huckepack.server import names
from rolling_huckepack.server.database import Database

MOST_CLASSES, MOST_STUDENTS, MOST_DEVICES = 100, 200, 20
KEY_LETTERS = 20
_OWNERS = {"work": "person", "rooms": "class"}  # the tables of saves


class Teacher(NamedTuple):
    """Someone with a key, who sees their own classes."""

    id: str | None
    name: str
    has_key: bool = True


# Whoever has the key that the app prints. They also add the other teachers, and make and restore backups.
ADMINISTRATOR = Teacher(None, "")


class Class(NamedTuple):
    id: str
    name: str
    secret: str
    teacher: str | None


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


class _Place(TypedDict, total=False):
    section: Annotated[int, range(10_000)]
    tag: str
    settled: bool
    learner: str
    nickname: str | None


_PEOPLE = "SELECT id, class, learner, nickname, code FROM people"
_TEACHERS = "SELECT id, name, key IS NOT NULL FROM teachers"
_FORMER = "former JOIN people ON id = person WHERE class = ?"


class Store(Database):
    """The tables of teachers, classes, students and their work. Any thread may call."""

    def _before_restoring(self, backup: sqlite3.Connection) -> None:
        """Gives a backup today's keys and teachers, so that restoring it lets nobody back in."""
        with backup:
            backup.execute("REPLACE INTO settings VALUES ('teacher key', ?)", [self.key()])
            backup.execute("UPDATE teachers SET key = NULL")
            backup.executemany("REPLACE INTO teachers VALUES (?, ?, ?)", self._rows("SELECT * FROM teachers"))
            owners = self._rows("SELECT teacher, id FROM classes")
            backup.executemany("UPDATE classes SET teacher = ? WHERE id = ?", owners)

    def setting(self, name: str) -> str:
        return next((value for (value,) in self._rows("SELECT value FROM settings WHERE name = ?", name)), "")

    def keep_setting(self, name: str, value: str) -> None:
        self._write("REPLACE INTO settings VALUES (?, ?)", name, value)

    # Teachers

    def key(self) -> str:
        """The administrator's key, which the app prints at each start. Of the others only a hash is kept."""
        return self.setting("teacher key") or self.renew_key(ADMINISTRATOR)

    def renew_key(self, teacher: Teacher) -> str:
        key = names.new_secret(KEY_LETTERS)
        if teacher == ADMINISTRATOR:
            self.keep_setting("teacher key", key)
        else:
            self._write("UPDATE teachers SET key = ? WHERE id = ?", _hashed_key(key), teacher.id)
        return key

    def teacher_with(self, key: str) -> Teacher | None:
        if secrets.compare_digest(hashed := _hashed_key(key), _hashed_key(self.key())):
            return ADMINISTRATOR
        return next((Teacher(*row) for row in self._rows(f"{_TEACHERS} WHERE key = ?", hashed)), None)

    def teachers(self) -> list[Teacher]:
        """All teachers but the administrator, by name."""
        return [Teacher(*row) for row in self._rows(f"{_TEACHERS} ORDER BY name COLLATE NOCASE")]

    def add_teacher(self, typed: str) -> Teacher:
        """Adds a teacher, who has no key yet."""
        teacher = Teacher(seeds.new_tag(), names.checked(typed), has_key=False)
        if _is_taken(teacher.name, (other.name for other in self.teachers())):
            raise ValueError(_("There is a teacher of this name already."))
        self._write("INSERT INTO teachers VALUES (?, ?, NULL)", teacher.id, teacher.name)
        return teacher

    def delete_teacher(self, teacher: Teacher) -> None:
        """Deletes a teacher with all their classes."""
        self._erase("DELETE FROM teachers WHERE id = ?", teacher.id)

    def owner(self, class_id: str | None) -> Person:
        """The teacher's row in this class, or with no class the one user of an app that is not shared."""
        id = f"teacher {class_id}" if class_id else "owner"
        if not self._rows(f"{_PEOPLE} WHERE id = ?", id):
            values = id, class_id, seeds.new_tag()
            self._write("INSERT OR IGNORE INTO people VALUES (?, ?, ?, '', NULL, NULL)", *values)
        return Person(*self._rows(f"{_PEOPLE} WHERE id = ?", id)[0])

    # Classes

    def classes(self) -> list[Class]:
        return [Class(*row) for row in self._rows("SELECT * FROM classes ORDER BY rowid")]

    def classes_of(self, teacher: Teacher) -> list[Class]:
        return [group for group in self.classes() if group.teacher == teacher.id]

    def class_at(self, secret: str) -> Class | None:
        return next(
            (Class(*row) for row in self._rows("SELECT * FROM classes WHERE secret = ?", secret)), None
        )

    def add_class(self, name: str, teacher: Teacher = ADMINISTRATOR) -> Class:
        if len(self.classes()) >= MOST_CLASSES:
            raise ValueError(_("There is room for {n} classes. Delete an old one first.", n=MOST_CLASSES))
        group = Class(seeds.new_tag(), names.checked(name), names.new_secret(), teacher.id)
        self._check_name(group, _("You have a class of this name already."))
        self._write("INSERT INTO classes VALUES (?, ?, ?, ?)", *group)
        return group

    def rename_class(self, group: Class, name: str) -> None:
        group = group._replace(name=names.checked(name))
        self._check_name(group, _("You have a class of this name already."))
        self._write("UPDATE classes SET name = ? WHERE id = ?", group.name, group.id)

    def hand_over(self, group: Class, teacher: Teacher) -> None:
        refusal = _("That teacher has a class of this name already. Rename yours first.")
        self._check_name(group._replace(teacher=teacher.id), refusal)
        self._write("UPDATE classes SET teacher = ? WHERE id = ?", teacher.id, group.id)

    def _check_name(self, group: Class, refusal: str) -> None:
        others = (each for each in self.classes() if each.teacher == group.teacher and each.id != group.id)
        if _is_taken(group.name, (other.name for other in others)):
            raise ValueError(refusal)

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
        if _is_taken(nickname, (other.nickname for other in others)):
            raise ValueError(
                _("Someone has this nickname already. If that is you, enter your personal code.")
            )
        if len(others) >= MOST_STUDENTS:
            raise ValueError(
                _("This class is full: it has {n} students. Tell your teacher.", n=MOST_STUDENTS)
            )
        code = names.new_code({other.code for other in others} | self._former_codes(group.id).keys())
        student = Person(id := seeds.new_tag(), group.id, id, nickname, code)
        with self.writing() as db:
            values = id, group.id, id, nickname, names.folded(nickname), code
            db.execute("INSERT INTO people VALUES (?, ?, ?, ?, ?, ?)", values)
            db.execute("REPLACE INTO devices VALUES (?, ?)", (_hashed(token), id))
        self.flush()
        return student

    def rename_student(self, student: Person, typed: str) -> None:
        others = [other.nickname for other in self.students(student.class_id or "") if other.id != student.id]
        if _is_taken(nickname := names.checked(typed), others):
            raise ValueError(_("Another student has this nickname."))
        values = nickname, names.folded(nickname), student.id
        self._write("UPDATE people SET nickname = ?, folded = ? WHERE id = ?", *values)

    def merge_students(self, gone: Person, kept: Person) -> None:
        """Deletes one student. Their devices, personal code and id lead to the one who is `kept`."""
        with self.writing() as db:
            for table in ("devices", "places", "former"):
                db.execute(f"UPDATE OR IGNORE {table} SET person = ? WHERE person = ?", (kept.id, gone.id))
            db.execute("INSERT INTO former VALUES (?, ?, ?)", (kept.id, gone.learner, gone.code))
            db.execute("DELETE FROM people WHERE id = ?", (gone.id,))
        self.flush()

    def former_ids(self, class_id: str) -> dict[str, str]:
        """The student behind each id that was merged away, or that came with a file."""
        return dict(self._rows(f"SELECT former.learner, person FROM {_FORMER}", class_id))

    def _former_codes(self, class_id: str) -> dict[str | None, str]:
        return dict(self._rows(f"SELECT former.code, person FROM {_FORMER}", class_id))

    def add_former_id(self, student: Person, id: str) -> None:
        self._write("INSERT INTO former VALUES (?, ?, NULL)", student.id, id[:100])

    def student_with(self, group: Class, code: str) -> Person | None:
        """The student who has this personal code, or into whom its owner was merged."""
        heir = self._former_codes(group.id).get(code)
        return next((each for each in self.students(group.id) if each.code == code or each.id == heir), None)

    def delete_student(self, student: Person) -> None:
        self._erase("DELETE FROM people WHERE id = ?", student.id)

    def student_on(self, group: Class, token: str) -> Person | None:
        query = f"{_PEOPLE} WHERE class = ? AND id = (SELECT person FROM devices WHERE token = ?)"
        return next((Person(*row) for row in self._rows(query, group.id, _hashed(token))), None)

    def add_device(self, student: Person, token: str) -> None:
        with self.writing() as db:
            db.execute("REPLACE INTO devices VALUES (?, ?)", (_hashed(token), student.id))
            oldest = "SELECT rowid FROM devices WHERE person = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?"
            db.execute(f"DELETE FROM devices WHERE rowid IN ({oldest})", (student.id, MOST_DEVICES))
        self.flush()

    def forget_device(self, token: str) -> None:
        self._write("DELETE FROM devices WHERE token = ?", _hashed(token))

    # Work

    def saves(self, table: str, owner: str) -> list[tuple[str, bytes]]:
        """A person's rows in "work" or a class's in "rooms": each key with its save, and then its changes."""
        query = f"SELECT key, CAST(saved AS BLOB) FROM {table} WHERE {_OWNERS[table]} = ? ORDER BY key, part"
        return self._rows(query, owner)

    def last_answered_task(self, class_id: str) -> int:
        query = """SELECT max(CAST(substr(key, 6) AS INTEGER)) FROM work JOIN people ON id = person
            WHERE class = ? AND key GLOB 'task-[1-9]*/*'"""
        return self._rows(query, class_id)[0][0] or 0

    def keep_saves(self, table: str, owner: str, rows: Sequence[tuple[str, int, str | None]]) -> None:
        """Writes rows of a key, a part and a text. Part 0 takes the place of all that the key had."""
        with self.writing() as db:
            for key, part, text in rows:
                if part == 0:
                    db.execute(f"DELETE FROM {table} WHERE {_OWNERS[table]} = ? AND key = ?", (owner, key))
                if text is not None:
                    db.execute(f"INSERT INTO {table} VALUES (?, ?, ?, ?)", (owner, key, part, text))

    def place(self, person: Person, page: str) -> dict[str, Any]:
        """Where someone is on a page, or nothing if that row is damaged."""
        query = "SELECT CAST(state AS TEXT) FROM places WHERE person = ? AND page = ?"
        for (state,) in self._rows(query, person.id, page):
            with suppress(ValueError):
                return dict(typed.read(_Place, saves.from_text(state)))
        return {}

    def keep_place(self, person: Person, page: str, state: Mapping[str, object]) -> None:
        """Stores where someone is on a page. Outside a class, they also take the state's `learner` id."""
        with self.writing() as db:
            db.execute("REPLACE INTO places VALUES (?, ?, ?)", (person.id, page, json.dumps(state)))
            if not person.class_id:
                db.execute("UPDATE people SET learner = ? WHERE id = ?", (state["learner"], person.id))


def _is_taken(name: str, others: Iterable[str]) -> bool:
    return names.folded(name) in map(names.folded, others)


def _hashed(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def _hashed_key(typed: str) -> str:
    return _hashed(names.as_typed(typed))


def new_token() -> str:
    return secrets.token_hex(20)
