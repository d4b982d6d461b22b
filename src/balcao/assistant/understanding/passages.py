"""Whether a text answers a question, judged by their words and how near they are in meaning."""

import re
from collections.abc import Iterable, Iterator, Sequence, Set
from functools import cache
from itertools import product

from balcao.assistant.engine.tools import Citation, ToolContext, ToolResult
from balcao.assistant.understanding.names import StoreNames, store_names
from balcao.assistant.understanding.vocabulary import vocabulary
from balcao.commerce.catalog.words import words as catalogue_words
from balcao.text.analysis import terms, terms_of, words

#: A passage that scores less than this part of the best is left out.
_CLOSE = 0.8
#: Stems that start alike for this long are taken for one word: "devolver" and "devolução".
_SAME_START = 5
TOPICS = frozenset(
    """freight delivery pickup exchange returning refund warranty payment instalments invoice
    wholesale wrapping damaged hours""".split()  # noqa: SIM905
)
_LONGEST_PHRASE = 5
_FEW_TERMS = 3
_ASKING_FOR_TERMS = frozenset(["prazo", "politica", "regra", "funciona", "policy"])
#: A verb of the story around a question.
_TOLD = re.compile(r"\w{2,}(?:ou|iu|ei|aram|ando|endo)")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n")
_CODE = re.compile(r"\b[A-Z]{4,}\d+\b")


@cache
def _empty_words() -> frozenset[str]:
    known = vocabulary("shopper")
    empty = {"greeting", "thanks", "how_many", "which", "not"}
    said = (word for phrase, cues in known.phrases.items() if empty >= {*cues} for word in phrase)
    return known.grammar | known.filler | known.framing | set(said)


@cache
def _common_terms() -> frozenset[str]:
    return frozenset(terms(" ".join(vocabulary("shopper").common)))


def in_full(message: str) -> str:
    """The message's words with its abbreviations written out."""
    spellings = vocabulary("shopper").spellings
    return " ".join(spellings.get(word, word) for word in words(message))


def subject_words(question: str) -> list[str]:
    """The words that say what is asked."""
    return [word for word in in_full(question).split() if word not in _empty_words()]


def subject_terms(question: str) -> set[str]:
    kept = (word for word in subject_words(question) if not word.isdigit())
    return {term for word in kept for term in terms_of(word)}


def _starts(text: str) -> set[str]:
    """The shorter start is for a short stem: that of "montar" opens that of "montagem"."""
    return {term[:size] for term in terms(text) for size in (_SAME_START - 1, _SAME_START)}


def shared_part(question: str, text: str, *, common: Set[str] = frozenset()) -> float:
    """How much of the question's subject the text names, from 0 to 1. Words that any text of a
    store has, such as "produto" and the `common` stems, count only beside another."""
    subject, starts = subject_terms(question), _starts(text)
    found = {term for term in subject if term[:_SAME_START] in starts}
    telling = found - _common_terms()
    is_telling = telling - common or len(telling) > 1 or (len(found) > 1 and found == subject)
    return len(found) / len(subject) if is_telling else 0


class _Question:
    """What a passage must name, beyond being near a question in meaning."""

    def __init__(self, text: str, names: StoreNames) -> None:
        said = subject_words(text)
        own = [word for word in said if names.has(word)]
        self._telling = [word for word in said if {*terms(word)} - _common_terms()]
        self.product_terms = set(terms(" ".join(own)))
        unusual = (word for word in said if word not in own and word not in _usual_words())
        #: Words that are neither the shop's nor everyday ones, as "antibiótico" is.
        self._rare = [word for word in unusual if word.isalpha() and not _TOLD.fullmatch(word)]
        #: "O prazo da Nike" is that supplier's, and "a troca do tênis Nike" is any product's.
        line = f" {' '.join(catalogue_words(text))} "
        makers = names.labels("brand", "supplier")
        has_product = not names.kinds.isdisjoint(line.split())
        self._names = [m for m in makers if not has_product and _has_name(line, m)]
        self._names += _CODE.findall(text)
        phrases = vocabulary("shopper").phrases  # "Alugam furadeira?" is about renting.
        self._names += [word for word in said if "service" in phrases.get((word,), ())]

    def may_be_answered_by(self, text: str) -> bool:
        has_most = not self._rare or 2 * len(unnamed(self._rare, text)) < len(self._rare)
        has_many = len(self._telling) - len(unnamed(self._telling, text)) >= _FEW_TERMS
        return (has_most or has_many) and not unnamed(self._names, text)


def _has_name(line: str, name: str) -> bool:
    said = catalogue_words(name)
    return f" {' '.join(said)} " in line and not _usual_words().issuperset(said)


@cache
def _usual_words() -> frozenset[str]:
    merchant, shopper = vocabulary("merchant"), vocabulary("shopper")
    return merchant.known | shopper.known | shopper.chatter


def _cues(text: str) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Each of a shopper's cues that the text has, with its words."""
    said, phrases = tuple(in_full(text).split()), vocabulary("shopper").phrases
    for at, size in product(range(len(said)), range(1, _LONGEST_PHRASE + 1)):
        phrase = said[at : at + size]
        yield from ((cue, phrase) for cue in phrases.get(phrase, ()))


def _topics(text: str) -> Iterator[tuple[str, tuple[str, ...]]]:
    return ((cue, phrase) for cue, phrase in _cues(text) if cue in TOPICS)


