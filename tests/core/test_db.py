import pytest
from sqlalchemy import bindparam, delete, select, text

from balcao.assistant.merchant.models import ChatSession
from balcao.assistant.merchant.sessions import create_session
from balcao.core.db import prepared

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


@pytest.mark.no_worker
async def test_a_prepared_statement_keeps_to_the_store_that_runs_it(api, stranger):
    titled = ChatSession.title == bindparam("wanted")
    finding = prepared(select(ChatSession.store_id).where(titled))
    deleting = prepared(delete(ChatSession).where(titled))
    ours, theirs = api.actor, stranger.actor
    for actor in (ours, theirs):
        async with actor.write() as db:
            await create_session(db, actor, "Frete")

    async def found_by(actor, **more):
        async with actor.read() as db:
            return list(await db.scalars(finding, {"wanted": "Frete", **more}))

    assert await found_by(ours) == [ours.store_id]
    assert await found_by(theirs, filtered_store=ours.store_id) == [theirs.store_id]
    async with ours.write() as db:
        await db.execute(deleting, {"wanted": "Frete"})
    assert (await found_by(ours), await found_by(theirs)) == ([], [theirs.store_id])
