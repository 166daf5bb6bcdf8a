"""Takes a connection to the web port as far as an answer, or as far as a call."""

import asyncio
import logging
import ssl
from http import HTTPStatus
from typing import cast

from websockets import http11
from websockets.http11 import Request, Response

from door.home.folder import Home
from door.home.log import log
from door.home.settings import ServerSettings
from door.line.server import proxies
from door.line.server.connection import address_of
from door.line.server.switchboard import Switchboard
from door.line.server.web.limiter import RequestLimiter
from door.line.server.web.page import PageConnection, finish_sending, new_socket
from door.line.server.web.site import ScoresPage, Site, path_of, refusal, upload_answer
from door.line.server.web.tls import Tls, load_tls
from door.line.server.web.uploads import Upload, UploadCheck, UploadFinder

REQUEST_SECONDS = 5  # for TLS and the whole request, however it trickles in
_READING_SECONDS = 15  # for the client to take our answer
_UPLOAD_SECONDS = 30  # for a league's member to send its packet, and again for the hub to make its own
_MOST_REQUEST_BYTES = 16 * 1024  # room for other applications' cookies
_MOST_IGNORED_BYTES = 256 * 1024
_MOST_HELD_BYTES = 256 * 1024  # one read of asyncio's, which may have an upload's body in it
_BACKLOG = 1024
_TLS_HELLO = b"\x16"  # from somebody who typed https, and which may hold no line end to show that it is not HTTP
_TOO_MANY = "Too many requests. Wait a moment."
_TOO_LARGE = "That request is over 16 KB. Clearing this site's cookies may help."
# The size of the whole request is our only limit. The library's own would refuse 8 KB of cookies.
http11.MAX_LINE_LENGTH = http11.MAX_NUM_HEADERS = _MOST_REQUEST_BYTES
logging.getLogger("websockets").setLevel(logging.CRITICAL)  # it quotes whatever a client sends


class WebListener:
    def __init__(
        self, switchboard: Switchboard, home: Home, scores: ScoresPage | None, check_upload: UploadCheck
    ) -> None:
        self.check_upload = check_upload
        self.switchboard = switchboard
        self.limits = switchboard.limits
        self.site = Site(self.limits, scores)
        self.limiter = RequestLimiter(self.limits)
        self._home = home
        self.tls = self.read_certificate(self.limits)

    def read_certificate(self, settings: ServerSettings) -> Tls | None:
        return load_tls(self._home, settings)

    def use_settings(self, settings: ServerSettings, tls: Tls | None) -> None:
        """Connections that are open keep the certificate that they began with."""
        self.limits = self.limiter.limits = settings
        self.tls = tls
        self.site.use_settings(settings)

    async def listen(self, hosts: list[str], port: int) -> "WebListener":
        loop = asyncio.get_running_loop()
        self._server = await loop.create_server(lambda: _HttpConnection(self), hosts, port, backlog=_BACKLOG)
        self.sockets = self._server.sockets
        return self

    def close(self) -> None:
        self._server.close()
        self.limiter.close()


