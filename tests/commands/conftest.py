import pytest

from door.commands import main


@pytest.fixture
def setup(capsys):
    """Runs `bjack setup`, and returns what it printed, or its complaint if `code` expects one."""

    def run(home, *words, code=0):
        try:
            outcome = main(["setup", *words, "--home", str(home)])
        except SystemExit as exit:
            outcome = exit.code
        out, err = capsys.readouterr()
        assert outcome == code, err
        return err if code else out

    return run
