"""What callers see of a league between boards."""

import json
import re
import shutil
from contextlib import closing
from datetime import datetime
from functools import partial

import pytest

from door.games import lobby, scoreboards
from door.games.league import exchange, hiding
from door.games.paper import edition
from door.players import news
from door.players.names import Name
from door.term.art import STOCK_ART, Gallery
from door.term.cells import GREEN, Frame, parts
from door.ui.display.layout import sentences_of
from door.ui.lobby import sign
from door.ui.paper import frontpage
from door.ui.paper.printing import stories_in_print
from door.ui.scoreboards import bulletins, pages
from door.ui.scoreboards.league import documents, phone
from door.ui.voices.voicefile import stock_lines
from tests.harness.caller import LOBBY
from tests.harness.casino import Casino
from tests.ui.scoreboards.leagues import hear, join
from tests.ui.scoreboards.test_posters import STOCK, drawn, text_of
from tests.ui.scoreboards.test_webpage import Parsed, page_of
from tests.ui.session.test_lean import whole_cost

LONGEST = "W" * 30
CODES = "|07@HANGUP@ \uff20X\uff5c ^1 %UN `2 ☺"
ladder_page, boards_page, champions_page = PAGES = [
    partial(page, height=18) for page in (documents.ladder_page, documents.boards_page, documents.champions_page)
]


def scores(casino, player=None):
    return casino.do(scoreboards.league_scores, pages.PLACES, player)


def said(page):
    return " ".join(sentences_of(page.blocks))


def written(casino):
    out = casino.home.path / "out"
    bulletins.write(casino.do(scoreboards.gather, *bulletins.SIZES), Gallery(casino.home), out)
    return {file.name: file.read_bytes() for file in out.iterdir()}


def paper(casino):
    return frontpage.compose(casino.do(edition.for_everyone), stock_lines)


def in_a_league(board, **heard):
    with closing(Casino(board.home, datetime.now().isoformat())) as casino:
        join(casino, heard.get("name", "Night Wire"))
        casino.earn(casino.player("Night Owl"), 11, 7, 11)
        hear(casino, **heard)


@pytest.mark.parametrize("points", [(1,), (7,), (11, 7), (11, 11, 7), (11, 11, 11)])
@pytest.mark.parametrize("boards", [1, 3, 99])
def test_the_ladder_has_the_leader_and_you_between_your_neighbours(casino, boards, points):
    join(casino)
    casino.earn(ann := casino.player(), *points)
    hear(casino, boards, 8, name=LONGEST)
    league = scores(casino, ann)
    place, page = league.own.place, ladder_page(league)
    wanted = {1, *range(max(place - 2, 1), min(place + 2, boards * 8 + 1) + 1)}
    rungs = text_of(drawn(page).crop(STOCK["league"]["ladder"]))
    assert wanted <= set(map(int, re.findall(r"(?m)^ +(\d+)  [WA]", rungs)))
    assert wanted <= set(map(int, re.findall(r"(\d+)\. [WA]", said(page))))
    assert f"{place}. Ann, {sum(points)} point" in said(page)
    if left_out := re.search(r"(?s)(\d+)  W[^\n]*\n[ ·]*(\d+) more[ ·]*\n +(\d+)", rungs):
        above, between, below = map(int, left_out.groups())
        assert above + between + 1 == below


@pytest.mark.parametrize("boards", [0, 2, 5, 6, 99])
def test_our_board_is_marked_on_the_first_sheet_and_nothing_is_cut(casino, boards):
    join(casino, LONGEST)
    casino.earn(ann := casino.player(LONGEST), 1)
    casino.pass_days_until("2026-04-02 12:00")
    if boards:
        hear(casino, boards, name=LONGEST, quiet=range(1, 9), champions=20, is_open=True)
    league = scores(casino, ann)
    for page in (make(league) for make in PAGES):
        for sheet in range(len(page.poster.sheets)):
            assert LONGEST[:20] in text_of(drawn(page, sheet))
    for view in (phone.ladder_view, phone.boards_view, phone.champions_view):
        assert view(league, STOCK).picture.width <= 40
    table = drawn(boards_page(league)).crop(STOCK["league_boards"]["table"])
    marked = [line for row, line in enumerate(text_of(table).split("\n")) if parts(table.row(row)[0])[2] == GREEN]
    assert len(marked) == 1 and "The Owl's Nest (OWL)" in marked[0]


def test_quiet_boards_the_open_result_and_past_champions_are_told(casino):
    join(casino)
    casino.pass_days_until("2026-04-02 12:00")
    hear(casino, 3, quiet=(2,), champions=2, is_open=True)
    ladder, boards, champions = (make(scores(casino)) for make in PAGES)
    for page, wanted in (
        (ladder, ("29 days left", "result is open until 4 Apr")),
        (boards, ("Quiet 9 days", "Gone quiet: ATTIC.", "130")),
        (champions, ("Ahead: Carrier Lost (HUB)", "Feb 2026", "Jan 2026", "Byte Bandit (FOX)")),
    ):
        assert all(words in said(page) and words in text_of(drawn(page)) for words in wanted)