def topics_in(text: str) -> set[str]:
    return {topic for topic, _phrase in _topics(text)}


def topic_words(text: str) -> str:
    """The words with which a store's policies speak of the first topic that the text names."""
    cues, known = {cue for cue, _phrase in _cues(text)}, vocabulary("shopper")
    searches = (each.sets for each in known.intents if each.tool == "knowledge.search")
    found = (it for sets in searches for cue, it in sets.items() if cues & {*cue.split("|")})
    return " ".join(next(found, {}).get("topics", ()))


def _asks_only_its_topic(question: str, text: str) -> bool:
    """ "Quanto demora pra chegar?" has no word of "prazo de entrega", and asks nothing else."""
    covered = topics_in(text)
    naming = [word for topic, phrase in _topics(question) if topic in covered for word in phrase]
    return bool(naming) and subject_terms(question) <= subject_terms(" ".join(naming))


def _asks_its_terms(question: str, heading: str) -> bool:
    """Whether it asks for the terms of a heading's topic, as "qual o prazo de troca?" does."""
    asked, headed = topics_in(question), topics_in(heading)
    is_a_suppliers = any(word.startswith("fornecedor") for word in words(question))
    is_asked = not (is_a_suppliers or _ASKING_FOR_TERMS.isdisjoint(words(question)))
    return bool(asked & headed) and is_asked and len(subject_terms(question)) <= _FEW_TERMS


def strays(question: str, text: str) -> bool:
    """Whether the text is on returns and the question is not. Such a text names Pix and freight."""
    going_back = {"refund", "returning", "exchange"}
    is_on_returns = "refund" in topics_in(text) or going_back & topics_in(sentences_of(text)[0])
    return bool(is_on_returns) and going_back.isdisjoint(topics_in(question))


def unnamed(said: Iterable[str], text: str) -> list[str]:
    """Those of the words that the text does not have."""
    starts = _starts(text)
    return [each for each in said if any(t[:_SAME_START] not in starts for t in terms(each))]


def _without_its_afterword(message: str) -> str:
    """What follows the last question mark only says why: "é discreta? moro com meus pais"."""
    question = message.rpartition("?")[0]
    return question if subject_terms(question) else message


async def answering(
    context: ToolContext,
    question: str,
    searched: ToolResult,
    citations: Sequence[Citation],
    *,
    least: float = 0.5,
) -> list[Citation]:
    """The passages of a search that answer, best first. A passage needs more than the `least`
    part of the question's subject, or half that if it is near in meaning."""
    if not citations:
        return []
    near = {each["number"] for each in searched.data.get("passages", ()) if each["match"] == "good"}
    names, question = await store_names(context.tenant), _without_its_afterword(question)
    found = _answers(question, names, citations, near, least)
    story, _comma, clause = question.rpartition(",")
    if not found and story and len(subject_terms(clause)) > 1 and any(_topics(clause)):
        # "A cliente deixou cair, a garantia cobre?"
        found = _answers(clause, names, citations, near, least)
    return found


def _answers(
    question: str, names: StoreNames, citations: Sequence[Citation], near: Set[int], least: float
) -> list[Citation]:
    asked, found = _Question(question, names), []
    for passage in citations:
        text = f"{passage.heading or ''} {passage.snippet}"
        if not asked.may_be_answered_by(f"{passage.source_name} {text}"):
            continue
        shared = shared_part(question, text, common=asked.product_terms)
        is_alike = shared >= least / 2 or _asks_only_its_topic(question, text)
        is_near = passage.number in near or _asks_its_terms(question, passage.heading or "")
        if shared > least or (is_alike and is_near):
            found.append(passage)
    return [passage for passage in found if passage.score >= _CLOSE * found[0].score]


def sentences_of(text: str) -> list[str]:
    return [each.strip() for each in _SENTENCE_END.split(text) if each.strip()]


async def nearest(
    context: ToolContext, question: str, citations: Sequence[Citation], *, least: float = 0.5
) -> tuple[Citation, str] | None:
    """A passage with a sentence that names the `least` part of the question's subject, or two of
    its words, and that sentence with the next. No measure tells reliably whether it answers, so it
    must be offered as no more than the nearest."""
    if not citations:
        return None
    asked = _Question(question, await store_names(context.tenant))
    subject = subject_terms(question) - _common_terms()
    topical = {topic: set(terms(" ".join(phrase))) for topic, phrase in _topics(question)}
    found = []
    for passage in citations:
        for at, sentence in enumerate(sentences := sentences_of(passage.snippet)):
            starts = _starts(sentence)
            named = {term for term in subject if term[:_SAME_START] in starts}
            named = named.union(*(topical.get(it, ()) for it in topics_in(sentence))) & subject
            own = named - asked.product_terms
            if own and (len(named) >= least * len(subject) or len(own) > 1):
                text = "\n".join(sentences[at : at + 2])
                found.append((len(named) / len(subject) + passage.score, passage, text))
    return max(found, key=lambda each: each[0])[1:] if found else None


def best_texts(question: str, texts: Iterable[str], *, least: float = 0.3) -> list[str]:
    """Those that name the most of the subject, if that is more than the `least` part."""
    shared = [(shared_part(question, text), text) for text in texts]
    most = max((part for part, _text in shared), default=0)
    return [text for part, text in shared if part == most > least]
