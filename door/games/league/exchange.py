"""All that a transport calls: whom this board is linked to, what it says to them, and what it takes from them."""

from door.call import plain_text
from door.errors import Refusal
from door.games.league import checks, duels, ranking, stored, stories, terms, titles
from door.games.league.membership import Membership, keep_terms, membership
from door.games.league.roster import Roster
from door.games.league.state import MOST_SERIAL, BoardState, LeagueTerms, Packet, SeasonRows
from door.games.league.status import boards
from door.players import days
from door.players.rankings import interbbs
from door.store.faults import whole_number
from door.store.transaction import Transaction

__all__ = ["boards", "follow", "note_fault", "packet_for", "refresh", "take"]

_LONGEST_FAULT = 500
# Around a season's end a large league has two seasons' rows, and the older then shows only each board's best.
_MOST_ROWS_RELAYED = 12_000
_BEST_OF_AN_OLD_SEASON = 10


def follow(tx: Transaction, roster: Roster | None) -> None:
    """Make the database agree with the keys."""
    league = membership(tx)
    if league and (roster is None or (league.id, league.tag, league.hub) != (roster.id, roster.tag, roster.hub)):
        _leave(tx)
        league = None
    if roster is None:
        return
    today = days.today_date(tx).toordinal()
    if league is None:
        tx.run("INSERT INTO league VALUES (?,?,?,?,'',?,0)", roster.id, roster.name, roster.tag, roster.hub, today)
        keep_terms(tx, terms.given_by(tx.settings))
    tx.run("UPDATE league SET name = ?1 WHERE name != ?1", roster.name)
    tags = {roster.tag, *roster.linked}
    if roster.is_hub:
        _keep_only(tx, tags)
    _admit(tx, tags, today)
    own_name = plain_text(roster.board_name)[: checks.LONGEST_BOARD_NAME] or roster.tag
    tx.run("UPDATE league_boards SET name = ?1 WHERE tag = ?2 AND name != ?1", own_name, roster.tag)


def refresh(tx: Transaction) -> None:
    """On a hub, close any season that is due and take up new settings. `packet_for` does this too."""
    league = membership(tx)
    if league is None or not league.is_hub:
        return
    if not days.is_in_doubt(tx):  # a clock that was ahead may have left these in the future
        today = days.today_date(tx).toordinal()
        tx.run("UPDATE league SET length_since = ?1 WHERE length_since > ?1", today)
        tx.run("UPDATE league_boards SET since = ?1 WHERE since > ?1", today)
    titles.close_due(tx, league)
    keep_terms(tx, _terms_due(tx, league))


def packet_for(tx: Transaction, tag: str) -> Packet:
    refresh(tx)
    league = _linked_to(tx, tag)
    sent, heard = stored.serials(tx, tag)
    # Each link counts for itself, so that no member can run up the serial that the others get.
    serial = min(max(sent + 1, int(tx.now)), MOST_SERIAL)
    tx.run("UPDATE league_boards SET sent = ? WHERE tag = ?", serial, tag)
    own = _own_state(tx, league, serial)
    if not league.is_hub:
        return Packet(own, heard)
    own, *others = (
        state._replace(duels=duels.only_for(state.duels, tag)) for state in (own, *_relayed(tx, league, tag))
    )
    return Packet(own, heard, tuple(others), league.terms)


def take(tx: Transaction, packet: Packet) -> bool:
    """Says whether it was news. Raises Refusal, and changes nothing, if the sender says more than it may."""
    sender = packet.own.tag
    league = _linked_to(tx, sender)
    checks.check_packet(league, packet)
    before = stored.held(tx, sender)
    is_news = packet.own.serial > before.serial
    if is_news:
        checks.check_clock(league, packet.own, before.day)
        if league.is_hub:
            _take_from_member(tx, league, packet.own)
        else:
            _take_from_hub(tx, league, packet)
        note_fault(tx, sender, "")
    # Even from an old packet, or two boards that were both restored might each wait for the other.
    tx.run("UPDATE league_boards SET sent = ?1 WHERE tag = ?2 AND sent < ?1", packet.heard, sender)
    return is_news


def note_fault(tx: Transaction, tag: str, words: str) -> bool:
    """Says whether it is new. No words clear it, as a sound packet does. One of no board's goes under our own tag."""
    words = plain_text(words)[:_LONGEST_FAULT]
    if tx.value("SELECT 1 FROM league_boards WHERE tag = ?", tag) is None:
        tag = tx.value("SELECT tag FROM league")
    has_changed = tx.run("UPDATE league_boards SET fault = ?1 WHERE tag = ?2 AND fault != ?1", words, tag).rowcount
    return bool(words and has_changed)


def _take_from_member(tx: Transaction, league: Membership, state: BoardState) -> None:
    league = league._replace(terms=_terms_due(tx, league))
    state = _on_our_terms(league, state)._replace(duels=duels.bounded(state.duels))
    checks.check_state(league, state)
    keep_terms(tx, league.terms)
    titles.take(tx, league, state.titles)
    _keep(tx, league, _since_invited(tx, league, state), tx.now)


