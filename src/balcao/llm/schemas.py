from datetime import date, datetime
from typing import Annotated, Literal, Self
from uuid import UUID

from pydantic import (
    AfterValidator,
    AliasChoices,
    BaseModel,
    Field,
    StringConstraints,
    computed_field,
    model_validator,
)

from balcao.core.api_shapes import AtRevision, ForCustomer, Name, NoFlags, Out, Revision
from balcao.core.i18n import _
from balcao.core.outbound import WebUrl
from balcao.llm.models import Provider, Purpose, ValidationStatus


def _sendable(key: str) -> str:
    if not (key.isascii() and key.isprintable()) or " " in key:
        raise ValueError(_("A key has no spaces or accents. Copy it again from the provider."))
    return key


Key = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=8, max_length=4096),
    AfterValidator(_sendable),
]
ModelName = Annotated[
    str,
    StringConstraints(strip_whitespace=True, max_length=200, pattern=r"^\s*[\w.:/@+=~-]+\s*$"),
]


class CredentialCreate(ForCustomer):
    provider: Provider
    label: Name
    key: Key | None = Field(default=None, repr=False, description="Optional with `base_url`.")
    base_url: WebUrl | None = Field(default=None, description="For `openai-compatible` only.")

    @model_validator(mode="after")
    def _fits_provider(self) -> Self:
        if (self.provider == "openai-compatible") != (self.base_url is not None):
            raise ValueError(_("Give base_url for openai-compatible, and for no other provider."))
        if self.base_url and "?" in self.base_url:
            raise ValueError(_("base_url takes no query. Put the key in its own field."))
        if not self.base_url and not self.key:
            raise ValueError(_("This provider needs a key."))
        return self


class CredentialChanges(AtRevision):
    key: Key | None = Field(default=None, repr=False)
    label: Name | None = None
    active: bool | None = None

    @model_validator(mode="after")
    def _changes_something(self) -> Self:
        if self.key is None and self.label is None and self.active is None:
            raise ValueError(_("Give key, label or active."))
        return self


class CredentialUsage(BaseModel):
    """Something that needs a credential, such as a binding or a published agent."""

    kind: str
    name: str
    id: UUID | None = None

    @computed_field
    def label(self) -> str:
        return self.name


class CredentialOut(Out):
    id: UUID
    customer_id: UUID = Field(validation_alias=AliasChoices("store_id", "customer_id"))
    provider: Provider
    label: str
    base_url: str | None
    last4: str
    revision: Revision
    active: bool
    validation_status: ValidationStatus
    validated_at: datetime | None
    last_error: str | None
    models: list[str]
    created_at: datetime
    usage_count: int = 0
    usages: list[CredentialUsage] = Field(default_factory=list)


class BoundModel(BaseModel):
    provider: Provider
    model: ModelName
    credential_id: UUID


class BindingOut(BoundModel):
    purpose: Purpose
    fallback: BoundModel | None = None


class BindingPut(BindingOut, ForCustomer):
    pass


class BindingDelete(ForCustomer):
    purpose: Purpose


class ConfigurationSource(BaseModel):
    """What serves a purpose now."""

    source: Literal["binding", "installation", "none"]
    bound_purpose: Purpose | None = None
    provider: str | None = None
    model: str | None = None


class ProviderOut(BaseModel):
    id: Provider


class ProvidersOut(BaseModel):
    credentials: list[CredentialOut]
    bindings: list[BindingOut]
    providers: list[ProviderOut]
    purposes: list[Purpose]
    configurable_purposes: list[Purpose] = Field(description="Those that Balcão calls a model for.")
    configuration_sources: dict[Purpose, ConfigurationSource]


class Price(NoFlags):
    """In centavos for a million tokens. Zero says that the model is free."""

    input_centavos: int = Field(ge=0, le=10**7)
    output_centavos: int = Field(ge=0, le=10**7)
    cached_input_centavos: int | None = Field(
        default=None,
        ge=0,
        le=10**7,
        exclude_if=lambda price: price is None,
        description="For input that the server read from its cache. By default, as other input.",
    )

    def micros(self, input_tokens: int, output_tokens: int, cached_tokens: int = 0) -> int:
        """The cost in millionths of a real, rounded up."""
        total = input_tokens * self.input_centavos + output_tokens * self.output_centavos
        if self.cached_input_centavos is not None:
            total += cached_tokens * (self.cached_input_centavos - self.input_centavos)
        return -(-total // 100)


class BudgetPut(ForCustomer):
    monthly_centavos: int | None = Field(default=None, ge=0, le=10**12)
    monthly_tokens: int | None = Field(default=None, ge=0, le=10**15)
    prices: dict[ModelName, Price] | None = Field(
        default=None, max_length=100, description="For models with no list price. Kept if absent."
    )


class BudgetOut(Out):
    monthly_centavos: int | None
    monthly_tokens: int | None
    spent_centavos: int
    spent_tokens: int
    money_exhausted: bool
    tokens_exhausted: bool
    renews_at: datetime
    prices: dict[str, Price] = Field(default={})
    missing_prices: list[str] = Field(default=[], description="Models that have no price yet.")


class UsageQuery(ForCustomer):
    since: date | None = Field(default=None, description="The first of `until`'s month if absent.")
    until: date | None = Field(default=None, description="Inclusive; today if absent.")


class UsageOut(Out):
    day: date
    purpose: str
    provider: str
    model: str
    requests: int
    input_tokens: int
    output_tokens: int
    unpriced_tokens: int
    cost_micros: int = Field(description="Millionths of a real.")
