"""The settings that limit what an agent says, and BotoZap's settings that Balcão lacks."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from balcao.core.api_shapes import NoFlags

Phrase = Annotated[str, StringConstraints(strip_whitespace=True, max_length=500, pattern=r"\w")]
Phrases = Annotated[list[Phrase], Field(max_length=100)]


def unless_given(**limits: Any) -> Any:
    """A setting that is stored and shown only when it has a value."""
    return Field(default=None, exclude_if=lambda value: value is None, **limits)


class _Section(NoFlags):
    """Keeps unknown keys, so that `unsupported` can name them."""

    model_config = ConfigDict(extra="allow")


class CommercialLimits(_Section):
    min_price_brl: float | None = unless_given(ge=0, le=10**9)
    max_discount_percent: float | None = unless_given(ge=0, le=100)
    max_installments: int | None = unless_given(ge=0, le=1000)


class Safety(_Section):
    prohibited_claims: Phrases | None = unless_given()
    commercial_limits: CommercialLimits | None = unless_given()
    additional_rules: Phrases | None = unless_given()
    escalation_instructions: str | None = unless_given(max_length=5000)
    disclose_ai: bool | None = unless_given()
    disclosure_text: str | None = unless_given(max_length=1000)


class Style(_Section):
    tone: Literal["professional", "friendly", "direct"] | None = unless_given()
    verbosity: Literal["concise", "balanced", "detailed"] | None = unless_given()
    use_emojis: bool | None = unless_given()
    instructions: str | None = unless_given(max_length=5000)


#: The settings in BotoZap's client that would change what an agent does, and that Balcão lacks.
_LACKING = frozenset(
    {
        "accountability.classification",
        "accountability.enabled",
        "business_hours",
        "cases_enabled",
        "channel_account_id",
        "crm_scopes",
        "data_access.other_contacts",
        "estimated_cost_limit_usd",
        "followup.enabled",
        "history_token_window",
        "media.documents_enabled",
        "media.images_enabled",
        "media.video_frames_enabled",
        "operator.enabled",
        "outside_hours",
        "platform_skills",
        "split_messages",
        "token_budget",
        "trigger.keywords",
    }
)
#: Besides null, false and an empty list, the values that ask for what Balcão does anyway.
_NEUTRAL = {
    "outside_hours": "respond",
    "platform_skills": "none",
    "safety.guard_sensitivity": "standard",
}


def unsupported(config: BaseModel) -> list[str]:
    """The settings in `config` that ask for something that Balcão does not do."""
    given = [
        *((name, value) for name, value in _flat(config.model_extra or {}) if name in _LACKING),
        *_unknown_in_sections(config),
    ]
    return sorted(
        name
        for name, value in given
        if value is not False and value not in (None, [], _NEUTRAL.get(name))
    )


def _flat(settings: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    for name, value in settings.items():
        yield name, value
        if isinstance(value, dict):
            yield from ((f"{name}.{key}", item) for key, item in value.items())


def _unknown_in_sections(model: BaseModel, path: str = "") -> Iterator[tuple[str, Any]]:
    for name, section in model:
        if isinstance(section, _Section):
            for key, value in (section.model_extra or {}).items():
                yield f"{path}{name}.{key}", value
            yield from _unknown_in_sections(section, f"{path}{name}.")
