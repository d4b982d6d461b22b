"""The Jinja environment. Every template has `ui`, `forms`, `charts`, `_` and the filters below."""

from collections.abc import Mapping
from contextvars import ContextVar
from datetime import date, datetime, time, timedelta
from functools import cache
from pathlib import Path
from typing import Any

from babel.dates import format_date, format_datetime
from jinja2 import ChoiceLoader, Environment, FileSystemLoader, PrefixLoader, StrictUndefined
from markupsafe import Markup

from balcao.accounts.permissions import Permission
from balcao.assistant.engine.plain_cells import cell_text
from balcao.channels.whatsapp.faults import explain
from balcao.console.areas import area_folders, navigation
from balcao.console.assets import asset_url
from balcao.console.charts import Plot
from balcao.console.markdown import render_markdown
from balcao.core.i18n import (
    _,
    format_micros,
    format_money,
    format_number,
    language,
    locale,
    ngettext,
)

# Shared macros are compiled once, so they cannot see a page's own variables.
_visit: ContextVar[Any] = ContextVar("visit")


def _moment(value: datetime) -> str:
    pattern = "dd/MM/y HH:mm" if language() == "pt-BR" else "MMM d, y, HH:mm"
    return format_datetime(value, pattern, _visit.get().actor.store.zone, locale())


def _day(value: date) -> str:
    if isinstance(value, datetime):
        value = value.astimezone(_visit.get().actor.store.zone).date()
    return format_date(value, "dd/MM/y" if language() == "pt-BR" else "medium", locale())


def _bound(value: datetime, *, end: bool = False) -> str:
    """Where a period starts or ends. At midnight, that is its first or its last day."""
    local = value.astimezone(_visit.get().actor.store.zone)
    return _day(local.date() - timedelta(days=end)) if local.time() == time() else _moment(value)


def _attributes(values: Mapping[str, object]) -> Markup:
    """HTML attributes. True stands alone, False and None are left out, and `_` becomes `-`."""
    return Markup().join(
        Markup(' {}="{}"').format(name.replace("_", "-"), "" if value is True else value)
        for name, value in values.items()
        if value is not None and value is not False
    )


@cache
def _environment() -> Environment:
    areas = {folder.name: FileSystemLoader(folder / "templates") for folder in area_folders()}
    shared = FileSystemLoader(Path(__file__).parent / "templates")
    environment = Environment(
        loader=ChoiceLoader([shared, PrefixLoader(areas)]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters.update(
        money=format_money,
        micros=format_micros,
        number=format_number,
        moment=_moment,
        day=_day,
        bound=_bound,
        markdown=render_markdown,
        attributes=_attributes,
        figure=cell_text,
    )
    environment.globals.update(
        _=_,
        ngettext=ngettext,
        language=language,
        asset=asset_url,
        navigation=navigation,
        current_visit=_visit.get,
        Permission=Permission,
        Plot=Plot,
        delivery_fault=explain,
        zip=zip,
    )
    for name in ("ui", "forms", "charts"):
        environment.globals[name] = environment.get_template(f"{name}.html").module
    return environment


def render_template(visit: object, name: str, /, **context: Any) -> str:
    token = _visit.set(visit)
    try:
        return _environment().get_template(name).render(visit=visit, **context)
    finally:
        _visit.reset(token)
