"""What is true of a guest's chips, and whether this guest can keep them."""

from door.call import GUEST_REALM
from door.games.upkeep.routine import GUEST_SECONDS
from door.ui.describe.choices import Choice
from door.ui.session.clock import NOT_KEPT, SAVED
from door.ui.session.session import Session

KEEP = Choice("keep chips", "a", "Make account", "Make an account, and be ranked.", button="Keep my chips")


def is_guest(session: Session) -> bool:
    return session.arrival.name.mark == GUEST_REALM


def may_make_account(session: Session) -> bool:
    return is_guest(session) and _can_have_account(session) and session.settings.server.sign_up


def _can_have_account(session: Session) -> bool:
    """Behind a door or RLogin, callers are their own BBS's users."""
    return session.ticket is not None or session.call.via in ("telnet", "ssh")


def what_is_kept(session: Session) -> str:
    """For a call that has been ended."""
    if not is_guest(session):
        return SAVED
    if session.ticket and session.settings.server.guests:
        return f"A guest's chips wait {GUEST_SECONDS // 60} minutes for this browser, and are then gone."
    return NOT_KEPT


def parting_advice(session: Session) -> str:
    """How a guest who is leaving could keep their chips another time, or ""."""
    if not _can_have_account(session):
        return "Call under your own name to keep them."
    return "An account would keep them." if may_make_account(session) else ""