def _take_from_hub(tx: Transaction, league: Membership, packet: Packet) -> None:
    """Its latest packet stands whole, even where a restore has made it older than the last, so that all agree."""
    league = league._replace(terms=packet.terms or league.terms)
    own, *others = (_on_our_terms(league, state) for state in (packet.own, *packet.others))
    has_new_terms = league.terms != _linked_to(tx, own.tag).terms
    changed = [state for state in others if has_new_terms or stored.as_held(state) != stored.held(tx, state.tag)]
    for state in (own, *changed):
        checks.check_state(league, state)
    keep_terms(tx, league.terms)
    titles.take(tx, league, own.titles)
    tags = {league.tag, own.tag, *(state.tag for state in others)}
    _keep_only(tx, tags)
    _admit(tx, tags, league.today)
    _keep(tx, league, own, tx.now)
    for state in changed:
        _keep(tx, league, state, stored.in_the_past(tx, state.heard_at))


def _keep(tx: Transaction, league: Membership, state: BoardState, heard_at: float) -> None:
    before = stored.held(tx, state.tag)
    stored.keep(tx, state, before, heard_at)
    if state.serial:
        duels.take(tx, league.tag, state)


def _on_our_terms(league: Membership, state: BoardState) -> BoardState:
    """Points that were counted on other terms are left out. The answer gives their board the right ones."""
    if state.terms not in (None, league.terms):
        return state._replace(seasons=())
    if not state.is_ranked:
        state = state._replace(seasons=())
    return state._replace(terms=None)


def _since_invited(tx: Transaction, league: Membership, state: BoardState) -> BoardState:
    """A board has no part in a season that was over before it was invited."""
    since = tx.value(f"SELECT {whole_number('since')} FROM league_boards WHERE tag = ?", state.tag)
    seasons = tuple(rows for rows in state.seasons if league.season_on(rows.first_day).last_day >= since)
    return state._replace(seasons=seasons)


def _terms_due(tx: Transaction, league: Membership) -> LeagueTerms:
    """New terms wait for any result that is open, which is decided on those that it was played on."""
    wanted = terms.given_by(tx.settings)
    if wanted != league.terms and titles.open_results(tx, league, league.today):
        return league.terms
    return wanted


def _own_state(tx: Transaction, league: Membership, serial: int) -> BoardState:
    seasons = [league.season, *titles.open_seasons(tx, league, league.today)]
    if league.is_hub:
        seasons = [league.season, *titles.open_results(tx, league, league.today)]
    rows = []
    for season in seasons:
        if entrants := ranking.own_entrants(tx, league, season):
            rows.append(SeasonRows(season.first_day, tuple(ranking.named(tx, entrant) for entrant in entrants)))
    return BoardState(
        league.tag,
        tx.value("SELECT CAST(name AS TEXT) FROM league_boards WHERE tag = ?", league.tag),
        serial,
        league.today,
        seasons=tuple(rows),
        stories=stories.own(tx),
        titles=titles.held(tx),
        terms=league.terms,
        is_ranked=not league.lines_to_change,
        duels=duels.own_post(tx),
    )


def _relayed(tx: Transaction, league: Membership, addressee: str) -> tuple[BoardState, ...]:
    still_open = {season.first_day for season in titles.open_seasons(tx, league, league.today)}
    present = league.season.first_day
    states = []
    for state in stored.states(tx):
        if state.tag != addressee:
            seasons = tuple(rows for rows in state.seasons if rows.first_day >= present or rows.first_day in still_open)
            states.append(state._replace(seasons=seasons))
    if sum(len(rows.entrants) for state in states for rows in state.seasons) > _MOST_ROWS_RELAYED:
        return tuple(map(_with_old_seasons_cut, states))
    return tuple(states)


def _with_old_seasons_cut(state: BoardState) -> BoardState:
    older = [rows._replace(entrants=rows.entrants[:_BEST_OF_AN_OLD_SEASON]) for rows in state.seasons[1:]]
    return state._replace(seasons=(*state.seasons[:1], *older))


def _linked_to(tx: Transaction, tag: str) -> Membership:
    league = membership(tx)
    if league is None:
        raise Refusal("this board is in no league")
    is_known = tag != league.tag and tx.value("SELECT 1 FROM league_boards WHERE tag = ?", tag)
    if not is_known or league.hub not in (league.tag, tag):
        raise Refusal(f"{tag} is not linked to this board")
    return league


def _admit(tx: Transaction, tags: set[str], today: int) -> None:
    for tag in tags - set(tx.column("SELECT tag FROM league_boards")):
        tx.run("INSERT INTO league_boards (tag, name, since) VALUES (?1, ?1, ?2)", tag, today)


def _keep_only(tx: Transaction, tags: set[str]) -> None:
    """A board that is removed takes its players and its stories with it. Its titles stand."""
    for tag in set(tx.column("SELECT tag FROM league_boards")) - tags:
        tx.run("DELETE FROM league_boards WHERE tag = ?", tag)
    duels.keep_boards(tx, tags)


def _leave(tx: Transaction) -> None:
    duels.keep_boards(tx, ())
    for table in ("league", "league_boards", "league_titles", "league_hidden"):
        tx.run(f"DELETE FROM {table}")
    interbbs.recount_all(tx)
