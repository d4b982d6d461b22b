"""Moving the installation's clock, which keeps ticking from there."""

from datetime import UTC, datetime

import pytest


@pytest.fixture
def travel(monkeypatch):
    def to(moment):
        offset = datetime.fromisoformat(moment) - datetime.now(UTC)

        class Shifted(datetime):
            @classmethod
            def now(cls, zone):
                return datetime.now(zone) + offset

        monkeypatch.setattr("balcao.core.models.datetime", Shifted)

    return to
