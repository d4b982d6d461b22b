"""A stand-in for Meta's Graph API on loopback, which also sends Meta's webhooks.

Its judgement comes from `pywa`, an independent client. A request to send is accepted only if it
is the very one that pywa builds for the same recipient and content, errors carry pywa's codes,
and pywa parses each event before it is posted. The replies follow Meta's OpenAPI examples.
"""

import asyncio
import hmac
import json
import re
import uuid
from collections import deque
from contextlib import asynccontextmanager

import httpx
import pytest
import pywa
from pywa import errors, types
from pywa.types.templates import BodyText, TemplateLanguage
from starlette.applications import Starlette
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from balcao.core.models import now
from tests.support.app import serving

PHONE_ID, ACCOUNT_ID = "106540352242922", "102290129340398"
TOKEN, APP_SECRET = "EAAGtokendeteste", "segredo-do-aplicativo"
#: Limits that neither pywa nor the OpenAPI file checks.
MAX_TEXT, MAX_CAPTION = 4096, 1024


class _Built(Exception):
    """Carries the request that pywa was about to make."""


def _catch(request):
    raise _Built(json.loads(request.content))


_reference = pywa.WhatsApp(
    PHONE_ID, TOKEN, session=httpx.Client(transport=httpx.MockTransport(_catch), trust_env=False)
)


def as_pywa_sends(body):
    """The request that pywa makes to say what `body` says."""
    to = {"to": body.get("to") or body.get("recipient")}
    to["tracker"] = body.get("biz_opaque_callback_data")
    content = body.get(body.get("type"))
    try:
        match body.get("type"):
            case "text":
                preview = content.get("preview_url", False)
                _reference.send_message(**to, text=content["body"], preview_url=preview)
            case "image":
                _reference.send_image(**to, image=content["link"], caption=content.get("caption"))
            case "interactive":
                buttons = _choices(content["action"])
                _reference.send_message(**to, text=content["body"]["text"], buttons=buttons)
            case "template":
                language = TemplateLanguage(content["language"]["code"])
                params = [_body_params(each) for each in content.get("components", ())] or None
                _reference.send_template(
                    **to, name=content["name"], language=language, params=params
                )
            case None:
                _reference.indicate_typing(body["message_id"])
    except _Built as built:
        return built.args[0]
    return None


def _choices(action):
    if "buttons" in action:
        replies = [each["reply"] for each in action["buttons"]]
        return [types.Button(each["title"], each["id"]) for each in replies]
    [section] = action["sections"]
    rows = [
        types.SectionRow(row["title"], row["id"], row.get("description")) for row in section["rows"]
    ]
    return types.SectionList(action["button"], [types.Section(section["title"], rows)])


def _body_params(component):
    given = component["parameters"]
    if "parameter_name" in given[0]:
        return BodyText.params(**{each["parameter_name"]: each["text"] for each in given})
    return BodyText.params(*(each["text"] for each in given))


def _comparable(body):
    """Meta takes a component's type in either case, and pywa writes capitals."""
    return json.dumps(body, sort_keys=True).replace('"type": "BODY"', '"type": "body"')


def error_of(kind):
    """Meta's error object, for one of `pywa.errors` or for a code that pywa does not name."""
    code = kind if isinstance(kind, int) else next(iter(kind.__error_codes__))
    return {"code": code, "type": "OAuthException", "message": str(kind), "title": "Erro"}


def refusal(kind, status=400):
    return JSONResponse({"error": error_of(kind)}, status)


def template(name, text, *others, status="APPROVED", category="UTILITY", language="pt_BR"):
    components = [{"type": "BODY", "text": text}, *others]
    fields = {"status": status, "category": category, "language": language}
    return {"id": str(uuid.uuid4().int)[:15], "name": name, "components": components, **fields}


def text_of(sent):
    content = sent[sent["type"]]
    if sent["type"] == "interactive":
        return content["body"]["text"]
    return content.get("body") or content.get("caption") or content["name"]


