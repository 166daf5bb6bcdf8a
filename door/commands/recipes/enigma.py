"""Posting the morning paper from ENiGMA½'s own scheduler."""

import json

from door.commands.recipes.installation import Installation


def posting(site: Installation) -> str:
    """It is hourly because the scheduler keeps UTC, and skips an event that falls due while the BBS is down."""
    program, *words = site.words("post")
    words += ["--area", "AREA", "--to", "USER"]
    # The scheduler cuts an action at a colon only if it starts with @execute:, which would spoil C:\\.
    return f"""\
To post the morning paper to a message base once a day, add this to config.hjson, and
restart ENiGMA. If that file has an eventScheduler already, add only bjackPaper to it.
For AREA, write an area's tag. USER must be one of your users, because oputil refuses All.

  eventScheduler: {{
      events: {{
          bjackPaper: {{
              schedule: every 1 hours
              action: {json.dumps(program)}
              args: {json.dumps(words)}
          }}
      }}
  }}

The day's first run does BJACK's upkeep, writes the paper as post.json, and gives that to
oputil.js mb post. To try it now, run this in ENiGMA's folder:

  {site.typed([program, *words])}"""
