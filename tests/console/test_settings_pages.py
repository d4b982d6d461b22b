import re

import pytest

from tests.support.console import words
from tests.support.model_server import Reply, reporting_code

TABS = ("models", "usage", "users", "tokens", "webhooks")


async def test_only_administrators_reach_the_settings(member, open_console):
    console = await open_console(member)
    for tab in TABS:
        await console.open(f"/settings/{tab}", expect=403)
    for path in ("/settings", "/settings/stores", "/settings/tokens", "/settings/models/keys"):
        await console.submit(path, expect=403, name="Minha")


@pytest.mark.settings(allow_private_urls=True)
async def test_a_key_is_added_bound_and_metered_and_never_shown(
    api, console, chat, provider_server
):
    key = {"provider": "openai-compatible", "label": "Ollama", "key": "segredo-0042"}
    refused = await console.submit("/settings/models/keys", expect=422, base_url="ftp://x", **key)
    assert "Endereço :" in words(refused) and "segredo" not in refused.text
    page = await console.submit("/settings/models/keys", base_url=provider_server.url, **key)
    assert "Funcionando" in words(page) and "segredo" not in page.text

    [credential] = await api.ai("GET", "/credentials")
    choice = {"credential_id": credential["id"], "model": "llama"}
    provider_server.script(Reply(status=400))
    page = await console.submit("/settings/models/purposes/default", **choice)
    assert "Em uso por: Assistente e agentes" in words(page) and "recusou" in words(page)
    delete = f"/settings/models/keys/{credential['id']}/delete"
    assert delete not in page.text
    await console.submit(delete, expect=409, expected_revision=credential["revision"])
    provider_server.script("Olá")
    assert (await chat.say("Oi"))["content"] == "Olá"

    page = await console.submit("/settings/usage", expect=422, monthly_centavos="R$ 10")
    assert "precisa do preço de llama" in words(page)
    await console.submit("/settings/usage", monthly_centavos="R$ 10", **{"input:llama": "1.000"})
    assert (await api.ai("GET", "/budget"))["spent_centavos"] == 11
    page = await console.submit(
        "/settings/usage", monthly_centavos="R$ 1.500,50", monthly_tokens="100"
    )
    assert "llama 1 110" in words(page) and "O orçamento acabou" in words(page)
    assert (await api.ai("GET", "/budget"))["monthly_centavos"] == 150050
    await console.submit("/settings/usage", expect=422, monthly_centavos="-1")
    assert "Nenhum consumo" in words(await console.open("/settings/usage", months_ago=1))

    await console.submit("/settings/usage", **{"input:llama": "0"})
    provider_server.script(reporting_code)
    check = f"/settings/models/keys/{credential['id']}/check"
    page = await console.submit(check, expected_revision=credential["revision"])
    assert "llama: Não consta como desativado. Usa ferramentas. Leu as instruções" in words(page)


@pytest.mark.settings(allow_private_urls=True)
async def test_a_mistyped_key_is_reported_and_its_second_try_is_offered_first(
    console, provider_server
):
    provider_server.rejected_keys.add("errada-0001")
    key = {"provider": "openai-compatible", "label": "Minha", "base_url": provider_server.url}
    page = words(await console.submit("/settings/models/keys", key="errada-0001", **key))
    assert "não passou na verificação. O provedor de IA recusou" in page

    page = words(await console.submit("/settings/models/keys", key="correta-0002", **key))
    assert "Chave Minha · …0002 Minha · …0001 · Chave recusada" in page


async def test_a_token_is_shown_once_holds_what_was_ticked_and_can_be_revoked(balcao, console):
    await console.submit("/settings/tokens", expect=422, label="ERP")
    made = await console.submit(
        "/settings/tokens", label="ERP", permissions="agents:read", days="30"
    )
    erp = balcao.client(re.search(r"bz_live_[\w-]+", made.text)[0])
    assert (await erp.call("GET", "/me"))["data"]["scopes"] == ["agents:read"]

    page = await console.open("/settings/tokens")
    assert erp.token not in page.text
    await console.submit(re.search(r"/settings/tokens/[\w-]+/revoke", page.text)[0])
    await erp.call("GET", "/me", expect=401)


@pytest.mark.settings(allow_private_urls=True)
async def test_a_webhook_is_added_and_tested(balcao, console, webhook_receiver):
    page = await console.submit("/settings/webhooks", url=webhook_receiver.url)
    path = re.search(r"(/settings/webhooks/[\w-]+)/test", page.text)[1]
    assert "whsec_" in page.text
    await console.submit(f"{path}/test")
    await balcao.settle()
    page = await console.open(path)
    assert "Entregue" in words(page) and "whsec_" not in page.text


async def test_pages_follow_the_chosen_language_and_answer_bad_addresses(console):
    page = await console.submit("/account", name="Dona", language="en", theme="dark")
    assert 'lang="en" data-theme="dark"' in page.text and "Saved." in words(page)
    assert "Saved." not in words(await console.open("/account"))
    assert "NUL" in words(await console.submit("/settings", expect=422, name="a\0b"))
    assert "Page not found" in words(await console.open("/chat/nonsense", expect=404))
    await console.open("/knowledge", expect=422, page=10**30)
    await console.open("/knowledge", expect=422, q="\0")
    lost = await console.get("/nowhere", headers={"accept": "text/html"})
    assert lost.status_code == 404 and "<h1>" in lost.text


async def test_a_store_is_deleted_only_by_an_administrator_who_types_its_name(
    api, console, member, open_console
):
    await (await open_console(member)).submit("/settings/delete", expect=403, store_name="Loja A")
    await console.submit("/settings/stores", name="Filial")
    await console.submit(f"/switch-store/{api.store_id}")
    await console.submit("/settings/delete", expect=422, store_name="Filial")

    assert "Registros restantes 0" in words(
        await console.submit("/settings/delete", store_name="loja a")
    )
    page = words(await console.open("/settings/stores"))
    assert "Filial" in page and "Loja A " not in page
