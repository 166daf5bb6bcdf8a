import asyncio
import http.client
from contextlib import closing

import asyncssh
import pytest
from websockets.exceptions import InvalidStatus

from tests.harness.board import Board
from tests.harness.nginx import Nginx, needs_nginx
from tests.harness.tls import trusting
from tests.harness.web import WebCaller

pytestmark = needs_nginx


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """One nginx for all of these tests, each of which has addresses of its own."""
    board = Board(tmp_path_factory.mktemp("site"))
    try:
        nginx = Nginx(board)
        nginx.board, nginx.tls = board, trusting(nginx.certificate)
        yield nginx
    finally:
        faults = board.close()
    assert not faults and "ERROR" not in board.log()


def browse(site, source, **options):
    options = {"origin": f"https://127.0.0.1:{site.ports['web']}"} | options
    return WebCaller(site.ports["web"], source=source, path="/bjack/play", ssl=site.tls, **options)


def fetch(site, path, **headers):
    with closing(http.client.HTTPSConnection("127.0.0.1", site.ports["web"], context=site.tls)) as client:
        client.request("GET", path, headers=headers)
        response = client.getresponse()
        return response.status, response.headers, response.read()


def test_the_page_and_the_scores_are_under_the_sub_path(site):
    status, headers, _ = fetch(site, "/bjack")
    assert (status, headers["Location"]) == (301, "/bjack/")
    for path in ("/bjack/", "/bjack/scores"):
        status, headers, body = fetch(site, path)
        assert status == 200 and b"<title>" in body and "default-src 'none'" in headers["Content-Security-Policy"]
    with pytest.raises(InvalidStatus, match="403"):
        browse(site, "127.0.0.1", origin="https://127.0.0.1")


def test_cookies_pass_up_to_the_games_own_limit(site):
    assert fetch(site, "/bjack/", Cookie="a=" + "x" * 15_000)[0] == 200
    assert fetch(site, "/bjack/", Cookie="a=" + "x" * 17_000)[0] == 431


def test_each_browser_has_its_own_limit_whatever_it_claims(site):
    def claiming(source, number):
        return browse(site, source, additional_headers={"X-Forwarded-For": f"203.0.113.{number}"})

    callers = [claiming(f"127.0.2.{number}", 1) for number in range(1, 13)]
    callers += [claiming("127.0.2.1", number) for number in range(2, 11)]
    for caller in callers:
        caller.until(lambda caller=caller: "Name:" in caller.text())
    callers.append(claiming("127.0.2.1", 11))
    assert "Too many connections" in callers[-1].bye()["words"]
    around_nginx = {"source": "127.0.2.1", "additional_headers": {"X-Forwarded-For": "203.0.113.12"}}
    callers.append(WebCaller(site.server.ports["web"], **around_nginx))
    assert "Too many connections" in callers[-1].bye()["words"]
    callers[11].type_line("guest", r"\[P\]lay")
    assert "127.0.2.12" in site.board.log() and "203.0.113" not in site.board.log()
    for caller in callers:
        caller.hang_up()


def test_each_telnet_caller_has_their_own_limit(site):
    sources = [f"127.0.3.{number}" for number in (*range(1, 13), *[1] * 9)]
    callers = [site.board.dial(site, source=source) for source in sources]
    for caller in callers:
        assert caller.read(20) and caller.received.startswith(b"\xff")  # negotiation, and not a refusal
    site.board.dial(site, source="127.0.3.1").see("Too many connections")
    site.board.dial(site, "SSH", source="127.0.3.1").see("Too many connections")
    callers[11].press("guest\r", r"\[P\]lay")
    assert "127.0.3.12" in site.board.log()


def test_ssh_goes_through_the_stream_block(site):
    async def visit():
        options = {"known_hosts": None, "client_keys": None, "agent_path": None, "config": None}
        caller = {"username": "guest", "local_addr": ("127.0.4.1", 0)}
        async with asyncssh.connect("127.0.0.1", site.ports["SSH"], **caller, **options) as client:
            game = await client.create_process(term_type="dumb", encoding=None)
            game.stdin.write(b"\r")
            await game.stdout.readuntil(b"[P]lay")

    asyncio.run(asyncio.wait_for(visit(), 20))
    assert "127.0.4.1" in site.board.log()
