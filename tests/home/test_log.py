import logging
import os

from door.home.log import log, start_log


def test_the_log_is_bounded_private_and_cannot_be_forged(home, monkeypatch):
    monkeypatch.setattr(logging.root, "handlers", [])
    start_log(home, kilobytes=1)
    for _ in range(200):
        log.error("%s", "\x1b[2J\n2026-01-01 00:00:00 [1] ERROR forged")
    files = sorted(home.path.iterdir())
    assert [file.name for file in files] == ["bjack.log", "bjack.log.1"]
    assert all(file.stat().st_size < 1200 for file in files)
    assert os.name == "nt" or not any(file.stat().st_mode & 0o007 for file in files)
    assert "\x1b" not in home.log.read_text() and "\n2026-01-01" not in home.log.read_text()
