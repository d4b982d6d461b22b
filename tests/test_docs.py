import asyncio
import json
import os
import re
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from balcao.core.settings import Settings
from tests.support.programs import find_program

ROOT = Path(__file__).parents[1]


def holds(actual, expected):
    """Whether `actual` has all that `expected` shows."""
    if isinstance(expected, dict):
        return all(key in actual and holds(actual[key], expected[key]) for key in expected)
    if isinstance(expected, list):
        return len(actual) == len(expected) and all(map(holds, actual, expected))
    return actual == expected


@pytest.mark.live
async def test_the_integration_guide_runs_as_written(api, settings):
    find_program("curl"), find_program("jq")
    page = (ROOT / "docs/integrating.md").read_text("utf-8")
    fences = [token for token in MarkdownIt().parse(page) if token.type == "fence"]
    script = "".join(each.content if each.info == "sh" else "printf '\\0'\n" for each in fences)
    shown = [json.loads(each.content) for each in fences if each.info == "json"]
    names = {"URL": settings.public_url, "STORE": api.store_id, "TOKEN": api.token}

    shell = await asyncio.create_subprocess_exec(
        "bash",
        "-eo",
        "pipefail",
        "-c",
        script,
        env=os.environ | names,
        stdout=asyncio.subprocess.PIPE,
    )
    output, _ = await shell.communicate()

    assert shell.returncode == 0, output
    for reply, expected in zip(output.split(b"\0")[:-1], shown, strict=True):
        assert holds(json.loads(reply), expected), reply


def test_every_setting_is_documented():
    page = (ROOT / "docs/configuration.md").read_text("utf-8")
    assert [name for name in Settings.model_fields if f"`BALCAO_{name.upper()}`" not in page] == []


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_between_pages_leads_somewhere():
    broken = []
    for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]:
        for path, anchor in re.findall(r"\]\(([\w./-]*)(?:#([\w-]+))?\)", page.read_text("utf-8")):
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {path}#{anchor}")
    assert broken == []
