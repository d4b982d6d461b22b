"""Runs what a message was understood to ask, and writes the reply."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from uuid import UUID

from balcao.accounts.access import Actor
from balcao.assistant.engine.blocks import Choices
from balcao.assistant.engine.plain_cells import plain
from balcao.assistant.engine.reply import Reply
from balcao.assistant.engine.tools import ToolResult
from balcao.assistant.merchant.builtin.checking import (
    check_choices,
    check_text,
    request_after,
    understood_line,
)
from balcao.assistant.merchant.builtin.headlines import headline
from balcao.assistant.merchant.builtin.quoting import Quoter
from balcao.assistant.merchant.builtin.rankings import ranked
from balcao.assistant.merchant.builtin.recalling import conversation_before
from balcao.assistant.merchant.builtin.sales_lines import comparison
from balcao.assistant.merchant.models import ChatMessage
from balcao.assistant.merchant.schemas import MessageSend
from balcao.assistant.merchant.shortcuts import list_shortcuts
from balcao.assistant.merchant.tools.context import MerchantContext
from balcao.assistant.merchant.tools.memories import list_memories
from balcao.assistant.merchant.tools.registry import TOOLS
from balcao.assistant.merchant.tools.store.arguments import ProductFilter
from balcao.assistant.understanding.certainty import is_too_much
from balcao.assistant.understanding.checks import Request
from balcao.assistant.understanding.merchant.reading import understand
from balcao.assistant.understanding.passages import best_texts
from balcao.assistant.understanding.plans import Ask, Plan, Step
from balcao.changes.models import Change
from balcao.changes.views import summary_of
from balcao.core.i18n import _, ngettext
from balcao.core.models import now
from balcao.llm.errors import explain

_TOOLS = {tool.name: tool for tool in (*TOOLS, list_memories)}
_SUGGESTIONS = 3


@dataclass(frozen=True)
class BuiltinReply:
    actor: Actor
    request: MessageSend
    #: The session's messages before this one, oldest first.
    earlier: Sequence[ChatMessage]
    #: The texts of the business memories that apply to this person.
    memories: Mapping[UUID, str]
    quoter: Quoter
    #: In a continuation, the change that has been applied.
    after: Change | None = None
    #: Whether somebody is there to answer a question. If not, a doubt is only told.
    may_ask: bool = True

    async def has_answer(self) -> bool:
        """Whether it is worth standing in for a model that cannot be used."""
        if self.request.attachment_text or self.request.attachment_image or self.request.page_image:
            return False
        found = await self._understand()
        if isinstance(found, Plan):
            return bool(found.steps)
        if found.question and found.choices:
            return True
        return found.try_documents and await self.quoter.has_answer(self.actor, self._request.text)

    async def __call__(self, reply: Reply[MerchantContext]) -> None:
        if self.after:
            reply.say(_outcome(self.after))
        if self.request.attachment_image or self.request.page_image:
            reply.say(_("I cannot see images in this mode."))
        found = await self._understand()
        choices = await (
            self._check_or_run(reply, found) if isinstance(found, Plan) else self._ask(reply, found)
        )
        if cause := reply.outcome.stood_in_for:
            reply.say(f"_{explain(cause)}_")
        reply.say("_" + _("Answered in basic mode, with no AI model.") + "_")
        if choices:
            reply.outcome.blocks.append(Choices(options=list(choices)))

    @cached_property
    def _request(self) -> Request:
        return request_after(self.earlier, self.request.text)

    async def _understand(self) -> Plan | Ask:
        text, earlier, was_understood = self._request
        today = now().astimezone(self.actor.store.zone).date()
        conversation = replace(
            await conversation_before(self.actor, [self.earlier[place] for place in earlier]),
            remembered=list(self.memories.values()),
            was_understood=was_understood,
        )
        return await understand(self.actor, text, today, conversation)

    async def _check_or_run(self, reply: Reply[MerchantContext], plan: Plan) -> Sequence[str]:
        if is_too_much(plan.doubt):
            if self.may_ask:
                reply.say(check_text(plan))
                return check_choices()
            reply.say(_("I am not sure that I understood, so check that this is what you asked."))
        return await self._run(reply, plan)

    async def _run(self, reply: Reply[MerchantContext], plan: Plan) -> Sequence[str]:
        if plan.intent == "forget":
            return await self._forget(reply, plan.steps[0])
        if not plan.steps:
            reply.say(_small_talk(plan.intent))
            return _suggestions() if plan.intent in ("greeting", "help") else ()
        reports = []
        for step in plan.steps:
            if step.understood:
                reply.say(understood_line(step.understood))
            if step.tool == "sales_report":
                step = await ranked(reply, step, plan.about)
            result = await reply.call(_TOOLS[step.tool], step.arguments)
            if reply.outcome.calls[-1].error is not None:
                reply.say(result.text)
                continue
            reply.say(headline(step, plan.about, result, self.actor.store.zone))
            reports += [(step, result.raw["totals"])] if "totals" in result.raw else []
            if whole := _wider(step, result):
                await self._run(reply, replace(plan, steps=[whole], then=None))
        reply.say(comparison(reports, plan.about))
        return await self._run(reply, plan.then) if plan.then else plan.choices

    async def _forget(self, reply: Reply[MerchantContext], step: Step) -> Sequence[str]:
        subject = step.arguments["subject"]
        best = best_texts(subject, self.memories.values())
        if len(best) == 1:
            [id, *_same] = [id for id, text in self.memories.items() if text == best[0]]
            reply.say((await reply.call(_TOOLS[step.tool], {"id": str(id)})).text)
        else:
            reply.say(_("Which memory should I forget? Use some of its words."))
            reply.say((await reply.call(list_memories, {})).text)
        return ()

    async def _ask(self, reply: Reply[MerchantContext], ask: Ask) -> Sequence[str]:
        may_quote = ask.try_documents or self.request.attachment_text
        if may_quote and await self.quoter.quote(reply, self._request.text, ask):
            return ()
        if ask.question:
            reply.say(plain(ask.question))
            return ask.choices
        reply.say(
            _("I found nothing about this in the store's documents or memories.")
            if may_quote
            else _("I did not understand that request.")
        )
        reply.say(
            _("Did you mean one of these?") if ask.choices else _("You can ask, for example:")
        )
        return ask.choices or _suggestions()


def _wider(step: Step, result: ToolResult) -> Step | None:
    """What to show when nothing was found. When the answer to "a mochila acabou?" is no,
    its stock is what the merchant wants next."""
    by = step.arguments.get("dated_by")
    if f"left_out_for_having_no_{by}_date" in result.data and not result.data["count"]:
        # Many exports do not say when an order was shipped, and then its own day has to serve.
        placed = {name: it for name, it in step.arguments.items() if name != "dated_by"}
        return Step(
            step.tool, placed | {"fulfilment": by}, [*step.understood, _("by the order's day")]
        )
    named = {name: it for name, it in step.arguments.items() if name in ("text", "skus")}
    if step.tool == "find_products" and named and not result.data["count"]:
        named = {n: it for n, it in step.arguments.items() if n in ProductFilter.model_fields}
        return Step(step.tool, named, step.understood[:2]) if named != step.arguments else None
    return None


def _suggestions() -> list[str]:
    return [shortcut.text for shortcut in list_shortcuts()[:_SUGGESTIONS]]


def _small_talk(intent: str) -> str:
    replies = {
        "thanks": _("You're welcome!"),
        "typed_yes": _(
            "A message confirms nothing. To apply a proposal, press its Confirm button."
        ),
        "never_mind": _("All right. Nothing changes unless you press Confirm."),
    }
    introduction = _(
        "Ask me about sales, profit, orders, stock, offers or your documents. You can also ask for"
        " a change, such as “10% off on everything until Sunday”, or give me a rule, such as"
        " “never more than 20% off”. Nothing changes until you confirm it."
    )
    return replies.get(intent, introduction)


def _outcome(change: Change) -> str:
    done = ngettext("Applied to {n} item.", "Applied to {n} items.", change.applied)
    return f"**{plain(summary_of(change))}**. {done}"
