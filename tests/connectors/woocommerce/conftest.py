import pytest


@pytest.fixture
def platform(woo):
    return woo
