"""Requests to one chess site, within limits on time and size. Each failure names its cause."""

import os
from time import monotonic
from typing import Self, TypeVar

import httpx
from pydantic import BaseModel, ValidationError

from kibitz import __version__
from kibitz.app.errors import FetchError
from kibitz.messages import Message

MAX_SECONDS = 60
MAX_BYTES = 40_000_000
"""Both are for all the requests of one fetch together."""
PAUSE_SECONDS = 60
"""Lichess asks for a full minute's pause after status 429."""
_LONGEST_PAUSE_SECONDS = 3600
_SILENCE_SECONDS = 15
_MAX_REDIRECTS = 3

Model = TypeVar("Model", bound=BaseModel)


class RateLimitedError(FetchError):
    def __init__(self, site: str, seconds: float) -> None:
        super().__init__(Message("fetch-rate-limited", site=site, minutes=-(-int(seconds) // 60)))
        self.seconds = seconds


class SiteConnection:
    """Every method raises FetchError. No request leaves the site's own address."""

    def __init__(self, site: str, address: str, name: str) -> None:
        """`site` is its title, and `name` the account, which the site takes as a contact."""
        self.site, self.name = site, name
        contact = os.environ.get("KIBITZ_CONTACT", "").encode("ascii", "ignore").decode().split()
        details = f"username: {name}" + (f"; contact: {' '.join(contact)}" if contact else "")
        headers = {"User-Agent": f"Kibitz/{__version__} ({details})"}
        try:
            self._client = httpx.Client(base_url=address, headers=headers, timeout=_SILENCE_SECONDS)
        except (httpx.InvalidURL, ImportError, ValueError) as error:  # Or a proxy's address.
            raise FetchError(Message("fetch-bad-address", site=site)) from error
        self._deadline, self._bytes_left = monotonic() + MAX_SECONDS, MAX_BYTES

    def get(self, path: str, accept: str = "application/json", **query: str | int) -> bytes | None:
        """Returns the body, or None if the site has nothing at this path."""
        request = self._client.build_request("GET", path, params=query, headers={"Accept": accept})
        try:
            for _ in range(_MAX_REDIRECTS + 1):
                self._check_limits()
                response = self._client.send(request, stream=True)
                try:
                    moved = response.next_request
                    if moved is None or _origin(moved.url) != _origin(request.url):
                        return self._read(response)
                    request = moved
                finally:
                    response.close()
        except (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError) as error:
            raise FetchError(Message("fetch-unreachable", site=self.site)) from error
        except httpx.UnsupportedProtocol as error:
            raise FetchError(Message("fetch-bad-address", site=self.site)) from error
        except httpx.TimeoutException as error:
            raise FetchError(Message("fetch-too-slow", site=self.site)) from error
        except httpx.HTTPError as error:
            raise FetchError(Message("fetch-broken-off", site=self.site)) from error
        raise FetchError(Message("fetch-unexpected", site=self.site))

    def parse(self, model: type[Model], data: bytes) -> Model:
        try:
            return model.model_validate_json(data)
        except ValidationError as error:
            raise FetchError(Message("fetch-unexpected", site=self.site)) from error

    def get_for_account(self, model: type[Model], path: str) -> Model:
        """Returns something that every account has, so that its absence means an unknown name."""
        if (data := self.get(path)) is None:
            raise FetchError(Message("fetch-unknown-account", site=self.site, name=self.name))
        return self.parse(model, data)

    def closed_account(self) -> FetchError:
        return FetchError(Message("fetch-closed-account", site=self.site, name=self.name))

    def _read(self, response: httpx.Response) -> bytes | None:
        status = response.status_code
        if status == httpx.codes.NOT_FOUND:
            return None
        if status == httpx.codes.GONE:
            raise self.closed_account()
        if status == httpx.codes.TOO_MANY_REQUESTS:
            raise RateLimitedError(self.site, _pause_asked_for(response))
        if status != httpx.codes.OK:
            raise FetchError(Message("fetch-refused", site=self.site, status=status))
        chunks = []
        for chunk in response.iter_bytes():
            self._bytes_left -= len(chunk)
            self._check_limits()
            chunks.append(chunk)
        return b"".join(chunks)

    def _check_limits(self) -> None:
        if self._bytes_left < 0:
            megabytes = MAX_BYTES // 1_000_000
            raise FetchError(Message("fetch-too-large", site=self.site, megabytes=megabytes))
        if monotonic() > self._deadline:
            raise FetchError(Message("fetch-too-slow", site=self.site))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self._client.close()


def _origin(url: httpx.URL) -> tuple[str, bytes]:
    return url.scheme, url.netloc


def _pause_asked_for(response: httpx.Response) -> int:
    asked = response.headers.get("Retry-After", "")[:9]
    seconds = int(asked) if asked.isdecimal() else 0
    return min(max(seconds, PAUSE_SECONDS), _LONGEST_PAUSE_SECONDS)
