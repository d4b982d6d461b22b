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
    if number[0] in ("um", "uma", "one"):
        return number[0]
    total = 0
    for word in re.findall(r"\w+", number[0]):
        if word in ("mil", "thousand"):
            total = (total or 1) * 1000
        elif word == "hundred":
            total += (total % 100 or 1) * 100 - total % 100
        else:
            total += VALUES.get(word, 0)
    return str(total)


def with_digits(folded: str) -> str:
    """`cento e vinte reais` as `120 reais`. A lone `um` stays, since it is mostly an article."""
    return _NUMBER.sub(_value, folded)
