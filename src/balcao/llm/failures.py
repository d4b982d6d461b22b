"""From pydantic-ai's exceptions to our codes."""

import re

import httpx2
from pydantic_ai import exceptions as ai

from balcao.core.outbound import PrivateAddress
from balcao.llm.errors import ProviderError

#: The refusal of llama.cpp, and of Ollama when it runs a model on it.
_SMALL_CONTEXT = re.compile(r"exceed_context_size|exceeds the available context size")
_CODES: list[tuple[type[Exception] | tuple[type[Exception], ...], str]] = [
    (ai.ModelAuthenticationError, "provider_key_rejected"),
    (ai.ModelQuotaExceededError, "provider_quota_exceeded"),
    (ai.ModelRateLimitError, "provider_rate_limited"),
    ((ai.ModelTimeoutError, ai.ModelRequestTimeout, httpx2.TimeoutException), "provider_timeout"),
    (ai.ModelContextWindowExceededError, "context_too_long"),
    (ai.ModelNotFoundError, "model_not_found"),
    (ai.ModelRequestRejectedError, "provider_request_rejected"),
    (ai.ContentFilterError, "provider_refused"),
    ((ai.ModelEmptyResponseError, httpx2.TransportError), "provider_stream_broken"),
    (ai.UnexpectedModelBehavior, "provider_bad_reply"),
    (ai.ModelAPIError, "provider_unavailable"),
]


def as_provider_error(error: BaseException) -> ProviderError | None:
    """None for an error that is not the model's. Of a model and its fallback, the first's."""
    if isinstance(error, BaseExceptionGroup):
        return as_provider_error(error.exceptions[0])
    if _caused_by_guard(error):
        return ProviderError("private_address")
    if isinstance(error, ai.ModelConnectionError) and not isinstance(error, ai.ModelTimeoutError):
        cut = error.phase == "read"
        return ProviderError("provider_stream_broken" if cut else "provider_unreachable")
    if isinstance(error, ai.ModelHTTPError) and _SMALL_CONTEXT.search(str(error.body)):
        return ProviderError("context_too_small")
    if is_forbidden(error):
        return ProviderError("provider_forbidden")
    for kind, code in _CODES:
        if isinstance(error, kind):
            return ProviderError(code, retry_after=_retry_after(error))
    return None


def is_forbidden(error: BaseException) -> bool:
    """A 403 denies a model, a region or one request, and does not show that the key is bad."""
    explained = isinstance(error, ai.ModelQuotaExceededError | ai.ModelUnavailableError)
    return isinstance(error, ai.ModelHTTPError) and error.status_code == 403 and not explained


def _caused_by_guard(error: BaseException | None) -> bool:
    return error is not None and (
        isinstance(error, PrivateAddress) or _caused_by_guard(error.__cause__)
    )


def _retry_after(error: BaseException) -> int | None:
    headers = error.headers if isinstance(error, ai.ModelHTTPError) else None
    seconds = (headers or {}).get("retry-after", "")
    return int(seconds) if seconds.isdecimal() and len(seconds) < 6 else None
