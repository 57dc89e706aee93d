"""Runs the cells of many pages in one process. What a cell displays or prints goes to its own page."""

import ast
import asyncio
import builtins
import contextlib
import inspect
import io
import logging
import os
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from contextvars import ContextVar
from functools import cache, lru_cache
from types import CodeType
from typing import Any, TextIO

import comm
from IPython.core.displaypub import DisplayPublisher
from IPython.core.interactiveshell import InteractiveShell
from IPython.display import display
from IPython.utils.capture import CapturedIO
from traitlets.config import Config

from rolling_huckepack.classroom import learner
from rolling_huckepack.core.displayed import await_charts
from rolling_huckepack.pages import prose
from rolling_huckepack.pages.models import CAPTURING, STAGE, Message, Output, WidgetModel, with_buffers
from rolling_huckepack.pages.script import CodeCell
from rolling_huckepack.ui.core.widget import PACKAGE

CELL = "<cell>"  # the file name of a notebook's code
# Takes a page and its cell, or None for a callback. With it a host watches and stops a notebook's own code.
Guard = Callable[[Any, CodeCell | None], AbstractContextManager[None]]

log = logging.getLogger("rolling_huckepack")
_names: ContextVar[dict[str, object] | None] = ContextVar("names", default=None)
_redirected: ContextVar[TextIO | None] = ContextVar("redirected", default=None)


class Interrupted(BaseException):
    """Ends code that runs too long. `except Exception` in a notebook does not stop it."""


class Abandoned(Interrupted):
    """Ends the code of a page that is gone, which is no failure of that code."""


def unguarded(_page: object, _code: CodeCell | None) -> AbstractContextManager[None]:
    return contextlib.nullcontext()


GUARD = ContextVar[Guard]("guard", default=unguarded)  # of the open page, for one that it runs in turn


def _target() -> WidgetModel | None:
    return next(reversed(CAPTURING.get()), None)


def _emit(output: Output) -> None:
    if target := _target():
        target.add_output(output)


class _Publisher(DisplayPublisher):
    def publish(self, data: object, metadata: object = None, *_source: object, **options: Any) -> None:
        name = (options.get("transient") or {}).get("display_id")
        output = {"output_type": "display_data", "data": data, "metadata": metadata, "display_id": name}
        if not options.get("update"):
            _emit(output)
        elif stage := STAGE.get():
            for model in list(stage.models.values()):
                if any(old.get("display_id") == name for old in model.outputs):
                    model.set_outputs(
                        [output if old.get("display_id") == name else old for old in model.outputs]
                    )

    def clear_output(self, wait: bool = False) -> None:
        if target := _target():
            target.clearing = wait
            if not wait:
                target.set_outputs([])


class _Shell(InteractiveShell):
    """The IPython shell that `display` and magics look for, with the namespace of the page that asks."""

    @property
    def user_ns(self) -> dict[str, object]:
        return _names.get() or self._nobodys

    @user_ns.setter
    def user_ns(self, names: dict[str, object]) -> None:
        self._nobodys = names

    @property
    def user_global_ns(self) -> dict[str, object]:
        return self.user_ns

    def init_sys_modules(self) -> None:
        pass  # it would take the place of the program's __main__

    def init_virtualenv(self) -> None:
        pass

    def enable_gui(self, gui: str | None = None) -> None:
        pass

    def showtraceback(self, exc_tuple: Any = None, *_rest: object, **_options: object) -> None:
        error, who = sys.exception(), learner.current()
        if isinstance(error, Abandoned):
            raise error
        log.error("The code of %s has failed.", who.page, exc_info=exc_tuple or True)
        # Our own refusals are written for the teacher, and show no code.
        frames = traceback.extract_tb(error.__traceback__ if error else None)
        is_ours = isinstance(error, ValueError) and frames[-1].filename.startswith(str(PACKAGE))
        cause = {"cause": str(error)} if is_ours and who.teaches else {}
        _emit({"output_type": "error", "ename": type(error).__name__, "evalue": str(error), **cause})
        if exc_tuple and exc_tuple[0] is Interrupted:
            raise Interrupted  # `with output:` would swallow it, and the loop around it would go on


class _Printed:
    def __init__(self, name: str, real: TextIO) -> None:
        self._name, self._real = name, real

    def write(self, text: str) -> int:
        if self._name == "stdout" and (other := _redirected.get()) is not None:
            with _redirect_stdout(None):  # it may pass the text on to this stream
                return int(other.write(text) or 0)
        if _target() is None:
            return self._real.write(text)
        _emit({"output_type": "stream", "name": self._name, "text": text})
        return len(text)

    def __getattr__(self, name: str) -> object:
        return getattr(self._real, name)


