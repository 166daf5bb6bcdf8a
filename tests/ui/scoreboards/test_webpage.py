import asyncio
import datetime
from html.parser import HTMLParser

import pytest

from door.games import daily_marks, scoreboards
from door.games.upkeep import removals
from door.players import news
from door.store.faults import DatabaseFault
from door.ui.scoreboards import webpage

TODAY = datetime.date(2026, 3, 10)
HOSTILE = ["<script>alert`1`</script>", '"><img src=x onerror=a>', "</bdi></table><!--", "&lt;b&gt; 'x' &amp"]


class Parsed(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.tags, self.links, self.texts = set(), [], []
        self.feed(page.decode())
        self.text = "".join(self.texts)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.links += [value for name, value in attrs if name in ("href", "src")]
        assert not any(name == "style" or name.startswith("on") for name, _ in attrs)

    def handle_data(self, data):
        self.texts.append(data)


class Services:
    """Its database can only be read, and counts how often it is."""

    def __init__(self, casino, fault=None):
        self.database, self._casino, self._fault, self.reads = self, casino, fault, 0
        self.voices = {}

    async def read(self, query, *args):
        self.reads += 1
        await asyncio.sleep(0)
        if self._fault:
            raise self._fault
        with self._casino.database.reading() as tx:
            return query(tx, *args)


def page_of(casino, today=TODAY):
    return webpage.render(casino.do(scoreboards.gather, 25, 24), today)


def make_famous(casino, player):
    casino.play(player, 10, "S")
    casino.earn(player, 6)
    casino.do(news.report, player, "test", "beats <i>all</i>.")


def test_a_new_casino_has_words_for_every_empty_board(casino):
    casino.change(regulars=False)
    page = Parsed(page_of(casino))
    for words in ("Nobody has played", "No caller has finished", "earn points", "No season has", "Season 1, day 1"):
        assert words in page.text
    assert "table" not in page.tags
    assert [link for link in page.links if not link.startswith("#")] == ["scores.css", "favicon.svg", "./"]


@pytest.mark.parametrize("name", HOSTILE)
def test_a_name_stays_text_on_every_board(casino, stack, name):
    stack("K 9 K 9 K 9 K 9")
    casino.change(season_min_rounds=1)
    make_famous(casino, player := casino.player(name))
    casino.end_season(TODAY)
    make_famous(casino, player)
    casino.sql("INSERT INTO daily_entries (day_id, player_id, deals, stack, finished) VALUES (1,?,10,1234,1)", player)
    sections = page_of(casino).split(b"<section")[1:]
    assert len(sections) == 5
    for section in map(Parsed, sections):
        assert name in section.texts
        assert not section.tags & {"script", "img", "b", "i"}
    assert "beats <i>all</i>." in section.text


def test_guests_and_the_banned_are_left_out_and_so_is_the_seed(casino, stack):
    stack("K 9 K 9")
    casino.change(regulars=True)
    marks = casino.do(daily_marks.post)
    for player in (casino.player("Ann"), casino.arrive("guest", "guest").player, cheat := casino.player("Cheat")):
        make_famous(casino, player)
    casino.do(removals.ban, cheat, True)
    text = Parsed(page_of(casino)).text
    assert "1Ann1,0101" in text
    assert "Guest" not in text and "Cheat" not in text
    assert marks and all(f"{mark.regular.marked_name}{mark.stack:,}" in text for mark in marks)
    assert casino.sql("SELECT seed FROM days")[0][0].hex() not in text


def test_yesterdays_shoe_is_not_passed_off_as_todays(casino):
    entry = "INSERT INTO daily_entries (day_id, player_id, deals, stack, finished) VALUES (1,?,10,1234,1)"
    casino.sql(entry, casino.player())
    assert b"crowned at midnight" in page_of(casino)
    assert "The shoe of 10 March. Nobody has opened today's" in Parsed(page_of(casino, TODAY.replace(day=12))).text


def test_a_crowd_costs_one_read_until_the_page_is_stale(casino, monkeypatch):
    async def visit(services):
        visits = [asyncio.create_task(webpage.scores_page(services)) for _ in range(50)]
        await asyncio.sleep(0)
        visits.pop(0).cancel()
        assert len({*await asyncio.gather(*visits), await webpage.scores_page(services)}) == services.reads == 1
        monkeypatch.setattr(webpage, "FRESH_SECONDS", 0)
        await webpage.scores_page(services)
        assert services.reads == 2

    asyncio.run(visit(Services(casino)))


def test_a_database_in_trouble_is_not_asked_again_by_everyone(casino):
    async def visit(services):
        for _ in range(3):
            with pytest.raises(DatabaseFault):
                await webpage.scores_page(services)
        assert services.reads == 1

    asyncio.run(visit(Services(casino, DatabaseFault(casino.home.database, "is locked", "by a test"))))
