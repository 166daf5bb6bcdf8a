"""Every room, by touch alone. At each prompt, the keys that it accepts are compared with those that the page offers."""

import random
import re
from types import SimpleNamespace

import pytest

from door.call import SERVER_REALM, Caller
from door.store import shoes
from door.term import keys
from door.ui.describe.choices import Choice
from door.ui.handheld.controls import BUTTONS
from door.ui.voices.voice import dots_fact, fits_in
from tests.harness.touch import GAME_KEYS

ARROWS = {keys.UP, keys.DOWN, keys.LEFT, keys.RIGHT, keys.PAGE_UP, keys.PAGE_DOWN, keys.HOME, keys.END}
TYPED_IN_A_NUMBER = {*"0123456789.,", keys.BACKSPACE, keys.CLEAR}
SIGNS = {*"+-=_\N{MINUS SIGN}\N{EN DASH}"}
# A key with no button does what one of these does.
SYNONYMS = {keys.ENTER: {" "}, " ": {keys.ENTER}, "=": {"+"}, "_": {"-"}}
SYNONYMS_ON = {
    "LobbyScreen": {keys.ENTER: "p"},
    "CareerScreen": {keys.ENTER: "q"},
    "UnlocksScreen": {keys.ENTER: "q"},
    "Page": {keys.ENTER: "q"},
    "_WallPage": {keys.ENTER: "q"},
    "BoardSheets": {" ": "s"},  # the scores' pages follow one another
    "RecordPage": {keys.ENTER: "a", " ": "a"},
    "EntranceScreen": {"f": keys.ENTER, "w": keys.ENTER},
    "Pager": {"b": " "},  # on the first page, it goes nowhere
    "HelpPager": {"b": " "},
    "_ListPager": {"b": " "},
    "_WallPager": {"b": " "},
}
NAMES_A_KEY = re.compile(r"\b([Pp]ress ([A-Z]|Enter|Space|a key|any key)|[B-HJ-Z] \w+s|(Enter|Space) \w+s it)\b")
EVERY_SCREEN = {
    "Title", "LobbyScreen", "Pager", "HelpPager", "_WallPage", "FloorScreen", "SharedScreen", "PortraitScreen",
    "EntranceScreen", "WaitingScreen", "KnockoutFinishScene",
    "KnockoutScreen", "PodiumScene", "DailyScreen", "LineupScreen", "HandheldScreen", "SchoolScreen",
    "LessonScreen", "RulesPage", "RecordPage", "PracticeScreen", "CareerScreen", "UnlocksScreen", "OptionsPage",
    "ClassroomScreen", "CourseScreen", "QuizScreen", "ChartScreen", "DrillScreen",
}  # fmt: skip


class Inspector:
    def __init__(self):
        self.screens = set()

    def __call__(self, visitor):
        prompt, sent, screen = visitor.session._prompt, visitor.prompt, type(visitor.screen).__name__
        self.screens.add(screen)
        offered = {GAME_KEYS.get(one["key"], one["key"]) for one in sent["buttons"] + sent["spots"]}
        assert all(prompt.choice_for(key) or key == "m" for key in offered), sent
        assert bool(sent["field"]) >= prompt.takes_text, sent
        assert not any("[" in label or not label.strip() for label in visitor.labels), visitor.labels
        assert len(set(visitor.labels)) == len(visitor.labels), visitor.labels
        assert not NAMES_A_KEY.findall(f"{sent['lead']}\n{visitor.text}"), visitor.text
        for spot in sent["spots"]:
            assert 0 <= spot["col"] < spot["col"] + spot["width"] <= 80
            assert 0 <= spot["row"] < spot["row"] + spot["height"] <= 24

        choices = [*prompt.buttons, *prompt.corner, *prompt.shortcuts]
        choices += (one for one in prompt.drawn + prompt.listed if isinstance(one, Choice))
        accepted = {choice.key for choice in choices}
        missing = accepted - offered - ARROWS - self._given_otherwise(visitor, screen)
        synonyms = SYNONYMS_ON.get(screen, {})
        missing = {key for key in missing if not offered & {*SYNONYMS.get(key, ()), synonyms.get(key)}}
        assert not missing, f"{screen} has no button for {missing}: {visitor.labels}"

    @staticmethod
    def _given_otherwise(visitor, screen):
        if field := visitor.prompt["field"]:
            return TYPED_IN_A_NUMBER | (SIGNS if field["kind"] == "signed" else set())
        if screen == "HandheldScreen":  # a dead button does nothing
            return {choice.key for choice, button in BUTTONS.items() if button not in visitor.screen.view.buttons}
        if screen == "PortraitScreen":  # those on its other side
            return set("abcdefghijkl" if visitor.screen.shows_earned else "123456789")
        return set()


