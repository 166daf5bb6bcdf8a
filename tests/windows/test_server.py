"""The server on Windows, with its database in a worker process."""

import asyncio
import socket

import asyncssh

from tests.harness.caller import BETTING, DECIDING
from tests.harness.web import WebCaller


def test_telnet_rlogin_and_a_browser_each_play_a_hand(board):
    board.rig["cards"] = "K 9 K 9"
    board.configure(
        server={"boards": [{"tag": "OWL", "address": "127.0.0.1", "name_field": "second", "secret": "hoot"}]}
    )
    server = board.serve("--rlogin-port", 0, "--web-port", 0)
    telnet, rlogin = board.dial(server).sign_up("Ann"), board.dial(server, "RLogin")
    rlogin.send(b"\0hoot\0Bob\0ansi/38400\0")
    for caller in (telnet, rlogin.enter_lobby()):
        caller.press("p", BETTING)
        caller.play_round()
    browser = WebCaller(server.ports["web"]).sign_up("Cy")
    for key, then in (("p", BETTING), ("Enter", DECIDING), ("s", BETTING)):
        browser.press(key, then)
    browser.hang_up()
    assert [one["chips"] for one in board.report("scores")] == [1010] * 3 and "ERROR" not in board.log()


def test_ssh_reaches_an_account_made_by_telnet(board):
    server = board.serve("--ssh-port", 0)
    board.dial(server).sign_up("Ann").hang_up()

    async def call():
        options = {"known_hosts": None, "client_keys": None, "agent_path": None, "config": None}
        async with asyncssh.connect(
            "127.0.0.1", server.ports["SSH"], username="Ann", password="sesame", **options
        ) as client:
            session = await client.create_process(term_type="dumb", encoding="latin-1")
            await session.stdout.readuntil("Press any key")
            session.stdin.write(" ")
            return await session.stdout.readuntil("[P]lay")

    assert "Ann" in asyncio.run(asyncio.wait_for(call(), 30))


def test_a_busy_port_is_called_that(board):
    with socket.create_server(("127.0.0.1", 0)) as other:
        done = board.run("serve", "--port", port := other.getsockname()[1])
    assert done.returncode == 1 and f"port {port}: address already in use" in done.stderr


def test_a_dll_that_will_not_load_is_not_called_a_missing_package(board, monkeypatch):
    (package := board.folder / "broken/cryptography").mkdir(parents=True)
    (package / "__init__.py").write_text("from . import _rust")
    (package / "_rust.pyd").write_bytes(b"no DLL")
    monkeypatch.setenv("PYTHONPATH", str(package.parent))
    done = board.run("serve", "--port", 0, "--ssh-port", 0)
    assert done.returncode == 1 and "asyncssh is installed, but will not load: DLL load failed" in done.stderr


def test_settings_are_reloaded_with_a_call_up_and_no_signal(board):
    server = board.serve()
    caller = board.dial(server).sign_up("Ann")
    board.configure(starting_chips=2500)
    done = board.run("reload")
    assert done.returncode == 0 and "starting_chips" in done.stdout, done.stdout + done.stderr
    caller.press("p", BETTING)
    assert board.dial(server).sign_up("Bob").chips() == 2500
