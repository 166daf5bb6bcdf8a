import re
import sys
from itertools import cycle

import pytest

from door.engine import Ratio, Rules
from door.errors import Refusal
from door.home.folder import STOCK, Home
from door.home.profiles import find_profile, load_profile
from door.home.settings import (
    KnockoutSettings,
    ServerSettings,
    Setting,
    Settings,
    entries,
    load_settings,
    stock_settings,
)
from door.home.template import as_yaml, settings_template, stock_file
from door.term.helpfile import parse_help, read_help
from door.ui.voices.voicefile import DOT, load_lines

REWRITE = """python -c 'from door.home.template import *; print(stock_file(), end="")' > config/bjack.yaml"""
TEXT = "# Ren\u00e9e's table\ndecks: 2\nblackjack_pays: 6:5\nsurrender: late\ninsurance: false\n"
MEANT = Rules(decks=2, blackjack_pays=Ratio(6, 5), surrender="late", insurance=False)


def profile(home, data):
    (home.path / "mine.yaml").write_bytes(data.encode() if isinstance(data, str) else data)
    return find_profile(home, str(home.path / "mine.yaml"))


@pytest.mark.parametrize(
    "data",
    [
        TEXT.replace("\n", "\r\n"),
        TEXT.replace("\n", "\r"),
        *(TEXT.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "cp437", "cp1252")),
        b"# \x81\x8d\x85 \x03\x10\n" + TEXT.encode("cp437"),
        TEXT + "\x1a\x1a",
        TEXT.upper(),
        TEXT.replace("2", "'2'").replace("6:5", '"6 to 5"').replace("false", "No").replace("late", "yes"),
        "---\n" + TEXT.replace(": ", ":\u00a0") + "...\n",
    ],
)
def test_a_profile_reads_the_same_however_it_was_saved(home, data):
    assert profile(home, data) == MEANT


@pytest.mark.parametrize("text", ["", "# nothing\n", "surrender: no", "blackjack_pays: 3:2", "bet_step: 010"])
def test_what_yaml_would_misread_gives_the_brainex_rules(home, text):
    assert profile(home, text) == Rules()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("deks: 2", "'deks': unknown key; use one of decks"),
        ("decks: 2\nDECKS: 4", "line 2: decks: this key is repeated"),
        ("decks: 9", "decks: '9' is not allowed; use a whole number from 1 to 8"),
        ("decks: yes", "decks: 'yes' is not allowed"),
        ("decks:", "decks: the value is missing"),
        ("decks:2", "with a space after the colon"),
        ("peek: never", "peek: .* ace, ace_and_ten"),
        ("blackjack_pays: 182", "blackjack_pays: .* such as 3:2"),
        ("blackjack_pays: 3:0", "blackjack_pays: 3:0 is not allowed"),
        ("min_bet: 600", "min_bet: 600 is over max_bet"),
        ("min_bet: 15", "min_bet: 15 is off the step"),
        ("bet_step: 5", "bet_step: 5 would need a fraction of a chip.* multiple of 2"),
        ("resplits: 0\nresplit_aces: yes", "resplit_aces: true contradicts resplits"),
        ("decks: [", "not valid YAML"),
        ("a:\n\tb: 1", "not tabs"),
        ("[" * 50 + "]" * 50, "nested too deeply"),
        (b"\x89PNG\0\0\0", "binary"),
    ],
)
def test_a_bad_profile_is_refused_with_the_file_the_key_and_what_is_allowed(home, text, message):
    with pytest.raises(Refusal, match=f"mine.yaml: .*{message}"):
        profile(home, text)


def test_the_defaults_never_change_because_stored_rounds_omit_them(home):
    assert load_profile(home, "brainex") == Rules()
    assert " ".join(map(str, Rules())) == "6 75 False 3:2 ace any full True value 1 False False none True 10 500 10"


