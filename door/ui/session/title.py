"""The first screen and the last."""

from collections.abc import Sequence

from door.term.art import Art
from door.term.cells import BRIGHT_CYAN, GREY, WHITE, YELLOW, Frame, Span, Text, length, unstyled
from door.ui.describe.choices import PLAIN_TEXT, Choice
from door.ui.describe.documents import Gap, Paragraph
from door.ui.describe.forms import Kind
from door.ui.describe.phone import Part, PhoneView
from door.ui.describe.prompt import Prompt
from door.ui.describe.words import Wording
from door.ui.session import guests
from door.ui.session.clock import NOT_KEPT
from door.ui.session.session import PLAIN_OFFER, Session
from door.ui.widgets.screen import Screen, name_spans, name_words

TAGLINE = (
    Paragraph("Brainex Blackjack", YELLOW, align="^"),
    Paragraph("and the Super Deluxe 2-Player", BRIGHT_CYAN, align="^"),
    Gap(),
)
_COME_IN = Choice("come in", " ", "Come in")
_ANY_KEY = Wording("Press any key", with_buttons="Press any button")
_PLAIN_OFFER = Wording(PLAIN_OFFER, with_buttons="")
_TIPS = "Anywhere, the period key says where you stand, and the question mark gives help."
_NOW_PLAIN = "Plain text is on, and will be next time. Options can change that."


class Title(Screen):
    has_bars = False

    def __init__(self, session: Session, welcome: Sequence[Text], prompt: Prompt) -> None:
        self._session, self.welcome, self.prompt = session, welcome, prompt

    @property
    def _art(self) -> Art:
        return self._session.gallery["title"]

    def draw(self) -> Frame:
        frame, place = self._art.picture.copy(), self._art["prompt"]
        self._write_welcome(frame)
        is_unseen = self.prompt.field is not None and self.prompt.field.kind is Kind.UNSEEN
        lead = self._session.word(self.prompt.lead)
        if self.prompt.typed is None or is_unseen:
            frame.write(place, [Span(lead, YELLOW)], "^")
        else:
            frame.write(place, [Span(f"{lead:>17} ", YELLOW), Span(self.prompt.typed, WHITE)])
            frame.cursor = (place.col + min(18 + len(self.prompt.typed), place.width - 1), place.row)
        return frame

    def for_phone(self) -> PhoneView:
        parts: list[Part] = [*TAGLINE, *(Paragraph(line, align="^") for line in self.welcome)]
        return PhoneView(self.phone_picture(), parts)

    def phone_picture(self) -> Frame:
        """The stock one has no words, which a phone could not read."""
        if self._art.is_own:
            return self._art.picture
        return self._session.gallery["phone/title"].sprite("scene")

    def tell(self) -> list[str]:
        return ["B J A C K", "Brainex Blackjack and the Super Deluxe 2-Player", "", *map(unstyled, self.welcome)]

    def _write_welcome(self, frame: Frame) -> None:
        """The welcome is a complaint, if there is one, and then a greeting."""
        place, (complaint, greeting) = self._art["welcome"], self.welcome
        offer: Text = []
        if self.prompt.offers_plain and not self.prompt.typed:
            offer = [Span(self._session.word(_PLAIN_OFFER), GREY)]
        frame.write(self._art["hint"], offer, "^")
        if place.height > 1:
            frame.write_lines(place, [complaint, greeting], "^")
        elif length(complaint) and length(greeting):
            both = [*complaint, Span(" "), *greeting]
            frame.write(place, both if length(both) <= place.width else complaint, "^")
        else:
            frame.write(place, [*complaint, *greeting], "^")


class Goodbye(Screen):
    has_bars = False

    def __init__(self, session: Session, chips: int) -> None:
        self._gallery, self._name = session.gallery, session.arrival.name
        self._chips, self._advice = f"You leave with {chips:,} chips.", ""
        if guests.is_guest(session):
            self._chips, self._advice = NOT_KEPT, guests.parting_advice(session)

    def draw(self) -> Frame:
        art = self._gallery["goodbye"]
        frame = art.picture.copy()
        frame.write_lines(art["farewell"], self._farewell(), "^")
        return frame

    def for_phone(self) -> PhoneView:
        art = self._gallery["goodbye"]
        if not art.is_own:  # its marquee would be empty
            art = self._gallery["phone/goodbye"]
        return PhoneView(art.picture, [Gap(), *(Paragraph(line, align="^") for line in self._farewell())])

    def tell(self) -> list[str]:
        return [f"Good night, {name_words(self._name)}. {self._chips} {self._advice}".rstrip()]

    def _farewell(self) -> list[Text]:
        last_line = self._advice or "Mind how you go."
        return [name_spans(self._name, 48), [Span(self._chips, YELLOW)], [Span(last_line, BRIGHT_CYAN)]]


async def show_title(session: Session) -> None:
    greeting = "Welcome, " if session.arrival.is_new else "Welcome back, "
    welcome = [[Span(greeting, GREY), *name_spans(session.arrival.name._replace(crowned=False), 44)]]
    prompt = Prompt(lead=_ANY_KEY, corner=(), unlisted=(_COME_IN,), any_key=True, offers_plain=True)
    session.heed_early_tab()
    with session.showing(Title(session, [[], *welcome], prompt)):
        tips_heard = ""
        if session.arrival.is_new:
            tips_heard = session.word(Wording(_TIPS, with_picture="", with_buttons=""))
        if tips_heard:
            session.say(tips_heard)
        if await session.ask(prompt) == PLAIN_TEXT:
            await session.change_options(session.options._replace(display="plain"))
            session.say(_NOW_PLAIN)
            if not tips_heard:
                session.say(_TIPS)


def turn_plain(session: Session) -> None:
    """For a caller who has yet to sign in."""
    session.use_options(session.options._replace(display="plain"))
    session.say("Plain text is on. Your account will remember that.", _TIPS)


async def say_goodbye(session: Session, chips: int) -> None:
    with session.showing(Goodbye(session, chips)):
        session.paint()
        await session.beat(1.0)  # the BBS will clear the screen at once
