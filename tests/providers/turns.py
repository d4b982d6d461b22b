async def stream(chat):
    """The pieces of text of a streamed turn that has one tool."""
    from pydantic_ai import Agent

    def stock(sku: str) -> int:
        return 7

    with chat.errors():
        async with Agent(chat.model, tools=[stock]).run_stream("Tem?") as run:
            return [piece async for piece in run.stream_text(delta=True, debounce_by=None)]
