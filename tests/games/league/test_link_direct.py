"""Real game folders, with a real server as the hub."""

import socket
import subprocess
import sys
from contextlib import closing
from datetime import date

import pytest

from door.games.league.link import client, pacing
from door.games.league.link.credentials import credentials_for
from door.games.league.link.member import LinkFault
from door.games.league.link.member import sync as sync_member
from door.games.league.wire.keys import load_keys, new_league
from door.games.league.wire.packets import MAX_PACKET, seal_body
from door.home.folder import Home
from door.home.settings import load_settings
from door.store import locks
from tests.harness.caller import BETTING, LOBBY
from tests.harness.league import RealLeague, age_last_try, earn, ladder, succeed, wait_until
from tests.harness.nginx import Nginx, needs_nginx

# A door that notes each process that it starts, each connection that it opens, and the modules that it loads.
WATCHED_DOOR = """
import os, pathlib, sys
seen, watched = [], ("subprocess.Popen", "socket.connect")
sys.addaudithook(lambda event, args: event in watched and seen.append(f"{event} {args[1]}"))
from door.commands import main
code = main()
pathlib.Path(os.environ["BJACK_HOME"], "seen").write_text("\\n".join([*seen, *sys.modules]))
sys.exit(code)
"""


@pytest.fixture
def league(board):
    league = RealLeague(board)
    yield league
    assert not league.close()


def open_hub(league, port=0):
    """The league is made after the server has started."""
    server = league.hub.serve("--web-port", port)
    league.create()
    return server, f"http://127.0.0.1:{server.ports['web']}"


def sync(*members):
    for member in members:
        succeed(member, "league", "sync")


def ask(port, request):
    with socket.create_connection(("127.0.0.1", port)) as line:
        line.sendall(request)
        return line.makefile("rb").read()


def post_head(path, credentials, length):
    return (
        f"POST {path} HTTP/1.1\r\nHost: a\r\nAuthorization: {credentials}\r\nContent-Length: {length}\r\n\r\n".encode()
    )


def leagues_bulletin(board):
    return next(board.home.rglob("LEAGUE.ASC")).read_text("cp437")


def is_idle(member):
    home = Home(member.home)
    return not pacing.due_path(home).exists() and not locks.is_held(pacing.lock_path(home))


def test_three_boards_come_to_one_ladder(board, league):
    server, address = open_hub(league)
    owl, fox = league.join("OWL", address), league.join("FOX", address)
    earn(board, "Ann", 10)
    earn(owl, "Ann", 10, 6)
    earn(fox, "Cy", 3)
    sync(owl, fox, owl)
    wanted = [("Ann", "OWL", 16), ("Ann", "HUB", 10), ("Cy", "FOX", 3)]
    assert ladder(board) == ladder(owl) == ladder(fox) == wanted
    secret = load_keys(Home(owl.home)).secrets["HUB"]
    assert "ERROR" not in board.log() and secret.hex() not in board.log() + owl.log()
    server.terminate()
    assert server.wait(20) == 0
    assert "Cy" in leagues_bulletin(board)


def test_an_invitation_has_the_running_servers_web_port(board, league):
    server, address = open_hub(league)
    assert board.report("league", "invite", "OWL")["address"] == address
    server.terminate()
    server.wait(20)
    assert board.report("league", "invite", "OWL")["address"] is None


def test_a_caller_who_arrives_a_minute_after_a_sync_starts_another(board, league):
    _, address = open_hub(league)
    owl = league.join("OWL", address)
    sync(owl)
    age_last_try(owl, 60)
    earn(board, "Ann", 10)
    caller = call_door(owl)
    wait_until(lambda: ladder(owl) == [("Ann", "HUB", 10)])
    caller.hang_up()


def test_a_removed_board_is_told_so_and_the_others_drop_it(board, league):
    _, address = open_hub(league)
    owl, fox = league.join("OWL", address), league.join("FOX", address)
    earn(owl, "Bo", 10)
    sync(owl, fox)
    succeed(board, "league", "remove", "OWL")
    done = owl.run("league", "sync")
    assert done.returncode == 1 and "has removed this board" in done.stderr
    assert "has removed this board" in succeed(owl, "league", "status")
    assert "--address" not in succeed(owl, "league", "status")
    assert not owl.sql("SELECT * FROM league") and not pacing.links_directly(Home(owl.home))
    sync(fox)
    assert ladder(board) == ladder(fox) == []


