from balcao.assistant.engine.tools import Arguments, ToolResult, tool
from balcao.assistant.merchant.tools.context import MerchantContext


@tool
async def capture_page(context: MerchantContext, args: Arguments) -> ToolResult:
    """Get a screenshot of the page that the merchant is looking at. Use it only when the request
    points at the screen ("essa tela", "isso aqui") and no other tool can answer. Call it first and
    alone: the request then comes again, with the image."""
    return ToolResult({"requested": True}, final=True)
