"""`balcao import`."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from balcao.cli._base import JsonOption, StoreOption, app, checked, run_in_store

if TYPE_CHECKING:
    from balcao.accounts.access import Actor
    from balcao.connectors.files.recognition import Export
    from balcao.connectors.files.schemas import Choices, ImportReport, Preview


@app.command("import")
def import_files(
    files: Annotated[list[Path], typer.Argument(exists=True, dir_okay=False, metavar="FILE...")],
    store: StoreOption = None,
    new_store: Annotated[
        str | None, typer.Option(metavar="NAME", help="Import into a new store of this name.")
    ] = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Show what would change, and save nothing.")
    ] = False,
    mapping: Annotated[
        str | None,
        typer.Option(
            metavar="JSON",
            help="What the sheet is, kept for the next file. For example: "
            '{"kind": "orders", "columns": {"Ref": "number"}, '
            '"words": {"status": {"Na costura": "paid"}}}',
        ),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Load a platform's product or order export. Exits with 1 if any row is rejected."""
    from balcao.connectors.files.service import import_export, parse_mapping, preview_export

    async def work(actor: Actor) -> bool:
        choices = parse_mapping(mapping)
        exports = [(path, await _open(actor, path, choices)) for path in files]
        in_new_store = new_store is not None or actor.store.demo
        actor = actor if dry_run else await _destination(actor, new_store)
        clean = True
        # Products first, so that the items of orders find them.
        for path, export in sorted(exports, key=lambda pair: not pair[1].has_products):
            if dry_run:
                report = await preview_export(actor, export, in_new_store=in_new_store)
            else:
                report = await import_export(actor, export)
            typer.echo(report.model_dump_json() if as_json else _describe(path, report))
            clean &= not report.rejected
        return clean

    if not run_in_store(store, work):
        raise typer.Exit(1)


async def _open(actor: Actor, path: Path, choices: list[Choices]) -> Export:
    from balcao.connectors.files.service import open_export
    from balcao.core.errors import Invalid
    from balcao.text.documents import MAX_BYTES

    try:
        return await open_export(actor, _read(path, MAX_BYTES + 1), path.name, choices)
    except Invalid as error:
        raise Invalid(f"{path.name}: {error}") from error


def _read(path: Path, limit: int) -> bytes:
    with path.open("rb") as file:
        return file.read(limit)


async def _destination(actor: Actor, name: str | None) -> Actor:
    from balcao.connectors.files.service import DemoStore, add_store
    from balcao.core.api_shapes import Name
    from balcao.core.errors import Conflict

    if name is None and actor.store.demo:
        if not sys.stdin.isatty():
            raise Conflict(f"{DemoStore()} Run this again with --new-store NAME.")
        name = typer.prompt(f"{DemoStore()}\nName of the new store", err=True)
    if name is None:
        return actor
    created = await add_store(actor, checked(Name, name, "--new-store"))
    typer.echo(f"Created the store {created.store.name}: --store {created.store_id}", err=True)
    return created


def _describe(path: Path, report: ImportReport) -> str:
    lines = [f"{path.name} (dry run: nothing was saved)" if report.dry_run else path.name]
    for sheet in report.sheets:
        where = f" of {sheet.name}" if sheet.name else ""
        lines.append(f"  Read {sheet.rows} rows{where} as {sheet.kind} ({sheet.platform})")
        read = (f"{field} from {column}" for field, column in sheet.columns.items())
        lines.append(f"  Columns: {', '.join(read)}")
        if sheet.ignored_columns:
            lines.append(f"  Not read: {', '.join(sheet.ignored_columns)}")
    lines += [f"  Ignored the sheet {name}" for name in report.ignored_sheets]
    for name in ("products", "categories", "promotions", "orders"):
        counts = getattr(report, name).model_dump()
        if any(counts.values()):
            lines.append(f"  {name.title()}: " + ", ".join(f"{n} {k}" for k, n in counts.items()))
    if report.promotions_removed:
        lines.append(f"  Sale prices removed: {report.promotions_removed}")
    if report.waiting_kept:
        lines.append(
            f"  Values kept for changes that are not in the shop yet: {report.waiting_kept}"
        )
    if report.skipped:
        lines.append(f"  Rows that sell nothing (parents, images, totals): {report.skipped}")
    lines += _changes(report.preview) if report.preview else []
    if report.mismatched_totals:
        lines.append(f"  Totals that disagree with their parts: {report.mismatched_totals}")
    for order in report.warnings:
        lines.append(f"    {order.sheet or 'Row'} {order.row} ({order.item}): {order.reason}")
    lines.append(f"  Rejected rows: {len(report.rejected)}")
    for row in report.rejected:
        lines.append(f"    {row.sheet or 'Row'} {row.row} ({row.item}): {row.reason}")
    return "\n".join(lines)


def _changes(preview: Preview) -> list[str]:
    lines = [f"  Would change {name}: {count}" for name, count in preview.changed_fields.items()]
    for change in preview.changed_products:
        before = dict(change.before or ())
        moved = (f"{k} {before[k]} -> {new}" for k, new in change.after if new != before[k])
        lines.append(f"    {change.after.name}: {', '.join(moved)}")
    return lines
