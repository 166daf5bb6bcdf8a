"""`bjack config`, and the file that it writes."""

import os
import re

import pytest

from door.commands import config, main
from door.errors import Refusal
from door.home.folder import Home
from door.home.settings import KnockoutSettings, ServerSettings, Settings, load_settings, stock_settings
from door.home.template import settings_template
from door.home.warnings import settings_warnings

LINES = settings_template().splitlines()
KEYS = {at: found[1] for at, line in enumerate(LINES) if (found := re.match(r"((?:  )?#\w+):", line))}


def run(home, *words):
    return main(["config", "--home", str(home.path), *words])


def switched_on(home, numbers):
    lines = (line.replace("#", "", 1) if at in numbers else line for at, line in enumerate(LINES))
    (home.path / "bjack.yaml").write_text("\n".join(lines))
    return load_settings(home)


def test_it_makes_the_folder_and_a_private_file_that_changes_nothing(board):
    done, path = board.run("config"), board.home / "bjack.yaml"
    assert done.returncode == 0 and f"Wrote {path}\n" in done.stdout
    assert path.stat().st_mode & 0o777 == 0o660 and load_settings(Home(board.home)) == stock_settings()
    assert [line for line in path.read_text().splitlines() if line.strip()[:1] not in "#"] == ["knockout:", "server:"]
    board.door().enter_lobby().hang_up()
    assert board.report("check") == {"ok": True, "problems": [], "notes": []}


def test_every_setting_is_there_under_a_comment_of_its_own():
    top = set(Settings._fields) - {"rules", "handheld_rules", "doubts", "knockout", "server"}
    nested = (*KnockoutSettings._fields, *ServerSettings._fields)
    assert sorted(KEYS.values()) == sorted([*(f"#{key}" for key in top), *(f"  #{key}" for key in nested)])
    assert all(LINES[at - 1].lstrip().startswith("## ") for at in KEYS)


def test_any_one_setting_can_be_switched_on(home):
    stock = stock_settings()
    for at, key in KEYS.items():
        settings = switched_on(home, range(at, [*LINES, ""].index("", at)))
        if key == "  #boards":
            assert [board.tag for board in settings.server.boards] == ["OWL"]
        elif key == "  #regulars":
            assert settings.knockout.regulars is True
        elif key == "#upstairs":
            assert settings.upstairs is True
        else:
            assert settings == stock, key
        assert not settings_warnings(settings)


def test_everything_can_be_switched_on_at_once(home):
    settings = switched_on(home, {at for at, line in enumerate(LINES) if "#" in line})
    assert settings.tables == stock_settings().tables and settings.server.boards[0].secret == "choose your own"


def test_tables_switched_on_without_its_entries_is_warned_of(home):
    assert "no shared tables" in settings_warnings(switched_on(home, [LINES.index("#tables:")]))[0]


@pytest.mark.parametrize("name", ["bjack.yaml", "BJACK.YAML", "bjack.yml", "bjack.yaml.txt", "config/bjack.yaml"])
def test_it_writes_nothing_beside_settings_of_any_spelling(home, capsys, name):
    (path := home.path / name).parent.mkdir(exist_ok=True)
    path.write_text("coach: no\n")
    assert run(home) == 1 and str(path) in capsys.readouterr().err
    assert [file for file in home.path.rglob("*") if file.is_file()] == [path] and path.read_text() == "coach: no\n"


@pytest.mark.parametrize("in_a_race", [False, True])
@pytest.mark.unix
def test_it_does_not_write_through_a_dangling_link(home, monkeypatch, in_a_race):
    if in_a_race:
        monkeypatch.setattr(config, "_refuse_beside_other_settings", lambda home: None)
    (home.path / "bjack.yaml").symlink_to(home.path / "elsewhere")
    assert run(home) == 1 and os.listdir(home.path) == ["bjack.yaml"] and (home.path / "bjack.yaml").is_symlink()


def test_printing_writes_nothing(tmp_path, capsys):
    assert run(Home(tmp_path / "new"), "--print") == 0
    assert capsys.readouterr().out == settings_template() and not os.listdir(tmp_path)


@pytest.mark.skipif(not hasattr(os, "geteuid") or os.geteuid() != 0, reason="only root can give files away")
def test_what_root_makes_goes_to_the_owner_of_the_folder_above(tmp_path):
    os.chown(tmp_path, 1234, 2345)
    assert run(Home(tmp_path / "doors" / "bjack")) == 0
    assert [(path.stat().st_uid, path.stat().st_gid) for path in tmp_path.rglob("*")] == [(1234, 2345)] * 3


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("# Mine\n\n idle_minutes: 10\nseason: weekly\n", "line 3: it is indented, but line 4 is not"),
        (
            "talk: no\n# tables:\n  - {name: Reno, look: x}\n",
            "line 3: not valid YAML: this item of a list needs its key",
        ),
        ("server:\nport: 2424\n", "'port': unknown key here; indent it under `server:`"),
        ("hands: 9\n", "indent it under `knockout:`"),
    ],
)
def test_a_slip_in_switching_a_line_on_is_named(home, text, advice):
    (home.path / "bjack.yaml").write_text(text)
    with pytest.raises(Refusal, match=advice):
        load_settings(home)


def test_check_names_an_extra_that_the_servers_settings_need(home, monkeypatch, capsys):
    monkeypatch.setattr("door.commands.check.find_spec", lambda package: package != "asyncssh")
    (home.path / "bjack.yaml").write_text("server: {ssh_port: 2222, web_port: 8023}")
    assert main(["check", "--home", str(home.path)]) == 1
    assert "extra `ssh` is not installed" in (out := capsys.readouterr().out) and "extra `web`" not in out


@pytest.mark.unix
def test_check_sends_no_control_character_from_a_files_name(home, capsys):
    (home.path / "ansi").mkdir()
    (home.path / "ansi" / "x\x1b[2J.ans").write_text("x")
    main(["check", "--home", str(home.path)])
    assert "x?[2J.ans" in capsys.readouterr().out
