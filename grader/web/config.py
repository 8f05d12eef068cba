"""Django's settings, made from the command's options. Call `configure` before importing models."""

import os
import secrets
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import dj_database_url
import django
from django.conf import settings

from grader.errors import GraderError

LOOPBACK = ("127.0.0.1", "localhost", "::1")
MAX_UPLOAD = 10 << 20
MAX_FILES = 30
MAX_CODE = 500_000
"""Characters in the editor."""


@dataclass(frozen=True, kw_only=True)
class Options:
    data: Path
    course: Path | None = None
    host: str = "127.0.0.1"
    url: str | None = None
    """The address that people type, when a proxy stands in front."""
    title: str = "Grader"
    database_url: str | None = None

    @property
    def secure(self) -> bool:
        return urlsplit(self.url or "").scheme == "https"


def options() -> Options:
    current: Options = settings.GRADER
    return current


def configure(chosen: Options) -> None:
    hosts = _hosts(chosen)
    database = _database(chosen)
    chosen.data.mkdir(mode=0o700, parents=True, exist_ok=True)
    if not chosen.database_url:
        Path(database["NAME"]).touch(mode=0o600)
    settings.configure(
        GRADER=chosen,
        DEBUG=False,
        SECRET_KEY=_secret_key(chosen.data / "secret-key"),
        ALLOWED_HOSTS=hosts,
        CSRF_TRUSTED_ORIGINS=[chosen.url.rstrip("/")] if chosen.url else [],
        DATABASES={"default": database},
        DEFAULT_AUTO_FIELD="django.db.models.BigAutoField",
        INSTALLED_APPS=[
            *(f"django.contrib.{app}" for app in ("auth", "contenttypes", "sessions")),
            "grader.web",
        ],
        MIDDLEWARE=[
            "django.middleware.security.SecurityMiddleware",
            "grader.web.middleware.page_headers",
            "django.contrib.sessions.middleware.SessionMiddleware",
            "django.middleware.common.CommonMiddleware",
            "grader.web.middleware.local_time",
            "django.middleware.csrf.CsrfViewMiddleware",
            "django.contrib.auth.middleware.AuthenticationMiddleware",
            "django.contrib.messages.middleware.MessageMiddleware",
            "grader.web.middleware.Refusals",
        ],
        ROOT_URLCONF="grader.web.urls",
        AUTH_USER_MODEL="web.Person",
        AUTH_PASSWORD_VALIDATORS=[
            {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
            for name in ("MinimumLength", "CommonPassword", "NumericPassword")
        ],
        PASSWORD_HASHERS=["grader.web.passwords.Hasher"],
        MESSAGE_STORAGE="django.contrib.messages.storage.session.SessionStorage",
        SESSION_COOKIE_NAME="grader_session",
        SESSION_COOKIE_SECURE=chosen.secure,
        CSRF_COOKIE_SECURE=chosen.secure,
        CSRF_FAILURE_VIEW="grader.web.views.errors.stale_form",
        SECURE_HSTS_SECONDS=365 * 24 * 3600 if chosen.secure else 0,
        DATA_UPLOAD_MAX_MEMORY_SIZE=MAX_UPLOAD,
        DATA_UPLOAD_MAX_NUMBER_FILES=MAX_FILES,
        LOGGING_CONFIG=None,
        TIME_ZONE="UTC",
        USE_I18N=False,
    )
    django.setup()


def _hosts(chosen: Options) -> list[str]:
    local = ["127.0.0.1", "localhost", "[::1]"]
    if not chosen.url:
        return local if chosen.host in LOOPBACK else ["*"]
    url = urlsplit(chosen.url)
    if url.scheme not in ("http", "https") or not url.hostname or url.path.strip("/"):
        raise GraderError(
            f"--url {chosen.url} must be a scheme and a host, such as https://grader.example.edu"
        )
    return [*local, f"[{url.hostname}]" if ":" in url.hostname else url.hostname]


def _database(chosen: Options) -> dict[str, Any]:
    if not chosen.database_url:
        return {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": str(chosen.data.resolve() / "site.sqlite3"),
            "CONN_MAX_AGE": None,
            "OPTIONS": {
                # A transaction takes the write lock as it starts, so checks in it cannot race.
                "transaction_mode": "IMMEDIATE",
                "timeout": 60,
                "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
            },
        }
    try:
        if urlsplit(chosen.database_url).scheme not in ("postgres", "postgresql"):
            raise ValueError
        url = chosen.database_url
        return dict(dj_database_url.parse(url, conn_max_age=None, conn_health_checks=True))
    except ValueError:
        raise GraderError(
            "DATABASE_URL must look like postgresql://USER:PASSWORD@HOST/NAME, with special "
            "characters percent-encoded. Unset it to use SQLite."
        ) from None


def _secret_key(path: Path) -> str:
    """Only sessions depend on it: a new one signs everybody out."""
    if not path.exists() or not path.stat().st_size:
        with open(path, "w", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write(secrets.token_urlsafe(50))
    return path.read_text()
