import pytest

from tests.support.cluster.installation import one_machine, several_machines


@pytest.fixture
async def cluster(request, database_kind, tmp_path):
    """An installation of the test's own, with no process started yet."""
    if database_kind == "sqlite":
        opening = one_machine(tmp_path)
    else:
        opening = several_machines(tmp_path, request.getfixturevalue("s3_server"))
    async with opening as opened:
        yield opened
