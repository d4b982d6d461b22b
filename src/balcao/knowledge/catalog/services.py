"""The services that a store offers by appointment, which a catalogue can import."""

from uuid import UUID

from sqlalchemy import Select, func, select

from balcao.accounts.models import Store
from balcao.core.db import TenantDb
from balcao.core.errors import Invalid, check_revision
from balcao.core.i18n import _, format_number, use_language
from balcao.knowledge.catalog.entries import Entry, service_entry
from balcao.knowledge.catalog.items import store_language
from balcao.knowledge.catalog.schemas import ServiceChanges, ServiceFields, ServiceOut
from balcao.knowledge.models import Service

MAX_SERVICES = 1000


def all_services() -> Select[Service]:
    return select(Service).order_by(Service.created_at, Service.id)


def show_service(service: Service, store: Store) -> ServiceOut:
    return ServiceOut(
        **ServiceFields.model_validate(service).model_dump(),
        id=service.id,
        revision=service.revision,
        customer_id=store.id,
        account_id=store.account_id,
    )


async def create_service(db: TenantDb, fields: ServiceFields) -> Service:
    await db.lock("services")
    if (await db.scalar(select(func.count(Service.id))) or 0) >= MAX_SERVICES:
        raise Invalid(_("A store has up to {limit} services.", limit=format_number(MAX_SERVICES)))
    return await db.create(Service(**fields.model_dump(include=set(ServiceFields.model_fields))))


async def update_service(db: TenantDb, service_id: UUID, changes: ServiceChanges) -> Service:
    service = await db.require(Service, service_id, lock=True)
    if changes.expected_revision is not None:
        check_revision(service.revision, changes.expected_revision)
    for name in changes.model_fields_set & ServiceFields.model_fields.keys():
        if (value := getattr(changes, name)) is not None or name == "description":
            setattr(service, name, value)
    service.revision += 1
    return service


async def service_entries(db: TenantDb) -> dict[str, Entry]:
    active = (await db.scalars(all_services().where(Service.active))).all()
    if not active:
        raise Invalid(_("The store has no active service to import."), code="catalog_empty")
    with use_language(await store_language(db)):
        return {str(service.id): service_entry(service) for service in active}
