"""Runs the redactor on labelled conversations.

The conversations in `messages` are model-written and model-labelled: `{label:value}`
marks a value, `{keep:...}` what must stay, and ` // ` the next message. In a value, `#` is a digit,
`DD` an area code, `M` a mobile's first digit, `A` a letter or digit and `H` a hex digit; they are
filled at random, with right check digits. The rules are tuned on `tuning.txt` alone: before
fixing a miss in `held_out.txt`, move that set there and write a new one.
"""

import random
import re
import string
from collections.abc import Iterator
from pathlib import Path

from balcao.text.redaction import find_personal_data

FOLDER = Path(__file__).with_name("messages")
FILLS = 10
_MARK = re.compile(r"\{(\w+):([^}]+)\}")
_AREA_CODES = ["11", "19", "21", "27", "31", "41", "48", "51", "55", "61", "71", "81", "85", "92"]


def _mod11(characters: str, highest_weight: int) -> str:
    values = (ord(character) - 48 for character in reversed(characters))
    total = sum(value * (2 + at % (highest_weight - 1)) for at, value in enumerate(values))
    return str(0 if total % 11 < 2 else 11 - total % 11)


def _checked(label: str, characters: str) -> str:
    if label == "card":
        digits = [int(digit) for digit in reversed(characters[:-1])]
        total = sum(sum(divmod(2 * digit, 10)) for digit in digits[::2]) + sum(digits[1::2])
        return characters[:-1] + str(-total % 10)
    body = characters[:-2]
    for _ in range(2):
        body += _mod11(body, 11 if label == "cpf" else 9)
    return body


def _fill(label: str, mask: str, rng: random.Random) -> str:
    if "#" not in mask and "HH" not in mask:
        return mask
    choices = {"#": string.digits, "H": "0123456789abcdef"}
    choices |= {"DD": _AREA_CODES, "M": "6789"} if label == "phone" else {}
    choices |= {"A": string.digits + string.ascii_uppercase} if label == "cnpj" else {}
    value = re.sub("|".join(choices), lambda slot: rng.choice(choices[slot[0]]), mask)
    if label in ("cpf", "cnpj", "card"):
        checked = iter(_checked(label, re.sub(r"\W", "", value)))
        value = re.sub(r"\w", lambda _: next(checked), value)
    return value


def outcomes(path: Path) -> Iterator[tuple[str, bool, str]]:
    """Each marked value's label, whether it was handled right, and its message.

    A value is caught only when every letter and digit of it is replaced.
    """
    rng = random.Random(0)
    for line in path.read_text(encoding="utf-8").splitlines() * FILLS:
        texts, marks = [], []
        for number, template in enumerate(line.split(" // ")):
            text, *rest = _MARK.split(template)
            for label, mask, following in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
                value = _fill(label, mask, rng)
                places = {len(text) + at for at, sign in enumerate(value) if sign.isalnum()}
                marks.append((number, label, places))
                text += value + following
            texts.append(text)
        found = find_personal_data(texts)
        for number, label, places in marks:
            taken = {at for span in found[number].spans for at in range(span.start, span.end)}
            yield label, not places & taken if label == "keep" else places <= taken, texts[number]
