"""The SQL conditions behind a list's search box."""

import re

from sqlalchemy import ColumnElement, SQLColumnExpression

from balcao.text.folding import fold

_ACCENTED = {"a": "áàâã", "c": "ç", "e": "éê", "i": "í", "o": "óôõ", "u": "úü"}
_UNSURE = re.compile(f"[{''.join(_ACCENTED)}]|[^a-z0-9]")
_BETWEEN_DIGITS = "[-()./ ]{0,3}"
_PHONE = re.compile(r"(?:55|0)?([1-9]\d)9?(\d{8})")


def _any_spelling(letter: str) -> str:
    letters = letter + _ACCENTED.get(letter, "")
    return f"[{letters}{letters.upper()}]"


def holding_words(column: SQLColumnExpression[str], text: str) -> list[ColumnElement[bool]]:
    """Conditions for every word of `text`. The databases do not agree on case or accents."""
    words = re.findall(r"\w+", fold(text))
    # SQLite calls Python for a regular expression, so a LIKE first rules out most rows.
    rough = [column.ilike(f"%{_UNSURE.sub('_', word).strip('_')}%") for word in words]
    return rough + [column.regexp_match("".join(map(_any_spelling, word))) for word in words]


def holding_text(column: SQLColumnExpression[str], text: str) -> list[ColumnElement[bool]]:
    """Like `holding_words`, but a number is found however either side punctuates it.

    A Brazilian phone number is also found with or without its country's code and ninth digit.
    """
    digits = re.sub(r"[^0-9]", "", text)
    if not digits or not re.fullmatch(r"[0-9+#()\s./-]+", text):
        return holding_words(column, text)
    pattern = _BETWEEN_DIGITS.join(digits)
    if phone := _PHONE.fullmatch(digits):
        area, local = (_BETWEEN_DIGITS.join(part) for part in phone.groups())
        pattern += f"|{area}{_BETWEEN_DIGITS}9?{_BETWEEN_DIGITS}{local}"
    return [column.like(f"%{'%'.join(digits[-4:])}%"), column.regexp_match(pattern)]