def test_a_sysops_files_override_only_what_they_name(home):
    (home.path / "BJACK.YAML").write_text("profile: Reno\nserver:\n  guests: no\n")
    (home.path / "rules").mkdir()
    (home.path / "rules" / "reno.yaml").write_text("max_bet: 1,000")
    settings = load_settings(home)
    assert (settings.rules.max_bet, settings.rules.decks, settings.starting_chips) == (1000, 2, 1000)
    assert (settings.server.guests, settings.server.host) == (False, "127.0.0.1")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "profile: vegas",
            "profile: there is no rules profile 'vegas'; use one of brainex, handheld, reno, resort, tourist",
        ),
        ("server: {prot: 23}", "server: 'prot': unknown key"),
        ("top_up_to: 5000", "top_up_to: 5000 is over starting_chips"),
        ("tables: [{name: A}, {name: a}]", "tables: name: 'a' is used twice"),
        ("tables: [{name: A, min_bet: 15}]", "tables: entry 1: min_bet"),
        ("server: {boards: [{tag: OWL, address: owl.example}]}", "address: .* an IP address"),
        ("server: {boards: [{tag: net, address: 192.0.2.1}]}", "tag: NET marks other players"),
    ],
)
def test_bad_settings_are_refused(home, text, message):
    (home.path / "bjack.yaml").write_text(text)
    with pytest.raises(Refusal, match=f"bjack.yaml: .*{message}"):
        load_settings(home)


def test_the_stock_file_is_the_table_written_out():
    assert (STOCK / "config" / "bjack.yaml").read_text() == stock_file(), f"run: {REWRITE}"
    assert load_settings(Home(STOCK / "config")) == stock_settings()


@pytest.mark.parametrize(
    ("heading", "group"),
    [("The game", Settings), ("Under `knockout`", KnockoutSettings), ("Under `server`", ServerSettings)],
)
def test_the_manual_gives_every_setting_with_its_default(heading, group):
    section = (STOCK / "docs" / "settings.md").read_text().split(f"## {heading}\n")[1].split("\n## ")[0]
    documented = {}
    for keys, defaults in re.findall(r"(?m)^\| (`.*?) \| (.*?) \|", section):
        shown = re.split(r", (?![^[]*\])", defaults.replace("`", ""))
        documented |= zip(re.findall(r"\w+", keys), cycle(shown))
    table = {key: as_yaml(entry.default) for key, entry in entries(group).items() if isinstance(entry, Setting)}
    in_words = {
        "[]": "None",
        "''": "None",
        "None": "As above",
        str(entries(Settings)["tables"].default): "Three tables",
    }
    assert documented == {key: in_words.get(default, default) for key, default in table.items()}


def test_stock_files_are_read_without_the_library_that_finds_encodings(home, monkeypatch):
    monkeypatch.setitem(sys.modules, "charset_normalizer", None)
    (home.path / "bjack.yaml").write_text(settings_template())
    assert load_settings(home) == stock_settings()
    assert parse_help(read_help(home), 75) and load_lines(home, DOT)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "cp1252", "cp437"])
@pytest.mark.parametrize("name", ["Caf\u00e9 Royal", "Se\u00f1or Ace", "Gl\u00fcck", "The \u00a35 Table"])
def test_a_tables_name_reads_the_same_however_it_was_saved(home, name, encoding):
    (home.path / "bjack.yaml").write_bytes(f"tables:\n  - name: {name}\n".encode(encoding))
    assert load_settings(home).tables[0].name == name


@pytest.mark.parametrize("text", ["profile: reno\ntables: [{name: A}]", "tables: [{name: A}]\nprofile: RENO"])
def test_a_table_without_a_profile_plays_the_houses_rules(home, text):
    (home.path / "bjack.yaml").write_text(text)
    settings = load_settings(home)
    assert [(table.profile, table.rules) for table in settings.tables] == [("reno", settings.rules)]


def test_an_accent_saved_apart_from_its_letter_counts_as_one_character(home):
    (home.path / "bjack.yaml").write_text("tables:\n  - name: " + "e\u0301" * 16, "utf-8")
    assert load_settings(home).tables[0].name == "\u00e9" * 16
