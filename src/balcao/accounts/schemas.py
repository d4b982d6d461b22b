from datetime import datetime
from functools import cache
from typing import Annotated, Literal, Self
from uuid import UUID
from zoneinfo import available_timezones

from pydantic import AfterValidator, BaseModel, Field, StringConstraints

from balcao.accounts.models import User
from balcao.accounts.permissions import Permission, Role
from balcao.core.api_shapes import ForCustomer, Instant, Name, Out
from balcao.core.i18n import Language, _

time_zones = cache(available_timezones)


def _known_zone(name: str) -> str:
    if name not in time_zones():
        raise ValueError(_("Use a time zone name such as America/Sao_Paulo."))
    return name


Email = Annotated[
    str,
    StringConstraints(
        strip_whitespace=True, to_lower=True, max_length=254, pattern=r"^\s*[^@\s]+@[^@\s]+\s*$"
    ),
]
ExternalId = Annotated[str, StringConstraints(min_length=1, max_length=200)]


class Me(BaseModel):
    account_id: UUID
    environment: Literal["live"] = "live"
    scopes: list[str]
    user_id: UUID
    customer_id: UUID | None = Field(description="The store that the token is pinned to.")


class StoreCreate(BaseModel):
    name: Name
    external_customer_id: ExternalId | None = None


class StoreChanges(BaseModel):
    name: Name | None = None
    external_customer_id: ExternalId | None = None
    timezone: Annotated[str, AfterValidator(_known_zone)] | None = None
    language: Language | None = None
    chat_enabled: bool | None = None


class StoreOut(Out):
    id: UUID
    name: str
    external_customer_id: str | None
    timezone: str
    language: Language
    chat_enabled: bool
    demo: bool
    created_at: datetime
    updated_at: datetime


class RoleChange(ForCustomer):
    role: Role


class UserCreate(ForCustomer):
    email: Email
    name: Name | None = None
    role: Role = "member"


class SignInDetails(BaseModel):
    email: Email
    password: str = Field(min_length=10, max_length=200)
    current_password: str = Field(default="", max_length=200)


class UserOut(BaseModel):
    id: UUID
    name: str
    email: str | None
    role: Role
    is_owner: bool

    @classmethod
    def of(cls, user: User, role: Role) -> Self:
        role = "admin" if user.is_owner else role
        return cls(id=user.id, name=user.name, email=user.email, role=role, is_owner=user.is_owner)


class TokenCreate(ForCustomer):
    label: Name | None = None
    user_id: UUID | None = Field(default=None, description="The caller, when left out.")
    permissions: list[Permission] | None = Field(
        default=None, min_length=1, description="All that the user and the caller both have."
    )
    expires_at: Instant | None = None
    pinned: bool = Field(
        default=True, description="An owner sends false for a token that reaches every store."
    )


class TokenOut(Out):
    id: UUID
    user_id: UUID
    customer_id: UUID | None = Field(validation_alias="store_id")
    label: str
    last4: str
    permissions: list[str]
    expires_at: datetime | None
    delegated_by: UUID | None = Field(description="Who made it, when that was not its user.")
    created_at: datetime


class NewToken(TokenOut):
    token: str = Field(default="", description="Shown only here.")
