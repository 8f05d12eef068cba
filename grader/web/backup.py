"""A backup: a zip with `manifest.json`, and a file of JSON lines for each table.

It names the migration that its rows fit. Restoring builds the tables as they were then, loads the
rows and migrates on, so a later release reads it, and so does either kind of database.
"""

import base64
import itertools
import json
import os
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management import call_command
from django.core.management.color import no_style
from django.db import IntegrityError, connection, transaction
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone

from grader.errors import GraderError

from . import database

FORMAT = 1
_MANIFEST = "manifest.json"
_BATCH = 50
"""Rows in memory at once. One may hold a whole upload."""


def backup(target: Path) -> dict[str, int]:
    """Returns the rows in each table. The site may be running: it is read at a single moment."""
    migrations = database.applied()
    if not migrations:
        raise GraderError("The database holds no site. Check --data and DATABASE_URL.")
    counts = {}
    with _written_whole(target) as archive, _snapshot():
        for model in _models(migrations[-1]):
            name = model._meta.model_name
            counts[name] = 0
            with archive.open(f"{name}.jsonl", "w", force_zip64=True) as file:
                for row in model._base_manager.order_by("pk").values().iterator(_BATCH):
                    file.write(json.dumps(row, default=_plain).encode() + b"\n")
                    counts[name] += 1
        made = timezone.now().isoformat()
        manifest = {"format": FORMAT, "migration": migrations[-1], "made": made, "rows": counts}
        archive.writestr(_MANIFEST, json.dumps(manifest, indent=1))
    return counts


def restore(source: Path) -> dict[str, int]:
    """Into an empty site only, and all or nothing."""
    try:
        with zipfile.ZipFile(source) as archive:
            manifest = json.loads(archive.read(_MANIFEST))
            migration = manifest["migration"]
            known = ("web", migration) in MigrationLoader(None).graph.nodes
            if manifest["format"] != FORMAT or not known:
                raise GraderError(f"{source} is from a later release of grader. Upgrade first.")
            _require_empty()
            call_command("migrate", "web", migration, verbosity=0)
            counts = _load(archive, _models(migration), manifest["rows"])
    except (
        *(zipfile.BadZipFile, zlib.error, EOFError, KeyError, TypeError, ValueError),
        *(ValidationError, IntegrityError),
    ) as error:
        raise GraderError(
            f"{source} is damaged, or is not a site's backup ({error}). Nothing was restored."
        ) from error
    database.migrate()
    return counts


@transaction.atomic
def _load(archive: zipfile.ZipFile, models: list[Any], expected: dict[str, int]) -> dict[str, int]:
    counts = {}
    for model in models:  # A site that was started and never claimed holds a link.
        model._base_manager.all().delete()
    for model in models:
        name = model._meta.model_name
        readers = {field.attname: field.to_python for field in model._meta.concrete_fields}
        with archive.open(f"{name}.jsonl") as file:
            while rows := [json.loads(line) for line in itertools.islice(file, _BATCH)]:
                model._base_manager.bulk_create(
                    model(**{key: readers[key](value) for key, value in row.items()})
                    for row in rows
                )
        counts[name] = model._base_manager.count()
    if counts != expected:
        raise ValueError("rows are missing")
    with connection.cursor() as cursor:
        for statement in connection.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)
    return counts


def _require_empty() -> None:
    migrations = database.applied()
    if not migrations:
        return
    people = next(model for model in _models(migrations[-1]) if model.__name__ == "Person")
    if people._base_manager.exists():
        raise GraderError(
            "There is a site here already, and restoring never overwrites one. Give a new --data "
            "folder or an empty database."
        )


def _models(migration: str) -> list[Any]:
    """As they were at that migration. Sessions are left out, so everybody signs in afresh."""
    state = MigrationLoader(None).project_state(("web", migration))
    return list(state.apps.get_app_config("web").get_models())


def _plain(value: Any) -> str:
    return value.isoformat() if isinstance(value, datetime) else base64.b64encode(value).decode()


@contextmanager
def _snapshot() -> Iterator[None]:
    """A transaction that sees one moment and blocks no writer."""
    is_sqlite = connection.vendor == "sqlite"
    with connection.cursor() as cursor:
        cursor.execute("BEGIN DEFERRED" if is_sqlite else "BEGIN ISOLATION LEVEL REPEATABLE READ")
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")


@contextmanager
def _written_whole(target: Path) -> Iterator[zipfile.ZipFile]:
    """Readable by its owner alone, since it holds grades and password hashes."""
    target.parent.mkdir(parents=True, exist_ok=True)
    descriptor, draft = tempfile.mkstemp(".part", target.name, target.parent)
    try:
        with open(descriptor, "wb") as file:
            with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
                yield archive
            file.flush()
            os.fsync(descriptor)
        os.replace(draft, target)
    finally:
        Path(draft).unlink(missing_ok=True)
