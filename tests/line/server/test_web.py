"""The web port, through real sockets."""

import json
import re
import socket
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection, HTTPSConnection

import pytest
from websockets.exceptions import InvalidStatus

from door.call import PageInput
from door.line.server.web.messages import BadMessage, Hello, Key, parse_message
from tests.harness.tls import trusting
from tests.harness.web import WebCaller


def serve(board, **server):
    board.configure(server=server)
    return board.serve("--web-port", 0)


def fetch(port, path="/", method="GET", source="127.0.0.1", **headers):
    with closing(HTTPConnection("127.0.0.1", port, timeout=20, source_address=(source, 0))) as connection:
        connection.request(method, path, headers=headers)
        response = connection.getresponse()
        return response.status, response.headers, response.read()


def dial(port, data=b"", source="127.0.0.1"):
    line = socket.create_connection(("127.0.0.1", port), 20, (source, 0))
    line.sendall(data)
    return line


def answer(line):
    with line:
        return line.makefile("rb").read()


def test_it_is_off_unless_asked_for_and_then_says_its_address(board):
    assert "web" not in board.serve().ports
    server = serve(board)
    assert f"Play in a browser: http://127.0.0.1:{server.ports['web']}/" in server.banner


def test_without_the_extra_it_says_how_to_install_it(board):
    script = "import sys; sys.modules['websockets'] = None; from door.commands import main; sys.exit(main())"
    command = [sys.executable, "-c", script, "serve", "--port", 0, "--web-port", 0]
    server = board.spawn(command, stderr=subprocess.PIPE, text=True)
    assert "install BJACK as bjack[web]" in server.stderr.read() and server.wait() == 1


def test_a_page_that_stops_reading_is_dropped(board):
    port = serve(board, output_queue_bytes=16384, input_burst_bytes=1_000_000).ports["web"]
    handshake = "GET /play HTTP/1.1|Host: x|Upgrade: websocket|Connection: Upgrade|Sec-WebSocket-Version: 13"
    line = dial(port, f"{handshake}|Sec-WebSocket-Key: {'A' * 22}==||".replace("|", "\r\n").encode())
    assert b"101" in line.recv(4096)
    with line, pytest.raises(OSError):
        while True:
            line.sendall((b"\x89\xfd" + bytes(4 + 125)) * 100)  # pings, each of which is echoed
    assert "it stopped reading" in board.log()


def test_only_our_own_files_are_served_and_each_under_a_strict_policy(board):
    port = serve(board, web_scores=False).ports["web"]
    status, headers, page = fetch(port, "/?from=anywhere")
    assert (status, headers["Content-Type"]) == (200, "text/html; charset=utf-8") and b"scores" not in page
    for name in re.findall(r'(?:src|href)="([^"]+)"', page.decode()):
        assert fetch(port, f"/{name.removeprefix('./')}")[0] == 200, name
    assert fetch(port, **{"If-None-Match": headers["ETag"]})[::2] == (304, b"")
    assert fetch(port, method="HEAD")[::2] == (200, b"")
    assert fetch(port, method="DELETE")[0] == 405
    for path in ("/scores", "/../setup.cfg", "/%2e%2e/setup.cfg", "//etc/passwd", "/web/index.html", "/<script>"):
        status, headers, body = fetch(port, path)
        assert (status, body) == (404, b"There is no such page.\n")
        assert "default-src 'none'" in headers["Content-Security-Policy"] and "unsafe" not in str(headers)
    assert fetch(port, "/play")[0] == 426


def test_a_page_from_another_site_cannot_play(board):
    port = serve(board, web_origins=["https://bbs.example.org"]).ports["web"]
    foreign = ("http://evil.example", "null", f"http://127.0.0.1:{port + 1}", f"http://127.0.0.1:{port}@evil.example")
    for origin in (*foreign, "http://bbs.example.org", "http://[", f"ftp://127.0.0.1:{port}x"):
        with pytest.raises(InvalidStatus, match="403"):
            WebCaller(port, origin=origin)
    for origin in (f"http://127.0.0.1:{port}", "https://BBS.example.org:443"):
        WebCaller(port, origin=origin).see("Name:")


def test_bad_requests_are_refused_at_once_and_slow_ones_in_seconds(board):
    port = serve(board).ports["web"]
    silent, slow, speechless = dial(port), dial(port, b"GET / HTTP/1.1\r\nHost:"), WebCaller(port, hello=False)
    for request, status in (
        (b"hello?\r\n", b"400"),
        (b"\x16\x03\x01\x02\x00", b"400"),
        (b"POST / HTTP/1.1\r\nContent-Length: 9999999\r\n\r\n", b"400"),
        (b"GET /" + b"x" * 100_000, b"431"),
        (b"GET / HTTP/1.1\r\n" + b"Cookie: crumbs\r\n" * 2000, b"431"),
    ):
        assert answer(dial(port, request)).split()[1] == status
    assert answer(silent) == b"" and answer(slow).split()[1] == b"408"
    assert "did not start" in speechless.bye()["words"]
    assert "Traceback" not in board.log()


