import pytest

from door.commands import main


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("- {bets: [10], moves: S, cards: " + "K " * 60_000 + "}", "cards: this is too long"),
        ("- bets: [" + "1," * 20_000 + "1]", "limit is 10,000 entries"),
        ("[" + "1," * 600_000 + "1]", "limit is 500,000 entries"),
        ("[" + "1," * 2_100_000 + "1]", "2,000,000 commas"),
    ],
    ids=["cards", "bets", "rounds", "commas"],
)
def test_one_huge_value_is_refused_with_its_limit(tmp_path, capsys, text, reason):
    (tmp_path / "rounds.yaml").write_text(text)
    assert main(["replay", str(tmp_path / "rounds.yaml"), "--home", str(tmp_path)]) == 1
    assert reason in "".join(capsys.readouterr())
