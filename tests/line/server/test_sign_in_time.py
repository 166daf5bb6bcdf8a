"""The time to sign in, and who gives way when too many are signing in. The clock moves only when a test moves it."""

import pytest

from tests.harness.stillserver import StillServer

SILENCE_WARNING, LAST_WARNING, TOO_LONG = "Still there?", "nearly up", "too long to sign in"
NOT_KEYS = [b"\0", b"\xff\xf1", b"\xff\xfb\x27", b"\xff\xfa\x1f\0\x50\0\x18\xff\xf0", b"\x1b[1;1R"]


@pytest.fixture
def serve(home):
    servers = []

    def start(settings=""):
        (home.path / "bjack.yaml").write_text(settings)
        servers.append(StillServer(home))
        return servers[-1]

    yield start
    for server in servers:
        server.close()


def test_a_slow_typist_makes_an_account_with_no_warning(serve):
    server = serve()
    caller = server.dial()
    for line, then in ((b"Ace\r", "Password:"), (b"sesame\r", "again:"), (b"sesame\r", "[P]lay")):
        for key in line:
            server.wait(12)
            caller.send(bytes([key]))
        caller.see(then)
    server.wait(200)
    assert not any(words in caller.text for words in (SILENCE_WARNING, LAST_WARNING, TOO_LONG))


def test_silence_is_warned_of_each_time_and_what_was_typed_stays(serve):
    server = serve()
    caller = server.dial()
    caller.send(b"Ac")
    server.wait(39)
    assert SILENCE_WARNING not in caller.text
    server.wait(2)
    assert caller.text.endswith("stay on. \aName: Ac")
    caller.send(b"e")
    server.wait(59)
    assert caller.text.count(SILENCE_WARNING) == 2 and TOO_LONG not in caller.text
    server.wait(2)
    assert TOO_LONG in caller.text


@pytest.mark.parametrize("noise", NOT_KEYS)
def test_what_is_not_a_key_gains_no_time(serve, noise):
    server = serve()
    caller = server.dial()
    for _ in range(6):
        caller.send(noise)
        server.wait(10)
    assert SILENCE_WARNING in caller.text and TOO_LONG in caller.text


def test_a_trickle_of_keys_is_warned_and_then_ends_at_the_hard_limit(serve):
    server = serve()
    caller = server.dial()
    for seconds in range(12, 300, 10):
        caller.send(b"x")
        server.wait(10)
        assert (LAST_WARNING in caller.text) == (seconds >= 240) and TOO_LONG not in caller.text
    caller.send(b"x")
    server.wait(10)
    assert TOO_LONG in caller.text


def test_each_password_that_ssh_itself_asks_for_gains_time(serve):
    asyncssh = pytest.importorskip("asyncssh")
    ssh = pytest.importorskip("door.line.server.ssh")
    server, passwords = serve(), ["wrong", "sesame"]
    owner = server.dial()
    owner.send(b"Ace\rsesame\rsesame\r")
    owner.see("[P]lay")

    class SlowTypist(asyncssh.SSHClient):
        def password_auth_requested(self):
            server.pass_time(50)
            return passwords.pop(0)

    async def visit(switchboard, services):
        listener = await ssh.listen_ssh(switchboard, services.authenticator, services.home, "127.0.0.1", 0)
        options = {"username": "Ace", "known_hosts": None, "client_keys": None, "agent_path": None, "config": None}
        async with asyncssh.connect(*listener.sockets[0].getsockname(), client_factory=SlowTypist, **options):
            listener.close()

    server.run(visit)
    assert not passwords


def test_silent_connections_give_way_before_an_older_one_that_is_typing(serve):
    server = serve("server: {max_signing_in: 3}")
    typist = server.dial()
    typist.send(b"gue")
    silent = [server.dial() for _ in range(5)]
    assert ["Too many people" in one.text for one in silent] == [True, True, True, False, False]
    typist.send(b"st\r")
    typist.see("[P]lay")


def test_one_old_key_does_not_keep_a_place(serve):
    server = serve("server: {max_signing_in: 2}")
    stale = server.dial()
    stale.send(b"x")
    server.wait(41)
    newer = server.dial()
    server.dial()
    assert "Too many people" in stale.text and "Too many people" not in newer.text


def test_a_pool_full_of_trickles_cannot_keep_a_newcomer_out(serve):
    server = serve("server: {max_signing_in: 10, connections_per_address: 99}")

    def trickle():
        server.dial().send(b"x")

    for _ in range(10):
        trickle()
    newcomer = server.dial()
    for _ in range(5):
        trickle()
    assert "Too many people" not in newcomer.text
