"""Made-up chunks and queries, the same on every run, and the forms in which Balcão holds them."""

import uuid
from dataclasses import replace
from itertools import product

import numpy as np

from balcao.knowledge.chunks import LOCAL_SCALE
from balcao.knowledge.models import KEYS, Chunk, Source, Space
from balcao.knowledge.ranking.block import MAX_ROWS, Passage, build_block
from balcao.knowledge.ranking.calibration import PROBES
from balcao.knowledge.ranking.encoding import TOKEN, encode_text
from balcao.knowledge.ranking.hybrid import Ranking
from balcao.knowledge.ranking.passage_set import PassageSet
from balcao.knowledge.ranking.query import parse_query
from balcao.knowledge.ranking.scanning import scan
from balcao.knowledge.search import Search
from balcao.knowledge.versions import new_edition
from balcao.llm.embedder import quantize, unit_length
from balcao.llm.local import DIMENSION, LOCAL_MODEL_ID, load_local_embedder

SOURCES, WORDS, STOPWORD_SHARE = 1000, 100, 0.4
REAL_VECTORS, NOISE = 2000, 0.02
MODEL = LOCAL_MODEL_ID


class Corpus:
    """Words have Zipf frequencies. Vectors are the local model's, of short phrases, plus noise."""

    @classmethod
    async def make(cls, settings):
        words = sorted({word for pair in PROBES for word in " ".join(pair).split()})
        phrases = np.random.default_rng(0).choice(words, (REAL_VECTORS, 5))
        embedder = await load_local_embedder(settings)
        return cls(await embedder.embed_passages([" ".join(phrase) for phrase in phrases]))

    def __init__(self, real_vectors):
        self._real = real_vectors
        syllables = [a + b for a in "bcdfglmnprtv" for b in "aeiou"]
        made_up = ["".join(parts) + "x" for parts in product(syllables, repeat=3)]
        self.words = np.array(["de", *made_up[:50_000]], object)
        self.tokens = np.frombuffer(encode_text(" ".join(self.words)), TOKEN)
        shares = 1 / (np.arange(1, len(self.words)) + 10)
        shares = np.append(STOPWORD_SHARE, shares / shares.sum() * (1 - STOPWORD_SHARE))
        self._pool = np.random.default_rng(1).choice(len(self.words), 2**22, p=shares)

    def _vectors(self, rng, count):
        noise = rng.standard_normal((count, DIMENSION), np.float32) * NOISE
        return unit_length(self._real[rng.integers(len(self._real), size=count)] + noise)

    def chunks(self, size, sources=SOURCES):
        """Batches of chunks: their keys, their sources, their words' numbers and their vectors."""
        rng = np.random.default_rng(2)
        for start in range(0, size, MAX_ROWS):
            keys = np.arange(start, min(start + MAX_ROWS, size))
            words = self._pool[rng.integers(len(self._pool), size=(len(keys), WORDS))]
            yield keys, keys * sources // size, words, self._vectors(rng, len(keys))

    def texts(self, words):
        return [" ".join(row) for row in self.words[words]]

    def queries(self, count):
        """Six words and a vector each."""
        rng = np.random.default_rng(3)
        words = rng.choice(self._pool[self._pool > 0], (count, 6))
        return list(zip(self.texts(words), self._vectors(rng, count), strict=True))


class Library:
    """Chunks in sources of equal size, in one passage set."""

    def __init__(self, corpus, size, sources=SOURCES, *, keep_floats=True):
        self.tokens, self.vectors, owners, floats, blocks = [], [], [], [], []
        for keys, numbers, words, vectors in corpus.chunks(size, sources):
            tokens = [row.tobytes() for row in corpus.tokens[words]]
            packed = [row.tobytes() for row in quantize(vectors)]
            passages = list(map(Passage, numbers.tolist(), keys.tolist(), tokens, packed))
            blocks.append(build_block(MODEL, DIMENSION, passages))
            self.tokens += tokens
            self.vectors += packed
            owners.append(numbers)
            floats.append(vectors if keep_floats else vectors[:0].copy())
        self.owners, self.floats = np.concatenate(owners), np.concatenate(floats)
        self.passage_set = PassageSet().plus(blocks)

    def rank(self, text, vector, sources=None, *, in_floats=False):
        """The ten best keys, each with its ranks by meaning and by words."""
        query = parse_query(text)
        scans = scan(self.passage_set.views(sources), query, {MODEL: vector})
        if in_floats:
            cosines = self.floats @ vector
            scans = [replace(part, cosines=cosines[part.keys]) for part in scans]
        ranking = Ranking(query, scans, {MODEL: LOCAL_SCALE})
        shortlist = ranking.shortlist(10, 0.3)
        if not in_floats:
            ranking.refine(shortlist, [self.vectors[each.key] for each in shortlist])
        best = ranking.rerank(shortlist, [self.tokens[each.key] for each in shortlist])[:10]
        return {each.key: ranking.places(each) for each in best}

    def nearest(self, vector, sources=None):
        """The ten keys that an exact search by float32 vectors alone gives."""
        cosines = self.floats @ vector
        if sources is not None:
            cosines[~np.isin(self.owners, list(sources))] = -1
        return np.argpartition(cosines, -10)[-10:].tolist()

    async def store(self, tenant):
        """Write the rows as indexing would have, and give the sources' ids."""
        numbers, counts = np.unique(self.owners, return_counts=True)
        ids = {number: uuid.uuid4() for number in numbers.tolist()}
        source = {"name": "-", "kind": "text", "status": "ready", "model": MODEL}
        source |= {"base_number": 1, "active_number": 1, "active_version_id": uuid.uuid4()}
        size = self.passage_set.nbytes // len(self.owners)
        sources = (
            source | {"id": id, "chunk_count": count, "search_bytes": count * size}
            for id, count in zip(ids.values(), counts.tolist(), strict=True)
        )
        rows = zip(self.owners.tolist(), self.vectors, self.tokens, strict=True)
        chunks = (
            {"source_id": ids[owner], "key": KEYS + n, "ordinal": n, "content": "palavra " * WORDS}
            | {"vector_hash": n, "vectors": vector, "tokens": tokens}
            for n, (owner, vector, tokens) in enumerate(rows)
        )
        space = {"model": MODEL, "dimension": DIMENSION, **LOCAL_SCALE._asdict()}
        async with tenant.write() as db:
            await db.insert_many(Source, sources)
            await db.insert_many(Space, [space])
            await db.insert_many(Chunk, chunks)
            await new_edition(db)
        return ids


async def search_stored(tenant, text, vector, source_ids=None):
    """What `Library.rank` gives, by the whole search: its cache check, SQL and hits."""
    search = Search(text, source_ids, top_k=10, vectors={MODEL: vector})
    await search.run(tenant)
    return {hit.ordinal: (hit.vector_rank, hit.text_rank) for hit in search.hits}
