"""The sysop's certificate, for a web port that speaks HTTPS itself."""

import ssl
from pathlib import Path

from door.errors import Refusal, cause
from door.home.folder import Home
from door.home.settings import ServerSettings


def tls_context(home: Home, settings: ServerSettings) -> ssl.SSLContext | None:
    """The key may be in the certificate's own file."""
    if not settings.web_certificate:
        if settings.web_key:
            raise Refusal("web_key is set without web_certificate; give both, or neither")
        return None
    certificate, key = home.path / settings.web_certificate, home.path / (settings.web_key or settings.web_certificate)
    for setting, path in (("web_certificate", certificate), ("web_key", key)):
        _check_readable(setting, path)
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    try:
        context.load_cert_chain(certificate, key, password=b"")  # or OpenSSL would ask for one on the terminal
    except ssl.SSLError as error:
        fault = "do not belong together" if "MISMATCH" in str(error) else "are not PEM files without a passphrase"
        raise Refusal(f"the certificate {certificate} and the key {key} {fault}") from None
    return context


def _check_readable(setting: str, path: Path) -> None:
    try:
        path.open("rb").close()
    except OSError as error:
        raise Refusal(f"{setting}: {path} cannot be read: {cause(error)}") from None
