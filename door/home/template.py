"""The bjack.yaml that a sysop starts from: the stock file, with every setting switched off."""

from door.home.folder import STOCK

_PREFACE = """\
## Your BJACK settings. Each is shown with its default, and is switched off.
##
## To change one, delete the # in front of it, keep any spaces before that, and
## edit the value. Lines that start with ## are only explanations. Leave the
## headings `knockout:` and `server:` as they are, and do not repeat them.
## Afterwards, run `bjack check`, which names any mistake.
##
## A setting that stays switched off follows BJACK's default, even if a later
## release changes it. `bjack config --print` shows the current ones.
"""
_HEADINGS = ("knockout:", "server:")  # empty, they change nothing, and any one line below them then works by itself


def settings_template() -> str:
    _, _, settings = (STOCK / "config" / "bjack.yaml").read_text("ascii").partition("\n\n")
    return "\n".join([_PREFACE, *map(_switched_off, settings.splitlines()), ""])


def _switched_off(line: str) -> str:
    words = line.lstrip()
    is_example = words.startswith("#") and not (words.startswith("# ") and words[2] != " ")
    if not words or is_example or line in _HEADINGS:
        return line
    return f"{line.removesuffix(words)}#{words}"
