import json
import os
import re
import shlex
import subprocess

import pytest

from door.commands import COMMANDS, main
from tests.harness import dropfiles
from tests.harness.board import ROOT
from tests.harness.caller import LOBBY


@pytest.fixture
def bjack(casino, capsys):
    """Runs a command in this process on the casino's folder; gives its exit code, stdout and stderr."""

    def run(*words):
        try:
            code = main([*map(str, words), "--home", str(casino.home.path)])
        except SystemExit as exit:
            code = exit.code
        return code, *capsys.readouterr()

    return run


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help(bjack, command, monkeypatch):
    monkeypatch.setattr("door.commands._block_sighup", lambda: None)  # later tests' processes would inherit it
    code, out, _ = bjack(command, "--help")
    assert code == 0 and out.startswith(f"usage: bjack {command}")


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("scroes", "'scroes' is not a command"),
        ("rules vegas", "no rules profile 'vegas'"),
        ("rules missing.yaml", "missing.yaml: cannot be read: no such file"),
        ("odds --hand T,X --up T", "'X' is not a card"),
        ("odds --hand T,6", "one up card"),
        ("odds --seen 5,X", "--seen: 'X' is not a card"),
        ("odds reno --seen " + "A," * 9, "2 decks does not hold 9 aces; it has 8"),
        ("odds --indices --seen 5", "leave out --seen"),
        ("odds --hand T,T,5 --up 2", "bust"),
        ("verify 123", "64 hexadecimal digits"),
        ("history Nobody", "no player called 'Nobody'"),
        ("serve --port 99999", "0 to 65535"),
        ("door", "give the path"),
        ("setup wildcat", "synchronet"),
    ],
)
def test_bad_input_gets_a_message_on_stderr(bjack, words, message):
    code, out, err = bjack(*words.split())
    assert code in (1, 2) and out == "" and message in err


def test_rules_in_words_and_as_json(bjack):
    assert "with one resplit (3 hands)" in bjack("rules")[1]
    reno = json.loads(bjack("rules", "RENO", "--json")[1])
    assert (reno["decks"], reno["blackjack_pays"], reno["double_on"]) == (2, "3:2", "10-11")


def test_replay_goes_on_after_a_bad_round(bjack, tmp_path):
    (tmp_path / "rounds.yaml").write_text(
        "- {rules: handheld, bets: [10], cards: K K 6 9, moves: R, about: x}\n"
        "- {bets: [10], cards: K K 6 9, moves: R}\n"
        "- {rules: {blackjack_pays: '6:5'}, bets: [10, 20], cards: AS 10h 9 K 9 9 2, moves: s}\n"
    )
    code, out, _ = bjack("replay", tmp_path / "rounds.yaml", "--json")
    first, second, third = json.loads(out)
    assert (code, first, third) == (1, {"net": [-5], "cards_used": 4}, {"net": [12, 20], "cards_used": 6})
    assert "cannot surrender" in second["error"]
    assert (
        "Seat 1 surrenders.\n  Dealer turns 9: 19.\n  Seat 1 loses 5." in bjack("replay", tmp_path / "rounds.yaml")[1]
    )


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_history_replays_to_the_same_result(bjack, casino, stack, tmp_path, flags):
    stack("8 6 8 K 3 K K K  A 9 K 9")
    casino.play(casino.player(), 20, "P D S"), casino.play(casino.player(), 10)
    (tmp_path / "history").write_text(bjack("history", "ann", *flags)[1])
    assert [one["net"] for one in json.loads(bjack("replay", tmp_path / "history", "--json")[1])] == [[60], [15]]


