"""The sysop's certificate, for a web port that speaks HTTPS itself."""

import hashlib
import ssl
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from door.errors import Refusal, cause
from door.home.folder import Home
from door.home.settings import ServerSettings

_DIGESTED_BYTES = 1024 * 1024
_OUT_OF_DATE = {9: "is not valid yet", 10: "has expired"}  # by OpenSSL's verify codes


class Tls(NamedTuple):
    context: ssl.SSLContext
    digest: bytes  # of the certificate's file, to tell a renewed one
    warnings: list[str]


def load_tls(home: Home, settings: ServerSettings) -> Tls | None:
    """The key may be in the certificate's own file."""
    if not settings.web_certificate:
        if settings.web_key:
            raise Refusal("web_key is set without web_certificate; give both, or neither")
        return None
    certificate = home.path / settings.web_certificate
    key = home.path / (settings.web_key or settings.web_certificate)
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
    warnings = []
    if lapse := _lapse(context, certificate):
        warnings.append(f"the certificate {certificate} {lapse}, so browsers will refuse it.")
    return Tls(context, digest, warnings)


def _lapse(context: ssl.SSLContext, certificate: Path) -> str:
    """`ssl` cannot read a file's dates, so a client that trusts the certificate is shown it, all in memory."""
    trusting = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    trusting.check_hostname = False
    trusting.verify_flags |= ssl.VERIFY_X509_PARTIAL_CHAIN
    to_server, to_client = ssl.MemoryBIO(), ssl.MemoryBIO()
    try:
        trusting.load_verify_locations(certificate)
        client = trusting.wrap_bio(to_client, to_server)
        server = context.wrap_bio(to_server, to_client, server_side=True)
        for side in (client, server, client):
            with suppress(ssl.SSLWantReadError):
                side.do_handshake()
    except OSError as error:  # any other fault is for a real client to judge
        return _OUT_OF_DATE.get(getattr(error, "verify_code", 0), "")
    return ""


def _read(setting: str, path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(_DIGESTED_BYTES)
    except OSError as error:
        raise Refusal(f"{setting}: {path} cannot be read: {cause(error)}") from None
