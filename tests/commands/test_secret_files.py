"""`bjack check` on files that hold secrets, and the commands that it gives for them."""

import json
import os
import subprocess

import pytest

BOARD = {"tag": "OWL", "address": "192.0.2.7", "name_field": "first"}
WITH_SECRET = {"boards": [BOARD | {"secret": "swordfish"}]}


def permission_problems(board):
    done = board.run("check", "--json")
    assert "swordfish" not in done.stdout + done.stderr
    problems = [one for one in json.loads(done.stdout)["problems"] if one["subject"] == "permissions"]
    assert done.returncode == 1 or not problems
    return problems


def mend(board, path):
    (problem,) = permission_problems(board)
    assert problem["problem"] == f"{path} holds secrets, and is open to everyone"
    subprocess.run(problem["remedy"].removeprefix("Run: "), shell=True, check=True)
    assert not permission_problems(board)


def test_settings_that_anyone_can_read_are_a_problem_only_with_a_secret(board):
    board.home = board.folder / "the sysop's home"
    path = board.home / "bjack.yaml"
    board.configure(server={"boards": [BOARD]})
    path.chmod(0o644)
    assert not permission_problems(board)
    board.configure(server=WITH_SECRET)
    mend(board, path)
    assert path.stat().st_mode & 0o777 == 0o640


def test_the_remedy_leaves_roots_file_readable_by_the_games_user(board):
    if os.geteuid() != 0:
        pytest.skip("only root can give a folder to another user")
    board.configure(server=WITH_SECRET)
    path = board.home / "bjack.yaml"
    path.chmod(0o644)
    os.chown(board.home, 4711, 4712)
    mend(board, path)
    assert (path.stat().st_gid, path.stat().st_mode & 0o777) == (4712, 0o640)


@pytest.mark.parametrize(
    ("server", "secret"),
    [
        ({"web_certificate": "chain.pem", "web_key": "key.pem"}, "key.pem"),
        ({"web_certificate": "chain.pem"}, "chain.pem"),
        ({}, "ssh_host_rsa_key"),
    ],
)
def test_a_private_key_is_a_secret_and_its_public_half_is_not(board, server, secret):
    board.configure(server=server)
    for name in ("chain.pem", "ssh_host_rsa_key.pub", secret):
        (board.home / name).touch()
        (board.home / name).chmod(0o644)
    mend(board, board.home / secret)


def test_a_secret_can_be_added_to_the_file_that_config_writes(board):
    assert board.run("config").returncode == 0
    board.configure(server=WITH_SECRET)
    assert not permission_problems(board)
