import logging

import pytest

from tests.support.programs import eventually

JSON = {"Content-Type": "application/json"}


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b'{"name": ', "JSON"),
        (b'{"name": "a\\u0000b"}', "NUL"),
        (b'{"name": "\\ud800"}', "JSON"),
        (b'{"name": "\xe9"}', "JSON"),
        (b'{"name": NaN}', "JSON"),
        (b"[" * 100_000, "JSON"),
        (b'{"name": 7}', "name"),
    ],
    ids=["cut", "nul", "surrogate", "latin-1", "nan", "nested", "type"],
)
async def test_a_bad_body_is_refused_with_its_cause(api, body, cause):
    path = f"/customers/{api.store_id}"
    reply = await api.call("PATCH", path, content=body, headers=JSON, expect=422)

    assert reply["error"]["code"] == "invalid_request"
    assert cause in reply["error"]["message"]
    assert (await api.call("GET", path))["data"]["name"] == "Loja A"


async def test_a_backslash_before_u0000_is_plain_text(api):
    reply = await api.call("PATCH", f"/customers/{api.store_id}", json={"name": "a\\u0000"})
    assert reply["data"]["name"] == "a\\u0000"


async def test_a_missing_token_is_reported_before_a_bad_body(balcao):
    reply = await balcao.client().post("/customers", content=b"{", headers=JSON)
    assert reply.status_code == 401


async def test_nul_in_a_query_is_refused(api):
    reply = await api.call("GET", "/customers?page=1&x=%00", expect=422)
    assert "NUL" in reply["error"]["message"]


@pytest.mark.parametrize("declared", [True, False])
async def test_an_oversized_body_is_refused(api, declared):
    async def pieces():
        for _ in range(5):
            yield b" " * 1024 * 1024

    content = b" " * 5 * 1024 * 1024 if declared else pieces()
    reply = await api.call("POST", "/users", content=content, headers=JSON, expect=413)

    assert reply["error"]["code"] == "too_large"
    assert "4 MiB" in reply["error"]["message"]


@pytest.mark.live
@pytest.mark.only("sqlite")
async def test_a_form_that_is_cut_off_is_no_internal_error(api, settings, caplog):
    async def half():
        yield b"email=ana"
        raise ZeroDivisionError

    caplog.set_level(logging.INFO, "balcao")
    form = {"Content-Type": "application/x-www-form-urlencoded"}
    with pytest.raises(ZeroDivisionError):
        await api.post(settings.url_for("/sign-in"), content=half(), headers=form)

    [line] = await eventually(
        lambda: [each for each in caplog.records if getattr(each, "route", "") == "/sign-in"]
    )
    assert line.status == 422


async def test_each_api_has_its_own_error_shape(api):
    assert await api.call("GET", "/admin/nothing", expect=404) == {"error": "Not Found"}
    assert (await api.call("GET", "/nothing", expect=404))["error"]["code"] == "not_found"


@pytest.mark.logs_errors
async def test_an_unexpected_failure_is_logged_by_request_id_without_its_text(
    api, monkeypatch, caplog
):
    secret = "a user's words"

    async def fail(*arguments):
        raise ValueError(secret)

    monkeypatch.setattr("balcao.accounts.users.list_users", fail)
    reply = await api.get("/users", params={"customer_id": api.store_id})

    assert (reply.status_code, reply.json()["error"]["code"]) == (500, "internal_error")
    assert reply.headers["x-request-id"] in caplog.text
    assert secret not in caplog.text + reply.text


@pytest.mark.only("sqlite")
@pytest.mark.parametrize("vendor", ["venddor", "botozap"])
async def test_the_api_pages_load_nothing_from_another_host(api, settings, vendor):
    page = await api.get(settings.url_for(f"/docs/{vendor}"))
    script = await api.get(settings.url_for("/docs/assets/swagger-ui-bundle.js"))
    document = await api.call("GET", settings.url_for(f"/docs/{vendor}/openapi.json"))

    assert (page.status_code, script.status_code) == (200, 200)
    assert "//" not in page.text
    assert ("/api/v1/me" in document["paths"]) == (vendor == "botozap")


@pytest.mark.parametrize(
    ("method", "path", "field"),
    [
        ("PUT", "/ai/budget", "monthly_centavos"),
        ("POST", "/ai/knowledge/search", "threshold"),
        ("POST", "/ai/uploads", "byte_size"),
        ("POST", "/ai/widget-keys", "daily_limit"),
        ("POST", "/appointments/services", "duration_minutes"),
    ],
)
async def test_a_flag_is_not_a_number(api, method, path, field):
    body = {"customer_id": str(api.store_id), field: False}
    reply = await api.call(method, path, json=body, expect=422)

    assert f"{field}: give a value" in reply["error"]["message"]
