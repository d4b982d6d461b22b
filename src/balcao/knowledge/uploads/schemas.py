from datetime import datetime
from typing import Annotated, Literal, Self
from uuid import UUID

from pydantic import BaseModel, Field, StringConstraints, model_validator

from balcao.core.api_shapes import ForCustomer, Name, Revision


class UploadCreate(ForCustomer):
    kind: Literal["knowledge", "skill"]
    name: Name | None = Field(default=None, description="The source's. Else the file's.")
    file_name: Annotated[
        str, StringConstraints(strip_whitespace=True, min_length=1, max_length=255)
    ]
    mime_type: str = Field(pattern=r"^[!-~][ -~]*$", max_length=255)
    byte_size: int = Field(ge=1, le=2**53)
    sha256: Annotated[str, StringConstraints(to_lower=True, pattern="^[0-9a-fA-F]{64}$")]
    skill_id: UUID | None = Field(default=None, description="A skill to replace.")
    expected_revision: Revision | None = Field(default=None, description="Of that skill.")

    @model_validator(mode="after")
    def _replaces_a_skill_or_nothing(self) -> Self:
        given = (self.skill_id is not None, self.expected_revision is not None)
        if any(given) and not (all(given) and self.kind == "skill"):
            raise ValueError("skill_id and expected_revision go together, with the kind skill")
        return self


class UploadOut(BaseModel):
    upload_id: UUID
    upload_url: str = Field(
        description="Takes the bytes by PUT, with no token. Keep it out of logs."
    )
    headers: dict[str, str]
    expires_at: datetime
