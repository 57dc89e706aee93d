import pytest

from rolling_huckepack.classroom import learner


@pytest.fixture(autouse=True)
def new_kernel():
    """Forgets all work and who did it, now and whenever it is called."""
    learner.current().__init__()
    return learner.current().__init__
