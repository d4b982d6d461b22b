"""Whether a text speaks of what a store keeps to itself: costs, margins, profit or suppliers."""

import re

from balcao.text.folding import fold

_CONFIDENTIAL = re.compile(
    r"\bmarge[mn]s?\b(?! de (?:erro|tolerancia|seguranca|atraso))|\bmargins?\b(?! of error)"
    r"|\bmark-?ups?\b|\blucr|\bprofit|\bcmv\b|\bcogs\b"
    r"|(?<!\bsem )\bcustos?\b(?!.beneficio)|(?<!\bno )\bcosts?\b|\bnos cust[ao]"
    r"|\bfornecedor|\bsuppliers?\b|\batacadistas?\b|\bwholesalers?\b"
    r"|\b(?:pagamos|compramos|pago|compro|we pay|we buy)\b[^.\n]{0,40}(?:r\$|\d reais)"
)


def is_confidential(text: str) -> bool:
    return _CONFIDENTIAL.search(fold(text)) is not None
