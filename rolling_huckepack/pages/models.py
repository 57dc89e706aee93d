"""The widgets of one open page, each with a model that holds its state and reports its changes.

A model takes the place of what ipywidgets calls a comm.
"""

import base64
import threading
import uuid
from collections.abc import Callable, Iterable, Iterator
from contextvars import ContextVar
from typing import Any

from rolling_huckepack.pages import prose
from rolling_huckepack.ui.core.host import Host
from rolling_huckepack.work.keys import Cell

REFERENCE = "IPY_MODEL_"
MOST_OUTPUTS, MOST_PRINTED = 500, 100_000
# What sliders, boxes, menus and tabs change. A visitor can set nothing else.
CONTROL_TRAITS = {"value", "index", "selected_index"}
_LINKS = ("LinkModel", "DirectionalLinkModel")
_DATA = ("view", "value")  # large, or typed by a visitor, and never a reference

Output = dict[str, Any]  # in a notebook's format
Message = dict[str, Any]  # from a browser, as widgets/app/models.js and page.js send it


class WidgetModel:
    def __init__(self, stage: "Stage", state: dict[str, Any], comm_id: str | None = None) -> None:
        self.comm_id, self.stage = comm_id or uuid.uuid4().hex, stage
        self.state: dict[str, Any] = {}
        self.widget: Any = None
        self.outputs: list[Output] = []
        self.clearing = False  # the next output replaces the others
        self._refers: dict[str, tuple[str, ...]] = {}
        self._receive: Callable[[object], None] = lambda _message: None
        stage.models[self.comm_id] = self
        stage.rearranged()
        is_layout = state.get("_model_name") == "LayoutModel"  # forty names, nearly all unset
        self._update({name: value for name, value in state.items() if value is not None or not is_layout})

    # For ipywidgets

    @property
    def kernel(self) -> "WidgetModel":
        return self

    def get_parent(self) -> dict[str, object]:
        """A stand-in for the running request, from which an Output widget takes its `msg_id`."""
        return {"header": {"msg_id": self.comm_id}}

    def on_msg(self, receive: Callable[[object], None]) -> None:
        self._receive, self.widget = receive, getattr(receive, "__self__", None)

    def send(self, data: dict[str, Any], buffers: list[memoryview] | None = None) -> None:
        if data["method"] == "custom":
            self.stage.changed(self, said=data["content"])
        else:
            self._update(with_buffers(data, buffers))

    def close(self) -> None:
        self.stage.models.pop(self.comm_id, None)
        self.stage.rearranged()
        self.stage.changed(self)

    # For the page

    def _update(self, state: dict[str, Any]) -> None:
        if "msg_id" in state:
            self.stage.capture(self, bool(state["msg_id"]))
        if "outputs" in state:
            self.outputs = list(state["outputs"])
            state = state | {"outputs": prose.shown(self.outputs)}
        if prose.formulas(self._labels(state)):
            state = state | {"_formulas": prose.formulas(self._labels(self.state | state))}
        self.state |= state
        refers = {name: tuple(_references(state[name])) for name in state if name not in _DATA}
        if any(ids != self._refers.get(name, ()) for name, ids in refers.items()):
            self._refers |= refers
            self.stage.rearranged()
        self.stage.changed(self, state)

    def _labels(self, state: dict[str, Any]) -> list[object]:
        is_text = (self.state or state).get("_model_name") in ("LabelModel", "HTMLMathModel")
        return [state.get("description"), is_text and state.get("value"), *state.get("_options_labels", ())]

    @property
    def references(self) -> list[str]:
        return [id for ids in list(self._refers.values()) for id in ids]

    def glimpse(self, names: set[str]) -> dict[str, object]:
        """The changes that can be sent at once: no new widgets, and none of ours, which store first."""
        if self.state.get("_anywidget_id", "").startswith("rolling_huckepack."):
            return {}
        return {name: value for name in names if not any(_references(value := self.state[name]))}

    def take(self, message: Message) -> None:
        """Passes on a browser's message: an intent, a click, or a control's new value."""
        data: dict[str, Any]
        if isinstance(state := message.get("state"), dict):
            data = {
                "method": "update",
                "state": {name: state[name] for name in state.keys() & CONTROL_TRAITS},
            }
        else:
            data = {"method": "custom", "content": message.get("content")}
        buffers = [memoryview(base64.b64decode(text)) for text in message.get("buffers") or ()]
        try:
            self._receive({"content": {"data": data}, "buffers": buffers})
        finally:
            if "state" in data:  # the browser holds its next value back until then: widgets/app/saving.js
                self.stage.changed(self, self.state.keys() & CONTROL_TRAITS, said={"answers": "state"})

    def refuse(self, message: Message, reason: str) -> None:
        """Answers a message with a refusal. It counts as `lost`, so a computer's move is asked for again."""
        if isinstance(content := message.get("content"), dict) and "intent" in content:
            answer = {"answers": content.get("id"), "ok": False, "lost": True, "error": reason}
            self.stage.changed(self, said=answer)
        elif "state" in message:
            self.stage.changed(self, self.state.keys() & CONTROL_TRAITS, said={"answers": "state"})

    def add_output(self, output: Output) -> None:
        earlier, self.clearing = [] if self.clearing else self.outputs, False
        if "text" in output and earlier and "text" in earlier[-1]:
            earlier, output = earlier[:-1], output | {"text": earlier[-1]["text"] + output["text"]}
        if "text" in output:
            output = output | {"text": output["text"][-MOST_PRINTED:]}
        self.set_outputs([*earlier, output][-MOST_OUTPUTS:])

    def set_outputs(self, outputs: list[Output]) -> None:
        if self.widget is None:
            self._update({"outputs": outputs})
        else:
            self.widget.outputs = tuple(outputs)


