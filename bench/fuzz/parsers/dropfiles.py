"""Drop files. The first byte chooses the file's name."""

from bench.fuzz.files import as_saved, write
from bench.fuzz.properties import SECRET, check_name, may_refuse
from door.line.dropfiles.reader import read_drop_file, salvage_handle
from tests.harness import dropfiles

PARSER = ["line.dropfiles.formats", "line.dropfiles.reader"]
INPUTS, SEARCHED, LONGEST = 100_000, 2048, 16 * 1024
WORDS = [
    SECRET.encode(), b"\r\n", b"\n", b"\x1a", b"\xef\xbb\xbf", b"\xc3\xa9", b"\xfd", b"COM0:STDIO", b"COM0:SOCKET9",
    b"WWIV 5", b"NLN", b"GR", b"socket", b"serial", b"32767", b"999999999999", b"-1", b"2400 BAUD,N,8,1", b"IBM437",
    b"0001-01-01T00:00:00+23:59", b"9999-12-31T23:59:59-23:59",
]  # fmt: skip

_NAMES = ("DOOR.SYS", "door32.sys", "DORINFO1.DEF", "CHAIN.TXT", "BBSDEV.DRP", "OTHER.TXT")


def seeds() -> list[bytes]:
    files = (
        (0, dropfiles.door_sys("Renée", line14=SECRET)),
        (0, ["Night Owl", "1", "2400", "42", "G"]),
        (1, dropfiles.door32(line1=2, line2=9)),
        (2, dropfiles.dorinfo()),
        (3, dropfiles.chain()),
        (4, dropfiles.bbsdev(line11="2026-08-29T20:00:00Z")),
    )
    return [bytes([name]) + data for name, lines in files for data in as_saved("\n".join(lines) + "\n")]


def check(data: bytes) -> None:
    choice = data[0] if data else 0
    home, path = write(_NAMES[choice % len(_NAMES)], data[1:])
    salvage_handle(path)
    with may_refuse(holds_secret=True):
        _, drop = read_drop_file(home.path if choice & 64 else path, {"SBBSNNUM": "3"} if choice & 128 else {})
        for text in (drop.alias, drop.real_name, drop.user_id):
            check_name(text or "")
        assert drop.speed is None or drop.speed >= 110
        assert drop.mode != "socket" or drop.handle is not None
