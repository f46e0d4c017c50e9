"""HTTP that keeps within Europe PMC's limits of 10 requests a second and 500 a minute."""

import threading
import time
from importlib.metadata import version
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import urllib3
from urllib3.exceptions import HTTPError, MaxRetryError

CONNECTIONS = 4
INTERVAL = 0.125
"""Seconds from one request to the next, which makes 8 a second and 480 a minute."""
RETRIES = 4
BACKOFF = 0.5
"""The retries wait 0, 2, 4 and 8 times this many seconds, unless Retry-After says otherwise."""
LONGEST_WAIT = 300
_AGENT = f"scholarkg/{version('scholarkg')}"
_TIMEOUT = urllib3.Timeout(connect=10, read=60)


class TransportError(Exception):
    """No answer came, even after retries. The message is the cause."""


class _Pace:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._next = 0.0

    def hold(self, seconds: float) -> None:
        with self._lock:
            self._next = max(self._next, time.monotonic() + seconds)

    def wait(self) -> None:
        while True:
            with self._lock:
                now = time.monotonic()
                if now >= self._next:
                    self._next = now + INTERVAL
                    return
                remaining = self._next - now
            time.sleep(remaining)


_PACE = _Pace()  # one for the process, since the limits are those of an address


class _PacedRetry(urllib3.Retry):
    """A retry counts against the limits too, and a Retry-After holds for every connection."""

    def sleep(self, response: urllib3.BaseHTTPResponse | None = None) -> None:
        if response is not None and (asked := self.get_retry_after(response)):
            _PACE.hold(min(asked, LONGEST_WAIT))
        else:
            super().sleep()
        _PACE.wait()


class Transport:
    """Safe to share between threads. Heeds the usual proxy variables."""

    def __init__(self, base: str) -> None:
        self.base = base.rstrip("/")
        address = urlsplit(base)
        proxy = None if proxy_bypass(address.netloc) else getproxies().get(address.scheme)
        self._pool = (
            urllib3.ProxyManager(proxy, maxsize=CONNECTIONS)
            if proxy
            else urllib3.PoolManager(maxsize=CONNECTIONS)
        )

    def get(self, path: str, **fields: str) -> urllib3.BaseHTTPResponse:
        """The last answer, whatever its status. Raises TransportError."""
        retries = _PacedRetry(
            RETRIES,
            status_forcelist=(429, 500, 502, 503, 504),
            backoff_factor=BACKOFF,
            raise_on_status=False,
        )
        headers = urllib3.make_headers(accept_encoding=True, user_agent=_AGENT)
        _PACE.wait()
        try:
            return self._pool.request(
                "GET",
                f"{self.base}/{path}",
                fields=fields,
                headers=headers,
                retries=retries,
                timeout=_TIMEOUT,
            )
        except HTTPError as error:
            cause = error.reason if isinstance(error, MaxRetryError) else error
            raise TransportError(str(cause and (cause.__cause__ or cause))) from error

    def close(self) -> None:
        self._pool.clear()
