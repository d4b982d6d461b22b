import logging

import pytest
from sqlalchemy import select

from balcao.llm.errors import ProviderError
from balcao.llm.language import Builtin, ModelChoice, chat_model
from balcao.llm.models import Credential
from balcao.llm.signals import providers_changed
from tests.llm.turns import stream
from tests.support.model_server import Reply

KEY = "sk-segredo-da-loja-9876"
COMPATIBLE = "openai-compatible"


async def answer(api, use="chat", choice=None):
    return await (await chat_model(api.actor, use, choice)).complete("Responda.", "Oi")


def bound(credential, model):
    return {"provider": COMPATIBLE, "model": model, "credential_id": credential["id"]}


async def test_a_key_is_checked_encrypted_and_never_shown(api, provider_server, caplog):
    caplog.set_level(logging.INFO)
    credential = await provider_server.bind(api, "default", key=f" {KEY}\n")

    assert (credential["validation_status"], credential["last4"]) == ("valid", "9876")
    assert (credential["models"], credential["customer_id"]) == (["scripted"], api.store_id)
    await answer(api)
    assert provider_server.requests[0].headers["authorization"] == f"Bearer {KEY}"
    async with api.actor.read() as db:
        row = vars(await db.scalar(select(Credential)))
    refusal = await api.ai("POST", "/credentials", provider="openai", key=KEY, expect=422)
    seen = [credential, row, refusal, await api.ai("GET", "/providers"), caplog.text]
    assert "segredo" not in str(seen)


async def test_a_credential_from_rejection_to_deletion(api, provider_server, monkeypatch):
    changes = []

    async def note(db):
        changes.append(db.store_id)

    provider_server.rejected_keys.add(KEY)
    credential = await provider_server.bind(api, "vision", key=KEY)
    path = f"/credentials/{credential['id']}"
    monkeypatch.setattr(providers_changed, "_receivers", [note])
    assert credential["validation_status"] == "invalid"
    assert credential["last_error"] == "provider_key_rejected"

    provider_server.rejected_keys.clear()
    checked = await api.ai("POST", f"{path}/revalidate", expected_revision="1")
    assert (checked["validation_status"], checked["last_error"]) == ("valid", None)

    provider_server.rejected_keys.add(KEY)
    with pytest.raises(ProviderError):
        await answer(api, "vision")
    assert (await api.ai("GET", path))["validation_status"] == "invalid"

    stale = await api.ai("PATCH", path, expected_revision="1", key="outra-chave", expect=409)
    replaced = await api.ai("PATCH", path, expected_revision="2", key="outra-chave")
    assert stale["code"] == "revision_conflict"
    assert (replaced["validation_status"], replaced["last4"]) == ("valid", "have")
    assert (replaced["usage_count"], replaced["usages"][0]["name"]) == (1, "vision")

    assert (await api.ai("DELETE", path, expected_revision="3", expect=409))["code"] == "in_use"
    await api.ai("DELETE", "/providers", purpose="vision", expect=204)
    await api.ai("DELETE", path, expected_revision="3", expect=204)
    assert await api.ai("GET", "/credentials") == []
    assert changes == [api.actor.store_id] * 3


async def test_bad_credentials_and_bindings_are_refused(api, member, stranger, provider_server):
    good = {"provider": COMPATIBLE, "label": "L", "key": KEY, "base_url": provider_server.url}
    assert (await api.ai("POST", "/credentials", **good, expect=422))["code"] == "private_address"
    credential = await provider_server.bind(api, "default")

    for bad in ({"key": "curta"}, {"key": "chave com espaço"}, {"base_url": None}):
        await api.ai("POST", "/credentials", **good | bad, expect=422)
    await api.ai("POST", "/credentials", **good | {"provider": "openai"}, expect=422)
    await member.ai("POST", "/credentials", **good, expect=403)

    binding = {"purpose": "embedding", **bound(credential, "a")}
    await api.ai("PUT", "/providers", **binding | {"provider": "google"}, expect=422)
    await api.ai("PUT", "/providers", **binding, fallback=bound(credential, "b"), expect=422)
    await member.ai("PUT", "/providers", **binding, expect=403)
    await stranger.ai("PUT", "/providers", **binding, expect=404)
    with pytest.raises(ProviderError, match="no active key"):
        await answer(stranger, "agent", ModelChoice(COMPATIBLE, "a", credential["id"]))


async def test_an_agents_choice_wins_over_a_binding_and_that_over_the_settings(
    api, stranger, model_server, settings
):
    await model_server.bind(api, "default", "geral")
    await model_server.bind(api, "proposal", "propostas")

    for use in ("chat", "compaction", "learning_distiller"):
        await answer(api, use)
    await answer(api, "agent", ModelChoice(COMPATIBLE, "do-agente"))
    await answer(stranger)

    asked = [(asked["model"], asked.headers["authorization"]) for asked in model_server.requests]
    of_store = ("geral", "geral", "propostas", "do-agente")
    assert asked[:4] == [(model, "Bearer store-key-0001") for model in of_store]
    assert asked[4] == ("scripted", "Bearer operator-key")
    sources = (await api.ai("GET", "/providers"))["configuration_sources"]
    assert (sources["vision"]["model"], sources["embedding"]["provider"]) == ("geral", "local")

    with pytest.raises(ProviderError, match="no active key"):
        await answer(stranger, "agent", ModelChoice(COMPATIBLE, "um-modelo-caro"))
    settings.model = "builtin"
    assert isinstance(await chat_model(stranger.actor), Builtin)
    settings.model = "none"
    with pytest.raises(ProviderError, match="no AI provider configured"):
        await chat_model(stranger.actor)


async def test_nothing_of_the_operators_reaches_a_stores_server(api, model_server, monkeypatch):
    for name in ("API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"):
        monkeypatch.setenv(f"OPENAI_{name}", "operator-secret")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Gateway: operator-secret")
    await model_server.bind(api, "default", key=None)

    await answer(api)

    headers = model_server.requests[0].headers
    assert "operator" not in str(headers) and "authorization" not in headers


async def test_the_fallback_answers_when_the_first_model_cannot(api, model_server):
    credential = await model_server.bind(api, "default")
    binding = {"purpose": "default", **bound(credential, "a"), "fallback": bound(credential, "b")}
    assert await api.ai("PUT", "/providers", **binding) == binding
    model_server.script(Reply(status=503), "Da reserva.", Reply(status=429), Reply(status=500))

    chat = await chat_model(api.actor)
    assert (await stream(chat), chat.name) == (["Da", " reserva."], "b")
    with pytest.raises(ProviderError, match="limiting requests"):
        await stream(chat)

    await api.ai("PATCH", f"/credentials/{credential['id']}", expected_revision="1", active=False)
    with pytest.raises(ProviderError, match="no active key"):
        await chat_model(api.actor)
