"""The rules for a new name and a new password, and the form in which a browser gives both."""

from door.call import GUEST_REALM, MAX_NAME, name_key, shown_name
from door.players.names import disarmed
from door.players.signin.accounts import MAX_PASSWORD, MIN_PASSWORD
from door.players.signin.authenticator import TurnedAway
from door.ui.describe.forms import Field, Form, Kind
from door.ui.display.filling import Asker, fill
from door.ui.session.passwords import DIFFERENT, TOO_SHORT
from door.ui.session.session import Session

NAME = Field(Kind.NAME, "Name:", MAX_NAME)
NO_NAME = "Type a name."
NO_LETTER = "A name needs a letter or a digit."
LOOKS_MARKED = "A name cannot look like a crown or a (mark)."
JUST_CLOSED = "Sign-up has just closed."
JUST_TAKEN = "Someone has just taken that name."
NAME_RULE = f"Up to {MAX_NAME} characters."


def new_password_fields(label: str, password: str | None = None, again: str = "") -> tuple[Field, Field]:
    """With the errors of the last answer, if there was one."""
    first = Field(Kind.NEW_PASSWORD, label, MAX_PASSWORD, rule=f"{MIN_PASSWORD} characters or more.")
    second = Field(Kind.NEW_PASSWORD, "Password again:", MAX_PASSWORD)
    if password is None:
        return first, second
    if len(password) < MIN_PASSWORD:
        return first._replace(error=TOO_SHORT), second
    if not again:
        return first, second._replace(error="Type the password once more.")
    if again != password:
        return first, second._replace(error=DIFFERENT)
    return first, second


async def fault_in_name(session: Session, name: str) -> str:
    """Why no new account may have this name, or ""."""
    if not name:
        return NO_NAME
    if name_key(name) == GUEST_REALM:
        return "That name is kept for guests."
    if not any(char.isalnum() for char in name):
        return NO_LETTER
    if disarmed(name) != name:
        return LOOKS_MARKED
    if await session.services.authenticator.knows(name):
        return "That name is taken."
    return ""


async def make_account(session: Session, name: str, password: str, guest: int | None = None) -> str:
    """Returns why it was not made, or ""."""
    if not session.settings.server.sign_up:
        return JUST_CLOSED
    try:
        is_made = await session.services.authenticator.sign_up(name, password, session.call.address, guest)
    except TurnedAway as refusal:
        return str(refusal)
    return "" if is_made else JUST_TAKEN


async def fill_in_account(session: Session, ask: Asker, name: str = "", guest: int | None = None) -> str | None:
    """Asks until the account is made, and returns its name. None if the caller cancels."""
    fault = await fault_in_name(session, name) if name else ""
    passwords = new_password_fields("Password:")
    while True:
        form = Form((NAME._replace(rule=NAME_RULE, error=fault, text=name), *passwords), submit="Create account")
        if (texts := await fill(ask, form)) is None:
            return None
        typed, password, again = texts
        name = shown_name(typed)
        fault = await fault_in_name(session, name)
        passwords = new_password_fields("Password:", password, again)
        if fault or any(field.error for field in passwords):
            continue
        if not (fault := await make_account(session, name, password, guest)):
            return name