def test_a_guest_and_a_caller_of_an_unranked_board_are_told_why_they_have_no_place(casino):
    join(casino)
    hear(casino)
    guest = casino.arrive("Guest", "guest").player
    assert "Guests are not ranked." in said(ladder_page(scores(casino, guest)))
    casino.change(knockout=casino.database.settings.knockout._replace(seats=2, cuts=()))
    assert "points do not count" in said(ladder_page(scores(casino, casino.player())))


def test_a_hidden_player_is_on_no_page(casino):
    join(casino)
    hear(casino, 1)
    assert b"Carrier Lost" in written(casino)["LEAGUE.ASC"]
    casino.do(hiding.hide, "Carrier Lost (HUB)")
    assert not any(b"Carrier" in data for data in (*written(casino).values(), page_of(casino)))
    assert "Carrier" not in text_of(drawn(boards_page(scores(casino))))


def test_other_boards_get_little_of_the_paper_and_never_lead_it(casino):
    join(casino)
    for name in ("Ann", "Bob"):
        casino.do(news.report, casino.player(name), "streak", "wins 5 rounds in a row.")
    leading = set()
    for day in range(11, 15):
        casino.pass_days_until(f"2026-03-{day} 12:00")
        before = [story for story in paper(casino).stories if story.kind != "wire"]
        hear(casino, 99)
        page = paper(casino)
        assert [story for story in page.stories if story.kind != "wire"] == before
        in_print = [story for story in stories_in_print(page, STOCK["paper"]) if story.kind == "wire"]
        assert page.lead.kind != "wire" and 1 <= len(in_print) <= 2
        leading.add(in_print[0].body)
    assert len(leading) == 4


def test_a_new_champion_is_news_for_two_papers(casino):
    join(casino)
    hear(casino, champions=1)
    for day, is_news in ((10, True), (11, True), (12, False)):
        casino.pass_days_until(f"2026-03-{day} 13:00")
        told = [story.body for story in paper(casino).listed if story.kind == "inter-bbs champion"]
        assert any("Carrier Lost (FOX)" in body and "480 points" in body for body in told) == is_news


@pytest.mark.parametrize("lights", [0, 1, 5])
@pytest.mark.parametrize("draw", [sign.draw, sign.draw_lean])
def test_the_lobbys_sign_gives_your_place(casino, lights, draw):
    join(casino)
    casino.earn(ann := casino.player(), 11, 11, 11)
    hear(casino)
    view = casino.do(lobby.look_around, ann, 4)._replace(in_lights=(Name(LONGEST, "BOARD001"),) * lights)
    draw(frame := Frame(), STOCK["lobby"]["headline"], view)
    assert re.search("You are 6th in the inter-BBS league|Inter-BBS: 6th", text_of(frame))
    assert sign.words(view)[-1] == "You are 6th in the inter-BBS league."


def test_the_bulletin_comes_and_goes_with_the_league(casino):
    assert set(written(casino)) == set(bulletins.FILE_NAMES)
    join(casino)
    hear(casino, champions=1)
    files = written(casino)
    assert all(b"Carrier Lost" in files[name] for name in bulletins.LEAGUE_FILE_NAMES)
    assert b"Foxhole BBS (FOX), 104 points" in files["LEAGUE.ASC"]
    casino.do(exchange.follow, None)
    assert set(written(casino)) == set(bulletins.FILE_NAMES)


def test_one_in_a_sysops_frame_goes_too_but_another_doors_stays(casino):
    (casino.home.path / "ansi").mkdir()
    shutil.copy(STOCK_ART / "scores.ans", casino.home.path / "ansi")
    join(casino)
    assert "LEAGUE.ANS" in written(casino)
    casino.do(exchange.follow, None)
    (casino.home.path / "out/LEAGUE.ASC").write_text("Another door's league")
    assert set(written(casino)) == {*bulletins.FILE_NAMES, "LEAGUE.ASC"}


@pytest.mark.parametrize("text", [CODES, "\x1b[2J\x01R\x07\x9b|CL\r\n@X07"])
def test_remote_text_is_inert_in_every_bulletin(casino, text):
    join(casino, CODES)
    hear(casino, name=text, story=text, champions=1)
    files = written(casino)
    for name, data in files.items():
        plain = re.sub(rb"\x1b\[[0-9;]+m|\r\n", b"", data)
        assert not re.search(rb"[\x00-\x1f\xff|@%^`]", plain), name
    assert all(re.search(b"_HANGUP_|_X07", files[name]) for name in ("LEAGUE.ANS", "LEAGUE.ASC", "NEWS.ANS"))


def test_the_web_page_has_the_league_as_text(casino):
    assert "inter-bbs" not in page_of(casino).decode().lower()
    markup = '<img src=x onerror="a">&amp;'
    join(casino, markup)
    hear(casino, 99, name=markup, story="<script>a</script>", champions=2, quiet=(5,))
    page = Parsed(page_of(casino))
    assert not {"img", "script"} & set(page.tags) and "#inter-bbs" in page.links
    assert all(words in page.text for words in (markup, "<script>", "BOARD098", "Quiet 9 days", "Feb 2026"))


