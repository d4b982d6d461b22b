"""Every module that declares tables, jobs, hooks or routes. A test checks that none is missing.

They are listed by name so that a command imports only the kinds that it needs.
"""

from importlib import import_module
from types import ModuleType

TABLES = (
    "accounts.models",
    "assistant.engine.models",
    "assistant.merchant.briefing.models",
    "assistant.merchant.models",
    "assistant.merchant.routines.models",
    "assistant.shopper.models.agents",
    "assistant.shopper.models.executions",
    "assistant.shopper.models.selling",
    "changes.models",
    "channels.whatsapp.models",
    "channels.widget.models",
    "commerce.models",
    "connectors.files.models",
    "connectors.sync.models",
    "core.models",
    "erasure.models",
    "inbox.models",
    "knowledge.models",
    "knowledge.uploads.models",
    "llm.models",
    "memory.models",
    "webhooks.models",
)

JOBS = (
    "assistant.merchant.briefing.saving",
    "assistant.merchant.jobs",
    "assistant.merchant.routine_runs.delivery",
    "assistant.merchant.routine_runs.running",
    "assistant.merchant.routine_runs.scheduling",
    "assistant.shopper.executions.bursts",
    "assistant.shopper.executions.starting",
    "assistant.shopper.learning.compaction",
    "assistant.shopper.selling.notices",
    "changes.habits",
    "changes.jobs",
    "channels.whatsapp.backlog",
    "channels.whatsapp.downloads",
    "channels.whatsapp.sending",
    "connectors.files.held_files",
    "connectors.sync.jobs",
    "connectors.sync.privacy",
    "erasure.jobs",
    "knowledge.catalog.feed",
    "knowledge.files",
    "knowledge.indexing",
    "knowledge.jobs",
    "knowledge.products.embedding",
    "knowledge.uploads.jobs",
    "memory.meaning",
    "operations.demo.jobs",
    "privacy.stores",
    "webhooks.jobs",
)

#: Receivers of one signal run in this order. Shoppers' agents come before the inbox, because an
#: erasure finds what they learned through the conversations that the inbox then deletes.
HOOKS = (
    "assistant.engine.hooks",
    "assistant.merchant.hooks",
    "assistant.shopper.hooks",
    "changes.hooks",
    "channels.whatsapp.hooks",
    "connectors.sync.hooks",
    "inbox.hooks",
    "knowledge.hooks",
    "knowledge.uploads.hooks",
    "llm.hooks",
    "memory.hooks",
    "operations.demo.hooks",
    "webhooks.hooks",
)

#: Each has a `router`. Of two routes that match a path, the one listed first answers.
ROUTES = (
    "accounts.routes",
    "agency.routes",
    "assistant.merchant.briefing.routes",
    "assistant.merchant.routes",
    "assistant.merchant.routine_runs.routes",
    "assistant.merchant.routines.routes",
    "assistant.shopper.routes.agents",
    "assistant.shopper.routes.credentials",
    "assistant.shopper.routes.executions",
    "assistant.shopper.routes.learning",
    "assistant.shopper.routes.skills",
    "changes.routes",
    "channels.whatsapp.routes.api",
    "channels.whatsapp.routes.webhook",
    "channels.widget.routes.keys",
    "channels.widget.routes.public",
    "connectors.files.routes",
    "connectors.pushed.routes",
    "connectors.sync.routes",
    "inbox.routes",
    "knowledge.routes",
    "assistant.shopper.routes.knowledge",
    "knowledge.uploads.routes",
    "llm.routes",
    "mcp.routes",
    "memory.routes.business",
    "memory.routes.entries",
    "privacy.buyer_routes",
    "privacy.routes",
    "webhooks.routes",
    "console.areas.account.profile",
    "console.areas.account.sign_in",
    "console.areas.agents.channel_messages",
    "console.areas.agents.whatsapp",
    "console.areas.agents.whatsapp_phone",
    "console.areas.agents.contacts",
    "console.areas.agents.conversations",
    "console.areas.agents.hours",
    "console.areas.agents.outcomes",
    "console.areas.agents.agent_settings",
    "console.areas.agents.tabs",
    "console.areas.agents.agent_list",
    "console.areas.agents.skills",
    "console.areas.agents.stages",
    "console.areas.agents.trial",
    "console.areas.agents.widget",
    "console.areas.chat.cards",
    "console.areas.chat.downloads",
    "console.areas.chat.pages",
    "console.areas.chat.streaming",
    "console.areas.knowledge.conversations",
    "console.areas.knowledge.source_list",
    "console.areas.knowledge.questions",
    "console.areas.knowledge.review",
    "console.areas.knowledge.search",
    "console.areas.knowledge.source",
    "console.areas.memory.business",
    "console.areas.memory.document",
    "console.areas.memory.entries",
    "console.areas.memory.inbox",
    "console.areas.memory.receipts",
    "console.areas.memory.approvals",
    "console.areas.settings.general",
    "console.areas.settings.people",
    "console.areas.settings.providers",
    "console.areas.settings.selling",
    "console.areas.settings.stores",
    "console.areas.settings.tokens",
    "console.areas.settings.usage",
    "console.areas.settings.webhooks",
    "console.areas.store.breaches",
    "console.areas.store.catalogue",
    "console.areas.store.connection",
    "console.areas.store.changes",
    "console.areas.store.imports",
    "console.areas.store.orders",
    "console.areas.store.change_form",
    "console.areas.today.page",
    "console.areas.today.routines",
    "console.routes",
)


def load_features() -> None:
    """Register every table, job and signal receiver."""
    _load(*TABLES, *JOBS, *HOOKS)


def route_modules() -> list[ModuleType]:
    return _load(*ROUTES)


def _load(*names: str) -> list[ModuleType]:
    return [import_module(f"balcao.{name}") for name in names]
