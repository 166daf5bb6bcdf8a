import json
import random
import re

import pytest

from door.errors import Refusal
from door.home.warnings import settings_warnings

BOARD = "# Ren\u00e9e \U0001f3a8\r\nserver:\n  boards:\n    - tag: OWL\n      address: 127.0.0.1\n      "
BOARD += "name_field: first\n      "
BRACED = "server: {boards: [{tag: OWL, address: 127.0.0.1, name_field: first, %s}]}"


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("#zq9", "as a comment.*single quotes"),
        ("", "empty.*single quotes"),
        ("''", "empty"),
        ('" "', "empty"),
        ("|", "empty"),
        ("~", "as null.*single quotes"),
        ("NULL", "as null"),
        *(
            (prefixed, "a tag or an anchor.*single quotes")
            for prefixed in ("!zq9", "&zq9", "&a zq9", "!x zq9", "! zq9")
        ),
        ("*zq9", "alias.*single quotes"),
        ("zq9 #1", "from the # as a comment.*single quotes"),
        ("zq9 #word", "from the # as a comment"),
        *((escaped, "backslash.*single quotes") for escaped in (r'"zq9\t"', r'"zq9\x41"', r'"zq9\q"', r'"\UFFFFFFFF"')),
        ("\u201czq9\u201d", "smart"),
        ("\u2018zq9\u2019", "smart"),
        ("' zq9'", "starts or ends with a space"),
        ("zq9\n        zq9", "another line"),
        *(
            (marked, "single quotes")
            for marked in ("[zq9]", "{zq9}", "@zq9", "%zq9", ">zq9", "!zq9!x", "*zq9!", "zq9: x", "'zq9", "'a'zq9'")
        ),
    ],
)
def test_a_secret_that_yaml_would_change_is_refused_and_not_quoted(refusal_of, written, cause):
    message = refusal_of(f"{BOARD}secret: {written}\n      name_field: first\n")
    assert re.search(f"(line 7|secret): .*{cause}", message) and "zq9" not in message


@pytest.mark.parametrize(
    ("written", "secret"),
    [
        ("swordfish     # optional", "swordfish"),
        ("swordfish # optional", "swordfish"),
        ("swordfish   #optional", "swordfish"),
        ("'#1 it''s' #1", "#1 it's"),
        ("pass#1,x:y", "pass#1,x:y"),
        (r"'a\tb'", r"a\tb"),
        (r'"a\\b\"c"', 'a\\b"c'),
        ("'null'", "null"),
        ("!!str 007", "007"),
        (">\n        folded", "folded"),
        ("\n        next:line", "next:line"),
    ],
)
def test_a_secret_is_what_was_written(settings_from, written, secret):
    assert settings_from(f"{BOARD}secret: {written}\n").server.boards[0].secret == secret


def test_an_alias_is_a_secret_only_if_it_names_another_secret(settings_from, refusal_of):
    second = "\n    - {tag: FOX, address: 192.0.2.1, name_field: first, secret: *ours}"
    boards = settings_from(f"{BOARD}secret: &ours hoot{second}").server.boards
    assert [board.secret for board in boards] == ["hoot", "hoot"]
    assert "entry 2: secret: YAML reads this as an alias" in refusal_of(f"{BOARD}name_field: &ours first{second}")


@pytest.mark.parametrize("secret", [None, "", "a\tb", ["a"]])
def test_a_bad_secret_in_json_is_refused(refusal_of, secret):
    board = {"tag": "OWL", "address": "127.0.0.1", "name_field": "first", "secret": secret}
    assert "entry 1: secret: " in refusal_of(json.dumps({"server": {"boards": [board]}}))


@pytest.mark.parametrize(
    "text",
    [
        *(BOARD + slip for slip in ("secret:zq9", "secert:zq9", "secret zq9", "secret=zq9", "  secret:zq9", "  zq9")),
        *(BRACED % slip for slip in ("secret:zq9", "secret zq9", "secret: a,zq9", "secret: a,zq9: b", "secret:a,zq9")),
        BOARD + "secret zq9: x",
        "server:\n  boards:\n    - OWL 127.0.0.1 zq9",
        "secret:zq9",
        "secret = zq9",
        "profile: reno\n  secret zq9",
        "bulletin_folder: ~\n  secret zq9",
        "server:\n  web_key: ~\n    secret=zq9",
        "tables: [{name: A secret zq9}, {name: A secret zq9}]",
    ],
)
def test_a_slip_near_a_secret_does_not_show_it(refusal_of, text):
    assert "zq9" not in refusal_of(text)


@pytest.mark.parametrize("text", ["bulletin_folder: a\n  secret zq9 #1", "tables: [{name: !x 'secret: zq9'}]"])
def test_a_warning_does_not_show_a_secret_that_ran_into_a_value(settings_from, text):
    (warning,) = settings_warnings(settings_from(text))
    assert "zq9" not in warning