class Stage(Host):
    """The host of a page's widgets. `wake` is called for a change, which may come from any thread."""

    def __init__(self, page: str, wake: Callable[[], None]) -> None:
        self.models: dict[str, WidgetModel] = {}
        self.running: Cell | None = None
        self.at_close: dict[object, Callable[[], None]] = {}
        self._page, self._wake = page, wake
        self._deferred: dict[object, Callable[[], None]] = {}
        self._changes: dict[WidgetModel, set[str]] = {}
        self._unglimpsed: dict[WidgetModel, set[str]] = {}
        self._said: list[tuple[WidgetModel, object]] = []
        self._lock = threading.RLock()
        self.seen: set[str] | None = None  # the models that a browser shows, once that is known
        self._below: dict[tuple[str, ...], dict[str, WidgetModel]] = {}
        self._with_links: dict[tuple[str, ...], dict[str, WidgetModel]] = {}

    def notebook(self) -> str:
        return self._page

    def cell(self) -> Cell | None:
        return self.running

    def code(self, bundle: str) -> dict[str, object]:
        return {}  # the page fetches it as a file

    def words(self) -> dict[str, object]:
        return {}  # the page has them

    def defers(self, widget: object, job: Callable[[], None]) -> bool:
        self._deferred[widget] = job
        model = getattr(widget, "comm", None)
        if (seen := self.seen) is None or model is None or model.comm_id in seen:
            self._wake()
        return True

    def capture(self, model: WidgetModel, begins: bool) -> None:
        CAPTURING.set(tuple(other for other in CAPTURING.get() if other is not model) + (model,) * begins)

    def changed(self, model: WidgetModel, names: Iterable[str] = (), said: object = None) -> None:
        with self._lock:
            self._changes.setdefault(model, set()).update(names)
            self._unglimpsed.setdefault(model, set()).update(names)
            self._said += [] if said is None else [(model, said)]
        self._wake()

    def news(self) -> tuple[dict[WidgetModel, set[str]], list[tuple[WidgetModel, object]]]:
        """The names that have changed, and the messages, since the last call."""
        with self._lock:
            news, self._changes, self._said = (self._changes, self._said), {}, []
            self._unglimpsed = {}
        return news

    def glimpse(self) -> dict[str, dict[str, object]]:
        """The changes that need not wait for the news, by model."""
        with self._lock:
            changes, self._unglimpsed = self._unglimpsed, {}
        return {model.comm_id: state for model, names in changes.items() if (state := model.glimpse(names))}

    def rearranged(self) -> None:
        """Notes that models have come or gone, or hold others."""
        self._below, self._with_links = {}, {}

    def below(self, roots: tuple[str, ...]) -> dict[str, WidgetModel]:
        """These models, and all that they hold."""
        if roots not in (known := self._below):
            found: dict[str, WidgetModel] = {}
            waiting = list(roots)
            while waiting:
                if (id := waiting.pop()) not in found and (model := self.models.get(id)):
                    found[id] = model
                    waiting += model.references
            known[roots] = found
        return known[roots]

    def bring_up_to_date(self, roots: tuple[str, ...]) -> dict[str, WidgetModel]:
        """Runs what was deferred for the widgets that are seen, and returns those with their links."""
        while True:
            if roots not in (known := self._with_links):
                known[roots] = self._linked(self.below(roots))
            seen = known[roots]
            due = [model.widget for model in seen.values() if model.widget in self._deferred]
            if not due:
                return seen
            for widget in due:
                self._deferred.pop(widget)()

    def _linked(self, seen: dict[str, WidgetModel]) -> dict[str, WidgetModel]:
        """Adds the other end of each `jslink`, which the browser needs even if it is in another section."""
        links = [model for model in list(self.models.values()) if model.state.get("_model_name") in _LINKS]
        while more := [link.comm_id for link in links if seen.keys() & link.references]:
            seen = seen | self.below(tuple(more))
            links = [link for link in links if link.comm_id not in more]
        return seen

    def close(self) -> None:
        for stop in list(self.at_close.values()):
            stop()
        for model in list(self.models.values()):
            if model.widget is not None:
                model.widget.close()


STAGE: ContextVar[Stage | None] = ContextVar("stage", default=None)
# The last one gets what this thread prints and displays.
CAPTURING: ContextVar[tuple[WidgetModel, ...]] = ContextVar("capturing", default=())


def with_buffers(data: dict[str, Any], buffers: list[memoryview] | None) -> dict[str, Any]:
    """The state with its bytes back in their places, as {"bytes": base64}."""
    for (*path, last), buffer in zip(data.get("buffer_paths", ()), buffers or (), strict=True):
        holder = data["state"]
        for step in path:
            holder = holder[step]
        holder[last] = {"bytes": base64.b64encode(buffer).decode()}
    return dict(data["state"])


def _references(value: object) -> Iterator[str]:
    if isinstance(value, str):
        if value.startswith(REFERENCE):
            yield value.removeprefix(REFERENCE)
    elif isinstance(value, list | tuple | dict):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _references(part)
