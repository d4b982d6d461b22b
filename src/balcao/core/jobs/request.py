"""All that a queue keeps about a job. It is only ids, so no erased text stays behind in one."""

from dataclasses import dataclass
from uuid import UUID


@dataclass(frozen=True)
class Request:
    store_id: UUID
    name: str
    subject_id: UUID
    #: The attempts that earlier runs have used up.
    attempts: int = 0
