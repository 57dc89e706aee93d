import pytest

from rolling_huckepack.ui.core.portfolio import portfolio


@pytest.fixture(autouse=True)
def new_kernel():
    """Forgets all work, now and whenever it is called."""
    portfolio.__init__()
    return portfolio.__init__
