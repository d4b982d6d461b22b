"""What a checkpoint keeps of the messages that it stands for."""

from pydantic import BaseModel

from balcao.erasure.service import ERASED_MEMORY


class Summary(BaseModel):
    rolling_summary: str
    stage: str | None = None
    commitments: list[str] = []
    objections: list[str] = []
    #: The kinds of personal data that were given, never their values.
    personal_data: list[str] = []
    #: The ids of the messages on which the summary rests.
    evidence: list[str] = []


ERASED_SUMMARY = Summary(rolling_summary=ERASED_MEMORY)
