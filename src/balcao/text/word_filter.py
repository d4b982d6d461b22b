"""The SQL conditions behind a list's search box."""

import re

from sqlalchemy import ColumnElement, SQLColumnExpression

from balcao.text.folding import fold

_ACCENTED = {"a": "áàâã", "c": "ç", "e": "éê", "i": "í", "o": "óôõ", "u": "úü"}
_UNSURE = re.compile(f"[{''.join(_ACCENTED)}]|[^a-z0-9]")


def _any_spelling(letter: str) -> str:
    letters = letter + _ACCENTED.get(letter, "")
    return f"[{letters}{letters.upper()}]"


def holding_words(column: SQLColumnExpression[str], text: str) -> list[ColumnElement[bool]]:
    """Conditions for every word of `text`. The databases do not agree on case or accents."""
    words = re.findall(r"\w+", fold(text))
    # SQLite calls Python for a regular expression, so a LIKE first rules out most rows.
    rough = [column.ilike(f"%{_UNSURE.sub('_', word).strip('_')}%") for word in words]
    return rough + [column.regexp_match("".join(map(_any_spelling, word))) for word in words]
