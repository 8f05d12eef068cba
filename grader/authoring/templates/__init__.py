"""Files that `new` and `handout` write, with `$name` for what varies."""

import string
from pathlib import Path


def filled(template: str, /, **values: str) -> bytes:
    text = (Path(__file__).parent / f"{template}.tmpl").read_text("utf-8")
    return string.Template(text).substitute(values).encode()
