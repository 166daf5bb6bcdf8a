"""Posting the paper to ENiGMA½, by the event that `bjack setup` prints."""

import json
import re
import shutil
import time
from datetime import date

import pytest

from door.commands import main
from door.players import news
from tests.commands.recipes.reading import value

pytestmark = [pytest.mark.unix, pytest.mark.skipif(not shutil.which("node"), reason="node is not installed")]

# Like the real one, it exits 0 whether or not it posts.
OPUTIL = """
const fs = require("fs"), message = JSON.parse(fs.readFileSync(process.argv[4], "utf-8"));
if (message.to == "All") {
    console.error('User "All" does not exist.');
} else {
    fs.appendFileSync("posted.jsonl", JSON.stringify(message) + "\\n");
    console.info(`Message from ${message.from} to ${message.to}: "${message.subject}" in General`);
}
"""


@pytest.fixture
def enigma(tmp_path, monkeypatch):
    folder = tmp_path / "enigma bbs"
    folder.mkdir()
    (folder / "oputil.js").write_text(OPUTIL)
    monkeypatch.chdir(folder)
    return folder


def messages(enigma):
    file = enigma / "posted.jsonl"
    if not file.exists():
        return []
    return [json.loads(line) for line in file.read_text().splitlines()]


def post(home, *words):
    return main(["post", "--area", "general", "--to", "Sysop", *words, "--home", str(home)])


def test_the_printed_event_posts_todays_paper_once(board, setup, enigma):
    board.home = board.folder / "José's $game"
    text = setup(board.home, "enigma", "--write").partition("bjackPaper")[2]
    words = json.loads(value("    *args", text))[3:]
    assert main(words) == 0 and not messages(enigma) and not (board.home / "bjack.db").exists()
    board.door().enter_lobby().hang_up()
    (board.home / "NEWS.ASC").write_text("an old paper")
    assert main(words) == 0 and main(words) == 0
    [message] = messages(enigma)
    assert "The Upcard" in message.pop("body")
    assert message == {"to": "USER", "from": "BJACK", "subject": f"The Upcard, {date.today()}", "areaTag": "AREA"}


def test_each_area_gets_each_days_paper_and_only_today_is_remembered(casino, enigma):
    record = casino.home.path / "posted.txt"
    record.write_text("2020-01-01 general\n2999-01-01 general\n")
    for area in ("general", "games", "general", "games"):
        assert post(casino.home.path, "--area", area) == 0
    assert [message["areaTag"] for message in messages(enigma)] == ["general", "games"]
    assert record.read_text() == f"{date.today()} general\n{date.today()} games\n"


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        (["--to", "All"], 'User "All" does not exist'),
        (["--enigma", "elsewhere"], "there is no oputil.js"),
        (["--node", "no-such-node"], "cannot run no-such-node"),
    ],
)
def test_a_failure_is_explained_and_logged_and_the_next_run_tries_again(casino, enigma, capsys, words, reason):
    assert post(casino.home.path, *words) == 1
    assert reason in capsys.readouterr().err and reason in casino.home.log.read_text()
    assert post(casino.home.path) == 0 and len(messages(enigma)) == 1


def test_an_oputil_that_hangs_may_have_posted_so_it_is_not_run_again(casino, enigma, monkeypatch):
    monkeypatch.setattr("door.commands.post._OPUTIL_SECONDS", 0.1)
    (enigma / "oputil.js").write_text("setInterval(() => {}, 1000);")
    assert post(casino.home.path) == 1
    (enigma / "oputil.js").write_text(OPUTIL)
    assert post(casino.home.path) == 0 and not messages(enigma)


def test_a_wrong_game_folder_is_refused(tmp_path, enigma, capsys):
    assert post(tmp_path / "mistyped") == 1 and "no database" in capsys.readouterr().err


def test_a_callers_name_stays_text(casino, enigma):
    casino.now = time.time()
    casino.do(news.report, casino.player("|07@HANGUP@\x01R\x1b[2J"), "win", "wins 1,840 chips in one round.")
    assert post(casino.home.path) == 0
    body = messages(enigma)[0]["body"]
    assert "HANGUP" in body and not re.search(r"[|@\x01\x1b]", body)
