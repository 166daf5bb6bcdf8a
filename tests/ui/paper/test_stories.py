"""What the paper reports, and how it puts it."""

import re
import string
from datetime import date, timedelta
from itertools import pairwise

import pytest

from door.games.paper import edition, readers
from door.games.regulars.cast import CAST, REGULARS
from door.games.season import changes, pacesetters
from door.games.season.pacesetters import Ration
from door.games.upkeep import removals
from door.games.upstairs import attempts
from door.games.upstairs.floors import FLOORS
from door.players import news
from door.players.sysop import roster
from door.term import cells
from door.term.art import Gallery
from door.ui.paper import bigtype, fillers, frontpage
from door.ui.paper.printing import printed
from door.ui.paper.wordings import WORDINGS
from door.ui.voices.voicefile import stock_lines
from tests.games.duels import duelling

TODAY = date(2026, 3, 10)
LONGEST = "W" * 30


def turn_to(casino, days_on):
    casino.pass_days_until(f"{TODAY + timedelta(days_on)} 12:00")


def paper(casino, player=None, days_away=0):
    """It counts as read."""
    if player is None:
        return frontpage.compose(casino.do(edition.for_everyone), stock_lines)
    today = casino.do(edition.for_player, player, days_away)
    casino.do(readers.note_read, player, today.reader.reading)
    return frontpage.compose(today, stock_lines)


def stories(page):
    return {story.kind: story for story in [*page.stories[::-1], page.lead]}


def everything(page):
    return " ".join(f"{story.head} {story.marked_body} {story.coda}" for story in [page.lead, *page.stories])


def keep_day(casino, days_on, **own):
    """Each regular comes third three times, and gets 5 points from the shoe, but for those who are named."""
    for regular in CAST:
        ration = Ration(regular, *own.get(regular.key, ("333", 9, 5, 900)))
        casino.do(pacesetters.keep, TODAY + timedelta(days_on), ration)


def climb(casino, player, floors):
    for floor in FLOORS[:floors]:
        casino.do(roster.grant, player, floor.buy_in)
        casino.do(attempts.begin, player, floor)
        casino.do(attempts.decide, player, True)


def test_every_kind_has_a_head_that_needs_no_name_and_every_head_can_be_set():
    facts = {"who": "Baron", "host_short": "Baron", "season": "12", "days": "three days", "board": "OWL"}
    for kind, wordings in WORDINGS.items():
        assert any("{" not in head for head in wordings.heads), kind
        for head in wordings.heads:
            assert bigtype.can_set(head.format(**facts).upper(), 75), head
    for day in range(50):
        assert bigtype.can_set(fillers.feature_on(TODAY + timedelta(day))[0].upper(), 75)


def test_no_wording_leaves_a_number_without_its_unit():
    for wordings in WORDINGS.values():
        for body in wordings.bodies:
            named = {field for _, field, _, _ in string.Formatter().parse(body)}
            assert "number" not in named or re.search(r"[Ff]loor \{number\}", body)
    assert all("{next}" not in body or re.search(r"[Ff]loor \{next\}", body) for body in WORDINGS["floor"].bodies)


def test_the_regulars_make_news_with_a_mark_and_a_quote(casino):
    keep_day(casino, 0, ivy=("333", 9, 19, 1500), duke=("333", 9, 0, 0))
    keep_day(casino, 1, gus=("111", 30, 20, 9999), skip=("555", 0, 0, 0))
    turn_to(casino, 1)
    page = paper(casino)
    told = stories(page)
    assert "Old Gus (house)" in told["sweep"].marked_body and "(house)" not in told["sweep"].body
    assert told["sweep"].coda.strip('"') in [line.replace('"', "'") for line in stock_lines("gus")["quote good day"]]
    assert told["rout"].subject.name == REGULARS["skip"].seat_name and "no points" in told["rout"].body
    assert "Ivy Ledger" in told["crown house"].body and "19 points" in told["crown house"].body
    assert "Duke Dunmore" in told["shoe broke"].body
    assert "9,999" not in everything(page)  # today's shoe is still secret


def test_a_change_of_leader_is_that_of_the_morning(casino):
    keep_day(casino, 0, ivy=("111", 30, 0, 900))
    keep_day(casino, 1)
    ann, bob = casino.player("Ann"), casino.player("Bob")
    casino.earn(ann, 45)
    turn_to(casino, 1)
    before = stories(paper(casino))["leader new"]
    assert before.subject.holder == ann and "Ivy Ledger" in before.body
    casino.earn(bob, 50)
    assert stories(paper(casino))["leader new"] == before


