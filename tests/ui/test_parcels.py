import gzip
import json

import ipywidgets
from ipywidgets.embed import dependency_state

from rolling_huckepack import ui
from rolling_huckepack.ui.core.host import HOST, STATIC, Host
from rolling_huckepack.ui.core.parcels import Parcel


def test_a_parcel_that_the_browser_has_closed_is_sent_again():
    first, second = ui.CodeWidget("")._parcel, ui.CodeWidget("")._parcel
    first.comm.handle_close({})
    third = ui.CodeWidget("")._parcel
    assert first is second is not third
    assert json.loads(gzip.decompress(third.packed))["js"] == (STATIC / "classroom.js").read_text(
        encoding="utf-8"
    )


def test_an_exported_widget_takes_its_parcels_along():
    widget = ui.CodeWidget("")
    assert {widget._parcel.model_id, widget.words["catalogue"].model_id} < set(dependency_state([widget]))


def test_a_host_that_serves_the_code_itself_causes_no_parcels():
    class Serving(Host):
        def code(self, bundle):
            return {}

        def words(self):
            return {"language": "en"}

    ipywidgets.Widget.close_all()
    token = HOST.set(Serving())
    try:
        state = ui.CodeWidget("").get_state()
    finally:
        HOST.reset(token)
    assert (state["_esm"], state["_parcel"], state["words"]) == ("", None, {"language": "en"})
    assert Parcel not in map(type, ipywidgets.widgets.widget._instances.values())
