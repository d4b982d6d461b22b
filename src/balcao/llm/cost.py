"""What a call to a model costs, in millionths of a real."""

from dataclasses import dataclass, replace
from decimal import ROUND_HALF_UP, Decimal

from balcao.core.settings import Settings
from balcao.core.slow_imports import import_off_the_loop
from balcao.llm.targets import Target

PRICE_LIST = "genai_prices.data"
MICROS_PER_CENTAVO = 10_000
#: A server's count of tokens is believed up to this, which no model's context comes near.
MAX_TOKENS = 100_000_000


@dataclass(frozen=True)
class Tokens:
    """`input` includes the tokens read from and written to the provider's cache."""

    input: int
    output: int = 0
    cache_read: int = 0
    cache_write: int = 0

    @property
    def cached(self) -> int:
        """`cache_read`, as far as it can be believed."""
        return min(self.cache_read, self.input)


def clamp_tokens(count: int) -> int:
    return min(max(count, 0), MAX_TOKENS)


def estimate_tokens(characters: int) -> int:
    """For a server that reports no usage, so that a budget still holds."""
    return -(-characters // 4)


def to_centavos(micros: int) -> int:
    return (micros + MICROS_PER_CENTAVO // 2) // MICROS_PER_CENTAVO


async def cost_micros(settings: Settings, target: Target, tokens: Tokens) -> int | None:
    """None when the model has no price."""
    await import_off_the_loop(PRICE_LIST)
    usd = _stated_usd(settings, target, tokens) if target.server.credential_id is None else None
    if usd is None and (usd := _listed_usd(target, tokens)) is None:
        return None
    return int((usd * settings.usd_brl * 1_000_000).to_integral_value(ROUND_HALF_UP))


def _stated_usd(settings: Settings, target: Target, tokens: Tokens) -> Decimal | None:
    reading, writing = settings.model_input_usd_per_mtok, settings.model_output_usd_per_mtok
    if reading is None and writing is None:
        return None
    if (cached := settings.model_cached_input_usd_per_mtok) is None:
        read = tokens.input * (reading or 0) * _cache_factor(target, tokens)
    else:
        read = (tokens.input - tokens.cached) * (reading or Decimal()) + tokens.cached * cached
    return (read + tokens.output * (writing or 0)) / 1_000_000


def _cache_factor(target: Target, tokens: Tokens) -> Decimal:
    """The input's list price as a share of what it would be with no cache, or 1 if unlisted."""
    if not (tokens.cache_read or tokens.cache_write):
        return Decimal(1)
    listed = _listed_usd(target, replace(tokens, output=0))
    uncached = _listed_usd(target, Tokens(tokens.input))
    return listed / uncached if listed and uncached else Decimal(1)


def _listed_usd(target: Target, tokens: Tokens) -> Decimal | None:
    from genai_prices import Usage, calc_price

    usage = Usage(
        input_tokens=tokens.input,
        output_tokens=tokens.output,
        cache_read_tokens=tokens.cached,
        cache_write_tokens=min(tokens.cache_write, tokens.input - tokens.cached),
    )
    try:
        if target.server.provider == "openai-compatible":
            return calc_price(usage, target.model, provider_api_url=target.server.url).total_price
        return calc_price(usage, target.model, provider_id=target.server.provider).total_price
    except LookupError:
        return None
