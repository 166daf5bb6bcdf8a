"""What each recipe has been run on. docs/door.md has these very sentences."""

DOORS = {
    "synchronet": (
        "BJACK 2.0 was run on Synchronet 3.22a, installed by jsexec, by Socket and Standard I/O.\n"
        "Today's installer was read by install-xtrn.js only under Node, with Synchronet imitated."
    ),
    "mystic": "Not run. The recipe is from the source of Mystic 1.10; that of 1.12 is closed.",
    "enigma": "BJACK 2.0 was run on ENiGMA 0.5.0-beta by stdio and telnet_bridge, and only 1.0 by socket.",
    "wwiv": (
        "Only BJACK 1.0 was run on WWIV 5.9.0, from chains.json, by socket and STDIO.\nA script stood in for wwivd."
    ),
    "talisman": "Not run. The recipe is from Talisman's source.",
    "gamesrv": "Not run on Windows. Built from its 2020 source under Mono, GameSrv could not start the door.",
}
_FROM_SOURCE = "Not run. The recipe is from the BBS's source."
BULLETINS = dict.fromkeys(DOORS, _FROM_SOURCE) | {
    "synchronet": (
        "BJACK 2.0's bulletins were shown on Synchronet 3.22a by printfile, and postmsg was run.\n"
        "bjack_bulletins.js and bjack_post.js have run only under Node, with Synchronet imitated."
    ),
    "enigma": (
        "BJACK 2.0's bulletin was shown on ENiGMA 0.5.0-beta by this recipe.\n"
        "Its scheduler and oputil posted the paper, with the rest of the BBS not running."
    ),
}
RLOGIN = {
    "synchronet": "BJACK 2.0 took calls from the gateway of Synchronet 3.22a by this recipe.",
    "mystic": "Not run. The recipe is from the guides that door servers give to Mystic's sysops.",
    "talisman": "Not run. The recipe is from Talisman's source.",
}
WINDOWS = "No recipe has been run on Windows. The batch files have been run only under Wine."
