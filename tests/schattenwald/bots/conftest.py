import pytest

from rulespal_desktop.schattenwald.bots import eyes


@pytest.fixture
def sharp_eyes(monkeypatch):
    """For tests of what companions do with what they see: they overlook nothing that shows."""
    monkeypatch.setattr(eyes, "_chance", lambda share, ramp: 1.0)
