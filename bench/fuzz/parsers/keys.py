"""What a terminal sends. The first byte chooses the terminal, and FE and the byte after it stand for a pause."""

from collections.abc import Callable, Iterable
from types import SimpleNamespace

from bench.fuzz.wire import pieces, running_clock
from door.term import keys, probe
from door.term.keys import KeyDecoder, Reply
from door.term.keys.keyboard import Keyboard
from door.term.keys.linemode import take_word

_MODULES = ("decoder", "keyboard", "linemode", "noise", "scancodes", "sequences", "utf8")
PARSER = [f"term.keys.{name}" for name in _MODULES]
INPUTS, SEARCHED, LONGEST = 50_000, 128, 8192
WORDS = [
    b"\x1b[", b"\x1bO", b"\x1bOM", b"\x1b]", b"\x1bP1$r", b"\x1b\\", b"\x1b[200~", b"\x1b[201~", b"\x1b[M", b"\x1b[[",
    b"\x1b[3$", b"\x1b(", b"24;80R", b"?62;1c", b"\r\n", b"\r\0", b"\0H", b"\1d\0(", b"\x9b", b"\x9c", b"\xc3\xa9",
    b"\xf0\x9f\x82\xa1", b"CONNECT 2400\r", b"+++", b"\xfe\0", b"\xfe\1", b"\xfe\2", b"\xfe\3", b"\xfe\4", b"\xfe\5",
]  # fmt: skip
_PAUSES = (0.01, 0.1, 0.2, 0.35, 0.9, 1.5, 11)
_NAMED = {name for name in (getattr(keys, name) for name in keys.__all__) if isinstance(name, str)}

Bursts = list[tuple[float, bytes]]


def seeds() -> list[bytes]:
    typed = (b"Owl\r\xfe\3split\r\n", b"\x1b[?62c\x1b[1;2R\x1b[24;80R\xfe\1\x1b[Ah\xfe\0\x1b[200~Ren\xc3\xa9\x1b[201~")
    return [bytes([terminal]) + text for terminal in (0, 3, 13, 22) for text in typed]


def check(data: bytes) -> None:
    terminal, bursts = data[0] if data else 0, _bursts(data[1:])
    whole = _decoded(terminal, bursts, lambda burst: [burst])
    assert whole == _decoded(terminal, bursts, pieces), "the keys depend on how the bytes were cut"
    _check_keys(item for _, item in whole if isinstance(item, str))
    _check_keyboard(terminal, bursts)


def _bursts(data: bytes) -> Bursts:
    first, *rest = data.split(b"\xfe")
    return [(0, first), *((_PAUSES[part[0] % len(_PAUSES)], part[1:]) if part else (0, b"\xfe") for part in rest)]


def _use_charset(decoder: KeyDecoder, terminal: int) -> None:
    decoder.use_charset("utf8" if terminal & 1 else "cp437", home_computers=bool(terminal & 2))


def _decoded(terminal: int, bursts: Bursts, cut: Callable[[bytes], Iterable[bytes]]) -> list[tuple[type, object]]:
    decoder, now, found = KeyDecoder(), 1000.0, []
    _use_charset(decoder, terminal)
    for pause, burst in [*bursts, (60, b"")]:
        now += pause
        while (due := decoder.release_at) is not None and due <= now:
            found += decoder.release(due)
        for piece in cut(burst):
            found += decoder.feed(piece, now)
    return [(type(item), item) for item in found]  # a pasted key equals a typed one


def _check_keyboard(terminal: int, bursts: Bursts) -> None:
    """The first screen comes after the first burst."""
    line, replies = SimpleNamespace(in_line_mode=lambda: (None, None, True, False)[terminal >> 3 & 3]), list[Reply]()
    with running_clock() as clock:
        keyboard = Keyboard(line, lambda: None, replies.append)
        for pause, burst in bursts:
            clock.wait(pause)
            for piece in pieces(burst):
                keyboard.receive(piece)
            _use_charset(keyboard.decoder, terminal)
            keyboard.open(name_is_next=bool(terminal & 4))
        clock.wait(60)
    assert keyboard.decoder.release_at is None, "a key is held for ever"
    assert len(keyboard.keys) <= 512
    _check_keys(keyboard.keys)
    assert take_word(keyboard.keys).isprintable()
    probe.abilities_from(replies, None, "")
    probe.size_from(probe.after_glyphs(replies), None)


def _check_keys(found: Iterable[str]) -> None:
    for key in set(found) - _NAMED:
        assert len(key) == 1 and key.isprintable(), f"not a key: {key}"
