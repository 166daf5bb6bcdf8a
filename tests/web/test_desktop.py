"""The page at a desktop's size, with a keyboard and a mouse."""

from tests.harness.caller import BETTING, DECIDING, LOBBY

HOSTILE = "<img src=x onerror=alert(1)><b>&lt;"
COUNT_TUNES = """{
  const start = OscillatorNode.prototype.start;
  window.tunes = 0;
  OscillatorNode.prototype.start = function (when) { window.tunes++; start.call(this, when); };
}"""


def test_a_whole_visit_is_typed_as_on_a_terminal(serve, visitor):
    ann = visitor().open(serve("5H 9S 6C 8D KS  5D 9H 6S 8C").address)
    ann.type("Anx").page.keyboard.press("Backspace")
    ann.type("n", "Name: Ann").type("\nsesame\nsesame\np50\n", DECIDING).type("h", "WIN \\+50").see("Chips 1,050")

    heard = ann.page.get_by_role("log").text_content()
    assert heard.lower().count("king of spades") == 1
    assert "sesame" not in ann.page.content()
    assert ann.page.locator("[aria-live]").count() == 1
    assert ann.page.get_attribute("#screen", "aria-hidden") == "true"
    assert ann.focus() == "game"
    assert "Chips 1,050" in ann.read("Last round", "#status").words("#status")

    ann.type("q", LOBBY).type("q", "You leave with 1,050").until(lambda: ann.focus() == "call")
    ann.type("\n", "Name:").type("Ann\nsesame\np\n", DECIDING)


def test_the_mouse_works_menus_and_the_handheld_and_leaves_the_keyboard_alone(serve, visitor):
    ann = visitor().open(serve("5H 9S 6C 8D 2S 2H").address).type("guest\n", LOBBY)
    ann.page.mouse.move(*ann.place_of("[H]andheld"))
    assert ann.page.evaluate("getComputedStyle(document.querySelector('#screen')).cursor") == "pointer"
    ann.tap_at(*ann.place_of("[H]andheld")).see("SURRENDER")
    ann.tap_at(*ann.place_of(" DEAL ")).until(ann.button("Bet").count)
    ann.until(lambda: "B L A C K J A C K" not in ann.screen())
    ann.tap("Back").see(LOBBY).type("\n", BETTING)  # the clicked button did not take that Enter

    ann.page.keyboard.press("Control+q")
    ann.type("\n", DECIDING)
    ann.button("Hit").focus()
    ann.page.keyboard.press("Tab")
    assert ann.focus() == "Stand"
    ann.type(" ", BETTING).until(lambda: ann.focus() == "game")


def test_a_bet_with_pence_is_refused_from_the_keyboard_and_from_the_input(board, serve, visitor):
    ann = visitor().open(serve("KH 9S 9C 8D").address).sign_up().type("p", BETTING)
    ann.type("10.50\n", "Type a whole number").type("+", "Bet 20")

    ann.page.click("#amount")
    ann.type("10.50\n").read("Type a whole number", "#lead")
    assert ann.page.locator("#lead").bounding_box()["width"] > 100
    assert board.sql("SELECT chips, staked FROM players") == [(1000, 0)]
    ann.type("\n", DECIDING).see("Bet 20")


def test_a_click_belongs_to_the_prompt_that_the_mouse_went_down_on(board, serve, visitor):
    ann = visitor().open(serve("2H 9S 3C 8D 2S 4S 5S").address).sign_up().type("p\n", DECIDING)
    ann.page.mouse.move(*ann.middle_of("Hit"))
    ann.page.mouse.down()
    ann.type("h").read(": 7", "#status").until(ann.button("Hit").count)
    ann.page.mouse.up()
    ann.type("m", "Sound off").type("s").read("You stand on 7")


def test_a_callers_text_stays_text_and_the_plain_display_is_a_log(serve, visitor):
    ann = visitor().open(serve().address).sign_up("<i>Ann")
    ann.type("w").until(ann.button("Write").count)
    ann.type(f"w{HOSTILE}\n").until(lambda: HOSTILE in ann.page.text_content("#narration"))
    assert ann.page.locator("main img, main i").count() == 0

    ann.type("q", LOBBY).type("o", "OPTIONS")
    ann.type("d").until(ann.page.locator("#screen").is_hidden)
    ann.type("q").read(r"(?s)onerror.*THE LOBBY")
    assert ann.page.evaluate("narration.scrollTop") > 0


def test_tunes_play_until_sound_is_switched_off(serve, visitor):
    ann = visitor()
    ann.context.add_init_script(COUNT_TUNES)
    ann.open(serve("AH 9S KC 8D  AS 9H KD 8C").address).type("guest\np", BETTING)
    before = ann.page.evaluate("tunes")
    ann.type("\n", "Chips 1,015").until(lambda: ann.page.evaluate("tunes") > before)
    before = ann.type("m", "Sound off").page.evaluate("tunes")
    ann.type("\n", "Chips 1,030").see(BETTING)
    assert ann.page.evaluate("tunes") == before