def test_a_second_folder_is_refused_and_a_direct_member_gets_no_file(board, league):
    _, address = open_hub(league)
    owl = league.join("OWL", address)
    earn(owl, "Bo", 10)
    sync(owl)
    twin = league.join("TWIN", address)
    succeed(twin, "league", "leave")
    succeed(twin, "league", "join", board.report("league", "invite", "OWL")["invitation"])
    done = twin.run("league", "sync")
    assert done.returncode == 1 and "`bjack league invite OWL --replace`" in done.stderr
    assert ladder(board) == [("Bo", "OWL", 10)]
    succeed(board, "league", "sync", "--outbox", board.folder / "out" / "{tag}")
    assert [path.name for path in (board.folder / "out").iterdir()] == ["TWIN"]
    succeed(twin, "league", "join", board.report("league", "invite", "OWL", "--replace")["invitation"])
    sync(twin)
    assert "has removed this board" in owl.run("league", "sync").stderr


@pytest.mark.parametrize("body", [b"", b"Gone"])
def test_word_of_removal_that_is_not_sealed_is_not_believed(board, league, monkeypatch, body):
    league.create()
    home = Home(league.join("OWL", "http://127.0.0.1:21100").home)
    monkeypatch.setattr(client, "post", lambda *_: client.WebAnswer(410, body))
    with pytest.raises(LinkFault):
        sync_member(home, load_settings(home))
    assert pacing.links_directly(home)


def test_a_stranger_cannot_tell_a_hub_from_any_other_server(board, league):
    server = board.serve("--web-port", 0)
    port = server.ports["web"]
    forged = credentials_for(b"packet", new_league("Other", "HUB").with_member("OWL").for_member("OWL"))
    requests = [
        b"GET /league HTTP/1.1\r\nHost: a\r\n\r\n",
        post_head("/league", forged, 0),
        post_head("/league", forged, 6) + b"packet",
        post_head("/league", forged, 500_000),
        post_head("/league", "\xe9", "9" * 5000),
    ]
    unknown_page = [ask(port, request.replace(b"/league", b"/nosuch")) for request in requests]
    assert [ask(port, request) for request in requests] == unknown_page
    league.create()
    owl = league.join("OWL", f"http://127.0.0.1:{port}")
    log = board.log()
    too_large = bytes(MAX_PACKET + 1)
    requests.append(post_head("/league", credentials_for(too_large, load_keys(Home(owl.home))), len(too_large)))
    assert [ask(port, request) for request in requests] == [*unknown_page, unknown_page[3]]
    assert board.log() == log
    sync(owl)
    succeed(board, "league", "leave")
    assert "is no hub" in owl.run("league", "sync").stderr


def test_a_members_bad_packet_is_refused_and_logged_once(board, league):
    _, address = open_hub(league)
    owl = league.join("OWL", address)
    keys = load_keys(Home(owl.home))
    body = seal_body(bytes(300_000), keys, "HUB")
    credentials = credentials_for(body, keys)
    assert client.post(f"{address}/league", credentials, body[::-1], 1000) == (422, b"it was altered on the way")
    for _ in range(2):
        status, words = client.post(f"{address}/league", credentials, body, 1000)
        assert status == 422 and b"not in the league's format" in words
    assert board.log().count("refused a packet from OWL") == 1
    sync(owl)
    assert "format" not in succeed(board, "league", "status")


def test_one_sync_is_enough_after_a_restore_or_on_other_terms(board, league):
    board.configure(knockout={"entries_a_day": 2})
    _, address = open_hub(league)
    owl = league.join("OWL", address)
    earn(owl, "Bo", 10)
    sync(owl)
    assert ladder(board) == [("Bo", "OWL", 10)]
    board.sql("UPDATE league_boards SET serial = serial + 100000 WHERE tag = 'OWL'")
    earn(owl, "Bo", 6)
    sync(owl)
    assert ladder(board) == [("Bo", "OWL", 16)]


