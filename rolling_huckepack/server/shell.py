"""Runs notebooks' cells in many threads of one process. What a thread displays or prints goes to its page."""

import ast
import asyncio
import builtins
import contextlib
import ctypes
import inspect
import logging
import os
import sys
import threading
from collections.abc import Iterator
from functools import cache, lru_cache
from types import CodeType
from typing import Any, TextIO

import comm
from IPython.core.displaypub import DisplayPublisher
from IPython.core.interactiveshell import InteractiveShell
from IPython.display import display
from traitlets.config import Config

from rolling_huckepack.server.models import STAGE, Model, Output, with_buffers
from rolling_huckepack.server.script import Code
from rolling_huckepack.ui.chart.offline import draw_charts_offline

CELL_SECONDS = 60

log = logging.getLogger("rolling_huckepack")
_pyplot = threading.Lock()  # it has one current figure for the whole process


class Interrupted(BaseException):
    """Ends code that runs too long. `except Exception` in a notebook does not stop it."""


def interrupt(thread: threading.Thread) -> None:
    if thread.is_alive() and thread.ident:
        ctypes.pythonapi.PyThreadState_SetAsyncExc(
            ctypes.c_ulong(thread.ident), ctypes.py_object(Interrupted)
        )


def _target() -> Model | None:
    stage = STAGE.get()
    return stage.capturing[-1] if stage and stage.capturing else None


def _emit(output: Output) -> None:
    if target := _target():
        target.add_output(output)


class _Publisher(DisplayPublisher):
    def publish(self, data: Any, metadata: Any = None, *_source: Any, **options: Any) -> None:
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
    """What `display` and magics look for. It has no namespace of any visitor's."""

    def init_sys_modules(self) -> None:
        pass  # it would take the place of the program's __main__

    def init_virtualenv(self) -> None:
        pass

    def enable_gui(self, gui: str | None = None) -> None:
        pass

    def showtraceback(self, exc_tuple: Any = None, *_rest: Any, **_options: Any) -> None:
        log.error("A notebook's code has failed.", exc_info=exc_tuple or True)
        _emit({"output_type": "error"})


class _Printed:
    def __init__(self, name: str, real: TextIO) -> None:
        self._name, self._real = name, real

    def write(self, text: str) -> int:
        if _target() is None:
            return self._real.write(text)
        _emit({"output_type": "stream", "name": self._name, "text": text})
        return len(text)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._real, name)


@cache
def install() -> Any:
    """Once in a process."""
    elsewhere = comm.create_comm

    def create(*arguments: Any, **options: Any) -> Any:
        if (stage := STAGE.get()) is None or options.get("target_name") != "jupyter.widget":
            return elsewhere(*arguments, **options)
        return Model(stage, with_buffers(options["data"], options["buffers"]), options.get("comm_id"))

    comm.create_comm = create
    os.environ.setdefault("MPLBACKEND", "module://matplotlib_inline.backend_inline")
    settings = Config({"HistoryManager": {"enabled": False}})
    shell = _Shell.instance(config=settings, display_pub_class=_Publisher)
    log.addHandler(logging.StreamHandler(sys.stderr))  # the real one: a traceback shows code
    log.propagate = False
    sys.stdout, sys.stderr = _Printed("stdout", sys.stdout), _Printed("stderr", sys.stderr)
    draw_charts_offline()
    return shell


def namespace() -> dict[str, Any]:
    def no_input(_prompt: str = "") -> str:
        raise EOFError("A page has no keyboard for input(). Use a widget.")

    return {"__name__": "__main__", "__builtins__": builtins, "get_ipython": install, "input": no_input}


@lru_cache(maxsize=2048)
def _compiled(source: str) -> tuple[CodeType, CodeType]:
    """A cell's statements, and the expression on its last line."""
    tree = ast.parse(install().transform_cell(source), "<cell>")
    last = ast.parse("None", mode="eval")
    if tree.body and isinstance(tree.body[-1], ast.Expr) and not source.rstrip().endswith(";"):
        last.body = tree.body.pop().value
    flags = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
    return compile(tree, "<cell>", "exec", flags), compile(last, "<cell>", "eval", flags)


@contextlib.contextmanager
def plotting(plots: bool) -> Iterator[None]:
    """Around a cell or a click of a page that may use pyplot, whose figures are shown at the end."""
    held = plots and _pyplot.acquire(timeout=10)  # a page that hangs must not stop the others
    try:
        yield
    finally:
        if plots:
            install().events.trigger("post_execute")
        if held:
            _pyplot.release()


def run(code: Code, names: dict[str, Any], *, plots: bool) -> None:
    """A failure becomes the cell's output, and the page goes on."""
    entered = code.door.acquire(timeout=CELL_SECONDS)
    try:
        if not entered:
            raise TimeoutError("This cell does not end for other visitors.")
        with plotting(plots):
            for part in _compiled(code.cell.source):
                value = eval(part, names)
                value = asyncio.run(value) if part.co_flags & inspect.CO_COROUTINE else value
            if value is not None:
                display(value)  # type: ignore[no-untyped-call,unused-ignore]
    except BaseException:  # SystemExit too
        install().showtraceback()
    finally:
        if entered:
            code.door.release()
