"""In the browser: the host of one person's pages. widgets/site/work.js calls it, and stores its changes."""

import json
import pickle
import random
import time
from collections.abc import Callable, Mapping
from pathlib import Path

from rolling_huckepack.classroom import taking_home
from rolling_huckepack.classroom.learner import Learner, working
from rolling_huckepack.core import language, players, saves
from rolling_huckepack.core.errors import for_players
from rolling_huckepack.core.language import Language
from rolling_huckepack.core.progress import Progress
from rolling_huckepack.pages import shell
from rolling_huckepack.pages.editions import Edition, Entry
from rolling_huckepack.pages.models import Message
from rolling_huckepack.pages.page import Event, Page
from rolling_huckepack.pages.script import Script
from rolling_huckepack.site import links
from rolling_huckepack.ui.core.widget import browser_json, download
from rolling_huckepack.work import journal, merging
from rolling_huckepack.work.records import Record
from rolling_huckepack.work.workbook import Changes, Workbook

NOTEBOOKS = Path("/notebooks")
PREPARED = ".pickle"  # beside each notebook lie its entry and script, which a browser would make slowly
GLIMPSE_SECONDS = 0.1
_VIEWER = "tab"


class _Shelf:
    """The records as the browser has them, and the changes that it has not heard of."""

    def __init__(self) -> None:
        self.records: dict[str, Record] = {}
        self.changes: dict[str, Record | None] = {}

    def read(self) -> Mapping[str, Record]:
        return self.records

    def write(self, changes: Changes) -> None:
        self.changes |= changes
        self.records = {key: record for key, record in {**self.records, **changes}.items() if record}


class Browser:
    """Runs one page at a time. `tell` takes, as JSON, what cannot wait for the end of a call."""

    def __init__(self, tell: Callable[[str], None]) -> None:
        random.seed()  # Python may come from a snapshot
        shell.catch_prints()
        self.page: Page | None = None
        self._tell, self._shelf = tell, _Shelf()
        self._workbook, self._spoken = Workbook(shelf=self._shelf), Language(language.SOURCE)
        self._nickname: str | None = None
        self._glimpse_due: float | None = None  # None between calls
        Progress.elsewhere = lambda text, share: tell(json.dumps({"progress": [text, share]}))

    def call(self, name: str, values: str) -> str:
        """Runs one of the methods below. Its answer comes with the work that must be stored first."""
        self._glimpse_due = time.monotonic() + GLIMPSE_SECONDS
        try:
            answer = {"value": getattr(self, name)(**json.loads(values))}
        except ValueError as error:
            with language.speaking(self._spoken):
                answer = {"error": for_players(error)}
        finally:
            self._glimpse_due = None
        changes, self._shelf.changes = self._shelf.changes, {}
        answer["changes"] = [
            (key, record and saves.to_text(record.saved())) for key, record in changes.items()
        ]
        answer["person"] = {"learner": self._workbook.owner, "nickname": self._learner().book.nickname}
        return browser_json(answer, compact=True)

    def follow(
        self,
        learner: str | None,
        nickname: str | None,
        stored: list[tuple[str, str]],
        unsaved: list[tuple[str, str]],
    ) -> None:
        """Takes the stored work, which another tab may have changed, and merges in this tab's own."""
        self._nickname = self._learner().book.nickname = nickname
        with working(self._learner()) as who:
            who.become(learner or who.id)
            self._shelf.records = _records(stored)
            self._workbook.reload()
            merging.merge(self._workbook, _records(unsaved).items(), who.step, strict=False, goes_on=True)

    def open(self, code: str, name: str | None, query: str = "") -> dict[str, object]:
        """Goes to another page, or to the start page, which has no name. Returns what its link holds."""
        self._nickname = self._learner().book.nickname
        if self.page:
            self.page.close()
        self.page, self._spoken = None, Language(code)
        with language.speaking(self._spoken):
            linked = links.Query(query)
            if name is not None:
                entry, script = _prepared(Edition(NOTEBOOKS, code), name, linked)
                (who := self._learner(entry)).left_out = frozenset(linked.link.left_out)
                self.page = Page(script, who, name=name, wake=self._wake)
                self.page.open()
            return linked.listed()

    def receive(self, message: Message) -> list[Event]:
        return [event for _viewer, event in self.page.receive(_VIEWER, message)] if self.page else []

    def news(self) -> list[Event]:
        return [event for _viewer, event in self.page.news()] if self.page else []

    def score(self) -> tuple[int, int]:
        from rolling_huckepack.lessons.score import score  # a game's page loads no lesson

        with working(self._learner()) as who:
            return score(who)

    def rename(self, nickname: str) -> None:
        with working(self._learner()) as who:
            self._nickname = who.book.nickname = players.checked_nickname(nickname)

    def download(self) -> dict[str, str]:
        with working(self._learner()) as who:
            return download(taking_home.file_name(who), saves.to_text(taking_home.download(who)).encode())

    def bring_back(self, hex: str) -> str:
        with working(self._learner()) as who:
            said = taking_home.bring_back_file(who, bytes.fromhex(hex))
        self._nickname = who.book.nickname
        return said

    def _learner(self, entry: Entry | None = None) -> Learner:
        """The person on the open page, or else on the page of this `entry`, or on none."""
        if self.page:
            return self.page.learner
        who = Learner(
            self._workbook,
            spoken=self._spoken,
            teaches=bool(entry and entry.is_teachers),
            page=entry.stem if entry else "",
            takes_all=True,
        )
        who.book.nickname, who.book.settled = self._nickname, True
        return who

    def _wake(self) -> None:
        if self._glimpse_due is None:  # a notebook's own task has changed something
            self._glimpse_due = float("inf")
            self._tell('{"wake": true}')
        elif self.page and time.monotonic() > self._glimpse_due:
            self._glimpse_due = time.monotonic() + GLIMPSE_SECONDS
            if events := [event for _viewer, event in self.page.glimpse()]:
                self._tell(browser_json({"events": events}))


def _records(rows: list[tuple[str, str]]) -> dict[str, Record]:
    return journal.records_in((key, text.encode(errors="surrogatepass")) for key, text in rows)


def _prepared(edition: Edition, name: str, linked: links.Query) -> tuple[Entry, Script]:
    if entry := (edition.built_in() | links.entries(edition.code, str(edition.root))).get(name):
        entry = linked.task(entry) if name == links.TASK else entry
        return entry, edition.script(entry)
    found: tuple[Entry, Script] = pickle.loads((edition.folder / (name + PREPARED)).read_bytes())
    return found
