"""What a visitor's browser may send to its kernel: clicks and control values, and nothing else.

Voila alone lets a browser create any widget, set any of a widget's traits, and use the control channel.
"""

import json

from jupyter_server.services.kernels.connection.base import deserialize_msg_from_ws_v1, serialize_msg_to_ws_v1
from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection

PROTOCOL = "v1.kernel.websocket.jupyter.org"
MAX_PARTS = 16  # the count comes first in a message, and Jupyter believes any
# What sliders, boxes, menus and tabs change.
CONTROL_TRAITS = {"value", "index", "selected_index"}


def cleared(frame: bytes) -> bytes | None:
    """The message if it is harmless. It is written anew, so that the kernel reads just what was checked."""
    if int.from_bytes(frame[:8], "little") > MAX_PARTS:
        return None
    try:
        channel, parts = deserialize_msg_from_ws_v1(frame)
        header, parent, metadata, content = map(json.loads, parts[:4])
        if channel != "shell" or not _harmless(header["msg_type"], content):
            return None
        written = [json.dumps(part).encode() for part in (header, parent, metadata, content)]
    except (ValueError, TypeError, LookupError, RecursionError):
        return None
    return bytes(serialize_msg_to_ws_v1([*written, *parts[4:]], channel))


def _harmless(kind: object, content: object) -> bool:
    match kind, content:
        case "kernel_info_request" | "comm_info_request" | "comm_close", _:
            return True
        case "comm_open", {"target_name": "jupyter.widget.control"}:  # asks for the state of all widgets
            return True
        case "comm_msg", {"data": {"method": "custom" | "request_state" | "request_states"}}:
            return True
        case "comm_msg", {"data": {"method": "update", "state": dict(state)} as data}:
            # A buffer's path can name a further trait.
            return state.keys() <= CONTROL_TRAITS and not data.get("buffer_paths")
    return False


class GuardedConnection(ZMQChannelsWebsocketConnection):
    def handle_incoming_message(self, incoming_msg: str | bytes) -> None:
        if self.subprotocol != PROTOCOL or not isinstance(incoming_msg, bytes):
            return
        if checked := cleared(incoming_msg):
            super().handle_incoming_message(checked)  # type: ignore[arg-type]