class _HttpConnection(asyncio.Protocol):
    """TLS starts only after the limiter has let the connection in, so that a silent one is counted too."""

    def __init__(self, listener: WebListener) -> None:
        self._listener = listener
        self._loop = asyncio.get_running_loop()
        self._socket = new_socket()
        self._call: PageConnection | None = None
        self._work: asyncio.Task[None] | None = None
        self._finder = UploadFinder(listener.check_upload, _MOST_REQUEST_BYTES)
        self._upload: Upload | None = None  # while its body is coming
        self._bytes_received = 0
        self._is_answered = False
        self._held: bytes | None = None  # what comes before TLS has handed over its transport

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = self._bare = cast(asyncio.Transport, transport)
        self._peer = proxies.peer_address(self._transport)
        listener = self._listener
        self._deadline = self._loop.call_later(REQUEST_SECONDS, self._time_out)
        is_proxy = proxies.is_trusted(self._peer, listener.limits)
        if not listener.limiter.admit(self._drop, address_of(self._peer), is_proxy=is_proxy):
            if not listener.tls:
                self._respond(refusal(HTTPStatus.TOO_MANY_REQUESTS, "Too many connections from your address."))
            self._transport.close()
        elif listener.tls:
            self._held = b""
            self._work = self._loop.create_task(self._start_tls(listener.tls.context))

    def data_received(self, data: bytes) -> None:
        if self._call:
            self._call.data_received(data)
        elif self._held is not None:
            self._held += data[: _MOST_HELD_BYTES - len(self._held)]
        else:
            self._read_request(data)

    def eof_received(self) -> bool:
        """A client may finish sending before it has had its answer."""
        return bool(self._work and not self._work.done() and self._transport is self._bare and self._held is None)

    def connection_lost(self, exc: Exception | None) -> None:
        self._end_request()
        if self._call:
            self._call.lost()

    async def _start_tls(self, context: ssl.SSLContext) -> None:
        try:
            secure = await self._loop.start_tls(self._bare, self, context, server_side=True)
        except (OSError, RuntimeError):
            secure = None
        if secure is None:
            self._drop()
            return
        self._transport = secure
        held = self._held
        self._held = None
        if held:
            self._read_request(held)

    def _read_request(self, data: bytes) -> None:
        if self._upload:
            self._read_upload(self._upload, data)
            return
        self._bytes_received += len(data)
        if self._is_answered:
            if self._bytes_received > _MOST_IGNORED_BYTES:
                self._drop()
        elif found := self._finder.feed(data):
            self._take_upload(*found)
        elif self._bytes_received > _MOST_REQUEST_BYTES:
            self._refuse_as_too_large()
        else:
            self._socket.receive_data(data)
            if (events := self._socket.events_received()) and isinstance(events[0], Request):
                self._take_request(events[0])
            elif self._socket.handshake_exc or (data[:1] == _TLS_HELLO and self._bytes_received == len(data)):
                self._respond(refusal(HTTPStatus.BAD_REQUEST, "That is not a plain HTTP request for a page."))

    def _refuse_as_too_large(self) -> None:
        address = address_of(self._peer)
        if self._listener.limiter.allows_request(address):  # or one address could fill the log
            log.info("refused %s: its request is over 16 KB, perhaps because of cookies", address)
        self._respond(refusal(HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE, _TOO_LARGE))

    def _take_request(self, request: Request) -> None:
        listener = self._listener
        self._is_answered = True
        ip = proxies.forwarded_address(self._peer, request.headers.get_all("X-Forwarded-For"), listener.limits)
        if not listener.limiter.allows_request(address_of(ip)):
            self._respond(refusal(HTTPStatus.TOO_MANY_REQUESTS, _TOO_MANY))
        elif path_of(request) != "/play":
            self._work = self._loop.create_task(self._serve(request))
        elif not listener.site.allows_origin(request):
            log.info("refused %s: its page is not at the address that it called; see web_origins", address_of(ip))
            self._respond(refusal(HTTPStatus.FORBIDDEN, "The game can be played only from its own page."))
        elif (response := self._socket.accept(request)).status_code != HTTPStatus.SWITCHING_PROTOCOLS:
            self._respond(refusal(HTTPStatus(response.status_code), "This address is for the page's WebSocket."))
        else:
            self._socket.send_response(response)
            self._end_request()
            self._call = PageConnection(self._transport, self._socket, listener.switchboard, ip)
            self._call.open()

    def _take_upload(self, upload: Upload, start_of_body: bytes) -> None:
        ip = proxies.forwarded_address(self._peer, upload.forwarded_for, self._listener.limits)
        if not self._listener.limiter.allows_request(address_of(ip)):
            self._respond(refusal(HTTPStatus.TOO_MANY_REQUESTS, _TOO_MANY))
            return
        self._upload = upload
        self._allow(_UPLOAD_SECONDS)
        self._read_upload(upload, start_of_body)

    def _read_upload(self, upload: Upload, data: bytes) -> None:
        if upload.add(data):
            self._upload = None
            self._is_answered = True
            self._work = self._loop.create_task(self._serve_upload(upload))

    async def _serve_upload(self, upload: Upload) -> None:
        self._allow(_UPLOAD_SECONDS)
        self._respond(upload_answer(*await upload.answer()))

    async def _serve(self, request: Request) -> None:
        self._allow(_READING_SECONDS)
        response = await self._listener.site.answer(request)
        self._respond(response, with_body=request.method != "HEAD")

    def _respond(self, response: Response, *, with_body: bool = True) -> None:
        self._is_answered = True
        if self._transport.is_closing():
            return
        data = response.serialize()
        if not with_body:
            data = data.removesuffix(response.body)
        self._transport.write(data)
        self._allow(_READING_SECONDS if response.status_code < HTTPStatus.BAD_REQUEST else 1)
        finish_sending(self._transport)

    def _allow(self, seconds: float) -> None:
        self._deadline.cancel()
        self._deadline = self._loop.call_later(seconds, self._drop)

    def _time_out(self) -> None:
        """Browsers open connections ahead of need. One that was never used must get no answer to a later request."""
        if self._bytes_received and self._held is None:
            self._respond(refusal(HTTPStatus.REQUEST_TIMEOUT, "That request came too slowly."))
        else:
            self._drop()

    def _drop(self) -> None:
        self._end_request()
        self._bare.abort()

    def _end_request(self) -> None:
        self._deadline.cancel()
        self._listener.limiter.forget(self._drop)
