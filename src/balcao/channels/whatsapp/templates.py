"""Approved templates, which are all that WhatsApp takes once the reply window has closed."""

import re
from collections.abc import Sequence
from typing import Any

from pydantic import BaseModel

from balcao.channels.whatsapp.costs import list_price_micros
from balcao.channels.whatsapp.faults import explain
from balcao.channels.whatsapp.graph import Graph, GraphError
from balcao.channels.whatsapp.models import Number
from balcao.channels.whatsapp.schemas import Template, TemplateChoice
from balcao.core.errors import Invalid, Unavailable
from balcao.core.i18n import _
from balcao.core.runtime import Tenant
from balcao.inbox.models import Message

MAX_BODY_CHARS = 1024
_MAX_PAGES = 20
_VARIABLE = re.compile(r"\{\{\s*(\w+)\s*\}\}")


class _Button(BaseModel):
    type: str = ""
    url: str = ""


class _Component(BaseModel):
    type: str
    format: str = "TEXT"
    text: str = ""
    buttons: list[_Button] = []

    @property
    def needs_values(self) -> bool:
        """Whether it needs something that only a body's variables are asked for here."""
        plain = self.type.upper() in ("HEADER", "FOOTER", "BUTTONS") and self.format == "TEXT"
        simple = all(each.type in ("QUICK_REPLY", "URL", "PHONE_NUMBER") for each in self.buttons)
        texts = self.text + "".join(button.url for button in self.buttons)
        return not (plain and simple) or "{{" in texts


class _Listed(BaseModel):
    name: str
    language: str
    status: str
    category: str = "UTILITY"
    components: list[_Component] = []


class _Paging(BaseModel):
    cursors: dict[str, str] = {}
    next: str | None = None


class _Page(BaseModel):
    data: list[_Listed]
    paging: _Paging = _Paging()


async def approved_templates(tenant: Tenant, number: Number) -> list[Template]:
    """Asked of Meta each time, since it may pause or reclassify one at any moment."""
    graph, path = Graph.of(tenant, number), f"{number.business_account_id}/message_templates"
    query, listed = {"limit": "250"}, []
    try:
        for _page in range(_MAX_PAGES):
            page = await graph.call("GET", path, _Page, params=query)
            listed += page.data
            if not (page.paging.next and (after := page.paging.cursors.get("after"))):
                break
            query["after"] = after
    except GraphError as error:
        code = "meta_unavailable" if error.code == "no_answer" else error.code
        raise Unavailable(explain(code), code=code) from error
    return [template for each in listed if (template := _usable(each))]


def _usable(listed: _Listed) -> Template | None:
    body = next((part for part in listed.components if part.type.upper() == "BODY"), None)
    if body is None or listed.status != "APPROVED" or listed.category == "AUTHENTICATION":
        return None
    if any(part.needs_values for part in listed.components if part is not body):
        return None
    names = list(dict.fromkeys(_VARIABLE.findall(body.text)))
    return Template(
        name=listed.name,
        language=listed.language,
        category=listed.category.lower(),
        body=body.text,
        variables=sorted(names, key=int) if all(map(str.isdecimal, names)) else names,
        price_micros=list_price_micros(listed.category),
    )


async def require_template(tenant: Tenant, number: Number, choice: TemplateChoice) -> Template:
    for template in await approved_templates(tenant, number):
        if template.name == choice.name and choice.language in (None, template.language):
            return template
    raise Invalid(explain("template_unavailable"), code="template_unavailable")


def fill(template: Template, values: Sequence[str]) -> tuple[str, dict[str, Any]]:
    """The text that the shopper will read, and the `template` of its request."""
    values = [" ".join(value.split()) for value in values]  # Meta refuses line breaks and tabs.
    if len(values) != len(template.variables) or not all(values):
        raise Invalid(_("Give a value for each of the template's variables."))
    named = dict(zip(template.variables, values, strict=True))
    text = _VARIABLE.sub(lambda found: named[found[1]], template.body)
    if len(text) > MAX_BODY_CHARS:
        raise Invalid(_("Use at most {count} characters.", count=MAX_BODY_CHARS))
    request: dict[str, Any] = {"name": template.name, "language": {"code": template.language}}
    parameters = [
        {"type": "text", "text": value} | ({} if name.isdecimal() else {"parameter_name": name})
        for name, value in named.items()
    ]
    if parameters:
        request["components"] = [{"type": "body", "parameters": parameters}]
    return text, request


def use_notice_template(number: Number, message: Message) -> bool:
    """Turn a back-in-stock notice into the store's template for them, if it has chosen one."""
    if number.notice_template is None or message.details is None:
        return False
    template = Template.model_validate(number.notice_template)
    product = message.details["back_in_stock"][: MAX_BODY_CHARS - len(template.body)]
    try:
        message.body, request = fill(template, [product] * len(template.variables))
    except Invalid:
        return False
    message.type, message.details = "template", message.details | {"template": request}
    return True
