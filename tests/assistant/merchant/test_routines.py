"""Routines: proposed, confirmed, run once for each time due, and delivered."""

import asyncio
import json
import socket
import ssl
from contextlib import contextmanager
from datetime import UTC, datetime
from email import message_from_bytes, policy
from ipaddress import ip_address
from uuid import UUID, uuid4

import pytest
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult
from cryptography import x509
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat
from pydantic import SecretStr

from balcao.assistant.merchant.routine_runs.scheduling import keep_time
from balcao.assistant.merchant.routines.timing import describe_schedule
from balcao.core.i18n import use_language
from balcao.core.jobs import RunAgain
from balcao.core.mail import Mail, send_mail
from balcao.core.settings import Settings
from tests.support.catalogue import CHANGES, in_days, product
from tests.support.chat import SESSIONS, Chat, blocks_of
from tests.support.model_server import Reply

ROUTINES = "/admin/intelligence/routines"
RUNNING_OUT = "O que vai acabar nos próximos 7 dias?"


@contextmanager
def smtp_server(settings, scheme="smtp", **options):
    """What a real SMTP server has received from someone who signed in to it."""
    received = []

    class Keeper:
        async def handle_DATA(self, server, session, envelope):
            received.append(message_from_bytes(envelope.content, policy=policy.default))
            return "250 OK"

    def sign_in(server, session, envelope, mechanism, given):
        return AuthResult(success=tuple(given) == (b"loja", b"p@ss"), handled=False)

    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    options |= {"auth_require_tls": False, "authenticator": sign_in}
    server = Controller(Keeper(), "127.0.0.1", port, ready_timeout=60, **options)
    server.start()
    settings.smtp_url = SecretStr(f"{scheme}://loja:p%40ss@127.0.0.1:{port}")
    settings.smtp_from = "Balcão <balcao@example.com>"
    yield received
    server.stop()


@pytest.fixture
def mailbox(settings):
    with smtp_server(settings) as received:
        yield received


def self_signed(path):
    """A server's TLS settings for 127.0.0.1. Its certificate is saved at `path`."""
    key, name = ec.generate_private_key(ec.SECP256R1()), x509.Name.from_rfc4514_string("CN=smtp")
    own = x509.SubjectAlternativeName([x509.IPAddress(ip_address("127.0.0.1"))])
    dates = datetime(2020, 1, 1, tzinfo=UTC), datetime(2090, 1, 1, tzinfo=UTC)
    unsigned = x509.CertificateBuilder(name, name, key.public_key(), 1, *dates)
    certificate = unsigned.add_extension(own, critical=False).sign(key, SHA256())
    secret = key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
    path.write_bytes(certificate.public_bytes(Encoding.PEM) + secret)
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    tls.load_cert_chain(path)
    return tls


async def create(api, request, schedule="0 8 * * MON", *, expect=201, **fields):
    body = {"request": request, "schedule": schedule, **fields}
    return await api.call("POST", ROUTINES, json=body, expect=expect)


async def runs(api, routine):
    return (await api.call("GET", f"{ROUTINES}/{routine['id']}/runs"))["items"]


async def test_a_routine_runs_once_when_due_and_arrives_everywhere(
    mailbox, balcao, api, member, shop, model_server, webhook_receiver, travel
):
    travel("2027-03-14T12:00-03:00")  # A Sunday.
    await webhook_receiver.register(api, events=["routine.ran"])
    await shop.put("products", product("a"))
    asked = {"request": "Sobe 5%\nem tudo", "schedule": "0 8 * * mon"}
    model_server.script(Reply(calls=[("propose_routine", asked)]), "Confirme abaixo.")
    [card] = blocks_of(await (await Chat.open(member)).say("toda segunda sobe 5%"), "routine")
    path = f"{ROUTINES}/{card['routine_id']}"
    assert (await member.call("GET", path))["next_run_at"] is None
    await member.call("POST", f"{path}/runs", expect=409)
    await api.call("PATCH", path, json={"status": "active"}, expect=404)
    routine = await member.call("PATCH", path, json={"status": "active"})
    assert routine["next_run_at"] == "2027-03-15T11:00:00Z"
    await balcao.run_delayed_jobs("routines.keep_time")
    assert await runs(member, routine) == []

    raise_all = ("propose_prices", {"select": {"all": True}, "percent": 5})
    model_server.script(Reply(calls=[raise_all]), "**Proposto.** <img src=x> ![a](http://a.test)")
    travel("2027-03-15T08:00:01-03:00")
    id = UUID(routine["id"])
    replicas = [keep_time.run(api.actor, id) for _replica in range(3)]
    ended = await asyncio.gather(*replicas, return_exceptions=True)
    assert all(isinstance(each, RunAgain) for each in ended), ended
    await balcao.run_delayed_jobs("routines.keep_time")

    [run] = await runs(member, routine)
    assert (run["status"], run["email"], run["due_at"]) == (
        "delivered",
        "sent",
        routine["next_run_at"],
    )
    _question, answer = await Chat(member, run["session_id"]).messages()
    [proposed] = blocks_of(answer, "confirm")
    assert (await api.call("GET", f"{CHANGES}/{proposed['change_id']}"))["status"] == "pending"
    assert await shop.prices() == {"a": 10_000}
    [(_headers, body)], [mail] = webhook_receiver.received, mailbox
    event = json.loads(body)
    assert event["data"]["run_id"] == run["id"] and "Nada muda" in event["data"]["content"]
    assert (mail["To"], mail["Subject"]) == ("colega@example.com", "Loja A: Sobe 5% em tudo")
    html = mail.get_body().get_content()
    assert "<strong>Proposto.</strong>" in html and "<img" not in html and run["session_id"] in html

    await api.call("DELETE", f"/users/{member.actor.user.id}", json={"customer_id": api.store_id})
    travel("2027-03-22T08:00:01-03:00")
    await balcao.run_delayed_jobs("routines.keep_time")
    assert len(mailbox) == len(webhook_receiver.received) == 1


