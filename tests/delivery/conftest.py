import pytest

from offscript.delivery import courier


@pytest.fixture
def patient(monkeypatch):
    """No retry comes by itself while a test runs."""
    monkeypatch.setattr(courier, "FIRST_PAUSE", 600)
