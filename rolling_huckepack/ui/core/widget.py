"""What all our widgets share. The other half is widgets/core/frame.js.

The kernel sends one trait, `view`, with all that there is to draw. The browser sends intents, each of which
runs the method `on_<intent>`, and is answered with its result or its error.
"""

import asyncio
import base64
import contextlib
import json
import time
import traceback
import uuid
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, ClassVar, TypeVar

import anywidget
import ipywidgets
import traitlets

from rolling_huckepack.classroom import folders, learner, taking_home
from rolling_huckepack.core import checks, players, saves, seeds
from rolling_huckepack.core.errors import BadSave, IllegalAction
from rolling_huckepack.core.language import _
from rolling_huckepack.core.watched import Watched, watch
from rolling_huckepack.ui.core import cells
from rolling_huckepack.ui.core.host import HOST
from rolling_huckepack.work.keeping import Presumed, Work

View = dict[str, Any]  # a JSON object, to or from the browser
W = TypeVar("W", bound=Work[Any])

PACKAGE = Path(__file__).parents[2]
_NOT_THEIRS = str(PACKAGE), str(Path(traceback.__file__).parent), "<frozen", "<string>"


class Widget(anywidget.AnyWidget):
    """The base of our widgets, which sends a view to the browser and answers its intents.

    A subclass names its `_bundle`, writes `_view`, and calls this constructor last. The view is made anew
    when one of the `followed` things, the `work`, the learner or their language changes.
    """

    _bundle: ClassVar[str]
    _claimed: Sequence[Work[Any]] = ()
    about: Callable[[], ipywidgets.Widget | None] | None = None  # gives what belongs on the screen with it

    view = traitlets.Dict().tag(sync=True)
    words = traitlets.Dict().tag(sync=True, **ipywidgets.widget_serialization)
    work_key = traitlets.Unicode().tag(sync=True)
    notice = traitlets.Unicode().tag(sync=True)
    own_id = traitlets.Unicode().tag(sync=True)  # for widgets/loader/revive.js
    _esm = traitlets.Unicode().tag(sync=True)
    _parcel = traitlets.Any().tag(sync=True, **ipywidgets.widget_serialization)
    _notebook = traitlets.Any().tag(sync=True, **ipywidgets.widget_serialization)
    _anywidget_id = traitlets.Unicode().tag(sync=True)

    def __init__(self, *followed: Watched, work: Work[Any] | None = None) -> None:
        self._kept = work
        self._learner, self._host = learner.current(), HOST.get()
        self._rest_until = 0.0
        self._unwatch: list[Callable[[], None]] = []
        self._overdue = self._host.defers(self, self._catch_up)
        own_id = uuid.uuid4().hex
        super().__init__(
            model_id=own_id,
            own_id=own_id,
            view={} if self._overdue else self._view(),
            words=self._host.words(),
            work_key=work.key if work else "",
            notice=self._notice(),
            _anywidget_id=f"rolling_huckepack.{self._bundle}",
            **self._host.code(self._bundle),
        )
        for thing in dict.fromkeys([*followed, *filter(None, [work]), self._learner.book]):
            self.follow(thing, self._refresh_soon)
        self.follow(self._learner.spoken, self._translate)
        self.on_msg(self._receive)
        cells.tie_to_cell(self)

    def follow(self, thing: Watched, watcher: Callable[[], None]) -> None:
        """Calls `watcher` after every change of `thing`, for as long as this widget is open."""
        self._unwatch.append(watch(thing, watcher))

    def claim(self, work: W, *, resumes: bool = False) -> W:
        """Finds the record of work that belongs to no step, and keeps it open as long as this widget."""
        work.book.claim(work, resumes=resumes)
        self._claimed = [*self._claimed, work]
        return work

    def add_traits(self, **traits: object) -> None:
        # anywidget adds its traits to each widget, which makes a class for each. Ours are declared.
        if missing := {name: trait for name, trait in traits.items() if not self.has_trait(name)}:
            super().add_traits(**missing)

    def _view(self) -> View:
        """All that the browser draws, as JSON's types."""
        raise NotImplementedError

    def _notice(self) -> str:
        if not (self._kept and self._kept.problem):
            return ""
        return _("Your earlier work here cannot be read, and is set aside. All your other work is safe.")

    def is_done(self) -> bool | None:
        """Whether the learner has done what this widget asks; None if it asks nothing."""
        return None

    def on_keep_work(self) -> View:
        book, saved = self._learner.book, taking_home.download(self._learner)
        kept = {"tag": book.tag, "settled": book.settled, "keys": list(saved["work"])}
        return kept | {"text": saves.to_text(saved)}

    def on_compare(self, copies: list[View], cells: list[str], device: str | None) -> View:
        """Says which of the browser's `copies` of work to offer. `device` is who worked there last."""
        who, book = self._learner, self._learner.book
        book.hear_of_cells(cells)
        offered = [copy for copy in copies if book.offers(self.work_key, copy["tag"], copy["keys"])]
        fitting = [copy for copy in copies if book.could_use(copy["keys"])]
        book.offered_owners |= {copy["learner"] or device for copy in fitting}
        if not book.knows_owner and (book.settled or not fitting):
            self._take_a_mark(copies, device)
        if book.knows_owner:
            who.sign(book.sources())
        if who.hands_in_to:  # the browser compares after every change
            book.presumed = None  # under a second mark, the work would count twice
            with contextlib.suppress(ValueError):  # a network drive may come back
                folders.hand_in_all(who, who.hands_in_to)
        return {
            "offered": [copy["tag"] for copy in offered],
            "fitting": [copy["tag"] for copy in fitting],
            "presumed": [book.presumed.tag] if book.presumed and book.presumed.key == self.work_key else [],
            "learner": who.id if book.knows_owner else None,
            "copy": None if who.room or who.takes_all else self.on_keep_work(),  # else the host keeps it
        }

    def _take_a_mark(self, copies: list[View], device: str | None) -> None:
        who = self._learner
        # Whoever turns down or deletes a copy is not the one who made it.
        if device is None or device in who.book.offered_owners:
            who.become(who.id)
            return
        who.become(checks.instance("device", device, str))
        if theirs := [copy for copy in copies if copy["learner"] == device]:
            nickname = next(filter(None, (copy.get("nickname") for copy in theirs)), "")
            who.book.presumed = Presumed(self.work_key, theirs[0]["tag"], nickname)

    def on_same_person(self, is_same: bool) -> None:
        """Keeps the mark of the browser's last user, or gives this notebook's work a new one."""
        if (who := self._learner).book.presumed and not who.hands_in_to:
            who.become(who.id if checks.flag("is_same", is_same) else seeds.new_tag())

    def on_hand_in_all(self) -> None:
        if (folder := folders.shared_folder()) and folder != folders.IN_THE_APP:
            folders.hand_in_all(self._learner, folder)

    def on_nickname(self, name: str | None = None) -> View:
        """Tells the work's nickname, after taking a new one. An empty one stands for none."""
        book = self._learner.book
        if name is not None:
            book.nickname = name and players.checked_nickname(name)
        if book.nickname and book.presumed and book.presumed.nickname:
            self.on_same_person(book.nickname.casefold() == book.presumed.nickname.casefold())
        return {"nickname": book.nickname, "has_login": bool(folders.login())}

    def on_download_work(self) -> dict[str, str]:
        text = saves.to_text(taking_home.download(self._learner))
        return download(taking_home.file_name(self._learner), text.encode())

    def on_restore_work(self, data: bytes, name: str = "", tag: str | None = None) -> str:
        """Merges a file in, and returns what there is to say beyond what the page then shows.

        A browser's copy comes with its `tag`, and its games are played on.
        """
        said = taking_home.bring_back_file(self._learner, data, tag=tag)
        return "" if said == _("Your work is back.") else said

    def on_start_afresh(self) -> None:
        self._learner.book.settle()

    def _refresh(self) -> None:
        began = time.monotonic()
        self._overdue = False
        self.view, self.notice = self._view(), self._notice()
        ended = time.monotonic()
        self._rest_until = ended + min(4 * (ended - began), 0.5)

    def _refresh_soon(self) -> None:
        """Refreshes now, or later if that was only just done: a script's actions need not all be drawn."""
        was_overdue, self._overdue = self._overdue, True  # first, since another thread may catch up at once
        if self._host.defers(self, self._catch_up):
            return
        try:
            loop = asyncio.get_running_loop() if cells.kernel() else None
        except RuntimeError:
            loop = None
        if loop is None or time.monotonic() >= self._rest_until:
            self._refresh()
        elif not was_overdue:
            loop.call_soon(self._catch_up)

    def _catch_up(self) -> None:
        if self._overdue and self.comm is not None:
            self._refresh()

    def _translate(self) -> None:
        with self.hold_sync():
            self.words = self._host.words()
            self._refresh()

    def _receive(self, _widget: object, message: object, buffers: list[memoryview]) -> None:
        if isinstance(message, dict) and "intent" in message:
            values = message.get("values") or {}
            answer = self._answer(
                message["intent"], values | {"data": bytes(buffers[0])} if buffers else values
            )
            self.send({"answers": message.get("id"), **answer})

    def _answer(self, intent: str, values: View) -> View:
        try:
            name = f"on_{intent}"
            handler = getattr(self, name, None)
            # ipywidgets has methods of such names too, and a browser has no business with those.
            if handler is None or hasattr(anywidget.AnyWidget, name):
                raise ValueError(_("This widget does not understand {intent}.", intent=intent))
            shown = self.view
            reply = handler(**values)
            self._learner.book.store()
            if self._overdue or (self.view is shown and not hasattr(Widget, name)):
                self._refresh()
        except Exception as error:  # it would vanish in Jupyter's log, so the widget shows it
            if isinstance(error, ValueError) or _their_frames(error):
                return {"ok": False, "error": explain(error)}
            apology = _("That did not work. Try again, or reload the page.")
            return {"ok": False, "error": apology, "cause": explain(error)}  # for the browser's console
        return {"ok": True, "reply": reply}

    def _repr_mimebundle_(self, **options: Any) -> Any:
        cells.tie_to_cell(self)
        return super()._repr_mimebundle_(**options)

    def __repr__(self) -> str:
        # A notebook that was saved without a browser shows this in place of the widget.
        return _("Run this cell to see it again.")

    def close(self) -> None:
        for work in self._claimed:
            work.close()
        for unwatch in getattr(self, "_unwatch", ()):
            unwatch()
        self._unwatch = []
        super().close()


