import base64

import pytest

from balcao.llm.errors import ProviderError
from balcao.llm.vision import read_page
from tests.support.model_server import Reply

PAGE = b"\x89PNG\r\n\x1a\n page"


async def test_a_page_is_read_with_the_stores_model_or_the_failure_is_named(api, provider_server):
    async def failure():
        with pytest.raises(ProviderError) as raised:
            await read_page(api.actor, PAGE)
        return raised.value.code

    assert await failure() == "vision_unavailable"
    await provider_server.bind(api, "default")
    provider_server.script("```markdown\n# Trocas\n\nEm 7 dias.\n```", "[[BLANK]]")

    assert await read_page(api.actor, PAGE) == "# Trocas\n\nEm 7 dias."
    assert await read_page(api.actor, PAGE) == ""
    assert base64.b64encode(PAGE).decode() in str(provider_server.requests[0])
    assert [row["purpose"] for row in await api.ai("GET", "/usage")] == ["vision"]

    for reply, code in [
        (Reply(status=400), "vision_unavailable"),
        (Reply(status=503), "ocr_unavailable"),
        (Reply("Meia pági", finish_reason="length"), "ocr_unavailable"),
        (Reply(finish_reason="content_filter"), "ocr_refused"),
        ("[[DECLINED]]", "ocr_refused"),
    ]:
        provider_server.script(reply)
        assert await failure() == code
