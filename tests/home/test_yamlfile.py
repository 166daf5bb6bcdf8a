import json
import re

import pytest
import yaml

from door.errors import Refusal
from door.home.yamlfile import REPLAY_BYTES, read_yaml

KEYS = ", ".join(f"k{number}: 1" for number in range(2000))


@pytest.fixture
def read(tmp_path, parser):
    def read_text(text, name="rounds.yaml"):
        (tmp_path / name).write_bytes(text.encode())
        return read_yaml(tmp_path / name, max_bytes=REPLAY_BYTES)

    return read_text


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("season: weekly\nprofile:reno\n", 2),
        ("profile:reno\n\n# a remark\nseason: weekly\n", 1),
        ("season: weekly\r\nProfil:reno\r\n\r\ncoach: no\r\n", 2),
        ("profil:reno\n\ncoach: no\n", 1),
        ("server:\n  port:23\n", 2),
        ("tables:\n  - name:Ace\n    profile: reno\n", 2),
        ("coach: no\ntables: [{name:Ace}]\n", 2),
    ],
)
def test_a_missing_space_is_reported_on_its_own_line(refusal_of, text, line):
    assert re.fullmatch(rf"[\w: ]*line {line}: (\w+: )?a space is missing; [\w ]+ after the colon", refusal_of(text))


def test_missing_spaces_are_reported_with_the_other_mistakes(refusal_of):
    mistakes = refusal_of("profile:reno\ncoach: maybe\nseason:weekly\ntalk: \u201cno\u201d").split(". Also: ")
    assert [mistake[:15] for mistake in mistakes[:3]] == ["line 1: profile", "coach: 'maybe' ", "line 3: season:"]
    assert "smart" in mistakes[3]


def test_a_colon_in_a_value_needs_no_space(settings_from):
    text = "bulletin_folder: >-\n  port:23\nserver:\n  boards:\n  - tag: OWL\n    address:\n    - face::1\n"
    text += "    name_field: first\n"
    settings = settings_from(text)
    assert (settings.bulletin_folder, settings.server.boards[0].addresses) == ("port:23", ("face::1/128",))


def test_an_open_quote_is_reported_where_it_opens(refusal_of):
    assert refusal_of("coach: no\nseason: 'weekly\n\ntalk: no\n").startswith("line 2: ")


@pytest.mark.parametrize("layout", [{}, {"indent": "\t"}, {"separators": (",", "\n:")}, {"ensure_ascii": False}])
def test_json_is_read_however_it_is_laid_out(read, layout):
    document = [{"About": "nice \U0001f3a8 \u2028/", "k" * 2000: [1, 2.5, 1e3, True, None]}]
    assert read(json.dumps(document, **layout), "rounds.json") == [
        {"about": "nice \U0001f3a8 \u2028/", "k" * 2000: ["1", "2.5", "1000.0", "true", ""]}
    ]


@pytest.mark.parametrize("layout", [{}, {"indent": 2}, {"separators": (",", ":")}, {"ensure_ascii": False}])
def test_settings_may_be_written_as_json(settings_from, layout):
    board = {"tag": "OWL", "address": "::1", "name_field": "first", "secret": "caf\u00e9"}
    settings = settings_from(json.dumps({"coach": False, "keep_days": 7, "server": {"boards": [board]}}, **layout))
    assert (settings.coach, settings.keep_days, settings.server.boards[0].secret) == (False, 7, "caf\u00e9")


def test_odd_json(read, refusal_of):
    assert read(r'["\ud83c", 1E2]', "rounds.json") == ["\ufffd", "100.0"]
    assert "coach: this key is repeated" in refusal_of('{"coach": true, "Coach": false}')
    with pytest.raises(Refusal, match="line 2: not valid JSON"):
        read('[{"a": 1}\n{"a": 2}]', "rounds.json")


def test_merge_keys_work(read):
    merged = read("- &a {x: 1, y: 1}\n- &b {y: 2, z: 2}\n- {<<: *a, x: 3}\n- {<<: [*a, *b]}")
    assert merged[2:] == [{"x": "3", "y": "1"}, {"x": "1", "y": "1", "z": "2"}]


def test_a_thousand_rounds_may_share_their_rules(read):
    rules = {f"rule_number_{number}": "true" for number in range(17)}
    rounds = [{"rules": rules, "moves": f"{number}"} for number in range(1000)]
    assert read(yaml.safe_dump(rounds)) == rounds


BOMBS = {
    "merges": f"- &a {{{KEYS}}}\n" + "- {<<: *a}\n" * 2000,
    "block": "a: &a\n" + "".join(f"  k{n}: 1\n" for n in range(2000)) + "b:\n" + "- <<: *a\n" * 2000,
    "list": "a: &a\n" + "- word\n" * 2000 + "b:\n" + "- *a\n" * 2000,
    "text": f"- &a '{'K, ' * 5000}'\n" + "- *a\n" * 2000,
    "doubling": "- &a0 [x]\n" + "".join(f"- &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)),
    "many": "- &a x\n" + "- *a\n" * 100_000,
    "lists": "[" + "[]," * 2_000_000 + "]",
    "size": "#" * (REPLAY_BYTES + 1),
}


@pytest.mark.parametrize("kind", BOMBS)
def test_a_file_past_a_limit_is_refused_before_it_is_parsed(read, kind):
    with pytest.raises(Refusal, match="the limit"):
        read("@ this line is not YAML\n" + BOMBS[kind])


def test_an_expansion_that_the_estimate_misses_is_still_refused(read):
    with pytest.raises(Refusal, match=r"aliases .* repeat too much"):
        read(f"- &a x,{'y' * 10_000}\n" + "- *a\n" * 200)


@pytest.mark.parametrize(
    "text", ["[" * 17 + "1" + "]" * 17, "[" * 100_000, "a: " + "[" * 5000, "- " * 18 + "x"], ids=len
)
def test_deep_nesting_is_refused(read, text):
    with pytest.raises(Refusal, match="nested too deeply"):
        read(text)


def test_only_the_first_hundred_mistakes_are_listed(refusal_of):
    message = refusal_of(f"{{{KEYS}}}")
    assert message.count("unknown key") == 100 and message.endswith("there are more mistakes than these")
