"""Describe a rules profile."""

import argparse
import json

from door.commands.common.arguments import add_json, add_profile
from door.engine.words import describe_rules
from door.home.folder import Home
from door.home.settings import chosen_rules


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_profile(parser)
    add_json(parser)


def run(arguments: argparse.Namespace, home: Home) -> None:
    name, rules = chosen_rules(home, arguments.profile)
    if arguments.json:
        print(json.dumps(rules.as_profile(), indent=2))
    else:
        print(f"The rules of {name}:", *describe_rules(rules), sep="\n  ")
