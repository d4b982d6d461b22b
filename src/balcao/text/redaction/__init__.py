"""Replaces personal data in Brazilian chat text with labels. Pure, and linear in the text."""

from balcao.text.redaction.redactor import Redacted, find_personal_data, redact, redact_conversation

__all__ = ["Redacted", "find_personal_data", "redact", "redact_conversation"]