def explain(error: Exception) -> str:
    """An error in words for the widget. One from a user's own function comes with their line."""
    if isinstance(error, IllegalAction | BadSave) and error.reason:
        return error.reason
    if theirs := _their_frames(error):
        where = {"function": theirs[-1].name, "line": theirs[-1].lineno, "code": theirs[-1].line or ""}
        return f"{type(error).__name__}: {error}\n" + _("In {function}, line {line}: {code}", **where)
    return str(error) if isinstance(error, ValueError) else f"{type(error).__name__}: {error}"


def _their_frames(error: Exception) -> list[traceback.FrameSummary]:
    frames = traceback.extract_tb(error.__traceback__)
    return [at for at in frames if not at.filename.startswith(_NOT_THEIRS) and "-packages" not in at.filename]


def browser_json(value: object, *, compact: bool = False) -> str:
    """JSON that a browser can read."""
    separators = (",", ":") if compact else None
    try:
        return json.dumps(value, separators=separators, allow_nan=False, default=str)
    except ValueError:  # a browser reads neither NaN nor Infinity
        return json.dumps(json.loads(json.dumps(value, default=str), parse_constant=lambda _name: None))


def download(name: str, data: bytes) -> dict[str, str]:
    """An intent's answer that `fetchFile` in the browser saves as a file."""
    return {"name": name, "base64": base64.b64encode(data).decode("ascii")}


def key_for(kind: str, source: object, given: str | None = None) -> str:
    """The key that a widget was given, or else one that it gets again when its cell runs again."""
    if given is not None:
        return checks.instance("key", given, str)
    host = HOST.get()
    return learner.current().book.free_key(host.notebook(), kind, host.cell(), source)
