"""Opening the database, and bringing its tables up to this release."""

from collections.abc import Iterator
from contextlib import contextmanager

from django import db
from django.core.management import call_command
from django.db.migrations.executor import MigrationExecutor

from grader.errors import GraderError


@contextmanager
def explained() -> Iterator[None]:
    try:
        yield
    except db.Error as error:
        place = db.connection.settings_dict["NAME"]
        raise GraderError(f"The database {place} cannot be used: {str(error).strip()}") from error


def applied() -> list[str]:
    """The site's own migrations that the database has had, in order."""
    loader = MigrationExecutor(db.connection).loader
    done = [key for key in loader.applied_migrations if key[0] == "web"]
    if any(key not in loader.graph.nodes for key in done):
        raise GraderError(
            "The database was last used by a later release of grader. Upgrade, or restore a "
            "backup that this release made."
        )
    return sorted(name for _, name in done)


def migrate() -> None:
    applied()
    executor = MigrationExecutor(db.connection)
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        call_command("migrate", verbosity=0)
