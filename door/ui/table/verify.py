"""The hash of the shoe in use, and the seed of the last one."""

from door.engine import seed_hash
from door.games.fairness import RevealedShoe
from door.term.cells import BRIGHT_CYAN, GREY, WHITE, YELLOW, Span, folded
from door.ui.session.session import Session
from door.ui.widgets.page import page_through

_PROOF = (
    "A seed fixes every card of its shoe. If the seed has the hash that you saw before the first card, and rebuilds"
    " the cards that you were dealt, nothing was changed while you played."
)
_LIMIT = "That does not prove that the seed was picked at random, or that the sysop, who can read it, did not look."


async def show_shoes(session: Session, current_hash: str, last: RevealedShoe | None) -> None:
    entries = [("The hash of the shoe in use:", BRIGHT_CYAN), (current_hash or "(not shuffled yet)", WHITE), ("", GREY)]
    if last:
        command = f"bjack verify SEED HASH --decks {last.decks}{' --daily' * last.daily}"
        entries += [
            ("The last finished shoe's hash:", BRIGHT_CYAN),
            (seed_hash(last.seed), WHITE),
            ("Its seed:", BRIGHT_CYAN),
            (last.seed.hex(), YELLOW),
            (f"To check it on your own machine: {command}", GREY),
        ]
    else:
        entries.append(("Note it down. Its seed will be shown here once the shoe is finished.", GREY))
    entries += [("", GREY), (_PROOF, GREY), ("", GREY), (_LIMIT, GREY)]
    lines = [[Span("   "), *line] for words, colour in entries for line in folded([Span(words, colour)], 70)]
    await page_through(session, "Verify the shoe", [[], *lines], [words for words, _ in entries])
