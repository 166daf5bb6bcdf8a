"""The scripts that Synchronet runs from the game folder. Its JavaScript is SpiderMonkey 1.8.5, which knows only ES5."""

import json
import os
import textwrap

from door.commands.recipes.files import RecipeFile
from door.commands.recipes.installation import Installation, ascii_name
from door.ui.paper.frontpage import NAME
from door.ui.scoreboards.bulletins import LEAGUE, LEAGUE_TITLE, TITLES

BULLETINS = "bjack_bulletins"
POST = "bjack_post"


def bulletin_script(site: Installation) -> RecipeFile:
    """Synchronet's own printfile shows one file to every terminal, and its usage if that file is missing."""
    titles = TITLES | {LEAGUE: LEAGUE_TITLE}
    listed = ",\n".join(json.dumps([name, title]) for name, title in titles.items())
    text = f"""\
// Shows BJACK's bulletins: the one that is named, or else a menu of them.
// LOGON shows the news at a caller's first logon of the day.
load("sbbsdefs.js");

var folder = {_folder_in_script(site)};
var hasArt = console.term_supports(USER_ANSI) && console.charset != "US-ASCII" && console.screen_columns >= 80;
var bulletins = [
{textwrap.indent(listed, "    ")}
].filter(function (bulletin) {{
    return file_exists(fileOf(bulletin[0]));
}});

function fileOf(name) {{
    return folder + name + (hasArt ? ".ANS" : ".ASC");
}}

function pause() {{
    console.pause();
    console.aborted = false;
}}

function show(name) {{
    console.clear(LIGHTGRAY);
    if (file_exists(fileOf(name)))
        console.printfile(fileOf(name), P_NOATCODES);
    else
        console.print("BJACK has no such bulletin yet.\\r\\n");
    pause();
}}

// The whole paper in plain text would not fit on one screen.
function showLeadStory() {{
    var file = new File(fileOf("NEWS"));
    if (!file.open("r"))
        return;
    var paragraphs = file.readAll().join("\\r\\n").split("\\r\\n\\r\\n");
    file.close();
    console.clear(LIGHTGRAY);
    console.putmsg(paragraphs.slice(0, 3).join("\\r\\n\\r\\n") + "\\r\\n", P_NOATCODES | P_WORDWRAP);
    pause();
}}

function greet() {{
    var hasBeenPlayed = file_exists(js.exec_dir + "bjack.db");
    if (!hasBeenPlayed || user.stats.logons_today > 1 || !file_exists(fileOf("NEWS")))
        return;
    if (hasArt)
        show("NEWS");
    else
        showLeadStory();
}}

function choose(suggested) {{
    for (var i = 0; i < bulletins.length; i++)
        console.uselect(i, "a BJACK bulletin", bulletins[i][1]);
    return console.uselect(suggested);
}}

function offerMenu() {{
    var chosen = choose(0);
    while (chosen >= 0 && bbs.online && !js.terminated) {{
        show(bulletins[chosen][0]);
        chosen = choose((chosen + 1) % bulletins.length);
    }}
}}

var wanted = argv.length ? argv[0].toUpperCase() : "";
if (wanted == "LOGON")
    greet();
else if (wanted || !bulletins.length)
    show(wanted);
else
    offerMenu();"""
    return RecipeFile(f"{BULLETINS}.js", text)


def post_script(site: Installation) -> RecipeFile:
    """Synchronet's own postmsg needs the paper's path in its 100 characters, and would post an old paper again."""
    text = f"""\
// Posts BJACK's morning paper to the sub-board whose internal code is given, once a day.
load("sbbsdefs.js");

var folder = {_folder_in_script(site)};
var today = strftime("%Y-%m-%d", time());
var paper = folder + "NEWS.ASC";
var record = js.exec_dir + "posted.txt"; // a line for each sub-board that has had today's paper

function fail(reason) {{
    log(LOG_ERR, "BJACK's paper was not posted: " + reason);
    exit(1);
}}

function readLines(name) {{
    var file = new File(name);
    if (!file.open("r"))
        fail("cannot read " + name);
    var lines = file.readAll();
    file.close();
    return lines;
}}

function postedToday() {{
    if (!file_exists(record))
        return [];
    return readLines(record).filter(function (line) {{
        return line.indexOf(today + " ") == 0;
    }});
}}

function notePosted(entries) {{
    var file = new File(record);
    if (!file.open("w") || !file.writeAll(entries))
        fail("cannot write " + record);
    file.close();
}}

function post(code) {{
    if (!msg_area.sub[code])
        fail("'" + code + "' is not a sub-board's internal code. Use one of: " + Object.keys(msg_area.sub).join(" "));
    if (!file_exists(js.exec_dir + "bjack.db"))
        return "Nobody has called BJACK yet, so there is nothing to post.";
    var entry = today + " " + code;
    var posted = postedToday();
    if (posted.indexOf(entry) >= 0)
        return "BJACK's paper has been posted to " + code + " already.";
    if (!file_exists(paper) || strftime("%Y-%m-%d", file_date(paper)) != today)
        fail(paper + " is not today's. Have bjack maint run first, as the event BJMAINT does.");

    // The plain bulletin has had every BBS's codes taken out of it.
    var body = readLines(paper).join("\\r\\n") + "\\r\\n";
    notePosted(posted.concat(entry));
    var base = new MsgBase(code);
    var isSaved = base.open() && base.save_msg({{to: "All", from: "BJACK", subject: "{NAME}, " + today}}, body);
    var reason = base.last_error;
    base.close();
    if (!isSaved) {{
        notePosted(posted);
        fail(reason);
    }}
    return "Posted BJACK's paper to " + code + ".";
}}

log(LOG_INFO, post(argv.length ? argv[0].toLowerCase() : ""));"""
    return RecipeFile(f"{POST}.js", text)


def _folder_in_script(site: Installation) -> str:
    if site.bulletins == site.folder:
        return "js.exec_dir"
    # Synchronet takes each character of a string as one byte of a file's name.
    path = ascii_name(site.bulletins).as_posix() + "/"
    return json.dumps(os.fsencode(path).decode("latin-1"))
