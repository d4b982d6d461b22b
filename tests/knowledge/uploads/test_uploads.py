import asyncio
import logging
from datetime import datetime, timedelta

import pytest
from sqlalchemy import select, update

from balcao.core.models import now
from balcao.knowledge.uploads import service
from balcao.knowledge.uploads.models import Upload
from tests.support.uploads import complete, put_bytes, start_upload, upload

pytestmark = [pytest.mark.anyio, pytest.mark.live]

TEXT = "A devolução é grátis em até 30 dias.".encode("cp1252")
on_both_storages = pytest.mark.parametrize("settings", ["folder", "s3"], indirect=True)


@pytest.fixture
def settings(request, settings):
    if getattr(request, "param", None) == "s3":
        settings.storage_url = request.getfixturevalue("s3_url")
    return settings


def later(**span):
    return (now() + timedelta(**span)).isoformat()


@on_both_storages
async def test_an_upload_becomes_one_source_and_leaves_no_staged_file(balcao, api, caplog):
    caplog.set_level(logging.INFO, "balcao")
    ticket = await start_upload(api, TEXT, "trocas.txt", name="Trocas", mime_type="text/plain")
    lifetime = datetime.fromisoformat(ticket["expires_at"]) - now()
    assert timedelta(minutes=10) < lifetime <= timedelta(minutes=15)
    assert ticket["headers"] == {"Content-Type": "text/plain"}
    assert (await put_bytes(api, ticket, TEXT)).is_success

    sources = await asyncio.gather(*(complete(api, ticket) for _ in range(5)))
    await balcao.settle()

    (source,) = await api.ai("GET", "/knowledge")
    assert {each["id"] for each in [*sources, await complete(api, ticket)]} == {source["id"]}
    assert (source["name"], source["kind"], source["status"]) == ("Trocas", "document", "ready")
    (chunk,) = await api.ai("GET", f"/knowledge/{source['id']}/chunks")
    assert chunk["content"] == TEXT.decode("cp1252")
    (kept,) = await api.actor.files.keys()
    assert kept.startswith("sources/")
    assert ticket["upload_url"][-40:] not in caplog.text

    assert (await put_bytes(api, ticket, b"outro texto")).is_success
    async with api.actor.write() as db:  # The S3 server's clock cannot be moved.
        await db.execute(update(Upload).values(expires_at=now() - timedelta(minutes=6)))
    await balcao.run_delayed_jobs("uploads.clean")

    assert await api.actor.files.keys() == [kept]
    assert (await complete(api, ticket))["id"] == source["id"]


@pytest.mark.only("sqlite")
@pytest.mark.settings(presign_uploads=False)
@pytest.mark.parametrize("settings", ["s3"], indirect=True)
async def test_bytes_for_a_private_s3_server_go_through_balcao(api, settings):
    ticket = await start_upload(api, TEXT, "trocas.txt")
    assert ticket["upload_url"].startswith(settings.public_url)
    await put_bytes(api, ticket, TEXT)
    assert (await complete(api, ticket))["name"] == "trocas.txt"


@on_both_storages
async def test_wrong_bytes_are_refused_and_the_right_ones_may_follow(api):
    ticket = await start_upload(api, TEXT, "trocas.txt")
    assert (await complete(api, ticket, expect=409))["code"] == "upload_missing"
    forged = ticket | {"upload_url": ticket["upload_url"][:-8] + "0" * 8}
    assert (await put_bytes(api, forged, TEXT)).status_code == 403

    for sent, code in [(TEXT * 2, "size_mismatch"), (TEXT[::-1], "hash_mismatch")]:
        await put_bytes(api, ticket, sent)
        assert (await complete(api, ticket, expect=422))["code"] == code
        assert await api.actor.files.keys() == []

    await put_bytes(api, ticket, TEXT)
    assert (await complete(api, ticket))["name"] == "trocas.txt"


@on_both_storages
async def test_erasing_a_source_takes_the_copy_that_a_repeated_put_staged(balcao, api):
    ticket = await start_upload(api, TEXT, "zqxnome7.txt")
    await put_bytes(api, ticket, TEXT)
    source = await complete(api, ticket)
    await balcao.settle()
    await put_bytes(api, ticket, TEXT)

    await api.ai("DELETE", f"/knowledge/{source['id']}", expected_revision=source["revision"])

    assert await api.actor.files.keys() == []
    assert (await complete(api, ticket, expect=404))["code"] == "not_found"
    async with api.actor.read() as db:
        assert await db.scalar(select(Upload.file_name)) == ""


async def test_an_abandoned_upload_expires_and_is_cleaned(balcao, api, travel):
    ticket = await start_upload(api, TEXT, "trocas.txt")
    await put_bytes(api, ticket, TEXT)
    await balcao.run_delayed_jobs("uploads.clean")
    assert len(await api.actor.files.keys()) == 1

    travel(later(minutes=15))
    assert (await put_bytes(api, ticket, TEXT)).json()["error"]["code"] == "upload_expired"
    travel(later(minutes=6))
    await balcao.run_delayed_jobs("uploads.clean")
    assert (await complete(api, ticket, expect=409))["code"] == "upload_expired"
    assert await api.actor.files.keys() == []

    travel(later(days=2))
    await balcao.run_delayed_jobs("uploads.clean")
    await complete(api, ticket, expect=404)


async def test_a_file_that_will_not_do_is_refused_at_the_first_step_that_can_tell(api, monkeypatch):
    for name, declared, status, code in [
        ("a.exe", {}, 422, "unsupported_format"),
        ("a.pdf", {"mime_type": "image/png"}, 422, "type_mismatch"),
        ("a.txt", {"mime_type": "text/plain\r\nCookie: a"}, 422, "invalid"),
        ("a.txt", {"byte_size": 21 << 20}, 413, "file_too_large"),
        ("a.txt", {"sha256": "abc"}, 422, "invalid"),
        ("a.txt", {"skill_id": api.store_id, "expected_revision": "9" * 19}, 422, "invalid"),
        ("a.zip", {"kind": "skill", "expected_revision": "9" * 19}, 422, "invalid"),
        ("a.zip", {"kind": "skill", "skill_id": api.store_id}, 422, "invalid"),
    ]:
        assert (await start_upload(api, TEXT, name, expect=status, **declared))["code"] == code
    assert (await upload(api, TEXT, "a.pdf", expect=422))["code"] == "type_mismatch"
    assert await api.ai("GET", "/knowledge") == []

    monkeypatch.setattr(service, "MAX_OPEN", 1)
    await start_upload(api, TEXT, "a.txt", expect=429)


async def test_a_ticket_is_of_no_use_in_another_store(api, stranger):
    ticket = await start_upload(api, TEXT, "trocas.txt")
    moved = ticket | {"upload_url": ticket["upload_url"].replace(api.store_id, stranger.store_id)}
    await put_bytes(api, ticket, TEXT)

    assert (await put_bytes(stranger, moved, TEXT)).status_code == 403
    await complete(stranger, ticket, expect=404)
