"""Where a career stands, as plain data for the trophy case and the lobby."""

from typing import NamedTuple

from door.call import GUEST_REALM
from door.players import days, news
from door.players.career import skills, streaks
from door.players.career.deeds import Deed
from door.players.career.goals import goals_for
from door.players.career.honours import BADGES, Badge, Feat
from door.players.career.tallies import tallies_of
from door.players.names import Name, name_of
from door.players.ranks import RANKS, Rank
from door.store.transaction import Transaction

PROMOTED = "You are promoted to"
_BADGES_NAMED = 2  # more than this at once are only counted
_LOOKED_AT = 60  # of the most skilled, so that a large board costs no more than a small one


class TaskProgress(NamedTuple):
    task: str
    done: int  # never more than `target`
    target: int

    @classmethod
    def at(cls, task: str, done: int, target: int) -> "TaskProgress":
        return cls(task, min(done, target), target)

    @property
    def is_complete(self) -> bool:
        return self.done == self.target


class Career(NamedTuple):
    rank: int  # an index of RANKS
    promotion: list[TaskProgress]  # what the next rank needs, if there is one
    badges: dict[Badge, TaskProgress]
    goals: list[TaskProgress]
    skill: int
    streak: int
    best_streak: int
    untold: list[str]  # the names of the badges and ranks that the player has yet to hear of

    @property
    def title(self) -> str:
        return RANKS[self.rank].title

    @property
    def won(self) -> list[Badge]:
        return [badge for badge, progress in self.badges.items() if progress.is_complete]

    @property
    def goals_left(self) -> int:
        return sum(not goal.is_complete for goal in self.goals)

    def nearest(self, most: int) -> list[Badge]:
        """Of the badges still to win, those with the greatest share done. Each measure gives only its next."""
        left = [badge for badge, progress in self.badges.items() if not progress.is_complete]
        nearest: dict[str, Badge] = {}
        for badge in sorted(left, key=lambda badge: -self.badges[badge].done / badge.target):
            nearest.setdefault(badge.measure, badge)
        return list(nearest.values())[:most]

    def last_step(self) -> str:
        """What the next rank still needs, if that is just one thing."""
        if len(left := [need for need in self.promotion if not need.is_complete]) != 1:
            return ""
        short = left[0].target - left[0].done
        things = left[0].task.lower()
        if short == 1:
            things = things.removesuffix("s")
        return f"{RANKS[self.rank + 1].title} needs {short:,} more {things}."

    def announcements(self) -> list[str]:
        """What is untold, as at most four short sentences."""
        badges = [badge.name for badge in self.won if badge.name in self.untold]
        lines = [f"New badge: {name}." for name in badges]
        if len(badges) > _BADGES_NAMED:
            lines = [f"You have won {len(badges)} new badges."]
        if self.title in self.untold:
            return [f"{PROMOTED} {self.title}!", *lines, f"New portrait: the {RANKS[self.rank].portrait}."]
        return lines


class CareerSummary(NamedTuple):
    """For the lobby."""

    title: str
    goals_left: int
    streak: int
    has_news: bool  # that `take_news` would give
    last_step: str = ""


