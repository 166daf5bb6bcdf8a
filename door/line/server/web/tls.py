"""The sysop's certificate, for a web port that speaks HTTPS itself."""

import hashlib
import ssl
from pathlib import Path
from typing import NamedTuple

from door.errors import Refusal, cause
from door.home.folder import Home
from door.home.settings import ServerSettings

_DIGESTED_BYTES = 1024 * 1024


class Tls(NamedTuple):
    context: ssl.SSLContext
    digest: bytes  # of the certificate's file, to tell a renewed one


def load_tls(home: Home, settings: ServerSettings) -> Tls | None:
    """The key may be in the certificate's own file."""
    if not settings.web_certificate:
        if settings.web_key:
            raise Refusal("web_key is set without web_certificate; give both, or neither")
        return None
    certificate, key = home.path / settings.web_certificate, home.path / (settings.web_key or settings.web_certificate)
    digest = hashlib.sha256(_read("web_certificate", certificate)).digest()
    _read("web_key", key)  # OpenSSL would not say which file it cannot read
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    try:
        context.load_cert_chain(certificate, key, password=b"")  # or OpenSSL would ask for one on the terminal
    except ssl.SSLError as error:
        fault = "do not belong together" if "MISMATCH" in str(error) else "are not PEM files without a passphrase"
        raise Refusal(f"the certificate {certificate} and the key {key} {fault}") from None
    except OSError as error:  # a renewal has just moved one
        raise Refusal(f"the certificate {certificate} and the key {key} cannot be read: {cause(error)}") from None
    return Tls(context, digest)


def _read(setting: str, path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(_DIGESTED_BYTES)
    except OSError as error:
        raise Refusal(f"{setting}: {path} cannot be read: {cause(error)}") from None