class Graph:
    def __init__(self):
        self.url, self.token, self.subscribed = None, TOKEN, False
        self.templates, self.media, self.pin = [], {}, None
        #: The messages accepted, each with its `id`, and the ids of those shown as being answered.
        self.sent, self.typing = [], []
        #: Requests that pywa would not have made. A test that leaves one here fails.
        self.malformed = []
        #: What the next sends get: one of `pywa.errors`, "hang" to accept and never answer, or
        #: "lose" to do neither.
        self.outcomes = deque()
        #: The caller's port, for each send that is never answered.
        self.unanswered = asyncio.Queue()
        #: Called with each message accepted.
        self.on_sent = lambda sent: None
        self._closing = asyncio.Event()
        self.app = Starlette(
            routes=[
                Route("/files/{id}", self._file),
                Route("/v{version:float}/{id}", self._node),
                Route("/v{version:float}/{id}/{edge}", self._edge, methods=["GET", "POST"]),
            ]
        )

    def add_media(self, content, mime_type, **fields):
        """The object that stands for the file in a message."""
        id = str(uuid.uuid4().int)[:15]
        facts = {"url": f"{self.url}/files/{id}", "file_size": str(len(content)), **fields}
        self.media[id] = (content, {"id": id, "mime_type": mime_type, **facts})
        return {"id": id, "mime_type": mime_type, "sha256": "x"}

    def _lacks_token(self, request):
        return request.headers.get("authorization") != f"Bearer {self.token}"

    async def _file(self, request):
        if self._lacks_token(request):
            return Response(status_code=401)
        return Response(self.media[request.path_params["id"]][0])

    async def _node(self, request):
        id = request.path_params["id"]
        if self._lacks_token(request):
            return refusal(errors.ExpiredAccessToken, 401)
        if id == PHONE_ID:
            names = {"display_phone_number": "+55 11 4000-0000", "verified_name": "Loja A"}
            return JSONResponse({"id": id, **names})
        return JSONResponse(self.media[id][1]) if id in self.media else _unknown_object()

    async def _edge(self, request):
        if self._lacks_token(request):
            return refusal(errors.ExpiredAccessToken, 401)
        asked = (request.method, request.path_params["id"], request.path_params["edge"])
        if asked == ("POST", ACCOUNT_ID, "subscribed_apps"):
            self.subscribed = True
            return JSONResponse({"success": True})
        if asked == ("POST", PHONE_ID, "register"):
            return self._register(await request.json())
        if asked == ("GET", ACCOUNT_ID, "message_templates"):
            start = int(request.query_params.get("after", 0))
            paging = {"cursors": {"after": str(start + 2)}}
            paging |= {"next": str(request.url)} if self.templates[start + 2 :] else {}
            return JSONResponse({"data": self.templates[start : start + 2], "paging": paging})
        if asked == ("POST", PHONE_ID, "messages"):
            return await self._send(await request.json(), request.client.port)
        return _unknown_object()

    def _register(self, body):
        with pytest.raises(_Built) as built:
            _reference.register_phone_number(body["pin"])
        if body != built.value.args[0]:
            self.malformed.append((body, built.value.args[0]))
        if self.pin not in (None, body["pin"]):
            return refusal(133005)
        self.pin = body["pin"]
        return JSONResponse({"success": True})

    async def _send(self, body, port):
        if _comparable(body) != _comparable(expected := as_pywa_sends(body)) or _too_long(body):
            self.malformed.append((body, expected))
            return refusal(errors.InvalidParameter)
        if "typing_indicator" in body:
            self.typing.append(body["message_id"])
            return JSONResponse({"success": True})
        outcome = self.outcomes.popleft() if self.outcomes else None
        if outcome == "lose":
            return await self._never_answer(port)
        if outcome not in (None, "hang"):
            return refusal(outcome)
        if body["type"] == "template" and not self._fits(body["template"]):
            return refusal(errors.TemplateParamCountMismatch)
        self.sent.append(sent := {**body, "id": f"wamid.{uuid.uuid4().hex}"})
        self.on_sent(sent)
        if outcome == "hang":
            return await self._never_answer(port)
        return JSONResponse({"messaging_product": "whatsapp", "messages": [{"id": sent["id"]}]})

    async def _never_answer(self, port):
        self.unanswered.put_nowait(port)
        await self._closing.wait()
        return Response(status_code=504)

    def _fits(self, asked):
        [known] = [each for each in self.templates if each["name"] == asked["name"]]
        values = [value for part in asked.get("components", ()) for value in part["parameters"]]
        return len(values) == len(set(re.findall(r"\{\{\w+\}\}", known["components"][0]["text"])))


