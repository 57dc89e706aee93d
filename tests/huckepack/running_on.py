"""Left alone, a job runs on whichever engine the tests before it have loaded."""

from contextlib import contextmanager

import pytest

from rolling_huckepack.core.single_flight import SharedCache
from rolling_huckepack.huckepack import compiled, engines
from rolling_huckepack.huckepack.solver import solution

ENGINES = "plain", "jitted"


@contextmanager
def running_on(engine):
    """With nothing remembered, so that the engine has to do the work."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(solution, "_solutions", SharedCache(most=128))
        if engine == "plain":
            patch.setattr(engines, "_ready", {})
            patch.setattr(engines, "_jitted", lambda: None)
        else:
            compiled.warm_up()
        assert all(engines.current(purpose).__name__.endswith(engine) for purpose in engines.ALL_PURPOSES)
        yield
