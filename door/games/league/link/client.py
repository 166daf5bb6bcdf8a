"""One POST, with a deadline for the whole of it and a limit on the answer. It follows no redirect."""

import http.client
import socket
import ssl
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from typing import NamedTuple
from urllib.parse import urlsplit

from door.errors import Refusal, cause

_CONNECT_SECONDS = 10
_EXCHANGE_SECONDS = 60


class WebAnswer(NamedTuple):
    status: int
    body: bytes


def post(url: str, credentials: str, body: bytes, most_bytes: int) -> WebAnswer:
    """Raises Refusal, with words that can follow a colon."""
    headers = {"Authorization": credentials, "Content-Type": "application/octet-stream", "User-Agent": "BJACK"}
    room = bytearray(most_bytes + 1)  # `read` would ignore its limit for a chunk whose length is negative
    try:
        with closing(_connection(url)) as connection:
            connection.connect()
            with _deadline(connection.sock):
                connection.request("POST", urlsplit(url).path, body, headers)
                with connection.getresponse() as response:
                    size = response.readinto(room)
                    answer = WebAnswer(response.status, bytes(room[:size]))
                    is_cut_short = bool(response.length)
    except ssl.SSLCertVerificationError as error:
        raise Refusal(f"its certificate cannot be trusted: {error.verify_message.rstrip('.')}") from None
    except ssl.SSLError:
        raise Refusal("TLS failed, so perhaps its address should begin with http:") from None
    except TimeoutError:
        raise Refusal("it did not answer in time") from None
    except OSError as error:
        raise Refusal(cause(error)) from None
    except (http.client.InvalidURL, ValueError):
        raise Refusal("that is not an address that can be called") from None
    except http.client.HTTPException:
        raise Refusal("what answered is not a web server, or was cut short") from None
    if len(answer.body) > most_bytes:
        raise Refusal("its answer is too large to be a packet")
    if is_cut_short:
        raise Refusal("its answer was cut short")
    return answer


def _connection(url: str) -> http.client.HTTPConnection:
    parts = urlsplit(url)
    if parts.scheme == "https":
        return http.client.HTTPSConnection(parts.netloc, timeout=_CONNECT_SECONDS, context=ssl.create_default_context())
    return http.client.HTTPConnection(parts.netloc, timeout=_CONNECT_SECONDS)


@contextmanager
def _deadline(line: socket.socket) -> Iterator[None]:
    """A socket's own timeout starts again with each byte, so an answer that trickles in would never meet it."""
    is_late = threading.Event()

    def cut() -> None:
        is_late.set()
        with suppress(OSError):
            socket.socket.shutdown(line, socket.SHUT_RDWR)  # beneath TLS, which the other thread is using

    line.settimeout(_EXCHANGE_SECONDS)
    timer = threading.Timer(_EXCHANGE_SECONDS, cut)
    timer.start()
    try:
        yield
    finally:
        timer.cancel()
        if is_late.is_set():
            raise TimeoutError