def test_points_that_an_upgrade_carried_over_are_nobodys_best_day(casino):
    casino.earn(casino.player("Ann"), 340)
    casino.earn(casino.player("Bob"), 1)
    turn_to(casino, 1)
    assert "best day" in stories(paper(casino))
    casino.sql("UPDATE ladder_days SET began = 0")
    assert "best day" not in stories(paper(casino))


def test_who_passed_you_is_in_your_paper_all_day_and_in_nobody_elses(casino):
    me, bob = casino.player("Me"), casino.player("Bob")
    casino.earn(me, 10)
    casino.do(changes.note, me, casino.do(changes.snapshot, me))
    casino.earn(bob, 13)
    turn_to(casino, 1)
    morning = paper(casino, me)
    assert re.search("Bob.*3 points|3 points.*Bob", stories(morning)["passed"].body)
    casino.set_clock("2026-03-11 23:00")
    assert paper(casino, me) == morning
    assert not any(story.is_own for story in stories(paper(casino)).values())
    turn_to(casino, 2)
    assert "passed" not in stories(paper(casino, me)) and "in reach" in stories(paper(casino, me))


def test_duels_are_told_from_each_side_and_once(casino, stack):
    stack(duelling.WINS)
    ann, bob, cy = map(casino.player, ("Ann", "Bob", "Cy"))
    duelling.answer(casino, bob, duelling.send(casino, ann, bob))
    duelling.send(casino, cy, ann)
    turn_to(casino, 1)
    told = stories(paper(casino, ann))
    assert "Bob" in told["duel won"].body and "100 chips" in told["duel won"].body and "duel" not in told
    assert "Cy" in told["challenged"].body
    assert "Ann" in stories(paper(casino, bob))["duel lost"].body
    assert stories(paper(casino))["duel"].subject.holder == ann
    turn_to(casino, 2)
    assert not {"duel won", "challenged"} & set(stories(paper(casino, ann)))


def test_the_owners_defeat_leads_however_much_else_has_happened(casino):
    ann = casino.player("Ann")
    climb(casino, ann, 9)
    casino.now += 60
    for number in range(500):
        casino.do(news.report, ann, f"streak {number}", "wins again.")
    turn_to(casino, 1)
    lead = paper(casino).lead
    assert lead.kind == "owner" and "Ann" in lead.body and "Augusta Sterling (house)" in lead.marked_body


def test_a_banned_player_makes_no_news(casino, stack):
    stack(duelling.WINS)
    cad, me = casino.player("Cad"), casino.player("Me")
    casino.earn(me, 1)
    casino.do(changes.note, me, casino.do(changes.snapshot, me))
    casino.earn(cad, 50)
    climb(casino, cad, 9)
    duelling.answer(casino, cad, duelling.send(casino, me, cad))
    casino.sql("INSERT INTO daily_entries (day_id, player_id, deals, stack, finished) VALUES (1, ?, 20, 999, 1)", cad)
    turn_to(casino, 1)
    assert {"owner", "crown caller", "passed", "duel won", "best day"} <= set(stories(paper(casino, me)))
    casino.do(removals.ban, cad, True)
    for days_on in (1, 5):
        turn_to(casino, days_on)
        assert not re.search(r"(?i)\bcad\b", everything(paper(casino, me)) + everything(paper(casino)))


def test_todays_news_is_the_stop_press_and_older_news_has_its_date(casino):
    me, ann = casino.player("Me"), casino.player("Ann")
    casino.do(news.report, ann, "knockout 1", "wins a Silver knockout against Bob.")
    assert stories(paper(casino, me))["stop press"].body == "Ann wins a Silver knockout against Bob."
    turn_to(casino, 21)
    page = paper(casino, me, days_away=21)
    assert stories(page)["knockout"].body == "10 Mar: Ann wins a Silver knockout against Bob."
    assert "21 days" in stories(page)["back"].body
    assert stories(paper(casino))["archive"].body.startswith("10 Mar: Ann wins")


@pytest.mark.parametrize("column", ["day_id", "at", "since", "days_away", "season_id", "ahead"])
def test_a_damaged_note_of_reading_costs_only_what_it_held(casino, column):
    me = casino.player()
    turn_to(casino, 1)
    paper(casino, me)
    casino.sql(f"UPDATE paper_readers SET {column} = x'ff'")
    assert paper(casino, me).lead.body
    turn_to(casino, 2)
    assert casino.do(readers.is_due, me) and paper(casino, me) and not casino.do(readers.is_due, me)