def test_a_caller_walks_through_the_league_and_its_help(board):
    in_a_league(board, champions=2, name="Zed (house) \x1b[2J")
    caller = board.door().enter_lobby()
    caller.press("s", r"\[L\]eague \[\?\]Help \[Q\]uit")
    caller.press("?", r"\[L\] The inter-BBS")
    caller.press("ql", r"Zed \[house\] \[2J \(HUB\)")
    caller.press("?", "This board plays in a league")
    caller.press("q ", "OWL is 3rd of 3 boards")
    caller.press(" ", "PAST CHAMPIONS")
    caller.press("s", "DIAMOND")
    caller.press("w", "DIAMOND")
    caller.press("lw ", LOBBY)


def test_a_caller_is_taken_back_to_our_own_scores_when_the_board_leaves(board):
    in_a_league(board)
    caller = board.door().enter_lobby()
    caller.press("sl", "Night Wire")
    board.sql("DELETE FROM league")
    caller.press("b", r"\[D\]aily shoe")
    assert "[L]eague" not in caller.text()


@pytest.mark.parametrize("kind", ["syncterm", "xterm"])
def test_lean_pages_cost_1500_bytes_at_most(board, kind):
    in_a_league(board, boards=99, players=12, name=LONGEST, champions=20, quiet=range(1, 99, 2))
    caller = board.on_pty("door", board.drop_file(), "--lean", kind=kind).enter_lobby()
    caller.press("s", r"\[L\]eague")
    for key, words in (("l", r"\d+  Night Owl"), ("b", "51  The Owl's Nest"), ("w", "Champion")):
        caller.press(key, words)
        assert 500 < whole_cost(caller) <= 1500


def test_a_board_in_no_league_shows_nothing_of_one(board):
    caller = board.door().enter_lobby()
    for keys, then in (("s", r"\[D\]aily shoe"), ("l", "DIAMOND"), ("?", "THE KEYS"), ("r", "THE ROOMS")):
        caller.press(keys, then)
    assert not re.search(rb"(?i)inter-bbs|\]eague", caller.received)
    result = board.run("scores", "--league")
    assert result.returncode == 1 and "this board is in no league" in result.stderr and not result.stdout


def test_the_command_lists_the_league_as_text_and_as_json(board):
    in_a_league(board, boards=1, players=1, name="Zed\x1b[2J\x9b (net)")
    assert json.loads(board.run("scores", "--league", "--json").stdout) == [
        {"name": "Zed[2J [net]", "board": "HUB", "points": 50},
        {"name": "Night Owl", "board": "OWL", "points": 29},
    ]
    result = board.run("scores", "--league", "--top", "1")
    assert re.search(r"1  Zed\[2J \[net\] +HUB +50\n$", result.stdout) and "--all" in result.stderr
    assert result.stdout.replace("\n", "").isprintable()


def test_a_hub_that_has_invited_nobody_has_the_bulletin_until_it_leaves(board):
    caller = board.door().enter_lobby()
    assert board.run("league", "create", "Night Wire", "--tag", "HUB").returncode == 0
    caller.press("slb", "HUB is the only board so far")
    assert "Nobody has a point yet." in (board.home / "LEAGUE.ASC").read_text()
    checked = board.run("check")
    assert "LEAGUE.A" not in checked.stdout + checked.stderr
    assert board.run("league", "leave", "--yes").returncode == 0
    assert not any((board.home / name).exists() for name in bulletins.LEAGUE_FILE_NAMES)


def test_a_boards_figures_say_what_they_are(casino):
    join(casino)
    casino.earn(casino.player("Ann"), 7)
    assert re.search(r"Best player: 7 +7 points", text_of(drawn(boards_page(scores(casino)))))
    casino.earn(casino.player("Bob"), 4)
    assert re.search(r"Best players: 7 \+ 4 +11 points", text_of(drawn(boards_page(scores(casino)))))
    assert "Best players: 7 + 4" in str(phone.boards_view(scores(casino), STOCK).parts)


def test_a_tie_is_explained_only_where_there_is_one(casino):
    join(casino)
    casino.earn(casino.player("Ann"), 7)
    assert "Ties" not in said(ladder_page(scores(casino)))
    casino.earn(casino.player("Bob"), 7)
    league = scores(casino)
    page, on_a_phone = ladder_page(league), phone.ladder_view(league, STOCK).parts
    for shown in (said(page), page.poster.legend, on_a_phone, page_of(casino)):
        assert "Ties go to the earlier day" in str(shown)
    assert "Ties" not in said(boards_page(league))
    level = boards_page(league._replace(boards=[league.own_board, league.own_board._replace(tag="FOX", is_own=False)]))
    assert all("board with the higher player" in shown for shown in (said(level), text_of(drawn(level))))


def test_no_column_of_the_web_page_is_called_a_league(casino):
    join(casino)
    casino.earn(casino.player(), 7)
    assert b">Tier<" in page_of(casino) and b">League<" not in page_of(casino)
