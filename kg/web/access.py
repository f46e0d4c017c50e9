"""Where a server is reached, and which other sites' pages may read it."""

import re
from collections.abc import Sequence
from functools import lru_cache
from ipaddress import ip_address
from urllib.parse import urlsplit

from ...errors import ScholarKGError

_ORIGIN = re.compile(r"(https?)://([a-z0-9._-]+|\[[0-9a-f:.]+\])(:\d+)?", re.IGNORECASE | re.ASCII)
_PATH = re.compile(r"(/(?!\.\.?(/|$))[\w.~@-]+)*", re.ASCII)


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


@lru_cache(maxsize=64)
def _host_name(host: str) -> str:
    try:
        return urlsplit(f"//{host}").hostname or ""
    except ValueError:
        return ""


class Access:
    def __init__(self, loopback: bool, allow_origins: Sequence[str], url_prefix: str) -> None:
        """Raises ScholarKGError if an origin or the prefix is malformed."""
        public = _ORIGIN.match(url_prefix)
        self.prefix = url_prefix[public.end() if public else 0 :].rstrip("/")
        if not _PATH.fullmatch(self.prefix):
            raise ScholarKGError(
                f"{url_prefix!r} cannot be a URL prefix: write it as /kg or https://example.org/kg"
            )
        self.scheme, _, self.host = (_origin(public[0]) if public else "").partition("://")
        self.published = not loopback or (bool(self.host) and not self._is_local(self.host))
        self._loopback = loopback
        listed = [allow_origins] if isinstance(allow_origins, str) else allow_origins
        self._origins = {each if each == "*" else _origin(each) for each in listed}
        self.open = "*" in self._origins or (self.published and not self._origins)

    def answers_to(self, host: str) -> bool:
        """Another site could otherwise point its own name at 127.0.0.1 and read the graph."""
        if not self._loopback or self._is_local(host):
            return True
        return bool(self.host) and _host_name(host) == _host_name(self.host)

    def lets_read(self, origin: str) -> bool:
        return self.open or origin in self._origins

    @staticmethod
    @lru_cache(maxsize=64)
    def _is_local(host: str) -> bool:
        return is_loopback(_host_name(host))


def _origin(text: str) -> str:
    """As a browser writes it."""
    if not (found := _ORIGIN.fullmatch(text.lower().rstrip("/"))):
        raise ScholarKGError(f"{text!r} is not an origin: write it as https://example.org")
    return found[0].removesuffix(":443" if found[1] == "https" else ":80")
