"""Real nginx, with the manual's own configuration, in front of a server with the manual's own settings."""

import re
import shutil
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest

from tests.harness.board import ROOT

_MANUAL = (ROOT / "docs/web.md").read_text().partition("## Behind a proxy")[2]
_SETTINGS, _CONFIGURATION = (re.search(f"(?s)```{kind}\n(.*?)```", _MANUAL)[1] for kind in ("yaml", "nginx"))
_STREAM_MODULE = Path(re.search(r"load_module (\S+);", _CONFIGURATION)[1])
_NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
_PUBLIC_PORTS = {"web": 443, "telnet": 23, "SSH": 2222}
_PORT_SETTINGS = {"web": "web_port", "telnet": "port", "SSH": "ssh_port"}

needs_nginx = pytest.mark.skipif(
    not (_NGINX and _STREAM_MODULE.exists() and shutil.which("openssl")),
    reason="nginx, its stream module (libnginx-mod-stream) or openssl is not installed",
)


class Nginx:
    """Has `ports` by protocol, as a server does. Closing the board stops it."""

    def __init__(self, board):
        board.home.mkdir(parents=True, exist_ok=True)
        (board.home / "bjack.yaml").write_text(_SETTINGS)
        self.server = board.serve("--ssh-port", 0, "--web-port", 0)
        self.folder = board.folder / "nginx"
        self.folder.mkdir()
        self.certificate = self.folder / "fullchain.pem"
        make = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -out fullchain.pem -keyout privkey.pem"
        name = "-subj /CN=bjack -addext subjectAltName=IP:127.0.0.1"
        subprocess.run(["openssl", *make.split(), *name.split()], cwd=self.folder, check=True, capture_output=True)
        one_process = "daemon off; master_process off;"
        command = [_NGINX, "-p", self.folder, "-c", "nginx.conf", "-e", "error.log", "-g", one_process]
        with ExitStack() as reserved:
            self.ports = {protocol: reserved.enter_context(reserved_port()) for protocol in _PUBLIC_PORTS}
            (self.folder / "nginx.conf").write_text(self._filled_in())
            self._wait_for(board.spawn(command))

    def _filled_in(self):
        text = _CONFIGURATION
        for protocol, public in _PUBLIC_PORTS.items():
            own = re.search(rf"\b{_PORT_SETTINGS[protocol]}: (\d+)", _SETTINGS)[1]
            text = re.sub(rf"(proxy_pass \S+):{own}\b", rf"\1:{self.server.ports[protocol]}", text)
            text = text.replace(f"listen {public} ", f"listen 127.0.0.1:{self.ports[protocol]} ")
        text = re.sub(r" /(run|var/log/nginx|etc/ssl/bbs)/", f" {self.folder}/", text)
        # Unless told otherwise, nginx makes these in the system's folders.
        scratch = (f"{use}_temp_path {use};" for use in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
        return text.replace("http {", f"http {{ {' '.join(scratch)}")

    def _wait_for(self, process):
        deadline = time.monotonic() + 20
        while not (self.folder / "nginx.pid").exists():  # written once it is listening
            assert process.poll() is None and time.monotonic() < deadline, (self.folder / "error.log").read_text()
            time.sleep(0.01)


@contextmanager
def reserved_port():
    """While it is bound, no other test is given this port. Nobody listens on it, so nginx may bind it too."""
    with socket.socket() as holder:
        holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        holder.bind(("127.0.0.1", 0))
        yield holder.getsockname()[1]
