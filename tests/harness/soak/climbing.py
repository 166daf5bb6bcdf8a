"""The soak's matches Upstairs: which keys a climber presses, and the sums that must hold."""

from door.players.career.deeds import Deed

UNFINISHED = "SELECT 'u' FROM matches WHERE player_id = {player} AND NOT is_seen AND outcome != 'called off'"
_FIGURES = (
    "SELECT name,"
    " (SELECT count(*) FROM ledger WHERE player_id = players.id AND reason = 'buy-in'),"
    " (SELECT count(*) FROM ledger WHERE player_id = players.id AND reason = 'purse'),"
    " (SELECT ifnull(sum(tries), 0) FROM floors WHERE player_id = players.id),"
    " (SELECT count(won_at) FROM floors WHERE player_id = players.id),"
    " (SELECT ifnull(sum(total), 0) FROM tallies WHERE player_id = players.id AND deed = ?) FROM players"
)


def key_for(question, is_closing):
    """Empty where any other table's key will do. A match that is open at closing time is played out."""
    if "enter look ahead" in question.words:
        return "q"
    if "enter go up" in question.words:
        return "q" if is_closing else "enter"
    if "uy in for" in question.words:
        return "b"
    # A slow lobby is asked twice, so this may be another room's table. Only a tournament has Min and Max, and an end.
    if "enter deal" in question.words and question.keys >= set("ia") and is_closing:
        return "enter"
    return ""


def play(rows):
    return {"matches bought into": rows("SELECT count(*) FROM ledger WHERE reason = 'buy-in'")[0][0]}


def faults(rows):
    """Within one day, and once every match is over."""
    for name, buy_ins, purses, tries, floors_won, finished in rows(_FIGURES, str(Deed.MATCH)):
        if not buy_ins == tries == finished <= 1:
            yield f"{name} has paid {buy_ins} buy-ins today, for {tries} matches begun and {finished} finished"
        if purses != floors_won:
            yield f"{name} has had {purses} purses for {floors_won} floors"
