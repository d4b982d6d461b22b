"""Finds the examples nearest in meaning to a message that no intent's cues matched."""

from typing import NamedTuple

from balcao.assistant.understanding.vocabulary import Intent, Vocabulary
from balcao.core.i18n import language
from balcao.core.runtime import Runtime
from balcao.llm.embedder import Vectors
from balcao.llm.errors import ProviderError
from balcao.llm.local import local_embedder


class Resemblance(NamedTuple):
    similarity: float
    intent: Intent
    example: str


class ExampleVectors:
    """Made when a message first needs them."""

    def __init__(self, runtime: Runtime) -> None:
        self.of: dict[tuple[Vocabulary, str], Vectors] = {}


def _sentences(intent: Intent) -> list[str]:
    return [*intent.examples.get(language(), ()), *intent.stories]


async def resembling(runtime: Runtime, vocabulary: Vocabulary, text: str) -> list[Resemblance]:
    """The examples in the reader's language, nearest first. None without the local search model,
    since a message is never sent to another server to be understood."""
    if runtime.settings.embedding != "local":
        return []
    examples = [(i, each) for i in vocabulary.intents for each in _sentences(i)]
    kept, key = runtime.shared(ExampleVectors).of, (vocabulary, language())
    try:
        embedder = await local_embedder(runtime.settings)
    except ProviderError:
        return []
    if key not in kept:
        kept[key] = await embedder.embed_passages([example for _intent, example in examples])
    similarities = kept[key] @ await embedder.embed_query(text)
    found = [Resemblance(float(s), *each) for s, each in zip(similarities, examples, strict=True)]
    return sorted(found, key=lambda each: -each.similarity)
