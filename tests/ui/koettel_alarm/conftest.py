import pytest
from support.farmer import Farmer


@pytest.fixture
def farmer(window, qtbot):
    return Farmer(window, qtbot)
