import pytest

from balcao.assistant.understanding import certainty


@pytest.fixture(autouse=True)
def with_no_checks(request, monkeypatch):
    """Most of these tests are of how an odd wording is read, whether or not it would be checked."""
    if not getattr(request.module, "CHECKS", False):
        monkeypatch.setattr(certainty, "MOST_DOUBT", float("inf"))
