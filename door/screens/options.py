"""A caller's own options, with a sample that shows each as it is changed."""

from door.call import SERVER_REALM
from door.casino.accounts import MAX_PASSWORD
from door.casino.doorman import TurnedAway
from door.engine import parse_cards
from door.screens.field import read_line
from door.screens.hands import Deck
from door.screens.page import Page
from door.screens.prompt import Prompt, highlighted
from door.screens.signin import fault_in_new_password
from door.screens.sounds import Tune
from door.screens.visit import SPEEDS, Visit
from door.term.cells import BRIGHT_CYAN, DARK_GREY, GREEN, YELLOW, Frame, Place, Span, Text
from door.term.charset import CHARSETS

_OPTIONS = {
    "d": ("[D]isplay", "display", ("auto", "plain", "ansi")),
    "c": ("[C]haracters", "charset", ("auto", *CHARSETS)),
    "s": ("[S]uits", "suits", ("auto", "letters", "symbols")),
    "a": ("[A]nimation", "speed", tuple(SPEEDS)),
}
_SPELLINGS = {"ansi": "ANSI", "plain": "plain text", "cp437": "CP437", "utf8": "UTF-8", "ascii": "ASCII"}
_SAMPLE = parse_cards("AS KH 7D QC")


class OptionsPage(Page):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit, "Options")
        self._visit = visit
        self.cards_shown = len(_SAMPLE)

    def draw(self) -> Frame:
        self.lines = [[], *(line for row in self._rows() for line in (self._row(*row), []))]
        frame, body = super().draw(), self.art["body"]
        felt = Place(body.col + 3, body.row + 11, 35, 7)
        frame.fill(felt, GREEN)
        deck = Deck(self._visit.gallery["cards"], self._visit.terminal.encoding.suit_symbols)
        deck.fan(frame, Place(felt.col + 2, felt.row + 1, felt.width - 2), _SAMPLE[: self.cards_shown])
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
        terminal, options = self._visit.terminal, self._visit.options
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


async def enter(visit: Visit) -> None:
    page = OptionsPage(visit)
    has_password = visit.arrival.name.mark == SERVER_REALM
    choices = (*(label for label, _, _ in _OPTIONS.values()), *["[P]assword"] * has_password)
    with visit.showing(page):
        while True:
            had_sound = visit.options.sound
            key = await visit.key(Prompt(choices))
            if key == "q":
                return
            if key == "p":
                page.note = await _change_password(visit)
                visit.say(page.note)
            elif key:
                await _step(visit, page, key)
            elif not had_sound:
                visit.cue(Tune.BLACKJACK)


async def _step(visit: Visit, page: OptionsPage, key: str) -> None:
    _, name, choices = _OPTIONS[key]
    following = choices[(choices.index(getattr(visit.options, name)) + 1) % len(choices)]
    await visit.change_options(visit.options._replace(**{name: following}))  # type: ignore[arg-type]
    refused = visit.options.suits == "symbols" and not visit.terminal.encoding.suit_symbols
    page.note = "This terminal cannot draw suits in this character set, so they stay letters." * refused
    page.note = "Garbled? Press C again." if visit.may_be_garbled else page.note
    visit.retell()
    for page.cards_shown in range(len(_SAMPLE)) if name == "speed" else ():
        await visit.beat(0.2)
    page.cards_shown = len(_SAMPLE)


async def _change_password(visit: Visit) -> str:
    async def ask(label: str) -> str:
        return await read_line(visit.choose, label, MAX_PASSWORD, secret=True)

    doorman = visit.house.doorman
    try:
        if not await doorman.admits(visit.arrival.name.text, await ask("Present password:"), visit.call.address):
            return "Wrong password. Nothing was changed."
    except TurnedAway as refusal:
        return str(refusal)
    password = await ask("New password:")
    if fault := fault_in_new_password(password, await ask("Password again:")):
        return f"{fault} Nothing was changed."
    await doorman.change_password(visit.player, password)
    return "Your password is changed."
