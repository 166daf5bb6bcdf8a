"""The member's client, against servers on loopback that misbehave."""

import socket
import threading
import time
from contextlib import contextmanager, suppress

import pytest

from door.errors import Refusal
from door.games.league.link import client

OK = b"HTTP/1.1 200 OK\r\n"


@contextmanager
def answering(*pieces, pause=0):
    """Gives its address. It takes one request, and no more."""

    def serve():
        with suppress(OSError), listener.accept()[0] as line:
            request = b""
            while not request.endswith(b"packet") and (data := line.recv(4096)):
                request += data
            for piece in pieces:
                line.sendall(piece)
                time.sleep(pause)

    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=serve, daemon=True)
        thread.start()
        yield f"http://127.0.0.1:{listener.getsockname()[1]}/league"
        thread.join(20)


def post(url):
    return client.post(url, "BJACK", b"packet", 100)


def test_an_answer_may_come_in_a_proxys_chunks():
    with answering(OK + b"Transfer-Encoding: chunked\r\n\r\n2\r\nab\r\n1\r\nc\r\n0\r\n\r\n") as url:
        assert post(url) == (200, b"abc")


def test_a_redirect_is_not_followed():
    with answering(b"HTTP/1.1 307 Moved\r\nLocation: /elsewhere\r\n\r\n") as url:
        assert post(url).status == 307


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (OK + b"\r\n" + bytes(101), "too large"),
        (OK + b"Content-Length: 99999999999\r\n\r\n" + bytes(200), "too large"),
        (OK + b"Transfer-Encoding: chunked\r\n\r\nffffffffff\r\n" + bytes(200), "too large"),
        (OK + b"Transfer-Encoding: chunked\r\n\r\n-1\r\n" + bytes(200), "too large|not a web server"),
        (OK + b"Content-Length: 50\r\n\r\nshort", "cut short"),
        (b"\xff\xfb\x01Name: \r\n", "not a web server"),
        (b"", "closed connection"),
    ],
)
def test_a_bad_answer_is_refused_with_its_cause(answer, words):
    with answering(answer) as url, pytest.raises(Refusal, match=words):
        post(url)


@pytest.mark.parametrize("start", [OK + b"Slow: ", OK + b"\r\n"])
def test_an_answer_that_trickles_meets_the_deadline(monkeypatch, start):
    monkeypatch.setattr(client, "_EXCHANGE_SECONDS", 0.3)
    with answering(start, *[b"x"] * 90, pause=0.1) as url, pytest.raises(Refusal, match="did not answer in time"):
        post(url)
