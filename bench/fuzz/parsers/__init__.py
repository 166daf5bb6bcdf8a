"""One module for each fuzzer, which has:

check(data)  raises if the parser does anything but accept `data` properly or refuse it clearly
seeds()      good inputs to start from
WORDS        what the format is made of, for the fuzzer to splice in
PARSER       the modules that guide the search, and whose lines are counted
INPUTS       how many to run
SEARCHED     the most bytes in an input that atheris makes, since long ones slow the search
LONGEST      the most bytes that the game lets this parser have at once
"""

NAMES = (
    "keys", "telnet", "rlogin", "proxy", "web", "dropfiles", "art", "help", "settings", "rules", "voices", "motd",
    "orders", "replay", "invitation", "packet",
)  # fmt: skip
