"""The canvas, its typeface and the tunes, each run alone in Chromium."""

import ast
import base64
from functools import cache
from itertools import groupby, pairwise
from pathlib import Path

import pytest

from door.term.art.gallery import read_art
from door.term.cells import BLUE, GREEN, RED, VGA, WHITE, YELLOW, parts
from door.term.charset import CP437_GLYPHS
from door.ui.widgets.sounds import Tune
from tests.harness.chromium import chromium_path

ROOT = Path(__file__).parents[2]
# CSS width and height, pixel ratio, and the width of a cell in device pixels.
SCALES = [
    (390, 844, 1, 4), (390, 844, 2, 9), (390, 844, 3, 14), (412, 915, 2.625, 13), (844, 300, 3, 18),
    (640, 384, 1, 8), (731, 600, 1.25, 11), (1280, 800, 1.5, 24), (800, 800, 1.1, 11), (3840, 2160, 1, 45),
]  # fmt: skip
SETUP = """async () => {
  for (const name of ["screen", "glyphs", "font", "tunes"]) Object.assign(window, await import(`./${name}.js`));
  window.canvas = document.createElement("canvas");
  document.body.replaceChildren(canvas);
  window.view = new Screen(canvas);
  window.pixels = (...box) => new Uint32Array(canvas.getContext("2d").getImageData(...box).data.buffer);
  window.rgb = (pixel) => [...new Uint8Array(Uint32Array.of(pixel).buffer, 0, 3)];
}"""


def with_modules(page):
    def serve(route):
        name = route.request.url.rpartition("/")[2]
        if name.endswith(".js"):
            route.fulfill(path=ROOT / "web" / name, content_type="text/javascript")
        else:
            route.fulfill(body='<body style="margin: 7.3px; background: #123">', content_type="text/html")

    page.route("**/*", serve)
    page.goto("http://localhost/")
    page.evaluate(SETUP)
    return page


@cache
def shared_page(chromium):
    """Opening a page takes longer than any test here."""
    return with_modules(chromium.new_page())


@pytest.fixture
def page(chromium):
    shared_page(chromium).evaluate(SETUP)
    return shared_page(chromium)


def fit(page, width, height, ratio):
    page.evaluate("([w, h, ratio]) => { window.devicePixelRatio = ratio; view.fit(w, h); }", [width, height, ratio])


def show(page, lines, fg=WHITE, bg=BLUE):
    runs = [[row, 0, line, fg, bg] for row, line in enumerate(lines)]
    page.evaluate("runs => view.apply({clear: true, runs})", runs)


def dots(page, left, top, width, height):
    """White on blue as rows of `#` and `.`, with `?` for any other colour."""
    script = """box => {
      const marks = {"255,255,255": "#", "0,0,170": "."}, known = new Map();
      const mark = (pixel) => known.get(pixel) ?? known.set(pixel, marks[rgb(pixel)] ?? "?").get(pixel);
      return Array.from(pixels(...box), mark).join("");
    }"""
    marks = page.evaluate(script, [left, top, width, height])
    return [marks[at : at + width] for at in range(0, len(marks), width)]


def colours(page, *box):
    return {tuple(rgb) for rgb in page.evaluate("box => [...new Set(pixels(...box))].map(rgb)", box)}


def test_every_colour_is_the_servers(page):
    page.evaluate("runs => view.apply({runs})", [[0, colour, "▀", colour, 15 - colour] for colour in range(16)])
    for colour in range(16):
        assert colours(page, colour * 8, 0, 8, 8) == {VGA[colour]}
        assert colours(page, colour * 8, 8, 8, 8) == {VGA[15 - colour]}


def test_blocks_and_lines_meet_without_a_seam_at_any_scale(page):
    show(page, ["▐█▄▄▌ ", "▐█▀▀▌ ", "┌──┬─┐", "└──┴─┘", "══════"])
    for *room, cell in SCALES:
        fit(page, *room)
        assert page.evaluate("[canvas.width, canvas.height]") == [80 * cell, 48 * cell]
        left = (cell + 1) // 2
        start, end = "." * left + "#" * (2 * cell - left), "#" * left + "." * (cell - left)
        apart, joined = start + "." * 2 * cell + end, start + "#" * 2 * cell + end
        assert dots(page, 0, 0, 5 * cell, 4 * cell) == [apart] * cell + [joined] * 2 * cell + [apart] * cell

        top, sides, bottom = distinct(row for row in dots(page, 0, 4 * cell, 6 * cell, 4 * cell) if "#" in row)
        assert top == bottom and set(top.strip(".")) == {"#"}
        uprights = sides.replace(".", " ").split()
        assert len(uprights) == 3 and len(set(uprights)) == 1
        assert (sides.index("#"), sides.rindex("#")) == (top.index("#"), top.rindex("#"))
        assert distinct(dots(page, 0, 8 * cell, 6 * cell, 2 * cell)) == [mark * 6 * cell for mark in ".#.#."]


def distinct(rows):
    return [row for row, _ in groupby(rows)]


