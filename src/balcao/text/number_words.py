"""Numbers that are written out in Portuguese or English, as digits."""

import re

_ONES = """zero um|uma|one dois|duas|two tres|three quatro|four cinco|five seis|six sete|seven
oito|eight nove|nine dez|ten onze|eleven doze|twelve treze|thirteen catorze|quatorze|fourteen
quinze|fifteen dezesseis|sixteen dezessete|seventeen dezoito|eighteen dezenove|nineteen"""
_TENS = """vinte|twenty trinta|thirty quarenta|forty cinquenta|fifty sessenta|sixty setenta|seventy
oitenta|eighty noventa|ninety"""
_HUNDREDS = """cem|cento duzentos trezentos quatrocentos quinhentos seiscentos setecentos oitocentos
novecentos"""
VALUES = {
    word: first + at * step
    for table, first, step in ((_ONES, 0, 1), (_TENS, 20, 10), (_HUNDREDS, 100, 100))
    for at, spellings in enumerate(table.split())
    for word in spellings.split("|")
}
_WORD = rf"(?:{'|'.join([*VALUES, 'mil', 'hundred', 'thousand'])})\b"
_NUMBER = re.compile(rf"(?<!\d )\b(?!(?<=\bpor )cento){_WORD}(?:(?: e | and |[ -]){_WORD}){{0,8}}")


def _value(number: re.Match[str]) -> str:
    """A word that has no place left starts another number, as in `trinta e nove e noventa`."""
    if number[0] in ("um", "uma", "one"):
        return number[0]
    total, room, earlier = 0, 1000, ""
    for joint, word in re.findall(r"( e | and |[ -]|^)(\w+)", number[0]):
        if word in ("mil", "thousand"):
            total, room = (total or 1) * 1000, 1000
        elif word == "hundred":
            total, room = total + (total % 100 or 1) * 100 - total % 100, 100
        else:
            if (value := VALUES[word]) >= room:
                earlier, total = f"{earlier}{total}{joint}", 0
            total += value
            room = 100 if value >= 100 else 10 if value >= 20 else 0
    return f"{earlier}{total}"


def with_digits(folded: str) -> str:
    """`cento e vinte reais` as `120 reais`. A lone `um` stays, since it is mostly an article."""
    return _NUMBER.sub(_value, folded)
