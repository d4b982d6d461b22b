"""Short versions of the fault run and of the run of many streams."""

from datetime import timedelta

import pytest
from sqlalchemy import delete, insert, select, update

from balcao.assistant.engine.models import ThreadClaim
from balcao.assistant.merchant.models import ChatMessage, ChatSession
from balcao.assistant.shopper.models import Execution
from balcao.changes.models import AppliedBatch, Change
from balcao.commerce.models import Product
from balcao.core.models import now
from balcao.inbox.models import Message
from balcao.knowledge.models import Chunk, Source
from tests.support.cluster import streams
from tests.support.faults.client import BACK, LOGGED, LOST, STUCK, TWICE
from tests.support.faults.trial import Trial
from tests.support.jobs import inserting_job


@pytest.mark.timeout(900)
async def test_every_promise_survives_faults_and_the_audit_sees_each_one_broken(cluster):
    await cluster.start()
    trial = Trial(cluster, seed=1)
    await trial.run(kills=2, cut_replies=2, restarts=1, provider_failures=1)

    assert await trial.audit() == []
    assert len(+trial.client.acknowledged) == 7

    damage(cluster, trial)
    assert {(found.broken, found.where) for found in await trial.audit()} >= {
        *((LOST, name) for name in ("Chats", "Shopper", "Uploads", "CatalogueEvents")),
        *((TWICE, name) for name in ("Chats", "Shopper", "CatalogueEvents", "BulkChanges")),
        *((STUCK, name) for name in ("source", "change", "execution", "claim", "job", "Chats")),
        (LOST, "BulkChanges"),
        *((broken, "WhatsAppShoppers") for broken in (LOST, TWICE, STUCK)),
        (BACK, "Purges"),
        (LOGGED, "text"),
        (LOGGED, "error"),
    }


def damage(cluster, trial):
    """Do to the data what each check is there to notice."""
    run, store_id = cluster.execute, trial.client.api.actor.store_id
    sessions = [id for (id,) in run(select(ChatSession.id))]
    later = now() + timedelta(hours=1)

    run(update(ChatMessage).values(content="zqm999999x7"))
    run(update(Message).values(body="zqm999999x7"))
    run(update(Message).filter_by(status="delivered").values(status="unconfirmed"))
    cluster.graph.sent *= 2
    run(delete(Chunk))
    run(update(Source).values(status="indexing", revision=Source.revision + 1))
    run(update(Product).values(price_cents=Product.price_cents + 1))
    run(delete(AppliedBatch))
    run(update(Change).values(status="running"))
    run(update(Execution).values(status="running"))
    run(delete(ThreadClaim))
    claims = [{"store_id": store_id, "thread_id": id, "token": id} for id in sessions]
    run(insert(ThreadClaim).values([claim | {"held_until": later} for claim in claims]))
    run(inserting_job(not cluster.postgres, store_id, "unknown", now()))
    run(update(ChatSession).values(title=trial.purges.secrets[0]))
    with cluster.nodes[0].log.open("a") as log:
        log.write('{"level": "error", "code": "internal_error", "event": "zqm000001x7"}\n')


async def test_more_streams_than_connections_all_end_whole(cluster):
    await cluster.start()
    load, samples = await streams.measure(cluster, streams=60, seconds=1, words=6, gap=0.3)

    assert max(count for count, _memory in samples) == 60
    assert set(load.outcomes) == {"done"}
    assert streams.logged_errors(cluster) == []
