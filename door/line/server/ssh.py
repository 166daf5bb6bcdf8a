"""SSH, by asyncssh: the game on one session channel, and nothing else.

A user name that has an account must give its password. `guest` plays as a guest, and any other
name gets the sign-in screen, where accounts are made. asyncssh refuses commands, subsystems and
forwarding unless a handler accepts them, and none here does.
"""

import asyncio
import fnmatch
import inspect
import os
import warnings
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Protocol, cast

from door.call import GUEST_REALM, Caller, claims_rgb, name_key, plain_text
from door.errors import Refusal, cause
from door.home.folder import Home, replace_file
from door.home.log import log
from door.line.server.connection import Connection, LineProtocol
from door.line.server.proxies import is_trusted
from door.line.server.proxygate import ProxyGate
from door.line.server.switchboard import Switchboard

with warnings.catch_warnings():
    warnings.simplefilter("ignore")  # it warns of old ciphers on import
    import asyncssh
    from asyncssh.encryption import get_encryption_algs
    from asyncssh.kex import get_kex_algs

_HOST_KEYS: dict[str, dict[str, Any]] = {"ssh-ed25519": {}, "ssh-rsa": {"key_size": 3072}}  # NetRunner needs RSA
# Larger Diffie-Hellman groups would let a stranger stall the event loop.
_KEY_EXCHANGES = (
    "mlkem768*",
    "curve25519-*",
    "ecdh-sha2-nistp*",
    "diffie-hellman-group14-sha256",
    "diffie-hellman-group14-sha1",
)
_CIPHERS = ("chacha20-poly1305@openssh.com", "aes*-gcm@openssh.com", "aes*-ctr")
_CBC_CIPHERS = ("aes256-cbc", "aes192-cbc", "aes128-cbc", "3des-cbc")  # all that old BBS terminals have
_LONGEST_REASON = 600  # it quotes what the client offered
_FRAMING_OVERHEAD = 4
_MOST_CHANNELS = 10  # open at once, as in OpenSSH


class Accounts(Protocol):
    async def knows(self, name: str) -> bool: ...

    async def admits(self, name: str, password: str, address: str) -> Caller | None: ...


async def listen_ssh(switchboard: Switchboard, accounts: Accounts, home: Home, hosts: list[str], port: int) -> Any:
    ciphers = _CIPHERS + _CBC_CIPHERS * switchboard.limits.ssh_cbc_ciphers
    listener: Any = _Listener(switchboard, hosts)  # what asyncssh declares of a tunnel changes between its releases
    return await asyncssh.listen(
        hosts[0],
        port,
        tunnel=listener,
        server_factory=lambda: _Server(switchboard, accounts),
        server_host_keys=[_host_key(home, algorithm) for algorithm in _HOST_KEYS],
        server_version="BJACK",
        kex_algs=_available(_KEY_EXCHANGES, get_kex_algs()),
        encryption_algs=_available(ciphers, get_encryption_algs()),
        compression_algs=None,
        encoding=None,
        line_editor=False,
        agent_forwarding=False,
        gss_host=None,
        config=None,
        login_timeout=0,  # the switchboard keeps that time
        **_keeping_ssh_rsa(),
    )


def _keeping_ssh_rsa() -> dict[str, Any]:
    """Old BBS terminals know no other signature. From 2.25 asyncssh offers it only if asked, and until then always."""
    if "server_host_key_algs" not in inspect.signature(asyncssh.SSHServerConnectionOptions.prepare).parameters:
        return {}
    return {"server_host_key_algs": ["ssh-ed25519", "rsa-sha2-512", "rsa-sha2-256", "ssh-rsa"]}


def _available(patterns: Sequence[str], built: Sequence[bytes]) -> list[str]:
    """These vary with the versions of asyncssh and OpenSSL, and asyncssh refuses a pattern that matches nothing."""
    return [name for pattern in patterns for name in fnmatch.filter(map(bytes.decode, built), pattern)]


def _host_key(home: Home, algorithm: str) -> asyncssh.SSHKey:
    path = home.path / f"ssh_host_{algorithm.removeprefix('ssh-')}_key"
    try:
        if not path.exists():
            key = asyncssh.generate_private_key(algorithm, **_HOST_KEYS[algorithm])
            replace_file(path, key.export_private_key(), mode=0o600)
        elif os.name == "posix" and path.stat().st_mode & 0o077:
            path.chmod(0o600)
        return asyncssh.read_private_key(path)
    except OSError as error:
        raise Refusal(f"cannot use the host key {path}: {cause(error)}") from None
    except ValueError:
        raise Refusal(f"the host key {path} is damaged; restore it, or delete it to have a new one made") from None


class _Listener:
    """Stands where asyncssh expects a tunnel, so that our limits see each connection and its bytes first."""

    def __init__(self, switchboard: Switchboard, hosts: list[str]) -> None:
        self._switchboard, self._hosts = switchboard, hosts

    async def create_server(self, start_ssh: Callable[[str, int], Any], host: str, port: int) -> asyncio.Server:
        wire = partial(_Wire, start_ssh=partial(start_ssh, host, port))
        gate = partial(ProxyGate, self._switchboard, wire)
        return await asyncio.get_running_loop().create_server(gate, self._hosts, port)


