from sqlalchemy import select

from balcao.accounts import users
from balcao.accounts.models import Account, User
from balcao.privacy.stores import start_deletion
from tests.support.catalogue import product
from tests.support.memories import MEMORIES, remember


async def owners_client(balcao, api):
    async with api.actor.write() as db:
        _, token = await users.issue_token(db, api.actor.user, api.actor.permissions, store_id=None)
    return balcao.client(token)


async def test_an_accounts_last_store_takes_the_account_with_it(balcao, stranger, leftovers):
    api = await balcao.new_store("zqxmarker7")
    member = await balcao.new_user(api, email="zqxmarker7@example.com")
    await remember(member, "zqxmarker7", scope="user")
    await remember(stranger, "Fica")
    await member.call("DELETE", f"/customers/{api.store_id}", expect=403)
    await stranger.call("DELETE", f"/customers/{api.store_id}", expect=404)
    assert await leftovers("zqxmarker7")

    await api.call("DELETE", f"/customers/{api.store_id}", expect=204)

    assert await leftovers("zqxmarker7") == set()
    await api.call("GET", "/me", expect=401)
    assert (await stranger.call("GET", MEMORIES))["total"] == 1
    async with balcao.runtime.database.read_all() as db:
        assert list(await db.scalars(select(Account.name))) == ["Loja B"]


async def test_an_owner_with_an_account_token_can_start_again(balcao, leftovers):
    api = await balcao.new_store("zqxmarker7")
    owner = await owners_client(balcao, api)
    await remember(api)

    reply = await owner.call("DELETE", f"/customers/{api.store_id}?receipt=true", expect=200)

    receipt = reply["data"]
    assert (receipt["cleaned"]["business_memories"], receipt["remaining"]) == (1, {})
    assert await leftovers("zqxmarker7") == set()
    await owner.call("POST", "/customers", json={"name": "Nova"}, expect=201)


async def test_the_owner_and_the_people_of_other_stores_stay(balcao, api):
    other = await balcao.new_store("Filial", account_id=api.actor.store.account_id)
    await balcao.new_user(api, email="so-aqui@example.com")
    await balcao.new_user(api, email="nas-duas@example.com")
    both = await balcao.new_user(other, email="nas-duas@example.com")

    await api.call("DELETE", f"/customers/{api.store_id}")

    await both.call("GET", MEMORIES)
    async with balcao.runtime.database.read_all() as db:
        left = set(await db.scalars(select(User.id)))
    assert left == {api.actor.user.id, other.actor.user.id, both.actor.user.id}


async def test_a_store_is_shut_at_once_and_a_job_finishes_an_interrupted_deletion(
    balcao, stranger, leftovers
):
    api = await balcao.new_store("zqxmarker7")
    for batch in "ab":
        items = [product(f"zqxmarker7-{batch}{n}") for n in range(600)]
        await api.call("PUT", "/admin/store/products", json={"items": items})
    await remember(stranger, "Fica")

    await start_deletion(api.actor)

    await api.call("GET", MEMORIES, expect=404)
    for job in ("privacy.delete_store", "erasure.finish_store"):
        await balcao.run_delayed_jobs(job)
    assert await leftovers("zqxmarker7") == set()
    assert (await stranger.call("GET", MEMORIES))["total"] == 1
