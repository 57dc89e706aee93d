import ipywidgets
import pytest


@pytest.fixture(autouse=True)
def close_widgets():
    """Open ones would be drawn again at every later change of language."""
    yield
    ipywidgets.Widget.close_all()