def test_any_request_of_up_to_16_kb_is_answered_and_a_larger_one_is_told_why_and_logged(board):
    port = serve(board).ports["web"]

    def request(size):
        return b"GET / HTTP/1.1\r\nCookie: a=".ljust(size - 4, b"x") + b"\r\n\r\n"

    in_crumbs = b"GET / HTTP/1.1\r\n" + b"Cookie: a=b\r\n" * 1000 + b"\r\n"
    long_address = b"GET /?" + b"x" * 9000 + b" HTTP/1.1\r\n\r\n"
    for fitting in (request(8300), request(16 * 1024), in_crumbs, long_address):
        assert b"<title>" in answer(dial(port, fitting))
    WebCaller(port, additional_headers={"Cookie": "a=" + "x" * 15_000}).see("Name:")
    assert "refused" not in board.log()
    refusal = answer(dial(port, request(16 * 1024 + 1)))
    assert refusal.startswith(b"HTTP/1.1 431") and b"cookies" in refusal
    assert "refused 127.0.0.1: its request is over 16 KB" in board.log() and "xxx" not in board.log()


def test_one_address_can_neither_fill_the_port_nor_flood_it(board):
    port = serve(board, connections_per_address=2, max_signing_in=8).ports["web"]
    idle = [dial(port, source="127.0.0.2") for _ in range(12)]
    assert b"429" in answer(dial(port, source="127.0.0.2"))
    idle += [dial(port, source=f"127.0.0.{last}") for last in range(3, 9)]
    assert fetch(port)[0] == 200 and idle[0].recv(1) == b""
    assert 429 in (fetch(port, "/none", source="127.0.0.9")[0] for _ in range(2000))
    callers = [WebCaller(port) for _ in range(3)]
    assert callers[2].bye() == {"type": "bye", "words": "Too many connections from your address.", "retry": False}
    for line in idle:
        line.close()


def test_a_bad_message_ends_only_its_own_call(board):
    port = serve(board).ports["web"]
    bystander = WebCaller(port)
    for message in ("nonsense", "[" * 1000, b"binary", '{"type":"hello"}', '{"type":"key","key":7}'):
        caller = WebCaller(port)
        caller.socket.send(message)
        assert "does not understand" in caller.bye()["words"]
        caller.hang_up()
    large, flood = WebCaller(port), WebCaller(port)
    large.send(type="line", text="x" * 2000)
    large.until(lambda: large.ended)
    assert large.socket.close_code == 1009
    flood.socket.socket.sendall((b"\x89\x80" + bytes(4)) * 20_000)  # pings
    flood.until(lambda: flood.ended)
    bystander.send(type="ping")
    bystander.until(lambda: "pong" in bystander.latest)
    assert "too much input" in board.log() and "Traceback" not in board.log()


@pytest.mark.parametrize(
    ("message", "meaning"),
    [
        ({"type": "key", "key": "é"}, Key("é".encode())),
        ({"type": "key", "key": "ArrowUp"}, Key(b"\x1b[A")),
        ({"type": "key", "key": "\x1b"}, Key(b"")),
        ({"type": "key", "key": "\ud800"}, Key(b"")),
        ({"type": "line", "text": "a\r\x1b[2J\udfffb"}, PageInput("Enter", "a[2Jb")),
        ({"type": "hello", "token": ["x"], "room": "p"}, Hello("", "p")),
    ],
)
def test_a_message_carries_no_controls(message, meaning):
    assert parse_message(json.dumps(message).encode()) == meaning


@pytest.mark.parametrize("data", [b"", b"\xff", b"null", b"[]", b"{}", b'{"type":"line"}', b"9" * 5000])
def test_anything_else_is_refused(data):
    with pytest.raises(BadMessage):
        parse_message(data)


def test_a_browser_and_telnet_share_accounts_and_a_stopping_server_asks_the_page_to_retry(board):
    server = serve(board)
    caller = WebCaller(server.ports["web"]).sign_up("Ann")
    other = board.dial(server)
    other.see("Name:")
    other.press("Ann\r", "Password:")
    other.press("sesame\r", r"\[P\]lay")
    assert "sesame" not in json.dumps(caller.messages) + board.log()
    server.terminate()
    assert caller.bye()["retry"] and "closing" in caller.bye()["words"]
    assert server.wait() == 0


def test_with_a_certificate_it_speaks_https_and_a_wrong_key_is_named(board):
    board.configure()
    for name in ("ours", "other"):
        make = f"req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=bjack -out {name}.crt"
        more = f"-keyout {name}.key -addext subjectAltName=IP:127.0.0.1"
        subprocess.run(["openssl", *make.split(), *more.split()], cwd=board.home, check=True, capture_output=True)
    server = serve(board, web_certificate="ours.crt", web_key="ours.key")
    port, trust = server.ports["web"], trusting(board.home / "ours.crt")
    assert f"https://127.0.0.1:{port}/" in server.banner
    assert b"HTTP" not in answer(dial(port, b"GET / HTTP/1.1\r\n\r\n"))
    with closing(HTTPSConnection("127.0.0.1", port, context=trust)) as connection:
        connection.request("GET", "/")
        assert b"BJACK" in connection.getresponse().read()
    with pytest.raises(InvalidStatus, match="403"):
        WebCaller(port, ssl=trust)
    WebCaller(port, ssl=trust, origin=f"https://127.0.0.1:{port}").see("Name:")
    for key, words in (("other.key", "do not belong together"), ("gone.key", "web_key: "), ("bjack.yaml", "not PEM")):
        board.configure(server={"web_certificate": "ours.crt", "web_key": key})
        done = board.run("serve", "--port", 0, "--web-port", 0)
        assert done.returncode and words in done.stderr
    assert "not PEM" in board.run("check").stdout
    assert "Traceback" not in board.log()
