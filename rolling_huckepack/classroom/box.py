"""What a class of the class server has handed in. To a pool it is a shared folder that lives in memory."""

import math
import threading
import time
from dataclasses import replace

from rolling_huckepack.classroom.codes import form
from rolling_huckepack.classroom.codes.finding import Finding, find_codes
from rolling_huckepack.classroom.folders import Stamp, file_name
from rolling_huckepack.core.watched import Watched


class Box(Watched):
    def __init__(self) -> None:
        self.revision = 0
        self._asked = -math.inf
        self._held: dict[tuple[str, str], dict[str, tuple[Stamp, list[Finding]]]] = {}
        self._lock = threading.Lock()

    def is_at(self, revision: int) -> bool:
        """A view of the class asks this every few seconds."""
        self._asked = time.monotonic()
        return revision == self.revision

    @property
    def is_watched(self) -> bool:
        return bool(self._watchers) or time.monotonic() - self._asked < 5

    def put(self, student: str, key: str, lesson: str, codes: str) -> None:
        """In place of what this student had under the key. Every code gets their mark, so they count once."""
        findings = [
            replace(finding, text=(code := form.marked(finding.code, student)).text, code=code)
            for finding in find_codes(codes)
            if finding.code and finding.code.kind
        ]
        with self._lock:
            self.revision += 1
            stamp = self.revision, 0, 0
            self._held[student, key] = {file_name(each, lesson): (stamp, [each]) for each in findings}
        self._changed()

    def drop(self, student: str) -> None:
        with self._lock:
            self.revision += 1
            self._held = {place: held for place, held in self._held.items() if place[0] != student}
        self._changed()

    def files(self) -> dict[str, tuple[Stamp, list[Finding]]]:
        """Oldest first."""
        with self._lock:
            found = [file for held in self._held.values() for file in held.items()]
        return dict(sorted(found, key=lambda file: file[1][0]))
