from sqlalchemy import select, update

from balcao.assistant.engine.models import Checkpoint, CheckpointQuote, Trace
from balcao.assistant.engine.summary import ERASED_SUMMARY
from balcao.assistant.engine.traces import load_traces, scrub, traces_quoting
from balcao.erasure.service import Erasure, erasing_copies

_BATCH = 200


@erasing_copies.connect
async def clean_traces(erasure: Erasure) -> None:
    db = erasure.db
    ids = list(await db.scalars(await traces_quoting(db, erasure.ids)))
    for start in range(0, len(ids), _BATCH):
        traces = await load_traces(db, ids[start : start + _BATCH])
        for trace in traces.values():
            scrub(trace, erasure.ids)
            erasure.cleaned(Trace.__tablename__, int(db.is_modified(trace)))
        await db.flush()


@erasing_copies.connect
async def clean_checkpoints(erasure: Erasure) -> None:
    """The checkpoint stays, so that the messages behind it are not summarised again."""
    quoting = select(CheckpointQuote.checkpoint_id).where(
        CheckpointQuote.subject_id.in_(erasure.ids)
    )
    await erasure.run(
        update(Checkpoint)
        .where(Checkpoint.id.in_(quoting))
        .values(summary=ERASED_SUMMARY.model_dump())
    )
