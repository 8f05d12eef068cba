"""The whole platform in one process: the HTTP server, the queue and its pool of graders."""

import logging
import signal
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from django import db
from django.contrib.sessions.backends.db import SessionStore

from grader.classroom.pool import Job, Pool, cores, open_pool
from grader.errors import ConfinementError, GraderError
from grader.exercise.submission import Submission

from . import accounts, catalog, database, demo, server
from .config import LOOPBACK, options
from .models import Item, Person, Role
from .queue import Queue
from .templating import url


def serve(
    say: Callable[[str], None],
    *,
    port: int,
    proxy: str,
    jobs: int | None,
    scheduler: str | None,
    with_demo: bool,
) -> None:
    """Runs until it is interrupted or terminated."""
    chosen = options()
    _log_to_stderr()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    # A grader more than there are cores, so that a few endless loops do not hold them all.
    jobs = jobs or (None if scheduler else cores() + 1)
    # The graders are forked before there is a thread, a connection or a socket to inherit.
    with open_pool(catalog.course(), jobs=jobs, scheduler=scheduler) as pool:
        with database.explained():
            database.migrate()
            SessionStore.clear_expired()
            _warm_up(pool)
            listener = server.listen(chosen, port, proxy)
            visitors = demo.seed() if with_demo else []
            address = address_of(int(listener.effective_port))
            lines = [f"The site is at {address}/", *_links(address, visitors)]
            queue = Queue(pool)
            queue.start()
        if chosen.host not in LOOPBACK and not chosen.secure:
            lines.append("Passwords will cross the network unencrypted: see docs/deployment.md.")
        say("\n".join(lines))
        try:
            listener.run()
        finally:
            queue.stop()


def address_of(port: int) -> str:
    chosen = options()
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(chosen.host, chosen.host)
    return (chosen.url or f"http://{f'[{host}]' if ':' in host else host}:{port}").rstrip("/")


def invitation_for(login: str, port: int) -> str:
    """For an instructor who is locked out, with nobody to ask."""
    with database.explained():
        database.migrate()
        person = Person.objects.filter(login__iexact=login, is_active=True).first()
        if person is None:
            known = Person.objects.filter(role=Role.INSTRUCTOR).values_list("login", flat=True)
            raise GraderError(
                f"Nobody enrolled has the ID {login!r}. Instructors: {', '.join(known) or 'none'}."
            )
        return address_of(port) + url("join", accounts.invite_afresh(person))


def _links(address: str, visitors: list[Person]) -> list[str]:
    offers: list[tuple[str, Person | None]] = [
        (f"To look round as {each} ({each.login})", each)
        for each in visitors
        if not each.has_joined
    ]
    if not Person.objects.filter(role=Role.INSTRUCTOR).exists():
        offers.insert(0, ("To create the first instructor", None))
    return [
        f"{purpose}, open this one-time link:\n"
        f"  {address}{url('join', accounts.invite_afresh(who))}"
        for purpose, who in offers
    ]


def _warm_up(pool: Pool) -> None:
    """Proves the sandbox before any work is accepted, and loads the likeliest cases."""
    names = catalog.course().programming or catalog.course().names
    newest = Item.objects.filter(name__in=names).order_by("pk").last()
    if not names:
        raise GraderError(f"{catalog.course().root} has no exercises yet. Run: grader new NAME")
    name = newest.name if newest else names[0]
    if catalog.unit(name).by_hand:
        return
    job = Job(name, Submission(b""), version=catalog.version(name))
    try:
        with ThreadPoolExecutor(pool.size) as threads:
            list(threads.map(pool.grade, [job] * pool.size))
    except ConfinementError as error:
        raise GraderError(
            f"Submissions cannot be confined on this machine: {error.cause}. Run the site on "
            "Linux with libseccomp, or send the grading to such a machine with --scheduler."
        ) from error
    except GraderError as error:
        logging.warning("%s", error)
    db.connection.close()


def _log_to_stderr() -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", level=logging.WARNING)
    # A refusal is not news, and its address may hold an invitation. A busy moment is not either.
    for name in ("django.request", "waitress.queue"):
        logging.getLogger(name).setLevel(logging.ERROR)
    logging.getLogger("django.security").setLevel(logging.CRITICAL)
