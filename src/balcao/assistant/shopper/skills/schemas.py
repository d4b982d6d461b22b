from datetime import datetime
from typing import Annotated, Any, Self
from uuid import UUID

from pydantic import BaseModel, Field, StringConstraints, computed_field

from balcao.assistant.shopper.editing.schemas import Description
from balcao.assistant.shopper.editing.usages import Usage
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


class SkillVersionOut(Out):
    id: UUID = Field(validation_alias="version_id")
    skill_id: UUID = Field(validation_alias="id")
    revision: Revision
    body: str
    matcher: Matcher | None
    created_at: datetime = Field(validation_alias="updated_at")


class SkillDetail(SkillOut):
    skill: SkillOut
    versions: list[SkillVersionOut] = Field(description="Only the current one is kept.")
    usages: list[Usage]

    @classmethod
    def of(cls, skill: SkillOut, usages: list[Usage]) -> Self:
        versions = [SkillVersionOut.model_validate(skill)]
        return cls(**dict(skill), skill=skill, versions=versions, usages=usages)