def career_of(tx: Transaction, player: int) -> Career | None:
    """None for a guest."""
    if (feats := _feats(tx, player)) is None:
        return None
    tallies = tallies_of(tx, player)
    now = skills.skill_record_of(tx, player)
    figures: dict[Deed | Feat, int] = {Feat.MATCHES_IN_A_ROW: now.best_run, Feat.DAYS_IN_A_ROW: now.best_streak}
    figures.update(feats.items())
    figures.update((deed, tally.total) for deed, tally in tallies.items())
    badges = {badge: TaskProgress.at(badge.task, figures[badge.measure], badge.target) for badge in BADGES}
    won = [badge.name for badge, progress in badges.items() if progress.is_complete]

    def needs(rank: Rank) -> list[TaskProgress]:
        skill = now.best_skill if now.best_skill >= rank.skill else now.skill  # once reached, it stays reached
        every = (
            TaskProgress.at("Skill", skill, rank.skill),
            TaskProgress.at("Drill hands", figures[Deed.DRILL_ANSWER], rank.drill_answers),
            TaskProgress.at("Daily shoes", figures[Deed.DAILY_SHOE], rank.daily_shoes),
            TaskProgress.at("Badges", len(won), rank.badges),
        )
        return [need for need in every if need.target]

    earned = sum(all(need.is_complete for need in needs(rank)) for rank in RANKS[1:])
    held = [rank.title for rank in RANKS[1 : max(earned, now.rank) + 1]]
    told = tx.column("SELECT honour FROM honours_told WHERE player_id = ?", player)
    goals = goals_for(player, days.today_id(tx), tx.settings.has_knockout_regulars, bool(figures[Deed.COUNTING_ANSWER]))
    return Career(
        rank=len(held),
        promotion=needs(RANKS[len(held) + 1]) if len(held) + 1 < len(RANKS) else [],
        badges=badges,
        goals=[TaskProgress.at(goal.task, tallies[goal.deed].today, goal.target) for goal in goals],
        skill=now.skill,
        streak=now.streak,
        best_streak=now.best_streak,
        untold=[honour for honour in (*held, *won) if honour not in told],
    )


def glance(tx: Transaction, player: int) -> CareerSummary | None:
    """Only reads. None for a guest."""
    career = career_of(tx, player)
    return career and CareerSummary(
        career.title, career.goals_left, career.streak, bool(career.announcements()), career.last_step()
    )


def review(tx: Transaction, player: int) -> Career | None:
    """The career, for a player who will now be told of all that is untold in it."""
    streaks.note_call(tx, player)  # the call may have gone past midnight
    if career := career_of(tx, player):
        skills.confer(tx, player, career.rank)
        for honour in career.untold:
            tx.run("INSERT OR IGNORE INTO honours_told VALUES (?,?)", player, honour)
        if career.title in career.untold:
            news.report(tx, player, f"rank {career.title}", f"reaches the rank of {career.title}.")
    return career


def take_news(tx: Transaction, player: int) -> list[str]:
    """Sentences about whatever is newly earned. Each is given only once."""
    career = review(tx, player)
    return career.announcements() if career else []


def _feats(tx: Transaction, player: int) -> dict[Feat, int] | None:
    """Those that the player's other records keep."""
    placings = "SELECT count(*) FROM champions WHERE player_id = players.id"
    steps = "SELECT count(DISTINCT step) FROM counting_bests WHERE player_id = players.id AND passed = 1"
    row = tx.row(
        "SELECT CAST(rounds AS INTEGER), CAST(blackjacks AS INTEGER), CAST(best_streak AS INTEGER),"
        f" ({placings}), ({placings} AND rank = 1), ({steps}) FROM players WHERE id = ? AND realm != ?",
        player,
        GUEST_REALM,
    )
    feats = (Feat.ROUNDS, Feat.BLACKJACKS, Feat.WINS_IN_A_ROW, Feat.PODIUMS, Feat.TITLES, Feat.COUNTING_STEPS)
    return row and {feat: max(figure, 0) for feat, figure in zip(feats, row, strict=True)}


class TitledPlayer(NamedTuple):
    player: int
    name: Name
    title: str
    badges: int
    skill: int


def most_skilled(tx: Transaction, most: int) -> list[TitledPlayer]:
    """Those who have been promoted, by rank and then by skill."""
    players = tx.column(
        "SELECT id FROM careers CROSS JOIN players ON id = player_id WHERE best_skill >= ? AND NOT banned"
        " ORDER BY best_skill DESC, id LIMIT ?",
        RANKS[1].skill,
        _LOOKED_AT,
    )
    careers = [(player, career) for player in players if (career := career_of(tx, player)) and career.rank]
    careers.sort(key=lambda entry: (-entry[1].rank, -entry[1].skill))
    return [
        TitledPlayer(player, name_of(tx, player), career.title, len(career.won), career.skill)
        for player, career in careers[:most]
    ]
