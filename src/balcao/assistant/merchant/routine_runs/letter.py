"""A reply as it reads outside the console, where nothing draws its blocks."""

from balcao.assistant.engine.blocks import Confirm, FoundBlock, split_blocks
from balcao.assistant.engine.plain_cells import as_table, cells, plain
from balcao.core.i18n import _

_STYLE = (
    "body{font:15px/1.5 sans-serif;color:#1f2421}table{border-collapse:collapse}"
    "th,td{padding:4px 10px;border-bottom:1px solid #e2e2dd;text-align:left}"
)


def as_markdown(content: str) -> str:
    parts = (part if isinstance(part, str) else _block(part) for part in split_blocks(content))
    return "\n\n".join(filter(None, parts))


def _block(block: FoundBlock) -> str:
    if table := as_table(block):
        heading = [plain(column.label) for column in table.columns]
        rows = [heading, ["---"] * len(heading), *(list(map(plain, row)) for row in cells(table))]
        return f"**{plain(table.title)}**\n\n" + "\n".join(f"| {' | '.join(row)} |" for row in rows)
    if block.name == Confirm.name and block.data["status"] == "pending":
        summary = plain(block.data["summary"])
        return _(
            "Nothing changes until someone confirms this in the console: {summary}", summary=summary
        )
    return ""


def as_html(markdown: str) -> str:
    """As in the console, a model's text loads nothing, and every address is in plain sight."""
    from markdown_it import MarkdownIt

    reader = MarkdownIt("commonmark", {"html": False}).enable("table")
    body = reader.disable(["image", "link", "reference"]).render(markdown)
    return f"<!doctype html><html><head><style>{_STYLE}</style></head><body>{body}</body></html>"
