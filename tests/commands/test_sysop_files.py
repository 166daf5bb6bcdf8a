import json
import os

import pytest

from door.commands import main
from door.home.folder import STOCK, Home
from door.home.unused import hidden_settings, unused_files
from door.ui.scoreboards.bulletins import FILE_NAMES

SETTINGS, RULES, ART = "season: weekly\n", "decks: 2\n", (STOCK / "ansi" / "title.ans").read_bytes()


def put(folder, files):
    for name, contents in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(contents.encode() if isinstance(contents, str) else contents)


@pytest.fixture
def check(casino, capsys):
    def run(files):
        put(casino.home.path, files)
        main(["check", "--json", "--home", str(casino.home.path)])
        return json.loads(capsys.readouterr().out)

    return run


@pytest.mark.parametrize(
    ("subject", "contents", "names"),
    [
        ("settings", SETTINGS, "bjack.yml BJACK.YAML.txt bjack.yaml.yaml config/bjack.yaml bjack/config/bjack.yaml"),
        ("settings", SETTINGS, ".bjack.yaml bjack(1).yaml bjack.cfg bjack.txt config.yaml settings.yml"),
        ("settings", '{"season": "weekly"}', "bjack.json"),
        ("rules", RULES, "rules/x.yaml.txt rules/y rules/z.txt config/rules/x.yaml rule/x.yaml reno.yaml rules.yaml"),
        ("art", ART, "ansi/title.asc ansi/title.ans.txt ansi/titel.ans ansi/lobby title.ans art/title.ans news.ans"),
        ("help", "Help", "BJACK.HLP.txt bjack.help ansi/BJACK.HLP help/bjack.hlp"),
    ],
    ids=lambda value: value[:8],
)
def test_check_names_each_file_that_is_meant_for_us_and_unused(check, casino, subject, contents, names):
    problems = check(dict.fromkeys(names.split(), contents))["problems"]
    named = sorted((problem["subject"], problem["problem"].split(" is never ")[0]) for problem in problems)
    assert named == sorted((subject, str(casino.home.path / name)) for name in names.split())


@pytest.mark.parametrize(
    ("used", "other", "contents"),
    [
        ("bjack.yaml", "BJACK.YAML", SETTINGS),
        ("bjack.yaml", "bjack.yml", SETTINGS),
        ("rules/reno.yaml", "rules/Reno.yaml", RULES),
        ("rules/reno.yml", "rules/reno.yaml", RULES),
        ("ansi/title.ans", "ANSI/title.ans", ART),
        ("BJACK.HLP", "bjack.hlp", "Help"),
    ],
    ids=lambda value: value[:15],
)
@pytest.mark.unix
def test_check_names_both_spellings_of_one_name(check, used, other, contents):
    (problem,) = check({used: contents, other: contents})["problems"]
    assert used in str(problem) and other in str(problem)


def test_check_passes_over_our_own_files_and_editors_backups(check):
    ours = [*FILE_NAMES, "bjack.log.1", "bjack.sh", "bjack.bat", "install-xtrn.ini", "cache/odds-1.json"]
    backups = [
        "bjack.yaml~",
        "bjack.yaml.bak",
        ".bjack.yaml.swp",
        "#bjack.yaml#",
        "rules/.#reno.yaml",
        "old/bjack.yaml",
    ]
    others = ["rules/._reno.yaml", "ansi/title.ans.orig", "ansi/README.txt", "text/goodbye.ans", "notes.txt"]
    others += ["themes/title.ans", "rules/notes.txt", "bjack/setup.cfg", "bjack/config/bjack.yaml"]
    files = dict.fromkeys([*ours, *backups, *others], SETTINGS) | {"rounds.yaml": "- rules:\n    decks: 2\n"}
    files |= {"bjack.ini": "[DOOR]\nName=BJACK\n", "bjack.yaml": "bulletin_folder: text", "rules/reno.yml": RULES}
    assert check(files) == {"ok": True, "problems": [], "notes": []}
    assert not any(unused.certain for unused in unused_files(Home(STOCK), FILE_NAMES))


def test_a_file_that_may_be_there_on_purpose_is_only_a_note(check):
    doubtful = {"bjack - Copy.yaml": SETTINGS, "rules/vegas.yaml": RULES, "mine.yaml": RULES}
    report = check({"bjack.yaml": SETTINGS} | doubtful)
    assert report["ok"] and all(any(os.path.normpath(name) in note for note in report["notes"]) for name in doubtful)


def test_bulletins_may_not_go_among_the_pictures(check):
    (problem,) = check({"bjack.yaml": "bulletin_folder: ansi"})["problems"]
    assert "would replace the pictures" in problem["problem"]


def test_a_door_logs_the_files_that_hide_settings(board):
    files = {"bjack.yml": SETTINGS, "config/bjack.yaml": SETTINGS, "rules/x.yaml.txt": RULES}
    put(board.home, files | {"rules/y.yaml": RULES, "bjack.yaml~": SETTINGS})
    board.door().enter_lobby().hang_up()
    assert all(f"{board.home / name} is never read" in board.log() for name in files)
    assert len(hidden_settings(Home(board.home))) == len(files)


@pytest.mark.parametrize("count", [0, 1, 2])
def test_replay_plays_json_with_an_escaped_emoji(tmp_path, capsys, count):
    rounds = [{"about": "nice \U0001f3a8", "bets": [10], "cards": "10 K 7 9", "moves": "S"}] * count
    put(tmp_path, {"rounds.json": json.dumps(rounds, indent="\t")})
    assert main(["replay", str(tmp_path / "rounds.json"), "--json", "--home", str(tmp_path)]) == 0
    assert capsys.readouterr().out == json.dumps([{"net": [-10], "cards_used": 4}] * count, indent=2) + "\n"
