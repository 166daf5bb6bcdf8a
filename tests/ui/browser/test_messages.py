"""What a page is sent, and what becomes of the lines that it sends."""

import json
import shutil

import pytest

from door.call import SERVER_REALM, Caller
from door.games.knockout.view import SeenBet
from door.term.art.gallery import STOCK_ART
from door.term.cells import WIDTH, Frame, cell
from door.term.differences import changed_runs
from door.term.helpfile import STOCK_HELP, as_paragraphs, parse_help

ANN = Caller("Ann", SERVER_REALM)
STAND_ON_19 = "K 8 9 Q"


@pytest.fixture
def ann(open_house):
    return open_house(regulars=False).visitor(ANN).tap("Come in")


def test_the_cells_add_up_to_the_picture_and_only_changes_are_sent(stack, ann):
    stack(STAND_ON_19)
    ann.tap("Play", "Deal", "Stand")
    since = len(ann.messages)
    ann.tap("More")

    frame = Frame()
    for message in ann.sent("cells"):
        for row, col, text, fg, bg in message["runs"]:
            frame.put(col, row, text, fg, bg)
    assert frame.cells == ann.session.terminal.shown.cells and "▀" in ann.text
    assert [message["clear"] for message in ann.sent("cells")].count(True) == 1
    assert 0 < sum(len(run[2]) for message in ann.sent("cells", since) for run in message["runs"]) < WIDTH
    assert ann.press("Redraw").latest["cells"]["clear"]


def test_a_run_ends_at_a_change_of_colour_or_an_unchanged_cell():
    before, after = Frame(), Frame()
    before.cells[7] = after.cells[7] = cell("x")
    after.put(0, 0, " a b", 15, 1)
    after.put(4, 0, "cde", 14, 1)
    after.put(8, 0, "f", 14, 1)
    assert changed_runs(before, after) == [(0, 0, " a b", 15, 1), (0, 4, "cde", 14, 1), (0, 8, "f", 14, 1)]


def test_a_round_is_told_once_beside_the_pictures_and_its_buttons_hold_still(stack, ann):
    stack("2 8 3 Q 2 K")
    ann.tap("Play")
    since = len(ann.messages)
    ann.tap("Deal", "Hit", "Hit", "Stand")

    assert ann.heard(since)[:-1] == [
        "Dot shuffles a new shoe.", "You bet 10.", "You get 2 of spades.", "Dealer shows 8 of hearts.",
        "You get 3 of clubs: 5.", "You have 5 against 8.", "You get 2 of spades: 7.", "You have 7 against 8.",
        "You get king of hearts: 17.", "You have 17 against 8.", "You stand on 17.",
        "Dealer turns queen of diamonds: 18.", "You lose 10.", "Chips 990. Bet 10.",
    ]  # fmt: skip
    rows = [[one["label"] for one in prompt["buttons"][:-2]] for prompt in ann.sent("prompt", since)]
    assert rows == [
        ["Hit", "Stand", "Double", "Coach"],
        ["Hit", "Stand", "Coach"],
        ["Hit", "Stand", "Coach"],
        ["Deal", "Less", "More", "Fair shoe?"],
    ]
    assert "Your hand: 2 of spades, 3 of clubs: 5." in ann.sent("status", since)[0]["lines"]


def test_tunes_obey_the_sound_switch(stack, ann):
    stack(f"{STAND_ON_19} {STAND_ON_19}")
    assert ann.tap("Play", "Deal", "Stand").sent("tune")
    since = len(ann.messages)
    ann.press(ann.key_under("Sound on")).tap("Deal", "Stand")
    assert "You win 10." in ann.heard(since) and not ann.sent("tune", since) and not ann.sent("bell", since)


def test_plain_text_has_no_cells_and_whole_paragraphs(ann):
    ann.tap("Options")
    assert not {"Characters: auto", "Suits: auto"} & set(ann.labels) and "[C]haracters" not in ann.text
    ann.tap("Display")
    since = len(ann.messages)
    ann.tap("Quit", "Play", "Fair shoe?")

    assert ann.latest["display"]["plain"] and not ann.sent("cells", since) and not ann.prompt["spots"]
    assert any(line.startswith("A seed fixes") and line.endswith("while you played.") for line in ann.heard(since))
    ann.tap("Done", "Quit", "Options", "Display")
    assert not ann.latest["display"]["plain"] and "OPTIONS" in ann.text


def test_paging_through_pictures_tells_each_paragraph_once(ann):
    ann.tap("Help")
    since = len(ann.messages)
    ann.tap("Help file")
    while "More" in ann.labels:
        ann.tap("More")

    paragraphs = as_paragraphs(parse_help(STOCK_HELP.read_bytes(), ann.session.gallery["page"]["body"].width, "ascii"))
    told = [line for message in ann.sent("say", since) for line in message["lines"][1:]]
    assert told == [" ".join(paragraph.split()) for paragraph in paragraphs if paragraph.strip()]


