"""A message as words without case, accents or abbreviations, each knowing where it was typed."""

import re
from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from balcao.assistant.understanding.names import StoreNames
from balcao.commerce.catalog.words import words as catalogue_words
from balcao.text.folding import fold
from balcao.text.number_words import VALUES, with_digits

#: Stands for any punctuation that ends a clause.
PAUSE = ","

_TOKEN = re.compile(
    r"""(?P<whole>[\w.+-]+@[\w-]+(?:\.[\w-]+)+ | r?\$ | [%\#+] | (?<!\S)-(?=\d)
        | \d{4}-\d\d-\d\d | \d\d?/\d\d?(?:/\d{2,4})?\b | \d\d?(?::\d\d|h\d\d|hs?)\b
        | (?<![^\s(])[,.]\d\d\b | \b[pcs]/ | \b[a-zç]{3,9}/(?:20)?\d\d\b )
    | (?P<compound>[^\W_]+(?:[-_][^\W_]+)+)
    | (?P<number>\d+(?:[.,]\d+)*(?=(?:x|k|un|reais|dias|off)?(?![^\W_]))(?![.,]\d))
    | (?P<measure>\d+[.,]\d+[^\W_]+)
    | (?P<word>[^\W_]+(?:['\u2019][^\W_]+)?)
    | (?P<pause>[,.;:!?\n()]+ | \s[-\u2013\u2014]+\s)""",
    re.IGNORECASE | re.VERBOSE,
)
MEASURES = {
    word: each.split("|")[0]
    for each in """kg|quilo|quilos|kilo|kilos g|gr|gramas ml l|litro|litros cm mm
        m|metro|metros|meter|meters w|watts v|volts gb|giga|gigas tb|tera mah un|unidades""".split()  # noqa: SIM905
    for word in each.split("|")
}
_MEASURE = re.compile(r"(\d+)([a-z]{1,3})")
_DAYS = re.compile(r"(7|[1-9]\d{1,2})d")
_SHORT_MONTHS = {m[:3]: m for m in ("marco", "maio", "agosto", "setembro", "outubro", "dezembro")}
_BEFORE_A_MONTH = (
    "em",
    "de",
    "medio",
    "lucro",
    "vendas",
    "faturamento",
    "receita",
    "site",
    "categoria",
    "venda",
)
_VERSUS = frozenset(["x", "vs", "versus"])
_MONTH_RANGE = re.compile(r"(jan|fev|mar|abr|mai|jun|jul|ago|set|out|nov|dez)-([a-z]{3})")
_MONTH_AND_YEAR = re.compile(r"([a-z]{3,9})/(?:20)?(\d\d)")
_TOP = re.compile(r"top(\d\d?)")
_AFTER_WHAT = ("on", "in", "the", "my", "our", "your", "new", "running", "selling", "left")
_BEFORE_A_SIZE = frozenset(
    "o a os as um uma no na do da de em e ou so tem tamanho tam size uso visto sou".split()  # noqa: SIM905
)
_AFTER_PARA = ("mim", "meu", "minha", "eu", "ca", "vc", "voce")
_PAST = ("ou", "iu", "ei", "aram", "ado")
_HALVES = {"kg": "500g", "l": "500ml", "m": "50cm"}
_LONGEST_NUMBER = 7
_A_NUMBER_BY = re.compile(r"(?:[\d,.]+|um|meio|quant[oa]s?|qn?to?s?) por")
_DOZENS = {"meia": 6, "uma": 12, "a": 12}
_PART = re.compile(r"[^\W_]+")
#: A size such as 43/44, which is no day of a month.
_DOUBLE_SIZE = re.compile(r"\d\d/(?:1[3-9]|[2-9]\d)")
_POSSESSIVE = re.compile(r"(?:(?<=day)|(?<=week)|(?<=month)|(?<=year))['\u2019]s$")
_STRETCHED = re.compile(r"([a-z])\1{2,}")


class Token(NamedTuple):
    text: str
    start: int
    end: int


def tokenise(message: str, spellings: Mapping[str, str], names: StoreNames) -> list[Token]:
    """A word with hyphens stays whole if it has a digit or is one of the store's names."""
    tokens: list[Token] = []
    for (text, start, end), following in _with_next(list(_pieces(message, names.has))):
        if (text == "whats" and following in _AFTER_WHAT) or (
            text == "p" and _is_para(tokens[-1].text if tokens else "", following, names)
        ):
            text = "what" if text == "whats" else "para"
        if text == "n" and following[0].isdigit():
            text = "numero"
        if text.isalpha() and not names.has(text):
            # A laugh keeps two letters, since one "k" after a number is a thousand.
            text = "kk" if text.startswith("kk") else _STRETCHED.sub(r"\1", text)
        # The "Pro" of a product's name is not "para o".
        is_name = text in spellings and tokens and names.follows(tokens[-1].text, text)
        # The "num" of "vazou num grupo" is no "não".
        is_in_a = names.has(following) or (tokens and tokens[-1].text.endswith(_PAST))
        spelt = "em um" if text == "num" and is_in_a else spellings.get(text, text)
        spelt = text if is_name else spelt
        tokens += [Token(word, start, end) for word in spelt.split()]
    return _with_measures(_with_multiples(_with_digits(_with_dates(tokens), names)), names)