@pytest.mark.parametrize(("shade", "share"), [("░", 0.25), ("▒", 0.5), ("▓", 0.75)])
def test_a_shade_is_an_even_dither_or_its_flat_mix(page, shade, share):
    show(page, [shade * 9] * 3)
    for width, height, ratio, cell in SCALES:
        fit(page, width, height, ratio)
        if cell / ratio < 6:
            ((red, _, _),) = colours(page, 0, 0, 9 * cell, 6 * cell)
            assert (red / 255) ** 2.2 == pytest.approx(share, abs=0.01)
            continue
        rows = dots(page, 0, 0, 9 * cell, 6 * cell)
        dot = rows.index(distinct(rows)[1])
        tile = [row[: 4 * dot] for row in rows[: 2 * dot]]
        assert "".join(tile).count("#") == share * 8 * dot * dot
        assert rows == [(tile[y % len(tile)] * 3 * cell)[: 9 * cell] for y in range(6 * cell)]


def test_letters_are_sharp_with_equal_stems(page):
    show(page, ["HUnu0 ♠♥♦♣ Quick wombats"])
    for *room, cell in SCALES[1:]:
        fit(page, *room)
        rows = dots(page, 0, 0, 24 * cell, 2 * cell)
        assert "?" not in "".join(rows)
        stems = rows[2 * cell * 10 // 16][: 4 * cell].replace(".", " ").split()
        assert len(stems) == 8 and len(set(stems)) == 1
        for col in range(6, 10):
            suit = [row[col * cell : (col + 1) * cell] for row in rows]
            start, stop = min(row.index("#") for row in suit if "#" in row), max(row.rfind("#") for row in suit) + 1
            assert all(row[start:stop] == row[start:stop][::-1] for row in suit)


def test_the_browser_shows_each_pixel_as_drawn_at_a_fractional_ratio(chromium):
    # An emulated ratio lays the page out in CSS pixels and then scales it, which no real screen does.
    flags = ["--force-device-scale-factor=2.625", "--window-size=800,600", "--disable-gpu"]
    flags += ["--disable-quic", "--disable-background-networking", "--disable-component-update"]
    with chromium.browser_type.launch(executable_path=chromium_path(), args=flags) as browser:
        page = with_modules(browser.new_page(no_viewport=True))
        page.evaluate("view.fit(701, 430)")
        show(page, ["▒░H▀" * 20] * 24)
        script = """async (png) => {
          const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
          const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
          context.drawImage(image, 0, 0);
          const read = (...box) => new Uint32Array(context.getImageData(...box).data.buffer);
          const corner = read(0, 0, image.width, 99).findIndex((pixel, _, all) => pixel !== all[0]);
          const shown = read(corner % image.width, Math.floor(corner / image.width), canvas.width, canvas.height);
          return [canvas.width, pixels(0, 0, canvas.width, canvas.height).every((pixel, at) => pixel === shown[at])];
        }"""
        png = page.context.new_cdp_session(page).send("Page.captureScreenshot", {"optimizeForSpeed": True})["data"]
        assert page.evaluate(script, png) == [80 * 23, True]


def test_all_that_the_game_shows_is_in_our_own_face(page):
    glyphs = set(CP437_GLYPHS)
    for path in (ROOT / "ansi").rglob("*.ans"):
        glyphs |= {parts(packed)[0] for packed in read_art(path).picture.cells}
    for path in [*(ROOT / "config" / "voices").iterdir(), ROOT / "BJACK.HLP"]:
        glyphs |= set(path.read_text("utf-8"))
    for path in (ROOT / "door" / "ui").rglob("*.py"):
        if not (source := path.read_text("utf-8")).isascii():
            texts = (node.value for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Constant))
            glyphs.update(*(text for text in texts if isinstance(text, str)))
    printable = sorted(glyph for glyph in glyphs if glyph.isprintable())
    assert page.evaluate("glyphs => glyphs.filter((glyph) => !isOurs(glyph))", printable) == []


def test_each_letter_is_well_formed_and_unlike_the_others(page):
    letters = [glyph for glyph in CP437_GLYPHS + "ÀÊÍÕŠãčőąşøł" if glyph != " " and not "─" <= glyph <= "▓"]
    bitmaps = page.evaluate("letters => letters.map(bitmap)", letters)
    for letter, rows in zip(letters, bitmaps, strict=True):
        assert [len(row) for row in rows] == [8] * 16 and set("".join(rows)) == {"#", "."}, letter
    assert len({tuple(rows) for rows in bitmaps}) == len(letters)


def test_another_script_is_drawn_inside_its_cell(page):
    show(page, ["   ", " Ж ", "   "])
    assert not page.evaluate("isOurs('Ж')")
    assert len(colours(page, 8, 16, 8, 16)) > 1
    for box in (0, 0, 24, 16), (0, 32, 24, 16), (0, 0, 8, 48), (16, 0, 8, 48):
        assert colours(page, *box) == {VGA[BLUE]}


