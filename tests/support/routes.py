"""Which table each id in the API names, for tests that call every route."""

import re

VENDORS = ("venddor", "botozap")

#: The table behind each `{id}`, by the end of the path before it. A new route must join it.
COLLECTIONS = {
    "agents": "agents",
    "categories": "categories",
    "change-files": "changes",
    "changes": "changes",
    "contact-stages": "contact_stages",
    "contacts": "contacts",
    "conversations": "conversations",
    "coupons": "coupons",
    "credentials": "provider_credentials",
    "customers": "stores",
    "deliveries": "webhook_deliveries",
    "entries": "memory_entries",
    "erasures": "erasure_receipts",
    "executions": "executions",
    "knowledge": "knowledge_sources",
    "memories": "business_memories",
    "memory-suggestions": "memory_suggestions",
    "messages": "messages",
    "orders": "orders",
    "products": "products",
    "promotions": "promotions",
    "proposals": "learning_proposals",
    "routines": "routines",
    "services": "appointment_services",
    "sessions": "chat_sessions",
    "skills": "skills",
    "tokens": "tokens",
    "uploads": "uploads",
    "users": "memberships",
    "versions": "memory_versions",
    "webhooks": "webhook_endpoints",
    "widget-keys": "widget_keys",
}
#: The table behind each id in a query or body.
FIELDS = {
    "agent_id": "agents",
    "contact_id": "contacts",
    "conversation_id": "conversations",
    "credential_id": "provider_credentials",
    "execution_ids": "executions",
    "from_message_id": "chat_messages",
    "knowledge_source_ids": "knowledge_sources",
    "message_id": "messages",
    "message_ids": "chat_messages",
    "session_id": "chat_sessions",
    "skill_ids": "skills",
    "source_id": "knowledge_sources",
    "source_ids": "knowledge_sources",
    "stage_id": "contact_stages",
    "user_id": "memberships",
    "version_id": "agent_versions",
}


def collection_of(path):
    """The part of a route's path that comes before its `{id}`, if it has one."""
    found = re.search(r"([^/]+)/\{id\}", path)
    return found and found[1]


def id_of(row):
    return str(row.get("id") or row["user_id"])