def _with_next(tokens: Sequence[Token]) -> Iterator[tuple[Token, str]]:
    return zip(tokens, [*(token.text for token in tokens[1:]), PAUSE], strict=False)


def _is_para(before: str, after: str, names: StoreNames) -> bool:
    """Whether a "p" between the two words stands for "para", and is no size."""
    is_a_verb = len(after) > 3 and after.endswith(("ar", "er", "ir"))
    is_a_size = names.has(before) or before in _BEFORE_A_SIZE or not before.isalpha()
    is_a_size = after == PAUSE or (is_a_size and (not after[0].isdigit() or names.has(before)))
    return after in _AFTER_PARA or is_a_verb or not is_a_size or not names.has("p")


def as_in_names(tokens: list[Token], names: StoreNames, known: Container[str]) -> list[Token]:
    """Joins "pen drive" and splits "powerbank", where the store writes them the other way."""
    written: list[Token] = []
    for token in tokens:
        text, last = token.text, written[-1] if written else None
        if not text.isalpha():
            written.append(token)
            continue
        pair = (last.text, text) if last and last.text.isalpha() else ()
        is_new = any(word not in known and not names.has(word) for word in pair)
        if last and is_new and min(map(len, pair)) > 2 and names.has("".join(pair)):
            written[-1] = Token("".join(pair), last.start, token.end)
            continue
        cuts = range(1, min(len(text), 20)) if text not in known and not names.has(text) else ()
        if at := next((at for at in cuts if names.follows(text[:at], text[at:])), None):
            middle = token.start + at
            written += [Token(text[:at], token.start, middle), Token(text[at:], middle, token.end)]
        else:
            written.append(token)
    return written


def _with_dates(tokens: list[Token]) -> list[Token]:
    """Writes out "30d", "top10", "50 centavos", "dia primeiro" and the month of "vendas em dez"."""
    written: list[Token] = []
    for token, following in _with_next(tokens):
        if token.text in ("um", "uma") and following in ("real", "conto", "unidade"):
            token = token._replace(text="1")
        if token.text == "tri" and written and written[-1].text[0].isdigit():
            token = token._replace(text="trimestre")
        if token.text == "primeiro" and written and written[-1].text == "dia":
            token = token._replace(text="1")
        if month := _MONTH_AND_YEAR.fullmatch(token.text):
            written += [token._replace(text=_SHORT_MONTHS.get(month[1], month[1]))]
            token = token._replace(text=f"20{month[2]}")
        is_last = following == PAUSE or following.startswith("202")
        before = written[-1].text if written else ""
        is_compared = not _VERSUS.isdisjoint([before, following]) or any(
            each.text == "nov" for each in written
        )
        if (is_last and before in _BEFORE_A_MONTH) or (is_compared and token.text == "dez"):
            token = token._replace(text=_SHORT_MONTHS.get(token.text, token.text))
        if token.text == "centavos" and written and re.fullmatch(r"\d\d?", written[-1].text):
            written[-1] = Token(f"0,{written[-1].text:0>2}", written[-1].start, token.end)
        elif days := _DAYS.fullmatch(token.text):
            written += [token._replace(text=days[1]), token._replace(text="dias")]
        elif top := _TOP.fullmatch(token.text):
            written += [token._replace(text="top"), token._replace(text=top[1])]
        else:
            written.append(token)
    return written


def _with_multiples(tokens: list[Token]) -> list[Token]:
    """Writes "duas dúzias" in digits."""
    written: list[Token] = []
    for token in tokens:
        count = written[-1].text if written and token.text in ("duzia", "duzias", "dozen") else ""
        units = 12 * int(count) if count.isdecimal() and len(count) < 5 else _DOZENS.get(count)
        if units:
            written[-1] = Token(str(units), written[-1].start, token.end)
        else:
            written.append(token)
    return written


