import pytest
from hypothesis import HealthCheck, settings

from rolling_huckepack import set_language

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def english():
    set_language("en")
    yield
    set_language("en")
