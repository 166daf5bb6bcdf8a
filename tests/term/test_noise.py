import pytest

from door.term.keys.noise import without_noise

MODEM_NOISE = b"\x11\x91" * 60 + b"\x10\x02\x01\x03\x08\xf1\xc9"


@pytest.mark.parametrize(
    "noise",
    [MODEM_NOISE, b"\xf1\xb0\xfe\r\xe3", b"~?x\x05{\r\x85", b"\r\nRING\r\n\r\nCONNECT 9600/ARQ\r\n", b"+++ATH0\r"],
)
@pytest.mark.parametrize("typed", [b"", b"guest\r", b"Ace\rsesame\rp"])
def test_noise_goes_and_what_was_typed_after_it_stays(noise, typed):
    assert without_noise(noise + typed, name_is_next=True, typed_singly=False) == typed


@pytest.mark.parametrize(
    "typed",
    [
        "José\rpw£½\r".encode("cp437"),
        "Zoë ☺\r".encode(),
        b"*Ace*\r",
        b"Acx\x7fe\r",
        b"\xc1CE\r",
        b"Ace\x9b",
        b"RINGO\r",
    ],
)
def test_a_macro_is_no_noise(typed):
    assert without_noise(typed, name_is_next=True, typed_singly=False) == typed


def test_an_unfinished_name_stays_only_if_it_came_a_key_at_a_time():
    assert without_noise(b"gue", name_is_next=True, typed_singly=True) == b"gue"
    assert without_noise(b"x{~k", name_is_next=True, typed_singly=False) == b""
    assert without_noise(b" p", name_is_next=False, typed_singly=False) == b" p"