def _with_measures(tokens: list[Token], names: StoreNames) -> list[Token]:
    """A number and its unit as the store writes them, whether that is "15kg" or "15 kg"."""
    written: list[Token] = []
    for token, following in _with_next(tokens):
        unit, glued = MEASURES.get(token.text), _MEASURE.fullmatch(token.text)
        if token.text == "k" and written and names.has(f"{written[-1].text}k"):
            unit = "k"  # A "4K" camera, and not four thousand.
        if unit and written and written[-1].text[0].isdigit():
            joined = written[-1].text + unit
            if not names.has(joined) and not names.has(token.text) and unit in names.options:
                written.append(token._replace(text=unit))  # "5 metros" for "5 m".
                continue
            # "5 G" and "30 unidades" are a count, unless they follow "de" and the store has them.
            may_count = token.text in ("g", "m", "unidades")
            is_named = [each.text for each in written[-2:-1]] in (["de"], ["com"]) or unit != "un"
            if (names.has(joined) and is_named) or not (may_count or names.has(token.text)):
                written[-1] = Token(joined, written[-1].start, token.end)
                continue
        is_a_voltage = token.text in ("110", "110v") and following not in ("%", "reais")
        if is_a_voltage and names.has("127v") and not names.has("110v"):
            token = token._replace(text="127v")  # People call that voltage by its old name.
        is_one = token.text in ("litro", "quilo", "kilo", "metro")
        is_one = is_one and not (written and written[-1].text.startswith("quant"))
        if is_one and written and written[-1].text == "meio":
            written[-1] = Token(_HALVES[str(unit)], written[-1].start, token.end)
            continue
        if is_one and names.has(f"1{unit}") and not names.has(token.text):
            token = token._replace(text=f"1{unit}")  # "O de litro".
        own = _stores_unit(glued[2], names) if glued and not names.has(token.text) else None
        if glued and own and names.has(glued[1]):
            middle = token.start + len(glued[1])
            written += [Token(glued[1], token.start, middle), Token(own, middle, token.end)]
        else:
            written.append(token)
    return written


def _stores_unit(unit: str, names: StoreNames) -> str | None:
    """The store's "litros", for the "l" of "50l"."""
    spellings = (word for word, short in MEASURES.items() if short == MEASURES.get(unit))
    return next(filter(names.has, [unit, *spellings]), None)


def _with_digits(tokens: list[Token], names: StoreNames) -> list[Token]:
    """Each number that is written out, as one token."""
    for first, token in enumerate(tokens):
        lead = " ".join(each.text for each in tokens[max(first - 2, 0) : first])
        is_percent = token.text == "cento" and bool(_A_NUMBER_BY.fullmatch(lead))
        is_a_thousand = token.text == "mil" and not lead[-1:].isdigit()
        if not (VALUES.get(token.text) or is_a_thousand) or is_percent:
            continue
        pair = " ".join(each.text for each in tokens[first : first + 2])
        if " " in pair and names.name_words.issuperset(catalogue_words(pair)):  # "Três Rios".
            continue
        rest = [each.text for each in tokens[first : first + _LONGEST_NUMBER]]
        # "Entre mil e três mil" has two numbers.
        size = 1 if is_a_thousand and "mil" in rest[1:] else len(rest)
        for last in reversed(range(first, first + size)):
            digits = with_digits(" ".join(each.text for each in tokens[first : last + 1]))
            if digits.isdigit() and _descends(tokens[first : last + 1]):
                tokens[first : last + 1] = [Token(digits, token.start, tokens[last].end)]
                break
    # "Oitenta e nove e noventa" is a price with its cents.
    for at in reversed(range(len(tokens) - 2)):
        if len(three := tokens[at : at + 3]) < 3:
            continue
        reais, link, cents = three
        is_spelt = cents.end - cents.start > len(cents.text) == 2 and cents.text.isdigit()
        is_range = tokens[at - 1].text in ("entre", "dia", "dias")
        if is_spelt and link.text == "e" and reais.text.isdigit() and not is_range:
            tokens[at : at + 3] = [Token(f"{reais.text},{cents.text}", reais.start, cents.end)]
    return tokens


def _descends(tokens: Sequence[Token]) -> bool:
    """Whether the words make one number, which "nove e noventa" does not."""
    values = [VALUES.get(token.text) for token in tokens if token.text != "e"]
    return all(not (a and b) or a > b or b >= 100 for a, b in pairwise(values))


def _pieces(message: str, is_name: Callable[[str], bool]) -> Iterator[Token]:
    for found in _TOKEN.finditer(message):
        text = re.sub("['\u2019]", "", _POSSESSIVE.sub("", fold(found[0])))
        if found[0].lower() == "dê":  # With no accent, the verb is a preposition.
            yield Token("dar", *found.span())
        elif _DOUBLE_SIZE.fullmatch(text) and is_name(text):
            yield Token(text[:2], *found.span())
        elif months := _MONTH_RANGE.fullmatch(text):  # "Out-dez".
            first, last = (_SHORT_MONTHS.get(month, month) for month in months.groups())
            yield from (Token(word, *found.span()) for word in ("de", first, "a", last))
        elif found["pause"]:
            yield Token(PAUSE, *found.span())
        elif found["compound"] and not (re.search(r"\d", text) or is_name(text)):
            for part in _PART.finditer(message, *found.span()):
                yield Token(fold(part[0]), *part.span())
        else:
            yield Token(text, *found.span())


def matches(
    pattern: re.Pattern[str], words: Sequence[str]
) -> Iterator[tuple[range, re.Match[str]]]:
    """Each match in the words joined by spaces, with the places of the words that it covers."""
    line = " ".join(words)
    for found in pattern.finditer(line):
        first = line.count(" ", 0, found.start())
        yield range(first, first + found[0].count(" ") + 1), found


def whole_words(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\S)(?:{pattern})(?!\S)")
