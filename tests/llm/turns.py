async def stream(chat, started=None):
    """The pieces of text of a streamed turn that has one tool. The first piece sets `started`."""
    from pydantic_ai import Agent

    def stock(sku: str) -> int:
        return 7

    pieces = []
    with chat.errors():
        async with Agent(chat.model, tools=[stock]).run_stream("Tem?") as run:
            async for piece in run.stream_text(delta=True, debounce_by=None):
                pieces.append(piece)
                if started:
                    started.set()
    return pieces
