"""No visitor can run code or read files: tried on a shared app of our own, on loopback."""

import json
import os
import re
from urllib.parse import quote

import nbformat
import psutil
import pytest
import websocket
from hypothesis import given
from hypothesis import strategies as st
from jupyter_server.services.kernels.connection.base import serialize_msg_to_ws_v1

from rolling_huckepack.launch.guard import cleared
from tests.browser.app import app, fetch
from tests.browser.lab import wait_for
from tests.launch.line import Line

SECRET = "the teacher's marks"
# A careless notebook, which opens whatever path a visitor types.
CARELESS = """
import os, ipywidgets
from rolling_huckepack import classroom
box, shown = ipywidgets.Text(description="box"), ipywidgets.Label(str(dict(os.environ)), description="shown")
def read(change):
    said = []
    for reader in (classroom.read_rolls, classroom.pool_folder):
        try:
            said.append(reader(box.value))
        except ValueError as error:
            said.append(error)
    shown.value = " | ".join(map(str, said))
box.observe(read, "value")
display(box, shown)  # code out of sight
"""


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    folder = tmp_path_factory.mktemp("served")
    (folder / "notebooks").mkdir()
    for name in ("marks.txt", "marks.js", "notebooks/marks.txt", "notebooks/marks.svg"):
        (folder / name).write_text(SECRET, encoding="utf-8")
    (folder / "dice.csv").write_text("3,4\n", encoding="utf-8")
    for name, cell in (("01_careless", CARELESS), ("private", f"print({SECRET!r})")):
        notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell)])
        nbformat.write(notebook, folder / "notebooks" / f"{name}.ipynb")
    with app(folder, "--share", "--visitors=1", "--notebooks=notebooks") as server:
        yield server
        kernels = server.kernels()
    assert psutil.wait_procs(kernels, timeout=30)[1] == []  # it leaves nothing running


@pytest.fixture(scope="module")
def line(served):
    with Line(served.url, "01_careless.ipynb?smuggled=1&template=classic") as opened:
        yield opened


def widget(line, description):
    return next(
        (comm, state) for comm, state in line.states().items() if state.get("description") == description
    )


def touching(path):
    return f"__import__('pathlib').Path({str(path)!r}).touch()"


def execution(path):
    return {"code": touching(path), "silent": False}


def test_it_listens_where_it_was_told(served):
    listening = [c.laddr.ip for c in served.process.net_connections() if c.status == psutil.CONN_LISTEN]
    assert listening == ["127.0.0.1"]


def test_without_the_secret_there_is_nothing(served, line):
    host, secret = re.fullmatch(r"(.*/)(\w{12})/", served.url).groups()
    for start in ("", secret[:-1] + "/", "x" * 12 + "/"):
        for path in ("", "join", "01_careless.ipynb", f"api/kernels/{line.kernel}", "voila/static/voila.js"):
            status, text = fetch(host + start + path)
            assert (status, secret in text) == (404, False)
    assert fetch(host + secret)[0] == 200


def test_the_page_shows_no_code_and_the_address_does_not_reach_the_kernel(line):
    assert "out of sight" not in line.html
    with Line(line.home, "01_careless.ipynb?smuggled=1") as fresh:
        environment = widget(fresh, "shown")[1]["value"]
    assert "ROLLING_HUCKEPACK" in environment
    assert "smuggled" not in environment


@pytest.mark.parametrize("channel", ["shell", "control", "stdin"])
def test_no_request_runs_code(served, line, channel):
    sign = served.folder / f"ran-{channel}"
    line.send("execute_request", execution(sign), channel=channel)
    line.send(
        "execute_request",
        execution(sign) | {"code": "", "user_expressions": {"x": touching(sign)}},
        channel=channel,
    )
    for kind in ("inspect_request", "complete_request"):
        line.send(kind, {"code": touching(sign) + ".x", "cursor_pos": 999}, channel=channel)
    line.send("shutdown_request", {"restart": False}, channel=channel)
    assert widget(line, "box")
    assert not sign.exists()


def test_nor_does_the_older_protocol(served):
    sign = served.folder / "ran-older"
    with Line(served.url, "01_careless.ipynb", protocols=()) as older:
        header = {"msg_id": "1", "msg_type": "execute_request", "session": "test", "version": "5.3"}
        message = {"header": header, "parent_header": {}, "metadata": {}, "content": execution(sign)}
        older.socket.send(json.dumps(message | {"channel": "shell"}))
        older.socket.settimeout(2)
        with pytest.raises(websocket.WebSocketTimeoutException):
            list(iter(older.socket.recv, None))
    assert not sign.exists()


