"""The duels' part in the exchange. A board repeats each duel until the other gives a receipt for it as it stands."""

from collections import Counter
from collections.abc import Collection, Iterator

from door.call import name_key
from door.games.duels import course, far, stored, upkeep
from door.games.duels.far import FarPlayer
from door.games.duels.stages import IS_OPEN, Stage
from door.games.league import duels_hearing as hearing
from door.games.league.duels_dispatch import digest_of, dispatch_of
from door.games.league.duels_state import DuelDispatch, DuelPost, DuelReceipt
from door.games.league.state import DAYS_APART, MOST_BOARDS, BoardState
from door.players import days
from door.store.faults import DamagedRecord
from door.store.transaction import Transaction

# What does not fit waits for the receipts of what did.
MOST_TO_A_BOARD, MOST_DISPATCHES = 40, 400
_LONGEST_KEY = 32
_LONGEST_DISPATCH, _LONGEST_RECEIPT = 3000, 150  # characters, which is more than any true one has


def own_post(tx: Transaction) -> DuelPost:
    """For every board. `only_for` gives one board's share."""
    upkeep.catch_up(tx)
    in_turn = sorted(_unreceipted(tx), key=lambda entry: entry[0])
    receipts = tx.rows("SELECT board, key, digest, is_refused FROM far_receipts")
    return DuelPost(
        far.own_era(tx),
        tx.settings.duels,
        tuple(dispatch for _, dispatch in in_turn[:MOST_DISPATCHES]),
        tuple(DuelReceipt(board, key, digest, bool(is_refused)) for board, key, digest, is_refused in receipts),
    )


def bounded(post: DuelPost) -> DuelPost:
    """Without anything that no board would send, so that a hub neither keeps nor relays it."""
    dispatches = (one for one in post.dispatches[:MOST_DISPATCHES] if len(repr(one)) <= _LONGEST_DISPATCH)
    receipts = (one for one in post.receipts[: MOST_BOARDS * MOST_TO_A_BOARD] if len(repr(one)) <= _LONGEST_RECEIPT)
    return post._replace(
        dispatches=tuple(one for one in dispatches if len(one.key) <= _LONGEST_KEY), receipts=tuple(receipts)
    )


def only_for(post: DuelPost, tag: str) -> DuelPost:
    dispatches = tuple(one for one in post.dispatches if one.to == tag)
    receipts = tuple(one for one in post.receipts if one.to == tag)
    return post._replace(dispatches=dispatches[:MOST_TO_A_BOARD], receipts=receipts[:MOST_TO_A_BOARD])


def take(tx: Transaction, own_tag: str, state: BoardState) -> None:
    """A bad entry costs only its own duel. An old state, such as a restored hub relays, is ignored."""
    board = state.tag
    latest_true_day = days.today_date(tx).toordinal() + DAYS_APART  # a later one came from a wrong clock
    is_old = "SELECT (day, serial) >= (?, ?) AND day <= ? FROM far_boards WHERE tag = ?"
    if tx.value(is_old, state.day, state.serial, latest_true_day, board):
        return
    post = bounded(only_for(state.duels, own_tag))
    _note_board(tx, state)
    if post.dispatches or post.receipts:
        upkeep.catch_up(tx)
    for receipt in post.receipts:
        _take_receipt(tx, board, receipt)
    _take_dispatches(tx, board, post.dispatches)
    far.forget_strangers(tx, board)


def keep_boards(tx: Transaction, tags: Collection[str]) -> None:
    """Any other has left the league, so nothing more will be heard of its duels. The records stay."""
    for board in set(tx.column("SELECT tag FROM far_boards")) - set(tags):
        found = f"SELECT id FROM far_duels CROSS JOIN duels ON id = duel_id WHERE board = ? AND {IS_OPEN}"
        for duel in course.sound_duels(tx, tx.column(found, board)):
            course.end_unplayed(tx, duel, Stage.CALLED_OFF)
        tx.run("DELETE FROM far_boards WHERE tag = ?", board)
        far.list_only(tx, board, ())
        for gone in tx.column("SELECT DISTINCT board FROM far_players EXCEPT SELECT tag FROM far_boards"):
            far.forget_strangers(tx, gone)


def _unreceipted(tx: Transaction) -> Iterator[tuple[int, DuelDispatch]]:
    """Each with its place in its board's queue, so that a silent board holds up no other."""
    queued: Counter[str] = Counter()
    for number, board, receipted in tx.rows(
        "SELECT id, board, receipted FROM far_duels CROSS JOIN duels ON id = duel_id"
        " WHERE stage != 'begun' AND board IN (SELECT tag FROM far_boards) ORDER BY id"
    ):
        if queued[board] >= MOST_TO_A_BOARD:
            continue
        try:
            dispatch = dispatch_of(tx, stored.load(tx, number))
        except DamagedRecord:  # the audit reports it
            continue
        if digest_of(dispatch) != receipted:
            queued[board] += 1
            yield queued[board], dispatch


def _note_board(tx: Transaction, state: BoardState) -> None:
    board, post = state.tag, state.duels
    era, last_listing = tx.row("SELECT era, listing FROM far_boards WHERE tag = ?", board) or (None, "")
    if era != post.era:  # it may have forgotten anything
        tx.run("UPDATE far_duels SET receipted = '' WHERE board = ?", board)
    listing = digest_of(state.seasons)
    tx.run(
        "INSERT INTO far_boards VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT (tag)"
        " DO UPDATE SET key = ?2, day = ?3, serial = ?4, era = ?5, takes_challenges = ?6, listing = ?7",
        board,
        name_key(state.name),
        state.day,
        state.serial,
        post.era,
        post.takes_challenges,
        listing,
    )
    if listing != last_listing:
        seasons = sorted(state.seasons, key=lambda season: season.first_day)
        entrants = {entrant.id: entrant for season in seasons for entrant in season.entrants}.values()
        far.list_only(tx, board, ((FarPlayer(board, one.id, one.name, one.portrait), one.points) for one in entrants))


def _take_receipt(tx: Transaction, board: str, receipt: DuelReceipt) -> None:
    if receipt.is_refused and (duel := hearing.stored_duel(tx, board, receipt.key)):
        hearing.withdraw(tx, duel)
    if (duel := hearing.stored_duel(tx, board, receipt.key)) and receipt.digest == digest_of(dispatch_of(tx, duel)):
        tx.run("UPDATE far_duels SET receipted = ? WHERE duel_id = ?", receipt.digest, duel.id)


def _take_dispatches(tx: Transaction, board: str, dispatches: Collection[DuelDispatch]) -> None:
    """A receipt is kept for as long as its duel is repeated. Endings come first, since they make room."""
    rows = tx.rows("SELECT key, digest, is_refused FROM far_receipts WHERE board = ?", board)
    held = {key: (digest, is_refused) for key, digest, is_refused in rows}
    tx.run("DELETE FROM far_receipts WHERE board = ?", board)
    for dispatch in sorted({one.key: one for one in dispatches}.values(), key=lambda one: one.stage == Stage.SENT):
        digest = digest_of(dispatch)
        last_digest, is_refused = held.get(dispatch.key, ("", False))
        if digest != last_digest:
            is_refused = not hearing.hear(tx, board, dispatch, is_refused)
        tx.run("INSERT INTO far_receipts VALUES (?,?,?,?)", board, dispatch.key, digest, is_refused)
