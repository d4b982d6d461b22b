"""Brazil's states, by the names that people type."""

_NAMES = (
    "ac acre,al alagoas,ap amapa,am amazonas,ba bahia,ce ceara,df distrito federal,"
    "es espirito santo,go goias,ma maranhao,mt mato grosso,ms mato grosso do sul,mg minas gerais,"
    "mg minas,pb paraiba,pr parana,pe pernambuco,pi piaui,rj rio de janeiro,rn rio grande do norte,"
    "rs rio grande do sul,ro rondonia,rr roraima,sc santa catarina,sp sao paulo,se sergipe,"
    "to tocantins,rj rio,sp sampa,df brasilia"
)
_CODES = {entry[3:]: entry[:2] for entry in _NAMES.split(",")}


def state_code(folded_name: str) -> str | None:
    return _CODES.get(folded_name)
