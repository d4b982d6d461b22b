"""A list's search box."""

import re
from typing import Annotated

from fastapi import Query
from sqlalchemy import ColumnElement, SQLColumnExpression

from balcao.core.text import fold

SearchText = Annotated[str, Query(max_length=200)]

_ACCENTED = {"a": "áàâã", "c": "ç", "e": "éê", "i": "í", "o": "óôõ", "u": "úü"}


def _any_spelling(letter: str) -> str:
    letters = letter + _ACCENTED.get(letter, "")
    return f"[{letters}{letters.upper()}]"


def holding_words(column: SQLColumnExpression[str], text: str) -> list[ColumnElement[bool]]:
    """Conditions for every word of `text`. The databases do not agree on case or accents."""
    words = re.findall(r"\w+", fold(text))
    return [column.regexp_match("".join(map(_any_spelling, word))) for word in words]
