"""Schemathesis calls every operation: no 500, and no reply outside its schema.

For a deeper run, raise CONTRACT_EXAMPLES and change CONTRACT_SEED.
"""

import asyncio
import os
from collections import defaultdict

import pytest
import requests
import schemathesis
from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.core.failures import FailureGroup
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from tests.support.every_table import rows_of_store
from tests.support.routes import COLLECTIONS, FIELDS, VENDORS, collection_of, id_of

EXAMPLES = int(os.environ.get("CONTRACT_EXAMPLES", 12))
SEED = int(os.environ.get("CONTRACT_SEED", 0))
CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_schema_conformance,
]
#: Seconds for one reply. Schemathesis allows 10, which a busy machine can take.
PATIENCE = 120
#: Past this share of operations that never succeed, the run says too little about their replies.
MAX_NEVER_SUCCEEDED = 0.25


class Fuzzer:
    def __init__(self, api, urls):
        self.api, self.urls, self.rows = api, urls, {}
        self.faults, self.statuses = {}, defaultdict(set)

    def run(self, operation):
        modes = [GenerationMode.POSITIVE] * 2 + [GenerationMode.NEGATIVE]
        strategies = {mode: operation.as_strategy(mode) for mode in set(modes)}
        count = 0

        @seed(SEED)
        @settings(
            max_examples=EXAMPLES,
            phases=[Phase.generate],
            derandomize=False,
            suppress_health_check=list(HealthCheck),
        )
        @given(st.sampled_from(modes).flatmap(strategies.get))
        def call(case):
            nonlocal count
            if count % 4 != 3:  # The rest keep the ids that were made up.
                self._aim(case, count)
            count += 1
            if self._call(case, session) == 201:
                self._call(case, session)  # A repeat may have a reply of its own.

        with requests.Session() as session:
            session.trust_env = False
            for example in _examples(operation):
                case = operation.Case(body=example, media_type="application/json")
                self._aim(case, 0)
                self._call(case, session)
            call()

    def _aim(self, case, turn):
        """Put the store's own ids in the request, so that it gets past the look-ups."""
        row = {}
        if collection := collection_of(case.path):
            row = self._row(COLLECTIONS[collection], turn)
            case.path_parameters = {"id": id_of(row)} if row else case.path_parameters
        case.headers.pop("X-Balcao-Store", None)
        case.query = self._with_ids(case.query, row, turn)
        if isinstance(case.body, dict):
            case.body = self._with_ids(case.body, row, turn)

    def _row(self, table, turn):
        own = self.api.actor.user.id
        rows = [
            row
            for row in self.rows.get(table, ())
            if table not in ("tokens", "memberships") or row["user_id"] != own
        ]
        return rows[turn % len(rows)] if rows else {}

    def _with_ids(self, fields, row, turn):
        known = {"customer_id": self.api.store_id, **self.urls}
        if "revision" in row:
            known["expected_revision"] = str(row["revision"])
        for name, table in FIELDS.items():
            if other := self._row(table, turn):
                known[name] = [id_of(other)] if name.endswith("_ids") else id_of(other)
        return {name: known.get(name, value) for name, value in (fields or {}).items()}

    def _call(self, case, session):
        headers = {"Authorization": f"Bearer {self.api.token}"}
        reply = case.call(session=session, headers=headers, timeout=PATIENCE)
        self.statuses[case.operation.label].add(reply.status_code)
        try:
            case.validate_response(reply, checks=CHECKS)
        except FailureGroup as failures:
            self.faults.setdefault(case.operation.label, failures.message)
        return reply.status_code


def _examples(operation):
    """The bodies that the document itself suggests."""
    content = operation.definition.raw.get("requestBody", {}).get("content", {})
    name = content.get("application/json", {}).get("schema", {}).get("$ref", "").rpartition("/")[2]
    return operation.schema.raw_schema["components"]["schemas"].get(name, {}).get("examples", ())


def _turn_of(operation):
    """Things are made before they are read, and the store is deleted after all else."""
    deletes, has_id = operation.method == "delete", "{id}" in operation.path
    return deletes, deletes and "/customers/" in operation.path, has_id, operation.method == "get"


@pytest.mark.live
@pytest.mark.timeout(EXAMPLES * 50)
@pytest.mark.settings(embedding="byok", rate_limit=1_000_000)
@pytest.mark.parametrize("vendor", VENDORS)
async def test_every_reply_fits_the_document(
    vendor, full_store, runtime, model_server, webhook_receiver
):
    address = runtime.settings.url_for(f"/docs/{vendor}/openapi.json")
    schema = schemathesis.openapi.from_dict(await full_store.call("GET", address))
    schema.config.update(base_url=runtime.settings.url_for(""))
    operations = sorted((each.ok() for each in schema.get_all_operations()), key=_turn_of)
    fuzzer = Fuzzer(full_store, {"url": webhook_receiver.url, "base_url": model_server.url})

    for operation in operations:
        fuzzer.rows = await rows_of_store(runtime, full_store.actor.store_id)
        await asyncio.to_thread(fuzzer.run, operation)

    assert not fuzzer.faults, "\n\n".join(f"{op}\n{text}" for op, text in fuzzer.faults.items())
    refused = {op: seen for op, seen in fuzzer.statuses.items() if min(seen) >= 300}
    assert len(refused) <= MAX_NEVER_SUCCEEDED * len(operations), "\n".join(refused)
