"""Trying a display that the terminal may not be able to show. Nothing is saved unless the caller says so."""

from door.players.options import Options
from door.term.cells import BLUE, BRIGHT_CYAN, GREY, WHITE, WIDTH, YELLOW, Frame, Place, Span, Text
from door.ui.describe.choices import NO, YES, Choice
from door.ui.describe.prompt import Prompt
from door.ui.options.page import FADE
from door.ui.session.session import Session
from door.ui.widgets.promptrow import choice_spans
from door.ui.widgets.screen import Screen

TRIAL_SECONDS = 15
_KEEP = YES._replace(label="Yes, keep it", key_apart=True)
_GO_BACK = NO._replace(label="No, go back", key_apart=True)
_PLATE = Place(8, 5, WIDTH - 16, 9)


class _TrialScreen(Screen):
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
            [*choice_spans(_KEEP), Span(" " * 6), *choice_spans(_GO_BACK)],
            [],
            [Span(f"With no answer, it goes back in {TRIAL_SECONDS:g} seconds.", GREY)],
        ]
        frame.write_lines(_PLATE, lines, "^")
        frame.write(_PLATE.line(_PLATE.height + 2), [Span(self._sample, BRIGHT_CYAN)], "^")
        return frame

    def tell(self) -> list[str]:
        return [f"{self.heading}: this window is too small to show it. Press N."]


async def try_out(
    session: Session, options: Options, what: str, others: tuple[Choice, ...], *, shows_sample: bool
) -> Choice:
    """YES, NO or one of the others. The options that were in force come back in any case."""
    screen = _TrialScreen(what, "Is this in colour, and tidy?", "")
    if shows_sample:
        screen = _TrialScreen(what, "Is the bar below made of blocks that fade out?", FADE)
    before, until = session.options, session.now() + TRIAL_SECONDS
    # As text, so that M cannot save these options, nor ? open the help in them.
    prompt = Prompt((YES, NO), "Keep it?", corner=(), shortcuts=others, takes_text=True)
    try:
        session.use_options(options, on_trial=True)
        with session.showing(screen):
            while session.now() < until:
                typed = await session.ask(prompt, until, heed_news=False)
                if typed and (answer := prompt.choice_for(typed.key.lower())) in (YES, NO, *others):
                    return answer
        return NO
    finally:
        session.use_options(before)
