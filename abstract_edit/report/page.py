"""Filling in a page's template, and saving the page."""

import base64
import hashlib
import re
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from abstract_edit.core.contest import ARM_WORDS
from abstract_edit.core.record import STOP_WORDS
from abstract_edit.files import numbered, write_atomic, write_new
from abstract_edit.report import privacy, wording
from abstract_edit.report.ranks import SHADES

REPORT = "report.html"

_FOLDER = Path(__file__).parent / "templates"
_SEALED = re.compile(rb"(?P<page>.*)\n<!-- abstract-edit report (?P<seal>[\w+/=]{44}) -->\n", re.DOTALL)


def _digest(data: bytes) -> str:
    return base64.b64encode(hashlib.sha256(data).digest()).decode()


def _shareable(value: object) -> object:
    """Every value passes through here on its way into a page, so no template can forget to scrub one."""
    return privacy.scrubbed(value) if isinstance(value, str) and not isinstance(value, Markup) else value


def _environment() -> Environment:
    templates = Environment(
        loader=FileSystemLoader(_FOLDER),
        autoescape=True,
        finalize=_shareable,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    ranks = "".join(f".rank-{rank or 0}{{--fill:{each.fill};--on-fill:{each.ink}}}" for rank, each in SHADES.items())
    style = "".join(path.read_text("utf-8") for path in sorted(_FOLDER.glob("*.css"))) + ranks
    script = (_FOLDER / "page.js").read_text("utf-8")
    policy = (
        f"default-src 'none'; img-src data:; style-src 'sha256-{_digest(style.encode())}'; "
        f"script-src 'sha256-{_digest(script.encode())}'; base-uri 'none'; form-action 'none'"
    )
    templates.globals.update(
        STYLE=Markup(style),
        SCRIPT=Markup(script),
        POLICY=Markup(policy),
        SHADES=SHADES,
        ARM_WORDS=ARM_WORDS,
        STOP_WORDS=STOP_WORDS,
        METHODS=wording.METHODS,
        DIAGNOSES=wording.DIAGNOSES,
        STANDINGS=wording.STANDINGS,
    )
    filters = (wording.counted, wording.dollars, wording.duration, wording.figure, wording.percent, wording.signed)
    templates.filters.update({each.__name__: each for each in (*filters, wording.spaced, privacy.diagnostic)})
    return templates


_templates = _environment()


def fragment(name: str, /, **values: object) -> Markup:
    """Fill in `templates/name.html.jinja`, for use inside a page."""
    return Markup(_templates.get_template(f"{name}.html.jinja").render(**values))


def page(name: str, /, **values: object) -> str:
    """Fill in a template that extends `base`. The page ends with its own hash, by which `save_page` knows it."""
    html = str(fragment(name, **values))
    return f"{html}\n<!-- abstract-edit report {_digest(html.encode())} -->\n"


def save_page(path: Path, html: str) -> Path:
    """Replace our own page if nobody has edited it. Beside any other file, take a free name. Returns the name."""
    place = next(name for name in numbered(path) if not name.exists() or is_our_page(name))
    if not place.exists():
        return write_new(place, html.encode())
    write_atomic(place, html.encode())
    return place


def is_our_page(path: Path) -> bool:
    try:
        sealed = path.is_file() and not path.is_symlink() and _SEALED.fullmatch(path.read_bytes())
    except PermissionError:
        return False
    return bool(sealed and sealed["seal"].decode() == _digest(sealed["page"]))