def test_odds_take_the_cards_seen_and_keep_the_indices(bjack, tmp_path):
    (tmp_path / "one.yaml").write_text("decks: 1\nresplits: 0\n")
    one, fives = tmp_path / "one.yaml", ("--seen", "5,5", "--seen", "5s 5h")
    odds = json.loads(bjack("odds", one, *fives, "--json")[1])
    assert odds["player_edge_percent"] > 3 and "48 cards left" in odds["assumes"]
    assert odds["chart"]["pair5"] == " ".join("-" * 10) and "A dash is" in bjack("odds", one, *fives)[1]
    assert "stand" in bjack("odds", one, *fives, "--hand", "T,6", "--up", "T")[1].splitlines()[1]
    words = bjack("odds", one, "--seen", "5x4,6X4", "--hand", "9,8", "--up", "A")[1]
    assert (
        f"insurance is worth {3 * 16 / 41 - 1:+.6f}" in words
        and "running count is +7, and the true count +8.9" in words
    )
    _, out, err = bjack("odds", one, "--indices", "--json")
    assert "100%" in err and json.loads(out)["indices"][0].keys() == {"row", "up", "play", "index", "otherwise"}
    assert json.loads(out)["insurance"] == 1  # the ace that is up matters in one deck
    _, words, err = bjack("odds", one, "--indices")
    assert f"insurance at {json.loads(out)['insurance']:+} or more" in words and err == ""


def test_odds_warn_of_rules_that_favour_the_player_and_are_cached(bjack, tmp_path):
    (tmp_path / "one.yaml").write_text("decks: 1")
    code, out, err = bjack("odds", tmp_path / "one.yaml", "--json")
    odds = json.loads(out)
    assert (code, odds["chart"]["hard11"]) == (0, " ".join(["Dh"] * 10)) and "100%" in err and "favour" in err
    (tmp_path / "one.yaml").write_text("decks: 1\nmax_bet: 50")
    _, out, err = bjack("odds", tmp_path / "one.yaml")
    assert f"{odds['player_edge_percent']:+.4f}%" in out and "a fresh shoe, no insurance" in out and err == ""
    assert set(json.loads(bjack("odds", "handheld", "--hand", "8,8", "--up", "T", "--json")[1])) == {
        *("stand", "hit", "double", "split", "surrender")
    }


def test_dropfile_shows_nothing_private(bjack, tmp_path):
    path = dropfiles.write(tmp_path / "DOOR.SYS", dropfiles.door_sys(line1="COM0:SOCKET7"))
    facts = json.loads(bjack("dropfile", path, "--json")[1])
    assert [facts[key] for key in ("alias", "node", "minutes_left", "channel")] == ["Night Owl", 2, 42, "socket"]
    out = bjack("dropfile", path)[1]
    assert "inherited socket 7" in out and dropfiles.PASSWORD not in out and "Real Name" not in out


def test_destructive_changes_ask_first(board):
    for name in ("Ann", "Bob"):
        board.door(name).enter_lobby().hang_up()
    for words in (("delete", "Ann"), ("merge", "Ann", "Bob"), ("ban", "Ann"), ("grant", "Ann", "-5")):
        assert "nothing was changed" in board.run("player", *words, stdin="\n").stderr
    assert [(one["name"], one["chips"]) for one in board.report("player", "list")] == [("Ann", 1000), ("Bob", 1000)]
    assert board.run("player", "ban", "Ann", stdin="y\n").returncode == 0
    board.door("Ann").see("barred")
    assert board.report("player", "show", "ann")["banned"]
    assert board.run("player", "delete", "Ann", "--yes").returncode == 0
    assert [one["name"] for one in board.report("scores")] == ["Bob"]


def test_a_backup_made_during_play_comes_back_over_a_damaged_database(board):
    caller = board.door().sit()
    caller.play_round()
    chips, copy = caller.chips(), board.run("backup").stdout.strip()
    assert "the game is running" in board.run("backup", "--restore", copy, "--yes").stderr
    caller.play_round()
    caller.hang_up()
    with (board.home / "bjack.db").open("r+b") as file:
        file.seek(4096), file.write(b"\xff" * 40_000)
    assert "damaged" in board.run("check").stdout
    assert "nothing was changed" in board.run("backup", "--restore", board.home / "bjack.log", "--yes").stderr
    assert board.run("backup", "--restore", copy, "--yes").returncode == 0
    assert board.report("check")["ok"] and len(list(board.home.glob("replaced-*.db"))) == 1
    assert board.door().enter_lobby().chips() == chips


