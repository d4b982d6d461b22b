"""The child process: a line of JSON and a file come in, and JSON goes out."""

import json
import os
import pkgutil
import sys
from typing import Any

from balcao.text.documents.errors import Unreadable
from balcao.text.documents.limits import Limits, apply_limits


def _answer(request: dict[str, Any], data: bytes) -> dict[str, Any]:
    task = pkgutil.resolve_name(request["task"])
    try:
        return {"result": task(data, **request["arguments"])}
    except Unreadable as error:
        return {"cause": error.code}
    except (MemoryError, RecursionError):
        return {"cause": "document_too_complex"}


def main() -> None:
    request = json.loads(sys.stdin.buffer.readline())
    apply_limits(Limits(**request["limits"]))
    with os.fdopen(os.dup(1), "wb") as reply:
        os.dup2(2, 1)  # What a library prints must not end up in the reply.
        answer = _answer(request, sys.stdin.buffer.read())
        reply.write(json.dumps(answer, ensure_ascii=False).encode(errors="replace"))


if __name__ == "__main__":
    main()
