"""Answers in Meta's place for the demo's number, so that nothing leaves the machine."""

import uuid

import httpx2

from balcao.core.runtime import Tenant

URL = "https://whatsapp.invalid"
PHONE_NUMBER_ID = "100000000000001"
ACCOUNT_ID = "100000000000002"

_NUMBER = {"display_phone_number": "+55 11 5555-0100", "verified_name": "Loja Demo"}
_TEMPLATES = [
    {
        "name": name,
        "language": "pt_BR",
        "status": "APPROVED",
        "category": "UTILITY",
        "components": [{"type": "BODY", "text": text}],
    }
    for name, text in (
        ("retomar_conversa", "Olá, {{1}}! Temos uma resposta para você. Podemos continuar?"),
        ("produto_de_volta", "Você pediu para avisar: {{1}} voltou ao estoque."),
    )
]


def upload_key(media_id: str) -> str:
    """Where the demo's phone leaves a file until it is fetched."""
    return f"whatsapp-demo/{media_id}"


def client(tenant: Tenant) -> httpx2.AsyncClient:
    async def answer(request: httpx2.Request) -> httpx2.Response:
        folder, name = request.url.path.split("/")[-2:]
        if folder == "files":
            return await _hand_over(tenant, name)
        replies = {
            "messages": {"messages": [{"id": f"wamid.{uuid.uuid4().hex}"}]},
            "message_templates": {"data": _TEMPLATES},
            "subscribed_apps": {"success": True},
            PHONE_NUMBER_ID: _NUMBER,
        }
        return httpx2.Response(200, json=replies.get(name, {"url": f"{URL}/files/{name}"}))

    return httpx2.AsyncClient(transport=httpx2.MockTransport(answer))


async def _hand_over(tenant: Tenant, media_id: str) -> httpx2.Response:
    try:
        content = await tenant.files.get(upload_key(media_id))
    except FileNotFoundError:
        return httpx2.Response(404)
    await tenant.files.delete(upload_key(media_id))
    return httpx2.Response(200, content=content)
