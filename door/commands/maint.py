"""Do the daily upkeep now, if the day's first call has not, and write the bulletins."""

import argparse
import time

from door.casino import days, seasons, upkeep
from door.commands.tool import confirm, open_bank
from door.home.folder import Home
from door.screens import bulletins
from door.term.art import Gallery


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--end-season", action="store_true", help="also end the season now")
    parser.add_argument("-y", "--yes", action="store_true", help="do not ask before ending the season")


def run(arguments: argparse.Namespace, home: Home) -> None:
    with open_bank(home) as bank:
        confirm("End the season, and reset every bankroll?", arguments.yes or not arguments.end_season)
        with bank.writing() as books:
            print("Opened a new day." if upkeep.turn_day(books) else "Today was already open.")
            upkeep.catch_up(books)
            if arguments.end_season:
                seasons.turn(books, days.today(books).clock_date)
                print("A new season has begun.")
        forgotten = 0
        while True:
            with bank.writing() as books:
                batch = upkeep.forget_old(books)
            if not batch:
                break
            forgotten += batch
            time.sleep(0.002)  # let a waiting caller have the lock
        print(f"Folded or removed {forgotten:,} old records.")
        with bank.reading() as books:
            pages = bulletins.gather(books)
        folder = bulletins.folder(home, bank.settings)
        bulletins.write(pages, Gallery(home), folder)
        print(f"Wrote the bulletins in {folder}.")
