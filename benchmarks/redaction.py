"""How much personal data the redactor catches, and how much ordinary text it alters.

    python -m benchmarks.redaction [--clean messages.jsonl] [--misses]

`tests/text/redaction/labelled.py` describes the conversations that it is measured on.
"""

import argparse
import json
from collections import Counter
from pathlib import Path

from balcao.text.redaction import redact
from tests.text.redaction.labelled import FILLS, FOLDER, outcomes


def report(path: Path, *, misses: bool) -> None:
    results = list(outcomes(path))
    total = Counter(label for label, _right, _text in results)
    right = Counter(label for label, was_right, _text in results if was_right)
    groups = {"structured identifiers": sorted(total.keys() - {"name", "keep"})}
    print(f"{path.name}: {total.total() // FILLS} marked values, each filled {FILLS} times")
    for name, labels in (groups | {label: [label] for label in sorted(total)}).items():
        got, of = (sum(counts[label] for label in labels) for counts in (right, total))
        print(f"  {name:24}{got:5}/{of:<5}{got / of:7.1%}")
    for label, was_right, text in dict.fromkeys(results) if misses else ():
        if not was_right:
            print(f"  missed {label}: {text}")


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the redactor.")
    parser.add_argument("--clean", type=Path, help="JSON lines whose `text` has no personal data")
    parser.add_argument("--misses", action="store_true", help="print each wrong result")
    options = parser.parse_args()
    for name in ("tuning.txt", "held_out.txt"):
        report(FOLDER / name, misses=options.misses)
    if options.clean:
        lines = options.clean.read_text(encoding="utf-8").splitlines()
        texts = [json.loads(line)["text"] for line in lines]
        altered = [after for text in texts if (after := redact(text)) != text]
        print(f"{options.clean.name}: {len(altered)} of {len(texts)} altered")
        for text in altered if options.misses else ():
            print(f"  {text}")


if __name__ == "__main__":
    main()