def test_only_changed_cells_are_drawn_and_runs_are_clipped(page):
    show(page, ["Chips 1,000"])
    script = """runs => {
      const drawn = [];
      canvas.getContext("2d").putImageData = (strip, _, y, x, __, width) => drawn.push([y / 16, x / 8, width / 8]);
      view.apply({runs});
      return drawn;
    }"""
    runs = [[0, 0, "Chips 1,250", WHITE, BLUE], [1, 78, "<b>x", RED, GREEN], [24, 0, "below", RED, GREEN]]
    assert page.evaluate(script, runs) == [[0, 8, 2], [1, 78, 2]]
    assert page.evaluate("view.text()").split("\n") == ["Chips 1,250", " " * 78 + "<b"] + [""] * 22


def test_a_point_finds_its_cell_and_a_highlight_comes_and_goes(page):
    fit(page, 390, 844, 3)
    box = page.locator("canvas").bounding_box()
    for x, y, cell in [(0.1, 0.1, (0, 0)), (79.9, 23.9, (23, 79)), (-0.1, 5, None), (80.1, 5, None), (5, 24.1, None)]:
        point = [box["x"] + x * box["width"] / 80, box["y"] + y * box["height"] / 24]
        assert page.evaluate("point => view.cellAt(...point)", point) == (cell and {"row": cell[0], "col": cell[1]})

    show(page, ["[H]it "], YELLOW)
    plain = {VGA[YELLOW], VGA[BLUE]}
    page.evaluate("view.highlight({row: 0, col: 0, width: 3, height: 1})")
    lit = colours(page, 0, 0, 42, 28)
    assert len(lit) == 2 and not lit & plain
    assert colours(page, 42, 0, 42, 28) == plain
    page.evaluate("view.highlight(null)")
    assert colours(page, 0, 0, 84, 28) == plain


def test_play_strings_give_the_right_notes(page):
    expected = {  # hertz, start and length of each note, and then the tune's length
        Tune.WIN.value: ([1318.5, 0, 0.060, 1568.0, 0.068, 0.060, 2093.0, 0.136, 0.119], 0.273),
        Tune.BUST.value: ([392.0, 0, 0.066, 329.6, 0.075, 0.066, 277.2, 0.15, 0.131], 0.3),
        "mb ml o2 a-4. p8 ms <a2": ([415.3, 0, 0.75, 220, 1, 0.75], 2),
        "MLN34N0O9>C#T0L999O0<C": ([440, 0, 0.5, 4434.9, 1, 0.5, 65.4, 1.5, 0.117], 1.617),
        "?!xyz": ([], 0),
    }
    for play, (notes, seconds) in expected.items():
        tune = page.evaluate("play => parse(play)", play)
        found = [note[part] for note in tune["notes"] for part in ("hertz", "start", "seconds")]
        assert [*found, tune["seconds"]] == pytest.approx([*notes, seconds], rel=1e-3, abs=1e-3), play
    counts = page.evaluate("tunes => tunes.map((play) => parse(play).notes.length)", [tune.value for tune in Tune])
    assert counts == [sum(letter in "ABCDEFG" for letter in tune.value) for tune in Tune]


RATE = 48_000


def recorded(page, actions):
    """A second of what the speaker would get, as samples from -127 to 127, where 100 is a tenth of full volume."""
    script = f"""async () => {{
      const audio = new OfflineAudioContext(1, {RATE}, {RATE}), tunes = new Tunes();
      Object.defineProperty(audio, "state", {{value: "running"}});
      window.AudioContext = function () {{ return audio; }};
      const at = (seconds, action) => audio.suspend(seconds).then(() => {{ action(); audio.resume(); }});
      {actions};
      const samples = (await audio.startRendering()).getChannelData(0);
      return btoa(Array.from(samples, (sample) => String.fromCharCode(Math.round(sample * 1000) & 255)).join(""));
    }}"""
    return list(memoryview(base64.b64decode(page.evaluate(script))).cast("b"))


def hertz(samples, start, stop):
    part = samples[int(start * RATE) : int(stop * RATE)]
    return sum(before < 0 <= after for before, after in pairwise(part)) / (stop - start)


def test_tunes_wait_for_a_gesture_and_for_each_other_and_fade(page):
    assert not any(recorded(page, "tunes.play('CDE'); tunes.bell(); tunes.stop(); tunes.play('C'); tunes.unlock()"))

    samples = recorded(page, "tunes.unlock(); tunes.play('MLO2A8'); tunes.play('MLO1A8'); tunes.bell()")
    heard = [hertz(samples, start, start + 0.15) for start in (0.05, 0.3, 0.54, 0.8)]
    assert heard == pytest.approx([440, 220, 880, 0], abs=7)
    assert 30 < max(samples) < 70
    sounding = [abs(sample) for sample in samples if sample]
    assert max(sounding[:24] + sounding[-24:]) < 12  # the first and last half millisecond

    samples = recorded(page, "tunes.unlock(); tunes.play('MLO2A2'); tunes.bell(); at(0.3, () => tunes.stop())")
    assert hertz(samples, 0.1, 0.25) == pytest.approx(440, abs=7)
    assert not any(samples[int(0.34 * RATE) :])
