"""Markdown from models and users. It can format text, but not load or link to anything."""

import re
from collections import deque
from collections.abc import Mapping, Sequence
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup, escape

CITATION = re.compile(r"\[([0-9]{1,3}(?:, ?[0-9]{1,3})*)\]")
#: Each cell repeats its column's heading, for a phone to show beside it.
_LABEL_CHARS = 40

Tokens = Sequence[Token]


def _image(self: Any, tokens: Tokens, index: int, options: Any, env: Any) -> str:
    return str(escape(tokens[index].content))


def _link_open(self: Any, tokens: Tokens, index: int, options: Any, env: Any) -> str:
    env["address"] = tokens[index].attrs["href"]
    return ""


def _link_close(self: Any, tokens: Tokens, index: int, options: Any, env: Any) -> str:
    """The address in plain sight: a link's own text could hide where it sends data."""
    return "" if tokens[index].markup == "autolink" else f" ({escape(env['address'])})"


def _heading(self: Any, tokens: Tokens, index: int, options: Any, env: Any) -> str:
    return '<p class="heading">' if tokens[index].nesting == 1 else "</p>"


def _plain(inline: Token) -> str:
    return "".join(part.content for part in inline.children or ())


def _cell(self: Any, tokens: Tokens, index: int, options: Any, env: Any) -> str:
    """The content security policy forbids the `style` attribute that alignment would use."""
    cell = tokens[index]
    right = cell.attrs.get("style") == "text-align:right"
    kind = ' class="number"' if right else ""
    if cell.tag == "th":
        env["labels"].append(_plain(tokens[index + 1])[:_LABEL_CHARS])
        return f"<th{kind}>"
    env["labels"].rotate(-1)  # Every row has as many cells as the first.
    return f'<td{kind} data-label="{escape(env["labels"][-1])}">'


def _table(self: Any, tokens: Tokens, index: int, options: Any, env: Any) -> str:
    opening = tokens[index].nesting == 1
    env["labels"] = deque()
    return (
        '<div class="table" tabindex="0"><table class="labelled">' if opening else "</table></div>"
    )


def _text(self: Any, tokens: Tokens, index: int, options: Any, env: Any) -> str:
    """`[2]` and `[1, 2]` become buttons, when the reply really has those citations."""
    citations = env["citations"]
    text = tokens[index].content.replace("R$ ", "R$\N{NO-BREAK SPACE}")

    def buttons(match: re.Match[str]) -> str:
        numbers = [int(number) for number in match[1].split(",")]
        known = all(number in citations for number in numbers)
        return "".join(citations[number] for number in numbers) if known else match[0]

    return CITATION.sub(buttons, str(escape(text)))


def _build_parser() -> MarkdownIt:
    parser = MarkdownIt("js-default", {"breaks": True, "maxNesting": 20})
    rules = {
        "text": _text,
        "image": _image,
        "link_open": _link_open,
        "link_close": _link_close,
        "heading_open": _heading,
        "heading_close": _heading,
        "th_open": _cell,
        "td_open": _cell,
        "table_open": _table,
        "table_close": _table,
    }
    for name, rule in rules.items():
        parser.add_render_rule(name, rule)
    return parser


_parser = _build_parser()


def render_markdown(text: str, citations: Mapping[int, Markup] | None = None) -> Markup:
    return Markup(_parser.render(text, {"citations": citations or {}}))
