"""Each way of writing a command line reaches the right command, with the right arguments."""

from contextlib import suppress
from importlib import import_module

import pytest

from door.commands import COMMANDS, main


def outcome(words):
    try:
        return main(words.split())
    except SystemExit as exit:
        return exit.code


@pytest.mark.parametrize(
    ("words", "command", "expected"),
    [
        ("", "play", {"name": None, "home": None}),
        ("-L", "play", {"local": True}),
        ("--name who --plain", "play", {"name": "who", "display": "plain"}),
        ("-D node1 -N 3", "door", {"path": "node1", "node": 3}),
        ("-N 3 -Dnode1", "door", {"path": "node1", "node": 3}),
        ("--name help -D serve", "door", {"path": "serve", "name": "help"}),
        ("--home serve door node1", "door", {"path": "node1", "home": "serve"}),
        ("--home=casino --stdio door node1", "door", {"stdio": True, "home": "casino"}),
        ("--port 0 serve", "serve", {"port": 0}),
        ("--home casino player list", "player", {"home": "casino"}),
        ("player show who --home casino", "player", {"name": "who", "home": "casino"}),
        ("say -- -Dot needs help", "say", {"text": ["-Dot", "needs", "help"]}),
    ],
)
def test_a_command_gets_its_arguments(monkeypatch, words, command, expected):
    given = {}
    monkeypatch.setattr("door.commands._block_sighup", lambda: None)  # later tests' processes would inherit it
    monkeypatch.setattr(import_module(f"door.commands.{command}"), "run", lambda args, home: given.update(vars(args)))
    assert outcome(words) == 0
    assert {name: given[name] for name in expected} == expected


@pytest.mark.parametrize("words", ["help", "--help", "-h", "--home casino --help"])
def test_the_help_lists_every_command(capsys, words):
    assert outcome(words) == 0
    assert COMMANDS.keys() <= set(capsys.readouterr().out.split())


@pytest.mark.parametrize(("words", "command"), [("help scores", "scores"), ("help player grant", "player grant")])
def test_help_may_name_a_command(capsys, words, command):
    assert outcome(words) == 0
    assert capsys.readouterr().out.startswith(f"usage: bjack {command} ")


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("help scroes", "'scroes' is not a command"),
        ("--home casino scroes", "'scroes' is not a command"),
        ("scores --lader", "bjack scores: error: unrecognized arguments: --lader"),
    ],
)
def test_a_mistake_is_named(capsys, words, message):
    assert outcome(words) == 2
    assert message in capsys.readouterr().err


@pytest.mark.parametrize("words", ["--help", "play --help"])
def test_the_help_tells_of_the_office(capsys, words):
    with suppress(SystemExit):
        main(words.split())
    assert "sysop's office" in " ".join(capsys.readouterr().out.split())
