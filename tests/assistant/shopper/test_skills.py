import zipfile

import pytest

from balcao.assistant.shopper.skills.package import read_package
from balcao.core.errors import Invalid
from tests.support import uploads
from tests.support.skills import SKILL, import_skill, zipped


async def test_a_skill_is_created_edited_replaced_by_a_zip_and_deleted(api):
    matcher = {"any_keywords": ["frete"]}
    skill = await api.ai("POST", "/skills", name="Frete", body="Peça o CEP.", matcher=matcher)
    path = f"/skills/{skill['id']}"
    assert (skill["active"], skill["revision"], skill["matcher"]) == (True, "1", matcher)

    edited = await api.ai("PATCH", path, expected_revision="1", body="Peça a cidade.")
    assert edited["version_id"] != skill["version_id"] and edited["matcher"] == matcher
    stale = await api.ai("PATCH", path, expected_revision="1", active=False, expect=409)
    assert stale["code"] == "revision_conflict"

    package = zipped({"SKILL.md": SKILL, "prazos.md": "30 dias", "run.sh": "echo oi"})
    await import_skill(api, package, skill_id=skill["id"], expect=422)
    replaced = await import_skill(api, package, skill_id=skill["id"], expected_revision="2")
    assert (replaced["name"], replaced["file_names"]) == ("Trocas", ["prazos.md"])
    assert await api.ai("GET", "/skills") == [replaced]

    await api.ai("DELETE", path, expected_revision="3", expect=204)
    await api.ai("GET", path, expect=404)


async def test_a_skill_arrives_and_is_replaced_by_direct_upload(api):
    skill = await uploads.upload(api, zipped({"SKILL.md": SKILL}), "a.zip", kind="skill")
    newer = zipped({"SKILL.md": SKILL.replace("Trocas", "Devoluções")})
    at = {"skill_id": skill["id"], "expected_revision": "1"}
    replaced = await uploads.upload(api, newer, "a.zip", kind="skill", **at)
    await uploads.upload(api, zipped({"../SKILL.md": SKILL}), "a.zip", kind="skill", expect=422)
    large = {"kind": "skill", "byte_size": 5 * 2**20 + 1}
    assert (
        "5 MiB" in (await uploads.start_upload(api, b"", "a.zip", **large, expect=422))["message"]
    )
    assert await api.ai("GET", "/skills") == [replaced]
    assert (replaced["name"], replaced["revision"]) == ("Devoluções", "2")


@pytest.mark.parametrize(
    "files",
    [
        {"SKILL.md": "\ufeff" + SKILL.replace("\n", "\r\n")},
        {"SKILL.md": SKILL.encode("cp1252")},
        {"SKILL.md": SKILL.encode("utf-16")},
        {"SKILL.md": SKILL.replace(": ", ":\xa0")},
        {"SKILL.md": SKILL.replace("name", "Name").replace("troca, ", "troca; ")},
        {
            "SKILL.md": SKILL.replace("description", "Descrição").replace(
                "keywords", "palavras-chave"
            )
        },
        {"trocas/SKILL.md": SKILL, "__MACOSX/trocas/._SKILL.md": b"\xff\0"},
        {"trocas\\skill.md": SKILL.replace("troca, devolução", "[troca, devolução]")},
    ],
)
def test_a_zip_as_people_make_it_reads_like_a_clean_one(files):
    package = read_package(zipped(files))
    assert package == read_package(zipped({"SKILL.md": SKILL}))
    assert package.content.body == "Peça o número do pedido."
    assert package.content.matcher.any_keywords == ["troca", "devolução"]


def understated(size):
    """A zip whose directory hides how far its file expands."""
    content = zipped({"SKILL.md": "a" * size})
    return content.replace(size.to_bytes(4, "little"), (10).to_bytes(4, "little"))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"not a zip", "not a zip"),
        (understated(3_000_000), "damaged"),
        (zipped({"README.md": "x"}), "no SKILL.md"),
        (zipped({"nameless": "x"}).replace(b"nameless", bytes(8)), "no SKILL.md"),
        (zipped({"SKILL.md": '---\nname: "\\UFFFFFFFF"\n---\nx'}), "header"),
        (zipped({"a/SKILL.md": SKILL, "b/SKILL.md": SKILL}), "several skills"),
        (zipped({"SKILL.md": SKILL, "a\\..\\..\\b.md": ""}), "outside"),
        (zipped({"SKILL.md": SKILL, "/etc/b.md": ""}), "outside"),
        (zipped({f"{n}.md": "" for n in range(501)}), "500 files"),
        (zipped({"SKILL.md": SKILL}, zipfile.ZIP_BZIP2), "ordinary zip"),
        (zipped({"SKILL.md": "\n"}), "empty"),
        (zipped({"SKILL.md": SKILL.replace("---\nPeça", "Peça")}), "three hyphens"),
        (zipped({"SKILL.md": SKILL.replace("Como", "Uso: como")}), "at “description: Uso: como"),
        (zipped({"SKILL.md": "---\nname: [a\n---\nx"}), "header"),
        (zipped({"SKILL.md": "---\nname: " + "[" * 3000 + "\n---\nx"}), "header"),
        (zipped({"SKILL.md": '---\nname: "a\\0"\n---\nx'}), "NUL"),
        (zipped({"SKILL.md": "---\nname: a\n---\n"}), "body"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_zip_is_refused_with_its_cause(content, cause):
    with pytest.raises(Invalid, match=cause):
        read_package(content)
