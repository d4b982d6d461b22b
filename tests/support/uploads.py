"""Direct upload, as a client does it."""

import hashlib


async def start_upload(api, data, file_name, *, expect=201, **fields):
    declared = {
        "kind": "knowledge",
        "file_name": file_name,
        "mime_type": "application/octet-stream",
        "byte_size": len(data),
        "sha256": hashlib.sha256(data).hexdigest(),
    }
    return await api.ai("POST", "/uploads", expect=expect, **declared | fields)


async def put_bytes(api, ticket, data):
    """Send the bytes with the ticket's headers, and without the token."""
    request = api.build_request(
        "PUT", ticket["upload_url"], content=data, headers=ticket["headers"]
    )
    del request.headers["authorization"]
    return await api.send(request)


async def complete(api, ticket, *, expect=None):
    return await api.ai("POST", f"/uploads/{ticket['upload_id']}/complete", expect=expect)


async def upload(api, data, file_name, *, expect=None, **fields):
    """All three steps. `expect` is the status of the last."""
    ticket = await start_upload(api, data, file_name, **fields)
    (await put_bytes(api, ticket, data)).raise_for_status()
    return await complete(api, ticket, expect=expect)
