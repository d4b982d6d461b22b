"""Why a model could not be used. A provider's own words may quote keys or users, and stay out."""

from balcao.core.errors import AppError
from balcao.core.i18n import _
from balcao.core.outbound import private_address_refused

_STATUS = {
    "no_provider": 503,
    "provider_not_enabled": 422,
    "budget_exhausted": 402,
    "price_required": 402,
    "provider_rate_limited": 429,
    "provider_timeout": 504,
    "context_too_long": 422,
    "context_too_small": 422,
    "awaiting_embedding_key": 503,
    "local_model_unavailable": 503,
    "vision_unavailable": 503,
}
#: The request does not fit the model, or the context that its server gives it.
TOO_LONG = ("context_too_long", "context_too_small")
_TRANSIENT = {
    "provider_rate_limited",
    "provider_timeout",
    "provider_unreachable",
    "provider_unavailable",
    "provider_stream_broken",
    "local_model_unavailable",
    "ocr_unavailable",
}


def explain(code: str) -> str | None:
    """What one of this feature's error codes means, in the reader's language."""
    return {
        "no_provider": "no AI provider configured",
        "provider_not_enabled": _(
            "The store has no active key for this AI provider. Add or activate one."
        ),
        "budget_exhausted": _(
            "The store has used this month's AI budget or quota. See Settings → Usage and budget."
        ),
        "price_required": _(
            "The store has a budget in reais, and this model's price is unknown. An administrator"
            " can give it in Settings → Usage and budget."
        ),
        "provider_key_rejected": _("The AI provider rejected the key. Check it or replace it."),
        "provider_forbidden": _(
            "The AI provider denied access. Check that the key may use this model, "
            "and that the provider serves your account and region."
        ),
        "provider_quota_exceeded": _(
            "The account at the AI provider has no credit left. Check its billing."
        ),
        "provider_rate_limited": _("The AI provider is limiting requests. Try again in a moment."),
        "provider_timeout": _("The AI provider took too long to answer. Try again."),
        "provider_unreachable": _("The AI provider could not be reached. Try again."),
        "provider_unavailable": _("The AI provider is having trouble. Try again in a moment."),
        "provider_stream_broken": _("The AI provider's answer was cut off. Try again."),
        "provider_bad_reply": _("The AI provider sent an answer that cannot be used."),
        "provider_refused": _("The AI provider declined to answer this."),
        "provider_request_rejected": _(
            "The AI provider rejected the request. The model may not support tools or images."
        ),
        "model_not_found": _("The AI provider does not have this model. Check its name."),
        "context_too_long": _("This is too long for the model. Shorten it or start a new chat."),
        "context_too_small": _(
            "The model's server cannot hold the whole request. Raise its context to 16,384 tokens "
            "or more: OLLAMA_CONTEXT_LENGTH in Ollama, or --ctx-size in llama.cpp."
        ),
        "private_address": private_address_refused(),
        "awaiting_embedding_key": _(
            "Waiting for a search model and its key. Choose one in Settings → AI models."
        ),
        "embedding_key_rejected": _(
            "The provider rejected the search model's key. Replace it or check it again."
        ),
        "local_model_unavailable": _(
            "The search model could not be downloaded. The server's log says why."
        ),
        "vision_unavailable": _(
            "Reading a scan needs an AI model. Choose one in Settings → AI models."
        ),
        "ocr_unavailable": _("The AI provider did not answer. Have the source read again."),
        "ocr_refused": _("The AI provider declined to read these pages."),
    }.get(code)


class ProviderError(AppError):
    def __init__(self, code: str, *, retry_after: int | None = None) -> None:
        super().__init__(explain(code) or code, code=code)
        self.status = _STATUS.get(code, 502)
        #: Whether the same call may succeed later with nothing changed.
        self.transient = code in _TRANSIENT
        #: Whether the model is only out of reach for now, so that the `builtin` mode may stand in.
        self.is_outage = self.transient or code in ("budget_exhausted", "provider_quota_exceeded")
        if retry_after is not None:
            self.headers["Retry-After"] = str(retry_after)


class Waiting(ProviderError):
    """Work that cannot go on until `providers_changed`. It should use up no attempt."""


class BudgetExhausted(Waiting):
    """The wait also ends with the month, in `renews_in` seconds."""

    def __init__(self, renews_in: int, code: str = "budget_exhausted") -> None:
        super().__init__(code)
        self.renews_in = renews_in
