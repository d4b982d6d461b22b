"""pgvector, Chroma and LanceDB over the same chunks. Each builds its index once, in a folder.

A search takes a text, a vector and the sources to keep, or None for all, and gives only keys.
"""

import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager

import chromadb
import lancedb
import psycopg
import pyarrow as pa
from lancedb.index import Bitmap, HnswSq, IvfRq
from pgvector.psycopg import register_vector

from balcao.llm.local import DIMENSION


def _once(folder, build):
    """Call `build` unless an earlier run finished it."""
    done = folder.with_suffix(".built")
    if not done.exists():
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        print(f"Building {folder}", flush=True)
        build()
        done.touch()


@contextmanager
def _postgres(programs, folder):
    user = "nobody" if os.geteuid() == 0 else None  # PostgreSQL refuses to run as root.
    with tempfile.TemporaryDirectory() as sockets:
        for owned in (folder, sockets) if user else ():
            shutil.chown(owned, user)

        def call(name, *arguments):
            command = [programs / name, "-D", folder, *arguments]
            subprocess.run(command, check=True, stdout=subprocess.DEVNULL, user=user, cwd=folder)

        if not any(folder.iterdir()):
            call("initdb", "-U", "bench", "-A", "trust", "-E", "UTF8", "--no-locale", "-N")
        # Everything fits in memory, and no query is worth compiling.
        tuning = "shared_buffers=2GB maintenance_work_mem=2GB work_mem=64MB random_page_cost=1.1"
        options = [f"-c {setting}" for setting in (*tuning.split(), "jit=off", "listen_addresses=")]
        call("pg_ctl", "start", "-l", folder / "log", "-o", " ".join([f"-k {sockets}", *options]))
        try:
            with psycopg.connect(host=sockets, user="bench", dbname="postgres") as db:
                db.autocommit = True
                db.execute("CREATE EXTENSION IF NOT EXISTS vector")
                register_vector(db)
                yield db
        finally:
            call("pg_ctl", "stop", "-m", "fast")


class Pgvector:
    """HNSW over inner products, and GIN over a stored tsvector, fused by reciprocal rank."""

    _NEAREST = "SELECT key, vector <#> %(vector)b AS cost FROM chunks ORDER BY cost LIMIT 20"
    _HYBRID = f"""
        WITH nearest AS ({_NEAREST}), worded AS (
            SELECT key, -ts_rank(words, query) AS cost
            FROM chunks, to_tsquery('portuguese', %(text)s) query
            WHERE words @@ query ORDER BY cost LIMIT 20
        ), ranks AS (
            SELECT key, rank() OVER (ORDER BY cost) FROM nearest
            UNION ALL SELECT key, rank() OVER (ORDER BY cost) FROM worded
        )
        SELECT key FROM ranks GROUP BY key ORDER BY sum(1.0 / (60 + rank)) DESC LIMIT 10"""

    def __init__(self, stack, programs, folder, corpus, size):
        def build():
            with _postgres(programs, folder) as db:
                self._fill(db, corpus, size)

        _once(folder, build)
        self._db = stack.enter_context(_postgres(programs, folder))
        self._db.execute("CREATE EXTENSION IF NOT EXISTS pg_prewarm")
        for relation in ("chunks", "by_vector", "by_words"):
            self._db.execute("SELECT pg_prewarm(%s)", [relation])

    def _fill(self, db, corpus, size):
        db.execute(
            f"""CREATE TABLE chunks (key int, vector vector({DIMENSION}) STORAGE PLAIN,
            content text STORAGE EXTERNAL, words tsvector STORAGE PLAIN
            GENERATED ALWAYS AS (to_tsvector('portuguese', content)) STORED)"""
        )
        with db.cursor().copy("COPY chunks (key, vector, content) FROM STDIN BINARY") as copy:
            copy.set_types(["int4", "vector", "text"])
            for keys, _sources, words, vectors in corpus.chunks(size):
                for row in zip(keys.tolist(), vectors, corpus.texts(words), strict=True):
                    copy.write_row(row)
        db.execute("CREATE INDEX by_vector ON chunks USING hnsw (vector vector_ip_ops)")
        db.execute("CREATE INDEX by_words ON chunks USING gin (words)")
        db.execute("VACUUM ANALYZE chunks")

    def _keys(self, query, **values):
        return [row[0] for row in self._db.execute(query, values, prepare=True)]

    def nearest(self, text, vector):
        return self._keys(self._NEAREST, vector=vector)[:10]

    def hybrid(self, text, vector, *, joined_by):
        return self._keys(self._HYBRID, text=joined_by.join(text.split()), vector=vector)


class Chroma:
    def __init__(self, folder, corpus, size):
        def collection():
            settings = chromadb.Settings(anonymized_telemetry=False)
            return chromadb.PersistentClient(folder, settings).get_or_create_collection(
                "chunks", configuration={"hnsw": {"space": "ip"}}, embedding_function=None
            )

        def build():
            chunks = collection()
            for keys, sources, _words, vectors in corpus.chunks(size):
                for start in range(0, len(keys), 5000):
                    some = slice(start, start + 5000)
                    labels = [{"source": source} for source in sources[some].tolist()]
                    chunks.add(list(map(str, keys[some])), vectors[some], labels)

        _once(folder, build)
        self._chunks = collection()

    def nearest(self, text, vector, sources):
        where = {"source": {"$in": list(sources)}}
        found = self._chunks.query([vector], n_results=10, where=where, include=[])
        return list(map(int, found["ids"][0]))


class Lance:
    """Filters before it searches, through a bitmap index."""

    #: LanceDB's docs advise the second for filtered searches.
    INDEXES = (("IVF_HNSW_SQ", HnswSq), ("IVF_RQ", IvfRq))

    def __init__(self, folder, corpus, size, index):
        def build():
            parts = [
                pa.table(
                    {
                        "source": sources,
                        "vector": pa.FixedSizeListArray.from_arrays(vectors.ravel(), DIMENSION),
                    }
                )
                for _keys, sources, _words, vectors in corpus.chunks(size)
            ]
            table = lancedb.connect(folder).create_table("chunks", pa.concat_tables(parts))
            table.create_index("vector", config=index(distance_type="cosine"))
            table.create_index("source", config=Bitmap())

        _once(folder, build)
        self._table = lancedb.connect(folder).open_table("chunks")

    def nearest(self, text, vector, sources, *, refine=None):
        """In a table written at once, a row's id is its key, so no row has to be read."""
        query = self._table.search(vector).distance_type("cosine").limit(10)
        query = query.where(f"source IN ({', '.join(map(str, sources))})", prefilter=True)
        query = query.refine_factor(refine) if refine else query
        return query.select(["_distance"]).with_row_id(True).to_arrow()["_rowid"].to_pylist()
