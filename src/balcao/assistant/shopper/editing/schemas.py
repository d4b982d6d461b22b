from datetime import datetime
from typing import Annotated, Any, Literal, Self
from uuid import UUID

from pydantic import (
    AfterValidator,
    ConfigDict,
    Field,
    StringConstraints,
    ValidationError,
    field_validator,
    model_validator,
)
from pydantic_core import to_json

from balcao.assistant.shopper.editing.conduct import Phrases, Safety, Style, unless_given
from balcao.assistant.shopper.models import AgentVersion, OperationMode
from balcao.core.api_shapes import AtRevision, ForCustomer, In, Name, Out, PageQuery, Revision
from balcao.core.errors import Invalid
from balcao.llm.language import ModelChoice

MAX_PROMPT_CHARS = 20_000
MAX_EXTRA_BYTES = 50_000
MAX_EXTRA_DEPTH = 20


def _distinct(items: list[Any]) -> list[Any]:
    return list(dict.fromkeys(items))


def _depth(value: object) -> int:
    if isinstance(value, dict):
        value = list(value.values())
    return 1 + max(map(_depth, value), default=0) if isinstance(value, list) else 0


Ids = Annotated[list[UUID], Field(max_length=100), AfterValidator(_distinct)]
ToolIds = Annotated[list[Name], Field(max_length=100), AfterValidator(_distinct)]
Description = Annotated[str, StringConstraints(strip_whitespace=True, max_length=2000)]


class Reach(In):
    """What an agent may use."""

    tool_ids: ToolIds = Field(default=[])
    knowledge_source_ids: Ids = Field(default=[])
    skill_ids: Ids = Field(default=[])
    allowed_stage_ids: Ids = Field(default=[])


class AgentConfig(Reach):
    """BotoZap's settings that Balcão lacks are refused. A client's own keys are kept for it."""

    model_config = ConfigDict(extra="allow")

    system_prompt: str = Field(default="", max_length=MAX_PROMPT_CHARS)
    surface: Literal["site", "seller"] = "site"
    provider: Name | None = unless_given()
    model: Name | None = unless_given()
    credential_id: UUID | None = None
    memory_enabled: bool = True
    max_steps: int = Field(default=8, ge=1, le=25)
    history_message_window: int | None = unless_given(ge=0, le=1000)
    handoff_enabled: bool | None = unless_given()
    handoff_keywords: Phrases | None = unless_given()
    safety: Safety | None = unless_given()
    style: Style | None = unless_given()

    @model_validator(mode="after")
    def _bound_other_keys(self) -> Self:
        extra = self.model_extra
        if _depth(extra) > MAX_EXTRA_DEPTH or len(to_json(extra)) > MAX_EXTRA_BYTES:
            raise ValueError(
                f"other keys may hold {MAX_EXTRA_BYTES} bytes, {MAX_EXTRA_DEPTH} levels deep"
            )
        return self

    @property
    def model_choice(self) -> ModelChoice | None:
        """None when the agent uses the store's model."""
        if self.provider and self.model:
            return ModelChoice(self.provider, self.model, self.credential_id)
        return None

    @classmethod
    def of(cls, version: AgentVersion) -> Self:
        return cls.stored(version.config)

    @classmethod
    def stored(cls, config: dict[str, Any]) -> Self:
        """The first release kept any value under keys that have a shape now. It is set aside."""
        try:
            return cls.model_validate(config)
        except ValidationError as error:
            unfit = {problem["loc"][0] for problem in error.errors() if problem["loc"]}
            return cls.model_validate(
                {f"unused_{key}" if key in unfit else key: value for key, value in config.items()}
            )

    def changed(self, **settings: object) -> Self:
        try:
            return self.model_validate(self.model_dump() | settings)
        except ValidationError as error:
            problem = error.errors()[0]
            raise Invalid(f"{problem['loc'][0]}: {problem['msg']}") from error


class CoverageRequest(Reach, ForCustomer):
    pass


class AgentDraft(ForCustomer):
    """A `config` or `description` that is left out stays as it is."""

    name: Name
    description: Description | None = None
    config: AgentConfig | None = None
    expected_revision: Revision | None = None


class DraftSaved(Out):
    agent_id: UUID
    version_id: UUID = Field(validation_alias="id")
    revision: Revision


class Publication(AtRevision):
    version_id: UUID


class Restoration(ForCustomer):
    version_id: UUID
    expected_draft_revision: Revision | None = None


class Duplication(ForCustomer):
    name: Name


class Archiving(AtRevision):
    """`expected_revision` is the agent's `operation_revision`."""

    archived: bool


class ArchivingOut(Out):
    id: UUID
    revision: Revision = Field(validation_alias="operation_revision")
    archived: bool


class Published(Out):
    version_id: UUID = Field(validation_alias="id")
    number: int


class OperationChange(AtRevision):
    mode: OperationMode | None = None
    paused: bool | None = None


class OperationOut(Out):
    revision: Revision = Field(validation_alias="operation_revision")
    mode: OperationMode = Field(validation_alias="operation_mode")
    paused: bool


class AgentQuery(PageQuery, ForCustomer):
    archived: bool = False


class AgentOut(Out):
    id: UUID
    customer_id: UUID = Field(validation_alias="store_id")
    name: str
    description: str
    published_version_id: UUID | None
    operation_mode: OperationMode
    operation_revision: Revision
    paused: bool
    archived: bool
    created_at: datetime
    updated_at: datetime


class VersionOut(Out):
    id: UUID
    agent_id: UUID
    number: int
    name: str = Field(description="What the agent calls itself in this version.")
    revision: Revision
    status: Literal["draft", "published"]
    config: AgentConfig
    created_by: UUID | None
    created_at: datetime
    published_at: datetime | None

    @field_validator("config", mode="before")
    @classmethod
    def _as_stored(cls, config: object) -> object:
        return AgentConfig.stored(config) if isinstance(config, dict) else config


class AgentDetail(Out):
    agent: AgentOut
    versions: list[VersionOut] = Field(description="Newest first.")
