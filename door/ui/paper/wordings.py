"""The ways that each kind of story can be written. The date picks one of each list, so lists differ in length.

A head is set in large type if its story leads, so it has at most 17 letters. One with `{who}` is passed over where
the name does not fit, so each kind has a head without it. A quip follows the story where there is room, unless a
regular is quoted.
"""

from typing import NamedTuple


class Wordings(NamedTuple):
    heads: list[str]
    bodies: list[str]
    quips: list[str]


def _kind(heads: str, *bodies: str, quips: str = "") -> Wordings:
    return Wordings(heads.split(" | "), list(bodies), quips.split(" | "))


_AS_STORED = "{name} {text}"

# fmt: off
WORDINGS = {
    # The crown.
    "crown house": _kind(
        "{who} crowned | House keeps it | {who} reigns | All hail {who} | Inside job | Crown for {who} | "
        "{who} rules",
        "{name} wears the crown today, for {points} in yesterday's shoe.",
        "The crown stays in the house: {name} scored {points} in the shoe.",
        "With {points} in the shoe, {name} beat all comers to the crown.",
        "A shoe worth {points} puts the crown on {name} until midnight.",
        "{name} takes the crown with {points}, and a stack of {stack}.",
        "Yesterday's shoe went to {name}, on {points}. So does the crown.",
    ),
    "crown caller": _kind(
        "{who} crowned | A caller reigns | All hail {who} | Coronation day | {who} rules | Crown taken",
        "{name} wears the crown today, for {points} in yesterday's shoe.",
        "With {points} in the shoe, {name} beat all comers to the crown.",
        "A shoe worth {points} puts the crown on {name} until midnight.",
        "{name} takes the crown with {points}, and a stack of {stack}.",
        "Yesterday's shoe went to {name}, on {points}. So does the crown.",
        quips="Dot has polished it specially. | It is due back at midnight. | Bowing is optional. | "
        "The jewels are glass, but the envy is real. | Low doorways should be avoided. | "
        "The bar has named a drink. | It is said to be a good fit.",
    ),
    "crown kept": _kind(
        "{who} again | Long reign | {who} holds on | Crown stays put | Still {who} | A dynasty?",
        "{name} wears the crown, {days} running, for {points} in the shoe.",
        "That makes {days} of the crown for {name}, after {points} in the shoe.",
        "{name} keeps the crown with {points}. The reign is {days} old.",
        "A shoe worth {points}, and {name} has reigned for {days}.",
        "The crown has not left {name} for {days}. Yesterday it took {points}.",
        quips="It is starting to leave a mark. | The engraver has stopped asking. | There is talk of a statue. | "
        "Dot has given up dusting its shelf.",
    ),
    "crown empty": _kind(
        "Throne empty | Crown going spare | Wanted: a head | Who will reign? | Vacancy",
        "Nobody wears the crown today. The best daily shoe has it tomorrow.",
        "The crown is on its cushion. Today's best daily shoe takes it.",
        "No head has the crown. Apply at the daily shoe, by midnight.",
        "The crown lies unclaimed. One good daily shoe could change that.",
        quips="One size fits all. | No royal blood is needed. | Dot keeps her keys in it.",
    ),
    # The ladder, as the morning found it.
    "leader new": _kind(
        "{who} on top | New leader | {who} takes over | Top changes hands | {who} in front | Coup at dawn",
        "{name} starts the day on top of the ladder, with {points}. {rival} is deposed.",
        "The ladder woke to a new leader: {name}, on {points}, in place of {rival}.",
        "{name} has taken first place from {rival}, and began today on {points}.",
        "{rival} led yesterday morning. This morning it was {name}, with {points}.",
        "Out goes {rival}. {name} topped the ladder at dawn, on {points}.",
        quips="The view is said to be fine. | It is windy up there. | The only way is down.",
    ),
    "leader close": _kind(
        "Neck and neck | Too close to call | {who} by a nose | Photo finish | Nothing in it",
        "{name} led the ladder at dawn, but by only {gap} from {rival}.",
        "Just {gap} kept {name} above {rival} at the top this morning.",
        "{rival} began the day {gap} short of {name}, who leads.",
        "At the top, {name} woke with {gap} to spare over {rival}.",
        quips="Neither is sleeping well. | Dot has sent out for a ruler. | One hand could settle it.",
    ),
    "leader clear": _kind(
        "{who} out front | Daylight at top | Catch {who} | One to catch | {who} sets pace",
        "{name} began the day on top, {gap} clear of {rival}.",
        "{name} led at dawn with {points}. {rival} was {gap} back.",
        "It would take {gap} to bring {rival} level with {name}, the morning's leader.",
        "First on the ladder this morning: {name}, by {gap} from {rival}.",
        quips="The rest are taking notes. | Binoculars are on sale in the lobby. | It is lonely up there.",
    ),
    "best day": _kind(
        "{who} piles on | A day's work | Big day for {who} | Top scorer | In the points | {who} delivers",
        "{name} put {points} on the board yesterday. No caller did better.",
        "Yesterday's best haul by a caller went to {name}: {points}.",
        "{name} went home with {points} yesterday, the pick of the callers.",
        "No caller could top the {points} that {name} made yesterday.",
        "Caller of the day: {name}, for {points} yesterday.",
        quips="The chair is still warm. | Dot dealt, and takes some credit. | An encore is expected. | "
        "The felt needed a rest. | No method was disclosed. | The scorer has asked for more chalk. | "
        "Autographs are by appointment.",
    ),
    "own day": _kind(
        "{who} piles on | A day's work | In the points | {who} delivers",
        "{name} put {points} on the board yesterday.",
        "{name} went home with {points} yesterday.",
        "Yesterday was worth {points} to {name}.",
        quips="The chair is still warm. | Dot dealt, and takes some credit. | An encore is expected. | "
        "The felt needed a rest. | No method was disclosed.",
    ),
    "day among regulars": _kind(
        "{who} keeps up | A day's work | In the points | {who} delivers | Fast company",
        "{name} made {points} yesterday, and outscored {regulars}.",
        "With {points} yesterday, {name} did better than {regulars}.",
        "Yesterday {regulars} fell short of the {points} that {name} made.",
        quips="They are being brave about it. | Dot dealt, and takes some credit. | An encore is expected. | "
        "No method was disclosed.",
    ),
    "house outscored": _kind(
        "House outscored | {who} beats all | What a day! | Regulars routed",
        "{name} made {points} yesterday. Not one regular kept up.",
        "With {points} yesterday, {name} outscored every regular in the house.",
        "No regular could match the {points} that {name} made yesterday.",
        quips="A meeting has been called. | The scorer has asked for more chalk. | Autographs are by appointment. | "
        "Their table has gone very quiet. | The owner asked who that was.",
    ),
    # What the regulars did.
    "sweep": _kind(
        "{who} sweeps | Clean sweep | {who} unbeaten | Perfect night",
        "{name} played {games} overnight, and won every one.",
        "{games}, and {name} was the last stack standing in each.",
        "Nobody could stop {name} last night: {games}, and no defeat.",
    ),
    "wins": _kind(
        "{who} on fire | Hot hand | {who} cleans up | A night to frame | {who} runs riot",
        "{name} won {wins} of {games} overnight, for {points}.",
        "{wins} wins in {games} made it a big night for {name}.",
        "While you slept, {name} won {wins} knockouts and {points}.",
        "{name} walked off at dawn with {wins} knockout wins.",
    ),
    "good night": _kind(
        "{who} stays late | Night shift | {who} in form | After hours | {who} shines",
        "{name} took {points} from the night's knockouts. No regular did better.",
        "The night's knockouts paid {name} {points}, the house's best.",
        "No regular beat the {points} that {name} won in the small hours.",
        "The cleaners found {name} counting {points} from the knockouts.",
    ),
    "rout": _kind(
        "{who} routed | Night to forget | {who} flops | Ouch! | Poor {who} | Early bath | {who} sunk",
        "{name} played {games} overnight, and came away with {points}.",
        "{games} brought {name} {points} last night.",
        "A long night for {name}, who has {points} to show for {games}.",
        "{name} was seen leaving early, with {points} from {games}.",
        "The night's knockouts paid {name} {points}. Flowers may be sent.",
    ),
    "special won": _kind(
        "{who} tries it | Early taste | {who} goes first | Special delivery",
        "{name} has tried today's special, {special}, and won it.",
        "{special} can be won: {name} did it before breakfast.",
        "{name} won a table of {special} overnight. Your turn.",
    ),
    "run": _kind(
        "{who} on a roll | Purple patch | No stopping {who} | In the groove | {who} rolls on",
        "{name} has been among the house's three best scorers for {days} running.",
        "For {days} now, {name} has made the house's top three.",
        "{name} has had a run of {days}, worth {points} in all.",
        "{days} of fine form have brought {name} {points}.",
    ),
    "slump": _kind(
        "{who} in a rut | Cold spell | What ails {who}? | Hard times | {who} adrift",
        "{name} has been one of the house's two lowest scorers for {days} running.",
        "{name} is {days} into a bad patch, which has paid only {points}.",
        "Friends are worried for {name}, after {points} in {days}.",
        "{days}, {points}: {name} has known better weeks.",
    ),
    "overtakes": _kind(
        "{who} moves up | Musical chairs | {who} nips past | Elbows out | Up goes {who}",
        "{name} has climbed past {rival} on the ladder.",
        "{rival} woke up to find {name} higher on the ladder.",
        "{name} is now above {rival}. They are not speaking.",
        "{name} passed {rival} overnight, without a wave.",
    ),
    "overtaken": _kind(
        "{who} slips | Down a rung | {who} caught | Mind the step",
        "{name} has dropped below {rival} on the ladder.",
        "{name} went to bed above {rival}, and got up below.",
        "{name} has been overtaken by {rival}, and has noticed.",
    ),
    "shoe broke": _kind(
        "{who} wiped out | Not a chip left | {who} goes bust | Down at heel",
        "{name} lost every chip in yesterday's daily shoe.",
        "Yesterday's shoe relieved {name} of a whole stack.",
        "{name} went into yesterday's shoe with a stack, and came out with none.",
    ),
    "shoe rich": _kind(
        "{who} stacks up | Tall stack | {who} digs gold | Well heeled",
        "{name} left yesterday's shoe with {stack} chips, the house's best stack.",
        "No regular left yesterday's shoe richer than {name}, on {stack} chips.",
        "Yesterday's shoe was kind to {name}, who ended on {stack} chips.",
    ),
    "shoe cruel": _kind(
        "Shoe pinches | Dot cleans up | No winners | A cruel shoe",
        "Every regular lost chips in yesterday's shoe. {name} kept most, with {stack}.",
        "Yesterday's shoe bit all the regulars. {name} got off lightest, on {stack} chips.",
        "No regular broke even in yesterday's shoe. {name} came nearest, on {stack} chips.",
    ),
    # The reader's own.
    "passed": _kind(
        "{who} passes you | Overtaken! | {who} gets by | Look who's ahead | Down a rung | {who} cuts in | Passed!",
        "{name} has passed you. You are {place}, and {gap} behind.",
        "While you were out, {name} went by. You are {place}, {gap} back.",
        "{name} has gone above you, by {gap}. That leaves you {place}.",
        "You are {place} now. {name} slipped past, and is {gap} up on you.",
        "{name} is {gap} ahead of you, and was not before. You are {place}.",
        "You drop to {place}, behind {name}. The gap is {gap}.",
        quips="This paper expects a reply. | It was done quite openly. | No apology has been offered. | "
        "You know what to do. | Witnesses report a smirk.",
    ),
    "passed by some": _kind(
        "Overtaken! | Rush hour | You slip | Traffic ahead | Lost ground | Elbowed aside | Shuffled down",
        "{names} passed you. You are {place}, {chase}.",
        "You fall to {place}, passed by {names}. You are {chase}.",
        "{names} went by while you were out. You are {place}, {chase}.",
        "You are {place} now, and {chase}: {names} got past.",
        quips="This paper expects a reply. | What goes down may go up. | They will not see you coming.",
    ),
    "in reach": _kind(
        "{who} in reach | Next in line | Your move | Catch {who} | Closing in | One more rung | Target: {who}",
        "You are {place}, {chase}. One good day would do it.",
        "Only just ahead is {rival}. You are {place}, and {to_pass} would take you past.",
        "{to_pass} would lift you over {rival}. Until then you are {place}.",
        "You stand {place}, {chase}, who keeps looking round.",
        "From {place}, you need {to_pass} to pass {rival}.",
        quips="The smart money is on you. | Dot is warming up the cards. | No pressure. | "
        "Tread softly on the way up. | The bar is taking bets. | Elbows are permitted.",
    ),
    "out of reach": _kind(
        "The long climb | Work to do | Ground to make up | Uphill from here | Mind the gap | Sleeves up | Give chase",
        "You are {place}, {chase}. {goal}",
        "It is {gap} from your {place} place up to {rival}.",
        "{rival} feels safe, {gap} above you. You are {place}.",
        "You hold {place} place. {goal}",
        "You stand {place}. {rival} has the next rung, {gap} up.",
        "{rival} is next above you, by {gap}. You are {place}.",
        quips="Only your best days count. | Ladders are climbed a rung at a time. | "
        "A clean shoe is a good start. | Dot has seen worse made up. | Everybody has bad nights.",
    ),
    "gaining": _kind(
        "Gaining on {who} | The gap shrinks | Ground gained | {who} looks back | Reeling them in",
        "You gained {swing} on {rival} yesterday. You are {place}, {gap} back.",
        "A day took {swing} off the lead of {rival}. You are {place}, {gap} behind.",
        "You are {place}, and closed on {rival} by {swing}. That leaves {gap}.",
        quips="Footsteps have been heard. | Same again, please. | It has been noticed. | Keep that up.",
    ),
    "losing ground": _kind(
        "{who} pulls away | The gap grows | Ground lost | {who} speeds up | Mind the gap",
        "{rival} gained {swing} on you yesterday. You are {place}, {gap} back.",
        "A day put {swing} more between you and {rival}. You are {place}, {gap} behind.",
        "You are {place}, and lost {swing} to {rival}. The gap is now {gap}.",
        quips="Only your best days count. | It cannot last. | Today is a new shoe. | A wave was seen, far ahead.",
    ),
    "near title": _kind(
        "Title in sight | Yours to lose | First of callers | Hold on",
        "You are {place}, but regulars take no title. No caller is above you.",
        "The title goes to the best caller. On {points}, that is you so far.",
        "Only regulars are above you, and none of them can be champion.",
        quips="Somebody is asking how you spell it. | Do not write the speech yet. | Dot has said nothing, loudly.",
    ),
    "floor held": _kind(
        "{host_short} holds firm | Stairs shut | Stuck upstairs | {host_short} waits | No way up",
        "{host} still holds floor {number} against you, after {tries}.",
        "After {tries}, floor {number} is not yet yours. {host} will see you today.",
        "Floor {number} has cost you {tries} so far. {host} has kept your chair.",
        quips="Every host has a weakness. | The stairs are getting to know you. | The owner is said to be amused. | "
        "Watch how the host bets.",
    ),
    "on top": _kind(
        "You lead | Top of the pile | King of the hill | Still in front | Yours to lose | Out in front",
        "You top the ladder, {lead}.",
        "Nobody is above you. You are {lead}.",
        "First place is yours, and you are {lead}.",
        "You lead with {points}, {lead}.",
        "The ladder ends with you, {lead}.",
        quips="Do not look down. | Everyone else is plotting. | Try to look modest.",
    ),
    "alone": _kind(
        "Room at the top | The pace is yours | Beat your own | Onward | Keep climbing",
        "You have the ladder to yourself, with {points}. {goal}",
        "You lead a field of one, with {points}. {goal}",
        "You are first, and also last, on {points}. {goal}",
        "Nobody has answered your {points}. {goal}",
        quips="Bring a friend, and beat them. | Dot is keeping score regardless. | It still counts.",
    ),
    "unplaced": _kind(
        "Your name here | Join the race | A rung for you",
        "You are not on this season's ladder yet. A daily shoe will put you there.",
        "The ladder has a rung free, and one daily shoe claims it.",
        quips="No experience is needed. | Everyone starts at the bottom.",
    ),
    "far down": _kind(
        "In the pack | Keep climbing",
        "You have {points}, which is outside the ladder's top hundred. {goal}",
        "With {points}, you have yet to make the top hundred. {goal}",
    ),
    "back": _kind(
        "{who} is back | Look who's back | {who} returns | Found alive",
        "{name} walked in today after {days} away. Here is what you missed.",
        "After {days} without a word, {name} has been sighted in the lobby.",
        "The search for {name} is called off, after {days}.",
        quips="Dot kept your seat. | Only your best days count, so get some. | Your coat is still in the cloakroom.",
    ),
    "challenged": _kind(
        "Called out! | {who} wants you | Cards at dawn | {who} dares you | Glove thrown | En garde!",
        "{names} would like a duel. Your answer is awaited in Versus.",
        "You have been challenged by {names}. Give your answer in Versus.",
        "You have been called out by {names}. The cards are ready in Versus.",
        "Seconds for {names} have called. Go to Versus, if you dare.",
        "The gauntlet is down in Versus, thrown by {names}.",
        quips="Honour is at stake. | The lobby is watching. | Dot will hold your coat. | It seems to be personal.",
    ),
    "duel won": _kind(
        "You win duel | {who} beaten | Honour satisfied | Victory! | You floor {who}",
        "You beat {name} in your duel, by {margin}{stake}.",
        "Your duel with {name} is over, and you won it by {margin}{stake}.",
        "You finished {margin} ahead of {name} in your duel{stake}.",
        quips="A rematch is surely coming. | Gloating is permitted. | The loser blames the cards. | A clean hit.",
    ),
    "duel lost": _kind(
        "Duel lost | {who} wins duel | Outdrawn | {who} gets you | A palpable hit",
        "{name} beat you in your duel, by {margin}{stake}.",
        "Your duel went to {name}, who won it by {margin}{stake}.",
        "{name} finished {margin} ahead of you in your duel{stake}.",
        quips="There is always the rematch. | It is only a flesh wound. | Versus serves revenge. | Dot looked away.",
    ),
    "duel tied": _kind(
        "Dead heat | Honours even | Both miss",
        "You and {name} ended your duel level, to the chip.",
        "Your duel with {name} was a tie, and settles nothing.",
        quips="Somebody will have to ask again.",
    ),
    "duel declined": _kind(
        "No duel | {who} says no | Cold feet?",
        "{name} has turned down your challenge.",
        "There will be no duel: {name} sends regrets.",
    ),
    "duel lapsed": _kind(
        "No show | Stood up | No sign of {who}",
        "Your challenge to {name} has lapsed, unanswered.",
        "{name} never came to your duel, so it is off.",
    ),
    # What callers did.
    "duel": _kind(
        "{who} wins duel | Cards at dawn | Score settled | Grudge match | {who} outdraws",
        "{name} beat {rival} in a duel, by {margin}{stake}.",
        "{name} finished {margin} ahead of {rival} in their duel{stake}.",
        "A duel with {rival} went to {name}, who won by {margin}{stake}.",
        quips="A rematch is expected. | They shook hands, briefly. | Both had the same cards. | Dot saw nothing.",
    ),
    "owner": _kind(
        "Owner beaten! | {who} in lights | The roof falls | Sterling falls",
        "{name} has beaten {host} on the roof, and goes up in lights.",
        "Nine floors up, {name} has beaten {host}, who owns the place.",
        "The sign on the roof has a new name: {name} has beaten {host}.",
        quips="The staff are pretending not to smile. | The electrician is on his way up.",
    ),
    "floor": _kind(
        "{who} climbs | Going up | {host_short} beaten | Stairs open | {who} goes up | {host_short} falls",
        "{name} beat {host} in {room}, and climbs to floor {next}.",
        "Floor {number} has fallen to {name}. {host} had to open the stairs.",
        "{host} could not hold {room}, so {name} goes up to floor {next}.",
        "{name} is past {host} and out of {room}. Next is floor {next}.",
        "Upstairs, {name} has seen off {host} and won floor {number}.",
        quips="The owner has been told. | The air gets thinner from here. | The lift is still out of order. | "
        "Footsteps were heard on the roof. | The carpet is better up there. | A door was heard to slam. | "
        "The next host is dusting the table.",
    ),
    "season": _kind(
        "{who} is champion | Champion! | {who} wins it | Title decided", _AS_STORED,
        quips="The hall of fame has a new plaque. | The parade was brief, but sincere.",
    ),
    "ladder": _kind("Top of the ladder | {who} on top", _AS_STORED, quips="The hall of fame has been told."),
    "league": _kind(
        "{who} promoted | Moving up | {who} steps up | A better class | New league", _AS_STORED,
        quips="The company is tougher there. | The chairs have cushions. | Old friends are already forgotten.",
    ),
    "rank": _kind(
        "{who} honoured | New title | Arise, {who} | Honours list", _AS_STORED,
        quips="New cards are at the printer's. | Dot always said so. | It was earned the slow way.",
    ),
    "knockout": _kind(
        "{who} by knockout | Last one standing | Knockout! | {who} outlasts | Seconds out", _AS_STORED,
        quips="The others were helped to the bar. | The table has been hosed down. | No rival would comment. | "
        "The bell is still ringing. | It was all in the betting. | The losers have formed a club. | "
        "Dot counted them out herself.",
    ),
    "win": _kind(
        "{who} cashes in | Big win | Jackpot! | House winces | {who} strikes", _AS_STORED,
        quips="Dot had to send for more. | The cashier has gone to lie down. | A barrow was provided.",
    ),
    "streak": _kind(
        "{who} can't lose | Hot streak | On a roll | {who} on fire", _AS_STORED,
        quips="The chair has been tested. | Dot has checked her sleeves. | The lucky socks stay on.",
    ),
    "broke": _kind(
        "{who} goes broke | Cleaned out | Last chip gone | Ruin!", _AS_STORED,
        quips="A hat is going round. | The cards have expressed regret. | A comeback is planned.",
    ),
    "leader": _kind(
        "{who} rolls in it | New money | Deep pockets | Richest of all", _AS_STORED,
        quips="Distant cousins have been in touch. | The drinks are not on them. | A larger wallet is on order.",
    ),
    "other": _kind("Seen and heard | Talk of the town | {who} in the news", _AS_STORED),
    "stop press": _kind("Stop press | Late news", _AS_STORED),
    "archive": _kind("From the archive | Back issues | We remember", _AS_STORED),
    # The league between boards.
    "wire": _kind("Wire from {board} | Over at {board} | {board} calling | Down the wire", _AS_STORED),
    "inter-bbs champion": _kind(
        "Best of all boards | Cup goes abroad | Champion named",
        "{name} is the inter-BBS champion, with {points}.",
        "The inter-BBS cup goes to {name}, on {points}.",
        quips="Dot has sent a telegram. | We shall want it next season.",
    ),
    "inter-bbs champion here": _kind(
        "The cup is ours! | Our champion | Best of all boards",
        "Our own {name} is the inter-BBS champion, with {points}.",
        "{name} brings the inter-BBS cup to this board, with {points}.",
        quips="The modems have not stopped ringing. | Dot has cleared a shelf.",
    ),
    # The calendar.
    "opening": _kind(
        "Season {season} opens | Doors open | Clean slate | And they're off!",
        "Season {season} starts today, and every rung of the ladder is there to be won.",
        "The cards are new, the felt is brushed, and season {season} is open.",
        "It is the first day of season {season}. The champion could be anybody.",
        quips="Dot has opened a fresh deck. | The ribbon was cut with the ace of spades.",
    ),
    "closing": _kind(
        "{days} to go | Home stretch | Clock ticking",
        "Season {season} has {days} left, counting today.",
        "Counting today, {days} remain of season {season}.",
        quips="The engraver is standing by. | It is not too late, quite. | Nails are being bitten.",
    ),
    "last day": _kind(
        "Last day! | Now or never | Final deal",
        "Season {season} ends at midnight. Whatever you meant to do, do it today.",
        "At midnight season {season} is over, and every bankroll starts again.",
        quips="The champagne is on ice. | The engraver has sharpened his chisel.",
    ),
}
# fmt: on
