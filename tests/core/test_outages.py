from datetime import timedelta

import pytest
from obstore.store import S3Store
from sqlalchemy import text

from balcao.core.jobs.worker import working
from balcao.core.models import now
from balcao.knowledge.indexing import index_source
from tests.support.jobs import queued_jobs
from tests.support.programs import free_port

pytestmark = pytest.mark.logs_errors


@pytest.mark.no_worker
async def test_storage_that_is_away_is_named_and_costs_a_job_no_attempt(
    balcao, runtime, provider_server, api, knowledge
):
    await provider_server.bind(api, "embedding")
    source = await knowledge.upload("a.txt", b"Frete em sete dias.", wait=False)
    nobody_listens = S3Store(
        "balcao",
        endpoint=f"http://127.0.0.1:{free_port()}",
        skip_signature=True,
        client_options={"allow_http": True},
        retry_config={"max_retries": 0},
    )
    folder, runtime.storage = runtime.storage, nobody_listens

    assert (await knowledge.upload("b.txt", b"Outro.", expect=503))["code"] == "storage_unavailable"
    async with working(runtime):
        for _ in range(index_source.attempts + 2):
            await balcao.run_delayed_jobs(index_source.name)
        [job] = await queued_jobs(runtime, name=index_source.name)
        assert job.run_at < now() + timedelta(seconds=10)

        runtime.storage = folder
        await balcao.run_delayed_jobs(index_source.name)
    assert (await knowledge.get(source))["status"] == "ready"


@pytest.mark.only("postgresql")
@pytest.mark.parametrize(
    ("condition", "status", "code"),
    [
        ("disk_full", 507, "disk_full"),
        ("too_many_connections", 503, "database_unavailable"),
        ("deadlock_detected", 500, "internal_error"),
    ],
)
async def test_postgresqls_own_errors_are_told_apart(api, runtime, condition, status, code):
    async with runtime.database.write_all() as db:
        await db.execute(
            text(
                "CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql"
                f" AS 'BEGIN RAISE {condition}; END';"
                "CREATE TRIGGER refuse BEFORE UPDATE ON stores EXECUTE FUNCTION refuse()"
            )
        )
    reply = await api.call("PATCH", f"/customers/{api.store_id}", json={"name": "B"}, expect=status)
    assert reply["error"]["code"] == code


@pytest.mark.only("sqlite")
async def test_the_draft_that_a_crash_leaves_goes_with_its_file(api, data_dir):
    files, folder = api.actor.files, data_dir / "files"
    await files.put("sources/whole", b"x")
    for name in ("whole#1", "cut#1", "cut#2"):
        (folder / files.path(f"sources/{name}")).write_bytes(b"x")

    assert await files.keys() == ["sources/cut", "sources/whole"]
    for key in await files.keys():
        await files.delete(key)
    assert [path for path in folder.rglob("*") if path.is_file()] == []
