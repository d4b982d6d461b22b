"""Sends e-mail through the operator's SMTP server."""

import asyncio
import smtplib
import ssl
from email.message import EmailMessage
from email.utils import formatdate, parseaddr
from typing import NamedTuple
from urllib.parse import unquote, urlsplit
from uuid import UUID

from balcao.core.settings import SMTP_PORTS, Settings

TIMEOUT_SECONDS = 30
_THIS_MACHINE = ("localhost", "127.0.0.1", "::1")


class Mail(NamedTuple):
    #: It gives the `Message-ID`, by which a mailbox drops a copy that was sent twice.
    id: UUID
    to: str
    subject: str
    text: str
    html: str


async def send_mail(settings: Settings, mail: Mail) -> None:
    assert settings.smtp_url and settings.smtp_from
    message = EmailMessage()
    message["From"], message["To"], message["Subject"] = settings.smtp_from, mail.to, mail.subject
    message["Date"] = formatdate()
    message["Message-ID"] = f"<{mail.id}@{parseaddr(settings.smtp_from)[1].rpartition('@')[2]}>"
    message["Auto-Submitted"] = "auto-generated"
    message.set_content(mail.text, cte="quoted-printable")
    message.add_alternative(mail.html, subtype="html", cte="quoted-printable")
    await asyncio.to_thread(_send, settings.smtp_url.get_secret_value(), message)


def _send(address: str, message: EmailMessage) -> None:
    """Only a server on this machine, or one named with `smtp+insecure`, is used without TLS."""
    url, tls = urlsplit(address), ssl.create_default_context()
    host, port = url.hostname or "", url.port or SMTP_PORTS[url.scheme]
    with (
        smtplib.SMTP_SSL(host, port, timeout=TIMEOUT_SECONDS, context=tls)
        if url.scheme == "smtps"
        else smtplib.SMTP(host, port, timeout=TIMEOUT_SECONDS)
    ) as server:
        if url.scheme == "smtp" and host not in _THIS_MACHINE:
            server.starttls(context=tls)
        if url.username:
            server.login(unquote(url.username), unquote(url.password or ""))
        server.send_message(message)
