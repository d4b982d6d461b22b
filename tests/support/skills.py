"""Skills as zips."""

import io
import zipfile

SKILL = """---
name: Trocas
description: Como conduzir uma troca
keywords: troca, devolução
---
Peça o número do pedido.
"""


def zipped(files, method=zipfile.ZIP_DEFLATED):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", method) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return content.getvalue()


async def import_skill(api, content, *, expect=201, **fields):
    form = {"customer_id": api.store_id, **fields}
    files = {"file": ("skill.zip", content, "application/zip")}
    reply = await api.call("POST", "/ai/skills/import", data=form, files=files, expect=expect)
    return reply.get("data") or reply["error"]