def _too_long(body):
    limit = MAX_CAPTION if "image" in body or "interactive" in body else MAX_TEXT
    return "type" in body and len(text_of(body)) > limit


def _unknown_object():
    return JSONResponse(
        {"error": {"code": 100, "type": "GraphMethodException", "message": ""}}, 400
    )


@asynccontextmanager
async def running_graph():
    graph = Graph()
    async with serving(graph.app) as graph.url:
        yield graph
        graph._closing.set()


class User:
    """A WhatsApp user, who makes the parts of events. With no `number`, they have a username."""

    def __init__(self, number=None, name="Marina"):
        self.number, self.user_id = number, f"BR.{uuid.uuid4().int}"[:23]
        self.profile = {"name": name} if number else {"name": name, "username": "marina.p"}

    def _event(self, field, items, parser, **options):
        contact = {"profile": self.profile, "user_id": self.user_id}
        contact |= {"wa_id": self.number} if self.number else {}
        event = change(field, contacts=[contact], **items, **options)
        if parser:
            parser.from_update(_reference, envelope(event))
        return event

    def message(self, kind, content, *, ago=0, checked=True, **options):
        item = _item(kind, content, ago) | {"from_user_id": self.user_id}
        item |= {"from": self.number} if self.number else {}
        return self._event("messages", {"messages": [item]}, checked and types.Message, **options)

    def text(self, body, **options):
        return self.message("text", {"body": body}, **options)

    def echo(self, body):
        """What staff typed to this user on the store's own phone."""
        item = _item("text", {"body": body}, 0)
        item |= {"from": "551140000000", "to": self.number, "to_user_id": self.user_id}
        return self._event("smb_message_echoes", {"message_echoes": [item]}, types.OutgoingMessage)

    def status(self, sent, status, *, error=None, billable=False, category="service"):
        item = {"id": sent["id"], "status": status, "timestamp": _seconds(0)}
        item |= {"recipient_user_id": self.user_id}
        item |= {"biz_opaque_callback_data": sent["biz_opaque_callback_data"]}
        kind = "regular" if billable else "free_customer_service"
        pricing = {"billable": billable, "pricing_model": "PMP", "type": kind, "category": category}
        item |= {"errors": [error_of(error)]} if error else {"pricing": pricing}
        return self._event("messages", {"statuses": [item]}, types.MessageStatus)

    def preference(self, value):
        item = {"wa_id": self.number, "category": "marketing_messages", "value": value}
        item |= {"detail": "", "timestamp": int(_seconds(0))}
        items = {"user_preferences": [item]}
        return self._event("user_preferences", items, types.UserMarketingPreferences)


def _seconds(ago):
    return str(int(now().timestamp() - ago))


def _item(kind, content, ago):
    id = f"wamid.{uuid.uuid4().hex}"
    return {"id": id, "timestamp": _seconds(ago), "type": kind, kind: content}


def change(field, *, phone_id=PHONE_ID, **items):
    metadata = {"display_phone_number": "551140000000", "phone_number_id": phone_id}
    return {
        "field": field,
        "value": {"messaging_product": "whatsapp", "metadata": metadata, **items},
    }


def envelope(*changes):
    entries = [{"id": ACCOUNT_ID, "changes": [each]} for each in changes]
    return {"object": "whatsapp_business_account", "entry": entries}


def signed(*changes, secret=APP_SECRET):
    """The options of the request that delivers these changes."""
    body = json.dumps(envelope(*changes)).encode()
    signature = "sha256=" + hmac.new(secret.encode(), body, "sha256").hexdigest()
    return {"content": body, "headers": {"X-Hub-Signature-256": signature, "Authorization": ""}}
