"""Every module in `tests/support` is a plugin, so its fixtures reach all tests."""

import gc
import os
import pkgutil

import pytest
from hypothesis import settings

from tests import support

pytest_plugins = [f"tests.support.{info.name}" for info in pkgutil.iter_modules(support.__path__)]
pytest.register_assert_rewrite(*pytest_plugins)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# A developer's own settings and keys must not reach the tests.
for name in list(os.environ):
    if name.startswith(("BALCAO_", "AWS_")) or name.endswith("_API_KEY"):
        del os.environ[name]
# It adds time to every search, so only the tests that are about it turn it on.
os.environ["BALCAO_RERANKER"] = "none"


def pytest_collection_finish():
    """Otherwise each full collection of garbage would walk every module, for up to a second."""
    gc.freeze()


@pytest.fixture(scope="session")
def anyio_backend():
    return "asyncio"


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"CI allows no skip: {report.longrepr}"
    return report
