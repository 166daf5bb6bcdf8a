"""The lobby, the rooms off it that are not games, and the scenes, as a phone's elements."""

import re
import sqlite3
from contextlib import closing

import pytest

from door.call import SERVER_REALM, Caller, PageInput
from door.players.career.honours import BADGES
from door.players.options import CHOICES
from door.players.ranks import RANKS
from door.ui.options.page import spelled
from door.ui.register import ROOMS
from door.ui.voices.voice import fits_in
from door.ui.voices.voicefile import DOT, filled, stock_lines

FOR_A_TERMINAL = re.compile(r"\[\w+\]|[Pp]ress [A-Z]\b|───|---|   ")
OPTIONS = {
    "display": "Display", "speed": "Animation", "sound": "Sound", "terse": "Terse text", "long_clock": "Long clock"
}  # fmt: skip


def plain(spans):
    return "".join(span[0] for span in spans)


def tiles(visitor):
    return [tile for part in visitor.latest["parts"]["parts"] for tile in part.get("tiles", [])]


def shown(visitor):
    lines = []
    for part in visitor.latest["parts"]["parts"]:
        lines.append(part.get("text", []))
        for tile in part.get("tiles", []):
            lines += [tile["title"], tile["value"], *tile["lines"]]
    return [plain(line) for line in lines if line]


def tap_tile(visitor, title):
    key = next(tile["key"] for tile in tiles(visitor) if plain(tile["title"]) == title)
    assert key in [button["key"] for button in visitor.prompt["buttons"]]
    return visitor.give(PageInput(key, prompt=visitor.prompt["number"]))


def run_sql(home, script):
    with closing(sqlite3.connect(home.database)) as connection:
        connection.executescript(script)


def earn_a_promotion(home):
    run_sql(
        home,
        "UPDATE careers SET skill = 15, best_skill = 15, best_run = 15;"
        "INSERT INTO tallies (player_id, deed, total) VALUES (1, 'five-card wins', 1)",
    )


def arrive(house, name="Ann", is_phone=True):
    return house.visitor(Caller(name, SERVER_REALM), is_phone=is_phone).tap("Come in")


def test_the_lobby_leads_with_the_chips_and_the_ration_and_has_every_room(open_house):
    ann = arrive(open_house())
    titles = [plain(tile["title"]) for tile in tiles(ann)]
    assert titles[:5] == ["1,000 chips", "Knockout", "Daily shoe", "Upstairs", "Versus"]
    assert {*titles[1:], "Play"} == {room.label for room in ROOMS.values()}
    assert all(tile["picture"] for tile in tiles(ann))
    assert {"20 deals to play", "You are not on the ladder yet.", "Ann (net)"} <= set(shown(ann))
    assert "Dot" in ann.text and not ann.latest["bars"]["status"]


def test_what_is_waiting_comes_with_the_chips(open_house, stack):
    stack("K 9 6 9")
    house = open_house()
    ann = arrive(house).tap("Play", "Deal")
    ann.hang_up("")
    house.loop.run_until_complete(ann.call)
    again = arrive(house)
    assert shown(again)[:2] == ["990 chips", "You have a hand open at your table."]
    assert tiles(again)[0]["standsOut"]


def test_each_of_dots_lobby_lines_names_buttons_and_fits_the_phones_bubble(open_house):
    ann = arrive(open_house())
    bubble = ann.session.gallery["phone/lobby"]["patter"]
    for heading, lines in stock_lines(DOT).items():
        if heading.startswith("lobby"):
            worded = [ann.screen.naming_buttons(filled(line, {"count": 10})) for line in lines]
            assert not FOR_A_TERMINAL.search(" ".join(worded))
            assert any(fits_in(bubble, line) for line in worded), heading


def test_a_long_message_of_the_day_leads_on_to_the_paper(home, open_house):
    house = open_house()
    home.path.joinpath("motd.txt").write_text("Closed on Sunday.\n\nOpen on Monday.")
    ann = arrive(house)
    assert "Closed on Sunday. Open on Monday." in shown(ann)
    assert shown(tap_tile(ann, "News")) == ["Closed on Sunday.", "Open on Monday."]
    assert ann.tap("The paper").latest["parts"]["parts"][0]["style"] == "newsprint"


def test_the_paper_runs_the_stories_of_the_wide_page(open_house):
    house = open_house()
    narrow, wide = arrive(house).tap("News"), arrive(house, "Bob", is_phone=False).tap("News")
    dateline, headline, lead, *stories, ear = tiles(narrow)
    assert plain(dateline["title"]) in wide.text and headline["standsOut"] and lead["picture"]
    assert stories and all(plain(story["title"]) in wide.text for story in stories)
    assert plain(ear["title"]).partition(":")[0] in wide.text


