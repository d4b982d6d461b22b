import shutil
from pathlib import Path

from sqlalchemy import select, text

import balcao
from balcao.knowledge.models import Source
from tests.support.model_server import Reply
from tests.support.programs import eventually

MIGRATION = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "next", %r


def upgrade():
    op.add_column("jobs", sa.Column("added_by_the_next_version", sa.Text()))
"""


async def test_jobs_queued_before_an_upgrade_finish_after_it(cluster, tmp_path):
    old, new = cluster.replicas[0], cluster.workers[0]
    await old.start()
    api = await cluster.new_store()
    cluster.model.embedding_reply = held = Reply(pause_after=0)
    for number in range(4):  # Two run, and two wait.
        await api.ai("POST", "/knowledge", name="Nota", kind="text", text=f"Nota {number}.")
    await held.paused.wait()
    assert await old.stop() == 0
    held.release()
    assert ("ready",) not in cluster.execute(select(Source.status))

    [(head,)] = cluster.execute(text("SELECT version_num FROM alembic_version"))
    package = shutil.copytree(Path(balcao.__file__).parent, tmp_path / "next/balcao")
    (package / "migrations/versions/next.py").write_text(MIGRATION % head)
    new.env["PYTHONPATH"], new.fresh = str(package.parent), True
    await new.start()

    await eventually(lambda: cluster.execute(select(Source.status)) == [("ready",)] * 4)
    assert [event["to"] for event in new.events() if "to" in event] == ["next"]
    old.launch()
    assert await old.exit_code() == 1
    assert "written by a newer Balcão" in old.log.read_text()