@contextlib.contextmanager
def _redirect_stdout(stream: TextIO | None) -> Iterator[TextIO | None]:
    """Redirects one page's prints. That of `contextlib` would redirect those of all pages."""
    before = _redirected.set(stream)
    try:
        yield stream
    finally:
        _redirected.reset(before)


def _capture(line: str, cell: str) -> None:
    """Runs `%%capture` for one page only."""
    stage, names = STAGE.get(), install().user_ns
    assert stage
    stage.capture(hidden := WidgetModel(stage, {}), True)
    try:
        _evaluate(cell, names)
    finally:
        stage.capture(hidden, False)
    if (name := line.strip().rpartition(" ")[2]).isidentifier():
        printed = "".join(output.get("text", "") for output in hidden.outputs)
        names[name] = CapturedIO(
            io.StringIO(printed),
            None,
            [
                {"data": output["data"], "metadata": output["metadata"]}
                for output in hidden.outputs
                if "data" in output
            ],
        )  # type: ignore[no-untyped-call,unused-ignore]


@cache
def install() -> Any:
    """Gives the process its one shell, and ties the widgets that a page makes to that page."""
    elsewhere = comm.create_comm

    def create(*arguments: object, **options: Any) -> Any:
        if (stage := STAGE.get()) is None or options.get("target_name") != "jupyter.widget":
            return elsewhere(*arguments, **options)
        return WidgetModel(stage, with_buffers(options["data"], options["buffers"]), options.get("comm_id"))

    comm.create_comm = create
    os.environ.setdefault("MPLBACKEND", "module://matplotlib_inline.backend_inline")
    settings = Config({"HistoryManager": {"enabled": False}})
    shell = _Shell.instance(config=settings, display_pub_class=_Publisher)
    log.addHandler(logging.StreamHandler(sys.stderr))  # the real one: a traceback shows code
    log.propagate = False
    shell.register_magic_function(_capture, "cell", "capture")
    shell.register_magic_function(lambda _line: None, "line", "matplotlib")  # inline, for all pages
    await_charts()
    return shell


@cache
def catch_prints() -> None:
    """Replaces the process's streams, so that what a cell prints appears on its page."""
    install()  # first, so that its log has the real stream
    sys.stdout, sys.stderr = _Printed("stdout", sys.stdout), _Printed("stderr", sys.stderr)
    redirect = contextlib.redirect_stdout
    vars(contextlib)["redirect_stdout"] = lambda to: (_redirect_stdout if STAGE.get() else redirect)(to)


def namespace() -> dict[str, object]:
    def no_input(_prompt: str = "") -> str:
        raise EOFError("A page has no keyboard for input(). Use a widget.")

    return {"__name__": "__main__", "__builtins__": builtins, "get_ipython": install, "input": no_input}


@lru_cache(maxsize=2048)
def _compiled(source: str) -> tuple[CodeType, CodeType]:
    """A cell's statements, and the expression on its last line."""
    tree = ast.parse(install().transform_cell(source), CELL)
    last = ast.parse("None", mode="eval")
    if tree.body and isinstance(tree.body[-1], ast.Expr) and not source.rstrip().endswith(";"):
        last.body = tree.body.pop().value
    flags = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
    return compile(tree, CELL, "exec", flags), compile(last, CELL, "eval", flags)


@contextlib.contextmanager
def _plotting(plots: bool) -> Iterator[None]:
    """Shows pyplot's figures at the end of a cell or a click."""
    try:
        yield
    finally:
        if plots:
            install().events.trigger("post_execute")


def call(model: WidgetModel, message: Message, guard: AbstractContextManager[None], *, plots: bool) -> None:
    """Hands a message to a notebook's own widget. Its callbacks cannot end the page."""
    try:
        with guard, _plotting(plots):
            model.take(message)
    except Interrupted:
        raise ValueError(prose.too_long()) from None
    except SystemExit:
        install().showtraceback()


def _evaluate(source: str, names: dict[str, object]) -> None:
    for part in _compiled(source):
        value = eval(part, names)
        value = asyncio.run(value) if part.co_flags & inspect.CO_COROUTINE else value
    if value is not None:
        display(value)  # type: ignore[no-untyped-call,unused-ignore]


def run(
    code: CodeCell,
    names: dict[str, object],
    output: WidgetModel,
    guard: AbstractContextManager[None],
    *,
    plots: bool,
) -> None:
    """Runs a cell. A failure becomes its output, and the page goes on."""
    _names.set(names)
    CAPTURING.set((output,))
    try:
        with guard, _plotting(plots):
            _evaluate(code.cell.source, names)
    except BaseException:  # SystemExit too
        install().showtraceback()
    finally:
        CAPTURING.set(())
