"""Prompt templates, and the local vocabulary as data."""

import hashlib
import json
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

FOLDER = Path(__file__).parent

_templates = Environment(
    loader=FileSystemLoader(FOLDER),
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
)
# Users' and models' words go into a prompt as JSON strings, so they cannot pass for a part of it.
_templates.filters["quoted"] = lambda text: json.dumps(text, ensure_ascii=False)


def render(name: str, /, **values: object) -> str:
    """Fill in `name.md.jinja`."""
    return _templates.get_template(f"{name}.md.jinja").render(**values).strip()


@cache
def fingerprint() -> str:
    """One hash of every template and of the vocabulary."""
    files = sorted(path for path in FOLDER.rglob("*") if path.suffix in {".jinja", ".yaml"})
    return hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest()