@pytest.mark.parametrize("name", ["{name}", "{0}", "Gus", "You", "Zoë"])
def test_a_name_stays_text_and_is_never_taken_for_the_houses_in_a_head(casino, name):
    climb(casino, casino.player(name), 1)
    turn_to(casino, 1)
    story = stories(paper(casino))["floor"]
    assert name in story.body and name.upper() not in story.head


@pytest.mark.parametrize("has_regulars", [True, False])
def test_a_month_of_the_longest_names_fits_the_page_and_never_repeats_itself(casino, monkeypatch, has_regulars):
    monkeypatch.setattr(cells, "report_clipped", pytest.fail)
    casino.change(regulars=has_regulars)
    players = [casino.player(LONGEST), casino.player(LONGEST[1:] + "X")]
    casino.sql("UPDATE players SET namesake = id + 10")
    gallery, leads = Gallery(None), []
    for day in range(30):
        turn_to(casino, day)
        keep_day(casino, day, **{CAST[day % 8].key: ("111", 30, day % 20, 99_999_999), "gus": ("555", 0, 0, 0)})
        page = paper(casino, players[0])
        leads.append(page.lead.body)
        for art in (gallery["paper"], gallery.lean["paper"]):
            printed(page, art, gallery["portraits"])
        assert len(page.stories) >= 4
        casino.earn(players[day % 2], 20 + day)
        casino.do(news.report, players[1], "broke", f"goes broke at {'table ' * day}.")
    assert all(today != yesterday for today, yesterday in pairwise(leads))


@pytest.mark.parametrize(("points", "kind"), [(35, "house outscored"), (20, "day among regulars")])
def test_a_caller_who_played_alone_is_measured_against_the_regulars(casino, points, kind):
    keep_day(casino, 0, ivy=("111", 30, 0, 900))
    casino.earn(casino.player(), points)
    turn_to(casino, 1)
    told = stories(paper(casino))
    assert f"{points} points" in told[kind].body and "best day" not in told
    assert kind == "house outscored" or "seven of the eight regulars" in told[kind].body


@pytest.mark.parametrize(("best", "kinds"), [(930, {"shoe cruel"}), (1080, set()), (1500, {"shoe rich"})])
def test_the_best_stack_is_called_rich_only_if_it_is(casino, best, kinds):
    keep_day(casino, 0, skip=("333", 9, 5, best))
    turn_to(casino, 1)
    assert {"shoe cruel", "shoe rich"} & set(stories(paper(casino))) == kinds


@pytest.mark.parametrize(("points", "kind"), [(20, "gaining"), (8, "losing ground"), (14, "out of reach")])
def test_a_long_chase_is_told_by_how_the_gap_moved(casino, points, kind):
    me = casino.player()
    keep_day(casino, 0, **{regular.key: ("333", 90, 5, 900) for regular in CAST})
    keep_day(casino, 1), keep_day(casino, 2)
    casino.earn(me, 5)
    turn_to(casino, 1)
    casino.earn(me, points)
    turn_to(casino, 2)
    story = stories(paper(casino, me))[kind]
    assert kind == "out of reach" or re.search(r"\b6 points", story.body)


def test_the_best_caller_hears_of_the_title_as_the_season_closes(casino):
    me, bob = casino.player("Me"), casino.player("Bob")
    casino.earn(me, 2), casino.earn(bob, 1)
    keep_day(casino, 0, **{regular.key: ("333", 90, 5, 900) for regular in CAST})
    turn_to(casino, 1)
    assert "near title" not in stories(paper(casino, me))
    turn_to(casino, 19)
    assert "near title" in stories(paper(casino, me)) and "near title" not in stories(paper(casino, bob))


def test_a_floor_that_held_is_in_the_climbers_paper_until_it_falls(casino):
    me = casino.player()
    casino.do(attempts.begin, me, FLOORS[0])
    casino.do(attempts.decide, me, False)
    casino.do(attempts.dismiss, me)
    turn_to(casino, 1)
    body = stories(paper(casino, me))["floor held"].body
    assert "Skip Sparks" in body and "one try" in body
    climb(casino, me, 1)
    casino.do(attempts.dismiss, me)
    turn_to(casino, 2)
    assert "floor held" not in stories(paper(casino, me))
