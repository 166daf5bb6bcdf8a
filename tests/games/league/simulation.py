"""A league across a season's end, with a post that loses, repeats, reorders and delays its packets.

`python -m tests.games.league.simulation 300` runs that many seeds. A seed fixes all but the cards.
"""

import random
import sys
import tempfile
import traceback
from collections import Counter, defaultdict
from contextlib import closing
from datetime import date, datetime
from pathlib import Path

from door.games.league import views
from door.players import days
from tests.games.league import duelling
from tests.games.league.boards import HUB, Boards

HOUR = 3600
START = "2026-03-26 12:00"
STEP_HOURS, STORMY_STEPS = 8, 39  # which is until 8 April
LAST_OF_MARCH = date(2026, 3, 31)
MEMBERS = ("OWL", "FOX", "CAT")
SETTINGS = ("", "season: weekly", "season: never", "knockout: {entries_a_day: 5}")


class Simulation:
    """Beside the boards it keeps its own book of what was played, from which it works out what they should show."""

    def __init__(self, folder, seed, restored=None):
        self.chance = chance = random.Random(seed)
        self.boards = Boards(folder, MEMBERS, START)
        self.now = datetime.fromisoformat(START).timestamp()
        self.zones = {tag: chance.choice((-11, 0, 5, 12)) * HOUR for tag in self.boards}
        self.loss = {tag: chance.choice((0.1, 0.4, 0.8)) for tag in MEMBERS}
        self.restored = restored or chance.choice(list(self.boards))
        self.backup_step, self.restore_step = sorted(chance.sample(range(STORMY_STEPS), 2))
        self.post = []
        self.book = {tag: [] for tag in self.boards}
        self.book_at_backup = []
        self.titles_seen = set()
        self.set_clocks()
        for tag in MEMBERS:
            self.boards.configure(tag, chance.choice(SETTINGS))

    def run(self):
        for step in range(STORMY_STEPS):
            self.now += STEP_HOURS * HOUR
            self.set_clocks()
            self.play(), self.send(), self.deliver(self.now)
            if step == self.backup_step:
                self.boards.back_up(self.restored)
                self.book_at_backup = list(self.book[self.restored])
            if step == self.restore_step:
                self.boards.restore(self.restored)
                self.book[self.restored] = self.book_at_backup
            self.titles_seen.update(self.boards.champions(HUB))
        self.calm()

    def calm(self):
        """Duels that are left open run out of time, and the last of the old packets come after newer ones."""
        for _ in range(12):
            self.now += 24 * HOUR
            self.set_clocks()
            self.boards.sync(*MEMBERS)
        self.zones = dict.fromkeys(self.zones, 12 * HOUR)
        self.set_clocks()
        self.boards.sync_all(), self.boards.sync_all()
        self.deliver(float("inf"))

    def set_clocks(self):
        """A board in another time zone has a clock that shows another hour."""
        for tag, casino in self.boards.items():
            casino.now = self.now + self.zones[tag]

    def play(self):
        for tag, casino in self.boards.items():
            name = f"{self.chance.choice(('Ann', 'Bob', 'Cy'))} of {tag}"
            points = self.chance.choices((0, 1, 3, 6, 10), k=self.chance.randint(0, 2))
            self.boards.earn(tag, name, *points)
            self.book[tag].append((name, casino.do(days.today_date), points))
            if self.chance.random() < 0.3:
                duelling.act(casino, random.Random(self.chance.random()))

    def send(self):
        for member in MEMBERS:
            for sender, addressee in ((member, HUB), (HUB, member)):
                data = self.boards.write(sender, addressee)
                if self.chance.random() >= self.loss[member]:
                    for _ in range(self.chance.choice((1, 1, 2, 3))):
                        hours = self.chance.choice((0, 0, 0, 10, 30, 100, 900))
                        self.post.append((self.now + hours * HOUR, addressee, data))

    def deliver(self, until):
        due = [letter for letter in self.post if letter[0] <= until]
        self.post = [letter for letter in self.post if letter[0] > until]
        self.chance.shuffle(due)
        for _, addressee, data in due:
            self.boards.read(addressee, data)

    def points_by_the_book(self, month):
        played = defaultdict(list)
        for tag, entries in self.book.items():
            for name, day, points in entries:
                if day.month == month:
                    played[name, tag, day] += points
        totals = Counter()
        for (name, tag, _), points in played.items():
            totals[name, tag] += sum(points[:3])
        return sorted((name, tag, points) for (name, tag), points in totals.items() if points)

    def check(self):
        boards = self.boards
        assert sorted(boards.ladder(HUB)) == self.points_by_the_book(4)
        (champion,) = boards.champions(HUB)
        assert boards[HUB].do(views.champions)[0].last_day == LAST_OF_MARCH
        if self.restored != HUB:
            assert self.titles_seen <= {champion}, "a title changed hands"
        if champion[1] != self.restored:
            assert any(row[:2] == champion[:2] and row[2] >= champion[2] for row in self.points_by_the_book(3))
        for tag in MEMBERS:
            assert boards.ladder(tag) == boards.ladder(HUB)
            assert boards.champions(tag) == [champion]
            assert self.table(tag) == self.table(HUB)
        disagreements = duelling.disagreements(boards.values())
        assert not disagreements, disagreements
        assert [fault for casino in boards.values() for fault in casino.faults()] == []

    def table(self, tag):
        return [(row.tag, row.points) for row in self.boards[tag].do(views.table_of_boards)]

    def duels_played(self):
        outcomes = (duelling.outcomes(casino).items() for casino in self.boards.values())
        return len({key for found in outcomes for key, (stage, *_) in found if stage == "played"})

    def close(self):
        self.boards.close()


def main(count, first=0):
    totals = Counter()
    for seed in range(first, first + count):
        with tempfile.TemporaryDirectory() as folder, closing(Simulation(Path(folder), seed)) as simulation:
            try:
                simulation.run(), simulation.check()
            except Exception as error:
                totals["failures"] += 1
                print(f"seed {seed}, with {simulation.restored} restored: {error!r}", flush=True)
                traceback.print_exc(limit=-1)
                continue
            totals.update({"seeds": 1, "hubs restored": simulation.restored == HUB, "duels": simulation.duels_played()})
    print(dict(totals))
    return bool(totals["failures"])


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
