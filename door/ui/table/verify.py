"""The hash of the shoe in use, and the seed of the last one."""

from door.engine import seed_hash
from door.games.fairness import RevealedShoe
from door.term.cells import BRIGHT_CYAN, GREY, WHITE, YELLOW, Span
from door.ui.describe.documents import Block, Document, Gap, Paragraph
from door.ui.display.pager import Pager
from door.ui.session.session import Session

_PROOF = (
    "A seed fixes every card of its shoe. If the seed has the hash that you saw before the first card, and rebuilds"
    " the cards that you were dealt, nothing was changed while you played."
)
_LIMIT = "That does not prove that the seed was picked at random, or that the sysop, who can read it, did not look."


async def show_shoes(session: Session, current_hash: str, last: RevealedShoe | None, note: str = "") -> None:
    blocks: list[Block] = [
        Gap(),
        _indented("The hash of the shoe in use:", BRIGHT_CYAN),
        _indented(current_hash or "(not shuffled yet)", WHITE),
        *map(_indented, filter(None, [note])),
        Gap(is_said=True),
        *_last_shoe(last),
        Gap(is_said=True),
        _indented(_PROOF),
        Gap(is_said=True),
        _indented(_LIMIT),
    ]
    await Pager(session, Document("Verify the shoe", blocks)).read()


def _last_shoe(last: RevealedShoe | None) -> list[Paragraph]:
    if last is None:
        return [_indented("Note it down. Its seed will be shown here once the shoe is finished.")]
    command = f"bjack verify SEED HASH --decks {last.decks}"
    if last.daily:
        command += " --daily"
    return [
        _indented("The last finished shoe's hash:", BRIGHT_CYAN),
        _indented(seed_hash(last.seed), WHITE),
        _indented("Its seed:", BRIGHT_CYAN),
        _indented(last.seed.hex(), YELLOW),
        _indented(f"To check it on your own machine: {command}"),
    ]


def _indented(text: str, colour: int = GREY) -> Paragraph:
    return Paragraph(text, colour, marker=[Span("   ")])
