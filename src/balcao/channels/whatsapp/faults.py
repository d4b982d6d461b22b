"""What Meta's error codes mean for a message, and how to say so to the merchant."""

from balcao.core.i18n import _

_BY_META_CODE = {
    **dict.fromkeys((0, 190), "token_rejected"),
    **dict.fromkeys((3, 10, 131005, *range(200, 300)), "permission_missing"),
    **dict.fromkeys((368, 130497, 131031), "account_restricted"),
    **dict.fromkeys((4, 80007, 130429, 131056), "too_fast"),
    **dict.fromkeys((2, 131000, 131016, 131057), "meta_unavailable"),
    **dict.fromkeys((132000, 132012), "template_mismatch"),
    **dict.fromkeys((132001, 132015, 132016), "template_unavailable"),
    1: "no_answer",
    131026: "undeliverable",
    131030: "recipient_not_allowed",
    131042: "payment_needed",
    131047: "window_closed",
    131049: "marketing_limit",
    131050: "opted_out",
    131053: "form_refused",
    133005: "wrong_pin",
    133010: "number_not_registered",
}

#: No message can be sent until the merchant acts, so all of them wait.
PAUSING = (
    "token_rejected",
    "permission_missing",
    "account_restricted",
    "payment_needed",
    "number_not_registered",
)
#: The message certainly did not go, and may go later.
PASSING = ("too_fast", "meta_unavailable", "unreachable")
#: The message may have gone.
IN_DOUBT = ("no_answer", "interrupted")


def fault_of(meta_code: int) -> str:
    return _BY_META_CODE.get(meta_code, f"meta_{meta_code}")


def explain(code: str) -> str:
    doubt = _("WhatsApp did not confirm this message, so it may not have reached the shopper.")
    known = {
        "token_rejected": _(
            "Meta rejected the access token: it is wrong, expired or revoked. Save a new one."
        ),
        "permission_missing": _(
            "The access token lacks a permission. It needs whatsapp_business_messaging and "
            "whatsapp_business_management for this account."
        ),
        "account_restricted": _(
            "Meta has restricted this account. WhatsApp Manager says why, and how to appeal."
        ),
        "payment_needed": _(
            "Meta cannot charge this account. Add a payment method in WhatsApp Manager."
        ),
        "number_not_registered": _(
            "This number is not registered with the Cloud API yet. Save it again with a PIN."
        ),
        "wrong_pin": _("This is not the PIN of the number's two-step verification."),
        "too_fast": _("WhatsApp is limiting how fast this number sends."),
        "meta_unavailable": _("WhatsApp is having trouble."),
        "unreachable": _("This server could not reach WhatsApp."),
        "no_answer": doubt,
        "interrupted": doubt,
        "template_mismatch": _("The values do not fit this template."),
        "template_unavailable": _("This template is missing, paused or not approved."),
        "undeliverable": _("This number cannot receive WhatsApp messages."),
        "recipient_not_allowed": _(
            "Meta's test number writes only to the phones listed in the app's API setup."
        ),
        "window_closed": _(
            "More than 24 hours have passed since this shopper last wrote, so WhatsApp takes "
            "only an approved template."
        ),
        "marketing_limit": _(
            "This shopper has had too many marketing messages lately. Try again in a day."
        ),
        "opted_out": _("This shopper asked for no messages other than replies."),
        "not_connected": _("WhatsApp is not connected."),
        "erased": _("It was erased before it was sent."),
    }
    number = code.removeprefix("meta_")
    return known.get(code) or _("WhatsApp refused this, with error {code}.", code=number)