def test_a_visitor_sets_a_controls_value_and_no_other_trait(line):
    box, _state = widget(line, "box")
    line.tell(box, method="update", state={"value": "typed"})
    line.tell(box, method="update", state={"value": "more", "placeholder": "changed"})
    update = {"method": "update", "state": {}, "buffer_paths": [["placeholder"]]}
    line.send("comm_msg", {"comm_id": box, "data": update}, buffers=[b"changed"])
    state = widget(line, "box")[1]
    assert (state["value"], state["placeholder"]) == ("typed", "\u200b")


def test_a_visitor_makes_no_widgets(line):
    _box, state = widget(line, "box")
    bare = {name: value for name, value in state.items() if name.startswith(("_model", "_view_m", "_view_n"))}
    line.send("comm_open", {"comm_id": "new", "target_name": "jupyter.widget", "data": {"state": bare}})
    assert "new" not in line.states()


def test_even_a_careless_notebook_opens_no_file(served, line):
    box, _state = widget(line, "box")
    for path in (served.folder / "dice.csv", served.folder, "..", "~"):
        line.tell(box, method="update", state={"value": str(path)})
        assert widget(line, "shown")[1]["value"].count("The app opens no files") == 2


def test_no_route_gives_a_file(served):
    marks = served.folder / "marks.js"
    far = quote(os.path.relpath(marks, marks.anchor).replace(os.sep, "/"))
    names = ["marks.txt", "marks.svg", "private.ipynb", "../marks.txt", "/" + far, "../" * 15 + far]
    names += ["%2e%2e%2f" * 15 + far, "..%5c" * 15 + far, "de/../private.ipynb"]
    starts = [
        "voila/files",
        "voila/render",
        "voila/static",
        "voila/labextensions",
        "voila/templates/lab/static",
    ]
    starts += [
        "voila/api/contents",
        "voila/api/themes",
        "voila/tree",
        "api/contents",
        "files",
        "static",
        "de",
    ]
    for start in ["", *(f"{start}/" for start in starts)]:
        for name in names:
            status, text = fetch(served.url + start + name)
            assert (status, "marks" in text) == (404, False), start + name
    assert fetch(served.url + "voila/static/voila.js")[0] == 200


def test_no_route_lists_starts_or_ends_kernels(served, line):
    own = f"api/kernels/{line.kernel}"
    for path in (
        "api/kernels",
        "api/sessions",
        "api/terminals",
        f"{own}/restart",
        f"voila/execution/{line.kernel}",
    ):
        assert fetch(served.url + path)[0] == 404
        assert fetch(served.url + path, "POST")[0] in (403, 405)
    assert fetch(served.url + own, "DELETE")[0] == 405
    assert fetch(served.url + own)[0] == 200


def test_another_site_cannot_use_a_kernel(served, line):
    with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
        websocket.create_connection(
            f"ws{served.url[4:]}api/kernels/{line.kernel}/channels",
            origin="http://127.0.0.1:1",
            http_no_proxy=["127.0.0.1"],
        )


def test_the_unshared_app_answers_only_to_this_machines_name(tmp_path):
    with app(tmp_path) as server:
        assert fetch(server.url)[0] == 200
        assert fetch(server.url + "join")[0] == 404
        assert fetch(server.url + "huckepack", headers={"Host": "rebound.invalid"}) == (403, "")


def test_leaving_ends_the_kernel(served):
    with Line(served.url, "01_careless.ipynb") as leaving:
        pass
    assert wait_for(lambda: fetch(f"{served.url}api/kernels/{leaving.kernel}")[0] == 404, "it lives on")


def test_a_key_given_twice_reaches_the_kernel_once():
    header = b'{"msg_type": "execute_request", "msg_type": "kernel_info_request"}'
    assert b"execute" not in cleared(serialize_msg_to_ws_v1([header, b"{}", b"{}", b"{}"], "shell"))


_JSON = st.recursive(
    st.none() | st.text(), lambda inner: st.dictionaries(st.just("msg_type"), inner) | st.lists(inner)
)
_FRAMES = st.lists(_JSON.map(lambda part: json.dumps(part).encode()), max_size=6)


@given(st.binary() | _FRAMES.map(lambda parts: serialize_msg_to_ws_v1(parts, "shell")))
def test_nonsense_is_dropped(frame):
    assert cleared(frame) is None
