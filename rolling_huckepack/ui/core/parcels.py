"""What many widgets need crosses the line once, in a hidden one. The other half is widgets/loader/."""

import gzip
import json
from collections.abc import Callable
from typing import Any

import ipywidgets
import traitlets


class Parcel(ipywidgets.Widget):  # type: ignore[misc]
    """Being a widget, it reaches a reloaded page with all the others, and a page whose kernel is busy."""

    packed = traitlets.Bytes().tag(sync=True)


_sent: dict[str, Parcel] = {}


def parcel(name: str, content: Callable[[], Any]) -> Parcel:
    """The kernel's one parcel of this name. One that has been closed, from either side, is sent again."""
    if name not in _sent or _sent[name].comm is None:
        packed = _sent[name].packed if name in _sent else gzip.compress(json.dumps(content()).encode(), 6)
        made = _sent[name] = Parcel(packed=packed)
        made.comm.on_close(lambda _message: made.close())
    return _sent[name]