def test_fields_are_named_for_password_managers_and_no_password_comes_back(open_house):
    page = open_house().visitor()
    assert "Tab" not in page.text
    kinds = []
    for line in ("Zoë", "xyzzy-1", "xyzzy-1"):
        kinds.append(page.prompt["field"]["kind"])
        page.press("§").fill(line)  # the line replaces what was typed
    page.tap("Options", "Password")
    for line in ("xyzzy-1", "xyzzy-2", "xyzzy-2"):
        kinds.append(page.prompt["field"]["kind"])
        page.fill(line)

    assert kinds == ["name", "new-password", "new-password", "password", "new-password", "new-password"]
    assert "Your password is changed." in page.heard() and page.session.arrival.name.text == "Zoë"
    assert "xyzzy" not in json.dumps(page.messages)


def test_a_password_sent_twice_is_not_taken_for_a_name(open_house):
    page = open_house().visitor().fill("Ann")
    page.put_line("xyz")  # too short
    page.fill("xyz")
    assert page.prompt["field"]["kind"] == "new-password" and "xyz" not in json.dumps(page.messages)


def test_a_line_with_no_field_open_presses_no_key(ann):
    ann.put_line("q")
    assert "Play" in ann.settle().labels


@pytest.mark.parametrize("line", ["12.5", "q", "-20", "2 0", "1,0", "٢٠", "123456789"])
def test_a_bet_that_is_no_whole_number_is_refused_and_nothing_is_dealt(ann, line):
    ann.tap("Play").press("7").fill(line)
    assert "Bet: 7" not in ann.text
    assert "number" in ann.prompt["complaint"] and "Deal" in ann.labels
    assert not ann.tap("More").prompt["complaint"]


def test_a_bet_replaces_the_digits_already_typed(stack, ann):
    stack(STAND_ON_19)
    assert ann.tap("Play").press("7").prompt["field"]["placeholder"] == "7"
    assert "You bet 250." in ann.fill(" 250 ").heard()


@pytest.mark.parametrize(
    ("way", "spots"),
    [
        ([], {"[K]nockout": "k", "[S]cores": "s", "[Enter] Play": "Enter", "[?]Help": "?", "Sound on": "m"}),
        (["Tables"], {"[2] The Reno Room": "2", "Bets 100 to 5,000": "3", "[R]ules": "r"}),
        (["Play"], {"[Enter] Deal": "Enter", "[+": "+", "-/": "-", "[Q]uit": "q"}),
        (["Learn"], {"[K]eeping count": "k", "Count a real shoe": "t", "[P]airs": "p"}),
        (["Learn", "Keeping count"], {"The running count": "3"}),
        (["Learn", "Other rules"], {"[2] Handheld": "2"}),
        (["Options"], {"[A]nimation": "a", "As others see you": "r", "[M] Sound": "m"}),
        (["Options", "Portrait"], {"[F] Granny": "f"}),
        (["Help"], {"[T]ables": "t", "[O]ptions": "o"}),
        (["Handheld"], {"HIT": "h", "STAND": "s", "SOUND": "m"}),
        (["Options", "Display", "Display", "Display", "Quit", "Handheld"], {"[N] Player": "n", "[O]n/off": "o"}),
    ],
)
def test_choices_can_be_clicked_where_they_are_drawn(ann, way, spots):
    ann.tap(*way)
    assert {words: ann.key_under(words) for words in spots} == spots, ann.text


def test_a_sysops_own_lobby_can_be_clicked(open_house, home):
    (home.path / "ansi").mkdir()
    shutil.copy(STOCK_ART / "lobby.ans", home.path / "ansi")
    ann = open_house().visitor(ANN).tap("Come in")
    assert [ann.key_under(words) for words in ("[P]lay", "[L]earn", "[O]ptions")] == ["p", "l", "o"]


def test_last_words_come_as_a_bye(ann):
    ann.hang_up("The sysop has ended this call.")
    assert ann.settle().messages[-1] == {"type": "bye", "words": "The sysop has ended this call.", "retry": False}


def test_the_schools_main_button_is_the_class_to_take_next(ann):
    ann.tap("Learn")
    assert next(button["key"] for button in ann.prompt["buttons"] if button["role"] == "main") == "f"


def test_a_knockouts_status_gives_each_rivals_chips_and_keeps_a_secret_bet_secret(open_house):
    ann = open_house().visitor(ANN).tap("Come in", "Knockout", "Start")
    status, scene = " ".join(ann.latest["status"]["lines"]), ann.screen

    assert "Chips 1,000. Bet 10." in status and status.count("(house)") >= 4
    rival = next(seat for seat in scene.shown.order if seat != scene.state.seat)
    scene.shown = scene.shown._replace(bets={rival: SeenBet(None, secret=True)})
    assert "bet hidden" not in status and " ".join(scene.status_words()).count("bet hidden") == 1
