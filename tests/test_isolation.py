"""Every route in the OpenAPI documents, called with one store's ids and another's token."""

import uuid

import pytest

from tests.support.every_table import fill_empty_tables, rows_of_store
from tests.support.routes import COLLECTIONS, FIELDS, VENDORS, collection_of, id_of

SECRET = "zqxsegredo"

#: Values that a schema alone does not suggest.
VALUES = {
    "content": "oi",
    "email": "a@example.com",
    "event_key": "1",
    "expected_revision": "1",
    "name": "Nome",
    "origins": ["https://loja.example"],
    "query": "prazo de entrega",
    "removals": [{"id": "1"}],
    "sha256": "0" * 64,
    "url": "http://127.0.0.1:9/",
    "wa_id": "5511999990000",
}
#: These answer for an id that is not the caller's as for one that does not exist: with success.
QUIET = {("delete", "memories"), ("get", "entries")}


class Examples:
    """Requests that fit the document, with the victim's ids wherever an id goes."""

    def __init__(self, document, rows):
        self.schemas, self.rows = document["components"]["schemas"], rows

    def id_in(self, table):
        return id_of(self.rows[table][0])

    def value(self, name, schema, store_id):
        if "$ref" in schema:
            schema = self.schemas[schema["$ref"].rpartition("/")[2]]
        if choices := schema.get("anyOf") or schema.get("oneOf"):
            return self.value(name, choices[0], store_id)
        if (name in VALUES and schema.get("type") != "boolean") or name == "customer_id":
            return VALUES.get(name, store_id)
        if schema.get("type") == "array":
            return [self.value(name, schema["items"], store_id)]
        if name in FIELDS:
            return self.id_in(FIELDS[name])
        if schema.get("type") == "object":
            wanted = {*schema.get("required", ()), *FIELDS, *VALUES, "customer_id", "active"}
            fields = schema.get("properties", {}).items()
            return {key: self.value(key, each, store_id) for key, each in fields if key in wanted}
        if "enum" in schema or "const" in schema:
            return schema.get("const") or schema["enum"][0]
        text = str(uuid.uuid4()) if schema.get("format") == "uuid" else "x"
        plain = {"string": text, "boolean": True}
        return plain.get(schema["type"], max(1, int(schema.get("minimum", 1))))

    def options(self, operation, store_id):
        query = {
            each["name"]: self.value(each["name"], each["schema"], store_id)
            for each in operation.get("parameters", ())
            if each["in"] == "query"
            and (each.get("required") or each["name"] in {*FIELDS, "customer_id"})
        }
        options = {"params": query, "headers": {"X-Balcao-Store": store_id}}
        for kind, content in operation.get("requestBody", {}).get("content", {}).items():
            body = self.value("", content["schema"], store_id)
            if kind == "application/json":
                options["json"] = body
            else:
                del body["file"]
                options |= {"data": body, "files": {"file": ("a.csv", b"sku,nome,preco\na,b,1\n")}}
        return options


@pytest.mark.no_worker
@pytest.mark.settings(embedding="byok", allow_private_urls=True)
async def test_no_route_reads_or_changes_another_store(balcao, settings, graph):
    victim = await balcao.new_store(SECRET)
    await victim.ai("POST", "/knowledge", name=SECRET, kind="text", text=f"prazo {SECRET}")
    async with victim.actor.write() as db:
        await fill_empty_tables(db, SECRET)
    before = await rows_of_store(balcao.runtime, victim.actor.store_id)
    # In the same account, so that only the store sets them apart.
    intruder = await balcao.new_store(account_id=victim.actor.store.account_id)

    faults, calls = [], 0
    for vendor in VENDORS:
        document = await intruder.call("GET", settings.url_for(f"/docs/{vendor}/openapi.json"))
        examples = Examples(document, before)
        for template, operations in document["paths"].items():
            collection = collection_of(template)
            id = collection and examples.id_in(COLLECTIONS[collection])
            for method, operation in operations.items():
                for store_id in (victim.store_id, intruder.store_id):
                    reply = await intruder.request(
                        method,
                        settings.url_for(template.format(id=id)),
                        **examples.options(operation, store_id),
                    )
                    calls += 1
                    must_be_missing = collection and (method, collection) not in QUIET
                    if (
                        SECRET in reply.text
                        or reply.status_code in (401, 500)
                        or (must_be_missing and reply.status_code != 404)
                    ):
                        faults.append(f"{method} {template}: {reply.status_code} {reply.text}")

    assert not faults, "\n".join(faults)
    assert calls > 300
    assert await rows_of_store(balcao.runtime, victim.actor.store_id) == before
