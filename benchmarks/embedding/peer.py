"""Embeds each line of input, a JSON list of texts, and answers with its wall and CPU seconds.

It has an environment of its own, as sentence-transformers needs older tokenizers than Balcão does.
"""

import json
import sys
import time

from sentence_transformers import SentenceTransformer

model = SentenceTransformer(sys.argv[1], device="cpu")
for line in sys.stdin:
    texts, started, used = json.loads(line), time.perf_counter(), time.process_time()
    model.encode(texts, batch_size=int(sys.argv[2]))
    print(time.perf_counter() - started, time.process_time() - used, flush=True)
