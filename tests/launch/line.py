"""What a page of the app does over its websocket, without a browser. The benchmarks use it too."""

import json
import re
import uuid

import websocket
from jupyter_server.services.kernels.connection.base import deserialize_msg_from_ws_v1, serialize_msg_to_ws_v1

from tests.browser.app import fetch
from tests.browser.lab import PATIENCE

PROTOCOL = "v1.kernel.websocket.jupyter.org"


class Line:
    """Opens a page, connects to its kernel, and asks for the widgets' `states`."""

    def __init__(self, home, page, *, protocols=(PROTOCOL,)):
        status, self.html = fetch(home + page)
        assert status == 200, self.html
        self.home, self.kernel = home, re.search(r'"kernelId": "([\w-]+)"', self.html)[1]
        self.received, self.views = 0, {}  # bytes, and what each of our widgets last drew
        self.socket = websocket.create_connection(
            f"ws{home[4:]}api/kernels/{self.kernel}/channels?session_id={uuid.uuid4()}",
            subprotocols=list(protocols),
            timeout=PATIENCE,
            http_no_proxy=["127.0.0.1"],
            skip_utf8_validation=True,
        )

    def __enter__(self):
        return self

    def __exit__(self, *_error):
        self.socket.close()
        fetch(f"{self.home}voila/api/shutdown/{self.kernel}", "POST")

    def send(self, kind, content, *, channel="shell", buffers=()):
        header = {"msg_id": uuid.uuid4().hex, "msg_type": kind, "session": "test", "version": "5.3"}
        metadata = {"version": "1.0.0" if content.get("target_name") == "jupyter.widget.control" else "2.1.0"}
        parts = [json.dumps(part).encode() for part in (header, {}, metadata, content)]
        self.socket.send_binary(serialize_msg_to_ws_v1([*parts, *buffers], channel))

    def tell(self, comm, **data):
        self.send("comm_msg", {"comm_id": comm, "data": data})

    def wait_for(self, wanted):
        """The data of the next widget message for which `wanted` is true."""
        while True:
            self.received += len(frame := self.socket.recv())
            content = json.loads(deserialize_msg_from_ws_v1(frame)[1][3])
            data = content.get("data", {})
            if "view" in data.get("state", ()):
                self.views[content["comm_id"]] = data["state"]["view"]
            if wanted(data):
                return data

    def states(self):
        """Each widget's traits, by its id. The kernel has by then dealt with all that was sent before."""
        control = uuid.uuid4().hex
        self.send("comm_open", {"comm_id": control, "target_name": "jupyter.widget.control", "data": {}})
        self.tell(control, method="request_states")
        states = self.wait_for(lambda data: data.get("method") == "update_states")["states"]
        states = {comm: widget["state"] for comm, widget in states.items()}
        self.views |= {comm: state["view"] for comm, state in states.items() if "view" in state}
        return states

    def intend(self, comm, intent, **values):
        self.tell(comm, method="custom", content={"id": "test", "intent": intent, "values": values})
        return self.wait_for(lambda data: data.get("content", {}).get("answers") == "test")["content"]
