"""The words and intents in `data/`, for merchants or for shoppers."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Literal

import yaml
from pydantic import BaseModel, ConfigDict

from balcao.assistant.understanding.inflection import verb_forms
from balcao.commerce.catalog.words import words
from balcao.core.i18n import Language
from balcao.text.courtesies import GREETINGS, THANKS
from balcao.text.folding import fold

Audience = Literal["merchant", "shopper"]

DATA = Path(__file__).parent / "data"
_PIECE = re.compile(r"[()\[\]|]|[^()\[\]|]+")


class Intent(BaseModel):
    """One kind of request. `data/merchant_intents.yaml` explains the fields."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    name: str
    when: list[str]
    unless: list[str] = []
    tool: str | None = None
    sets: dict[str, dict[str, Any]] = {}
    defaults: dict[str, Any] = {}
    ignores: list[str] = []
    minds: list[str] = []
    any_words: bool = False
    examples: dict[Language, list[str]] = {}
    stories: list[str] = []

    @property
    def is_change(self) -> bool:
        return (self.tool or "").startswith("propose_")


@dataclass(frozen=True, eq=False)
class Vocabulary:
    #: Abbreviations and slang, with the words that they stand for.
    spellings: Mapping[str, str]
    #: Each phrase, with the cues that it gives.
    phrases: Mapping[tuple[str, ...], tuple[str, ...]]
    #: Articles, prepositions and the like, which are never a product's word.
    grammar: frozenset[str]
    #: Other words that change no answer.
    filler: frozenset[str]
    #: What is said around a request, and changes no answer unless a product has the word.
    chatter: frozenset[str]
    #: Words that are spelt right, and so are never mended into another: "terra", "salão".
    everyday: frozenset[str]
    #: The chatter that is a verb's form, and so a noun after an article: "bota", "a bota".
    chatter_verbs: frozenset[str]
    #: Words that most of a store's texts have, and that therefore tell none from another.
    common: frozenset[str]
    #: Words with which people point to the documents, and which say nothing of the subject.
    framing: frozenset[str]
    #: The cues that are verbs, which the same word is not after an article: "bota", "a bota".
    verbs: frozenset[str]
    #: The cues that no intent needs to place.
    neutral: frozenset[str]
    #: Words for all that a store sells.
    wares: frozenset[str]
    #: The masculine of each adjective whose gender may differ from the catalogue's.
    adjectives: frozenset[str]
    #: English words for products, with the Portuguese that a catalogue would hold.
    translations: Mapping[str, list[str]]
    #: Each name for a product, with the others. They are in the catalogue's form.
    synonyms: Mapping[tuple[str, ...], list[tuple[str, ...]]]
    #: Words for a size, with the ways in which a catalogue may write it.
    sizes: Mapping[str, list[str]]
    intents: tuple[Intent, ...]
    #: The words of the phrases, grammar and filler, for mending typing mistakes.
    known: frozenset[str]
    #: Those of them that periods and amounts are made of.
    calendar: frozenset[str]
    #: Only a merchant may name a supplier, which is never told to a shopper.
    is_merchants: bool


def expand(template: str) -> list[str]:
    """Every phrase of a template, in which `(a|b)` is a choice and `[a|b]` an optional one."""
    phrases = (" ".join(each.split()) for each in _choices(iter(_PIECE.findall(template))))
    return list(filter(None, phrases))


def _choices(pieces: Iterator[str]) -> list[str]:
    """Reads up to the bracket that closes the current group."""
    done: list[str] = []
    current = [""]
    for piece in pieces:
        if piece in (")", "]"):
            break
        if piece == "|":
            done, current = done + current, [""]
            continue
        options = _choices(pieces) if piece in ("(", "[") else [piece]
        options += [""] if piece == "[" else []
        current = [start + option for start in current for option in options]
    return done + current


def _phrases(templates: str) -> set[str]:
    return {phrase for template in templates.split(";") for phrase in expand(template)}


def _words(templates: str) -> frozenset[str]:
    return frozenset(word for template in templates.split() for word in expand(template))


def _read(name: str) -> Any:
    return yaml.safe_load((DATA / f"{name}.yaml").read_text(encoding="utf-8"))


@cache
def vocabulary(audience: Audience) -> Vocabulary:
    common, own, chatter = _read("words"), _read(f"{audience}_words"), _read("chatter")
    spellings = {short: full for full, all in common["spellings"].items() for short in _words(all)}
    cues: dict[tuple[str, ...], list[str]] = defaultdict(list)
    courtesies = {"greeting": fold(";".join(GREETINGS)), "thanks": fold(";".join(THANKS))}
    for listed in (courtesies, common["cues"], own["cues"]):
        for cue, templates in listed.items():
            for phrase in _phrases(templates):
                spelt = " ".join(spellings.get(word, word) for word in phrase.split())
                cues[tuple(spelt.split())].append(cue)
    grammar, filler = _words(common["grammar"]), _words(f"{common['filler']} {own['filler']}")
    sizes = [(own.split(), said) for own, said in common["sizes"].items()]
    idle, infinitives = _words(chatter["words"]), chatter["verbs"].split()
    forms = frozenset(form for verb in infinitives for form in verb_forms(verb))
    alike = [[tuple(words(name)) for name in group.split(";")] for group in _read("synonyms")]
    glossary = (pair.split("=") for each in _read("glossary").values() for pair in each.split())
    in_phrases = {word for phrase in cues for word in phrase}
    return Vocabulary(
        spellings=spellings,
        phrases={phrase: tuple(dict.fromkeys(found)) for phrase, found in cues.items()},
        grammar=grammar,
        filler=filler,
        chatter=idle | forms,
        everyday=frozenset(_read("everyday").split()),
        chatter_verbs=forms - idle - set(infinitives),
        common=_words(common["common"]),
        framing=_words(common["framing"]),
        verbs=_words(own["verbs"]),
        neutral=_words(own["neutral"]),
        wares=_words(own.get("wares", "")),
        adjectives=_words(common["adjectives"]),
        translations={english: own.split("|") for english, own in glossary},
        synonyms={name: group for group in alike for name in group},
        sizes={word: own for own, said in sizes for word in _words(said)},
        is_merchants=audience == "merchant",
        intents=tuple(Intent(**each) for each in _read(f"{audience}_intents")),
        known=grammar | filler | in_phrases | _words(common["calendar"]),
        calendar=_words(common["calendar"]),
    )
