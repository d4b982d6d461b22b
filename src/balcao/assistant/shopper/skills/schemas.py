from datetime import datetime
from typing import Annotated, Any
from uuid import UUID

from pydantic import BaseModel, Field, StringConstraints, computed_field

from balcao.assistant.shopper.editing.schemas import Description
from balcao.core.api_shapes import AtRevision, ForCustomer, Name, Out, Revision

Body = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=50_000)]


class Matcher(BaseModel):
    any_keywords: list[Name] = Field(min_length=1, max_length=50)


class SkillContent(BaseModel):
    name: Name
    description: Description = ""
    body: Body
    matcher: Matcher | None = Field(default=None, description="With none, it always applies.")


class SkillCreate(SkillContent, ForCustomer):
    pass


class SkillChanges(AtRevision):
    name: Name | None = None
    description: Description | None = None
    body: Body | None = None
    matcher: Matcher | None = None
    active: bool | None = None


class SkillOut(Out):
    id: UUID
    name: str
    description: str
    body: str
    keywords: list[str] = Field(exclude=True)
    files: dict[str, Any] = Field(exclude=True)
    active: bool
    revision: Revision
    version_id: UUID
    created_at: datetime
    updated_at: datetime

    @computed_field
    def matcher(self) -> Matcher | None:
        return Matcher(any_keywords=self.keywords) if self.keywords else None

    @computed_field
    def file_names(self) -> list[str]:
        return sorted(self.files)
