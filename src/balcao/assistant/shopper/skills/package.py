"""Reads a skill's zip in memory: a `SKILL.md`, and the text files that lie beside it."""

import io
import re
import zlib
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

import yaml
from pydantic import ValidationError

from balcao.assistant.shopper.skills.schemas import SkillContent
from balcao.core.errors import Invalid
from balcao.core.i18n import _
from balcao.core.routing import MIB, nul_refused
from balcao.text.documents.decoding import decode
from balcao.text.folding import fold

MAX_PACKAGE_BYTES = 5 * MIB
MAX_EXPANDED_BYTES = 20 * MIB
MAX_TEXT_BYTES = 1 * MIB
MAX_MEMBERS = 500
MAX_HEADER_CHARS = 10_000
TEXT_SUFFIXES = {".md", ".markdown", ".txt", ".csv", ".json"}

_HEADER = re.compile(r"\s*---[ \t]*\n(.*?)^---[ \t]*$", re.DOTALL | re.MULTILINE)
_UNCLOSED_HEADER = re.compile(r"\s*---[ \t]*\n\s*[\w-]+:")
_FIELDS = {"nome": "name", "descricao": "description", "palavras-chave": "keywords"}
_TITLE = re.compile(r"^# +(.+)", re.MULTILINE)


@dataclass(frozen=True)
class Package:
    content: SkillContent
    files: dict[str, str]


def check_size(size: int) -> None:
    if size > MAX_PACKAGE_BYTES:
        raise Invalid(_("A skill's zip may have at most 5 MiB."))


def read_package(content: bytes) -> Package:
    check_size(len(content))
    try:
        with ZipFile(io.BytesIO(content)) as archive:
            members = _members(archive)
            main = _main_file(members)
            texts = _texts(archive, members, main.parent)
    except (BadZipFile, EOFError, NotImplementedError, ValueError, zlib.error) as error:
        raise Invalid(_("The file is not a zip, or it is damaged.")) from error
    return Package(_skill(texts.pop(main.name), main.parent.name), texts)


def _members(archive: ZipFile) -> dict[PurePosixPath, ZipInfo]:
    listed = archive.infolist()
    if len(listed) > MAX_MEMBERS or sum(info.file_size for info in listed) > MAX_EXPANDED_BYTES:
        raise Invalid(_("A skill's zip may expand to at most 500 files and 20 MiB."))
    members = {}
    for info in listed:
        path = PurePosixPath(info.filename.replace("\\", "/"))
        if path.is_absolute() or ".." in path.parts or re.match("[A-Za-z]:", info.filename):
            raise Invalid(_("The zip has a path that leads outside it."))
        hidden = any(part.startswith(".") or part == "__MACOSX" for part in path.parts)
        if not (hidden or info.filename.endswith("/")):
            members[path] = info
    return members


def _main_file(members: dict[PurePosixPath, ZipInfo]) -> PurePosixPath:
    found = [path for path in members if path.name.lower() == "skill.md"]
    if not found:
        raise Invalid(_("The zip has no SKILL.md."))
    main = min(found, key=lambda path: len(path.parts))
    if sum(len(path.parts) == len(main.parts) for path in found) > 1:
        raise Invalid(_("The zip has several skills. Send one in each zip."))
    return main


def _texts(
    archive: ZipFile, members: dict[PurePosixPath, ZipInfo], folder: PurePosixPath
) -> dict[str, str]:
    wanted = {
        str(path.relative_to(folder)): info
        for path, info in members.items()
        if path.is_relative_to(folder) and path.suffix.lower() in TEXT_SUFFIXES
    }
    if sum(info.file_size for info in wanted.values()) > MAX_TEXT_BYTES:
        raise Invalid(_("A skill's text files may add up to at most 1 MiB."))
    return {name: _text(archive, info) for name, info in wanted.items()}


def _text(archive: ZipFile, info: ZipInfo) -> str:
    # Python bounds the output of these two methods alone.
    if info.flag_bits & 1 or info.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise Invalid(_("Use an ordinary zip, with no password."))
    with archive.open(info) as member:
        text = decode(member.read(info.file_size + 1))
    if "\0" in text:
        raise Invalid(nul_refused())
    return re.sub(r"\r\n?", "\n", text)


def _skill(text: str, folder_name: str) -> SkillContent:
    if not text.strip():
        raise Invalid(_("SKILL.md is empty."))
    match = _HEADER.match(text)
    if not match and _UNCLOSED_HEADER.match(text):
        raise Invalid(_("The header of SKILL.md must end with a line of three hyphens (---)."))
    header, body = (_header(match[1]), text[match.end() :]) if match else ({}, text)
    title = _TITLE.search(body)
    keywords = header.get("keywords")
    if isinstance(keywords, str):
        keywords = [word for word in re.split("[,;\n]", keywords) if word.strip()]
    fields = {
        "name": header.get("name") or (title[1] if title else folder_name),
        "description": header.get("description", ""),
        "body": body,
        "matcher": header.get("matcher") or ({"any_keywords": keywords} if keywords else None),
    }
    try:
        skill = SkillContent.model_validate(fields)
    except ValidationError as error:
        problem = error.errors(include_input=False)[0]
        raise Invalid(f"SKILL.md: {problem['loc'][0]}: {problem['msg']}") from error
    keywords = skill.matcher.any_keywords if skill.matcher else []
    if "\0" in "".join([skill.name, skill.description, *keywords]):  # YAML can spell it `\0`.
        raise Invalid(nul_refused())
    return skill


def _header(text: str) -> dict[str, Any]:
    fault = _("The header of SKILL.md must be YAML fields, in at most 10,000 characters.")
    if len(text) > MAX_HEADER_CHARS:
        raise Invalid(fault)
    try:
        # The base loader builds strings, lists and maps only, so `name: 2024` stays text.
        header = yaml.load(text.replace("\xa0", " "), yaml.BaseLoader) or {}
    except yaml.MarkedYAMLError as error:
        mark = error.context_mark or error.problem_mark
        message = _(
            'The header of SKILL.md is not YAML at “{line}”. Write field: "value", with quotes.',
            line=text.split("\n")[mark.line if mark else 0][:80],
        )
        raise Invalid(message) from error
    except (yaml.YAMLError, OverflowError, RecursionError, ValueError) as error:
        raise Invalid(fault) from error
    if not isinstance(header, dict):
        raise Invalid(fault)
    return {_FIELDS.get(fold(name), fold(name)): value for name, value in header.items()}
