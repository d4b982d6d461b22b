"""Joining the lines that a page's width broke."""

import re

#: Portuguese keeps the hyphen after these prefixes and before these pronouns and words.
_HYPHENATED = re.compile(r"(?i)\b(?:pré|pós|pró|recém|vice|e)-$")
_JOINED_ON = re.compile(r"(?:lhes?|feiras?)\b")
_PRONOUN = re.compile(r"l[oa]s?\b")


def unwrap(lines: list[str]) -> str:
    parts = lines[:1]
    for line in lines[1:]:
        last = parts[-1]
        if not (last.endswith("-") and last[-2:-1].isalnum()):
            parts.append(" ")
        elif _breaks_a_word(last, line):
            parts[-1] = last[:-1]
        parts.append(line)
    return "".join(parts)


def _breaks_a_word(before: str, after: str) -> bool:
    if not (before[-2].islower() and after[:1].islower()):
        return False
    if before[-2] in "áêíô" and _PRONOUN.match(after):
        return False
    return not (_HYPHENATED.search(before[-10:]) or _JOINED_ON.match(after))
