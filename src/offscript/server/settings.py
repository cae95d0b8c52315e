"""How a server is set up: its flags, and the secrets in its environment."""

import os
import re
from dataclasses import dataclass, field
from ipaddress import ip_address
from pathlib import Path
from urllib.parse import urlsplit

from offscript.errors import OffscriptError

API_TOKEN = "OFFSCRIPT_API_TOKEN"
OPERATOR_TOKEN = "OFFSCRIPT_OPERATOR_TOKEN"
TELEGRAM_TOKEN = "OFFSCRIPT_TELEGRAM_TOKEN"
TELEGRAM_API = "OFFSCRIPT_TELEGRAM_API"
PUBLIC_URL = "OFFSCRIPT_PUBLIC_URL"

RATE = 60
ADDRESS_RATE = 600
STREAMS = 8

_ORIGIN = re.compile(r"(https?)://([a-z0-9._-]+|\[[0-9a-f:.]+\])(?::(\d{1,5}))?/?")
_DEFAULT_PORTS = {"http": "80", "https": "443"}


def _variable(name: str) -> str | None:
    return os.environ.get(name, "").strip() or None


@dataclass(frozen=True, repr=False)
class Settings:
    folder: Path
    db: str | Path | None = None
    host: str = "127.0.0.1"
    port: int = 8000
    workers: int = 1
    origins: tuple[str, ...] = ()
    rate: int = RATE
    address_rate: int = ADDRESS_RATE
    streams: int = STREAMS
    shared: Path | None = None
    """A folder that lasts as long as the server, if it has several workers."""
    api_token: str | None = field(default_factory=lambda: _variable(API_TOKEN))
    operator_token: str | None = field(default_factory=lambda: _variable(OPERATOR_TOKEN))
    telegram_token: str | None = field(default_factory=lambda: _variable(TELEGRAM_TOKEN))
    telegram_api: str = field(default_factory=lambda: _variable(TELEGRAM_API) or "https://api.telegram.org")
    public_url: str | None = field(default_factory=lambda: _variable(PUBLIC_URL))

    def __post_init__(self) -> None:
        if self.is_development and not is_loopback(self.host):
            raise OffscriptError(f"--host {self.host} can be reached by other machines, so set {API_TOKEN}")
        if self.is_development and self.public_url:
            raise OffscriptError(f"{PUBLIC_URL} can be reached by other machines, so set {API_TOKEN}")
        if self.api_token and self.api_token == self.operator_token:
            raise OffscriptError(f"{API_TOKEN} and {OPERATOR_TOKEN} must differ")
        for name, token in ((API_TOKEN, self.api_token), (OPERATOR_TOKEN, self.operator_token)):
            if token and not (token.isascii() and token.isprintable()):
                raise OffscriptError(f"{name} goes in a header, so it can have printable ASCII only")
        if self.telegram_token and not re.fullmatch(r"\d+:[\w-]+", self.telegram_token, re.ASCII):
            raise OffscriptError(f"{TELEGRAM_TOKEN} is not a token from @BotFather, such as 123456:ABC-def")
        for name, url in ((PUBLIC_URL, self.public_url), (TELEGRAM_API, self.telegram_api)):
            if url and not _ORIGIN.fullmatch("/".join(url.lower().split("/")[:3])):
                raise OffscriptError(f"{name} is not an address such as https://bot.example")

    @property
    def is_development(self) -> bool:
        return self.api_token is None

    @property
    def secrets(self) -> list[str]:
        return [token for token in (self.api_token, self.operator_token, self.telegram_token) if token]

    @property
    def public_origin(self) -> str | None:
        return self.public_url and origin("://".join(urlsplit(self.public_url)[:2]))


def origin(url: str) -> str:
    """A site's address as a browser puts it in the Origin header."""
    if not (parts := _ORIGIN.fullmatch(url.lower())):
        raise OffscriptError(f"--origin: {url!r} is not a scheme and host such as https://shop.example")
    scheme, host, port = parts.groups()
    return f"{scheme}://{host}" if port in (None, _DEFAULT_PORTS[scheme]) else f"{scheme}://{host}:{port}"


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower().removesuffix(".").rpartition(".")[2] == "localhost"