@pytest.mark.parametrize(("scheme", "option"), [("smtp", "tls_context"), ("smtps", "ssl_context")])
async def test_mail_goes_over_tls_and_only_to_a_trusted_server(
    scheme, option, tmp_path, monkeypatch
):
    monkeypatch.setattr("balcao.core.mail._THIS_MACHINE", ())
    settings, certificate = Settings(data_dir=tmp_path), tmp_path / "smtp.pem"
    mail = Mail(uuid4(), "dona@example.com", "Resumo", "Olá", "<p>Olá</p>")
    with smtp_server(settings, scheme, **{option: self_signed(certificate)}) as received:
        with pytest.raises(ssl.SSLCertVerificationError):
            await send_mail(settings, mail)
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        await send_mail(settings, mail)
    assert [each["Subject"] for each in received] == ["Resumo"]


async def test_a_warning_is_silent_until_it_finds_something_or_the_data_goes_stale(
    balcao, api, shop, travel
):
    travel("2027-03-14T12:00-03:00")
    await shop.put("products", product("a", stock=100))
    item = {"product_id": "a", "quantity": 30, "price_cents": 100}
    await shop.put("orders", {"id": "1", "placed_at": in_days(-29), "items": [item]})
    routine = await create(api, RUNNING_OUT, "0 8 * * *", only_if_found=True)

    async def morning_of(day):
        travel(f"2027-03-{day}T08:01-03:00")
        await balcao.run_delayed_jobs("routines.keep_time")
        return [run["status"] for run in await runs(api, routine)]

    assert await morning_of(15) == ["nothing_found"]
    assert (await api.call("GET", SESSIONS))["total"] == 0
    await shop.put("products", product("a", stock=2))
    assert await morning_of(16) == ["delivered", "nothing_found"]
    await shop.put("products", product("a", stock=100))
    # The days that were missed give one run between them.
    assert await morning_of(20) == ["delivered", "delivered", "nothing_found"]
    assert (await morning_of(21))[0] == "nothing_found"
    await api.call("PATCH", f"{ROUTINES}/{routine['id']}", json={"status": "paused"})
    assert len(await morning_of(22)) == 4


@pytest.mark.logs_errors
async def test_a_run_that_gets_no_answer_is_tried_again_and_then_says_so(balcao, api, model_server):
    routine = await create(api, "Escreva uma legenda")
    model_server.script(Reply(status=400), "Pronto.")
    await api.call("POST", f"{ROUTINES}/{routine['id']}/runs", expect=202)
    await balcao.settle()
    await balcao.run_delayed_jobs("routines.run")
    [run] = await runs(api, routine)
    said = [message["content"] for message in await Chat(api, run["session_id"]).messages()]
    assert said == ["Escreva uma legenda", "Pronto."]

    model_server.script(*[Reply(status=400)] * 4)
    await api.call("POST", f"{ROUTINES}/{routine['id']}/runs")
    for _attempt in range(5):
        await balcao.run_delayed_jobs("routines.run")
    assert "várias tentativas" in (await runs(api, routine))[0]["error"]


async def test_an_impossible_schedule_is_refused_with_the_reason(api):
    for schedule, reason in {
        "0 25 * * *": "“25” não é uma hora",
        "0 8 * * segunda": "não é um dia da semana",
        "*/0 * * * *": "não é um minuto",
        "0 8 30 2 *": "0 8 30 2 *",
        "* * * * * *": "cinco campos",
        "toda segunda": "cinco campos",
    }.items():
        assert reason in (await create(api, "Oi", schedule, expect=400))["error"]
    assert (await api.call("GET", ROUTINES))["items"] == []


def test_a_schedule_is_read_back_in_words():
    with use_language("pt-BR"):
        assert list(
            map(describe_schedule, ["30 7 * * 1-5", "0 8,18 * * 7,3", "0 9 L * *", "0 8 1 * 1"])
        ) == [
            "De segunda a sexta, às 07:30",
            "Toda semana, quarta-feira e domingo, às 08:00 e 18:00",
            "No último dia de cada mês, às 09:00",
            "No agendamento 0 8 1 * 1",
        ]
