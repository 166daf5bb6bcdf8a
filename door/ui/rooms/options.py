"""A caller's own options, with a sample that shows each as it is changed."""

from door.call import SERVER_REALM
from door.engine import parse_cards
from door.players.accounts import MAX_PASSWORD
from door.players.authenticator import TurnedAway
from door.players.options import CHOICES
from door.term.cells import BRIGHT_CYAN, DARK_GREY, GREEN, YELLOW, Frame, Place, Span, Text
from door.ui.session.session import Session
from door.ui.session.signin import fault_in_new_password
from door.ui.widgets.deck import Deck
from door.ui.widgets.field import read_line
from door.ui.widgets.page import Page
from door.ui.widgets.prompt import Prompt, highlighted
from door.ui.widgets.sounds import Tune

_LABELS = {"display": "[D]isplay", "charset": "[C]haracters", "suits": "[S]uits", "speed": "[A]nimation"}
_OPTIONS = {label[1].lower(): (label, name, CHOICES[name]) for name, label in _LABELS.items()}
_SPELLINGS = {"ansi": "ANSI", "plain": "plain text", "cp437": "CP437", "utf8": "UTF-8", "ascii": "ASCII"}
_SAMPLE = parse_cards("AS KH 7D QC")


class OptionsPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session, "Options")
        self._session = session
        self.cards_shown = len(_SAMPLE)

    def draw(self) -> Frame:
        self.lines = [[], *(line for row in self._rows() for line in (self._row(*row), []))]
        frame, body = super().draw(), self.art["body"]
        felt = Place(body.col + 3, body.row + 11, 35, 7)
        frame.fill(felt, GREEN)
        deck = Deck.grey(self._session.gallery["cards"], self._session.terminal.encoding.suit_symbols)
        deck.fan(frame, Place(felt.col + 2, felt.row + 1, felt.width - 2, felt.height - 1), _SAMPLE[: self.cards_shown])
        caption = [
            "You should see the ace of spades,",
            "king of hearts, seven of diamonds",
            "and queen of clubs, and a fade:",
        ]
        lines = [*([Span(line)] for line in caption), [], [Span("████▓▓▓▓▒▒▒▒░░░░", BRIGHT_CYAN)]]
        frame.write_lines(Place(felt.col + felt.width + 2, felt.row + 1, 35, 5), lines)
        return frame

    def tell(self) -> list[str]:
        settings = [f"{label}: {_SPELLINGS.get(chosen, chosen)}" for label, chosen, _, _ in self._rows()]
        return ["OPTIONS", *settings, "Characters, suits and animation apply to the ANSI display."]

    def _rows(self) -> list[tuple[str, str, tuple[str, ...], str]]:
        """Each option's label, its setting, its choices, and what is in force."""
        terminal, options = self._session.terminal, self._session.options
        in_force = {
            "display": "plain" if terminal.plain else "ansi",
            "charset": terminal.encoding.charset,
            "suits": "symbols" if terminal.encoding.suit_symbols else "letters",
            "speed": options.speed,
        }
        rows = [(label, getattr(options, name), choices, in_force[name]) for label, name, choices in _OPTIONS.values()]
        sound = "on" if options.sound else "off"
        return [
            *rows,
            ("[M] Sound", sound, ("on", "off"), sound if terminal.abilities.music or sound == "off" else "a bell"),
        ]

    @staticmethod
    def _row(label: str, chosen: str, choices: tuple[str, ...], in_force: str) -> Text:
        spans = [Span("   "), *highlighted(f"{label:<15}")]
        for choice in choices:
            spelled = _SPELLINGS.get(choice, choice)
            if choice == chosen == "auto" or choice == chosen == "on" != in_force:
                spelled += f": {_SPELLINGS.get(in_force, in_force)}"
            width = 17 if choice == choices[0] else 13
            spans.append(
                Span(f"«{spelled}»".ljust(width), YELLOW)
                if choice == chosen
                else Span(f" {spelled}".ljust(width), DARK_GREY)
            )
        return spans


async def enter(session: Session) -> None:
    page = OptionsPage(session)
    has_password = session.arrival.name.mark.partition(" ")[0] == SERVER_REALM
    choices = (*(label for label, _, _ in _OPTIONS.values()), *["[P]assword"] * has_password)
    with session.showing(page):
        while True:
            had_sound = session.options.sound
            key = await session.key(Prompt(choices))
            if key == "q":
                return
            if key == "p":
                page.note = await _change_password(session)
                session.say(page.note)
            elif key:
                await _step(session, page, key)
            elif not had_sound:
                session.cue(Tune.BLACKJACK)


async def _step(session: Session, page: OptionsPage, key: str) -> None:
    _, name, choices = _OPTIONS[key]
    following = choices[(choices.index(getattr(session.options, name)) + 1) % len(choices)]
    await session.change_options(session.options._replace(**{name: following}))
    refused = session.options.suits == "symbols" and not session.terminal.encoding.suit_symbols
    page.note = "This terminal cannot draw suits in this character set, so they stay letters." * refused
    page.note = "Garbled? Press C again." if session.may_be_garbled else page.note
    session.retell()
    for page.cards_shown in range(len(_SAMPLE)) if name == "speed" else ():
        await session.beat(0.2)
    page.cards_shown = len(_SAMPLE)


async def _change_password(session: Session) -> str:
    async def ask(label: str) -> str:
        return await read_line(session.choose, label, MAX_PASSWORD, secret=True)

    authenticator = session.services.authenticator
    try:
        if not await authenticator.admits(
            session.arrival.sign_in_name, await ask("Present password:"), session.call.address
        ):
            return "Wrong password. Nothing was changed."
    except TurnedAway as refusal:
        return str(refusal)
    password = await ask("New password:")
    if fault := fault_in_new_password(password, await ask("Password again:")):
        return f"{fault} Nothing was changed."
    await authenticator.change_password(session.player, password)
    return "Your password is changed."
