import random

import pytest

from door.home.folder import STOCK
from door.home.settings import _SERVER_READERS
from door.home.template import settings_template
from door.home.yamlfile import Written
from door.home.yamlfile.simple import NotSimple, read_simple
from door.home.yamlfile.yamltext import read_yaml_text

KEYS = {"name", "secret", "tag", "decks", "tables", *_SERVER_READERS}
A_SYSOPS = """\
profile: reno   # for now
bulletin_folder: /bbs/text #1
tables:
- name: Table 1
  min_bet: 20
- {name: ' Den ', profile: reno}
- {profile: reno, name: Loft}  # upstairs
knockout:
  cuts: [6, 9]
server:
  boards:
    - tag: OWL
      secret: 'hoot: hoot'
      address:
        - 192.0.2.0/24
blackjack_pays: 6:5
"""
SLIPS = [*" \n\t:-#'\",[]{}&*!|>~.?%@a1A", ": ", "- ", " #", ", ", "null", "\n  ", "name: ", "---\n", "\u2028", ""]


def in_full(node):
    if isinstance(node, dict):
        return {key: in_full(value) for key, value in node.items()}
    if isinstance(node, list):
        return list(map(in_full, node))
    written = ("key", "unstripped", "line", "style", "source", "tail", "prefix") * isinstance(node, Written)
    return type(node), str(node), [getattr(node, name) for name in written]


def test_the_usual_files_are_simple():
    for text in (A_SYSOPS, settings_template(), "", *(file.read_text() for file in STOCK.glob("config/**/*.yaml"))):
        assert in_full(read_simple(text)) == in_full(read_yaml_text(text, KEYS))


@pytest.mark.parametrize("seed", range(2))
def test_whatever_is_taken_as_simple_is_read_as_pyyaml_would(seed):
    chance, taken = random.Random(seed), 0
    for _ in range(2000):
        text = A_SYSOPS
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(len(text))
            text = text[:at] + chance.choice(SLIPS) + text[at + chance.choice([0, 0, 1, 2, 6]) :]
        try:
            document = read_simple(text)
        except NotSimple:
            continue
        taken += 1
        assert in_full(document) == in_full(read_yaml_text(text, KEYS)), text
    assert taken > 100
