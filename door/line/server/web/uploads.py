"""The one request that may have a body: a league's member sending its packet to the hub.

Its head alone must prove who sent it. Any other request is left to the usual reader, which takes no body, so a
stranger cannot tell a hub from any other server.
"""

import re
from collections.abc import Awaitable, Callable
from http import HTTPStatus

UploadHandler = Callable[[bytes], Awaitable[tuple[HTTPStatus, bytes]]]
UploadCheck = Callable[[str, int], UploadHandler | None]  # given the credentials and the body's length

_FIRST_LINE = b"POST /league HTTP/1."
_END_OF_HEAD = b"\r\n\r\n"


class Upload:
    def __init__(self, head: bytes, length: int, handler: UploadHandler) -> None:
        self.forwarded_for = _values(head, b"X-Forwarded-For")
        self._length = length
        self._handler = handler
        self._body = bytearray()

    def add(self, data: bytes) -> bool:
        """Whether the body is now whole."""
        self._body += data[: self._length - len(self._body)]
        return len(self._body) == self._length

    async def answer(self) -> tuple[HTTPStatus, bytes]:
        return await self._handler(bytes(self._body))


class UploadFinder:
    """Looks at the start of a connection, until it knows whether an upload is coming."""

    def __init__(self, check: UploadCheck, most_head_bytes: int) -> None:
        self._check = check
        self._most_head_bytes = most_head_bytes
        self._received = b""
        self._is_decided = False

    def feed(self, data: bytes) -> tuple[Upload, bytes] | None:
        """The upload, with as much of its body as has come."""
        if self._is_decided:
            return None
        self._received += data
        if not _FIRST_LINE.startswith(self._received[: len(_FIRST_LINE)]):
            self._is_decided = True
            return None
        end = self._received.find(_END_OF_HEAD, 0, self._most_head_bytes)
        if end < 0:
            return None
        self._is_decided = True
        head = self._received[:end]
        match _values(head, b"Authorization"), _values(head, b"Content-Length"):
            case [credentials], [length] if re.fullmatch(r"[0-9]{1,9}", length):
                if handler := self._check(credentials, int(length)):
                    return Upload(head, int(length), handler), self._received[end + len(_END_OF_HEAD) :]
        return None


def _values(head: bytes, name: bytes) -> list[str]:
    return [value.strip().decode("latin-1") for value in re.findall(rb"(?i)\r\n" + name + rb":([^\r\n]*)", head)]
