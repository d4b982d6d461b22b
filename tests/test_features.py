import re
from pathlib import Path

import pytest

from balcao import features

SOURCE = Path(features.__file__).parent


@pytest.mark.parametrize(
    ("listed", "declaration"),
    [
        (features.TABLES, r"^    __tablename__ = "),
        (features.JOBS, r"^@job\("),
        (features.HOOKS, r"^@?\w+\.connect\b"),
        (features.ROUTES, r"^router = "),
    ],
    ids=["tables", "jobs", "hooks", "routes"],
)
def test_every_module_that_declares_one_is_listed(listed, declaration):
    declaring = [
        ".".join(path.relative_to(SOURCE).with_suffix("").parts)
        for path in SOURCE.rglob("*.py")
        if re.search(declaration, path.read_text("utf-8"), re.MULTILINE)
    ]
    assert sorted(listed) == sorted(declaring)
