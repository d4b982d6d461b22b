"""A trial conversation. The page carries its questions, since a preview keeps only replies."""

from uuid import UUID, uuid4

from fastapi import Response
from pydantic import BaseModel, Field

from balcao.assistant.shopper.editing import versions
from balcao.assistant.shopper.executions.review import previews_among
from balcao.assistant.shopper.executions.schemas import Preview, PreviewMessage
from balcao.assistant.shopper.executions.starting import preview
from balcao.console.areas.agents.tabs import agent_page
from balcao.console.areas.agents.turns import Turn, turns_by_id
from balcao.console.routing import console_router
from balcao.console.visit import SignedIn, Visit
from balcao.inbox.schemas import MessageText, PersonReply

KEPT_TURNS = 30

Exchanges = list[tuple[str, Turn]]

router = console_router("/agents")


class TrialConversation(BaseModel):
    version_id: UUID
    questions: list[MessageText] = Field(max_length=KEPT_TURNS)
    execution_ids: list[UUID] = Field(max_length=KEPT_TURNS)


@router.get("/{id:uuid}/try")
async def start_trial(visit: SignedIn, id: UUID, version_id: UUID | None = None) -> Response:
    return await _show(visit, id, version_id, [])


@router.post("/{id:uuid}/try")
async def ask(visit: SignedIn, id: UUID) -> Response:
    version_id: UUID | None = None
    said: Exchanges = []
    with visit.form as form:
        trial = form.parse(TrialConversation)
        version_id = trial.version_id
        said = await _exchanges(
            visit, dict(zip(trial.execution_ids, trial.questions, strict=False))
        )
        question = form.parse(PersonReply).content
        request = Preview(
            customer_id=visit.actor.store_id,
            version_id=version_id,
            operation_key=uuid4(),
            messages=[*_history(said), PreviewMessage(role="user", content=question)],
        )
        answer = await preview(visit.actor, id, request)
        said += await _exchanges(visit, {answer.id: question})
    return await _show(visit, id, version_id, said[-KEPT_TURNS:])


async def _exchanges(visit: Visit, questions: dict[UUID, str]) -> Exchanges:
    async with visit.actor.read() as db:
        turns = turns_by_id(await previews_among(db, list(questions)))
    return [(question, turns[id]) for id, question in questions.items() if id in turns]


def _history(said: Exchanges) -> list[PreviewMessage]:
    messages = []
    for question, turn in said:
        messages.append(PreviewMessage(role="user", content=question))
        if reply := turn.execution.draft:
            messages.append(PreviewMessage(role="assistant", content=reply))
    return messages


async def _show(visit: Visit, id: UUID, version_id: UUID | None, said: Exchanges) -> Response:
    async with visit.actor.read() as db:
        await versions.require_agent(db, id)
        if version_id:
            version = await versions.require_version(db, id, version_id)
        else:
            version = await versions.latest_version(db, id)
    return await agent_page(visit, id, "agents/try.html", version=version, said=said)
