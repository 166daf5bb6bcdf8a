"""The headers that a proxy sends."""

import struct
from ipaddress import ip_address

SIGNATURE = b"\r\n\r\n\0\r\nQUIT\n"


def version_1(source):
    destination = "::1" if ":" in source else "127.0.0.1"
    return f"PROXY TCP{ip_address(source).version} {source} {destination} 4711 23\r\n".encode()


def version_2(source, extensions=b"", command=0x21, family=None):
    packed = ip_address(source).packed
    if family is None:
        family = 0x11 if len(packed) == 4 else 0x21
    body = packed + bytes(len(packed)) + struct.pack(">HH", 4711, 23) + extensions
    return SIGNATURE + struct.pack(">BBH", command, family, len(body)) + body


LOCAL = SIGNATURE + b"\x20\0\0\0"  # as HAProxy begins a health check
