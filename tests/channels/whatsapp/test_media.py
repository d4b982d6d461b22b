import base64

import pytest
from starlette.applications import Starlette
from starlette.responses import JSONResponse
from starlette.routing import Route

from balcao.core.models import now
from tests.support.app import serving
from tests.support.graph import User, text_of
from tests.support.whatsapp import photo, voice_note

OPUS = "audio/ogg; codecs=opus"


@pytest.mark.settings(voice_model="openai/whisper-tiny")
async def test_a_spoken_question_from_the_buyers_number_gets_its_tracking_code(whatsapp, graph):
    order = {
        "id": "1042",
        "placed_at": now().isoformat(),
        "paid_at": now().isoformat(),
        "shipped_at": now().isoformat(),
        "items": [{"sku": "TEN", "name": "Tênis", "price_cents": 9900}],
        "shipments": [{"code": "QB123456789BR"}],
        "buyer": {"phone": "(11) 98888-7777"},
    }
    await whatsapp.api.call("PUT", "/admin/store/orders", json={"items": [order]})

    note = graph.add_media(voice_note("Cadê meu pedido?"), OPUS) | {"voice": True}
    assert "QB123456789BR" in text_of(
        await whatsapp.ask(User("551188887777").message("audio", note))
    )


@pytest.mark.settings(voice_model="none")
async def test_files_are_read_by_the_stores_models_exported_and_erased(
    balcao, whatsapp, graph, model_server, console
):
    api, ana, heard = whatsapp.api, User("5511988887777"), []

    async def transcribe(request):
        form = await request.form()
        heard.append((form["model"], form["file"].filename, await form["file"].read()))
        await form.close()
        return JSONResponse({"text": "tem zqxazul?"})

    model_server.app.router.routes.append(
        Route("/v1/audio/transcriptions", transcribe, methods=["POST"])
    )
    await model_server.bind(api, "transcription", "ouvido")
    model_server.script("Temos!", "Um tênis zqxrasgado.", "Sinto muito.")
    await whatsapp.ask(ana.message("audio", graph.add_media(b"OggS", OPUS)))
    picture = graph.add_media(photo(), "image/jpeg") | {"caption": "veio assim"}
    await whatsapp.ask(ana.message("image", picture))

    assert heard == [("ouvido", "voice.ogg", b"OggS")]
    voice, seeing, answering = model_server.requests
    assert voice.said_by("user") == ["tem zqxazul?"] and "image_url" in str(seeing)
    assert all(word in answering.said_by("user")[-1] for word in ("zqxrasgado", "veio assim"))
    note, shown = await whatsapp.messages(has_media=True)
    assert (await api.get(f"/messages/{shown['id']}/media")).content == photo()
    part = await console.get(
        f"/agents/conversations/files/{note['id']}", headers={"Range": "bytes=1-2"}
    )
    assert (part.status_code, part.content) == (206, b"gg")
    export = await api.call("GET", f"/contacts/{note['contact_id']}/export")
    exported = export["data"]["conversations"][0]["messages"]
    assert (exported[0]["body"], base64.b64decode(exported[0]["file"])) == ("tem zqxazul?", b"OggS")
    assert exported[2]["media_description"] == "Um tênis zqxrasgado."

    assert len(await api.actor.files.keys()) == 2
    await balcao.settle()
    await api.call("DELETE", f"/contacts/{note['contact_id']}", expect=204)
    assert await api.actor.files.keys() == []


@pytest.mark.settings(voice_model="none")
async def test_a_file_that_cannot_be_had_or_read_has_a_clear_state_and_gets_a_request_for_text(
    whatsapp, graph
):
    ana, asked_elsewhere = User("5511988887777"), []
    elsewhere = Starlette(routes=[Route("/file", asked_elsewhere.append)])
    async with serving(elsewhere) as address:
        for kind, media, state in (
            ("audio", graph.add_media(b"OggS", OPUS), "unread"),
            ("image", graph.add_media(photo(), "image/jpeg"), "unread"),
            ("document", graph.add_media(b"<script>", "text/html"), "unread"),
            ("video", graph.add_media(b"", "video/mp4", file_size=10**8), "too_large"),
            ("video", graph.add_media(bytes(17 << 20), "video/mp4", file_size=1), "too_large"),
            ("audio", {"id": "404", "mime_type": OPUS, "sha256": "x"}, "unavailable"),
            ("image", graph.add_media(b"", "image/png", url=f"{address}/file"), "unavailable"),
        ):
            assert "escr" in text_of(await whatsapp.ask(ana.message(kind, media)))
            assert (await whatsapp.messages(direction="inbound"))[-1]["media_state"] == state
    assert asked_elsewhere == []
    [page] = await whatsapp.messages(message_type="document")
    served = await whatsapp.api.get(f"/messages/{page['id']}/media")
    assert served.headers["content-type"] == "application/octet-stream"