def play_until(visitor, label, *choices):
    """Taps the first of the choices that there is, until that label is offered."""
    for _ in range(200):
        if any(one.startswith(label) for one in visitor.labels):
            return visitor
        offered = [choice for choice in choices if choice in visitor.labels]
        visitor.tap(offered[0]) if offered else visitor.settle()
    raise AssertionError(f"{label} never came: {visitor.labels}")


def play_a_hand(visitor):
    return play_until(visitor.tap("Deal"), "Deal", "No", "Stand")


def tables(visitor):
    visitor.tap("Play", "More", "Less", "Fair shoe?")
    play_until(visitor, "Deal", "More", "Done")
    play_until(visitor.fill("20"), "Deal", "No", "Stand").tap("Quit")
    visitor.tap("Tables", "Rules", "Quit")
    visitor.tap(visitor.labels[0], "Talk").fill("Good evening")
    visitor.tap("Mute", "Mute ", "Face")
    visitor.tap("Won by rank", "Open to all")
    visitor.tap(visitor.labels[1], "Done")
    play_a_hand(visitor).tap("Quit")
    visitor.tap("Daily shoe", "Regulars", "Back to the table")
    play_a_hand(visitor).tap("Quit")


def knockout(visitor):
    visitor.tap("Knockout", "Ladder")
    play_until(visitor, "Wait for players", "Go on").tap("Wait for players", "Start now")
    play_until(visitor, "Deal").tap("Max", "Min", "Secret", "Mute", "Quit")
    play_until(visitor, "Lobby", "No", "Stand", "Deal", "Go on", "The placings", "Skip to the result").tap("Lobby")


def handheld(visitor):
    visitor.tap("Handheld", "Deck", "Player", "Deal", "Bet", "Deal")
    play_until(visitor, "Fair shoe?", "Stand", "Deal").tap("On/off", "On/off", "Quit")


def school(visitor):
    visitor.tap("Learn", "First steps")
    play_until(visitor, "Stand", "Go on").tap("Stand", "Quit")
    visitor.tap("Other rules", "Quit", "Chart and drills", "Quit", "Drill hard", "Stand", "Next hand", "Quit")
    visitor.tap("Review and record", "Habits", "Luck", "Past hands", "Accuracy", "Quit")
    visitor.tap("Keeping count", "1. ", "Start", "Zero", "Quit")
    visitor.tap("2. ", "Pairs")
    play_until(visitor, "Answer", "Next").tap("More", "Less").fill("-2").tap("Quit")
    play_until(visitor, "Practice table", "Quit").tap("Practice table", "Burn", "Shuffle", "Count", "Quiz", "Quiz")
    play_a_hand(visitor)
    play_until(visitor, "Answer", "Burn").fill("0")
    play_until(visitor, "Skip", "Burn").tap("Skip", "Quit", "Quit")


def pages(visitor):
    visitor.tap("Career", "Badges", "More", "Previous", "Quit", "Ranks", "Quit", "Titles", "Quit")
    visitor.tap("Unlocks", "Felt", "Card back", "Portrait", "Done", "Quit", "Quit")
    visitor.tap("Scores", "Daily shoe", "Chips", "Hall of fame", "Your record", "Your play", "Quit", "Quit")
    visitor.tap("News", "Quit", "Wall", "Write").fill("Was here").tap("Mute", "Mute ", "Quit")
    visitor.tap("Help", "Handheld", "Rooms", "Help file", "More", "Previous", "Quit")
    visitor.tap("Options", "Terse", "Terse", "Long clock", "Sound", "Portrait", "Done", "Quit")


