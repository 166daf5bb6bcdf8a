"""What each page of results shows, and all of them with the news, as one read gives them to the bulletins."""

import datetime
from typing import NamedTuple

from door.games import daily, daily_marks, daily_score
from door.games.league import views
from door.games.paper import edition
from door.games.paper.people import Person, person
from door.games.regulars.cast import holder_for, regular_for
from door.games.season import crown, pacesetters, race
from door.games.upstairs.progress import Conqueror, conquerors
from door.players import days
from door.players.names import disarmed
from door.players.rankings import calendar, ladder, seasons, standings
from door.store.transaction import Transaction

NEIGHBOURS = 2  # on each side of a caller's own rung
_EVERYONE = -1


class LadderBoard(NamedTuple):
    race: race.Race  # its racers go on to the caller's neighbours, however far down they are
    today: datetime.date
    featured: Person | None  # the caller, or else the leader
    own_days: dict[int, int]  # points, by the date's ordinal


class Finisher(NamedTuple):
    result: daily.Result
    marks_beaten: int


class DailyBoard(NamedTuple):
    day: datetime.date
    finishers: list[Finisher]
    marks: list[daily_marks.Mark]
    crowned: crown.CrownHolder | None
    wearer: Person | None  # of the crown
    house_best: crown.CrownHolder | None  # today, which a caller must match to take the crown


class RichBoard(NamedTuple):
    race: standings.RichList
    richest: Person | None


class Hall(NamedTuple):
    champions: list[seasons.Champion]  # of whole seasons, the latest first
    conquerors: list[Conqueror]
    people: dict[int, Person]  # the champions, by id
    season: calendar.Season
    has_upstairs: bool

    @property
    def everyone(self) -> list[seasons.Champion | Conqueror]:
        """The latest season first, with those who beat the owner after its champions."""
        honoured: list[seasons.Champion | Conqueror] = [*self.champions, *self.conquerors]
        return sorted(honoured, key=lambda one: -one.season)


class LeagueScores(NamedTuple):
    """Of the league between boards."""

    heading: views.LeagueHeading
    ladder: views.LeagueLadder
    boards: list[views.BoardRow]
    champions: list[views.LeagueChampion]
    open_result: views.OpenResult | None
    reader: Person | None  # None in a bulletin
    may_enter: bool  # the reader

    @property
    def own(self) -> views.LeagueRow | None:
        return next((row for row in self.ladder.around if self.reader and row.player == self.reader.holder), None)

    @property
    def own_board(self) -> views.BoardRow:
        return next(board for board in self.boards if board.is_own)


class Scoreboards(NamedTuple):
    rich_list: RichBoard
    daily: DailyBoard
    ladder: LadderBoard
    hall: Hall
    paper: edition.Edition
    league: LeagueScores | None


def gather(tx: Transaction, places: int, champions: int) -> Scoreboards:
    return Scoreboards(
        rich_board(tx, places),
        daily_board(tx, places),
        ladder_board(tx, places),
        hall_of_fame(tx, champions),
        edition.for_everyone(tx),
        league_scores(tx, places),
    )


def league_scores(tx: Transaction, places: int, player: int | None = None) -> LeagueScores | None:
    """None outside a league."""
    listed = views.ladder(tx, places, player)
    boards = views.table_of_boards(tx)
    if listed is None or not any(board.is_own for board in boards):  # a lost row comes back with the next sync
        return None
    return LeagueScores(
        heading=listed.heading._replace(name=disarmed(listed.heading.name)),
        ladder=listed,
        boards=boards,
        champions=views.champions(tx),
        open_result=views.open_result(tx),
        reader=person(tx, player) if player else None,
        may_enter=player is not None and ladder.is_member(tx, player),
    )


def ladder_board(tx: Transaction, places: int, player: int | None = None) -> LadderBoard:
    survey, today = race.survey(tx, places, player), days.today_date(tx)
    if player is None or survey.own is None:
        leaders = [person(tx, one.holder) for one in survey.racers[:1] if one.rung.points]
        return LadderBoard(survey, today, next(iter(leaders), None), {})
    own, own_days = survey.own, ladder.points_by_day(tx, player)
    racers = list(survey.racers)
    if own.place or own_days:
        racers += [one for one in _around(tx, player, own) if one.place > len(survey.racers)]
    place = next((one.place for one in racers if one.holder == player), None)
    survey = survey._replace(racers=racers, own=own._replace(place=place))
    return LadderBoard(survey, today, person(tx, player), own_days)


def _around(tx: Transaction, player: int, own: race.OwnPlace) -> list[race.Racer]:
    """The player and their neighbours. The whole ladder is read only for one who is far down it."""
    regulars = pacesetters.rungs(tx)
    callers = ladder.ranking(tx, own.place + NEIGHBOURS if own.place else _EVERYONE)
    entries = [*callers, *((holder_for(one.key), rung.points) for one, rung in regulars.items())]
    holders = [holder for holder, _ in sorted(entries, key=lambda entry: -entry[1])]
    if player not in holders:
        return []
    at = holders.index(player)
    first = max(at - NEIGHBOURS, 0)
    racers = []
    for place, holder in enumerate(holders[first : at + NEIGHBOURS + 1], first + 1):
        regular = regular_for(holder)
        rung = regulars[regular] if regular else ladder.rung_of(tx, holder)
        racers.append(race.Racer(place, holder, race.name_of_holder(tx, holder), rung))
    return racers


def daily_board(tx: Transaction, places: int) -> DailyBoard:
    day, results = daily.dated_ranking(tx, places)
    finishers = [Finisher(one, daily_score.score_of(tx, one.player).beaten) for one in results]
    marks, crowned = daily_marks.posted(tx), crown.holder(tx)
    wearer = None
    if crowned:
        wearer = person(tx, crowned.player or holder_for(crowned.regular))
    # Until the marks are posted, the regulars' stored shoes are only stand-ins.
    house_best = crown.best_of_the_house(tx, day) if marks else None
    return DailyBoard(day, finishers, marks, crowned, wearer, house_best)


def rich_board(tx: Transaction, places: int) -> RichBoard:
    listed = standings.rich_list(tx, places)
    richest = [person(tx, one.player) for one in listed.contenders[:1] if one.qualified]
    return RichBoard(listed, next(iter(richest), None))


def hall_of_fame(tx: Transaction, most: int) -> Hall:
    """`most` champions, and as many who beat the owner."""
    champions = seasons.hall_of_fame(tx, most + 1)
    if len(champions) > most:
        champions = [one for one in champions if one.season != champions[-1].season]
    people = {one.player: person(tx, one.player) for one in champions}
    return Hall(champions, conquerors(tx, most), people, calendar.current(tx), tx.settings.has_upstairs)


def own_record(tx: Transaction, player: int, graph_points: int) -> tuple[Person, standings.PlayerRecord]:
    return person(tx, player), standings.record_of(tx, player, graph_points)