def test_the_hubs_certificate_is_checked(board, league):
    board.configure(server={"web_certificate": "hub.crt", "web_key": "hub.key"})
    make = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=bjack -out hub.crt -keyout hub.key"
    name = ["-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run(["openssl", *make.split(), *name], cwd=board.home, check=True, capture_output=True)
    server, _ = open_hub(league)
    owl = league.join("OWL", f"https://127.0.0.1:{server.ports['web']}")
    assert "certificate cannot be trusted" in owl.run("league", "sync").stderr
    owl.variables["SSL_CERT_FILE"] = str(board.home / "hub.crt")
    sync(owl)
    other_name = owl.run("league", "sync", "--address", f"https://localhost:{server.ports['web']}")
    assert "certificate cannot be trusted" in other_name.stderr


@needs_nginx
def test_it_syncs_through_the_manuals_nginx_under_its_sub_path(board, league):
    nginx = Nginx(board)
    league.create()
    owl = league.join("OWL", f"https://127.0.0.1:{nginx.ports['web']}/bjack/")
    owl.variables["SSL_CERT_FILE"] = str(nginx.certificate)
    earn(owl, "Bo", 10)
    sync(owl)
    assert ladder(board) == [("Bo", "OWL", 10)]


def call_door(member):
    return member.door().enter_lobby()


def call_console(member):
    return member.on_pty("play").enter_lobby()


def call_server(member):
    return member.dial(member.serve()).sign_up("Di")


@pytest.mark.parametrize("call", [call_door, call_console, call_server])
def test_a_member_syncs_by_itself_as_a_caller_arrives_and_after_the_call(board, league, call):
    _, address = open_hub(league)
    owl = league.join("OWL", address)
    earn(board, "Ann", 10)
    caller = call(owl)
    wait_until(lambda: ladder(owl) == [("Ann", "HUB", 10)] and is_idle(owl))
    assert "Ann" in leagues_bulletin(owl)
    earn(owl, "Bo", 3)
    caller.hang_up()
    wait_until(pacing.due_path(Home(owl.home)).exists)
    assert ladder(board) == [("Ann", "HUB", 10)]
    age_last_try(owl, 60)
    wait_until(lambda: len(ladder(board)) == 2 and is_idle(owl))


def test_no_door_waits_for_a_silent_hub_which_is_logged_once_and_tried_again(board, league):
    league.create()
    with closing(socket.create_server(("127.0.0.1", 0))) as silent:
        port = silent.getsockname()[1]
        owl = league.join("OWL", f"http://127.0.0.1:{port}")
        earn(owl, "Bo", 3)
        caller = owl.on_pipes("door", owl.drop_file()).enter_lobby()
        silent.settimeout(30)
        with silent.accept()[0] as line:
            line.recv(1)
            caller.hang_up()
            assert caller.process.wait(20) == 0
            assert caller.process.stderr.read() == b""  # which would not end if the sync had inherited it
    wait_until(lambda: "cannot reach the hub" in owl.log())
    home = Home(owl.home)
    for failures in (2, 3):
        age_last_try(owl, 3600)
        wait_until(lambda wanted=failures: pacing.last_try(home).failures == wanted)
        wait_until(lambda: "connection refused" in owl.log() and pacing.due_path(home).exists())
    board.serve("--web-port", port)
    age_last_try(owl, 3600)
    wait_until(lambda: ladder(board) and is_idle(owl))
    assert owl.log().count("connection refused") == 1 and "synced with the hub again" in owl.log()


def watch_a_call(board):
    caller = board.on_pty("-c", WATCHED_DOOR, "door", board.drop_file(), program=sys.executable).enter_lobby()
    caller.see(LOBBY)
    caller.hang_up()
    assert caller.process.wait(20) == 0
    seen = (board.home / "seen").read_text().splitlines()
    return [
        line for line in seen if "league.link" in line or "leagues.background" in line or line.startswith("socket.")
    ]


def test_only_a_member_with_an_address_starts_a_process_and_no_door_connects(board, league):
    assert watch_a_call(board) == []
    assert not list(board.home.glob("league*"))
    _, address = open_hub(league)
    for quiet in (board, league.join("FOX")):
        assert not [line for line in watch_a_call(quiet) if line.startswith(("socket.", "subprocess."))]
        assert [path.name for path in quiet.home.glob("league*")] == ["league.keys"]
    started = {line.split()[0] for line in watch_a_call(league.join("OWL", address))}
    assert "subprocess.Popen" in started and "socket.connect" not in started


def test_a_hubs_own_caller_closes_its_season_with_no_member_calling(board, league):
    board.configure(season="weekly")
    board.set_clock_ahead()
    league.create()
    league.join("OWL")
    earn(board, "Ann", 10)
    for days in range(2, 14 - date.today().weekday(), 2):  # a longer step would be doubted
        board.set_clock_ahead(days=days)
        caller = call_door(board)
        caller.press("p", BETTING)
        caller.hang_up()
        caller.process.wait(20)
    assert board.sql("SELECT count(*) FROM league_titles") == [(1,)]
