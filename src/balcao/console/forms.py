"""Forms that keep what was typed and name the field at fault."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from types import TracebackType
from typing import Any, Self, TypeVar, get_origin

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails
from starlette.datastructures import FormData, UploadFile

from balcao.core.api_shapes import Revision
from balcao.core.errors import AppError, Invalid, NotFound, TooLarge, Unauthenticated
from balcao.core.i18n import _, format_number
from balcao.core.routing import nul_refused

_PROSE_FIELD = re.compile(r"answer|body|content|text|system_prompt|page-\d+")

T = TypeVar("T")
M = TypeVar("M", bound=BaseModel)


class _ExpectedRevision(BaseModel):
    expected_revision: Revision


class Submission:
    """What a form sent. As a context manager, it turns a refusal into the form's errors:

    with visit.form as form:
        await rename(actor, form.parse(Rename))
        return visit.redirect("/things", _("Saved."))
    return await show_thing(visit, id)
    """

    def __init__(self, data: FormData) -> None:
        self._data = data
        #: Messages by field name. The one under "" is about the whole form.
        self.errors: dict[str, str] = {}
        self.status = 200
        #: Whether a form on the page has taken the errors.
        self.shown = False
        #: After a revision conflict, the revision that saving again would replace.
        self.newer_revision: str | None = None

    def texts(self, name: str) -> list[str]:
        values = self._data.getlist(name)
        return [value.replace("\r\n", "\n") for value in values if isinstance(value, str)]

    def text(self, name: str) -> str:
        return next(reversed(self.texts(name)), "")

    @property
    def revision(self) -> int:
        """The revision that the person was looking at."""
        return self.parse(_ExpectedRevision).expected_revision

    def long_texts(self) -> list[str]:
        """What would be a pity to type again, for when the form itself cannot be shown."""
        names = (name for name in self._data if _PROSE_FIELD.fullmatch(name))
        return [text for name in names if (text := self.text(name).strip())]

    def file(self, name: str) -> UploadFile:
        upload = self._data.get(name)
        if not isinstance(upload, UploadFile) or not upload.filename:
            raise Invalid(_("Choose a file."), field=name)
        if "\0" in upload.filename:
            raise Invalid(nul_refused(), field=name)
        return upload

    def read(self, name: str, reader: Callable[[str], T]) -> T | None:
        """A field through one of the readers in `number_fields`, or None when it is blank."""
        try:
            return reader(self.text(name)) if self.text(name).strip() else None
        except ValueError as error:
            raise Invalid(str(error), field=name) from error

    @contextmanager
    def about(self, name: str) -> Iterator[None]:
        """Blame that field for a refusal of the input that names none."""
        try:
            yield
        except (Invalid, TooLarge) as error:
            error.details.setdefault("field", name)
            raise
        except ValidationError as error:
            problem = error.errors()[0]
            if problem["loc"]:
                raise
            raise Invalid(explain_problem(problem), field=name) from error

    def parse(self, model: type[M], **given: Any) -> M:
        """The fields as `model`. Blank ones count as left out; `given` adds or replaces some."""
        for name in self._data:
            if any("\0" in text for text in self.texts(name)):
                raise Invalid(nul_refused(), field=name)
        values: dict[str, Any] = {}
        for name, spec in model.model_fields.items():
            if get_origin(spec.annotation) is list:
                values[name] = self.texts(name)
            elif self.text(name).strip():
                values[name] = self.text(name)
        return model.model_validate(values | given)

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self, kind: type | None, error: BaseException | None, trace: TracebackType | None
    ) -> bool:
        if isinstance(error, ValidationError):
            self.status = Invalid.status
            for problem in error.errors():
                names = [part for part in problem["loc"] if isinstance(part, str)]
                self.errors.setdefault(names[-1] if names else "", explain_problem(problem))
        elif isinstance(error, AppError) and not isinstance(error, NotFound):
            self.status = error.status
            self.errors[error.details.get("field", "")] = for_people(error)
            if error.code == "revision_conflict":
                self.newer_revision = error.details.get("current_revision")
        else:
            return False
        return True


def for_people(error: AppError) -> str:
    """Some messages are fixed by the API, in English and for programmers."""
    if "privilege_required_any" in error.details:
        return _("Only an administrator of this store can do this.")
    if isinstance(error, Unauthenticated):
        return _("Your session has ended. Sign in again.")
    if error.code == "no_provider":
        return _("No AI model is set up. An administrator can add one in Settings.")
    return error.message


def explain_problem(problem: ErrorDetails) -> str:
    limits = problem.get("ctx", {})
    match problem["type"]:
        case "string_too_short" if limits["min_length"] > 1:
            return _("Use at least {count} characters.", count=limits["min_length"])
        case "missing" | "string_too_short":
            return _("Fill in this field.")
        case "string_too_long":
            return _("Use at most {count} characters.", count=format_number(limits["max_length"]))
        case "too_short":
            return _("Choose at least {count}.", count=limits["min_length"])
        case "too_long":
            return _("Choose at most {count}.", count=limits["max_length"])
        case "greater_than_equal":
            return _("Use {limit} or more.", limit=limits["ge"])
        case "greater_than":
            return _("Use more than {limit}.", limit=limits["gt"])
        case "less_than_equal":
            return _("Use {limit} or less.", limit=limits["le"])
        case "less_than":
            return _("Use less than {limit}.", limit=limits["lt"])
        case "int_parsing" | "int_from_float":
            return _("Use a whole number.")
        case "float_parsing" | "decimal_parsing" | "finite_number":
            return _("Use a number.")
        case "literal_error" | "enum" | "uuid_parsing":
            return _("Choose one of the options.")
        case "invalid":
            return problem["msg"]
        case "value_error":
            return str(limits["error"])
    return _("This is not in the expected format.")


@dataclass
class Form:
    """One form on a page: the saved values, or what was typed when saving it failed."""

    id: str
    saved: Mapping[str, Any]
    failed: Submission | None
    #: Filled in as the fields are rendered, for the list of errors above them.
    labels: dict[str, str] = field(default_factory=dict)

    @property
    def errors(self) -> dict[str, str]:
        return self.failed.errors if self.failed else {}

    @property
    def conflict(self) -> bool:
        return bool(self.failed and self.failed.newer_revision)

    def field_id(self, name: str, label: str) -> str:
        self.labels[name] = label
        return f"{self.id}-{name}"

    def values(self, name: str) -> list[str]:
        return self.failed.texts(name) if self.failed else self._saved(name)

    def value(self, name: str) -> str:
        return next(reversed(self.values(name)), "")

    def revision(self, current: object) -> str:
        """The revision that the person has seen. Only a conflict, which shows them the newer
        values, moves it on."""
        if self.failed:
            return self.failed.newer_revision or self.failed.text("expected_revision")
        return str(current)

    def theirs(self, name: str) -> str | None:
        """After a conflict, the saved value where it differs from the typed one."""
        saved = "".join(self._saved(name))
        return saved if self.conflict and saved != self.value(name) else None

    def _saved(self, name: str) -> list[str]:
        value = self.saved.get(name)
        if isinstance(value, bool):
            return [str(value).lower()]
        if isinstance(value, list | tuple | set | frozenset):
            return [str(item) for item in value]
        return [] if value is None else [str(value)]
