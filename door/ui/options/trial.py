"""Trying a display that the terminal may not be able to show. Nothing is saved unless the caller says so."""

from door.players.options import Options
from door.term.cells import BLUE, BRIGHT_CYAN, GREY, WHITE, WIDTH, YELLOW, Frame, Place, Span, Text
from door.ui.options.page import FADE
from door.ui.session.session import Session
from door.ui.widgets.prompt import Prompt, highlighted
from door.ui.widgets.screen import Screen

TRIAL_SECONDS = 15
_PLATE = Place(8, 5, WIDTH - 16, 9)


class _Question(Screen):
    """All in ASCII, which every character set shares, but for the sample. That comes last, on a row of its own."""

    def __init__(self, what: str, question: str, sample: str) -> None:
        self.heading, self._question, self._sample = f"Trying {what}", question, sample

    def draw(self) -> Frame:
        frame = Frame()
        frame.fill(_PLATE, BLUE)
        lines: list[Text] = [
            [],
            [Span(self.heading.upper(), YELLOW)],
            [],
            [Span(self._question, WHITE)],
            [],
            highlighted("[Y] Yes, keep it      [N] No, go back"),
            [],
            [Span(f"With no answer, it goes back in {TRIAL_SECONDS:g} seconds.", GREY)],
        ]
        frame.write_lines(_PLATE, lines, "^")
        frame.write(_PLATE.line(_PLATE.height + 2), [Span(self._sample, BRIGHT_CYAN)], "^")
        return frame

    def tell(self) -> list[str]:
        return [f"{self.heading}: this window is too small to show it. Press N."]


async def try_out(session: Session, options: Options, what: str, other_keys: str, *, shows_sample: bool) -> str:
    """The answer: `y`, `n` or one of the other keys. The options that were in force come back in any case."""
    question = "Is the bar below made of blocks that fade out?" if shows_sample else "Is this in colour, and tidy?"
    before, until = session.options, session.now() + TRIAL_SECONDS
    # As text, so that M cannot save these options, nor ? open the help in them.
    prompt = Prompt(("[Y]es", "[N]o"), "Keep it?", corner=(), takes_text=True)
    try:
        session.use_options(options, on_trial=True)
        with session.showing(_Question(what, question, FADE * shows_sample)):
            while session.now() < until:
                key = (await session.key(prompt, until, heed_news=False) or "").lower()
                if key in {"y", "n", *other_keys}:
                    return key
        return "n"
    finally:
        session.use_options(before)
