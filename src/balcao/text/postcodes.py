"""Brazil's states and regions, by name or by the ranges of CEPs that Correios gives each."""

import re
from bisect import bisect_right
from typing import NamedTuple

from balcao.text.folding import fold

_REGIONS = {
    "Norte": "AC Acre, AM Amazonas, AP Amapá, PA Pará, RO Rondônia, RR Roraima, TO Tocantins",
    "Nordeste": "AL Alagoas, BA Bahia, CE Ceará, MA Maranhão, PB Paraíba, PE Pernambuco, "
    "PI Piauí, RN Rio Grande do Norte, SE Sergipe",
    "Centro-Oeste": "DF Distrito Federal, GO Goiás, MS Mato Grosso do Sul, MT Mato Grosso",
    "Sudeste": "ES Espírito Santo, MG Minas Gerais, RJ Rio de Janeiro, SP São Paulo",
    "Sul": "PR Paraná, RS Rio Grande do Sul, SC Santa Catarina",
}
_STATES = {
    state[:2]: (state[3:], region)
    for region, states in _REGIONS.items()
    for state in states.split(", ")
}
#: Short names and capitals, but none that is also a common word, as Natal is.
_OTHER_NAMES = """AC rio branco, AL maceio, AM manaus, AP macapa, BA salvador, CE fortaleza,
DF brasilia, GO goiania, MA sao luis, MG minas, MG belo horizonte, MG bh, MS campo grande,
MT cuiaba, PA belem, PB joao pessoa, PE recife, PI teresina, PR curitiba, RJ rio, RO porto velho,
RR boa vista, RS porto alegre, SC florianopolis, SE aracaju, SP sampa"""
_CODES = {fold(name): code for code, (name, _region) in _STATES.items() if code != "PA"}
_CODES |= {each[3:]: each[:2] for each in re.split(r",\s", _OTHER_NAMES)}
_REGION_OF = {name: _STATES[code][1] for name, code in _CODES.items()}
_REGION_OF |= {fold(name).replace("-", " "): name for name in _REGIONS}
_PLACE_NAME = re.compile(rf"\b(?:{'|'.join(sorted(_REGION_OF, key=len, reverse=True))})\b")
#: The first three digits at which each range starts. It ends where the next one starts.
_RANGES = """010SP 200RJ 290ES 300MG 400BA 490SE 500PE 570AL 580PB 590RN 600CE 640PI 650MA 660PA
689AP 690AM 693RR 694AM 699AC 700DF 728GO 730DF 737GO 768RO 770TO 780MT 789RO 790MS 800PR 880SC
900RS""".split()  # noqa: SIM905
_PUNCTUATED = re.compile(r"(?<![\w.#-])\d\d\.?\d{3}-\d{3}(?![\w-])")
_BARE = re.compile(r"(?<![\w.#-])\d\d\.?\d{3}[ .]?\d{3}(?![\w-])")
_ABOUT_DELIVERY = re.compile(r"\b(?:cep|frete|entreg|envi|zip|postcode|shipping)", re.IGNORECASE)


class Place(NamedTuple):
    #: Such as 40140-110.
    cep: str
    #: Such as BA, Bahia and Nordeste.
    state_code: str
    state: str
    region: str


def place_of(cep: str) -> Place | None:
    digits = re.sub(r"[^0-9]", "", cep)
    at = bisect_right(_RANGES, digits[:3], key=lambda start: start[:3])
    if len(digits) != 8 or at == 0:
        return None
    code = _RANGES[at - 1][3:]
    return Place(f"{digits[:5]}-{digits[5:]}", code, *_STATES[code])


def places_in(text: str) -> list[Place]:
    """The CEPs that a text gives. Eight bare digits count only where it speaks of delivery."""
    found = _PUNCTUATED.findall(text)
    if not found and _ABOUT_DELIVERY.search(text):
        found = _BARE.findall(text)
    return list(dict.fromkeys(filter(None, map(place_of, found))))


def state_code(folded_name: str) -> str | None:
    """In lower case, for a state's or a capital's name."""
    return _CODES.get(folded_name, "").lower() or None


def regions_in(folded: str) -> set[str]:
    """The regions that a text names, or whose states or capitals it does."""
    return {_REGION_OF[name] for name in _PLACE_NAME.findall(folded.replace("-", " "))}