def test_the_days_upkeep_runs_once_however_many_call_at_once(board):
    assert "no database" in board.run("maint").stderr and not board.home.exists()
    for caller in [board.door(f"Caller {number}") for number in range(4)]:
        caller.enter_lobby()
    assert "already open" in board.run("maint").stdout and (board.home / "NEWS.ANS").exists()
    assert board.log().count("daily upkeep") == 1
    assert "new season" in board.run("maint", "--end-season", "--yes").stdout


@pytest.mark.unix
def test_check_says_how_to_mend_what_it_finds(bjack, casino):
    folder = casino.home.path
    assert bjack("check")[0] == 0
    for name, text in {
        "bjack.yaml": "coach: maybe",
        "rules/x.yaml": "decks: 0",
        "ansi/lobby.ans": "",
        "BJACK.HLP": "",
    }.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text)
    casino.home.database.chmod(0o644)
    folder.chmod(0o2770)
    code, out, err = bjack("check", "--json")
    problems = json.loads(out)["problems"]
    assert code == 1 and str(folder) in err and all(problem["remedy"] for problem in problems)
    assert "chmod o=" in out and "chmod -R g+rwX" in out
    assert list(dict.fromkeys(problem["subject"] for problem in problems)) == [
        "settings",
        "rules",
        "art",
        "help",
        "permissions",
    ]


@pytest.mark.parametrize("bbs", ["synchronet", "mystic", "ENiGMA½", "wwiv", "talisman", "gamesrv"])
def test_every_recipe_names_the_game_folder(bjack, casino, bbs):
    code, out, _ = bjack("setup", bbs)
    out = re.sub(r"\\+", "/", out)  # Windows' backslashes, which JSON doubles
    assert code == 0 and re.search(
        rf"--home\W+{casino.home.path.as_posix().lstrip('/')}", out.split("The user that")[0]
    )


def test_synchronets_installer_starts_a_door_within_its_short_command_field(board):
    board.run("setup", "synchronet", "--write")
    command = re.search("cmd = (.*)", (board.home / "install-xtrn.ini").read_text())[1]
    program, *words = shlex.split(command.replace("%f", str(board.drop_file())))
    assert len(command) <= 63 and os.access(board.home / program, os.X_OK)
    board.on_pty(*words, program=board.home / program).enter_lobby().see(LOBBY)


def test_the_manuals_examples_work(bjack, casino, capsys):
    def example(page, language):
        return re.search(f"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text(), re.DOTALL)[1]

    exec(example("interfaces.md", "python"), {})
    assert int(capsys.readouterr().out) in (-10, 0, 10, 15)
    (casino.home.path / "round.yaml").write_text(example("rules.md", "yaml"))
    assert json.loads(bjack("replay", casino.home.path / "round.yaml", "--json")[1]) == [
        {"net": [10, 100], "cards_used": 7}
    ]
    for page in ("settings.md", "server.md"):
        (casino.home.path / "bjack.yaml").write_text(example(page, "yaml"))
        (casino.home.path / "bjack.yaml").chmod(0o660)  # one of them has a secret
        assert bjack("check")[0] == 0


def test_any_option_may_come_before_its_command(board):
    assert (
        board.run("--hand", "T,6", "--up", "T", "odds").stdout == board.run("odds", "--hand", "T,6", "--up", "T").stdout
    )
    server = board.start("--port", 0, "serve", stdout=subprocess.PIPE, text=True)
    assert any("for telnet on" in line for line in server.stdout)
