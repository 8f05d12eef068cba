"""What all our pages share: `base.html`, the stylesheet, and a Jinja environment that escapes.

Inline styles and scripts are constants, so that a content security policy can name them by hash.
"""

import base64
import hashlib
from collections.abc import Iterable
from pathlib import Path

import jinja2
from markupsafe import Markup

from grader.kinds.text import count

from .markup import highlighted, markdown, with_code
from .values import points

STATIC = Path(__file__).with_name("static")


def inline(path: Path) -> Markup:
    """One of our own files, to stand inside `<style>` or `<script>`."""
    return Markup(path.read_text(encoding="utf-8"))


def source_hash(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"


def policy(styles: Iterable[str], scripts: Iterable[str] = ()) -> str:
    """A content security policy that allows these inline texts, and nothing from the network."""
    style, script = (" ".join(map(source_hash, texts)) or "'none'" for texts in (styles, scripts))
    return (
        f"default-src 'none'; style-src {style}; script-src {script}; img-src data:; "
        "base-uri 'none'; form-action 'none'"
    )


STYLE = inline(STATIC / "style.css")
STYLE_HASH = source_hash(STYLE)


def environment(*packages: str) -> jinja2.Environment:
    """Finds templates in each package's `templates/` folder, and then in ours."""
    loaders = [jinja2.PackageLoader(package) for package in (*packages, "grader.report")]
    made = jinja2.Environment(
        loader=jinja2.ChoiceLoader(loaders),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    made.globals["STYLE"] = STYLE
    made.filters.update(
        markdown=markdown,
        highlighted=highlighted,
        points=points,
        counted=count,
        with_code=with_code,
    )
    return made
