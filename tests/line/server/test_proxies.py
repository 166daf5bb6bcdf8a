from ipaddress import ip_address

import pytest

from door.errors import Refusal
from door.home.folder import Home
from door.home.settings import load_settings, stock_settings
from door.home.warnings import settings_warnings
from door.line.server.proxies import forwarded_address, is_trusted

STOCK = stock_settings().server
SERVER = STOCK._replace(trusted_proxies=("127.0.0.1/32", "10.0.0.0/8", "fd00::/8"))


def test_nobody_is_trusted_unless_listed():
    assert not is_trusted(ip_address("127.0.0.1"), STOCK)
    asked = ["127.0.0.1", "::ffff:127.0.0.1", "10.9.8.7", "fd00::1", "127.0.0.2", "::1", "11.0.0.0"]
    assert [ip for ip in asked if is_trusted(ip_address(ip), SERVER)] == asked[:4]


@pytest.mark.parametrize(
    ("peer", "headers", "believed"),
    [
        ("192.0.2.1", ["198.51.100.7"], "192.0.2.1"),
        ("192.0.2.1", ["198.51.100.7, 127.0.0.1"], "192.0.2.1"),
        ("127.0.0.1", [], "127.0.0.1"),
        ("127.0.0.1", [""], "127.0.0.1"),
        ("::ffff:127.0.0.1", ["192.0.2.1"], "192.0.2.1"),
        ("127.0.0.1", ["198.51.100.7, 192.0.2.1"], "192.0.2.1"),
        ("127.0.0.1", ["198.51.100.7", "192.0.2.1,, 10.0.0.2", "10.0.0.3"], "192.0.2.1"),
        ("127.0.0.1", ["10.0.0.2, 10.0.0.3"], "10.0.0.2"),
        ("127.0.0.1", ["192.0.2.1:4711"], "192.0.2.1"),
        ("127.0.0.1", ["2001:db8::1"], "2001:db8::1"),
        ("127.0.0.1", ["[2001:db8::1]"], "2001:db8::1"),
        ("127.0.0.1", ['"[2001:db8::1]:4711"'], "2001:db8::1"),
        ("127.0.0.1", ["fe80::1%eth0"], "fe80::1"),
        ("127.0.0.1", ["::ffff:192.0.2.1"], "192.0.2.1"),
        ("127.0.0.1", ["junk, 192.0.2.1"], "192.0.2.1"),
        ("127.0.0.1", ["198.51.100.7, unknown"], "127.0.0.1"),
        ("127.0.0.1", ["198.51.100.7, unix:, 10.0.0.2"], "10.0.0.2"),
        *(("127.0.0.1", [junk], "127.0.0.1") for junk in ("[]", ":80", "1", "192.0.2.256", "192.0.2.0/24", "\udcff\0")),
    ],
)
def test_the_address_that_is_believed(peer, headers, believed):
    assert forwarded_address(ip_address(peer), headers, SERVER) == ip_address(believed)


@pytest.mark.parametrize("everybody", ["0.0.0.0/0", "::/0", "::ffff:0:0/96", "128.0.0.0/1"])
def test_a_range_that_trusts_everybody_is_warned_of(board, everybody):
    board.configure(server={"trusted_proxies": ["10.0.0.0/8", "fc00::/7", "::1", everybody]})
    (warning,) = settings_warnings(load_settings(Home(board.home)))
    assert "can claim any address" in warning


def test_a_proxy_is_not_listed_by_name(board):
    board.configure(server={"trusted_proxies": ["localhost"]})
    with pytest.raises(Refusal, match=r"trusted_proxies.*localhost.*an IP address or a range"):
        load_settings(Home(board.home))
