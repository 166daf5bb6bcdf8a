import asyncio
import sys
import time

import asyncssh
import pytest

from tests.harness.caller import BETTING, LOBBY
from tests.harness.clients import needs


def ssh(board, server, user, *more):
    options = ["-F", "/dev/null", "-oStrictHostKeyChecking=no", f"-oUserKnownHostsFile={board.folder}/known", "-q"]
    return board.on_pty(*options, *more, "-p", server.ports["SSH"], f"{user}@127.0.0.1", program="ssh", kind="xterm")


def connect(server, user="guest", **options):
    options = {"known_hosts": None, "client_keys": None, "agent_path": None, "config": None} | options
    return asyncssh.connect("127.0.0.1", server.ports["SSH"], username=user, **options)


@needs("ssh")
def test_openssh_reaches_the_same_accounts_and_game(board):
    server = board.serve("--ssh-port", 0)
    ssh(board, server, "anyone").sign_up("Ace").hang_up()
    board.dial(server).press("Ace\rsesame\r", LOBBY)
    caller = ssh(board, server, "ace")
    caller.see("assword:")
    caller.press("wrong\r", r"(?s)assword:.*assword:")
    caller.press("sesame\r")
    caller.sit().play_round()
    caller.press("qq")
    assert caller.wait_for_end() == 0
    assert board.report("scores")[0]["rounds"] == 1 and "sesame" not in board.log()
    guest = ssh(board, server, "guest").enter_lobby()
    guest.press("p", BETTING)
    server.terminate()
    guest.see("closing for now")
    assert server.wait(20) == 0 and "ERROR" not in board.log()


def test_nothing_but_the_game_and_only_so_many_guesses(board):
    server = board.serve("--ssh-port", 0)
    board.dial(server).sign_up("Ace")

    async def try_everything():
        for request in (
            lambda client: client.run("id"),
            lambda client: client.start_sftp_client(),
            lambda client: client.open_connection("127.0.0.1", server.ports["telnet"]),
            lambda client: client.forward_remote_port("127.0.0.1", 0, "127.0.0.1", server.ports["telnet"]),
            lambda client: client.open_unix_connection(str(board.folder / "socket")),
        ):
            async with connect(server) as client:
                with pytest.raises((asyncssh.ChannelOpenError, asyncssh.ChannelListenError)):
                    await request(client)

        class Guesser(asyncssh.SSHClient):
            def password_auth_requested(self):
                guesses.append("wrong")
                return "wrong"

        with pytest.raises(asyncssh.PermissionDenied):
            await connect(server, "Ace", client_factory=Guesser, preferred_auth="password")

    guesses = []
    asyncio.run(try_everything())
    assert len(guesses) == 3


def test_host_keys_are_made_once_and_kept_private(board):
    first = board.serve("--ssh-port", 0)
    keys = {file.name: file.read_bytes() for file in board.home.glob("ssh_host_*")}
    first.terminate()
    board.serve("--ssh-port", 0)
    assert sorted(keys) == ["ssh_host_ed25519_key", "ssh_host_rsa_key"]
    for name, key in keys.items():
        assert ((board.home / name).read_bytes(), (board.home / name).stat().st_mode & 0o777) == (key, 0o600)


def test_the_limits_hold_for_ssh_too(board):
    board.configure(server={"connections_per_address": 1, "sign_in_seconds": 2})
    server = board.serve("--ssh-port", 0)
    silent = board.dial(server, "SSH", kind="dumb")
    silent.see("SSH-2.0-BJACK")
    board.dial(server, "SSH", kind="dumb").see("Too many connections")
    silent.wait_for_end()
    assert "ERROR" not in board.log()


def test_without_the_extra_it_says_how_to_install_it(board):
    script = "import sys; sys.modules['asyncssh'] = None; from door.commands import main; sys.exit(main())"
    caller = board.on_pty("-c", script, "serve", "--port", 0, "--ssh-port", 0, program=sys.executable, kind="dumb")
    assert caller.wait_for_end() == 1 and "bjack[ssh]" in caller.text()
    caller.terminal.faults.clear()  # the message is a long line


@needs("ssh")
def test_a_terminal_with_only_cbc_ciphers_is_logged_with_the_setting_that_lets_it_in(board):
    old = ["-oCiphers=aes128-cbc,3des-cbc", "-oMACs=hmac-sha1", "-oKexAlgorithms=diffie-hellman-group14-sha1"]
    old += ["-oHostKeyAlgorithms=ssh-rsa"]
    server = board.serve("--ssh-port", 0)
    refused = ssh(board, server, "guest", *old)
    assert refused.wait_for_end() == 255
    refused.terminal.faults.clear()  # OpenSSH's own long message
    deadline = time.monotonic() + 20
    while "handshake with" not in board.log() and time.monotonic() < deadline:
        time.sleep(0.05)  # stopping first would cut the handshake short, for another reason
    server.terminate(), server.wait(20)
    assert "handshake with 127.0.0.1 failed: it offers only old ciphers (aes128-cbc,3des-cbc); `ssh_cbc_" in board.log()
    board.configure(server={"ssh_cbc_ciphers": True})
    ssh(board, board.serve("--ssh-port", 0), "guest", *old).sit()


def test_other_failed_handshakes_are_logged_with_their_reasons(board):
    server = board.serve("--ssh-port", 0)

    async def offer_a_slow_key_exchange():
        with pytest.raises(asyncssh.DisconnectError):
            await connect(server, kex_algs=["diffie-hellman-group18-sha512"])

    asyncio.run(offer_a_slow_key_exchange())
    flood = board.dial(server, "SSH", kind="dumb")
    flood.send(b"SSH-2.0-x\r\n" + bytes([0, 1]) * 30_000)
    flood.wait_for_end()
    flood.terminal.faults.clear()  # SSH is not text
    server.terminate(), server.wait(20)
    assert "failed: No matching key exchange algorithm" in board.log() and "too much input" in board.log()


async def reach_lobby(client):
    game = await client.create_process(term_type="dumb", encoding=None)
    game.stdin.write(b"\r")
    await game.stdout.readuntil(b"[P]lay")
    return game


def test_a_shell_plays_after_commands_and_sftp_were_refused_and_outlasts_more(board):
    server = board.serve("--ssh-port", 0)

    async def be_refused(client):
        for _ in range(12):  # more than may be open at once
            with pytest.raises(asyncssh.ChannelOpenError):
                await client.run("uname")
        with pytest.raises(asyncssh.ChannelOpenError):
            await client.start_sftp_client()

    async def visit():
        async with connect(server) as client:
            await be_refused(client)
            game = await reach_lobby(client)
            await be_refused(client)
            with pytest.raises(asyncssh.ChannelOpenError):
                await client.create_process()
            game.stdin.write(b"p")
            await game.stdout.readuntil(b"[Enter] Deal")

    asyncio.run(asyncio.wait_for(visit(), 20))


def test_of_channels_that_are_opened_together_only_one_gets_the_game(board):
    server = board.serve("--ssh-port", 0)

    async def visit():
        async with connect(server) as client:
            tries = [client.run("uname"), *(reach_lobby(client) for _ in range(12))]
            outcomes = await asyncio.gather(*tries, return_exceptions=True)
            [game] = [outcome for outcome in outcomes if not isinstance(outcome, asyncssh.ChannelOpenError)]
            game.stdin.write(b"p")
            await game.stdout.readuntil(b"[Enter] Deal")

    asyncio.run(asyncio.wait_for(visit(), 20))
