"""The fields of an agent's form for the limits that code enforces."""

from decimal import Decimal
from functools import partial

from balcao.assistant.shopper.editing.conduct import CommercialLimits, Safety
from balcao.assistant.shopper.editing.schemas import AgentConfig
from balcao.console.forms import Submission
from balcao.console.number_fields import as_typed, read_cents, read_number


def limit_fields(config: AgentConfig) -> dict[str, str]:
    safety = config.safety or Safety()
    limits = safety.commercial_limits or CommercialLimits()
    numbers = limits.model_dump(include=set(CommercialLimits.model_fields))
    return {
        "prohibited_claims": "\n".join(safety.prohibited_claims or ()),
        "keyword_lines": "\n".join(config.handoff_keywords or ()),
        **{name: as_typed(Decimal(str(value))) for name, value in numbers.items()},
    }


def with_limits(form: Submission, config: AgentConfig) -> AgentConfig:
    """`config` with the form's limits. The rest of `safety` stays as the API set it."""
    if not form.texts("prohibited_claims"):
        return config
    cents = form.read("min_price_brl", read_cents)
    typed = CommercialLimits.model_validate(
        {
            "max_discount_percent": form.read("max_discount_percent", read_number),
            "max_installments": form.read("max_installments", partial(read_number, whole=True)),
            "min_price_brl": None if cents is None else cents / 100,
        }
    )
    safety = Safety.model_validate(
        (config.safety or Safety()).model_dump()
        | {
            "prohibited_claims": _lines(form, "prohibited_claims"),
            "commercial_limits": typed.model_dump() or None,
        }
    )
    with form.about("keyword_lines"):
        return config.changed(
            safety=safety.model_dump() or None, handoff_keywords=_lines(form, "keyword_lines")
        )


def _lines(form: Submission, name: str) -> list[str] | None:
    return [line for line in form.text(name).splitlines() if line.strip()] or None
