"""Paths in bjack.yaml, as they are written on Windows."""

import pytest

from door.home.settings import load_settings


@pytest.mark.parametrize("written", [r"{}\text", r"'%USERPROFILE%\text'", r"~\text", "$HOME/text"])
def test_a_bulletin_folder_may_be_named_in_each_of_these_ways(home, monkeypatch, written):
    monkeypatch.setenv("USERPROFILE", str(home.path))
    (home.path / "bjack.yaml").write_text("bulletin_folder: " + written.format(home.path), "utf-8")
    assert home.path / "elsewhere" / load_settings(home).bulletin_folder == home.path / "text"