class _Wire(LineProtocol):
    """The TCP connection under an SSH one."""

    def __init__(self, switchboard: Switchboard, start_ssh: Callable[[], asyncssh.SSHServerConnection]) -> None:
        self._switchboard, self._start_ssh = switchboard, start_ssh
        self._ssh: asyncssh.SSHServerConnection | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        limits = self._switchboard.limits
        self.connection = Connection(cast(asyncio.Transport, transport), limits, _FRAMING_OVERHEAD, ip=self.forwarded)
        if self._switchboard.admit(self.connection):  # a refusal is plain text, which SSH allows before its greeting
            self.connection.write = lambda data: None  # until there is a session to write to
            self._ssh = self._start_ssh()
            self._ssh.set_extra_info(bjack_connection=self.connection)
            self._ssh.connection_made(transport)

    def data_received(self, data: bytes) -> None:
        if self._ssh and self.connection.within_budget(len(data)):
            self._ssh.data_received(data)
            self.connection.drop_if_not_reading()  # answers to requests count towards the output limit too

    def connection_lost(self, exc: Exception | None) -> None:
        if self._ssh:
            self._ssh.connection_lost(exc)
        self.connection.lost()


@dataclass
class _Channels:
    """One connection's session channels."""

    count: int = 0
    has_shell: bool = False


class _Server(asyncssh.SSHServer):
    def __init__(self, switchboard: Switchboard, accounts: Accounts) -> None:
        self._switchboard, self._accounts = switchboard, accounts
        self._tries = 0
        self._proven: Caller | None = None  # the name whose password was right
        self._has_shaken_hands = False
        self._channels = _Channels()

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._ssh = conn
        self._connection: Connection = conn.get_extra_info("bjack_connection")

    def connection_lost(self, exc: Exception | None) -> None:
        if not self._has_shaken_hands and not self._was_health_check(exc):
            log.info("the SSH handshake with %s failed: %s", self._connection.address, self._reason(exc))
        self._connection.lost()

    def _was_health_check(self, error: Exception | None) -> bool:
        """One hangs up without saying that it is an SSH client. A proxy's own may say even that."""
        if error and not isinstance(error, asyncssh.ConnectionLost | OSError):
            return False
        is_from_proxy = is_trusted(self._connection.ip, self._switchboard.limits)
        return is_from_proxy or not self._ssh.get_extra_info("client_version")

    def _reason(self, error: Exception | None) -> str:
        reason = " ".join(str(error or "the connection was closed").split())
        offered = reason.partition(" and received ")[2]
        if "encryption" in reason and "-cbc" in offered and not self._switchboard.limits.ssh_cbc_ciphers:
            remedy = "`ssh_cbc_ciphers: true` under `server:` in bjack.yaml allows CBC"
            return f"it offers only old ciphers ({offered[:_LONGEST_REASON]}); {remedy}"
        return reason[:_LONGEST_REASON]

    async def begin_auth(self, username: str) -> bool:
        self._has_shaken_hands = True
        self._switchboard.note_typing(self._connection)
        return await self._accounts.knows(username)

    def password_auth_supported(self) -> bool:
        return True

    async def validate_password(self, username: str, password: str) -> bool:
        self._tries += 1
        self._switchboard.note_typing(self._connection)
        try:
            self._proven = await self._accounts.admits(username, password, self._connection.address)
            if self._proven:
                return True
            if self._tries >= self._switchboard.limits.sign_in_attempts:
                raise Refusal("Too many tries.")
        except Refusal as refusal:
            log.info("refused SSH from %s: %s", self._connection.address, refusal)
            self._ssh.disconnect(asyncssh.DISC_NO_MORE_AUTH_METHODS_AVAILABLE, "Too many tries. Try again later.")
        return False

    def session_requested(self) -> "_Session | bool":
        if self._channels.has_shell or self._channels.count >= _MOST_CHANNELS:
            return False
        name = self._ssh.get_extra_info("username")
        caller = None
        if self._proven and self._proven.name == plain_text(name):
            caller = self._proven
        elif name_key(name) == GUEST_REALM and self._switchboard.limits.guests:
            caller = Caller(name, GUEST_REALM)
        return _Session(self._switchboard, self._connection, caller, self._channels)


class _Session(asyncssh.SSHServerSession[bytes]):
    """The first channel to ask for a shell carries the call. Any other may come and go without ending it."""

    def __init__(
        self, switchboard: Switchboard, connection: Connection, caller: Caller | None, channels: _Channels
    ) -> None:
        self._switchboard, self._connection, self._caller = switchboard, connection, caller
        self._channels = channels
        self._carries_call = False
        channels.count += 1

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = chan

    def shell_requested(self) -> bool:
        if self._channels.has_shell:
            return False
        self._channels.has_shell = self._carries_call = True
        return True

    def session_started(self) -> None:
        connection = self._connection
        channel = self._channel
        on_wire = connection.queued

        def write(data: bytes) -> None:
            if not channel.is_closing():
                channel.write(data)

        connection.write = write
        connection.queued = lambda: channel.get_write_buffer_size() + on_wire()
        connection.finish = lambda: channel.exit(0)
        connection.terminal = (channel.get_terminal_type() or "").lower()
        connection.rgb = claims_rgb(channel.get_environment())
        connection.resize(*channel.get_terminal_size()[:2])
        self._switchboard.start_call(connection, "ssh", self._caller)

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        if self._carries_call:
            self._connection.resize(width, height)

    def data_received(self, data: bytes, datatype: int | None) -> None:
        if self._carries_call:
            self._connection.receive(data)

    def eof_received(self) -> bool:
        if self._carries_call:
            self._connection.close()
        return False

    def connection_lost(self, exc: Exception | None) -> None:
        self._channels.count -= 1
        if self._carries_call:
            asyncio.get_running_loop().call_soon(self._connection.close)
