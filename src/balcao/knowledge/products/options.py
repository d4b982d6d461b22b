"""Which options a shopper's words ask for, in any case, accent or gender: `preta` is `Preto`."""

from collections.abc import Iterable, Set
from functools import lru_cache

from balcao.knowledge.products.listings import Options
from balcao.text.analysis import terms, words


@lru_cache(maxsize=20_000)
def value_terms(value: str) -> tuple[str, ...]:
    return tuple(terms(value) or words(value))


def has_option(options: Options, name: str, value: str) -> bool | None:
    """Whether the variant has that value. None when only the product's name could tell."""
    wanted, option = set(value_terms(value)), value_terms(name)
    named = [own for key, own in options if value_terms(key) == option]
    if any(wanted <= set(value_terms(own)) for own in named or (own for _key, own in options)):
        return True
    return False if named else None


def _is_named(value: str, asked: Set[str]) -> bool:
    """`azul` names `Azul marinho`, and `36` names `35-36`."""
    own = value_terms(value)
    return any(term in asked for at, term in enumerate(own) if at == 0 or term.isdigit())


def named_pairs(option_sets: Iterable[Options], asked: Set[str]) -> set[tuple[str, str]]:
    """Each option's name with each of its values that the terms name."""
    return {pair for pair in set().union(*option_sets) if _is_named(pair[1], asked)}


def agreeing(option_sets: Iterable[Options], named: Set[tuple[str, str]]) -> list[bool]:
    """For each set, whether it has one of the named values for every option that has any."""
    names = {name for name, _value in named}
    return [all(pair in named for pair in own if pair[0] in names) for own in option_sets]
