from fastapi import APIRouter, Response
from starlette.types import Receive, Scope, Send

from balcao.accounts.access import Actor
from balcao.accounts.auth import ChatUser

router = APIRouter(include_in_schema=False)


class _Exchange(Response):
    """Hands one request to the SDK. No state outlives it, so any replica serves the next."""

    def __init__(self, actor: Actor) -> None:
        super().__init__()
        self._actor = actor

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        from mcp.server.streamable_http_manager import StreamableHTTPSessionManager

        from balcao.mcp.server import server_for

        manager = StreamableHTTPSessionManager(
            server_for(self._actor), stateless=True, json_response=True
        )
        async with manager.run():
            await manager.handle_request(scope, receive, send)


@router.post("/mcp")
async def exchange(actor: ChatUser) -> Response:
    return _Exchange(actor)
