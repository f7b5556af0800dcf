"""A page is sent to other people, so its text names no folder and no server."""

import re

_WORD = r"""[^\s/\\:"<>|]{1,255}"""
_START = r"(?<![\w/\\.…<~*%)\]])"
_ROOT = r"(?:file:/{1,3}(?:[A-Za-z]:/)?|[A-Za-z]:[/\\]{1,2}|\\{2,4}|(?:~|\.\.?)?[/\\])"
_FOLDER = rf"(?:{_WORD}(?: {{1,3}}(?!(?:~|\.\.?)[/\\]){_WORD}){{0,10}}[/\\]{{1,2}})"

_SERVICE = re.compile(r"\b(?P<name>Gemini|OpenAI|Ollama|[Tt]he server) at (?P<host>[\w.-]*\w|\[\S*\])(?::\d+)?")
_BARE_HOST = re.compile(r"\b[a-z][\w-]{0,62}:\d{4,5}\b", re.IGNORECASE)
_ADDRESS = re.compile(
    r"""\b(?!file:)[a-z]{2,10}://[^\s"'<>]*[^\s"'<>.,;:)]"""
    r"|(?:\b\d{1,3}(?:\.\d{1,3}){3}\b|\blocalhost\b|\[[\da-f]{0,4}:[\da-f]{0,4}:[\da-f:]{1,30}\])(?::\d{1,5})?"
    r"|\b[a-z][\w-]{0,62}(?:\.[a-z][\w-]{0,62}){1,8}:\d{2,5}\b"
    r"|(?<=\bhost=')[^']{1,255}",
    re.IGNORECASE,
)
_ROOTED = re.compile(rf"{_START}{_ROOT}(?:{_FOLDER}+|(?=[\w-]+\.[A-Za-z]))")
_HOME = re.compile(r"(?<=[/\\])(home|Users)([/\\]{1,2})[^\s/\\:]+(?=[\s:]|$)")
_RELATIVE = re.compile(r"""(?<![^\s:("'])(?!\d+/\d)(?:[^\s/\\:("'<]{1,255}[/\\]+)+(?=\S)""")
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def scrubbed(text: str) -> str:
    """Anyone's words without addresses, and with only the last name of each path that is plainly one."""
    text = _ADDRESS.sub("[address]", _UNPRINTABLE.sub("\ufffd", text))
    return _ROOTED.sub("…/", _HOME.sub(r"\1\2…", text))


def diagnostic(text: str) -> str:
    """An error, a note or a back end's name, where any word with a slash is taken for a path."""
    hosts = dict.fromkeys(service["host"] for service in _SERVICE.finditer(text))
    text = _BARE_HOST.sub("[address]", scrubbed(_SERVICE.sub(r"\g<name>", text)))
    for host in hosts:
        text = re.sub(rf"\b{re.escape(host)}\b", "[address]", text)
    return _RELATIVE.sub("…/", text)
