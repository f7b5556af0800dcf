"""Where a role's calls go, and with which key."""

import base64
import math
import os
import re
from dataclasses import astuple, dataclass, field
from typing import Any
from urllib.parse import SplitResult, unquote, urlsplit

from abstract_edit.core.errors import InputError

LOOPBACK = ("localhost", "127.0.0.1", "::1")
KEY_LENGTH = 16
"""A run of letters this long is no ordinary word."""


@dataclass(frozen=True)
class Rates:
    """The user's own price for a model, in US dollars per million tokens."""

    input: float
    output: float
    image_output: float | None = None
    """`None` prices an image's tokens like any other output."""

    def __post_init__(self) -> None:
        if not all(rate is None or 0 <= rate < math.inf for rate in astuple(self)):
            raise InputError("A price is in dollars per million tokens: give a number that is zero or more.")


@dataclass(frozen=True)
class Endpoint:
    """One role's address, key, timeout and price. `None` falls back to the vendor's usual variables."""

    base_url: str | None = field(default=None, repr=False)
    api_key: str | None = field(default=None, repr=False)
    timeout: float = 120.0
    rates: Rates | None = None

    def __post_init__(self) -> None:
        if not 0 < self.timeout <= 86_400:
            raise InputError("A timeout is in seconds: give a number above 0 and up to 86400.")


@dataclass(frozen=True)
class Secrets:
    """What must never be shown, whoever echoes it."""

    values: tuple[str, ...] = field(default=(), repr=False)

    def scrub(self, text: str) -> str:
        for secret in sorted(self.values, key=len, reverse=True):
            # Servers that need no key are given words such as "none" or "anything", which replies may use.
            if len(secret) >= (KEY_LENGTH if secret.isalpha() else 6):
                text = text.replace(secret, "[hidden]")
            if len(secret) > KEY_LENGTH:  # a client that shortens what it quotes may leave the start of one
                text = re.sub(re.escape(secret[:KEY_LENGTH]) + r"[\w-]*", "[hidden]", text)
        return text


@dataclass(frozen=True)
class Address:
    """An endpoint with the environment filled in."""

    host: str
    url: str = field(repr=False)
    key: str | None = field(repr=False)
    headers: dict[str, str] = field(repr=False)
    secrets: Secrets
    inherits: bool
    """The environment's credentials are meant for it."""

    @property
    def client_options(self) -> dict[str, Any]:
        """For an HTTP client: the photo and the key follow no redirect, and reach this machine through no proxy."""
        return {"follow_redirects": False, "trust_env": urlsplit(self.url).hostname not in LOOPBACK}


@dataclass(frozen=True)
class Vendor:
    """A service's usual address, and the variables that its users already set."""

    name: str
    url: str
    url_variable: str
    key_variables: tuple[str, ...] = ()

    def address(self, endpoint: Endpoint) -> Address:
        """The environment's key belongs to the environment's address: a role's own address gets only its own key."""
        usual_url = os.environ.get(self.url_variable, "").strip() or self.url
        url = (endpoint.base_url or usual_url).strip().rstrip("/")
        keys = [endpoint.api_key or ""]
        if inherits := bool(self.key_variables) and url == usual_url.rstrip("/"):
            keys += [os.environ.get(variable, "") for variable in self.key_variables]
        key = next(filter(None, ("".join(key.split()) for key in keys)), None)
        if key and not (key.isascii() and key.isprintable()):
            raise InputError(f"The {self.name} key holds a character that no key has: paste it again.")
        return _address(self._split(url), key, inherits)

    def is_home(self, address: Address) -> bool:
        return address.host == urlsplit(self.url).netloc

    def missing_key(self, endpoint: Endpoint) -> InputError:
        if endpoint.base_url:
            return InputError(f"No {self.name} key for this role's own address: give the role its own key too.")
        return InputError(f"No {self.name} key: set {self.key_variables[0]}, or choose a local back end.")

    def _split(self, url: str) -> SplitResult:
        bad = InputError(
            f"The {self.name} address cannot be used: give {self.url_variable}, or the role's own address, "
            "as http(s)://HOST[:PORT][/PATH], with no key or ?query in it."
        )
        try:
            parts = urlsplit(url)
            usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        except ValueError:
            raise bad from None
        if not usable or parts.query or parts.fragment or " " in url or not url.isprintable():
            raise bad
        return parts


def _address(parts: SplitResult, key: str | None, inherits: bool) -> Address:
    """A login moves from the URL to a header, because HTTP clients log their URLs."""
    login, _, host = parts.netloc.rpartition("@")
    secrets = [key or "", *(segment for segment in parts.path.split("/") if len(segment) >= KEY_LENGTH)]
    headers = {}
    if login:
        user, _, password = map(unquote, login.partition(":"))
        token = base64.b64encode(f"{user}:{password}".encode()).decode()
        headers["Authorization"] = f"Basic {token}"
        secrets += [login, password or user, token]
    return Address(host, parts._replace(netloc=host).geturl(), key, headers, Secrets(tuple(secrets)), inherits)
