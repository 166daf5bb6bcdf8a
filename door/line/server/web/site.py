"""Answers HTTP requests. The files are read once, at the start, so no request ever names a path on the disk."""

import hashlib
import re
from collections.abc import Awaitable, Callable, Iterable, Iterator
from http import HTTPStatus
from urllib.parse import urlsplit

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from door.errors import Refusal
from door.home.folder import STOCK
from door.home.log import log
from door.home.settings import ServerSettings

ScoresPage = Callable[[], Awaitable[bytes]]

_HTML = "text/html; charset=utf-8"
_TYPES = {
    ".html": _HTML,
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".webmanifest": "application/manifest+json",
}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; manifest-src 'self';"
    " connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors {}"
)
_NOBODY = "'none'"
_ALWAYS = {
    "Content-Security-Policy": _POLICY.format(_NOBODY),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-cache",
    "Connection": "close",
}
_METHODS = "GET, HEAD, OPTIONS"
_USUAL_PORTS = {"http": 80, "https": 443}


class Site:
    def __init__(self, settings: ServerSettings, scores: ScoresPage | None) -> None:
        self._scores_page = scores
        ours = (path for path in (STOCK / "web").iterdir() if path.suffix in _TYPES)
        self._files = {f"/{path.name}": (_TYPES[path.suffix], path.read_bytes()) for path in ours}
        self._index = self._files["/index.html"][1]
        self.use_settings(settings)

    def use_settings(self, settings: ServerSettings) -> None:
        self._settings = settings
        self._scores = self._scores_page if settings.web_scores else None
        self._policy = _POLICY.format(" ".join(_framing_sites(settings.web_origins)) or _NOBODY)
        page = self._index
        if not self._scores:
            page = re.sub(rb'(?m)^.*data-needs="scores".*\n', b"", page)
        self._files["/"] = self._files["/index.html"] = (_HTML, page)

    async def answer(self, request: Request) -> Response:
        path = path_of(request)
        if request.method not in ("GET", "HEAD", "OPTIONS"):
            return refusal(HTTPStatus.METHOD_NOT_ALLOWED, f"Only {_METHODS} are answered here.", Allow=_METHODS)
        is_scores = path == "/scores" and self._scores is not None
        if request.method == "OPTIONS" and (path == "*" or path in self._files or is_scores):  # HAProxy's check
            return _response(HTTPStatus.OK, b"", {"Allow": _METHODS})
        if path in self._files:
            return self._content(request, *self._files[path])
        if path == "/scores/" and self._scores:  # relative, since a proxy may show us under a path
            return _response(HTTPStatus.MOVED_PERMANENTLY, b"", {"Location": "../scores"})
        if path != "/scores" or not self._scores:
            return refusal(HTTPStatus.NOT_FOUND, "There is no such page.")
        try:
            return self._content(request, _HTML, await self._scores())
        except Refusal as error:
            log.error("the page of scores could not be made: %s", error)
        except Exception:
            log.exception("the page of scores could not be made")
        return refusal(HTTPStatus.SERVICE_UNAVAILABLE, "The scores cannot be read just now.")

    def allows_origin(self, request: Request) -> bool:
        """Another site's page must not play here. A browser always names its page's site; other programs need not."""
        origins = request.headers.get_all("Origin")
        hosts = request.headers.get_all("Host")
        if not origins:
            return True
        if len(origins) > 1 or (origin := _site(origins[0])) is None:
            return False
        scheme = "https" if self._settings.web_certificate else origin[0]  # a proxy may have taken TLS off
        allowed = list(self._settings.web_origins)
        if hosts:
            allowed.append(f"{scheme}://{hosts[0]}")
        return origin in map(_site, allowed)

    def _content(self, request: Request, kind: str, body: bytes) -> Response:
        tag = f'"{hashlib.sha256(body).hexdigest()[:20]}"'
        status = HTTPStatus.OK
        if any(tag in known for known in request.headers.get_all("If-None-Match")):
            status = HTTPStatus.NOT_MODIFIED
        return _response(status, body, {"Content-Type": kind, "ETag": tag, "Content-Security-Policy": self._policy})


def path_of(request: Request) -> str:
    return request.path.partition("?")[0]


def refusal(status: HTTPStatus, words: str, **headers: str) -> Response:
    return _response(status, f"{words}\n".encode(), {"Content-Type": "text/plain; charset=utf-8", **headers})


def upload_answer(status: HTTPStatus, body: bytes) -> Response:
    return _response(status, body, {"Content-Type": "application/octet-stream", "Cache-Control": "no-store"})


def _response(status: HTTPStatus, body: bytes, headers: dict[str, str]) -> Response:
    every = Headers({**_ALWAYS, **headers, "Content-Length": str(len(body))})
    if status is HTTPStatus.NOT_MODIFIED:
        body = b""
    return Response(status.value, status.phrase, every, body)


def _framing_sites(origins: Iterable[str]) -> Iterator[str]:
    """Only plain names: in a policy, a star would let in more sites, and a semicolon would start another rule."""
    for scheme, host, port in filter(None, map(_site, origins)):
        if re.fullmatch(r"[a-z0-9.-]+", host):
            yield f"{scheme}://{host}:{port}"


def _site(address: str) -> tuple[str, str, int] | None:
    try:
        parts = urlsplit(address)
        if parts.hostname and parts.username is None and parts.path in ("", "/"):
            return parts.scheme, parts.hostname, parts.port or _USUAL_PORTS[parts.scheme]
    except (ValueError, KeyError):
        pass
    return None
