"""Whether a text answers a question, judged by their words and how near they are in meaning."""

from collections.abc import Iterable, Sequence
from functools import cache

from balcao.assistant.engine.tools import Citation, ToolResult
from balcao.assistant.understanding.vocabulary import vocabulary
from balcao.text.analysis import terms, terms_of, words

#: A passage that scores less than this part of the best is left out.
_CLOSE = 0.8
#: Stems that start alike for this long are taken for one word: "devolver" and "devolução".
_SAME_START = 5


@cache
def _empty_words() -> frozenset[str]:
    known = vocabulary("shopper")
    empty = {"greeting", "thanks", "how_many", "which", "not"}
    said = (word for phrase, cues in known.phrases.items() if empty >= {*cues} for word in phrase)
    return known.grammar | known.filler | set(said)


@cache
def _common_terms() -> frozenset[str]:
    return frozenset(terms(" ".join(vocabulary("shopper").common)))


def in_full(message: str) -> str:
    """The message's words with its abbreviations written out."""
    spellings = vocabulary("shopper").spellings
    return " ".join(spellings.get(word, word) for word in words(message))


def subject_terms(question: str) -> set[str]:
    """The stems that say what is asked."""
    kept = (word for word in in_full(question).split() if word not in _empty_words())
    return {term for word in kept if not word.isdigit() for term in terms_of(word)}


def shared_part(question: str, text: str) -> float:
    """How much of the question's subject the text names, from 0 to 1. Words that any text of a
    store has, such as "produto", count only beside another."""
    subject, starts = subject_terms(question), {term[:_SAME_START] for term in terms(text)}
    found = {term for term in subject if term[:_SAME_START] in starts}
    is_telling = found - _common_terms() or (len(found) > 1 and found == subject)
    return len(found) / len(subject) if is_telling else 0


def answering(
    question: str, searched: ToolResult, citations: Sequence[Citation], *, least: float = 0.5
) -> list[Citation]:
    """The passages of a search that answer, best first. One that is near in meaning needs some of
    the question's subject, and any other needs more than the `least` part of it."""
    near = {each["number"] for each in searched.data.get("passages", ()) if each["match"] == "good"}
    found = []
    for passage in citations:
        shared = shared_part(question, f"{passage.heading or ''} {passage.snippet}")
        if shared > least or (shared and passage.number in near):
            found.append(passage)
    return [passage for passage in found if passage.score >= _CLOSE * found[0].score]


def best_texts(question: str, texts: Iterable[str], *, least: float = 0.3) -> list[str]:
    """Those that name the most of the subject, if that is more than the `least` part."""
    shared = [(shared_part(question, text), text) for text in texts]
    most = max((part for part, _text in shared), default=0)
    return [text for part, text in shared if part == most > least]
