"""Markdown and Python as HTML. Each library is imported when it is first needed."""

import functools
import re
from typing import TYPE_CHECKING, Any

from markupsafe import Markup

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_LEXERS = {"python": "PythonLexer", "py": "PythonLexer", "pycon": "PythonConsoleLexer"}
_LONGEST_HIGHLIGHTED = 1200


@functools.cache
def _highlighter(language: str) -> tuple[Any, Any]:
    from pygments.formatters.html import HtmlFormatter
    from pygments.lexers import python

    return getattr(python, _LEXERS[language])(stripnl=False), HtmlFormatter(nowrap=True)


@functools.lru_cache(maxsize=2048)
def highlighted(code: str, language: str = "python") -> Markup:
    """The content of a `<code>` element."""
    if language not in _LEXERS or len(code) > _LONGEST_HIGHLIGHTED:
        return Markup.escape(code)
    from pygments import highlight

    return Markup(highlight(code, *_highlighter(language)).removesuffix("\n"))


def with_code(text: str) -> Markup:
    """Plain text, but for `code` between backticks."""
    return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", str(Markup.escape(text))))


@functools.cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    options = {"html": False, "highlight": lambda code, name, _: str(highlighted(code, name))}
    return MarkdownIt("commonmark", options).enable("table")


@functools.lru_cache(maxsize=256)
def markdown(text: str) -> Markup:
    """CommonMark with tables. HTML in `text` stays text."""
    parser = _parser()
    tokens = parser.parse(text)
    for token in tokens:
        # A column's alignment comes as a style attribute, which our security policy forbids.
        if token.attrs.pop("style", None) == "text-align:right":
            token.attrSet("class", "number")
    return Markup(parser.renderer.render(tokens, parser.options, {}))
