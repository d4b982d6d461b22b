import pytest
from sqlalchemy import text

COUNTING = text(
    "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < :last)"
    " SELECT i FROM n"
)


@pytest.mark.no_worker
async def test_every_row_arrives_once_however_it_is_fetched(runtime):
    async with runtime.database.read_all() as db:
        for last in (1, 511, 512, 513, 2000):
            wanted = list(range(1, last + 1))
            assert list(await db.scalars(COUNTING, {"last": last})) == wanted
            assert [i async for i in await db.stream_scalars(COUNTING, {"last": last})] == wanted
            parts = (await db.stream_scalars(COUNTING, {"last": last})).partitions(300)
            assert [i async for part in parts for i in part] == wanted
