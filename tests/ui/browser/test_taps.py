"""Which taps count, and what becomes of a number that is typed."""

import pytest

from door.call import SERVER_REALM, Caller, PageInput
from door.ui.describe.numbers import NOT_WHOLE

LOW_CARDS = "2 8 3 Q 2 2 2 2"


@pytest.fixture
def ann(open_house):
    return open_house(regulars=False).visitor(Caller("Ann", SERVER_REALM)).tap("Come in")


def tap_on(visitor, label):
    """It is made now, and may arrive later."""
    key = next(button["key"] for button in visitor.prompt["buttons"] if button["label"] == label)
    return PageInput(key, prompt=visitor.prompt["number"])


def bet_shown(visitor):
    return visitor.prompt["field"]["placeholder"]


@pytest.mark.parametrize("together", [True, False])
def test_two_taps_on_one_prompt_draw_one_card(stack, ann, together):
    stack(LOW_CARDS)
    hit = tap_on(ann.tap("Play", "Deal"), "Hit")
    if together:
        ann.give(hit, hit)
    else:
        ann.give(hit).give(hit)
    assert "You stand on 7." in ann.tap("Stand").heard()


@pytest.mark.parametrize("text", [None, "10"])
def test_a_second_deal_does_not_bet_again_over_a_blackjack(stack, ann, text):
    stack("A 9 K 8  A 9 K 8")
    deal = tap_on(ann.tap("Play"), "Deal")._replace(text=text)
    assert ann.give(deal, deal).give(deal).heard().count("You bet 10.") == 1
    assert ann.tap("Deal").heard().count("You bet 10.") == 2


def test_steps_and_the_deal_after_them_all_count_however_slow_the_line(stack, ann):
    stack(LOW_CARDS)
    more, deal = tap_on(ann.tap("Play"), "More"), tap_on(ann, "Deal")
    assert "You bet 50." in ann.give(more, more).give(more).give(more, deal).heard()


def test_a_tap_does_not_follow_its_key_to_another_screen(ann):
    back = tap_on(ann.tap("Play"), "Quit")
    assert "Play" in ann.give(back, back).give(back).labels and not ann.call.done()


def test_a_tap_on_a_prompt_that_was_never_sent_is_ignored(ann):
    assert "Play" in ann.give(PageInput("p", prompt=ann.prompt["number"] + 1)).labels


def test_the_keyboard_still_types_ahead(stack, ann):
    stack(LOW_CARDS)
    assert "You bet 50." in ann.press("p50\r").heard()


def test_no_tap_is_lost_on_the_handhelds_bet(ann):
    bet = tap_on(ann.tap("Handheld", "Deal"), "Bet")
    before = ann.screen.view.bets[0]
    assert ann.give(*[bet] * 9).screen.view.bets[0] == before + 90


def test_no_tap_is_lost_in_the_countdown(ann):
    turn = tap_on(ann.tap("Learn", "Keeping count", "2. ", "In ones"), "Next")
    assert "Card 21 of 46" in ann.give(*[turn] * 20).text


def test_a_second_tap_on_a_tag_does_not_answer_the_next_card(ann):
    ann.tap("Learn", "Keeping count", "1. ", "Start")
    for _ in range(5):
        answered = len(ann.screen.marks)
        zero = tap_on(ann, "Zero")
        assert len(ann.give(zero, zero).give(zero).screen.marks) == answered + 1
        if "Zero" not in ann.labels:
            ann.press("Enter")


def test_anothers_talk_is_no_new_question(stack, open_house):
    stack(LOW_CARDS)
    house = open_house(regulars=False)
    ann, bob = (house.visitor(Caller(name, SERVER_REALM)) for name in ("Ann", "Bob"))
    for visitor in (ann, bob):
        visitor.tap("Come in", "Tables", "The Front Room")
    deal = tap_on(ann, "Deal")
    bob.tap("Talk").fill("Good evening")
    while "Good evening" not in " ".join(ann.heard()):
        ann.settle()
    ann.give(deal)
    while "Deal" in ann.labels:
        ann.settle()
    assert ann.screen.bet == 10


def test_a_typed_bet_is_stepped_from_and_outlasts_other_choices(open_house):
    ann = open_house().visitor(Caller("Ann", SERVER_REALM))
    ann.tap("Come in", "Knockout", "Start").give(PageInput("", "300"))
    assert bet_shown(ann.tap("Secret").press("m").tap("Help", "Quit")) == "300"
    assert bet_shown(ann.tap("More")) == "310"


@pytest.mark.parametrize("typed", ["10.50", "10,50", "10."])
def test_a_bet_with_pence_is_refused_from_the_keyboard(ann, typed):
    ann.tap("Play").press(f"{typed}\r")
    assert ann.prompt["lead"] == NOT_WHOLE and bet_shown(ann) == "10" and NOT_WHOLE in ann.text
    assert not ann.tap("More").prompt["lead"]


def test_a_bet_may_be_typed_with_the_comma_that_the_game_shows(ann):
    assert ann.tap("Play").press("1,000").screen.bet == 1000


def test_a_double_tap_on_a_refused_bet_deals_nothing(ann):
    deal = tap_on(ann.tap("Play"), "Deal")
    ann.give(deal._replace(text="10.50"), deal)
    assert ann.prompt["complaint"] == NOT_WHOLE and "Deal" in ann.labels and "You bet 10." not in ann.heard()


@pytest.mark.parametrize("age", range(3))
def test_a_back_cannot_end_the_call_whichever_prompt_it_names(ann, age):
    """Prompts are numbered afresh after a reconnection, so a late tap may name any."""
    back = tap_on(ann.tap("Play"), "Quit")
    ann.give(back)
    ann.give(back._replace(prompt=ann.prompt["number"] - age))
    assert not ann.session.has_quit and "Play" in ann.labels
    assert ann.tap("Quit").session.has_quit
