import pytest

from door.commands import main
from door.errors import Refusal
from door.ui.sysop.motd import in_brief, read_motd
from tests.harness.caller import BETTING, LOBBY


@pytest.mark.parametrize("kind", ["syncterm", "dumb"])
def test_it_is_in_the_lobby_once_takes_no_key_and_stays_in_the_news(board, kind):
    board.rig["motd"] = 0
    board.configure()
    assert board.run("motd", "Knockout night", "is Friday.").returncode == 0
    caller = board.door(kind=kind).enter_lobby()
    assert "Knockout night is Friday." in caller.text()
    caller.press("p", r"\[Enter\] Deal")
    caller.press("q", LOBBY)
    assert "Friday" not in caller.text()
    caller.press("n", "Knockout night is Friday.")
    board.run("motd", "Make that Saturday.")
    caller.press("q", "Make that Saturday.")


def test_a_caller_who_hurries_past_it_is_shown_it_again(board):
    board.rig["motd"] = 60
    board.configure()
    board.run("motd", "Friday.")
    board.door().sit().press("q", "TODAY +Friday.")


def test_a_long_one_is_cut_in_the_lobby_and_whole_in_the_news(board):
    board.configure()
    assert "news shows all" in board.run("motd", "Start " + "more words " * 30 + "\n\nThe end.").stdout
    caller = board.dial(board.serve()).sign_up("Ann")
    caller.see(r"(?s)TODAY +Start.*\(more\s+in\s+the\s+News\)")
    caller.press("n", "The end.")


def test_a_file_that_cannot_be_read_is_reported_and_keeps_nobody_out(board):
    (board.home / "motd.txt").mkdir(parents=True)
    board.door().enter_lobby().press("p", BETTING)
    assert "motd.txt: this is a folder" in board.log() and "motd.txt: this is a folder" in board.run("check").stdout


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp437", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_a_file_from_any_editor_reads_the_same(home, encoding, ending):
    text = f"\x1b[1;33mThe café{ending}is open.{ending} {ending}Come\tin.{ending}\x1aSAUCE00"
    (home.path / "MOTD.TXT").write_bytes(text.encode(encoding))
    assert read_motd(home) == ["The café is open.", "Come in."]


def test_the_command_shows_sets_and_clears_it(home, capsys):
    def run(*words, folder=home.path):
        return main(["motd", *words, "--home", str(folder)]), "".join(capsys.readouterr())

    assert "not a game folder" in run("x")[1]
    (home.path / "bjack.yaml").touch()
    assert "give --clear" in run("clear")[1]
    assert run("É é ü")[0] == 0 and read_motd(home) == ["É é ü"] and "É é ü" in run()[1]
    assert "is blank" in run(" ")[1] and "not both" in run("x", "--clear")[1] and "too long" in run("x" * 9000)[1]
    assert read_motd(home) == ["É é ü"]
    assert run("--clear")[0] == 0 and "There is no message" in run()[1]
    assert "not a game folder" in run("x", folder=home.path / "typo")[1] and not (home.path / "typo").exists()


def test_a_huge_file_is_refused_and_one_long_word_is_cut(home):
    (home.path / "motd.txt").write_text("x" * 9000)
    with pytest.raises(Refusal, match="too large"):
        read_motd(home)
    assert in_brief(["x" * 900]).endswith("x.. (more in the News)")
