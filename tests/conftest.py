import signal
from random import Random
from types import SimpleNamespace

import ipywidgets
import pytest
from hypothesis import HealthCheck, settings

from rolling_huckepack import set_language
from rolling_huckepack.core import seeds

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")

# A shell's background job ignores interrupts, and a test that interrupts an endless game would never end.
signal.signal(signal.SIGINT, signal.default_int_handler)


def same_luck(request):
    """Draws fresh seeds and tags by the test's name, so that no test of this process fails by chance."""
    luck = Random(request.node.nodeid)
    drawn = SimpleNamespace(randbits=luck.getrandbits, token_hex=lambda size: luck.randbytes(size).hex())
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(seeds, "secrets", drawn)
        yield


luck_of_a_module = pytest.fixture(same_luck, name="luck_of_a_module", autouse=True, scope="module")
luck_of_a_test = pytest.fixture(same_luck, name="luck_of_a_test", autouse=True)


@pytest.fixture(autouse=True, scope="module")
def no_widgets_left_over():
    """Each would be drawn anew at every change of language."""
    ipywidgets.Widget.close_all()


@pytest.fixture(autouse=True)
def english():
    set_language("en")
    yield
    set_language("en")