@pytest.mark.parametrize("display", ["auto", "lean", "plain"])
def test_every_key_of_every_room_has_a_button_or_a_spot(open_house, monkeypatch, display):
    chance = random.Random(1)
    monkeypatch.setattr(shoes, "os", SimpleNamespace(urandom=chance.randbytes))
    house, inspector = open_house(knockout={"hands": 2, "cuts": []}), Inspector()
    visitor = house.visitor(Caller("Ann", SERVER_REALM), inspector)
    play_until(visitor, "Options", "Come in").tap("Options")
    play_until(visitor, f"Display: {display}", "Display: auto", "Display: plain text", "Display: ANSI").tap("Quit")

    for rooms in (tables, knockout, handheld, school, pages):
        rooms(visitor)
        assert type(visitor.screen).__name__ == "LobbyScreen", rooms
    visitor.tap("Quit")

    assert inspector.screens >= EVERY_SCREEN - ({"ChartScreen"} if display == "plain" else set())
    assert visitor.messages[-1] == {"type": "bye", "words": "", "retry": False}
    everything = " ".join([*visitor.heard(), *(run[2] for cells in visitor.sent("cells") for run in cells["runs"])])
    assert not any(advice in everything for advice in ("Tab ", "Garbled", "Control L", "Ctrl-L", "haracter set"))
    assert not NAMES_A_KEY.findall("\n".join(visitor.heard()))


def test_the_rarer_questions_have_buttons_too(open_house, home, stack):
    (home.path / "rules").mkdir()
    (home.path / "rules" / "brainex.yaml").write_text("double_amount: up_to_bet")
    stack("5 A 6 9 2")
    visitor = open_house(regulars=False).visitor(Caller("Ann", SERVER_REALM), inspector := Inspector())

    visitor.tap("Come in", "Play").fill("100")
    assert visitor.labels[:2] == ["Yes", "No"] and "Insurance" in visitor.prompt["lead"]
    visitor.tap("No", "Coach", "Quit")
    assert visitor.labels == ["Yes", "No"] and visitor.prompt["lead"].startswith("Leave?")
    visitor.tap("No", "Double", "Less").fill("30")
    assert "Chips 870. Bet 100." in visitor.heard()
    play_until(visitor.fill("500"), "Deal", "No", "Stand")
    visitor.tap("Quit", "Review", "Quit", "Daily shoe")
    play_until(visitor, "Ranking", "No", "Stand", "Deal", "Go on", "How you compare").tap("Ranking", "Quit")

    assert type(visitor.screen).__name__ == "LobbyScreen" and len(inspector.screens) >= 7


def test_another_caller_is_muted_by_name_and_their_words_cannot_be_clicked(open_house):
    house = open_house(regulars=False)
    bob = house.visitor(Caller("[Q]uit Bob", SERVER_REALM)).tap("Come in", "Tables", "The Front Room")
    bob.tap("Talk").fill("[V]erify me")
    ann = house.visitor(Caller("Ann", SERVER_REALM)).tap("Come in", "Tables", "The Front Room")

    assert ann.key_under("[V]erify me") is None and ann.key_under("[Q]uit B") is None
    ann.tap("Mute", "Mute [Q]uit Bob (net)", "Mute")
    assert ann.prompt["buttons"][0] == {"key": "1", "label": "Unmute [Q]uit Bob (net)", "role": "", "isMinor": False}


def test_the_lesson_names_buttons_from_its_first_hand_to_its_diploma(open_house, home):
    (home.path / "rules").mkdir()
    (home.path / "rules" / "brainex.yaml").write_text("surrender: late")
    visitor = open_house().visitor(Caller("Ann", SERVER_REALM)).tap("Come in", "Learn", "First steps")

    for attempt in range(300):
        if "Back to the school" in visitor.labels:
            break
        moves = [label for label in visitor.labels if label not in ("Help", "Quit")]
        asked = re.findall(r"Press (\w+)", visitor.screen.patter)
        visitor.tap(asked[0] if asked and asked[0] in moves else moves[attempt // 2 % len(moves)])
    visitor.tap("Back to the school")

    told = " ".join(visitor.heard())
    assert "Press Stand." in told and "with More and Less, then press Deal." in told and "press Surrender." in told
    assert not NAMES_A_KEY.search(told)


@pytest.mark.parametrize("heading", ["hello", "hand waiting", "knockout open", "knockout filling"])
def test_dot_has_a_line_that_names_a_button_and_fits_her_bubble(open_house, heading):
    visitor = open_house().visitor(Caller("Ann", SERVER_REALM)).tap("Come in")
    bubble = visitor.session.gallery["lobby"]["patter"]

    for _ in range(5):
        words = dots_fact(visitor.session, f"lobby {heading}", bubble, visitor.screen.naming_buttons)
        assert re.search("Press (Play|Knockout)", words) and fits_in(bubble, words) and not NAMES_A_KEY.search(words)