def test_any_secret_is_read_whole_or_refused_without_being_shown(settings_from):
    chance = random.Random(1)
    for _ in range(50):
        before, between, after = (
            "".join(chance.choices("#!&*[]{},:@%|>\\-?~` ", k=chance.randrange(3))) for _ in "abc"
        )
        secret = f"{before}zq9{between}zq9{after}".strip()
        try:
            settings = settings_from(f"{BOARD}secret: {secret}\n")
        except Refusal as refusal:
            assert "zq9" not in str(refusal)
        else:
            assert settings.server.boards[0].secret == re.sub(" +#( .*)?$", "", secret)


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        (r'"C:\bbs\text"', "backslash.*single quotes"),
        (r'"C:\sbbs\text"', "backslash.*single quotes"),
        (r'"C:\Users\me"', "backslash.*single quotes"),
        (r'"text\n"', "backslash.*single quotes"),
        *(
            pytest.param(path, "Windows path", marks=pytest.mark.unix)
            for path in (r"C:\bbs\text", "'c:/bbs'", r"\\server\share", r"text\bbs")
        ),
        ("%APPDATA%/text", "single quotes"),
        pytest.param("'%APPDATA%/text'", "variable %APPDATA%", marks=pytest.mark.unix),
        ("'%UNSET%/text'", "variable %UNSET%"),
        ("$BBS/text", r"variable \$BBS"),
        ("/home/${USER}/text", r"variable \$\{USER\}"),
        ("\u201c/bbs/text\u201d", "smart"),
        ('/bbs/text"', "stray quote"),
        ("~nosuchuser/text", "no such user"),
        ("~a\u202eb/text", r"'~a\\u202eb' stands for"),
    ],
)
def test_a_path_that_would_make_a_junk_folder_is_refused(refusal_of, written, cause):
    assert re.search(cause, refusal_of(f"bulletin_folder: {written}"))


@pytest.mark.parametrize(
    ("written", "path"),
    [
        *(
            pytest.param(f"{start}/text", "/home/sysop/text", marks=pytest.mark.unix)
            for start in ("~", "$HOME", "${HOME}")
        ),
        ("/bbs/a$b 100%  # a remark", "/bbs/a$b 100%"),
        (r'"caf\xE9"', "caf\u00e9"),
    ],
)
def test_a_path_is_read_as_it_was_meant(settings_from, monkeypatch, written, path):
    monkeypatch.setenv("HOME", "/home/sysop")
    settings = settings_from(f"bulletin_folder: {written}")
    assert (settings.bulletin_folder, settings_warnings(settings)) == (path, [])


@pytest.mark.parametrize(
    ("written", "name", "warning"),
    [
        ("Table #1", "Table", "line 2: name: the rest of the line, from the #, became a comment, so it is 'Table'"),
        ("Table # 1", "Table", "became a comment"),
        ("!Hot Table", "Table", "a tag or an anchor"),
        ("'Table #1' #1", "Table #1", ""),
        ("Table # the first", "Table", ""),
    ],
)
def test_a_name_that_lost_a_part_still_works_with_a_warning(settings_from, written, name, warning):
    settings = settings_from(f"tables:\n  - name: {written}\n")
    warnings = settings_warnings(settings)
    assert settings.tables[0].name == name and [warning in one for one in warnings] == [True] * bool(warning)


@pytest.mark.parametrize(
    ("owl", "fox", "warning"),
    [
        ({"address": "192.0.2.7"}, {"address": "192.0.2.7"}, "FOX has no secret, and shares an address with OWL"),
        ({"address": "192.0.2.0/24"}, {"address": ["10.0.0.1", "192.0.2.255"]}, "shares an address"),
        ({"address": "192.0.2.7"}, {"address": "192.0.2.0/24"}, "shares an address"),
        ({"address": "0.0.0.1"}, {"address": "::1"}, ""),
        ({"address": "192.0.2.0/25"}, {"address": "192.0.2.128/25"}, ""),
        ({"address": "::1"}, {"address": "0.0.0.0/0"}, "every address"),
        ({"address": "::1", "secret": "x" * 252}, {"address": "::2"}, "too long"),
        ({"address": "::1", "secret": "caf\u00e9"}, {"address": "::2"}, "not plain ASCII"),
    ],
)
def test_a_secret_that_cannot_do_its_job_gets_a_warning(settings_from, owl, fox, warning):
    boards = [
        {"tag": "OWL", "secret": "hoot", "name_field": "first", **owl},
        {"tag": "FOX", "name_field": "first", **fox},
    ]
    warnings = settings_warnings(settings_from(json.dumps({"server": {"boards": boards}})))
    assert [warning in one for one in warnings] == [True] * bool(warning)
