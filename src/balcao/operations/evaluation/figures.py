"""Finding a figure or some words in a reply, however a Brazilian or English text writes them."""

import re
from dataclasses import dataclass

from balcao.text.numbers import Figure, figures_in, plain_text, read_figure, spelt_figures_in


@dataclass(frozen=True)
class Mention:
    """A figure, or else some words, that a scenario looks for."""

    written: str
    figure: Figure | None

    @classmethod
    def of(cls, written: str) -> "Mention":
        if not plain_text(written):
            raise ValueError("give a figure or some words")
        readings = sorted(read_figure(written))
        if len(readings) > 1:
            small, large = (f"{each.value:f}" for each in readings)
            raise ValueError(f"{written} may be {large} or {small}: write {large}, or {small}0")
        return cls(written, readings[0] if readings else None)

    def is_in(self, text: str) -> bool:
        if self.figure is None:
            words = plain_text(self.written)
            start = r"(?<!\w)" if words[0].isalnum() else ""
            end = r"(?!\d)" if words[-1].isdigit() else ""
            return re.search(start + re.escape(words) + end, plain_text(text)) is not None
        found = figures_in(text) | spelt_figures_in(text)
        # A reply may drop the R$, but "7%" and "R$ 7,00" are not 7 orders.
        bare = self.figure.unit == "R$" and self.figure._replace(unit="") in found
        return bare or self.figure in found