@pytest.mark.parametrize(
    "way",
    [
        "News", "Wall", "Wall/Mute", "Wall/Write", "Options", "Options/Portrait", "Options/Portrait/Won by rank",
        "Career", "Career/Badges", "Career/Ranks", "Career/Games", "Career/Titles", "Career/Unlocks",
    ],
)  # fmt: skip
def test_a_page_has_elements_that_work_and_nothing_meant_for_a_terminal(open_house, way):
    ann = arrive(open_house()).tap(*way.split("/"))
    assert shown(ann) and not FOR_A_TERMINAL.search("\n".join(shown(ann)))
    assert {tile["key"] for tile in tiles(ann)} <= {None, *(button["key"] for button in ann.prompt["buttons"])}


def test_the_wall_shows_a_new_line_as_it_was_typed(open_house):
    house = open_house(regulars=False)
    arrive(house).tap("Wall", "Write").fill("<b>[Q]uit</b>")
    bob = arrive(house, "Bob").tap("Wall")
    assert shown(bob) == ["Ann (net)", "now", "<b>[Q]uit</b>"] and tiles(bob)[0]["standsOut"]
    assert "Ann (net)" not in shown(tap_tile(bob.tap("Mute"), "Mute Ann (net)"))


def test_the_trophy_case_has_every_badge_and_its_meaning_without_a_tap(open_house):
    ann = arrive(open_house()).tap("Career")
    text = "\n".join(shown(ann))
    assert all(badge.name in text and badge.task in text for badge in BADGES)
    assert not [label for label in ann.labels if label.startswith(("Next", "Previous"))]


def test_a_promotion_is_shown_and_what_it_unlocks_is_picked_by_a_tap(home, open_house):
    ann = arrive(open_house())
    earn_a_promotion(home)
    ann.tap("Career")
    assert shown(ann)[:2] == ["Your rank is now Apprentice!", "It unlocks the frog portrait and red cards."]
    gallery, painting = ann.session.gallery, ann.screen.for_phone().picture
    assert painting.crop(gallery["phone/promotion"]["emblem"]).cells == gallery["trophies"].sprite("rank1").cells
    assert shown(ann.tap("Go on", "Titles"))[:2] == ["Ann (net)", RANKS[1].title]

    tap_tile(ann.tap("Done", "Unlocks"), "Red")
    assert ann.session.options.back == "red"
    assert [plain(tile["title"]) for tile in tiles(ann) if tile["key"]] == ["Green", "Blue", "Red"]
    assert tap_tile(ann.tap("Portrait"), "Frog").session.options.portrait == "frog"


def test_going_broke_has_its_painting_without_the_board(home, open_house):
    ann = arrive(open_house(top_up_to=0))
    run_sql(home, "UPDATE players SET chips = 0")
    ann.tap("Play")
    assert shown(ann)[0] == "You have too few chips for this table."
    assert ann.screen.for_phone().picture.cells == ann.session.gallery["phone/broke"].sprite("strip").cells


@pytest.mark.parametrize("option", OPTIONS)
def test_every_value_of_an_option_is_set_by_a_click_on_a_desktop(open_house, option):
    house = open_house()
    for number, value in enumerate(CHOICES[option]):
        ann = arrive(house, f"Ann {number}", is_phone=False).tap("Options")
        ann.give(PageInput(key_on_picture(ann, OPTIONS[option], spelled(value)), prompt=ann.prompt["number"]))
        assert getattr(ann.session.options, option) == value


def test_a_phone_is_offered_only_the_options_that_mean_something_there(open_house):
    ann = arrive(open_house()).tap("Options")
    titles = [plain(tile["title"]) for tile in tiles(ann)]
    assert titles[:10] == ["Pictures", "Plain text", "Slow", "Normal", "Fast", "Off", "On", "Off", "On", "Off"]
    for option in ("speed", "sound", "long_clock"):
        for value in CHOICES[option]:
            assert getattr(ann.tap(f"{OPTIONS[option]}: {spelled(value)}").session.options, option) == value


def test_plain_text_on_a_phone_has_sound_and_goes_back_to_the_display_that_was_stored(open_house):
    ann = arrive(open_house())
    ann.session.options = ann.session.options._replace(display="lean")
    assert tap_tile(ann.tap("Options"), "Pictures").session.options.display == "lean"
    tap_tile(ann, "Plain text")
    (key,) = [one["key"] for one in ann.prompt["buttons"] if one["label"] == "Sound: on" and not one["role"]]
    assert not ann.give(PageInput(key, prompt=ann.prompt["number"])).session.options.sound
    assert ann.tap("Display").session.options.display == "lean"


def test_the_board_that_is_shown_has_the_current_tab(open_house):
    ann = arrive(open_house()).tap("Scores")
    for board in ("Chips", "Your record", "Season"):
        assert [one["label"] for one in ann.tap(board).prompt["buttons"] if one["role"] == "current"] == [board]


def key_on_picture(visitor, option, value):
    lines = [re.sub(r"\[(\w)\]", r"\1", line).lower() for line in visitor.text.splitlines()]
    row = next(row for row, line in enumerate(lines) if row and option.lower() in line)
    col = re.search(rf"(  |«){value}\b", visitor.text.splitlines()[row]).end() - 1
    spots = [spot for spot in visitor.prompt["spots"] if spot["row"] == row]
    (key,) = [spot["key"] for spot in spots if 0 <= col - spot["col"] < spot["width"]]
    return key
